//! The prescription of a lens, its first-order properties and its Seidel sums.

use serde::Serialize;

use super::design::LensDesign;
use crate::lens::{FieldKind, FirstOrder, LensSystem, ParaxialRay, SurfaceAction};

/// A paraxial length beyond this is infinite but for rounding.
const INFINITE_MM: f64 = 1e9;

/// One row of a prescription.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensSurfaceData {
    /// What it is, such as `sphere`, `asphere mirror` or `coordinate break`.
    pub kind: String,
    /// The radius at the vertex, or `None` if it is flat.
    pub radius_mm: Option<f64>,
    /// The conic constant.
    pub conic: f64,
    /// The distance to the next vertex, or `None` if it is infinite.
    pub thickness_mm: Option<f64>,
    /// The medium after it, or `None` for air.
    pub glass: Option<String>,
    /// The index of that medium at each wavelength.
    pub indices: Vec<f64>,
    /// The radius that it is drawn and built with.
    pub semi_diameter_mm: f64,
    /// Its share of the Seidel sums, if it has one.
    pub seidel: Option<SeidelSums>,
}

/// Welford's sums for the widest field. A wave of spherical aberration at the rim is a `spherical_mm` of 8 wavelengths.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct SeidelSums {
    /// S I.
    pub spherical_mm: f64,
    /// S II.
    pub coma_mm: f64,
    /// S III.
    pub astigmatism_mm: f64,
    /// S IV.
    pub petzval_mm: f64,
    /// S V.
    pub distortion_mm: f64,
    /// C I, between the shortest and the longest wavelength.
    pub axial_colour_mm: f64,
    /// C II, between the same.
    pub lateral_colour_mm: f64,
}

/// The paraxial properties of a lens at its primary wavelength. What is infinite or undefined is `None`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LensSummary {
    /// The name in its file, or else that of the file.
    pub name: String,
    /// The configuration, counted from 1.
    pub configuration: usize,
    /// The number of configurations.
    pub configuration_count: usize,
    /// The effective focal length in air, which is positive for a lens or a mirror that converges light.
    pub focal_length_mm: Option<f64>,
    /// From the last surface that bends light to the rear focal point, along the light.
    pub back_focal_length_mm: Option<f64>,
    /// From the first surface that bends light to the front focal point, which is negative if that lies before it.
    pub front_focal_distance_mm: Option<f64>,
    /// The focal length over the diameter of the entrance pupil.
    pub f_number: Option<f64>,
    /// 1 / (2 n u) of the marginal ray at the image.
    pub working_f_number: Option<f64>,
    /// The diameter of the entrance pupil.
    pub entrance_pupil_diameter_mm: Option<f64>,
    /// The distance from surface 1 to the entrance pupil.
    pub entrance_pupil_position_mm: Option<f64>,
    /// The diameter of the exit pupil.
    pub exit_pupil_diameter_mm: Option<f64>,
    /// The distance from the image surface to the exit pupil, along that surface's z.
    pub exit_pupil_position_mm: Option<f64>,
    /// The distance from the image surface to the paraxial image, along the same.
    pub paraxial_focus_mm: Option<f64>,
    /// The height of the widest field in the paraxial image.
    pub image_height_mm: Option<f64>,
    /// The lateral magnification of an object at a finite distance.
    pub magnification: Option<f64>,
    /// The angular magnification of an afocal system.
    pub angular_magnification: Option<f64>,
    /// The sums over all surfaces. A field of 90 degrees or more has none.
    pub seidel: Option<SeidelSums>,
    /// The x and y of each field.
    pub fields: Vec<[f64; 2]>,
    /// What those are: `degrees`, `mm on the object` or `mm on the image`.
    pub field_unit: &'static str,
    /// The wavelengths.
    pub wavelengths_nm: Vec<f64>,
    /// The weight of each.
    pub wavelength_weights: Vec<f64>,
    /// The primary wavelength.
    pub primary_wavelength_nm: f64,
    /// The number of the stop's surface.
    pub stop: usize,
    /// The surfaces, from the object to the image.
    pub surfaces: Vec<LensSurfaceData>,
    /// What the reader should know of how the lens was read and analysed.
    pub notes: Vec<String>,
}

impl SeidelSums {
    /// The usual symbol and the name of each of the [`values`](Self::values).
    pub const NAMES: [[&str; 2]; 7] = [
        ["S I", "spherical"],
        ["S II", "coma"],
        ["S III", "astigmatism"],
        ["S IV", "Petzval"],
        ["S V", "distortion"],
        ["C I", "axial colour"],
        ["C II", "lateral colour"],
    ];

    fn new(values: [f64; 7]) -> Self {
        let [spherical_mm, coma_mm, astigmatism_mm, petzval_mm, distortion_mm, axial_colour_mm, lateral_colour_mm] =
            values;
        Self { spherical_mm, coma_mm, astigmatism_mm, petzval_mm, distortion_mm, axial_colour_mm, lateral_colour_mm }
    }

    /// The seven sums in their order.
    pub fn values(&self) -> [f64; 7] {
        let (axial, lateral) = (self.axial_colour_mm, self.lateral_colour_mm);
        [self.spherical_mm, self.coma_mm, self.astigmatism_mm, self.petzval_mm, self.distortion_mm, axial, lateral]
    }
}

impl LensSummary {
    /// The name, the value and the unit of each first-order figure that the lens has, for people to read.
    pub fn figures(&self) -> Vec<(&'static str, f64, &'static str)> {
        let all = [
            ("Focal length", self.focal_length_mm, "mm"),
            ("Back focal length", self.back_focal_length_mm, "mm"),
            ("Front focal distance", self.front_focal_distance_mm, "mm"),
            ("F-number", self.f_number, ""),
            ("Working f-number", self.working_f_number, ""),
            ("Entrance pupil diameter", self.entrance_pupil_diameter_mm, "mm"),
            ("Entrance pupil position", self.entrance_pupil_position_mm, "mm from surface 1"),
            ("Exit pupil diameter", self.exit_pupil_diameter_mm, "mm"),
            ("Exit pupil position", self.exit_pupil_position_mm, "mm from the image"),
            ("Paraxial focus", self.paraxial_focus_mm, "mm from the image"),
            ("Paraxial image height", self.image_height_mm, "mm"),
            ("Magnification", self.magnification, ""),
            ("Angular magnification", self.angular_magnification, ""),
            ("Primary wavelength", Some(self.primary_wavelength_nm), "nm"),
        ];
        all.into_iter().filter_map(|(name, value, unit)| Some((name, value?, unit))).collect()
    }
}

fn finite(value: f64) -> Option<f64> {
    (value.abs() < INFINITE_MM).then_some(value + 0.0)
}

fn kind(system: &LensSystem, number: usize) -> String {
    let surface = &system.surfaces[number];
    let shape = match surface.action {
        SurfaceAction::CoordinateBreak => "coordinate break",
        SurfaceAction::ThinLens { .. } => "ideal lens",
        _ if surface.sag.sweep_curvature.is_some() => "toroid",
        _ if !surface.sag.is_conic() => "asphere",
        _ if surface.sag.conic.curvature == 0.0 => "plane",
        _ if surface.sag.conic.conic_constant != 0.0 => "conic",
        _ => "sphere",
    };
    let grating = if surface.grating_frequency == 0.0 { "" } else { " grating" };
    format!("{shape}{grating}{}", if surface.action == SurfaceAction::Reflection { " mirror" } else { "" })
}

/// The paraxial chief ray of the widest field.
fn chief_ray(system: &LensSystem, first_order: &FirstOrder) -> Option<Vec<ParaxialRay>> {
    let (field, distance, image) =
        (system.widest_field(), system.object_distance(), first_order.unit_chief[system.image()]);
    let scale = match system.field_kind {
        FieldKind::AngleDegrees if field.abs().max_element() >= 90.0 => return None,
        FieldKind::AngleDegrees => {
            let slope = field.map(|degrees| degrees.to_radians().tan()).length();
            if distance.is_finite() { -slope * (distance + first_order.entrance_pupil_z) } else { slope }
        }
        FieldKind::ObjectHeight => field.length(),
        _ => field.length() / (image.height + image.slope * first_order.focus_z),
    };
    let scaled = |ray: &ParaxialRay| ParaxialRay { height: ray.height * scale, slope: ray.slope * scale, ..*ray };
    scale.is_finite().then(|| first_order.unit_chief.iter().map(scaled).collect())
}

impl LensDesign {
    fn notes(&self) -> Vec<String> {
        let mut notes = self.system.notes.clone();
        notes.extend(self.system.first_asymmetry().map(|number| {
            format!(
                "surface {number} is tilted, decentred, toroidal or ruled: the paraxial figures and the Seidel sums are \
                 those of the centred system, without gratings, in its y-z section"
            )
        }));
        let afocal = "the system is afocal, so its light is focused by an ideal lens of 1000 mm at its image surface: \
                      a micrometre there is a microradian";
        notes.extend(self.is_afocal().then(|| afocal.into()));
        let spectrometer = "the system disperses light, so each wavelength is measured from its own chief ray";
        notes.extend(self.is_spectrometer.then(|| spectrometer.into()));
        notes
    }

    /// The prescription, the first-order properties and the Seidel sums.
    pub fn summary(&self) -> LensSummary {
        let (system, image) = (&self.system, self.system.image());
        let first = system.first_order(system.primary_nm);
        let chief = chief_ray(system, &first);
        let terms = chief.as_ref().map(|chief| system.seidel_terms(&first.marginal, chief));
        let surface = |number: usize| {
            let surface = &system.surfaces[number];
            LensSurfaceData {
                kind: kind(system, number),
                radius_mm: finite(1.0 / surface.sag.conic.curvature),
                conic: surface.sag.conic.conic_constant,
                thickness_mm: Some(surface.thickness).filter(|own| own.is_finite()),
                glass: surface.medium.as_ref().map(|medium| medium.name.clone()),
                indices: system.wavelengths.iter().map(|own| surface.index_at(own[0])).collect(),
                semi_diameter_mm: surface.semi_diameter,
                seidel: terms.iter().flatten().find(|own| own.0 == number).map(|own| SeidelSums::new(own.1)),
            }
        };
        let sums = |terms: &Vec<(usize, [f64; 7])>| std::array::from_fn(|at| terms.iter().map(|own| own.1[at]).sum());
        let reduced_slope = |ray: ParaxialRay| ray.index * ray.slope;
        let of_image = |value: f64| finite(value).filter(|_| !self.is_afocal());
        let is_near = system.object_distance().is_finite();
        LensSummary {
            name: system.name.clone(),
            configuration: system.configuration[0],
            configuration_count: system.configuration[1],
            focal_length_mm: finite(first.focal_length),
            back_focal_length_mm: finite(first.back_focal_length),
            front_focal_distance_mm: finite(first.front_focal_distance),
            f_number: finite((first.focal_length / (2.0 * first.entrance_pupil_radius)).abs())
                .filter(|_| finite(first.entrance_pupil_radius).and(finite(first.focal_length)).is_some()),
            working_f_number: of_image(0.5 / reduced_slope(first.marginal[image]).abs()),
            entrance_pupil_diameter_mm: finite(2.0 * first.entrance_pupil_radius),
            entrance_pupil_position_mm: finite(first.entrance_pupil_z),
            exit_pupil_diameter_mm: finite(2.0 * first.exit_pupil_radius),
            exit_pupil_position_mm: finite(first.exit_pupil_z),
            paraxial_focus_mm: of_image(first.focus_z),
            image_height_mm: chief
                .and_then(|own| of_image((own[image].height + own[image].slope * first.focus_z).abs())),
            magnification: of_image(reduced_slope(first.marginal[0]) / reduced_slope(first.marginal[image]))
                .filter(|_| is_near),
            angular_magnification: finite(first.unit_chief[image].slope).filter(|_| self.is_afocal() && !is_near),
            seidel: terms.as_ref().map(sums).map(SeidelSums::new),
            fields: system.fields.iter().map(|field| field.position.into()).collect(),
            field_unit: match system.field_kind {
                FieldKind::AngleDegrees => "degrees",
                FieldKind::ObjectHeight => "mm on the object",
                FieldKind::ParaxialImageHeight | FieldKind::RealImageHeight => "mm on the image",
            },
            wavelengths_nm: system.wavelengths.iter().map(|own| own[0]).collect(),
            wavelength_weights: system.wavelengths.iter().map(|own| own[1]).collect(),
            primary_wavelength_nm: system.primary_nm,
            stop: system.stop,
            surfaces: (0..=image).map(surface).collect(),
            notes: self.notes(),
        }
    }
}
