//! A colour bar with labelled ticks, drawn beneath an image.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_8X13;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Alignment, Text};
use glam::Vec3;

use super::ToneMappedImage;
use crate::math::DVec3;
use crate::parallel;
use crate::spectrum::space;

/// The least width of an image with a legend. This and the sizes below are in dots, which are several pixels each in a
/// large image.
const MIN_WIDTH: usize = 320;
const LEGEND_HEIGHT: usize = 44;
const BAR_ROWS: std::ops::Range<usize> = 6..20;
const MARGINS: [usize; 2] = [28, 76];
const LABEL_WIDTH: f64 = 60.0;

/// The colour at this `fraction` of a colour map, as linear sRGB.
pub fn colour_map(gradient: colorous::Gradient, fraction: f64) -> DVec3 {
    let encoded = DVec3::from_array(gradient.eval_continuous(fraction.clamp(0.0, 1.0)).as_array().map(f64::from));
    (encoded / 255.0).map(space::srgb_decoded)
}

/// The width of the legend in dots, and a mask of the dots that text and ticks cover.
struct TextMask(usize, Vec<bool>);

impl OriginDimensions for TextMask {
    fn size(&self) -> Size {
        Size::new(self.0 as u32, LEGEND_HEIGHT as u32)
    }
}

impl DrawTarget for TextMask {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, dots: I) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in dots {
            if (0..self.0 as i32).contains(&x) && (0..LEGEND_HEIGHT as i32).contains(&y) {
                self.1[y as usize * self.0 + x as usize] = true;
            }
        }
        Ok(())
    }
}

fn text_mask(width: usize, unit: &str, ticks: impl Fn(f64) -> Vec<(f64, String)>) -> TextMask {
    let (mut mask, bar) =
        (TextMask(width, vec![false; width * LEGEND_HEIGHT]), (width - MARGINS[0] - MARGINS[1]) as f64);
    let (style, bottom) = (MonoTextStyle::new(&FONT_8X13, BinaryColor::On), BAR_ROWS.end as i32);
    let Ok(_) = Text::new(unit, Point::new((width - MARGINS[1] + 16) as i32, bottom - 3), style).draw(&mut mask);
    for (fraction, label) in ticks(LABEL_WIDTH / bar) {
        let x = MARGINS[0] as i32 + (fraction * (bar - 1.0)).round() as i32;
        let Ok(()) = mask.draw_iter((0..4).map(|down| Pixel(Point::new(x, bottom + down), BinaryColor::On)));
        let Ok(_) = Text::with_alignment(&label, Point::new(x, bottom + 16), style, Alignment::Center).draw(&mut mask);
    }
    mask
}

/// Draws a colour bar under an image, whose pixels `colour` gives by row-major index. Positions on the bar run from 0
/// to 1. `scale` gives the colour at a position, and `ticks` gives the labelled positions, given the width that one
/// label needs.
pub fn with_colour_bar(
    (size, colour): ((usize, usize), impl Fn(usize) -> Vec3 + Sync),
    scale: impl Fn(f64) -> Vec3 + Sync,
    unit: &str,
    ticks: impl Fn(f64) -> Vec<(f64, String)>,
) -> ToneMappedImage {
    let (width, dot) = (size.0.max(MIN_WIDTH), (size.0 / 700).max(1));
    let mask = text_mask(width / dot, unit, ticks);
    let bar = MARGINS[0]..mask.0 - MARGINS[1];
    let pixel = |at: usize| {
        let (x, y) = (at % width, at / width);
        let Some(below) = y.checked_sub(size.1) else {
            return if x < size.0 { colour(y * size.0 + x) } else { Vec3::ZERO };
        };
        let (column, row) = ((x / dot).min(mask.0 - 1), below / dot);
        if bar.contains(&column) && BAR_ROWS.contains(&row) {
            scale((column - bar.start) as f64 / (bar.len() - 1) as f64)
        } else {
            Vec3::splat(mask.1[row * mask.0 + column].into())
        }
    };
    ToneMappedImage::opaque(width, parallel::from_fn(width * (size.1 + LEGEND_HEIGHT * dot), pixel))
}
