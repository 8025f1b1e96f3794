//! The single-wavelength splats of one pass, sorted by pixel.
//!
//! There may be millions. Each block of paths sorts its own into bands of the image, and each band then sorts what all
//! the blocks gave it. Both are counting sorts, and keep the order in which the splats were made.

use std::ops::Range;

use super::light_vertices::MonoSplat;

use crate::parallel;

const BANDS: usize = 128;

/// A stable counting sort by a key below `keys`. Also returns the offset at which each key's splats begin, and that at
/// which the last key's end.
fn counting_sort<'a>(
    splats: impl Iterator<Item = &'a MonoSplat> + Clone,
    keys: usize,
    key: impl Fn(&MonoSplat) -> usize,
) -> (Vec<MonoSplat>, Vec<u32>) {
    let mut starts = vec![0; keys + 2];
    splats.clone().for_each(|splat| starts[key(splat) + 2] += 1);
    for at in 2..starts.len() {
        starts[at] += starts[at - 1];
    }
    let mut sorted = vec![MonoSplat::default(); starts[keys + 1] as usize];
    splats.for_each(|splat| {
        let next = &mut starts[key(splat) + 1];
        (sorted[*next as usize], *next) = (*splat, *next + 1);
    });
    (sorted, starts)
}

/// The base-2 logarithm of the number of pixels in a band.
fn band_shift(pixels: usize) -> u32 {
    pixels.div_ceil(BANDS).next_power_of_two().ilog2()
}

/// The single-wavelength splats of one block of paths, sorted by band, and the offset of each band.
#[derive(Default)]
pub struct BandedMonoSplats(Vec<MonoSplat>, Vec<u32>);

impl BandedMonoSplats {
    pub fn new(splats: &[MonoSplat], pixels: usize) -> Self {
        let shift = band_shift(pixels);
        let (sorted, starts) = counting_sort(splats.iter(), BANDS, |splat| splat.pixel as usize >> shift);
        Self(sorted, starts)
    }

    fn band(&self, band: usize) -> &[MonoSplat] {
        &self.0[self.1[band] as usize..self.1[band + 1] as usize]
    }
}

pub struct SortedMonoSplats {
    bands: Vec<Vec<MonoSplat>>,
    shift: u32,
}

impl SortedMonoSplats {
    pub fn new(blocks: &[BandedMonoSplats], pixels: usize) -> Self {
        let (shift, is_dark) = (band_shift(pixels), blocks.iter().all(|block| block.0.is_empty()));
        let band = |band: usize| {
            counting_sort(blocks.iter().flat_map(|block| block.band(band)), 1 << shift, |splat| {
                splat.pixel as usize - (band << shift)
            })
            .0
        };
        Self { bands: parallel::map(0..if is_dark { 0 } else { pixels.div_ceil(1 << shift) }, band), shift }
    }

    pub fn on_pixels(&self, Range { start, end }: Range<usize>) -> impl Iterator<Item = &MonoSplat> + use<'_> {
        let bands = self.bands.iter().take(end.div_ceil(1 << self.shift)).skip(start >> self.shift);
        bands.flat_map(move |band| {
            let [first, last] = [start, end].map(|pixel| band.partition_point(|splat| (splat.pixel as usize) < pixel));
            &band[first..last]
        })
    }
}
