//! Small SVG charts for a page, with lines that may be dashed or broken, dots and pictures, on axes that can be shared.

use std::fmt::Write;

use html_escape::encode_text;

use crate::math::DVec2;

/// The room for the labels at the left and the top, and at the right and the bottom, in pixels.
const MARGINS: [DVec2; 2] = [DVec2::new(62.0, 42.0), DVec2::new(18.0, 42.0)];

/// The least of 1, 2 and 5 times a power of ten that is not below `value`.
pub fn round_up(value: f64) -> f64 {
    let power = 10_f64.powf(value.log10().floor());
    [1.0, 2.0, 5.0].map(|own| own * power).into_iter().find(|&own| own >= value * (1.0 - 1e-9)).unwrap_or(10.0 * power)
}

/// Formats `value` to this many significant `digits`.
pub fn rounded(value: f64, digits: usize) -> String {
    let value = format!("{value:.*e}", digits - 1).parse().unwrap_or(value) + 0.0;
    if value == 0.0 || (1e-4..1e7).contains(&value.abs()) { format!("{value}") } else { format!("{value:e}") }
}

#[derive(Clone, Copy)]
pub struct Axis<'a> {
    pub label: &'a str,
    pub range: [f64; 2],
}

impl<'a> Axis<'a> {
    /// An axis that holds 0 and all the `values`, and that reaches at least `least` to each side if they do not.
    pub fn around(label: &'a str, values: impl IntoIterator<Item = f64>, least: f64) -> Self {
        let [low, high] = values.into_iter().fold([0.0_f64; 2], |[low, high], own| [low.min(own), high.max(own)]);
        let margin = 0.06 * (high - low);
        Self { label, range: if high - low < least { [-least, least] } else { [low - margin, high + margin] } }
    }

    /// An axis that reaches equally far to each side of 0.
    pub fn centred(label: &'a str, values: impl IntoIterator<Item = f64>, least: f64) -> Self {
        let reach = 1.06 * values.into_iter().fold(least, |reach, own| reach.max(own.abs()));
        Self { label, range: [-reach, reach] }
    }

    fn ticks(self, pixels: f64) -> impl Iterator<Item = f64> {
        let [low, high] = self.range;
        let step = round_up((high - low) * 40.0 / pixels);
        ((low / step - 1e-6).ceil() as i64..=(high / step + 1e-6).floor() as i64)
            .take(50)
            .map(move |at| at as f64 * step)
    }
}

pub struct Chart {
    svg: String,
    /// The size of the area between the axes, in pixels.
    size: DVec2,
    low: DVec2,
    high: DVec2,
}

impl Chart {
    /// Draws the axes and the two lines of the title.
    pub fn new([title, subtitle]: [&str; 2], size: [f64; 2], [x, y]: [Axis; 2]) -> Self {
        let [low, high] = [0, 1].map(|end| DVec2::new(x.range[end], y.range[end]));
        let mut chart = Self { svg: String::new(), size: size.into(), low, high };
        let (whole, [near, far]) = (chart.size + MARGINS[0] + MARGINS[1], [MARGINS[0], MARGINS[0] + chart.size]);
        chart.svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0:.0}" viewBox="0 0 {0:.0} {1:.0}">"#,
            whole.x, whole.y
        );
        let grid = |tick: f64| if tick == 0.0 { r##"stroke="#aaa""## } else { r##"stroke="#e6e6e6""## };
        for tick in x.ticks(size[0]) {
            chart.line([low.y, high.y].map(|own| Some(DVec2::new(tick, own))), grid(tick));
            chart.text(DVec2::new(chart.pixel(DVec2::X * tick).x, far.y + 16.0), "", &rounded(tick, 7));
        }
        for tick in y.ticks(size[1]) {
            chart.line([low.x, high.x].map(|own| Some(DVec2::new(own, tick))), grid(tick));
            chart.text(DVec2::new(near.x - 5.0, chart.pixel(DVec2::Y * tick).y + 4.0), "end", &rounded(tick, 7));
        }
        chart.line([low, low.with_x(high.x), high, low.with_y(high.y), low].map(Some), r##"stroke="#555""##);
        let middle = near.midpoint(far);
        chart.text(middle.with_y(if subtitle.is_empty() { 32.0 } else { 17.0 }), "title", title);
        chart.text(middle.with_y(33.0), "", subtitle);
        chart.text(middle.with_y(far.y + 34.0), "", x.label);
        chart.text(DVec2::new(-middle.y, 13.0), "upright", y.label);
        chart
    }

    fn pixel(&self, point: DVec2) -> DVec2 {
        let fraction = (point - self.low) / (self.high - self.low);
        MARGINS[0] + fraction.with_y(1.0 - fraction.y) * self.size
    }

    /// The page's style sheet gives each `class` its look.
    fn text(&mut self, DVec2 { x, y }: DVec2, class: &str, text: &str) {
        let _ = write!(self.svg, r#"<text x="{x:.1}" y="{y:.1}" class="{class}">{}</text>"#, encode_text(text));
    }

    /// Draws a line with these SVG `attributes`, which breaks at each `None`.
    pub fn line(&mut self, points: impl IntoIterator<Item = Option<DVec2>>, attributes: &str) {
        let (mut path, mut is_joined) = (String::new(), false);
        for point in points {
            if let Some(DVec2 { x, y }) = point.map(|point| self.pixel(point)) {
                let _ = if is_joined { write!(path, "L{x:.1} {y:.1}") } else { write!(path, "M{x:.1} {y:.1}h0") };
            }
            is_joined = point.is_some();
        }
        let _ = write!(self.svg, r#"<path d="{path}" {attributes}/>"#);
    }

    pub fn dots(&mut self, points: impl IntoIterator<Item = DVec2>, attributes: &str) {
        self.line(points.into_iter().flat_map(|point| [Some(point), None]), attributes);
    }

    /// Fills the area between the axes with a PNG file, which is given in Base64.
    pub fn picture(&mut self, png: &str) {
        let (DVec2 { x, y }, DVec2 { x: width, y: height }) = (MARGINS[0], self.size);
        let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        let _ = write!(self.svg, r#"<image {place} href="data:image/png;base64,{png}"/>"#);
    }

    pub fn finish(self) -> String {
        self.svg + "</svg>\n"
    }
}
