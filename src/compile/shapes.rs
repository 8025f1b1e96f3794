//! Compiles the `shape` of an object: an analytic shape, a triangle mesh, or a CSG combination of solids.

use std::path::Path;
use std::sync::Arc;

use glam::DAffine3;

use super::height_field::height_field;
use super::{optical_elements, profiles, sag_elements};
use crate::describe::{DiscDesc, MeshDesc, Operand, Operands, ShapeDesc, operands_form};
use crate::geometry::mesh::{Mesh, MeshData};
use crate::geometry::shape::{Cone, Csg, CsgOperation, Cuboid, Disc, Polygon, Quad, Sphere, Surface};
use crate::geometry::{Instance, Shape};
use crate::math::{DVec3, Transform};
use crate::property::{CompileContext, box_bounds, transform};
use crate::schema::{AnyNode, Asset, Checked, Node, Slot, Vector};
use crate::{import, limits};

/// Compiles a shape that is one piece.
pub fn shape(context: &mut CompileContext, node: Node<ShapeDesc>) -> Checked<Shape> {
    let point_or_origin = |field: Slot<Vector>| field.read_or(DVec3::ZERO, Node::vector);
    Ok(match node.value {
        ShapeDesc::Sphere(desc) => {
            let fields = node.holding(desc);
            let center = point_or_origin(fields.center())?;
            Shape::Sphere(Sphere { center, radius: fields.radius().read_or(1.0, Node::positive)? })
        }
        ShapeDesc::Box(desc) => {
            Shape::Cuboid(Cuboid::new(box_bounds(node.holding(desc).min(), node.holding(desc).max())?))
        }
        ShapeDesc::Quad(desc) => {
            let fields = node.holding(desc);
            let corner = point_or_origin(fields.corner())?;
            let quad = Quad::new(corner, fields.u().required()?.vector()?, fields.v().required()?.vector()?);
            let no_area = || node.diagnostic("this `Quad` has no area: `u` and `v` must not be zero or parallel");
            Shape::Quad(quad.ok_or_else(no_area)?)
        }
        ShapeDesc::Triangle(desc) => {
            let fields = node.holding(desc);
            polygon(node.any(), &[fields.a().required()?, fields.b().required()?, fields.c().required()?])?
        }
        ShapeDesc::Polygon(desc) => {
            let points = node.holding(desc).points().required()?;
            polygon(points.any(), &points.items().collect::<Vec<_>>())?
        }
        ShapeDesc::Disc(desc) => disc(node.holding(desc))?,
        ShapeDesc::Cylinder(desc) => {
            let fields = node.holding(desc);
            let radii = [fields.radius().read_or(1.0, Node::positive)?; 2];
            cone(node.any(), [fields.base(), fields.top()], radii, fields.capped())?
        }
        ShapeDesc::Cone(desc) => {
            let fields = node.holding(desc);
            let base_radius = fields.base_radius().read_or(1.0, Node::non_negative)?;
            let radii = [base_radius, fields.top_radius().read_or(0.0, Node::non_negative)?];
            cone(node.any(), [fields.base(), fields.top()], radii, fields.capped())?
        }
        ShapeDesc::Mesh(desc) => mesh(context, node.holding(desc), None)?,
        ShapeDesc::HeightField(desc) => Shape::Mesh(height_field(context, node.holding(desc))?),
        ShapeDesc::Prism(desc) => optical_elements::prism(node.holding(desc))?,
        ShapeDesc::Lens(desc) => sag_elements::lens(node.holding(desc))?,
        ShapeDesc::Mirror(desc) => sag_elements::mirror(node.holding(desc))?,
        ShapeDesc::LensArray(desc) => sag_elements::lens_array(node.holding(desc))?,
        ShapeDesc::FresnelLens(desc) => profiles::fresnel_lens(node.holding(desc))?,
        ShapeDesc::Revolved(desc) => profiles::revolved(node.holding(desc))?,
        ShapeDesc::Extruded(desc) => profiles::extruded(node.holding(desc))?,
        ShapeDesc::ThinLens(_) => return Err(node.diagnostic("a `ThinLens` is no solid, so it cannot be combined")),
        ShapeDesc::Union(operands) => csg(context, node.holding(operands), CsgOperation::Union)?,
        ShapeDesc::Intersection(operands) => csg(context, node.holding(operands), CsgOperation::Intersection)?,
        ShapeDesc::Difference(operands) => csg(context, node.holding(operands), CsgOperation::Difference)?,
        ShapeDesc::Gltf(_)
        | ShapeDesc::Doublet(_)
        | ShapeDesc::Prescription(_)
        | ShapeDesc::Aperture(_)
        | ShapeDesc::Cd(_)
        | ShapeDesc::Dvd(_)
        | ShapeDesc::BluRay(_) => {
            return Err(
                node.diagnostic(format!("`{}` is a shape of several pieces, so it cannot be combined", node.kind))
            );
        }
    })
}

fn csg_operand(context: &mut CompileContext, node: Node<Operand>) -> Checked<Instance> {
    let (shape_node, map) = match node.value {
        Operand::Placed(desc) => {
            let fields = node.holding(desc);
            (fields.shape().required()?, fields.transform().read_or(DAffine3::IDENTITY, transform)?)
        }
        Operand::Shape(shape) => (node.holding(shape), DAffine3::IDENTITY),
    };
    let shape = shape(context, shape_node)?;
    if !shape.is_closed() {
        return Err(shape_node.diagnostic("only closed solids can be combined, and this shape is open"));
    }
    let transform =
        Transform::new(map * shape.offset()).ok_or_else(|| node.diagnostic("this `transform` flattens the shape"))?;
    Ok(Instance::new(Arc::new(flipped_if_inside_out(&shape).unwrap_or(shape)), transform))
}

fn csg(context: &mut CompileContext, node: Node<Operands>, operation: CsgOperation) -> Checked<Shape> {
    let items = match node.value {
        Operands::Listed(list) => node.argument(list).items(),
        Operands::Bare(items) => node.holding(items).items(),
    };
    if !(2..=limits::CSG_SHAPES).contains(&items.len()) {
        return Err(node.expected(operands_form(node.kind)));
    }
    let operands = items.map(|item| csg_operand(context, item)).collect::<Checked<Vec<_>>>()?;
    if operands.iter().map(|operand| u64::from(operand.shape.part_count())).sum::<u64>() > u32::MAX.into() {
        return Err(node.diagnostic("these shapes have more than 2^32 faces together"));
    }
    Csg::new(operation, operands)
        .map(Shape::Csg)
        .ok_or_else(|| node.diagnostic("these shapes do not overlap, so their `Intersection` is empty"))
}

pub fn smooth_angle(fields: Node<MeshDesc>) -> Checked<Option<f64>> {
    fields.smooth_angle().optional(|angle| angle.within(0.0..=180.0))
}

fn mesh_cache_tag(smooth_angle: Option<f64>) -> String {
    format!("mesh {smooth_angle:?}")
}

fn build_mesh(data: MeshData, smooth_angle: Option<f64>) -> Result<Mesh, String> {
    Mesh::new(smooth_angle.into_iter().fold(data, MeshData::smoothed)).ok_or("it has no faces with an area".into())
}

/// Compiles a `Mesh` as one piece. `contents` are those of its file, if that has just been read.
pub fn mesh(context: &mut CompileContext, fields: Node<MeshDesc>, contents: Option<MeshData>) -> Checked<Shape> {
    let (angle, file) = (smooth_angle(fields)?, fields.file().required()?);
    let read = |path: &Path| build_mesh(contents.map_or_else(|| import::read_mesh(path), Ok)?, angle);
    context.load(file, &mesh_cache_tag(angle), read, |arrays| build_mesh(arrays.to_mesh()?, angle)).map(Shape::Mesh)
}

/// Reads and builds the files of these `meshes` in parallel, for [`mesh`] to find.
pub fn preload_meshes<'a>(context: &mut CompileContext, meshes: impl Iterator<Item = Node<'a, MeshDesc>>) {
    let files = meshes.filter_map(|fields| {
        let (Asset::File(file), angle) = (fields.file().value()?, smooth_angle(fields).ok()?) else { return None };
        Some((file.path(), mesh_cache_tag(angle), angle))
    });
    context.preload(files, |path, &angle| build_mesh(import::read_mesh(path)?, angle));
}

/// Returns the mesh with its winding reversed, if all its faces point inwards. Returns `None` for any other shape.
pub fn flipped_if_inside_out(shape: &Shape) -> Option<Shape> {
    let Shape::Mesh(mesh) = shape else { return None };
    mesh.topology().is_inside_out.then(|| mesh.reversed())?.map(Shape::Mesh)
}

fn polygon(owner: AnyNode, points: &[Node<Vector>]) -> Checked<Shape> {
    if points.len() > limits::POLYGON_POINTS {
        return Err(owner.diagnostic(format!("a `Polygon` may have at most {} points", limits::POLYGON_POINTS)));
    }
    let points = points.iter().map(|point| point.vector()).collect::<Checked<Vec<_>>>()?;
    Polygon::new(&points).map(Shape::Polygon).map_err(|cause| owner.diagnostic(format!("these points {cause}")))
}

fn disc(fields: Node<DiscDesc>) -> Checked<Shape> {
    let radius = fields.radius().read_or(1.0, Node::positive)?;
    let is_inside = |inner: f64| (0.0..radius).contains(&inner);
    let inner_radius = fields
        .inner_radius()
        .read_or(0.0, |inner| inner.number_where(is_inside, "0 or more, and less than `radius`"))?;
    Ok(Shape::Disc(Disc::new(
        fields.center().read_or(DVec3::ZERO, Node::vector)?,
        fields.normal().read_or(DVec3::Y, |node| node.direction())?,
        radius,
        inner_radius,
    )))
}

fn cone(owner: AnyNode, ends: [Slot<Vector>; 2], radii: [f64; 2], capped: Slot<bool>) -> Checked<Shape> {
    let base = ends[0].read_or(DVec3::ZERO, Node::vector)?;
    let top = ends[1].read_or(base + DVec3::Y, Node::vector)?;
    if base.distance(top) < 1.0 / limits::MAGNITUDE {
        return Err(ends[1].or_owner().diagnostic("`top` must differ from `base`"));
    }
    if radii[0].max(radii[1]) < 1.0 / limits::MAGNITUDE {
        return Err(owner.diagnostic("`base_radius` and `top_radius` must not both be 0"));
    }
    Ok(Shape::Cone(Cone::new(base, top, radii, capped.flag_or(true))))
}
