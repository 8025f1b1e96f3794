//! Translates the XML scenes of Mitsuba 3, and of its versions 0.5 to 2.

mod context;
mod element;
mod materials;
mod serialized;
mod shapes;

use std::collections::HashMap;
use std::rc::Rc;

use glam::DAffine3;

use self::context::MitsubaContext;
use self::element::{Element, ElementReader};
use super::builder::{SceneBuilder, number, vector};
use super::camera::ImportedCamera;
use super::environment::SphereMapping;
use super::request::{ImportRequest, ImportedScene};
use crate::math::{DVec2, DVec3};
use crate::schema::Value;

/// A near clipping plane beyond this distance may be there to cut something away.
const USUAL_NEAR_CLIP: f64 = 0.011;

/// The tangent of half the vertical field of view of a `sensor` whose film has this `size`.
fn tan_half_fov(sensor: &Element, size: DVec2) -> Result<f64, String> {
    let Some(degrees) = sensor.number("fov")? else {
        let length = sensor.text("focal_length").map_or(Ok(50.0), |text| text.trim_end_matches("mm").trim().parse());
        let mm: f64 = length.map_err(|_| sensor.error("its `focal_length` must be like 50mm"))?;
        return Ok(DVec2::new(36.0, 24.0).length() / (2.0 * mm) * size.y / size.length());
    };
    let spanned = match sensor.text("fov_axis").unwrap_or("x").to_lowercase().as_str() {
        "y" => size.y,
        "diagonal" => size.length(),
        "smaller" => size.min_element(),
        "larger" => size.max_element(),
        _ => size.x,
    };
    Ok((degrees / 2.0).to_radians().tan() * size.y / spanned)
}

impl MitsubaContext {
    /// Sets the camera and the film, and returns the samples per pixel if the `sensor` gives them.
    fn set_sensor(&mut self, sensor: &Element) -> Result<Option<f64>, String> {
        let (mut size, mut filter) = (DVec2::new(768.0, 576.0), "Gaussian");
        for film in self.children(sensor, "film")? {
            size = DVec2::new(film.number_or("width", size.x)?, film.number_or("height", size.y)?);
            for own in self.children(&film, "rfilter")? {
                match own.kind() {
                    "box" => filter = "Box",
                    "tent" => filter = "Tent",
                    "gaussian" => {}
                    _ => self.substitute_plugin(&own, "a Gaussian"),
                }
            }
            self.note_unread(&film);
        }
        if !matches!(sensor.kind(), "perspective" | "thinlens" | "orthographic") {
            self.substitute_plugin(sensor, "a pinhole camera");
        }
        if sensor.number_or("near_clip", 0.0)? > USUAL_NEAR_CLIP {
            self.builder.substitute("the sensor's `near_clip`", "rays that start at the camera");
        }
        let axes = sensor.transform("to_world")?.matrix3;
        if (axes.x_axis.length() / axes.y_axis.length() - 1.0).abs() > 1e-3 {
            self.builder.substitute("a sensor with unequal scales in x and y", "its scale in y");
        }
        let offset = DVec2::new(
            sensor.number_or("principal_point_offset_x", 0.0)?,
            sensor.number_or("principal_point_offset_y", 0.0)?,
        );
        self.builder.set_camera(&ImportedCamera {
            world_from_camera: sensor.transform("to_world")? * DAffine3::from_scale(DVec3::new(-1.0, 1.0, 1.0)),
            size,
            half_height: if sensor.kind() == "orthographic" {
                Err(size.y / size.x)
            } else {
                Ok(tan_half_fov(sensor, size)?)
            },
            shift: offset * DVec2::new(size.x / size.y, -1.0),
            lens: sensor.number("aperture_radius")?.zip(sensor.number("focus_distance")?).map(Into::into),
            filter,
        });
        self.note_unread(sensor);
        self.children(sensor, "sampler")?.first().map_or(Ok(None), |sampler| sampler.number("sample_count"))
    }

    fn set_daylight(&mut self, emitter: &Element, to_world: DAffine3) -> Result<(), String> {
        self.substitute_plugin(emitter, "`Sky`, in its own absolute units, with a metered exposure");
        let mut sky =
            Value::kind("Sky").with("turbidity", number(emitter.number_or("turbidity", 3.0)?.clamp(1.0, 10.0)));
        if let Some(direction) = emitter.point("sun_direction")? {
            sky = sky
                .with("sun_direction", vector((self.builder.scene_from_world * to_world).transform_vector3(direction)));
        } else {
            let defaults = [
                ("latitude", 35.6894),
                ("longitude", 139.6917),
                ("timezone", 9.0),
                ("year", 2010.0),
                ("month", 7.0),
                ("day", 10.0),
                ("hour", 15.0),
                ("minute", 0.0),
            ];
            let [latitude, longitude, zone, year, month, day, hour, minute] =
                defaults.map(|(name, default)| emitter.number_or(name, default));
            sky = sky.with("latitude", latitude?).with("longitude", longitude?).with("utc_offset", zone?);
            sky = sky.with("date", [year?, month?, day?]).with("hour", hour? + minute? / 60.0);
        }
        if !self.builder.has("environment") {
            self.builder.set("look", Value::fields().with("operator", Value::kind("Filmic")));
        }
        self.builder.set("environment", sky.with("sun", emitter.kind() != "sky"));
        Ok(())
    }

    fn add_emitter(&mut self, emitter: &Element) -> Result<(), String> {
        let to_world = emitter.transform("to_world")?;
        self.material_parts = (0, false);
        match emitter.kind() {
            "point" => {
                let intensity = self.colour_or(emitter, "intensity", 1.0)?;
                self.builder.add_point_light(
                    emitter.point("position")?.unwrap_or(to_world.translation),
                    None,
                    &intensity,
                );
            }
            "spot" => {
                self.builder.substitute("the fade of a `spot`, which is linear in angle", "a smooth one");
                let (outer, intensity) =
                    (emitter.number_or("cutoff_angle", 20.0)?, self.colour_or(emitter, "intensity", 1.0)?);
                let cone = (to_world.matrix3.z_axis, [emitter.number_or("beam_width", 0.75 * outer)?, outer]);
                self.builder.add_point_light(to_world.translation, Some(cone), &intensity);
            }
            "directional" => {
                let irradiance = self.colour_or(emitter, "irradiance", 1.0)?;
                self.builder
                    .add_distant_light(emitter.point("direction")?.unwrap_or(to_world.matrix3.z_axis), &irradiance);
            }
            "constant" => {
                let emission = self.colour_or(emitter, "radiance", 1.0)?.emission("luminance", 1.0);
                emission.into_iter().for_each(|emission| self.builder.set("environment", emission));
            }
            "envmap" => {
                let (path, scale) = (self.file_of(emitter)?, emitter.number_or("scale", 1.0)?);
                self.builder.set_environment_map(&path, SphereMapping::LatitudeLongitude, to_world, scale)?;
            }
            // This one is declared for shapes to refer to.
            "area" => return Ok(()),
            "sunsky" | "sky" | "sun" => return self.set_daylight(emitter, to_world),
            _ => {
                self.substitute_plugin(emitter, "left out");
                return Ok(());
            }
        }
        self.note_unread(emitter);
        Ok(())
    }

    /// The most bounces that an `integrator` allows, or `None` for any number.
    fn max_bounces(&mut self, integrator: &Element) -> Result<Option<f64>, String> {
        if let Some(inner) = integrator.children.iter().find(|own| own.tag == "integrator") {
            return self.max_bounces(inner);
        }
        if !matches!(
            integrator.kind(),
            "path" | "volpath" | "volpathmis" | "volpath_simple" | "direct" | "ptracer" | "bdpt"
        ) {
            self.substitute_plugin(integrator, "the one that suits the scene");
        }
        if integrator.flag_or("hide_emitters", false) {
            self.builder.substitute("`hide_emitters`", "emitters that are seen");
        }
        let depth = integrator.number_or("max_depth", if integrator.kind() == "direct" { 2.0 } else { -1.0 })?;
        Ok((depth >= 0.0).then_some((depth - 1.0).max(0.0)))
    }
}

/// Adds each of the `elements` that has an id to `named`, and all that is within them.
fn add_ids(elements: &[Rc<Element>], named: &mut HashMap<String, Rc<Element>>) {
    for element in elements {
        match (element.tag.as_str(), element.attribute("id"), element.attribute("as")) {
            ("alias", Some(id), Some(alias)) => named.extend(named.get(id).cloned().map(|own| (alias.into(), own))),
            ("ref", ..) | (_, None, _) => {}
            (_, Some(id), _) => drop(named.entry(id.into()).or_insert(element.clone())),
        }
        add_ids(&element.children, named);
    }
}

pub fn import(request: &ImportRequest) -> Result<ImportedScene, String> {
    let (mut builder, parameters) = (SceneBuilder::new(request), request.overrides.iter().cloned().collect());
    let mut reader =
        ElementReader { builder: &mut builder, parameters, declared: Vec::new(), folders: Vec::new(), version: None };
    let (elements, mut named) = (reader.read(request.path, 0)?, HashMap::new());
    let ElementReader { mut declared, folders, version, .. } = reader;
    declared.sort();
    declared.dedup();
    request.check_overrides(&Vec::from_iter(declared.iter().map(String::as_str)))?;
    add_ids(&elements, &mut named);
    let is_version_0 = version == Some(0);
    let mut context = MitsubaContext {
        builder,
        is_version_0,
        folders,
        named,
        materials: HashMap::new(),
        material_parts: (0, false),
        normal_maps: (false, false),
    };

    let with_tag = |tag: &'static str| elements.iter().filter(move |element| element.tag == tag);
    let sensor = with_tag("sensor").next();
    let samples = sensor.map_or(Ok(None), |sensor| context.set_sensor(sensor))?;
    if with_tag("sensor").count() > 1 {
        context.builder.substitute("a second sensor", "left out");
    }
    let mut serialized = None;
    with_tag("shape").try_for_each(|shape| context.add_shape(shape, None, &mut serialized))?;
    with_tag("emitter").try_for_each(|emitter| context.add_emitter(emitter))?;
    for medium in sensor.map_or(Ok(Vec::new()), |sensor| context.children(sensor, "medium"))? {
        context.material_parts = (0, false);
        context.medium(&medium)?.set_as_air(&mut context.builder);
    }
    let max_bounces = with_tag("integrator").next().map_or(Ok(None), |integrator| context.max_bounces(integrator))?;
    context.builder.set_render(samples, max_bounces);
    Ok(context.builder.finish())
}
