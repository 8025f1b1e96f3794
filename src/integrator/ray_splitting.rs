//! Ray splitting for stray light: at a weak reflection or a scatter, a path goes on, and a copy of it takes the rare branch.
//!
//! A branch of probability p is split off with a larger probability q, and then has 1 / q times its power. The strong branch
//! takes the rest of the power, so the two together carry what a path that is not split would, and the budget stays exact.

use std::f64::consts::TAU;

use crate::material::{BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Lobe, ScatterLobes};
use crate::math::{BoundingSphere, DVec3, Frame, Real};
use crate::sampling::{Rng, warp};
use crate::simd::{Lanes, Simd, simd};
use crate::transport::mis::PreviousVertex;
use crate::transport::{PathState, PathVertex, Tracer, VertexNumbers};

/// A path splits until it has taken this many weak branches, as a two-bounce ghost has.
const MAX_WEAK_BRANCHES: u8 = 2;
/// The copies of a path grow as the square of its length, so a longer one does not split.
const MAX_BOUNCES: u32 = 100;

/// One of the ways in which a split path goes on.
#[derive(Clone, Copy)]
pub struct SplitBranch<S: Simd> {
    pub sample: BsdfSample<S>,
    /// The pdf in solid angle that MIS against next-event estimation takes for a scattered ray.
    pub mis_pdf: f64,
    /// If it is a weak branch, about the fraction of the power that it takes. Russian roulette must ignore that.
    pub weak_fraction: Option<f64>,
}

impl<S: Simd> SplitBranch<S> {
    /// Prepares a copy of a path, with its previous vertex and its count of weak branches, to scatter along the branch.
    /// Returns a number for its Russian roulette that owes nothing to the choice of the branch.
    #[inline(always)]
    pub fn begin<B: Bxdf<S>>(
        &self,
        (state, previous, weak_branches): (&mut PathState<S>, &mut PreviousVertex, &mut u8),
        vertex: &PathVertex<S, B>,
        u: &VertexNumbers,
    ) -> f64 {
        *previous = match self.sample.lobe {
            Lobe::NonSpecular => PreviousVertex::non_specular(vertex.point(), self.mis_pdf),
            _ => previous.after_scattering(vertex, &self.sample),
        };
        let Some(fraction) = self.weak_fraction else { return u.roulette };
        state.throughput.exclude_from_roulette(fraction);
        (*weak_branches, state.split_budget.is_main) = (*weak_branches + 1, false);
        Rng::new(u.roulette).independent().uniform()
    }
}

/// What a trial counts of the paths that have taken no weak branch, and of the others.
#[derive(Clone, Copy, Default)]
pub struct SplitCounts {
    /// The number of the former that could split at their first vertex, and the number of vertices at which any could.
    pub paths: u32,
    pub vertices: u32,
    /// The number of times that each kind has met a detector's window.
    pub window_hits: [u32; 2],
}

/// The reflection and the refraction of a smooth boundary, and two scattered rays. A path takes each that is there.
pub type SplitBranches<S> = [Option<SplitBranch<S>>; 4];

/// A branch whose weight is `value`, whichever wavelength is the hero.
#[inline(always)]
fn certain<S: Simd>(sample: BsdfSample<S>, value: Lanes<S>, weak_fraction: Option<f64>) -> SplitBranch<S> {
    let eval = BsdfEval { value, pdf: value.constant(1.0) };
    SplitBranch { sample: BsdfSample { eval, ..sample }, mis_pdf: f64::INFINITY, weak_fraction }
}

/// Samples the specular lobes of `vertex`. Its weaker branch is split off with the probability `split`, or else it is
/// sampled as usual.
#[inline(always)]
fn specular_branches<S: Simd, B: Bxdf<S>>(
    simd: S,
    tracer: &mut Tracer<S>,
    (state, vertex): (&PathState<S>, &PathVertex<S, B>),
    (u, split): (&VertexNumbers, f64),
) -> [Option<SplitBranch<S>>; 2] {
    let (input, mut samples) = (tracer.scattering_input(state, vertex, u), [None; 2]);
    for (sample, u_lobe) in samples.iter_mut().zip(BsdfSampleInput::U_LOBE_BRANCHES) {
        *sample = vertex.sample(simd, BsdfSampleInput { u_lobe, ..input });
        if !vertex.has_two_specular_branches() {
            break;
        }
    }
    let [Some(reflected), transmitted] = samples else { return [None; 2] };
    let [most, least] = [reflected.eval.pdf.max_lane(), 1.0 - reflected.eval.pdf.complement().max_lane()];
    let (weak, strong, largest) = match transmitted {
        Some(transmitted) if most < 0.5 => (reflected, transmitted, most),
        Some(transmitted) if least > 0.5 && most < 1.0 => (transmitted, reflected, 1.0 - least),
        _ => {
            let sample = if input.u_lobe < reflected.eval.pdf.lane(input.hero) { Some(reflected) } else { transmitted };
            return [sample.map(|sample| SplitBranch { sample, mis_pdf: f64::INFINITY, weak_fraction: None }), None];
        }
    };
    let (probability, kept) = (split.max(largest), strong.eval.value / strong.eval.pdf.at_least(0.5));
    if input.u_lobe >= probability || largest <= 0.0 {
        return [Some(certain(strong, kept, None)), None];
    }
    let share = weak.eval.pdf * (1.0 / probability);
    [
        Some(certain(strong, kept * share.complement().at_least(0.0), None)),
        Some(certain(weak, weak.eval.value * (1.0 / probability), Some(largest / probability))),
    ]
}

/// The axis of the cone in which `point` sees `target`, and 1 less the cosine of its half angle.
fn cone(point: DVec3, target: BoundingSphere) -> (DVec3, f64) {
    let (axis, distance) = (target.centre - point).normalize_and_length();
    let sin_squared = (target.radius / distance).powi(2);
    (axis, if sin_squared < 1.0 { sin_squared / (1.0 + (1.0 - sin_squared).sqrt()) } else { 2.0 })
}

/// Samples the scattered lobes of `vertex` by the BSDF, and towards its target, each with the probability `split`. The two
/// are combined by the balance heuristic.
#[inline(always)]
fn scattered_branches<S: Simd, B: Bxdf<S>>(
    simd: S,
    (state, vertex): (&PathState<S>, &PathVertex<S, B>),
    target: Option<BoundingSphere>,
    (u, split): (&VertexNumbers, f64),
) -> [Option<SplitBranch<S>>; 2] {
    let (mut branches, cone) = ([None; 2], target.map(|target| cone(vertex.point(), target)));
    for (number, branch) in (0..).zip(&mut branches) {
        let u = u.for_split(number + 1, 3);
        let sample = match (number, cone) {
            _ if u.roulette >= split => None,
            (0, _) => vertex.sample(simd, BsdfSampleInput::new(state.throughput.hero(), u.direction, u.lobe)),
            (_, None) => None,
            (_, Some((axis, height))) => {
                let direction = Frame::from_z(axis).to_world(warp::spherical_cap(u.direction, height));
                BsdfSample::non_specular(direction, vertex.eval(simd, direction))
            }
        };
        let Some(mut sample) = sample.filter(|sample| sample.eval.value.max_lane() > 0.0) else { continue };
        let is_inside =
            |(axis, height): &(DVec3, f64)| number == 1 || axis.distance_squared(sample.direction) <= 2.0 * height;
        let (mis_pdf, aimed_pdf) =
            (sample.eval.mean_pdf::<B>(), cone.filter(is_inside).map_or(0.0, |cone| 1.0 / (TAU * cone.1)));
        sample.eval.pdf = (sample.eval.pdf + aimed_pdf) * split;
        let fraction = (sample.eval.value.max_lane() / sample.eval.pdf.max_lane()).clamp(1e-20, 1.0);
        *branch = Some(SplitBranch { sample, mis_pdf, weak_fraction: Some(fraction) });
    }
    branches
}

/// Whether a path that has taken this many `weak_branches` may split.
#[inline(always)]
pub fn may_split<S: Simd, B: Bxdf<S>>(tracer: &Tracer<S>, state: &PathState<S>, weak_branches: u8) -> bool {
    B::FLAGS.has(BxdfFlags::TWO_BRANCHES)
        && tracer.scene.settings.split_probability > 0.0
        && state.bounces < MAX_BOUNCES
        && weak_branches < MAX_WEAK_BRANCHES
        && !state.had_diffuse_bounce()
}

/// The ways in which a path that [may split](may_split) leaves `vertex`, or `None` if the vertex has nothing to split.
#[simd]
pub fn split_branches<S: Simd, B: Bxdf<S>>(
    simd: S,
    tracer: &mut Tracer<S>,
    (state, vertex): (&PathState<S>, &PathVertex<S, B>),
    u: &VertexNumbers,
) -> Option<SplitBranches<S>> {
    let PathVertex::Surface(_, scatterer) = vertex else { return None };
    let (split, scattering) = (tracer.scene.settings.split_probability, vertex.with_lobes(ScatterLobes::Scattered));
    let specular = if scattering.is_some() { vertex.with_lobes(ScatterLobes::Specular) } else { Some(*vertex) };
    if scattering.is_none() && !vertex.has_two_specular_branches() {
        return None;
    }
    let ([first, second], [third, fourth]) = (
        match &specular {
            Some(vertex) => specular_branches(simd, tracer, (state, vertex), (u, split)),
            None => [None; 2],
        },
        match &scattering {
            // The one ray of a paint is no extra ray.
            Some(own) => scattered_branches(
                simd,
                (state, own),
                scatterer.bsdf().scatter_target(),
                (u, if specular.is_some() { split } else { 1.0 }),
            ),
            None => [None; 2],
        },
    );
    Some([first, second, third, fourth])
}
