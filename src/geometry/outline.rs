//! The outline of a lens or a mirror as seen along its axis, and the lattice of a lens array.

use std::f64::consts::{PI, TAU};

use crate::math::{DVec2, Ray, solve_quadratic};
use crate::sampling::warp;

#[derive(Clone, Copy, Debug)]
pub enum Outline {
    Round { radius: f64 },
    Rectangle { half_size: DVec2 },
}

/// The distances between which a coordinate that starts at `start` and changes at `rate` lies within `ends`.
#[inline(always)]
pub(super) fn slab_interval(start: f64, rate: f64, ends: [f64; 2]) -> Option<[f64; 2]> {
    if rate == 0.0 {
        return (ends[0]..=ends[1]).contains(&start).then_some([f64::NEG_INFINITY, f64::INFINITY]);
    }
    let (first, second) = ((ends[0] - start) / rate, (ends[1] - start) / rate);
    Some([first.min(second), first.max(second)])
}

#[inline(always)]
pub(super) fn overlap(first: [f64; 2], second: [f64; 2]) -> Option<[f64; 2]> {
    Some([first[0].max(second[0]), first[1].min(second[1])]).filter(|[low, high]| low < high)
}

impl Outline {
    pub fn half_size(self) -> DVec2 {
        match self {
            Self::Round { radius } => DVec2::splat(radius),
            Self::Rectangle { half_size } => half_size,
        }
    }

    pub(super) fn area(self) -> f64 {
        self.half_size().element_product() * if matches!(self, Self::Round { .. }) { PI } else { 4.0 }
    }

    pub(super) fn perimeter(self) -> f64 {
        match self {
            Self::Round { radius } => TAU * radius,
            Self::Rectangle { half_size } => 4.0 * half_size.element_sum(),
        }
    }

    /// Samples a point inside uniformly.
    pub(super) fn sample(self, u: DVec2) -> DVec2 {
        match self {
            Self::Round { radius } => warp::disc(u) * radius,
            Self::Rectangle { half_size } => (2.0 * u - 1.0) * half_size,
        }
    }

    /// The point that lies this `fraction` of the way round the perimeter.
    pub(super) fn rim_point(self, fraction: f64) -> DVec2 {
        match self {
            Self::Round { radius } => warp::circle(fraction) * radius,
            Self::Rectangle { half_size } => {
                let along = (2.0 * fraction).fract() * 2.0 * half_size.element_sum();
                let point = DVec2::new(along, along - 2.0 * half_size.x).clamp(DVec2::ZERO, 2.0 * half_size);
                (point - half_size) * if fraction < 0.5 { 1.0 } else { -1.0 }
            }
        }
    }

    /// Points on 129 rings from the middle to the rim, which include the corners.
    pub fn survey_points(self) -> impl Iterator<Item = DVec2> {
        let spoke = move |number: u32| {
            let direction = warp::circle(f64::from(number) / 32.0);
            let is_round = matches!(self, Self::Round { .. });
            self.half_size() * direction / if is_round { 1.0 } else { direction.abs().max_element() }
        };
        (0..32).map(spoke).flat_map(|rim| (0..=128).map(move |ring| rim * (f64::from(ring) / 128.0)))
    }

    /// The distance of `point` outside the rim, which is negative within it, and the outward normal there.
    pub(super) fn distance_and_normal(self, point: DVec2) -> (f64, DVec2) {
        match self {
            Self::Round { radius } => (point.length() - radius, point.normalize_or(DVec2::X)),
            Self::Rectangle { half_size } => {
                let beyond = point.abs() - half_size;
                (beyond.max_element(), point.signum() * if beyond.x > beyond.y { DVec2::X } else { DVec2::Y })
            }
        }
    }

    /// The distances between which the line of `ray` is within the outline.
    pub(super) fn interval(self, ray: &Ray) -> Option<[f64; 2]> {
        let (start, rate) = (ray.origin.truncate(), ray.direction.truncate());
        match self {
            Self::Round { radius } if rate == DVec2::ZERO => slab_interval(start.length(), 0.0, [0.0, radius]),
            Self::Round { radius } => {
                solve_quadratic(rate.dot(rate), start.dot(rate), start.dot(start) - radius * radius).map(Into::into)
            }
            Self::Rectangle { half_size: DVec2 { x, y } } => {
                overlap(slab_interval(start.x, rate.x, [-x, x])?, slab_interval(start.y, rate.y, [-y, y])?)
            }
        }
    }
}

/// The centres of the lenslets of an array. Each point belongs to the nearest.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// One of the centres.
    pub origin: DVec2,
    /// The distance between the centres of a row, and that between rows.
    pub pitch: DVec2,
    /// Whether every other row is shifted by half a pitch.
    pub is_hexagonal: bool,
}

impl Lattice {
    pub(super) fn nearest_centre(&self, point: DVec2) -> DVec2 {
        let steps = (point - self.origin) / self.pitch;
        let in_row = |row: f64| {
            let shift = if self.is_hexagonal { row / 2.0 } else { 0.0 };
            self.origin + DVec2::new((steps.x - shift).round() + shift, row) * self.pitch
        };
        let [below, above] = [steps.y.floor(), steps.y.floor() + 1.0].map(in_row);
        if below.distance_squared(point) <= above.distance_squared(point) { below } else { above }
    }

    /// An outline that holds one cell, about its centre.
    pub fn cell(&self) -> Outline {
        match self.is_hexagonal {
            true => Outline::Round { radius: self.pitch.x / 3_f64.sqrt() },
            false => Outline::Rectangle { half_size: self.pitch / 2.0 },
        }
    }

    /// The distance at which `ray` leaves the cell about `centre`, and the centre of the cell that it then enters.
    pub(super) fn next_cell(&self, centre: DVec2, ray: &Ray) -> (f64, DVec2) {
        let (start, rate, shift) = (ray.origin.truncate() - centre, ray.direction.truncate(), self.pitch.x / 2.0);
        let shift = if self.is_hexagonal { shift } else { 0.0 };
        let steps = [self.pitch.with_y(0.0), self.pitch.with_x(shift), self.pitch.with_x(-shift)];
        let ahead = steps.into_iter().map(|step| step * step.dot(rate).signum()).filter(|step| step.dot(rate) > 0.0);
        let exits = ahead.map(|step| ((step / 2.0 - start).dot(step) / step.dot(rate), centre + step));
        exits.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f64::INFINITY, centre))
    }
}
