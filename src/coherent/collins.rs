//! Collins's diffraction integral, which takes a sampled field through a paraxial system (Collins, "Lens-system
//! diffraction integral written in terms of matrix optics", 1970).
//!
//! It is a chirp, a Fourier transform and a chirp. The transform is kept as the coefficients of cubic B-splines, so that
//! the field can be had at any point, as in a non-uniform FFT.

use std::f64::consts::PI;

use glam::DMat2;

use super::chirp_z::{Progression, phasor, transform_rows};
use super::extent::{Extent, SampleGrid};
use super::ray_transfer::{RayTransfer, complex_determinant, inverse};
use super::sampling_plan::{PASSBAND, SamplingPlan};
use crate::math::fft::{self, Complex32};
use crate::math::{Complex, DVec2};
use crate::optics::fraunhofer::sinc;
use crate::optics::jones::JonesVector;
use crate::parallel;

/// A second polarisation with less than this fraction of the power is dropped.
const MIN_SECOND_POLARISATION: f64 = 1e-7;

/// A paraxial system, with the phase that its matrix leaves open.
#[derive(Clone, Copy, Debug)]
pub struct ParaxialSystem {
    pub transfer: RayTransfer,
    /// See [`RayTransfer::gaussian_determinant`].
    pub divergence: DVec2,
    /// The Gouy phase of that Gaussian beam in radians, which is half the unwrapped argument of the determinant.
    pub gouy_phase: f64,
}

/// A field in a window of a plane. Its squared modulus is the power through a unit of area.
pub struct ParaxialField {
    pub window: Extent,
    /// The optical length of the carrier is half of this quadratic form, plus the `tilt` times the position.
    pub curvature: DMat2,
    tilt: DVec2,
    /// The map from a position to the coordinates of the splines.
    to_splines: (DMat2, DVec2),
    columns: usize,
    /// Each of one or two orthogonal polarisations, with its coefficients.
    components: Vec<(JonesVector, Vec<Complex32>)>,
    /// The second moments of the spatial frequency, about that of the carrier.
    pub frequency_moments: DMat2,
    /// The greatest amplitude.
    pub peak: f64,
}

/// A raised cosine that is 1 at 0 and below, and 0 at 1 and above.
pub fn taper(fraction: f64) -> f64 {
    if fraction > 0.0 { 0.5 + 0.5 * (PI * fraction.min(1.0)).cos() } else { 1.0 }
}

/// The factor along one `axis` that falls from 1 at the rim of `whole` to 0 at the rim of `all`.
pub fn taper_between(whole: Extent, all: Extent, axis: usize, at: f64) -> f64 {
    let side = |inner: f64, outer: f64, beyond: f64| if outer > inner { taper(beyond / (outer - inner)) } else { 1.0 };
    let [inner_min, inner_max] = [whole.min()[axis], whole.max()[axis]];
    side(inner_max, all.max()[axis], at - inner_max) * side(all.min()[axis], inner_min, inner_min - at)
}

/// Splits a field into its principal polarisations, each with the scalar field that multiplies it.
pub fn principal_components(samples: &[[Complex32; 2]]) -> Vec<(JonesVector, Vec<Complex32>)> {
    let of_run = |run: std::ops::Range<usize>| {
        let products = samples[run]
            .iter()
            .map(|&[x, y]| glam::Vec4::new(x.norm_sqr(), y.norm_sqr(), (y * x.conj()).re, (y * x.conj()).im));
        products.fold(glam::DVec4::ZERO, |sum, own| sum + own.as_dvec4())
    };
    let [xx, yy, re, im] = parallel::map_runs(samples.len(), of_run).into_iter().sum::<glam::DVec4>().to_array();
    let projected = |(vector, _): (JonesVector, f64)| {
        let [x, y] = vector.0.map(|part| Complex32::new(part.re as f32, -part.im as f32));
        let mut field = vec![Complex32::ZERO; samples.len()];
        parallel::update(&mut field, |at, own| *own = samples[at][0] * x + samples[at][1] * y);
        (vector, field)
    };
    let states = JonesVector::principal_states([xx + yy, xx - yy, 2.0 * re, -2.0 * im]);
    states.into_iter().filter(|state| state.1 > MIN_SECOND_POLARISATION * (xx + yy)).map(projected).collect()
}

fn progression(grid: &SampleGrid, axis: usize, origin: f64) -> Progression {
    Progression { first: grid.point(0, 0)[axis] - origin, step: grid.spacing()[axis], count: grid.counts[axis] }
}

/// Multiplies each sample of a `grid` by a `factor` of its column and its row.
fn multiply(samples: &mut [Complex32], grid: &SampleGrid, factor: impl Fn(usize, usize) -> Complex32 + Sync) {
    let (columns, rows) = (grid.counts[0], fft::rows_per_task(4 * grid.counts[0]));
    parallel::for_each(samples.chunks_mut(columns * rows).enumerate(), |(task, samples)| {
        for (row, samples) in (task * rows..).zip(samples.chunks_mut(columns)) {
            samples.iter_mut().enumerate().for_each(|(column, sample)| *sample *= factor(column, row));
        }
    });
}

/// For each axis of a `grid`, the `factor` at each of its coordinates.
fn along_axes(grid: &SampleGrid, factor: impl Fn(usize, f64) -> f64) -> [Vec<f32>; 2] {
    [0, 1]
        .map(|axis| (0..grid.counts[axis]).map(|at| factor(axis, progression(grid, axis, 0.0).at(at)) as f32).collect())
}

#[inline]
fn spline_weights(t: f32) -> [f32; 4] {
    let s = 1.0 - t;
    [s * s * s / 6.0, t * t * (0.5 * t - 1.0) + 2.0 / 3.0, s * s * (0.5 * s - 1.0) + 2.0 / 3.0, t * t * t / 6.0]
}

impl ParaxialSystem {
    /// The constant before the integral, which is the one that makes the Gaussian beam come out right.
    fn constant(&self, is_spectral: [bool; 2], chirp: DMat2, wavelength: f64) -> Complex<f64> {
        let widths = DVec2::select(is_spectral.into(), self.divergence.recip(), self.divergence);
        let spectrum = DVec2::select(is_spectral.into(), (wavelength / self.divergence).map(f64::sqrt), DVec2::ONE);
        let form = complex_determinant(DMat2::from_diagonal(widths), -chirp);
        let ratio = form.norm_squared() / self.transfer.gaussian_determinant(self.divergence).norm_squared();
        Complex::polar(
            ratio.powf(0.25) / (wavelength * spectrum.element_product()),
            form.argument() / 2.0 - self.gouy_phase,
        )
    }

    /// Propagates a field whose `components` were sampled by a `plan`.
    pub fn propagate(
        &self,
        plan: &SamplingPlan,
        components: Vec<(JonesVector, Vec<Complex32>)>,
        wavelength: f64,
    ) -> ParaxialField {
        let RayTransfer { a, b, d, .. } = self.transfer.swapped(plan.is_spectral);
        let (to_frequency, chirp, integrand) = (inverse(b) / wavelength, inverse(b) * a, &plan.integrand);
        let (centre, step, frequencies) =
            (integrand.extent.centre, plan.frequency_step, plan.window.mapped(to_frequency));
        let results = [0, 1].map(|axis| Progression {
            first: frequencies.min()[axis] - 1.5 * step[axis],
            step: step[axis],
            count: (2.0 * frequencies.half[axis] / step[axis]) as usize + 6,
        });
        let crop = along_axes(&plan.grid, |axis, at| taper_between(plan.whole, plan.grid.extent, axis, at));
        let filter = along_axes(integrand, |axis, at| {
            let is_tapered = plan.is_spectral[axis] && plan.is_sharp[axis];
            let fraction = (at.abs() / plan.band.half[axis] * PASSBAND[1] - PASSBAND[0]) / (PASSBAND[1] - PASSBAND[0]);
            // The splines smooth the result by the fourth power of a sinc, which is made up for here.
            (if is_tapered { taper(fraction) } else { 1.0 }) / sinc((at - centre[axis]) * step[axis]).powi(4)
        });
        // The rims of the optics are a round pupil for the tails of sharp edges.
        let is_cut = [0, 1].map(|axis| plan.is_spectral[axis] && plan.is_sharp[axis]);
        let scale = DVec2::select(is_cut.into(), plan.passband.half.recip(), DVec2::ZERO);
        let rim_cells = (integrand.spacing() * scale).max_element().recip();
        let pupil = |at: DVec2| {
            (0.5 + (1.0 - ((at - plan.passband.centre) * scale).length()) * rim_cells).clamp(0.0, 1.0) as f32
        };
        let (constant, mut moments) = (self.constant(plan.is_spectral, chirp, wavelength), glam::DVec4::ZERO);
        let mut propagated = |(polarisation, mut samples): (JonesVector, Vec<Complex32>)| {
            multiply(&mut samples, &plan.grid, |column, row| (crop[0][column] * crop[1][row]).into());
            // Keeping the samples near 1 keeps their squares within the range of single precision.
            let mut scale = 1.0;
            for axis in (0..2).filter(|_| plan.is_spectral != [false; 2]) {
                let Progression { first, step, count } = progression(integrand, axis, 0.0);
                let spectrum = Progression { first: first / wavelength, step: step / wavelength, count };
                samples = match plan.is_spectral[axis] {
                    true => transform_rows(&samples, progression(&plan.grid, axis, 0.0), spectrum),
                    false => fft::transposed(&samples, count),
                };
                scale *= if plan.is_spectral[axis] { 2.0 * plan.grid.extent.half[axis] } else { 1.0 };
            }
            let of_row = |row: usize| -> glam::DVec4 {
                let of_sample = |(column, sample): (usize, &Complex32)| {
                    let offset = integrand.point(column, row) - centre;
                    (offset * offset).extend(offset.x * offset.y).extend(1.0)
                        * f64::from(sample.re).hypot(sample.im.into()).powi(2)
                };
                let stride = integrand.counts[0].div_ceil(509);
                samples[row * integrand.counts[0]..][..integrand.counts[0]]
                    .iter()
                    .enumerate()
                    .step_by(stride)
                    .map(of_sample)
                    .sum()
            };
            moments +=
                (0..integrand.counts[1]).step_by(integrand.counts[1].div_ceil(509)).map(of_row).sum::<glam::DVec4>();
            let area = 4.0 * integrand.extent.half.element_product();
            let unit = (1.0 / (scale * area)) as f32;
            multiply(&mut samples, integrand, |column, row| {
                let at = integrand.point(column, row);
                let factor = filter[0][column] * filter[1][row] * unit * pupil(at);
                phasor(at.dot(chirp * at) / (2.0 * wavelength)) * factor
            });
            for axis in 0..2 {
                samples = transform_rows(&samples, progression(integrand, axis, centre[axis]), results[axis]);
            }
            (polarisation.scaled(constant.scaled(scale * area)), samples)
        };
        let components = Vec::from_iter(components.into_iter().map(&mut propagated));
        let peak = |(polarisation, samples): &(JonesVector, Vec<Complex32>)| {
            polarisation.power() * f64::from(samples.iter().map(Complex32::norm_sqr).fold(0.0, f32::max))
        };
        let [xx, yy, xy, _] = (moments / moments.w.max(f64::MIN_POSITIVE)).to_array();
        let curvature = d * inverse(b);
        ParaxialField {
            window: plan.window,
            curvature: (curvature + curvature.transpose()) * 0.5,
            tilt: -(inverse(b).transpose() * centre),
            to_splines: (DMat2::from_diagonal(step.recip()) * to_frequency, 1.5 - frequencies.min() / step),
            columns: results[0].count,
            frequency_moments: to_frequency.transpose() * DMat2::from_cols_array(&[xx, xy, xy, yy]) * to_frequency,
            peak: components.iter().map(peak).sum::<f64>().sqrt(),
            components,
        }
    }
}

impl ParaxialField {
    /// The optical length of the carrier, less that of the chief ray.
    #[inline]
    pub fn optical_length(&self, position: DVec2) -> f64 {
        position.dot(self.curvature * position / 2.0 + self.tilt)
    }

    #[inline]
    pub fn momentum(&self, position: DVec2) -> DVec2 {
        self.curvature * position + self.tilt
    }

    /// The field without the phase of its carrier, or `None` beyond the window.
    #[inline]
    pub fn envelope(&self, position: DVec2) -> Option<JonesVector> {
        self.window.grown(1.0 + 1e-9).contains(position).then_some(())?;
        let at = self.to_splines.0 * position + self.to_splines.1;
        let (column, row) = (at.x as usize, at.y as usize);
        let [across, down] = [at.x - column as f64, at.y - row as f64].map(|fraction| spline_weights(fraction as f32));
        let mut field = JonesVector::ZERO;
        for (polarisation, coefficients) in &self.components {
            let mut sums = [Complex32::ZERO; 4];
            for (step, weight) in down.into_iter().enumerate() {
                let own = coefficients
                    .get(((row + step) * self.columns + column).checked_sub(self.columns + 1)?..)?
                    .get(..4)?;
                sums.iter_mut().zip(own).for_each(|(sum, coefficient)| *sum += coefficient * weight);
            }
            let sum: Complex32 = sums.into_iter().zip(across).map(|(sum, weight)| sum * weight).sum();
            field = field + polarisation.scaled(Complex { re: sum.re.into(), im: sum.im.into() });
        }
        Some(field)
    }
}

/// The phase factor of an optical `length`.
#[inline]
pub fn phase_factor(length: f64, wavelength: f64) -> Complex<f64> {
    let Complex32 { re, im } = phasor(length / wavelength);
    Complex { re: re.into(), im: im.into() }
}
