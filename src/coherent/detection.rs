//! What a detector's window reads of one laser: the power in each pixel, the field, and the coupling into a fibre.

use std::f64::consts::PI;
use std::sync::Arc;

use glam::DVec4;

use super::extent::{Extent, SampleGrid};
use super::faces::MonochromaticScene;
use super::gaussian::LaserMode;
use super::superposition::{PointWave, coherence, stokes_of_sum};
use super::tile_wave::SIDE;
use super::tiles::{WindowIntegral, field_axes};
use super::wave::Wave;
use super::window_fields::{WindowField, WindowWave};
use crate::math::{Complex, DVec2};
use crate::optics::fraunhofer::sinc;
use crate::sensor::{CoherentLight, Detector, DetectorLayout, DetectorWindow, spot_moments};
use crate::{CancelToken, Error, parallel};

/// A fibre's mode ends this many 1/e² radii from its axis.
const MODE_RADII: f64 = 3.0;
/// The fewest and the most samples along an axis of an overlap integral.
const OVERLAP_SAMPLES: [f64; 2] = [64.0, 1024.0];
/// Light has one field if its waves that matter are coherent to this degree.
const MIN_COHERENCE: f64 = 0.98;

pub struct Detection<'a> {
    pub scene: &'a MonochromaticScene,
    pub waves: &'a [Arc<Wave>],
    pub modes: &'a [LaserMode],
    pub coherence_length: f64,
    pub cancel: &'a CancelToken,
}

/// The fraction of the laser's power that enters a Gaussian mode of this 1/e² `radius` in the middle of the window.
fn coupled_power(integral: &WindowIntegral, radius: f64) -> f64 {
    let (axes, mode) =
        (field_axes(integral.window, integral.fields), Extent::centred(DVec2::splat(MODE_RADII * radius)));
    let overlap = |(field, spacing): (&WindowField, DVec2)| {
        let extent = mode.intersection(field.extent)?;
        let counts =
            (2.0 * extent.half / spacing).clamp(DVec2::splat(OVERLAP_SAMPLES[0]), DVec2::splat(OVERLAP_SAMPLES[1]));
        let grid = SampleGrid { extent, counts: counts.to_array().map(|count| count as usize) };
        let mut sum: Option<PointWave> = None;
        for position in (0..grid.len()).map(|at| grid.point_of(at)) {
            let Some(wave) = integral.wave_at(field, position, &axes) else { continue };
            let cycles = integral.window.frame.to_local(wave.wave_vector).truncate() * grid.spacing()
                / integral.scene.wavelength;
            // Below half a cycle in a cell the sum is exact as it is, and beyond one it would be an alias.
            let unaliased = if cycles.abs().max_element() < 0.5 { 1.0 } else { sinc(cycles.x) * sinc(cycles.y) };
            let mode = (2.0 / PI).sqrt() / radius * (-position.length_squared() / (radius * radius)).exp();
            let own = sum.get_or_insert(PointWave { field: [Complex::ZERO; 3], ..wave });
            let weight = mode * unaliased * grid.spacing().element_product();
            (0..2).for_each(|at| own.field[at] = own.field[at] + wave.field[at].scaled(weight));
        }
        sum
    };
    let overlaps = parallel::map(integral.fields.iter().zip(integral.spacings()), overlap);
    stokes_of_sum(&mut Vec::from_iter(overlaps.into_iter().flatten()), integral.coherence_length)[0]
}

/// The field in the middle of each pixel, if the waves are coherent enough to have one.
fn pixel_fields(integral: &WindowIntegral) -> Option<Vec<[f64; 4]>> {
    let strong = |field: &WindowField| {
        field.slices().map(|own| (own.peak(), own.section.delay)).reduce(|a, b| if b.0 > a.0 { b } else { a })
    };
    let waves = Vec::from_iter(integral.fields.iter().filter_map(strong));
    let &(peak, delay) = waves.first()?;
    let incoherent =
        |&(own, other): &(f64, f64)| own / peak * (1.0 - coherence(other - delay, integral.coherence_length));
    (waves.iter().map(incoherent).sum::<f64>() < 1.0 - MIN_COHERENCE).then_some(())?;
    let (axes, half) = (field_axes(integral.window, integral.fields), integral.window.half_size);
    let grid = SampleGrid { extent: Extent::centred(half), counts: integral.pixels };
    let ([columns, rows], cell) = (grid.counts, grid.spacing());
    let mut fields = vec![[0.0; 4]; grid.len()];
    // The rows of pixels run down from the top, and those of a tile run up.
    parallel::for_each(fields.chunks_mut(SIDE * columns).enumerate(), |(band, fields)| {
        let height = fields.len() / columns;
        for left in (0..columns).step_by(SIDE) {
            let (counts, bottom) = ([SIDE.min(columns - left), height], rows - band * SIDE - height);
            let [min, max] = [grid.point(left, bottom), grid.point(left + counts[0], bottom + height)];
            let tile = SampleGrid { extent: Extent::between(min - cell / 2.0, max - cell / 2.0), counts };
            for wave in integral.tile_waves(&tile, &axes) {
                for at in 0..tile.len() {
                    let sums = &mut fields[(height - 1 - at / counts[0]) * columns + left + at % counts[0]];
                    sums.iter_mut().zip(wave.field.as_flattened()).for_each(|(sum, part)| *sum += f64::from(part[at]));
                }
            }
        }
    });
    Some(fields)
}

impl Detection<'_> {
    /// The light of a laser of unit power on the `window` of a `detector`, or `None` if there is none.
    pub fn read(&self, detector: &Detector, window: &DetectorWindow) -> Result<Option<CoherentLight>, Error> {
        let (scene, coherence_length) = (self.scene, self.coherence_length);
        let (planned, mut fields): (Vec<_>, Vec<_>) =
            WindowWave::all(scene, self.waves, window, &detector.name, self.cancel)?.into_iter().unzip();
        if planned.is_empty() {
            return Ok(None);
        }
        let pixels = if let DetectorLayout::Map(columns, rows) = detector.layout { [columns, rows] } else { [1; 2] };
        let pixel = 2.0 * window.half_size / DVec2::new(pixels[0] as f64, pixels[1] as f64);
        planned.iter().try_for_each(|own| own.check_resolution(scene, (window, &detector.name), pixel))?;
        let mut light = CoherentLight {
            wavelength_nm: scene.wavelength_nm,
            cells: vec![DVec4::ZERO; pixels[0] * pixels[1]],
            first_moments: DVec2::ZERO,
            spot_moments: DVec4::ZERO,
            coupled: 0.0,
            field: None,
        };
        for mode in 0..self.modes.len() {
            if self.cancel.is_cancelled() {
                return Err(Error::cancelled());
            }
            if mode > 0 {
                fields.clear();
                fields =
                    parallel::map(&planned, |own| own.field(scene, mode)).into_iter().collect::<Result<_, Error>>()?;
            }
            let integral = &WindowIntegral { scene, window, pixels, fields: &fields, coherence_length };
            let parts = integral.parts();
            parts.iter().for_each(|part| light.cells[part.pixel] += part.stokes);
            light.first_moments += parts.iter().map(|part| DVec2::new(part.moments.y, part.moments.z)).sum::<DVec2>();
            light.spot_moments += spot_moments(parts.iter().map(|part| part.moments).collect());
            light.coupled += detector.fibre_mode_radius.map_or(0.0, |radius| coupled_power(integral, radius));
            if self.modes.len() == 1 && matches!(detector.layout, DetectorLayout::Map(..)) {
                light.field = pixel_fields(integral);
            }
        }
        Ok(Some(light))
    }
}
