//! Reads a grating's table.
//!
//! A spectral line is interpolated between the four nodes around it in its own slice. A wavelength of the continuum takes
//! just one of the eight around it, at random by the weights of interpolation and the same for a whole pass. That is as good
//! in the mean and eight times as fast. Each node keeps energy and is reciprocal, so the result is too, as long as the node
//! has the same orders as the ray. Only such nodes are used, wherever there is one.

use super::grid::{anomaly, uncrowded};
use super::orders::Orders;
use super::row::{Channels, Interval};
use super::ruling::{Ruling, Slant};
use super::table::{Continuum, Slice, Table};
use crate::material::Order;
use crate::math::Real;
use crate::sampling::mix;
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::spectrum::WAVELENGTHS;

#[derive(Clone, Copy, Default)]
struct Corner {
    /// Its number in the continuum.
    slice: u16,
    row: u16,
    node: u16,
    /// The channel that arrives.
    from: u16,
    weight: f32,
}

/// Where one lane is in the table.
#[derive(Clone, Copy, Default)]
pub struct Place {
    corners: [Corner; 4],
    count: u8,
    interval: u8,
    /// Whether the table holds the reverse of its path, and whether it holds the mirror image in y of that.
    is_reversed: bool,
    is_mirrored: bool,
}

/// A ray in the terms of the table.
struct Query {
    ky: f32,
    /// Its kx is this many orders and a fraction of up to a half, once it has been reversed if need be.
    channel: i32,
    channels: Channels,
    interval: usize,
    /// From 0 to 1 among the nodes of the interval.
    along: f32,
    /// As [`Slice::outside`].
    outside: [f32; 2],
    /// 1 if it arrives from below.
    side: usize,
}

impl Query {
    /// The row at or before it, and how far it is towards the next.
    #[inline(always)]
    fn row(&self, slice: &Slice) -> (usize, f32) {
        // The media of a slice at another wavelength close at another ky.
        let ([least, most], [own_least, own_most]) = (slice.outside, self.outside);
        let ky = match self.ky <= own_least {
            true => self.ky * least / own_least,
            false => least + (self.ky - own_least) * (most - least) / (own_most - own_least).max(1e-9),
        };
        bracket(&slice.rows_ky, ky)
    }

    /// The number of the channel that it arrives in, or else of the nearest.
    #[inline(always)]
    fn channel_in(&self, interval: &Interval) -> Option<u16> {
        let (lowest, count) = interval.channels[self.side];
        (count > 0).then(|| ((self.channel - lowest).clamp(0, count - 1) + self.side as i32 * interval.channels[0].1) as u16)
    }
}

#[inline(always)]
fn bracket(nodes: &[f32], value: f32) -> (usize, f32) {
    let first = nodes.partition_point(|&node| node <= value).clamp(1, nodes.len() - 1) - 1;
    (first, ((value - nodes[first]) / (nodes[first + 1] - nodes[first]).max(1e-20)).clamp(0.0, 1.0))
}

/// `None` if another thread is solving a row that it needs.
#[inline(always)]
fn place_line(slice: &Slice, query: &Query, waits: bool, place: &mut Place) -> Option<bool> {
    let (first, fraction) = query.row(slice);
    let mut rows = [None; 2];
    for (at, weight) in [1.0 - fraction, fraction].into_iter().enumerate() {
        rows[at] = (weight > 0.0).then(|| slice.row(first + at, waits).map(|row| (&row.0[query.interval], weight)));
    }
    if rows.iter().any(|row| matches!(row, Some(None))) {
        return None;
    }
    let rows = rows.map(Option::flatten);
    let is_exact = rows.iter().flatten().any(|row| row.0.channels == query.channels) && slice.resolution.is_aligned;
    let mut total = 0.0;
    for (row, (interval, weight)) in (first as u16..).zip(rows).filter_map(|(row, own)| Some((row, own?))) {
        let Some(from) = query.channel_in(interval).filter(|_| !is_exact || interval.channels == query.channels) else { continue };
        let along = query.along * (interval.nodes - 1) as f32;
        let node = (along as usize).min(interval.nodes - 2);
        for (node, share) in [(node, node as f32 + 1.0 - along), (node + 1, along - node as f32)] {
            place.corners[place.count as usize] = Corner { slice: 0, row, node: node as u16, from, weight: weight * share };
            place.count += 1;
        }
        total += weight;
    }
    place.corners.iter_mut().for_each(|corner| corner.weight /= total);
    Some(is_exact)
}

#[inline(always)]
fn place_continuum(continuum: &Continuum, nm: f32, query: &Query, waits: bool, place: &mut Place) -> Option<bool> {
    let bits = mix(nm.to_bits().into());
    let [for_slice, for_row, for_node] = [0, 20, 40].map(|shift| ((bits >> shift) & 0xfffff) as f32 / 1_048_576.0);
    let (first_slice, fraction) = bracket(&continuum.wavelengths_nm, nm);
    for is_other_slice in [false, true] {
        let number = first_slice + usize::from((for_slice < fraction) != is_other_slice);
        let slice = &continuum.slices[number];
        let (first_row, fraction) = query.row(slice);
        for is_other_row in [false, true] {
            let row = first_row + usize::from((for_row < fraction) != is_other_row);
            let interval = &slice.row(row, waits)?.0[query.interval];
            let is_exact = interval.channels == query.channels;
            if let Some(from) = query.channel_in(interval).filter(|_| is_exact || place.count == 0) {
                let node = ((query.along * (interval.nodes - 1) as f32 + for_node) as usize).min(interval.nodes - 1);
                place.corners[0] = Corner { slice: number as u16, row: row as u16, node: node as u16, from, weight: 1.0 };
                place.count = 1;
                if is_exact || !slice.resolution.is_aligned {
                    return Some(is_exact);
                }
            }
        }
    }
    Some(false)
}

/// The slices of one pass.
#[derive(Clone, Copy)]
pub struct Slices<'a> {
    table: &'a Table,
    continuum: Option<&'a Continuum>,
    /// Whether the ray comes from behind the grooves.
    is_behind: bool,
}

impl<'a, S: Simd> Ruling<'a, S> {
    /// `None` unless every wavelength of the pass has a rigorous solution.
    #[inline]
    pub(super) fn slices(&self) -> Option<Slices<'a>> {
        let (grating, baked) = (self.grating, self.spectra.baked);
        let (surroundings, is_behind) = grating.surroundings(baked.bank(), self.sides.media, self.is_front);
        let table = grating.table(baked.bank(), surroundings);
        let continuum = if baked.first_line() > 0 { Some(table.continuum(grating, baked.bank())?) } else { None };
        for same in baked.wavelengths_nm().0[baked.first_line()..WAVELENGTHS].chunk_by(|a, b| a == b) {
            table.line(grating, baked.bank(), same[0])?;
        }
        Some(Slices { table, continuum, is_behind })
    }

    #[inline(always)]
    fn slice(&self, slices: &Slices<'a>, lane: usize, corner: &Corner) -> Option<&'a Slice> {
        let baked = self.spectra.baked;
        match slices.continuum.filter(|_| lane < baked.first_line()) {
            Some(continuum) => Some(&continuum.slices[corner.slice as usize]),
            None => slices.table.line(self.grating, baked.bank(), baked.wavelengths_nm()[lane]),
        }
    }

    /// Fills in these `lanes` of `orders`, which hold zeros.
    #[simd]
    pub(super) fn look_up(&self, _: S, slices: &Slices<'a>, incident: Slant<S>, lanes: std::ops::Range<usize>, orders: &mut Orders) {
        let (baked, per_order, side) = (self.spectra.baked, self.spectra.splat(1.0) / self.step(), usize::from(slices.is_behind));
        let waves = |index: Lanes<S>| (index.squared() - incident.y.squared()).at_least(0.0).sqrt() * per_order;
        let kx = -incident.x * per_order;
        let (nearest, zero, half) = (kx.round(), kx.constant(0.0), kx.constant(0.5));
        let fraction = (kx - nearest).abs();
        let (mut low, mut high, mut intervals) = (zero, half, zero);
        for &medium in &slices.table.media {
            let own = anomaly(waves(self.spectra.get(medium)));
            let past = fraction - own;
            (low, high) = (past.if_positive(low.max(own), low), past.if_positive(high, high.min(own)));
            intervals = past.if_positive(intervals + 1.0, intervals);
        }
        let alongs = uncrowded((fraction - low) / (high - low).at_least(1e-20)).store();
        let mut bounds = [[LaneArray::default(); 2]; 2];
        for (bounds, crosses) in bounds.iter_mut().zip([slices.is_behind, !slices.is_behind]) {
            if !crosses || self.grating.transmits {
                let waves = waves(self.index(crosses));
                let lowest = (-waves - fraction + 0.5).round();
                *bounds = [lowest.store(), ((waves - fraction + 0.5).round() - lowest).store()];
            }
        }
        let outside = [self.sides.near.min(self.sides.far).store(), self.sides.near.max(self.sides.far).store()];
        let (ky, offsets, nearest, intervals) = (incident.y.store(), (kx - nearest).store(), nearest.store(), intervals.store());
        let wavelengths_nm = baked.wavelengths_nm();

        // A thread first solves the rows that no other has begun, and only then waits.
        let mut left = lanes.clone().fold(0_u32, |bits, lane| bits | 1 << lane);
        for waits in [false, true] {
            for lane in lanes.clone() {
                if left >> lane & 1 == 0 {
                    continue;
                }
                if lane > lanes.start && wavelengths_nm[lane] == wavelengths_nm[lane - 1] {
                    if left >> (lane - 1) & 1 == 0 {
                        orders.places[lane] = orders.places[lane - 1];
                        for own in orders.efficiencies.iter_mut().flatten().chain([&mut orders.gloss]) {
                            own[lane] = own[lane - 1];
                        }
                        left &= !(1 << lane);
                    }
                    continue;
                }
                let (is_reversed, mut place) = (offsets[lane] < 0.0, Place::default());
                let continuum = slices.continuum.filter(|_| lane < baked.first_line());
                let Some(first) = self.slice(slices, lane, &Corner::default()) else { continue };
                let channels = |side: usize| match bounds[side][1][lane] as i32 {
                    count @ 1.. => (bounds[side][0][lane] as i32, count),
                    _ => (0, 0),
                };
                let query = Query {
                    ky: ky[lane].abs(),
                    channel: if is_reversed { -nearest[lane] } else { nearest[lane] } as i32,
                    channels: [channels(0), channels(1)],
                    interval: if first.resolution.is_aligned { intervals[lane] as usize } else { 0 },
                    along: if first.resolution.is_aligned { alongs[lane] } else { (4.0 * offsets[lane].abs() - 0.5).clamp(0.0, 1.0) },
                    outside: [outside[0][lane], outside[1][lane]],
                    side,
                };
                let found = match continuum {
                    Some(continuum) => place_continuum(continuum, wavelengths_nm[lane], &query, waits, &mut place),
                    None => place_line(first, &query, waits, &mut place),
                };
                let Some(is_exact) = found else { continue };
                (place.interval, place.is_reversed) = (query.interval as u8, is_reversed);
                // The wave runs against `incident`, and from behind the grooves y is turned over.
                place.is_mirrored = ((ky[lane] > 0.0) != slices.is_behind) != is_reversed;
                orders.places[lane] = place;
                self.read(slices, lane, &query, is_exact, orders);
                left &= !(1 << lane);
            }
        }
    }

    /// Adds up the corners of one lane. If they have other orders than the ray, those that it has take all their light.
    #[inline(always)]
    fn read(&self, slices: &Slices<'a>, lane: usize, query: &Query, is_exact: bool, orders: &mut Orders) {
        let (place, mut sums) = (orders.places[lane], [0.0_f32; 2]);
        let sign = if place.is_reversed { -1 } else { 1 };
        for corner in &place.corners[..place.count as usize] {
            let Some(interval) = self.interval(slices, lane, &place, corner) else { continue };
            let stored = interval.efficiencies(place.is_reversed, corner.from.into(), corner.node.into());
            let [(_, above), _] = interval.channels;
            let from = interval.channels[query.side].0 + i32::from(corner.from) - query.side as i32 * above;
            for (side, stored) in <[_; 2]>::from(stored[..stored.len() - 1].split_at(above as usize)).into_iter().enumerate() {
                let (crosses, first) = (side != query.side, interval.channels[side].0 - from);
                let (lowest, count) = query.channels[side];
                let zeroth = orders.place(Order { crosses, number: 0 });
                let list = &mut orders.efficiencies[usize::from(crosses)];
                for (order, &efficiency) in (first..).zip(stored) {
                    let travels = is_exact || (lowest..lowest + count).contains(&(query.channel + order));
                    let share = corner.weight * efficiency;
                    match list.get_mut(zeroth.wrapping_add_signed((sign * order) as isize)).filter(|_| travels) {
                        Some(own) => (own[lane], sums[0]) = (own[lane] + share, sums[0] + share),
                        None => sums[1] += share,
                    }
                }
            }
            orders.gloss[lane] += corner.weight * stored[stored.len() - 1];
        }
        if sums[1] > 0.0 && sums[0] > 0.0 {
            orders.efficiencies.iter_mut().flatten().for_each(|own| own[lane] *= 1.0 + sums[1] / sums[0]);
        }
        // No node has light so near to grazing, where all is reflected.
        if place.count == 0 {
            let zeroth = orders.place(Order { crosses: false, number: 0 });
            orders.efficiencies[0][zeroth][lane] = 1.0;
        }
    }

    #[inline(always)]
    fn interval(&self, slices: &Slices<'a>, lane: usize, place: &Place, corner: &Corner) -> Option<&'a Interval> {
        Some(&self.slice(slices, lane, corner)?.row(corner.row.into(), true)?.0[place.interval as usize])
    }

    /// Adds to `sum` the Mueller matrix of one lane of an order, or with none of the gloss, about the TE axes.
    #[inline(always)]
    pub(super) fn add_mueller(&self, slices: &Slices<'a>, place: &Place, lane: usize, order: Option<Order>, sum: &mut [f32; 16]) {
        let (side, mut own) = (usize::from(slices.is_behind), [0.0; 16]);
        for corner in &place.corners[..place.count as usize] {
            let Some(interval) = self.interval(slices, lane, place, corner) else { continue };
            let (from, [(_, above), _]) = (usize::from(corner.from), interval.channels);
            let (from, to) = match order {
                None => (from, interval.count()),
                Some(Order { crosses, number }) => {
                    let leaving = side ^ usize::from(crosses);
                    let (lowest, count) = interval.channels[leaving];
                    let channel = interval.channels[side].0 + from as i32 - side as i32 * above;
                    let at = channel + if place.is_reversed { -number } else { number } - lowest;
                    let to = (at + leaving as i32 * above) as usize;
                    if !(0..count).contains(&at) {
                        continue;
                    }
                    if place.is_reversed { (to, from) } else { (from, to) }
                }
            };
            let stored = interval.mueller(from, corner.node.into(), to);
            own.iter_mut().zip(stored).for_each(|(own, stored)| *own += corner.weight * stored);
        }
        if place.is_reversed {
            own = reversed(&own);
        }
        for (at, (sum, own)) in sum.iter_mut().zip(own).enumerate() {
            *sum += if place.is_mirrored && (at / 4 < 2) != (at % 4 < 2) { -own } else { own };
        }
    }
}

/// The Mueller matrix of the opposite path, by reciprocity. The two share their x axes, so S2 changes its sign.
#[inline(always)]
pub fn reversed(matrix: &[f32; 16]) -> [f32; 16] {
    std::array::from_fn(|at| matrix[at % 4 * 4 + at / 4] * if (at / 4 == 2) != (at % 4 == 2) { -1.0 } else { 1.0 })
}
