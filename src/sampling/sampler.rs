//! Stateless Owen-scrambled Sobol points.
//!
//! Each pair of dimensions is the two-dimensional Sobol sequence with a scramble and an order of its own
//! (the method of Burley, "Practical Hash-based Owen Scrambling"). So any number of dimensions and 2³²
//! samples are available, and a number depends on nothing but seed, path, sample and dimension.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

#[derive(Clone, Copy, Debug)]
pub struct Sampler {
    key: u64,
    reversed_index: u32,
}

impl Sampler {
    /// `path` tells independent sequences apart, such as those of two pixels; `index` counts along one.
    #[inline(always)]
    pub fn new(seed: u64, path: u64, index: u32) -> Self {
        Self { key: mix(mix(seed) ^ path), reversed_index: index.reverse_bits() }
    }

    /// Eight numbers strictly between 0 and 1, as four stratified pairs. Each `block` is independent of the others.
    #[inline(always)]
    pub fn block<S: Simd>(&self, simd: S, block: u32) -> [f64; 8] {
        let key = mix(self.key.wrapping_add(u64::from(block) << 32));
        let order_seeds = hash(u32x8::from_slice(simd, &[0, 0, 1, 1, 2, 2, 3, 3]) + key as u32);
        let scramble_seeds = hash(u32x8::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7]) + (key >> 32) as u32);
        let index = scramble(u32x8::splat(simd, self.reversed_index), order_seeds).reverse_bits();

        // With its digits reversed, Sobol's first dimension is the index itself, and the second is
        // the index times Pascal's triangle modulo 2.
        let second = u32x8::from_slice(simd, &[0, !0, 0, !0, 0, !0, 0, !0]);
        let mut digits = index;
        for (shift, upper) in [(1, 0xaaaa_aaaa), (2, 0xcccc_cccc), (4, 0xf0f0_f0f0), (8, 0xff00_ff00), (16, !0)] {
            digits ^= (digits & (second & upper)) >> shift;
        }
        let bits = scramble(digits, scramble_seeds).reverse_bits().to_array();
        let mut numbers = [0.0; 8];
        for (number, bits) in numbers.iter_mut().zip(bits) {
            *number = unit_interval(bits);
        }
        numbers
    }
}

/// Term `index` of van der Corput's sequence, moved round the unit interval by a random amount. Any 2ᵏ
/// terms from a multiple of 2ᵏ are evenly spaced, which integrates smooth periodic functions best.
pub fn shifted_sequence(seed: u64, index: u32) -> f64 {
    unit_interval(index.reverse_bits().wrapping_add(mix(!seed) as u32))
}

/// Sobol's second dimension, so that the two together are spread evenly over the square. It is scrambled, because
/// even steps would lock on to anything periodic, such as a wheel that spins.
pub fn scrambled_partner(seed: u64, index: u32) -> f64 {
    let columns = std::iter::successors(Some(1_u32 << 31), |column| Some(column ^ (column >> 1)));
    let bits = columns
        .take(32)
        .enumerate()
        .filter(|(digit, _)| index >> digit & 1 == 1)
        .fold(0, |bits, (_, column)| bits ^ column);
    let flip = |digit: u32| (mix(mix(!seed) ^ (1 << 32 | u64::from(bits)) >> (digit + 1)) as u32 & 1) << digit;
    unit_interval((0..32).fold(bits, |bits, digit| bits ^ flip(digit)))
}

#[inline(always)]
fn unit_interval(bits: u32) -> f64 {
    (f64::from(bits) + 0.5) / 4_294_967_296.0
}

/// The SplitMix64 step.
#[inline(always)]
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// The finaliser of MurmurHash3.
#[inline(always)]
fn hash<S: Simd>(value: u32x8<S>) -> u32x8<S> {
    let value = (value ^ (value >> 16)) * 0x85eb_ca6b;
    let value = (value ^ (value >> 13)) * 0xc2b2_ae35;
    value ^ (value >> 16)
}

/// A random permutation in which each bit depends on the lower ones only. The constants are Vegdahl's.
#[inline(always)]
fn scramble<S: Simd>(mut digits: u32x8<S>, seed: u32x8<S>) -> u32x8<S> {
    digits ^= digits * 0x3d20_adea;
    digits = (digits + seed) * ((seed >> 16) | 1);
    digits ^= digits * 0x0552_6c56;
    digits ^ (digits * 0x53a2_2864)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simd::test_simd;

    #[test]
    fn every_pair_has_one_point_in_each_elementary_interval() {
        for (start, block) in [(0, 0), (256, 3), (1 << 20, 200)] {
            let points: Vec<_> =
                (start..start + 256).map(|i| Sampler::new(7, 3, i).block(test_simd(), block)).collect();
            for (pair, columns) in (0..4).flat_map(|pair| (0..=8).map(move |power| (pair, 1 << power))) {
                let cell = |u: &[f64; 8]| {
                    ((u[2 * pair] * columns as f64) as usize, (u[2 * pair + 1] * (256 / columns) as f64) as usize)
                };
                assert_eq!(points.iter().map(cell).collect::<std::collections::HashSet<_>>().len(), 256);
            }
        }
    }
}
