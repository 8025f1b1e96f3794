//! Follows the beams of a bench from part to part, and gives each part with a `place` its pose.

use glam::{DAffine3, DMat3};

use super::alignment::{Aim, Orientation, align, deviation};
use super::lone_part::{BenchContext, LonePart, Route};
use super::part::{BenchPart, PartKind, bench_parts};
use crate::compile::bench_poses::{BenchPose, BenchPoses, PlacedPart};
use crate::describe::{BranchDesc, DeviationDesc, PlaceDesc, TargetDesc};
use crate::error::similar_names;
use crate::limits;
use crate::math::{DVec3, Ray};
use crate::schema::{AnyNode, Checked, Node, Vector};

/// The wavelength of a beam that has none, for the parts that treat all alike: the helium d line.
const DEFAULT_NM: f64 = 587.5618;
/// A beam may pass the point `at` by this fraction of the distance to it.
const MAX_MISS: f64 = 1e-4;

#[derive(Clone, Copy)]
struct ChiefRay {
    ray: Ray,
    wavelength_nm: Option<f64>,
    /// The axis that the last part was turned about.
    about: DVec3,
}

/// A part that has its pose.
#[derive(Clone, Copy)]
struct StandingPart {
    world_from_beam: DAffine3,
    orientation: Orientation,
    route: Route,
    wavelength_nm: Option<f64>,
    /// The chief ray as it leaves by the route, in the beam's frame, unless it is stopped.
    exit: Option<Ray>,
}

struct BenchLayout<'a> {
    context: BenchContext<'a>,
    parts: Vec<BenchPart<'a>>,
    standing: Vec<Option<StandingPart>>,
    poses: BenchPoses,
}

/// Refuses more than one of some `fields`.
fn at_most_one(fields: &[Option<AnyNode>]) -> Checked<()> {
    match fields.iter().flatten().collect::<Vec<_>>()[..] {
        [first, second, ..] => Err(second.diagnostic(format!("give either `{}` or `{}`", first.field, second.field))),
        _ => Ok(()),
    }
}

/// The point at which the `beam` meets a part.
fn meeting_point(place: Node<PlaceDesc>, beam: Ray) -> Checked<DVec3> {
    at_most_one(&[place.distance().any(), place.at().any()])?;
    let Some(at) = place.at().get() else { return Ok(beam.at(place.distance().required()?.non_negative()?)) };
    let point = at.vector()?;
    let distance = (point - beam.origin).dot(beam.direction).max(0.0);
    let miss = beam.at(distance).distance(point);
    let problem = at.diagnostic(format!("the beam passes this point at a distance of {miss:.6}"));
    (miss <= MAX_MISS * distance).then_some(point).ok_or(problem.hint("turn the part before it `towards` this one"))
}

impl<'a> BenchLayout<'a> {
    /// The number of the part that has this `name`.
    fn find(&self, name: Node<String>) -> Checked<usize> {
        let mut found = (0..self.parts.len()).filter(|&number| self.parts[number].name == Some(name.value));
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(name.diagnostic(format!("several parts are called \"{}\"", name.value))),
            (None, _) => {
                let like = similar_names(name.value, self.parts.iter().filter_map(|part| Some(part.name?.as_str())));
                let problem = format!("no light, object or detector has the `name` \"{:.60}\"", name.value);
                Err(name.diagnostic(problem).suggest(like, '"'))
            }
        }
    }

    /// The parts that must stand before one with this `place` can, each with the name that refers to it.
    fn needs(&self, place: Node<'a, PlaceDesc>) -> Checked<Vec<(usize, Node<'a, String>)>> {
        let after = place.after().required()?;
        let mut needs = vec![(self.find(after)?, after)];
        if let Some(target) = place.towards().get()
            && let TargetDesc::Named(name) = target.value
        {
            let number = self.find(target.holding(name))?;
            needs.extend(
                self.parts[number].place.filter(|own| !own.at().is_given()).map(|_| (number, target.holding(name))),
            );
        }
        needs.retain(|need| self.parts[need.0].place.is_some());
        Ok(needs)
    }

    fn target(&self, target: Node<TargetDesc>) -> Checked<DVec3> {
        let number = match target.value {
            TargetDesc::Point(point) => return target.holding(point).vector(),
            TargetDesc::Named(name) => self.find(target.holding(name))?,
        };
        match (self.standing[number], self.parts[number].place) {
            (Some(standing), _) => Ok(standing.world_from_beam.translation),
            (None, Some(place)) => place.at().required()?.vector(),
            (None, None) => Ok(self.parts[number].beam_start()?.position),
        }
    }

    fn lone_part(&self, number: usize, route: Route) -> Checked<LonePart> {
        match self.parts[number].kind {
            PartKind::Object(object) => LonePart::object(self.context, object, route),
            PartKind::Light(_) | PartKind::Detector(_) => Ok(LonePart::detector()),
        }
    }

    fn traced_nm(&self, wavelength_nm: Option<f64>) -> f64 {
        let range = self.context.settings.range;
        wavelength_nm.unwrap_or(DEFAULT_NM).clamp(range.low_nm, range.high_nm)
    }

    /// The beam that comes to a part with this `place`, before that gives it another wavelength.
    fn arriving_beam(&self, place: Node<PlaceDesc>) -> Checked<ChiefRay> {
        let after = place.after().required()?;
        let number = self.find(after)?;
        let Some(StandingPart { world_from_beam, orientation, route, wavelength_nm, exit }) = self.standing[number]
        else {
            if let Some(via) = place.via().get() {
                return Err(via.diagnostic("`via` goes with a part that has a `place` of its own"));
            }
            let start = self.parts[number].beam_start()?;
            let direction = place.direction().optional(|node| node.direction())?.or(start.direction);
            let direction =
                direction.ok_or_else(|| after.diagnostic("this has no direction, so `place` needs a `direction`"))?;
            return Ok(ChiefRay {
                ray: Ray { origin: start.position, direction },
                wavelength_nm: start.line_nm,
                about: DVec3::Y,
            });
        };
        if let Some(direction) = place.direction().get() {
            return Err(
                direction.diagnostic(format!("the beam has its direction from the `place` of \"{}\"", after.value))
            );
        }
        let other_exit = |via: Node<BranchDesc>| {
            let route = match via.value {
                BranchDesc::Transmitted => Route { reflects: false, ..route },
                BranchDesc::Reflected => Route { reflects: true, ..route },
                BranchDesc::Order(order) => {
                    Route { order: Some(via.argument(order).integer(-10_000..=10_000)? as i32), ..route }
                }
            };
            let exit = orientation.exit(&self.lone_part(number, route)?, self.traced_nm(wavelength_nm));
            let is_as_asked = |reflects: bool| matches!(via.value, BranchDesc::Order(_)) || reflects == route.reflects;
            if wavelength_nm.is_none() && route.order.is_some_and(|order| order != 0) {
                return Err(via.diagnostic(format!(
                    "this order depends on a `wavelength_nm`, which the `place` of \"{}\" lacks",
                    after.value
                )));
            }
            Ok(exit.filter(|exit| is_as_asked(exit.has_reflection)).map(|exit| exit.ray))
        };
        let exit = place.via().read_or(exit, other_exit)?.ok_or_else(|| {
            let problem = after.diagnostic(format!("no such beam leaves \"{}\"", after.value));
            problem.hint("it needs a material that reflects or transmits sharply, and an `order` that can travel")
        })?;
        let ray = Ray {
            origin: world_from_beam.transform_point3(exit.origin),
            direction: world_from_beam.transform_vector3(exit.direction).normalize(),
        };
        Ok(ChiefRay { ray, wavelength_nm, about: world_from_beam.y_axis })
    }

    /// The beam's frame at a part, and what the part is to do with the beam unless its `incidence` says.
    fn frame_and_aim(&self, place: Node<PlaceDesc>, beam: ChiefRay) -> Checked<(DAffine3, Option<Aim>)> {
        at_most_one(&[place.incidence().any(), place.deviation().any(), place.towards().any()])?;
        at_most_one(&[place.towards().any(), place.about().any()])?;
        let (point, z) = (meeting_point(place, beam.ray)?, beam.ray.direction);
        let across = |axis: DVec3| {
            Some(axis.reject_from_normalized(z)).filter(|part| part.length() > 1e-9).map(DVec3::normalize)
        };
        let given = |about: Node<Vector>| {
            across(about.direction()?).ok_or_else(|| about.expected("a direction that is not along the beam"))
        };
        let mut y = place.about().optional(given)?.or(across(beam.about)).or(across(DVec3::Z)).unwrap_or(DVec3::X);
        let target = place.towards().optional(|target| self.target(target))?;
        if let Some(normal) = target.and_then(|target| across(z.cross((target - point).normalize_or_zero()))) {
            y = if normal.dot(y) < 0.0 { -normal } else { normal };
        }
        let world_from_beam = DAffine3::from_mat3_translation(DMat3::from_cols(y.cross(z), y, z), point);
        let aim = place.deviation().optional(|node| match node.value {
            DeviationDesc::Minimum => Ok(Aim::MinimumDeviation),
            DeviationDesc::Degrees(degrees) => {
                Ok(Aim::Deviation(node.holding(degrees).within(-360.0..=360.0)?.to_radians()))
            }
        })?;
        Ok((
            world_from_beam,
            aim.or(target.map(|target| Aim::Point(world_from_beam.inverse().transform_point3(target)))),
        ))
    }

    fn place(&mut self, number: usize, place: Node<PlaceDesc>) -> Checked<()> {
        let (beam, range) = (self.arriving_beam(place)?, self.context.settings.range);
        let wavelength_nm =
            place.wavelength_nm().optional(|nm| nm.within(range.low_nm..=range.high_nm))?.or(beam.wavelength_nm);
        let order = place.order().optional(|order| Ok(order.integer(-10_000..=10_000)? as i32))?;
        let (route, nm) = (Route { reflects: place.reflects().flag_or(false), order }, self.traced_nm(wavelength_nm));
        let (part, (world_from_beam, aim)) = (self.lone_part(number, route)?, self.frame_and_aim(place, beam)?);
        let needs_wavelength = || {
            let problem = place.diagnostic("this part parts the wavelengths, so `place` needs a `wavelength_nm`");
            problem.hint("give the one that the bench is aligned for")
        };
        match (part.has_grating, order) {
            (true, None) => return Err(place.diagnostic("the `place` of a grating needs the `order` that goes on")),
            (false, Some(_)) => return Err(place.order().or_owner().diagnostic("only a `Grating` has an `order`")),
            (true, Some(order)) if order != 0 && wavelength_nm.is_none() => return Err(needs_wavelength()),
            _ => {}
        }
        let incidence = place.incidence().read_or(0.0, |degrees| degrees.within(-89.999..=89.999))?.to_radians();
        let orientation = aim.map_or(Some(Orientation { incidence, is_flipped: false }), |aim| align(&part, aim, nm));
        let orientation =
            orientation.ok_or_else(|| {
                let field = place.deviation().any().unwrap_or(place.towards().or_owner());
                let problem =
                    field.diagnostic(format!("at no angle of incidence does this part send light of {nm} nm that way"));
                match align(&part, Aim::MinimumDeviation, nm).and_then(|least| least.exit(&part, nm)) {
                    Some(exit) => problem
                        .hint(format!("its `Minimum` is {:.4}°", deviation(exit.ray.direction).abs().to_degrees())),
                    None => problem
                        .hint("check its material, its `order`, and whether it `reflects`; 180 sends a beam back"),
                }
            })?;
        let exit = orientation.exit(&part, nm).map(|exit| exit.ray);
        if wavelength_nm.is_none()
            && let (Some(own), Some(other)) =
                (exit, orientation.exit(&part, range.low_nm.midpoint(range.high_nm) * 0.9))
            && own.direction.distance(other.ray.direction) > 1e-6
        {
            return Err(needs_wavelength());
        }

        self.standing[number] = Some(StandingPart { world_from_beam, orientation, route, wavelength_nm, exit });
        let (own, world_from_part) =
            (self.parts[number], world_from_beam * DAffine3::from_mat3(orientation.beam_from_part()));
        let poses =
            if matches!(own.kind, PartKind::Object(_)) { &mut self.poses.objects } else { &mut self.poses.detectors };
        poses.insert(own.index, BenchPose { world_from_part, part_from_object: part.part_from_object });
        self.poses.placed_parts.push(PlacedPart {
            name: own.label(),
            position: world_from_beam.translation.into(),
            direction: beam.ray.direction.into(),
            incidence_degrees: orientation.incidence.to_degrees(),
            deviation_degrees: exit.map(|exit| deviation(exit.direction).to_degrees()),
        });
        Ok(())
    }
}

/// Finds the pose of each part that has a `place`, after those of the parts that it depends on.
pub fn lay_out(context: BenchContext) -> Checked<BenchPoses> {
    let parts: Vec<BenchPart> = bench_parts(context.scene).collect();
    let mut layout = BenchLayout { context, standing: vec![None; parts.len()], parts, poses: BenchPoses::default() };
    let mut waiting = Vec::new();
    for (number, place) in layout.parts.iter().enumerate().filter_map(|(number, part)| Some((number, part.place?))) {
        if waiting.len() == limits::BENCH_PARTS {
            return Err(place.diagnostic(format!("at most {} parts may have a `place`", limits::BENCH_PARTS)));
        }
        waiting.push((number, place, layout.needs(place)?));
    }
    while !waiting.is_empty() {
        let is_unmet = |need: &&(usize, Node<String>)| layout.standing[need.0].is_none();
        let Some(ready) = waiting.iter().position(|entry| !entry.2.iter().any(|need| is_unmet(&need))) else {
            let unmet = || waiting.iter().flat_map(|entry| &entry.2).filter(is_unmet).map(|need| need.1);
            let name =
                unmet().find(|name| name.field == "towards").or(unmet().next()).expect("something is waited for");
            let problem =
                name.diagnostic(format!("the places of \"{}\" and of other parts depend on each other", name.value));
            return Err(
                problem.hint("a part that the beam is sent `towards` needs a point to be `at`; or give a `deviation`")
            );
        };
        let (number, place, _) = waiting.remove(ready);
        layout.place(number, place)?;
    }
    Ok(layout.poses)
}
