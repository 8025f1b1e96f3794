//! The list of the kinds of material that a scene can name, and [`MaterialDesc`], which is made from it.

use super::coatings::LayerDesc;
pub use super::materials::PaneDesc;
pub use super::principled::PrincipledDesc;
use crate::property::{IndexDesc, ScalarTextureDesc, SpectralTextureDesc, material_fields};
use crate::schema::{List, conversions, kinds};

/// Passes the list to the macro `$user`. Each line has the kind's name in a scene, its description, and the variant of
/// `Material` that holds what the description's `build` returns.
macro_rules! with_material_list {
    ($user:ident) => {
        $user! {
            Diffuse(crate::material::diffuse::DiffuseDesc) => Diffuse,
            Plastic(crate::describe::materials::PlasticDesc) => Plastic,
            Conductor(crate::describe::materials::ConductorDesc) => Conductor,
            Dielectric(crate::describe::materials::DielectricDesc) => Dielectric,
            ThinFilm(crate::describe::materials::ThinFilmDesc) => Sheet,
            Filter(crate::describe::materials::FilterDesc) => Sheet,
            Grating(crate::describe::materials::GratingDesc) => Grating,
            Translucent(crate::material::translucent::TranslucentDesc) => Translucent,
            Paint(crate::describe::scatter::PaintDesc) => Scatter,
            Polariser(crate::describe::materials::PolariserDesc) => Sheet,
            WavePlate(crate::describe::materials::WavePlateDesc) => Sheet,
        }
    };
}
pub(crate) use with_material_list;

macro_rules! declare_material_desc {
    ($($kind:ident($($path:ident)::+) => $variant:ident,)*) => {
        $(pub use $($path)::+;)*

        kinds! {
            /// A material. The description of each kind converts to it.
            pub enum MaterialDesc {
                $(#[doc = concat!("A `", stringify!($kind), "` material.")] $kind($($path)::+),)*
                /// A mix of two materials.
                Mix(MixDesc),
                /// A clear or tinted coat over another material.
                Coated(CoatedDesc),
                /// Sheen over another material.
                Sheen(SheenDesc),
                /// A thin pane.
                Pane(PaneDesc),
                /// A material with the parameters of OpenPBR.
                Principled(PrincipledDesc),
            }
        }

        conversions!(MaterialDesc {
            $($($path)::+ => Self::$kind,)*
            MixDesc => Self::Mix,
            CoatedDesc => Self::Coated,
            SheenDesc => Self::Sheen,
            PaneDesc => Self::Pane,
            PrincipledDesc => Self::Principled,
        });
    };
}

with_material_list!(declare_material_desc);

material_fields! {
    /// A mix of two materials, like a patchwork that is too fine to see.
    pub struct MixDesc {
        /// The material where `amount` is 0.
        a: MixMember,
        /// The material where `amount` is 1.
        b: MixMember,
        /// The share of `b`: 0.5 by default.
        amount: ScalarTextureDesc,
    }

    /// A clear or tinted coat, such as varnish, with all the reflections beneath it.
    pub struct CoatedDesc {
        /// The opaque material under it.
        base: MixMember,
        /// Its index: 1.5 by default.
        ior: IndexDesc,
        /// The GGX alpha of its surface: 0 by default.
        roughness: ScalarTextureDesc,
        /// The fraction of the light that gets down through it and up again at normal incidence: 1 by default.
        transmittance: SpectralTextureDesc,
        /// Thin films on its surface.
        coating: List<LayerDesc>,
        /// Whether its reflections darken a `Diffuse` base, as they do by default. If not, the base is lightened to make up for them.
        darkens: bool,
    }

    /// The fibres of cloth or dust, which shine at grazing angles.
    pub struct SheenDesc {
        /// The opaque material under them.
        base: MixMember,
        /// Their colour: 1 by default.
        reflectance: SpectralTextureDesc,
        /// From 0 for a narrow rim to 1 for a soft bloom: 0.5 by default.
        roughness: ScalarTextureDesc,
    }
}

kinds! {
    /// One of the two materials of a mix, or the base of a layer. A name converts to it, and so does a material.
    pub enum MixMember {
        /// The name of one of the scene's materials.
        Named(String) if |node| node.is_string(),
        /// A material of its own.
        Inline(MaterialDesc) if |_| true,
    }
}

conversions!(MixMember {
    &str => |name| Self::Named(name.into()),
});

impl<T: Into<MaterialDesc>> From<T> for MixMember {
    fn from(material: T) -> Self {
        Self::Inline(material.into())
    }
}
