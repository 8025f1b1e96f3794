//! An ideal thin lens: a sheet that changes the slopes of a ray in proportion to its distance from the centre.
//!
//! It images every plane perfectly, and loses no power. No real lens can, since this keeps the radiance times cos⁴θ, and
//! not the radiance (Abbe's sine condition).

use super::{
    BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Lobe, MaterialEvalContext, MaterialKind, MaterialProperties,
    PropertyContext, SpecularBranch,
};
use crate::geometry::{Instance, SurfacePoint};
use crate::math::{DVec3, Frame};
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd, simd};
use crate::texture::TextureCoords;

const FLAGS: BxdfFlags = BxdfFlags::SPECULAR.with(BxdfFlags::TRANSMISSION);

/// Its shape must be flat, with the centre of the lens at the origin.
#[derive(Clone, Debug)]
pub struct IdealLens {
    pub focal_length: f64,
}

impl MaterialKind for IdealLens {
    type Bxdf<'a, S: Simd> = IdealLensBxdf<S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        MaterialProperties { distinguishes_s_from_p: false, ..MaterialProperties::new(FLAGS, true) }
    }

    #[inline(always)]
    fn bxdf<S: Simd>(&self, context: &MaterialEvalContext<S>) -> IdealLensBxdf<S> {
        IdealLensBxdf {
            simd: context.spectra.simd,
            slope_change: -context.texture_coords.object_point.length() / self.focal_length,
        }
    }

    /// The local x axis points away from the centre.
    #[inline(always)]
    fn tangent(&self, instance: &Instance, at: &SurfacePoint, _: &TextureCoords) -> Option<(DVec3, f64)> {
        Some((instance.world_from_object.vector(at.object_point).normalize_or(Frame::from_z(at.normal).x), 1.0))
    }
}

#[derive(Clone, Copy)]
pub struct IdealLensBxdf<S> {
    simd: S,
    slope_change: f64,
}

impl<S: Simd> IdealLensBxdf<S> {
    fn outgoing(&self, incident: DVec3) -> DVec3 {
        (DVec3::X * (self.slope_change * incident.z) - incident).normalize()
    }

    /// The relative index of a refraction that would change the radiance as much.
    pub(super) fn equivalent_eta(&self, incident: DVec3) -> f64 {
        (incident.z / self.outgoing(incident).z).powi(2)
    }

    #[simd]
    fn turn(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3) {
        let one = Lanes::splat(simd, 1.0);
        light.scatter(simd, incident.cross(outgoing), MuellerBlock::from_powers(one, one), outgoing);
    }
}

impl<S: Simd> Bxdf<S> for IdealLensBxdf<S> {
    const FLAGS: BxdfFlags = FLAGS;

    #[inline(always)]
    fn eval(&self, _: S, _: DVec3, _: DVec3) -> Option<super::BsdfEval<S>> {
        None
    }

    #[inline(always)]
    fn sample(&self, _: S, incident: DVec3, _: BsdfSampleInput) -> Option<BsdfSample<S>> {
        Some(BsdfSample::deterministic(self.outgoing(incident), Lanes::splat(self.simd, 1.0), Lobe::Specular))
    }

    #[inline(always)]
    fn flipped(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, _: Lobe) {
        self.turn(simd, light, incident, outgoing);
    }

    fn specular_branches(&self, incident: DVec3, _: usize) -> Vec<SpecularBranch> {
        vec![SpecularBranch::zeroth_order(self.outgoing(incident), 1.0)]
    }
}
