//! Samples the spatial frequency by which an opening turns a ray, so that an evenly lit opening gives Fraunhofer's pattern.
//!
//! Lengths are in units of the opening: a slit's width and height, or the diameter of the circle that has a hole's area.
//! Frequencies are in the inverse of those.
//!
//! A ray that passes near an edge is turned the most. A copula couples the size of the turn to the share of the open area
//! that lies nearer to the edge. That leaves the pattern of the whole opening as it is, and hardly touches a thin beam
//! that passes through the middle.

use std::f64::consts::{FRAC_PI_4, PI, TAU};
use std::sync::OnceLock;

use super::fraunhofer::{airy_encircled_power, polygon_intensity, sinc};
use super::opening::OpeningOutline;
use crate::limits;
use crate::math::DVec2;
use crate::sampling::{DiscreteDistribution, Rng};

/// The number of entries of a [`FrequencyTable`] in a unit of frequency, which is about one fringe.
const STEPS_PER_FRINGE: usize = 256;
/// The frequencies up to which the fringes of a slit or a circle, and those of a polygon, are tabulated.
const FRINGES: usize = 64;
const POLYGON_FRINGES: usize = 24;
/// The number of a polygon's rings in a unit of frequency, and the number of azimuths on each.
const RINGS_PER_FRINGE: usize = 32;
const AZIMUTHS: usize = 64;
/// The search for the order of a row of slits accepts every other proposal, so it never needs this many.
const MAX_PROPOSALS: usize = 200;

/// The distribution of the size of the frequency. Beyond the table, the power that is left falls inversely with it.
struct FrequencyTable {
    /// The fraction of the power that lies beyond each step.
    power_beyond: Vec<f64>,
}

impl FrequencyTable {
    const STEP: f64 = 1.0 / STEPS_PER_FRINGE as f64;

    fn from_density(fringes: usize, density: impl Fn(f64) -> f64) -> Self {
        let mut power_beyond = vec![1.0];
        for step in 0..fringes * STEPS_PER_FRINGE {
            power_beyond.push(power_beyond[step] - density((step as f64 + 0.5) * Self::STEP) * Self::STEP);
        }
        Self { power_beyond }
    }

    fn of_slit() -> &'static Self {
        static TABLE: OnceLock<FrequencyTable> = OnceLock::new();
        TABLE.get_or_init(|| Self::from_density(FRINGES, |size| 2.0 * sinc(size).powi(2)))
    }

    fn of_circle() -> &'static Self {
        static TABLE: OnceLock<FrequencyTable> = OnceLock::new();
        let beyond = |step: usize| 1.0 - airy_encircled_power(step as f64 * Self::STEP);
        TABLE.get_or_init(|| Self { power_beyond: (0..=FRINGES * STEPS_PER_FRINGE).map(beyond).collect() })
    }

    /// The frequency times the power beyond it, which is constant from the end of the table on.
    fn tail(&self) -> f64 {
        let last = self.power_beyond.len() - 1;
        self.power_beyond[last] * last as f64 * Self::STEP
    }

    /// The size of the frequency beyond which this fraction of the `power` lies.
    fn size_at(&self, power: f64) -> f64 {
        let step = self.power_beyond.partition_point(|&beyond| beyond >= power).max(1) - 1;
        match self.power_beyond[step..] {
            [from, to, ..] => (step as f64 + (from - power) / (from - to)) * Self::STEP,
            _ => self.tail() / power.max(1e-12),
        }
    }

    /// Samples the size for a ray that has the share `area` of the opening between it and the edge. The copula is
    /// Clayton's with θ = 4, under which the turn of a ray near an edge is inverse to its distance from it.
    fn sample(&self, area: f64, u: f64) -> f64 {
        self.size_at((1.0 + (u.powf(-0.8) - 1.0) / area.powi(4)).powf(-0.25))
    }

    /// The pdf of [`Self::sample`].
    fn pdf(&self, area: f64, size: f64) -> f64 {
        let steps = size * STEPS_PER_FRINGE as f64;
        let (power, density) = match self.power_beyond.get(steps as usize..) {
            Some(&[from, to, ..]) => (from + (to - from) * steps.fract(), (from - to) / Self::STEP),
            _ => (self.tail() / size, self.tail() / (size * size)),
        };
        let (power, area) = (power.powi(4), area.powi(4));
        let either = power + area - power * area;
        density * 5.0 * power * area / (either * either * either.sqrt().sqrt())
    }

    /// Samples a frequency of either sign.
    fn sample_signed(&self, area: f64, u: f64) -> f64 {
        self.sample(area, 1.0 - (2.0 * u - 1.0).abs()).copysign(u - 0.5)
    }
}

/// The pattern of a regular polygon with an edge across +x. It has a spike along the normal of each edge, and is symmetric
/// about each spike.
struct PolygonTable {
    sizes: FrequencyTable,
    /// For each ring, the distribution of the root of the azimuth from the nearest spike, over `half_wedge`. The last is
    /// the mean of the outermost, and is narrowed for the frequencies beyond them.
    rings: Vec<DiscreteDistribution>,
    half_wedge: f64,
}

impl PolygonTable {
    fn of(sides: u32) -> &'static Self {
        const COUNT: usize = limits::BLADES as usize + 1;
        static TABLES: [OnceLock<PolygonTable>; COUNT] = [const { OnceLock::new() }; COUNT];
        TABLES[sides as usize].get_or_init(|| Self::new(sides))
    }

    fn new(sides: u32) -> Self {
        let corners = OpeningOutline::regular_corners(sides, 0.5, PI / f64::from(sides));
        let half_wedge = PI / f64::from(sides * (1 + sides % 2));
        let ring = |number: usize| -> [f64; AZIMUTHS] {
            std::array::from_fn(|bin| {
                let root = (bin as f64 + 0.5) / AZIMUTHS as f64;
                let frequency = DVec2::from_angle(half_wedge * root * root) * (number as f64 / RINGS_PER_FRINGE as f64);
                polygon_intensity(&corners, frequency) / FRAC_PI_4 * 2.0 * root / AZIMUTHS as f64
            })
        };
        let mut rings: Vec<[f64; AZIMUTHS]> = (0..=POLYGON_FRINGES * RINGS_PER_FRINGE).map(ring).collect();
        let means: Vec<f64> = rings.iter().map(|ring| ring.iter().sum()).collect();
        let sizes = FrequencyTable::from_density(POLYGON_FRINGES, |size| {
            let at = size * RINGS_PER_FRINGE as f64;
            TAU * size * (means[at as usize] * (1.0 - at.fract()) + means[at as usize + 1] * at.fract())
        });
        let outermost = &rings[rings.len() - 2 * RINGS_PER_FRINGE..];
        rings.push(std::array::from_fn(|bin| outermost.iter().map(|ring| ring[bin]).sum()));
        Self { sizes, rings: rings.into_iter().map(DiscreteDistribution::new).collect(), half_wedge }
    }

    /// The ring at a frequency of this `size`, and the azimuth that its bins span.
    fn ring(&self, size: f64) -> (&DiscreteDistribution, f64) {
        let number = ((size * RINGS_PER_FRINGE as f64).round() as usize).min(self.rings.len() - 1);
        (&self.rings[number], self.half_wedge * (POLYGON_FRINGES as f64 / size).min(1.0))
    }

    fn sample_azimuth(&self, size: f64, u: f64) -> f64 {
        let ((ring, span), wedges) = (self.ring(size), u * TAU / self.half_wedge);
        let (bin, within) = ring.sample(wedges.fract());
        let from_spike = span * ((bin as f64 + within) / AZIMUTHS as f64).powi(2);
        let (spike, is_before) = ((wedges / 2.0).floor(), wedges as u32 % 2 == 1);
        2.0 * self.half_wedge * spike + if is_before { -from_spike } else { from_spike }
    }

    /// The pdf of [`Self::sample_azimuth`], over that of a uniform azimuth.
    fn azimuth_pdf(&self, size: f64, from_spike: f64) -> f64 {
        let (ring, span) = self.ring(size);
        let root = (from_spike / span).sqrt().max(1e-12);
        if root >= 1.0 {
            return 0.0;
        }
        ring.probability((root * AZIMUTHS as f64) as usize) * AZIMUTHS as f64 * self.half_wedge / (2.0 * root * span)
    }
}

/// The angle from `azimuth` to the nearest multiple of `period`.
fn from_nearest(azimuth: f64, period: f64) -> f64 {
    (azimuth - period * (azimuth / period).round()).abs()
}

/// The pattern of an opening of unit size.
#[derive(Clone, Copy, Debug)]
pub enum FraunhoferPattern {
    Circle,
    /// A regular polygon with this many sides, one of which lies across +x.
    Polygon(u32),
    Rectangle,
    /// A row of rectangles along x, each of which fills the fraction `duty` of their spacing. Its light is turned along x
    /// wherever it passes, since it is all the slits together that make the fringes.
    Row {
        count: u32,
        duty: f64,
    },
}

impl FraunhoferPattern {
    /// The share of the open area that is nearer to the edge than `point` is. A rectangle has one along each axis.
    pub fn area_towards_edge(self, point: DVec2) -> DVec2 {
        let share = match self {
            Self::Circle => DVec2::splat(1.0 - 4.0 * point.length_squared()),
            Self::Polygon(sides) => {
                let wedge = TAU / f64::from(sides);
                let apothem_squared = FRAC_PI_4 / (f64::from(sides) * (wedge / 2.0).tan());
                let along_normal = point.length() * from_nearest(point.to_angle(), wedge).cos();
                DVec2::splat(1.0 - along_normal * along_normal / apothem_squared)
            }
            Self::Rectangle | Self::Row { .. } => 1.0 - 2.0 * point.abs(),
        };
        share.max(DVec2::splat(1e-6))
    }

    /// Samples a frequency for a ray that has this [`Self::area_towards_edge`].
    pub fn sample(self, area: DVec2, u: DVec2) -> DVec2 {
        match self {
            Self::Circle => DVec2::from_angle(TAU * u.y) * FrequencyTable::of_circle().sample(area.x, u.x),
            Self::Polygon(sides) => {
                let table = PolygonTable::of(sides);
                let size = table.sizes.sample(area.x, u.x);
                DVec2::from_angle(table.sample_azimuth(size, u.y)) * size
            }
            Self::Rectangle => {
                let table = FrequencyTable::of_slit();
                DVec2::new(table.sample_signed(area.x, u.x), table.sample_signed(area.y, u.y))
            }
            Self::Row { count, duty } => {
                DVec2::new(sample_row(count, duty, u.x), FrequencyTable::of_slit().sample_signed(area.y, u.y))
            }
        }
    }

    /// The pdf with which [`Self::sample`] gives `frequency` times a positive scale, as a function of that scale.
    pub fn pdf_along(self, area: DVec2, frequency: DVec2) -> impl Fn(f64) -> f64 {
        let (length, sizes) = (frequency.length().max(1e-12), frequency.abs());
        let polygon = if let Self::Polygon(sides) = self { Some(PolygonTable::of(sides)) } else { None };
        let from_spike = polygon.map_or(0.0, |table| from_nearest(frequency.to_angle(), 2.0 * table.half_wedge));
        move |scale| {
            let (size, sizes) = (length * scale, sizes * scale);
            let of_slit = |area, size| FrequencyTable::of_slit().pdf(area, size) / 2.0;
            match (self, polygon) {
                (_, Some(table)) => table.sizes.pdf(area.x, size) * table.azimuth_pdf(size, from_spike) / (TAU * size),
                (Self::Rectangle, _) => of_slit(area.x, sizes.x) * of_slit(area.y, sizes.y),
                (Self::Row { count, duty }, _) => {
                    let (count, from_order) = (f64::from(count), from_nearest(sizes.x / duty, 1.0));
                    let interference = count * (sinc(count * from_order) / sinc(from_order)).powi(2);
                    sinc(sizes.x).powi(2) * interference * of_slit(area.y, sizes.y)
                }
                (Self::Circle | Self::Polygon(_), None) => FrequencyTable::of_circle().pdf(area.x, size) / (TAU * size),
            }
        }
    }
}

/// Samples the frequency across a row of slits (Born and Wolf, section 8.6.1).
///
/// The envelope of one slit sums to the same over the orders, whatever the offset from them. So that offset follows the
/// interference function alone, which is the pattern of a slit as wide as the row, wrapped round one order. The order is
/// then found by rejection from a Cauchy distribution.
fn sample_row(count: u32, duty: f64, u: f64) -> f64 {
    let unwrapped = FrequencyTable::of_slit().size_at(1.0 - (2.0 * u - 1.0).abs()).copysign(u - 0.5) / f64::from(count);
    let (offset, mut rng) = (unwrapped - unwrapped.round(), Rng::new(u).independent());
    let accepted = (0..MAX_PROPOSALS).find_map(|_| {
        let order = ((PI * (rng.uniform() - 0.5)).tan() / (PI * duty) - offset).round();
        let [low, high] = [-0.5, 0.5].map(|side| PI * duty * (order + offset + side));
        let (proposed, frequency) = ((PI * duty).atan2(1.0 + low * high) / PI, duty * (order + offset));
        (2.0 * proposed * rng.uniform() < duty * sinc(frequency).powi(2)).then_some(frequency)
    });
    accepted.unwrap_or(duty * offset)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sampling::fibonacci_lattice;

    #[test]
    fn an_evenly_lit_polygon_gives_its_pattern_on_its_spikes_and_between_them() {
        const COUNT: u32 = 300_000;
        for sides in [5, 6] {
            let corners = OpeningOutline::regular_corners(sides, 0.5, PI / f64::from(sides));
            let (pattern, mut rng) = (FraunhoferPattern::Polygon(sides), Rng::new(0.5));
            let sample = |index: u32| {
                let (corner, along) = (corners[0].lerp(corners[1], rng.uniform()), rng.uniform().sqrt());
                pattern.sample(
                    pattern.area_towards_edge(corner * along),
                    fibonacci_lattice(index, COUNT, DVec2::splat(0.5)),
                )
            };
            let frequencies: Vec<DVec2> = (0..COUNT).map(sample).collect();
            for (corner, size) in [((1.5, -0.3), (4.0, 0.6)), ((-0.3, -4.0), (0.6, 3.0)), ((-0.4, 0.1), (0.5, 0.5))] {
                let (corner, size) = (DVec2::from(corner), DVec2::from(size));
                let at = |index| corner + size * fibonacci_lattice(index, 2000, DVec2::splat(0.5));
                let mean = (0..2000).map(|index| polygon_intensity(&corners, at(index))).sum::<f64>() / 2000.0;
                let expected = mean / FRAC_PI_4 * size.element_product() * f64::from(COUNT);
                let is_inside = |at: &&DVec2| at.cmpgt(corner).all() && at.cmplt(corner + size).all();
                let found = frequencies.iter().filter(is_inside).count() as f64;
                assert!((found - expected).abs() < 4.0 * expected.sqrt(), "{sides}, {corner}: {found}, {expected}");
            }
        }
    }

    /// Light of other wavelengths is weighted by the pdf, so the samples of one must stand for those of another.
    #[test]
    fn samples_weighted_by_the_pdf_give_the_pattern_at_another_scale() {
        const COUNT: u32 = 20_000;
        let row = FraunhoferPattern::Row { count: 3, duty: 0.3 };
        for pattern in [FraunhoferPattern::Circle, FraunhoferPattern::Polygon(5), FraunhoferPattern::Rectangle, row] {
            let (area, scale) = (DVec2::new(0.3, 0.6), 1.4);
            let is_counted = |frequency: DVec2| frequency.x.abs() < 0.7 && frequency.y > 0.1;
            let (mut direct, mut weighted) = (0.0, 0.0);
            for index in 0..COUNT {
                let frequency = pattern.sample(area, fibonacci_lattice(index, COUNT, DVec2::splat(0.5)));
                direct += f64::from(is_counted(frequency));
                // The balance heuristic joins the samples of the pattern and those of a copy that is `scale` times as wide.
                for sample in [frequency, frequency * scale].into_iter().filter(|&sample| is_counted(sample)) {
                    let pdf = pattern.pdf_along(area, sample);
                    weighted += pdf(1.0) / (pdf(1.0) + pdf(1.0 / scale) / (scale * scale));
                }
            }
            assert!(direct > 1000.0 && (weighted / direct - 1.0).abs() < 0.015, "{pattern:?}: {weighted}, {direct}");
        }
    }
}
