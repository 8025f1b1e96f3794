//! Integrates the irradiance of interfering waves over the pixels of a window.
//!
//! The window is cut into tiles of a few samples a side, which are as fine as the envelopes of the waves need. Fringes
//! between two waves may be finer than that, so each pair's term is averaged over a sample's cell in closed form.

use std::f64::consts::PI;

use glam::DVec4;

use super::extent::{Extent, SampleGrid};
use super::faces::MonochromaticScene;
use super::superposition::{PointWave, coherence};
use super::tile_wave::{PlaneSampler, SAMPLES, SIDE, TileWave};
use super::window_fields::WindowField;
use crate::math::{DVec2, DVec3};
use crate::optics::fraunhofer::sinc;
use crate::optics::polarisation::horizontal_axis;
use crate::parallel;
use crate::sensor::DetectorWindow;

/// The error of the midpoint rule in a pixel, as a fraction of the peak.
const TOLERANCE: f64 = 0.002;
/// No wave is sampled at more points than this along an axis of the window, unless there are more pixels.
const MAX_SAMPLES: f64 = 2048.0;
/// The rim of a round window is sampled at this many points to its radius.
const RIM_SAMPLES: f64 = 128.0;
/// The frequency of the fringes between two waves changes by at most this from one sample to the next, in cycles per cell.
const MAX_CHIRP: f64 = 0.012;
/// Two waves are one within a tile if their fringes lose less than this of their contrast in a cell.
const MERGED_CONTRAST: f64 = 1e-3;
/// A pair is left out if its term is less than this fraction of the incoherent sum.
const NEGLIGIBLE_PAIR: f32 = 2e-6;

/// The light in the part of one pixel that one tile covers.
#[derive(Clone, Copy)]
pub struct PixelPart {
    pub pixel: usize,
    /// The Stokes vector, as a fraction of the laser's power.
    pub stokes: DVec4,
    /// The power, and that times x, y and x² + y².
    pub moments: DVec4,
}

/// A rectangle of the window, in pixels from its bottom left corner.
#[derive(Clone, Copy)]
struct Tile {
    min: DVec2,
    size: DVec2,
    counts: [usize; 2],
}

pub struct WindowIntegral<'a> {
    pub scene: &'a MonochromaticScene,
    pub window: &'a DetectorWindow,
    pub pixels: [usize; 2],
    pub fields: &'a [WindowField],
    pub coherence_length: f64,
}

/// The axes along which fields are resolved: those of a Stokes vector for the strongest of some `fields`, and its direction.
pub fn field_axes(window: &DetectorWindow, fields: &[WindowField]) -> [DVec3; 3] {
    let direction =
        fields.iter().flat_map(WindowField::slices).next().map_or(-window.frame.z, |own| own.section.plane.frame.z);
    let x = horizontal_axis(direction, window.frame.y).normalize();
    [x, direction.cross(x), direction]
}

impl WindowIntegral<'_> {
    fn pixel_size(&self) -> DVec2 {
        2.0 * self.window.half_size / DVec2::new(self.pixels[0] as f64, self.pixels[1] as f64)
    }

    /// The wave of one `field` at a `position` on the window, whose squared modulus is its irradiance there.
    #[inline]
    pub fn wave_at(&self, field: &WindowField, position: DVec2, axes: &[DVec3; 3]) -> Option<PointWave> {
        field.extent.contains(position).then_some(())?;
        let point = self.window.position + self.window.frame.to_world(position.extend(0.0));
        let slice = field.slice_at(point)?;
        let mut wave = PointWave::of(self.scene, slice, point, axes)?;
        let cos = -wave.wave_vector.dot(self.window.frame.z) / slice.index;
        wave.field.iter_mut().for_each(|part| *part = part.scaled(cos.max(0.0).sqrt()));
        Some(wave)
    }

    /// The greatest spacing of samples, along each axis of the window, that each field allows.
    pub fn spacings(&self) -> Vec<DVec2> {
        let peak = |field: &WindowField| field.slices().map(|own| own.peak()).fold(0.0, f64::max);
        let (peaks, pixel) = (Vec::from_iter(self.fields.iter().map(peak)), self.pixel_size());
        let most = peaks.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let in_plane = |own: &super::propagation::PlaneField| {
            [self.window.frame.x, self.window.frame.y].map(|axis| own.section.plane.frame.to_local(axis).truncate())
        };
        let chirps = |field: &WindowField| {
            let own = field.slices().next()?;
            Some(DVec2::from(in_plane(own).map(|axis| axis.dot(own.paraxial.curvature * axis) / self.scene.wavelength)))
        };
        let of_strongest = self.fields.iter().zip(&peaks).find(|own| *own.1 == most).and_then(|own| chirps(own.0));
        let spacing = |(field, peak): (&WindowField, &f64)| {
            let moments = |own| DVec2::from(in_plane(own).map(|axis| axis.dot(own.paraxial.frequency_moments * axis)));
            let frequency = 2.4 * field.slices().map(moments).fold(DVec2::ZERO, DVec2::max).map(f64::sqrt);
            let allowed = (6.0 * TOLERANCE * most / peak * (PI * frequency * pixel).max(DVec2::ONE)).map(f64::sqrt)
                / (PI * frequency);
            let chirp = chirps(field)
                .zip(of_strongest)
                .filter(|_| *peak > 0.03 * most)
                .map_or(DVec2::ZERO, |(own, other)| (own - other).abs());
            let spacing = allowed.min(0.35 / frequency).min((MAX_CHIRP / chirp).map(f64::sqrt));
            spacing.max(2.0 * field.extent.half / MAX_SAMPLES).min(field.extent.half / 8.0)
        };
        self.fields.iter().zip(&peaks).map(spacing).collect()
    }

    fn extent_of(&self, tile: &Tile) -> Extent {
        let [min, max] = [tile.min, tile.min + tile.size].map(|own| own * self.pixel_size() - self.window.half_size);
        Extent::between(min, max)
    }

    /// Cuts a `tile` up until each part has samples enough for the `fields` that reach it, and adds the parts to a list.
    fn subdivide(&self, tile: Tile, fields: &[(Extent, DVec2)], tiles: &mut Vec<Tile>) {
        let extent = self.extent_of(&tile);
        let fields = Vec::from_iter(fields.iter().copied().filter(|own| own.0.overlaps(extent)));
        let Some(mut spacing) = fields.iter().map(|own| own.1).reduce(DVec2::min) else { return };
        let rim = |corner: DVec2| (corner / self.window.half_size).length() - 1.0;
        if self.window.is_round && extent.corners().into_iter().any(|corner| rim(corner) > 0.0) {
            spacing = spacing.min(self.window.half_size / RIM_SAMPLES);
        }
        let per_pixel = (self.pixel_size() * tile.size.min(DVec2::ONE) / spacing).ceil();
        let counts = per_pixel * tile.size.max(DVec2::ONE);
        let axis = usize::from(counts.y > counts.x);
        if counts[axis] <= SIDE as f64 {
            return tiles.push(Tile { counts: counts.to_array().map(|count| count as usize), ..tile });
        }
        let (mut first, mut second) = (tile, tile);
        first.size[axis] = if tile.size[axis] > 1.0 { (tile.size[axis] / 2.0).floor() } else { tile.size[axis] / 2.0 };
        (second.min[axis], second.size[axis]) = (tile.min[axis] + first.size[axis], tile.size[axis] - first.size[axis]);
        [first, second].into_iter().for_each(|own| self.subdivide(own, &fields, tiles));
    }

    /// The factor on the term of two waves whose [states](TileWave::states) have this `difference`.
    fn contrast(&self, difference: DVec3) -> f64 {
        sinc(difference.x) * sinc(difference.y) * coherence(difference.z, self.coherence_length)
    }

    /// The waves that reach a tile, which has the samples of this `grid`.
    pub fn tile_waves(&self, grid: &SampleGrid, axes: &[DVec3; 3]) -> impl Iterator<Item = TileWave> {
        self.fields.iter().filter(|own| own.extent.overlaps(grid.extent)).filter_map(move |field| {
            let (wave_at, frame) = (&|position| self.wave_at(field, position, axes), &self.window.frame);
            PlaneSampler { wave_at, axes: [frame.x, frame.y], wavelength: self.scene.wavelength }.on_tile(grid)
        })
    }

    /// The same waves, with those added up that are alike in direction and delay.
    fn clusters(&self, grid: &SampleGrid, axes: &[DVec3; 3]) -> Vec<TileWave> {
        let mut clusters: Vec<TileWave> = Vec::new();
        for own in self.tile_waves(grid, axes) {
            let is_alike = |other: &&mut TileWave| {
                let difference = own.states[0] - other.states[0];
                difference.truncate().length_squared() * PI * PI / 6.0 + difference.z.abs() / self.coherence_length
                    < MERGED_CONTRAST
            };
            match clusters.iter_mut().rev().take(SAMPLES).find(is_alike) {
                Some(other) => {
                    let sums = other.field.as_flattened_mut().as_flattened_mut().iter_mut();
                    sums.zip(own.field.as_flattened().as_flattened()).for_each(|(sum, own)| *sum += own);
                    other.peak += own.peak;
                }
                None => clusters.push(own),
            }
        }
        clusters
    }

    fn integrate_tile(&self, tile: &Tile, axes: &[DVec3; 3], parts: &mut Vec<PixelPart>) {
        let (extent, [columns, rows]) = (self.extent_of(tile), tile.counts);
        let grid = SampleGrid { extent, counts: tile.counts };
        let (positions, size) = (Vec::from_iter((0..columns * rows).map(|at| grid.point_of(at))), grid.spacing());
        let clusters = self.clusters(&grid, axes);
        let offsets = [0, 1].map(|axis| {
            std::array::from_fn::<f32, SAMPLES, _>(|at| {
                positions.get(at).map_or(0.0, |own| ((*own - extent.centre) / size)[axis] as f32)
            })
        });
        let least = NEGLIGIBLE_PAIR * clusters.iter().map(|own| own.peak * own.peak).sum::<f32>();
        let mut stokes = [[0.0_f32; SAMPLES]; 4];
        for (number, own) in clusters.iter().enumerate() {
            // Half of the cluster itself and all that is coherent with it of the later ones. The other half of each term
            // is the conjugate of this.
            let mut partner = own.field;
            partner.as_flattened_mut().as_flattened_mut().iter_mut().for_each(|value| *value /= 2.0);
            for other in clusters[number + 1..].iter().filter(|other| other.peak * own.peak > least) {
                let difference = |at: usize| own.states[at] - other.states[at];
                let sweep = |at: usize| (difference(at) - difference(0)).truncate().length_squared();
                // Fringes whose frequency sweeps through whole cycles within the tile are gone.
                let is_swept = sweep(1).max(sweep(2)).sqrt() > 8.0 * MAX_CHIRP;
                if is_swept && difference(0).truncate().abs().max_element() > 1.0 {
                    continue;
                }
                let contrast = |at: usize| self.contrast(difference(at)) as f32;
                let (middle, right, above) = (contrast(0), contrast(1), contrast(2));
                if middle.abs().max(right.abs()) * other.peak * own.peak < least {
                    continue;
                }
                let mut factors = [middle; SAMPLES];
                for (at, factor) in factors.iter_mut().enumerate() {
                    *factor += (right - middle) * offsets[0][at] + (above - middle) * offsets[1][at];
                }
                for (sums, values) in partner.as_flattened_mut().iter_mut().zip(other.field.as_flattened()) {
                    (0..SAMPLES).for_each(|at| sums[at] += values[at] * factors[at]);
                }
            }
            for at in 0..SAMPLES {
                let real = |a: usize, b: usize| {
                    own.field[a][0][at] * partner[b][0][at] + own.field[a][1][at] * partner[b][1][at]
                };
                let imaginary = |a: usize, b: usize| {
                    own.field[a][1][at] * partner[b][0][at] - own.field[a][0][at] * partner[b][1][at]
                };
                let terms = [
                    real(0, 0) + real(1, 1) + real(2, 2),
                    real(0, 0) - real(1, 1),
                    real(0, 1) + real(1, 0),
                    imaginary(0, 1) - imaginary(1, 0),
                ];
                (0..4).for_each(|part| stokes[part][at] += 2.0 * terms[part]);
            }
        }
        let first = parts.len();
        for (at, &position) in positions.iter().enumerate().filter(|&(at, _)| stokes[0][at] > 0.0) {
            let radius = (position / self.window.half_size).length();
            let inside = if self.window.is_round {
                (0.5 + (1.0 - radius) * self.window.half_size.x / size.max_element()).clamp(0.0, 1.0)
            } else {
                1.0
            };
            let stokes =
                DVec4::from(stokes.each_ref().map(|own| f64::from(own[at]))) * (size.element_product() * inside);
            let moments = DVec4::new(1.0, position.x, position.y, position.length_squared()) * stokes.x;
            let pixel = crate::sensor::cell_index(position / self.window.half_size, self.pixels[0], self.pixels[1]);
            match parts[first..].iter_mut().rev().take(SIDE).find(|own| own.pixel == pixel) {
                Some(own) => (own.stokes, own.moments) = (own.stokes + stokes, own.moments + moments),
                None => parts.push(PixelPart { pixel, stokes, moments }),
            }
        }
    }

    /// The light in all the parts of the pixels.
    pub fn parts(&self) -> Vec<PixelPart> {
        let (mut tiles, axes) = (Vec::new(), field_axes(self.window, self.fields));
        let whole =
            Tile { min: DVec2::ZERO, size: DVec2::new(self.pixels[0] as f64, self.pixels[1] as f64), counts: [0; 2] };
        self.subdivide(
            whole,
            &Vec::from_iter(self.fields.iter().map(|own| own.extent).zip(self.spacings())),
            &mut tiles,
        );
        let of_run = |run: &[Tile]| {
            let mut parts = Vec::new();
            run.iter().for_each(|tile| self.integrate_tile(tile, &axes, &mut parts));
            parts
        };
        parallel::concat(&parallel::map(tiles.chunks(16), of_run))
    }
}
