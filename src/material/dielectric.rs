//! The dielectric material and its BxDF: the boundary between two media that light can cross, smooth or with GGX
//! microfacets, bare or coated. This is the general path for the formulas of [`DielectricBoundary`].

use super::coating::{Coating, CoatingAtHit};
use super::dielectric_boundary::{BoundaryEval, DielectricBoundary, boundary_flags};
use super::polarising_element::{PolarisingElementAtHit, PolarisingElementKind};
use super::rough_boundary::{RoughBoundary, multiple_scattering_s_excess, sample_multiple_scattering};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, FacePrecedence, InterfaceIndices, Lobe,
    MaterialEvalContext, MaterialKind, MaterialProperties, PropertyContext, ShadingQueue, SpecularBranch,
    SpecularOrder, SurfaceFinish,
};
use crate::math::{DVec3, Real};
use crate::medium::Medium;
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::polarisation::{DepolarisingLobe, Polarisation};
use crate::simd::{Lanes, Simd, simd};
use crate::texture::{ScalarTexture, SpectrumTexture};

#[derive(Clone, Debug)]
pub struct Dielectric {
    pub interior: Medium,
    pub priority: i32,
    pub coating: Coating,
    pub roughness: ScalarTexture,
    /// The fraction of the light that crosses the surface which is not absorbed there.
    pub transmission: SpectrumTexture,
    /// Whether there is air between the solid and whatever it rests on.
    pub is_dry: bool,
}

impl Dielectric {
    #[inline(always)]
    pub(super) fn is_smooth(&self) -> bool {
        matches!(self.roughness, ScalarTexture::Constant(alpha) if Ggx::new(alpha).is_none())
    }

    /// Makes a dielectric that is uncoated, smooth and untinted.
    pub fn plain(interior: Medium, priority: i32) -> Self {
        Self {
            interior,
            priority,
            coating: Coating::default(),
            roughness: ScalarTexture::Constant(0.0),
            transmission: SpectrumTexture::WHITE,
            is_dry: false,
        }
    }
}

/// Whether a boundary with this coating and tint does nothing to light between these `sides`.
#[inline(always)]
pub(super) fn is_null_boundary<S: Simd>(
    coating: &Coating,
    tint: &SpectrumTexture,
    sides: &InterfaceIndices<S>,
) -> bool {
    coating.0.is_empty() && tint.is_white() && sides.is_index_matched() && !sides.far_side_absorbs()
}

impl MaterialKind for Dielectric {
    type Bxdf<'a, S: Simd> = DielectricBxdf<'a, S>;

    fn properties(&self, context: &PropertyContext) -> MaterialProperties {
        let is_graded = self.interior.profile.is_some();
        let (refracts, is_coated) =
            ((context.is_refractive)(self.interior.index) || is_graded, !self.coating.0.is_empty());
        let (lobes, is_bare) = (BxdfFlags::of_roughness(&self.roughness), !is_coated && self.transmission.is_white());
        let polarises_null_transmission = is_coated || self.interior.is_strongly_absorbing;
        let coating_finish = SurfaceFinish::weakly_specular_if(is_coated);
        MaterialProperties {
            precedence: if is_bare { FacePrecedence::Bare } else { FacePrecedence::Coated },
            finish: if is_graded {
                SurfaceFinish::Specular
            } else if refracts {
                SurfaceFinish::of(lobes).max(coating_finish)
            } else {
                coating_finish
            },
            shading_queue: match () {
                () if !is_bare || is_graded || self.roughness.varies() => ShadingQueue::Other,
                () if lobes.has(BxdfFlags::SPECULAR) => ShadingQueue::SmoothDielectric,
                () => ShadingQueue::RoughDielectric,
            },
            is_textured: self.transmission.varies() || self.coating.is_textured() || self.roughness.varies(),
            has_non_specular: lobes.has(BxdfFlags::NON_SPECULAR) || self.interior.scatters(),
            deflects_transmission: refracts,
            needs_polarisation: self.interior.crystal.is_some(),
            distinguishes_s_from_p: refracts || self.interior.polarises() || polarises_null_transmission,
            polarises_null_transmission,
            opacity: None,
        }
    }

    fn interior(&self) -> Option<(Medium, i32)> {
        Some((self.interior, self.priority))
    }

    #[inline(always)]
    fn is_null_at<S: Simd>(&self, context: &MaterialEvalContext<S>) -> bool {
        is_null_boundary(&self.coating, &self.transmission, &context.sides)
    }

    /// Makes the BSDF at a hit. Facets between equal indices refract nothing, so a coating there is taken as smooth.
    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> DielectricBxdf<'a, S> {
        let facets = if context.sides.is_index_matched() {
            None
        } else {
            Ggx::new(self.roughness.eval(&context.texture_coords))
        };
        DielectricBxdf {
            sides: context.sides,
            coat: self.coating.at_interface(context),
            tint: self.transmission.eval(context.spectra, &context.texture_coords),
            microfacets: facets,
            element_kind: None,
            lead: None,
        }
    }
}

/// The lane whose ray all wavelengths follow through a smooth pane.
#[derive(Clone, Copy)]
pub struct LeadLane {
    pub lane: u8,
    /// Whether the ray is in the glass, where each wavelength would have had an angle of its own.
    pub is_inside: bool,
}

#[derive(Clone, Copy)]
pub struct DielectricBxdf<'a, S: Simd> {
    pub(super) sides: InterfaceIndices<S>,
    pub(super) coat: CoatingAtHit<'a, S>,
    pub(super) tint: Lanes<S>,
    pub(super) microfacets: Option<Ggx>,
    pub(super) element_kind: Option<&'a PolarisingElementKind>,
    pub(super) lead: Option<LeadLane>,
}

impl<S: Simd> DielectricBoundary for DielectricBxdf<'_, S> {
    type Value = Lanes<S>;

    #[inline(always)]
    fn etas(&self) -> Lanes<S> {
        self.sides.etas()
    }

    #[inline(always)]
    fn eta(&self, lane: usize) -> f64 {
        self.sides.eta(lane)
    }

    #[inline(always)]
    fn is_index_matched(&self) -> bool {
        self.sides.is_index_matched()
    }

    #[inline(always)]
    fn lane_cosines(&self, cos_incident: f64) -> Lanes<S> {
        let Some(LeadLane { lane, is_inside: true }) = self.lead else { return self.tint.constant(cos_incident) };
        let sin_beyond_squared = (1.0 - cos_incident * cos_incident) / self.eta(lane.into()).powi(2);
        (self.etas().squared() * sin_beyond_squared).complement().at_least(1e-12).sqrt()
    }

    #[inline(always)]
    fn refracted(&self, incident: DVec3, lane: usize) -> Option<DVec3> {
        fresnel::refract(incident, DVec3::Z, self.eta(self.lead.map_or(lane, |lead| lead.lane.into())))
    }

    /// Each way is chosen by its share of the power that the coating does not absorb.
    #[inline(always)]
    fn reflection_and_transmission(&self, cos_incident: Lanes<S>, s_excess: f64) -> [BoundaryEval<Lanes<S>>; 2] {
        let [reflected, transmitted] = self.coat.dielectric_powers_sp(cos_incident, self.sides.near, self.sides.far);
        let own = fresnel::mix_s_and_p(reflected, s_excess);
        let reflection_probability = own / (own + fresnel::mix_s_and_p(transmitted, s_excess)).at_least(1e-20);
        [
            BoundaryEval { value: fresnel::mix_s_and_p(reflected, 0.0), pdf: reflection_probability },
            BoundaryEval {
                value: fresnel::mix_s_and_p(transmitted, 0.0) * self.tint,
                pdf: reflection_probability.complement(),
            },
        ]
    }
}

impl<'a, S: Simd> DielectricBxdf<'a, S> {
    #[inline(always)]
    pub(super) fn element(&self) -> Option<PolarisingElementAtHit<'a, S>> {
        Some(PolarisingElementAtHit {
            kind: self.element_kind?,
            spectra: self.coat.spectra,
            texture_coords: self.coat.texture_coords,
        })
    }

    #[inline(always)]
    fn tinted(&self, value: Lanes<S>, outgoing: DVec3) -> Lanes<S> {
        if outgoing.z < 0.0 { value * self.tint } else { value }
    }

    #[simd]
    fn eval_rough(&self, _: S, facets: Ggx, incident: DVec3, outgoing: DVec3) -> BsdfEval<S> {
        let rough = RoughBoundary::two_sided(facets, self.sides, self.coat);
        let (single, _) = self.eval_single_scattering(facets, incident, outgoing);
        let multiple = rough.eval(&rough.albedo(rough.table.angle(incident.z)), outgoing.z);
        BsdfEval { value: single.value + self.tinted(multiple.value, outgoing), pdf: single.pdf + multiple.pdf }
    }

    #[simd]
    fn sample_rough(&self, _: S, facets: Ggx, incident: DVec3, input: BsdfSampleInput) -> DVec3 {
        let u = match self.sample_single_scattering(facets, incident, input) {
            Ok(single) => return single.direction,
            Err(u) => u,
        };
        let rough = RoughBoundary::two_sided(facets, self.sides, self.coat);
        let albedo = rough.albedo(rough.table.angle(incident.z));
        let shares = [albedo.multi_reflected.lane(input.hero), albedo.multi_transmitted.lane(input.hero)];
        sample_multiple_scattering(&rough.table, (self.eta(input.hero), self.coat.is_bare()), shares, u, input)
    }

    #[simd]
    fn apply_mueller_rough(&self, simd: S, facets: Ggx, light: &mut Polarisation, incident: DVec3, outgoing: DVec3) {
        let (rough, is_transmitted) = (RoughBoundary::two_sided(facets, self.sides, self.coat), outgoing.z < 0.0);
        let ((single, cos), arriving) =
            (self.eval_single_scattering(facets, incident, outgoing), rough.albedo(rough.table.angle(incident.z)));
        let outwards = rough.table.angle(outgoing.z);
        let leaving = if is_transmitted { rough.flipped().albedo(outwards) } else { rough.albedo(outwards) };
        let multiple = self.tinted(rough.eval(&arriving, outgoing.z).value, outgoing);
        let depolarised = DepolarisingLobe {
            fraction: single.value.if_positive(multiple / (multiple + single.value), multiple.constant(1.0)),
            axes: [incident.cross(DVec3::Z), outgoing.cross(DVec3::Z)],
            diattenuations: [multiple_scattering_s_excess(&arriving), multiple_scattering_s_excess(&leaving)],
        };
        let blocks =
            self.coat.mueller_blocks(simd, cos.at_least(1e-6), self.sides.near, self.coat.substrate(self.sides.far));
        light.scatter_with_depolarisation(
            simd,
            (incident.cross(outgoing), &blocks[usize::from(is_transmitted)]),
            outgoing,
            Some(&depolarised),
        );
    }
}

impl<S: Simd> Bxdf<S> for DielectricBxdf<'_, S> {
    const FLAGS: BxdfFlags = BxdfFlags::ANY_ROUGHNESS
        .with(BxdfFlags::TRANSMISSION)
        .with(BxdfFlags::TWO_BRANCHES)
        .with(BxdfFlags::NULL)
        .with(BxdfFlags::DISPERSIVE);

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        boundary_flags(self.microfacets)
            .with_if(BxdfFlags::NULL.with(BxdfFlags::DISPERSIVE), self.microfacets.is_none())
    }

    #[inline(always)]
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        Some(self.eval_rough(simd, self.microfacets?, incident, outgoing))
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        if let Some(facets) = self.microfacets {
            let direction = self.sample_rough(simd, facets, incident, input);
            return BsdfSample::non_specular(direction, self.eval(simd, incident, direction));
        }
        // A polariser or a wave plate changes the polarisation before the light reaches the boundary.
        let s_excess = if self.element_kind.is_some() { 0.0 } else { input.s_excess };
        let (direction, BoundaryEval { value, pdf }, lobe) =
            self.sample_smooth(incident, BsdfSampleInput { s_excess, ..input })?;
        Some(BsdfSample { direction, eval: BsdfEval { value, pdf }, lobe })
    }

    #[inline(always)]
    fn flipped(&self) -> Self {
        Self { sides: self.sides.flipped(), coat: self.coat.flipped(), ..*self }
    }

    /// A polariser or wave plate that lies on glass is on the side with the lower index.
    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        if let Some(facets) = self.microfacets.filter(|_| lobe == Lobe::NonSpecular) {
            return self.apply_mueller_rough(simd, facets, light, incident, outgoing);
        }
        let (InterfaceIndices { near, far, .. }, is_transmitted, element_at_hit) =
            (self.sides, outgoing.z < 0.0, self.element());
        let is_first = near.sum() <= far.sum();
        if let Some(element_at_hit) =
            element_at_hit.filter(|element_at_hit| element_at_hit.is_uncoated() && self.sides.is_index_matched())
        {
            let fraction = self.at_cosine(incident.z, 0.0)[usize::from(is_transmitted)].value;
            return element_at_hit.apply_etalon(simd, light, near, outgoing, fraction);
        }
        // What the glass reflects has crossed a wave plate twice. A polariser's BSDF value has no loss for that.
        let element_at_hit = element_at_hit.filter(|element_at_hit| {
            is_transmitted || (is_first && element_at_hit.is_lossless() && !self.sides.is_index_matched())
        });
        if let Some(element_at_hit) = element_at_hit.filter(|_| is_first) {
            element_at_hit.transmit(simd, light, near);
        }
        if !(self.coat.is_bare() && self.sides.is_index_matched()) {
            let blocks = self.coat.mueller_blocks(simd, self.lane_cosines(incident.z), near, self.coat.substrate(far));
            light.scatter(simd, incident.cross(DVec3::Z), blocks[usize::from(is_transmitted)], outgoing);
        }
        if let Some(element_at_hit) = element_at_hit.filter(|_| is_transmitted != is_first) {
            element_at_hit.transmit(simd, light, if is_transmitted { far } else { near });
        }
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        self.tint.out_of_line(
            #[inline(always)]
            || self.smooth_branches(incident, lane),
        )
    }

    #[inline(always)]
    fn null_transmittance(&self, _: S, incident: DVec3) -> Option<Lanes<S>> {
        if self.is_index_matched() { Some(self.at_cosine(incident.z, 0.0)[1].value) } else { None }
    }

    #[inline(always)]
    fn dispersed_direction(&self, incident: DVec3, _: SpecularOrder, lane: usize) -> Option<DVec3> {
        self.refracted(incident, lane)
    }
}
