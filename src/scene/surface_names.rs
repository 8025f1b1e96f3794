//! The names by which routes and filters on paths refer to surfaces.

use std::collections::HashSet;

use super::object::{ObjectAttributes, named_faces};
use crate::geometry::Shape;
use crate::sensor::{Camera, CameraOptics, camera_surface_name};

/// The name of the medium outside all solids.
pub const AIR_NAME: &str = "air";

/// The name of each part of an object: "object/face". The last is the object's alone, which stands for its interior and for
/// parts that have no names.
pub fn surface_names(shape: &Shape, attributes: &ObjectAttributes) -> Vec<String> {
    let (faces, object) = (named_faces(shape, &attributes.face_names), &attributes.matte_name);
    let mut names = vec![object.clone(); faces.iter().map(|face| face.1 as usize + 1).max().unwrap_or(0) + 1];
    faces.into_iter().for_each(|(face, part)| names[part as usize] = format!("{object}/{face}"));
    names
}

/// Every name that a route among these `objects` may have, with those of the lens of a `camera` that shows ghosts.
pub fn all_surface_names<'a>(
    objects: impl Iterator<Item = (&'a Shape, &'a ObjectAttributes)>,
    camera: Option<&Camera>,
) -> Vec<String> {
    let mut names = Vec::new();
    if let Some(CameraOptics::Realistic(lens)) = camera.map(|camera| &camera.optics) {
        names.extend(lens.system.optical_surfaces().filter(|_| lens.shows_ghosts).map(camera_surface_name));
    }
    let mut seen = HashSet::new();
    let of_objects = objects.flat_map(|(shape, attributes)| surface_names(shape, attributes));
    names.extend(of_objects.chain([AIR_NAME.into()]).filter(|name| seen.insert(name.clone())));
    names
}
