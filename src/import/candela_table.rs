//! A luminaire's table of candelas as a photometric file gives it, and the planes that its symmetry stands for.

use std::path::PathBuf;

use crate::limits;

/// Angles that differ by less than this are the same. Files round a third of a degree to a few digits.
const ANGLE_TOLERANCE: f64 = 0.011;

/// The coordinates of a table: the photometric types of LM-63.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhotometricType {
    /// The planes share a vertical axis, and the beam is level with their equator.
    A,
    /// The planes share a level axis across the beam.
    B,
    /// The planes share the axis from the nadir to the zenith.
    C,
}

/// The candelas in one half plane, with its angle in degrees.
pub type CandelaPlane = (f64, Vec<f64>);

#[derive(Clone, Debug)]
pub struct CandelaTable {
    pub kind: PhotometricType,
    /// The vertical angles in degrees, which rise. For type C they are γ.
    pub vertical_degrees: Vec<f64>,
    /// The candelas at those angles for each horizontal angle. These rise too, and no symmetry is left to unfold.
    pub planes: Vec<CandelaPlane>,
    /// The factor on the candelas at each angle by which the luminaire is tilted, or why they cannot be had.
    pub tilt_factors: Result<Vec<(f64, f64)>, String>,
    /// The file that was to hold those factors, if there is one.
    pub tilt_file: Option<PathBuf>,
}

/// Checks the numbers of vertical and of horizontal angles that a header gives.
pub(super) fn table_size(vertical: f64, horizontal: f64) -> Result<[usize; 2], String> {
    if vertical < 2.0 || horizontal < 1.0 || vertical.fract() != 0.0 || horizontal.fract() != 0.0 {
        return Err(format!(
            "it gives {vertical} vertical and {horizontal} horizontal angles, and needs whole numbers of at least 2 and 1"
        ));
    }
    if vertical * horizontal > limits::ANGULAR_VALUES as f64 {
        return Err(format!("its table is larger than the limit of {} values", limits::ANGULAR_VALUES));
    }
    Ok([vertical as usize, horizontal as usize])
}

/// Checks that the angles of this `name` rise, and stay within `bounds`.
pub(super) fn check_angles(angles: &[f64], name: &str, [low, high]: [f64; 2]) -> Result<(), String> {
    if let Some(stray) = angles.iter().find(|&&angle| angle < low - ANGLE_TOLERANCE || angle > high + ANGLE_TOLERANCE) {
        return Err(format!("its {name} angles must be from {low} to {high} degrees, and one is {stray}"));
    }
    match angles.array_windows().find(|[first, second]| first >= second) {
        Some([first, second]) => Err(format!("its {name} angles must rise, but {second} follows {first}")),
        None => Ok(()),
    }
}

/// Adds the mirror images of the `planes` beyond the angle `mirror`, which none of them exceeds.
pub(super) fn mirrored(mut planes: Vec<CandelaPlane>, mirror: f64) -> Vec<CandelaPlane> {
    let images = planes.iter().rev().filter(|plane| plane.0 < mirror - ANGLE_TOLERANCE);
    let images: Vec<CandelaPlane> = images.map(|(angle, values)| (2.0 * mirror - angle, values.clone())).collect();
    planes.extend(images);
    planes
}

/// Repeats the first of some C `planes` a whole turn later, unless it is there already.
pub(super) fn closed(mut planes: Vec<CandelaPlane>) -> Vec<CandelaPlane> {
    let (end, last) = (planes[0].0 + 360.0, planes.len() - 1);
    match planes[last].0 < end - ANGLE_TOLERANCE {
        true => planes.push((end, planes[0].1.clone())),
        false => planes[last].0 = planes[last].0.max(end),
    }
    planes
}

/// Unfolds C `planes` to a whole turn, by the symmetry that LM-63 infers from their first and last angles.
pub(super) fn unfolded(planes: Vec<CandelaPlane>) -> Result<Vec<CandelaPlane>, String> {
    let (first, last) = (planes[0].0, planes[planes.len() - 1].0);
    let spans = |degrees: f64| (last - first - degrees).abs() < ANGLE_TOLERANCE;
    match () {
        () if spans(90.0) => Ok(closed(mirrored(mirrored(planes, last), last + 90.0))),
        () if spans(180.0) => Ok(closed(mirrored(planes, last))),
        () if planes.len() == 1 || (180.0..360.0 + ANGLE_TOLERANCE).contains(&(last - first)) => Ok(closed(planes)),
        () => Err(format!(
            "its horizontal angles run from {first} to {last} degrees, which is neither a quarter, a half nor a whole turn"
        )),
    }
}

/// Divides `values` among planes at these `angles`, and multiplies them by `factor`. Negative ones are the noise of a
/// meter, and become 0.
pub(super) fn in_planes(angles: &[f64], values: &[f64], factor: f64) -> Result<Vec<CandelaPlane>, String> {
    match values.iter().fold(0.0, |peak, value| (value * factor).max(peak)) {
        0.0 => return Err("it has no light: its candelas, or a factor on them, are all 0".into()),
        peak if peak > limits::MAGNITUDE => return Err(format!("its peak of {peak:.3e} cd is beyond the limit")),
        _ => {}
    }
    let scaled = |plane: &[f64]| plane.iter().map(|value| (value * factor).max(0.0)).collect();
    Ok(angles.iter().copied().zip(values.chunks(values.len() / angles.len()).map(scaled)).collect())
}

/// Parses a finite number of a size that any scene may hold.
pub(super) fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|value: &f64| value.abs() <= limits::MAGNITUDE)
}
