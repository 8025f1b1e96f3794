//! Builds a lens prescription as solids: its elements, mirrors and stop, and a barrel. They are made in millimetres.

use std::sync::Arc;

use glam::{DAffine3, DMat3};

use super::coatings::coating_of_films;
use super::lens_clearance::{first_unreached_surface, with_holes};
use super::material_table::MaterialTable;
use super::optical_elements::{aluminium, pose, thin_lens_piece};
use super::piece::{MaterialSource, ObjectPiece, OwnerInfo};
use super::prescription::prescription;
use super::{media, scatter};
use crate::describe::{BarrelDesc, PrescriptionDesc};
use crate::geometry::shape::{
    Cone, Csg, CsgOperation, Disc, Dish, ElementMount, Lens, SagElement, SagFace, SagLayout, Surface,
};
use crate::geometry::{Instance, Outline, Sag, Shape};
use crate::lens::{Aiming, LensSurface, LensSystem, SurfaceAction, SurfaceAperture};
use crate::material::{Dielectric, Material, SurfaceScatter};
use crate::math::{Bounds, DVec2, DVec3, Frame, Transform};
use crate::medium::Medium;
use crate::property::CompileContext;
use crate::schema::{Checked, Node};

/// The radius of the barrel and of the stop's plate, over that of the widest element.
const BARREL_CLEARANCE: f64 = 1.1;
/// An element whose faces cross is made narrower in steps of this factor.
const TRIM_STEP: f64 = 0.99;
const MAX_TRIM_STEPS: i32 = 200;

const UNTURNED: Frame = Frame { x: DVec3::X, y: DVec3::Y, z: DVec3::Z };

fn mount(surface: &LensSurface, radius: f64) -> ElementMount {
    ElementMount { vertex: surface.vertex, frame: surface.frame.unwrap_or(UNTURNED), radius }
}

/// The face with this `sag`, which is flat beyond `clear_radius`.
fn face(sag: &Sag, clear_radius: f64, vertex_z: f64, radius: f64) -> Option<SagFace> {
    let layout =
        if clear_radius < radius { SagLayout::Flanged(clear_radius) } else { SagLayout::Decentred(DVec2::ZERO) };
    SagFace::new(sag.clone(), layout, vertex_z, Outline::Round { radius })
}

struct LensBuilder<'a> {
    system: &'a LensSystem,
    context: &'a mut CompileContext,
    materials: &'a mut MaterialTable,
    scatter: Option<SurfaceScatter>,
    edge: u32,
    /// The radius of the stop at the prescription's aperture.
    stop_radius: f64,
    pieces: Vec<ObjectPiece>,
    /// The radius of each element's rim, and a height on it, for the rings of a barrel.
    seats: Vec<[f64; 2]>,
}

impl LensBuilder<'_> {
    /// The radius within which the surface with this `number` passes light.
    fn clear_radius(&self, number: usize) -> f64 {
        let surface = &self.system.surfaces[number];
        let radius = match surface.aperture {
            Some((SurfaceAperture::Ring { radii }, DVec2::ZERO, false)) if radii[1] < 1e9 => radii[1],
            _ => surface.semi_diameter,
        };
        if number == self.system.stop {
            self.stop_radius.min(if radius > 0.0 { radius } else { f64::MAX })
        } else {
            radius
        }
    }

    fn polished(&mut self, material: Material) -> u32 {
        self.materials.add(scatter::with_scatter(material, self.scatter.clone()))
    }

    /// The material of the face that the surface with this `number` makes on a solid of this `glass`.
    fn face_material(&mut self, number: usize, glass: &Dielectric) -> u32 {
        let (surfaces, nm) = (&self.system.surfaces, self.system.primary_nm);
        if surfaces[number].action == SurfaceAction::Reflection {
            let coating = coating_of_films(self.context, &surfaces[number].coating);
            let mirror = aluminium(self.context, coating);
            return self.polished(mirror);
        }
        // A coating belongs to the side with the higher index.
        let highest = surfaces[number - 1].index_at(nm).max(surfaces[number].index_at(nm));
        let is_own = self.context.bank.at(glass.interior.index, nm) >= highest;
        let coating = coating_of_films(self.context, if is_own { &surfaces[number].coating } else { &[] });
        self.polished(Material::Dielectric(Dielectric { coating, ..glass.clone() }))
    }

    /// The solid between two surfaces on one axis. Its parts 0 and 1 lie on them, in the order that is also returned.
    fn centred_element(&mut self, mut numbers: [usize; 2]) -> Option<(Shape, [usize; 2])> {
        let surfaces = &self.system.surfaces;
        let thickness = surfaces[numbers[0]].to_local(surfaces[numbers[1]].vertex - surfaces[numbers[0]].vertex).z;
        if thickness < 0.0 {
            numbers.reverse();
        }
        let ([front, back], thickness) = (numbers.map(|number| &surfaces[number]), thickness.abs());
        let clear = numbers.map(|number| self.clear_radius(number));
        let widest = [clear[0], clear[1], front.semi_diameter, back.semi_diameter].into_iter().fold(0.0, f64::max);
        let element = (0..MAX_TRIM_STEPS).find_map(|step| {
            let (radius, trim) = (widest * TRIM_STEP.powi(step), TRIM_STEP.powi(step));
            let faces = vec![
                face(&front.sag, clear[0].min(widest * trim), 0.0, radius)?,
                face(&back.sag, clear[1].min(widest * trim), thickness, radius)?,
            ];
            let element = SagElement { mount: mount(front, radius), outline: Outline::Round { radius }, faces };
            (element.min_thickness(element.outline) >= 0.0).then_some(element)
        })?;
        let (mount, rim) = (element.mount, DVec2::Y * element.mount.radius);
        self.seats
            .push([mount.radius, front.vertex.z + element.faces[0].height(rim).midpoint(element.faces[1].height(rim))]);
        let is_plain = clear[0].min(clear[1]) >= mount.radius && front.sag.is_conic() && back.sag.is_conic();
        let surfaces = [front.sag.conic, back.sag.conic];
        let shape = match is_plain {
            true => Shape::Lens(Lens { mount, surfaces, centre_thickness: thickness, cemented: None }),
            false => Shape::SagElement(Box::new(element)),
        };
        Some((shape, numbers))
    }

    /// The solid between two surfaces that are tilted or decentred: a cylinder from one vertex to the other, which each of
    /// them cuts. Also returns its parts on the two.
    fn wedge_element(&self, numbers: [usize; 2]) -> Option<(Shape, [u32; 2])> {
        let [first, second] = numbers.map(|number| &self.system.surfaces[number]);
        let (axis, length) = (second.vertex - first.vertex).normalize_and_length();
        let radius = self.clear_radius(numbers[0]).max(self.clear_radius(numbers[1]));
        let reach = 4.0 * radius + length;
        let (mut operands, mut parts) = (Vec::new(), [0; 2]);
        for (side, (number, surface)) in numbers.into_iter().zip([first, second]).enumerate() {
            let is_glass_above = (surface.to_global(DVec3::Z).dot(axis) > 0.0) == (side == 0);
            let clear = if surface.sag == Sag::flat() { reach } else { self.clear_radius(number) };
            let far = face(&Sag::flat(), reach, if is_glass_above { 2.0 * reach } else { -2.0 * reach }, reach)?;
            let mut faces = vec![far];
            faces.insert(usize::from(!is_glass_above), face(&surface.sag, clear, 0.0, reach)?);
            parts[side] = operands.iter().map(Shape::part_count).sum::<u32>() + u32::from(!is_glass_above);
            let outline = Outline::Round { radius: reach };
            operands.push(Shape::SagElement(Box::new(SagElement { mount: mount(surface, reach), outline, faces })));
        }
        let ends = [first.vertex - axis * 2.0 * radius, second.vertex + axis * 2.0 * radius];
        (radius > 0.0 && length > 0.0).then_some(())?;
        operands.push(Shape::Cone(Cone::new(ends[0], ends[1], [radius; 2], true)));
        let operands = operands.into_iter().map(|shape| Instance::new(Arc::new(shape), Transform::IDENTITY));
        Some((Shape::Csg(Csg::new(CsgOperation::Intersection, operands.collect())?), parts))
    }

    /// Adds the solid of the glass that lies between the surfaces with these `numbers`, if it has a volume.
    fn add_element(&mut self, numbers: [usize; 2]) -> Option<()> {
        let [first, second] = numbers.map(|number| &self.system.surfaces[number]);
        let (index, offset) = (first.medium.as_ref()?.index.clone(), first.to_local(second.vertex - first.vertex));
        let is_parallel =
            DVec3::AXES.iter().all(|&axis| first.to_global(axis).abs_diff_eq(second.to_global(axis), 1e-9));
        let is_centred = is_parallel && offset.truncate().length() < 1e-9;
        let (shape, numbers, parts) = match is_centred {
            true => self.centred_element(numbers).map(|(shape, numbers)| (shape, numbers, [0, 1]))?,
            false => self.wedge_element(numbers).map(|(shape, parts)| (shape, numbers, parts))?,
        };
        let mut interior = Medium { index: self.context.bank.add(index.n), ..Medium::VACUUM };
        index.k.into_iter().for_each(|k| media::set_absorption_from_k(self.context, &mut interior, k));
        let glass = Dielectric::plain(interior, 0);
        let body = MaterialSource::Fixed(self.materials.add(Material::Dielectric(glass.clone())));
        let mut piece = ObjectPiece::new(shape, body, &format!("surfaces {} to {}", numbers[0], numbers[1]));
        piece.face_names = vec!["edge".into(); piece.shape.part_count() as usize];
        // The side of a wedge may lie in the beam of the next, as in a prism that folds the light, so it stays clear.
        piece.own_faces.extend((2..piece.shape.part_count()).filter(|_| is_centred).map(|part| (part, self.edge)));
        for (number, part) in numbers.into_iter().zip(parts) {
            piece.face_names[part as usize] = number.to_string();
            piece.own_faces.push((part, self.face_material(number, &glass)));
        }
        self.pieces.push(piece);
        Some(())
    }

    fn add_named(&mut self, shape: Shape, material: u32, role: &str, face_name: &str) {
        let face_names = vec![face_name.into(); shape.part_count() as usize];
        self.pieces.push(ObjectPiece { face_names, ..ObjectPiece::new(shape, MaterialSource::Fixed(material), role) });
    }

    /// Adds a mirror in air.
    fn add_mirror(&mut self, number: usize) -> Option<()> {
        let surface = &self.system.surfaces[number];
        let (outline, centre, hole_radius) = match surface.aperture {
            Some((SurfaceAperture::Rectangle { half_size }, centre, false)) => {
                (Outline::Rectangle { half_size }, centre, 0.0)
            }
            Some((SurfaceAperture::Ellipse { half_size }, centre, false)) => {
                (Outline::Round { radius: half_size.max_element() }, centre, 0.0)
            }
            Some((SurfaceAperture::Ring { radii }, centre, false)) if radii[1] < 1e9 => {
                (Outline::Round { radius: radii[1] }, centre, radii[0])
            }
            _ => (Outline::Round { radius: self.clear_radius(number) }, DVec2::ZERO, 0.0),
        };
        let (mut mount, radius) = (mount(surface, outline.half_size().x), outline.half_size().min_element());
        let face =
            SagFace::new(surface.sag.clone(), SagLayout::Decentred(centre), 0.0, outline).filter(|_| radius > 0.0)?;
        let shape = match (outline, centre, surface.sag.is_conic()) {
            (Outline::Round { .. }, DVec2::ZERO, true) => {
                Shape::Dish(Dish { mount, conic: surface.sag.conic, hole_radius })
            }
            _ if hole_radius > 0.0 => return None,
            _ => {
                mount.vertex += surface.to_global(centre.extend(0.0));
                Shape::SagElement(Box::new(SagElement { mount, outline, faces: vec![face] }))
            }
        };
        let coating = coating_of_films(self.context, &surface.coating);
        let mirror = aluminium(self.context, coating);
        let material = self.polished(mirror);
        self.add_named(shape, material, &format!("surface {number}"), &number.to_string());
        Some(())
    }

    /// Adds the plate of a stop or of a round aperture or obscuration, for a surface that turns no light.
    fn add_plate(&mut self, number: usize, outer_radius: f64) -> Option<()> {
        let surface = &self.system.surfaces[number];
        let is_mirror_here = |own: &&LensSurface| {
            own.action == SurfaceAction::Reflection && own.vertex.abs_diff_eq(surface.vertex, 1e-6)
        };
        // A plate at a mirror's vertex, such as the obscuration by a secondary mirror, must not cover its face.
        let behind = self.system.surfaces.iter().find(is_mirror_here).map_or(DVec3::ZERO, |mirror| {
            let (sign, radius) = (if mirror.is_forward { 1.0 } else { -1.0 }, mirror.semi_diameter);
            mirror.to_global(DVec3::Z) * sign * ((sign * mirror.sag.height(DVec2::Y * radius)).max(0.0) + 1e-3 * radius)
        });
        let ring = |centre: DVec2, [inner, outer]: [f64; 2]| {
            let middle = surface.vertex + behind + surface.to_global(centre.extend(0.0));
            (outer > inner).then(|| Shape::Disc(Disc::new(middle, surface.to_global(DVec3::NEG_Z), outer, inner)))
        };
        let beyond = |radius: f64| [radius, outer_radius.max(BARREL_CLEARANCE * radius)];
        let rings = match surface.aperture {
            Some((SurfaceAperture::Ring { radii }, centre, true)) => [ring(centre, radii), None],
            Some((SurfaceAperture::Ring { radii }, centre, false)) if number != self.system.stop => {
                [ring(centre, [0.0, radii[0]]), ring(centre, beyond(radii[1])).filter(|_| radii[1] < 1e9)]
            }
            Some((SurfaceAperture::Ring { radii }, centre, false)) => [ring(centre, [0.0, radii[0]]), None],
            Some(_) => return None,
            None => [None, None],
        };
        let stop = ring(DVec2::ZERO, beyond(self.clear_radius(number))).filter(|_| number == self.system.stop);
        let role = if stop.is_some() { "stop".into() } else { format!("surface {number}") };
        for shape in rings.into_iter().chain([stop]).flatten() {
            self.add_named(shape, self.edge, &role, &number.to_string());
        }
        Some(())
    }

    /// Adds a tube round all the pieces so far, and a ring from it to each element.
    fn add_barrel(&mut self, material: u32, radius: f64) {
        let corners = self.pieces.iter().flat_map(|piece| {
            piece.shape.bounds().corners().map(|corner| piece.object_from_shape.transform_point3(corner))
        });
        let Bounds { min, max } = Bounds::around(corners);
        let tube =
            Cone::new(DVec3::Z * (min.z - 0.01 * radius), DVec3::Z * (max.z + 0.01 * radius), [radius; 2], false);
        self.add_named(Shape::Cone(tube), material, "barrel", "barrel");
        for [inner, height] in std::mem::take(&mut self.seats) {
            let ring = Disc::new(DVec3::Z * height, DVec3::NEG_Z, radius, inner);
            self.add_named(Shape::Disc(ring), material, "barrel", "barrel");
        }
    }
}

/// Whether two runs of glass lie between the same vertices, as when light passes twice through one element.
fn is_same_element(system: &LensSystem, first: [usize; 2], second: [usize; 2]) -> bool {
    let meet = |a: usize, b: usize| system.surfaces[a].vertex.abs_diff_eq(system.surfaces[b].vertex, 1e-6);
    (meet(first[0], second[0]) && meet(first[1], second[1])) || (meet(first[0], second[1]) && meet(first[1], second[0]))
}

pub fn pieces(
    context: &mut CompileContext,
    materials: &mut MaterialTable,
    fields: Node<PrescriptionDesc>,
    owner: OwnerInfo,
) -> Checked<Vec<ObjectPiece>> {
    let system = &with_holes(prescription(context, fields)?);
    let (surfaces, is_straight) = (&system.surfaces, system.first_mirror().or(system.first_asymmetry()).is_none());
    let aiming = fields.file().get().and_then(|_| Aiming::new(system).ok());
    let stop_radius =
        aiming.as_ref().map_or(surfaces[system.stop].semi_diameter, |aiming| aiming.stop_radii.abs().max_element());
    let edge = fields.edge().read_or(MaterialTable::BLACK, |name| materials.index_of(name))?;
    let barrel = fields.barrel().read_or(None, |node| match node.value {
        BarrelDesc::Black(false) => Ok(None),
        _ if !is_straight => Err(node.diagnostic("only a centred lens with no mirrors can have a `barrel`")),
        BarrelDesc::Black(true) => Ok(Some(MaterialTable::BLACK)),
        BarrelDesc::Material(name) => materials.index_of(node.holding(name)).map(Some),
    })?;
    let scatter = fields.scatter().optional(|node| scatter::scatter(context, node))?;
    let mut builder =
        LensBuilder { system, context, materials, scatter, edge, stop_radius, pieces: Vec::new(), seats: Vec::new() };
    let widest =
        system.optical_surfaces().map(|number| surfaces[number].semi_diameter.max(builder.clear_radius(number)));
    let outer_radius = BARREL_CLEARANCE * widest.fold(builder.clear_radius(system.stop), f64::max);
    let (mut elements, mut left_out) = (Vec::new(), Vec::new());
    for number in (1..system.image()).filter(|&number| system.is_physical(number)) {
        let surface = &surfaces[number];
        let is_built = match surface.action {
            _ if !system.is_optical(number) => builder.add_plate(number, if is_straight { outer_radius } else { 0.0 }),
            SurfaceAction::ThinLens { .. } if surface.medium.is_some() || surfaces[number - 1].medium.is_some() => {
                let problem =
                    format!("surface {number} is an ideal (paraxial) lens in glass, which no solid can imitate");
                return Err(fields
                    .diagnostic(problem)
                    .hint("put air on both sides of it, and start the glass at a surface of its own"));
            }
            SurfaceAction::ThinLens { power, .. } if power != 0.0 => {
                let mount = mount(surface, builder.clear_radius(number));
                let piece = thin_lens_piece(builder.materials, mount, 1.0 / power);
                let (role, face_names) = (format!("surface {number}"), vec![number.to_string()]);
                builder.seats.push([mount.radius, surface.vertex.z]);
                (mount.radius > 0.0).then(|| builder.pieces.push(ObjectPiece { role, face_names, ..piece }))
            }
            SurfaceAction::Reflection if surface.medium.is_none() => builder.add_mirror(number),
            _ if surface.medium.is_some() => {
                let run = [number, system.optical_surfaces().find(|&next| next > number).unwrap_or(system.image())];
                let is_new = !elements.iter().any(|&earlier| is_same_element(system, earlier, run));
                elements.push(run);
                if is_new { builder.add_element(run) } else { Some(()) }
            }
            _ => Some(()),
        };
        left_out.extend(is_built.is_none().then_some(number));
        if surface.grating_frequency != 0.0 && !owner.has_faces {
            let problem =
                fields.diagnostic(format!("surface {number} is a grating, whose grooves the file does not describe"));
            builder
                .context
                .warn(problem.hint(format!("give it a `Grating` material, with faces: {{\"{number}\": ...}}")));
        }
    }
    let is_comparable = left_out.is_empty() && !builder.pieces.is_empty();
    if let Some(number) =
        aiming.filter(|_| is_comparable).and_then(|own| first_unreached_surface(&own, &builder.pieces))
    {
        let problem = fields
            .diagnostic(format!("as solids, this lens stops some of its design's axial rays before surface {number}"));
        builder.context.warn(problem.hint("a part stands in the beam, or is too narrow for it"));
    }
    for number in left_out {
        let problem =
            fields.diagnostic(format!("surface {number} of this lens cannot be built as a solid, and is left out"));
        builder.context.warn(problem.hint("it may have no size or no thickness, or an aperture that is not round"));
    }
    if builder.pieces.is_empty() {
        return Err(fields.diagnostic("this lens has no surface that can be built"));
    }
    barrel.into_iter().for_each(|material| builder.add_barrel(material, outer_radius));

    let (position, Frame { x, y, z }) = pose([fields.position(), fields.axis()])?;
    let axes = DMat3::from_cols(x, y, z) * (1e-3 / builder.context.metres_per_unit);
    let object_from_lens = DAffine3::from_mat3_translation(axes, position - axes * surfaces[system.front()].vertex);
    builder.pieces.iter_mut().for_each(|piece| piece.object_from_shape = object_from_lens * piece.object_from_shape);
    Ok(builder.pieces)
}
