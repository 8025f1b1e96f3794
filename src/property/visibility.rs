//! The `visible` of an object or a light.

use crate::light::{HiddenFrom, VisibilityRay};
use crate::schema::{Slot, fields};

fields! {
    /// The kinds of ray that see an object or a light. By default all do. Hiding anything is not physical.
    pub struct VisibilityDesc {
        /// Whether the camera sees it directly.
        camera: bool,
        /// Whether it shows in mirrors, in glossy surfaces and through glass.
        reflections: bool,
        /// Whether an object casts shadows and bounces light, and whether a light without a surface casts shadows.
        shadows: bool,
    }
}

/// What something is hidden from, if it has this field and would otherwise be hidden as `inherited`.
pub fn hidden_from(field: Slot<VisibilityDesc>, inherited: HiddenFrom) -> HiddenFrom {
    let Some(node) = field.get() else { return inherited };
    let rays = [VisibilityRay::Camera, VisibilityRay::Reflection, VisibilityRay::Shadow];
    let flags = rays.into_iter().zip([node.camera(), node.reflections(), node.shadows()]);
    flags.fold(inherited, |hidden, (ray, flag)| hidden.with(ray, !flag.flag_or(!inherited.has(ray))))
}
