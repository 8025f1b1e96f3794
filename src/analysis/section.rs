//! An SVG drawing of rays over a plane cross-section of the scene.
//!
//! The section is found by casting two sets of parallel scan lines in the plane, so it shows what rays really hit,
//! whatever the shape. Each hit draws the piece of outline that lies nearer to its scan line than to the next.

use std::fmt::Write;

use crate::geometry::TraversalStack;
use crate::integrator::single_ray::TracedRay;
use crate::math::{Bounds, DVec2, DVec3, Frame, Ray};
use crate::scene::CompiledScene;
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::colour;

const WIDTH: f64 = 1200.0;
const MAX_HEIGHT: f64 = 900.0;
/// The height in pixels of the strip under the section, for the scale bar and the legend.
const FOOTER_HEIGHT: f64 = 50.0;
const LINE_HEIGHT: f64 = 22.0;
/// The most characters in an entry of a legend that has one row.
const MAX_ROW_ENTRY: usize = 16;

/// The part of the plane that is drawn. Pixels run right and down.
struct SectionViewport {
    frame: Frame,
    top_left: DVec3,
    units_per_pixel: f64,
    size: DVec2,
}

impl SectionViewport {
    fn fitting(frame: Frame, through: DVec3, points: impl Iterator<Item = DVec3>) -> Self {
        let Bounds { min, max } = Bounds::around(points.map(|point| frame.to_local(point - through)));
        let (middle, span) = ((min + max).truncate() / 2.0, (max - min).truncate());
        let span = span + 0.16 * span.max_element().max(1e-12);
        let units_per_pixel = f64::max(span.x / WIDTH, span.y / MAX_HEIGHT);
        let size = DVec2::new(WIDTH, (span.y / units_per_pixel).max(300.0).round());
        let corner = middle + size * DVec2::new(-0.5, 0.5) * units_per_pixel;
        Self { frame, top_left: through + frame.to_world(corner.extend(0.0)), units_per_pixel, size }
    }

    fn direction(&self, pixels: DVec2) -> DVec3 {
        self.frame.x * pixels.x - self.frame.y * pixels.y
    }

    fn flattened(&self, vector: DVec3) -> DVec2 {
        self.frame.to_local(vector).truncate() * DVec2::new(1.0, -1.0)
    }

    fn pixel(&self, point: DVec3) -> DVec2 {
        self.flattened(point - self.top_left) / self.units_per_pixel
    }
}

/// Casts the scan lines, and returns the SVG path data of the outlines and of the interiors of solids.
struct ScanSection<'a>(&'a CompiledScene, &'a SectionViewport);

impl Kernel for ScanSection<'_> {
    type Output = [String; 2];

    fn run<S: Simd>(self, simd: S) -> [String; 2] {
        let (Self(scene, viewport), mut stack, mut hits) = (self, TraversalStack::default(), Vec::new());
        let (mut outlines, mut insides) = (String::new(), String::new());
        for (along, across) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
            let length = viewport.size.dot(along);
            for start in (0..viewport.size.dot(across) as u32).map(|line| across * (f64::from(line) + 0.5)) {
                let ray = Ray {
                    origin: viewport.top_left + viewport.direction(start) * viewport.units_per_pixel,
                    direction: viewport.direction(along),
                };
                scene.world.all_hits(simd, &ray, f64::INFINITY, &mut stack, &mut hits);
                hits.retain(|found| !scene.is_opening_sheet(found.instance));
                hits.sort_unstable_by(|a, b| {
                    a.instance.cmp(&b.instance).then(a.hit.distance.total_cmp(&b.hit.distance))
                });
                for of_object in hits.chunk_by(|a, b| a.instance == b.instance) {
                    let mut entered = 0.0;
                    for found in of_object {
                        let (reach, normal) = (
                            found.hit.distance / viewport.units_per_pixel,
                            viewport.flattened(scene.world.surface_point(&ray, found).normal),
                        );
                        if reach < length
                            && normal.dot(along).abs() >= 0.9 * normal.dot(across).abs()
                            && normal.dot(along) != 0.0
                        {
                            let piece = across - along * (normal.dot(across) / normal.dot(along));
                            let from = start + along * reach - piece / 2.0;
                            let _ = write!(outlines, "M{:.2} {:.2}l{:.2} {:.2}", from.x, from.y, piece.x, piece.y);
                        }
                        if found.hit.entering {
                            entered = reach;
                        } else if along == DVec2::X && entered < length && scene.is_solid(found.instance) {
                            let _ = write!(insides, "M{entered:.2} {}H{:.2}", start.y, reach.min(length));
                        }
                    }
                }
            }
        }
        [outlines, insides]
    }
}

/// The hexadecimal colour of a wavelength at full brightness, or grey for one that is not visible.
fn wavelength_colour(nm: f64) -> String {
    let rgb = colour::rgb_from_xyz(colour::observer(nm)).max(DVec3::ZERO);
    let shown = if (380.0..=780.0).contains(&nm) {
        (rgb / rgb.max_element()).lerp(DVec3::ONE, 0.04).powf(1.0 / 2.2)
    } else {
        DVec3::splat(0.7)
    };
    let [red, green, blue] = (shown * 255.0).to_array().map(|value| value as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A line to draw, with its colour and the text that shows when it is pointed at.
pub struct DrawnPath {
    pub points: Vec<DVec3>,
    pub ink: String,
    pub tip: String,
}

/// Draws traced rays with [`draw_paths`]. One that leaves the scene is drawn for `extension` scene units beyond its last hit.
pub fn draw_section(
    scene: &CompiledScene,
    rays: &[TracedRay],
    plane: (DVec3, Frame),
    extension: f64,
    title: &str,
) -> String {
    let drawn = |ray: &TracedRay| {
        let mut points: Vec<DVec3> =
            [ray.start.origin].into_iter().chain(ray.hits.iter().map(|step| step.point)).collect();
        points.extend(ray.escape_direction.map(|direction| points[points.len() - 1] + direction * extension));
        let names: Vec<&str> =
            ray.hits.iter().take(12).map(|step| scene.object(step.object).attributes.name.as_str()).collect();
        DrawnPath {
            points,
            ink: wavelength_colour(ray.wavelength_nm),
            tip: format!("{} nm: {}", ray.wavelength_nm, names.join(", ")),
        }
    };
    let mut wavelengths: Vec<f64> = rays.iter().map(|ray| ray.wavelength_nm).collect();
    wavelengths.dedup();
    let listed = wavelengths.iter().rev().step_by(wavelengths.len().div_ceil(9).max(1)).rev();
    let legend = Vec::from_iter(listed.map(|&nm| (format!("{nm} nm"), wavelength_colour(nm))));
    draw_paths(scene, &Vec::from_iter(rays.iter().map(drawn)), plane, title, &legend)
}

/// Draws `paths` over a section of the scene, as an SVG document. The plane goes `through` a point, with the x and y of
/// `frame` to the right and up, and the paths are projected onto it. The `legend` has a text and a colour for each entry.
pub fn draw_paths(
    scene: &CompiledScene,
    paths: &[DrawnPath],
    (through, frame): (DVec3, Frame),
    title: &str,
    legend: &[(String, String)],
) -> String {
    let viewport = SectionViewport::fitting(frame, through, paths.iter().flat_map(|path| path.points.iter().copied()));
    // Short entries stand in a row, and long ones in a column.
    let is_column = legend.iter().any(|entry| entry.0.chars().count() > MAX_ROW_ENTRY);
    let extra_rows = if is_column { legend.len() - 1 } else { 0 };
    let [outlines, insides] = InstructionSet::widest().run(ScanSection(scene, &viewport));
    let (title, height) =
        (html_escape::encode_text(title), viewport.size.y + FOOTER_HEIGHT + LINE_HEIGHT * extra_rows as f64);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} {height}\" width=\"{WIDTH}\" height=\"{height}\" fill=\"none\" \
         font-family=\"sans-serif\" font-size=\"15\">\n<title>{title}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#14171c\"/>\n\
         <path d=\"{insides}\" stroke=\"#24384d\" stroke-width=\"1.5\"/>\n\
         <path d=\"{outlines}\" stroke=\"#c8d2dc\" stroke-width=\"1.5\" stroke-linecap=\"round\"/>\n"
    );
    for DrawnPath { points, ink, tip } in paths {
        let points: String =
            points.iter().map(|&point| viewport.pixel(point)).map(|at| format!("{:.2},{:.2} ", at.x, at.y)).collect();
        let _ = writeln!(
            svg,
            "<polyline points=\"{points}\" stroke=\"{ink}\" opacity=\"0.85\"><title>{}</title></polyline>",
            html_escape::encode_text(tip)
        );
    }

    // The scale bar is the longest 1, 2 or 5 times a power of ten that takes up to a fifth of the width.
    let (room, base) = (viewport.units_per_pixel * WIDTH / 5.0, height - 20.0);
    let decade = room.log10().floor() as i32;
    let digit = [5, 2].into_iter().find(|&digit| f64::from(digit) * 10_f64.powi(decade) <= room).unwrap_or(1);
    let bar: f64 = format!("{digit}e{decade}").parse().unwrap_or(room);
    let (bar_pixels, unit) = (bar / viewport.units_per_pixel, scene.settings.unit.symbol);
    let _ = writeln!(svg, "<path d=\"M20 {base}m0 -6v6h{bar_pixels:.2}v-6\" stroke=\"#c8d2dc\"/>");
    let _ = writeln!(svg, "<text x=\"{:.0}\" y=\"{base}\" fill=\"#c8d2dc\">{bar} {unit}</text>", bar_pixels + 30.0);
    for (place, (text, ink)) in (0..).map(f64::from).zip(legend.iter().rev()) {
        let (x, y, anchor) = if is_column {
            (WIDTH / 3.0, base - LINE_HEIGHT * place, "start")
        } else {
            (WIDTH - 20.0 - 90.0 * place, base, "end")
        };
        let text = html_escape::encode_text(text);
        let _ = writeln!(svg, "<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\" fill=\"{ink}\">{text}</text>");
    }
    svg + "</svg>\n"
}
