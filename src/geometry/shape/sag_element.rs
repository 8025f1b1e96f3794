//! A lens or a mirror whose faces are more than centred conics: aspheres, cylinders, toroids, off-axis parts and arrays.

use super::sag_face::SagFace;
use super::{AreaSampled, ElementMount, ShapeHits, Surface, circle_half_extents};
use crate::geometry::Hit;
use crate::geometry::outline::{Outline, overlap};
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Ray};
use crate::sampling::fibonacci_lattice;

const EDGE: u32 = 2;
/// The parts from this one on are the flanges of the front and the back.
const FIRST_FLANGE: u32 = 3;
const AREA_SAMPLES: u32 = 1 << 16;

#[derive(Clone, Debug)]
pub struct SagElement {
    /// The mount's radius is not used.
    pub mount: ElementMount,
    pub outline: Outline,
    /// The front and the back of a lens, or the one face of a mirror, whose front faces along the axis.
    pub faces: Vec<SagFace>,
}

impl SagElement {
    pub(super) fn face_names(&self) -> &'static [&'static str] {
        if self.is_closed() { &["front", "back", "edge", "edge", "edge"] } else { &[] }
    }

    fn edge_heights(&self, point: DVec2) -> [f64; 2] {
        [0, 1].map(|face| self.faces[face].height(point))
    }

    /// The least thickness of a lens, which is negative if its faces cross.
    pub fn min_thickness(&self, region: Outline) -> f64 {
        let thicknesses = region.survey_points().map(|point| self.edge_heights(point));
        thicknesses.map(|[front, back]| back - front).fold(f64::INFINITY, f64::min)
    }

    /// Whether the front of this face is on its +z side.
    fn faces_up(&self, face: usize) -> bool {
        face + 1 == self.faces.len()
    }

    pub(super) fn intersect(&self, ray: &Ray) -> ShapeHits {
        let ((ray, shift), mut hits) = (self.mount.local_ray(ray), ShapeHits::new());
        let Some(inside) = self.outline.interval(&ray) else { return hits };
        let Some(interval) = overlap(inside, [-shift, f64::INFINITY]) else { return hits };
        for (number, face) in self.faces.iter().enumerate() {
            face.intersect(&ray, interval, &mut |distance, rises, is_flange| {
                let part = number as u32 + FIRST_FLANGE * u32::from(is_flange);
                hits.push(Hit { distance: distance + shift, part, entering: rises != self.faces_up(number) });
            });
        }
        for (distance, entering) in inside.into_iter().zip([true, false]).filter(|end| end.0.is_finite()) {
            let point = ray.at(distance);
            if self.is_closed() && (self.faces[0].heights[0]..self.faces[1].heights[1]).contains(&point.z) {
                let [low, high] = self.edge_heights(point.truncate());
                hits.extend((low..high).contains(&point.z).then_some(Hit {
                    distance: distance + shift,
                    part: EDGE,
                    entering,
                }));
            }
        }
        hits
    }

    /// A conservative overlap test: false only if the surface stays out of `ball`.
    pub(super) fn may_overlap(&self, BoundingSphere { centre, radius }: BoundingSphere) -> bool {
        let point = self.mount.local(centre);
        let beyond = self.outline.distance_and_normal(point.truncate()).0;
        let meets =
            |face: &SagFace| (point.z - face.height(point.truncate())).abs() <= radius * face.max_slope.hypot(1.0);
        beyond <= radius && (beyond >= -radius || self.faces.iter().any(meets))
    }

    /// The sampling weight of each face, and that of the edge, in units of area.
    fn weights(&self) -> [f64; 2] {
        let depth = self.faces.get(1).map_or(0.0, |back| back.heights[1] - self.faces[0].heights[0]);
        [self.outline.area(), self.outline.perimeter() * depth]
    }

    fn total_weight(&self) -> f64 {
        let [face, edge] = self.weights();
        face * self.faces.len() as f64 + edge
    }
}

impl Surface for SagElement {
    fn bounds(&self) -> Bounds {
        let (frame, half) = (self.mount.frame, self.outline.half_size());
        let heights = self.faces.iter().flat_map(|face| face.heights);
        Bounds::around(heights.map(|height| self.mount.vertex + frame.z * height)).expanded(match self.outline {
            Outline::Round { radius } => circle_half_extents(frame.z) * radius,
            Outline::Rectangle { .. } => frame.x.abs() * half.x + frame.y.abs() * half.y,
        })
    }

    fn is_closed(&self) -> bool {
        self.faces.len() == 2
    }

    fn project(&self, point: DVec3, part: u32) -> (DVec3, DVec3) {
        let (local, number) = (self.mount.local(point), (part % FIRST_FLANGE) as usize);
        let (point, normal) = match part {
            EDGE => {
                let (beyond, outward) = self.outline.distance_and_normal(local.truncate());
                let outward = outward.extend(0.0);
                return self.mount.world_point_and_normal((local - outward * beyond, outward));
            }
            FIRST_FLANGE.. => (local.with_z(self.faces[number].flange_height()), DVec3::Z),
            _ => self.faces[number].project(local),
        };
        self.mount.world_point_and_normal((point, if self.faces_up(number) { normal } else { -normal }))
    }

    fn uv(&self, point: DVec3, _: u32) -> DVec2 {
        self.mount.local(point).truncate() / (2.0 * self.outline.half_size()) + 0.5
    }
}

impl AreaSampled for SagElement {
    /// It is integrated numerically, to a relative error of about 1e-4.
    fn area(&self) -> f64 {
        let samples =
            (0..AREA_SAMPLES).map(|index| self.sample(fibonacci_lattice(index, AREA_SAMPLES, DVec2::splat(0.5))));
        samples.map(|(point, part)| 1.0 / self.pdf_area(point, part)).sum::<f64>() / f64::from(AREA_SAMPLES)
    }

    fn sample(&self, u: DVec2) -> (DVec3, u32) {
        let ([of_face, of_edge], along) = (self.weights(), u.x * self.total_weight());
        let number = (along / of_face) as usize;
        let (point, part) = match self.faces.get(number) {
            Some(face) => {
                let point = self.outline.sample(u.with_x((along / of_face).fract()));
                let is_flange = face.flange_at(point).is_some();
                (point.extend(face.height(point)), number as u32 + FIRST_FLANGE * u32::from(is_flange))
            }
            None => {
                let point = self.outline.rim_point(u.y);
                let [low, high] = self.edge_heights(point);
                (point.extend(low + (high - low) * (along - 2.0 * of_face) / of_edge), EDGE)
            }
        };
        (self.mount.world(point), part)
    }

    fn pdf_area(&self, point: DVec3, part: u32) -> f64 {
        let weight_per_area = if part == EDGE {
            let [low, high] = self.edge_heights(self.mount.local(point).truncate());
            self.weights()[1] / (self.outline.perimeter() * (high - low).max(f64::MIN_POSITIVE))
        } else {
            self.project(point, part).1.dot(self.mount.frame.z).abs()
        };
        weight_per_area / self.total_weight()
    }

    fn sample_breakpoints(&self) -> Vec<f64> {
        let starts = (0..=2 * (self.faces.len() - 1)).map(|face| face as f64 * self.weights()[0] / self.total_weight());
        starts.chain([1.0]).collect()
    }
}
