//! A surface with a [scatter model](crate::optics::scatter): polished glass or metal, or an opaque paint.
//!
//! A polished surface takes the total integrated scatter out of each specular ray, and spreads it about that ray. The
//! model is scaled by the lesser of the reflectances, or transmittances, for the two directions, which keeps it reciprocal.
//! Transmitted light is spread in the direction cosines of the side with the lower index. Scattered light is unpolarised.

use std::sync::Arc;

use super::conductor::ConductorBxdf;
use super::dielectric::DielectricBxdf;
use super::dielectric_boundary::{BoundaryEval, DielectricBoundary};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Conductor, Dielectric, FacePrecedence, Lobe,
    MaterialEvalContext, MaterialKind, MaterialProperties, PropertyContext, ScatterLobes, ShadingQueue, SpecularBranch,
    SpecularOrder,
};
use crate::math::{BoundingSphere, DVec2, DVec3, Real};
use crate::medium::Medium;
use crate::optics::polarisation::Polarisation;
use crate::optics::scatter::ScatterModel;
use crate::simd::{LaneArray, Lanes, Simd, simd};

#[derive(Clone, Debug)]
pub struct SurfaceScatter {
    pub model: Arc<ScatterModel>,
    /// A ball towards which a detector's light paths send an extra ray.
    pub target: Option<BoundingSphere>,
}

/// The smooth surface that scatters.
#[derive(Clone, Debug)]
pub enum ScatterBase {
    /// There is no specular light, and the model is the whole BRDF.
    Paint,
    Glass(Dielectric),
    Metal(Conductor),
}

#[derive(Clone, Debug)]
pub struct Scatter {
    pub base: ScatterBase,
    pub scatter: SurfaceScatter,
}

fn paint_flags(model: &ScatterModel) -> BxdfFlags {
    BxdfFlags::DEPOLARISING.with(if model.is_broad() { BxdfFlags::DIFFUSE } else { BxdfFlags::GLOSSY })
}

impl Scatter {
    #[simd]
    fn base_at<'a, S: Simd>(&'a self, _: S, context: &MaterialEvalContext<'a, S>) -> BaseBxdf<'a, S> {
        match &self.base {
            ScatterBase::Paint => BaseBxdf::Paint(paint_flags(&self.scatter.model)),
            ScatterBase::Glass(glass) => BaseBxdf::Glass(glass.bxdf(context)),
            ScatterBase::Metal(metal) => BaseBxdf::Metal(metal.bxdf(context)),
        }
    }
}

impl MaterialKind for Scatter {
    type Bxdf<'a, S: Simd> = ScatterBxdf<'a, S>;

    fn properties(&self, context: &PropertyContext) -> MaterialProperties {
        let base = match &self.base {
            ScatterBase::Paint => return MaterialProperties::new(paint_flags(&self.scatter.model), false),
            ScatterBase::Glass(glass) => glass.properties(context),
            ScatterBase::Metal(metal) => metal.properties(context),
        };
        let precedence = base.precedence.max(FacePrecedence::Coated);
        MaterialProperties { precedence, shading_queue: ShadingQueue::Other, has_non_specular: true, ..base }
    }

    fn interior(&self) -> Option<(Medium, i32)> {
        if let ScatterBase::Glass(glass) = &self.base { glass.interior() } else { None }
    }

    /// A boundary between equal indices scatters nothing.
    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> ScatterBxdf<'a, S> {
        let base = self.base_at(context.spectra.simd, context);
        let is_matched = matches!(base, BaseBxdf::Glass(_)) && context.sides.is_index_matched();
        ScatterBxdf {
            base,
            scatter: &self.scatter,
            lobes: if is_matched { ScatterLobes::Specular } else { ScatterLobes::All },
        }
    }
}

#[derive(Clone, Copy)]
enum BaseBxdf<'a, S: Simd> {
    Paint(BxdfFlags),
    Glass(DielectricBxdf<'a, S>),
    Metal(ConductorBxdf<'a, S>),
}

#[derive(Clone, Copy)]
pub struct ScatterBxdf<'a, S: Simd> {
    base: BaseBxdf<'a, S>,
    pub(super) scatter: &'a SurfaceScatter,
    lobes: ScatterLobes,
}

/// The factors that take direction cosines on the near and on the far side to the side with the lower index.
fn to_lower_index(eta: f64) -> [f64; 2] {
    [eta.recip().max(1.0), eta.max(1.0)]
}

impl<'a, S: Simd> ScatterBxdf<'a, S> {
    pub(super) fn restricted(&self, lobes: ScatterLobes) -> Option<Self> {
        let is_empty = lobes == ScatterLobes::Specular && matches!(self.base, BaseBxdf::Paint(_));
        (self.lobes == ScatterLobes::All && !is_empty).then_some(Self { lobes, ..*self })
    }

    #[simd]
    fn sample_smooth(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        match &self.base {
            BaseBxdf::Paint(_) => None,
            BaseBxdf::Glass(glass) => glass.sample(simd, incident, input),
            BaseBxdf::Metal(metal) => metal.sample(simd, incident, input),
        }
    }

    /// The power that the smooth surface reflects or transmits, and the probability of that side.
    #[simd]
    fn side(&self, simd: S, cos_incident: f64, is_transmitted: bool) -> BoundaryEval<Lanes<S>> {
        let (cos_incident, pdf) = (cos_incident.max(1e-7), Lanes::splat(simd, f64::from(!is_transmitted)));
        match &self.base {
            BaseBxdf::Paint(_) => BoundaryEval { value: pdf, pdf },
            BaseBxdf::Glass(glass) => glass.at_cosine(cos_incident, 0.0)[usize::from(is_transmitted)],
            BaseBxdf::Metal(metal) => BoundaryEval { value: metal.reflectance(cos_incident) * pdf, pdf },
        }
    }

    /// The [factors](to_lower_index) on the direction cosines of one `lane`.
    fn scales(&self, is_transmitted: bool, lane: usize) -> [f64; 2] {
        match &self.base {
            BaseBxdf::Glass(glass) if is_transmitted => to_lower_index(glass.eta(lane)),
            _ => [1.0; 2],
        }
    }

    /// Evaluates a `function` of those factors in each lane, and only once for lanes that are alike.
    fn in_lanes(&self, is_transmitted: bool, function: &dyn Fn([f64; 2]) -> [f64; 2]) -> [LaneArray; 2] {
        let (mut results, mut last) = ([LaneArray::default(); 2], ([0.0; 2], [0.0; 2]));
        for lane in 0..crate::simd::LANES {
            let scales = self.scales(is_transmitted, lane);
            last = if scales == last.0 { last } else { (scales, function(scales)) };
            [results[0].0[lane], results[1].0[lane]] = last.1.map(|value| value as f32);
        }
        results
    }

    /// The probability that light on one side is scattered, as it is sampled.
    fn scatter_probability(&self, specular: DVec2) -> f64 {
        match (self.lobes, &self.base) {
            (ScatterLobes::Scattered, _) | (_, BaseBxdf::Paint(_)) => 1.0,
            (ScatterLobes::Specular, _) => 0.0,
            (ScatterLobes::All, _) => self.scatter.model.total_integrated_scatter(specular),
        }
    }

    /// The fraction of a specular ray that is not scattered.
    fn unscattered(&self, specular: DVec2) -> f64 {
        let is_matched =
            matches!(&self.base, BaseBxdf::Glass(glass) if (0..crate::simd::LANES).all(|lane| glass.eta(lane) == 1.0));
        if is_matched { 1.0 } else { 1.0 - self.scatter.model.total_integrated_scatter(specular) }
    }

    #[simd]
    fn eval_scattered(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        let is_transmitted = outgoing.z < 0.0;
        let arriving = self.side(simd, incident.z, is_transmitted);
        if self.lobes == ScatterLobes::Specular || arriving.pdf.max_lane() <= 0.0 {
            return None;
        }
        let reversed = if is_transmitted { Bxdf::<S>::flipped(self) } else { *self };
        let power = arriving.value.min(reversed.side(simd, outgoing.z.abs(), is_transmitted).value);
        let [value, pdf] = self.in_lanes(is_transmitted, &|[near, far]| {
            let specular = -incident.truncate() * near;
            let [value, pdf] = self.scatter.model.eval(specular, outgoing.truncate() * far);
            [value, pdf * self.scatter_probability(specular)].map(|own| own * far * far * outgoing.z.abs())
        });
        Some(BsdfEval { value: Lanes::load(simd, &value) * power, pdf: Lanes::load(simd, &pdf) * arriving.pdf })
    }

    /// `u_lobe` chooses the side, and the first number of `u_direction` whether the light is scattered.
    #[simd]
    fn sample_any(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let is_transmitted = input.u_lobe >= self.side(simd, incident.z, false).pdf.lane(input.hero);
        let ([near, far], u) = (self.scales(is_transmitted, input.hero), input.u_direction);
        let probability = self.scatter_probability(-incident.truncate() * near);
        if u.x < probability {
            let across = self.scatter.model.sample(-incident.truncate() * near, u.with_x(u.x / probability)) / far;
            let height = Some(1.0 - across.length_squared()).filter(|&squared| squared > 0.0)?.sqrt();
            let outgoing = across.extend(if is_transmitted { -height } else { height });
            return BsdfSample::non_specular(outgoing, self.eval_scattered(simd, incident, outgoing));
        }
        let mut sample = self.sample_smooth(simd, incident, input)?;
        let [value, pdf] = self.in_lanes(sample.direction.z < 0.0, &|[near, _]| {
            let specular = -incident.truncate() * near;
            [self.unscattered(specular), 1.0 - self.scatter_probability(specular)]
        });
        sample.eval.value *= Lanes::load(simd, &value);
        sample.eval.pdf *= Lanes::load(simd, &pdf);
        Some(sample)
    }

    #[simd]
    fn smooth_null_transmittance(&self, simd: S, incident: DVec3) -> Option<Lanes<S>> {
        matches!(&self.base, BaseBxdf::Glass(glass) if glass.is_index_matched())
            .then_some(self.side(simd, incident.z, true).value)
    }
}

impl<S: Simd> Bxdf<S> for ScatterBxdf<'_, S> {
    const FLAGS: BxdfFlags = <DielectricBxdf<S> as Bxdf<S>>::FLAGS.with(BxdfFlags::DEPOLARISING);

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        let is_glass = matches!(self.base, BaseBxdf::Glass(_));
        let (scattered, through) = (BxdfFlags::GLOSSY, BxdfFlags::TRANSMISSION.with(BxdfFlags::DISPERSIVE));
        match (self.lobes, &self.base) {
            (_, BaseBxdf::Paint(flags)) => *flags,
            (ScatterLobes::All, _) => scattered.with(BxdfFlags::SPECULAR).with_if(through, is_glass),
            (ScatterLobes::Scattered, _) => scattered.with(BxdfFlags::DEPOLARISING).with_if(through, is_glass),
            (ScatterLobes::Specular, BaseBxdf::Glass(glass)) => glass.flags(),
            (ScatterLobes::Specular, BaseBxdf::Metal(_)) => BxdfFlags::SPECULAR,
        }
    }

    #[inline(always)]
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        self.eval_scattered(simd, incident, outgoing)
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        self.sample_any(simd, incident, input)
    }

    fn flipped(&self) -> Self {
        if let BaseBxdf::Glass(glass) = &self.base {
            Self { base: BaseBxdf::Glass(glass.flipped()), ..*self }
        } else {
            *self
        }
    }

    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        match (lobe, &self.base) {
            (Lobe::NonSpecular, _) | (_, BaseBxdf::Paint(_)) => light.depolarise(outgoing),
            (_, BaseBxdf::Glass(glass)) => glass.apply_mueller(simd, light, incident, outgoing, lobe),
            (_, BaseBxdf::Metal(metal)) => metal.apply_mueller(simd, light, incident, outgoing, lobe),
        }
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        let mut branches = match &self.base {
            BaseBxdf::Paint(_) => Vec::new(),
            BaseBxdf::Glass(glass) => glass.specular_branches(incident, lane),
            BaseBxdf::Metal(metal) => metal.specular_branches(incident, lane),
        };
        for branch in &mut branches {
            branch.power *= self.unscattered(-incident.truncate() * self.scales(branch.order.is_transmitted, lane)[0]);
        }
        branches
    }

    #[inline(always)]
    fn null_transmittance(&self, simd: S, incident: DVec3) -> Option<Lanes<S>> {
        self.smooth_null_transmittance(simd, incident)
    }

    fn dispersed_direction(&self, incident: DVec3, _: SpecularOrder, lane: usize) -> Option<DVec3> {
        if let BaseBxdf::Glass(glass) = &self.base { glass.refracted(incident, lane) } else { None }
    }
}
