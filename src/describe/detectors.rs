//! Descriptions of detectors.

use super::bench::PlaceDesc;
use crate::schema::{Number, Tuple, Vector, conversions, fields, kinds};

kinds! {
    /// A detector, which counts the light that crosses it from the side that it faces.
    pub enum DetectorDesc {
        /// A map of irradiance.
        Irradiance(IrradianceDesc),
        /// A spectrum.
        Spectrometer(SpectrometerDesc),
    }
}

/// Declares detectors, with the fields that name and place every detector before their own.
macro_rules! detector_fields {
    ($($(#[doc = $doc:expr])* $name:ident { $($own:tt)* })*) => {
        fields! {$(
            $(#[doc = $doc])*
            pub struct $name {
                /// Its name, which goes into the names of its files.
                name: String,
                /// Its middle.
                position: Vector,
                /// Its normal.
                facing: Vector,
                /// Its place on a beam, in place of `position` and `facing`.
                place: PlaceDesc,
                /// The direction of its height: +y by default.
                up: Vector,
                /// Its width and height.
                size: Tuple<Number, 2> = "(width, height)",
                $($own)*
            }
        )*}
    };
}

detector_fields! {
    /// A detector that maps irradiance.
    IrradianceDesc {
        /// The columns and rows of its map: 128 along the longer side by default.
        pixels: Tuple<Number, 2> = "(640, 480)",
    }

    /// A detector that measures a spectrum.
    SpectrometerDesc {
        /// The radius of a round one, in place of `size`.
        radius: Number,
        /// The wavelengths that it measures: those of the scene by default.
        range_nm: Tuple<Number, 2> = "(580, 600)",
        /// The width of a bin: 1 by default.
        bin_nm: Number,
    }
}

conversions!(DetectorDesc {
    IrradianceDesc => Self::Irradiance,
    SpectrometerDesc => Self::Spectrometer,
});
