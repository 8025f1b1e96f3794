//! The polarisation of a tracer's walks.
//!
//! A walk is sampled as if its light were unpolarised, and its [`Polarisation`] rides beside it in a numbered place.
//! What that does to its strength is moved into the throughput at each turn. Unpolarised walks have no place, and pay
//! one test at each vertex.

use super::{Tracer, Vertex, Walk};
use crate::light::Emitted;
use crate::material::{Bsdf, Lobe, Lobes, Scatterer};
use crate::math::{DVec3, Real};
use crate::medium::Enclosure;
use crate::optics::crystal::{mean_ray_density, ray_density};
use crate::optics::mueller::Block;
use crate::optics::polarisation::{Ellipse, Polarisation};
use crate::sensor::Camera;
use crate::simd::{Lanes, Simd, simd};

/// A number in [`Tracer::states`].
pub type Place = u32;

/// For a shadow ray, which [`Tracer::transmittance`] takes through whatever it passes.
pub const PROBE: Place = 0;
/// For the light that a ray from the camera meets.
pub const ARRIVING: Place = 1;
/// For the light that leaves a fan.
pub const EXIT: Place = 2;
/// Those of walks begin here.
pub const FIRST: Place = 3;

impl<S: Simd> Tracer<'_, S> {
    #[inline(always)]
    pub fn is_polarised(&self) -> bool {
        self.model.settings.is_polarised
    }

    #[inline(always)]
    pub fn state(&mut self, place: Place) -> &mut Polarisation {
        if place as usize >= self.states.len() {
            self.make_room(place);
        }
        &mut self.states[place as usize]
    }

    #[cold]
    fn make_room(&mut self, place: Place) {
        self.states.resize(place.max(FIRST) as usize + 1, Polarisation::default());
    }

    #[inline(always)]
    fn pair(&mut self, places: [Place; 2]) -> [&mut Polarisation; 2] {
        self.state(places[0].max(places[1]));
        self.states.get_disjoint_mut(places.map(|place| place as usize)).expect("the places differ")
    }

    #[simd]
    pub fn copy_state(&mut self, _: S, from: Place, to: Place) {
        let [from, to] = self.pair([from, to]);
        to.copy(from);
    }

    /// Gives a walk from the `camera` its polarisation.
    #[inline(always)]
    pub fn look(&mut self, simd: S, walk: &mut Walk<S>, place: Place, camera: &Camera) {
        walk.place = Some(place);
        walk.throughput.attenuate(self.open(simd, place, walk.ray.direction, camera));
    }

    /// Returns the fraction of unpolarised light that gets in.
    #[simd]
    fn open(&mut self, simd: S, place: Place, heading: DVec3, camera: &Camera) -> Lanes<S> {
        let state = self.state(place);
        state.look(heading, camera.stokes_axis(-heading));
        if camera.polariser.is_none() {
            return Lanes::splat(simd, 1.0);
        }
        camera.analyse(simd, state);
        state.normalise(simd)
    }

    /// Takes the light in `place` through `vertex`, which it reached within the solid of rank `top`.
    #[inline(always)]
    pub fn bend<B: Lobes<S>>(
        &mut self,
        simd: S,
        place: Place,
        vertex: &Vertex<S, B>,
        (direction, lobe): (DVec3, Lobe),
        top: Option<u32>,
    ) {
        let (crossing, scatterer) = match vertex {
            Vertex::Surface(crossing, scatterer) => (crossing, scatterer),
            Vertex::Fog { phase, .. } => return phase.polarise(simd, self.state(place), direction),
        };
        let is_inside = top.is_some() && lobe == Lobe::Spread && crossing.is_opaque;
        if is_inside && self.state(place).is_from_camera() {
            self.share_between_waves(simd, place, top, crossing.normal);
        }
        scatterer.polarise(simd, self.state(place), direction, lobe);
        if is_inside && !self.state(place).is_from_camera() {
            self.share_between_waves(simd, place, top, crossing.normal);
        }
    }

    /// A surface in a crystal spreads light over the two waves by the room that each has for it. Else it would look
    /// brighter in one of its two images, and even light would not stay even.
    #[simd]
    fn share_between_waves(&mut self, simd: S, place: Place, top: Option<u32>, normal: DVec3) {
        let Some((permittivities, axis)) = self.model.crystal(self.spectra, top) else { return };
        let (state, zero) = (self.state(place), Lanes::splat(simd, 0.0));
        let (heading, mean) = (state.heading(), mean_ray_density(permittivities, normal.dot(axis)));
        let powers = [permittivities[0] / mean, ray_density(permittivities, heading.dot(axis)) / mean];
        state.face(simd, axis.cross(heading));
        state.filter(simd, &Block { powers, ..Block::of_powers(zero, zero) });
    }

    /// Makes a boundary the face of a crystal, for the lane `hero`. If the light in `place` comes from within one, `u`
    /// decides which of its waves it is.
    #[simd]
    pub fn cleave(
        &mut self,
        simd: S,
        place: Option<Place>,
        scatterer: &mut Scatterer<S, Bsdf<S>>,
        [near, far]: [&Enclosure; 2],
        (hero, u): (usize, f64),
    ) {
        let media = [self.model.uniaxial(self.spectra, near, hero), self.model.uniaxial(self.spectra, far, hero)];
        let Some((place, axis)) = place.zip(media[0].axis) else { return scatterer.cleave(simd, media, 0) };
        let state = self.state(place);
        state.face(simd, axis.cross(state.heading()));
        let is_ordinary = 2.0 * u <= 1.0 + state.vector(simd, 0)[1].lane(hero);
        let passed = Lanes::splat(simd, is_ordinary.into());
        state.filter(simd, &Block::of_powers(passed, passed.complement()));
        state.normalise(simd);
        scatterer.cleave(simd, media, usize::from(!is_ordinary));
    }

    /// Readies [`PROBE`] for a shadow ray that leaves `vertex` along `direction`, if the walk is polarised.
    #[inline(always)]
    pub fn probe<B: Lobes<S>>(&mut self, simd: S, walk: &Walk<S>, vertex: &Vertex<S, B>, direction: DVec3) {
        if let Some(place) = walk.place {
            self.copy_state(simd, place, PROBE);
            self.bend(simd, PROBE, vertex, (direction, Lobe::Spread), walk.enclosure(false).top());
        }
    }

    /// Gives the sample the `radiance` that a ray from the camera would get from [`ARRIVING`] if both were unpolarised,
    /// and returns its true S0.
    #[simd]
    pub fn join(&mut self, simd: S, place: Place, radiance: Lanes<S>) -> Lanes<S> {
        let [own, arriving] = self.pair([place, ARRIVING]);
        let [s0, s1, s2, s3] = own.meet(simd, arriving);
        self.add_parts(simd, [s1 * radiance, s2 * radiance, s3 * radiance]);
        s0 * radiance
    }

    #[inline(always)]
    pub fn add_parts(&mut self, simd: S, parts: [Lanes<S>; 3]) {
        if let Some(sums) = self.parts.get_mut(self.sample) {
            for (sum, part) in sums.iter_mut().zip(parts) {
                *sum = (Lanes::load(simd, sum) + part).store();
            }
        }
    }

    /// [`Self::join`] for light that comes straight from a source.
    #[simd]
    pub fn receive(&mut self, simd: S, place: Place, source: Option<Ellipse>, radiance: Lanes<S>) -> Lanes<S> {
        let heading = -self.state(place).heading();
        self.state(ARRIVING).emit(heading, source);
        self.join(simd, place, radiance)
    }

    /// Books the `radiance` that a walk from the camera, polarised or not, gets from a light.
    #[inline(always)]
    pub fn caught(&mut self, simd: S, place: Option<Place>, emitted: Emitted, radiance: Lanes<S>) -> Lanes<S> {
        let radiance = match place {
            Some(place) => self.receive(simd, place, self.ellipse(&{ emitted }), radiance),
            None => radiance,
        };
        self.booked(emitted.light, radiance)
    }

    #[inline(always)]
    pub fn ellipse(&self, emitted: &Emitted) -> Option<Ellipse> {
        self.model.lights.all()[emitted.light].ellipse(emitted)
    }
}
