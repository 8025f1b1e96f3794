//! The description of an object.

use super::bench::PlaceDesc;
use super::material_name::MaterialName;
use super::shapes::ShapeDesc;
use crate::property::{AREA_FIELDS, EmissionDesc, TransformStep, VisibilityDesc};
use crate::schema::{List, NameMap, fields};

fields! {
    /// A shape with its material, or a use of a group.
    pub struct ObjectDesc {
        /// Its name, for messages, mattes and the `place` of other parts.
        name: String,
        /// The shape to place.
        shape: ShapeDesc,
        /// The name of the group to place, in place of a `shape`.
        group: String,
        /// The name of its material. On a group it serves the members that name none.
        material: MaterialName,
        /// The names of other materials for named faces, such as the "front" of a lens.
        faces: NameMap<MaterialName>,
        /// The light that its front gives off, as a radiance or a flux.
        emission: EmissionDesc where AREA_FIELDS,
        /// Its place on a beam, as on an optical bench.
        place: PlaceDesc,
        /// The steps that place it, in order. With a `place` they move it from there, in its own frame.
        transform: List<TransformStep>,
        /// Whether colour and alpha are 0 where the camera sees it. By default they are not.
        holdout: bool,
        /// Whether it stands for a part of a photograph, and shows only the shadows and the light that other objects bring it.
        catcher: bool,
        /// The kinds of ray that see it.
        visible: VisibilityDesc,
        /// The only light groups that light it directly.
        lit_by: List<String>,
        /// In place of `lit_by`, the light groups that do not.
        not_lit_by: List<String>,
    } unless |node| {
        let name = node.name().filter(|&name| name != "Object")?;
        Some(node.diagnostic(format!("an object is written (shape: {name}(...), material: \"...\")")))
    };
}
