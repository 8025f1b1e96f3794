//! How a lens changes across its field and its spectrum: focus, distortion, vignetting and transmission.

use serde::Serialize;

use super::beam::{Beam, pupil_points};
use crate::lens::{Aiming, FieldPoint, LensTransmittance};
use crate::math::DVec2;
use crate::parallel;

const STEPS: u32 = 20;
const FIELD_RAYS: usize = 400;
const WAVELENGTH_RAYS: usize = 40;
/// From this angle on, distortion is measured from a height that is proportional to the angle and not to its tangent.
const F_THETA_DEGREES: f64 = 80.0;
/// A lens with one wavelength is scanned this far to each side of it, as a fraction.
const LONE_WAVELENGTH_SPAN: f64 = 0.1;

/// The lens at one point of the line from the axis to its widest field, at the primary wavelength and with no vignetting
/// factors. What cannot be traced is `None`.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct FieldScanPoint {
    /// The distance from the axis, in the unit of the fields.
    pub field: f64,
    /// The distance from the image surface to the focus of a narrow tangential fan, along the surface's z.
    pub tangential_focus_mm: Option<f64>,
    /// The same for a sagittal fan.
    pub sagittal_focus_mm: Option<f64>,
    /// How far the chief ray lands beyond its ideal height.
    pub distortion_percent: Option<f64>,
    /// The fraction of the stop's area whose rays reach the image.
    pub unvignetted: f64,
    /// The mean fraction of unpolarised light that is left on those rays.
    pub transmission: Option<f64>,
    /// The irradiance that a uniform object gives, over that on the axis.
    pub relative_illumination: Option<f64>,
}

/// The lens at one wavelength, for the field that is nearest to the axis. What cannot be traced is `None`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WavelengthScanPoint {
    /// The wavelength.
    pub wavelength_nm: f64,
    /// Where the chief ray lands, in the image surface's own x and y.
    pub image_point_mm: Option<[f64; 2]>,
    /// The distance from the primary wavelength's focus to this one's, for a narrow tangential fan.
    pub focal_shift_mm: Option<f64>,
    /// The mean fraction of unpolarised light that is left on the rays that reach the image.
    pub transmission: Option<f64>,
}

/// What gets through the lens of the light that fills its stop.
struct PassedLight {
    unvignetted: f64,
    transmission: Option<f64>,
    /// The projected solid angle at the image times the transmission, in some scale.
    irradiance: f64,
}

fn passed_light(beam: &Beam, rays: usize) -> PassedLight {
    let (aimed, step) = (&beam.aimed, 1e-5 * beam.aimed.aiming.launch_scale());
    let trace = |pupil: DVec2| {
        let launch = aimed.aim(pupil)?;
        let mut light = LensTransmittance::along(aimed.object_ray(launch).direction);
        let ray = beam.launched(launch, &mut |hit| light.apply(aimed.aiming.system, &aimed.wave, hit))?;
        let beside = |axis: DVec2| beam.launched(launch + axis * step, &mut |_| {});
        let [x, y] = [beside(DVec2::X)?, beside(DVec2::Y)?];
        let solid_angle = (x.cosines - ray.cosines).perp_dot(y.cosines - ray.cosines)
            / (x.pupil - ray.pupil).perp_dot(y.pupil - ray.pupil);
        Some(DVec2::new(1.0, solid_angle.abs()) * light.total()).filter(|own| own.is_finite() && !ray.is_blocked)
    };
    let passed: Vec<DVec2> = pupil_points(rays).filter_map(trace).collect();
    let (sums, count) = (passed.iter().sum::<DVec2>(), passed.len() as f64);
    PassedLight {
        unvignetted: count / rays as f64,
        transmission: (count > 0.0).then(|| sums.x / count),
        irradiance: sums.y,
    }
}

/// Whether the distortion is that from f θ.
pub(super) fn is_f_theta(aiming: &Aiming) -> bool {
    let system = aiming.system;
    let widest = aiming.source(system.widest_field());
    !system.object_distance().is_finite() && widest.is_some_and(|degrees| degrees.length() >= F_THETA_DEGREES)
}

/// The scan is empty if the only field is on the axis.
pub(super) fn scan_field(aiming: &Aiming) -> Vec<FieldScanPoint> {
    let (system, widest) = (aiming.system, aiming.system.widest_field());
    let Some(radial) = widest.try_normalize() else { return Vec::new() };
    let beam_at = |fraction: f64| Beam::new(aiming, FieldPoint::at(widest * fraction), system.primary_nm);
    let is_linear = system.object_distance().is_finite() || is_f_theta(aiming);
    let ideal =
        |beam: &Beam| beam.aimed.source.map(|own| if is_linear { own } else { own.to_radians().tan() }).length();
    // The ideal image is that of a very small field, scaled up.
    let scale = beam_at(0.0)
        .zip(beam_at(1e-3))
        .map(|(axial, near)| (axial.image_point, (near.image_point - axial.image_point) / ideal(&near)));
    let point = |step: u32| {
        let fraction = f64::from(step) / f64::from(STEPS);
        let field = widest.length() * fraction;
        let Some(beam) = beam_at(fraction) else { return FieldScanPoint { field, ..FieldScanPoint::default() } };
        let distortion = scale.map(|(origin, scale)| match step {
            0 => 0.0,
            _ => 100.0 * ((beam.image_point - origin).dot(scale) / (scale.length_squared() * ideal(&beam)) - 1.0),
        });
        let light = passed_light(&beam, FIELD_RAYS);
        FieldScanPoint {
            field,
            tangential_focus_mm: beam.parabasal_focus(radial),
            sagittal_focus_mm: beam.parabasal_focus(radial.perp()),
            distortion_percent: distortion.filter(|own| own.is_finite()),
            unvignetted: light.unvignetted,
            transmission: light.transmission,
            relative_illumination: Some(light.irradiance),
        }
    };
    let mut points = parallel::map(0..=STEPS, point);
    let axial = points[0].relative_illumination.filter(|&own| own > 0.0);
    for point in &mut points {
        point.relative_illumination = point.relative_illumination.zip(axial).map(|(own, axial)| own / axial);
    }
    points
}

pub(super) fn scan_wavelengths(aiming: &Aiming) -> Vec<WavelengthScanPoint> {
    let system = aiming.system;
    let fields = system.fields.iter().copied();
    let field = fields.min_by(|a, b| a.position.length().total_cmp(&b.position.length())).unwrap_or_default();
    let [mut low, mut high] =
        [f64::min, f64::max].map(|pick| system.wavelengths.iter().map(|own| own[0]).fold(system.primary_nm, pick));
    if low == high {
        [low, high] = [low * (1.0 - LONE_WAVELENGTH_SPAN), high * (1.0 + LONE_WAVELENGTH_SPAN)];
    }
    let primary_focus = Beam::new(aiming, field, system.primary_nm).and_then(|beam| beam.parabasal_focus(DVec2::Y));
    parallel::map(0..=STEPS, |step| {
        let wavelength_nm = low + (high - low) * f64::from(step) / f64::from(STEPS);
        let beam = Beam::new(aiming, field, wavelength_nm);
        WavelengthScanPoint {
            wavelength_nm,
            image_point_mm: beam.as_ref().map(|beam| beam.image_point.into()),
            focal_shift_mm: beam.as_ref().and_then(|beam| Some(beam.parabasal_focus(DVec2::Y)? - primary_focus?)),
            transmission: beam.and_then(|beam| passed_light(&beam, WAVELENGTH_RAYS).transmission),
        }
    })
}
