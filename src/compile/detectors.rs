//! Compiles the `detectors` list.

use super::bench_poses::{BenchPose, BenchPoses};
use super::detector_surface::detector_surface;
use super::photometric_frame::photometric_frame;
use super::settings::{frame_from_up, size};
use crate::describe::{DetectorDesc, IntensityDesc, PlaceDesc, RayFormatDesc, SpectrometerDesc};
use crate::light::Light;
use crate::limits;
use crate::math::{DVec2, DVec3, Frame};
use crate::scene::PlacedObject;
use crate::schema::{Checked, List, Node, Number, Slot, Vector};
use crate::sensor::{AngularGrid, Detector, DetectorLayout, DetectorSite, DetectorWindow, RayFormat, RayRecording};
use crate::spectrum::WavelengthRange;

const MIN_BIN_NM: f64 = 0.001;
const DEFAULT_RAYS: i64 = 100_000;

pub fn detectors(
    list: Slot<List<DetectorDesc>>,
    range: WavelengthRange,
    poses: &BenchPoses,
    (objects, lights): (&[PlacedObject], &[Light]),
) -> Checked<Vec<Detector>> {
    let (mut all, mut cells, has_laser) = (Vec::new(), 0, lights.iter().any(|light| matches!(light, Light::Laser(_))));
    for node in list.items() {
        let pose = poses.detectors.get(&all.len()).unwrap_or(&BenchPose::IDENTITY);
        let detector = detector(node, range, &all, pose, (objects, has_laser))?;
        cells += detector.layout.count();
        if all.len() == limits::DETECTORS || cells > limits::DETECTOR_CELLS {
            let (most, cells) = (limits::DETECTORS, limits::DETECTOR_CELLS);
            return Err(
                node.diagnostic(format!("a scene may have {most} detectors, with {cells} pixels and bins in all"))
            );
        }
        all.push(detector);
    }
    Ok(all)
}

/// Compiles a detector's name. The name becomes part of file names, so it must be valid and unique on any file system.
fn name(node: Node<String>, earlier: &[Detector]) -> Checked<String> {
    let name = node.value.clone();
    if !(1..=100).contains(&name.len()) || !name.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c)) {
        return Err(node.expected("up to 100 letters, digits, spaces, `-` and `_`, because it names files"));
    }
    if earlier.iter().any(|other| other.name.to_lowercase() == name.to_lowercase()) {
        return Err(node.diagnostic(format!("another detector is called \"{name}\", so their files would be the same")));
    }
    Ok(name)
}

fn bins(fields: Node<SpectrometerDesc>, scene: WavelengthRange) -> Checked<DetectorLayout> {
    let range = fields.range_nm().read_or(scene, |node| {
        let [low, high] = node.items();
        let range = WavelengthRange { low_nm: low.number()?, high_nm: high.number()? };
        let is_valid = range.width_nm() >= MIN_BIN_NM && scene.covers(range);
        is_valid.then_some(range).ok_or_else(|| node.expected(format_args!("a rising pair within the scene's {scene}")))
    })?;
    let bin_nm = fields
        .bin_nm()
        .read_or(range.width_nm().min(1.0), |bin| bin.within(MIN_BIN_NM..=(range.width_nm() * 1e6).round() / 1e6))?;
    // The bins keep the width that was asked for, and what is left over at the top is not measured.
    let count = (range.width_nm() / bin_nm + 1e-6).floor().max(1.0);
    Ok(DetectorLayout::Spectrum(WavelengthRange { high_nm: range.low_nm + count * bin_nm, ..range }, count as usize))
}

fn angular_grid(fields: Node<IntensityDesc>) -> Checked<AngularGrid> {
    let is_plane_count = |count: f64| count == 1.0 || (count % 4.0 == 0.0 && (4.0..=720.0).contains(&count));
    let planes =
        fields.planes().read_or(24.0, |node| node.number_where(is_plane_count, "1, or a multiple of 4 up to 720"))?;
    let is_step = |step: f64| (0.01..=90.0).contains(&step) && ((90.0 / step).round() * step - 90.0).abs() < 1e-3;
    let step = fields.step().read_or(1.0, |node| node.number_where(is_step, "at least 0.01 degrees, and divide 90"))?;
    Ok(AngularGrid { planes: planes as usize, steps: 2 * (90.0 / step).round() as usize })
}

fn recording(format: Slot<RayFormatDesc>, rays: Slot<Number>) -> Checked<Option<RayRecording>> {
    let format = match (format.value(), rays.get()) {
        (Some(RayFormatDesc::Tm25), _) => RayFormat::Tm25,
        (Some(RayFormatDesc::Zemax), _) => RayFormat::Zemax,
        (None, Some(stray)) => return Err(stray.diagnostic("`rays` goes with `record: Tm25` or `record: Zemax`")),
        (None, None) => return Ok(None),
    };
    let max_rays = rays.read_or(DEFAULT_RAYS, |rays| rays.integer(1..=limits::RECORDED_RAYS))? as usize;
    Ok(Some(RayRecording { format, max_rays }))
}

fn fibre_mode_radius(node: Node<DetectorDesc>, has_laser: bool) -> Checked<Option<f64>> {
    let DetectorDesc::Irradiance(desc) = node.value else { return Ok(None) };
    let Some(diameter) = node.holding(desc).fibre_mode_diameter().get() else { return Ok(None) };
    if !has_laser {
        return Err(
            diameter.diagnostic("the coupling into a fibre needs the field of a `Laser`, and the scene has none")
        );
    }
    let most = node.holding(desc).size().required()?.width_and_height()?.min_element() / 2.5;
    Ok(Some(
        diameter.number_where(|own| own > 0.0 && own <= most, "above 0, and at most 0.4 of the detector's `size`")?
            / 2.0,
    ))
}

/// Places a window by its `position`, `facing` and `up`, or else at the `pose` that its `place` has given it.
fn window(
    [position, facing, up]: [Slot<Vector>; 3],
    (place, pose): (Slot<PlaceDesc>, &BenchPose),
    half_size: DVec2,
    is_round: bool,
) -> Checked<DetectorSite> {
    let [x, y, z, origin] = pose.world_from_part.to_cols_array_2d().map(DVec3::from);
    let (position, frame) = match (place.is_given(), position.get().or(facing.get())) {
        (false, _) => (position.required()?.vector()?, frame_from_up(up, facing.required()?.direction()?, "`facing`")?),
        (true, Some(stray)) => {
            return Err(stray.diagnostic(format!("a detector with a `place` has no `{}`", stray.field)));
        }
        (true, None) if up.is_given() => (origin, frame_from_up(up, -z, "the beam")?),
        (true, None) => (origin, Frame { x: -x, y, z: -z }),
    };
    Ok(DetectorSite::Window(DetectorWindow { position, frame, half_size, is_round }))
}

fn detector(
    node: Node<DetectorDesc>,
    range: WavelengthRange,
    earlier: &[Detector],
    pose: &BenchPose,
    (objects, has_laser): (&[PlacedObject], bool),
) -> Checked<Detector> {
    let (site, layout, (own_name, record, rays)) = match node.value {
        DetectorDesc::Irradiance(desc) => {
            let fields = node.holding(desc);
            let half_size = fields.size().required()?.width_and_height()? / 2.0;
            let square = (half_size / half_size.max_element() * 128.0).round().max(DVec2::ONE);
            let (columns, rows) = fields.pixels().read_or((square.x as usize, square.y as usize), size)?;
            let site =
                window([fields.position(), fields.facing(), fields.up()], (fields.place(), pose), half_size, false);
            (site, DetectorLayout::Map(columns, rows), (fields.name(), fields.record(), fields.rays()))
        }
        DetectorDesc::Spectrometer(desc) => {
            let fields = node.holding(desc);
            let (half_size, is_round) = match (fields.size().get(), fields.radius().get()) {
                (None, Some(radius)) => (DVec2::splat(radius.positive()?), true),
                (Some(size), None) => (size.width_and_height()? / 2.0, false),
                _ => return Err(node.diagnostic("a `Spectrometer` needs either a `size` or a `radius`")),
            };
            let site =
                window([fields.position(), fields.facing(), fields.up()], (fields.place(), pose), half_size, is_round);
            (site, bins(fields, range)?, (fields.name(), fields.record(), fields.rays()))
        }
        DetectorDesc::Intensity(desc) => {
            let fields = node.holding(desc);
            let site = photometric_frame(fields.axis(), fields.c0()).map(DetectorSite::FarField);
            (site, DetectorLayout::Angles(angular_grid(fields)?), (fields.name(), fields.record(), fields.rays()))
        }
        DetectorDesc::Surface(desc) => {
            let fields = node.holding(desc);
            let (columns, rows) = fields.pixels().read_or((32, 32), size)?;
            let site = detector_surface(fields, objects).map(|surface| DetectorSite::Surface(surface.into()));
            (site, DetectorLayout::SurfaceMap(columns, rows), (fields.name(), fields.record(), fields.rays()))
        }
    };
    Ok(Detector {
        name: name(own_name.required()?, earlier)?,
        site: site?,
        layout,
        recording: recording(record, rays)?,
        paths: None,
        fibre_mode_radius: fibre_mode_radius(node, has_laser)?,
    })
}
