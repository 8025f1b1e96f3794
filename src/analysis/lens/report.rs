//! Runs every analysis of a lens, for each of its fields.

use std::path::PathBuf;

use serde::Serialize;

use super::beam::Beam;
use super::chart::round_up;
use super::design::LensDesign;
use super::exit_pupil::ExitPupil;
use super::layout::Layout;
use super::mtf::{LensMtf, check_frequencies};
use super::psf::LensPsf;
use super::rays::RayFan;
use super::scans::{self, FieldScanPoint, WavelengthScanPoint};
use super::spot::{self, LensSpot, LensWavefront};
use super::summary::LensSummary;
use crate::math::DVec2;
use crate::{Error, parallel};

const FREQUENCY_STEPS: u32 = 40;

/// The image of one field. What it lacks is `None` or empty, and its `problems` say why.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct FieldAnalysis {
    /// The field's x and y.
    pub field: [f64; 2],
    /// Where its chief ray lands at the primary wavelength, in the image surface's own x and y.
    pub image_point_mm: Option<[f64; 2]>,
    /// The radius of the Airy disc at the primary wavelength.
    pub airy_radius_mm: Option<f64>,
    /// Its spot diagram.
    pub spot: Option<LensSpot>,
    /// The figures of its wavefront.
    pub wavefront: Option<LensWavefront>,
    /// The Strehl ratio of its `psf`.
    pub strehl_ratio: Option<f64>,
    /// Its MTF, at 41 frequencies from 0.
    pub mtf: Option<LensMtf>,
    /// Its PSF.
    #[serde(skip)]
    pub psf: Option<LensPsf>,
    /// Its fans at each wavelength.
    #[serde(skip)]
    pub fans: Vec<RayFan>,
    /// What could not be traced.
    pub problems: Vec<String>,
}

/// All that is known of a lens. It is serialised without its pictures, fans and the points of its spots.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensReport {
    /// The prescription and the paraxial figures.
    #[serde(flatten)]
    pub summary: LensSummary,
    /// The image of each field.
    pub images: Vec<FieldAnalysis>,
    /// The scan from the axis to the widest field. It is empty if that is on the axis.
    pub field_scan: Vec<FieldScanPoint>,
    /// Whether the distortion is from f θ and not f tan θ, as it is for fields of 80 degrees or more.
    pub is_f_theta: bool,
    /// The scan from the shortest wavelength to the longest.
    pub wavelength_scan: Vec<WavelengthScanPoint>,
    #[serde(skip)]
    pub(super) layout: Layout,
    #[serde(skip)]
    pub(super) inputs: Vec<PathBuf>,
}

impl FieldAnalysis {
    fn add_rays(&mut self, design: &LensDesign, beams: &[(Beam, f64)]) {
        let DVec2 { x, y } = self.field.into();
        let rays = parallel::map(beams, |beam| spot::fill(&beam.0));
        let number_of = |nm: f64| beams.iter().position(|beam| beam.0.aimed.wave.nm == nm);
        if let Some(primary) = number_of(design.system.primary_nm) {
            self.image_point_mm = Some(beams[primary].0.image_point.into());
            self.airy_radius_mm = beams[primary].0.airy_radius();
            self.wavefront = LensWavefront::new(&rays[primary]);
        }
        self.spot = LensSpot::new(beams, &rays);
        self.fans = beams.iter().map(|beam| RayFan::new(&beam.0)).collect();
        for [nm, _] in design.system.wavelengths.iter().filter(|own| number_of(own[0]).is_none()) {
            self.problems.push(format!("the field ({x}, {y}) cannot be traced at {nm} nm, which is left out"));
        }
        if self.spot.is_none() {
            self.problems.push(format!("every ray of the field ({x}, {y}) is blocked by an aperture"));
        }
    }

    fn add_diffraction(&mut self, beams: &[(Beam, f64)], frequencies: &[f64]) {
        match ExitPupil::of_beams(beams) {
            Ok(pupils) => {
                let psf = LensPsf::new(&pupils);
                (self.strehl_ratio, self.psf) = (psf.strehl_ratio, Some(psf));
                self.mtf = Some(LensMtf::new(&pupils, frequencies));
            }
            Err(error) => self.problems.push(error.to_string()),
        }
    }
}

/// A round frequency by which the MTF of a typical field has fallen away, from its blur or from diffraction.
fn telling_frequency(images: &[FieldAnalysis]) -> f64 {
    // The cut-off of a round pupil is 1.22 over the radius of its Airy disc.
    let blur = |image: &FieldAnalysis| {
        let [x, y] = image.spot.as_ref()?.rms_widths_mm;
        Some(image.airy_radius_mm?.max(1.7 * (x * y).sqrt()).ln())
    };
    let logs: Vec<f64> = images.iter().filter_map(blur).collect();
    round_up(1.22 / (logs.iter().sum::<f64>() / logs.len().max(1) as f64).exp())
}

impl LensDesign {
    /// Runs every analysis. The MTF goes up to `max_frequency` in cycles per millimetre, or else as far as it tells
    /// anything. A field that cannot be traced has its [`problems`](FieldAnalysis::problems), and is no error.
    pub fn analyse(&self, max_frequency: Option<f64>) -> Result<LensReport, Error> {
        check_frequencies(max_frequency.as_slice())?;
        let aiming = self.aiming();
        let (mut images, beams): (Vec<_>, Vec<_>) = parallel::map(&self.system.fields, |&field| {
            let mut image = FieldAnalysis { field: field.position.into(), ..FieldAnalysis::default() };
            let beams = self.beams(&aiming, field).map_err(|error| image.problems.push(error.to_string())).ok();
            beams.iter().for_each(|beams| image.add_rays(self, beams));
            (image, beams.unwrap_or_default())
        })
        .into_iter()
        .unzip();

        let highest = max_frequency.unwrap_or_else(|| telling_frequency(&images));
        let frequencies = (0..=FREQUENCY_STEPS).map(|step| highest * f64::from(step) / f64::from(FREQUENCY_STEPS));
        let frequencies: Vec<f64> = frequencies.collect();
        let lit = images.iter_mut().zip(&beams).filter(|(image, _)| image.spot.is_some());
        parallel::for_each(lit, |(image, beams)| image.add_diffraction(beams, &frequencies));
        Ok(LensReport {
            summary: self.summary(),
            images,
            field_scan: scans::scan_field(&aiming),
            is_f_theta: scans::is_f_theta(&aiming),
            wavelength_scan: scans::scan_wavelengths(&aiming),
            layout: Layout::new(self, &beams),
            inputs: self.inputs.clone(),
        })
    }
}
