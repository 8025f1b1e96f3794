//! One wave: the light of a source that has taken one sequence of branches, on its way to the next face.

use std::f64::consts::{PI, TAU};
use std::sync::{Arc, OnceLock};

use glam::{DMat2, DMat4};

use super::collins::ParaxialSystem;
use super::extent::Extent;
use super::faces::{Face, MonochromaticScene};
use super::ray::{Bulk, CoherentRay, turned};
use super::ray_transfer::{ParaxialRay, RayTransfer, complex_determinant};
use super::sampling_plan::ALL_MOMENTA;
use super::source::{Plane, Probe, Source};
use super::step::Step;
use crate::math::{Complex, DVec2, DVec3, Frame, Ray};
use crate::medium::MediumStack;

/// The parabasal rays lie this fraction of the source's size and band from the chief ray.
const PARABASAL_OFFSET: f64 = 1e-3;
const MIN_PARABASAL_MOMENTUM: f64 = 1e-7;

/// The steps that a wave has taken, from the last back to the first.
pub struct StepChain {
    step: Step,
    earlier: Option<Arc<StepChain>>,
}

impl Drop for StepChain {
    /// A cavity makes chains that are too long to drop by recursion.
    fn drop(&mut self) {
        let mut earlier = self.earlier.take();
        while let Some(mut own) = earlier.and_then(Arc::into_inner) {
            earlier = own.earlier.take();
        }
    }
}

/// Where a wave ends.
#[derive(Clone, Copy, Debug)]
pub struct WaveEnd {
    /// The face that takes most of the light.
    pub face: Face,
    /// The distance along the chief ray. It is infinite if the light leaves the scene.
    pub length: f64,
    /// The unit normal there.
    pub normal: DVec3,
    /// Whether other waves carry on what passes a mask there.
    pub is_mask: bool,
}

#[derive(Clone)]
pub struct Wave {
    pub source: Arc<Source>,
    steps: Option<Arc<StepChain>>,
    /// The number of faces that the light has met since it left the laser.
    pub depth: u32,
    pub bulk: Bulk,
    pub stack: MediumStack,
    /// The chief ray, and then a pair of parabasal rays for each coordinate of phase space.
    pilots: [CoherentRay; 9],
    /// The frame across the chief ray, which has been carried along from the source.
    pub frame: Frame,
    /// The Gouy phase where the wave starts.
    gouy_phase: f64,
    /// The group delay of the chief ray from the laser, as a length.
    pub delay: f64,
    pub probes: Vec<Probe>,
    /// The fraction of the laser's power with which the wave starts.
    pub power: f64,
    /// The product of its shares of the light that has gone on from each face, so that it ignores absorption.
    pub importance: f64,
    pub end: WaveEnd,
    /// The objects of the mask that the wave has just passed, and the depth up to which its field has taken them in.
    pub passed: Option<(Arc<[u32]>, f64)>,
    /// The depth from which only its rays are known, with the error that it is wherever its light matters.
    pub unknown_field: Option<(f64, crate::Error)>,
    passband: OnceLock<Extent>,
}

/// A plane across a wave, with the paraxial system from the source to it.
#[derive(Clone, Copy)]
pub struct CrossSection {
    pub plane: Plane,
    pub chief: CoherentRay,
    pub system: ParaxialSystem,
    pub delay: f64,
}

impl CrossSection {
    /// The position and the momentum of a `ray` that is on the plane, and its optical length, all from those of the
    /// chief ray.
    pub fn reduced(&self, ray: &CoherentRay) -> (ParaxialRay, f64) {
        reduced(&self.plane, &self.chief, ray)
    }
}

fn reduced(plane: &Plane, chief: &CoherentRay, ray: &CoherentRay) -> (ParaxialRay, f64) {
    let (position, momentum) = (plane.local(ray.ray.origin), plane.frame.to_local(ray.wave_vector - chief.wave_vector));
    let length = ray.length - chief.length - chief.wave_vector.dot(ray.ray.origin - plane.origin);
    (ParaxialRay { position: position.truncate(), momentum: momentum.truncate() }, length)
}

fn parabasal_offsets(source: &Source) -> [f64; 4] {
    let [position, momentum] = [source.bounds.support, source.band].map(|extent| extent.half * PARABASAL_OFFSET);
    [position.x, position.y, momentum.x.max(MIN_PARABASAL_MOMENTUM), momentum.y.max(MIN_PARABASAL_MOMENTUM)]
}

/// The Gouy phase that a Gaussian beam gains from one plane to another that is ahead of it, or behind it for a `sign`
/// of -1. Each eigenvalue of the ratio of their complex matrices turns by less than π.
fn gouy_step(from: &RayTransfer, to: &RayTransfer, divergence: DVec2, sign: f64) -> f64 {
    let parts = |own: &RayTransfer| {
        let (re, im) = (own.a, own.b * DMat2::from_diagonal(divergence));
        let size = complex_determinant(re, im).norm_squared().powf(0.25);
        (re / size, im / size)
    };
    let (first, second) = (parts(from), parts(to));
    let [before, after] = [first, second].map(|(re, im)| complex_determinant(re, im));
    let half_trace =
        ((complex_determinant(first.0 + second.0, first.1 + second.1) - before - after) / before).scaled(0.5);
    let discriminant = half_trace * half_trace - after / before;
    let root = Complex::polar(discriminant.norm_squared().powf(0.25), discriminant.argument() / 2.0);
    let larger = if (half_trace * root.conjugate()).re > 0.0 { half_trace + root } else { half_trace - root };
    sign * (larger.argument().abs() + (after / before / larger).argument().abs()) / 2.0
}

/// The Gouy phase of a system that is nearest to an `estimate`.
fn gouy_phase_near(transfer: &RayTransfer, divergence: DVec2, estimate: f64) -> f64 {
    let argument = transfer.gaussian_determinant(divergence).argument();
    argument / 2.0 + PI * ((2.0 * estimate - argument) / TAU).round()
}

impl Wave {
    /// The wave that leaves a `source` in this `stack`, with all of the laser's power and no delay.
    /// It is `None` if the source's chief ray is evanescent.
    pub fn new(scene: &MonochromaticScene, source: Source, stack: MediumStack) -> Option<Self> {
        let (offsets, mut pilots) = (parabasal_offsets(&source), [source.site.ray(ParaxialRay::default())?; 9]);
        for (number, pilot) in pilots[1..].iter_mut().enumerate() {
            let mut start = [0.0; 4];
            start[number / 2] = offsets[number / 2] * [1.0, -1.0][number % 2];
            let [position, momentum] = [0, 2].map(|at| DVec2::from_slice(&start[at..]));
            *pilot = source.site.ray(ParaxialRay { position, momentum })?;
        }
        Some(Self {
            frame: turned(source.site.plane.frame, pilots[0].ray.direction),
            probes: source.probes.clone(),
            source: source.into(),
            steps: None,
            depth: 0,
            bulk: Bulk::new(scene, &stack),
            stack,
            pilots,
            gouy_phase: 0.0,
            delay: 0.0,
            power: 1.0,
            importance: 1.0,
            end: WaveEnd { face: Face::Nothing, length: f64::INFINITY, normal: DVec3::ZERO, is_mask: false },
            passed: None,
            unknown_field: None,
            passband: OnceLock::new(),
        })
    }

    pub fn with_power(self, power: f64) -> Self {
        Self { power, ..self }
    }

    pub fn chief(&self) -> &CoherentRay {
        &self.pilots[0]
    }

    /// The distance along the chief ray of the plane across it that holds a `point`.
    pub fn depth_of(&self, point: DVec3) -> f64 {
        (point - self.chief().ray.origin).dot(self.frame.z)
    }

    /// Whether this `point` of an `object` is part of the mask that the wave has just passed.
    pub fn has_passed(&self, object: u32, point: DVec3) -> bool {
        self.passed.as_ref().is_some_and(|(objects, depth)| objects.contains(&object) && self.depth_of(point) <= *depth)
    }

    /// The rest of a `ray` that starts beside that mask or within it, once it is clear of it.
    pub fn cleared(&self, scene: &MonochromaticScene, mut ray: Ray) -> Ray {
        while let Some(found) = self.passed.as_ref().and_then(|_| scene.hit(&ray, f64::INFINITY))
            && self.has_passed(found.instance, ray.at(found.hit.distance))
        {
            ray.origin = ray.at(found.hit.distance + 0.01 * scene.wavelength);
        }
        ray
    }

    pub fn last_step(&self) -> Option<&Step> {
        self.steps.as_deref().map(|chain| &chain.step)
    }

    /// The steps since the source, in order.
    pub fn steps(&self) -> Vec<&Step> {
        let chain = std::iter::successors(self.steps.as_deref(), |own| own.earlier.as_deref());
        chain.map(|own| &own.step).collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// The ray that leaves the source as `start` does, after the wave's `steps`.
    pub fn traced(&self, scene: &MonochromaticScene, steps: &[&Step], start: ParaxialRay) -> Option<CoherentRay> {
        steps.iter().try_fold(self.source.site.ray(start)?, |ray, step| step.trace(scene, &ray))
    }

    /// All the probes of the source, although the wave may have kept only some.
    pub fn all_probes(&self, scene: &MonochromaticScene) -> Vec<Probe> {
        let steps = self.steps();
        let traced = |probe: &Probe| Some(Probe { ray: self.traced(scene, &steps, probe.start)?, ..*probe });
        self.source.probes.iter().filter_map(traced).collect()
    }

    /// The momenta with which rays from the middle of a sharp source meet all the faces that the wave has met.
    pub fn passband(&self, scene: &MonochromaticScene) -> Extent {
        const BISECTIONS: usize = 16;
        if self.steps.is_none() || !self.source.is_sharp() {
            return ALL_MOMENTA;
        }
        *self.passband.get_or_init(|| {
            let (steps, bounds) = (self.steps(), &self.source.bounds);
            let rim = |way: DVec2| {
                let [mut inner, mut outer] = [DVec2::ZERO, way * bounds.index];
                for _ in 0..BISECTIONS {
                    let start = ParaxialRay { position: DVec2::ZERO, momentum: inner.midpoint(outer) };
                    *if self.traced(scene, &steps, start).is_some() { &mut inner } else { &mut outer } = start.momentum;
                }
                outer
            };
            let rims = Extent::around([DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(rim));
            rims.map_or(ALL_MOMENTA, |rims| rims.union(bounds.band.grown(1.5)))
        })
    }

    /// The power of a `probe`, on the scale of its weight.
    pub fn power_of(&self, probe: &Probe) -> f64 {
        probe.weight * self.source.power_after(&probe.ray.jones)
    }

    pub fn plane_at(&self, distance: f64) -> Plane {
        Plane { origin: self.chief().ray.at(distance), frame: self.frame }
    }

    /// A `ray` of the wave where it crosses a `plane`.
    pub fn on_plane(&self, ray: &CoherentRay, plane: &Plane) -> CoherentRay {
        ray.on_plane(&self.bulk, plane.origin, plane.frame.z)
    }

    fn transfer_to(&self, plane: &Plane) -> RayTransfer {
        let (chief, offsets) = (self.on_plane(self.chief(), plane), parabasal_offsets(&self.source));
        let column = |at: usize| {
            let [ahead, behind] =
                [1, 2].map(|side| reduced(plane, &chief, &self.on_plane(&self.pilots[2 * at + side], plane)).0);
            glam::DVec4::from((ahead.position - behind.position, ahead.momentum - behind.momentum))
                / (2.0 * offsets[at])
        };
        RayTransfer::symplectic(DMat4::from_cols(column(0), column(1), column(2), column(3)))
    }

    /// The cross section in a `plane` that is one of [`Self::plane_at`], turned about its z axis in any way.
    pub fn cross_section(&self, plane: Plane) -> CrossSection {
        let (distance, divergence) = (self.depth_of(plane.origin), self.source.divergence());
        let [start, transfer] =
            [Plane { origin: self.chief().ray.origin, ..plane }, plane].map(|own| self.transfer_to(&own));
        let estimate = self.gouy_phase + gouy_step(&start, &transfer, divergence, distance.signum());
        CrossSection {
            plane,
            chief: self.on_plane(self.chief(), &plane),
            system: ParaxialSystem {
                transfer,
                divergence,
                gouy_phase: gouy_phase_near(&transfer, divergence, estimate),
            },
            delay: self.delay + self.bulk.group_index(self.chief()) * distance,
        }
    }

    /// A bound on where the light is in a `section`, by paraxial optics and by the probes. The band of a sharp axis is
    /// widened by the factor `tails`.
    pub fn footprint(&self, section: &CrossSection, tails: f64) -> Extent {
        let Source { bounds, band, .. } = &*self.source;
        let paraxial =
            section.system.transfer.footprint(bounds.support, band.mixed(band.grown(tails), bounds.is_sharp));
        let position =
            |probe: &Probe| section.plane.local(self.on_plane(&probe.ray, &section.plane).ray.origin).truncate();
        Extent::around(self.probes.iter().map(position)).map_or(paraxial, |real| real.grown(1.1).union(paraxial))
    }

    /// The wave that goes on by a `step` into these media, with these `probes`. Its power is still that of this one. It
    /// is `None` if the chief ray, or one beside it, cannot take the step.
    pub fn after(
        &self,
        scene: &MonochromaticScene,
        step: Step,
        stack: MediumStack,
        probes: Vec<Probe>,
    ) -> Option<Self> {
        let mut pilots = self.pilots;
        for pilot in &mut pilots {
            *pilot = step.trace(scene, pilot)?;
        }
        let at = step.point(scene, self.chief())?;
        let (arrival, Frame { x, y, z }) = (self.cross_section(self.plane_at(self.depth_of(at.point))), self.frame);
        let [x, y, z] = [x, y, z].map(|axis| if step.order.is_transmitted { axis } else { axis.reflect(at.normal) });
        let mut wave = Self {
            source: self.source.clone(),
            depth: self.depth + 1,
            bulk: step.leaving(),
            stack,
            frame: turned(Frame { x, y, z }, pilots[0].ray.direction),
            pilots,
            delay: arrival.delay,
            probes,
            steps: Some(Arc::new(StepChain { step, earlier: self.steps.clone() })),
            passed: None,
            unknown_field: self.unknown_field.clone().map(|(_, reason)| (f64::NEG_INFINITY, reason)),
            passband: OnceLock::new(),
            ..*self
        };
        let transfer = wave.transfer_to(&wave.plane_at(0.0));
        wave.gouy_phase = gouy_phase_near(&transfer, self.source.divergence(), arrival.system.gouy_phase);
        Some(wave)
    }
}
