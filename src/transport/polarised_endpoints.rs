//! Polarised light at the ends of subpaths: where they start, where shadow rays and merges join them, and where a light,
//! the camera or a detector receives them.
//!
//! Each public function here suits polarised and unpolarised scenes alike, and costs the latter one test. A `radiance`
//! or `power` that is passed in is the contribution as it would be if all light were unpolarised.

use super::path_state::PathState;
use super::tracer::{ARRIVING_SLOT, PolarisationSlot, SHADOW_RAY_SLOT, Tracer};
use super::vertex::{AnyPathVertex, PathVertex};
use crate::light::EmittedRay;
use crate::material::{Bxdf, Lobe};
use crate::math::{DVec3, Real};
use crate::optics::polarisation::{Polarisation, SourcePolarisation, StoredPolarisation, horizontal_axis};
use crate::sensor::Camera;
use crate::simd::{Lanes, Simd, simd};

/// The S0 that a sensor receives, with its polarisation about the sensor's axis if there is any and it is kept.
pub type SensedLight<S> = (Lanes<S>, Option<Box<StoredPolarisation>>);

impl<S: Simd> Tracer<'_, S> {
    /// Starts the polarisation of a camera path in `slot`, and applies the `camera`'s polariser, if any.
    #[inline(always)]
    pub(super) fn start_camera_polarisation(
        &mut self,
        state: &mut PathState<S>,
        slot: PolarisationSlot,
        camera: &Camera,
    ) {
        if self.is_polarised {
            state.polarisation_slot = Some(slot);
            state.throughput.attenuate(self.apply_camera_polariser(
                self.spectra.simd,
                slot,
                state.ray.direction,
                camera,
            ));
        }
    }

    /// Initialises a slot for a camera ray along `heading`. Returns the fraction of unpolarised light that the camera's
    /// polariser passes.
    #[simd]
    fn apply_camera_polariser(&mut self, simd: S, slot: PolarisationSlot, heading: DVec3, camera: &Camera) -> Lanes<S> {
        let axis = self.keeps_stokes().then(|| camera.stokes_axis(-heading));
        let polarisation = self.polarisation(slot);
        polarisation.start_from_camera(heading, axis);
        if camera.polariser.is_none() {
            return Lanes::splat(simd, 1.0);
        }
        camera.apply_polariser(simd, polarisation);
        polarisation.normalise(simd)
    }

    /// Starts the polarisation of a light path in `slot`.
    #[inline(always)]
    pub(super) fn start_light_polarisation(
        &mut self,
        state: &mut PathState<S>,
        slot: PolarisationSlot,
        (emitted, polarisation): (&EmittedRay, Option<SourcePolarisation>),
    ) {
        if self.is_polarised {
            let source = polarisation.or(self.source_polarisation(emitted));
            self.polarisation(*state.polarisation_slot.insert(slot)).start_from_light(state.ray.direction, source);
        }
    }

    /// Starts a shadow ray that leaves a path's `vertex` along `direction`, and returns the `light` that it is to
    /// carry. If nothing further along can depend on its polarisation, that has its whole effect here, as a factor.
    #[inline(always)]
    pub fn start_shadow_ray<B: Bxdf<S>>(
        &mut self,
        state: &PathState<S>,
        vertex: &PathVertex<S, B>,
        direction: DVec3,
        light: Lanes<S>,
    ) -> Lanes<S> {
        let (Some(slot), simd) = (state.polarisation_slot, light.simd()) else { return light };
        let is_tracked = self.tracks_shadow_polarisation();
        if !is_tracked && (vertex.depolarises() || self.polarisation(slot).is_unpolarised()) {
            return light;
        }
        self.start_shadow_polarisation(simd, state, vertex, direction);
        if is_tracked { light } else { light * self.polarisation(SHADOW_RAY_SLOT).stokes(simd, 0)[0].at_least(0.0) }
    }

    /// Starts the shadow ray of a vertex connection, whose far end may be polarised in any scene.
    #[inline(always)]
    pub fn start_connection<B: Bxdf<S>>(&mut self, state: &PathState<S>, vertex: &PathVertex<S, B>, direction: DVec3) {
        self.start_shadow_polarisation(self.spectra.simd, state, vertex, direction);
    }

    /// Ends the shadow ray of a vertex connection at the light vertex `far`, which scatters along `direction` the light
    /// that reached it along `heading`, in the solid of rank `top`. Returns S0, and adds the other Stokes components to
    /// the current sample.
    #[inline(always)]
    pub fn finish_connection(
        &mut self,
        (far, direction): (&AnyPathVertex<S>, DVec3),
        (arriving, heading, top): (Option<&StoredPolarisation>, DVec3, Option<u32>),
        radiance: Lanes<S>,
    ) -> Lanes<S> {
        if !self.is_polarised {
            return radiance;
        }
        self.polarisation(ARRIVING_SLOT).restore(heading, arriving);
        self.apply_mueller(radiance.simd(), ARRIVING_SLOT, far, (direction, Lobe::NonSpecular), (top, None));
        self.connect_polarised(radiance.simd(), SHADOW_RAY_SLOT, radiance)
    }

    /// Merges a camera path's `vertex` with a photon that came from `direction`. Returns S0, and adds the other Stokes
    /// components to the current sample.
    #[inline(always)]
    pub fn finish_merge<B: Bxdf<S>>(
        &mut self,
        (state, vertex): (&PathState<S>, &PathVertex<S, B>),
        (arriving, direction): (Option<&StoredPolarisation>, DVec3),
        radiance: Lanes<S>,
    ) -> Lanes<S> {
        if !self.is_polarised || (vertex.depolarises() && !self.keeps_stokes()) {
            return radiance;
        }
        self.start_shadow_polarisation(radiance.simd(), state, vertex, direction);
        self.polarisation(ARRIVING_SLOT).restore(-direction, arriving);
        self.connect_polarised(radiance.simd(), SHADOW_RAY_SLOT, radiance)
    }

    /// The polarisation to store with a photon or a light vertex at `vertex`. `None` if it has none that can matter.
    #[inline(always)]
    pub fn polarisation_to_store<B: Bxdf<S>>(
        &mut self,
        state: &PathState<S>,
        vertex: &PathVertex<S, B>,
    ) -> Option<Box<StoredPolarisation>> {
        let slot = state.polarisation_slot.filter(|_| !self.resets_polarisation(state, vertex))?;
        self.polarisation(slot).to_stored()
    }

    /// Ends a light path's shadow ray at the `camera`, behind its polariser if it has one.
    #[inline(always)]
    pub fn sense_at_camera(&mut self, camera: &Camera, radiance: Lanes<S>) -> SensedLight<S> {
        if !self.tracks_shadow_polarisation() {
            return (radiance, None);
        }
        let polarisation = self.polarisation(SHADOW_RAY_SLOT);
        camera.apply_polariser(radiance.simd(), polarisation);
        let axis = camera.stokes_axis(polarisation.direction());
        self.sense(radiance.simd(), axis, radiance)
    }

    /// Ends a light path's shadow ray at a detector with this `up` direction.
    #[inline(always)]
    pub fn sense_at_detector(&mut self, up: DVec3, power: Lanes<S>) -> SensedLight<S> {
        if !self.tracks_shadow_polarisation() {
            return (power, None);
        }
        let axis = horizontal_axis(self.polarisation(SHADOW_RAY_SLOT).direction(), up);
        self.sense(power.simd(), axis, power)
    }

    /// [`Self::sense_at_detector`] for a light path that crosses the detector itself.
    #[inline(always)]
    pub fn sense_path_at_detector(&mut self, state: &PathState<S>, up: DVec3, power: Lanes<S>) -> SensedLight<S> {
        let Some(slot) = state.polarisation_slot.filter(|_| self.keeps_stokes()) else { return (power, None) };
        self.copy_polarisation(slot, SHADOW_RAY_SLOT);
        self.sense_at_detector(up, power)
    }

    /// Resolves the `light` in [`SHADOW_RAY_SLOT`] about the x `axis` of a sensor.
    #[simd]
    fn sense(&mut self, simd: S, axis: DVec3, light: Lanes<S>) -> SensedLight<S> {
        let (keeps_stokes, polarisation) = (self.keeps_stokes(), self.polarisation(SHADOW_RAY_SLOT));
        polarisation.align_frame(simd, axis);
        (light * polarisation.normalise(simd), if keeps_stokes { polarisation.to_stored() } else { None })
    }

    /// Adds the S1, S2 and S3 of light that [`Self::sense_at_camera`] gave to the current sample.
    #[inline(always)]
    pub fn add_sensed_stokes(&mut self, radiance: Lanes<S>, polarisation: Option<&StoredPolarisation>) {
        if let (Some(StoredPolarisation { stokes: [s1, s2, s3], .. }), simd) = (polarisation, radiance.simd()) {
            let [s1, s2, s3] = [Lanes::load(simd, s1), Lanes::load(simd, s2), Lanes::load(simd, s3)];
            self.add_stokes(simd, [s1 * radiance, s2 * radiance, s3 * radiance]);
        }
    }

    /// Connects the camera subpath's polarisation in `slot` to the light in [`ARRIVING_SLOT`]. `radiance` is the
    /// contribution if both were unpolarised. Adds S1, S2 and S3 to the current sample, and returns the true S0.
    #[simd]
    fn connect_polarised(&mut self, simd: S, slot: PolarisationSlot, radiance: Lanes<S>) -> Lanes<S> {
        let [own, arriving] = self.polarisation_pair([slot, ARRIVING_SLOT]);
        let [s0, s1, s2, s3] = own.connect(simd, arriving);
        self.add_stokes(simd, [s1 * radiance, s2 * radiance, s3 * radiance]);
        s0 * radiance
    }

    /// Adds S1, S2 and S3 to the current sample, if the film keeps them.
    #[inline(always)]
    fn add_stokes(&mut self, simd: S, stokes: [Lanes<S>; 3]) {
        if let Some(sums) = self.stokes_sums.get_mut(self.sample_index) {
            for (sum, component) in sums.iter_mut().zip(stokes) {
                *sum = (Lanes::load(simd, sum) + component).store();
            }
        }
    }

    /// [`Self::connect_polarised`] for light that comes straight from a source.
    #[simd]
    fn receive_polarised(
        &mut self,
        simd: S,
        slot: PolarisationSlot,
        source: Option<SourcePolarisation>,
        radiance: Lanes<S>,
    ) -> Lanes<S> {
        if source.is_none() {
            let [s0, s1, s2, s3] = self.polarisation(slot).connect_unpolarised(simd);
            self.add_stokes(simd, [s1 * radiance, s2 * radiance, s3 * radiance]);
            return s0 * radiance;
        }
        let heading = -self.polarisation(slot).direction();
        self.polarisation(ARRIVING_SLOT).start_from_light(heading, source);
        self.connect_polarised(simd, slot, radiance)
    }

    /// Ends the camera path whose polarisation is in `slot` on a light that it has hit. Returns S0, and adds the other
    /// Stokes components to the current sample.
    #[inline(always)]
    pub fn receive_emission(
        &mut self,
        slot: Option<PolarisationSlot>,
        emitted: EmittedRay,
        radiance: Lanes<S>,
    ) -> Lanes<S> {
        // Otherwise every light is unpolarised, and a path's own slot is already normalised.
        match slot.filter(|_| self.tracks_shadow_polarisation()) {
            Some(slot) => {
                self.receive_polarised(radiance.simd(), slot, self.source_polarisation(&{ emitted }), radiance)
            }
            None => radiance,
        }
    }

    /// The polarisation ellipse of an emitted ray. `None` if it is unpolarised.
    #[inline(always)]
    fn source_polarisation(&self, emitted: &EmittedRay) -> Option<SourcePolarisation> {
        self.scene.lights.all()[emitted.light].polarisation_ellipse(emitted)
    }
}

/// The polarisation of each queued shadow ray and of its source, if shadow rays carry polarisation. Entries beyond the
/// number of rays are stale, and are kept for reuse.
#[derive(Default)]
pub(super) struct SavedPolarisations(Vec<(Polarisation, Option<SourcePolarisation>)>);

impl SavedPolarisations {
    /// Saves the shadow ray that has just been started, as the one with this `index`.
    #[inline(always)]
    pub fn save<S: Simd>(
        &mut self,
        tracer: &mut Tracer<S>,
        index: usize,
        emitted: impl FnOnce() -> Option<EmittedRay>,
    ) {
        if tracer.tracks_shadow_polarisation() {
            let source = emitted().and_then(|emitted| tracer.source_polarisation(&emitted));
            self.copy_in(tracer.spectra.simd, tracer, index, source);
        }
    }

    #[simd]
    fn copy_in<S: Simd>(&mut self, _: S, tracer: &mut Tracer<S>, index: usize, source: Option<SourcePolarisation>) {
        if self.0.len() <= index {
            self.0.push(Default::default());
        }
        let (may_be_polarised, polarisation) =
            (tracer.scene.polarises_shadow_rays, tracer.polarisation(SHADOW_RAY_SLOT));
        // Unpolarised light that nothing polarises on its way needs only the first component.
        let is_plain = polarisation.is_from_camera() && source.is_none() && !may_be_polarised;
        self.0[index].0.copy_depolarised_if(polarisation, is_plain || polarisation.is_unpolarised());
        self.0[index].1 = source;
    }

    /// Makes the ray with this `index` the tracer's current shadow ray.
    #[inline(always)]
    pub fn restore<S: Simd>(&self, tracer: &mut Tracer<S>, index: usize) {
        if tracer.tracks_shadow_polarisation() {
            tracer.polarisation(SHADOW_RAY_SLOT).copy_from(&self.0[index].0);
        }
    }

    /// Ends the current shadow ray, which has this `index`, at its light.
    #[inline(always)]
    pub fn receive<S: Simd>(&self, tracer: &mut Tracer<S>, index: usize, radiance: Lanes<S>) -> Lanes<S> {
        if !tracer.tracks_shadow_polarisation() {
            return radiance;
        }
        tracer.receive_polarised(radiance.simd(), SHADOW_RAY_SLOT, self.0[index].1, radiance)
    }
}
