//! One wave at the samples of a tile. Where its envelope and its optical length are smooth, they are interpolated between
//! nine points, which is what makes the many waves of a cavity quick.

use glam::DVec4;

use super::collins::phase_factor;
use super::extent::SampleGrid;
use super::superposition::PointWave;
use crate::math::{Complex, DVec2, DVec3};

/// The most samples along a side of a tile.
pub const SIDE: usize = 8;
pub const SAMPLES: usize = SIDE * SIDE;
/// A tile of fewer samples is quicker to evaluate in full.
const MIN_INTERPOLATED_SAMPLES: usize = 24;
/// The points at which interpolation is tested, near which its error is greatest. The outermost samples are at ±1.
const TEST_POINTS: [DVec2; 2] = [DVec2::new(0.55, 0.63), DVec2::new(0.6, -0.52)];
/// The greatest error there, as a fraction of the wave's amplitude in the tile.
const MAX_ERROR: f64 = 2e-4;

/// The real and the imaginary parts of a field's three components, at each sample of a tile.
pub type TileField = [[[f32; SAMPLES]; 2]; 3];

pub struct TileWave {
    pub field: TileField,
    /// The spatial frequency times the size of a cell, and the delay, in the middle of the tile and one step along each axis.
    pub states: [DVec3; 3],
    /// The greatest amplitude.
    pub peak: f32,
}

/// A wave in a plane.
pub struct PlaneSampler<'a> {
    pub wave_at: &'a dyn Fn(DVec2) -> Option<PointWave>,
    /// The axes of the plane.
    pub axes: [DVec3; 2],
    pub wavelength: f64,
}

/// The real and the imaginary parts of an envelope's three components, and its delay.
type Node = [f64; 7];

/// The parabola through three `nodes`, which lie at -1, 0 and 1.
#[inline]
fn parabola(nodes: &[Node; 3], at: f64) -> Node {
    let mut own = nodes[1];
    for (part, own) in own.iter_mut().enumerate() {
        let (before, after) = (nodes[0][part] - *own, nodes[2][part] - *own);
        *own += 0.5 * at * (after - before + at * (after + before));
    }
    own
}

fn row_at(nodes: &[[Node; 3]; 3], y: f64) -> [Node; 3] {
    [parabola(&nodes[0], y), parabola(&nodes[1], y), parabola(&nodes[2], y)]
}

impl TileWave {
    #[inline]
    fn set(&mut self, sample: usize, field: &[Complex<f64>; 3]) {
        for (parts, value) in self.field.iter_mut().zip(field) {
            (parts[0][sample], parts[1][sample]) = (value.re as f32, value.im as f32);
        }
    }
}

impl PlaneSampler<'_> {
    fn state(&self, wave: &PointWave, cell: DVec2) -> DVec3 {
        let momentum = DVec2::new(wave.wave_vector.dot(self.axes[0]), wave.wave_vector.dot(self.axes[1]));
        (momentum * cell / self.wavelength).extend(wave.delay)
    }

    #[inline]
    fn field_of(&self, node: &Node) -> [Complex<f64>; 3] {
        let phase = phase_factor(node[6], self.wavelength);
        let part = |at: usize| Complex { re: node[2 * at], im: node[2 * at + 1] } * phase;
        [part(0), part(1), part(2)]
    }

    /// The wave by biquadratic interpolation, if that is exact enough.
    fn interpolated(&self, grid: &SampleGrid) -> Option<TileWave> {
        let ([columns, rows], cell) = (grid.counts, grid.spacing());
        (grid.len() >= MIN_INTERPOLATED_SAMPLES).then_some(())?;
        let span = grid.extent.expanded(-cell / 2.0);
        let centre = (self.wave_at)(span.centre)?;
        let (mut nodes, mut states, mut peak) = ([[[0.0; 7]; 3]; 3], [[DVec3::ZERO; 3]; 3], 0.0_f64);
        for (column, row) in (0..9).map(|at| (at / 3, at % 3)) {
            let place = DVec2::new(column as f64, row as f64) - 1.0;
            let wave = if place == DVec2::ZERO { centre } else { (self.wave_at)(span.at(place))? };
            let (node, delay) = (&mut nodes[column][row], wave.delay - centre.delay);
            for (at, part) in wave.field.into_iter().enumerate() {
                Complex { re: node[2 * at], im: node[2 * at + 1] } = part * phase_factor(-delay, self.wavelength);
            }
            (node[6], states[column][row], peak) = (delay, self.state(&wave, cell), peak.max(wave.power().sqrt()));
        }
        for place in TEST_POINTS {
            let found = self.field_of(&parabola(&row_at(&nodes, place.y), place.x));
            let exact = (self.wave_at)(span.at(place))?.field;
            let error: f64 = (0..3).map(|at| (found[at] - exact[at]).norm_squared()).sum();
            (error.sqrt() <= MAX_ERROR * peak).then_some(())?;
        }
        let (steps, middle) = (DVec2::new((columns - 1) as f64, (rows - 1) as f64), states[1][1]);
        let slopes = [(states[2][1] - states[0][1]) / steps.x, (states[1][2] - states[1][0]) / steps.y];
        let states = [middle, middle + slopes[0], middle + slopes[1]];
        let mut own = TileWave { field: [[[0.0; SAMPLES]; 2]; 3], states, peak: peak as f32 };
        for row in 0..rows {
            let nodes = row_at(&nodes, 2.0 * row as f64 / steps.y - 1.0);
            for column in 0..columns {
                own.set(row * columns + column, &self.field_of(&parabola(&nodes, 2.0 * column as f64 / steps.x - 1.0)));
            }
        }
        Some(own)
    }

    /// The wave at every sample, with the states that fit those by least squares.
    fn evaluated(&self, grid: &SampleGrid) -> Option<TileWave> {
        let mut own = TileWave { field: [[[0.0; SAMPLES]; 2]; 3], states: [DVec3::ZERO; 3], peak: 0.0 };
        let (mut samples, cell) = (Vec::new(), grid.spacing());
        for (at, position) in (0..grid.len()).map(|at| (at, grid.point_of(at))) {
            let Some(wave) = (self.wave_at)(position) else { continue };
            own.set(at, &wave.field);
            samples.push(((position - grid.extent.centre) / cell, self.state(&wave, cell)));
            own.peak = own.peak.max(wave.power().sqrt() as f32);
        }
        let (first, count) = (samples.first()?.1, samples.len() as f64);
        let (middle, mean) = samples
            .iter()
            .fold((DVec2::ZERO, first), |sums, own| (sums.0 + own.0 / count, sums.1 + (own.1 - first) / count));
        let slope = |axis: usize| {
            let terms = samples
                .iter()
                .map(|own| (own.1 - mean).extend(own.0[axis] - middle[axis]) * (own.0[axis] - middle[axis]));
            let sums: DVec4 = terms.sum();
            sums.truncate() / sums.w.max(1e-9)
        };
        let slopes = [slope(0), slope(1)];
        let centre = mean - slopes[0] * middle.x - slopes[1] * middle.y;
        Some(TileWave { states: [centre, centre + slopes[0], centre + slopes[1]], ..own })
    }

    /// The wave on a `grid` of at most [`SIDE`] samples a side, or `None` if it reaches none of them.
    pub fn on_tile(&self, grid: &SampleGrid) -> Option<TileWave> {
        self.interpolated(grid).or_else(|| self.evaluated(grid))
    }
}

#[cfg(test)]
mod tests {
    use super::super::extent::Extent;
    use super::*;

    #[test]
    fn a_spherical_wave_is_interpolated_only_while_its_envelope_is_smooth() {
        let wavelength = 5e-4;
        let grid =
            SampleGrid { extent: Extent { centre: DVec2::new(3.0, -2.0), half: DVec2::splat(0.08) }, counts: [8, 7] };
        for (ripples_per_unit, is_smooth) in [(0.1, true), (20.0, false)] {
            let wave_at = &|position: DVec2| {
                let (wave_vector, delay) = position.extend(100.0).normalize_and_length();
                let field = phase_factor(delay, wavelength).scaled(2.0 + (ripples_per_unit * position.y).cos());
                Some(PointWave { field: [field, Complex::ZERO, Complex::ZERO], wave_vector, delay })
            };
            let sampler = PlaneSampler { wave_at, axes: [DVec3::X, DVec3::Y], wavelength };
            assert_eq!(sampler.interpolated(&grid).is_some(), is_smooth);
            let found = sampler.on_tile(&grid).unwrap();
            for at in 0..grid.len() {
                let own = Complex { re: found.field[0][0][at].into(), im: found.field[0][1][at].into() };
                assert!((own - wave_at(grid.point_of(at)).unwrap().field[0]).norm_squared() < 1e-7);
            }
            let slope = (found.states[1] - found.states[0]).x * 100.0 * wavelength / 0.02_f64.powi(2);
            assert!((slope - 1.0).abs() < 0.01, "{slope}");
        }
    }
}
