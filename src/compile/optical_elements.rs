//! Compiles what the shapes of the optical bench share, and the simple ones: conic lenses, ideal lenses and prisms.

use glam::{DAffine3, DMat3};

use super::material_table::MaterialTable;
use super::piece::{MaterialSource, ObjectPiece};
use crate::catalogue;
use crate::describe::{CurvatureRadius, DoubletDesc, PrismDesc, ThinLensDesc};
use crate::geometry::shape::{Disc, ElementMount, Lens, Prism};
use crate::geometry::{Conic, Shape};
use crate::material::{Coating, Conductor, ConductorIndex, IdealLens, Material};
use crate::math::{DVec3, Frame};
use crate::property::{CompileContext, add_to_bank};
use crate::schema::{Checked, Node, Number, Slot, Tuple, Vector};
use crate::texture::ScalarTexture;

/// The `position` and the `axis` of a shape.
pub type PoseFields<'a> = [Slot<'a, Vector>; 2];

pub fn pose([position, axis]: PoseFields) -> Checked<(DVec3, Frame)> {
    Ok((position.read_or(DVec3::ZERO, Node::vector)?, Frame::upright(axis.read_or(DVec3::Z, |node| node.direction())?)))
}

pub fn mount(diameter: Slot<Number>, fields: PoseFields) -> Checked<ElementMount> {
    let (vertex, frame) = pose(fields)?;
    Ok(ElementMount { vertex, frame, radius: diameter.required()?.positive()? / 2.0 })
}

/// Compiles a radius of curvature into its reciprocal. A plane is written `Flat` or, as in lens data, as 0 or inf.
pub fn curvature(radius: Node<CurvatureRadius>) -> Checked<f64> {
    let signed = match radius.value {
        CurvatureRadius::Flat => 0.0,
        CurvatureRadius::Curved(Number::Constant(endless)) if endless.is_infinite() => 0.0,
        CurvatureRadius::Curved(number) => radius.holding(number).number()?,
    };
    Ok(if signed == 0.0 { 0.0 } else { 1.0 / signed })
}

pub fn conic_surface(radius: Node<CurvatureRadius>, conic_constant: f64, rim_radius: f64) -> Checked<Conic> {
    let conic = Conic { curvature: curvature(radius)?, conic_constant };
    if !conic.sag(rim_radius).is_finite() {
        let widest = 2.0 / (conic.curvature.abs() * (1.0 + conic_constant).sqrt());
        return Err(radius.diagnostic(format!(
            "with this in `{}` the surface is only {widest:.6} across, less than the `diameter`",
            radius.field
        )));
    }
    Ok(conic)
}

/// Fails if a lens with this `thickness` on its axis has a `min_thickness` below zero.
pub fn crossing_error(thickness: Node<Number>, min_thickness: f64) -> Checked<()> {
    if min_thickness >= -1e-12 * thickness.positive()? {
        return Ok(());
    }
    let (field, needed) = (thickness.field, thickness.positive()? - min_thickness);
    let problem =
        thickness.diagnostic(format!("the surfaces of this lens cross: `{field}` must be at least {needed:.6}"));
    Err(problem.hint("or make the `diameter` smaller, or the `radii` longer"))
}

/// Builds one lens element for each thickness, each starting where the previous one ends.
pub fn lenses<const SURFACES: usize>(
    diameter: Slot<Number>,
    fields: PoseFields,
    radii: Slot<Tuple<CurvatureRadius, SURFACES>>,
    conics: Slot<Tuple<Number, SURFACES>>,
    thicknesses: &[Node<Number>],
) -> Checked<Vec<Shape>> {
    let mut mount = mount(diameter, fields)?;
    let constants = conics.read_or(vec![0.0; SURFACES], |node| node.items().into_iter().map(Node::number).collect())?;
    let radii = radii.required()?.items();
    let surfaces = radii
        .into_iter()
        .zip(constants)
        .map(|(radius, k)| conic_surface(radius, k, mount.radius))
        .collect::<Checked<Vec<_>>>()?;
    let element = |((&surfaces, node), inner): ((&[Conic; 2], &Node<Number>), u32)| {
        let cemented = (thicknesses.len() > 1).then_some(inner);
        let lens = Lens { mount, surfaces, centre_thickness: node.positive()?, cemented };
        let gaps = (0..=256)
            .map(|step| lens.heights(mount.radius * f64::from(step) / 256.0))
            .map(|[front, back]| back - front);
        crossing_error(*node, gaps.fold(f64::INFINITY, f64::min))?;
        mount.vertex += mount.frame.z * lens.centre_thickness;
        Ok(Shape::Lens(lens))
    };
    // In a doublet, the back of the first lens is cemented to the front of the second.
    surfaces.array_windows().zip(thicknesses).zip([1, 0]).map(element).collect()
}

pub fn doublet(fields: Node<DoubletDesc>) -> Checked<Vec<Shape>> {
    lenses(fields.diameter(), fields.pose(), fields.radii(), fields.conics(), &fields.thicknesses().required()?.items())
}

pub fn aluminium(context: &mut CompileContext, coating: Coating) -> Material {
    let (n, k) = add_to_bank(context, catalogue::index("Al"));
    Material::Conductor(Conductor {
        index: ConductorIndex::Index { n, k },
        coating,
        roughness: ScalarTexture::Constant(0.0),
    })
}

pub fn thin_lens_piece(materials: &mut MaterialTable, mount: ElementMount, focal_length: f64) -> ObjectPiece {
    let material = MaterialSource::Fixed(materials.add(Material::IdealLens(IdealLens { focal_length })));
    let Frame { x, y, z } = mount.frame;
    ObjectPiece {
        object_from_shape: DAffine3::from_mat3_translation(DMat3::from_cols(x, y, z), mount.vertex),
        ..ObjectPiece::new(Shape::Disc(Disc::new(DVec3::ZERO, DVec3::NEG_Z, mount.radius, 0.0)), material, "")
    }
}

pub fn thin_lens(materials: &mut MaterialTable, fields: Node<ThinLensDesc>) -> Checked<ObjectPiece> {
    let focal_length = fields.focal_length().required()?.number_where(|own| own.abs() > 1e-15, "other than 0")?;
    Ok(thin_lens_piece(materials, mount(fields.diameter(), fields.pose())?, focal_length))
}

pub fn prism(fields: Node<PrismDesc>) -> Checked<Shape> {
    let (apex, side) = (
        fields.apex_angle().read_or(60.0, |angle| angle.within(0.01..=179.0))?,
        fields.side().read_or(1.0, Node::positive)?,
    );
    let prism = Prism::new(apex.to_radians(), side, fields.length().read_or(side, Node::positive)?);
    prism
        .map(Shape::Prism)
        .ok_or_else(|| fields.diagnostic("this `Prism` is too thin: `side` and `length` must be nearer in size"))
}
