//! Fills the openings of apertures with the sheets that diffract light, wherever that can show.

use std::collections::HashMap;
use std::f64::consts::PI;
use std::sync::Arc;

use super::material_table::MaterialTable;
use crate::geometry::shape::{Disc, Polygon, Quad, Surface};
use crate::geometry::{Instance, Shape};
use crate::material::{Material, Opening};
use crate::math::{Bounds, DVec2, DVec3};
use crate::optics::fraunhofer_sampling::FraunhoferPattern;
use crate::optics::opening::OpeningOutline;
use crate::scene::{Motion, ObjectAttributes, PlacedObject, Settings};
use crate::sensor::{Camera, Detector, DetectorLayout};

/// An opening is narrow if the square of its width is below this many times the wavelength and the size of the scene.
const NARROW_FRESNEL_NUMBER: f64 = 30.0;
/// A wide opening has no sheet if its diffraction pattern is finer than this fraction of a detector's bin, beyond which
/// about a hundredth of the pattern's power then lies, and finer than this fraction of a camera's pixel.
const NEGLIGIBLE_IN_BINS: f64 = 0.03;
const NEGLIGIBLE_IN_PIXELS: f64 = 0.1;
/// A turn of less than this many times such a negligible angle is the same for all wavelengths.
const ACHROMATIC_TURNS: f64 = 10.0;
/// A sheet lies this fraction of its width behind its plate, so that it does not merge with a lens in the same plane.
const SHEET_OFFSET: f64 = 1e-4;

/// What decides whether diffraction can show.
pub struct Observers<'a> {
    pub settings: &'a Settings,
    pub camera: Option<&'a Camera>,
    pub detectors: &'a [Detector],
    /// The longest wavelength that the lights emit.
    pub longest_nm: f64,
}

impl Observers<'_> {
    /// The least angle of diffraction that a detector can see, if light travels no further than `reach`.
    fn finest_detector_angle(&self, reach: f64) -> f64 {
        let bin_angle = |detector: &Detector| {
            let ball = || DVec2::splat(detector.bounding_sphere().map_or(f64::INFINITY, |ball| ball.radius));
            let size = detector.window().map_or_else(ball, |window| 2.0 * window.half_size);
            match detector.layout {
                DetectorLayout::Angles(grid) => grid.spacing_degrees().y.to_radians(),
                DetectorLayout::Spectrum(..) => size.min_element() / reach,
                DetectorLayout::Map(columns, rows) | DetectorLayout::SurfaceMap(columns, rows) => {
                    (size / DVec2::new(columns as f64, rows as f64)).min_element() / reach
                }
            }
        };
        NEGLIGIBLE_IN_BINS * self.detectors.iter().map(bin_angle).fold(f64::INFINITY, f64::min)
    }

    /// The least angle of diffraction at `point` that the camera can see.
    fn finest_camera_angle(&self, point: DVec3, reach: f64) -> f64 {
        let size = DVec2::new(self.settings.size.0 as f64, self.settings.size.1 as f64);
        self.camera.map_or(f64::INFINITY, |camera| {
            NEGLIGIBLE_IN_PIXELS * camera.pixel_angle(size) * camera.footprint_distance(point - camera.position) / reach
        })
    }
}

/// The pattern of an outline, and the vectors in its plane that are the pattern's units of length.
fn pattern_and_axes(outline: &OpeningOutline) -> (FraunhoferPattern, [DVec2; 2]) {
    match outline {
        OpeningOutline::Circle { radius } => (FraunhoferPattern::Circle, DVec2::AXES.map(|axis| axis * 2.0 * radius)),
        OpeningOutline::Slits { size, count: 1, .. } => {
            (FraunhoferPattern::Rectangle, DVec2::AXES.map(|axis| axis * size))
        }
        OpeningOutline::Slits { size, count, spacing } => {
            (FraunhoferPattern::Row { count: *count, duty: size.x / spacing }, DVec2::AXES.map(|axis| axis * size))
        }
        OpeningOutline::Polygon { corners } => {
            let area = corners[0].perp_dot(corners[1]) * corners.len() as f64 / 2.0;
            let x = (corners[0] + corners[1]).normalize() * 2.0 * (area / PI).sqrt();
            (FraunhoferPattern::Polygon(corners.len() as u32), [x, x.perp()])
        }
    }
}

/// The shapes that fill an outline about `centre`, in the plane of the unit vectors `x` and `y`.
fn filling_shapes(outline: &OpeningOutline, centre: DVec3, [x, y]: [DVec3; 2]) -> Vec<Shape> {
    let at = |point: DVec2| centre + x * point.x + y * point.y;
    match outline {
        OpeningOutline::Circle { radius } => vec![Shape::Disc(Disc::new(centre, x.cross(y), *radius, 0.0))],
        OpeningOutline::Slits { size, count, spacing } => {
            let corner = |number: u32| at(DVec2::X * (f64::from(number) * spacing) - outline.half_size());
            (0..*count)
                .filter_map(|number| Quad::new(corner(number), x * size.x, y * size.y))
                .map(Shape::Quad)
                .collect()
        }
        OpeningOutline::Polygon { corners } => {
            let points: Vec<DVec3> = corners.iter().map(|&corner| at(corner)).collect();
            Polygon::new(&points).into_iter().map(Shape::Polygon).collect()
        }
    }
}

/// Appends the sheets to `placements`. Each has the names of its plate, and moves with it.
pub fn add_sheets(
    placements: &mut Vec<PlacedObject>,
    materials: &mut MaterialTable,
    motion: &mut Motion,
    observers: &Observers,
) {
    let diffracts = |plate: &PlacedObject| plate.attributes.outline.is_some() && !plate.attributes.is_geometrical;
    if !placements.iter().any(diffracts) {
        return;
    }
    let detectors = observers.detectors.iter().filter_map(|detector| Some(detector.bounding_sphere()?.bounds()));
    let camera = Bounds::around(observers.camera.map(|camera| camera.position));
    let objects = placements.iter().map(|placed| placed.instance.bounds());
    let reach = objects.chain(detectors).fold(camera, Bounds::union).diagonal();
    let units_per_nm = 1e-9 / observers.settings.unit.metres;
    let (wavelength, finest_detector_angle) =
        (observers.longest_nm * units_per_nm, observers.finest_detector_angle(reach));

    let (mut sheets, mut shared) = (Vec::new(), HashMap::new());
    for plate in placements.iter().filter(|plate| diffracts(plate)) {
        let (Some(outline), Some([centre, u, v])) = (&plate.attributes.outline, plate.attributes.opening) else {
            continue;
        };
        let ((pattern, axes), [x, y]) = (pattern_and_axes(outline), [u, v].map(DVec3::normalize));
        let (axes, transform) = (axes.map(|axis| x * axis.x + y * axis.y), &plate.instance.world_from_object);
        let [first, second] = axes.map(|axis| transform.vector(axis));
        let width = first.cross(second).length() / first.length().max(second.length());
        let is_narrow = width * width < NARROW_FRESNEL_NUMBER * wavelength * reach;
        let finest_angle = finest_detector_angle.min(observers.finest_camera_angle(transform.point(centre), reach));
        if !is_narrow && wavelength / width < finest_angle {
            continue;
        }
        // Rounding to a power of two lets the instances of one aperture share a few materials.
        let achromatic_frequency = (ACHROMATIC_TURNS * finest_angle / wavelength).log2().round().exp2();
        let key = (Arc::as_ptr(outline), is_narrow, achromatic_frequency.to_bits());
        let (material, shapes) = shared.entry(key).or_insert_with(|| {
            let clear_of_rounding = 1e-8 * plate.instance.shape.bounds().magnitude();
            let offset = (SHEET_OFFSET * axes[0].length().min(axes[1].length())).max(clear_of_rounding);
            let shapes = filling_shapes(outline, centre + x.cross(y) * offset, [x, y]);
            let opening = Opening { pattern, centre, axes, units_per_nm, achromatic_frequency, is_narrow };
            (materials.add(Material::Opening(opening)), Vec::from_iter(shapes.into_iter().map(Arc::new)))
        });
        let ObjectAttributes { name, matte_name, .. } = ObjectAttributes::clone(&plate.attributes);
        let attributes = Arc::new(ObjectAttributes { name, matte_name, ..ObjectAttributes::default() });
        for shape in shapes.iter() {
            let mut instance = Instance::new(shape.clone(), *transform);
            if let Some(mover) = plate.instance.moving_index {
                instance.moving_index = Some(motion.transform_nodes.len() as u32);
                motion.transform_nodes.push(motion.transform_nodes[mover as usize].clone());
            }
            sheets.push(PlacedObject { instance, material: *material, radiance: None, attributes: attributes.clone() });
        }
    }
    placements.append(&mut sheets);
}
