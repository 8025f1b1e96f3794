//! The compiled scene, checked and ready to trace: objects with their materials and lights, and the media between them.
//!
//! For nested dielectrics and the relative index of refraction (eta) at a hit, see [`CompiledScene::resolve_interface`]
//! and [`SurfaceInteraction::refractive_indices`].

mod backplate;
mod beam_media;
mod compile;
mod compiled;
mod contact;
mod gem;
mod interaction;
mod keyframed;
mod lateral_colour;
mod manifold_casters;
mod media;
mod motion;
mod nesting;
mod object;
mod pane;
mod settings;
mod shading_queue;
mod surface_names;
mod survey;
mod textured_lights;
mod thin_gap;
mod transform_node;

pub use crate::material::ShadingQueue;
pub use backplate::Backplate;
pub use compile::{PlacedObject, SceneParts};
pub use compiled::{CompiledScene, KeyframedScene, Motion, NextFrame, is_refractive};
pub use contact::DRY_SHRINKAGE;
pub use interaction::{IntersectionScratch, RayKind, SurfaceInteraction};
pub use keyframed::PROBE_TIMES;
pub use manifold_casters::{CasterKind, ManifoldCasters};
pub use object::{CompositingRole, ObjectAttributes, ObjectControls, named_faces};
pub use pane::PaneEntrance;
pub use settings::{Animation, Integrator, Settings, Unit};
pub use shading_queue::DiffuseHit;
pub use surface_names::{AIR_NAME, all_surface_names, surface_names};
pub use survey::SceneSurvey;
pub use transform_node::TransformNode;
