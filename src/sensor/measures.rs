//! The figures that sum up a detector's reading, each by its name and with its error.

use super::beam_angle::beam_angle;
use super::detector::DetectorLayout;
use super::estimate::Estimate;
use super::far_field::{AngularBin, FarField};
use super::moments::Moments;
use super::peak::Peak;
use super::profile::Profile;
use super::reading::Reading;
use crate::math::{DVec2, DVec3};
use crate::spectrum::colour;

/// One figure of a reading, or a pair of them for x and y.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measure {
    /// Its name, such as `rms_radius`.
    pub name: &'static str,
    /// The symbol of its unit, which may be empty.
    pub unit: String,
    /// Its value, or those for x and y. One is `None` if it is undefined, as the centroid of no light is.
    pub values: Vec<Option<Estimate>>,
}

/// The name of a measure, its unit, and the number of its values. `L` stands for the scene's unit of length.
type MeasureKind = (&'static str, &'static str, usize);

const OF_ALL: [MeasureKind; 4] =
    [("power_w", "W", 1), ("flux_lm", "lm", 1), ("chromaticity", "", 2), ("cct_k", "K", 1)];
const OF_MAPS: [MeasureKind; 5] = [
    ("centroid", "L", 2),
    ("rms_radius", "L", 1),
    ("encircled_radius", "L", 1),
    ("fwhm", "L", 2),
    ("peak_w_per_m2", "W/m²", 1),
];
/// A map has these too if it has a fibre.
const OF_FIBRES: [MeasureKind; 2] = [("fibre_power_w", "W", 1), ("fibre_coupling", "", 1)];
const OF_SPECTRA: [MeasureKind; 4] =
    [("centroid_nm", "nm", 1), ("peak_nm", "nm", 1), ("fwhm_nm", "nm", 1), ("peak_w_per_nm", "W/nm", 1)];
const OF_SURFACES: [MeasureKind; 1] = [("peak_w_per_m2", "W/m²", 1)];
const OF_FAR_FIELDS: [MeasureKind; 12] = [
    ("axial_cd", "cd", 1),
    ("peak_cd", "cd", 1),
    ("axial_w_per_sr", "W/sr", 1),
    ("peak_w_per_sr", "W/sr", 1),
    ("beam_angle", "°", 1),
    ("beam_angle_c0", "°", 1),
    ("beam_angle_c90", "°", 1),
    ("field_angle", "°", 1),
    ("field_angle_c0", "°", 1),
    ("field_angle_c90", "°", 1),
    ("efficiency", "", 1),
    ("radiant_efficiency", "", 1),
];
/// The fractions of the greatest intensity at which the beam angle and the field angle are taken.
const BEAM_LEVEL: f64 = 0.5;
const FIELD_LEVEL: f64 = 0.1;
/// An intensity on the axis whose relative error is above this is too noisy to stand for the peak.
const AXIAL_NOISE: f64 = 0.02;
/// The percentage of the power within the `encircled_radius`, unless its name ends with another.
const ENCIRCLED_PERCENT: f64 = 80.0;

fn kinds(layout: DetectorLayout, has_fibre: bool) -> impl Iterator<Item = MeasureKind> {
    let own: &[MeasureKind] = match layout {
        DetectorLayout::Map(..) => &OF_MAPS,
        DetectorLayout::Spectrum(..) => &OF_SPECTRA,
        DetectorLayout::Angles(_) => &OF_FAR_FIELDS,
        DetectorLayout::SurfaceMap(..) => &OF_SURFACES,
    };
    OF_ALL.iter().chain(own).chain(if has_fibre { &OF_FIBRES[..] } else { &[] }).copied()
}

/// One value of a measure, as it is named in a sweep: `rms_radius`, `centroid_x` or `encircled_radius_50`.
#[derive(Clone, Copy, Debug)]
pub struct MeasureName {
    kind: MeasureKind,
    axis: usize,
    percent: f64,
}

impl MeasureName {
    /// All that a detector with this `layout` has, each with its text.
    pub fn all(layout: DetectorLayout, has_fibre: bool) -> impl Iterator<Item = (String, Self)> {
        kinds(layout, has_fibre).flat_map(|kind @ (name, _, count)| {
            let text = move |axis: usize| if count == 1 { name.into() } else { format!("{name}_{}", ["x", "y"][axis]) };
            (0..count).map(move |axis| (text(axis), Self { kind, axis, percent: ENCIRCLED_PERCENT }))
        })
    }

    pub fn parse(text: &str, layout: DetectorLayout, has_fibre: bool) -> Option<Self> {
        let find = |text: &str| Self::all(layout, has_fibre).find(|entry| entry.0 == text).map(|entry| entry.1);
        let Some(percent) = text.strip_prefix("encircled_radius_") else { return find(text) };
        Some(Self {
            percent: percent.parse().ok().filter(|&percent| percent > 0.0 && percent < 100.0)?,
            ..find("encircled_radius")?
        })
    }

    /// The symbol of its unit, in a scene whose lengths are in `length_unit`.
    pub fn unit(self, length_unit: &str) -> String {
        if self.kind.1 == "L" { length_unit } else { self.kind.1 }.into()
    }
}

fn xyz(moments: Moments) -> DVec3 {
    DVec3::from_slice(&moments[1..4])
}

fn peak_height(profile: &Profile) -> Estimate {
    Peak::of(profile).map_or(Estimate::default(), |peak| peak.height())
}

impl Reading {
    /// The figure of this `name`, if it is one that only the far field has.
    fn value_in_far_field(&self, far_field: &FarField, name: &str) -> Option<Estimate> {
        let peak = |quantity: fn(&AngularBin) -> Estimate| {
            let values = far_field.bins.iter().map(quantity).collect();
            let (smoothed, axial) =
                (peak_height(&Profile { values, columns: far_field.size().1 }), quantity(&far_field.bins[0]));
            // Averaging may take a peak on the axis a little below the value there.
            Some(if axial.value > smoothed.value && axial.error < AXIAL_NOISE * axial.value { axial } else { smoothed })
        };
        match name {
            "axial_cd" => Some(far_field.bins[0].intensity),
            "axial_w_per_sr" => Some(far_field.bins[0].radiant_intensity),
            "peak_cd" => peak(|bin| bin.intensity),
            "peak_w_per_sr" => peak(|bin| bin.radiant_intensity),
            "efficiency" => self.of_moments(&|moments| Some(moments[2] / moments[5])),
            "radiant_efficiency" => self.of_moments(&|moments| Some(moments[0] / moments[4])),
            _ => {
                let quarters = ["_c0", "_c90"].iter().position(|plane| name.ends_with(plane));
                beam_angle(far_field.section(quarters), if name.starts_with("beam") { BEAM_LEVEL } else { FIELD_LEVEL })
            }
        }
    }

    fn profile(&self) -> Profile {
        let values: Vec<Estimate> = self
            .cells
            .iter()
            .map(|cell| cell.irradiance)
            .chain(self.bins.iter().map(|bin| bin.spectral_power))
            .collect();
        Profile { columns: if self.bins.is_empty() { self.size.0 } else { values.len() }, values }
    }

    fn of_moments(&self, quantity: &dyn Fn(Moments) -> Option<f64>) -> Option<Estimate> {
        self.moments.estimate(quantity).map(|[value, error]| Estimate { value, error })
    }

    pub(crate) fn value_of(&self, MeasureName { kind: (name, ..), axis, percent }: MeasureName) -> Option<Estimate> {
        let centroid = |axis: usize| self.of_moments(&|moments| Some(moments[4 + axis] / moments[0]));
        let cell = match self.bins.first() {
            Some(bin) => DVec2::splat(bin.high_nm - bin.low_nm),
            None => 2.0 * self.half_size / DVec2::new(self.size.0 as f64, self.size.1 as f64),
        };
        match name {
            "power_w" => Some(self.power),
            "fibre_power_w" => self.fibre_power_w.map(|value| Estimate { value, error: 0.0 }),
            "fibre_coupling" => self.fibre_power_w.filter(|_| self.power.value > 0.0).map(|coupled| {
                let value = coupled / self.power.value;
                Estimate { value, error: value * self.power.error / self.power.value }
            }),
            "flux_lm" => Some(self.flux),
            "chromaticity" => self.of_moments(&|moments| Some(xyz(moments)[axis] / xyz(moments).element_sum())),
            "cct_k" => self.of_moments(&|moments| colour::correlated_temperature(xyz(moments))),
            "centroid" | "centroid_nm" => centroid(axis),
            "rms_radius" => self.of_moments(&|[.., power, x, y, squares]| {
                Some((squares / power - (x * x + y * y) / (power * power)).max(0.0).sqrt())
            }),
            "encircled_radius" => {
                let from_top_left = DVec2::new(centroid(0)?.value, -centroid(1)?.value) + self.half_size;
                self.profile().encircled_radius(from_top_left, cell, percent / 100.0)
            }
            "fwhm" | "fwhm_nm" => {
                let Estimate { value, error } = Peak::of(&self.profile())?.width(axis)?;
                Some(Estimate { value: value * cell[axis], error: error * cell[axis] })
            }
            "peak_nm" => {
                let Estimate { value, error } = Peak::of(&self.profile())?.position();
                Some(Estimate { value: self.bins[0].low_nm + value * cell.x, error: error * cell.x })
            }
            "peak_w_per_m2" | "peak_w_per_nm" => Some(peak_height(&self.profile())),
            _ => self.value_in_far_field(self.far_field.as_ref()?, name),
        }
    }

    /// Every figure that the detector gives: its power, flux, chromaticity and colour temperature, and the centroid,
    /// sizes and peak of its spot or its spectrum, or the intensity, angles and efficiency of its beam.
    pub fn measures(&self) -> Vec<Measure> {
        kinds(self.layout, self.fibre_power_w.is_some()).map(|kind| self.measure_of(kind)).collect()
    }

    fn measure_of(&self, kind: MeasureKind) -> Measure {
        let part = |axis: usize| MeasureName { kind, axis, percent: ENCIRCLED_PERCENT };
        let values = (0..kind.2).map(|axis| self.value_of(part(axis))).collect();
        Measure { name: kind.0, unit: part(0).unit(&self.unit), values }
    }

    /// One of the [`measures`](Self::measures), or `None` if the detector has none of that name. One value of a pair is
    /// named as in `centroid_x`, and `encircled_radius_50` is the radius that holds 50% of the power and not 80%.
    pub fn measure(&self, name: &str) -> Option<Measure> {
        let whole = kinds(self.layout, self.fibre_power_w.is_some())
            .find(|kind| kind.0 == name)
            .map(|kind| self.measure_of(kind));
        whole.or_else(|| {
            let part = MeasureName::parse(name, self.layout, self.fibre_power_w.is_some())?;
            Some(Measure { name: part.kind.0, unit: part.unit(&self.unit), values: vec![self.value_of(part)] })
        })
    }
}
