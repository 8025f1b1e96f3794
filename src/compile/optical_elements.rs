//! Compiles the shapes of the optical bench: lenses, doublets and mirrors with conic surfaces, and prisms.

use crate::describe::{CurvatureRadius, DoubletDesc, LensDesc, MirrorDesc, MountFields, PrismDesc};
use crate::geometry::shape::{Dish, ElementMount, Lens, Prism};
use crate::geometry::{Conic, Shape};
use crate::math::{DVec3, Frame};
use crate::schema::{Checked, Node, Number, Slot, Tuple};

pub fn pose(fields: &MountFields) -> Checked<(DVec3, Frame)> {
    Ok((
        fields.position.read_or(DVec3::ZERO, Node::vector)?,
        Frame::upright(fields.axis.read_or(DVec3::Z, |node| node.direction())?),
    ))
}

fn mount(fields: &MountFields) -> Checked<ElementMount> {
    let (vertex, frame) = pose(fields)?;
    Ok(ElementMount { vertex, frame, radius: fields.diameter.required()?.positive()? / 2.0 })
}

/// Compiles a conic surface from its radius of curvature. A plane is written `Flat` or, as in lens data, as 0 or inf.
pub fn conic_surface(radius: Node<CurvatureRadius>, conic_constant: f64, rim_radius: f64) -> Checked<Conic> {
    let signed = match radius.value {
        CurvatureRadius::Flat => 0.0,
        CurvatureRadius::Curved(Number::Constant(endless)) if endless.is_infinite() => 0.0,
        CurvatureRadius::Curved(number) => radius.holding(number).number()?,
    };
    let conic = Conic { curvature: if signed == 0.0 { 0.0 } else { 1.0 / signed }, conic_constant };
    if !conic.sag(rim_radius).is_finite() {
        let widest = 2.0 * signed.abs() / (1.0 + conic_constant).sqrt();
        return Err(radius.diagnostic(format!(
            "with this in `{}` the surface is only {widest:.6} across, less than the `diameter`",
            radius.field
        )));
    }
    Ok(conic)
}

/// Builds one lens element for each thickness, each starting where the previous one ends.
fn lenses<const SURFACES: usize>(
    fields: MountFields,
    radii: Slot<Tuple<CurvatureRadius, SURFACES>>,
    conics: Slot<Tuple<Number, SURFACES>>,
    thicknesses: &[Node<Number>],
) -> Checked<Vec<Shape>> {
    let mut mount = mount(&fields)?;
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
        let min_thickness = gaps.fold(f64::INFINITY, f64::min);
        if min_thickness < -1e-12 * lens.centre_thickness {
            let problem = node.diagnostic(format!(
                "the surfaces of this lens cross: `{}` must be at least {:.6}",
                node.field,
                lens.centre_thickness - min_thickness
            ));
            return Err(problem.hint("or make the `diameter` smaller, or the `radii` longer"));
        }
        mount.vertex += mount.frame.z * lens.centre_thickness;
        Ok(Shape::Lens(lens))
    };
    // In a doublet, the back of the first lens is cemented to the front of the second.
    surfaces.array_windows().zip(thicknesses).zip([1, 0]).map(element).collect()
}

pub fn lens(fields: Node<LensDesc>) -> Checked<Shape> {
    Ok(lenses(fields.mount(), fields.radii(), fields.conics(), &[fields.thickness().required()?])?.remove(0))
}

pub fn doublet(fields: Node<DoubletDesc>) -> Checked<Vec<Shape>> {
    lenses(fields.mount(), fields.radii(), fields.conics(), &fields.thicknesses().required()?.items())
}

pub fn mirror(fields: Node<MirrorDesc>) -> Checked<Shape> {
    let mount = mount(&fields.mount())?;
    let conic = conic_surface(fields.radius().required()?, fields.conic().read_or(0.0, Node::number)?, mount.radius)?;
    let fits = |hole: f64| (0.0..2.0 * mount.radius).contains(&hole);
    let hole =
        fields.hole_diameter().read_or(0.0, |hole| hole.number_where(fits, "0 or more, and less than `diameter`"))?;
    Ok(Shape::Dish(Dish { mount, conic, hole_radius: hole / 2.0 }))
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
