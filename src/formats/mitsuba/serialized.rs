//! Reads one mesh of a file in Mitsuba's `.serialized` format.

use crate::formats::builder::unpacked;
use crate::import::MeshArrays;
use crate::limits;

const MAGIC: [u8; 2] = [0x1c, 0x04];
const HAS_NORMALS: u32 = 1;
const HAS_UVS: u32 = 2;
const HAS_COLOURS: u32 = 8;
const HAS_FACE_NORMALS: u32 = 0x10;
const IS_DOUBLE: u32 = 0x2000;

fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}

/// Takes `count` elements of `N` numbers, each of `size` bytes, off the front of `rest`.
fn take_floats<const N: usize>(rest: &mut &[u8], count: usize, size: usize) -> Option<Vec<[f64; N]>> {
    let number = |bytes: &[u8]| match bytes.first_chunk() {
        Some(&double) if size == 8 => f64::from_le_bytes(double),
        _ => f32::from_le_bytes(bytes.as_chunks().0[0]).into(),
    };
    let bytes = rest.split_off(..count.checked_mul(N * size)?)?;
    Some(bytes.chunks(N * size).map(|element| std::array::from_fn(|at| number(&element[at * size..]))).collect())
}

/// The offset of the mesh with this `index`, by the table at the end of the file.
fn offset_of(bytes: &[u8], index: usize, version: u8) -> Option<usize> {
    let (before, count) = bytes.split_last_chunk()?;
    let (following, size) =
        ((u32::from_le_bytes(*count) as usize).checked_sub(index)?, if version > 3 { 8 } else { 4 });
    let entry = before.get(before.len().checked_sub(following * size)?..)?.get(..size)?;
    Some(entry.iter().rev().fold(0, |offset, &byte| offset << 8 | usize::from(byte)))
}

/// Returns the mesh, and whether it is to be flat shaded.
fn parse(mut rest: &[u8], version: u8) -> Option<(MeshArrays, bool)> {
    let rest = &mut rest;
    let flags = u32::from_le_bytes(take(rest)?);
    if version > 3 {
        rest.split_off(..=rest.iter().position(|&byte| byte == 0)?)?;
    }
    let [vertices, faces] = [take(rest)?, take(rest)?].map(|count| u64::from_le_bytes(count) as usize);
    let (size, count_if) =
        (if flags & IS_DOUBLE > 0 { 8 } else { 4 }, |flag: u32| if flags & flag > 0 { vertices } else { 0 });
    let mut mesh = MeshArrays::new(take_floats(rest, vertices, size)?, Vec::new());
    mesh.normals =
        take_floats(rest, count_if(HAS_NORMALS), size)?.into_iter().map(|own| own.map(|part| part as f32)).collect();
    mesh.uvs = take_floats(rest, count_if(HAS_UVS), size)?.into_iter().map(|own| own.map(|part| part as f32)).collect();
    take_floats::<3>(rest, count_if(HAS_COLOURS), size)?;
    let corners: &[[u8; 4]] = rest.get(..faces.checked_mul(12)?)?.as_chunks().0;
    mesh.faces = corners.as_chunks().0.iter().map(|face: &[_; 3]| face.map(u32::from_le_bytes)).collect();
    let attributes = mesh.normals.as_flattened_mut().iter_mut().chain(mesh.uvs.as_flattened_mut());
    attributes.filter(|part| !part.is_finite()).for_each(|part| *part = 0.0);
    Some((mesh, flags & HAS_FACE_NORMALS > 0))
}

/// Reads the mesh with this `index` from the `bytes` of a file, and says whether it is to be flat shaded.
pub fn read(bytes: &[u8], index: usize) -> Result<(MeshArrays, bool), String> {
    let version =
        *bytes.get(2).filter(|_| bytes.starts_with(&MAGIC)).ok_or("it is not one of Mitsuba's serialized meshes")?;
    let offset = if index == 0 { Some(0) } else { offset_of(bytes, index, version) };
    let packed =
        offset.and_then(|offset| bytes.get(offset..)?.get(4..)).ok_or_else(|| format!("it has no mesh {index}"))?;
    let plain = unpacked(flate2::bufread::ZlibDecoder::new(packed), limits::MESH_BYTES)?;
    parse(&plain, version).ok_or("it is damaged or incomplete".into())
}
