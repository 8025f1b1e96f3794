//! Compiles compound shapes, which come as several pieces or with materials of their own: prescriptions, doublets, mirrors,
//! apertures, optical discs (CD, DVD and Blu-ray) and imported models.

use std::sync::Arc;

use super::coatings::optional_coating;
use super::material_table::MaterialTable;
use super::optical_elements::aluminium;
use super::piece::{MaterialSource, ObjectPiece, OwnerInfo};
use super::{aperture, lens_solids, models, optical_elements, shapes};
use crate::catalogue;
use crate::describe::{OpticalDiscDesc, ShapeDesc};
use crate::geometry::shape::{Cone, Csg, CsgOperation, Disc};
use crate::geometry::{Instance, Shape};
use crate::material::{Coating, Dielectric, Grating, GratingProfile, GratingTables, GrooveLayout, Material};
use crate::math::{DVec3, Transform};
use crate::medium::Medium;
use crate::optics::grating::Groove;
use crate::property::{CompileContext, FRACTION, add_to_bank, number_or};
use crate::schema::{Checked, Node};

pub fn pieces(
    context: &mut CompileContext,
    materials: &mut MaterialTable,
    node: Node<ShapeDesc>,
    owner: OwnerInfo,
) -> Checked<Vec<ObjectPiece>> {
    let whole = |shape, material_source| vec![ObjectPiece::new(shape, material_source, "")];
    Ok(match node.value {
        ShapeDesc::Doublet(desc) => {
            let fields = node.holding(desc);
            let glasses = fields.materials().required()?.items();
            let element = |((shape, glass), (role, faces)): (_, (_, [&str; 3]))| {
                let piece = ObjectPiece::new(shape, MaterialSource::Fixed(materials.index_of(glass)?), role);
                Ok(ObjectPiece { face_names: faces.map(String::from).into(), ..piece })
            };
            optical_elements::doublet(fields)?
                .into_iter()
                .zip(glasses)
                .zip([("first", ["front", "cement", "edge"]), ("second", ["cement", "back", "edge"])])
                .map(element)
                .collect::<Checked<_>>()?
        }
        ShapeDesc::Prescription(desc) => lens_solids::pieces(context, materials, node.holding(desc), owner)?,
        ShapeDesc::ThinLens(desc) => vec![optical_elements::thin_lens(materials, node.holding(desc))?],
        ShapeDesc::Gltf(desc) => models::gltf_pieces(context, materials, node.holding(desc), owner)?,
        ShapeDesc::Mesh(desc) => models::mesh_pieces(context, materials, node.holding(desc), owner)?,
        ShapeDesc::Aperture(desc) => aperture::pieces(node.holding(desc))?,
        ShapeDesc::Mirror(_) => whole(
            shapes::shape(context, node)?,
            MaterialSource::InheritedOr(materials.add(aluminium(context, Coating::default()))),
        ),
        ShapeDesc::Cd(desc) => optical_disc(context, materials, CD, node.holding(desc), owner.emits)?,
        ShapeDesc::Dvd(desc) => optical_disc(context, materials, DVD, node.holding(desc), owner.emits)?,
        ShapeDesc::BluRay(desc) => optical_disc(context, materials, BLU_RAY, node.holding(desc), owner.emits)?,
        _ => whole(shapes::shape(context, node)?, MaterialSource::Inherited),
    })
}

/// The pitch of an optical disc's tracks, the width and depth of its pits, and the depth of its metal under the reading
/// side.
struct DiscFormat {
    pitch_nm: f64,
    width_nm: f64,
    depth_nm: f64,
    cover_mm: f64,
}

const CD: DiscFormat = DiscFormat { pitch_nm: 1600.0, width_nm: 500.0, depth_nm: 110.0, cover_mm: 1.19 };
const DVD: DiscFormat = DiscFormat { pitch_nm: 740.0, width_nm: 320.0, depth_nm: 120.0, cover_mm: 0.6 };
const BLU_RAY: DiscFormat = DiscFormat { pitch_nm: 320.0, width_nm: 160.0, depth_nm: 65.0, cover_mm: 0.1 };

/// Builds a 120 mm optical disc that lies on y = 0 with its reading side up.
fn optical_disc(
    context: &mut CompileContext,
    materials: &mut MaterialTable,
    DiscFormat { pitch_nm, width_nm, depth_nm, cover_mm }: DiscFormat,
    fields: Node<OpticalDiscDesc>,
    emits: bool,
) -> Checked<Vec<ObjectPiece>> {
    const THICKNESS_MM: f64 = 1.2;
    let (lacquer, is_buried) = (optional_coating(context, fields.lacquer())?, fields.buried().flag_or(false));
    // Tracks that lay on the surface would hide its emission.
    let is_buried = is_buried || emits;
    let polycarbonate = context.bank.add(catalogue::index("polycarbonate").n);
    let (n, k) = add_to_bank(context, catalogue::index("Al"));
    let tracks = Grating {
        pitch_nm,
        layout: GrooveLayout::Circular,
        // The pits are pressed into the far side of the plastic, so the light meets them as ridges.
        profile: GratingProfile::Relief(Groove::trapezoid(width_nm, pitch_nm - width_nm, depth_nm, pitch_nm)),
        n,
        k,
        transmits: false,
        cover: (!is_buried).then_some(polycarbonate),
        coating: if is_buried { Coating::default() } else { lacquer.clone() },
        roughness: number_or(context, fields.roughness(), 0.01, FRACTION)?,
        tables: GratingTables::for_optical_disc(context.range),
    };
    let interior = Medium { index: polycarbonate, ..Medium::VACUUM };
    let body = Dielectric { coating: lacquer.clone(), ..Dielectric::plain(interior, 0) };

    let mm = 1e-3 / context.metres_per_unit;
    let cylinder = |radius_mm: f64| {
        let shape = Shape::Cone(Cone::new(DVec3::ZERO, DVec3::Y * THICKNESS_MM * mm, [radius_mm * mm; 2], true));
        Instance::new(Arc::new(shape), Transform::IDENTITY)
    };
    let holed = Csg::new(CsgOperation::Difference, vec![cylinder(60.0), cylinder(7.5)])
        .expect("the disc is wider than its hole");
    let ring = |height_mm: f64, normal| Shape::Disc(Disc::new(DVec3::Y * height_mm * mm, normal, 59.0 * mm, 20.0 * mm));
    Ok(vec![
        ObjectPiece::new(
            Shape::Csg(holed),
            MaterialSource::Fixed(materials.add(Material::Dielectric(body))),
            "polycarbonate",
        ),
        ObjectPiece {
            is_buried,
            ..ObjectPiece::new(
                ring(THICKNESS_MM - if is_buried { cover_mm } else { 0.0 }, DVec3::Y),
                MaterialSource::Fixed(materials.add(Material::Grating(tracks))),
                "tracks",
            )
        },
        // The label lies just inside the disc, where it cannot coincide with a table that the disc rests on.
        ObjectPiece {
            is_buried: true,
            ..ObjectPiece::new(
                ring(0.001, DVec3::NEG_Y),
                MaterialSource::InheritedOr(materials.add(aluminium(context, lacquer))),
                "label",
            )
        },
    ])
}
