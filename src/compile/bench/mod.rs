//! Places parts as on an optical bench: each at a distance along the beam from another, and turned to send it on.
//!
//! The beam is its chief ray. Each part is compiled alone and the ray is traced through it, so any shape and material
//! that the renderer knows can be aligned.

mod alignment;
mod layout;
mod lone_part;
mod part;

use super::bench_poses::BenchPoses;
use super::parts::{CompiledParts, compile_parts};
use crate::describe::SceneDesc;
use crate::property::AssetCache;
use crate::scene::Settings;
use crate::schema::{Checked, Node};
use crate::sensor::Shutter;

pub fn has_placed_parts(scene: Node<SceneDesc>) -> bool {
    part::bench_parts(scene).any(|part| part.place.is_some())
}

/// [`compile_parts`], with the poses of any parts that have a `place`.
pub fn place_and_compile(
    scene: Node<SceneDesc>,
    settings: Settings,
    exposure: (f64, Shutter),
    assets: AssetCache,
) -> Checked<CompiledParts> {
    let context = lone_part::BenchContext { scene, settings, assets: &assets };
    match if has_placed_parts(scene) { layout::lay_out(context) } else { Ok(BenchPoses::default()) } {
        Ok(poses) => compile_parts(scene, settings, exposure, assets, poses),
        // A fault in a part itself is reported from the scene, and not from the copy of that part.
        Err(problem) => compile_parts(scene, settings, exposure, assets, BenchPoses::default()).and(Err(problem)),
    }
}
