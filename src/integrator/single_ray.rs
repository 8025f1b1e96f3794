//! Traces rays of one wavelength each, deterministically from surface to surface, and records what happens at each hit.
//!
//! The ray gets from one hit to the next as a rendered path does. Only its choices are not random.

use crate::Error;
use crate::material::{Bsdf, Bxdf, Lobe, SpecularBranch, SpecularOrder, WorldBsdf};
use crate::math::{Bounds, DVec3, Ray};
use crate::medium::MediumStack;
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::{Polarisation, SourcePolarisation, horizontal_axis};
use crate::scene::CompiledScene;
use crate::simd::{InstructionSet, Kernel, Lanes, Simd, simd};
use crate::spectrum::{BakedSpectra, Spectra};
use crate::transport::{
    BirefringentSplit, FIRST_PATH_SLOT, MAX_NULL_CROSSINGS, MediumSampling, PathState, PathVertex, SHADOW_RAY_SLOT,
    Throughput, Tracer,
};

/// The branch that the user wants the ray to take at one hit. A field that is `None` leaves that choice open.
#[derive(Clone, Copy, Debug, Default)]
pub struct BranchChoice {
    /// Whether the ray is to be transmitted (true) or reflected (false).
    pub transmits: Option<bool>,
    /// The diffraction order, or at a crystal the number of the wave.
    pub order: Option<i32>,
}

/// Reads `R` or `T`, which an order or a crystal's ray may follow, as in `R-1` or `Te`.
impl std::str::FromStr for BranchChoice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim().to_uppercase();
        let (transmits, order) = (text.strip_prefix('T').map(|rest| (Some(true), rest)))
            .or_else(|| text.strip_prefix('R').map(|rest| (Some(false), rest)))
            .unwrap_or((None, &text));
        let order = ["O", "E"].iter().zip(["0", "1"]).find(|wave| *wave.0 == order).map_or(order, |wave| wave.1);
        let order = (!order.is_empty()).then(|| order.parse()).transpose();
        let advice = "write R or T, and maybe an order or a crystal's ray after it, such as R+1 or Te";
        Ok(Self { transmits, order: order.map_err(|_| Error::invalid(advice))? })
    }
}

/// The record of one hit along the ray.
#[derive(Clone, Debug, Default)]
pub struct TracedHit {
    /// The index of the object in the scene.
    pub object: u32,
    pub point: DVec3,
    /// Whether the surface offers any specular direction.
    pub is_specular: bool,
    /// The index of refraction on the side that the ray comes from. In a crystal it is that of the ray's own wave.
    pub index_from: f64,
    /// The index of refraction beyond the surface, or `None` if that is opaque. In a crystal it is that of the ray's
    /// own wave.
    pub index_to: Option<f64>,
    pub incidence_degrees: f64,
    /// Every specular direction that the surface offers, with its angle from the normal in degrees.
    pub outcomes: Vec<(SpecularBranch, f64)>,
    pub taken: Option<(SpecularBranch, f64)>,
    /// The fraction of the ray's initial power that goes on from this hit, or that arrives at it if the ray ends here.
    pub power: f64,
    /// The Stokes parameters S1, S2 and S3 of that light, on the scale of `power`, if the scene is polarised.
    pub stokes: Option<DVec3>,
    /// Whether the near and the far side are birefringent crystals. On such a side the number of an order names the
    /// wave: 0 for the ordinary and 1 for the extraordinary.
    pub crystals: [bool; 2],
}

impl TracedHit {
    /// The fraction of the incident power in all the specular orders that are transmitted (`transmits`) or reflected.
    pub fn specular_power(&self, crosses: bool) -> f64 {
        self.outcomes
            .iter()
            .filter(|(outcome, _)| outcome.order.is_transmitted == crosses)
            .fold(0.0, |sum, (outcome, _)| sum + outcome.power)
    }
}

#[derive(Clone, Debug)]
pub struct TracedRay {
    pub start: Ray,
    /// The Stokes parameters S1, S2 and S3 at the start, divided by S0. They count only if the scene is polarised.
    pub stokes: DVec3,
    pub wavelength_nm: f64,
    pub hits: Vec<TracedHit>,
    /// The direction in which the ray leaves the scene, if it does.
    pub escape_direction: Option<DVec3>,
}

/// Traces a ray through at most `max_hits` hits. `choices` chooses the branch at the first hits. At the rest the ray is
/// transmitted if it can be, into the strongest order other than the zeroth.
pub fn trace_ray(
    scene: &CompiledScene,
    (start, stokes): (Ray, DVec3),
    wavelength_nm: f64,
    choices: &[BranchChoice],
    max_hits: usize,
) -> TracedRay {
    let (rays, mut traced) = (&[(start, wavelength_nm)], None);
    let on_ray = &mut |ray: &TracedRay| traced = Some(ray.clone());
    InstructionSet::widest().run(TraceRays { scene, rays, stokes, choices, max_hits, is_brief: false, on_ray });
    traced.expect("there is one ray")
}

/// Re-evaluates `outcome` for the polarisation state in [`FIRST_PATH_SLOT`], and also returns the outgoing S1, S2 and
/// S3 divided by S0. A ray that enters a crystal carries only the light of its own wave.
#[simd]
fn polarised_outcome<S: Simd>(
    simd: S,
    tracer: &mut Tracer<S>,
    scatterer: &WorldBsdf<S, Bsdf<S>>,
    outcome: SpecularBranch,
) -> (SpecularBranch, DVec3) {
    tracer.copy_polarisation(FIRST_PATH_SLOT, SHADOW_RAY_SLOT);
    let state = tracer.polarisation(SHADOW_RAY_SLOT);
    scatterer.apply_mueller(simd, state, outcome.direction, Lobe::Dispersed(outcome.order));
    if scatterer.bsdf().wave_probability(outcome.order).is_some() {
        let [ordinary, extraordinary] = [1 - outcome.order.number, outcome.order.number].map(f64::from);
        state.apply_block(
            simd,
            &MuellerBlock::from_powers(Lanes::splat(simd, ordinary), Lanes::splat(simd, extraordinary)),
        );
    }
    let power = outcome.power * state.normalise(simd).lane(0);
    (SpecularBranch { power, ..outcome }, reported_stokes(simd, state))
}

/// The Stokes parameters S1, S2 and S3 of normalised `light`, about the reference axis in which results are reported.
#[simd]
fn reported_stokes<S: Simd>(simd: S, light: &mut Polarisation) -> DVec3 {
    light.align_frame(simd, horizontal_axis(light.direction(), DVec3::Y));
    let [_, s1, s2, s3] = light.stokes(simd, 0);
    DVec3::new(s1.lane(0), s2.lane(0), s3.lane(0))
}

#[inline(always)]
fn choose(
    outcomes: impl Iterator<Item = (SpecularBranch, f64)>,
    turn: BranchChoice,
    is_crystal: bool,
) -> Option<(SpecularBranch, f64)> {
    let is_allowed = |SpecularOrder { is_transmitted: crosses, number }| {
        turn.transmits.is_none_or(|wish| wish == crosses) && turn.order.is_none_or(|wish| wish == number)
    };
    // Of two orders that differ only by rounding, the positive one is taken.
    let merit = |SpecularBranch { order, power, .. }: SpecularBranch| {
        (power > 1e-9, order.is_transmitted, order.number != 0 && !is_crystal, (power * 1e5) as u32, order.number)
    };
    outcomes.filter(|(outcome, _)| is_allowed(outcome.order)).max_by_key(|(outcome, _)| merit(*outcome))
}

/// A kernel that traces some rays, and gives each to `on_ray` in order.
pub struct TraceRays<'a> {
    pub scene: &'a CompiledScene,
    /// Each ray with its wavelength in nanometres.
    pub rays: &'a [(Ray, f64)],
    /// See [`TracedRay::stokes`].
    pub stokes: DVec3,
    pub choices: &'a [BranchChoice],
    pub max_hits: usize,
    /// Whether the hits may lack their angles, their indices and the branches that are not taken, which is quicker.
    pub is_brief: bool,
    pub on_ray: &'a mut dyn FnMut(&TracedRay),
}

impl Kernel for TraceRays<'_> {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let Self { scene, rays, stokes, choices, max_hits, is_brief, on_ray } = self;
        let runs = || rays.chunk_by(|first, second| first.1 == second.1);
        let baked: Vec<BakedSpectra> = runs().map(|run| scene.bank.bake_monochromatic(run[0].1)).collect();
        let Some(first) = baked.first() else { return };
        let (tracer, mut hits) = (&mut Tracer::new(scene, Spectra { simd, baked: first }), Vec::new());
        let bounds = scene.world.bounds();
        for (run, baked) in runs().zip(&baked) {
            tracer.spectra.baked = baked;
            for &(start, wavelength_nm) in run {
                let mut path = TracedRay { start, stokes, wavelength_nm, hits, escape_direction: None };
                follow(simd, tracer, &mut path, (choices, max_hits), is_brief, bounds);
                on_ray(&path);
                hits = path.hits;
                hits.clear();
            }
        }
    }
}

/// Adds its hits to a `path`. `bounds` are those of the scene.
#[simd]
fn follow<S: Simd>(
    simd: S,
    tracer: &mut Tracer<S>,
    path: &mut TracedRay,
    (choices, max_hits): (&[BranchChoice], usize),
    is_brief: bool,
    bounds: Bounds,
) {
    let (scene, start, mut power, mut stokes) = (tracer.scene, path.start, 1.0, path.stokes);
    let source = SourcePolarisation { axis: horizontal_axis(start.direction, DVec3::Y), stokes: stokes.into() };
    tracer.polarisation(FIRST_PATH_SLOT).start_from_light(start.direction, Some(source));
    let is_followed = scene.settings.is_polarised || scene.tracks_polarisation();
    let whole = Throughput::new(simd, 0.0).single_wavelength(simd, tracer.spectra.wavelengths_nm(), (0, 1.0));
    let medium_stack = match start.origin.max(bounds.min).min(bounds.max) == start.origin {
        true => scene.medium_stack_at(simd, start.origin, start.direction, &mut tracer.scratch),
        false => MediumStack::default(),
    };
    let mut state = PathState::new(start, &medium_stack, whole);
    (state.polarisation_slot, tracer.counts.stuck_paths) = (Some(FIRST_PATH_SLOT), 0);
    for _ in 0..max_hits + MAX_NULL_CROSSINGS as usize {
        if is_brief && !scene.needs_polarisation && (choices.len()..max_hits).contains(&path.hits.len()) {
            let Some(found) = tracer.intersect(&state.ray) else {
                path.escape_direction = Some(state.ray.direction);
                return;
            };
            if let Some(refraction) = state.refract_at_bare_glass(simd, tracer, &found, is_followed) {
                let (light, direction) = (tracer.polarisation(FIRST_PATH_SLOT), state.ray.direction);
                power *= refraction.medium_transmittance * refraction.transmittance;
                power *= if is_followed { light.normalise(simd).lane(0) } else { 1.0 };
                let order = SpecularOrder { is_transmitted: true, number: 0 };
                path.hits.push(TracedHit {
                    object: found.instance,
                    point: refraction.point,
                    is_specular: true,
                    taken: Some((SpecularBranch { order, direction, power: refraction.transmittance }, 0.0)),
                    power,
                    stokes: if scene.settings.is_polarised { Some(reported_stokes(simd, light) * power) } else { None },
                    ..TracedHit::default()
                });
                continue;
            }
        }
        // The power is kept apart from the throughput, which has only 32 bits.
        state.throughput = whole;
        let Some(vertex) = &state.trace_to_next_part(simd, tracer, MediumSampling::Unscattered) else {
            path.escape_direction = (tracer.counts.stuck_paths == 0).then_some(state.ray.direction);
            return;
        };
        let (PathVertex::Surface(interaction, scatterer), true) = (vertex, path.hits.len() < max_hits) else { return };
        power *= state.throughput.value().lane(0);
        if scene.has_anisotropy {
            stokes = reported_stokes(simd, tracer.polarisation(FIRST_PATH_SLOT));
        }
        // A null surface is a vertex only because it emits.
        if matches!(scatterer.bsdf(), Bsdf::Null) {
            state.leave_surface(interaction, state.ray.direction, true);
            continue;
        }
        let (branches, choice) =
            (scatterer.specular_branches(0), choices.get(path.hits.len()).copied().unwrap_or_default());
        let mut hit = TracedHit {
            object: interaction.object,
            point: interaction.surface.point,
            is_specular: !branches.is_empty(),
            power,
            ..TracedHit::default()
        };
        // Polarisation decides the way on only among a grating's orders, and at the parts that need Stokes vectors.
        if is_brief && branches.len() <= 2 && !scene.needs_polarisation {
            hit.taken = choose(branches.iter().map(|&branch| (branch, 0.0)), choice, false);
            if let Some((SpecularBranch { order, direction, power: fraction }, _)) = hit.taken {
                power *= fraction;
                if is_followed {
                    let light = tracer.polarisation(FIRST_PATH_SLOT);
                    scatterer.apply_mueller(simd, light, direction, Lobe::Dispersed(order));
                    power *= light.normalise(simd).lane(0);
                    if scene.settings.is_polarised {
                        stokes = reported_stokes(simd, light);
                    }
                }
                hit.power = power;
            }
        } else {
            (power, stokes) = describe_hit(simd, tracer, (&mut state, vertex), (&mut hit, stokes), (&branches, choice));
        }
        let taken = hit.taken;
        path.hits.push(TracedHit { stokes: scene.settings.is_polarised.then_some(stokes * hit.power), ..hit });
        let Some((SpecularBranch { order, direction, .. }, _)) = taken else { return };
        state.leave_surface(interaction, direction, order.is_transmitted);
    }
}

/// Chooses one of the `branches` at a surface, and completes the `hit`, which has the power that arrives. Returns the
/// power that goes on, and its S1, S2 and S3 divided by S0.
#[simd]
fn describe_hit<'a, S: Simd>(
    simd: S,
    tracer: &mut Tracer<'a, S>,
    (state, vertex): (&mut PathState<S>, &PathVertex<S, Bsdf<'a, S>>),
    (hit, mut stokes): (&mut TracedHit, DVec3),
    (branches, choice): (&[SpecularBranch], BranchChoice),
) -> (f64, DVec3) {
    let PathVertex::Surface(interaction, scatterer) = vertex else {
        unreachable!("the ray never scatters in a medium")
    };
    let (scene, ray, near, far) = (tracer.scene, state.ray, *state.medium_stack(false), *state.medium_stack(true));
    let sides = interaction.refractive_indices(scene, tracer.spectra, [&near, &far]);
    let is_followed = scene.settings.is_polarised || scene.tracks_polarisation();
    let is_crystal = matches!(scatterer.bsdf(), Bsdf::Crystal(_));
    let (normal, arriving) = (scatterer.shading_normal(), Some((ray.direction, state.ray_split)));
    let degrees = |direction: DVec3| direction.cross(normal).length().atan2(direction.dot(normal).abs()).to_degrees();
    hit.outcomes = branches.iter().map(|&branch| (branch, degrees(branch.direction))).collect();
    for (outcome, _) in hit.outcomes.iter_mut().filter(|_| is_followed) {
        *outcome = polarised_outcome(simd, tracer, scatterer, *outcome).0;
    }
    hit.taken = choose(hit.outcomes.iter().copied(), choice, is_crystal);
    let arrived = hit.power;
    hit.power *= hit.taken.map_or(1.0, |(outcome, _)| outcome.power);
    let mut power = hit.power;
    if let Some((outcome, angle)) = hit.taken.as_mut().filter(|_| is_followed) {
        let lobe = Lobe::Dispersed(outcome.order);
        stokes = polarised_outcome(simd, tracer, scatterer, *outcome).1;
        // The light of a crystal's other wave goes along too, and counts at the next hit if the rays still overlap.
        scatterer.apply_mueller(simd, tracer.polarisation(FIRST_PATH_SLOT), outcome.direction, lobe);
        let unpolarised = branches.iter().find(|own| own.order == outcome.order).map_or(0.0, |own| own.power);
        power = arrived * unpolarised * tracer.polarisation(FIRST_PATH_SLOT).normalise(simd).lane(0);
        let turn = (outcome.direction, if is_crystal || outcome.order.number != 0 { lobe } else { Lobe::Specular });
        outcome.direction = state.choose_crystal_ray(simd, tracer, vertex, turn, 0.5);
        (*angle, state.ray_split) = (degrees(outcome.direction), state.ray_split.map(BirefringentSplit::deterministic));
    }
    let leaving = hit.taken.filter(|own| own.0.order.is_transmitted).map(|own| (own.0.direction, state.ray_split));
    let [index_from, index_to] = [(&near, arriving), (&far, leaving)].map(|(side, way)| {
        let (crystal, (ray, ray_split)) = (scene.uniaxial_medium(side).in_lane(tracer.spectra, 0), way?);
        ray_split.map(|ray_split| crystal.wave_vector(ray, ray_split.wave).length())
    });
    hit.index_from = index_from.unwrap_or(sides.near.lane(0));
    hit.index_to = (!interaction.is_opaque).then_some(index_to.unwrap_or(sides.far.lane(0)));
    hit.incidence_degrees = degrees(ray.direction);
    hit.crystals = [&near, &far].map(|side| is_crystal && scene.medium(side).crystal.is_some());
    (power, stokes)
}
