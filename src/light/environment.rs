//! Environment lights: uniform, a sky, or an importance-sampled latitude-longitude (equirectangular) image.

use std::f64::consts::{PI, TAU};
use std::sync::Arc;

use glam::Vec3;

use super::{EmittedSpectrum, LightSample, Sky};
use crate::math::{DVec2, DVec3, turns};
use crate::parallel;
use crate::sampling::{DiscreteDistribution, GuideTable, warp};
use crate::simd::{Lanes, Simd};
use crate::spectrum::{Spectra, colour};

#[derive(Clone, Debug)]
pub enum Environment {
    /// The same radiance from every direction. Next-event estimation skips it, because BSDF sampling finds it at least
    /// as well.
    Uniform(EmittedSpectrum),
    /// An environment map, with the spectral radiances of pure red, green and blue.
    Image(Arc<EnvironmentMap>, [EmittedSpectrum; 3]),
    /// A sky, with a coarse map of its brightness by which it is sampled.
    Sky(Arc<EnvironmentMap>, Sky),
}

/// A latitude-longitude environment map, with a piecewise constant distribution for importance sampling. The top row is
/// +y. Before any rotation, the centre of the image is -z, with +x to the right of it. Clones share the pixels and
/// their distribution.
#[derive(Clone, Debug)]
pub struct EnvironmentMap {
    width: usize,
    height: usize,
    pixels: Arc<Vec<Vec3>>,
    /// The rotation about +y, counter-clockwise as seen from above.
    rotation_turns: f64,
    /// The marginal distribution of the rows.
    rows: Arc<DiscreteDistribution>,
    /// The conditional distribution of the columns in each row.
    columns: Arc<[DiscreteDistribution]>,
    column_guides: Arc<[GuideTable]>,
    illuminance: f64,
    /// See [`Environment::effective_solid_angle`].
    effective_solid_angle: f64,
}

/// The distribution of the columns in one `row` of an image. A pixel's weight is the mean over it of red plus green
/// plus blue under bilinear interpolation, which takes an eighth from each neighbour along each axis.
fn column_distribution(pixels: &[Vec3], width: usize, row: usize) -> DiscreteDistribution {
    let [above, own, below] = [row.saturating_sub(1), row, (row + 1).min(pixels.len() / width - 1)]
        .map(|row| pixels[row * width..][..width].iter().map(|pixel| pixel.as_dvec3().element_sum()));
    let blend = |before: f64, middle: f64, after: f64| 0.75 * middle + 0.125 * (before + after);
    let mut sums = Vec::with_capacity(width + 2);
    sums.push(0.0);
    sums.extend(above.zip(own).zip(below).map(|((above, own), below)| blend(above, own, below)));
    // The row wraps round.
    sums[0] = sums[width];
    sums.push(sums[1]);
    DiscreteDistribution::new(sums.array_windows().map(|&[left, own, right]| blend(left, own, right)))
}

impl EnvironmentMap {
    /// `pixels` are linear Rec.709, finite and not negative.
    pub fn new(width: usize, pixels: Vec<Vec3>, rotation_degrees: f64) -> Self {
        let height = pixels.len() / width;
        // Each row has its distribution, the sum of its squared probabilities, and its mean luminance.
        let of_row = |(row, own): (usize, &[Vec3])| {
            let columns = column_distribution(&pixels, width, row);
            let squares: f64 = (0..width).map(|column| columns.probability(column).powi(2)).sum();
            let sum: DVec3 = own.iter().map(|pixel| pixel.as_dvec3()).sum();
            (columns, (squares, colour::luminance_of_rgb(sum) / width as f64))
        };
        let (columns, sums): (Vec<_>, Vec<_>) =
            parallel::map(pixels.chunks(width).enumerate(), of_row).into_iter().unzip();
        let mut image = Self {
            width,
            height,
            pixels: pixels.into(),
            rotation_turns: 0.0,
            rows: DiscreteDistribution::new([]).into(),
            column_guides: parallel::map(columns.iter(), GuideTable::new).into(),
            columns: columns.into(),
            illuminance: 0.0,
            effective_solid_angle: 0.0,
        };
        let row_weights = (0..height).map(|row| image.columns[row].total() * image.pixel_solid_angle(row));
        image.rows = DiscreteDistribution::new(row_weights).into();
        let mut squared_pdf = 0.0;
        for (row, (squares, luminance)) in sums.into_iter().enumerate() {
            let [top, bottom] = [row, row + 1].map(|row| image.edge_cos_theta(row).max(0.0).powi(2));
            image.illuminance += luminance * PI * (top - bottom);
            squared_pdf += squares * image.rows.probability(row).powi(2) / image.pixel_solid_angle(row);
        }
        Self { effective_solid_angle: 1.0 / squared_pdf, ..image.with_rotation(rotation_degrees) }
    }

    /// The same map with another rotation about +y.
    pub fn with_rotation(&self, rotation_degrees: f64) -> Self {
        Self { rotation_turns: rotation_degrees / 360.0, ..self.clone() }
    }

    pub fn is_black(&self) -> bool {
        self.rows.total() == 0.0
    }

    /// The y component of the directions along the top edge of a row.
    fn edge_cos_theta(&self, row: usize) -> f64 {
        (PI * row as f64 / self.height as f64).cos()
    }

    fn pixel_solid_angle(&self, row: usize) -> f64 {
        (self.edge_cos_theta(row) - self.edge_cos_theta(row + 1)) * TAU / self.width as f64
    }

    /// The illuminance in lx of a horizontal surface under the map, if RGB 1 were 1 cd/m².
    pub fn illuminance(&self) -> f64 {
        self.illuminance
    }

    /// The integral over the sphere of the mean of red, green and blue.
    pub(super) fn integral(&self) -> f64 {
        self.rows.total() / 3.0
    }

    /// The image position of `direction`, in pixels from the top left corner.
    fn raster_position(&self, direction: DVec3) -> DVec2 {
        let across = (turns(direction.z, -direction.x) + self.rotation_turns).rem_euclid(1.0);
        DVec2::new(across * self.width as f64, direction.y.clamp(-1.0, 1.0).acos() / PI * self.height as f64)
    }

    fn rgb(&self, raster: DVec2) -> DVec3 {
        let (corner, along) = ((raster - 0.5).floor(), (raster - 0.5).fract_gl());
        let pixel = |right: f64, down: f64| {
            let column = (corner.x + right + self.width as f64) as usize % self.width;
            self.pixels[((corner.y + down) as usize).min(self.height - 1) * self.width + column].as_dvec3()
        };
        pixel(0.0, 0.0).lerp(pixel(1.0, 0.0), along.x).lerp(pixel(0.0, 1.0).lerp(pixel(1.0, 1.0), along.x), along.y)
    }

    /// The colour seen along `direction`, and the pdf per steradian with which [`Self::sample`] picks that direction.
    fn rgb_and_pdf(&self, direction: DVec3) -> (DVec3, f64) {
        let raster = self.raster_position(direction);
        let (column, row) = ((raster.x as usize).min(self.width - 1), (raster.y as usize).min(self.height - 1));
        let probability = self.rows.probability(row) * self.columns[row].probability(column);
        (self.rgb(raster), probability / self.pixel_solid_angle(row))
    }

    fn sample(&self, u: DVec2) -> DVec3 {
        let (row, down) = self.rows.sample(u.y);
        let (column, right) = self.column_guides[row].sample(&self.columns[row], u.x);
        let height = self.edge_cos_theta(row) * (1.0 - down) + self.edge_cos_theta(row + 1) * down;
        let across = ((column as f64 + right) / self.width as f64 - self.rotation_turns).rem_euclid(1.0);
        let level = warp::circle(across) * (1.0 - height * height).sqrt();
        DVec3::new(-level.y, height, level.x)
    }
}

impl Environment {
    pub fn of_sky(sky: Sky) -> Self {
        const HEIGHT: usize = 32;
        let pixel = |index: usize| {
            let place =
                (DVec2::new((index % (2 * HEIGHT)) as f64, (index / (2 * HEIGHT)) as f64) + 0.5) / HEIGHT as f64;
            let level = warp::circle(place.x / 2.0) * (PI * place.y).sin();
            Vec3::splat(sky.brightness(DVec3::new(-level.y, (PI * place.y).cos(), level.x)) as f32)
        };
        Self::Sky(EnvironmentMap::new(2 * HEIGHT, (0..2 * HEIGHT * HEIGHT).map(pixel).collect(), 0.0).into(), sky)
    }

    #[inline(always)]
    fn map(&self) -> Option<&EnvironmentMap> {
        match self {
            Self::Image(map, _) | Self::Sky(map, _) => Some(map),
            Self::Uniform(_) => None,
        }
    }

    pub fn sky(&self) -> Option<&Sky> {
        if let Self::Sky(_, sky) = self { Some(sky) } else { None }
    }

    /// Samples a direction towards the environment: by importance for a map, and otherwise uniformly.
    pub(super) fn sample_direction(&self, u: DVec2) -> DVec3 {
        if let Some(image) = self.map() { image.sample(u) } else { warp::spherical_cap(u, 2.0) }
    }

    /// The pdf of [`Self::sample_direction`], per steradian.
    pub(super) fn pdf_solid_angle(&self, direction: DVec3) -> f64 {
        if let Some(image) = self.map() { image.rgb_and_pdf(direction).1 } else { 0.25 / PI }
    }

    /// The solid angle of a uniform patch whose light is as concentrated as this environment's: one over the integral
    /// of the squared pdf. It is small for a sky with a sun.
    pub(super) fn effective_solid_angle(&self) -> f64 {
        if let Some(image) = self.map() { image.effective_solid_angle } else { 4.0 * PI }
    }

    /// The radiance seen along `direction`, which points towards the environment, and the pdf per steradian with which
    /// [`Self::sample`] picks it.
    #[inline(always)]
    pub(super) fn radiance_and_pdf<S: Simd>(&self, spectra: Spectra<S>, direction: DVec3) -> (Lanes<S>, f64) {
        match self {
            Self::Uniform(radiance) => (radiance.eval_scaled(spectra, 1.0), 0.0),
            Self::Sky(map, sky) => (sky.radiance(spectra.simd, spectra, direction), map.rgb_and_pdf(direction).1),
            Self::Image(image, [red, green, blue]) => {
                let (rgb, pdf_solid_angle) = image.rgb_and_pdf(direction);
                (
                    red.eval_scaled(spectra, rgb.x)
                        + green.eval_scaled(spectra, rgb.y)
                        + blue.eval_scaled(spectra, rgb.z),
                    pdf_solid_angle,
                )
            }
        }
    }

    #[inline(always)]
    pub(super) fn sample<S: Simd>(&self, spectra: Spectra<S>, u: DVec2) -> Option<LightSample<S>> {
        let direction = self.map()?.sample(u);
        let (radiance, pdf_solid_angle) = self.radiance_and_pdf(spectra, direction);
        let irradiance = radiance * (1.0 / pdf_solid_angle);
        (pdf_solid_angle > 0.0).then_some(LightSample::new(direction, None, irradiance, pdf_solid_angle))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_is_as_likely_as_the_interpolated_image_is_bright_over_it() {
        let map =
            EnvironmentMap::new(5, (0..15).map(|at| Vec3::new((at * at % 7) as f32, 0.0, at as f32)).collect(), 0.0);
        for (column, row) in (0..15).map(|at| (at % 5, at / 5)) {
            // Bilinear interpolation is linear over each quarter of a pixel, so its mean is that at their centres.
            let centres = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
            let sum: DVec3 = centres.iter().map(|(x, y)| map.rgb(DVec2::new(column as f64 + x, row as f64 + y))).sum();
            let weight = map.columns[row].probability(column) * map.columns[row].total();
            assert!((weight - sum.element_sum() / 4.0).abs() < 1e-12);
        }
    }
}
