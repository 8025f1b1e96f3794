//! Follows a laser's light through the scene, from the strongest wave to the weakest, and lists every wave.
//!
//! A wave goes on through a polished face that takes all of it. At an edge or a pattern it ends, and each part of what
//! stands there starts a wave of its own.

use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::aberration::RealSystem;
use super::branches::{Branch, Encounter};
use super::faces::{Face, MonochromaticScene};
use super::gaussian::{self, LaserMode};
use super::mask_budget::{MaskBudget, STRAY_IMPORTANCE};
use super::mask_parts::{MaskExit, MaskPart, mask_parts};
use super::obstacles::{Obstacle, ObstacleSearch, Sighting};
use super::propagation::beyond_method;
use super::source::Probe;
use super::step::{Step, StepAction};
use super::wave::{Wave, WaveEnd};
use crate::light::Laser;
use crate::math::{DVec2, DVec3, Ray};
use crate::{CancelToken, Error, limits};

/// A wave is dropped below the first importance, or below the second after three weak branches. So a cavity is followed
/// much further than a ghost is. Among the first few waves, only the first limit holds.
const MIN_IMPORTANCE: [f64; 2] = [1e-11, 1e-6];
const FEW_WAVES: usize = 300;
/// A weak wave that is the first to meet an optic or an edge is the beam that those are there for, and gets this importance.
const BRANCH_IMPORTANCE: f64 = 1e-2;
/// The most times that weak waves are tried for that, in all and at one object.
const MAX_BRANCH_TRIALS: [usize; 2] = [96, 3];
/// The field of a wave that is too weak to be diffracted is unknown beyond an edge that takes this fraction of it.
const MAX_IGNORED_CLIPPING: f64 = 0.02;
/// A branch is weak if it takes less than this share of the light.
const WEAK_SHARE: f64 = 0.2;
/// A wave is dropped if it has less than this fraction of its source's power.
const MIN_TRANSMITTANCE: f64 = 1e-18;
/// A wave of less importance than this is not diffracted, and follows most of its rays.
const MIN_DIFFRACTED_IMPORTANCE: f64 = 2e-5;
/// A wave of less importance than this is not searched for small obstacles, and may be lost where it cannot go on.
const NEGLIGIBLE_IMPORTANCE: f64 = 1e-3;
/// A wave of at least each importance has this many probes, and any other has the last number.
const PROBES: [(f64, usize); 3] = [(1e-2, 1024), (MIN_DIFFRACTED_IMPORTANCE, 256), (0.0, 96)];
/// A wave has no more than the second number of probes after this many faces.
const DEEP: u32 = 40;
/// The field is sampled anew at a lens if diffraction has made the beam this much wider, and aberrations show.
const MAX_SPREADING: f64 = 0.5;
const MAX_UNSAMPLED_ABERRATION: f64 = 0.02;
/// The paths within one wave may differ by this fraction of the coherence length.
const MAX_PATH_SPREAD: f64 = 0.02;

/// All the waves of one laser.
pub struct WaveTree {
    pub waves: Vec<Arc<Wave>>,
    /// The fraction of the power that each object's polished faces absorb, or its interior, or the air for `None`.
    /// Interference is left out of it.
    pub absorbed: Vec<(Option<u32>, f64)>,
    /// The fraction of the power that is in waves which `max_bounces` has ended, or in ghosts that were too faint to follow.
    pub cut_off: f64,
}

/// A wave that has yet to be followed, with what decides when it is dropped.
#[derive(Clone)]
struct PendingWave {
    wave: Wave,
    weak_branches: u32,
    source_power: f64,
}

pub struct WaveTracer<'a> {
    pub scene: &'a MonochromaticScene,
    pub laser: &'a Laser,
    pub modes: &'a [LaserMode],
    /// Whether a camera sees the matt surfaces.
    pub is_seen: bool,
    pub cancel: &'a CancelToken,
}

struct Search<'a> {
    tracer: &'a WaveTracer<'a>,
    pending: Vec<Option<PendingWave>>,
    /// The bits of each pending wave's importance, which sort as it does, with its place in `pending`.
    queue: BinaryHeap<(u64, usize)>,
    masks: MaskBudget,
    /// The objects that have had a wave of at least [`BRANCH_IMPORTANCE`], and each trial of a weaker one at an object.
    lit_objects: FxHashSet<u32>,
    branch_trials: Vec<u32>,
    tree: WaveTree,
}

impl Search<'_> {
    fn push(&mut self, mut pending: PendingWave) {
        let Wave { importance, power, depth, .. } = pending.wave;
        if depth > self.tracer.scene.scene.settings.max_bounces {
            self.tree.cut_off += power;
        } else if importance >= MIN_IMPORTANCE[0] && power > MIN_TRANSMITTANCE * pending.source_power {
            let count = PROBES.into_iter().find(|own| importance >= own.0).map_or(0, |own| own.1);
            pending.wave.probes.truncate(if depth > DEEP { count.min(PROBES[1].1) } else { count });
            self.queue.push((importance.to_bits(), self.pending.len()));
            self.pending.push(Some(pending));
        }
    }

    /// The error for paths within one wave that differ by a `spread`, if the coherence length does not span that.
    fn smearing(&self, spread: f64, object: Option<u32>) -> Option<Error> {
        let name = object.map_or("a mask", |object| self.tracer.scene.name(object));
        (spread > MAX_PATH_SPREAD * self.tracer.laser.coherence_length)
            .then(|| beyond_method(format_args!("its line is so wide that the pattern of \"{name}\" would be smeared")))
    }

    /// The waves that leave a face by its `branches`, each with its power. `hits` has the point at which each probe meets
    /// the face, if that is known. It is `None` if some light would go on but the chief ray cannot.
    fn leave_face(&self, wave: &Wave, branches: Vec<Branch>, hits: Option<&[Sighting]>) -> Option<(Vec<Wave>, f64)> {
        let (scene, mut waves, first) = (self.tracer.scene, Vec::new(), branches.first().map(|own| own.0.clone()));
        let total: f64 = wave.probes.iter().map(|probe| wave.power_of(probe)).sum();
        let point = |(number, probe): (usize, &Probe)| {
            let step = first.as_ref()?;
            let at = match hits {
                Some(hits) => hits[number].hit.interaction.filter(|_| hits[number].hit.face == step.face)?.surface,
                None => step.point(scene, &probe.ray)?,
            };
            Some((*probe, at))
        };
        let arriving = Vec::from_iter(wave.probes.iter().enumerate().filter_map(point));
        let arrived = |(probe, at): &(Probe, crate::geometry::SurfacePoint)| {
            wave.power_of(&Probe {
                ray: probe.ray.advanced(&wave.bulk, (at.point - probe.ray.ray.origin).dot(probe.ray.ray.direction)),
                ..*probe
            })
        };
        let arrived: f64 = arriving.iter().map(arrived).sum();
        for (step, stack) in branches {
            let crossed = |(probe, at): &(Probe, _)| Some(Probe { ray: step.cross(scene, &probe.ray, at)?, ..*probe });
            let probes = Vec::from_iter(arriving.iter().filter_map(crossed));
            let power: f64 = probes.iter().map(|probe| wave.power_of(probe)).sum();
            if power > MIN_TRANSMITTANCE * arrived {
                match wave.after(scene, step, stack, probes) {
                    Some(own) => waves.push(Wave::with_power(own, wave.power * power / total)),
                    None if power > 0.01 * arrived => return None,
                    None => {}
                }
            }
        }
        Some((waves, wave.power * arrived / total))
    }

    /// Queues the `waves` that leave a face which takes a `fraction` of a wave, and at which this power has `arrived`.
    fn branch(&mut self, from: &PendingWave, fraction: f64, (waves, arrived): (Vec<Wave>, f64), object: Option<u32>) {
        let left: f64 = waves.iter().map(|wave| wave.power).sum();
        if arrived - left > 1e-6 * arrived {
            self.tree.absorbed.push((object, arrived - left));
        }
        for mut wave in waves {
            let share = wave.power / left;
            wave.importance = from.wave.importance * fraction * share;
            if let Some(Step { action: StepAction::Diffraction(_), order, .. }) = wave.last_step() {
                let normal = from.wave.end.normal;
                let change =
                    (wave.chief().wave_vector - from.wave.chief().wave_vector).reject_from_normalized(normal).length();
                let width = wave.footprint(&wave.cross_section(wave.plane_at(0.0)), 0.0).half.max_element() / 2.0;
                if let Some(error) = self.smearing(change * width, object).filter(|_| order.number != 0) {
                    wave.unknown_field = Some((f64::NEG_INFINITY, error));
                }
            }
            self.push(PendingWave { wave, weak_branches: from.weak_branches + u32::from(share < WEAK_SHARE), ..*from });
        }
    }

    /// Starts the waves that leave an `obstacle` in the way of the `incident` one.
    fn diffract(&mut self, incident: &Arc<Wave>, weak_branches: u32, obstacle: &Obstacle) -> Result<(), Error> {
        let (scene, first) = (self.tracer.scene, obstacle.silhouette.objects.first().copied());
        let parts = mask_parts(scene, self.tracer.modes, incident, obstacle)?;
        let total: f64 = parts.iter().map(|part| part.wave.power).sum();
        for MaskPart { mut wave, exit } in parts {
            let least_share = if matches!(exit, MaskExit::Opening) { WEAK_SHARE } else { 0.0 };
            wave.importance = incident.importance * (wave.power / total).max(least_share);
            let (source, is_negligible) = (&wave.source, wave.importance < NEGLIGIBLE_IMPORTANCE);
            let spreads = source.core_band.half * source.bounds.support.half;
            match self.smearing(DVec2::select(source.bounds.is_sharp.into(), spreads, DVec2::ZERO).max_element(), first)
            {
                Some(error) if is_negligible => wave.unknown_field = Some((f64::NEG_INFINITY, error)),
                Some(error) => return Err(error),
                None => {}
            }
            let part = PendingWave { source_power: wave.power, wave, weak_branches };
            let MaskExit::Face(branches) = exit else {
                self.push(part);
                continue;
            };
            let object = branches.first().and_then(|own| own.0.face.object());
            match self.leave_face(&part.wave, branches, None) {
                Some(left) => self.branch(&part, 1.0, left, object),
                None if is_negligible => {}
                None => {
                    let name = object.map_or("", |object| scene.name(object));
                    return Err(beyond_method(format_args!(
                        "only a part of it can go on from \"{name}\", as at a critical angle"
                    )));
                }
            }
        }
        Ok(())
    }

    /// Whether diffraction has so widened a `wave` that the aberrations which the waves that have `left` its next face
    /// show cannot be put on its source.
    fn needs_resampling(&self, wave: &Wave, left: &[Wave]) -> bool {
        let (scene, source) = (self.tracer.scene, &wave.source);
        let transfer = wave.cross_section(wave.plane_at(wave.end.length)).system.transfer;
        let [geometrical, diffractive] =
            [source.bounds.support.mapped(transfer.a), source.band.mapped(transfer.b)].map(|own| own.half);
        let is_spread =
            diffractive.cmpgt(MAX_SPREADING * geometrical + 0.1 * (diffractive + geometrical).max_element()).any();
        let is_aberrated = |own: &Wave| {
            let section = own.cross_section(own.plane_at(0.0));
            let bends = (section.system.transfer.d - transfer.d).abs() * source.band.half;
            let real = RealSystem::new(scene, own, &section);
            bends.cmpgt(0.3 * (transfer.d.abs() * source.band.half)).any()
                && real.paraxial_error(&real.probes()) > MAX_UNSAMPLED_ABERRATION
        };
        is_spread && left.iter().max_by(|a, b| a.power.total_cmp(&b.power)).is_some_and(is_aberrated)
    }

    /// The search for obstacles in a `wave`. Small things are sought among the objects that pass a `test`.
    fn sight<'w>(&'w self, wave: &'w Wave, test: Option<&dyn Fn(u32) -> bool>) -> ObstacleSearch<'w> {
        ObstacleSearch::new(self.tracer.scene, wave, self.tracer.is_seen, test)
    }

    /// Raises the importance of a weak wave, if it is the first to meet an optic or an edge.
    fn promote(&mut self, from: &mut PendingWave) {
        let (wave, trials) = (&from.wave, &self.branch_trials);
        if wave.importance >= BRANCH_IMPORTANCE || wave.unknown_field.is_some() || trials.len() >= MAX_BRANCH_TRIALS[0]
        {
            return;
        }
        let is_new = |object: u32| {
            !self.lit_objects.contains(&object)
                && trials.iter().filter(|&&own| own == object).count() < MAX_BRANCH_TRIALS[1]
        };
        let search = self.sight(wave, Some(&is_new));
        let faces = search.faces();
        let is_candidate =
            |face: &Face| face.object().is_some_and(is_new) && (faces.len() > 1 || search.is_optic(*face));
        let candidates = Vec::from_iter(faces.iter().map(|own| own.0).filter(is_candidate));
        if candidates.is_empty() {
            return;
        }
        let mut promoted = wave.clone();
        (promoted.importance, promoted.probes) = (BRANCH_IMPORTANCE, wave.all_probes(self.tracer.scene));
        let search = self.sight(&promoted, Some(&is_new));
        let takes_most = |&face: &Face| search.is_optic(face) && search.fraction(|own| own.hit.face == face) > 0.5;
        let has_new_object = |own: Obstacle| own.silhouette.objects.iter().any(|&object| is_new(object));
        if candidates.iter().any(takes_most) || search.nearest_obstacle().is_some_and(has_new_object) {
            (from.wave, from.weak_branches) = (promoted, 0);
        }
        self.branch_trials.extend(candidates.into_iter().filter_map(Face::object));
    }

    /// Follows a wave, or only its rays if it is stray light and its field cannot be found.
    fn follow_or_trace(&mut self, from: PendingWave) -> Result<(), Error> {
        let (pending, waves, absorbed) = (self.pending.len(), self.tree.waves.len(), self.tree.absorbed.len());
        match self.follow(from.clone(), None) {
            Err(error) if from.wave.importance < STRAY_IMPORTANCE => {
                self.queue.retain(|own| own.1 < pending);
                self.pending.truncate(pending);
                self.tree.waves.truncate(waves);
                self.tree.absorbed.truncate(absorbed);
                self.follow(from, Some(error)).or(Ok(()))
            }
            result => result,
        }
    }

    /// Finds where a wave ends, and queues those that follow from it. With a `failure`, only its rays go on from there.
    fn follow(&mut self, mut from: PendingWave, failure: Option<Error>) -> Result<(), Error> {
        let scene = self.tracer.scene;
        let is_known = failure.is_none() && from.wave.unknown_field.is_none();
        let is_diffracted = is_known && from.wave.importance >= MIN_DIFFRACTED_IMPORTANCE;
        let wave = &from.wave;
        let any: Option<&dyn Fn(u32) -> bool> = (wave.importance >= NEGLIGIBLE_IMPORTANCE).then_some(&|_| true);
        let search = ObstacleSearch::new(scene, wave, self.tracer.is_seen, any);
        let obstacle = if is_diffracted && search.faces().len() > 1 { search.nearest_obstacle() } else { None };
        let face = search.faces().into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Face::Nothing, |own| own.0);
        let mut obstacle = obstacle.map_or(Ok(None), |own| self.masks.admit(&search, own, face))?;
        if wave.importance >= BRANCH_IMPORTANCE {
            let of_obstacle = obstacle.iter().flat_map(|own| own.silhouette.objects.iter().copied());
            self.lit_objects.extend(of_obstacle.chain(face.object().filter(|_| face.is_polished())));
        } else if is_known && !is_diffracted && search.fraction(|own| own.hit.face != face) > MAX_IGNORED_CLIPPING {
            return Err(beyond_method("a very faint part of it meets an edge that a far stronger part has met"));
        }
        let chief = Some(search.sight(wave.chief().ray)).filter(|own| own.hit.face == face);
        let on_face = || search.sightings.iter().filter(|own| own.hit.face == face);
        let typical = chief.or(on_face().max_by(|a, b| a.power.total_cmp(&b.power)).copied());
        let (interaction, ray) =
            (typical.and_then(|own| own.hit.interaction), typical.map_or(wave.chief().ray, |own| own.ray));
        if let Some(own) = interaction.filter(|_| obstacle.is_none() && is_known)
            && let Some(problem) = scene.phase_problem(own.object, own.material, &own.surface)
        {
            return Err(beyond_method(format_args!("\"{}\" {problem}, which keeps no phase", scene.name(own.object))));
        }
        let (length, normal) =
            interaction.map_or((f64::INFINITY, DVec3::ZERO), |own| (wave.depth_of(own.surface.point), own.normal));
        let mut ended = Wave::clone(wave);
        ended.end = WaveEnd { face, length, normal, is_mask: false };
        let reach = obstacle.as_ref().map_or(length, |own| wave.depth_of(own.silhouette.plane.origin));
        ended.bulk = wave.bulk.along(scene, &wave.stack, &wave.chief().ray, reach);

        // Each face that light leaves, with the fraction of the wave that it takes.
        let mut exits = Vec::new();
        let (fraction_on, is_split) = (|face: Face| search.fraction(|own| own.hit.face == face), failure.is_some());
        if let Some(reason) = failure {
            let depths = search.sightings.iter().filter_map(|own| Some(wave.depth_of(own.point()?)));
            ended.unknown_field = Some((depths.fold(length, f64::min) - scene.wavelength, reason));
            for (other, ..) in search.faces().into_iter().filter(|own| own.0 != face && own.0.is_polished()) {
                let Some(&Sighting { ray, .. }) = search.sightings.iter().find(|own| own.hit.face == other) else {
                    continue;
                };
                let branches = Encounter { scene, wave: &ended, ray, retreat: 0.0 }.branches()?.unwrap_or_default();
                let left = self.leave_face(&ended, branches, Some(&search.sightings));
                exits.extend(left.map(|left| (fraction_on(other), left, other.object())));
            }
        }

        if obstacle.is_none() && face.is_polished() {
            let branches = Encounter { scene, wave: &ended, ray, retreat: 0.0 }.branches()?.unwrap_or_default();
            let is_patterned =
                interaction.is_some_and(|own| scene.is_patterned(own.material) && !own.is_false_intersection);
            let left = self.leave_face(&ended, branches, Some(&search.sightings));
            if is_diffracted && (is_patterned || left.as_ref().is_none_or(|own| self.needs_resampling(&ended, &own.0)))
            {
                obstacle = Some(search.whole_face(face));
            } else {
                exits.extend(left.map(|left| (if is_split { fraction_on(face) } else { 1.0 }, left, face.object())));
            }
        }
        if let Some(obstacle) = &obstacle {
            let (face, length) = (
                obstacle.silhouette.objects.first().map_or(face, |&own| Face::Matt(own)),
                wave.depth_of(obstacle.silhouette.plane.origin),
            );
            ended.end =
                WaveEnd { face, length, normal: if obstacle.is_open { -wave.frame.z } else { normal }, is_mask: true };
        }
        let extinction = ended.bulk.extinctions(ended.frame.z)[1];
        if extinction > 0.0 {
            let lost = -(-extinction * ended.end.length).exp_m1();
            self.tree.absorbed.push((scene.scene.filling_object(&ended.stack), ended.power * lost));
        }
        from.wave = ended;
        for (fraction, left, object) in exits {
            self.branch(&from, fraction, left, object);
        }
        from.wave.probes.truncate(if obstacle.is_some() { usize::MAX } else { PROBES[1].1 });
        from.wave.probes.shrink_to_fit();
        let wave = Arc::new(from.wave);
        self.tree.waves.push(wave.clone());
        obstacle.map_or(Ok(()), |obstacle| self.diffract(&wave, from.weak_branches, &obstacle))
    }
}

impl WaveTracer<'_> {
    pub fn trace(&self) -> Result<WaveTree, Error> {
        let (scene, laser) = (self.scene, self.laser);
        let stack = scene.media_at(&Ray { origin: laser.position, direction: laser.frame.z });
        let medium = scene.scene.medium(&stack);
        if medium.crystal.is_some() {
            return Err(beyond_method("it starts within a crystal"));
        }
        let source = gaussian::waist(laser, scene.wavelength, scene.spectra.get(medium.index));
        let wave = Wave::new(scene, source, stack).ok_or_else(|| beyond_method("its waist is too small"))?;
        let tree = WaveTree { waves: Vec::new(), absorbed: Vec::new(), cut_off: 0.0 };
        let mut search = Search {
            tracer: self,
            pending: Vec::new(),
            queue: BinaryHeap::new(),
            masks: MaskBudget::default(),
            lit_objects: FxHashSet::default(),
            branch_trials: Vec::new(),
            tree,
        };
        search.push(PendingWave { wave, weak_branches: 0, source_power: 1.0 });
        while let Some(mut next) = search.queue.pop().and_then(|(_, place)| search.pending[place].take()) {
            if self.cancel.is_cancelled() {
                return Err(Error::cancelled());
            }
            if search.tree.waves.len() == limits::LASER_WAVES {
                let left: f64 = search.pending.iter().flatten().chain([&next]).map(|own| own.wave.importance).sum();
                let is_in_cavity = next.weak_branches < 3 && next.wave.importance > 1e-9;
                if left > NEGLIGIBLE_IMPORTANCE || is_in_cavity {
                    return Err(beyond_method(format_args!("its light takes more than {} paths", limits::LASER_WAVES)));
                }
                break;
            }
            if next.weak_branches >= 3
                && next.wave.importance < MIN_IMPORTANCE[1]
                && search.tree.waves.len() > FEW_WAVES
            {
                search.tree.cut_off += next.wave.power;
                continue;
            }
            search.promote(&mut next);
            search.follow_or_trace(next)?;
        }
        Ok(search.tree)
    }
}
