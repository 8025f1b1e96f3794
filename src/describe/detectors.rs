//! Descriptions of detectors.

use super::bench::PlaceDesc;
use crate::schema::{Number, Tuple, Vector, conversions, fields, kinds};

kinds! {
    /// A detector, which counts light without disturbing it.
    pub enum DetectorDesc {
        /// A map of irradiance.
        Irradiance(IrradianceDesc),
        /// A spectrum.
        Spectrometer(SpectrometerDesc),
        /// The intensity of all the light that leaves the scene, against its direction.
        Intensity(IntensityDesc),
        /// A map of the light on an object's surface.
        Surface(SurfaceDetectorDesc),
    }

    /// The format in which a detector records its rays.
    pub enum RayFormatDesc {
        /// IES TM-25, as `OUT.NAME.tm25ray`.
        Tm25,
        /// A Zemax source file, as `OUT.NAME.dat`.
        Zemax,
    }

    /// The side of a surface on which light counts. The front of a solid is its outside.
    pub enum DetectedSide {
        /// The front and the back.
        Both,
        /// The front alone.
        Front,
        /// The back alone.
        Back,
    }
}

/// Declares detectors, with the fields that every detector has around their own.
macro_rules! detector_fields {
    ($($(#[doc = $doc:expr])* $name:ident { $($own:tt)* })*) => {
        fields! {$(
            $(#[doc = $doc])*
            pub struct $name {
                /// Its name, which goes into the names of its files.
                name: String,
                $($own)*
                /// A filter on the paths that it counts, such as "R lens/4, R lens/2".
                paths: String,
                /// The format of a ray file in which it records the light that arrives.
                record: RayFormatDesc,
                /// The most rays in that file: 100,000 by default.
                rays: Number,
            }
        )*}
    };
}

/// Declares flat detectors, with the fields that place them before their own.
macro_rules! window_fields {
    ($($(#[doc = $doc:expr])* $name:ident { $($own:tt)* })*) => {
        detector_fields! {$(
            $(#[doc = $doc])*
            $name {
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

window_fields! {
    /// A detector that maps irradiance.
    IrradianceDesc {
        /// The columns and rows of its map: 128 along the longer side by default.
        pixels: Tuple<Number, 2> = "(640, 480)",
        /// The mode field diameter of a single-mode fibre that ends in its middle, for the coupling of a `Laser`.
        fibre_mode_diameter: Number,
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

detector_fields! {
    /// A far-field detector, which writes IES and EULUMDAT files.
    IntensityDesc {
        /// The nadir of its files, from which the angle γ is measured: -y by default.
        axis: Vector,
        /// A direction in its C0 plane: +x by default, or +y if the axis is near x.
        c0: Vector,
        /// The number of C planes: 24 by default. It is a multiple of 4, or 1 for the mean of all.
        planes: Number,
        /// The step of γ in degrees, which must divide 90: 1 by default.
        step: Number,
    }

    /// A detector on the surface of an object, which maps the light over its texture coordinates.
    SurfaceDetectorDesc {
        /// The name of the object.
        object: String,
        /// The name of one of its faces: all of them by default.
        face: String,
        /// The side on which light counts: `Both` by default.
        side: DetectedSide,
        /// Whether it counts the light that the surface absorbs, in place of all that falls on it.
        absorbed: bool,
        /// The columns and rows of its map, along u and v: 32 by 32 by default.
        pixels: Tuple<Number, 2> = "(64, 32)",
    }
}

conversions!(DetectorDesc {
    IntensityDesc => Self::Intensity,
    SurfaceDetectorDesc => Self::Surface,
    IrradianceDesc => Self::Irradiance,
    SpectrometerDesc => Self::Spectrometer,
});
