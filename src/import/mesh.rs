//! Reads triangle meshes (OBJ, PLY and STL), choosing the format by the name of the file.

use std::path::Path;

use super::mesh_data::validated;
use super::{obj, ply, stl};
use crate::geometry::mesh::MeshData;
use crate::limits;

pub fn read_mesh(path: &Path) -> Result<MeshData, String> {
    parse_mesh(path, || super::read_bytes(path, limits::MESH_BYTES))
}

/// Parses the `bytes` of a file that has the name of `path`.
pub fn parse_mesh(path: &Path, bytes: impl FnOnce() -> Result<Vec<u8>, String>) -> Result<MeshData, String> {
    let parse = match super::extension(path).as_str() {
        "obj" => |bytes| obj::parse(bytes).map(|obj| obj.mesh),
        "ply" => ply::parse,
        "stl" => stl::parse,
        "gltf" | "glb" => return Err("glTF has a shape of its own: write Gltf(file: ...)".into()),
        _ => return Err("a mesh file's name must end in .obj, .ply or .stl".into()),
    };
    validated(parse(bytes()?)?)
}
