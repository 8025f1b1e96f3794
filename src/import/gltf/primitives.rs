//! Turns the primitives of one imported mesh, each with its own material, into renderable meshes. Open primitives are
//! merged into closed solids, and two-sided emitters get a back surface.

use std::sync::Arc;

use glam::{DAffine3, Vec3};

use super::PbrMaterial;
use crate::geometry::mesh::{Mesh, MeshData, MeshTopology};
use crate::math::{Bounds, DVec3};
use crate::parallel;
use crate::sort;

/// The offset of a two-sided emitter's back surface from its front: the first is a fraction of its size, and the second
/// a fraction of its distance from the origin.
const BACK_SURFACE_OFFSET: [f64; 2] = [1e-4, 1e-5];

#[derive(Clone)]
pub struct MeshPrimitive {
    pub mesh: MeshData,
    /// The index into the file's materials.
    pub material: usize,
}

#[derive(Clone, Debug)]
pub struct ImportedMesh {
    pub name: Option<String>,
    pub mesh: Arc<Mesh>,
    /// The transform from the mesh's space to that of its `animated_node`, or else to the model's, in the file's own unit of
    /// length.
    pub placement: DAffine3,
    pub animated_node: Option<usize>,
    /// The index into the file's materials.
    pub material: usize,
    /// The (triangle index, material index) pairs of the triangles with other materials, in ascending order of
    /// triangle.
    pub face_materials: Arc<[(u32, usize)]>,
    /// Whether this mesh exists only as the back surface of another, which emits on both sides.
    pub is_back: bool,
}

impl ImportedMesh {
    fn new(MeshPrimitive { mesh, material: looks }: MeshPrimitive, faces: Vec<(u32, usize)>) -> Option<Self> {
        let mesh = Arc::new(Mesh::new(mesh)?);
        Some(Self {
            name: None,
            mesh,
            placement: DAffine3::IDENTITY,
            animated_node: None,
            material: looks,
            face_materials: faces.into(),
            is_back: false,
        })
    }

    /// Returns a copy with the linear part of `model_from_mesh` baked into its vertices, for a transform that is
    /// singular. Returns `None` if no area is left.
    pub fn with_baked_transform(&self, model_from_mesh: DAffine3) -> Option<Self> {
        let own = self.mesh.data();
        let positions = own
            .positions
            .iter()
            .map(|position| model_from_mesh.transform_vector3(position.as_dvec3()).as_vec3())
            .collect();
        let mut mesh = MeshData { positions, normals: Vec::new(), tangents: Vec::new(), ..own.clone() };
        if self.is_back {
            offset_along_normals(&mut mesh);
        }
        let mesh = Arc::new(Mesh::new(crate::import::mesh_data::validated(mesh).ok()?)?);
        Some(Self { mesh, placement: DAffine3::from_translation(model_from_mesh.translation), ..self.clone() })
    }
}

fn is_open(mesh: &MeshData) -> bool {
    MeshTopology::of(mesh).open_edges > 0
}

/// Merges these primitives into one solid, if there are several and together they are watertight. The solid's main
/// material is that of the first.
fn merge_into_solid(parts: &[&MeshPrimitive]) -> Option<ImportedMesh> {
    let (mut mesh, mut faces, looks) =
        (MeshData { origin: parts.first()?.mesh.origin, ..MeshData::default() }, Vec::new(), parts[0].material);
    for part in parts {
        let first = mesh.triangles.len() as u32;
        mesh.append(&part.mesh);
        faces.extend(
            (first..mesh.triangles.len() as u32).filter(|_| part.material != looks).map(|face| (face, part.material)),
        );
    }
    (parts.len() > 1 && !is_open(&mesh)).then(|| ImportedMesh::new(MeshPrimitive { mesh, material: looks }, faces))?
}

/// Offsets a surface along its vertex normals, by the distance that `BACK_SURFACE_OFFSET` gives.
fn offset_along_normals(mesh: &mut MeshData) {
    let bounds = Bounds::around(mesh.positions.iter().map(|at| at.as_dvec3()));
    let (gap, mut vertex_normals) = (
        BACK_SURFACE_OFFSET[0] * bounds.diagonal() + BACK_SURFACE_OFFSET[1] * bounds.magnitude(),
        vec![Vec3::ZERO; mesh.positions.len()],
    );
    for triangle in &mesh.triangles {
        let [a, b, c] = triangle.map(|vertex| mesh.positions[vertex as usize]);
        triangle.iter().for_each(|&vertex| vertex_normals[vertex as usize] += (b - a).cross(c - a));
    }
    mesh.positions
        .iter_mut()
        .zip(vertex_normals)
        .for_each(|(position, up)| *position += up.normalize_or_zero() * gap as f32);
}

/// Returns a copy of a surface that lies just behind it and faces the other way.
fn back_surface(primitive: &MeshPrimitive) -> Option<ImportedMesh> {
    let mut mesh = primitive.mesh.clone();
    mesh.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
    offset_along_normals(&mut mesh);
    mesh.normals.iter_mut().for_each(|normal| *normal = -*normal);
    mesh.tangents.iter_mut().for_each(|tangent| tangent.w = -tangent.w);
    ImportedMesh::new(MeshPrimitive { mesh, material: primitive.material }, Vec::new())
        .map(|member| ImportedMesh { is_back: true, ..member })
}

/// Turns primitives into renderable meshes. Open primitives that together close a solid are merged into one mesh if any
/// of them is glass, or if `merges_all` is set because the scene may make them glass.
pub fn assemble_meshes(primitives: Vec<MeshPrimitive>, looks: &[PbrMaterial], merges_all: bool) -> Vec<ImportedMesh> {
    let (is_glass, emits) = (
        |own: &MeshPrimitive| looks[own.material].volume.is_some(),
        |own: &MeshPrimitive| looks[own.material].emission.0 != DVec3::ZERO,
    );
    let may_merge = primitives.len() > 1 && (merges_all || primitives.iter().any(is_glass));
    let (mut open, mut rest): (Vec<_>, Vec<_>) =
        primitives.into_iter().partition(|own| may_merge && !emits(own) && is_open(&own.mesh));
    sort::by_key(&mut open, |own| !is_glass(own));
    let (parts, glasses) = (open.iter().collect::<Vec<_>>(), open.iter().filter(|own| is_glass(own)).count());
    let merged = [parts.len(), glasses].into_iter().find_map(|count| Some((merge_into_solid(&parts[..count])?, count)));
    rest.extend(open.drain(merged.as_ref().map_or(0, |merged| merged.1)..));

    let has_back = |own: &&MeshPrimitive| emits(own) && looks[own.material].can_emit_from_back() && is_open(&own.mesh);
    let backs: Vec<ImportedMesh> = rest.iter().filter(has_back).filter_map(back_surface).collect();
    let rest = parallel::map(rest, |own| ImportedMesh::new(own, Vec::new())).into_iter().flatten();
    merged.map(|merged| merged.0).into_iter().chain(rest).chain(backs).collect()
}
