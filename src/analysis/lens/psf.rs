//! The point spread function and the Strehl ratio, by a discrete Fourier transform of the exit pupil.

use std::f64::consts::TAU;

use serde::Serialize;

use super::design::LensDesign;
use super::exit_pupil::{ExitPupil, SIDE};
use crate::math::DVec2;
use crate::{Error, parallel};

const PIXELS: usize = 81;
/// The peak is sought on this many points across the two pixels around the brightest.
const PEAK_POINTS: usize = 11;

/// The image of a point, for all the wavelengths together.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensPsf {
    /// The irradiance over that at the peak of the same pupil with no aberration, in rows along x with rising y.
    pub irradiance: Vec<Vec<f64>>,
    /// The distance between pixels.
    pub pixel_mm: f64,
    /// Where the middle pixel lies from the chief ray. It is the centroid of the rays.
    pub centre_mm: [f64; 2],
    /// The greatest value between the pixels too. It is `None` if the image is too blurred for the grid of the pupil, and
    /// the irradiance is then that of rays, with no diffraction.
    pub strehl_ratio: Option<f64>,
}

/// A square of points on the image.
#[derive(Clone, Copy)]
struct Window {
    centre: DVec2,
    pixel: f64,
    side: usize,
}

impl Window {
    fn point(self, column: usize, row: usize) -> DVec2 {
        self.centre + (DVec2::new(column as f64, row as f64) - (self.side / 2) as f64) * self.pixel
    }

    /// The irradiance by Debye's integral, which is taken along x and then along y. A `DVec2` is a complex number here.
    fn diffracted(self, pupil: &ExitPupil) -> Vec<f64> {
        let [along_x, along_y] = [0, 1].map(|axis| {
            let phasors = |pixel: usize| {
                let step = TAU * self.point(pixel, pixel)[axis] * pupil.spacing[axis] / pupil.wavelength_mm;
                Vec::from_iter((0..SIDE).map(|cell| DVec2::from_angle(step * cell as f64)))
            };
            Vec::from_iter((0..self.side).map(phasors))
        });
        let product = |a: &[DVec2], b: &[DVec2]| a.iter().zip(b).map(|(a, b)| a.rotate(*b)).sum::<DVec2>();
        let amplitudes =
            pupil.cells.iter().map(|cell| cell.map_or(DVec2::ZERO, |own| DVec2::from_angle(TAU * own.waves)));
        let amplitudes: Vec<DVec2> = amplitudes.collect();
        let column = |phasors: &Vec<DVec2>| Vec::from_iter(amplitudes.chunks(SIDE).map(|row| product(row, phasors)));
        let columns: Vec<Vec<DVec2>> = along_x.iter().map(column).collect();
        let scale = pupil.perfect_peak() / (pupil.lit_cells as f64).powi(2);
        let pixels = along_y.iter().flat_map(|phasors| columns.iter().map(move |column| product(column, phasors)));
        pixels.map(|amplitude| amplitude.length_squared() * scale).collect()
    }

    /// The irradiance of the rays, each of which is shared among the four pixels around it.
    fn geometric(self, pupil: &ExitPupil) -> Vec<f64> {
        let mut pixels = vec![0.0; self.side * self.side];
        let irradiance = pupil.weight / (pupil.lit_cells as f64 * self.pixel * self.pixel);
        for cell in pupil.cells.iter().flatten() {
            let at = (cell.position - self.point(0, 0)) / self.pixel;
            for corner in [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|corner| at.floor() + corner) {
                if corner.min_element() >= 0.0 && corner.max_element() < self.side as f64 {
                    pixels[corner.y as usize * self.side + corner.x as usize] +=
                        irradiance * (1.0 - (at - corner).abs()).element_product();
                }
            }
        }
        pixels
    }

    /// The sum of what each pupil gives by a `method`, over the sum of their perfect peaks.
    fn image(self, pupils: &[ExitPupil], method: fn(Self, &ExitPupil) -> Vec<f64>) -> Vec<f64> {
        let images = parallel::map(pupils, |pupil| method(self, pupil));
        let peak: f64 = pupils.iter().map(ExitPupil::perfect_peak).sum();
        (0..self.side * self.side).map(|at| images.iter().map(|image| image[at]).sum::<f64>() / peak).collect()
    }
}

impl LensPsf {
    pub(super) fn new(pupils: &[ExitPupil]) -> Self {
        let mean = |of: &dyn Fn(DVec2) -> DVec2| -> DVec2 {
            let own = |pupil: &ExitPupil| pupil.cells.iter().flatten().map(|cell| of(cell.position)).sum::<DVec2>();
            pupils.iter().map(|pupil| own(pupil) * (pupil.weight / pupil.lit_cells as f64)).sum()
        };
        let centre = mean(&|position| position);
        let spread = mean(&|position| (position - centre) * (position - centre)).max_element().sqrt();
        // The transform of a grid repeats with this period.
        let period = |pupil: &ExitPupil| pupil.wavelength_mm / pupil.spacing;
        // The wavelengths that make the peak set the scale, which matters over a wide spectrum.
        let peak: f64 = pupils.iter().map(ExitPupil::perfect_peak).sum();
        let fringe = |pupil: &ExitPupil| pupil.perfect_peak() / peak * period(pupil).max_element() / SIDE as f64;
        let fringe: f64 = pupils.iter().map(fringe).sum();
        let half_width = (5.0 * fringe).max(3.0 * spread);
        let window = Window { centre, pixel: half_width / (PIXELS / 2) as f64, side: PIXELS };

        // No ray may fall in a repeat of the window, and the pixels must be fine enough to find the brightest fringe.
        let is_resolved = |pupil: &ExitPupil| {
            let room = period(pupil) - half_width;
            window.pixel * SIDE as f64 <= period(pupil).min_element()
                && pupil.cells.iter().flatten().all(|cell| (cell.position - centre).abs().cmplt(room).all())
        };
        let is_diffracted = pupils.iter().all(is_resolved);
        let pixels = window.image(pupils, if is_diffracted { Window::diffracted } else { Window::geometric });
        let strehl_ratio = is_diffracted.then(|| {
            let brightest = (0..pixels.len()).max_by(|&a, &b| pixels[a].total_cmp(&pixels[b])).unwrap_or(0);
            let (centre, pixel) = (window.point(brightest % PIXELS, brightest / PIXELS), window.pixel);
            let around = Window { centre, pixel: pixel / (PEAK_POINTS / 2) as f64, side: PEAK_POINTS };
            around.image(pupils, Window::diffracted).into_iter().fold(0.0, f64::max)
        });
        let irradiance = pixels.chunks(PIXELS).map(Vec::from).collect();
        Self { irradiance, pixel_mm: window.pixel, centre_mm: centre.into(), strehl_ratio }
    }
}

impl LensDesign {
    /// The image of the point at this `field`, and its Strehl ratio.
    pub fn psf(&self, field: [f64; 2]) -> Result<LensPsf, Error> {
        let aiming = self.aiming();
        Ok(LensPsf::new(&ExitPupil::of_beams(&self.beams(&aiming, self.field(field)?)?)?))
    }
}
