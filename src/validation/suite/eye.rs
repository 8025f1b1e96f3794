//! Checks the eye's tone mapping against Radiance's pcond (Ward Larson, Rushmeier and Piatko 1997), and mesopic
//! luminance against CIE 191:2010.

use glam::Vec4;

use super::lab::{SuiteContext, par_flat_map, pixels};
use super::table::{ReferenceRow, rows};
use crate::import::HdrImage;
use crate::look::ToneMapOperator;
use crate::output;
use crate::spectrum::colour;
use crate::tonemap::{MesopicCoefficient, RetinalImage, ToneMapSettings, ToneMappedImage, ToneMapping};
use crate::validation::check::{Check, Comparison};
use crate::validation::experiment::ExperimentResult;
use crate::{Error, Film, Options};

const SIZE: (usize, usize) = (528, 400);
const FOV: f64 = 47.25;

/// The luminance in cd/m² of a pixel in one of the grey test images of `tonemap.csv`.
fn luminance(scene: &str, (x, y): (usize, usize)) -> f64 {
    let (u, v) = ((x as f64 + 0.5) / SIZE.0 as f64, (y as f64 + 0.5) / SIZE.1 as f64);
    let spot = |middle: f64, spread: f64| (-((u - 0.3).powi(2) + (v - middle).powi(2)) / spread).exp();
    let night = || 10.0_f64.powf(0.5 * u + 1.5 * v - 3.5) + spot(0.8, 0.01) + 2000.0 * spot(0.3, 0.0002);
    match scene {
        "room" if (u - 0.75).abs() < 0.15 && (v - 0.4).abs() < 0.2 => 10.0_f64.powf(4.5 - 2.5 * v),
        "room" => 10.0_f64.powf(2.0 * u * v - 0.5),
        "street" => 100.0 * night(),
        "starlight" => 0.01 * night(),
        _ => 10.0_f64.powf(7.0 * u - 3.0),
    }
}

fn tone_map(image: HdrImage, settings: &ToneMapSettings) -> ToneMappedImage {
    let sight = RetinalImage::new(image, 1.0, FOV, settings);
    ToneMapping::adapted_to(&sight, settings).apply(&sight, None, settings)
}

fn check_tone_curve(rows: &[ReferenceRow]) -> Check {
    let (scene, sensitivity) = (rows[0].text("scene"), rows[0].text("human_sensitivity") == "1");
    let settings = ToneMapSettings {
        sensitivity,
        anchoring: false,
        glare: false,
        acuity: false,
        rods: false,
        ..ToneMapSettings::of(ToneMapOperator::Eye)
    };
    let world: Vec<f64> = pixels(SIZE).map(|pixel| luminance(scene, pixel)).collect();
    let pixels = world.iter().map(|&value| Vec4::splat(value as f32)).collect();
    let frame = tone_map(HdrImage { width: SIZE.0, pixels, has_scotopic: true, ..HdrImage::default() }, &settings);
    let mut points: Vec<(f64, f64)> = world.into_iter().zip(frame.pixels.iter().map(|pixel| pixel.y.into())).collect();
    points.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let compare = |row: &ReferenceRow| {
        let value = points[points.partition_point(|point| point.0 < row.number("world_cd_m2")).min(points.len() - 1)].1;
        let display = if row.text("linear_fallback") == "1" { (100.0 * value).max(1.0) } else { 1.0 + 99.0 * value };
        Comparison::new(
            format!("{} cd/m²", row.text("world_cd_m2")),
            row.number("display_cd_m2").log10(),
            display.log10(),
            0.1,
        )
    };
    let name =
        format!("the curve for a {scene}{}, in log10 cd/m²", if sensitivity { " with human sensitivity" } else { "" });
    Check::new(name, "tonemap.csv, by pcond of Radiance 6.0a", rows.iter().map(compare))
        .with_plot_axis("Step of world luminance")
}

fn check_power_scaling(context: &SuiteContext) -> Result<Check, Error> {
    let render = |power: f64, spectrum: &str| {
        let fields = format!(
            "camera: (position: (0, 2, 4)), objects: [(shape: Disc(radius: 9)), (shape: Sphere(center: (0, 0.5, 0), radius: 0.5))],
            lights: [Point(position: (1, 3, 1), emission: (spectrum: {spectrum}, flux: {}))]",
            8000.0 * power
        );
        context.render(&context.scene(&fields)?, Options::default().size(48, 32).samples(8))
    };
    let seen = |film: &Film| tone_map(output::film::image_of(film, None), &ToneMapSettings::of(ToneMapOperator::Eye));
    let brightness =
        |film: &Film| seen(film).pixels.iter().map(|pixel| colour::luminance_of_rgb(pixel.as_dvec3())).sum::<f64>();
    let total = |film: &Film| pixels(film.size()).map(|(x, y)| film.xyz(x, y)[1]).sum::<f64>();
    let (once, twice, dim) = (render(1.0, "\"D65\"")?, render(2.0, "\"D65\"")?, render(1e-4, "\"D65\"")?);
    let green = render(1.0, "Line(500)")?;
    let (frame, has_negative_red) = (seen(&green), green.rgb(24, 28)[0] < 0.0);
    let is_shown = frame.pixels.iter().all(|pixel| pixel.is_finite()) && frame.pixels[28 * 48 + 24].max_position() == 1;
    let comparisons = [
        Comparison::new("twice the power", 2.0, total(&twice) / total(&once), 0.0),
        Comparison::new("0.0001 of the power", 1e-4, total(&dim) / total(&once), 1e-10),
        Comparison::new("the dim picture on the display", 0.4, brightness(&dim) / brightness(&once), 0.0).at_most(),
        Comparison::condition("500 nm has negative red, and shows green", has_negative_red && is_shown),
    ];
    Ok(Check::new("a lamp's power scales the picture, and a dim scene looks dim", "Transport is linear", comparisons)
        .with_thumbnail(frame))
}

pub fn run(context: &SuiteContext) -> ExperimentResult {
    let mesopic = rows("mesopic.csv").into_iter().flat_map(|row| {
        let (photopic, label) = (row.number("photopic_cd_m2"), row.label(&["photopic_cd_m2", "sp_ratio"]));
        let (scotopic, expected) = (photopic * row.number("sp_ratio"), row.number("mesopic_cd_m2"));
        [Comparison::new(
            label,
            expected,
            MesopicCoefficient::at(photopic, scotopic).luminance(photopic, scotopic).0,
            1e-5 * expected,
        )]
    });
    let table = rows("tonemap.csv");
    let mut checks = par_flat_map(&table.chunks(100).collect::<Vec<_>>(), |rows| Ok([check_tone_curve(rows)]))?;
    checks.extend([
        Check::new("mesopic luminance", "mesopic.csv, by CIE 191:2010", mesopic),
        check_power_scaling(context)?,
    ]);
    Ok(checks)
}
