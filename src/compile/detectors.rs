//! Compiles the `detectors` list: irradiance maps and spectrometers.

use super::bench_poses::{BenchPose, BenchPoses};
use super::settings::{frame_from_up, size};
use crate::describe::{DetectorDesc, SpectrometerDesc};
use crate::limits;
use crate::math::{DVec2, DVec3, Frame};
use crate::schema::{Checked, List, Node, Slot};
use crate::sensor::{Detector, DetectorLayout};
use crate::spectrum::WavelengthRange;

const MIN_BIN_NM: f64 = 0.001;

pub fn detectors(list: Slot<List<DetectorDesc>>, range: WavelengthRange, poses: &BenchPoses) -> Checked<Vec<Detector>> {
    let (mut all, mut cells) = (Vec::new(), 0);
    for node in list.items() {
        let detector = detector(node, range, &all, poses.detectors.get(&all.len()).unwrap_or(&BenchPose::IDENTITY))?;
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

fn detector(
    node: Node<DetectorDesc>,
    range: WavelengthRange,
    earlier: &[Detector],
    pose: &BenchPose,
) -> Checked<Detector> {
    let (half_size, is_round, layout, (own_name, position, facing, up, place)) = match node.value {
        DetectorDesc::Irradiance(desc) => {
            let fields = node.holding(desc);
            let half_size = fields.size().required()?.width_and_height()? / 2.0;
            let square = (half_size / half_size.max_element() * 128.0).round().max(DVec2::ONE);
            let (columns, rows) = fields.pixels().read_or((square.x as usize, square.y as usize), size)?;
            let place = (fields.name(), fields.position(), fields.facing(), fields.up(), fields.place());
            (half_size, false, DetectorLayout::Map(columns, rows), place)
        }
        DetectorDesc::Spectrometer(desc) => {
            let fields = node.holding(desc);
            let half_size = match (fields.size().get(), fields.radius().get()) {
                (None, Some(radius)) => DVec2::splat(radius.positive()?),
                (Some(size), None) => size.width_and_height()? / 2.0,
                _ => return Err(node.diagnostic("a `Spectrometer` needs either a `size` or a `radius`")),
            };
            let place = (fields.name(), fields.position(), fields.facing(), fields.up(), fields.place());
            (half_size, fields.radius().is_given(), bins(fields, range)?, place)
        }
    };
    let (name, [x, y, z, origin]) =
        (name(own_name.required()?, earlier)?, pose.world_from_part.to_cols_array_2d().map(DVec3::from));
    let (position, frame) = match (place.is_given(), position.get().or(facing.get())) {
        (false, _) => (position.required()?.vector()?, frame_from_up(up, facing.required()?.direction()?, "`facing`")?),
        (true, Some(stray)) => {
            return Err(stray.diagnostic(format!("a detector with a `place` has no `{}`", stray.field)));
        }
        (true, None) if up.is_given() => (origin, frame_from_up(up, -z, "the beam")?),
        (true, None) => (origin, Frame { x: -x, y, z: -z }),
    };
    Ok(Detector { name, position, frame, half_size, is_round, layout })
}
