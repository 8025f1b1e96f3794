//! The `shape` of an object.

use std::collections::HashMap;
use std::sync::Arc;

use super::context::Context;
use super::node::{Fields, Node};
use super::report::Checked;
use crate::geometry::Shape;
use crate::geometry::mesh::Mesh;
use crate::geometry::shape::{Cone, Cuboid, Disc, Polygon, Quad, Sphere};
use crate::math::{Bounds, DVec3};
use crate::{import, limits};

const KINDS: [&str; 9] = ["Sphere", "Box", "Quad", "Triangle", "Polygon", "Disc", "Cylinder", "Cone", "Mesh"];

/// Reads shapes, and each mesh file once however many objects use it.
#[derive(Default)]
pub struct Shapes {
    /// By file name and the bits of the smoothing angle.
    meshes: HashMap<(String, Option<u64>), Arc<Mesh>>,
}

impl Shapes {
    pub fn read(&mut self, context: &mut Context, node: Node) -> Checked<Shape> {
        Ok(match node.kind(&KINDS)? {
            "Sphere" => {
                let fields = node.fields(&["center", "radius"])?;
                Shape::Sphere(Sphere { center: center(&fields)?, radius: fields.or("radius", 1.0, Node::positive)? })
            }
            "Box" => cuboid(&node.fields(&["min", "max"])?)?,
            "Quad" => {
                let fields = node.fields(&["corner", "u", "v"])?;
                let quad = Quad::new(
                    fields.or("corner", DVec3::ZERO, Node::vector)?,
                    fields.need("u")?.vector()?,
                    fields.need("v")?.vector()?,
                );
                Shape::Quad(
                    quad.ok_or_else(|| {
                        node.problem("this `Quad` has no area: `u` and `v` must not be zero or parallel")
                    })?,
                )
            }
            "Triangle" => {
                let fields = node.fields(&["a", "b", "c"])?;
                polygon(node, &[fields.need("a")?, fields.need("b")?, fields.need("c")?])?
            }
            "Polygon" => {
                let points = node.fields(&["points"])?.need("points")?;
                polygon(points, &points.list()?)?
            }
            "Disc" => disc(&node.fields(&["center", "normal", "radius", "inner_radius"])?)?,
            "Cylinder" => {
                let fields = node.fields(&["base", "top", "radius", "capped"])?;
                cone(&fields, [fields.or("radius", 1.0, Node::positive)?; 2])?
            }
            "Cone" => {
                let fields = node.fields(&["base", "top", "base_radius", "top_radius", "capped"])?;
                cone(
                    &fields,
                    [
                        fields.or("base_radius", 1.0, Node::not_negative)?,
                        fields.or("top_radius", 0.0, Node::not_negative)?,
                    ],
                )?
            }
            _ => Shape::Mesh(self.mesh(context, &node.fields(&["file", "smooth_angle"])?)?),
        })
    }

    fn mesh(&mut self, context: &mut Context, fields: &Fields) -> Checked<Arc<Mesh>> {
        let (file, angle) = (fields.need("file")?, fields.maybe("smooth_angle", |angle| angle.within(0.0..=180.0))?);
        let key = (file.string()?, angle.map(f64::to_bits));
        if let Some(mesh) = self.meshes.get(&key) {
            return Ok(mesh.clone());
        }
        let mesh = context.read_file(file, |path| {
            let data = import::read_mesh(path)?;
            let data = if let Some(angle) = angle { data.smoothed(angle) } else { data };
            Mesh::new(data).ok_or("it has no faces with an area".into())
        })?;
        Ok(self.meshes.entry(key).or_insert(Arc::new(mesh)).clone())
    }
}

fn center(fields: &Fields) -> Checked<DVec3> {
    fields.or("center", DVec3::ZERO, Node::vector)
}

fn cuboid(fields: &Fields) -> Checked<Shape> {
    let (min, max) = (fields.need("min")?.vector()?, fields.need("max")?);
    match max.vector()? {
        max if (max - min).min_element() >= 1.0 / limits::NUMBER => Ok(Shape::Cuboid(Cuboid::new(Bounds { min, max }))),
        _ => Err(max.expected("above `min` in x, y and z")),
    }
}

fn polygon(owner: Node, points: &[Node]) -> Checked<Shape> {
    if points.len() > limits::POLYGON_POINTS {
        return Err(owner.problem(format!("a `Polygon` may have at most {} points", limits::POLYGON_POINTS)));
    }
    let points = points.iter().map(|point| point.vector()).collect::<Checked<Vec<_>>>()?;
    Polygon::new(&points).map(Shape::Polygon).map_err(|fault| owner.problem(format!("these points {fault}")))
}

fn disc(fields: &Fields) -> Checked<Shape> {
    let radius = fields.or("radius", 1.0, Node::positive)?;
    let is_inside = |inner: f64| (0.0..radius).contains(&inner);
    let inner_radius =
        fields.or("inner_radius", 0.0, |inner| inner.number_that(is_inside, "0 or more, and less than `radius`"))?;
    Ok(Shape::Disc(Disc::new(center(fields)?, fields.or("normal", DVec3::Y, Node::direction)?, radius, inner_radius)))
}

fn cone(fields: &Fields, radii: [f64; 2]) -> Checked<Shape> {
    let base = fields.or("base", DVec3::ZERO, Node::vector)?;
    let top = fields.or("top", base + DVec3::Y, Node::vector)?;
    if base.distance(top) < 1.0 / limits::NUMBER {
        return Err(fields.get("top").unwrap_or(fields.owner).problem("`top` must differ from `base`"));
    }
    if radii[0].max(radii[1]) < 1.0 / limits::NUMBER {
        return Err(fields.owner.problem("`base_radius` and `top_radius` must not both be 0"));
    }
    Ok(Shape::Cone(Cone::new(base, top, radii, fields.or("capped", true, |capped| capped.boolean())?)))
}
