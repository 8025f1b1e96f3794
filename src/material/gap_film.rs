//! The faces of a gap between two solids that is thin enough to act as a film.
//!
//! The face by which light enters the gap takes the reflectance and the transmittance of the whole stack: its own coating,
//! the gap, and the coating of the face beyond. The later faces lose nothing, and only turn the ray, so that a wedge still
//! refracts as a wedge. Before a mirror, the light that the stack reflects goes to the mirror and back.

use super::bsdf_sample::mirror_direction;
use super::coating::CoatingAtHit;
use super::dielectric::DielectricBxdf;
use super::dielectric_boundary::{BoundaryEval, DielectricBoundary};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, InterfaceIndices, Lobe, SpecularBranch, SpecularOrder,
};
use crate::math::{Complex, DVec3, Real};
use crate::optics::film::{IncidentWave, ThinFilm, ThinFilmStack};
use crate::optics::fresnel;
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd, simd};

/// The gap, and the face beyond it.
#[derive(Clone, Copy)]
pub(super) struct GapLayer<'a, S: Simd> {
    pub thickness_nm: f64,
    pub far_coat: CoatingAtHit<'a, S>,
    /// The index of the glass or the metal beyond the gap.
    pub substrate: Complex<Lanes<S>>,
    pub is_before_mirror: bool,
}

/// What a face does to the light.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "it is made at every hit, and must not allocate")]
enum GapRole<'a, S: Simd> {
    /// The light enters the gap, through this coating.
    Entrance(CoatingAtHit<'a, S>, GapLayer<'a, S>),
    /// It is refracted out of the gap.
    Exit,
    /// It has tunnelled straight across the gap, and had this part of its direction along the faces before it did.
    TunnelExit(DVec3),
    Mirror,
}

#[derive(Clone, Copy)]
pub struct GapFilmBxdf<'a, S: Simd> {
    role: GapRole<'a, S>,
    /// The indices between which the ray is refracted. For light that has tunnelled, they are those of the two solids.
    indices: [Lanes<S>; 2],
    /// The fraction of the transmitted light that the faces do not absorb.
    tint: Lanes<S>,
}

/// The films that light meets at the entrance of a gap.
struct GapStack<'b, 'a, S: Simd> {
    near_coat: &'b CoatingAtHit<'a, S>,
    gap: ThinFilm<Lanes<S>>,
    far_coat: &'b CoatingAtHit<'a, S>,
}

impl<S: Simd> ThinFilmStack<Lanes<S>> for GapStack<'_, '_, S> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.near_coat.count() + 1 + self.far_coat.count()
    }

    #[inline(always)]
    fn layer(&self, position: usize) -> ThinFilm<Lanes<S>> {
        let (coat, position) = match position.checked_sub(self.near_coat.count()) {
            Some(0) => return self.gap,
            Some(beyond) => (self.far_coat, beyond - 1),
            None => (self.near_coat, position),
        };
        coat.layer(position)
    }

    #[inline(always)]
    fn is_incoherent(&self, position: usize) -> bool {
        match position.checked_sub(self.near_coat.count()) {
            Some(beyond) => beyond > 0 && self.far_coat.is_incoherent(beyond - 1),
            None => self.near_coat.is_incoherent(position),
        }
    }
}

impl<'a, S: Simd> GapFilmBxdf<'a, S> {
    /// The `face` by which light enters a `gap`. `far_tint` is that of the face beyond, if that is of glass.
    #[inline(always)]
    pub(super) fn entrance(face: &DielectricBxdf<'a, S>, gap: GapLayer<'a, S>, far_tint: Option<Lanes<S>>) -> Self {
        let tint = face.tint * far_tint.unwrap_or(face.tint);
        Self { role: GapRole::Entrance(face.coat, gap), indices: [face.sides.near, face.sides.far], tint }
    }

    /// The face by which light leaves a gap, or the mirror beyond it. If the light has `tunnelled`, that holds the part of
    /// its direction along the faces in the local frame, and the index of the solid that it came from.
    #[inline(always)]
    pub(super) fn beyond(sides: &InterfaceIndices<S>, is_mirror: bool, tunnelled: Option<(DVec3, Lanes<S>)>) -> Self {
        let (role, near) = match tunnelled {
            _ if is_mirror => (GapRole::Mirror, sides.near),
            Some((along, index)) => (GapRole::TunnelExit(along), index),
            None => (GapRole::Exit, sides.near),
        };
        Self { role, indices: [near, sides.far], tint: near.constant(1.0) }
    }

    /// The Mueller matrices of the reflected and the transmitted ray, in the s and p basis.
    #[simd]
    fn mueller_blocks(&self, _: S, cos_incident: Lanes<S>) -> [MuellerBlock<Lanes<S>>; 2] {
        let (one, zero) = (self.tint.constant(1.0), self.tint.constant(0.0));
        let propagates = fresnel::normal_component_squared(cos_incident, self.etas()).if_positive(one, zero);
        let identity = MuellerBlock { powers: [one; 2], cross: Complex::real(one) };
        let (near_coat, layer) = match &self.role {
            GapRole::Entrance(near_coat, layer) => (near_coat, layer),
            GapRole::Exit => {
                let reflection =
                    MuellerBlock::from_fresnel(fresnel::dielectric_reflection(cos_incident, self.etas()))[0];
                return [reflection.scaled(propagates.complement()), identity.scaled(propagates)];
            }
            GapRole::TunnelExit(_) => return [identity.scaled(zero), identity],
            GapRole::Mirror => return [MuellerBlock { cross: Complex::real(-one), ..identity }, identity.scaled(zero)],
        };
        let [near, between] = self.indices;
        let gap = ThinFilm { index: Complex::real(between), thickness_nm: one * layer.thickness_nm };
        let wave = IncidentWave { wavelength_nm: near_coat.spectra.wavelengths_nm(), index: near, cos_incident };
        let stack = GapStack { near_coat, gap, far_coat: &layer.far_coat };
        let [reflected, transmitted] = wave.mueller_blocks(&stack, layer.substrate);
        if layer.is_before_mirror {
            // The mirror will reverse p against s.
            let onwards = MuellerBlock { cross: reflected.cross.scaled(-one), ..reflected };
            return [reflected.scaled(propagates.complement()), onwards.scaled(propagates)];
        }
        let enters = fresnel::normal_component_squared(cos_incident, layer.substrate.re / near).if_positive(one, zero);
        [reflected, transmitted.scaled(enters)]
    }

    #[simd]
    fn sample_branch(&self, _: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        if let GapRole::Mirror = self.role {
            return Some(BsdfSample::deterministic(mirror_direction(incident), self.tint, Lobe::Specular));
        }
        let (direction, BoundaryEval { value, pdf }, lobe) = self.sample_smooth(incident, input)?;
        Some(BsdfSample { direction, eval: BsdfEval { value, pdf }, lobe })
    }

    #[simd]
    fn polarise(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3) {
        let block = self.mueller_blocks(simd, self.tint.constant(incident.z))[usize::from(outgoing.z < 0.0)];
        let other = if let GapRole::TunnelExit(_) = self.role { outgoing } else { DVec3::Z };
        light.scatter(simd, incident.cross(other), block, outgoing);
    }
}

impl<S: Simd> DielectricBoundary for GapFilmBxdf<'_, S> {
    type Value = Lanes<S>;

    #[inline(always)]
    fn etas(&self) -> Lanes<S> {
        self.indices[1] / self.indices[0]
    }

    #[inline(always)]
    fn eta(&self, lane: usize) -> f64 {
        self.indices[1].lane(lane) / self.indices[0].lane(lane)
    }

    #[inline(always)]
    fn is_index_matched(&self) -> bool {
        false
    }

    /// Beyond the critical angle of the gap, light crosses it along the normal of the entrance.
    #[inline(always)]
    fn refracted(&self, incident: DVec3, lane: usize) -> Option<DVec3> {
        let eta = self.eta(lane);
        match &self.role {
            GapRole::Entrance(_, layer) => {
                fresnel::refract(incident, DVec3::Z, eta).or((!layer.is_before_mirror).then_some(DVec3::NEG_Z))
            }
            GapRole::Exit => fresnel::refract(incident, DVec3::Z, eta),
            GapRole::TunnelExit(along) => {
                let cos_squared = 1.0 - along.length_squared() / (eta * eta);
                (cos_squared > 0.0).then(|| *along / eta - incident * cos_squared.sqrt())
            }
            GapRole::Mirror => None,
        }
    }

    #[inline(always)]
    fn reflection_and_transmission(&self, cos_incident: Lanes<S>, s_excess: f64) -> [BoundaryEval<Lanes<S>>; 2] {
        let [reflected, transmitted] = self.mueller_blocks(cos_incident.simd(), cos_incident);
        let own = fresnel::mix_s_and_p(reflected.powers, s_excess);
        let probability = own / (own + fresnel::mix_s_and_p(transmitted.powers, s_excess)).at_least(1e-20);
        [
            BoundaryEval { value: reflected.mean(), pdf: probability },
            BoundaryEval { value: transmitted.mean() * self.tint, pdf: probability.complement() },
        ]
    }
}

impl<S: Simd> Bxdf<S> for GapFilmBxdf<'_, S> {
    const FLAGS: BxdfFlags =
        BxdfFlags::SPECULAR.with(BxdfFlags::TRANSMISSION).with(BxdfFlags::TWO_BRANCHES).with(BxdfFlags::DISPERSIVE);

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        if let GapRole::Mirror = self.role { BxdfFlags::SPECULAR } else { Self::FLAGS }
    }

    #[inline(always)]
    fn eval(&self, _: S, _: DVec3, _: DVec3) -> Option<BsdfEval<S>> {
        None
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        self.sample_branch(simd, incident, input)
    }

    /// Only lobes that can be evaluated are ever seen from their other side.
    #[inline(always)]
    fn flipped(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, _: Lobe) {
        self.polarise(simd, light, incident, outgoing);
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        self.tint.out_of_line(
            #[inline(always)]
            || self.smooth_branches(incident, lane),
        )
    }

    #[inline(always)]
    fn dispersed_direction(&self, incident: DVec3, _: SpecularOrder, lane: usize) -> Option<DVec3> {
        self.refracted(incident, lane)
    }
}
