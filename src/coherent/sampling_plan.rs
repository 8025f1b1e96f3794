//! Chooses how a field is sampled, so that Collins's integral is free of aliasing within a budget of samples.
//!
//! Along each axis the integral is taken over the field itself, which suits the far field, or over its angular
//! spectrum, which suits the near field and images. Every bound comes from interval arithmetic in phase space.

use super::extent::{Extent, SampleGrid};
use super::ray_transfer::{RayTransfer, inverse};
use crate::math::DVec2;

/// Along an axis with sharp edges, the spectrum is whole up to the first of these fractions of the sampling rate, and
/// is tapered to nothing at the second.
pub const PASSBAND: [f64; 2] = [0.28, 0.42];
/// A sharp edge is sampled at this multiple of the highest frequency that reaches the window, if the budget allows.
const EDGE_OVERSAMPLING: f64 = 4.0;
/// The sine of the widest angle at which an edge sends light.
const MAX_SINE: f64 = 0.95;
const MIN_SAMPLES: f64 = 24.0;
const MAX_SAMPLES: f64 = 65_536.0;
/// No grid on the way holds more than this multiple of the budget.
const WORKING_SAMPLES: f64 = 3.0;
/// The result is sampled at this multiple of its bandwidth, for interpolation. The spectrum of an edge is weak at the
/// ends of its band, so the second serves for that.
const RESULT_OVERSAMPLING: [f64; 2] = [3.0, 1.5];
/// Where a field is cropped, it is tapered over this many Fresnel lengths, and over at least this many samples.
const TAPER: [f64; 2] = [3.0, 16.0];

/// What is known of a field before it is sampled.
#[derive(Clone, Copy, Debug)]
pub struct FieldBounds {
    /// The field is zero beyond this.
    pub support: Extent,
    /// The momenta of the field, apart from those that its sharp edges give it.
    pub band: Extent,
    /// Whether the field has sharp edges across each axis.
    pub is_sharp: [bool; 2],
    /// The samples per unit of length that show the finest detail of those edges well.
    pub detail_rate: DVec2,
    /// The momenta that get through the rims of the optics on the way.
    pub passband: Extent,
    /// The refractive index where the field is.
    pub index: f64,
}

/// A passband that stops nothing.
pub const ALL_MOMENTA: Extent = Extent { centre: DVec2::ZERO, half: DVec2::splat(1e3) };

#[derive(Clone, Copy, Debug)]
pub struct SamplingPlan {
    /// The samples of the field.
    pub grid: SampleGrid,
    /// The field is tapered from the rim of this part to that of the grid.
    pub whole: Extent,
    /// The momenta that are propagated.
    pub band: Extent,
    pub is_sharp: [bool; 2],
    /// See [`FieldBounds::passband`].
    pub passband: Extent,
    /// Whether the integral is over the angular spectrum, along each axis.
    pub is_spectral: [bool; 2],
    /// The samples of the integrand: in position along some axes, and in momentum along the others.
    pub integrand: SampleGrid,
    /// The part of the window that light reaches.
    pub window: Extent,
    /// The spacing of the result in frequency.
    pub frequency_step: DVec2,
    /// Whether light would reach the window from beyond the `band`.
    pub is_band_limited: bool,
}

/// Why a field has no plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoPlan {
    Dark,
    TooManySamples,
}

/// One request for a field in a window.
#[derive(Clone, Copy)]
pub struct SamplingProblem<'a> {
    pub field: &'a FieldBounds,
    pub transfer: &'a RayTransfer,
    pub window: Extent,
    pub wavelength: f64,
    /// The most samples of the field.
    pub budget: f64,
}

fn counts(samples: DVec2) -> [usize; 2] {
    samples.ceil().to_array().map(|count| count as usize)
}

impl SamplingProblem<'_> {
    /// The momenta that carry light from a `support` to the window.
    fn needed_momenta(&self, support: Extent) -> DVec2 {
        let RayTransfer { a, b, .. } = *self.transfer;
        let needed = (self.window.mapped(inverse(b)) - support.mapped(inverse(b) * a)).magnitude();
        needed.map(|own| own.min(MAX_SINE * self.field.index)).min(self.field.passband.magnitude())
    }

    /// The best plan in which sharp axes are sampled at these `rates`, and the samples of the field that it would take.
    fn at_rates(&self, rates: DVec2) -> Result<(Option<SamplingPlan>, DVec2), NoPlan> {
        let &Self { field, transfer, wavelength, .. } = self;
        let band = field.band.mixed(Extent::centred(rates * wavelength * PASSBAND[1]), field.is_sharp);
        let window = self.window.intersection(transfer.footprint(field.support, band)).ok_or(NoPlan::Dark)?;
        let distance = inverse(transfer.a) * transfer.b;
        let needed = window.mapped(inverse(transfer.a)) - band.mapped(distance);
        let smooth_rates = 2.0 * field.band.half / wavelength;
        let taper = ((distance.abs() * DVec2::splat(wavelength)).map(f64::sqrt) * TAPER[0])
            .max(TAPER[1] / DVec2::select(field.is_sharp.into(), rates, smooth_rates));
        // A smooth field is quicker to sample whole than to taper.
        let whole = field.support.mixed(needed, field.is_sharp);
        let support = field.support.intersection(whole.expanded(taper)).ok_or(NoPlan::Dark)?;
        let least = DVec2::select(field.is_sharp.into(), rates, smooth_rates) * 2.0 * support.half;

        let plan = |is_spectral: [bool; 2]| {
            let swapped = transfer.swapped(is_spectral);
            let (own, conjugate) =
                (support.mixed(band, is_spectral), band.mixed(Extent::centred(DVec2::ZERO) - support, is_spectral));
            let frequencies = window.mapped(inverse(swapped.b));
            let reached = frequencies - own.mapped(inverse(swapped.b) * swapped.a);
            // Aliases of what the field holds must miss what the window takes.
            let mut samples = (reached - conjugate).magnitude() / wavelength * 2.0 * own.half;
            let (mut field_samples, mut oversampling) = (least, DVec2::splat(RESULT_OVERSAMPLING[0]));
            for axis in 0..2 {
                match (is_spectral[axis], field.is_sharp[axis]) {
                    (true, is_sharp) => oversampling[axis] = RESULT_OVERSAMPLING[usize::from(is_sharp)],
                    (false, false) => field_samples[axis] = samples[axis],
                    (false, true) if reached.magnitude()[axis] <= 0.85 * rates[axis] * wavelength => {
                        samples[axis] = least[axis];
                    }
                    (false, true) => return None,
                }
            }
            samples.is_finite().then_some(())?;
            let [field_samples, samples] = [field_samples, samples].map(|own| own.max(DVec2::splat(MIN_SAMPLES)));
            let frequency_step = (2.0 * own.half * oversampling).recip();
            let results = 2.0 * frequencies.half / wavelength / frequency_step + 4.0;
            let largest = field_samples.max(samples).max(results);
            let fits = field_samples.element_product() <= self.budget
                && largest.element_product() <= WORKING_SAMPLES * self.budget
                && largest.max_element() <= 2.0 * WORKING_SAMPLES * MAX_SAMPLES;
            let plan = fits.then(|| SamplingPlan {
                grid: SampleGrid { extent: support, counts: counts(field_samples) },
                whole,
                band,
                is_sharp: field.is_sharp,
                passband: field.passband,
                is_spectral,
                integrand: SampleGrid { extent: own, counts: counts(samples) },
                window,
                frequency_step,
                is_band_limited: (0..2).any(|axis| {
                    field.is_sharp[axis]
                        && self.needed_momenta(field.support)[axis] > PASSBAND[1] * rates[axis] * wavelength
                }),
            });
            Some((plan?, largest.element_product() + field_samples.element_product()))
        };
        let plans = [[false, false], [false, true], [true, false], [true, true]].into_iter().filter_map(plan);
        Ok((plans.min_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0), least))
    }

    /// The plan with the highest sampling rates that are of use and that the budget allows.
    pub fn plan(&self) -> Result<SamplingPlan, NoPlan> {
        let field = self.field;
        let floor =
            (field.band.magnitude() / (self.wavelength * PASSBAND[0])).max(MIN_SAMPLES / (2.0 * field.support.half));
        let wanted = self.needed_momenta(field.support) * EDGE_OVERSAMPLING / self.wavelength;
        let mut rates = wanted.max(field.detail_rate).max(floor);
        loop {
            let samples = match self.at_rates(rates)? {
                (Some(plan), samples) if samples.max_element() <= MAX_SAMPLES => return Ok(plan),
                (_, samples) => samples,
            };
            let reducible = (0..2).filter(|&axis| field.is_sharp[axis] && rates[axis] > floor[axis]);
            // The axis that gives way is the one with more samples than its own detail needs.
            let excess = |axis: usize| samples[axis] * (rates[axis] / field.detail_rate[axis]).min(1.0);
            let axis = reducible.max_by(|&a, &b| excess(a).total_cmp(&excess(b))).ok_or(NoPlan::TooManySamples)?;
            rates[axis] = (0.9 * rates[axis]).max(floor[axis]);
        }
    }
}
