//! The routes of paths, as sequences of named surfaces: matches them with filters, and sums the light of each.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::material::{Bxdf, Lobe};
use crate::math::DVec3;
use crate::scene::{AIR_NAME, CompiledScene, surface_names};
use crate::sensor::{FilterStep, PathEvent, PathFilter, names_surface};
use crate::simd::Simd;
use crate::transport::{PathState, PathVertex};

/// One batch tells at most this many beginnings of routes apart, and none that is longer than `MAX_STEPS`.
const MAX_NODES: usize = 1 << 18;
const MAX_STEPS: u32 = 200;
/// The number of paths of each route that are kept for drawing.
const DRAWN_PATHS: usize = 12;
/// The nodes of the tree for a path with no events, and for all the routes that are not told apart.
const ROOT: u32 = 0;
const UNLISTED: u32 = 1;

/// One event of a route.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[non_exhaustive]
pub struct RouteStep {
    /// What the surface does.
    pub event: PathEvent,
    /// The object's name and, after a slash, that of its face if it has one.
    pub surface: String,
    /// The diffraction order, at a grating.
    pub order: Option<i32>,
}

/// A [`RouteStep`] with the index of its surface.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct IndexedStep(PathEvent, u32, Option<i32>);

/// How far a path has come.
#[derive(Clone, Copy, Default)]
pub struct RouteState {
    /// Bit n is set if the path so far matches its filter up to [`RouteTracker::steps`]`[n]`.
    matched: u64,
    node: u32,
    /// The index of its last point in [`RouteTracker::points`].
    point: u32,
}

/// The light that has come by one route to one receiver, and the corners of some of its paths.
#[derive(Clone, Default)]
pub struct RouteSum {
    pub light: f64,
    pub paths: u64,
    pub drawn: Vec<Vec<DVec3>>,
}

/// The sums by the index of the receiver and the steps. The routes that are not told apart have no steps.
pub type RouteSums = BTreeMap<(usize, Option<Vec<RouteStep>>), RouteSum>;

/// Adds the sums of other paths of the same batch, whose light is multiplied by `factor`.
pub fn add_route_sums(sums: &mut RouteSums, others: RouteSums, factor: f64) {
    for (key, other) in others {
        let sum = sums.entry(key).or_default();
        (sum.light, sum.paths) = (sum.light + other.light * factor, sum.paths + other.paths);
        let room = DRAWN_PATHS - sum.drawn.len();
        sum.drawn.extend(other.drawn.into_iter().take(room));
    }
}

/// Runs the filters of all receivers as one automaton, with a bit for each state (Baeza-Yates and Gonnet 1992).
#[derive(Default)]
pub struct RouteTracker {
    /// The steps of all the filters, each of which ends with `None`.
    steps: Vec<Option<FilterStep>>,
    /// The bits at which filters start, those of `*`, and those of the filters that ignore refractions.
    starts: u64,
    wildcards: u64,
    skip_refractions: u64,
    /// For each receiver, the bit of its filter's end, or 0 if it has no filter.
    ends: Vec<u64>,
    names: Vec<String>,
    indices: FxHashMap<String, u32>,
    /// The surface of each part of each object that has been met. An object with no named faces has one.
    surfaces: FxHashMap<u32, Vec<u32>>,
    /// The bits of the filters' steps that each event matches.
    masks: FxHashMap<IndexedStep, u64>,
    /// A tree of routes: the parent, the last step and the length of each node. It is empty unless they are ranked.
    nodes: Vec<(u32, IndexedStep, u32)>,
    children: FxHashMap<(u32, IndexedStep), u32>,
    /// The vertices of the paths in progress, each with the index of the one before it.
    points: Vec<(u32, DVec3)>,
    sums: FxHashMap<(usize, u32), RouteSum>,
    /// Whether paths start at the receiver.
    is_reversed: bool,
}

impl RouteTracker {
    /// Each receiver has an entry in `filters`. Returns `None` if there is nothing to filter or to rank.
    pub fn new<'a>(
        filters: impl Iterator<Item = Option<&'a PathFilter>>,
        ranks: bool,
        is_reversed: bool,
    ) -> Option<Self> {
        let mut tracker = Self { is_reversed, ..Self::default() };
        for filter in filters {
            let (first, mut end) = (tracker.steps.len(), 0);
            if let Some(filter) = filter {
                tracker.steps.extend(filter.0.iter().cloned().map(Some));
                if is_reversed {
                    tracker.steps[first..].reverse();
                }
                (tracker.starts, end) = (tracker.starts | 1 << first, 1_u64 << tracker.steps.len());
                tracker.skip_refractions |= if filter.ignores_refractions() { end | (end - (1 << first)) } else { 0 };
                tracker.steps.push(None);
            }
            tracker.ends.push(end);
        }
        tracker.wildcards = tracker.bits_where(|step| *step == FilterStep::Anything);
        tracker.nodes = vec![(ROOT, IndexedStep(PathEvent::Scatter, 0, None), 0); if ranks { 2 } else { 0 }];
        (ranks || tracker.starts != 0).then_some(tracker)
    }

    fn bits_where(&self, test: impl Fn(&FilterStep) -> bool) -> u64 {
        self.steps
            .iter()
            .enumerate()
            .filter(|entry| entry.1.as_ref().is_some_and(&test))
            .map(|entry| 1 << entry.0)
            .sum()
    }

    /// Adds the states that are reached if a `*` stands for nothing. The sum carries along each run of them.
    fn closure(&self, matched: u64) -> u64 {
        matched | ((self.wildcards + (matched & self.wildcards)) ^ self.wildcards)
    }

    fn add_point(&mut self, before: Option<u32>, point: DVec3) -> u32 {
        let index = self.points.len() as u32;
        self.points.extend((!self.nodes.is_empty()).then_some((before.unwrap_or(index), point)));
        index
    }

    /// Forgets the vertices of all paths so far, which must have ended.
    pub fn clear_paths(&mut self) {
        self.points.clear();
    }

    pub fn start(&mut self, point: DVec3) -> RouteState {
        RouteState { matched: self.closure(self.starts), node: ROOT, point: self.add_point(None, point) }
    }

    fn index_of(&mut self, name: String) -> u32 {
        *self.indices.entry(name).or_insert_with_key(|name| {
            self.names.push(name.clone());
            self.names.len() as u32 - 1
        })
    }

    /// The step of an `event` at a surface that is not in the scene.
    pub fn named_step(&mut self, event: PathEvent, name: String) -> IndexedStep {
        IndexedStep(event, self.index_of(name), None)
    }

    fn surface(&mut self, scene: &CompiledScene, object: Option<u32>, part: usize) -> u32 {
        let Some(object) = object else { return self.index_of(AIR_NAME.into()) };
        if !self.surfaces.contains_key(&object) {
            let names = surface_names(&scene.world.instance(object).shape, &scene.object(object).attributes);
            let indices = names.into_iter().map(|name| self.index_of(name)).collect();
            self.surfaces.insert(object, indices);
        }
        let own = &self.surfaces[&object];
        own[part.min(own.len() - 1)]
    }

    /// The state of a `path` after it has left `vertex` along `direction` by this `lobe`.
    #[inline(always)]
    pub fn after_vertex<S: Simd, B: Bxdf<S>>(
        &mut self,
        scene: &CompiledScene,
        (state, path): (RouteState, &PathState<S>),
        vertex: &PathVertex<S, B>,
        (direction, lobe): (DVec3, Lobe),
    ) -> RouteState {
        let (object, part, is_grating) = match vertex {
            PathVertex::Surface(at, scatterer) => {
                (Some(at.object), at.surface.part as usize, scatterer.bsdf().is_grating())
            }
            PathVertex::Medium { .. } => (scene.filling_object(path.medium_stack(false)), usize::MAX, false),
        };
        let event = match lobe {
            Lobe::Null if !is_grating => return state,
            Lobe::Specular if object.is_some_and(|object| scene.is_opening_sheet(object)) => return state,
            Lobe::NonSpecular => PathEvent::Scatter,
            _ if vertex.ray_origin(direction).1 => PathEvent::Transmission,
            _ => PathEvent::Reflection,
        };
        let order = if let Lobe::Dispersed(order) = lobe { order.number } else { 0 };
        let step = IndexedStep(
            event,
            self.surface(scene, object, part),
            (is_grating && lobe != Lobe::NonSpecular).then_some(order),
        );
        self.advance(state, step, vertex.point())
    }

    pub fn advance(&mut self, state: RouteState, step: IndexedStep, point: DVec3) -> RouteState {
        let mask = self.masks.get(&step).copied().unwrap_or_else(|| {
            let mask = self.bits_where(|own| {
                matches!(own, FilterStep::Event { event, name, order }
                    if *event == step.0 && order.is_none_or(|own| step.2 == Some(own)) && names_surface(name, &self.names[step.1 as usize]))
            });
            *self.masks.entry(step).or_insert(mask)
        });
        let staying = self.wildcards | if step.0 == PathEvent::Transmission { self.skip_refractions } else { 0 };
        let matched = self.closure((state.matched & mask) << 1 | (state.matched & staying));
        let node = match self.nodes.get(state.node as usize) {
            None => ROOT,
            Some(&(.., length)) if state.node == UNLISTED || length == MAX_STEPS => UNLISTED,
            Some(_) if self.nodes.len() == MAX_NODES => *self.children.get(&(state.node, step)).unwrap_or(&UNLISTED),
            Some(&(.., length)) => *self.children.entry((state.node, step)).or_insert_with(|| {
                self.nodes.push((state.node, step, length + 1));
                self.nodes.len() as u32 - 1
            }),
        };
        RouteState { matched, node, point: if node == UNLISTED { 0 } else { self.add_point(Some(state.point), point) } }
    }

    /// Whether a path in this `state` passes the filter of the `receiver`.
    pub fn passes(&self, state: RouteState, receiver: usize) -> bool {
        self.ends[receiver] == 0 || state.matched & self.ends[receiver] != 0
    }

    /// Adds the `light` of a path that has reached the point `end`, if routes are ranked.
    pub fn add(&mut self, state: RouteState, receiver: usize, light: f64, end: DVec3) {
        if self.nodes.is_empty() || light <= 0.0 {
            return;
        }
        let sum = self.sums.entry((receiver, state.node)).or_default();
        (sum.light, sum.paths) = (sum.light + light, sum.paths + 1);
        if sum.drawn.len() < DRAWN_PATHS && state.node != UNLISTED {
            let earlier = |&index: &u32| Some(self.points[index as usize].0).filter(|&before| before != index);
            let points = std::iter::successors(Some(state.point), earlier).map(|index| self.points[index as usize].1);
            sum.drawn.push([end].into_iter().chain(points).collect());
        }
    }

    pub fn into_sums(self) -> RouteSums {
        let steps = |last: u32| {
            let nodes = std::iter::successors(Some(last), |&node| Some(self.nodes[node as usize].0))
                .take_while(|&node| node != ROOT);
            let step = |IndexedStep(event, surface, order)| RouteStep {
                event,
                surface: self.names[surface as usize].clone(),
                order,
            };
            let mut steps: Vec<RouteStep> = nodes.map(|node| step(self.nodes[node as usize].1)).collect();
            if !self.is_reversed {
                steps.reverse();
            }
            steps
        };
        let entry = |(&(receiver, node), sum): (&(usize, u32), &RouteSum)| {
            ((receiver, (node != UNLISTED).then(|| steps(node))), sum.clone())
        };
        self.sums.iter().map(entry).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filters_match_as_their_regular_expressions_would() {
        let texts = ["R 4, R lens/2", "*, *, S, *", "direct", "T lens, R, *"];
        let filters = texts.map(|text| PathFilter::parse(text, &["lens/2".into(), "lens/4".into()]).unwrap());
        let passed = |route: &str| {
            let mut tracker = RouteTracker::new(filters.iter().map(Some), false, false).unwrap();
            let mut state = tracker.start(DVec3::ZERO);
            for word in route.split_whitespace() {
                let event = PathEvent::ALL["RTS".find(&word[..1]).unwrap()];
                let step = tracker.named_step(event, format!("lens/{}", &word[1..]));
                state = tracker.advance(state, step, DVec3::ZERO);
            }
            [0, 1, 2, 3].map(|receiver| u8::from(tracker.passes(state, receiver)))
        };
        assert_eq!(passed("T1 T2 T3 R4 T3 R2 T3 T4"), [1, 0, 0, 0]);
        assert_eq!(passed("T1 R14 R2"), [0, 0, 0, 1]);
        assert_eq!(passed("T1 R4 R2 S1"), [0, 1, 0, 1]);
        assert_eq!(passed("S1"), [0, 1, 0, 0]);
        assert_eq!(passed("T1 T2"), [0, 0, 1, 0]);
    }
}
