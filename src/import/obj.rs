//! Wavefront OBJ. All its objects become one mesh, and its materials are ignored.

use glam::{Vec2, Vec3};
use tobj::LoadError;

use super::mesh::add_face;
use crate::geometry::mesh::MeshData;

pub fn parse(bytes: Vec<u8>) -> Result<MeshData, String> {
    // tobj takes neither a comment after a statement, nor a continued line, nor a material without a name.
    let (text, mut plain) = (super::decode(&bytes), String::with_capacity(bytes.len()));
    drop(bytes);
    let mut joined = 0;
    for line in text.lines() {
        let statement = line.split('#').next().unwrap_or_default().trim();
        if let Some(start) = statement.strip_suffix('\\') {
            plain.extend([start, " "]);
            joined += 1;
        } else {
            plain.push_str(if statement.starts_with("usemtl") || statement.starts_with("mtllib") {
                ""
            } else {
                statement
            });
            plain.extend(std::iter::repeat_n('\n', 1 + std::mem::take(&mut joined)));
        }
    }
    drop(text);

    let (mut rest, options) = (plain.as_bytes(), tobj::LoadOptions { single_index: true, ..Default::default() });
    let (models, _) =
        tobj::load_obj_buf(&mut rest, &options, |_| Err(LoadError::OpenFileFailed)).map_err(|error| match error {
            LoadError::FaceVertexOutOfBounds => "a face uses a vertex that the file does not have".into(),
            LoadError::FaceNormalOutOfBounds => "a face uses a normal that the file does not have".into(),
            LoadError::FaceTexCoordOutOfBounds => "a face uses texture coordinates that the file does not have".into(),
            _ => {
                let (number, line) = (1..).zip(plain[..plain.len() - rest.len()].lines()).last().unwrap_or((1, ""));
                format!("line {number} is not valid OBJ ({error}): {line:.80}")
            }
        })?;

    let mut mesh = MeshData::default();
    for tobj::Model { mesh: part, .. } in &models {
        let first = mesh.positions.len();
        mesh.positions.extend(part.positions.chunks_exact(3).map(Vec3::from_slice));
        // A part that gives normals or coordinates for only some of its vertices is taken to have none.
        if part.normals.len() == part.positions.len() {
            mesh.normals.resize(first, Vec3::ZERO);
            mesh.normals.extend(part.normals.chunks_exact(3).map(Vec3::from_slice));
        }
        if part.texcoords.len() / 2 == part.positions.len() / 3 {
            mesh.uvs.resize(first, Vec2::ZERO);
            mesh.uvs.extend(part.texcoords.chunks_exact(2).map(Vec2::from_slice));
        }
        let corners: Vec<u32> = part.indices.iter().map(|corner| corner + first as u32).collect();
        let (mut rest, mut arities) = (&corners[..], part.face_arities.iter());
        while let Some(face) = rest.split_off(..arities.next().map_or(3, |&arity| arity as usize)) {
            add_face(&mut mesh, face)?;
        }
    }
    if !mesh.normals.is_empty() {
        mesh.normals.resize(mesh.positions.len(), Vec3::ZERO);
    }
    if !mesh.uvs.is_empty() {
        mesh.uvs.resize(mesh.positions.len(), Vec2::ZERO);
    }
    Ok(mesh)
}
