//! Translates the scenes of pbrt-v4.

mod context;
mod materials;
mod shapes;
mod statement;

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;

use glam::{DAffine3, DMat4};

use self::context::{GraphicsState, PbrtContext};
use self::statement::{Statement, Statements};
use super::builder::SceneBuilder;
use super::camera::ImportedCamera;
use super::request::{ImportRequest, ImportedScene};
use crate::math::{DVec2, DVec3};
use crate::schema::Value;

/// The deepest nesting of `AttributeBegin`, and the most `Attribute` statements in force.
const MAX_NESTING: usize = 1000;

struct PbrtReader {
    context: PbrtContext,
    saved: Vec<GraphicsState>,
    coordinate_systems: HashMap<String, DAffine3>,
    /// The statements before `WorldBegin` that describe the camera and the render, by their names.
    options: HashMap<String, Statement>,
    /// The name of the medium that the camera is in.
    camera_medium: String,
    has_world: bool,
}

/// The transform that a statement multiplies the current one by, if it is of that kind.
fn transform_step(statement: &Statement) -> Result<Option<DAffine3>, String> {
    Ok(Some(match statement.name.as_str() {
        "Translate" => DAffine3::from_translation(statement.arguments()?.into()),
        "Scale" => DAffine3::from_scale(statement.arguments()?.into()),
        "Rotate" => {
            let [degrees, axis @ ..] = statement.arguments::<4>()?;
            DAffine3::from_axis_angle(
                DVec3::from(axis).try_normalize().ok_or("`Rotate` has no axis")?,
                degrees.to_radians(),
            )
        }
        "LookAt" => {
            let numbers = statement.arguments::<9>()?;
            let [eye, target, up] = [0, 3, 6].map(|at| DVec3::from_slice(&numbers[at..]));
            let forwards = (target - eye).normalize_or_zero();
            let right =
                up.cross(forwards).try_normalize().ok_or("`LookAt` looks along its up, or at its own position")?;
            DAffine3::from_cols(right, forwards.cross(right), forwards, eye).inverse()
        }
        "Transform" | "ConcatTransform" => DAffine3::from_mat4(DMat4::from_cols_array(&statement.arguments()?)),
        "Identity" => DAffine3::IDENTITY,
        _ => return Ok(None),
    }))
}

impl PbrtReader {
    fn option(&self, name: &str) -> Statement {
        self.options.get(name).cloned().unwrap_or_default()
    }

    fn set_camera(&mut self) {
        let (camera, film, filter) = (&self.option("Camera"), &self.option("Film"), self.option("PixelFilter"));
        let size = DVec2::new(film.number_or("xresolution", 1280.0), film.number_or("yresolution", 720.0));
        let aspect_ratio = camera.number_or("frameaspectratio", size.x / size.y);
        let extent = DVec2::new(aspect_ratio.max(1.0), aspect_ratio.recip().max(1.0));
        let [left, right, bottom, top] =
            camera.list("screenwindow").try_into().unwrap_or([-extent.x, extent.x, -extent.y, extent.y]);
        let (half, tangent) = ((top - bottom) / 2.0, (camera.number_or("fov", 90.0) / 2.0).to_radians().tan());
        let filter = match filter.kind() {
            "box" => "Box",
            "triangle" => "Tent",
            "gaussian" | "" => "Gaussian",
            other => {
                self.context.substitute_kind("pixel filter", other, "a Gaussian");
                "Gaussian"
            }
        };
        self.context.builder.set_camera(&ImportedCamera {
            world_from_camera: self.coordinate_systems.get("camera").copied().unwrap_or_default(),
            size,
            half_height: if camera.kind() == "orthographic" { Err(half) } else { Ok(half * tangent) },
            shift: DVec2::new(left + right, bottom + top) / (4.0 * half),
            lens: Some([camera.number_or("lensradius", 0.0), camera.number_or("focaldistance", 1e6)]),
            filter,
        });
        match camera.kind() {
            kind @ ("perspective" | "orthographic" | "") => self.context.note_unread(camera, "camera", kind),
            other => self.context.substitute_kind("camera", other, "a pinhole camera"),
        }
        // pbrt scales its picture by the sensor's speed and by the time of the exposure.
        let gain = film.number_or("iso", 100.0) / 100.0
            * (camera.number_or("shutterclose", 1.0) - camera.number_or("shutteropen", 0.0));
        if gain != 1.0 && gain > 0.0 {
            let look = Value::fields().with("operator", Value::kind("Exposure"));
            self.context.builder.set("look", look.with("white_luminance", super::request::WHITE_LUMINANCE / gain));
            self.context
                .builder
                .substitute("the film's `iso` and the time of the exposure", "the exposure of the PNG alone");
        }
        self.context.note_unread(film, "film", film.kind());
    }

    /// Carries out a statement that changes the transform or the graphics state. Returns false for any other.
    fn change_state(&mut self, statement: &Statement) -> Result<bool, String> {
        let (state, name) = (&mut self.context.state, statement.name.as_str());
        if let Some(step) = transform_step(statement)? {
            let replaces = matches!(name, "Transform" | "Identity");
            if !state.is_at_end_time {
                state.transform = if replaces { step } else { state.transform * step };
            }
            return Ok(true);
        }
        match name {
            "AttributeBegin" | "TransformBegin" | "ObjectBegin" => self.saved.push(state.clone()),
            "AttributeEnd" | "ObjectEnd" => {
                *state = self.saved.pop().ok_or_else(|| format!("`{name}` ends nothing"))?
            }
            "TransformEnd" => state.transform = self.saved.pop().ok_or("`TransformEnd` ends nothing")?.transform,
            "CoordinateSystem" => drop(self.coordinate_systems.insert(statement.kind().into(), state.transform)),
            "CoordSysTransform" => {
                state.transform = self.coordinate_systems.get(statement.kind()).copied().unwrap_or(state.transform)
            }
            "ReverseOrientation" => state.is_reversed ^= true,
            "AreaLightSource" => state.area_light = Some(Rc::new(statement.clone())),
            "MediumInterface" => {
                state.media = [statement.kind().into(), statement.texts.last().cloned().unwrap_or_default()]
            }
            "Attribute" => state.defaults.push(Rc::new(statement.clone())),
            "ActiveTransform" => {
                state.is_at_end_time = statement.kind() == "EndTime";
                self.context.builder.substitute("motion during the exposure", "the place at its start");
            }
            _ => return Ok(false),
        }
        if self.saved.len().max(self.context.state.defaults.len()) > MAX_NESTING {
            return Err(format!("attributes may be nested {MAX_NESTING} deep"));
        }
        match name {
            "ObjectBegin" => self.context.open_group = Some((statement.kind().into(), Vec::new())),
            "ObjectEnd" => self
                .context
                .builder
                .groups
                .extend(self.context.open_group.take().map(|own| (own.0, Value::list(own.1)))),
            _ => {}
        }
        Ok(true)
    }

    fn carry_out(&mut self, mut statement: Statement) -> Result<(), String> {
        let target = match statement.name.as_str() {
            "LightSource" | "AreaLightSource" => "light".into(),
            other => other.trim_start_matches("MakeNamed").to_lowercase(),
        };
        let defaults = self.context.state.defaults.iter().rev().filter(|own| own.kind() == target);
        statement.parameters.extend(defaults.flat_map(|own| own.parameters.clone()));
        if self.change_state(&statement)? {
            return Ok(());
        }
        let (context, kind) = (&mut self.context, statement.kind());
        context.texture_parts = 0;
        match statement.name.as_str() {
            "Shape" | "LightSource" | "ObjectInstance" if !self.has_world => {
                return Err("this must come after `WorldBegin`".into());
            }
            "Shape" => context.add_shape(&statement)?,
            "LightSource" => context.add_light(&statement)?,
            "Texture" => context.add_texture(&statement)?,
            "MakeNamedMedium" => context.add_medium(&statement)?,
            "Material" => {
                context.state.material =
                    Some(context.material(&statement, kind, if kind.is_empty() { "interface" } else { kind })?)
            }
            "NamedMaterial" => context.state.material = Some(context.named_material(kind)?),
            "MakeNamedMaterial" => {
                let material =
                    context.material(&statement, statement.text("type").ok_or("it needs a \"string type\"")?, kind)?;
                context.named_materials.insert(kind.into(), material);
            }
            "ObjectInstance" => {
                let members = context.open_group.as_mut().map(|group| &mut group.1);
                context.builder.place(Value::fields().with("group", kind), context.state.transform, members);
            }
            "WorldBegin" => {
                (context.state.transform, context.state.is_at_end_time, self.has_world) =
                    (DAffine3::IDENTITY, false, true);
                self.coordinate_systems.insert("world".into(), DAffine3::IDENTITY);
                self.set_camera();
            }
            "Camera" | "Film" | "Sampler" | "PixelFilter" | "Integrator" => {
                if statement.name == "Camera" {
                    self.coordinate_systems.insert("camera".into(), context.state.transform.inverse());
                    self.camera_medium.clone_from(&context.state.media[1]);
                }
                self.options.insert(statement.name.clone(), statement);
            }
            "ColorSpace" if kind != "srgb" => context.substitute_kind("colour space", kind, "sRGB"),
            "ColorSpace" | "Accelerator" | "Option" | "TransformTimes" | "WorldEnd" => {}
            other => return Err(format!("pbrt-v4 has no statement `{other:.40}`")),
        }
        Ok(())
    }

    /// Reads a file that is `depth` includes deep.
    fn read(&mut self, path: &Path, depth: usize) -> Result<(), String> {
        let text = self.context.builder.read_text(path, depth)?;
        let mut statements = Statements::new(&text);
        let at = |line: u32, cause: String| {
            format!("at line {line} of {}, {cause}", path.file_name().unwrap_or_default().display())
        };
        while let Some(statement) = statements.next_statement().map_err(|cause| at(statements.line(), cause))? {
            match (statement.name.as_str(), statement.line) {
                ("Include" | "Import", _) => self.read(&self.context.builder.path_of(statement.kind()), depth + 1)?,
                (_, line) => self.carry_out(statement).map_err(|cause| at(line, cause))?,
            }
        }
        Ok(())
    }
}

pub fn import(request: &ImportRequest) -> Result<ImportedScene, String> {
    request.check_overrides(&[])?;
    let context = PbrtContext {
        builder: SceneBuilder::new(request),
        state: GraphicsState::default(),
        textures: HashMap::new(),
        named_materials: HashMap::new(),
        media: HashMap::new(),
        added_materials: HashMap::new(),
        open_group: None,
        texture_parts: 0,
    };
    let mut reader = PbrtReader {
        context,
        saved: Vec::new(),
        coordinate_systems: HashMap::new(),
        options: HashMap::new(),
        camera_medium: String::new(),
        has_world: false,
    };
    reader.read(request.path, 0)?;
    if !reader.has_world {
        return Err("it has no `WorldBegin`, and so is not a whole pbrt scene".into());
    }
    let (samples, depth) = (
        reader.option("Sampler").number_or("pixelsamples", 16.0),
        reader.option("Integrator").number_or("maxdepth", 5.0),
    );
    let PbrtReader { mut context, camera_medium, .. } = reader;
    if !camera_medium.is_empty() {
        context.medium(&camera_medium)?.clone().set_as_air(&mut context.builder);
    }
    context.builder.set_render(Some(samples), Some(depth));
    Ok(context.builder.finish())
}
