//! The conductor BSDF: metal that is smooth or has GGX microfacets, bare or coated.
//!
//! Multiple scattering between facets is [compensated for](crate::optics::albedo) as in Kulla and Conty (2017). That
//! light is depolarised, and is coloured once for each facet. The number of facets after the second is taken to have a
//! geometric distribution, with the mean that a random walk gives.

use std::f64::consts::FRAC_1_PI;

use super::bsdf_sample::mirror_direction;
use super::coating::{Coating, CoatingAtHit};
use super::rough_boundary::{direction_with_cosine, escapes_first_facet};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Lobe, MaterialEvalContext, MaterialKind,
    MaterialProperties, PropertyContext, SpecularBranch,
};
use crate::math::{Complex, DVec3, Real};
use crate::optics::albedo::{AlbedoAngle, AlbedoTable, MirrorMultiScatter, OBLIQUITY_COSINES};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::polarisation::{DepolarisingLobe, Polarisation};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::SpectrumId;
use crate::texture::{ScalarTexture, SpectrumTexture};

/// A coating changes colour with the angle, so each typical facet is the mean of two whose cosines are offset by this
/// much to either side.
const COATED_COSINE_OFFSETS: [f64; 2] = [0.17, 0.08];

/// How a metal's complex refractive index is given.
#[derive(Clone, Debug)]
pub enum ConductorIndex {
    Index {
        n: SpectrumId,
        k: SpectrumId,
    },
    /// The reflectance at normal incidence from empty space. It stands for n = 1, with the k that gives that
    /// reflectance.
    Reflectance(SpectrumTexture),
}

#[derive(Clone, Debug)]
pub struct Conductor {
    pub index: ConductorIndex,
    pub coating: Coating,
    pub roughness: ScalarTexture,
}

impl MaterialKind for Conductor {
    type Bxdf<'a, S: Simd> = ConductorBxdf<'a, S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        let colour_varies = matches!(&self.index, ConductorIndex::Reflectance(colour) if colour.varies());
        let is_textured = colour_varies || self.coating.is_textured() || self.roughness.varies();
        MaterialProperties::new(BxdfFlags::of_roughness(&self.roughness), is_textured)
    }

    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> ConductorBxdf<'a, S> {
        let index = match &self.index {
            ConductorIndex::Index { n, k } => Complex { re: context.spectra.get(*n), im: context.spectra.get(*k) },
            ConductorIndex::Reflectance(texture) => {
                let reflectance = texture.eval(context.spectra, &context.texture_coords).at_least(0.0);
                Complex {
                    re: reflectance.constant(1.0),
                    im: (reflectance * 4.0 / reflectance.complement().at_least(1e-6)).sqrt(),
                }
            }
        };
        let (outside, coat) = (context.sides.near, self.coating.at(context, true));
        let (facets, mut typical) =
            (Ggx::new(self.roughness.eval(&context.texture_coords)), [outside.constant(0.0); 2]);
        for at in 0..if facets.is_some() { 2 } else { 0 } {
            let offsets: &[f64] =
                if coat.is_bare() { &[0.0] } else { &[-COATED_COSINE_OFFSETS[at], COATED_COSINE_OFFSETS[at]] };
            for offset in offsets {
                let cos = outside.constant(OBLIQUITY_COSINES[at] + offset);
                typical[at] += coat.conductor_reflectance(cos, outside, index) * (1.0 / offsets.len() as f64);
            }
        }
        ConductorBxdf {
            index,
            outside,
            coat,
            microfacets: facets,
            table: facets.map(AlbedoTable::new),
            typical_reflectances: typical,
        }
    }
}

#[derive(Clone, Copy)]
pub struct ConductorBxdf<'a, S: Simd> {
    pub(super) index: Complex<Lanes<S>>,
    outside: Lanes<S>,
    pub(super) coat: CoatingAtHit<'a, S>,
    microfacets: Option<Ggx>,
    table: Option<AlbedoTable>,
    /// The reflectances at the cosines [`OBLIQUITY_COSINES`], which stand for those of all the facets that multiply
    /// scattered light meets.
    typical_reflectances: [Lanes<S>; 2],
}

impl<S: Simd> ConductorBxdf<'_, S> {
    #[inline(always)]
    pub(super) fn reflectance(&self, cos_incident: f64) -> Lanes<S> {
        self.coat.conductor_reflectance(self.outside.constant(cos_incident), self.outside, self.index)
    }

    /// Scatters polarised `light`, given the value of `single` scattering for white facets and that of `multiple` scattering.
    #[simd]
    pub(super) fn apply_rough_mueller(
        &self,
        simd: S,
        light: &mut Polarisation,
        [incident, outgoing]: [DVec3; 2],
        (single, multiple): (f64, Lanes<S>),
    ) {
        let (cos, across) = (incident.dot((incident + outgoing).normalize()), incident.cross(outgoing));
        let block = self.coat.mueller_blocks(simd, self.outside.constant(cos), self.outside, self.index)[0];
        let depolarised = DepolarisingLobe {
            fraction: multiple / (multiple + block.mean() * single).at_least(1e-30),
            axes: [across; 2],
            diattenuations: [self.outside.constant(0.0); 2],
        };
        light.scatter_with_depolarisation(simd, (across, &block), outgoing, Some(&depolarised));
    }

    /// The pdf in solid angle of single scattering, in which light leaves from the first facet that it meets.
    #[inline(always)]
    fn single_scattering_pdf(facets: Ggx, incident: DVec3, outgoing: DVec3, facet: DVec3) -> f64 {
        facets.reflection_pdf(incident, facet) * facets.g2_over_g1(incident, outgoing)
    }

    /// The fraction of multiply scattered light that is not absorbed, as a numerator and a denominator.
    #[inline(always)]
    fn unabsorbed_fraction(
        &self,
        MirrorMultiScatter { later_bounces, obliquity, .. }: MirrorMultiScatter,
    ) -> [Lanes<S>; 2] {
        let [square, oblique] = self.typical_reflectances;
        let lost = (square + (oblique - square) * obliquity).at_least(1e-6).complement().at_least(0.0);
        [lost.complement().squared(), lost * later_bounces + 1.0]
    }

    /// The BSDF value of multiple scattering, with the outgoing cosine, and its pdf in solid angle.
    #[inline(always)]
    fn eval_multiple_scattering(&self, table: &AlbedoTable, incident: DVec3, outgoing: DVec3) -> (Lanes<S>, f64) {
        let (arriving, leaving) = (table.mirror(table.angle(incident.z)), table.mirror(table.angle(outgoing.z)));
        let mean = table.mirror(AlbedoAngle::MEAN);
        let pdf = arriving.albedo * leaving.albedo / mean.albedo * outgoing.z * FRAC_1_PI;
        let (first, second, whole) =
            (self.unabsorbed_fraction(arriving), self.unabsorbed_fraction(leaving), self.unabsorbed_fraction(mean));
        (first[0] * second[0] * whole[1] / (first[1] * second[1] * whole[0]) * pdf, pdf)
    }
}

impl<S: Simd> Bxdf<S> for ConductorBxdf<'_, S> {
    const FLAGS: BxdfFlags = BxdfFlags::ANY_ROUGHNESS;

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        BxdfFlags::of_microfacets(self.microfacets)
    }

    #[inline(always)]
    fn eval(&self, _: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        let (facets, table) = self.microfacets.zip(self.table).filter(|_| outgoing.z > 0.0)?;
        let facet = (incident + outgoing).normalize();
        let (single, multiple) = (
            Self::single_scattering_pdf(facets, incident, outgoing, facet),
            self.eval_multiple_scattering(&table, incident, outgoing),
        );
        let value = self.reflectance(incident.dot(facet)) * single + multiple.0;
        Some(BsdfEval { value, pdf: value.constant(single + multiple.1) })
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let Some((facets, table)) = self.microfacets.zip(self.table) else {
            return Some(BsdfSample::deterministic(
                mirror_direction(incident),
                self.reflectance(incident.z),
                Lobe::Specular,
            ));
        };
        let reflected = fresnel::reflect(incident, facets.sample_visible_normal(incident, input.u_direction));
        let outgoing = match escapes_first_facet(facets, incident, (reflected, false), input.u_lobe) {
            Ok(_) => reflected,
            Err(u) => direction_with_cosine(table.sample_cosine(None, false, u), input),
        };
        BsdfSample::non_specular(outgoing, self.eval(simd, incident, outgoing))
    }

    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, _: Lobe) {
        let facet = (incident + outgoing).normalize();
        let Some((facets, table)) = self.microfacets.zip(self.table) else {
            let block =
                self.coat.mueller_blocks(simd, self.outside.constant(incident.dot(facet)), self.outside, self.index)[0];
            return light.scatter(simd, incident.cross(outgoing), block, outgoing);
        };
        let lobes = (
            Self::single_scattering_pdf(facets, incident, outgoing, facet),
            self.eval_multiple_scattering(&table, incident, outgoing).0,
        );
        self.apply_rough_mueller(simd, light, [incident, outgoing], lobes);
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        let power = self.outside.out_of_line(
            #[inline(always)]
            || self.reflectance(incident.z).lane(lane),
        );
        vec![SpecularBranch::zeroth_order(mirror_direction(incident), power)]
    }
}
