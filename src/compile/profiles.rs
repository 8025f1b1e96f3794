//! Compiles the shapes that are made of a plane profile: revolved and extruded ones, and Fresnel lenses.

use super::optical_elements::{curvature, pose};
use crate::describe::{ExtrudedDesc, FresnelLensDesc, ProfileStep, RevolvedDesc};
use crate::geometry::profile::{ConicArc, curves};
use crate::geometry::shape::{Extruded, Revolved};
use crate::geometry::{Conic, Profile, Shape};
use crate::limits;
use crate::math::DVec2;
use crate::schema::{Checked, List, Node, Number, Tuple};

pub fn point(node: Node<Tuple<Number, 2>>) -> Checked<DVec2> {
    let [x, y] = node.items();
    Ok(DVec2::new(x.number()?, y.number()?))
}

/// The arcs of a `step` that begins at `start`.
fn step_arcs(step: Node<ProfileStep>, start: DVec2) -> Checked<Vec<ConicArc>> {
    match step.value {
        ProfileStep::Line(end) => Ok(vec![ConicArc::line(start, point(step.holding(end))?)]),
        ProfileStep::Arc(desc) => {
            let fields = step.holding(desc);
            curves::circular_arc([start, point(fields.through().required()?)?, point(fields.to().required()?)?])
                .ok_or_else(|| step.diagnostic("the start of this `Arc`, `through` and `to` lie on one line"))
        }
        ProfileStep::Conic(desc) => {
            let fields = step.holding(desc);
            let conic_constant = fields.conic().read_or(0.0, Node::number)?;
            let conic = Conic { curvature: curvature(fields.radius().required()?)?, conic_constant };
            curves::conic_section(conic, start, fields.to().required()?.number()?)
                .ok_or_else(|| step.diagnostic("this `Conic` does not reach so far from its axis"))
        }
        ProfileStep::Bezier(desc) => {
            let fields = step.holding(desc);
            let (control, end) = (point(fields.control().required()?)?, point(fields.to().required()?)?);
            Ok(vec![ConicArc {
                start,
                control,
                end,
                weight: fields.weight().read_or(1.0, |own| own.within(0.01..=100.0))?,
            }])
        }
        ProfileStep::Spline(list) => {
            let points = [Ok(start)].into_iter().chain(step.argument(list).items().map(point));
            let mut points = points.take(limits::PROFILE_POINTS + 1).collect::<Checked<Vec<_>>>()?;
            points.dedup();
            Ok(if points.len() > 1 { curves::spline(&points) } else { Vec::new() })
        }
    }
}

/// Compiles a profile, in which each face has the number of its step as its name. It is closed if its ends meet or, if
/// it `is_revolved`, if both lie on the axis.
fn profile(list: Node<List<ProfileStep>>, is_revolved: bool) -> Checked<Profile> {
    let mut steps = list.items();
    let Some((first, ProfileStep::Line(start))) = steps.next().map(|first| (first, first.value)) else {
        return Err(list.expected("a list that starts with a point, such as [(0, 0), (5, 0), (5, 2), (0, 2)]"));
    };
    let (start, mut arcs) = (point(first.holding(start))?, Vec::<(ConicArc, String)>::new());
    let end = |arcs: &[(ConicArc, String)]| arcs.last().map_or(start, |last| last.0.end);
    for (number, step) in (1_u32..).zip(steps) {
        let own = step_arcs(step, end(&arcs))?.into_iter().filter(|arc| arc.start != arc.end);
        // A line along the axis of revolution has no area.
        let is_on_axis = |arc: &ConicArc| is_revolved && [arc.start.x, arc.control.x, arc.end.x] == [0.0; 3];
        arcs.extend(own.map(|arc| (arc, if is_on_axis(&arc) { String::new() } else { number.to_string() })));
        if arcs.len() > 2 * limits::PROFILE_POINTS {
            return Err(list.diagnostic(format!("a profile may have at most {} points", limits::PROFILE_POINTS)));
        }
    }
    let (last, size) = (end(&arcs), arcs.iter().map(|arc| arc.0.end.distance(start)).fold(0.0, f64::max));
    let ends_meet = last.distance(start) <= 1e-6 * size;
    if let Some(closing) = arcs.last_mut().filter(|_| ends_meet) {
        closing.0.end = start;
    }
    arcs.retain(|arc| !arc.1.is_empty());
    if arcs.is_empty() {
        return Err(list.diagnostic("this `profile` has no length"));
    }
    let profile = Profile::new(arcs, ends_meet || (is_revolved && start.x == 0.0 && last.x == 0.0));
    if is_revolved && profile.bounds()[0].x < -1e-6 * size {
        return Err(
            list.diagnostic("this `profile` crosses the axis: the first number of a point is a distance from it")
        );
    }
    if let Some(DVec2 { x, y }) = profile.self_crossing().filter(|_| profile.is_closed) {
        return Err(list.diagnostic(format!("this `profile` crosses itself at ({x:.6}, {y:.6})")));
    }
    if profile.is_closed && profile.signed_area() <= 1e-12 * size * size {
        return Err(list.diagnostic("this `profile` is closed, but has no area"));
    }
    Ok(profile)
}

pub fn revolved(fields: Node<RevolvedDesc>) -> Checked<Shape> {
    let (vertex, frame) = pose(fields.pose())?;
    Ok(Shape::Revolved(Box::new(Revolved::new(vertex, frame, profile(fields.profile().required()?, true)?))))
}

pub fn extruded(fields: Node<ExtrudedDesc>) -> Checked<Shape> {
    let ((vertex, frame), length) = (pose(fields.pose())?, fields.length().required()?.positive()?);
    Ok(Shape::Extruded(Box::new(Extruded::new(vertex, frame, profile(fields.profile().required()?, false)?, length))))
}

/// Each facet is part of the hyperboloid that brings a plane wave in the glass to the focus (Hecht, Optics, section
/// 5.2.1). Its inner rim lies in the plane of the back.
pub fn fresnel_lens(fields: Node<FresnelLensDesc>) -> Checked<Shape> {
    let (focal_length, thickness) = (fields.focal_length().required()?.positive()?, fields.thickness().required()?);
    let (index, back) = (fields.design_ior().required()?.within(1.01..=10.0)?, thickness.positive()?);
    let (diameter, pitch) = (fields.diameter().required()?, fields.pitch().required()?);
    let widest = 2.0 * focal_length * (index * index - 1.0).sqrt();
    let radius = diameter.number_where(
        |own| own > 0.0 && own < widest,
        format_args!("above 0 and below {widest:.6}, beyond which the facets would reflect all the light"),
    )? / 2.0;
    let step = pitch.positive()?;
    let rings = (radius / step - 1e-6).ceil().max(1.0);
    if rings > limits::PROFILE_POINTS as f64 {
        return Err(pitch.diagnostic(format!("a `FresnelLens` may have at most {} rings", limits::PROFILE_POINTS)));
    }
    let (mut arcs, mut end) = (Vec::new(), DVec2::new(0.0, back));
    for ring in (0..rings as u32).map(f64::from) {
        let (start, outer) = (DVec2::new(end.x, back), if ring + 1.0 == rings { radius } else { (ring + 1.0) * step });
        let vertex_to_focus = (index * focal_length - start.x.hypot(focal_length)) / (index - 1.0);
        let conic = Conic { curvature: -1.0 / ((index - 1.0) * vertex_to_focus), conic_constant: -index * index };
        let facet = curves::conic_section(conic, start, outer).expect("a hyperbola has no end");
        arcs.extend((end != start).then(|| (ConicArc::line(end, start), "draft".into())));
        end = facet[facet.len() - 1].end;
        arcs.extend(facet.into_iter().map(|arc| (arc, "back".into())));
        if end.y <= 0.0 {
            let problem = thickness.diagnostic("the grooves of this lens are deeper than its `thickness`");
            return Err(problem.hint("make it thicker, or the `pitch` smaller"));
        }
    }
    arcs.push((ConicArc::line(end, end.with_y(0.0)), "edge".into()));
    arcs.push((ConicArc::line(end.with_y(0.0), DVec2::ZERO), "front".into()));
    let (vertex, frame) = pose(fields.pose())?;
    Ok(Shape::Revolved(Box::new(Revolved::new(vertex, frame, Profile::new(arcs, true)))))
}
