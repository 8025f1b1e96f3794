//! A plane profile of lines and conic arcs, which a shape revolves or extrudes.

pub mod curves;
mod segment;

use std::ops::Range;

pub use segment::{ConicArc, PlanePath, Segment};

use super::outline::{overlap, slab_interval};
use crate::math::DVec2;

/// The abscissae and weights of five-point Gauss-Legendre quadrature from 0 to 1.
const GAUSS: [(f64, f64); 5] = [
    (0.046_910_077_030_668, 0.118_463_442_528_094_5),
    (0.230_765_344_947_158_5, 0.239_314_335_249_683_2),
    (0.5, 0.284_444_444_444_444_4),
    (0.769_234_655_052_841_5, 0.239_314_335_249_683_2),
    (0.953_089_922_969_332, 0.118_463_442_528_094_5),
];

/// Given the least and the greatest corner of a box, it returns the distances between which a path may be in the box.
pub type BoxClip<'a> = &'a dyn Fn([DVec2; 2]) -> Option<[f64; 2]>;

#[derive(Clone, Debug)]
pub struct Profile {
    pub segments: Vec<Segment>,
    /// The name of the face that each segment belongs to.
    pub face_names: Vec<String>,
    pub is_closed: bool,
    /// A binary tree of boxes around runs of segments. The children of node n are 2 n + 1 and 2 n + 2.
    boxes: Vec<[DVec2; 2]>,
    /// The sum of the chords before each segment, and then that of all.
    chord_sums: Vec<f64>,
}

fn halves(range: &Range<usize>) -> [Range<usize>; 2] {
    let middle = range.start.midpoint(range.end);
    [range.start..middle, middle..range.end]
}

impl Profile {
    /// Joins one or more `arcs`, each with the name of its face. A closed profile is given the direction that puts its
    /// front outside.
    pub fn new(mut arcs: Vec<(ConicArc, String)>, is_closed: bool) -> Self {
        let profile = Self::of_arcs(&arcs, is_closed);
        if !is_closed || profile.signed_area() >= 0.0 {
            return profile;
        }
        arcs.reverse();
        arcs.iter_mut().for_each(|arc| arc.0 = arc.0.reversed());
        Self::of_arcs(&arcs, is_closed)
    }

    fn of_arcs(arcs: &[(ConicArc, String)], is_closed: bool) -> Self {
        let (mut segments, mut face_names) = (Vec::new(), Vec::new());
        for (arc, name) in arcs {
            arc.add_segments(&mut segments);
            face_names.resize(segments.len(), name.clone());
        }
        let mut chord_sums = vec![0.0];
        segments.iter().for_each(|segment| chord_sums.push(chord_sums[chord_sums.len() - 1] + segment.chord.length()));
        let boxes = vec![[DVec2::ZERO; 2]; 2 * segments.len().next_power_of_two()];
        let mut profile = Self { segments, face_names, is_closed, boxes, chord_sums };
        profile.bound(0, 0..profile.segments.len());
        profile
    }

    fn bound(&mut self, node: usize, range: Range<usize>) -> [DVec2; 2] {
        self.boxes[node] = if range.len() == 1 {
            let [low, high] = self.segments[range.start].bounds();
            let margin = 1e-9 * low.abs().max(high.abs()).max_element();
            [low - margin, high + margin]
        } else {
            let [first, second] = halves(&range);
            let [first, second] = [self.bound(2 * node + 1, first), self.bound(2 * node + 2, second)];
            [first[0].min(second[0]), first[1].max(second[1])]
        };
        self.boxes[node]
    }

    /// The least and the greatest corner of a box around the profile.
    pub fn bounds(&self) -> [DVec2; 2] {
        self.boxes[0]
    }

    /// For each segment, the integral along it of a `density` of its point and its normal.
    pub fn integrals(&self, density: fn(DVec2, DVec2) -> f64) -> impl Iterator<Item = f64> {
        self.segments.iter().map(move |segment| {
            let term = |(along, weight): (f64, f64)| {
                let (point, speed) = segment.point_and_speed(along);
                weight * speed * density(point, segment.project(point).1)
            };
            GAUSS.map(term).iter().sum::<f64>()
        })
    }

    /// The area between the profile and the y axis, by Green's theorem. It is positive if the front is outside.
    pub fn signed_area(&self) -> f64 {
        self.integrals(|point, normal| point.x * normal.x).sum()
    }

    /// The fraction of the way along the profile at which `point` lies on this segment.
    pub fn fraction_at(&self, point: DVec2, segment: usize) -> f64 {
        let (sums, along) = (&self.chord_sums, self.segments[segment].along(point).clamp(0.0, 1.0));
        (sums[segment] + along * (sums[segment + 1] - sums[segment])) / sums[sums.len() - 1]
    }

    /// Calls `found` with each crossing of `path`: its distance, its segment, and whether the path meets the front.
    pub fn intersect(&self, path: PlanePath, clip: BoxClip, found: &mut dyn FnMut(f64, usize, bool)) {
        self.visit(0, 0..self.segments.len(), clip, &mut |segment, ends| {
            self.segments[segment].intersect(path, ends, &mut |distance, entering| found(distance, segment, entering));
        });
    }

    fn visit(&self, node: usize, range: Range<usize>, clip: BoxClip, leaf: &mut dyn FnMut(usize, [f64; 2])) {
        match clip(self.boxes[node]) {
            Some(ends) if range.len() == 1 => leaf(range.start, ends),
            Some(_) => {
                (1..).zip(halves(&range)).for_each(|(child, half)| self.visit(2 * node + child, half, clip, leaf))
            }
            None => {}
        }
    }

    /// [`Self::intersect`] for the part within `ends` of a straight line.
    pub fn intersect_line(&self, [start, rate]: [DVec2; 2], ends: [f64; 2], found: &mut dyn FnMut(f64, usize, bool)) {
        let clip = |[low, high]: [DVec2; 2]| {
            let along = |axis: usize| slab_interval(start[axis], rate[axis], [low[axis], high[axis]]);
            overlap(overlap(along(0)?, along(1)?)?, ends)
        };
        self.intersect(&|distance| (start + rate * distance, rate), &clip, found);
    }

    /// Whether `point` is inside a profile whose ends meet.
    pub fn contains(&self, point: DVec2) -> bool {
        // No line that a person would type is parallel to this direction.
        let (line, mut depth) = ([point, DVec2::new(0.839_099_631, 0.381_966_011)], 0);
        self.intersect_line(line, [0.0, f64::MAX], &mut |_, _, entering| depth += if entering { -1 } else { 1 });
        depth > 0
    }

    /// A point at which a straight segment crosses another segment, if there is one.
    pub fn self_crossing(&self) -> Option<DVec2> {
        let mut crossing = None;
        for (number, own) in self.segments.iter().enumerate().filter(|entry| entry.1.is_straight()) {
            self.intersect_line([own.start, own.chord], [1e-6, 1.0 - 1e-6], &mut |along, other, _| {
                crossing = crossing.or((other != number).then(|| own.start + own.chord * along));
            });
        }
        crossing
    }

    /// A conservative overlap test: false only if the profile stays out of this circle.
    pub fn may_overlap(&self, centre: DVec2, radius: f64) -> bool {
        let clip = |[low, high]: [DVec2; 2]| (centre.clamp(low, high).distance(centre) <= radius).then_some([0.0; 2]);
        let mut is_near = false;
        self.visit(0, 0..self.segments.len(), &clip, &mut |segment, _| {
            is_near |= self.segments[segment].project(centre).0.distance(centre) <= 1.5 * radius;
        });
        is_near
    }
}
