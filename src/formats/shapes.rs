//! The shapes of imported scenes, and the meshes that stand for those which have no equivalent.

use std::f64::consts::{PI, TAU};
use std::io::Read;
use std::path::Path;

use glam::{DAffine3, Vec3};

use super::builder::{SceneBuilder, file, number, transformed, vector};
use crate::geometry::mesh::MeshData;
use crate::import::{MeshArrays, cannot_read, extension, parse_mesh, read_bytes};
use crate::limits;
use crate::math::{Bounds, DVec2, DVec3};
use crate::schema::Value;

/// The cells round a curved shape that becomes a mesh. It has half as many along it.
const CELLS_ROUND: u32 = 128;
/// The back of a two-sided emitter lies this fraction of its size behind its front.
const BACK_OFFSET: f64 = 1e-4;
/// A mesh file that is larger than this is taken to have an area.
const SCRAP_BYTES: u64 = 1 << 14;

/// A surface of revolution about z, or a part of one, with u round the axis.
#[derive(Clone, Copy)]
pub enum Quadric {
    /// A sphere's radius, and the heights at which v is 0 and 1.
    Sphere(f64, [f64; 2]),
    /// A cylinder's radius, and those heights.
    Cylinder(f64, [f64; 2]),
    /// A disc's height, and the radii at which v is 0 and 1. It faces +z.
    Disc(f64, [f64; 2]),
}

impl Quadric {
    /// The whole shape as a scene has it, which has other texture coordinates. A part of a sphere has no such form.
    pub fn exact(self) -> Option<Value> {
        let at = |z: f64| [0.0, 0.0, z].map(number);
        Some(match self {
            Self::Sphere(radius, [low, high]) if low.min(high) <= -radius && low.max(high) >= radius => {
                Value::kind("Sphere").with("radius", number(radius))
            }
            Self::Sphere(..) => return None,
            Self::Cylinder(radius, [base, top]) => Value::kind("Cylinder")
                .with("base", at(base))
                .with("top", at(top))
                .with("radius", number(radius))
                .with("capped", false),
            Self::Disc(height, [one, other]) => {
                let disc = Value::kind("Disc")
                    .with("center", at(height))
                    .with("normal", at(1.0))
                    .with("radius", number(one.max(other)));
                if one.min(other) > 0.0 { disc.with("inner_radius", number(one.min(other))) } else { disc }
            }
        })
    }

    /// The shape as a mesh that goes this `fraction` of the way round.
    pub fn mesh(self, fraction: f64) -> MeshArrays {
        let (mut mesh, rows) = (MeshArrays::default(), if let Self::Sphere(..) = self { CELLS_ROUND / 2 } else { 1 });
        for (row, column) in (0..=rows).flat_map(|row| (0..=CELLS_ROUND).map(move |column| (row, column))) {
            let (u, v) = (f64::from(column) / f64::from(CELLS_ROUND), f64::from(row) / f64::from(rows));
            let (round, along) =
                (DVec2::from_angle(TAU * (u * fraction).fract()), |[from, to]: [f64; 2]| from + (to - from) * v);
            let (position, normal) = match self {
                Self::Sphere(radius, heights) => {
                    let angle = along(heights.map(|z| (z / radius).clamp(-1.0, 1.0).acos()));
                    let normal = (round * angle.min(PI - angle).max(0.0).sin()).extend(angle.cos());
                    (normal * radius, normal)
                }
                Self::Cylinder(radius, heights) => ((round * radius).extend(along(heights)), round.extend(0.0)),
                Self::Disc(height, radii) => ((round * along(radii)).extend(height), DVec3::Z),
            };
            mesh.vertices.push(position.into());
            mesh.normals.push(normal.as_vec3().into());
            mesh.uvs.push([u as f32, v as f32]);
            if row < rows && column < CELLS_ROUND {
                let [first, above] = [row, row + 1].map(|row| row * (CELLS_ROUND + 1) + column);
                mesh.faces.extend([[first, first + 1, above + 1], [first, above + 1, above]]);
            }
        }
        face_along_normals(&mut mesh);
        mesh
    }
}

fn face_normal(vertices: &[[f64; 3]], face: [u32; 3]) -> Option<DVec3> {
    let [a, b, c] = face.map(|corner| vertices.get(corner as usize).map(|&own| DVec3::from(own)));
    Some((b? - a?).cross(c? - a?))
}

/// Winds each triangle so that its front is on the side of its vertex normals, which other renderers go by.
pub fn face_along_normals(MeshArrays { vertices, faces, normals, .. }: &mut MeshArrays) {
    for face in faces {
        let normal: Vec3 =
            face.iter().filter_map(|&corner| normals.get(corner as usize)).map(|&own| Vec3::from(own)).sum();
        if face_normal(vertices, *face).is_some_and(|own| own.dot(normal.as_dvec3()) < 0.0) {
            face.swap(1, 2);
        }
    }
}

/// Turns a mesh's front to its back.
pub fn turn_over(mesh: &mut MeshArrays) {
    mesh.faces.iter_mut().for_each(|face| face.swap(1, 2));
    mesh.normals.iter_mut().for_each(|normal| *normal = normal.map(|part| -part));
}

/// A copy of a mesh that lies just behind it and faces the other way.
pub fn back_of(mesh: &MeshArrays) -> MeshArrays {
    let (mut back, mut sums) = (mesh.clone(), vec![DVec3::ZERO; mesh.vertices.len()]);
    for (face, normal) in mesh.faces.iter().filter_map(|face| Some((face, face_normal(&mesh.vertices, *face)?))) {
        face.iter().for_each(|&corner| sums[corner as usize] += normal);
    }
    let gap = BACK_OFFSET * Bounds::around(mesh.vertices.iter().map(|&own| DVec3::from(own))).diagonal();
    back.vertices
        .iter_mut()
        .zip(sums)
        .for_each(|(own, sum)| *own = (DVec3::from(*own) - sum.normalize_or_zero() * gap).into());
    turn_over(&mut back);
    back
}

pub fn arrays_of(mesh: MeshData) -> MeshArrays {
    MeshArrays {
        vertices: mesh.positions.iter().map(|own| (own.as_dvec3() + mesh.origin).into()).collect(),
        faces: mesh.triangles,
        normals: mesh.normals.into_iter().map(Into::into).collect(),
        uvs: mesh.uvs.into_iter().map(Into::into).collect(),
    }
}

pub fn mesh_in_memory(mesh: MeshArrays) -> Value {
    Value::kind("Mesh").with("file", mesh)
}

/// A mesh as a `Triangle` or a `Quad` if it is one, which reads better than a file. A textured one stays a mesh.
pub fn plainest_form(mesh: MeshArrays, is_textured: bool) -> Value {
    let corners = |face: &[u32; 3]| face.map(|corner| DVec3::from(mesh.vertices[corner as usize]));
    let normal = mesh.faces.first().and_then(|&face| face_normal(&mesh.vertices, face)?.try_normalize());
    let is_flat = |normal: DVec3| {
        mesh.normals.iter().all(|&own| Vec3::from(own).as_dvec3().normalize_or(normal).abs_diff_eq(normal, 1e-5))
    };
    match &mesh.faces[..] {
        _ if is_textured || !normal.is_some_and(is_flat) => {}
        [only] => {
            return ["a", "b", "c"]
                .into_iter()
                .zip(corners(only))
                .fold(Value::kind("Triangle"), |own, (name, at)| own.with(name, vector(at)));
        }
        [first, second]
            if face_normal(&mesh.vertices, *second).zip(normal).is_some_and(|(own, normal)| own.dot(normal) > 0.0) =>
        {
            for [corner, b, c] in (0..3).map(|turn| [0, 1, 2].map(|at| corners(first)[(turn + at) % 3])) {
                let is_near =
                    |wanted: DVec3| corners(second).iter().any(|own| own.distance(wanted) <= 1e-6 * b.distance(c));
                if [b, c, b + c - corner].into_iter().all(is_near) {
                    return Value::kind("Quad")
                        .with("corner", vector(corner))
                        .with("u", vector(b - corner))
                        .with("v", vector(c - corner));
                }
            }
        }
        _ => {}
    }
    mesh_in_memory(mesh)
}

pub fn mesh_in_file(path: &Path) -> Value {
    Value::kind("Mesh").with("file", file(path))
}

/// Whether an OBJ or a PLY file is a scrap with no area. Exporters leave those, and other renderers pass over them.
pub fn is_scrap(path: &Path) -> bool {
    let has_area = |mesh: &MeshArrays| {
        mesh.faces.iter().any(|&face| face_normal(&mesh.vertices, face).is_none_or(|normal| normal != DVec3::ZERO))
    };
    parse_mesh(path, || read_bytes(path, SCRAP_BYTES)).is_ok_and(|mesh| !has_area(&arrays_of(mesh)))
}

/// Whether an OBJ or a PLY file has vertex normals. One that cannot be read is left to the compiler, which names the cause.
pub fn has_normals(path: &Path) -> bool {
    let (mark, length): (&[u8], u64) =
        if extension(path) == "obj" { (b"\nvn", limits::MESH_BYTES) } else { (b" nx", 1 << 12) };
    let mut bytes = Vec::new();
    let read = crate::import::check_size(path, limits::MESH_BYTES).ok().and_then(|_| std::fs::File::open(path).ok());
    read.is_some_and(|own| own.take(length).read_to_end(&mut bytes).is_ok()) && bytes.windows(3).any(|own| own == mark)
}

impl SceneBuilder {
    /// Reads an OBJ or a PLY file, which may be gzipped, for a shape that cannot use it as it is.
    pub fn read_mesh(&mut self, path: &Path, keeps_normals: bool) -> Result<MeshArrays, String> {
        let (bytes, plain) = (
            self.read(path, limits::MESH_BYTES)?,
            if extension(path) == "gz" { &path.with_extension("") } else { path },
        );
        let mut mesh = arrays_of(parse_mesh(plain, || Ok(bytes)).map_err(|cause| cannot_read(path, cause))?);
        mesh.normals.retain(|_| keeps_normals);
        face_along_normals(&mut mesh);
        Ok(mesh)
    }

    /// Places an `object` in the world or, if there are the `members` of a group, in that.
    pub fn place(&mut self, object: Value, transform: DAffine3, members: Option<&mut Vec<Value>>) {
        match members {
            Some(members) => members.push(transformed(object, transform)),
            None => self.objects.push(transformed(object, self.scene_from_world * transform)),
        }
    }
}
