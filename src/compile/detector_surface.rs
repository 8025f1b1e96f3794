//! Finds the objects and the faces on which a `Surface` detector lies.

use crate::describe::{DetectedSide, SurfaceDetectorDesc};
use crate::error::{list_alternatives, similar_names};
use crate::math::Bounds;
use crate::scene::PlacedObject;
use crate::schema::{Checked, Node};
use crate::sensor::DetectorSurface;

/// Whether an `object` has this `name`, or is a piece or a member of one that has.
fn is_called(object: &PlacedObject, name: &str) -> bool {
    let mut rests =
        [&object.attributes.name, &object.attributes.matte_name].into_iter().filter_map(|own| own.strip_prefix(name));
    rests.any(|rest| rest.is_empty() || rest.starts_with('/') || rest.starts_with(" ("))
}

/// The name and the part of each face of an `object` that has a name.
fn named_faces(object: &PlacedObject) -> Vec<(&str, u32)> {
    crate::scene::named_faces(&object.instance.shape, &object.attributes.face_names)
}

/// Keeps only the parts of `found` that belong to the `face` of that name.
fn on_face(found: &[(u32, &PlacedObject)], face: Node<String>) -> Checked<Vec<(u32, Option<Vec<u32>>)>> {
    let (mut objects, mut known) = (Vec::new(), Vec::new());
    for &(id, object) in found {
        let mut parts = Vec::new();
        for (name, part) in named_faces(object) {
            parts.extend(name.eq_ignore_ascii_case(face.value).then_some(part));
            known.extend((!known.contains(&name)).then_some(name));
        }
        objects.extend((!parts.is_empty()).then_some((id, Some(parts))));
    }
    match (objects.is_empty(), known.is_empty()) {
        (false, _) => Ok(objects),
        (true, true) => Err(face.diagnostic("this object has no named faces").hint("leave `face` out")),
        (true, false) => Err(face.diagnostic(format!(
            "this object has no face \"{:.60}\": `face` can name {}",
            face.value,
            list_alternatives(known, '"')
        ))),
    }
}

pub fn detector_surface(fields: Node<SurfaceDetectorDesc>, objects: &[PlacedObject]) -> Checked<DetectorSurface> {
    let name = fields.object().required()?;
    let found: Vec<(u32, &PlacedObject)> = (0..).zip(objects).filter(|entry| is_called(entry.1, name.value)).collect();
    if found.is_empty() {
        let names: std::collections::BTreeSet<&str> = objects.iter().map(|own| own.attributes.name.as_str()).collect();
        let problem = name.diagnostic(format!("there is no object called \"{:.60}\"", name.value));
        return Err(problem.hint("give the object a `name`").suggest(similar_names(name.value, names), '"'));
    }
    let whole = found.iter().map(|entry| (entry.0, None)).collect();
    Ok(DetectorSurface {
        objects: fields.face().read_or(whole, |face| on_face(&found, face))?,
        sides: match fields.side().value() {
            None | Some(DetectedSide::Both) => [true, true],
            Some(DetectedSide::Front) => [true, false],
            Some(DetectedSide::Back) => [false, true],
        },
        counts_absorption: fields.absorbed().flag_or(false),
        bounds: found.iter().map(|entry| entry.1.instance.bounds()).fold(Bounds::EMPTY, Bounds::union),
    })
}
