//! Line plots as SVG.

use std::path::Path;

use plotters::prelude::*;

use crate::Error;

pub struct Plot<'a> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub y_label: &'a str,
    /// Whether the y axis must reach zero. One that left it out would exaggerate the shape of an amount of light.
    pub includes_zero: bool,
    /// The name and the points of each curve. There must be at least one point.
    pub curves: Vec<(&'a str, Vec<(f64, f64)>)>,
}

/// The colours of the curves, from Okabe and Ito's palette, which can be told apart with any colour vision.
const PALETTE: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 158, 115),
    RGBColor(230, 159, 0),
    RGBColor(204, 121, 167),
];

fn extent(values: impl Iterator<Item = f64>, margin: f64) -> std::ops::Range<f64> {
    let (low, high) =
        values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| (low.min(value), high.max(value)));
    let size = low.abs().max(high.abs());
    let margin = if high - low > 1e-9 * size {
        margin * (high - low)
    } else if size > 0.0 {
        0.1 * size
    } else {
        0.5
    };
    low - margin..high + margin
}

/// Formats a tick label, without the rounding error that stepping along `axis` has left in `value`.
pub(super) fn tick_label(value: f64, axis: &std::ops::Range<f64>) -> String {
    let is_zero = value.abs() < 1e-9 * (axis.end - axis.start);
    let value = if is_zero { 0.0 } else { format!("{value:.9e}").parse().unwrap_or(value) };
    if value == 0.0 || (1e-3..1e6).contains(&value.abs()) { format!("{value}") } else { format!("{value:e}") }
}

impl Plot<'_> {
    fn draw(&self, svg: &mut String) -> Result<(), Box<dyn std::error::Error>> {
        let area = SVGBackend::with_string(svg, (1000, 620)).into_drawing_area();
        area.fill(&WHITE)?;
        let points = || self.curves.iter().flat_map(|curve| curve.1.iter());
        let heights = points().map(|point| point.1).chain(self.includes_zero.then_some(0.0));
        let axes = [extent(points().map(|point| point.0), 0.0), extent(heights, 0.04)];
        let mut chart = ChartBuilder::on(&area)
            .caption(self.title, ("sans-serif", 26))
            .margin(24)
            .x_label_area_size(56)
            .y_label_area_size(84)
            .build_cartesian_2d(axes[0].clone(), axes[1].clone())?;
        let [x_tick, y_tick] = axes.each_ref().map(|axis| move |value: &f64| tick_label(*value, axis));
        let font = ("sans-serif", 19);

        let mut mesh = chart.configure_mesh();
        mesh.x_desc(self.x_label)
            .y_desc(self.y_label)
            .label_style(font)
            .x_label_formatter(&x_tick)
            .y_label_formatter(&y_tick);
        mesh.max_light_lines(0).bold_line_style(BLACK.mix(0.1)).draw()?;
        for ((name, points), colour) in self.curves.iter().zip(PALETTE.into_iter().cycle()) {
            let line = chart.draw_series(LineSeries::new(points.iter().copied(), colour.stroke_width(2)))?;
            line.label(*name).legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(2)));
        }
        let mut legend = chart.configure_series_labels();
        legend.label_font(font).background_style(WHITE.mix(0.85)).border_style(BLACK.mix(0.3)).draw()?;
        Ok(area.present()?)
    }

    pub fn svg(&self) -> Result<String, Box<dyn std::error::Error>> {
        let mut svg = String::new();
        self.draw(&mut svg)?;
        Ok(super::as_xml(svg))
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let svg = self.svg().map_err(|cause| super::cannot_write(path, cause))?;
        super::write_bytes(path, svg.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ticks_are_round_at_zero_too() {
        assert_eq!([0.1 + 0.2, 0.1 + 0.2 - 0.3].map(|value| super::tick_label(value, &(-1.0..1.0))), ["0.3", "0"]);
    }
}
