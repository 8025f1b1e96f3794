//! A map of luminance in false colour, with its legend beneath it.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_8X13;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Alignment, Text};
use glam::Vec3;
use rayon::prelude::*;

use super::Frame;
use super::grid::Grid;
use super::sight::luminances;
use crate::math::DVec3;
use crate::spectrum::{Space, space};

/// In dots, which are several pixels each in a large picture.
const LEAST_WIDTH: usize = 320;
const LEGEND_HEIGHT: usize = 44;
const BAR_ROWS: std::ops::Range<usize> = 6..20;
const MARGINS: [usize; 2] = [28, 76];
const LABEL_WIDTH: f64 = 60.0;

/// Whole decades that hold all but the darkest hundredth and the brightest thousandth of the lit pixels.
pub fn range(picture: &Grid) -> [f64; 2] {
    let some = picture.cells.iter().step_by((picture.cells.len() / 50_000) | 1);
    let mut logs: Vec<f64> = some.map(|&cell| luminances(cell).x.log10()).filter(|log| log.is_finite()).collect();
    logs.sort_by(f64::total_cmp);
    let at = |fraction: f64| logs.get((logs.len() as f64 * fraction) as usize).copied().unwrap_or(0.0);
    let high = at(0.999).ceil();
    [at(0.01).floor().clamp(high - 10.0, high - 1.0), high].map(|log| 10.0_f64.powf(log))
}

/// The dots of the legend that text covers.
struct Stencil(usize, Vec<bool>);

impl OriginDimensions for Stencil {
    fn size(&self) -> Size {
        Size::new(self.0 as u32, LEGEND_HEIGHT as u32)
    }
}

impl DrawTarget for Stencil {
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

/// Round values in `low` to `high` that are at least `gap` decades apart, with their labels.
fn ticks([low, high]: [f64; 2], gap: f64) -> Vec<(f64, String)> {
    let digits: &[u32] = if (high / low).log10() < 1.0 {
        &[1, 2, 3, 4, 5, 6, 7, 8, 9]
    } else if gap < 0.3 {
        &[1, 2, 5]
    } else {
        &[1]
    };
    let mut ticks: Vec<(f64, String)> = Vec::new();
    for power in low.log10().floor() as i32..=high.log10().ceil() as i32 {
        for digit in digits {
            let short = format!("{digit}e{power}");
            let value: f64 = short.parse().unwrap_or(0.0);
            if (0.999 * low..1.001 * high).contains(&value)
                && ticks.last().is_none_or(|last| (value / last.0).log10() >= gap)
            {
                ticks.push((value, if (-3..=4).contains(&power) { value.to_string() } else { short }));
            }
        }
    }
    if ticks.len() < 2 { [low, high].map(|value| (value, format!("{value:.1e}"))).into() } else { ticks }
}

fn stencil(width: usize, range: [f64; 2]) -> Stencil {
    let (mut stencil, bar) =
        (Stencil(width, vec![false; width * LEGEND_HEIGHT]), (width - MARGINS[0] - MARGINS[1]) as f64);
    let (style, decades) = (MonoTextStyle::new(&FONT_8X13, BinaryColor::On), (range[1] / range[0]).log10());
    let Ok(_) = Text::new("cd/m²", Point::new((width - MARGINS[1] + 16) as i32, BAR_ROWS.end as i32 - 3), style)
        .draw(&mut stencil);
    for (value, label) in ticks(range, decades * LABEL_WIDTH / bar) {
        let x = MARGINS[0] as i32 + ((value / range[0]).log10() / decades * (bar - 1.0)).round() as i32;
        let Ok(()) =
            stencil.draw_iter((0..4).map(|down| Pixel(Point::new(x, BAR_ROWS.end as i32 + down), BinaryColor::On)));
        let Ok(_) = Text::with_alignment(&label, Point::new(x, BAR_ROWS.end as i32 + 16), style, Alignment::Center)
            .draw(&mut stencil);
    }
    stencil
}

/// The scale is logarithmic, and ends at `range`.
pub fn map(picture: &Grid, range: [f64; 2], display: Space) -> Frame {
    let from_srgb = display.xyz_from_rgb().inverse() * Space::REC709.xyz_from_rgb();
    let ink = |fraction: f64| {
        let encoded =
            DVec3::from_array(colorous::TURBO.eval_continuous(fraction.clamp(0.0, 1.0)).as_array().map(f64::from));
        (from_srgb * (encoded / 255.0).map(space::srgb_decoded)).as_vec3()
    };
    let (width, dot) = (picture.width.max(LEAST_WIDTH), (picture.width / 700).max(1));
    let stencil = stencil(width / dot, range);
    let bar = MARGINS[0]..stencil.0 - MARGINS[1];
    let pixel = |at: usize| {
        let (x, y) = (at % width, at / width);
        let Some(below) = y.checked_sub(picture.height) else {
            let shade =
                |x: usize| (luminances(picture.cells[y * picture.width + x]).x / range[0]).log(range[1] / range[0]);
            return if x < picture.width { ink(shade(x)) } else { Vec3::ZERO };
        };
        let (column, row) = ((x / dot).min(stencil.0 - 1), below / dot);
        if bar.contains(&column) && BAR_ROWS.contains(&row) {
            ink((column - bar.start) as f64 / (bar.len() - 1) as f64)
        } else {
            Vec3::splat(stencil.1[row * stencil.0 + column].into())
        }
    };
    Frame { width, pixels: (0..width * (picture.height + LEGEND_HEIGHT * dot)).into_par_iter().map(pixel).collect() }
}
