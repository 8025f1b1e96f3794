//! Descriptions of the scatter models of polished optics and black paints.

use crate::property::material_fields;
use crate::schema::{FilePath, Number, Vector, conversions, fields, kinds};

kinds! {
    /// A scatter model: the BSDF as a function of the distance β from the specular direction, in direction cosines.
    pub enum ScatterDesc {
        /// The ABg model.
        ABg(ABgDesc),
        /// The Harvey-Shack model.
        HarveyShack(HarveyShackDesc),
        /// A measured BSDF.
        Tabulated(TabulatedDesc),
    }
}

/// Declares scatter models, with the field that aims their rays after their own.
macro_rules! scatter_fields {
    ($($(#[doc = $doc:expr])* $name:ident $(from $lone:ident)? { $($own:tt)* })*) => {
        fields! {$(
            $(#[doc = $doc])*
            pub struct $name $(from $lone)? {
                $($own)*
                /// A ball towards which detectors' paths send an extra ray. It lowers the noise, and changes no result.
                aim_at: ScatterTargetDesc,
            }
        )*}
    };
}

scatter_fields! {
    /// The BSDF a / (b + βᵍ), per steradian.
    ABgDesc {
        /// The factor A.
        a: Number,
        /// The term B, which sets the width of the peak.
        b: Number,
        /// The exponent g: 2 by default.
        g: Number,
    }

    /// The BSDF b0 (1 + (β / l)²)^(s / 2), per steradian.
    HarveyShackDesc {
        /// Its value in the specular direction.
        b0: Number,
        /// The shoulder, in radians: 0.01 by default.
        l: Number,
        /// The slope, which is negative: -2 by default.
        s: Number,
    }

    /// A measured BSDF.
    TabulatedDesc from file {
        /// A Zemax `.bsdf` file, or a table of scans in the plane of incidence.
        file: FilePath,
    }
}

fields! {
    /// A ball that scattered rays are aimed at.
    pub struct ScatterTargetDesc {
        /// Its centre, in the scene.
        center: Vector,
        /// Its radius.
        radius: Number,
    }
}

material_fields! {
    /// An opaque surface that only scatters, such as a black paint.
    pub struct PaintDesc {
        /// Its BRDF.
        scatter: ScatterDesc,
    }
}

conversions!(ScatterDesc {
    ABgDesc => Self::ABg,
    HarveyShackDesc => Self::HarveyShack,
    TabulatedDesc => Self::Tabulated,
});
