//! Resolves a hit into an interface: whose surface it is, which medium lies on each side, and so the
//! relative index of refraction (eta, the index ratio or relative IOR) across it.
//!
//! Nested dielectrics, such as ice in water in a glass, are resolved here by priority, after Schmidt and Budge, "Simple
//! Nested Dielectrics in Ray Traced Images", 2002. A path carries the stack of solids that it is in ([`MediumStack`]),
//! and the one of highest rank fills the space; [`nesting`](super::nesting) assigns the ranks.
//! [`CompiledScene::resolve_interface`] finds the stack on the far side of a hit, and merges coincident faces into one
//! interface. [`SurfaceInteraction::refractive_indices`] then looks up the two indices, and [`InterfaceIndices::eta`]
//! divides the far one by the near one.
//!
//! The near side is the one that the ray comes from. Paths and shadow rays both come through here, so they agree on
//! where the glass is.

use super::compiled::CompiledScene;
use crate::geometry::shape::Surface;
use crate::geometry::{RayBatch, Shape, SurfacePoint, TraversalStack, WorldHit};
use crate::material::{
    Bsdf, DiffuseBxdf, FacePrecedence, HitNormals, InterfaceIndices, Material, MaterialEvalContext, WorldBsdf,
};
use crate::math::{DVec3, Frame, Ray};
use crate::medium::MediumStack;
use crate::sampling::Rng;
use crate::simd::{Simd, simd};
use crate::spectrum::{Spectra, TableId};
use crate::texture::TextureCoords;

/// The least absolute cosine between the normals of two faces that count as coincident.
const MIN_COINCIDENT_COS: f64 = 0.9999;

/// Working memory that a thread keeps from ray to ray.
#[derive(Default)]
pub struct IntersectionScratch {
    pub stack: TraversalStack,
    faces: Vec<WorldHit>,
    candidate_rays: Vec<u32>,
    pub faults: MediumStackFaults,
}

/// The purpose of a batch of rays, which says what shortcuts their intersection may take.
#[derive(Clone, Copy)]
pub enum RayKind {
    /// The rays extend paths, so each needs its closest hit.
    Paths,
    /// The rays are shadow rays, so any opaque hit may stand for the closest.
    Shadows,
    /// The rays leave the convex object with this id, so they cannot hit it again.
    Leaving(u32),
}

/// Counts of the times that a medium stack went wrong.
#[derive(Clone, Copy, Debug, Default)]
pub struct MediumStackFaults {
    /// The number of entries into a solid when the stack was already full.
    pub overflows: u64,
    /// The number of exits from a closed solid that was not on the stack.
    pub unmatched_exits: u64,
}

/// A hit that has been resolved into an interface between two media.
#[derive(Clone, Copy, Debug)]
pub struct SurfaceInteraction {
    /// The id of the object that was hit or, where faces coincide, of the one whose face takes precedence.
    pub object: u32,
    /// The material of that object's face.
    pub material: u32,
    /// The material to shade with: `material` itself or, if that is a mix, the member that was chosen.
    shading_material: u32,
    /// The object's index among the lights, if it emits here.
    pub light: Option<u32>,
    pub is_opaque: bool,
    /// Whether this is a false intersection: a face of a solid inside another of higher rank, which fills the space on
    /// both sides. It gets a null BSDF.
    pub is_false_intersection: bool,
    /// Whether this is the white, diffuse vertex from which the surface's fluorescence leaves.
    pub is_fluorescence: bool,
    pub surface: SurfacePoint,
    pub is_front: bool,
    /// The unit geometric normal on the side that the ray comes from.
    pub normal: DVec3,
    /// The ray offset: a ray that starts this far along the normal is clear of every face of the interface.
    ray_offset: f64,
}

impl SurfaceInteraction {
    /// Whether the material was chosen at random from a mix, so that another ray to the same point may meet another
    /// one.
    #[inline(always)]
    pub fn is_mixed(&self) -> bool {
        self.shading_material != self.material
    }

    /// The surface's fluorescence, if it has any here.
    #[inline(always)]
    pub fn fluorescence(&self, scene: &CompiledScene) -> Option<TableId> {
        scene
            .material(self.shading_material)
            .fluorescence()
            .filter(|_| !self.is_fluorescence && !self.is_false_intersection)
    }

    /// The offset origin of a ray that is spawned on the near side or, if `is_beyond`, on the far side.
    #[inline(always)]
    pub fn spawn_origin(&self, is_beyond: bool) -> DVec3 {
        self.surface.point + self.normal * if is_beyond { -self.ray_offset } else { self.ray_offset }
    }

    /// The offset origin of a ray that [heads into its own triangle](WorldBsdf::dips_into_triangle), which avoids the shadow
    /// terminator artefact. The ray starts on the curved surface that a smooth mesh stands for, so that it clears the
    /// edge of its triangle, unless another surface lies in between.
    #[simd]
    pub fn terminator_origin<S: Simd>(
        &self,
        simd: S,
        scene: &CompiledScene,
        scratch: &mut IntersectionScratch,
        is_beyond: bool,
    ) -> DVec3 {
        let (origin, instance) = (self.spawn_origin(is_beyond), scene.world.instance(self.object));
        let Shape::Mesh(mesh) = &*instance.shape else { return origin };
        let (point, part) = (self.surface.object_point, self.surface.part);
        let normal = mesh.project(point, part).1 * if self.is_front != is_beyond { 1.0 } else { -1.0 };
        let (direction, length) =
            instance.world_from_object.vector(mesh.terminator_offset(point, part, normal)).normalize_and_length();
        let ray = Ray { origin, direction };
        if length > 0.0 {
            scene.world.all_hits(simd, &ray, length + 2.0 * self.ray_offset, &mut scratch.stack, &mut scratch.faces);
        }
        if length > 0.0 && scratch.faces.is_empty() { ray.at(length) } else { origin }
    }

    /// How far off the surface spawned rays start, in scene units.
    #[inline(always)]
    pub fn ray_offset(&self) -> f64 {
        self.ray_offset
    }

    /// The indices of refraction on the near and the far side, from the medium stacks that
    /// [`CompiledScene::resolve_interface`] resolved. The relative index of refraction (eta, the index ratio) is far
    /// over near: see [`InterfaceIndices::eta`]. At an opaque interface both sides have the near index.
    #[inline(always)]
    pub fn refractive_indices<S: Simd>(
        &self,
        scene: &CompiledScene,
        spectra: Spectra<S>,
        [near, far]: [&MediumStack; 2],
    ) -> InterfaceIndices<S> {
        let sides = self.ungraded_indices(scene, spectra, [near, far]);
        if scene.has_graded_index() { sides.scaled(scene.index_factors(self, [near, far])) } else { sides }
    }

    /// The same for a fast path, which no scene with a graded index takes.
    #[inline(always)]
    pub fn ungraded_indices<S: Simd>(
        &self,
        scene: &CompiledScene,
        spectra: Spectra<S>,
        [near, far]: [&MediumStack; 2],
    ) -> InterfaceIndices<S> {
        let index = scene.medium(near).index;
        if self.is_opaque {
            return InterfaceIndices::non_absorbing(spectra, [index; 2]);
        }
        InterfaceIndices::new(spectra, [index, scene.medium(far).index], scene.extinctions([near, far]))
    }

    /// The BSDF and shading frame at the hit, for a ray that travels along `heading`, towards the surface.
    #[inline(always)]
    pub fn scatterer<'a, S: Simd>(
        &self,
        scene: &'a CompiledScene,
        spectra: Spectra<'a, S>,
        sides: InterfaceIndices<S>,
        heading: DVec3,
    ) -> WorldBsdf<S, Bsdf<'a, S>> {
        let (surface, instance, material) =
            (&self.surface, scene.world.instance(self.object), scene.material(self.shading_material));
        let site = if scene.material_varies(self.shading_material) {
            TextureCoords::on_surface(instance, surface.object_point, surface.part)
        } else {
            TextureCoords::default()
        };
        let (tangent, groove_density) =
            material.tangent(instance, surface, &site).map_or((None, 1.0), |(axis, density)| (Some(axis), density));
        let spot =
            MaterialEvalContext { spectra, sides, texture_coords: site, is_front: self.is_front, groove_density };
        let bsdf = match () {
            () if self.is_false_intersection => Bsdf::Null,
            () if self.is_fluorescence => Bsdf::Diffuse(DiffuseBxdf { reflectance: spectra.splat(1.0) }),
            () => material.bsdf(&spot),
        };
        let relief = scene.bump_maps[self.shading_material as usize].as_ref().filter(|_| !self.is_false_intersection);
        let normals = HitNormals {
            geometric: self.normal,
            smooth: instance.shading_normal(surface),
            bumped: relief.map(|relief| relief.normal(instance, surface)),
        };
        let mut scatterer = WorldBsdf::new(bsdf, sides, -heading, normals, tangent);
        scatterer.fit_to_frame(&instance.world_from_object);
        scatterer
    }
}

impl CompiledScene {
    /// The interaction for the one face that was hit, with no regard to media, mixes or coincident faces. `contact` is
    /// added to the ray offset.
    #[inline(always)]
    pub(super) fn face_interaction(&self, ray: &Ray, found: &WorldHit, contact: f64) -> SurfaceInteraction {
        let (surface, is_front) = (self.world.surface_point(ray, found), found.hit.entering);
        let normal = if is_front { surface.normal } else { -surface.normal };
        let ray_offset = self.world.instance(found.instance).error_bound + contact;
        let material = self.material_at(found);
        SurfaceInteraction {
            object: found.instance,
            material,
            shading_material: material,
            light: self.object(found.instance).light,
            is_opaque: self.is_opaque(found),
            is_false_intersection: false,
            is_fluorescence: false,
            surface,
            is_front,
            normal,
            ray_offset,
        }
    }

    /// The interaction at a face that is hidden from the ray. It is a false intersection, which changes no medium.
    #[cold]
    pub fn hidden_interaction(&self, ray: &Ray, found: &WorldHit) -> SurfaceInteraction {
        SurfaceInteraction { is_opaque: false, is_false_intersection: true, ..self.face_interaction(ray, found, 0.0) }
    }

    /// Intersects a batch of rays with the scene, and stores their hits in the batch.
    #[inline(always)]
    pub fn intersect_batch<S: Simd>(
        &self,
        simd: S,
        rays: &mut RayBatch,
        scratch: &mut IntersectionScratch,
        kind: RayKind,
    ) {
        let is_final = |found: &WorldHit| matches!(kind, RayKind::Shadows) && self.is_opaque(found);
        let missed = if let RayKind::Leaving(object) = kind { Some(object) } else { None };
        self.world.closest_hits(simd, rays, missed, (&mut scratch.stack, &mut scratch.candidate_rays), is_final);
    }

    /// A fast path that gives what [`Self::resolve_interface`] would, for a solid of one material that does not emit. Returns
    /// `None` if another face coincides with the one that was hit, or if a crystal lies on either side.
    #[inline(always)]
    pub fn resolve_lone_interface<S: Simd>(
        &self,
        simd: S,
        ray: &Ray,
        found: &WorldHit,
        [near, far]: [&mut MediumStack; 2],
        scratch: &mut IntersectionScratch,
    ) -> Option<SurfaceInteraction> {
        let (interaction, object) = (self.face_interaction(ray, found, 0.0), self.object(found.instance));
        if object.may_touch(interaction.surface.point) {
            self.gather_coincident_faces(simd, ray, found, &mut { interaction }, scratch);
            scratch.faces.is_empty().then_some(())?;
        }
        *far = *near;
        self.cross_face(object.nesting_rank?, found.hit.entering, [near, far], &mut scratch.faults);
        (!self.is_crystal_face([near, far])).then_some(())?;
        Some(SurfaceInteraction { light: None, is_false_intersection: near.top() == far.top(), ..interaction })
    }

    /// Resolves both sides of a hit among nested dielectrics. `medium_stacks` are the near and the far medium stack.
    /// The near one holds the solids that the ray is in and, unless the interface is opaque, the far one is set to
    /// those beyond it. [`SurfaceInteraction::refractive_indices`] turns the two into the indices whose ratio is eta.
    /// `rng` picks the member of a mix.
    #[inline(always)]
    pub fn resolve_interface<S: Simd>(
        &self,
        simd: S,
        ray: &Ray,
        found: &WorldHit,
        medium_stacks: [&mut MediumStack; 2],
        scratch: &mut IntersectionScratch,
        rng: &mut Rng,
    ) -> SurfaceInteraction {
        let mut interaction = self.resolve_media(simd, ray, found, medium_stacks, scratch);
        if matches!(self.material(interaction.shading_material), Material::Mix(_)) && !interaction.is_false_intersection
        {
            self.pick_mix_member(&mut interaction, rng.uniform());
        }
        interaction
    }

    /// Replaces a mix by one of its members, which the uniform sample `u` picks.
    fn pick_mix_member(&self, interaction: &mut SurfaceInteraction, mut u: f64) {
        let site = TextureCoords::on_surface(
            self.world.instance(interaction.object),
            interaction.surface.object_point,
            interaction.surface.part,
        );
        while let Material::Mix(mix) = self.material(interaction.shading_material) {
            (interaction.shading_material, u) = mix.pick(&site, u);
        }
        let member = &self.material_properties[interaction.shading_material as usize];
        interaction.is_opaque = member.precedence == FacePrecedence::Opaque;
        interaction.light = interaction.light.filter(|_| !member.is_hole());
    }

    /// Does the work of [`Self::resolve_interface`], except for choosing the member of a mix.
    #[inline(always)]
    fn resolve_media<S: Simd>(
        &self,
        simd: S,
        ray: &Ray,
        found: &WorldHit,
        [near, far]: [&mut MediumStack; 2],
        scratch: &mut IntersectionScratch,
    ) -> SurfaceInteraction {
        let contact = self.object(found.instance).contact_tolerance;
        if self.is_opaque(found) {
            return self.face_interaction(ray, found, contact);
        }
        let mut interaction = self.face_interaction(ray, found, 0.0);
        scratch.faces.clear();
        if self.object(found.instance).may_touch(interaction.surface.point) {
            self.gather_coincident_faces(simd, ray, found, &mut interaction, scratch);
        }
        if scratch.faces.is_empty() {
            self.cross_faces(std::slice::from_ref(found), near, far, &mut scratch.faults);
        } else if !interaction.is_opaque {
            self.cross_faces(&scratch.faces, near, far, &mut scratch.faults);
        }
        interaction.is_false_intersection =
            !interaction.is_opaque && self.object(interaction.object).nesting_rank.is_some() && near.top() == far.top();
        interaction
    }

    /// Probes a short way along the normal for coincident faces. If there are any, `scratch.faces` gets all the faces
    /// that change the medium stack, and `interaction` becomes the one that takes precedence: by its material, and then
    /// by its rank.
    #[simd]
    fn gather_coincident_faces<S: Simd>(
        &self,
        simd: S,
        ray: &Ray,
        found: &WorldHit,
        interaction: &mut SurfaceInteraction,
        scratch: &mut IntersectionScratch,
    ) {
        let (contact, faces) = (self.object(found.instance).contact_tolerance, &mut scratch.faces);
        // The probe is shifted slightly sideways, or a ray aimed exactly at an edge would count both triangles there.
        let aside = Frame::from_z(interaction.normal).to_world(DVec3::new(0.0137, 0.0291, 0.0)) * contact;
        let probe = Ray {
            origin: interaction.surface.point + interaction.normal * contact + aside,
            direction: -interaction.normal,
        };
        self.world.all_hits(simd, &probe, 2.0 * contact, &mut scratch.stack, faces);
        if !faces.iter().any(|face| (face.instance, face.hit.entering) == (found.instance, found.hit.entering)) {
            faces.push(*found);
        }
        // A face that cuts through this one is an interface of its own, however near the cut the ray passes.
        let is_parallel = |face: &&WorldHit| {
            self.world.surface_point(&probe, face).normal.dot(interaction.normal).abs() > MIN_COINCIDENT_COS
        };
        if faces.len() == 1 || faces.iter().filter(is_parallel).count() < 2 {
            return faces.clear();
        }

        interaction.ray_offset += contact;
        let sort_key = |face: &WorldHit| (self.precedence(face), self.object(face.instance).nesting_rank);
        let mut best = sort_key(found);
        for face in faces.iter() {
            if sort_key(face) > best {
                let other = self.face_interaction(&Ray { origin: probe.origin - aside, ..probe }, face, 2.0 * contact);
                if other.normal.dot(ray.direction) < 0.0 {
                    (*interaction, best) = (other, sort_key(face));
                }
            }
        }
        faces.sort_unstable_by_key(|face| face.instance);
    }

    /// Sets `far` to the medium stack that `near` becomes across all of `faces`, which must be sorted by
    /// object.
    #[inline]
    fn cross_faces(
        &self,
        faces: &[WorldHit],
        near: &mut MediumStack,
        far: &mut MediumStack,
        faults: &mut MediumStackFaults,
    ) {
        *far = *near;
        for (rank, entries) in self.net_entries(faces) {
            for _ in 0..entries.abs() {
                self.cross_face(rank, entries > 0, [near, far], faults);
            }
        }
    }

    /// Enters or leaves the solid of this `rank` in the `far` stack. Leaving one that is not on it adds that to
    /// `near`.
    #[inline(always)]
    fn cross_face(
        &self,
        rank: u32,
        is_entering: bool,
        [near, far]: [&mut MediumStack; 2],
        faults: &mut MediumStackFaults,
    ) {
        let is_closed = self.solids[rank as usize].is_closed;
        if is_entering {
            if is_closed || !far.contains(rank) {
                faults.overflows += u64::from(!far.enter(rank));
            }
        } else if !far.leave(rank) {
            // The back of a face is the inside, however the ray came there. That is how a single open surface of water
            // works.
            faults.unmatched_exits += u64::from(is_closed);
            near.enter(rank);
        }
    }

    /// Each solid's rank, and how many more of `faces` enter it than leave it. `faces` must be sorted by object.
    #[inline(always)]
    fn net_entries(&self, faces: &[WorldHit]) -> impl Iterator<Item = (u32, i32)> {
        faces.chunk_by(|a, b| a.instance == b.instance).filter_map(|group| {
            let entries = group.iter().map(|face| if face.hit.entering { 1 } else { -1 }).sum();
            Some((self.object(group[0].instance).nesting_rank?, entries))
        })
    }

    /// The medium stack at `point`: the closed solids that a ray from there leaves more often than it enters. A point
    /// on a face is taken to be on the side that `heading` points to.
    pub fn medium_stack_at<S: Simd>(
        &self,
        simd: S,
        point: DVec3,
        heading: DVec3,
        scratch: &mut IntersectionScratch,
    ) -> MediumStack {
        // The direction is skewed, so that no face that a person would type is parallel to it.
        let ray = Ray {
            origin: point,
            direction: (heading + DVec3::new(0.038_196_601, 0.083_909_963, 0.023_606_797)).normalize(),
        };
        let (faces, mut medium_stack) = (&mut scratch.faces, MediumStack::default());
        self.world.all_hits(simd, &ray, f64::INFINITY, &mut scratch.stack, faces);
        faces.sort_unstable_by_key(|face| face.instance);
        for (rank, entries) in self.net_entries(faces).filter(|&(rank, _)| self.solids[rank as usize].is_closed) {
            for _ in entries..0 {
                medium_stack.enter(rank);
            }
        }
        medium_stack
    }
}
