//! How shapes report where a ray crosses them.

#[derive(Clone, Copy, Debug, Default)]
pub struct Hit {
    pub distance: f64,
    /// Which face or triangle, in the shape's own numbering.
    pub part: u32,
    /// Whether the ray meets the front, which for a solid is the outside.
    pub entering: bool,
}

/// Takes a ray's hits, in any order.
pub trait Sink {
    /// Hits from this distance on are of no interest. It may fall as hits come in, and below zero ends the search.
    fn limit(&self) -> f64;

    fn accept(&mut self, hit: Hit);

    /// Accepts `hit` if it lies ahead and within the limit. NaN does not.
    #[inline(always)]
    fn offer(&mut self, hit: Hit) {
        if hit.distance > 0.0 && hit.distance < self.limit() {
            self.accept(hit);
        }
    }
}

impl<K: Sink> Sink for &mut K {
    #[inline(always)]
    fn limit(&self) -> f64 {
        K::limit(self)
    }

    #[inline(always)]
    fn accept(&mut self, hit: Hit) {
        K::accept(self, hit);
    }
}
