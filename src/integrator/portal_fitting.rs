//! Finds [portals](super::portals) from the rays of trial paths that brought much light.
//!
//! An opening lies in the plane of the wall around it, and a pane or a bright patch in its own. So the planes of the
//! surfaces that paths meet are tried in turn, and for a curved wall those across the waists of bundles of rays, for
//! the rectangle that would lower the variance most for its cost. If a rectangle holds the part `W` of the variance
//! `V`, and rays to it at the BSDF's density would add the part `c` to the cost, the best density makes variance times
//! cost about `(√(V - W) + √(W c))²`, as in stratified sampling with Neyman allocation. A wrong portal costs time, and
//! never changes the mean.

use std::f64::consts::PI;

use glam::DMat3;
use rustc_hash::FxHashSet;

use super::portals::{MAX_PORTALS, Portal};
use crate::math::{Bounds, DVec2, DVec3, Frame, Ray, quantile};
use crate::parallel;
use crate::sort;

/// The number of rays that are resampled by their variance, and of the vertices from which costs are estimated.
const FITTED_RAYS: usize = 1024;
const VIEWERS: usize = 256;
/// The number of planes that are tried.
const PLANES: usize = 24;
/// The number of equal parts among which a rectangle's edges are chosen, at each of the `TRIMMING_STEPS`.
const QUANTILES: usize = 20;
const TRIMMING_STEPS: usize = 6;
/// The least effective number of rays in a portal. Fewer are taken for fireflies.
const MIN_RAYS: f64 = 4.0;
/// The limit on half a portal's side, over the median distance from which its rays come.
const MAX_HALF_SIDE: f64 = 1.5;
/// The first portal must lower variance times cost by at least the first factor, and each further one by the second.
/// Those add next to nothing to the cost of a vertex, and several small gains may make a large one.
const MIN_GAINS: [f64; 2] = [1.1, 1.025];
/// A waist must be this much better than the plane of a surface, in which an opening's edges are sharp.
const MIN_WAIST_GAIN: f64 = 1.4;
/// The relative variance of a sample that no portal removes, and the further fraction of the whole that none does.
const IRREDUCIBLE_VARIANCE: (f64, f64) = (0.15, 0.005);

/// A ray that left a broad surface on a trial path, with what came back along it.
#[derive(Clone, Copy, Debug)]
pub struct PathEdge {
    /// The number of the camera sample that the path belongs to.
    pub sample: usize,
    pub ray: Ray,
    /// The unit normal at the ray's origin.
    pub normal: DVec3,
    /// The distance to the ray's hit, which may be infinite.
    pub length: f64,
    /// The unit normal there, on the side that the ray meets.
    pub end_normal: Option<DVec3>,
    /// The ray's share of the second moment of a sample, relative to the pixel's brightness, if it had not been guided.
    pub second_moment: f64,
    /// The factor by which portals have lowered that second moment.
    pub oversampling: f64,
    /// The cost of the ray and all that followed it, in path vertices.
    pub cost: f64,
}

/// The point at which a ray crosses a plane, in that plane's frame.
#[derive(Clone, Copy)]
struct Crossing {
    position: DVec2,
    /// The distance from the ray's origin.
    distance: f64,
    second_moment: f64,
    cost: f64,
}

/// A rectangle with the part of the variance that it holds, and the part that it adds to the cost for each unit of
/// oversampling.
#[derive(Clone, Copy)]
struct Candidate {
    portal: Portal,
    second_moment: f64,
    relative_cost: f64,
}

/// The square root of variance times cost, with a portal at its best density.
fn inefficiency(variance: f64, second_moment: f64, relative_cost: f64) -> f64 {
    ((variance - second_moment).max(0.0) + irreducible(variance)).sqrt() + (second_moment * relative_cost).sqrt()
}

fn irreducible(variance: f64) -> f64 {
    IRREDUCIBLE_VARIANCE.0 + IRREDUCIBLE_VARIANCE.1 * variance
}

/// The factor on a side of the box about this many rays, which makes it cover those that were not seen.
fn margin(rays: f64) -> f64 {
    1.02 + 6.0 / rays
}

/// About `count` of the `edges`, by systematic resampling in proportion to their second moments. Their sum is kept.
fn resample(edges: &[PathEdge], count: usize) -> Vec<PathEdge> {
    let step = edges.iter().map(|edge| edge.second_moment).sum::<f64>() / count as f64;
    let mut sum = step / 2.0;
    let keep = |edge: &PathEdge| {
        if edge.second_moment < step {
            sum += edge.second_moment;
            (sum >= step).then(|| sum -= step)?;
        }
        Some(PathEdge { second_moment: edge.second_moment.max(step), ..*edge })
    };
    edges.iter().filter_map(keep).collect()
}

/// The planes on which most of the `points` lie, each as a point and a unit normal.
fn common_planes(points: impl Iterator<Item = (DVec3, DVec3)>) -> Vec<(DVec3, DVec3)> {
    let mut planes: Vec<((DVec3, DVec3), usize)> = Vec::new();
    for (point, normal) in points {
        let holds = |(origin, own): (DVec3, DVec3)| {
            own.dot(normal) > 0.9999 && own.dot(point - origin).abs() <= 1e-4 * point.distance(origin)
        };
        match planes.iter_mut().find(|entry| holds(entry.0)) {
            Some(entry) => entry.1 += 1,
            None => planes.push(((point, normal), 1)),
        }
    }
    sort::by_key(&mut planes, |entry| std::cmp::Reverse(entry.1));
    planes.iter().take(PLANES).map(|entry| entry.0).collect()
}

/// The plane across the waist of a bundle of `edges`, where their lines are closest together by least squares.
fn waist_plane<'a>(edges: impl Iterator<Item = &'a PathEdge>) -> Option<(DVec3, DVec3)> {
    let (mut matrix, mut moment, mut heading) = (DMat3::ZERO, DVec3::ZERO, DVec3::ZERO);
    for &PathEdge { ray: Ray { origin, direction }, .. } in edges {
        let along = DMat3::from_cols(direction * direction.x, direction * direction.y, direction * direction.z);
        let across = DMat3::IDENTITY - along;
        (matrix, moment, heading) = (matrix + across, moment + across * origin, heading + direction);
    }
    Some((matrix.inverse() * moment, -heading.try_normalize()?)).filter(|plane| plane.0.is_finite())
}

/// Where `edge` crosses the plane from its front, if that is within the fraction `reach` of its length.
fn crossing_point(edge: &PathEdge, (origin, normal): (DVec3, DVec3), reach: f64) -> Option<DVec3> {
    let (height, cosine) = ((edge.ray.origin - origin).dot(normal), -edge.ray.direction.dot(normal));
    (height > 0.0 && cosine > 1e-3 && height < reach * edge.length * cosine).then(|| edge.ray.at(height / cosine))
}

/// The reaches of the rays that pass through an opening, and of those that may also end on a slightly curved patch.
const REACHES: [f64; 2] = [1.0 - 1e-5, 1.05];

/// The mean form factor of a small surface from the origins of the `viewers`.
fn form_factor(viewers: &[PathEdge], (centre, normal): (DVec3, DVec3), area: f64) -> f64 {
    let from = |viewer: &PathEdge| {
        let (direction, distance) = (centre - viewer.ray.origin).normalize_and_length();
        let cosines = direction.dot(viewer.normal).max(0.0) * (-direction.dot(normal)).max(0.0);
        cosines * area / (PI * distance * distance + area)
    };
    // A surface that no viewer faces is still not free to sample.
    (viewers.iter().map(from).sum::<f64>() / viewers.len() as f64).max(1e-9)
}

/// A box about nearly all the `viewers`, with a margin. A wall's plane goes on beyond the building, where it would catch
/// the rays that have left by other openings.
fn inhabited_bounds(viewers: &[PathEdge]) -> Bounds {
    let [min, max] = [0.03, 0.97].map(|fraction| {
        DVec3::from_array([0, 1, 2].map(|axis| quantile(viewers.iter().map(|edge| edge.ray.origin[axis]), fraction)))
    });
    Bounds { min, max }.expanded(DVec3::splat(0.1 * min.distance(max)))
}

fn mean_cost(crossings: &[Crossing]) -> f64 {
    crossings.iter().map(|at| at.cost).sum::<f64>() / crossings.len() as f64
}

fn bounding_box(crossings: &[Crossing]) -> [DVec2; 2] {
    let grow = |[min, max]: [DVec2; 2], at: &Crossing| [min.min(at.position), max.max(at.position)];
    crossings.iter().fold([DVec2::INFINITY, DVec2::NEG_INFINITY], grow)
}

/// The sum of the second moments, and the effective number of rays that it comes from.
fn moment_and_rays(crossings: &[Crossing]) -> (f64, f64) {
    let sum: f64 = crossings.iter().map(|at| at.second_moment).sum();
    (sum, sum * sum / crossings.iter().map(|at| at.second_moment.powi(2)).sum::<f64>())
}

/// The direction along which the `crossings` are spread most.
fn principal_axis(crossings: &[Crossing]) -> DVec2 {
    let mean = crossings.iter().map(|at| at.position).sum::<DVec2>() / crossings.len() as f64;
    let doubled_angle: DVec2 = crossings.iter().map(|at| (at.position - mean).rotate(at.position - mean)).sum();
    DVec2::from_angle(doubled_angle.to_angle() / 2.0)
}

/// Cuts the `crossings` down to the range along `axis` that makes the best portal, if any has enough rays.
fn trim(crossings: &mut Vec<Crossing>, axis: usize, variance: f64, cost_per_area: f64) -> Option<()> {
    sort::by_number(crossings, |item| item.position[axis]);
    let ([min, max], count) = (bounding_box(crossings), crossings.len());
    let mut sums = vec![DVec2::ZERO];
    for at in &*crossings {
        sums.push(sums[sums.len() - 1] + DVec2::new(at.second_moment, at.second_moment.powi(2)));
    }
    let mut cuts: Vec<usize> = (0..=QUANTILES).map(|step| step * count / QUANTILES).collect();
    cuts.extend([1, 3].iter().filter(|&&few| few < count).flat_map(|&few| [few, count - few]));
    let score = |(first, end): (usize, usize)| {
        let sum = sums[end] - sums[first];
        let rays = Some(sum.x * sum.x / sum.y).filter(|&rays| end > first && rays >= MIN_RAYS)?;
        let width = crossings[end - 1].position[axis] - crossings[first].position[axis];
        let area = width * (max - min)[1 - axis] * margin(rays).powi(2);
        Some((inefficiency(variance, sum.x, area * cost_per_area), first..end))
    };
    let ranges = cuts.iter().flat_map(|&first| cuts.iter().map(move |&end| (first, end)));
    let (_, best) = ranges.filter_map(score).min_by(|a, b| a.0.total_cmp(&b.0))?;
    *crossings = crossings[best].to_vec();
    Some(())
}

/// The best rectangle about `crossings` whose sides lie along the axes of `frame`.
fn fit_rectangle(
    mut crossings: Vec<Crossing>,
    (origin, frame): (DVec3, Frame),
    viewers: &[PathEdge],
    variance: f64,
) -> Option<Candidate> {
    let variance = variance.max(moment_and_rays(&crossings).0);
    let enclose = |crossings: &[Crossing]| {
        let ([min, max], (second_moment, rays)) = (bounding_box(crossings), moment_and_rays(crossings));
        let (centre, half) = (origin + frame.to_world(min.midpoint(max).extend(0.0)), (max - min) * margin(rays) / 2.0);
        let portal = Portal { centre, half_sides: [frame.x * half.x, frame.y * half.y], oversampling: 0.0 };
        let relative_cost = mean_cost(crossings) * form_factor(viewers, (centre, frame.z), portal.area());
        (portal.area() > 0.0 && portal.area().is_finite()).then_some(Candidate { portal, second_moment, relative_cost })
    };
    for step in 0..TRIMMING_STEPS {
        // The cost of an area is taken where the rays are densest, and not in the middle of the stragglers.
        let [low, high] = [0.35, 0.65].map(|fraction| {
            DVec2::from_array([0, 1].map(|axis| quantile(crossings.iter().map(|at| at.position[axis]), fraction)))
        });
        let (centre, area) = (origin + frame.to_world(low.midpoint(high).extend(0.0)), (high - low).element_product());
        let cost_per_area = mean_cost(&crossings) * form_factor(viewers, (centre, frame.z), area) / area;
        trim(&mut crossings, step % 2, variance, Some(cost_per_area).filter(|cost| cost.is_finite())?)?;
    }
    // Points that are sampled uniformly on a rectangle are far from uniform in direction, if it is longer than it is far.
    sort::by_number(&mut crossings, |item| item.distance);
    let max_half_side = MAX_HALF_SIDE * crossings[crossings.len() / 2].distance;
    enclose(&crossings).filter(|candidate| candidate.portal.half_sides.iter().all(|half| half.length() < max_half_side))
}

/// The rectangles that might be portals in one `plane`. Their sides follow the rays, or the commonest of the `planes`
/// that is not parallel, as a window's follow the floor.
fn candidates_in(
    plane @ (origin, normal): (DVec3, DVec3),
    planes: &[(DVec3, DVec3)],
    (edges, viewers, bounds): (&[PathEdge], &[PathEdge], Bounds),
    (variance, min_gain): (f64, f64),
) -> Vec<Candidate> {
    let tangent = planes.iter().map(|other| other.1).find(|other| other.dot(normal).abs() < 0.9);
    let aligned = tangent.map_or_else(|| Frame::from_z(normal), |tangent| Frame::with_tangent(normal, tangent));
    let mut candidates = Vec::new();
    for reach in REACHES {
        let crossings_in = |frame: Frame| -> Vec<Crossing> {
            let crossing = |edge: &PathEdge| {
                let point =
                    crossing_point(edge, plane, reach).filter(|&point| point == point.clamp(bounds.min, bounds.max))?;
                let (position, distance) = (frame.to_local(point - origin).truncate(), point.distance(edge.ray.origin));
                Some(Crossing { position, distance, second_moment: edge.second_moment, cost: edge.cost })
            };
            edges.iter().filter_map(crossing).collect()
        };
        let crossings = crossings_in(aligned);
        if moment_and_rays(&crossings).0 > (1.0 - 1.0 / min_gain) * variance {
            let turned = Frame::with_tangent(normal, aligned.to_world(principal_axis(&crossings).extend(0.0)));
            candidates.extend(fit_rectangle(crossings, (origin, aligned), viewers, variance));
            candidates.extend(fit_rectangle(crossings_in(turned), (origin, turned), viewers, variance));
        }
    }
    candidates
}

fn crosses(edge: &PathEdge, portal: &Portal) -> bool {
    crossing_point(edge, (portal.centre, portal.normal()), REACHES[1]).is_some_and(|point| {
        portal.half_sides.iter().all(|half| (point - portal.centre).dot(*half).abs() <= half.length_squared())
    })
}

/// The portals that pay, for the `edges` of trial paths whose samples would have this relative `variance` unguided.
pub fn fit_portals(edges: &[PathEdge], variance: f64) -> Vec<Portal> {
    let viewers: Vec<PathEdge> = edges.iter().step_by(edges.len() / VIEWERS + 1).copied().collect();
    let (mut edges, mut chosen, mut left) = (edges.to_vec(), Vec::<Candidate>::new(), variance);
    let (bounds, mut all_beyond) = (inhabited_bounds(&viewers), 0.0);
    while chosen.len() < MAX_PORTALS {
        let (fitted, min_gain) = (resample(&edges, FITTED_RAYS), MIN_GAINS[chosen.len().min(1)]);
        let ends = fitted.iter().step_by(fitted.len() / VIEWERS + 1);
        let ends = ends.filter_map(|edge| Some((edge.ray.at(edge.length), edge.end_normal?)));
        let planes = common_planes(ends.chain(viewers.iter().map(|viewer| (viewer.ray.origin, viewer.normal))));
        let candidates_in =
            |plane: &(DVec3, DVec3)| candidates_in(*plane, &planes, (&fitted, &viewers, bounds), (left, min_gain));
        let score = |candidate: &Candidate| inefficiency(left, candidate.second_moment, candidate.relative_cost);
        let by_score = |a: &Candidate, b: &Candidate| score(a).total_cmp(&score(b));
        let candidates = parallel::map(&planes, |plane| Vec::from_iter(candidates_in(plane)));
        let on_surface = candidates.into_iter().flatten().min_by(by_score);
        let waists = [
            waist_plane(fitted.iter().filter(|edge| edge.length.is_infinite())),
            on_surface.and_then(|best| waist_plane(fitted.iter().filter(|edge| crosses(edge, &best.portal)))),
        ];
        let is_clearly_better =
            |waist: &Candidate| on_surface.is_none_or(|best| score(waist) * MIN_WAIST_GAIN.sqrt() < score(&best));
        let best =
            waists.iter().flatten().flat_map(candidates_in).min_by(by_score).filter(is_clearly_better).or(on_surface);
        let Some(best) = best.filter(|best| score(best) * min_gain.sqrt() < inefficiency(left, 0.0, 0.0)) else {
            break;
        };
        // A path that found the portal by luck owes the light of all its rays to that.
        let through: Vec<PathEdge> = edges.extract_if(.., |edge| crosses(edge, &best.portal)).collect();
        let lucky: FxHashSet<usize> =
            through.iter().filter(|edge| edge.oversampling == 1.0).map(|edge| edge.sample).collect();
        edges.retain(|edge| !lucky.contains(&edge.sample));
        // What guiding has left of the variance comes from beyond the portal, where there may be another.
        let guided = through.iter().filter(|edge| edge.oversampling > 1.0);
        let beyond: f64 = guided.map(|edge| edge.second_moment / edge.oversampling).sum();
        left = (left - through.iter().map(|edge| edge.second_moment).sum::<f64>()).max(0.0) + beyond;
        all_beyond += beyond;
        chosen.push(best);
    }
    // What comes from beyond a portal falls with its density, so it is no part of what that density is weighed against.
    let rest = (left - all_beyond).max(0.0) + irreducible(variance);
    let with_density = |Candidate { portal, second_moment, relative_cost }: Candidate| Portal {
        oversampling: ((second_moment / (rest * relative_cost)).sqrt() - 1.0).max(1.0),
        ..portal
    };
    chosen.into_iter().map(with_density).collect()
}
