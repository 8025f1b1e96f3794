//! The fast path for the formulas of [`DielectricBoundary`]: uncoated, untinted glass, smooth or rough, where all of a
//! path's light meets one relative index. It works in one `f64` where the general path works in every lane.

use super::dielectric_boundary::{BoundaryEval, DielectricBoundary, SingleScattering, boundary_flags};
use super::rough_boundary::sample_multiple_scattering;
use super::{BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Lobe, SpecularBranch};
use crate::math::DVec3;
use crate::optics::albedo::{BakedAlbedo, MultiScatterAlbedo};
use crate::optics::fresnel;
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::{AchromaticMueller, Polarisation};
use crate::simd::{Lanes, Simd, simd};

#[derive(Clone, Copy)]
pub struct BareGlassBxdf<'a> {
    /// The relative index of refraction: the far index over the near one. The two must not match.
    pub eta: f64,
    /// The albedo tables of the near and the far side. `None` if the glass is smooth.
    pub rough_sides: Option<[&'a BakedAlbedo; 2]>,
}

/// The pdf in solid angle of multiple scattering by rough glass, and the albedos for the incident and the outgoing
/// direction.
#[inline(always)]
fn multiple_scattering(sides: [&BakedAlbedo; 2], incident: DVec3, outgoing: DVec3) -> (f64, [MultiScatterAlbedo; 2]) {
    let way = usize::from(outgoing.z < 0.0);
    let (arriving, leaving) = (sides[0].multi_scatter_albedo(incident.z), sides[way].multi_scatter_albedo(outgoing.z));
    (arriving.albedos[way] * sides[way].multi_scatter_density(leaving, outgoing.z), [arriving, leaving])
}

impl DielectricBoundary for BareGlassBxdf<'_> {
    type Value = f64;

    #[inline(always)]
    fn etas(&self) -> f64 {
        self.eta
    }

    #[inline(always)]
    fn eta(&self, _: usize) -> f64 {
        self.eta
    }

    #[inline(always)]
    fn is_index_matched(&self) -> bool {
        false
    }

    #[inline(always)]
    fn reflection_and_transmission(&self, cos_incident: f64, s_excess: f64) -> [BoundaryEval<f64>; 2] {
        let both = fresnel::reflectances(cos_incident, self.eta);
        let (value, pdf) = (fresnel::mix_s_and_p(both, 0.0), fresnel::mix_s_and_p(both, s_excess));
        [BoundaryEval { value, pdf }, BoundaryEval { value: 1.0 - value, pdf: 1.0 - pdf }]
    }
}

impl BareGlassBxdf<'_> {
    #[inline(always)]
    fn mueller_block(&self, cos_incident: f64, is_transmitted: bool) -> MuellerBlock<f64> {
        if is_transmitted {
            let [s, p] = fresnel::reflectances(cos_incident, self.eta);
            return MuellerBlock::from_powers(1.0 - s, 1.0 - p);
        }
        let amplitudes = fresnel::dielectric_reflection(cos_incident, self.eta);
        MuellerBlock::from_amplitudes(amplitudes.s, amplitudes.p)
    }

    #[simd]
    fn rough_pdf<S: Simd>(&self, _: S, sides: [&BakedAlbedo; 2], incident: DVec3, outgoing: DVec3) -> f64 {
        let (single, _) = self.eval_single_scattering(sides[0].facets, incident, outgoing);
        single.value + multiple_scattering(sides, incident, outgoing).0
    }

    #[inline(always)]
    fn sample_rough<S: Simd>(
        &self,
        simd: S,
        sides: [&BakedAlbedo; 2],
        incident: DVec3,
        input: BsdfSampleInput,
    ) -> Option<BsdfSample<S>> {
        let (facets, eta) = (sides[0].facets, self.eta);
        let single = match self.sample_single_scattering(facets, incident, input) {
            Ok(single) => single,
            Err(u) => {
                let albedos = sides[0].multi_scatter_albedo(incident.z).albedos;
                let direction = sample_multiple_scattering(&sides[0].table, (eta, true), albedos, u, input);
                return BsdfSample::non_specular(direction, self.eval(simd, incident, direction));
            }
        };
        // The facet is known, so the pdf needs less work than in `eval`.
        let SingleScattering { direction, is_transmitted, facet, reflection_probability: reflectance, .. } = single;
        let cos = incident.dot(facet);
        let fraction = if is_transmitted {
            let beyond = fresnel::normal_component_squared(cos, eta).sqrt();
            (1.0 - reflectance) * 4.0 * eta * cos * beyond / (cos - beyond).powi(2).max(1e-12)
        } else {
            reflectance
        };
        let pdf = facets.reflection_pdf(incident, facet) * fraction * single.escape_probability
            + multiple_scattering(sides, incident, direction).0;
        BsdfSample::non_specular(direction, lossless(simd, pdf))
    }
}

/// Makes the result for a BSDF that absorbs nothing, whose value therefore equals its pdf.
#[inline(always)]
fn lossless<S: Simd>(simd: S, pdf: f64) -> Option<BsdfEval<S>> {
    (pdf > 0.0).then_some(BsdfEval { value: Lanes::splat(simd, pdf), pdf: Lanes::splat(simd, pdf) })
}

impl<S: Simd> Bxdf<S> for BareGlassBxdf<'_> {
    const FLAGS: BxdfFlags = BxdfFlags::ANY_ROUGHNESS.with(BxdfFlags::TRANSMISSION).with(BxdfFlags::TWO_BRANCHES);
    const HAS_ACHROMATIC_PDF: bool = true;

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        boundary_flags(self.rough_sides.map(|sides| sides[0].facets))
    }

    #[inline(always)]
    fn flipped(&self) -> Self {
        Self { eta: 1.0 / self.eta, rough_sides: self.rough_sides.map(|[near, far]| [far, near]) }
    }

    #[inline(always)]
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        lossless(simd, self.rough_pdf(simd, self.rough_sides?, incident, outgoing))
    }

    #[inline(always)]
    fn achromatic_mueller(&self, incident: DVec3, outgoing: DVec3) -> Option<AchromaticMueller> {
        let Some(sides) = self.rough_sides else {
            return Some(AchromaticMueller {
                block: self.mueller_block(incident.z, outgoing.z < 0.0),
                depolarised: None,
            });
        };
        let ((cos, facet_pdf), (later, ends)) = (
            self.facet_cosine_and_pdf(sides[0].facets, incident, outgoing),
            multiple_scattering(sides, incident, outgoing),
        );
        let block = self.mueller_block(cos, outgoing.z < 0.0);
        let share = if facet_pdf > 0.0 { later / (later + facet_pdf * block.mean()).max(1e-300) } else { 1.0 };
        Some(AchromaticMueller {
            block,
            depolarised: Some((share, [ends[0].diattenuation(), ends[1].diattenuation()])),
        })
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        if let Some(sides) = self.rough_sides {
            return self.sample_rough(simd, sides, incident, input);
        }
        let (direction, BoundaryEval { value, pdf }, lobe) = self.sample_smooth(incident, input)?;
        let eval = BsdfEval { value: Lanes::splat(simd, value), pdf: Lanes::splat(simd, pdf) };
        Some(BsdfSample { direction, eval, lobe })
    }

    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, _: Lobe) {
        if let Some(mueller) = Bxdf::<S>::achromatic_mueller(self, incident, outgoing) {
            light.scatter_achromatic(simd, &mueller, DVec3::Z, outgoing);
        }
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        self.smooth_branches(incident, lane)
    }
}
