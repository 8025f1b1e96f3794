//! The Fraunhofer pattern of a round or polygonal pupil: exact near its centre, and averaged over its fringes far out.
//!
//! An `offset` is in pixels from the centre, to the right and down. `scale` is λ/D in pixels. A density is the fraction
//! of the power in a square pixel. The pupil's own lengths are in units of D.

use std::f64::consts::{FRAC_PI_4, PI, TAU};
use std::sync::LazyLock;

use super::pupil::Pupil;
use crate::math::DVec2;
use crate::optics::fraunhofer::{airy_amplitude, polygon_intensity};
use crate::parallel;
use crate::sensor::iris::Iris;

const PUPIL_AREA: f64 = FRAC_PI_4;
/// The entries of the exact pattern's table in each λ/D, which is about the period of its finest fringes.
const TABLE_STEPS: f64 = 8.0;
/// The side lobes of a spike fade into their mean between these orders.
const LOBE_FADE: [f64; 2] = [2.0, 6.0];
/// Spikes emerge from a circle's wings between these distances, in λ over the length of an edge. Nearer in, light of
/// neighbouring edges is in phase.
const SPIKE_ONSET: [f64; 2] = [1.0, 3.0];
/// The entries of [`SPIKE_TAILS`] for each side lobe.
const LOBE_STEPS: f64 = 64.0;
/// The number of strips into which a pixel is cut, where a spike crosses it.
const PIXEL_STRIPS: u32 = 8;

/// Falls smoothly from 1 at `from` to 0 at `to`.
pub fn fade(value: f64, [from, to]: [f64; 2]) -> f64 {
    let left = ((to - value) / (to - from)).clamp(0.0, 1.0);
    left * left * (3.0 - 2.0 * left)
}

/// The integral of sinc² from each step of the order outwards. The mean of sinc² u is 1 / (2π²u²).
static SPIKE_TAILS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let profile = |order: f64| (1.0 - (TAU * order).cos() * fade(order, LOBE_FADE)) / (2.0 * (PI * order).powi(2));
    let mut tails = vec![1.0 / (2.0 * PI * PI * LOBE_FADE[1]); (LOBE_FADE[1] * LOBE_STEPS) as usize + 2];
    for step in (0..tails.len() - 2).rev() {
        tails[step] = tails[step + 1] + profile((step as f64 + 0.5) / LOBE_STEPS) / LOBE_STEPS;
    }
    tails[0] = 0.5;
    tails
});

/// The fraction of a spike's power that lies beyond this `order` of its side lobes, which may be negative.
fn spike_power_beyond(order: f64) -> f64 {
    let step = order.abs() * LOBE_STEPS;
    let tail = match order.abs() < LOBE_FADE[1] {
        true => SPIKE_TAILS[step as usize] * (1.0 - step.fract()) + SPIKE_TAILS[step as usize + 1] * step.fract(),
        false => 1.0 / (2.0 * PI * PI * order.abs()),
    };
    if order < 0.0 { 1.0 - tail } else { tail }
}

/// The mean over a square of the given `side` of a spike's profile, whose integral across the spike is 1. The square is
/// `across` pixels from the spike, along the unit vector `tangent`. A side lobe is `lobe` pixels wide.
fn spike_profile(across: f64, tangent: DVec2, side: f64, lobe: f64) -> f64 {
    if across.abs() > LOBE_FADE[1] * lobe + 2.0 * side {
        return lobe / (2.0 * PI * PI * (across * across - side * side / 4.0));
    }
    let (wide, narrow) = (side * tangent.abs().max_element(), side * tangent.abs().min_element());
    let in_strip = |strip: u32| {
        let middle = across.abs() + narrow * ((f64::from(strip) + 0.5) / f64::from(PIXEL_STRIPS) - 0.5);
        spike_power_beyond((middle - wide / 2.0) / lobe) - spike_power_beyond((middle + wide / 2.0) / lobe)
    };
    (0..PIXEL_STRIPS).map(in_strip).sum::<f64>() / (f64::from(PIXEL_STRIPS) * wide)
}

/// The weights of four neighbouring entries in Catmull and Rom's cubic, at `t` of the way between the middle two.
fn cubic_weights(t: f64) -> [f64; 4] {
    let (squared, cubed) = (t * t, t * t * t);
    [
        squared - 0.5 * (t + cubed),
        1.0 - 2.5 * squared + 1.5 * cubed,
        0.5 * t + 2.0 * squared - 1.5 * cubed,
        0.5 * (cubed - squared),
    ]
}

pub struct Pattern {
    /// One quadrant of the exact pattern of the unturned pupil, which has mirror symmetry in both axes. It is the
    /// fraction of the power in a square of side λ/D, and its first row and column lie one step before the axes.
    table: Vec<f64>,
    table_side: usize,
    /// The rotation that takes an offset into the table's frame.
    turn: DVec2,
    /// The direction of each set of parallel edges in the picture. A round pupil has none.
    tangents: Vec<DVec2>,
    edge_length: f64,
    perimeter: f64,
}

impl Pattern {
    /// The exact pattern is tabulated out to `reach` times λ/D.
    pub fn new(pupil: &Pupil, reach: f64) -> Self {
        let corners = Iris { radius: 0.5, blades: pupil.blades, rotation_rad: 0.0 }.corners();
        let table_side = (reach * TABLE_STEPS) as usize + 5;
        let table = parallel::from_fn(table_side * table_side, |at| {
            let frequency = (DVec2::new((at % table_side) as f64, (at / table_side) as f64) - 1.0) / TABLE_STEPS;
            match corners.is_empty() {
                true => PUPIL_AREA * airy_amplitude(frequency.length()).powi(2),
                false => polygon_intensity(&corners, frequency) / PUPIL_AREA,
            }
        });
        // The picture's y runs down, so the pupil and its rotation are mirrored in it.
        let (turn, count) = (DVec2::from_angle(pupil.rotation_rad), corners.len());
        let edge = |number: usize| turn.rotate(corners[(number + 1) % count] - corners[number]) * DVec2::new(1.0, -1.0);
        let tangents = (0..if count % 2 == 0 { count / 2 } else { count }).map(|number| edge(number).normalize());
        let edge_length = if count == 0 { 0.0 } else { edge(0).length() };
        let perimeter = if count == 0 { PI } else { edge_length * count as f64 };
        Self { table, table_side, turn, tangents: tangents.collect(), edge_length, perimeter }
    }

    /// The exact density at a point within the table's reach.
    pub fn exact(&self, offset: DVec2, scale: f64) -> f64 {
        let steps =
            (self.turn.rotate(offset).abs() * (TABLE_STEPS / scale)).min(DVec2::splat(self.table_side as f64 - 4.0));
        let (column, row) = (steps.x as usize, steps.y as usize);
        let (across, down) = (cubic_weights(steps.x - column as f64), cubic_weights(steps.y - row as f64));
        let along_row = |next: usize| {
            let entries = &self.table[(row + next) * self.table_side + column..][..4];
            down[next]
                * (across[0] * entries[0] + across[1] * entries[1] + across[2] * entries[2] + across[3] * entries[3])
        };
        (along_row(0) + along_row(1) + along_row(2) + along_row(3)).max(0.0) / (scale * scale)
    }

    /// The power per unit length of each spike at a distance of one pixel. It falls as the square of the distance.
    fn spike_strength(&self, scale: f64) -> f64 {
        self.perimeter / self.tangents.len() as f64 * scale / (TAU * TAU * PUPIL_AREA)
    }

    /// The density far from the centre, averaged over the fringes and over a square of this `side` about `offset`.
    ///
    /// A circle's follows from the asymptote of Bessel's function. A polygon's is the sum of the intensities that its
    /// edges give in [`polygon_intensity`], each of which is a spike at right angles to its edge.
    pub fn asymptote(&self, offset: DVec2, side: f64, scale: f64) -> f64 {
        let per_squared_radius = 1.0 / offset.length_squared();
        let of_circle = || scale / PI.powi(3) * per_squared_radius * per_squared_radius.sqrt();
        if self.tangents.is_empty() {
            return of_circle();
        }
        let lobe = scale / self.edge_length;
        let of_spike = |&tangent: &DVec2| {
            offset.perp_dot(tangent).powi(2) * spike_profile(offset.dot(tangent), tangent, side, lobe)
        };
        let spikes = self.tangents.iter().map(of_spike).sum::<f64>();
        let of_polygon = spikes * self.spike_strength(scale) * per_squared_radius.powi(2);
        if offset.length_squared() >= (SPIKE_ONSET[1] * lobe).powi(2) {
            return of_polygon;
        }
        of_polygon + (of_circle() - of_polygon) * fade(offset.length() / lobe, SPIKE_ONSET)
    }

    /// The power of the asymptote outside a centred rectangle of this `half_size`.
    pub fn power_outside(&self, half_size: DVec2, scale: f64) -> f64 {
        if self.tangents.is_empty() {
            return 4.0 * scale / PI.powi(3) * half_size.length() / half_size.element_product();
        }
        let per_distance = |tangent: &DVec2| (tangent.perp().abs() / half_size).max_element();
        2.0 * self.spike_strength(scale) * self.tangents.iter().map(per_distance).sum::<f64>()
    }
}
