//! What a grating does to polarisation.
//!
//! A rigorous solution gives each order's whole Mueller matrix. Measured efficiencies give the two powers, and shift no
//! phase. Scalar theory says nothing of it, so there every order is polarised as the flat surface would be.

use super::Profile;
use super::lookup::{Slices, reversed};
use super::orders::Orders;
use super::ruling::{Ruling, Slant, ZEROTH};
use crate::material::{Lobe, Order};
use crate::math::{Complex, DVec3, Ray, Real};
use crate::optics::polarisation::Polarisation;
use crate::sampling::Dice;
use crate::simd::{LANES, LaneArray, Lanes, Simd, simd};

/// The fractions of its multiples are spread evenly.
const GOLDEN: f32 = 0.618_034;

/// Over the fraction of unpolarised light that it passes.
#[inline(always)]
fn normalised(matrix: [f32; 16]) -> [f32; 16] {
    if matrix[0] > 1e-20 { matrix.map(|entry| entry * (1.0 / matrix[0])) } else { std::array::from_fn(|at| f32::from(at == 0)) }
}

impl<'a, S: Simd> Ruling<'a, S> {
    /// The Mueller matrix of one lane of an order, about the TE axes.
    #[inline(always)]
    fn mueller(&self, slices: Option<&Slices<'a>>, orders: &Orders, lane: usize, order: Order) -> [f32; 16] {
        let mut matrix = [0.0; 16];
        if let Some(slices) = slices {
            self.add_mueller(slices, &orders.places[lane], lane, Some(order), &mut matrix);
        } else {
            let (side, at) = (usize::from(order.crosses), orders.place(order));
            let [mean, excess] = [&orders.efficiencies, &orders.te_excesses].map(|lists| lists[side].get(at).map_or(0.0, |own| own[lane]));
            let cross = (mean * mean - excess * excess).max(0.0).sqrt() * if order.crosses { 1.0 } else { -1.0 };
            [matrix[0], matrix[1], matrix[4], matrix[5], matrix[10], matrix[15]] = [mean, excess, excess, mean, cross, cross];
        }
        matrix
    }

    #[simd]
    pub(in crate::material) fn polarise(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        let (near, crosses) = (self.sides.near, outgoing.z < 0.0);
        let is_gloss = self.is_rough() && lobe == Lobe::Sharp && self.grating.cover.is_some();
        let has_gloss = self.grating.cover.is_some() && matches!(lobe, Lobe::Sharp | Lobe::Dispersed(ZEROTH));
        let slices = self.slices();
        let is_measured = matches!(self.grating.profile, Profile::Measured(_));
        let cover = self.grating.cover.filter(|_| slices.is_none() || is_gloss).map(|cover| self.spectra.get(cover));
        let mut gloss = None;
        if let Some(cover) = cover {
            let [reflected, inwards] = self.coat.blocks(simd, near.constant(incident.z), near, Complex::real(cover));
            if is_gloss {
                return light.turn(simd, incident.cross(DVec3::Z), reflected, outgoing);
            }
            if has_gloss {
                let (mut mirrored, memo) = (light.clone(), self.memo(simd, incident));
                let zeroth = Lanes::load(simd, &memo.incident.efficiencies[0][memo.incident.place(ZEROTH)]);
                memo.give_back();
                mirrored.turn(simd, incident.cross(DVec3::Z), reflected, outgoing);
                gloss = Some((mirrored, reflected.mean() / (reflected.mean() + zeroth).at_least(1e-20)));
            }
            light.turn(simd, incident.cross(DVec3::Z), inwards, -incident);
        }

        if slices.is_some() || is_measured {
            self.diffract(simd, slices.as_ref(), light, [incident, outgoing], lobe);
        } else {
            light.face(simd, incident.cross(DVec3::Z));
            let s = light.axis();
            light.filter(simd, &self.flat(simd, Slant::of(incident, near))[usize::from(crosses)].normalised());
            // The axis keeps its angle to TE, which a reflection turns over.
            let [arriving, leaving] = [-incident, outgoing].map(|ray| DVec3::Y.reject_from(ray).normalize_or(DVec3::Z));
            let sin = s.dot(arriving.cross(incident)) * if crosses { 1.0 } else { -1.0 };
            light.head(outgoing, leaving * s.dot(arriving) + outgoing.cross(leaving) * sin);
        }

        if let Some(cover) = cover {
            let [_, outwards] = self.coat.blocks(simd, near.constant(outgoing.z), near, Complex::real(cover));
            light.turn(simd, outgoing.cross(DVec3::Z), outwards, outgoing);
        }
        if let Some((mirrored, share)) = &gloss {
            light.blend(simd, mirrored, *share);
        }
    }

    /// Applies the matrix of the order that `lobe` stands for.
    #[simd]
    fn diffract(&self, simd: S, slices: Option<&Slices<'a>>, light: &mut Polarisation, [incident, outgoing]: [DVec3; 2], lobe: Lobe) {
        let (crosses, wavelengths_nm) = (outgoing.z < 0.0, self.spectra.baked.wavelengths_nm());
        let mut matrices = [LaneArray::default(); 16];
        let mut keep = |lane: usize, matrix: [f32; 16]| {
            matrices.iter_mut().zip(normalised(matrix)).for_each(|(own, entry)| own[lane] = entry);
        };
        light.face(simd, DVec3::Y);
        if let Some(roughness) = self.roughness.filter(|_| lobe == Lobe::Spread) {
            // In each lane, one of the blurred orders stands for all, by its share of the light.
            let (memo, back) = (self.blurred(simd, roughness, incident, outgoing), self.reversed(outgoing));
            let back_slices = if crosses { back.slices() } else { slices.copied() };
            let u = Dice::along(&Ray { origin: incident * f64::from(wavelengths_nm[0]), direction: outgoing }).roll() as f32;
            let shifted = Lanes::load(simd, &LaneArray(std::array::from_fn(|lane| u + GOLDEN * lane as f32)));
            let total = Lanes::load(simd, memo.sums.last().unwrap_or(&LaneArray::default()));
            let (level, mut passed) = ((shifted - shifted.round() + 0.5) * total, total.constant(0.0));
            for sum in &memo.sums {
                passed = (level - Lanes::load(simd, sum)).if_positive(passed + 1.0, passed);
            }
            let (passed, count) = (passed.store(), memo.incident.efficiencies[usize::from(crosses)].len());
            let [forwards, backwards] = [&memo.incident, &memo.outgoing].map(|orders| orders.lowest(crosses));
            for lane in 0..LANES {
                let order = |lowest: i32, at: usize| Order { crosses, number: lowest + at as i32 };
                let matrix = match (passed[lane] as usize).checked_sub(count) {
                    None => self.mueller(slices, &memo.incident, lane, order(forwards, passed[lane] as usize)),
                    Some(at) => reversed(&back.mueller(back_slices.as_ref(), &memo.outgoing, lane, order(backwards, at))),
                };
                keep(lane, matrix);
            }
            memo.give_back();
        } else {
            let memo = self.memo(simd, incident);
            // In each lane, as a real number.
            let numbers = (self.sides.near * incident.x + self.index(crosses) * outgoing.x) / self.step();
            let order = Order { crosses, number: if let Lobe::Dispersed(order) = lobe { order.number } else { 0 } };
            let of_lane = |lane: usize| {
                let mut matrix = self.mueller(slices, &memo.incident, lane, order);
                if let Some(slices) = slices.filter(|_| order == ZEROTH && self.grating.cover.is_some()) {
                    self.add_mueller(slices, &memo.incident.places[lane], lane, None, &mut matrix);
                }
                matrix
            };
            if order.number != 0 {
                // Only one wavelength goes this way.
                let misses = (numbers - f64::from(order.number)).abs().store();
                let lane = (0..LANES).min_by(|&a, &b| misses[a].total_cmp(&misses[b])).unwrap_or(0);
                matrices = normalised(of_lane(lane)).map(|entry| LaneArray([entry; LANES]));
            } else {
                let mut matrix = of_lane(0);
                for lane in 0..LANES {
                    if lane > 0 && wavelengths_nm[lane] != wavelengths_nm[lane - 1] {
                        matrix = of_lane(lane);
                    }
                    keep(lane, matrix);
                }
            }
            memo.give_back();
        }
        light.transform_lanes(simd, &matrices);
        light.head(outgoing, DVec3::Y);
    }
}
