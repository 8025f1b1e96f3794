//! What adaptive sampling keeps of each pixel.

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Census {
    /// The samples at which it stopped. `None` while it goes on.
    pub stopped_at: Option<std::num::NonZeroU32>,
    /// A hash of the primitives that its first sample saw, if there is a noise target.
    pub primitive: Option<u32>,
    /// Whether any later one saw others.
    pub is_split: bool,
    /// Those of all its paths, as a measure of its cost.
    pub vertices: u32,
    /// The samples that it had when it was asked to go on again. It sits out the passes that gave it those.
    pub held: u32,
}

impl Census {
    #[inline(always)]
    pub fn note(&mut self, primitive: Option<u32>, vertices: u32) {
        self.vertices = self.vertices.saturating_add(vertices);
        self.primitive = self.primitive.or(primitive);
        self.is_split |= self.primitive != primitive;
    }
}
