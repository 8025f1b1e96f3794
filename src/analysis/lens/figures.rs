//! The plots of a lens's report. Each function gives HTML: a legend and a row of charts, or the reason that there is none.

use std::f64::consts::TAU;

use base64::Engine;
use html_escape::encode_text;

use super::chart::{Axis, Chart, rounded};
use super::mtf::LensMtf;
use super::psf::LensPsf;
use super::rays::RayFanPoint;
use super::report::{FieldAnalysis, LensReport};
use super::scans::{FieldScanPoint, WavelengthScanPoint};
use crate::math::DVec2;

/// Okabe and Ito's palette, which can be told apart with any colour vision. It starts with blue, green and red.
const PALETTE: [&str; 7] = ["#0072b2", "#009e73", "#d55e00", "#cc79a7", "#e69f00", "#56b4e9", "#666666"];
/// The same colours in the order of the spectrum.
const SPECTRUM: [&str; 6] = ["#cc79a7", "#0072b2", "#56b4e9", "#009e73", "#e69f00", "#d55e00"];
const SQUARE: [f64; 2] = [280.0, 280.0];
const WIDE: [f64; 2] = [280.0, 200.0];
const LAYOUT: DVec2 = DVec2::new(1010.0, 520.0);
const DASHED: &str = r#" stroke-dasharray="6 5""#;
/// The PSF is shown down to this many powers of ten below its peak.
const PSF_DECADES: f64 = 3.0;

fn stroke(colour: &str) -> String {
    format!(r#"stroke="{colour}" stroke-width="1.6""#)
}

fn statement(text: &str) -> String {
    format!("<p class=\"statement\">{}</p>\n", encode_text(text))
}

/// Takes the name of each kind of line, and its attributes.
fn legend(entries: impl IntoIterator<Item = (String, String)>) -> String {
    let entry = |(name, attributes): (String, String)| {
        format!(r#"<span><svg width="30" height="10"><path d="M1 5h28" {attributes}/></svg> {name}</span>"#)
    };
    format!("<p class=\"legend\">{}</p>\n", String::from_iter(entries.into_iter().map(entry)))
}

fn row(charts: impl IntoIterator<Item = String>) -> String {
    format!("<div class=\"row\">{}</div>\n", String::from_iter(charts))
}

/// The PSF as a PNG file in Base64, on a logarithmic scale.
fn psf_picture(psf: &LensPsf) -> Option<String> {
    let (side, peak) = (psf.irradiance.len() as u32, psf.irradiance.iter().flatten().copied().fold(0.0, f64::max));
    let colour = |value: &f64| {
        let level = 1.0 + (value / peak).log10() / PSF_DECADES;
        colorous::INFERNO.eval_continuous(if level > 0.0 { level } else { 0.0 }).into_array()
    };
    let (pixels, mut file) = (Vec::from_iter(psf.irradiance.iter().rev().flatten().flat_map(colour)), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().ok()?.write_image_data(&pixels).ok()?;
    Some(base64::engine::general_purpose::STANDARD.encode(file))
}

/// A chart of named curves with its legend below it, or a statement if none has a point.
fn curves(title: &str, [x, y]: [Axis; 2], xs: &[f64], curves: &[(&str, Vec<Option<f64>>)]) -> String {
    if curves.iter().all(|curve| curve.1.iter().all(Option::is_none)) {
        return statement(&format!("{title}: the rays for this cannot be traced."));
    }
    let mut chart = Chart::new([title, ""], WIDE, [x, y]);
    let style = |at: usize| stroke(PALETTE[[0, 2, 1][at]]) + if at == 1 { DASHED } else { "" };
    for (at, (_, values)) in curves.iter().enumerate() {
        chart.line(xs.iter().zip(values).map(|(&x, y)| y.map(|y| DVec2::new(x, y))), &style(at));
    }
    let names = curves.iter().enumerate().filter(|_| curves.len() > 1).map(|(at, curve)| (curve.0.into(), style(at)));
    format!("<div class=\"chart\">{}{}</div>", chart.finish(), legend(names))
}

impl LensReport {
    pub(super) fn field_name(&self, [x, y]: [f64; 2]) -> String {
        let unit = if self.summary.field_unit == "degrees" { "°" } else { " mm" };
        let [x, y] = [x, y].map(|own| rounded(own, 5));
        if x == "0" { format!("{y}{unit}") } else { format!("({x}, {y}){unit}") }
    }

    /// The wavelengths run from blue to red, whatever they are.
    fn wavelength_colour(&self, nm: f64) -> &'static str {
        let all = &self.summary.wavelengths_nm;
        let rank = all.iter().filter(|&&own| own < nm).count();
        match all.len() {
            1 | 3 => PALETTE[rank.min(2)],
            2 => PALETTE[2 * rank.min(1)],
            count => SPECTRUM[(rank * (SPECTRUM.len() - 1) / (count - 1)).min(SPECTRUM.len() - 1)],
        }
    }

    fn wavelength_entries(&self) -> impl Iterator<Item = (String, String)> {
        let entry = |&nm: &f64| (format!("{} nm", rounded(nm, 5)), stroke(self.wavelength_colour(nm)));
        self.summary.wavelengths_nm.iter().map(entry)
    }

    /// A row with a chart for each field, which is given the field's title.
    fn field_row(&self, chart: impl Fn(&FieldAnalysis, &str) -> Option<Chart>) -> String {
        row(self.images.iter().map(|image| {
            let title = format!("Field {}", self.field_name(image.field));
            let reason = image.problems.last().map_or("no ray of this plot reaches the image", String::as_str);
            chart(image, &title).map_or_else(|| statement(&format!("{title}: {reason}.")), Chart::finish)
        }))
    }

    pub(super) fn layout_figure(&self) -> String {
        let layout = &self.layout;
        let lines = layout.lines.iter().chain(&layout.mirrors).chain(layout.rays.iter().map(|ray| &ray.1));
        let [low, high] =
            lines.flatten().fold([DVec2::MAX, DVec2::MIN], |[low, high], &own| [low.min(own), high.max(own)]);
        let Some(extent) = Some((high - low) * 1.06).filter(|extent| extent.is_finite() && extent.max_element() > 0.0)
        else {
            return statement("The lens has no size to draw.");
        };
        // Both axes have one scale.
        let mm_per_pixel = (extent / LAYOUT).max_element();
        let size = DVec2::new(LAYOUT.x, (extent.y / mm_per_pixel).max(120.0));
        let [low, high] = [-0.5, 0.5].map(|side| low.midpoint(high) + size * mm_per_pixel * side);
        let label = ["x (mm)", "y (mm)"][layout.height_axis];
        let axes = [Axis { label: "z (mm)", range: [low.x, high.x] }, Axis { label, range: [low.y, high.y] }];
        let mut chart = Chart::new(["", ""], size.into(), axes);
        let mut draw = |points: &[DVec2], attributes: &str| chart.line(points.iter().copied().map(Some), attributes);
        for glass in &layout.glasses {
            draw(&[glass, &glass[..glass.len().min(1)]].concat(), r##"class="glass" stroke="#567""##);
        }
        let colour = |number: usize| match layout.by_wavelength {
            true => self.wavelength_colour(self.summary.wavelengths_nm[number]),
            false => PALETTE[number % PALETTE.len()],
        };
        layout.rays.iter().for_each(|ray| draw(&ray.1, &format!(r#"stroke="{}" stroke-width="0.9""#, colour(ray.0))));
        layout.lines.iter().for_each(|line| draw(line, r##"stroke="#222" stroke-width="1.3""##));
        layout.mirrors.iter().for_each(|line| draw(line, r##"stroke="#222" stroke-width="3""##));
        let fields = self.images.iter().enumerate().map(|(at, own)| (self.field_name(own.field), stroke(colour(at))));
        let legend = if layout.by_wavelength { legend(self.wavelength_entries()) } else { legend(fields) };
        legend + &chart.finish()
    }

    pub(super) fn spot_figures(&self) -> String {
        let spots = self.images.iter().filter_map(|image| image.spot.as_ref());
        let reaches = spots.flat_map(|spot| &spot.points_mm).flat_map(|own| own.1.iter().flatten().copied());
        let radii = self.images.iter().filter_map(|image| image.airy_radius_mm);
        let axis = Axis::centred("x (µm)", reaches.chain(radii).map(|mm| mm * 1e3), 1e-3);
        let airy = r##"stroke="#000" stroke-width="1.2""##;
        legend(self.wavelength_entries().chain([("Airy disc".into(), airy.into())]))
            + &self.field_row(|image, title| {
                let spot = image.spot.as_ref()?;
                let [rms, most] = [spot.rms_radius_mm, spot.geometric_radius_mm].map(|mm| micrometres(mm, 3));
                let subtitle = format!("RMS radius {rms} µm, greatest {most} µm");
                let mut chart = Chart::new([title, &subtitle], SQUARE, [axis, Axis { label: "y (µm)", ..axis }]);
                for (nm, points) in &spot.points_mm {
                    let style = format!(r#"stroke="{}" stroke-width="2" opacity="0.7""#, self.wavelength_colour(*nm));
                    chart.dots(points.iter().map(|&point| DVec2::from(point) * 1e3), &style);
                }
                let turns = (0..=64).map(|step| DVec2::from_angle(TAU * f64::from(step) / 64.0));
                chart.line(turns.map(|turn| image.airy_radius_mm.map(|mm| turn * mm * 1e3)), airy);
                Some(chart)
            })
    }

    /// The tangential and the sagittal fans of one quantity, on an axis that reaches at least `least`.
    pub(super) fn fan_figures(&self, label: &str, least: f64, value: fn(&RayFanPoint) -> f64) -> String {
        let fans = self.images.iter().flat_map(|image| &image.fans);
        let points = fans.flat_map(|fan| fan.tangential.iter().chain(&fan.sagittal)).flatten();
        let y = Axis::centred(label, points.map(value), least);
        let fan_row = |is_tangential: bool| {
            self.field_row(|image, title| {
                let (name, label) = if is_tangential { ("tangential", "Pupil y") } else { ("sagittal", "Pupil x") };
                let mut chart =
                    Chart::new([&format!("{title}, {name}"), ""], WIDE, [Axis { label, range: [-1.0, 1.0] }, y]);
                let mut has_rays = false;
                for fan in &image.fans {
                    let points = if is_tangential { &fan.tangential } else { &fan.sagittal };
                    let style = stroke(self.wavelength_colour(fan.wavelength_nm));
                    chart.line(points.iter().map(|own| own.map(|own| DVec2::new(own.pupil, value(&own)))), &style);
                    has_rays |= points.iter().any(Option::is_some);
                }
                has_rays.then_some(chart)
            })
        };
        legend(self.wavelength_entries()) + &fan_row(true) + &fan_row(false)
    }

    pub(super) fn field_scan_figures(&self) -> String {
        let Some(last) = self.field_scan.last() else {
            return statement("The only field is on the axis, so there is no field curvature or distortion to plot.");
        };
        let label = format!("Field ({})", self.summary.field_unit);
        let (x, xs) = (Axis { label: &label, range: [0.0, last.field] }, self.field_scan.iter().map(|own| own.field));
        let xs: Vec<f64> = xs.collect();
        let of = |value: fn(&FieldScanPoint) -> Option<f64>| Vec::from_iter(self.field_scan.iter().map(value));
        let plot = |title: &str, label: &str, least: f64, lines: &[(&str, Vec<Option<f64>>)]| {
            let y = Axis::around(label, lines.iter().flat_map(|line| line.1.iter().flatten().copied()), least);
            curves(title, [x, y], &xs, lines)
        };
        let foci = [("tangential", of(|own| own.tangential_focus_mm)), ("sagittal", of(|own| own.sagittal_focus_mm))];
        let light = [
            ("transmission", of(|own| own.transmission)),
            ("unvignetted", of(|own| Some(own.unvignetted))),
            ("relative illumination", of(|own| own.relative_illumination)),
        ];
        let distortion = if self.is_f_theta { "Distortion from f θ" } else { "Distortion" };
        row([
            plot("Field curvature", "Focus from the image (mm)", 1e-3, &foci),
            plot(distortion, "Distortion (%)", 1e-3, &[("", of(|own| own.distortion_percent))]),
            plot("Vignetting and transmission", "Fraction", 1e-3, &light),
        ])
    }

    pub(super) fn wavelength_scan_figures(&self) -> String {
        let xs: Vec<f64> = self.wavelength_scan.iter().map(|own| own.wavelength_nm).collect();
        let x = Axis { label: "Wavelength (nm)", range: [xs[0], xs[xs.len() - 1]] };
        let of =
            |value: fn(&WavelengthScanPoint) -> Option<f64>| Vec::from_iter(self.wavelength_scan.iter().map(value));
        let shifts = of(|own| own.focal_shift_mm.map(|mm| mm * 1e3));
        let shift_axis = Axis::around("Focal shift (µm)", shifts.iter().flatten().copied(), 0.1);
        let fraction = Axis { label: "Fraction", range: [0.0, 1.05] };
        let heights = of(|own| own.image_point_mm.map(|point| DVec2::from(point).y));
        let widths = of(|own| own.image_point_mm.map(|point| DVec2::from(point).x));
        let place_axis =
            Axis::around("Chief ray on the image (mm)", heights.iter().chain(&widths).flatten().copied(), 1e-3);
        let dispersion = || curves("Dispersion", [x, place_axis], &xs, &[("y", heights), ("x", widths)]);
        row([
            curves("Chromatic focal shift", [x, shift_axis], &xs, &[("", shifts)]),
            curves("Transmission", [x, fraction], &xs, &[("", of(|own| own.transmission))]),
            self.layout.by_wavelength.then(dispersion).unwrap_or_default(),
        ])
    }

    pub(super) fn zernike_figures(&self) -> String {
        // Piston is no aberration, and would set the scale.
        let terms = |image: &FieldAnalysis| Some(image.wavefront.as_ref()?.zernike_waves.as_ref()?[1..].to_vec());
        let y = Axis::around("Waves", self.images.iter().filter_map(terms).flatten(), 1e-3);
        self.field_row(|image, title| {
            let subtitle = format!("RMS wavefront {:.4} waves", image.wavefront.as_ref()?.rms_waves);
            let mut chart =
                Chart::new([title, &subtitle], WIDE, [Axis { label: "Fringe term", range: [1.0, 38.0] }, y]);
            let bar = |(term, waves): (u32, f64)| {
                [Some(DVec2::new(term.into(), 0.0)), Some(DVec2::new(term.into(), waves)), None]
            };
            let style = format!(r#"class="bar" stroke="{}" stroke-width="5""#, PALETTE[0]);
            chart.line((2..).zip(terms(image)?).flat_map(bar), &style);
            Some(chart)
        })
    }

    pub(super) fn psf_figures(&self) -> String {
        self.field_row(|image, title| {
            let psf = image.psf.as_ref()?;
            let reach = psf.pixel_mm * psf.irradiance.len() as f64 / 2.0;
            let axis = |label, centre: f64| Axis { label, range: [centre - reach, centre + reach].map(|mm| mm * 1e3) };
            let subtitle = match psf.strehl_ratio {
                Some(ratio) => format!("Strehl ratio {ratio:.3}"),
                None => "Rays only: far from the diffraction limit".into(),
            };
            let axes = [axis("x (µm)", psf.centre_mm[0]), axis("y (µm)", psf.centre_mm[1])];
            let mut chart = Chart::new([title, &subtitle], SQUARE, axes);
            chart.picture(&psf_picture(psf)?);
            Some(chart)
        })
    }

    pub(super) fn mtf_figures(&self) -> String {
        type Curve = fn(&LensMtf) -> &[f64];
        let limit = r##"stroke="#777""##;
        let lines: [(&str, String, Curve); 4] = [
            ("tangential", stroke(PALETTE[0]), |mtf| &mtf.tangential),
            ("sagittal", stroke(PALETTE[2]) + DASHED, |mtf| &mtf.sagittal),
            ("diffraction limit, tangential", limit.into(), |mtf| &mtf.tangential_limit),
            ("diffraction limit, sagittal", format!("{limit}{DASHED}"), |mtf| &mtf.sagittal_limit),
        ];
        legend(lines.iter().map(|line| (line.0.into(), line.1.clone())))
            + &self.field_row(|image, title| {
                let mtf = image.mtf.as_ref()?;
                let x = Axis { label: "Frequency (cycles/mm)", range: [0.0, mtf.frequencies.last()?.max(1e-9)] };
                let mut chart = Chart::new([title, ""], SQUARE, [x, Axis { label: "Modulation", range: [0.0, 1.0] }]);
                for (_, style, curve) in lines.iter().rev() {
                    chart.line(mtf.frequencies.iter().zip(curve(mtf)).map(|(&x, &y)| Some(DVec2::new(x, y))), style);
                }
                Some(chart)
            })
    }
}

/// Formats a length in micrometres, to these significant `digits` but no finer than a tenth of a nanometre.
pub(super) fn micrometres(mm: f64, digits: usize) -> String {
    rounded((mm * 1e7).round() / 1e4, digits)
}
