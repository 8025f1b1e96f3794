//! An image of linear Rec.709 and scotopic luminance, with its resampling and its pyramid.

use glam::{Vec2, Vec4};

use crate::parallel;

#[derive(Clone, Debug)]
pub struct RgbScotopicImage {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and scotopic luminance, row by row from the top.
    pub pixels: Vec<Vec4>,
}

impl RgbScotopicImage {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Vec4 + Sync) -> Self {
        let mut grid = Self { width, height, pixels: vec![Vec4::ZERO; width * height] };
        grid.update(|x, y, _| pixel(x, y));
        grid
    }

    pub fn update(&mut self, change: impl Fn(usize, usize, Vec4) -> Vec4 + Sync) {
        parallel::for_each(self.pixels.chunks_mut(self.width).enumerate(), |(y, row)| {
            row.iter_mut().enumerate().for_each(|(x, pixel)| *pixel = change(x, y, *pixel));
        });
    }

    /// The pixel at these coordinates, which are clamped to the edges.
    #[inline]
    fn clamped(&self, x: isize, y: isize) -> Vec4 {
        self.pixels
            [y.clamp(0, self.height as isize - 1) as usize * self.width + x.clamp(0, self.width as isize - 1) as usize]
    }

    /// Interpolates bilinearly at a position in pixels from the top left corner.
    #[inline]
    pub fn bilinear(&self, position: Vec2) -> Vec4 {
        let (corner, along) = ((position - 0.5).floor(), (position - 0.5).fract_gl());
        let (x, y) = (corner.x as isize, corner.y as isize);
        let row = |y: isize| self.clamped(x, y).lerp(self.clamped(x + 1, y), along.x);
        row(y).lerp(row(y + 1), along.y)
    }

    /// One pixel of this image upsampled to twice its resolution. Repeated upsampling tends to a quadratic B-spline.
    #[inline]
    pub fn upsampled_at(&self, x: usize, y: usize) -> Vec4 {
        self.bilinear((Vec2::new(x as f32, y as f32) + 0.5) / 2.0)
    }

    pub fn downsampled(&self) -> Self {
        const TAPS: [(isize, f32); 4] = [(-1, 0.125), (0, 0.375), (1, 0.375), (2, 0.125)];
        Self::from_fn(self.width.div_ceil(2), self.height.div_ceil(2), |x, y| {
            let row = |down: isize| {
                TAPS.iter().map(|tap| self.clamped(2 * x as isize + tap.0, 2 * y as isize + down) * tap.1).sum::<Vec4>()
            };
            TAPS.iter().map(|tap| row(tap.0) * tap.1).sum()
        })
    }

    /// The image downsampled once, twice and so on. Halving k times and upsampling back blurs by 0.7 × 2ᵏ pixels.
    pub fn pyramid(&self, levels: usize) -> Vec<Self> {
        std::iter::successors((levels > 0).then(|| self.downsampled()), |finer| Some(finer.downsampled()))
            .take(levels)
            .collect()
    }

    /// Downsamples with a box filter. The new size must be no larger than the present one.
    pub fn box_filtered(&self, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| {
            let (columns, rows) = (
                x * self.width / width..(x + 1) * self.width / width,
                y * self.height / height..(y + 1) * self.height / height,
            );
            let count = (columns.len() * rows.len()) as f32;
            rows.map(|row| self.pixels[row * self.width..][columns.clone()].iter().sum::<Vec4>() / count).sum()
        })
    }
}
