//! One segment of a plane profile: a straight line, or an arc of any conic as a rational quadratic Bézier curve.
//!
//! A segment is kept as a height above its chord. That is well conditioned however flat the arc is, and it bounds the
//! slope, by which the crossings of a ray's path are isolated.

use crate::math::{DVec2, bracketed_root, map_array};

/// An arc is halved until it meets its chord at no greater slope than this.
const MAX_END_SLOPE: f64 = 0.4;
const MAX_ARC_HALVINGS: u32 = 12;
const MAX_PATH_HALVINGS: u32 = 24;
/// A crossing may lie this far beyond the ends, in chords, so that no ray slips between two segments.
const END_TOLERANCE: f64 = 1e-11;

/// A rational quadratic Bézier curve. A weight below 1 gives an ellipse, 1 a parabola, and more a hyperbola.
#[derive(Clone, Copy, Debug)]
pub struct ConicArc {
    pub start: DVec2,
    pub control: DVec2,
    pub end: DVec2,
    pub weight: f64,
}

impl ConicArc {
    pub fn line(start: DVec2, end: DVec2) -> Self {
        Self { start, control: start.midpoint(end), end, weight: 1.0 }
    }

    /// The arc that has these `tangents` at its ends, and goes `through` a point between them. It is a line if the three
    /// points all but lie on one.
    pub fn with_tangents([start, through, end]: [DVec2; 3], tangents: [DVec2; 2]) -> Self {
        let chord = end - start;
        if chord.perp_dot(through - start).abs() < 1e-13 * chord.length_squared() {
            return Self::line(start, end);
        }
        let control = start + tangents[0] * (chord.perp_dot(tangents[1]) / tangents[0].perp_dot(tangents[1]));
        // The point's barycentric coordinates in the control triangle obey τ1² = 4 w² τ0 τ2.
        let [first, middle, last] = [(control, end), (end, start), (start, control)]
            .map(|(from, to): (DVec2, DVec2)| (from - through).perp_dot(to - through));
        Self { start, control, end, weight: (middle * middle / (4.0 * first * last)).sqrt() }
    }

    pub fn reversed(self) -> Self {
        Self { start: self.end, end: self.start, ..self }
    }

    /// The two halves, by de Casteljau's algorithm.
    fn halves(self) -> [Self; 2] {
        let [first, second] =
            [self.start, self.end].map(|end| (end + self.control * self.weight) / (1.0 + self.weight));
        let (middle, weight) = (first.midpoint(second), (0.5 + self.weight / 2.0).sqrt());
        [
            Self { start: self.start, control: first, end: middle, weight },
            Self { start: middle, control: second, end: self.end, weight },
        ]
    }

    /// Appends the segments that make up the arc.
    pub(super) fn add_segments(self, segments: &mut Vec<Segment>) {
        let mut pending = vec![(self, MAX_ARC_HALVINGS)];
        while let Some((arc, halvings)) = pending.pop() {
            let line = Segment { start: arc.start, chord: arc.end - arc.start, bulge: None };
            let control = line.in_chords(arc.control - arc.start);
            if control.y.abs() <= 1e-13 || halvings == 0 {
                segments.push(line);
            } else if control.y.abs() <= MAX_END_SLOPE * control.x.min(1.0 - control.x) {
                segments.push(Segment { bulge: Some((control, arc.weight)), ..line });
            } else {
                pending.extend(arc.halves().into_iter().rev().map(|half| (half, halvings - 1)));
            }
        }
    }
}

/// The path of a ray in the plane of a profile. Given a distance along the ray, it returns the point and the velocity,
/// whose x must never fall as the distance grows, and whose y must be constant.
pub type PlanePath<'a> = &'a dyn Fn(f64) -> (DVec2, DVec2);

/// The front of a segment is on its right, as one goes from its start to its end.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub start: DVec2,
    pub chord: DVec2,
    /// The control point in the coordinates of [`Self::in_chords`], and its weight. `None` for a straight line.
    bulge: Option<(DVec2, f64)>,
}

/// The state of a path at one distance, in the coordinates of a chord.
#[derive(Clone, Copy)]
struct PathPoint {
    distance: f64,
    along: f64,
    /// The height to the left of the segment.
    height: f64,
    velocity: DVec2,
    slope: f64,
}

impl Segment {
    /// Expresses a vector in chords, along the chord and to its left.
    fn in_chords(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.chord.dot(vector), self.chord.perp_dot(vector)) / self.chord.length_squared()
    }

    pub fn is_straight(&self) -> bool {
        self.bulge.is_none()
    }

    /// The height above the chord at the fraction `along` it, and its slope. Beyond the ends it follows the tangents.
    fn height_and_slope(&self, along: f64) -> [f64; 2] {
        let Some((control, weight)) = self.bulge else { return [0.0; 2] };
        let (x, pull) = (along.clamp(0.0, 1.0), weight * (along.clamp(0.0, 1.0) - control.x));
        // The curve's parameter s has s / (1 - s) = ratio, where (1 - x) ratio² - 2 pull ratio - x = 0.
        let root = (pull * pull + x * (1.0 - x)).sqrt();
        let (after, before) = if pull > 0.0 { (pull + root, 1.0 - x) } else { (x, root - pull) };
        let (first, middle, last) = (before * before, 2.0 * weight * before * after, after * after);
        let tangent = control * (weight * first) + DVec2::X * (before * after) + (DVec2::X - control) * (weight * last);
        let slope = tangent.y / tangent.x;
        [control.y * middle / (first + middle + last) + slope * (along - x), slope]
    }

    /// The point at this fraction `along` the chord, and the length of the segment for each unit of that fraction.
    pub fn point_and_speed(&self, along: f64) -> (DVec2, f64) {
        let [height, slope] = self.height_and_slope(along);
        (self.start + self.chord.rotate(DVec2::new(along, height)), self.chord.length() * slope.hypot(1.0))
    }

    /// The fraction along the chord at which `point` lies.
    pub fn along(&self, point: DVec2) -> f64 {
        self.in_chords(point - self.start).x
    }

    /// The nearest point on the segment or its continuation, by a step of Newton's method, and the unit normal on its
    /// front.
    pub fn project(&self, point: DVec2) -> (DVec2, DVec2) {
        let local = self.in_chords(point - self.start);
        let [height, slope] = self.height_and_slope(local.x);
        let normal = self.chord.rotate(DVec2::new(slope, -1.0));
        (point + normal * ((local.y - height) / (1.0 + slope * slope)), normal.normalize())
    }

    /// The least and the greatest corner of a box around the segment.
    pub(super) fn bounds(&self) -> [DVec2; 2] {
        let end = self.start + self.chord;
        let control = self.bulge.map_or(end, |(control, _)| self.start + self.chord.rotate(control));
        [self.start.min(end).min(control), self.start.max(end).max(control)]
    }

    fn path_point(&self, path: PlanePath, distance: f64) -> PathPoint {
        let (point, velocity) = path(distance);
        let local = self.in_chords(point - self.start);
        let [height, slope] = self.height_and_slope(local.x);
        PathPoint { distance, along: local.x, height: local.y - height, velocity: self.in_chords(velocity), slope }
    }

    /// Calls `found` with each distance within `ends` at which `path` crosses, and with whether it meets the front.
    pub(super) fn intersect(&self, path: PlanePath, ends: [f64; 2], found: &mut dyn FnMut(f64, bool)) {
        self.isolate(path, [self.path_point(path, ends[0]), self.path_point(path, ends[1])], MAX_PATH_HALVINGS, found);
    }

    fn isolate(&self, path: PlanePath, [first, last]: [PathPoint; 2], halvings: u32, found: &mut dyn FnMut(f64, bool)) {
        let (length, velocities) = (last.distance - first.distance, [first.velocity, last.velocity]);
        let drifts = [velocities[0].x.min(velocities[1].x).min(0.0), velocities[0].x.max(velocities[1].x).max(0.0)];
        let reach = map_array(drifts, |drift| first.along + drift * length);
        if reach[1] < -END_TOLERANCE || reach[0] > 1.0 + END_TOLERANCE {
            return;
        }
        // The height's rate of change is linear in the velocity and in the slope, and each of those is monotonic.
        let rates = map_array(map_array(reach, |along| self.height_and_slope(along)[1]), |slope| {
            map_array(velocities, |own| own.y - slope * own.x)
        });
        let rates = rates.as_flattened();
        let is_monotonic = rates.iter().all(|&rate| rate >= 0.0) || rates.iter().all(|&rate| rate <= 0.0);
        let crosses = (first.height < 0.0) != (last.height < 0.0);
        if is_monotonic || halvings == 0 {
            let height = |distance: f64| {
                let PathPoint { height, velocity, slope, .. } = self.path_point(path, distance);
                [height, velocity.y - slope * velocity.x]
            };
            let root =
                crosses.then(|| bracketed_root(&height, map_array([first, last], |end| [end.distance, end.height])));
            if let Some(root) = root.filter(|&root| (self.along(path(root).0) - 0.5).abs() <= 0.5 + END_TOLERANCE) {
                found(root, first.height < 0.0);
            }
        } else if crosses || rates.iter().any(|rate| rate.abs() * length >= first.height.abs() + last.height.abs()) {
            let middle = self.path_point(path, first.distance.midpoint(last.distance));
            self.isolate(path, [first, middle], halvings - 1, found);
            self.isolate(path, [middle, last], halvings - 1, found);
        }
    }
}
