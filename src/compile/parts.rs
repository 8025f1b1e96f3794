//! Compiles all the parts of a scene at one time, in the order that they depend on each other.

use std::path::PathBuf;

use super::bench_poses::{BenchPoses, PlacedPart};
use super::material_table::MaterialTable;
use super::opening_sheets::{self, Observers};
use super::{air, camera, detectors, gratings, instances, lights, objects, path_filters, plate};
use crate::describe::SceneDesc;
use crate::property::{AssetCache, CompileContext, DEFAULT_GROUP, preload_images};
use crate::scene::{Motion, SceneParts, Settings};
use crate::schema::{Checked, Diagnostic, Node, format_in};
use crate::sensor::Shutter;
use crate::{Error, Warning};

pub struct CompiledParts {
    pub parts: SceneParts,
    /// The path of every data file that was used, in the order of first use.
    pub inputs: Vec<PathBuf>,
    pub warnings: Vec<Warning>,
    /// A summary of how each table and each refractive index file was read.
    pub table_summaries: Vec<String>,
    pub placed_parts: Vec<PlacedPart>,
    /// The asset cache, for compiling other frames.
    pub assets: AssetCache,
    pub(super) has_light: bool,
}

pub fn to_error(desc: &SceneDesc, problem: &Diagnostic) -> Error {
    Error::new(format_in(desc.at_time(0.0).any(), problem))
}

/// Compiles `scene` at its node's time, for an exposure of `shutter_seconds` that starts then. A part that has a `place` but none of
/// the `poses` stands at the origin.
pub fn compile_parts(
    scene: Node<SceneDesc>,
    settings: Settings,
    (shutter_seconds, shutter): (f64, Shutter),
    assets: AssetCache,
    poses: BenchPoses,
) -> Checked<CompiledParts> {
    let mut context = CompileContext::new(settings.range, settings.unit.metres);
    (context.assets, context.shutter_seconds) = (assets, shutter_seconds);
    let (animation, mut motion) = (settings.animation, Motion { shutter, ..Motion::default() });
    let mut camera = scene.camera().optional(|node| camera::camera(&mut context, node))?;
    let length = animation.frames.filter(|&frames| frames > 1).map(|frames| f64::from(frames) / animation.fps);
    if let Some(length) = length.filter(|&length| shutter_seconds > length) {
        let problem = format!("the `shutter` is open for longer than the whole animation of {length:.3} s");
        context.warn(scene.camera().or_owner().diagnostic(problem).hint("it is in seconds: 180° is half of 1 / `fps`"));
    }
    if camera.is_none() && scene.detectors().items().next().is_none() {
        return Err(scene.diagnostic("`Scene` needs the field `camera`, or else `detectors`"));
    }
    scene.materials().any().into_iter().for_each(|materials| preload_images(&mut context, materials));
    let mut materials = MaterialTable::new(&mut context, scene.materials().get())?;
    let mut lights = lights::lights(&mut context, &mut motion, scene)?;
    let hidden_lights = lights::hidden_lights(scene, lights.len());
    let backplate = scene.film().get().and_then(|film| film.backplate().get()).zip(camera.as_ref());
    let backplate = backplate
        .map(|(fields, camera)| plate::backplate(&mut context, &mut materials, fields, (camera, &settings)))
        .transpose()?;
    let graph = objects::scene_graph(&mut context, &mut materials, scene, &poses)?;
    let mut placements = instances::placements(&mut context, &materials, &mut lights, &mut motion, &graph)?;
    drop(graph);
    let (air, air_sphere) = air::air(&mut context, &mut materials, scene.air().get(), &lights)?;
    placements.extend(air_sphere);
    let mut detectors = detectors::detectors(scene.detectors(), settings.range, &poses, (&placements, &lights))?;
    path_filters::add_filters(scene, &placements, camera.as_mut(), &mut detectors)?;

    scene.value.provenance.warnings.iter().for_each(|problem| context.warn(problem.clone()));
    let is_placed = materials.placed(&placements);
    let is_used = |name: &str| is_placed[materials.index_by_name[name] as usize];
    gratings::warn_if_approximated(&mut context, &materials.deep_gratings, &is_used);
    context.add_scene_warnings(scene.any(), camera.is_some(), &is_used);
    context.bank.prepare_tables();
    let longest_nm = context.emitted_range.unwrap_or(settings.range).high_nm.min(settings.range.high_nm);
    let observers = Observers { settings: &settings, camera: camera.as_ref(), detectors: &detectors, longest_nm };
    opening_sheets::add_sheets(&mut placements, &mut materials, &mut motion, &observers);
    let warning = |(at, problem): (usize, &Diagnostic)| Warning {
        text: format_in(scene.any(), problem),
        is_about_light: at >= context.first_lighting_warning,
    };
    Ok(CompiledParts {
        warnings: context.warnings.iter().enumerate().map(warning).collect(),
        parts: SceneParts {
            settings,
            camera,
            detectors,
            bank: context.bank,
            materials: materials.all,
            bump_maps: materials.bump_maps,
            heterogeneous_media: context.heterogeneous_media.into_iter().map(|entry| entry.0).collect(),
            index_profiles: context.index_profiles,
            material_indices: materials.index_by_name,
            imported_materials: materials.imported,
            placements,
            lights,
            hidden_lights,
            backplate,
            plate: None,
            light_groups: if context.light_groups == [DEFAULT_GROUP] { Vec::new() } else { context.light_groups },
            air,
            motion,
        },
        inputs: context.inputs,
        table_summaries: context.table_summaries,
        placed_parts: poses.placed_parts,
        assets: context.assets.without_unused(),
        has_light: context.emitted_range.is_some(),
    })
}
