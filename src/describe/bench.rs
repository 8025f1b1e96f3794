//! The description of a part's place along a beam, as on an optical bench.

use crate::schema::{Argument, Number, Vector, conversions, fields, kinds};

fields! {
    /// The place of an object or a detector on the beam that leaves another part.
    pub struct PlaceDesc {
        /// The name of the light, the object or the detector that the beam comes from.
        after: String,
        /// The way by which the beam leaves that part: by default the one that it was turned for.
        via: BranchDesc,
        /// The direction of a beam that starts at a part with no `place`: by default that part's own.
        direction: Vector,
        /// The wavelength that this and the later parts are aligned for: by default that of the source's `Line`.
        wavelength_nm: Number,
        /// The distance from where the beam leaves that part to where it meets this one.
        distance: Number,
        /// In place of `distance`, the point of the beam at which it meets this part.
        at: Vector,
        /// The angle of incidence in degrees, by which the part is turned about `about`: 0 by default.
        incidence: Number,
        /// In place of `incidence`, the angle by which the part is to turn the beam about `about`.
        deviation: DeviationDesc,
        /// In place of `incidence`, the part or the point that the beam is to be sent to.
        towards: TargetDesc,
        /// The axis that the part stands along and is turned about: that of the part before, or else +y.
        about: Vector,
        /// For a grating, the order that goes on.
        order: Number,
        /// Whether a clear part, such as a beam splitter, sends its reflection on. By default it does not.
        reflects: bool,
    }
}

kinds! {
    /// A way by which a beam leaves a part.
    pub enum BranchDesc {
        /// Through it.
        Transmitted,
        /// By its strongest reflection.
        Reflected,
        /// In this order of a grating.
        Order(Argument<Number>) = "Order(-1)",
    }

    /// The angle by which a beam is turned. A number converts to it.
    pub enum DeviationDesc {
        /// The least that a prism or a transmission grating can give.
        Minimum,
        /// An angle in degrees, counter-clockwise as seen from the tip of `about`. 180 sends the beam back.
        Degrees(Number) if |node| node.is_number(),
    } else |node| node.unknown_kind_or("an angle, or `Minimum`", &["Minimum"]);

    /// What a beam is sent to. A name or an array of three numbers converts to it.
    pub enum TargetDesc {
        /// The name of an object or a detector.
        Named(String) if |node| node.is_string(),
        /// A point.
        Point(Vector) if |_| true,
    }
}

conversions!(DeviationDesc {
    f64 => |degrees| Self::Degrees(degrees.into()),
    i32 => |degrees| Self::Degrees(degrees.into()),
});

conversions!(TargetDesc {
    &str => |name| Self::Named(name.into()),
    [f64; 3] => |point| Self::Point(point.into()),
});
