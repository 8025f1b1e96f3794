//! What adaptive sampling keeps of each pixel.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census {
    /// The samples at which it stopped. `None` while it goes on.
    pub stopped_at: Option<std::num::NonZeroU32>,
    /// A hash of the primitives that its first sample saw.
    pub primitive: Option<u32>,
    /// Whether any later one saw others.
    pub is_split: bool,
}

impl Census {
    #[inline(always)]
    pub fn note(&mut self, primitive: u32) {
        self.is_split |= *self.primitive.get_or_insert(primitive) != primitive;
    }
}
