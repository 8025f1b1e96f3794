//! A thin sheet: a dielectric boundary that has no inside, between whatever media lie on its two sides.

use super::dielectric::{DielectricBxdf, is_null_boundary};
use super::{
    Coating, FacePrecedence, MaterialEvalContext, MaterialKind, MaterialProperties, PolarisingElement, PropertyContext,
    ShadingQueue, SurfaceFinish,
};
use crate::geometry::{Instance, SurfacePoint};
use crate::math::DVec3;
use crate::simd::Simd;
use crate::texture::{ScalarTexture, SpectrumTexture, TextureCoords};

/// A surface with no inside: a thin film, a filter, a polariser or a wave plate.
#[derive(Clone, Debug)]
pub struct ThinSheet {
    pub layers: Coating,
    /// The fraction of the transmitted light that is not absorbed.
    pub transmission: SpectrumTexture,
    pub element: Option<PolarisingElement>,
}

impl ThinSheet {
    /// The fully transparent sheet that stands where a surface is cut away.
    pub const HOLE: Self = Self { layers: Coating(Vec::new()), transmission: SpectrumTexture::WHITE, element: None };

    pub fn is_hole(&self) -> bool {
        self.layers.0.is_empty() && self.element.is_none() && self.transmission.is_white()
    }
}

impl MaterialKind for ThinSheet {
    type Bxdf<'a, S: Simd> = DielectricBxdf<'a, S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        let (has_films, has_element) = (!self.layers.0.is_empty(), self.element.is_some());
        MaterialProperties {
            precedence: FacePrecedence::Sheet,
            finish: SurfaceFinish::weakly_specular_if(has_films),
            shading_queue: ShadingQueue::Other,
            is_textured: self.layers.is_textured() || self.transmission.varies() || has_element,
            has_non_specular: false,
            deflects_transmission: false,
            needs_polarisation: has_element,
            distinguishes_s_from_p: has_films || has_element,
            polarises_null_transmission: has_films || has_element,
            opacity: self.is_hole().then_some(ScalarTexture::Constant(0.0)),
        }
    }

    #[inline(always)]
    fn is_null_at<S: Simd>(&self, context: &MaterialEvalContext<S>) -> bool {
        self.element.is_none() && is_null_boundary(&self.layers, &self.transmission, &context.sides)
    }

    #[inline(always)]
    fn tangent(&self, instance: &Instance, at: &SurfacePoint, coords: &TextureCoords) -> Option<(DVec3, f64)> {
        Some((instance.tangent_at_angle(at, self.element.as_ref()?.axis_angle_radians(coords)), 1.0))
    }

    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> DielectricBxdf<'a, S> {
        let tint = self.transmission.eval(context.spectra, &context.texture_coords);
        let (coat, element_kind) =
            (self.layers.at_interface(context), self.element.as_ref().map(|element| &element.kind));
        let mut boundary =
            DielectricBxdf { sides: context.sides, coat, tint, microfacets: None, element_kind, lead: None };
        if let Some(element_at_hit) = boundary.element() {
            boundary.tint *= element_at_hit.transmission();
        }
        boundary
    }
}
