//! A stochastic mix of two materials, like a patchwork that is too fine to see. Each hit is on one of them.

use super::{FacePrecedence, MaterialProperties, PropertyContext, ShadingQueue};
use crate::medium::Medium;
use crate::texture::{ScalarTexture, TextureCoords};

#[derive(Clone, Debug)]
pub struct Mix {
    /// The indices of the two members in the scene's materials.
    pub members: [u32; 2],
    /// The probability of the second member.
    pub amount: ScalarTexture,
    pub(super) interior: Option<(Medium, i32)>,
}

impl Mix {
    pub(super) fn properties(&self, context: &PropertyContext) -> MaterialProperties {
        let [a, b] = self.members.map(|member| &context.earlier[member as usize]);
        let opacity = |member: &MaterialProperties| member.opacity.clone().unwrap_or(ScalarTexture::Constant(1.0));
        MaterialProperties {
            precedence: match (a.precedence, b.precedence) {
                (FacePrecedence::Opaque, FacePrecedence::Opaque) => FacePrecedence::Opaque,
                (a, b) => a.max(b).min(FacePrecedence::Sheet),
            },
            finish: a.finish.max(b.finish),
            shading_queue: ShadingQueue::Other,
            is_textured: true,
            has_non_specular: a.has_non_specular || b.has_non_specular,
            deflects_transmission: a.deflects_transmission || b.deflects_transmission,
            needs_polarisation: a.needs_polarisation || b.needs_polarisation,
            distinguishes_s_from_p: a.distinguishes_s_from_p || b.distinguishes_s_from_p,
            polarises_null_transmission: a.polarises_null_transmission || b.polarises_null_transmission,
            opacity: (a.opacity.is_some() || b.opacity.is_some())
                .then(|| ScalarTexture::Blend(Box::new([opacity(a), opacity(b), self.amount.clone()]))),
        }
    }

    /// Chooses a member by the uniform random number `u`. Returns it with `u` remapped to [0, 1) for a nested mix.
    pub fn pick(&self, coords: &TextureCoords, u: f64) -> (u32, f64) {
        let first = 1.0 - self.amount.eval(coords);
        if u < first || first >= 1.0 {
            (self.members[0], u / first)
        } else {
            (self.members[1], (u - first) / (1.0 - first))
        }
    }
}
