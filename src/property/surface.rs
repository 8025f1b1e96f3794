//! The fields that the descriptions of all materials share.

use super::texture_desc::{NormalMapDesc, ScalarTextureDesc};
use crate::schema::Node;

/// The fields of a material that do not depend on its kind, and that the table of materials compiles.
pub struct SurfaceFields<'a> {
    pub opacity: Option<Node<'a, ScalarTextureDesc>>,
    pub bump: Option<Node<'a, ScalarTextureDesc>>,
    pub normal_map: Option<Node<'a, NormalMapDesc>>,
}

/// Declares the descriptions of materials, as `fields!` does, and gives each an `opacity`, a `bump` and a `normal_map`.
macro_rules! material_fields {
    ($($(#[doc = $doc:expr])* pub struct $name:ident { $($own:tt)* })*) => {$(
        $crate::schema::fields! {
            $(#[doc = $doc])*
            pub struct $name {
                $($own)*
                /// The fraction of the surface that is there, from 0 to 1. The rest is cut away.
                opacity: $crate::property::ScalarTextureDesc,
                /// Heights whose slopes turn the normal.
                bump: $crate::property::ScalarTextureDesc,
                /// An image of normals, in place of `bump`.
                normal_map: $crate::property::NormalMapDesc,
            }
        }

        impl<'a> $crate::schema::Node<'a, $name> {
            pub(crate) fn surface_fields(self) -> $crate::property::SurfaceFields<'a> {
                let (opacity, bump) = (self.opacity().get(), self.bump().get());
                $crate::property::SurfaceFields { opacity, bump, normal_map: self.normal_map().get() }
            }
        }
    )*};
}
pub(crate) use material_fields;
