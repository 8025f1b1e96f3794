//! Stanford PLY, as text or binary.

use glam::{Vec2, Vec3};
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{ElementDef, Property, PropertyAccess, PropertyAccessResult};

use super::mesh::add_face;
use crate::geometry::mesh::MeshData;

/// Position, normal and texture coordinates.
struct Vertex([f32; 8]);

fn slot_of(property: &str) -> Option<usize> {
    Some(match property {
        "x" | "X" => 0,
        "y" | "Y" => 1,
        "z" | "Z" => 2,
        "nx" => 3,
        "ny" => 4,
        "nz" => 5,
        "u" | "s" | "texture_u" | "texture_s" => 6,
        "v" | "t" | "texture_v" | "texture_t" => 7,
        _ => return None,
    })
}

impl PropertyAccess for Vertex {
    fn new() -> Self {
        Self([0.0; 8])
    }

    fn set_property(&mut self, name: &str, property: Property) -> PropertyAccessResult {
        let Some(slot) = slot_of(name) else { return PropertyAccessResult::Ignored };
        self.0[slot] = property.to_f32_lossy().unwrap_or(f32::NAN);
        PropertyAccessResult::Set
    }
}

/// Most faces are triangles, which are kept without an allocation each.
enum Face {
    Triangle([u32; 3]),
    Other(Box<[u32]>),
}

impl PropertyAccess for Face {
    fn new() -> Self {
        Self::Other(Box::default())
    }

    fn set_property(&mut self, name: &str, property: Property) -> PropertyAccessResult {
        if !matches!(name, "vertex_indices" | "vertex_index") {
            return PropertyAccessResult::Ignored;
        }
        let corners = match property {
            Property::ListInt(corners) => corners.into_iter().map(i32::cast_unsigned).collect(),
            other => other.to_u32_list().unwrap_or(vec![u32::MAX]),
        };
        *self = corners[..].try_into().map_or_else(|_| Self::Other(corners.into()), Self::Triangle);
        PropertyAccessResult::Set
    }
}

pub fn parse(bytes: Vec<u8>) -> Result<MeshData, String> {
    let mut reader = Reader::new(&bytes[..]);
    let header = Parser::<Vertex>::new()
        .read_header(&mut reader)
        .map_err(|error| format!("it has no valid PLY header: {error}"))?;
    let (mut mesh, mut faces) = (MeshData::default(), Vec::new());
    for element in header.elements.values() {
        let ElementDef { name, count, properties } = element;
        let fault = |error| format!("its {name} list is cut short or damaged: {error}");
        if *count > bytes.len() {
            return Err(format!("its header promises {count} of `{name}`, more than the file can hold"));
        }
        if name == "vertex" {
            let has = |mut slots: std::ops::Range<usize>| {
                slots.all(|slot| properties.keys().any(|key| slot_of(key) == Some(slot)))
            };
            if !has(0..3) {
                return Err("its vertices lack x, y or z".into());
            }
            let vertices =
                Parser::<Vertex>::new().read_payload_for_element(&mut reader, element, &header).map_err(fault)?;
            let from = |first: usize| vertices.iter().map(move |vertex| &vertex.0[first..]);
            mesh.positions = from(0).map(Vec3::from_slice).collect();
            mesh.normals = if has(3..6) { from(3).map(Vec3::from_slice).collect() } else { Vec::new() };
            mesh.uvs = if has(6..8) { from(6).map(Vec2::from_slice).collect() } else { Vec::new() };
        } else {
            let read = Parser::<Face>::new().read_payload_for_element(&mut reader, element, &header).map_err(fault)?;
            if name == "face" {
                faces = read;
            }
        }
    }
    for face in &faces {
        match face {
            Face::Triangle(corners) => add_face(&mut mesh, corners)?,
            Face::Other(corners) => add_face(&mut mesh, corners)?,
        }
    }
    Ok(mesh)
}
