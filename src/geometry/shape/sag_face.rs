//! One face of a lens or a mirror of any [`Sag`], and every intersection of a ray with it.
//!
//! Where there is no closed form, the ray's interval is halved until a bound on the second derivative of the sag shows
//! that each piece has at most one root.

use crate::geometry::Sag;
use crate::geometry::outline::{Lattice, Outline, overlap, slab_interval};
use crate::math::{DVec2, DVec3, Ray, bracketed_root};

/// Two roots that are nearer to each other than this many halvings of the interval are taken for a miss.
const MAX_HALVINGS: u32 = 18;

/// Where the axis of a sag lies on its face.
#[derive(Clone, Copy, Debug)]
pub enum SagLayout {
    /// The face is centred on this point of the sag, which is not zero for an off-axis part.
    Decentred(DVec2),
    /// The face is flat beyond this clear radius.
    Flanged(f64),
    /// The sag is repeated about each centre of a lattice.
    Array(Lattice),
}

#[derive(Clone, Debug)]
pub struct SagFace {
    sag: Sag,
    layout: SagLayout,
    vertex_z: f64,
    /// Bounds on the heights of the face.
    pub(super) heights: [f64; 2],
    /// Bounds on the sag's first and second derivatives in any direction.
    pub(super) max_slope: f64,
    max_bend: f64,
}

impl SagFace {
    /// Returns `None` if the sag ends within the `outline`, or has no bounded slope there and no closed form.
    pub fn new(sag: Sag, layout: SagLayout, vertex_z: f64, outline: Outline) -> Option<Self> {
        let (region, centre) = match layout {
            SagLayout::Decentred(centre) => (outline, centre),
            SagLayout::Flanged(radius) => (Outline::Round { radius }, DVec2::ZERO),
            SagLayout::Array(lattice) => (lattice.cell(), DVec2::ZERO),
        };
        let (mut low, mut high, mut max_slope, mut max_bend) = (f64::INFINITY, f64::NEG_INFINITY, 0.0_f64, 0.0_f64);
        let step = 1e-6 * region.half_size().min_element();
        for point in region.survey_points() {
            let (height, gradient) = sag.height_and_gradient(centre + point);
            height.is_finite().then_some(())?;
            let change = |axis: DVec2| {
                sag.height_and_gradient(centre + point - axis * point.signum() * step).1.distance(gradient)
            };
            (low, high, max_slope) = (low.min(height), high.max(height), max_slope.max(gradient.length()));
            max_bend = max_bend.max(change(DVec2::X).hypot(change(DVec2::Y)) / step);
        }
        // The margins cover what lies between the points of the survey.
        let margin = 0.05 * (high - low) + 1e-9 * region.half_size().max_element();
        let heights = [vertex_z + low - margin, vertex_z + high + margin];
        (sag.is_conic() || max_slope < 1e3).then_some(Self {
            sag,
            layout,
            vertex_z,
            heights,
            max_slope: 1.5 * max_slope,
            max_bend: 1.5 * max_bend,
        })
    }

    /// The vertex of the sag that applies at `point`.
    fn vertex_for(&self, point: DVec2) -> DVec3 {
        match self.layout {
            SagLayout::Decentred(centre) => -centre,
            SagLayout::Flanged(_) => DVec2::ZERO,
            SagLayout::Array(lattice) => lattice.nearest_centre(point),
        }
        .extend(self.vertex_z)
    }

    /// The height of the flange, if `point` is on one.
    pub(super) fn flange_at(&self, point: DVec2) -> Option<f64> {
        let SagLayout::Flanged(radius) = self.layout else { return None };
        (point.length_squared() > radius * radius).then(|| self.flange_height())
    }

    pub(super) fn flange_height(&self) -> f64 {
        self.vertex_z
            + if let SagLayout::Flanged(radius) = self.layout { self.sag.height(DVec2::Y * radius) } else { 0.0 }
    }

    pub fn height(&self, point: DVec2) -> f64 {
        let vertex = self.vertex_for(point);
        self.flange_at(point).unwrap_or_else(|| vertex.z + self.sag.height(point - vertex.truncate()))
    }

    /// The nearest point on the curved part of the face, and the unit normal on its +z side.
    pub(super) fn project(&self, point: DVec3) -> (DVec3, DVec3) {
        let vertex = self.vertex_for(point.truncate());
        let (point, normal) = self.sag.project(point - vertex);
        (point + vertex, normal)
    }

    /// Calls `found` for each intersection within an `interval` in which the ray is inside the outline. It is given the
    /// distance, whether the ray is going to the +z side there, and whether the point is on the flange.
    pub(super) fn intersect(
        &self,
        ray: &Ray,
        interval: [f64; 2],
        found: &mut dyn FnMut(f64, bool, bool),
    ) -> Option<()> {
        let interval @ [mut start, end] =
            overlap(interval, slab_interval(ray.origin.z, ray.direction.z, self.heights)?)?;
        match self.layout {
            SagLayout::Decentred(centre) => self.intersect_sag(ray, -centre, interval, found),
            SagLayout::Flanged(radius) => {
                let distance = (self.flange_height() - ray.origin.z) / ray.direction.z;
                if (start..end).contains(&distance) && self.flange_at(ray.at(distance).truncate()).is_some() {
                    found(distance, ray.direction.z > 0.0, true);
                }
                self.intersect_sag(
                    ray,
                    DVec2::ZERO,
                    overlap(interval, Outline::Round { radius }.interval(ray)?)?,
                    found,
                );
            }
            SagLayout::Array(lattice) => {
                let mut centre = lattice.nearest_centre(ray.at(start).truncate());
                while start < end {
                    let (exit, next) = lattice.next_cell(centre, ray);
                    if exit > start {
                        self.intersect_sag(ray, centre, [start, exit.min(end)], found);
                    }
                    (start, centre) = (exit.max(start), next);
                }
            }
        }
        Some(())
    }

    /// Finds the intersections with the sag whose axis goes through `centre`.
    fn intersect_sag(&self, ray: &Ray, centre: DVec2, ends: [f64; 2], found: &mut dyn FnMut(f64, bool, bool)) {
        let ray = &Ray { origin: ray.origin - centre.extend(self.vertex_z), ..*ray };
        if self.sag.is_conic() {
            return self.sag.conic.intersect(ray, [0.0, f64::INFINITY], |distance, rises| {
                if (ends[0]..ends[1]).contains(&distance) {
                    found(distance, rises, false);
                }
            });
        }
        let height_above = |distance: f64| {
            let point = ray.at(distance);
            let (height, gradient) = self.sag.height_and_gradient(point.truncate());
            [point.z - height, ray.direction.z - gradient.dot(ray.direction.truncate())]
        };
        let (bend, ends) =
            (self.max_bend * ray.direction.truncate().length_squared(), ends.map(|end| [end, height_above(end)[0]]));
        isolate_roots(&height_above, bend, ends, MAX_HALVINGS, &mut |distance, rises| found(distance, rises, false));
    }
}

/// Finds the roots of a `function` between two `ends`, each of which is a point and its value. `bend` bounds the second
/// derivative.
fn isolate_roots(
    function: &dyn Fn(f64) -> [f64; 2],
    bend: f64,
    ends @ [[start, first], [end, second]]: [[f64; 2]; 2],
    halvings: u32,
    found: &mut dyn FnMut(f64, bool),
) {
    let (crosses, reach) = (first * second <= 0.0 && (first < 0.0) != (second < 0.0), bend * (end - start).powi(2));
    let is_monotonic = (second - first).abs() >= reach / 2.0;
    if is_monotonic || halvings == 0 {
        if crosses {
            found(bracketed_root(function, ends), first < 0.0);
        }
    } else if crosses || first.abs().min(second.abs()) <= reach / 8.0 {
        let middle = [start.midpoint(end), function(start.midpoint(end))[0]];
        isolate_roots(function, bend, [ends[0], middle], halvings - 1, found);
        isolate_roots(function, bend, [middle, ends[1]], halvings - 1, found);
    }
}
