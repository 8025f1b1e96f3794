//! Compiles lenses, mirrors and lens arrays. One whose faces are more than centred conics becomes a [`SagElement`].

use super::optical_elements::{conic_surface, crossing_error, curvature, lenses, mount, pose};
use crate::describe::{CurvatureRadius, LensArrayDesc, LensDesc, MirrorDesc};
use crate::geometry::shape::{Dish, ElementMount, SagElement, SagFace, SagLayout};
use crate::geometry::{Conic, Lattice, Outline, Sag, Shape};
use crate::limits;
use crate::math::DVec2;
use crate::property::number_pair;
use crate::schema::{AnyNode, Checked, List, Node, Number, Slot, Tuple};

/// Compiles the aspheric terms from r⁴ up, and returns the coefficients from r² up.
pub fn even_terms(list: Option<Node<List<Number>>>) -> Checked<Vec<f64>> {
    let Some(list) = list.filter(|list| list.items().len() > 0) else { return Ok(Vec::new()) };
    if list.items().len() > limits::ASPHERIC_TERMS {
        return Err(list.expected(format_args!("a list of at most {} terms", limits::ASPHERIC_TERMS)));
    }
    [Ok(0.0)].into_iter().chain(list.items().map(Node::number)).collect()
}

/// The fields of one face.
struct FaceFields<'a> {
    radius: Node<'a, CurvatureRadius>,
    conic: Option<Node<'a, Number>>,
    aspheric: Option<Node<'a, List<Number>>>,
    radius_x: Option<Node<'a, CurvatureRadius>>,
}

impl FaceFields<'_> {
    fn face(&self, layout: SagLayout, vertex_z: f64, outline: Outline) -> Checked<SagFace> {
        let conic_constant = self.conic.map_or(Ok(0.0), Node::number)?;
        let sag = Sag {
            conic: Conic { curvature: curvature(self.radius)?, conic_constant },
            even_terms: even_terms(self.aspheric)?,
            sweep_curvature: self.radius_x.map(curvature).transpose()?,
        };
        SagFace::new(sag, layout, vertex_z, outline).ok_or_else(|| {
            let problem = self.radius.diagnostic("this surface ends, or turns vertical, before it reaches its rim");
            problem.hint("make it smaller or its radius longer, and check the unit of any `aspheric` terms")
        })
    }
}

fn item<T: crate::schema::Described>(pair: Slot<'_, Tuple<T, 2>>, side: usize) -> Option<Node<'_, T>> {
    pair.get().map(|pair| pair.items()[side])
}

/// Compiles the two faces of a lens, or of a plate of lenslets.
fn front_and_back(
    [radii, radii_x]: [Slot<Tuple<CurvatureRadius, 2>>; 2],
    conics: Slot<Tuple<Number, 2>>,
    aspheric: Slot<Tuple<List<Number>, 2>>,
    thickness: Node<Number>,
    layout: SagLayout,
    outline: Outline,
) -> Checked<Vec<SagFace>> {
    let face = |side: usize| {
        let own = FaceFields {
            radius: radii.required()?.items()[side],
            conic: item(conics, side),
            aspheric: item(aspheric, side),
            radius_x: item(radii_x, side),
        };
        own.face(layout, side as f64 * thickness.positive()?, outline)
    };
    Ok(vec![face(0)?, face(1)?])
}

fn outline(owner: AnyNode, diameter: Slot<Number>, size: Slot<Tuple<Number, 2>>) -> Checked<Outline> {
    match (diameter.get(), size.get()) {
        (Some(_), Some(_)) => Err(owner.diagnostic("give only one of `diameter` or `size`")),
        (None, Some(size)) => Ok(Outline::Rectangle { half_size: size.width_and_height()? / 2.0 }),
        (_, None) => Ok(Outline::Round { radius: diameter.required()?.positive()? / 2.0 }),
    }
}

/// Returns a lens as a shape, unless its faces cross within this `region`.
fn uncrossed(element: SagElement, region: Outline, thickness: Node<Number>) -> Checked<Shape> {
    crossing_error(thickness, element.min_thickness(region))?;
    Ok(Shape::SagElement(Box::new(element)))
}

pub fn lens(fields: Node<LensDesc>) -> Checked<Shape> {
    let thickness = fields.thickness().required()?;
    if !(fields.aspheric().is_given() || fields.radii_x().is_given() || fields.size().is_given()) {
        return Ok(lenses(fields.diameter(), fields.pose(), fields.radii(), fields.conics(), &[thickness])?.remove(0));
    }
    let ((vertex, frame), outline) = (pose(fields.pose())?, outline(fields.any(), fields.diameter(), fields.size())?);
    let faces = front_and_back(
        [fields.radii(), fields.radii_x()],
        fields.conics(),
        fields.aspheric(),
        thickness,
        SagLayout::Decentred(DVec2::ZERO),
        outline,
    )?;
    let mount = ElementMount { vertex, frame, radius: 0.0 };
    uncrossed(SagElement { mount, outline, faces }, outline, thickness)
}

/// Compiles a mirror, unless it is a round and centred conic.
pub fn mirror_part(fields: Node<MirrorDesc>) -> Checked<Option<SagElement>> {
    let others = [fields.aspheric().any(), fields.radius_x().any(), fields.off_axis().any(), fields.size().any()];
    let Some(other) = others.into_iter().flatten().next() else { return Ok(None) };
    if let Some(hole) = fields.hole_diameter().get() {
        return Err(hole.diagnostic(format!("a `Mirror` with `{}` cannot have a hole", other.field)));
    }
    let ((parent_vertex, frame), outline) =
        (pose(fields.pose())?, outline(fields.any(), fields.diameter(), fields.size())?);
    let centre = fields.off_axis().read_or(DVec2::ZERO, super::profiles::point)?;
    let own = FaceFields {
        radius: fields.radius().required()?,
        conic: fields.conic().get(),
        aspheric: fields.aspheric().get(),
        radius_x: fields.radius_x().get(),
    };
    let mount = ElementMount { vertex: parent_vertex + frame.to_world(centre.extend(0.0)), frame, radius: 0.0 };
    Ok(Some(SagElement { mount, outline, faces: vec![own.face(SagLayout::Decentred(centre), 0.0, outline)?] }))
}

pub fn mirror(fields: Node<MirrorDesc>) -> Checked<Shape> {
    if let Some(part) = mirror_part(fields)? {
        return Ok(Shape::SagElement(Box::new(part)));
    }
    let mount = mount(fields.diameter(), fields.pose())?;
    let conic = conic_surface(fields.radius().required()?, fields.conic().read_or(0.0, Node::number)?, mount.radius)?;
    let fits = |hole: f64| (0.0..2.0 * mount.radius).contains(&hole);
    let hole =
        fields.hole_diameter().read_or(0.0, |hole| hole.number_where(fits, "0 or more, and less than `diameter`"))?;
    Ok(Shape::Dish(Dish { mount, conic, hole_radius: hole / 2.0 }))
}

pub fn lens_array(fields: Node<LensArrayDesc>) -> Checked<Shape> {
    let (thickness, given) = (fields.thickness().required()?, fields.pitch().required()?);
    let (mut pitch, is_hexagonal) = (number_pair(given, |own| own.positive())?, fields.hexagonal().flag_or(false));
    if is_hexagonal && pitch.x != pitch.y {
        return Err(given.expected("one number in a `hexagonal` array"));
    }
    pitch.y *= if is_hexagonal { 0.75_f64.sqrt() } else { 1.0 };
    let counts = number_pair(fields.count().required()?, |count| Ok(count.integer(1..=limits::LENSLETS)? as f64))?;
    // The lattice is centred, so an even number of lenslets has a seam in the middle.
    let lattice = Lattice { origin: ((counts - 1.0) / 2.0).fract() * pitch, pitch, is_hexagonal };
    let ((vertex, frame), outline) = (pose(fields.pose())?, Outline::Rectangle { half_size: counts * pitch / 2.0 });
    let faces = front_and_back(
        [fields.radii(), fields.radii_x()],
        fields.conics(),
        fields.aspheric(),
        thickness,
        SagLayout::Array(lattice),
        outline,
    )?;
    let mount = ElementMount { vertex, frame, radius: 0.0 };
    let one_cell = Outline::Rectangle { half_size: if is_hexagonal { pitch } else { pitch / 2.0 } };
    uncrossed(SagElement { mount, outline, faces }, one_cell, thickness)
}
