//! Descriptions of the shapes of the optical bench: lenses, mirrors, apertures, prisms and optical discs.

use super::coatings::LayerDesc;
use super::material_name::MaterialName;
use crate::property::ScalarTextureDesc;
use crate::schema::{List, Node, Number, RonNode, Slot, Tuple, Vector, conversions, fields, kinds};

kinds! {
    /// A radius of curvature, which is positive if its centre lies further along the axis. A number converts to it.
    pub enum CurvatureRadius {
        /// A plane.
        Flat or spells_infinity,
        /// A radius. As in lens data, 0 and infinity are planes too.
        Curved(Number) if |node| node.is_number(),
    } else |node| node.expected("a radius of curvature, or `Flat`");
}

/// Whether the value is a word such as `infinity` or `infinite`, as lens data have for a plane.
fn spells_infinity(node: &RonNode) -> bool {
    node.name().is_some_and(|name| name.trim_start_matches(['-', '+']).starts_with("inf"))
}

conversions!(CurvatureRadius {
    f64 => |radius| Self::Curved(radius.into()),
    i32 => |radius| Self::Curved(radius.into()),
    Number => Self::Curved,
});

/// The fields that give an optical element's diameter and pose.
pub(crate) struct MountFields<'a> {
    pub diameter: Slot<'a, Number>,
    pub position: Slot<'a, Vector>,
    pub axis: Slot<'a, Vector>,
}

/// Declares optical elements, with the [`MountFields`] after their own.
macro_rules! mounted_fields {
    ($($(#[doc = $doc:expr])* $name:ident { $($own:tt)* })*) => {$(
        fields! {
            $(#[doc = $doc])*
            pub struct $name {
                $($own)*
                /// Its clear diameter.
                diameter: Number,
                /// Its front vertex: the origin by default.
                position: Vector,
                /// Its optical axis: +z by default.
                axis: Vector,
            }
        }

        impl<'a> Node<'a, $name> {
            pub(crate) fn mount(self) -> MountFields<'a> {
                MountFields { diameter: self.diameter(), position: self.position(), axis: self.axis() }
            }
        }
    )*};
}

mounted_fields! {
    /// A lens with exact conic surfaces and a cylindrical edge.
    LensDesc {
        /// The radii of its front and its back.
        radii: Tuple<CurvatureRadius, 2> = "(front, back)",
        /// Its thickness on the axis.
        thickness: Number,
        /// The conic constants of its surfaces: 0 by default.
        conics: Tuple<Number, 2> = "(front, back)",
    }

    /// Two cemented lenses.
    DoubletDesc {
        /// The radii of its three surfaces, from the front.
        radii: Tuple<CurvatureRadius, 3> = "(front, middle, back)",
        /// The thicknesses of its lenses on the axis.
        thicknesses: Tuple<Number, 2> = "(first, second)",
        /// The conic constants of its surfaces: 0 by default.
        conics: Tuple<Number, 3> = "(front, middle, back)",
        /// The names of the materials of its lenses.
        materials: Tuple<MaterialName, 2> = "(\"crown\", \"flint\")",
    }

    /// One curved surface, which is aluminium unless its object has a material.
    MirrorDesc {
        /// Its radius of curvature.
        radius: CurvatureRadius,
        /// Its conic constant: 0 by default, and -1 for a paraboloid.
        conic: Number,
        /// The diameter of a hole in its middle: 0 by default.
        hole_diameter: Number,
    }

    /// A black plate with a round hole or a slit.
    ApertureDesc {
        /// The width and height of a slit, in place of `diameter`.
        slit: Tuple<Number, 2> = "(width, height)",
        /// The size of the plate: ten times the opening by default.
        outer_diameter: Number,
    }
}

fields! {
    /// A prism along z, with its base on y = 0 and its apex above the origin.
    pub struct PrismDesc {
        /// The angle at its apex in degrees: 60 by default.
        apex_angle: Number,
        /// The length of the two sides that meet there: 1 by default.
        side: Number,
        /// Its length along z: that of `side` by default.
        length: Number,
    }

    /// A 120 mm optical disc on y = 0, with its reading side up.
    pub struct OpticalDiscDesc {
        /// The roughness of its tracks: 0.01 by default.
        roughness: ScalarTextureDesc,
        /// Thin films on it.
        lacquer: List<LayerDesc>,
        /// Whether its tracks lie at their true depth, which is slower. By default they do not.
        buried: bool,
    }
}
