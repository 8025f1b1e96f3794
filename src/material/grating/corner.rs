//! Interpolation in a grating's table, for one wavelength of a ray.
//!
//! A spectral line is interpolated between the four nodes around it in its own slice. A wavelength of the continuum is
//! interpolated stochastically: it takes just one of the eight nodes around it, by a dither that has the weights of
//! linear interpolation and is the same for a whole pass. That is as good in the mean, and several times as fast. Each
//! node conserves energy and is reciprocal, so the result is too. A row whose nodes have the ray's own propagating
//! orders is preferred.

use smallvec::SmallVec;

use super::orders::OrderEfficiencies;
use super::position::TableCorner;
use super::row::{CHUNK, PropagatingChannels, RowInterval};
use super::slice::{ContinuumSlices, WavelengthSlice};
use crate::material::SpecularOrder;
use crate::math::map_array;

/// One or two corners with their intervals. It is `None` while another thread solves a row that is needed.
pub type FoundCorners<'a> = Option<[Option<(TableCorner, &'a RowInterval)>; 2]>;

/// The coordinates in the table of one wavelength of a ray.
pub struct TableQuery {
    /// The bin of ky: see [`grid::cone`](super::grid::cone).
    pub ky_bin: usize,
    pub ky: f32,
    /// The whole orders in the ray's kx, which leave a fraction from 0 to a half once the path has been reversed if
    /// need be.
    pub channel: i32,
    pub is_reversed: bool,
    pub channels: PropagatingChannels,
    pub interval: usize,
    /// The position among the nodes of the interval, in units of 2⁻¹⁶.
    pub node_position: usize,
    /// 0 if the ray arrives from above the grating, and 1 if from below.
    pub side: usize,
}

impl TableQuery {
    /// Locates the query in one row. Among very many orders, an order that the nodes lack is taken to be like its
    /// neighbour.
    fn corner<'a>(
        &self,
        (number, slice): (usize, &'a WavelengthSlice),
        row: usize,
        (weight, dither): (f32, Option<u16>),
        waits: bool,
    ) -> Option<(TableCorner, &'a RowInterval)> {
        let interval = slice.interval(row, self.interval, waits)?;
        let (node, fraction) = match dither {
            Some(dither) => (interval.dithered_node(self.node_position, dither), 0.0),
            None => interval.node(self.node_position as f32 / 65_536.0),
        };
        let (lowest, count) = interval.channels[self.side];
        let channel =
            if slice.resolution.is_aligned { self.channel } else { self.channel.min(lowest + count - 1).max(lowest) };
        let weights = [weight * (1.0 - fraction), weight * fraction];
        Some((
            TableCorner { slice: number as u16, row: row as u16, node: node as u16, channel: channel as i16, weights },
            interval,
        ))
    }

    pub fn in_line<'a>(&self, slice: &'a WavelengthSlice, waits: bool) -> FoundCorners<'a> {
        let (first, fraction) = slice.bracket(self.ky.into());
        let corners = |weights: [f32; 2]| {
            [0, 1].map(|at| {
                if weights[at] > 0.0 {
                    self.corner((0, slice), first + at, (weights[at], None), waits).map(Some)
                } else {
                    Some(None)
                }
            })
        };
        let [before, after] = corners([1.0 - fraction, fraction]);
        let both = [before?, after?];
        let [before, after] = match both
            .map(|own| own.is_some_and(|own| own.1.channels == self.channels && slice.resolution.is_aligned))
        {
            [true, false] => corners([1.0, 0.0]),
            [false, true] => corners([0.0, 1.0]),
            _ => return Some(both),
        };
        Some([before?, after?])
    }

    pub fn in_continuum<'a>(&self, continuum: &'a ContinuumSlices, nm: f32, waits: bool) -> FoundCorners<'a> {
        let (dither, mut unlike) = (continuum.dither(nm), None);
        for number in map_array(dither.slices, usize::from) {
            let slice = &continuum.slices[number];
            for row in slice.dithered_rows(self.ky_bin, dither) {
                let found = self.corner((number, slice), row, (1.0, Some(dither.for_node)), waits)?;
                if found.1.channels == self.channels || !slice.resolution.is_aligned {
                    return Some([Some(found), None]);
                }
                unlike.get_or_insert(found);
            }
        }
        Some([unlike, None])
    }

    /// Adds a corner's efficiencies to one lane of `orders`. Power that goes into channels that the ray lacks is
    /// scattered out of them again, which preserves both energy and reciprocity.
    pub fn accumulate(
        &self,
        interval: &RowInterval,
        corner: &TableCorner,
        lane: usize,
        orders: &mut OrderEfficiencies,
    ) {
        let Some(from) = interval.channel_index(self.side, corner.channel.into()) else {
            // A wave that the corner lacks is close to grazing, where all is reflected.
            let zeroth = orders.index_of(SpecularOrder { is_transmitted: false, number: 0 });
            orders.efficiencies[0][zeroth][lane] += corner.weights[0] + corner.weights[1];
            return;
        };
        let blended = |is_reversed: bool, sources: &[usize]| {
            let mut sums: SmallVec<[f32; 64]> = smallvec::smallvec![0.0; interval.channel_count() + 1];
            for &from in sources {
                let stored = interval
                    .efficiencies(usize::from(is_reversed) * interval.channel_count() + from, corner.node.into());
                for (weight, stored) in corner.used_weights().zip(stored[CHUNK..].chunks(interval.channel_count() + 1))
                {
                    sums.iter_mut().zip(stored).for_each(|(sum, own)| *sum += own * weight);
                }
            }
            if is_reversed {
                interval.reverse_channels(&mut sums);
            }
            sums
        };
        // For each side, the numbers of the channels that the ray has too, and the order of the first of them.
        let kept = [0, 1].map(|side| {
            let ((lowest, count), (own, own_count)) = (interval.channels[side], self.channels[side]);
            let (offset, base) =
                (lowest + self.channel - i32::from(corner.channel), side as i32 * interval.channels[0].1);
            let [start, end] = map_array([own, own + own_count], |order| (order - offset).clamp(0, count));
            ((base + start) as usize..(base + end) as usize, offset + start - self.channel)
        });
        let closed: SmallVec<[usize; 8]> =
            [0..kept[0].0.start, kept[0].0.end..kept[1].0.start, kept[1].0.end..interval.channel_count()]
                .into_iter()
                .flatten()
                .collect();
        let mut own = blended(self.is_reversed, &[from]);
        if !closed.is_empty() {
            let [sent, taken] = [self.is_reversed, !self.is_reversed].map(|way| blended(way, &closed));
            let sum = |values: &[f32]| {
                kept.iter().map(|(numbers, _)| values[numbers.clone()].iter().sum::<f32>()).sum::<f32>()
            };
            let returned = taken[from] / sum(&sent).max(sum(&taken)).max(1e-20);
            own[..interval.channel_count()].iter_mut().zip(&sent).for_each(|(own, sent)| *own += returned * sent);
        }
        for (side, (numbers, first)) in kept.into_iter().enumerate() {
            let zeroth = orders.index_of(SpecularOrder { is_transmitted: side != self.side, number: 0 });
            for (order, value) in (first as isize..).zip(&own[numbers]) {
                let at = zeroth.wrapping_add_signed(if self.is_reversed { -order } else { order });
                if let Some(efficiency) = orders.efficiencies[side ^ self.side].get_mut(at) {
                    efficiency[lane] += value;
                }
            }
        }
        orders.cover_reflectance[lane] += own[interval.channel_count()];
    }
}
