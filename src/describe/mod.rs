//! The typed description of a scene, [`SceneDesc`], and its parts.
//!
//! Kinds and fields have the names that they have in a scene file. Every field may be left out, and has a method of its
//! own name that sets it. Nothing is checked until [`Scene::new`](crate::Scene::new) compiles the description.
//!
//! ```
//! use brewster::Scene;
//! use brewster::describe::*;
//!
//! let ball = |radius: f64| ObjectDesc::new().shape(SphereDesc::new().radius(radius)).material("glass");
//! let desc = SceneDesc::new()
//!     .camera(CameraDesc::new().position([0, 0, 4]).fov(30))
//!     .environment(EmissionDesc::new().spectrum("D65").luminance(100))
//!     .materials([("glass", DielectricDesc::new().ior("N-BK7"))]);
//! assert!(Scene::new(desc.clone().objects([ball(1.0)])).is_ok());
//!
//! let error = Scene::new(desc.objects([ball(1.0), ball(-1.0)])).unwrap_err();
//! assert_eq!(error.to_string(), "`radius` must be above 0\n --> objects[1].shape.radius");
//! ```

mod bench;
mod camera;
mod coatings;
mod detectors;
mod gratings;
mod lights;
mod look;
mod material_list;
mod material_name;
pub(crate) mod materials;
mod media;
mod objects;
mod optical_elements;
mod prescription;
mod principled;
mod profiles;
pub(crate) mod scatter;
mod scene;
mod settings;
mod shapes;
mod sky;

pub use bench::*;
pub use camera::*;
pub use coatings::*;
pub use detectors::*;
pub use gratings::*;
pub use lights::*;
pub use look::*;
pub use material_list::*;
pub use material_name::*;
pub use media::*;
pub use objects::*;
pub use optical_elements::*;
pub use prescription::*;
pub use profiles::*;
pub use scatter::{ABgDesc, HarveyShackDesc, ScatterDesc, ScatterTargetDesc, TabulatedDesc};
pub use scene::*;
pub use settings::*;
pub use shapes::*;
pub use sky::*;

pub use crate::import::{GridArray, ImageArray, MeshArrays};
pub use crate::property::descriptions::*;
pub use crate::schema::{
    Argument, Asset, Expression, Field, FilePath, Items, Keyframe, Keyframes, List, Located, NameMap, Number, Tuple,
    Vector,
};
