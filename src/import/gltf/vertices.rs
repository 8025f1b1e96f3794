//! Reads the vertices and the triangles of a glTF primitive, in the rest pose of its morph targets and its skin.

use glam::{DAffine3, DMat3, DVec4, Vec2, Vec3};
use serde_json::Value;

use super::compression::{DRACO_EXTENSION, DracoMesh};
use super::data::{GltfDocument, index, list};
use super::material::PbrMaterial;
use crate::geometry::mesh::MeshData;
use crate::import::mesh_data::{add_face, validated};
use crate::math::DVec3;

const UNEQUAL: &str = "the attributes of a mesh differ in length";

/// How a node deforms its mesh.
#[derive(Default)]
pub struct Deformation {
    pub morph_weights: Vec<f64>,
    /// The transform from the mesh to the model for each joint. It is empty if there is no skin.
    pub joints: Vec<DAffine3>,
}

struct PrimitiveReader<'a> {
    document: &'a GltfDocument<'a>,
    json: &'a Value,
    draco: Option<DracoMesh>,
}

impl PrimitiveReader<'_> {
    /// The attribute with this name, which is empty if the primitive lacks it.
    fn attribute<const N: usize>(&self, name: &str) -> Result<Vec<[f64; N]>, String> {
        let Some(number) = self.json["attributes"].get(name) else { return Ok(Vec::new()) };
        match self.draco.as_ref().zip(index(&self.json["extensions"][DRACO_EXTENSION]["attributes"][name])) {
            Some((draco, id)) => draco
                .attribute(id, self.document.entry("accessors", number)?["normalized"] == true)
                .ok_or_else(|| format!("its Draco data lack {name}")),
            None => self.document.accessor(number),
        }
    }

    /// The positions or the normals, with the morph targets added by their `weights`.
    fn morphed(&self, name: &str, weights: &[f64]) -> Result<Vec<DVec3>, String> {
        let mut vectors: Vec<DVec3> = self.attribute(name)?.into_iter().map(DVec3::from).collect();
        for (target, &weight) in list(&self.json["targets"]).iter().zip(weights) {
            let Some(number) = target.get(name).filter(|_| weight != 0.0) else { continue };
            vectors
                .iter_mut()
                .zip(self.document.accessor(number)?)
                .for_each(|(own, step)| *own += DVec3::from(step) * weight);
        }
        Ok(vectors)
    }

    /// The blend of the `joints` at each of `count` vertices. It is empty if the primitive has no weights.
    fn skinning(&self, joints: &[DAffine3], count: usize) -> Result<Vec<DAffine3>, String> {
        let mut sums = Vec::new();
        for set in
            (0..).take_while(|set| !joints.is_empty() && self.json["attributes"].get(format!("JOINTS_{set}")).is_some())
        {
            let (numbers, weights) =
                (self.attribute::<4>(&format!("JOINTS_{set}"))?, self.attribute::<4>(&format!("WEIGHTS_{set}"))?);
            if [numbers.len(), weights.len()] != [count; 2] {
                return Err(UNEQUAL.into());
            }
            sums.resize(count, (DAffine3::ZERO, 0.0));
            for ((sum, total), (numbers, weights)) in sums.iter_mut().zip(numbers.into_iter().zip(weights)) {
                for (number, weight) in numbers.into_iter().zip(weights).filter(|own| own.1 > 0.0) {
                    let joint = joints.get(number as usize).ok_or("a vertex names a joint that its skin lacks")?;
                    (sum.matrix3, sum.translation) =
                        (sum.matrix3 + joint.matrix3 * weight, sum.translation + joint.translation * weight);
                    *total += weight;
                }
            }
        }
        let mean = |(sum, total): (DAffine3, f64)| match total > 0.0 {
            true => DAffine3::from_mat3(DMat3::IDENTITY / total) * sum,
            false => DAffine3::IDENTITY,
        };
        Ok(sums.into_iter().map(mean).collect())
    }

    fn colours(&self) -> Result<Vec<DVec4>, String> {
        let accessor = self.json["attributes"].get("COLOR_0").map(|number| self.document.entry("accessors", number));
        Ok(match accessor.transpose()?.is_some_and(|accessor| accessor["type"] == "VEC3") {
            true => self.attribute("COLOR_0")?.into_iter().map(|rgb| DVec3::from(rgb).extend(1.0)).collect(),
            false => self.attribute("COLOR_0")?.into_iter().map(DVec4::from).collect(),
        })
    }
}

/// Reads a primitive of triangles, with the attributes that its `material` uses.
pub fn read_mesh(
    document: &GltfDocument,
    json: &Value,
    material: &PbrMaterial,
    deformation: &Deformation,
) -> Result<MeshData, String> {
    let compressed = json["extensions"].get(DRACO_EXTENSION).map(|own| document.buffer_view(&own["bufferView"]));
    let draco = compressed.map(|view| DracoMesh::decode(view?.0)).transpose()?;
    let reader = PrimitiveReader { document, json, draco };
    let (mut positions, mut normals) = (
        reader.morphed("POSITION", &deformation.morph_weights)?,
        reader.morphed("NORMAL", &deformation.morph_weights)?,
    );
    let has_tangents = material.normal_map.1.is_some() && !normals.is_empty();
    let mut tangents = Vec::from_iter(
        if has_tangents { reader.attribute("TANGENT")? } else { Vec::new() }.into_iter().map(DVec4::from),
    );
    for (vertex, skin) in reader.skinning(&deformation.joints, positions.len())?.into_iter().enumerate() {
        positions[vertex] = skin.transform_point3(positions[vertex]);
        normals
            .get_mut(vertex)
            .into_iter()
            .for_each(|own| *own = (skin.matrix3.inverse().transpose() * *own).normalize_or_zero());
        tangents
            .get_mut(vertex)
            .into_iter()
            .for_each(|own| *own = (skin.matrix3 * own.truncate()).normalize_or_zero().extend(own.w));
    }
    let single = |vectors: Vec<DVec3>| -> Vec<Vec3> { vectors.into_iter().map(DVec3::as_vec3).collect() };
    let code = |colour: DVec4| (colour.clamp(DVec4::ZERO, DVec4::ONE) * f64::from(u16::MAX)).round().as_u16vec4();
    let mut mesh = MeshData {
        positions: single(positions),
        normals: single(normals),
        tangents: tangents.into_iter().map(DVec4::as_vec4).collect(),
        colours: reader.colours()?.into_iter().map(code).collect(),
        ..MeshData::default()
    };
    let sets = material.uv_sets.iter().chain(material.uv_sets.is_empty().then_some(&0));
    for (uvs, set) in [&mut mesh.uvs, &mut mesh.second_uvs].into_iter().zip(sets) {
        *uvs = reader
            .attribute(&format!("TEXCOORD_{set}"))?
            .into_iter()
            .map(|[u, v]| Vec2::new(u as f32, (1.0 - v) as f32))
            .collect();
    }
    let counts = [mesh.normals.len(), mesh.uvs.len(), mesh.second_uvs.len(), mesh.tangents.len(), mesh.colours.len()];
    if counts.iter().any(|count| ![0, mesh.positions.len()].contains(count)) {
        return Err(UNEQUAL.into());
    }
    let (corners, mode): (Vec<u32>, _) = match (&reader.draco, &json["indices"], index(&json["mode"]).unwrap_or(4)) {
        (Some(draco), ..) => (draco.corners(), 4),
        (None, Value::Null, mode) => ((0..mesh.positions.len() as u32).collect(), mode),
        (None, number, mode) => (document.accessor(number)?.into_iter().map(|[corner]| corner as u32).collect(), mode),
    };
    for first in (0..corners.len().saturating_sub(2)).step_by(if mode == 4 { 3 } else { 1 }) {
        let face = match mode {
            6 => [0, first + 1, first + 2],
            5 if first % 2 == 1 => [first + 1, first, first + 2],
            _ => [first, first + 1, first + 2],
        };
        add_face(&mut mesh, &face.map(|at| corners[at]))?;
    }
    validated(mesh)
}
