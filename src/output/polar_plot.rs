//! The polar plot of a luminaire's intensity, as SVG.

use std::fmt::Write;

use super::plot::tick_label;
use crate::math::DVec2;

const SIZE: DVec2 = DVec2::new(800.0, 820.0);
const CENTRE: DVec2 = DVec2::new(400.0, 410.0);
const RADIUS: f64 = 310.0;
/// The colour and the dashes of each curve. The colours are from Okabe and Ito's palette.
const STROKES: [(&str, &str); 2] = [("#0072b2", "none"), ("#d55e00", "9 5")];

pub struct PolarPlot<'a> {
    pub title: &'a str,
    pub unit: &'a str,
    /// The name of each curve, and its values. They run evenly round the circle from the zenith, down the left side,
    /// and up the right side to the zenith again.
    pub curves: Vec<(&'a str, Vec<f64>)>,
}

fn escaped(text: &str) -> String {
    super::as_xml(text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}

/// The point at this angle from the nadir, which is positive to the right.
fn point(degrees: f64, radius: f64) -> DVec2 {
    CENTRE + DVec2::from(degrees.to_radians().sin_cos()) * radius
}

/// The round step between the rings of a plot that must reach `peak` with at most five of them.
fn ring_step(peak: f64) -> f64 {
    let decade = 10_f64.powf((peak / 5.0).log10().floor());
    [1.0, 2.0, 2.5, 5.0].map(|step| step * decade).into_iter().find(|step| 5.0 * step >= peak).unwrap_or(10.0 * decade)
}

fn write_text(svg: &mut String, at: DVec2, style: &str, text: &str) -> std::fmt::Result {
    writeln!(svg, r#"<text x="{:.1}" y="{:.1}" dy="0.35em" {style}>{}</text>"#, at.x, at.y, escaped(text))
}

impl PolarPlot<'_> {
    fn draw(&self, svg: &mut String) -> std::fmt::Result {
        let ([width, height], [x, y]) = (SIZE.to_array(), CENTRE.to_array());
        let (middle, grid) = (r#"text-anchor="middle""#, r##"fill="none" stroke="#d8d8d8""##);
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
        writeln!(svg, r#"viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="16">"#)?;
        writeln!(svg, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        write_text(svg, DVec2::new(x, 32.0), &format!(r#"{middle} font-size="22""#), self.title)?;
        for degrees in (-165..=180).step_by(15) {
            let end = point(degrees.into(), RADIUS);
            writeln!(svg, r#"<path d="M{x} {y}L{:.1} {:.1}" {grid}/>"#, end.x, end.y)?;
            if degrees % 30 == 0 {
                write_text(svg, point(degrees.into(), RADIUS + 24.0), middle, &format!("{}°", i32::abs(degrees)))?;
            }
        }

        let peak = self.curves.iter().flat_map(|curve| &curve.1).copied().fold(0.0, f64::max);
        let step = ring_step(if peak > 1e-300 { peak } else { 1.0 });
        let rings = (peak / step).ceil().max(1.0);
        for ring in (1..=rings as u32).map(f64::from) {
            let radius = RADIUS * ring / rings;
            writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius:.1}" {grid}/>"#)?;
            let label = format!("{} {}", tick_label(ring * step, &(0.0..step)), self.unit);
            let halo = r#"font-size="14" stroke="white" stroke-width="4" paint-order="stroke""#;
            write_text(svg, DVec2::new(x, y - radius + 11.0), &format!("{middle} {halo}"), &label)?;
        }

        for (number, ((name, values), (colour, dashes))) in self.curves.iter().zip(STROKES).enumerate() {
            let stroke = format!(r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#);
            write!(svg, r#"<polyline {stroke} stroke-linejoin="round" points=""#)?;
            for (index, value) in values.iter().enumerate() {
                let at =
                    point(360.0 * index as f64 / (values.len() - 1) as f64 - 180.0, RADIUS * value / (rings * step));
                write!(svg, "{:.2},{:.2} ", at.x, at.y)?;
            }
            let key = DVec2::new(50.0 + 360.0 * number as f64, height - 34.0);
            writeln!(svg, "\"/>\n<path d=\"M{} {}h37\" {stroke}/>", key.x, key.y)?;
            write_text(svg, key + DVec2::new(46.0, 0.0), "", name)?;
        }
        writeln!(svg, "</svg>")
    }

    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.draw(&mut svg).expect("a string takes any text");
        svg
    }
}
