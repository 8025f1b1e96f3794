//! Decodes glTF's compressed geometry: the buffer views of meshopt, and the primitives of Draco.

use draco_core::{DataType, DecoderBuffer, MeshDecoder};
use optimesh::{indexcodec, vertexcodec, vertexfilter};
use serde_json::Value;

pub const MESHOPT_EXTENSIONS: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
pub const DRACO_EXTENSION: &str = "KHR_draco_mesh_compression";

/// A compressed view may be at most this many times as large when it is decoded. Constant data reach about a thousand.
const MAX_MESHOPT_RATIO: usize = 4096;

/// Applies `filter` to `bytes` as little-endian numbers of `N` bytes.
fn filter_as<T, const N: usize>(bytes: &mut [u8], from: fn([u8; N]) -> T, to: fn(T) -> [u8; N], filter: fn(&mut [T])) {
    let words = bytes.as_chunks_mut().0;
    let mut numbers: Vec<T> = words.iter().copied().map(from).collect();
    filter(&mut numbers);
    words.iter_mut().zip(numbers).for_each(|(word, number)| *word = to(number));
}

/// Decodes `count` elements of `stride` bytes. `extension` gives their mode and their filter.
pub fn decode_meshopt(extension: &Value, (count, stride): (usize, usize), source: &[u8]) -> Option<Vec<u8>> {
    let size = count.checked_mul(stride).filter(|&size| size <= MAX_MESHOPT_RATIO * source.len())?;
    crate::limits::check_memory(size, "it").ok()?;
    let mode = extension["mode"].as_str()?;
    if mode != "ATTRIBUTES" {
        let mut indices = vec![0_u32; if matches!(stride, 2 | 4) { count } else { return None }];
        match mode {
            "TRIANGLES" if count.is_multiple_of(3) => indexcodec::decode_index_buffer(&mut indices, source).ok()?,
            "INDICES" => indexcodec::decode_index_sequence(&mut indices, source).ok()?,
            _ => return None,
        }
        return Some(indices.into_iter().flat_map(|index| index.to_le_bytes().into_iter().take(stride)).collect());
    }
    let mut bytes = vec![0; if (4..=256).contains(&stride) && stride.is_multiple_of(4) { size } else { return None }];
    vertexcodec::decode_vertex_buffer(&mut bytes, count, stride, source).ok()?;
    match (extension["filter"].as_str().unwrap_or("NONE"), stride) {
        ("NONE", _) => {}
        ("OCTAHEDRAL", 4) => {
            filter_as(&mut bytes, i8::from_le_bytes, i8::to_le_bytes, vertexfilter::decode_filter_oct8)
        }
        ("OCTAHEDRAL", 8) => {
            filter_as(&mut bytes, i16::from_le_bytes, i16::to_le_bytes, vertexfilter::decode_filter_oct16)
        }
        ("QUATERNION", 8) => {
            filter_as(&mut bytes, i16::from_le_bytes, i16::to_le_bytes, vertexfilter::decode_filter_quat)
        }
        ("EXPONENTIAL", _) => {
            filter_as(&mut bytes, u32::from_le_bytes, u32::to_le_bytes, vertexfilter::decode_filter_exp)
        }
        ("COLOR", 4) => vertexfilter::decode_filter_color8(&mut bytes),
        ("COLOR", 8) => {
            filter_as(&mut bytes, u16::from_le_bytes, u16::to_le_bytes, vertexfilter::decode_filter_color16)
        }
        _ => return None,
    }
    Some(bytes)
}

/// A primitive that Draco has decoded.
pub struct DracoMesh(draco_core::Mesh);

impl DracoMesh {
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let mut mesh = draco_core::Mesh::new();
        let decoded = MeshDecoder::new().decode(&mut DecoderBuffer::new(bytes), &mut mesh);
        decoded.map(|()| Self(mesh)).map_err(|error| format!("its Draco data are damaged ({error})"))
    }

    pub fn corners(&self) -> Vec<u32> {
        self.0.faces().iter().flatten().map(|corner| corner.0).collect()
    }

    /// The attribute with this `id`. Integers that are `normalised` become fractions.
    pub fn attribute<const N: usize>(&self, id: usize, is_normalised: bool) -> Option<Vec<[f64; N]>> {
        let attribute = self.0.attribute_by_unique_id(id as u32)?;
        let one = match attribute.data_type() {
            _ if !is_normalised => 1.0,
            DataType::Int8 => 127.0,
            DataType::Uint8 => 255.0,
            DataType::Int16 => 32_767.0,
            DataType::Uint16 => 65_535.0,
            _ => 1.0,
        };
        let parts = attribute.read_f32s(self.0.num_points(), N);
        Some(parts.as_chunks().0.iter().map(|element: &[f32; N]| element.map(|part| f64::from(part) / one)).collect())
    }
}
