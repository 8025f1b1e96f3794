//! Translates pbrt's shapes, with their area lights.

use std::f64::consts::PI;

use super::context::PbrtContext;
use super::statement::Statement;
use crate::formats::colour::Colour;
use crate::formats::shapes::{self, Quadric};
use crate::formats::subdivision::subdivided;
use crate::import::{MeshArrays, extension};
use crate::math::DVec3;
use crate::schema::Value;

/// A shape as the scene can name it, or else as a mesh that is still to be finished.
enum PbrtShape {
    Plain(Value),
    Mesh(MeshArrays),
}

/// The mesh of a statement whose faces have `N` corners each, which `triangles` divides.
fn listed_mesh<const N: usize>(statement: &Statement, triangles: &[[usize; 3]]) -> Result<MeshArrays, String> {
    let (vertices, indices) = (statement.list("P").as_chunks().0.to_vec(), statement.list("indices"));
    let implied = Vec::from_iter((0..N).map(|corner| corner as f64));
    let (faces, rest) = if indices.is_empty() && vertices.len() == N { &implied } else { indices }.as_chunks::<N>();
    if faces.is_empty()
        || !rest.is_empty()
        || faces.as_flattened().iter().any(|&own| !(0.0..vertices.len() as f64).contains(&own))
    {
        return Err(format!("its `indices` must be {N} of its {} points `P` for each face", vertices.len()));
    }
    let faces =
        faces.iter().flat_map(|face| triangles.iter().map(|corners| corners.map(|at| face[at] as u32))).collect();
    let mut mesh = MeshArrays::new(vertices, faces);
    mesh.normals = statement.list("N").as_chunks().0.iter().map(|own: &[f64; 3]| own.map(|part| part as f32)).collect();
    mesh.uvs = statement.list("uv").as_chunks().0.iter().map(|own: &[f64; 2]| own.map(|part| part as f32)).collect();
    if N == 4 && mesh.uvs.is_empty() && mesh.vertices.len() == 4 {
        mesh.uvs = vec![[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]];
    }
    shapes::face_along_normals(&mut mesh);
    Ok(mesh)
}

impl PbrtContext {
    /// Translates a shape. It is a mesh if it `needs_mesh`, or is a quadric and `is_textured`.
    fn shape(
        &mut self,
        statement: &Statement,
        needs_mesh: bool,
        is_textured: bool,
    ) -> Result<Option<PbrtShape>, String> {
        let radius = statement.number_or("radius", 1.0);
        let heights = |default: f64| [statement.number_or("zmin", -default), statement.number_or("zmax", default)];
        let quadric = match statement.kind() {
            "sphere" => Quadric::Sphere(radius, heights(radius)),
            "cylinder" => Quadric::Cylinder(radius, heights(1.0)),
            "disk" => {
                Quadric::Disc(statement.number_or("height", 0.0), [radius, statement.number_or("innerradius", 0.0)])
            }
            "trianglemesh" => return Ok(Some(PbrtShape::Mesh(listed_mesh::<3>(statement, &[[0, 1, 2]])?))),
            "bilinearmesh" => return Ok(Some(PbrtShape::Mesh(listed_mesh::<4>(statement, &[[0, 1, 3], [0, 3, 2]])?))),
            "loopsubdiv" => {
                let levels = statement.number("levels").or(statement.number("nlevels")).unwrap_or(3.0) as u32;
                return Ok(Some(PbrtShape::Mesh(subdivided(listed_mesh::<3>(statement, &[[0, 1, 2]])?, levels)?)));
            }
            "plymesh" => {
                let path = self.builder.path_of(statement.text("filename").ok_or("a `plymesh` needs a `filename`")?);
                return Ok(Some(match needs_mesh || extension(&path) == "gz" || self.state.area_light.is_some() {
                    true => PbrtShape::Mesh(self.builder.read_mesh(&path, true)?),
                    false => PbrtShape::Plain(shapes::mesh_in_file(&path)),
                }));
            }
            _ => return Ok(None),
        };
        let fraction = (statement.number_or("phimax", 360.0) / 360.0).clamp(0.0, 1.0);
        let exact = quadric.exact().filter(|_| !needs_mesh && !is_textured && fraction == 1.0);
        Ok(Some(exact.map_or_else(|| PbrtShape::Mesh(quadric.mesh(fraction)), PbrtShape::Plain)))
    }

    /// The emission of one side of an area `light` that has this many `sides`, and whether it has a texture.
    fn emission(&mut self, light: &Statement, sides: f64) -> Result<(Option<Value>, bool), String> {
        let mut colour = self.light_colour(light, "L")?;
        if let Some(file) = light.text("filename") {
            colour = Colour::Image(self.image(light, file), colour.rgb());
        }
        let emission = match light.number("power").filter(|&power| power > 0.0) {
            Some(power) => colour.emission("flux", power * self.builder.metres_per_unit.powi(2) / sides),
            None => colour.emission("luminance", 1.0),
        };
        self.note_unread(light, "light", light.kind());
        Ok((emission, colour.is_textured()))
    }

    pub fn add_shape(&mut self, statement: &Statement) -> Result<(), String> {
        if statement.text("filename").is_some_and(|name| shapes::is_scrap(&self.builder.path_of(name))) {
            return Ok(());
        }
        let light = self.state.area_light.clone();
        let is_two_sided = light.as_ref().is_some_and(|light| light.flag_or("twosided", false));
        let (emission, glows_by_texture) =
            light.map(|own| self.emission(&own, if is_two_sided { 2.0 } else { 1.0 })).transpose()?.unwrap_or_default();
        let alpha = self.colour(statement, "alpha")?;
        let is_textured = glows_by_texture
            || self.texture_parts > 0
            || self.state.material.as_ref().is_some_and(|own| own.is_textured);
        let shapes = match self.shape(statement, self.state.is_reversed || is_two_sided, is_textured)? {
            None => {
                self.substitute_kind("shape", statement.kind(), "left out");
                return Ok(());
            }
            Some(PbrtShape::Plain(shape)) => vec![shape],
            Some(PbrtShape::Mesh(mut mesh)) => {
                if self.state.is_reversed {
                    shapes::turn_over(&mut mesh);
                }
                let back = is_two_sided.then(|| shapes::back_of(&mesh));
                let finished = |mesh: MeshArrays| match statement.kind() {
                    "loopsubdiv" => shapes::mesh_in_memory(mesh).with("smooth_angle", 180),
                    _ => shapes::plainest_form(mesh, is_textured),
                };
                std::iter::once(mesh).chain(back).map(finished).collect()
            }
        };
        self.note_unread(statement, "shape", statement.kind());
        // pbrt's way to hide a light is to give it an alpha of 0.
        let is_hidden =
            emission.is_some() && alpha.as_ref().is_some_and(|alpha| !alpha.is_textured() && alpha.mean() == 0.0);
        let material = self.current_material(alpha.filter(|_| !is_hidden))?;
        for shape in shapes {
            let object = Value::fields().with("shape", shape).with("material", material.as_str());
            let mut object = emission.iter().fold(object, |object, own| object.with("emission", own.clone()));
            if is_hidden {
                object = object.with(
                    "visible",
                    ["camera", "reflections", "shadows"]
                        .into_iter()
                        .fold(Value::fields(), |own, ray| own.with(ray, false)),
                );
            }
            self.builder.place(object, self.state.transform, self.open_group.as_mut().map(|group| &mut group.1));
        }
        Ok(())
    }

    /// Adds a `LightSource`.
    pub fn add_light(&mut self, light: &Statement) -> Result<(), String> {
        let (transform, kind) = (self.state.transform, light.kind());
        let (from, to) = (light.point_or("from", DVec3::ZERO), light.point_or("to", DVec3::Z));
        let mut colour = self.light_colour(light, if matches!(kind, "distant" | "infinite") { "L" } else { "I" })?;
        let per_power = |solid_angle: f64| {
            light.number("power").filter(|&power| power > 0.0).map_or(1.0, |power| power / solid_angle)
        };
        match kind {
            "point" | "goniometric" => {
                if kind != "point" {
                    self.substitute_kind("light", kind, "a `Point` that shines evenly");
                }
                self.builder.add_point_light(
                    transform.transform_point3(from),
                    None,
                    &colour.scaled(per_power(4.0 * PI)),
                );
            }
            "spot" | "projection" => {
                let outer = light
                    .number_or("coneangle", if kind == "spot" { 30.0 } else { light.number_or("fov", 90.0) / 2.0 });
                let angles = [outer - light.number_or("conedeltaangle", light.number_or("conedelta", 5.0)), outer];
                if kind != "spot" {
                    self.substitute_kind("light", kind, "a plain `Spot`");
                }
                colour =
                    colour.scaled(per_power(PI * angles.iter().map(|own| 1.0 - own.to_radians().cos()).sum::<f64>()));
                self.builder.add_point_light(
                    transform.transform_point3(from),
                    Some((transform.transform_vector3(to - from), angles)),
                    &colour,
                );
            }
            "distant" => self.builder.add_distant_light(
                transform.transform_vector3(to - from),
                &colour.scaled(light.number_or("illuminance", 1.0)),
            ),
            "infinite" => match light.text("filename") {
                Some(file) => {
                    let (path, mapping) =
                        (self.builder.path_of(file), crate::formats::environment::SphereMapping::EqualArea);
                    self.builder.set_environment_map(&path, mapping, transform, colour.luminance())?;
                }
                None => {
                    let emission =
                        colour.emission("luminance", light.number("illuminance").map_or(1.0, |lux| lux / PI));
                    emission.into_iter().for_each(|emission| self.builder.set("environment", emission));
                }
            },
            _ => {
                self.substitute_kind("light", kind, "left out");
                return Ok(());
            }
        }
        self.note_unread(light, "light", kind);
        Ok(())
    }
}
