//! Motion blur for keyframed values other than poses. The scene is compiled again at each instant of its exposure, reusing
//! the meshes and images that are already loaded.

use std::sync::Arc;

use super::bench::place_and_compile;
use super::parts::{CompiledParts, to_error};
use super::plate::remove_added_objects;
use crate::Error;
use crate::describe::SceneDesc;
use crate::geometry::{Instance, Shape};
use crate::math::Trajectory;
use crate::property::AssetCache;
use crate::scene::{CompiledScene, KeyframedScene, NextFrame, PROBE_TIMES, Settings};
use crate::sensor::{Shutter, TimeDensity};

struct InstantCompiler {
    desc: Arc<SceneDesc>,
    assets: AssetCache,
    settings: Settings,
    shutter_seconds: f64,
}

impl InstantCompiler {
    /// Compiles the scene without motion, at a `fraction` of its exposure, but with the settings of its frame.
    fn at(&self, fraction: f64) -> Result<CompiledParts, Error> {
        let seconds = self.settings.animation.seconds() + fraction * self.shutter_seconds;
        self.at_time(seconds)
            .map_err(|error| error.preceded_by(format!("at {seconds:.6} s, while the shutter is open, ")))
    }

    fn at_time(&self, seconds: f64) -> Result<CompiledParts, Error> {
        let compiled =
            place_and_compile(self.desc.at_time(seconds), self.settings, (0.0, Shutter::Even), self.assets.clone());
        let mut compiled = compiled.map_err(|problem| to_error(&self.desc, &problem))?;
        remove_added_objects(&mut compiled.parts);
        Ok(compiled)
    }
}

/// Gives `compiled` a function that compiles its next frame, for motion vectors.
pub fn attach_next_frame(compiled: &mut CompiledParts, desc: &Arc<SceneDesc>) {
    let settings = compiled.parts.settings;
    let compiler =
        InstantCompiler { desc: desc.clone(), assets: compiled.assets.clone(), settings, shutter_seconds: 0.0 };
    let seconds = settings.animation.seconds() + 1.0 / settings.animation.fps;
    let read = move || Ok(CompiledScene::new(compiler.at_time(seconds)?.parts));
    compiled.parts.motion.next_frame = Some(NextFrame(Box::new(read)));
}

/// Counts what each instant has its own copy of: the objects, the lights, and the triangles of meshes that are not
/// shared.
fn copied_count(model: &CompiledScene) -> usize {
    let of = |instance: &Instance| match &*instance.shape {
        Shape::Mesh(mesh) if Arc::strong_count(mesh) == 1 => instance.shape.part_count() as usize,
        _ => 1,
    };
    model.world.instances().iter().map(of).sum::<usize>() + model.lights.all().len()
}

/// Gives `compiled` a function that compiles the scene again at any instant of the exposure. A few instants are compiled now, to
/// find their errors, whether they need polarisation, and how much each must copy.
pub fn attach_instant_compiler(
    compiled: &mut CompiledParts,
    desc: &Arc<SceneDesc>,
    shutter_seconds: f64,
    density: TimeDensity,
) -> Result<(), Error> {
    let CompiledParts { parts, warnings, assets, has_light: is_lit, .. } = compiled;
    let compiler =
        InstantCompiler { desc: desc.clone(), assets: assets.clone(), settings: parts.settings, shutter_seconds };
    let mut max_copied = 0;
    for u in PROBE_TIMES {
        let probe = compiler.at(parts.motion.shutter.inverse_cdf(density.sample(u).0))?;
        // If the scene is dark as the shutter opens, its only lighting warning says that it has no light. The warnings
        // of the first lit instant replace that one.
        if probe.has_light && !std::mem::replace(is_lit, true) {
            warnings.retain(|warning| !warning.is_about_light);
            warnings.extend(probe.warnings.into_iter().filter(|warning| warning.is_about_light));
        }
        drop(probe.assets);
        let model = CompiledScene::new(probe.parts);
        parts.settings.is_polarised |= model.settings.is_polarised;
        max_copied = max_copied.max(copied_count(&model));
    }
    // Having a trajectory distinguishes the scene's own camera from one that is substituted for it later.
    if let Some(camera) = parts.camera.as_mut().filter(|camera| camera.trajectory.is_none()) {
        camera.trajectory = Some(Arc::new(Trajectory::at_rest(camera.pose())));
    }
    let read = Box::new(move |fraction: f64| Ok(CompiledScene::new(compiler.at(fraction)?.parts)));
    parts.motion.keyframed = Some(KeyframedScene { read, time_density: density, copied_count: max_copied });
    Ok(())
}
