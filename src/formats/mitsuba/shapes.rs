//! Translates Mitsuba's shapes, with their groups and instances.

use std::path::PathBuf;

use glam::{DAffine3, DQuat};

use super::context::MitsubaContext;
use super::element::Element;
use super::serialized;
use crate::formats::builder::number;
use crate::formats::shapes::{self, Quadric};
use crate::import::{MeshArrays, cannot_read};
use crate::limits;
use crate::math::DVec3;
use crate::schema::Value;

/// The last `.serialized` file that was read, since the shapes of a scene mostly share one.
pub type SerializedFile = Option<(PathBuf, Vec<u8>)>;

/// What a shape needs that the plain form of it lacks.
#[derive(Clone, Copy)]
struct ShapeNeeds {
    /// Whether its texture coordinates must be Mitsuba's.
    is_textured: bool,
    is_turned_over: bool,
    emits: bool,
}

/// The centre of each face of Mitsuba's cube, and the directions of its u and its v.
const CUBE_FACES: [[DVec3; 3]; 6] = [
    [DVec3::X, DVec3::Y, DVec3::NEG_Z],
    [DVec3::NEG_X, DVec3::Y, DVec3::Z],
    [DVec3::Y, DVec3::NEG_X, DVec3::NEG_Z],
    [DVec3::NEG_Y, DVec3::Z, DVec3::X],
    [DVec3::Z, DVec3::Y, DVec3::X],
    [DVec3::NEG_Z, DVec3::NEG_Y, DVec3::X],
];

/// Adds a square from -1 to 1 along `u` and `v` to a mesh. It faces away from the origin, unless its `centre` is there.
fn add_square(mesh: &mut MeshArrays, [centre, u, v]: [DVec3; 3]) {
    let first = mesh.vertices.len() as u32;
    for [s, t] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
        mesh.vertices.push((centre + u * (2.0 * s - 1.0) + v * (2.0 * t - 1.0)).into());
        mesh.uvs.push([s as f32, t as f32]);
    }
    let faces = if u.cross(v).dot(centre) < 0.0 { [[0, 2, 1], [0, 3, 2]] } else { [[0, 1, 2], [0, 2, 3]] };
    mesh.faces.extend(faces.map(|face| face.map(|corner| first + corner)));
}

/// Finishes a mesh whose v points down, as in Mitsuba.
fn in_memory(mut mesh: MeshArrays, is_turned_over: bool) -> Value {
    mesh.uvs.iter_mut().for_each(|uv| uv[1] = 1.0 - uv[1]);
    if is_turned_over {
        shapes::turn_over(&mut mesh);
    }
    shapes::mesh_in_memory(mesh)
}

impl MitsubaContext {
    fn mesh(
        &mut self,
        shape: &Element,
        needs: ShapeNeeds,
        is_mirrored: bool,
        last: &mut SerializedFile,
    ) -> Result<Value, String> {
        let (path, mut is_flat) = (self.file_of(shape)?, shape.flag_or("face_normals", false));
        let has_v_up = shape.kind() != "serialized" && shape.flag_or("flip_tex_coords", shape.kind() == "obj");
        let is_as_it_is = shape.kind() != "serialized"
            && !needs.is_turned_over
            && !needs.emits
            && (has_v_up || !needs.is_textured)
            && !is_mirrored;
        let (mesh, has_normals) = if is_as_it_is {
            (shapes::mesh_in_file(&path), is_flat || shapes::has_normals(&path))
        } else {
            let mut mesh = if shape.kind() == "serialized" {
                if last.as_ref().is_none_or(|last| last.0 != path) {
                    *last = Some((path.clone(), self.builder.read(&path, limits::MESH_BYTES)?));
                }
                let (bytes, index) =
                    (last.as_ref().map_or(&[][..], |last| &last.1), shape.number_or("shape_index", 0.0)? as usize);
                let (mut mesh, has_face_normals) =
                    serialized::read(bytes, index).map_err(|cause| cannot_read(&path, cause))?;
                is_flat |= has_face_normals;
                mesh.normals.retain(|_| !is_flat);
                shapes::face_along_normals(&mut mesh);
                mesh
            } else {
                self.builder.read_mesh(&path, !is_flat)?
            };
            mesh.uvs.iter_mut().filter(|_| has_v_up).for_each(|uv| uv[1] = 1.0 - uv[1]);
            // Without normals, Mitsuba finds the front after the transform, which a mirror turns over.
            let has_normals = !mesh.normals.is_empty();
            (in_memory(mesh, needs.is_turned_over != (is_mirrored && !has_normals)), has_normals)
        };
        Ok(match shape.number("max_smooth_angle")? {
            _ if is_flat => mesh.with("smooth_angle", 0),
            Some(degrees) => mesh.with("smooth_angle", number(degrees.clamp(0.0, 180.0))),
            None if has_normals => mesh,
            None => mesh.with("smooth_angle", 180),
        })
    }

    /// Translates a shape of its own, and returns it with the transform to its `to_world`.
    fn analytic_shape(&mut self, shape: &Element, needs: ShapeNeeds) -> Result<Option<(Value, DAffine3)>, String> {
        let (needs_mesh, mut mesh) = (needs.is_textured || needs.is_turned_over, MeshArrays::default());
        let (quadric, place) = match shape.kind() {
            "rectangle" if !needs_mesh => {
                let quad = Value::kind("Quad").with("corner", [-1, -1, 0]).with("u", [2, 0, 0]).with("v", [0, 2, 0]);
                return Ok(Some((quad, DAffine3::IDENTITY)));
            }
            "cube" if !needs_mesh => {
                return Ok(Some((Value::kind("Box").with("min", [-1; 3]).with("max", [1; 3]), DAffine3::IDENTITY)));
            }
            kind @ ("rectangle" | "cube") => {
                for &face in if kind == "cube" { &CUBE_FACES[..] } else { &[[DVec3::ZERO, DVec3::X, DVec3::Y]] } {
                    add_square(&mut mesh, face);
                }
                return Ok(Some((in_memory(mesh, needs.is_turned_over), DAffine3::IDENTITY)));
            }
            "sphere" => {
                let radius = shape.number_or("radius", 1.0)?;
                (
                    Quadric::Sphere(radius, [radius, -radius]),
                    DAffine3::from_translation(shape.point("center")?.unwrap_or_default()),
                )
            }
            "disk" => (Quadric::Disc(0.0, [0.0, 1.0]), DAffine3::IDENTITY),
            "cylinder" => {
                let (base, top) = (shape.point("p0")?.unwrap_or_default(), shape.point("p1")?.unwrap_or(DVec3::Z));
                let turn = DQuat::from_rotation_arc(DVec3::Z, (top - base).normalize_or(DVec3::Z));
                (
                    Quadric::Cylinder(shape.number_or("radius", 1.0)?, [0.0, base.distance(top)]),
                    DAffine3::from_rotation_translation(turn, base),
                )
            }
            _ => return Ok(None),
        };
        let exact = quadric.exact().filter(|_| !needs_mesh);
        let as_mesh = || {
            let mut mesh = quadric.mesh(1.0);
            // The u of Mitsuba's disc is its radius.
            mesh.uvs.iter_mut().filter(|_| matches!(quadric, Quadric::Disc(..))).for_each(|uv| uv.swap(0, 1));
            in_memory(mesh, needs.is_turned_over)
        };
        Ok(Some((exact.unwrap_or_else(as_mesh), place)))
    }

    /// Adds a shape to the world, or to the `members` of a group.
    pub fn add_shape(
        &mut self,
        shape: &Element,
        mut members: Option<&mut Vec<Value>>,
        last: &mut SerializedFile,
    ) -> Result<(), String> {
        let (to_world, inner) = (shape.transform("to_world")?, shape.children.iter().filter(|own| own.tag == "shape"));
        let object = shape.attribute("id").into_iter().fold(Value::fields(), |object, id| object.with("name", id));
        match shape.kind() {
            "merge" => return inner.into_iter().try_for_each(|own| self.add_shape(own, members.as_deref_mut(), last)),
            "shapegroup" => {
                let mut own = Vec::new();
                inner.into_iter().try_for_each(|member| self.add_shape(member, Some(&mut own), last))?;
                self.builder.groups.extend(shape.attribute("id").map(|id| (id.into(), Value::list(own))));
                return Ok(());
            }
            "obj" | "ply" if shapes::is_scrap(&self.file_of(shape)?) => return Ok(()),
            "instance" => {
                let group =
                    self.children(shape, "shape")?.into_iter().next().filter(|group| group.kind() == "shapegroup");
                let name = group
                    .as_ref()
                    .and_then(|group| group.attribute("id"))
                    .ok_or_else(|| shape.error("it must refer to a `shapegroup`"))?;
                self.builder.place(object.with("group", name), to_world, members);
                return Ok(());
            }
            _ => {}
        }
        let (emitter, mut emission) = (self.children(shape, "emitter")?.into_iter().next(), None);
        self.material_parts = (0, false);
        if let Some(emitter) = &emitter {
            if emitter.kind() != "area" {
                self.substitute_plugin(emitter, "an `area` emitter");
            }
            emission = self.colour_or(emitter, "radiance", 1.0)?.emission("luminance", 1.0);
        }
        let (glows_by_texture, material) = (self.material_parts.1, self.material_of(shape, emission.is_some())?);
        let is_textured = glows_by_texture || material.as_ref().is_some_and(|own| own.1);
        let needs =
            ShapeNeeds { is_textured, is_turned_over: shape.flag_or("flip_normals", false), emits: emission.is_some() };
        let translated = match shape.kind() {
            "obj" | "ply" | "serialized" => {
                Some((self.mesh(shape, needs, to_world.matrix3.determinant() < 0.0, last)?, DAffine3::IDENTITY))
            }
            _ => self.analytic_shape(shape, needs)?,
        };
        let Some((own, place)) = translated else {
            self.substitute_plugin(shape, "left out");
            return Ok(());
        };
        self.note_unread(shape);
        let object = material.into_iter().fold(object.with("shape", own), |object, own| object.with("material", own.0));
        let mut transform = to_world * place;
        // Mitsuba keeps the normal of a flat shape whose own z is scaled to nothing.
        if matches!(shape.kind(), "rectangle" | "disk") && transform.matrix3.determinant() == 0.0 {
            transform.matrix3.z_axis = transform.matrix3.x_axis.cross(transform.matrix3.y_axis).normalize_or_zero();
        }
        self.builder.place(
            emission.into_iter().fold(object, |object, own| object.with("emission", own)),
            transform,
            members,
        );
        Ok(())
    }
}
