//! The description of a camera, with its lens, its shutter and its stereo pair.

use super::prescription::CameraLensDesc;
use crate::property::TransformStep;
use crate::schema::{List, Number, Tuple, Vector, fields, kinds};

fields! {
    /// A camera. It is a pinhole, unless it has an aperture, a lens or an orthographic height.
    pub struct CameraDesc {
        /// Where it is.
        position: Vector,
        /// The point in the middle of its image: the origin by default.
        look_at: Vector,
        /// The direction that is up in its image: +y by default.
        up: Vector,
        /// Steps that then move it.
        transform: List<TransformStep>,
        /// The vertical field of view in degrees: 40 by default.
        fov: Number,
        /// The focal length, in place of `fov`.
        focal_length_mm: Number,
        /// The height of the sensor: 24 by default, or what suits the fields of a Zemax file.
        sensor_height_mm: Number,
        /// The height of the view of an orthographic camera.
        orthographic_height: Number,
        /// How far its picture is shifted from the lens's axis, to the right and up, in heights of the picture.
        shift: Tuple<Number, 2> = "(0, 0.2)",
        /// The focal length over the diameter of the aperture.
        f_number: Number,
        /// The diameter of the aperture, in place of `f_number`.
        aperture: Number,
        /// The distance that is in focus: that of `look_at` by default.
        focus_distance: Number,
        /// The number of the iris's blades. It is round by default.
        blades: Number,
        /// The angle by which the blades are turned, in degrees.
        blade_rotation: Number,
        /// Whether its aperture, or the stop of its lens, diffracts. By default it does.
        diffraction: bool,
        /// A real lens: a table of its surfaces from the front, a Zemax file, or a `Prescription`.
        lens: CameraLensDesc,
        /// Whether the picture shows the ghosts and the flare of that lens. By default it does not.
        ghosts: bool,
        /// A filter on the paths that its picture shows, such as "R lens/4, R lens/2".
        paths: String,
        /// Makes it a stereo pair.
        stereo: StereoDesc,
        /// How long the shutter is open, in seconds.
        shutter: Number,
        /// The weight of each instant of the exposure: `Even` by default.
        shutter_curve: ShutterCurve,
        /// The angle of a linear polariser before it, in degrees.
        polariser: Number,
    }

    /// A stereo pair of cameras.
    pub struct StereoDesc {
        /// The distance between the eyes: a thirtieth of `convergence` by default.
        separation: Number,
        /// The distance at which the two views agree: that of `look_at` by default.
        convergence: Number,
        /// How the views are stored: `MultiView` by default.
        layout: StereoLayoutDesc,
    }
}

kinds! {
    /// How the two views of a stereo pair are stored.
    pub enum StereoLayoutDesc {
        /// As the views of one EXR.
        MultiView,
        /// Beside each other.
        SideBySide,
        /// In red and cyan.
        Anaglyph,
    }

    /// The weight of each instant of an exposure.
    pub enum ShutterCurve {
        /// All instants count alike.
        Even,
        /// Later instants count more, so that what moves has a tail.
        Trailing,
        /// Weights at even steps of time.
        Weights(List<Number>) if |node| node.is_list(),
    } else |node| node.unknown_kind_or("`Even`, `Trailing`, or weights like [0, 1, 4]", &["Even", "Trailing"]);
}
