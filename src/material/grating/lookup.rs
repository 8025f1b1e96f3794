//! Reads a grating's table for all the lanes of a ray.
//!
//! Each lane has its own place in the table. The places are worked out for all lanes at once, and the common case is then
//! copied in a loop whose branches are the same for every lane. The rest go by a [`Query`].

use std::ops::Range;

use super::corner::{Corner, Query};
use super::grid::{self, anomaly, plasmon_index, uncrowded};
use super::orders::Orders;
use super::row::CHUNK;
use super::ruling::{Ruling, Slant};
use super::slice::{Continuum, Slice};
use super::table::Table;
use crate::material::Order;
use crate::math::{Complex, Real};
use crate::simd::{LANES, LaneArray, Lanes, Simd, prefetch, simd};
use crate::spectrum::WAVELENGTHS;

/// Where one lane is in the table.
#[derive(Clone, Copy, Default)]
pub struct Place {
    corners: [Corner; 2],
    count: u8,
    interval: u8,
    /// Whether the table holds the reverse of its path.
    pub is_reversed: bool,
    /// Whether the table holds the mirror image in y of that.
    pub is_mirrored: bool,
}

/// The slices of one pass.
#[derive(Clone, Copy)]
pub struct Slices<'a> {
    table: &'a Table,
    continuum: Option<&'a Continuum>,
    /// Whether the ray comes from behind the grooves.
    is_behind: bool,
}

/// Whole numbers, of up to 2²² either way, that can be read without a conversion.
#[derive(Clone, Copy, Default)]
struct Wholes(LaneArray);

impl Wholes {
    const OFFSET: f32 = 12_582_912.0;

    #[inline(always)]
    fn of<S: Simd>(values: Lanes<S>) -> Self {
        Self((values + f64::from(Self::OFFSET)).store())
    }

    #[inline(always)]
    fn at(&self, lane: usize) -> i32 {
        self.0[lane % LANES].to_bits().wrapping_sub(Self::OFFSET.to_bits()) as i32
    }
}

/// The fields of a [`Query`] in every lane.
struct Queries {
    cones: Wholes,
    ky: LaneArray,
    channels: Wholes,
    /// Negative where the path is reversed.
    fractions: LaneArray,
    /// Above and below, the lowest channel and their number.
    bounds: [[Wholes; 2]; 2],
    intervals: Wholes,
    alongs: LaneArray,
    side: usize,
}

impl Queries {
    #[inline(always)]
    fn at(&self, lane: usize) -> Query {
        let [[a, b], [c, d]] = &self.bounds;
        Query {
            cone: self.cones.at(lane) as usize,
            ky: self.ky[lane].abs(),
            channel: self.channels.at(lane),
            is_reversed: self.fractions[lane] < 0.0,
            channels: [(a.at(lane), b.at(lane)), (c.at(lane), d.at(lane))],
            interval: self.intervals.at(lane) as usize,
            along: self.alongs[lane],
            side: self.side,
        }
    }

    #[inline(always)]
    fn place(&self, lane: usize) -> Place {
        let is_reversed = self.fractions[lane] < 0.0;
        // The wave runs against the incident direction, and from behind the grooves y is turned over.
        let is_mirrored = ((self.ky[lane] > 0.0) != (self.side == 1)) != is_reversed;
        Place { interval: self.intervals.at(lane) as u8, is_reversed, is_mirrored, ..Place::default() }
    }

    /// Fills in those of these lanes whose dither picks a solved row with the ray's own orders, and returns a bit for each.
    #[inline(always)]
    fn copy<S: Simd>(
        &self,
        simd: S,
        continuum: &Continuum,
        wavelengths_nm: &LaneArray,
        lanes: Range<usize>,
        orders: &mut Orders,
    ) -> u32 {
        let (mut found, mut done) = ([None; LANES], 0);
        for lane in lanes.clone() {
            let (query, dither) = (self.at(lane), continuum.dither(wavelengths_nm[lane]));
            let slice = &continuum.slices[usize::from(dither.slices[0])];
            let row = slice.dithered_rows(query.cone, dither)[0];
            let interval =
                slice.solved_row(row).map(|row| &row.0[query.interval]).filter(|own| own.channels == query.channels);
            let Some((interval, from)) = interval.and_then(|own| Some((own, own.number(self.side, query.channel)?)))
            else {
                continue;
            };
            let (node, fraction) = interval.node(query.along);
            let (slice, channel, weights) = (dither.slices[0], query.channel as i16, [1.0 - fraction, fraction]);
            let corner = Corner { slice, row: row as u16, node: node as u16, channel, weights };
            orders.places[lane] = Place { corners: [corner; 2], count: 1, ..self.place(lane) };
            let stored = interval.efficiencies(query.is_reversed, from, node);
            prefetch(simd, stored.as_ptr().cast(), 2);
            (found[lane], done) = (Some((interval, stored)), done | 1 << lane);
        }
        for side in 0..2 {
            let (crosses, count) = (side != self.side, orders.efficiencies[side ^ self.side].len());
            let (lowest, width) = (orders.lowest(crosses), 2 * count + CHUNK);
            if count == 0 {
                continue;
            }
            let Orders { by_lane, places, efficiencies, gloss, .. } = orders;
            by_lane.clear();
            by_lane.resize(LANES * width, 0.0);
            for lane in lanes.clone() {
                let Some((interval, stored)) = found[lane] else { continue };
                let ([first, second], channel) = (places[lane].corners[0].weights, self.channels.at(lane));
                let ((least, length), stride) = (interval.channels[side], interval.count() + 1);
                gloss[lane] = stored[stride - 1] * first + stored[2 * stride - 1] * second;
                let start = std::hint::select_unpredictable(
                    places[lane].is_reversed,
                    channel + 1 - least - length,
                    least - channel,
                );
                let (start, stored) =
                    (((start - lowest).max(0) as usize).min(count), &stored[side * interval.channels[0].1 as usize..]);
                let own = &mut by_lane[lane * width + start..][..count + CHUNK];
                for at in (0..count).step_by(CHUNK) {
                    let from = at.min(length as usize);
                    let (a, b, own) =
                        (&stored[from..][..CHUNK], &stored[from + stride..][..CHUNK], &mut own[at..][..CHUNK]);
                    let values: [f32; CHUNK] = std::array::from_fn(|k| a[k] * first + b[k] * second);
                    let left = length - at as i32;
                    own.copy_from_slice(&std::array::from_fn::<_, CHUNK, _>(|k| {
                        if (k as i32) < left { values[k] } else { 0.0 }
                    }));
                }
            }
            for lane in lanes.clone() {
                let own = &by_lane[lane * width..][..count];
                efficiencies[side ^ self.side]
                    .iter_mut()
                    .zip(own)
                    .for_each(|(list, &value)| list[lane % LANES] = value);
            }
        }
        done
    }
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
            Some(continuum) => Some(&continuum.slices[usize::from(corner.slice)]),
            None => slices.table.line(self.grating, baked.bank(), baked.wavelengths_nm()[lane]),
        }
    }

    /// In orders, the kx at which a wave grazes in a medium.
    #[inline(always)]
    pub(super) fn reach(&self, incident: Slant<S>, index: Lanes<S>, per_order: Lanes<S>) -> Lanes<S> {
        (index.squared() - incident.y.squared()).at_least(0.0).sqrt() * per_order
    }

    #[inline(always)]
    fn queries(&self, slices: &Slices<'a>, incident: Slant<S>) -> Queries {
        let (per_order, Table { media, plasmon, .. }) = (self.spectra.splat(1.0) / self.step(), slices.table);
        let kx = -incident.x * per_order;
        let (nearest, zero) = (kx.round(), kx.constant(0.0));
        let (signed, fraction) = (kx - nearest, (kx - nearest).abs());
        let (mut low, mut high, mut intervals) = (zero, zero + 0.5, zero);
        for (at, &medium) in media.iter().chain(plasmon).enumerate() {
            let mut index = self.spectra.get(medium);
            if at == media.len() {
                index = plasmon_index(
                    index,
                    Complex { re: self.spectra.get(self.grating.n), im: self.spectra.get(self.grating.k) },
                );
            }
            let own = anomaly(self.reach(incident, index, per_order));
            let past = fraction - own;
            (low, high) = (past.if_positive(low.max(own), low), past.if_positive(high, high.min(own)));
            intervals = past.if_positive(intervals + 1.0, intervals);
        }
        let mut bounds = [[Wholes::of(zero); 2]; 2];
        for (bounds, crosses) in bounds.iter_mut().zip([slices.is_behind, !slices.is_behind]) {
            if !crosses || self.grating.transmits {
                let reach = self.reach(incident, self.index(crosses), per_order);
                let lowest = (-reach - fraction + 0.5).round();
                let count = (reach - fraction + 0.5).round() - lowest;
                *bounds = [Wholes::of(count.if_positive(lowest, zero)), Wholes::of(count)];
            }
        }
        Queries {
            cones: Wholes::of(grid::cone(incident.y.abs(), [self.sides.near, self.sides.far])),
            ky: incident.y.store(),
            channels: Wholes::of((-signed).if_positive(-nearest, nearest)),
            fractions: signed.store(),
            bounds,
            intervals: Wholes::of(intervals),
            alongs: uncrowded((fraction - low) / (high - low).at_least(1e-20)).store(),
            side: usize::from(slices.is_behind),
        }
    }

    /// Fills in these `lanes` of `orders`, which hold zeros.
    #[simd]
    pub(super) fn look_up(
        &self,
        simd: S,
        slices: &Slices<'a>,
        incident: Slant<S>,
        lanes: Range<usize>,
        orders: &mut Orders,
    ) {
        let (queries, baked) = (self.queries(slices, incident), self.spectra.baked);
        let mut left = ((1_u64 << lanes.end) - (1 << lanes.start)) as u32;
        if let Some(continuum) = slices.continuum.filter(|own| own.slices[0].resolution.is_aligned) {
            left &= !queries.copy(
                simd,
                continuum,
                baked.wavelengths_nm(),
                lanes.start..lanes.end.min(baked.first_line()),
                orders,
            );
        }
        // A thread first solves the rows that no other has begun, and only then waits.
        for waits in [false, true] {
            let mut todo = left;
            while todo != 0 {
                let (lane, nm) = (todo.trailing_zeros() as usize, baked.wavelengths_nm());
                todo &= todo - 1;
                let is_done = match lane > lanes.start && nm[lane] == nm[lane - 1] {
                    true => {
                        left >> (lane - 1) & 1 == 0 && {
                            orders.repeat_lane(lane);
                            true
                        }
                    }
                    false => self.look_up_lane(slices, &queries, lane, waits, orders),
                };
                left &= !(u32::from(is_done) << lane);
            }
        }
    }

    /// Returns false if it would have to wait.
    fn look_up_lane(
        &self,
        slices: &Slices<'a>,
        queries: &Queries,
        lane: usize,
        waits: bool,
        orders: &mut Orders,
    ) -> bool {
        let (baked, mut query, mut place) = (self.spectra.baked, queries.at(lane), queries.place(lane));
        let Some(first) = self.slice(slices, lane, &Corner::default()) else { return true };
        if !first.resolution.is_aligned {
            (query.interval, place.interval, query.along) =
                (0, 0, (4.0 * queries.fractions[lane].abs() - 0.5).clamp(0.0, 1.0));
        }
        let found = match slices.continuum.filter(|_| lane < baked.first_line()) {
            Some(continuum) => query.in_continuum(continuum, baked.wavelengths_nm()[lane], waits),
            None => query.in_line(first, waits),
        };
        for (corner, interval) in found.into_iter().flatten().flatten() {
            query.read(interval, &corner, lane, orders);
            place.corners[usize::from(place.count)] = corner;
            place.count += 1;
        }
        orders.places[lane] = place;
        found.is_some()
    }

    /// The Mueller matrix of one lane of an order as the table holds it, with the gloss if it is wanted.
    #[inline(always)]
    pub(super) fn stored_mueller(
        &self,
        slices: &Slices<'a>,
        place: &Place,
        lane: usize,
        order: Order,
        has_gloss: bool,
    ) -> [f32; 16] {
        let (side, mut sum) = (usize::from(slices.is_behind), [0.0; 16]);
        for corner in &place.corners[..usize::from(place.count)] {
            let Some(row) = self.slice(slices, lane, corner).and_then(|slice| slice.solved_row(corner.row.into()))
            else {
                continue;
            };
            let (interval, channel) = (&row.0[usize::from(place.interval)], i32::from(corner.channel));
            let leaving = channel + std::hint::select_unpredictable(place.is_reversed, -order.number, order.number);
            let ends = interval.number(side, channel).zip(interval.number(side ^ usize::from(order.crosses), leaving));
            let Some((from, to)) = ends else { continue };
            let (from, to) = std::hint::select_unpredictable(place.is_reversed, (to, from), (from, to));
            for to in [to, interval.count()].into_iter().take(1 + usize::from(has_gloss)) {
                let [first, second] = interval.mueller(from, corner.node.into(), to);
                for at in 0..16 {
                    sum[at] += first[at] * corner.weights[0] + second[at] * corner.weights[1];
                }
            }
        }
        sum
    }
}
