//! The intensity of a luminaire against direction, interpolated from its table of candelas and importance sampled.
//!
//! Every photometric type is a grid of longitudes and latitudes about some pole. The intensity is bilinear in those
//! angles, and dark beyond the grid. A cell is sampled by its flux, and uniformly in solid angle within itself.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::import::{CandelaTable, PhotometricType};
use crate::math::{DVec2, DVec3, Frame};
use crate::sampling::DiscreteDistribution;

/// An angle that is no further than this beyond the grid is on its edge.
const ROUNDING_RAD: f64 = 1e-12;

#[derive(Debug)]
pub struct PhotometricWeb {
    /// The directions of longitude 0, of longitude 90 degrees and of the pole. Like every direction here, they are in
    /// the space of a [`PhotometricFrame`](crate::optics::photometric_frame::PhotometricFrame).
    axes: Frame,
    /// The angles of the grid, in radians.
    longitudes: Vec<f64>,
    latitudes: Vec<f64>,
    /// The intensity at each latitude of each longitude, as a fraction of the peak.
    values: Vec<f64>,
    pub peak_cd: f64,
    /// The cells, in the same order, weighted by the integral of those values over their solid angle.
    cells: DiscreteDistribution,
}

/// The interval of `angles` that holds an `angle`, and the fraction of the way through it.
fn interval_of(angles: &[f64], angle: f64) -> Option<(usize, f64)> {
    let within = angle.max(angles[0]).min(angles[angles.len() - 1]);
    let angle = Some(within).filter(|within| (within - angle).abs() <= ROUNDING_RAD)?;
    let index = angles[1..angles.len() - 1].partition_point(|&edge| edge <= angle);
    Some((index, (angle - angles[index]) / (angles[index + 1] - angles[index]).max(f64::MIN_POSITIVE)))
}

/// The integrals of the cosine of the latitude from `low` to `high`, times the linear weight of each of those ends.
fn latitude_weights(&[low, high]: &[f64; 2]) -> [f64; 2] {
    let whole = (high.sin() - low.sin()).max(0.0);
    let of_high = high.sin() + (high.cos() - low.cos()) / (high - low).max(f64::MIN_POSITIVE);
    // Those are the bounds for a cosine that falls linearly to a pole. They hold back the rounding error of a tiny cell.
    let of_high = of_high.clamp(whole / 3.0, 2.0 * whole / 3.0);
    [whole - of_high, of_high]
}

impl PhotometricWeb {
    pub fn new(table: &CandelaTable) -> Self {
        let horizontal: Vec<f64> = table.planes.iter().map(|plane| plane.0.to_radians()).collect();
        let vertical: Vec<f64> = table.vertical_degrees.iter().map(|angle| angle.to_radians()).collect();
        let by_planes = || table.planes.iter().flat_map(|plane| plane.1.iter().copied()).collect();
        let by_rows = || (0..vertical.len()).flat_map(|row| table.planes.iter().map(move |own| own.1[row])).collect();
        // For types A and B the beam points to the nadir, up is towards C0, and so the right is towards C270.
        let (beam, up, right) = (DVec3::NEG_Z, DVec3::X, DVec3::NEG_Y);
        let (axes, mut values, longitudes, mut latitudes): (_, Vec<f64>, _, Vec<f64>) = match table.kind {
            PhotometricType::A => (Frame { x: beam, y: right, z: up }, by_planes(), horizontal, vertical),
            PhotometricType::B => (Frame { x: beam, y: up, z: right }, by_rows(), vertical, horizontal),
            PhotometricType::C => {
                let latitudes = vertical.iter().map(|gamma| gamma - FRAC_PI_2).collect();
                (Frame { x: DVec3::X, y: DVec3::Y, z: DVec3::Z }, by_planes(), horizontal, latitudes)
            }
        };
        latitudes.iter_mut().for_each(|latitude| *latitude = latitude.clamp(-FRAC_PI_2, FRAC_PI_2));
        let peak_cd = values.iter().copied().fold(0.0, f64::max);
        values.iter_mut().for_each(|value| *value /= peak_cd);

        let (rows, weights) = (latitudes.len(), &Vec::from_iter(latitudes.array_windows().map(latitude_weights)));
        let integrals = longitudes.array_windows().enumerate().flat_map(|(column, [west, east])| {
            let values = &values[column * rows..];
            let mean = move |row: usize| values[row].midpoint(values[row + rows]);
            (0..).zip(weights).map(move |(row, [low, high])| (east - west) * (low * mean(row) + high * mean(row + 1)))
        });
        let cells = DiscreteDistribution::new(integrals);
        Self { axes, longitudes, latitudes, values, peak_cd, cells }
    }

    /// The flux over the peak intensity, in steradians.
    pub fn effective_solid_angle(&self) -> f64 {
        self.cells.total()
    }

    /// The column and the row of the cell that holds a unit `direction`, each with the fraction of the way through it.
    fn locate(&self, direction: DVec3) -> Option<[(usize, f64); 2]> {
        let (local, first) = (self.axes.to_local(direction), self.longitudes[0]);
        let longitude = first + (local.y.atan2(local.x) - first).rem_euclid(TAU);
        let latitude = local.z.atan2(local.truncate().length());
        Some([interval_of(&self.longitudes, longitude)?, interval_of(&self.latitudes, latitude)?])
    }

    /// The intensity along a unit `direction`, as a fraction of the peak.
    pub fn relative_intensity(&self, direction: DVec3) -> f64 {
        let Some([(column, east), (row, north)]) = self.locate(direction) else { return 0.0 };
        let on_meridian = |column: usize| {
            let values = &self.values[column * self.latitudes.len() + row..];
            values[0] * (1.0 - north) + values[1] * north
        };
        on_meridian(column) * (1.0 - east) + on_meridian(column + 1) * east
    }

    pub fn sample_direction(&self, u: DVec2) -> DVec3 {
        let (rows, cdf) = (self.latitudes.len() - 1, self.cells.cdf());
        // One number chooses the column and the other the row, so that both stay stratified.
        let column = self.cells.sample(u.x).0 / rows;
        let (start, end) = (cdf[column * rows], cdf[(column + 1) * rows]);
        let (cell, north) = self.cells.sample((start + u.y * (end - start)).min(end.next_down()).max(start));
        let (row, east) = (cell % rows, (u.x - start) / (end - start));
        let longitude = self.longitudes[column] * (1.0 - east) + self.longitudes[column + 1] * east;
        let height = self.latitudes[row].sin() * (1.0 - north) + self.latitudes[row + 1].sin() * north;
        self.axes.to_world((DVec2::from_angle(longitude) * (1.0 - height * height).max(0.0).sqrt()).extend(height))
    }

    /// The pdf of [`Self::sample_direction`], per steradian.
    pub fn pdf_solid_angle(&self, direction: DVec3) -> f64 {
        let Some([(column, _), (row, _)]) = self.locate(direction) else { return 0.0 };
        let solid_angle = (self.longitudes[column + 1] - self.longitudes[column])
            * (self.latitudes[row + 1].sin() - self.latitudes[row].sin());
        self.cells.probability(column * (self.latitudes.len() - 1) + row) / solid_angle.max(f64::MIN_POSITIVE)
    }
}
