//! The lights, objects and detectors of a bench as they are written: their names, and the points that beams start from.

use glam::DAffine3;

use crate::compile::optical_elements::{PoseFields, pose};
use crate::compile::sag_elements::mirror_part;
use crate::describe::{
    DetectorDesc, EmissionDesc, LightDesc, LightSpectrumDesc, ObjectDesc, PlaceDesc, SceneDesc, ShapeDesc,
};
use crate::math::{DVec2, DVec3, Frame};
use crate::property::transform;
use crate::schema::{Checked, Node, Slot, Vector};

#[derive(Clone, Copy)]
pub enum PartKind<'a> {
    Light(Node<'a, LightDesc>),
    Object(Node<'a, ObjectDesc>),
    /// A detector, with its `position`.
    Detector(Slot<'a, Vector>),
}

#[derive(Clone, Copy)]
pub struct BenchPart<'a> {
    pub kind: PartKind<'a>,
    /// Its index in the scene's list of its kind.
    pub index: usize,
    pub name: Option<&'a String>,
    pub place: Option<Node<'a, PlaceDesc>>,
}

/// The parts that have a `place`, or a name by which one could refer to them.
pub fn bench_parts(scene: Node<'_, SceneDesc>) -> impl Iterator<Item = BenchPart<'_>> {
    let lights = scene.lights().items().enumerate().map(|(index, light)| {
        let name = match light.value {
            LightDesc::Point(desc) => light.holding(desc).name().value(),
            LightDesc::Spot(desc) => light.holding(desc).name().value(),
            LightDesc::Beam(desc) => light.holding(desc).name().value(),
            LightDesc::Laser(desc) => light.holding(desc).name().value(),
            LightDesc::Distant(_) | LightDesc::RayFile(_) => None,
        };
        BenchPart { kind: PartKind::Light(light), index, name, place: None }
    });
    let objects = scene.objects().items().enumerate().map(|(index, object)| BenchPart {
        kind: PartKind::Object(object),
        index,
        name: object.name().value(),
        place: object.place().get(),
    });
    let detectors = scene.detectors().items().enumerate().filter_map(|(index, node)| {
        let (name, position, place) = match node.value {
            DetectorDesc::Irradiance(desc) => (&desc.name, node.holding(desc).position(), node.holding(desc).place()),
            DetectorDesc::Spectrometer(desc) => (&desc.name, node.holding(desc).position(), node.holding(desc).place()),
            DetectorDesc::Intensity(_) | DetectorDesc::Surface(_) => return None,
        };
        Some(BenchPart { kind: PartKind::Detector(position), index, name: name.get(), place: place.get() })
    });
    lights.chain(objects).chain(detectors).filter(|part| part.name.is_some() || part.place.is_some())
}

/// The middle of a shape, or of a prism's left face, with a frame whose z axis is the way that a beam meets it squarely.
pub fn shape_mount(object: Node<ObjectDesc>) -> Checked<(DVec3, Frame)> {
    let (point, along_z) = (|field: Slot<Vector>| field.read_or(DVec3::ZERO, Node::vector), Frame::upright(DVec3::Z));
    let Some(shape) = object.shape().get() else { return Ok((DVec3::ZERO, along_z)) };
    let upright = |y: DVec3, z: DVec3| Frame::with_tangent(z, y.cross(z));
    Ok(match shape.value {
        ShapeDesc::Quad(desc) => {
            let fields = shape.holding(desc);
            let (u, v) = (point(fields.u())?, point(fields.v())?);
            (point(fields.corner())? + u.midpoint(v), upright(v, v.cross(u).normalize_or(DVec3::Z)))
        }
        ShapeDesc::Disc(desc) => {
            let normal = shape.holding(desc).normal().read_or(DVec3::Y, |node| node.direction())?;
            (point(shape.holding(desc).center())?, upright(Frame::upright(normal).y, -normal))
        }
        ShapeDesc::Prism(desc) => {
            let fields = shape.holding(desc);
            let (sin, cos) = (fields.apex_angle().read_or(60.0, Node::number)? / 2.0).to_radians().sin_cos();
            let middle = DVec3::new(-sin, cos, 0.0) * fields.side().read_or(1.0, Node::number)? / 2.0;
            (middle, upright(DVec3::NEG_Z, DVec3::new(cos, -sin, 0.0)))
        }
        ShapeDesc::Box(desc) => {
            (point(shape.holding(desc).min())?.midpoint(point(shape.holding(desc).max())?), along_z)
        }
        ShapeDesc::Sphere(desc) => (point(shape.holding(desc).center())?, along_z),
        ShapeDesc::Cylinder(desc) => {
            let base = point(shape.holding(desc).base())?;
            (base.midpoint(shape.holding(desc).top().read_or(base + DVec3::Y, Node::vector)?), along_z)
        }
        ShapeDesc::Mirror(desc) => match mirror_part(shape.holding(desc))? {
            Some(part) => (part.mount.vertex + part.mount.frame.z * part.faces[0].height(DVec2::ZERO), along_z),
            None => (pose(shape.holding(desc).pose())?.0, along_z),
        },
        _ => (pose_fields(shape).map_or(Ok(DVec3::ZERO), |[position, _]| point(position))?, along_z),
    })
}

/// The `position` and the `axis` of a shape that light passes along its axis.
fn pose_fields(shape: Node<'_, ShapeDesc>) -> Option<PoseFields<'_>> {
    Some(match shape.value {
        ShapeDesc::Lens(desc) => shape.holding(desc).pose(),
        ShapeDesc::Doublet(desc) => shape.holding(desc).pose(),
        ShapeDesc::Aperture(desc) => shape.holding(desc).pose(),
        ShapeDesc::FresnelLens(desc) => shape.holding(desc).pose(),
        ShapeDesc::LensArray(desc) => shape.holding(desc).pose(),
        ShapeDesc::ThinLens(desc) => shape.holding(desc).pose(),
        ShapeDesc::Revolved(desc) => shape.holding(desc).pose(),
        ShapeDesc::Extruded(desc) => shape.holding(desc).pose(),
        ShapeDesc::Prescription(desc) => [shape.holding(desc).position(), shape.holding(desc).axis()],
        _ => return None,
    })
}

/// The direction of a beam that starts at an object, before its transform, if its shape has one.
fn shape_axis(object: Node<ObjectDesc>) -> Checked<Option<DVec3>> {
    let Some(shape) = object.shape().get() else { return Ok(None) };
    match shape.value {
        ShapeDesc::Quad(_) | ShapeDesc::Disc(_) => Ok(Some(-shape_mount(object)?.1.z)),
        _ => pose_fields(shape).map(|fields| Ok(pose(fields)?.1.z)).transpose(),
    }
}

/// The position of a part that has no `place`, and what it says of a beam that starts there.
pub struct BeamStart {
    pub position: DVec3,
    pub direction: Option<DVec3>,
    pub line_nm: Option<f64>,
}

fn line_nm(emission: Slot<EmissionDesc>) -> Checked<Option<f64>> {
    let Some(spectrum) = emission.get().and_then(|emission| emission.spectrum().get()) else { return Ok(None) };
    let LightSpectrumDesc::Line(nm) = spectrum.value else { return Ok(None) };
    spectrum.argument(nm).number().map(Some)
}

impl BenchPart<'_> {
    pub fn label(&self) -> String {
        let list = if matches!(self.kind, PartKind::Object(_)) { "objects" } else { "detectors" };
        self.name.cloned().unwrap_or_else(|| format!("{list}[{}]", self.index))
    }

    pub fn beam_start(&self) -> Checked<BeamStart> {
        let light = match self.kind {
            PartKind::Light(light) => light,
            PartKind::Detector(position) => {
                return Ok(BeamStart { position: position.required()?.vector()?, direction: None, line_nm: None });
            }
            PartKind::Object(object) => {
                let world_from_object = object.transform().read_or(DAffine3::IDENTITY, transform)?;
                return Ok(BeamStart {
                    position: world_from_object.transform_point3(shape_mount(object)?.0),
                    direction: shape_axis(object)?
                        .and_then(|axis| world_from_object.transform_vector3(axis).try_normalize()),
                    line_nm: line_nm(object.emission())?,
                });
            }
        };
        let (position, direction, emission) = match light.value {
            LightDesc::Point(desc) => (light.holding(desc).position(), None, light.holding(desc).emission()),
            LightDesc::Spot(desc) => {
                let fields = light.holding(desc);
                (fields.position(), Some(fields.direction()), fields.emission())
            }
            LightDesc::Beam(desc) => {
                let fields = light.holding(desc);
                (fields.position(), Some(fields.direction()), fields.emission())
            }
            LightDesc::Laser(desc) => {
                let fields = light.holding(desc);
                return Ok(BeamStart {
                    position: fields.position().required()?.vector()?,
                    direction: Some(fields.direction().required()?.direction()?),
                    line_nm: Some(fields.wavelength_nm().required()?.number()?),
                });
            }
            LightDesc::Distant(_) | LightDesc::RayFile(_) => unreachable!("such a light has no name"),
        };
        Ok(BeamStart {
            position: position.required()?.vector()?,
            direction: direction.map(|direction| direction.required()?.direction()).transpose()?,
            line_nm: line_nm(emission)?,
        })
    }
}
