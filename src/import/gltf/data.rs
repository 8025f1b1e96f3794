//! The JSON of a glTF file, and its binary buffers, buffer views and accessors.
//!
//! The `gltf` crate (1.4.1) is not used. It panics where an attribute names an accessor that is missing, reads 16-bit
//! positions as floats, and refuses files that need `KHR_mesh_quantization`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde_json::Value;

use super::compression::{MESHOPT_EXTENSIONS, decode_meshopt};
use crate::import::{cannot_read, decode_text, read_bytes};
use crate::limits;

const DAMAGED: &str = "it is damaged or incomplete";
/// The limit on the elements of an accessor with no buffer view, which could otherwise ask for any amount of memory.
const MAX_UNBACKED_ELEMENTS: usize = 1 << 26;

pub struct GltfDocument<'a> {
    pub json: Value,
    folder: &'a Path,
    buffers: Vec<Vec<u8>>,
    /// The decoded bytes of each buffer view that is compressed, by its index.
    decoded_views: HashMap<usize, Vec<u8>>,
    /// The paths of the external files that have been read.
    pub files: Vec<PathBuf>,
}

/// Reads a non-negative integer, which may also be written as 5.0 or 5e0.
pub fn index(value: &Value) -> Option<usize> {
    value
        .as_f64()
        .filter(|index| index.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(index))
        .map(|index| index as usize)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn numbers<const N: usize>(value: &Value) -> Option<[f64; N]> {
    list(value).iter().map(Value::as_f64).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Returns the JSON chunk and the binary chunk of a `.glb`.
fn chunks(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    fn chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        bytes.get(8..)?.split_at_checked(u32::from_le_bytes(*bytes.first_chunk()?) as usize)
    }
    let (json, rest) = chunk(bytes.get(12..)?)?;
    Some((json, if rest.is_empty() { rest } else { chunk(rest)?.0 }))
}

/// An accessor's component type: its size in bytes, its decoder, and the value that stands for 1 if it is normalised.
type ComponentType = (usize, fn(&[u8]) -> f64, f64);

fn component_type(code: &Value) -> Result<ComponentType, String> {
    Ok(match index(code) {
        Some(5120) => (1, |bytes| bytes[0].cast_signed().into(), 127.0),
        Some(5121) => (1, |bytes| bytes[0].into(), 255.0),
        Some(5122) => (2, |bytes| i16::from_le_bytes([bytes[0], bytes[1]]).into(), 32_767.0),
        Some(5123) => (2, |bytes| u16::from_le_bytes([bytes[0], bytes[1]]).into(), 65_535.0),
        Some(5125) => (4, |bytes| u32::from_le_bytes(std::array::from_fn(|at| bytes[at])).into(), 1.0),
        Some(5126) => (4, |bytes| f32::from_le_bytes(std::array::from_fn(|at| bytes[at])).into(), 1.0),
        _ => return Err(format!("{DAMAGED}: an accessor has the component type {code:.20}")),
    })
}

impl<'a> GltfDocument<'a> {
    pub fn open(path: &'a Path) -> Result<Self, String> {
        let bytes = read_bytes(path, limits::MESH_BYTES)?;
        let (text, binary) =
            if bytes.starts_with(b"glTF") { chunks(&bytes).ok_or(DAMAGED)? } else { (&bytes[..], &[][..]) };
        let json: Value = serde_json::from_str(decode_text(text).trim_end_matches('\0'))
            .map_err(|error| format!("it is not glTF, or is damaged ({error})"))?;
        if !json["asset"]["version"].as_str().is_some_and(|version| version.starts_with("2.")) {
            return Err("it is not glTF 2".into());
        }
        let mut data = Self {
            json,
            folder: path.parent().unwrap_or(Path::new("")),
            buffers: Vec::new(),
            decoded_views: HashMap::new(),
            files: Vec::new(),
        };
        for buffer in list(&data.json["buffers"]).to_vec() {
            // Only the first buffer may be the binary chunk.
            let own = if data.buffers.is_empty() { binary } else { &[] };
            let is_fallback = MESHOPT_EXTENSIONS.iter().any(|&name| buffer["extensions"][name]["fallback"] == true);
            let bytes = buffer["uri"]
                .as_str()
                .filter(|_| !is_fallback)
                .map_or_else(|| Ok(own.to_vec()), |uri| data.read_uri(uri, |bytes| Ok(bytes.to_vec())))?;
            data.buffers.push(bytes);
        }
        for (number, view) in list(&data.json["bufferViews"]).iter().enumerate() {
            let Some(extension) = MESHOPT_EXTENSIONS.iter().find_map(|&name| view["extensions"].get(name)) else {
                continue;
            };
            let (source, size) =
                (data.stored_bytes(extension)?, index(&extension["count"]).zip(index(&extension["byteStride"])));
            let decoded = size.and_then(|size| decode_meshopt(extension, size, source));
            data.decoded_views
                .insert(number, decoded.ok_or_else(|| format!("{DAMAGED}: meshopt cannot decode its view {number}"))?);
        }
        Ok(data)
    }

    /// Calls `read` on the bytes of a data URI, or of a file whose path is relative to the glTF file.
    pub fn read_uri<T>(&mut self, uri: &str, read: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, String> {
        if let Some((_, digits)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
            return read(
                &STANDARD_NO_PAD
                    .decode(digits.trim_end_matches('='))
                    .map_err(|error| format!("{DAMAGED} ({error})"))?,
            );
        }
        let path = self.folder.join(percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/"));
        let contents = read_bytes(&path, limits::MESH_BYTES)
            .and_then(|bytes| read(&bytes))
            .map_err(|cause| cannot_read(&path, cause))?;
        self.files.push(path);
        Ok(contents)
    }

    /// Returns the entry with index `number` in the top-level array `name`.
    pub fn entry(&self, name: &str, number: &Value) -> Result<&Value, String> {
        index(number)
            .and_then(|number| self.json[name].get(number))
            .ok_or_else(|| format!("{DAMAGED}: its {name} have no entry {number:.20}"))
    }

    /// Returns the bytes of a buffer view, and its stride in bytes if it gives one.
    pub fn buffer_view(&self, number: &Value) -> Result<(&[u8], Option<usize>), String> {
        let (view, decoded) =
            (self.entry("bufferViews", number)?, index(number).and_then(|own| self.decoded_views.get(&own)));
        Ok((decoded.map_or_else(|| self.stored_bytes(view), |bytes| Ok(bytes))?, index(&view["byteStride"])))
    }

    /// Returns the part of a buffer that a `view` names.
    fn stored_bytes(&self, view: &Value) -> Result<&[u8], String> {
        let rest = index(&view["buffer"])
            .and_then(|buffer| self.buffers.get(buffer)?.get(index(&view["byteOffset"]).unwrap_or(0)..));
        rest.and_then(|rest| rest.get(..index(&view["byteLength"])?))
            .ok_or_else(|| format!("{DAMAGED}: a view reaches past its buffer"))
    }

    /// Decodes `count` elements. `place` is the JSON object that names their buffer view and their offset in it.
    fn elements<const N: usize>(
        &self,
        place: &Value,
        count: usize,
        (size, read, _): ComponentType,
    ) -> Result<Vec<[f64; N]>, String> {
        let (bytes, stride) = self.buffer_view(&place["bufferView"])?;
        let (start, stride) = (index(&place["byteOffset"]).unwrap_or(0), stride.unwrap_or(0).max(N * size));
        let element = |at: usize| {
            bytes
                .get(start + at * stride..)?
                .get(..N * size)
                .map(|bytes| std::array::from_fn(|part| read(&bytes[part * size..])))
        };
        (0..count)
            .map(element)
            .collect::<Option<_>>()
            .ok_or_else(|| format!("{DAMAGED}: an accessor reaches past its view"))
    }

    /// Decodes an accessor whose elements have `N` components, applying any sparse substitution and normalisation.
    pub fn accessor<const N: usize>(&self, number: &Value) -> Result<Vec<[f64; N]>, String> {
        let (accessor, kind) =
            (self.entry("accessors", number)?, *["SCALAR", "VEC2", "VEC3", "VEC4"].get(N - 1).unwrap_or(&"MAT4"));
        let (component_format, sparse) = (component_type(&accessor["componentType"])?, &accessor["sparse"]);
        let count = index(&accessor["count"])
            .filter(|_| accessor["type"] == kind)
            .ok_or_else(|| format!("{DAMAGED}: accessor {number} is not a list of {kind}"))?;
        let mut all = if accessor["bufferView"].is_null() && count * N <= 4 * MAX_UNBACKED_ELEMENTS {
            vec![[0.0; N]; count]
        } else {
            self.elements(accessor, count, component_format)?
        };
        if let Some(count) = index(&sparse["count"]) {
            let places =
                self.elements::<1>(&sparse["indices"], count, component_type(&sparse["indices"]["componentType"])?)?;
            for ([place], value) in places.into_iter().zip(self.elements(&sparse["values"], count, component_format)?) {
                *all.get_mut(place as usize).ok_or(DAMAGED)? = value;
            }
        }
        if accessor["normalized"] == true {
            all.as_flattened_mut().iter_mut().for_each(|value| *value = (*value / component_format.2).max(-1.0));
        }
        Ok(all)
    }
}
