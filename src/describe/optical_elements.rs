//! Descriptions of the shapes of the optical bench: lenses, mirrors, apertures, prisms and optical discs.

use super::coatings::LayerDesc;
use super::material_name::MaterialName;
use crate::property::{NumberPair, ScalarTextureDesc};
use crate::schema::{List, Number, RonNode, Tuple, conversions, fields, kinds};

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

/// Declares shapes that have a `position` and an `axis` after their own fields.
macro_rules! posed_fields {
    ($($(#[doc = $doc:expr])* $name:ident { $($own:tt)* })*) => {$(
        $crate::schema::fields! {
            $(#[doc = $doc])*
            pub struct $name {
                $($own)*
                /// Its front vertex, or the origin of its profile: the origin by default.
                position: $crate::schema::Vector,
                /// Its optical axis: +z by default.
                axis: $crate::schema::Vector,
            }
        }

        impl<'a> $crate::schema::Node<'a, $name> {
            pub(crate) fn pose(self) -> [$crate::schema::Slot<'a, $crate::schema::Vector>; 2] {
                [self.position(), self.axis()]
            }
        }
    )*};
}
pub(super) use posed_fields;

/// Declares optical elements, which have a `diameter` before their pose.
macro_rules! mounted_fields {
    ($($(#[doc = $doc:expr])* $name:ident { $($own:tt)* })*) => {
        posed_fields! {$(
            $(#[doc = $doc])*
            $name {
                $($own)*
                /// Its clear diameter.
                diameter: Number,
            }
        )*}
    };
}

posed_fields! {
    /// A plate of lenslets.
    LensArrayDesc {
        /// The radii of each lenslet's front and back.
        radii: Tuple<CurvatureRadius, 2> = "(front, back)",
        /// Its thickness on a lenslet's axis.
        thickness: Number,
        /// The conic constants of the two surfaces: 0 by default.
        conics: Tuple<Number, 2> = "(front, back)",
        /// The even terms of the two sags, from r⁴ up.
        aspheric: Tuple<List<Number>, 2> = "([a4, a6], [])",
        /// The radii along x, if they are not those of `radii`. `Flat` makes cylindrical lenslets.
        radii_x: Tuple<CurvatureRadius, 2> = "(front, back)",
        /// The distance between the centres of the lenslets.
        pitch: NumberPair = "0.5 or (0.5, 0.3)",
        /// The numbers of columns and of rows.
        count: NumberPair = "10 or (20, 10)",
        /// Whether the lenslets are hexagons. By default they are rectangles.
        hexagonal: bool,
    }
}

mounted_fields! {
    /// A lens with exact surfaces: conics, even aspheres, cylinders or toroids.
    LensDesc {
        /// The radii of its front and its back.
        radii: Tuple<CurvatureRadius, 2> = "(front, back)",
        /// Its thickness on the axis.
        thickness: Number,
        /// The conic constants of its surfaces: 0 by default.
        conics: Tuple<Number, 2> = "(front, back)",
        /// The even terms of the two sags, from r⁴ up.
        aspheric: Tuple<List<Number>, 2> = "([a4, a6], [])",
        /// The radii along x, which make toroids of the surfaces. `Flat` makes a cylinder.
        radii_x: Tuple<CurvatureRadius, 2> = "(front, back)",
        /// The width and height of a rectangular lens, in place of `diameter`.
        size: Tuple<Number, 2> = "(width, height)",
    }

    /// A Fresnel lens with a flat front, whose back has facets that bring light along the axis to one point.
    FresnelLensDesc {
        /// The distance from its back to the focus.
        focal_length: Number,
        /// The refractive index that the facets are cut for.
        design_ior: Number,
        /// The width of a facet.
        pitch: Number,
        /// Its thickness at the tips of the facets.
        thickness: Number,
    }

    /// An ideal lens with no thickness, no aberrations and no loss.
    ThinLensDesc {
        /// Its focal length, which is negative if it spreads light.
        focal_length: Number,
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
        /// The even terms of its sag, from r⁴ up.
        aspheric: List<Number>,
        /// Its radius along x, which makes it a toroid. `Flat` makes it a cylinder.
        radius_x: CurvatureRadius,
        /// The x and y of its middle, for an off-axis part. `position` is then the vertex of the parent surface.
        off_axis: Tuple<Number, 2> = "(x, y)",
        /// The width and height of a rectangular mirror, in place of `diameter`.
        size: Tuple<Number, 2> = "(width, height)",
    }

    /// A black plate with a hole or slits.
    ApertureDesc {
        /// The width and height of a slit, in place of `diameter`.
        slit: Tuple<Number, 2> = "(width, height)",
        /// The size of the plate: ten times the opening by default.
        outer_diameter: Number,
        /// The number of slits, side by side: 1 by default.
        slits: Number,
        /// The distance from the middle of one slit to that of the next.
        spacing: Number,
        /// The number of blades, which make the hole a regular polygon of the same area. It is round by default.
        blades: Number,
        /// The angle by which the blades are turned about the axis, in degrees. At 0 a corner is uppermost.
        blade_rotation: Number,
        /// Whether it diffracts light. By default it does.
        diffraction: bool,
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
