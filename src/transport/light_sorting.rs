//! Keeps the [`PathEvents`] of camera paths, and sorts their light by them.

use super::path_events::{EventsId, FROM_CAMERA, LobeWidth, PathEvents};
use super::tracer::Tracer;
use super::vertex::PathVertex;
use crate::material::{Bxdf, Lobe};
use crate::math::DVec3;
use crate::scene::{CompiledScene, CompositingRole};
use crate::sensor::{FilmDestination, Pass};
use crate::simd::{LaneArray, Lanes, Simd, simd};

impl<S: Simd, B: Bxdf<S>> PathVertex<'_, S, B> {
    /// The width of the vertex's non-specular lobes.
    #[inline(always)]
    pub fn non_specular_width(&self) -> LobeWidth {
        if self.is_broad() { LobeWidth::Diffuse } else { LobeWidth::Glossy }
    }

    #[inline(always)]
    pub fn role(&self, scene: &CompiledScene) -> CompositingRole {
        match self {
            Self::Surface(at, _) if !at.is_false_intersection => scene.object(at.object).attributes.controls.role,
            _ => CompositingRole::default(),
        }
    }

    /// A bit for each light group that does not light the vertex.
    #[inline(always)]
    pub fn unlinked_groups(&self, scene: &CompiledScene) -> u64 {
        if let Self::Surface(at, _) = self { scene.object(at.object).attributes.controls.unlinked_groups } else { 0 }
    }
}

impl<S: Simd> Tracer<'_, S> {
    /// Whether the scene sorts its light. If not, no record is ever made.
    #[inline(always)]
    pub fn sorts_light(&self) -> bool {
        self.scene.settings.sorts_light
    }

    /// The record of the current path.
    #[inline(always)]
    pub fn events(&self) -> PathEvents {
        self.path_events[self.events_id as usize]
    }

    /// Makes this the record of the current path, and returns its index.
    pub fn set_events(&mut self, events: PathEvents) -> EventsId {
        if events != self.events() {
            self.events_id = self.path_events.len() as EventsId;
            self.path_events.push(events);
        }
        self.events_id
    }

    /// Forgets the records of all paths.
    pub fn clear_events(&mut self) {
        self.path_events.truncate(FROM_CAMERA as usize + 1);
        self.events_id = self.events_id.min(FROM_CAMERA);
        self.glossy_shares.clear();
    }

    /// The record of a path that has had the `earlier` events, and scatters at `vertex` along `direction` by this `lobe`.
    #[simd]
    pub fn events_after<B: Bxdf<S>>(
        &mut self,
        simd: S,
        earlier: PathEvents,
        vertex: &PathVertex<S, B>,
        (direction, lobe): (DVec3, Lobe),
    ) -> PathEvents {
        let width = match lobe {
            Lobe::Null => return earlier,
            Lobe::NonSpecular => vertex.non_specular_width(),
            Lobe::Specular | Lobe::Dispersed(_) => LobeWidth::Specular,
        };
        let unlinked_groups = vertex.unlinked_groups(self.scene);
        if earlier.has_scattered() {
            return PathEvents { unlinked_groups, ..earlier.followed_by(Some(width)) };
        }
        let mut glossy_share = None;
        let first = match vertex {
            PathVertex::Medium { .. } => Pass::Volume,
            PathVertex::Surface(_, scatterer) if scatterer.is_transmitted(direction) => Pass::Transmission,
            PathVertex::Surface(_, scatterer) if width == LobeWidth::Diffuse => {
                if let Some(share) = scatterer.glossy_share(simd, direction) {
                    glossy_share = Some(self.glossy_shares.len() as u32);
                    self.glossy_shares.push(share.store());
                }
                Pass::Diffuse
            }
            PathVertex::Surface(..) => Pass::Specular,
        };
        let role = earlier.role.or(vertex.role(self.scene));
        PathEvents { first, first_lobe: Some(width), glossy_share, role, unlinked_groups, ..earlier }
    }

    /// Makes the current record that of the current path if it were joined to a light from `vertex` along `direction`.
    /// `beyond` is the widest lobe of any events after that vertex. Returns the index that the record had, which the
    /// caller must restore.
    #[inline(always)]
    pub fn extend_events<B: Bxdf<S>>(
        &mut self,
        vertex: &PathVertex<S, B>,
        direction: DVec3,
        beyond: Option<LobeWidth>,
    ) -> EventsId {
        let earlier = self.events_id;
        if self.sorts_light() {
            let events = self.events_after(self.spectra.simd, self.events(), vertex, (direction, Lobe::NonSpecular));
            self.set_events(if beyond.is_some() { events.followed_by(beyond) } else { events });
        }
        earlier
    }

    /// Divides the `radiance` of a `light` at the end of a path with these `events` among its passes, and leaves out what is
    /// hidden.
    #[simd]
    pub fn sorted_light(
        &self,
        simd: S,
        events: PathEvents,
        light: usize,
        radiance: Lanes<S>,
    ) -> [Option<(FilmDestination, Lanes<S>)>; 2] {
        if !events.admits(self.scene, light) {
            return [None; 2];
        }
        let Some(share) = events.glossy_share else { return [Some((events.destination(), radiance)), None] };
        let glossy = radiance * Lanes::load(simd, &self.glossy_shares[share as usize]);
        let reflected = PathEvents { first: Pass::Specular, first_lobe: Some(LobeWidth::Glossy), ..events };
        let of_glossy = reflected.admits(self.scene, light).then_some((reflected.destination(), glossy));
        [Some((events.destination(), radiance - glossy)), of_glossy]
    }

    /// Adds `radiance` to the current sample's sums for a pass and for the catchers, if the film keeps those.
    #[simd]
    pub fn add_to_destination(&mut self, simd: S, destination: FilmDestination, radiance: Lanes<S>) {
        let (scene, parts) = (self.scene, self.scene.part_count());
        let of_pass = scene.settings.keeps_passes.then_some(scene.light_groups.len() + destination.pass as usize);
        for part in [of_pass, destination.is_on_catcher.then(|| parts - 1)].into_iter().flatten() {
            let sum: Option<&mut LaneArray> = self.part_sums.get_mut(self.sample_index * parts + part);
            if let Some(sum) = sum {
                *sum = (Lanes::load(simd, sum) + radiance).store();
            }
        }
    }
}
