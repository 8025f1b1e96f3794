//! What rays that fill the stop evenly say of one field: its spot diagram, and the figures of its wavefront.

use serde::Serialize;

use super::beam::{Beam, ImageRay, pupil_points};
use super::zernike;
use crate::math::DVec2;

const RAYS: usize = 1000;

/// Where the rays of one field land, from the chief ray. Those that an aperture blocks are left out.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensSpot {
    /// The RMS distance from the centroid, with the weights of the wavelengths.
    pub rms_radius_mm: f64,
    /// The same along x and along y.
    pub rms_widths_mm: [f64; 2],
    /// The greatest distance from the centroid.
    pub geometric_radius_mm: f64,
    /// The centroid.
    pub centroid_mm: [f64; 2],
    /// Each wavelength in nanometres, and the points of its rays.
    #[serde(skip)]
    pub points_mm: Vec<(f64, Vec<[f64; 2]>)>,
}

/// The wavefront of one field at the primary wavelength, against a sphere about the chief ray's image point.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensWavefront {
    /// The standard deviation of the optical path difference over the rays that pass.
    pub rms_waves: f64,
    /// The coefficients of the 37 Fringe Zernike polynomials over the whole stop, in waves, or `None` if too little of it
    /// can be traced.
    pub zernike_waves: Option<Vec<f64>>,
}

/// The rays of a beam that reach the image, blocked or not.
pub(super) fn fill(beam: &Beam) -> Vec<ImageRay> {
    pupil_points(RAYS).filter_map(|pupil| beam.ray(pupil)).collect()
}

impl LensSpot {
    /// Takes the `rays` of each of the weighted `beams`. Returns `None` if all are blocked.
    pub(super) fn new(beams: &[(Beam, f64)], rays: &[Vec<ImageRay>]) -> Option<Self> {
        let passed =
            |rays: &[ImageRay]| Vec::from_iter(rays.iter().filter(|ray| !ray.is_blocked).map(|ray| ray.position));
        let points: Vec<Vec<DVec2>> = rays.iter().map(|rays| passed(rays)).collect();
        let weighted = || beams.iter().zip(&points).flat_map(|(beam, own)| own.iter().map(|&point| (point, beam.1)));
        let total = Some(weighted().map(|own| own.1).sum::<f64>()).filter(|&total| total > 0.0)?;
        let centroid = weighted().map(|(point, weight)| point * weight).sum::<DVec2>() / total;
        let variance = weighted().map(|(point, weight)| (point - centroid).powf(2.0) * weight).sum::<DVec2>() / total;
        let listed =
            beams.iter().zip(&points).map(|(beam, own)| (beam.0.aimed.wave.nm, own.iter().map(DVec2::to_array)));
        Some(Self {
            rms_radius_mm: variance.element_sum().sqrt(),
            rms_widths_mm: variance.map(f64::sqrt).into(),
            geometric_radius_mm: weighted().map(|own| own.0.distance(centroid)).fold(0.0, f64::max),
            centroid_mm: centroid.into(),
            points_mm: listed.map(|(nm, points)| (nm, points.collect())).collect(),
        })
    }
}

impl LensWavefront {
    /// Returns `None` if all the `rays` are blocked.
    pub(super) fn new(rays: &[ImageRay]) -> Option<Self> {
        let passed: Vec<f64> = rays.iter().filter(|ray| !ray.is_blocked).map(|ray| ray.opd_waves).collect();
        let count = Some(passed.len() as f64).filter(|&count| count > 0.0)?;
        let mean = passed.iter().sum::<f64>() / count;
        Some(Self {
            rms_waves: (passed.iter().map(|waves| (waves - mean).powi(2)).sum::<f64>() / count).sqrt(),
            zernike_waves: zernike::fit(&Vec::from_iter(rays.iter().map(|ray| (ray.pupil, ray.opd_waves)))),
        })
    }
}
