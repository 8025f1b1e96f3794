//! Descriptions of the shapes that are made of a plane profile: revolved and extruded ones.

use super::optical_elements::{CurvatureRadius, posed_fields};
use crate::schema::{Argument, List, Number, Tuple, conversions, fields, kinds};

posed_fields! {
    /// A profile that is turned about its axis. It is a solid if its ends meet, or if both lie on the axis.
    RevolvedDesc {
        /// Its steps. Each point is a distance from the axis and a height along it.
        profile: List<ProfileStep>,
    }

    /// A profile that is drawn out along its axis. It is a solid if its ends meet.
    ExtrudedDesc {
        /// Its steps. Each point is an x and a y.
        profile: List<ProfileStep>,
        /// Its length, half of which lies on each side of `position`.
        length: Number,
    }
}

kinds! {
    /// One step of a profile, from the point that it has reached. An array of two numbers converts to it.
    pub enum ProfileStep {
        /// A circular arc.
        Arc(ArcDesc),
        /// A part of a conic whose axis is that of the second coordinate.
        Conic(ConicDesc),
        /// A rational quadratic Bézier curve, which can be any conic arc.
        Bezier(BezierDesc),
        /// A smooth curve through some points.
        Spline(Argument<List<Tuple<Number, 2>>>) = "Spline([(2, 0), (4, 1), (5, 3)])",
        /// The first point, or a straight line to another.
        Line(Tuple<Number, 2>) = "(5, 0)" if |node| node.name().is_none(),
    }
}

fields! {
    /// A circular arc in a profile.
    pub struct ArcDesc {
        /// A point on the way.
        through: Tuple<Number, 2> = "(5, 0)",
        /// Its end.
        to: Tuple<Number, 2> = "(5, 0)",
    }

    /// A part of a conic in a profile, with the sag of a lens's surface.
    pub struct ConicDesc {
        /// The first coordinate of its end. The second follows from the sag.
        to: Number,
        /// Its radius of curvature at the vertex.
        radius: CurvatureRadius,
        /// Its conic constant: 0 by default, and -1 for a parabola.
        conic: Number,
    }

    /// A rational quadratic Bézier curve in a profile.
    pub struct BezierDesc {
        /// The point at which the tangents at its ends meet.
        control: Tuple<Number, 2> = "(5, 0)",
        /// Its end.
        to: Tuple<Number, 2> = "(5, 0)",
        /// The weight of `control`: 1 by default, for a parabola. Less gives an ellipse, and more a hyperbola.
        weight: Number,
    }
}

conversions!(ProfileStep {
    ArcDesc => Self::Arc,
    ConicDesc => Self::Conic,
    BezierDesc => Self::Bezier,
    [f64; 2] => |point| Self::Line(point.into()),
    [i32; 2] => |point| Self::Line(point.into()),
});
