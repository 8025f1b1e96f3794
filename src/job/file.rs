//! The file format of a checkpoint. A shard is an EXR with the same bytes appended.
//!
//! The first line names the format and its version, and the second is a JSON header. The films' planes and the
//! detectors' sums follow in postcard's encoding, and so do the power budget from version 2 on, the detectors'
//! moments from version 3 on, the areas of their cells and their recorded rays from version 4 on, what lasers
//! bring them from version 5 on, and the films' planes for compositing from version 6 on. The trailer
//! holds the length and the XXH3 hash of all that, each as 8 little-endian bytes, and then a magic number.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::state::{RenderMetadata, RenderSnapshot, RenderState};
use crate::render::MeasurementSums;
use crate::sensor::{
    CoherentSums, CompositingPlanes, DetectorSums, FilmHeader, FilmPlanes, MomentSums, RayReservoir, StereoLayout,
};
use crate::{Error, Film, Integrator, PowerBudget, Rendering, Stats, import, output};

const FORMAT_NAME: &str = "brewster work ";
const VERSION: u32 = 6;
const MAGIC: [u8; 8] = *b"brewster";
pub const DAMAGED: &str = "it is damaged or incomplete";

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stats")]
struct StoredStats {
    camera_rays: u64,
    light_paths: u64,
    bounce_rays: u64,
    shadow_rays: u64,
    paths_cut_short: u64,
    #[serde(skip)]
    paths_stuck: u64,
    overlap_overflows: u64,
    unmatched_exits: u64,
    dropped_samples: u64,
    #[serde(skip)]
    fast_vertices: u64,
    #[serde(skip)]
    spectral_packets: u64,
    #[serde(skip)]
    aimed_rays: u64,
    #[serde(skip)]
    split_paths: u64,
    elapsed: Duration,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Integrator")]
enum StoredIntegrator {
    Path,
    Light,
    Vcm,
}

#[derive(Serialize, Deserialize)]
struct ImageHeader {
    /// The header of each film. In a stereo pair the left eye comes first, and any plate follows its own film.
    films: Vec<FilmHeader>,
    pairing: Option<StereoLayout>,
    #[serde(with = "StoredIntegrator")]
    integrator: Integrator,
    #[serde(with = "StoredStats")]
    stats: Stats,
}

#[derive(Serialize, Deserialize)]
struct DetectorsHeader {
    samples: u32,
    metres_per_unit: f64,
    unit_symbol: String,
    #[serde(with = "StoredStats")]
    stats: Stats,
}

#[derive(Serialize, Deserialize)]
struct CheckpointHeader {
    label: RenderMetadata,
    picture: Option<ImageHeader>,
    detectors: Option<DetectorsHeader>,
}

type CheckpointBody<'a> = (Vec<FilmPlanes<'a>>, Cow<'a, [DetectorSums]>);

/// A writer that passes bytes on to another, and keeps their hash and their count.
struct HashingWriter<'a>(&'a mut dyn Write, Xxh3, u64);

impl Write for HashingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes)?;
        self.1.update(bytes);
        self.2 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn write(
    RenderSnapshot { metadata: label, image: picture, detector_sums: ledger }: RenderSnapshot,
    file: &mut dyn Write,
) -> io::Result<()> {
    let eyes = picture.iter().flat_map(|picture| [Some(&picture.film), picture.film.right()]).flatten();
    let all = eyes.flat_map(|film| [Some(film), film.plate.as_deref()]).flatten();
    let (films, planes, compositing): (_, _, Vec<_>) = all.map(Film::to_stored).collect();
    let picture = picture.map(|Rendering { film, stats, integrator }| ImageHeader {
        films,
        pairing: film.right_eye.as_ref().map(|partner| partner.1),
        integrator: *integrator,
        stats: *stats,
    });
    let detectors = ledger.map(|&MeasurementSums { samples, metres_per_unit, ref unit_symbol, stats, .. }| {
        DetectorsHeader { samples, metres_per_unit, unit_symbol: unit_symbol.clone(), stats }
    });
    let body: CheckpointBody = (planes, ledger.map_or(&[][..], |ledger| &ledger.sums).into());

    let mut out = BufWriter::with_capacity(1 << 18, HashingWriter(file, Xxh3::new(), 0));
    writeln!(
        out,
        "{FORMAT_NAME}{VERSION}\n{}",
        serde_json::to_string(&CheckpointHeader { label: label.clone(), picture, detectors })?
    )?;
    let all_sums = || ledger.iter().flat_map(|ledger| &ledger.sums);
    let moments: Vec<&MomentSums> = all_sums().map(|sums| &sums.moments).collect();
    let areas_and_rays: Vec<_> = all_sums().map(|sums| (&sums.cell_areas, &sums.rays)).collect();
    let coherent: Vec<&CoherentSums> = all_sums().map(|sums| &sums.coherent).collect();
    let contents = (body, ledger.map(|ledger| &ledger.power_budget), moments, areas_and_rays, coherent, compositing);
    let encoded = postcard::to_io(&contents, &mut out).map(|_| ());
    // postcard discards the cause of a failed write. Flushing the buffer meets the same I/O error, and reports it.
    let HashingWriter(file, hash, length) = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    encoded.map_err(io::Error::other)?;
    file.write_all([length.to_le_bytes(), hash.digest().to_le_bytes(), MAGIC].as_flattened())
}

pub fn write_checkpoint(snapshot: RenderSnapshot, path: &Path) -> Result<(), Error> {
    output::replace(path, |file| write(snapshot, file))
}

/// Opens a checkpoint or a shard. Returns a reader of the checkpoint's bytes, and the hash that the trailer gives for
/// them.
fn open(path: &Path) -> Result<(impl BufRead, u64), String> {
    let size = import::check_size(path, crate::limits::IMAGE_BYTES)?;
    let (mut file, mut end) = (File::open(path).map_err(|cause| cause.to_string())?, [[0; 8]; 3]);
    let found = file.seek(SeekFrom::End(-24)).and_then(|_| file.read_exact(end.as_flattened_mut()));
    if found.is_err() || end[2] != MAGIC {
        return Err("it is not a whole checkpoint, nor a shard as it was written".into());
    }
    let [length, hash] = [end[0], end[1]].map(u64::from_le_bytes);
    let start = (size - 24).checked_sub(length).ok_or(DAMAGED)?;
    file.seek(SeekFrom::Start(start)).map_err(|cause| cause.to_string())?;
    Ok((BufReader::new(file).take(length), hash))
}

/// Reads the first `line` of a stored file, which is the format's `name` and then its version, and returns the version
/// if it is no newer than `newest`.
pub fn read_version(line: Option<&str>, name: &str, newest: u32) -> Result<u32, String> {
    let version: u32 = line.and_then(|line| line.strip_prefix(name)?.parse().ok()).ok_or(DAMAGED)?;
    if version > newest {
        return Err(format!("it has version {version} and needs a newer Brewster: this one reads version {newest}"));
    }
    Ok(version)
}

/// Reads the JSON header, and returns it with the version of the file's format.
fn read_header(bytes: impl BufRead) -> Result<(CheckpointHeader, u32), String> {
    let mut lines = bytes.lines().map_while(Result::ok);
    let version = read_version(lines.next().as_deref(), FORMAT_NAME, VERSION)?;
    Ok((lines.next().and_then(|line| serde_json::from_str(&line).ok()).ok_or(DAMAGED)?, version))
}

fn decode_body(
    bytes: &[u8],
    version: u32,
) -> postcard::Result<(CheckpointBody<'static>, Option<PowerBudget>, Vec<CompositingPlanes<'static>>)> {
    let (mut body, rest): (CheckpointBody, _) = postcard::take_from_bytes(bytes)?;
    let (power_budget, rest) = if version < 2 { (None, rest) } else { postcard::take_from_bytes(rest)? };
    let (moments, rest): (Vec<MomentSums>, _) =
        if version < 3 { (Vec::new(), rest) } else { postcard::take_from_bytes(rest)? };
    let (areas_and_rays, rest): (Vec<(Vec<f64>, Option<RayReservoir>)>, _) =
        if version < 4 { (Vec::new(), rest) } else { postcard::take_from_bytes(rest)? };
    let (coherent, rest): (Vec<CoherentSums>, _) =
        if version < 5 { (Vec::new(), rest) } else { postcard::take_from_bytes(rest)? };
    let compositing = if version < 6 { Vec::new() } else { postcard::from_bytes(rest)? };
    body.1.to_mut().iter_mut().zip(coherent).for_each(|(sums, own)| sums.coherent = own);
    body.1.to_mut().iter_mut().zip(areas_and_rays).for_each(|(sums, own)| (sums.cell_areas, sums.rays) = own);
    body.1.to_mut().iter_mut().zip(moments).for_each(|(sums, moments)| sums.moments = moments);
    Ok((body, power_budget, compositing))
}

fn restore_rendering(
    head: ImageHeader,
    planes: Vec<FilmPlanes>,
    compositing: Vec<CompositingPlanes>,
) -> Option<Rendering> {
    let (mut stored, mut compositing) = (head.films.into_iter().zip(planes), compositing.into_iter());
    let mut next = || {
        stored.next().and_then(|(head, planes)| Film::from_stored(head, planes, compositing.next().unwrap_or_default()))
    };
    let mut next_eye = || {
        let mut film = next()?;
        if film.layers.has_catcher {
            film.plate = Some(Box::new(next().filter(|plate| plate.has_layout_of(&film))?));
        }
        Some(film)
    };
    let mut film = next_eye()?;
    if let Some(pairing) = head.pairing {
        film.right_eye = Some((Box::new(next_eye()?), pairing));
    }
    Some(Rendering { film, stats: head.stats, integrator: head.integrator })
}

fn read_state(path: &Path) -> Result<RenderState, String> {
    let ((mut file, hash), mut bytes) = (open(path)?, Vec::new());
    file.read_to_end(&mut bytes).map_err(|cause| cause.to_string())?;
    let mut rest = &bytes[..];
    let (head, version) = read_header(&mut rest)?;
    let body = Some(rest).filter(|_| xxh3_64(&bytes) == hash).and_then(|rest| decode_body(rest, version).ok());
    let ((planes, sums), power_budget, compositing) = body.ok_or(DAMAGED)?;
    let ledger = |DetectorsHeader { samples, metres_per_unit, unit_symbol, stats }| MeasurementSums {
        sums: sums.into(),
        power_budget: power_budget.unwrap_or_default(),
        samples,
        metres_per_unit,
        unit_symbol,
        stats,
    };
    let picture = head.picture.map(|head| restore_rendering(head, planes, compositing).ok_or(DAMAGED)).transpose()?;
    Ok(RenderState { metadata: head.label, image: picture, detector_sums: head.detectors.map(ledger) })
}

pub fn read(path: &Path) -> Result<RenderState, Error> {
    read_state(path).map_err(|cause| Error::cannot_read(path, cause))
}

/// Reads only the [`RenderMetadata`] of a checkpoint or a shard. This is quick, because the samples are neither read
/// nor verified.
pub fn read_metadata(path: &Path) -> Result<RenderMetadata, Error> {
    let head = open(path).and_then(|(bytes, _)| read_header(bytes));
    head.map(|(head, _)| head.label).map_err(|cause| Error::cannot_read(path, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_power_budget_keeps_its_digits_and_merges() {
        let mut work =
            read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/work/shard_0.exr").as_ref()).unwrap();
        let ledger = work.detector_sums.as_mut().unwrap();
        assert!(ledger.measurement().power_budget.is_none());
        let (absorbed, third) = ([("wall".into(), 0.1)].into(), 1.0 / 3.0);
        let sums = PowerBudget { emitted: 1.0, absorbed, absorbed_by_air: third, escaped: 0.9 - third, cut_off: 0.0 };
        ledger.power_budget = sums.clone();

        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("a.checkpoint");
        write_checkpoint(work.snapshot(), path).unwrap();
        let mut ledger = read(path).unwrap().detector_sums.unwrap();
        assert_eq!(ledger.power_budget, sums);
        let mean = ledger.measurement().power_budget.unwrap();
        ledger.merge(&ledger.clone());
        assert_eq!((ledger.measurement().power_budget, ledger.power_budget.emitted), (Some(mean), 2.0));
    }
}
