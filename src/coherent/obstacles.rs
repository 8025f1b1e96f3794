//! Finds the edges that stand in the way of a wave, from what its probes meet.

use std::sync::Arc;

use super::extent::Extent;
use super::faces::{Face, FaceHit, MonochromaticScene};
use super::mask::Silhouette;
use super::mask_extent::edge_direction;
use super::source::{Carrier, Probe};
use super::tails::kept_tails;
use super::wave::Wave;
use crate::material::Material;
use crate::math::{BoundingSphere, Bounds, DVec2, DVec3, Ray};
use crate::sampling::fibonacci_lattice;
use crate::sensor::DetectorSite;

/// A face that only the tails of a diffracted wave meet makes no edge, unless it takes the first fraction of the power. The
/// second is for a matt face before a detector.
const MIN_TAIL_POWERS: [f64; 2] = [0.01, 0.001];
/// The multiple of a band that takes in any direction.
const ALL_TAILS: f64 = 1e12;
/// The resolution cells of the tails that are kept at a mask, for detectors and for an image.
const TAIL_BUDGETS: [f64; 2] = [512.0 * 512.0, 256.0 * 256.0];
/// A face makes no edge if the fraction of a wave that it takes, times its importance to the first power, is below the
/// second. The pairs are for detectors, where that changes the irradiance by at most 0.6%, and for an image.
const NEGLIGIBLE_CLIPPING: [(f64, f64); 2] = [(0.5, 1e-5), (1.5, 1e-4)];
/// The most objects beside a beam that are searched, and the points of each at which rays are aimed.
const MAX_NEIGHBOURS: usize = 256;
const POINTS_PER_NEIGHBOUR: u32 = 12;
/// The most edges that are sought, and the most for one face.
const MAX_EDGES: [usize; 2] = [192, 24];
const BISECTIONS: usize = 44;
/// Edges are in one plane if their depths differ by less than this fraction of the distance that the wave has come.
const SAME_DEPTH: f64 = 1e-3;
/// A mask may be this many times as deep as the beam is wide.
const MAX_DEPTH_WIDTHS: f64 = 4.0;

/// A ray of a wave with what it meets.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub ray: Ray,
    pub hit: FaceHit,
    pub power: f64,
    /// For a ray that was aimed at something between the probes, the most power that the thing could take.
    pub unseen_power: f64,
    pub is_core: bool,
}

impl Sighting {
    /// Whether the ray meets a polished face at more than 84° from its normal.
    pub fn grazes(&self) -> bool {
        self.hit.face.is_polished()
            && self.hit.interaction.is_some_and(|own| own.normal.dot(self.ray.direction).abs() < 0.1)
    }

    pub fn point(&self) -> Option<DVec3> {
        self.hit.interaction.map(|own| own.surface.point)
    }
}

/// A point of the outline of the nearer of two faces.
#[derive(Clone, Copy)]
struct Edge {
    point: DVec3,
    near: Sighting,
    far: Sighting,
}

/// What stands in one plane across a wave.
pub struct Obstacle {
    pub silhouette: Arc<Silhouette>,
    /// Points of its edges, in the plane.
    pub edges: Vec<DVec2>,
    /// The openings that its objects are known to have.
    pub openings: Vec<Extent>,
    /// One ray for each polished face.
    pub faces: Vec<Sighting>,
    /// The depth from the plane beyond which light that passes is clear of it. A wire ends as far beyond its edges as it
    /// starts before them.
    pub thickness: f64,
    /// Whether light may pass it and meet nothing.
    pub is_open: bool,
    /// See [`kept_tails`].
    pub tails: f64,
}

/// The search for an obstacle in one wave.
pub struct ObstacleSearch<'a> {
    pub scene: &'a MonochromaticScene,
    pub wave: &'a Wave,
    /// Whether a camera sees the matt surfaces.
    pub is_seen: bool,
    pub sightings: Vec<Sighting>,
}

impl<'a> ObstacleSearch<'a> {
    /// Finds what the probes of a `wave` meet, and any small things between them among the objects that pass a `test`.
    pub fn new(
        scene: &'a MonochromaticScene,
        wave: &'a Wave,
        is_seen: bool,
        test: Option<&dyn Fn(u32) -> bool>,
    ) -> Self {
        let mut search = Self { scene, wave, is_seen, sightings: Vec::new() };
        let sight = |probe: &Probe| Sighting {
            power: wave.power_of(probe),
            is_core: probe.is_core,
            ..search.sight(probe.ray.ray)
        };
        search.sightings = wave.probes.iter().map(sight).collect();
        test.into_iter().for_each(|test| search.look_for_small_things(test));
        search
    }

    pub fn sight(&self, ray: Ray) -> Sighting {
        let ray = self.wave.cleared(self.scene, ray);
        Sighting {
            ray,
            hit: self.scene.next_face(&ray, &self.wave.stack).0,
            power: 0.0,
            unseen_power: 0.0,
            is_core: true,
        }
    }

    fn depth(&self, sighting: &Sighting) -> f64 {
        sighting.point().map_or(f64::INFINITY, |point| self.wave.depth_of(point))
    }

    fn kept_tails(&self) -> f64 {
        kept_tails(self.scene, self.wave, TAIL_BUDGETS[usize::from(self.is_seen)])
    }

    fn part_name(&self, object: u32) -> &str {
        &self.scene.scene.object(object).attributes.matte_name
    }

    /// Each face that is met, with its power and whether the core meets it.
    pub fn faces(&self) -> Vec<(Face, f64, bool)> {
        let mut faces: Vec<(Face, f64, bool)> = Vec::new();
        for Sighting { hit, power, is_core, .. } in &self.sightings {
            match faces.iter_mut().find(|own| own.0 == hit.face) {
                Some(own) => (own.1, own.2) = (own.1 + power, own.2 | is_core),
                None => faces.push((hit.face, *power, *is_core)),
            }
        }
        faces
    }

    /// The fraction of the power that is in the sightings which pass a `test`.
    pub fn fraction(&self, test: impl Fn(&Sighting) -> bool) -> f64 {
        let sums: DVec2 = self.sightings.iter().map(|own| DVec2::new(test(own).into(), 1.0) * own.power).sum();
        sums.x / sums.y
    }

    /// The centre and the half sides of the opening of an `object`, in the scene.
    fn opening(&self, object: u32) -> Option<[DVec3; 3]> {
        let ([centre, u, v], to_world) = (
            self.scene.scene.object(object).attributes.opening?,
            &self.scene.scene.world.instance(object).world_from_object,
        );
        Some([to_world.point(centre), to_world.vector(u), to_world.vector(v)])
    }

    /// The objects whose bounds meet those of the beam.
    fn neighbours(&self) -> Vec<u32> {
        let reach =
            2.0 * self.scene.scene.world.bounds().union(Bounds::around([self.wave.chief().ray.origin])).diagonal();
        let ends = self.sightings.iter().flat_map(|own| [own.ray.origin, own.ray.at(own.hit.distance.min(reach))]);
        let bounds = Bounds::around(ends);
        self.scene
            .scene
            .world
            .overlapping(bounds.expanded(DVec3::splat(0.05 * bounds.diagonal())))
            .filter(|&id| !self.scene.scene.is_opening_sheet(id))
            .take(MAX_NEIGHBOURS)
            .collect()
    }

    /// Aims a ray of the carrier at a `target`, if that is in the beam and before what the nearest probe meets. With
    /// `tails`, the beam of a sharp source reaches to that multiple of its band, and whatever is met there counts.
    fn aimed_at(&self, target: DVec3, tails: Option<f64>) -> Option<Sighting> {
        let (wave, source, depth) = (self.wave, &*self.wave.source, self.wave.depth_of(target));
        (depth > 0.0).then_some(())?;
        let section = wave.cross_section(wave.plane_at(depth));
        let (transfer, position) = (&section.system.transfer, section.plane.local(target).truncate());
        let band = tails.map_or(source.core_band, |own| source.band.grown(if source.is_sharp() { own } else { 1.0 }));
        let parts = [source.bounds.support.mapped(transfer.a), band.mapped(transfer.b)];
        let half = (parts[0].half * parts[0].half + parts[1].half * parts[1].half).map(f64::sqrt);
        let offset = (position - parts[0].centre - parts[1].centre) / half;
        let is_within = if source.is_sharp() { offset.abs().max_element() < 1.0 } else { offset.length() < 1.0 };
        is_within.then_some(())?;
        let lateral =
            |own: &Sighting| own.ray.at((target - own.ray.origin).dot(own.ray.direction)).distance_squared(target);
        let nearest = self.sightings.iter().min_by(|a, b| lateral(a).total_cmp(&lateral(b)))?;
        (depth < self.depth(nearest) * (1.0 + SAME_DEPTH) + 2.0 * lateral(nearest).sqrt()).then_some(())?;
        let carrier = Carrier { curvature: transfer.curvature(source.divergence()), index: wave.bulk.index };
        let direction = section.plane.direction(carrier.momentum(position), carrier.index)?;
        let unseen_power = if tails.is_some() { f64::INFINITY } else { nearest.power };
        Some(Sighting { unseen_power, ..self.sight(Ray { origin: target - direction * (depth / 2.0), direction }) })
    }

    /// Adds rays that are aimed at openings, and at objects that are small enough to have slipped between the probes.
    /// Only the objects that pass a `test` are sought.
    fn look_for_small_things(&mut self, test: impl Fn(u32) -> bool) {
        let (faces, mut found) = (self.faces(), Vec::new());
        let left =
            self.wave.last_step().and_then(|step| step.face.object()).filter(|_| self.wave.stack.top().is_none());
        let is_sharp = self.wave.source.is_sharp();
        for object in self.neighbours().into_iter().filter(|&object| test(object)) {
            if let Some([centre, u, v]) = self.opening(object) {
                let targets = [DVec3::ZERO, u, -u, v, -v].map(|offset| centre + offset * 0.999);
                let targets = targets.into_iter().filter(|&target| !self.wave.has_passed(object, target));
                found.extend(targets.filter_map(|target| self.aimed_at(target, Some(ALL_TAILS))));
                // An iris limits the resolution of an image, however little of the power it stops.
                let beside = [u, -u, v, -v].map(|offset| centre + offset * 1.001).into_iter();
                let beside = beside.filter(|&target| is_sharp && !self.wave.has_passed(object, target));
                found.extend(beside.filter_map(|target| self.aimed_at(target, Some(self.kept_tails()))));
            }
            if faces.iter().any(|own| own.0.object() == Some(object)) || left == Some(object) {
                continue;
            }
            let instance = self.scene.scene.world.instance(object);
            let on_surface = (0..POINTS_PER_NEIGHBOUR)
                .filter_map(|at| instance.shape.sample(fibonacci_lattice(at, POINTS_PER_NEIGHBOUR, DVec2::splat(0.5))));
            let targets = on_surface
                .map(|own| instance.world_from_object.point(own.0))
                .chain([instance.bounding_sphere().centre]);
            let tails = (is_sharp && !self.is_seen && self.scene.scene.has_non_specular_face(object)).then_some(1.0);
            found.extend(
                targets
                    .filter_map(|target| self.aimed_at(target, tails))
                    .filter(|own| own.hit.face.object() == Some(object)),
            );
        }
        self.sightings.extend(found);
    }

    /// The edge at which the face of `first` ends on the way to `second`, unless the two only meet in a matt crease.
    fn edge_between(&self, first: &Sighting, second: &Sighting) -> Option<Edge> {
        let depths = [first, second].map(|own| self.wave.depth_of(own.ray.origin));
        let start = depths[0].max(depths[1]).midpoint(self.depth(first).min(self.depth(second)));
        let started = |own: &Sighting| {
            let distance = (start - self.wave.depth_of(own.ray.origin)) / own.ray.direction.dot(self.wave.frame.z);
            Sighting { ray: Ray { origin: own.ray.at(distance.clamp(0.0, 0.9 * own.hit.distance)), ..own.ray }, ..*own }
        };
        let [mut inner, mut outer] = [first, second].map(started);
        for _ in 0..BISECTIONS {
            let (origin, direction) =
                (inner.ray.origin.midpoint(outer.ray.origin), inner.ray.direction + outer.ray.direction);
            let middle = self.sight(Ray { origin, direction: direction.normalize() });
            *if middle.hit.face == first.hit.face { &mut inner } else { &mut outer } = middle;
        }
        let (near, far) = if self.depth(&inner) <= self.depth(&outer) { (inner, outer) } else { (outer, inner) };
        let is_crease = self.depth(&far) - self.depth(&near) < self.scene.wavelength;
        (!is_crease || near.hit.face.is_polished() || far.hit.face.is_polished()).then_some(Edge {
            point: near.point()?,
            near,
            far,
        })
    }

    /// Whether anything shows the light that is diffracted at an `edge`. `faces` are those of [`Self::faces`].
    fn matters(&self, edge: &Edge, faces: &[(Face, f64, bool)]) -> bool {
        let scene = &self.scene.scene;
        let is_ahead =
            |ball: BoundingSphere| self.wave.depth_of(ball.centre) > self.wave.depth_of(edge.point) * (1.0 + 1e-6);
        let detects = scene.detectors.iter().any(|detector| match &detector.site {
            DetectorSite::Window(window) => {
                window.frame.z.dot(edge.point - window.position) > 0.0
                    && detector.bounding_sphere().is_some_and(is_ahead)
            }
            DetectorSite::Surface(surface) => {
                surface.bounds.corners().any(|centre| is_ahead(BoundingSphere { centre, radius: 0.0 }))
            }
            DetectorSite::FarField(_) => true,
        });
        let is_in_tails = |own: &Sighting| faces.iter().any(|face| face.0 == own.hit.face && !face.2);
        let is_bright =
            edge.far.hit.interaction.is_some_and(|own| !matches!(scene.material(own.material), Material::Black));
        let is_shown = self.is_seen
            && (is_bright || scene.scatters(&self.wave.stack))
            && !is_in_tails(&edge.near)
            && !is_in_tails(&edge.far);
        self.is_optic(edge.near.hit.face) || self.is_optic(edge.far.hit.face) || detects || is_shown
    }

    /// Whether a wave goes on from a `face` to anything that could show it.
    pub fn is_optic(&self, face: Face) -> bool {
        face.is_polished() && !face.object().is_some_and(|object| self.scene.scene.is_air(object))
    }

    /// Whether a `face` with this `power` takes only the faintest wings of the wave, as the mount of a mirror does. Light
    /// that gets past an edge may be all that a detector reads, so for detectors a polished face must take the most, and
    /// must be clear unless the wings are stopped.
    fn clips_only_wings(&self, face: Face, power: f64, faces: &[(Face, f64, bool)]) -> bool {
        let strongest = faces.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(face, |own| own.0);
        let is_outshone =
            self.is_optic(strongest) && (matches!(face, Face::Matt(_)) || !self.scene.is_opaque(strongest));
        let (exponent, limit) = NEGLIGIBLE_CLIPPING[usize::from(self.is_seen)];
        let least = limit * faces.iter().map(|own| own.1).sum::<f64>() / self.wave.importance.powf(exponent);
        let mut sightings = self.sightings.iter().filter(|own| own.hit.face == face);
        (self.is_seen || is_outshone) && sightings.all(|own| power + own.unseen_power < least)
    }

    fn edges(&self) -> Vec<Edge> {
        let (faces, total) = (self.faces(), self.sightings.iter().map(|own| own.power).sum::<f64>());
        let takes_enough = |&&(face, power, is_core): &&(Face, f64, bool)| {
            let least = MIN_TAIL_POWERS[usize::from(!self.is_seen && matches!(face, Face::Matt(_)))];
            (is_core || power > least * total) && !self.clips_only_wings(face, power, &faces)
        };
        let counted = Vec::from_iter(faces.iter().filter(takes_enough).map(|own| own.0));
        if counted.len() < 2 {
            return Vec::new();
        }
        let counts = |own: &&Sighting| counted.contains(&own.hit.face);
        let sightings = Vec::from_iter(self.sightings.iter().filter(counts));
        let mut pairs = Vec::new();
        for (face, ..) in faces.iter().filter(|own| own.0 != Face::Nothing) {
            let members = Vec::from_iter(sightings.iter().filter(|own| own.hit.face == *face));
            let count = (MAX_EDGES[0] / faces.len()).clamp(1, MAX_EDGES[1]);
            for member in members.iter().step_by(members.len().div_ceil(count).max(1)) {
                let point = member.point().unwrap_or_default();
                let lateral = |own: &Sighting| {
                    (point - own.ray.origin).reject_from_normalized(own.ray.direction).length_squared()
                };
                let others = sightings.iter().filter(|own| own.hit.face != *face);
                pairs.extend(others.min_by(|a, b| lateral(a).total_cmp(&lateral(b))).map(|other| (**member, *other)));
            }
        }
        // Each ray that was aimed through an opening leads to an edge of it.
        for aimed in sightings.iter().filter(|own| own.power == 0.0).take(MAX_EDGES[0]) {
            pairs.extend(sightings.iter().find(|own| own.hit.face != aimed.hit.face).map(|other| (*aimed, *other)));
        }
        let edges = crate::parallel::map(pairs, |(first, second)| self.edge_between(first, second));
        edges.into_iter().flatten().filter(|edge| self.matters(edge, &faces)).collect()
    }

    /// The obstacle that these `objects` make, with these `edges`, in the plane at this `depth`.
    fn obstacle(&self, mut objects: Vec<u32>, edges: &[Edge], [depth, last]: [f64; 2]) -> Obstacle {
        let wave = self.wave;
        let section = wave.cross_section(wave.plane_at(depth));
        let width = wave.footprint(&section, 1.5).half.max_element();
        let is_before = |own: &&Sighting| self.depth(own) <= last && own.is_core;
        objects.extend(self.sightings.iter().filter(is_before).filter_map(|own| own.hit.face.object()));
        let is_sibling = |id: &u32| {
            objects.iter().any(|&own| self.part_name(own) == self.part_name(*id) && !self.scene.scene.is_solid(*id))
        };
        let siblings = Vec::from_iter(self.neighbours().into_iter().filter(is_sibling));
        objects.extend(siblings);
        objects.sort_unstable();
        objects.dedup();

        let is_on_it = |own: &&Sighting| own.hit.face.object().is_some_and(|object| objects.contains(&object));
        let limit = last + MAX_DEPTH_WIDTHS * width;
        let on_it = Vec::from_iter(
            self.sightings.iter().chain(edges.iter().flat_map(|edge| [&edge.near, &edge.far])).filter(is_on_it),
        );
        let on_it = Vec::from_iter(on_it.into_iter().filter(|own| self.depth(own) <= limit));
        let [first, deepest] =
            on_it.iter().fold([depth, last], |[low, high], own| [low.min(self.depth(own)), high.max(self.depth(own))]);
        let margin = 0.5 * (deepest - first) + SAME_DEPTH * depth.abs() + self.scene.wavelength;
        let mut faces: Vec<Sighting> = Vec::new();
        // A face that the light only grazes, such as the rim of a lens, is not thin, and counts as black.
        for own in on_it.into_iter().filter(|own| own.hit.face.is_polished() && !own.grazes()) {
            faces.extend(faces.iter().all(|other| other.hit.face != own.hit.face).then_some(*own));
        }
        let left = wave.last_step().map(|step| step.face_from_beyond().reversed());
        let curvature =
            |section: &super::wave::CrossSection| section.system.transfer.curvature(wave.source.divergence());
        let carrier = Carrier { curvature: curvature(&section), index: wave.bulk.index };
        let mut silhouette = Silhouette {
            plane: section.plane,
            carrier,
            objects,
            depths: [first - margin - depth, deepest + margin - depth],
            behind: left,
        };

        let openings = Vec::from_iter(silhouette.objects.iter().filter_map(|&object| self.opening(object)));
        let of_pattern =
            faces.iter().filter_map(|own| own.hit.interaction).find(|own| self.scene.is_patterned(own.material));
        let of_pattern =
            of_pattern.map(|own| self.scene.scene.world.instance(own.object).tangent_at_angle(&own.surface, 0.0));
        let known = openings
            .first()
            .map(|own| own[1])
            .or(of_pattern)
            .and_then(|own| wave.frame.to_local(own).truncate().try_normalize());
        let points = Vec::from_iter(edges.iter().map(|edge| silhouette.project(edge.point)));
        if let Some(axis) = known.or_else(|| edge_direction(self.scene, &silhouette, &points, width)) {
            silhouette.plane = silhouette.plane.with_x_along(axis);
            silhouette.carrier.curvature = curvature(&wave.cross_section(silhouette.plane));
        }
        let shadow = |[centre, u, v]: [DVec3; 3]| {
            Extent::around([u + v, u - v, v - u, -u - v].map(|own| silhouette.project(centre + own)))
        };
        Obstacle {
            edges: edges.iter().map(|edge| silhouette.project(edge.point)).collect(),
            openings: openings.into_iter().filter_map(shadow).collect(),
            faces,
            thickness: 2.2 * deepest - 1.2 * first - depth
                + SAME_DEPTH * depth.abs().min(width)
                + self.scene.wavelength,
            is_open: !edges.is_empty(),
            tails: self.kept_tails(),
            silhouette: silhouette.into(),
        }
    }

    /// The nearest obstacle whose edges matter, if there is one.
    pub fn nearest_obstacle(&self) -> Option<Obstacle> {
        let (mut edges, depth) = (self.edges(), |edge: &Edge| self.wave.depth_of(edge.point));
        let first = edges.iter().map(depth).reduce(f64::min)?;
        let nearest =
            edges.iter().filter(|edge| depth(edge) <= first + SAME_DEPTH * first.abs() + self.scene.wavelength);
        let names =
            Vec::from_iter(nearest.filter_map(|edge| edge.near.hit.face.object()).map(|own| self.part_name(own)));
        let width = self.wave.footprint(&self.wave.cross_section(self.wave.plane_at(first)), 1.0).half.max_element();
        edges.retain(|edge| {
            edge.near.hit.face.object().is_some_and(|own| names.contains(&self.part_name(own)))
                && depth(edge) <= first * (1.0 + SAME_DEPTH) + MAX_DEPTH_WIDTHS * width
        });
        let last = edges.iter().map(depth).fold(first, f64::max);
        let objects = edges.iter().filter_map(|edge| edge.near.hit.face.object()).collect();
        Some(self.obstacle(objects, &edges, [first.midpoint(last), last]))
    }

    /// The obstacle of one `face` that takes all of the wave, but at which its field must be sampled anew.
    pub fn whole_face(&self, face: Face) -> Obstacle {
        let on_it = self.sightings.iter().filter(|own| own.hit.face == face);
        let sums: DVec2 = on_it.map(|own| DVec2::new(self.depth(own), 1.0) * own.power).sum();
        self.obstacle(face.object().into_iter().collect(), &[], [sums.x / sums.y; 2])
    }
}
