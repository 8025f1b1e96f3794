//! The pixel samples whose camera paths are in one wavefront, and what those paths add to them.

use crate::light::EmittedRay;
use crate::material::{BsdfSample, Bxdf};
use crate::math::DVec2;
use crate::scene::CompositingRole;
use crate::sensor::FilmDestination;
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::spectrum::BakedSpectra;
use crate::transport::{EventsId, FROM_CAMERA, PathEvents, PathState, PathVertex, PolarisationSlot, Tracer};

/// The number of samples in a wavefront. Their paths stay in the processor's cache.
pub const WAVEFRONT_SAMPLES: usize = 256;

/// One sample of one pixel, while its paths are being traced.
#[derive(Clone, Copy, Default)]
pub struct PixelSample {
    pub radiance: LaneArray,
    pub pixel: usize,
    /// The corner of the pixel on the film.
    pub corner: DVec2,
    /// The index of the sample's pass within the current batch.
    pub pass: usize,
    /// Whether the camera ray met anything, for alpha.
    pub is_covered: bool,
    /// For a scene with mattes, the mean throughput of the sample's camera rays at their start, and of what reached the
    /// background or a holdout unscattered, and of what reached a catcher so.
    pub launched: f32,
    clear: f32,
    on_catcher: f32,
    /// A hash of the primitives that the sample sees. See [`PathVertex::hash_primitive`].
    pub primitive_hash: u64,
    /// The number of vertices on all the sample's paths, weighted by their cost.
    pub vertices: u32,
}

impl PixelSample {
    /// The sample's alpha in a scene with mattes, and the part of that which catchers make. A ray that a real lens has
    /// stopped carries no light, and says only whether it meets anything.
    pub fn mattes(&self) -> [f64; 2] {
        let fraction = |part: f32| Some(f64::from(part / self.launched)).filter(|fraction| fraction.is_finite());
        [
            fraction(self.clear).map_or(self.is_covered.into(), |clear| 1.0 - clear),
            fraction(self.on_catcher).unwrap_or(0.0),
        ]
    }
}

/// Where the light of a path goes: the index of its sample, the number of its reradiation, and its [`EventsId`].
pub type SampleKey = [u32; 3];

/// The link from a camera path to its sample.
#[derive(Clone, Copy)]
pub struct SampleLink {
    /// The index of the sample among those of the wavefront.
    pub index: u32,
    /// See [`Tracer::reradiation_number`].
    pub reradiation: u32,
    events: EventsId,
    /// True for the one camera ray of a sample that decides the pixel's alpha and primitive hash. A real lens starts
    /// several rays for each sample.
    decides_alpha: bool,
    hashes_primitives: bool,
}

impl SampleLink {
    /// `hashes_primitives` says whether adaptive sampling needs a hash of the primitives that the sample sees.
    #[inline(always)]
    pub fn new(index: usize, decides_alpha: bool, hashes_primitives: bool) -> Self {
        Self {
            index: index as u32,
            reradiation: 0,
            events: FROM_CAMERA,
            decides_alpha,
            hashes_primitives: decides_alpha && hashes_primitives,
        }
    }

    #[inline(always)]
    pub fn key(&self) -> SampleKey {
        [self.index, self.reradiation, self.events]
    }

    /// Records that the path scatters at `vertex` by this `bsdf_sample`, and makes that the tracer's current record.
    #[inline(always)]
    pub fn record_scattering<S: Simd, B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        vertex: &PathVertex<S, B>,
        BsdfSample { direction, lobe, .. }: &BsdfSample<S>,
    ) {
        if tracer.sorts_light() {
            tracer.events_id = self.events;
            let events = tracer.events_after(tracer.spectra.simd, tracer.events(), vertex, (*direction, *lobe));
            self.events = tracer.set_events(events);
        }
    }
}

pub struct CameraSamples<'a> {
    /// The baked spectra of each pass in the batch.
    baked_spectra: Vec<&'a BakedSpectra>,
    pub list: Vec<PixelSample>,
}

impl<'a> CameraSamples<'a> {
    pub fn new(baked_spectra: Vec<&'a BakedSpectra>) -> Self {
        Self { baked_spectra, list: Vec::new() }
    }

    /// Adds an empty sample of `pixel` in this `pass`, and selects it.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, tracer: &mut Tracer<'a, S>, pixel: usize, pass: usize) {
        self.list.push(PixelSample { pixel, pass, ..PixelSample::default() });
        self.select(tracer, self.list.len() as u32 - 1);
    }

    /// Gives a path an empty entry of its own, for the light that it finds from now on. Returns the index of the entry
    /// that it had.
    #[cold]
    pub fn branch_off(&mut self, link: &mut SampleLink) -> usize {
        let parent = std::mem::replace(&mut link.index, self.list.len() as u32) as usize;
        self.list.push(PixelSample { pass: self.list[parent].pass, ..PixelSample::default() });
        parent
    }

    /// Makes the sample with this `index` the tracer's current one, with the spectra of its pass. Returns that pass.
    #[inline(always)]
    pub fn select<S: Simd>(&self, tracer: &mut Tracer<'a, S>, index: u32) -> usize {
        let pass = self.list[index as usize].pass;
        (tracer.sample_index, tracer.reradiation_number, tracer.spectra.baked) =
            (index as usize, 0, self.baked_spectra[pass]);
        pass
    }

    /// [`Self::select`] for the path that has this [key](Self::key).
    #[inline(always)]
    pub fn select_path<S: Simd>(&self, tracer: &mut Tracer<'a, S>, [index, reradiation, events]: SampleKey) -> usize {
        let pass = self.select(tracer, index);
        (tracer.reradiation_number, tracer.events_id) = (reradiation, events);
        pass
    }

    /// The key of the current path.
    #[inline(always)]
    pub fn key<S: Simd>(tracer: &Tracer<S>) -> SampleKey {
        [tracer.sample_index as u32, tracer.reradiation_number, tracer.events_id]
    }

    /// Records a vertex of a path in its sample's alpha, cost and primitive hash.
    #[inline(always)]
    pub fn record_vertex<S: Simd, B: Bxdf<S>>(
        &mut self,
        tracer: &mut Tracer<S>,
        (state, link): (&mut PathState<S>, &mut SampleLink),
        vertex: &PathVertex<S, B>,
    ) {
        if tracer.sorts_light() {
            self.record_role(tracer.spectra.simd, tracer, (state, link), vertex.role(tracer.scene));
        }
        let sample = &mut self.list[link.index as usize];
        sample.is_covered |= link.decides_alpha && link.reradiation == 0;
        sample.vertices += if B::HAS_ACHROMATIC_PDF { 1 } else { 2 };
        if link.hashes_primitives && link.reradiation == 0 {
            link.hashes_primitives = vertex.hash_primitive(&mut sample.primitive_hash);
        }
    }

    /// Records that a path has reached a surface with this `role`, if it has not scattered on the way.
    #[simd]
    fn record_role<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (state, link): (&mut PathState<S>, &mut SampleLink),
        role: CompositingRole,
    ) {
        let (mut events, sample) = (tracer.events(), &mut self.list[link.index as usize]);
        if role == CompositingRole::Plain || events.role != CompositingRole::Plain || events.has_scattered() {
            return;
        }
        events.role = role;
        link.events = tracer.set_events(events);
        let reached = if link.reradiation == 0 { state.throughput.value().mean() as f32 } else { 0.0 };
        if role == CompositingRole::Catcher {
            sample.on_catcher += reached;
        } else {
            sample.clear += reached;
            state.throughput.attenuate(Lanes::splat(simd, 0.0));
        }
    }

    /// Records that the current path leaves a scene that sorts its light. Returns whether it has seen the backplate, in
    /// place of the lights at infinity.
    #[simd]
    pub fn record_escape<S: Simd>(&mut self, simd: S, tracer: &mut Tracer<S>, state: &PathState<S>) -> bool {
        let (scene, events) = (tracer.scene, tracer.events());
        if !events.has_scattered() && events.role == CompositingRole::Plain {
            self.list[tracer.sample_index].clear += state.throughput.value().mean() as f32;
        }
        if let Some((backplate, luminance)) = scene.backplate.as_ref().zip(scene.settings.backplate_luminance)
            && events.is_refracted_sharply()
            && events.is_shown(scene)
            && let Some(radiance) = backplate.radiance(tracer.spectra, state.ray.direction, luminance)
        {
            let radiance = state.throughput.times(radiance);
            self.add_to_picture(tracer, radiance);
            tracer.add_to_light_group(|_| backplate.primaries[0].group.into(), radiance);
            tracer.add_to_destination(simd, events.destination(), radiance);
            return true;
        }
        false
    }

    #[inline(always)]
    fn add_to_picture<S: Simd>(&mut self, tracer: &Tracer<S>, radiance: Lanes<S>) {
        let sum = &mut self.list[tracer.sample_index].radiance;
        *sum = (Lanes::load(radiance.simd(), sum) + radiance).store();
    }

    /// Adds `radiance` that has been sorted already to the current sample. It is from the light with the index `light`.
    #[inline(always)]
    pub fn add_at<S: Simd>(
        &mut self,
        tracer: &mut Tracer<S>,
        light: usize,
        (destination, radiance): (FilmDestination, Lanes<S>),
    ) {
        self.add_to_picture(tracer, radiance);
        tracer.add_to_light_group(|scene| scene.lights.all()[light].group(), radiance);
        if tracer.sorts_light() {
            tracer.add_to_destination(radiance.simd(), destination, radiance);
        }
    }

    #[simd]
    fn sort_and_add<S: Simd>(
        &mut self,
        simd: S,
        tracer: &mut Tracer<S>,
        (events, light): (PathEvents, usize),
        radiance: Lanes<S>,
    ) {
        for part in tracer.sorted_light(simd, events, light, radiance).into_iter().flatten() {
            self.add_at(tracer, light, part);
        }
    }

    /// Adds the `radiance` that the current path has found to its sample. It is from the light with the index `light`.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, tracer: &mut Tracer<S>, light: usize, radiance: Lanes<S>) {
        let radiance = tracer.at_film(radiance);
        if tracer.sorts_light() {
            return self.sort_and_add(radiance.simd(), tracer, (tracer.events(), light), radiance);
        }
        self.add_to_picture(tracer, radiance);
        tracer.add_to_light_group(|scene| scene.lights.all()[light].group(), radiance);
    }

    /// Adds the `radiance` of a light that a path has hit to the current sample. `slot` is the path's.
    #[inline(always)]
    pub fn add_emission<S: Simd>(
        &mut self,
        tracer: &mut Tracer<S>,
        slot: Option<PolarisationSlot>,
        emitted: EmittedRay,
        radiance: Lanes<S>,
    ) {
        if tracer.sorts_light() && !tracer.events().admits(tracer.scene, emitted.light) {
            return;
        }
        let radiance = tracer.receive_emission(slot, emitted, radiance);
        self.add(tracer, emitted.light, radiance);
    }
}
