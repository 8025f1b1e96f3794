//! What is taken to lie outside a picture, whose light diffracts into it.
//!
//! The pixels of the border go on outwards for ever, so an even picture stays even and a horizon stays level. A small
//! bright thing on the border is more likely to end there, so the border's median takes its place.

use crate::parallel;

/// The median at a point of the border is taken over this fraction of the perimeter to either side.
const MEDIAN_REACH: f64 = 1.0 / 32.0;
/// A pixel that is more than this many times as bright as that median does not go on outwards.
const MAX_OVER_MEDIAN: f32 = 4.0;

pub struct Surround {
    pub width: usize,
    pub height: usize,
    /// The pixel that stands for what is outside each point of the border, clockwise from the top left. Each side has
    /// its own entries for its corners.
    pub border: Vec<usize>,
}

impl Surround {
    /// `brightness` takes a pixel's index, in row-major order.
    pub fn new((width, height): (usize, usize), brightness: &dyn Fn(usize) -> f64) -> Self {
        let (top, right) = (0..width, (0..height).map(|y| y * width + width - 1));
        let (bottom, left) = ((0..width).map(|x| (height - 1) * width + x), (0..height).map(|y| y * width));
        let pixels = top.chain(right).chain(bottom.rev()).chain(left.rev());
        let ring: Vec<(f32, usize)> = pixels.map(|pixel| (brightness(pixel) as f32, pixel)).collect();
        let reach = ((ring.len() as f64 * MEDIAN_REACH) as usize).max(2);
        let border = parallel::from_fn(ring.len(), |at| {
            let near = (0..=2 * reach).map(|step| ring[(at + ring.len() - reach + step) % ring.len()]);
            let median = *Vec::from_iter(near).select_nth_unstable_by(reach, |a, b| a.0.total_cmp(&b.0)).1;
            if ring[at].0 > MAX_OVER_MEDIAN * median.0 { median.1 } else { ring[at].1 }
        });
        Self { width, height, border }
    }

    /// The index of the pixel whose light is at this column and row, which may be outside the picture.
    #[inline]
    pub fn pixel(&self, x: isize, y: isize) -> usize {
        let Self { width, height, ref border } = *self;
        let (column, row) = ((x.max(0) as usize).min(width - 1), (y.max(0) as usize).min(height - 1));
        if y < 0 {
            border[column]
        } else if y as usize >= height {
            border[2 * width + height - 1 - column]
        } else if x < 0 {
            border[border.len() - 1 - row]
        } else if x as usize >= width {
            border[width + row]
        } else {
            row * width + column
        }
    }
}
