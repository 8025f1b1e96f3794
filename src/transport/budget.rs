//! How much work a path deserves where it may go both ways.

use crate::material::Response;
use crate::math::Real;
use crate::simd::Simd;

#[derive(Clone, Copy)]
pub struct Budget {
    /// The paths that it may yet become. With 1 it goes one way, by the chances that the surface gives.
    pub paths: f64,
    /// Whether it is the one that would have come this way with a budget of 1. Only that one counts as cut short.
    pub is_main: bool,
}

impl Budget {
    pub const ONE: Self = Self { paths: 1.0, is_main: true };

    /// The outcome of one of two ways, if `u` takes it. The other must be given `1 - u`. Each is taken with its chance
    /// times the paths. Where all lanes are alike, the weights of those that are taken sum to 1, so glass in even light
    /// shows no noise. Where they differ, a way's weight does not depend on the other, so its colour stays steady.
    #[inline(always)]
    pub fn fork<S: Simd>(
        self,
        Response { value, pdf: chance }: Response<S>,
        hero: usize,
        u: f64,
    ) -> Option<Response<S>> {
        let one = chance.constant(1.0);
        let (taken, sole) = ((chance * self.paths).min(one), (chance.complement() * self.paths).min(one).complement());
        let (weight, pdf) = match () {
            () if !chance.is_uniform() => (chance, taken),
            () if u < sole.lane(hero) => (sole, sole),
            () => (chance - sole, taken - sole),
        };
        (u < taken.lane(hero)).then_some(Response { value: value * weight / chance.at_least(1e-30), pdf })
    }

    /// Of the way that gets the fraction `share`, which `u` takes if it is below `share` times the paths.
    #[inline(always)]
    pub fn of_way(self, share: f64, u: f64) -> Self {
        Self { paths: (self.paths * share).max(1.0), is_main: self.is_main && u < share }
    }
}
