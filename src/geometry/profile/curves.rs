//! The curves that a profile is drawn with, each as [`ConicArc`]s.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::ConicArc;
use crate::geometry::{Conic, Sag};
use crate::math::DVec2;

/// The circular arc from `start` to `end` by way of a point, or `None` if the three lie on a line.
pub fn circular_arc([start, through, end]: [DVec2; 3]) -> Option<Vec<ConicArc>> {
    let (first, second) = (through - start, end - start);
    let turn = Some(first.perp_dot(second)).filter(|turn| turn.abs() > 1e-9 * first.length() * second.length())?;
    let centre = start + (second * first.length_squared() - first * second.length_squared()).perp() / (-2.0 * turn);
    let angle = ((start - centre).angle_to(end - centre) * turn.signum()).rem_euclid(TAU) * turn.signum();
    let count = (angle.abs() / FRAC_PI_2).ceil();
    let at = |step: f64| DVec2::from_angle(angle * step / count).rotate(start - centre);
    let weight = (angle / (2.0 * count)).cos();
    let corner = |step: f64| {
        if step == 0.0 {
            start
        } else if step == count {
            end
        } else {
            centre + at(step)
        }
    };
    let arc = |step: f64| ConicArc {
        start: corner(step),
        control: centre + at(step + 0.5) / weight,
        end: corner(step + 1.0),
        weight,
    };
    Some((0..count as u32).map(f64::from).map(arc).collect())
}

/// The part of a `conic` about the y axis that goes from `start` to this `x`, or `None` if the conic ends before that.
pub fn conic_section(conic: Conic, start: DVec2, x: f64) -> Option<Vec<ConicArc>> {
    let sag = Sag::from(conic);
    let vertex = start.y - conic.sag(start.x);
    let at = |fraction: f64| {
        let own = start.x + (x - start.x) * fraction;
        let point = if fraction == 0.0 { start } else { DVec2::new(own, vertex + conic.sag(own)) };
        let normal = sag.project(DVec2::new(own, 0.0).extend(point.y - vertex)).1;
        (point, DVec2::new(normal.z, -normal.x))
    };
    let half = |from: f64| {
        let [first, middle, last] = [0.0, 0.25, 0.5].map(|step| at(from + step));
        ConicArc::with_tangents([first.0, middle.0, last.0], [first.1, last.1])
    };
    at(1.0).0.is_finite().then(|| vec![half(0.0), half(0.5)])
}

/// A curve with a continuous tangent through two or more `points`. Each span is two parabolas, and the tangent at each
/// point is that of the parabola through it and its neighbours (Bessel's rule).
pub fn spline(points: &[DVec2]) -> Vec<ConicArc> {
    let spans: Vec<(DVec2, f64)> =
        points.array_windows().map(|[from, to]| (to - from).normalize_and_length()).collect();
    let inner = spans.array_windows().map(|[before, after]| before.0.lerp(after.0, before.1 / (before.1 + after.1)));
    let mut tangents: Vec<DVec2> = inner.collect();
    let at_end = |span: &(DVec2, f64), next: Option<&DVec2>| next.map_or(span.0, |next| 2.0 * span.0 - next);
    let ends = [at_end(&spans[0], tangents.first()), at_end(&spans[spans.len() - 1], tangents.last())];
    tangents.insert(0, ends[0]);
    tangents.push(ends[1]);
    let halves = |number: usize| {
        let (start, end, reach) = (points[number], points[number + 1], spans[number].1 / 4.0);
        let [first, second] = [start + tangents[number] * reach, end - tangents[number + 1] * reach];
        let middle = first.midpoint(second);
        [
            ConicArc { start, control: first, end: middle, weight: 1.0 },
            ConicArc { start: middle, control: second, end, weight: 1.0 },
        ]
    };
    (0..spans.len()).flat_map(halves).collect()
}
