//! Follows a glint across the lens and the spectrum.
//!
//! A pass searches through one point of the lens and at one hero wavelength. That alone would draw the bokeh of a
//! defocused glint, or the spectrum of a dispersed one, by a single dot in each pass. So a glint is continued to a whole
//! rank-1 lattice of lens points and lanes, shifted to hold its own, and shares its weight with the glints there.
//!
//! That is unbiased if each of those, had it been the one to be found, would have shared with just the same others. So
//! glints share only if they continue to and from the same reference glint, which is at a fixed lens point and lane.

use super::chain_tracer::{CameraSample, ChainTracer, Glint, SpecularChain};
use super::manifold_walk::is_same_solution;
use crate::integrator::chain_endpoint::Endpoint;
use crate::math::DVec2;
use crate::spectrum::WAVELENGTHS;

/// The numbers for the lens, and the lane, of each reference that is tried in turn.
const REFERENCES: [(DVec2, usize); 4] =
    [(DVec2::new(0.5, 0.5), 15), (DVec2::new(0.4, 0.02), 7), (DVec2::new(0.6, 0.75), 22), (DVec2::new(0.7, 0.25), 11)];
/// The step in the numbers for the lens by which the area of the bokeh is measured.
const LENS_DIFFERENCE: f64 = 0.01;

/// How far glints are spread.
#[derive(Clone, Copy, Debug)]
pub struct Spreading {
    /// Whether the camera has an aperture, so that its rays depend on the point on the lens.
    pub has_aperture: bool,
    /// The cap on the size of the lattice.
    pub max_splats: usize,
}

/// The glint that `glint` becomes at another lens point and lane. The walk starts from the camera ray that meets the
/// first surface at the same point.
fn continued(tracer: &mut dyn ChainTracer, glint: Glint, (u_lens, lane): (DVec2, usize)) -> Option<Glint> {
    let mut guess = Glint { sample: CameraSample { u_lens, lane, ..glint.sample }, ..glint };
    tracer.start(glint.sample, false)?;
    let first_hit = Endpoint::Point(tracer.step(glint.chain.transmits(0))?.ray.origin);
    let camera_map = &mut |raster| tracer.follow(guess.at(raster).sample, SpecularChain::default(), false);
    guess.sample.raster = first_hit.walk(camera_map, glint.sample.raster, f64::INFINITY)?;
    guess.solve(tracer, f64::INFINITY)
}

fn is_same_glint(first: Glint, second: Glint) -> bool {
    first.sample.lane == second.sample.lane && is_same_solution(first.sample.raster, second.sample.raster)
}

/// The generator of an even rank-1 lattice of `count` points: a number that is coprime to it, near its golden section.
fn lattice_generator(count: usize) -> usize {
    let is_coprime =
        |number: &usize| (2..=*number).all(|factor| !(number.is_multiple_of(factor) && count.is_multiple_of(factor)));
    ((count as f64 * 0.618_034).round() as usize..count).find(is_coprime).unwrap_or(1)
}

impl Spreading {
    /// The reference of `glint`, or `None` if it has none or needs none.
    fn reference(self, tracer: &mut dyn ChainTracer, glint: Glint) -> Option<Glint> {
        tracer.follow(glint.sample, glint.chain, false)?;
        (self.has_aperture || tracer.is_dispersed()).then_some(())?;
        REFERENCES.iter().find_map(|&reference| continued(tracer, glint, reference))
    }

    /// The number of points in the lattice for the glints of this `reference`, and the number of lanes among them.
    /// Each pixel of the bokeh gets one point, if the cap allows.
    fn lattice_size(self, tracer: &mut dyn ChainTracer, reference: Glint) -> (usize, usize) {
        let CameraSample { raster, u_lens, lane } = reference.sample;
        let is_dispersed = tracer.follow(reference.sample, reference.chain, false).is_some() && tracer.is_dispersed();
        let max_lanes = if is_dispersed { self.max_splats.min(WAVELENGTHS) } else { 1 };
        let lanes = (1..=max_lanes).rfind(|&lanes| WAVELENGTHS.is_multiple_of(lanes)).unwrap_or(1);
        let mut derivative = |axis: DVec2| {
            let moved = continued(tracer, reference, (u_lens + axis * LENS_DIFFERENCE, lane))?;
            Some((moved.sample.raster - raster) / LENS_DIFFERENCE)
        };
        let derivatives = if self.has_aperture { derivative(DVec2::X).zip(derivative(DVec2::Y)) } else { None };
        let area = derivatives.map_or(0.0, |(first, second)| first.perp_dot(second).abs());
        let splats = (area as usize).clamp(1, self.max_splats);
        (splats.next_multiple_of(lanes), lanes)
    }

    /// The other glints with which `glint` shares its weight. The caller must leave out any that the search would not
    /// have counted.
    pub fn companions(self, tracer: &mut dyn ChainTracer, glint: Glint) -> Vec<Glint> {
        let CameraSample { u_lens, lane, .. } = glint.sample;
        let reference = if self.max_splats > 1 { self.reference(tracer, glint) } else { None };
        let leads_back = |reference: &Glint| {
            continued(tracer, *reference, (u_lens, lane)).is_some_and(|back| is_same_glint(back, glint))
        };
        let Some(reference) = reference.filter(leads_back) else { return Vec::new() };
        let (count, lanes) = self.lattice_size(tracer, reference);
        let stride = DVec2::new(1.0, lattice_generator(count) as f64) / count as f64;
        let companion = |index: usize| {
            let place =
                ((u_lens + stride * index as f64).fract(), (lane + index * (WAVELENGTHS / lanes)) % WAVELENGTHS);
            let companion = continued(tracer, reference, place)?;
            is_same_glint(self.reference(tracer, companion)?, reference).then_some(companion)
        };
        (1..count).filter_map(companion).collect()
    }
}
