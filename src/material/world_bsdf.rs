//! A BSDF in world space, as a path uses it, with shading normals and the scaling of radiance on refraction.
//!
//! This is the one place that knows that a camera path carries radiance, which is multiplied by (n_from / n_to)² when
//! it crosses a surface (Veach 1997, section 5.2), and that the shading normal may differ from the geometric one.
//!
//! With a shading normal, no BSDF can be reciprocal and conserve both radiance and power (Veach 1997, section 5.3).
//! Here each path conserves what it carries, as it would on the curved surface that the normals stand for, and Veach's
//! adjoint factor is left out. No ray is lost below the surface: a smooth mesh has the horizon of its interpolated
//! normal, so a ray may meet the same triangle again, and a bump is a [`VGroove`].

use glam::BVec3;

use super::crystal::{CrystalArrival, FaceMedium, UniaxialBxdf};
use super::dielectric::{DielectricBxdf, LeadLane};
use super::gap_film::{GapFilmBxdf, GapLayer};
use super::v_groove::VGroove;
use super::{
    Bsdf, BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, InterfaceIndices, Lobe, ScatterLobes, SpecularBranch,
    SpecularOrder,
};
use crate::math::{DVec2, DVec3, Frame, Ray, Real, Transform};
use crate::optics::polarisation::Polarisation;
use crate::sampling::{Rng, warp};
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::Spectra;

/// The least cosine of incidence, which keeps a grazing path from dividing by zero.
const MIN_COSINE: f64 = 1e-7;

/// Transforms a world `direction` into `frame`, and clamps it above the horizon.
#[inline(always)]
fn to_local_above_horizon(frame: &Frame, direction: DVec3) -> DVec3 {
    let local = frame.to_local(direction);
    local.with_z(local.z.max(MIN_COSINE))
}

/// The unit normals at a hit, in world space. Only `geometric` need face the side that the path comes from.
#[derive(Clone, Copy)]
pub struct HitNormals {
    pub geometric: DVec3,
    /// The interpolated vertex normal of a smooth mesh.
    pub smooth: Option<DVec3>,
    /// The normal from a bump map or a normal map.
    pub bumped: Option<DVec3>,
}

/// A local BSDF with its shading frame and the direction of the arriving path. Its methods take unit directions in
/// world space that point away from the surface.
#[derive(Clone, Copy)]
pub struct WorldBsdf<S: Simd, B> {
    bsdf: B,
    sides: InterfaceIndices<S>,
    frame: Frame,
    normals: HitNormals,
    /// The normal of the plane that separates reflected rays from transmitted ones.
    horizon_normal: DVec3,
    /// The direction back along the path, in `frame`.
    incident: DVec3,
}

impl<S: Simd, B: Bxdf<S>> WorldBsdf<S, B> {
    /// `incident` points back along the path. The local x axis follows `tangent`, for a material that needs one.
    #[inline(always)]
    pub fn new(
        bsdf: B,
        sides: InterfaceIndices<S>,
        incident: DVec3,
        normals: HitNormals,
        tangent: Option<DVec3>,
    ) -> Self {
        let mut up = normals.geometric;
        // Near a silhouette a shading normal can face away from the path, and then the one beneath it serves.
        // It is chosen by components, because a choice between whole vectors is made in memory, which stalls.
        let mut face = |normal: Option<DVec3>| {
            if let Some(normal) = normal {
                let normal = normal * normal.dot(up).signum();
                up = DVec3::select(BVec3::splat(normal.dot(incident) > 0.0), normal, up);
            }
            up
        };
        let (horizon, up) = (face(normals.smooth), face(normals.bumped));
        let frame = if let Some(tangent) = tangent { Frame::with_tangent(up, tangent) } else { Frame::from_z(up) };
        Self {
            bsdf,
            sides,
            frame,
            normals,
            horizon_normal: horizon,
            incident: to_local_above_horizon(&frame, incident),
        }
    }

    #[inline(always)]
    pub fn bsdf(&self) -> &B {
        &self.bsdf
    }

    /// See [`Bxdf::with_lobes`].
    #[inline(always)]
    pub fn with_lobes(&self, lobes: ScatterLobes) -> Option<Self> {
        Some(Self { bsdf: self.bsdf.with_lobes(lobes)?, ..*self })
    }

    /// The normal that angles are measured from.
    #[inline(always)]
    pub fn shading_normal(&self) -> DVec3 {
        self.frame.z
    }

    #[inline(always)]
    pub fn is_transmitted(&self, direction: DVec3) -> bool {
        direction.dot(self.horizon_normal) < 0.0
    }

    /// Whether `direction` is on one side of a mesh's smooth surface but on the other side of its triangle.
    #[inline(always)]
    pub fn dips_into_triangle(&self, direction: DVec3) -> bool {
        self.normals.smooth.is_some() && self.is_transmitted(direction) != (direction.dot(self.normals.geometric) < 0.0)
    }

    #[inline(always)]
    fn is_flat(&self) -> bool {
        self.normals.smooth.is_none() && self.normals.bumped.is_none()
    }

    /// Changes the incident direction to another on the same side.
    #[inline(always)]
    pub fn set_incident(&mut self, incident: DVec3) {
        self.incident = to_local_above_horizon(&self.frame, incident);
    }

    /// Removes the shading normals, so that the geometric normal is used.
    #[inline(always)]
    pub fn remove_shading_normals(&mut self) {
        if !self.is_flat() {
            let normals = HitNormals { smooth: None, bumped: None, ..self.normals };
            *self = Self::new(self.bsdf, self.sides, self.frame.to_world(self.incident), normals, Some(self.frame.x));
        }
    }

    #[inline(always)]
    fn groove(&self) -> Option<VGroove> {
        // No surface with a bump map takes a fast path.
        self.normals
            .bumped
            .filter(|_| !B::IS_FAST_PATH)
            .and_then(|_| VGroove::new(self.horizon_normal, self.frame.z, self.bsdf.is_broad()))
    }

    /// The factor (n_near / n_far)² on radiance, for a path that crosses the surface.
    #[inline(always)]
    pub fn radiance_scale(&self) -> Lanes<S> {
        (self.sides.near / self.sides.far).squared()
    }

    #[inline(always)]
    fn scaled(&self, eval: BsdfEval<S>, is_transmitted: bool) -> BsdfEval<S> {
        if is_transmitted { BsdfEval { value: eval.value * self.radiance_scale(), ..eval } } else { eval }
    }

    /// Transforms a specular direction to world space. If a bump has sent it to the wrong side of the horizon, it is
    /// mirrored back.
    #[inline(always)]
    fn specular_direction(&self, local: DVec3) -> DVec3 {
        let direction = self.frame.to_world(local).normalize();
        if self.is_transmitted(direction) == (local.z < 0.0) {
            direction
        } else {
            direction.reflect(self.horizon_normal)
        }
    }

    /// The direction that a light path takes instead, if its specular reflection along `direction` meets another bump.
    ///
    /// A slope that lowers a ray concentrates its power by the ratio of the two cosines, without limit at the horizon,
    /// where real bumps mask each other. Under a uniform sky, two opposite slopes of tilt θ give a mean radiance of cos
    /// 2θ until that ratio reaches 2 cos 2θ. Scattering all the light beyond that diffusely makes the radiance uniform
    /// again.
    #[inline]
    pub fn masked_reflection(&self, direction: DVec3) -> Option<DVec3> {
        self.normals.bumped.filter(|_| !self.is_transmitted(direction))?;
        let (incident, cos_tilt) = (self.frame.to_world(self.incident), self.frame.z.dot(self.horizon_normal));
        let (max_ratio, cos_outgoing) =
            ((4.0 * cos_tilt * cos_tilt - 2.0).max(0.0), (-incident).reflect(self.frame.z).dot(self.horizon_normal));
        let mut rng = Rng::from_ray(&Ray { origin: self.incident, direction });
        (rng.uniform() * incident.dot(self.horizon_normal) > max_ratio * cos_outgoing).then(|| {
            Frame::from_z(self.horizon_normal)
                .to_world(warp::cosine_hemisphere(DVec2::new(rng.uniform(), rng.uniform())))
        })
    }

    /// The two local directions in which light can leave a bump so as to end along `direction`, each with its BSDF
    /// value and pdf.
    #[simd]
    fn groove_sources(&self, simd: S, groove: &VGroove, direction: DVec3) -> [(DVec3, BsdfEval<S>); 2] {
        let (side, zero) = (if self.is_transmitted(direction) { -1.0 } else { 1.0 }, Lanes::splat(simd, 0.0));
        let mut found = [(DVec3::Z, BsdfEval { value: zero, pdf: zero }); 2];
        for (found, (source, share)) in found.iter_mut().zip(groove.sources(direction * side)) {
            let local = self.frame.to_local(source * side);
            if share > 0.0
                && let Some(BsdfEval { value, pdf }) = self.bsdf.eval(simd, self.incident, local)
            {
                *found = (local, BsdfEval { value: value * share, pdf: pdf * share });
            }
        }
        found
    }

    /// Evaluates the BSDF as a fraction of power, without the n² factor. The pdf is in solid angle.
    #[inline(always)]
    fn eval_unscaled(&self, simd: S, direction: DVec3) -> Option<BsdfEval<S>> {
        let Some(groove) = self.groove() else {
            return self.bsdf.eval(simd, self.incident, self.frame.to_local(direction));
        };
        let [(_, first), (_, second)] = self.groove_sources(simd, &groove, direction);
        let pdf = first.pdf + second.pdf;
        (pdf.max_lane() > 0.0).then_some(BsdfEval { value: first.value + second.value, pdf })
    }

    /// Evaluates the BSDF times the outgoing cosine for a path that carries radiance. The pdf is in solid angle.
    #[inline(always)]
    pub fn eval(&self, simd: S, direction: DVec3) -> Option<BsdfEval<S>> {
        Some(self.scaled(self.eval_unscaled(simd, direction)?, self.is_transmitted(direction)))
    }

    /// See [`Bxdf::glossy_share`].
    #[inline(always)]
    pub fn glossy_share(&self, simd: S, direction: DVec3) -> Option<Lanes<S>> {
        self.bsdf.glossy_share(simd, self.incident, self.frame.to_local(direction))
    }

    /// The absolute cosine between `direction` and the geometric normal. It is all but 0 if [`Self::dips_into_triangle`] holds,
    /// because no ray can arrive along such a direction.
    #[inline(always)]
    pub fn abs_cos_geometric(&self, direction: DVec3) -> f64 {
        if self.dips_into_triangle(direction) {
            MIN_COSINE
        } else {
            direction.dot(self.normals.geometric).abs().max(MIN_COSINE)
        }
    }

    /// What [`Self::eval`] would give the reverse path, which arrives from `direction` and leaves back along this
    /// one. If `folds` is set, the reverse path's rays for which [`Self::dips_into_triangle`] would hold are mirrored instead, as on
    /// a bump.
    #[inline(always)]
    fn eval_reversed(&self, simd: S, direction: DVec3, folds: bool) -> Option<BsdfEval<S>> {
        let HitNormals { geometric, smooth, bumped } = self.normals;
        let is_transmitted = direction.dot(geometric) < 0.0;
        if !is_transmitted && self.is_flat() {
            return self.bsdf.eval(simd, to_local_above_horizon(&self.frame, direction), self.incident);
        }
        let (bsdf, sides, geometric) = if is_transmitted {
            (self.bsdf.flipped(), self.sides.flipped(), -geometric)
        } else {
            (self.bsdf, self.sides, geometric)
        };
        let normals = if folds {
            HitNormals { geometric, smooth: None, bumped: bumped.or(smooth) }
        } else {
            HitNormals { geometric, smooth, bumped }
        };
        let (reversed, back) =
            (Self::new(bsdf, sides, direction, normals, Some(self.frame.x)), self.frame.to_world(self.incident));
        if reversed.dips_into_triangle(back) { None } else { reversed.eval(simd, back) }
    }

    /// Evaluates a connection from a light path to a camera along `direction`, by the BSDF of the reverse path. Returns
    /// the intensity per unit of incident power, and the pdf in solid angle with which that camera's path would go back
    /// along this one. Set `folds` for an image that has no camera paths to find the light for which [`Self::dips_into_triangle`]
    /// holds.
    #[inline(always)]
    pub fn eval_towards_camera(&self, simd: S, direction: DVec3, folds: bool) -> Option<(Lanes<S>, f64)> {
        let (reversed, normal) = (self.eval_reversed(simd, direction, folds)?, self.normals.geometric);
        let cosine = |ray: DVec3| ray.dot(normal).abs().max(MIN_COSINE);
        let cosines = [cosine(direction), cosine(self.frame.to_world(self.incident))];
        Some((reversed.value * (cosines[0] / cosines[1]), reversed.mean_pdf::<B>()))
    }

    /// The pdf in solid angle with which a path that arrives from `direction` would go back along this one, averaged
    /// over the lanes.
    #[inline(always)]
    pub fn reverse_pdf_solid_angle(&self, simd: S, direction: DVec3) -> f64 {
        if let Some(reversed) = self.eval_reversed(simd, direction, false) { reversed.mean_pdf::<B>() } else { 0.0 }
    }

    /// Evaluates the BSDF for a light path. Returns the intensity along `direction` per unit of incident power, and the
    /// pdf in solid angle with which the path samples that direction, averaged over the lanes.
    #[inline(always)]
    pub fn eval_light_path(&self, simd: S, direction: DVec3) -> Option<(Lanes<S>, f64)> {
        let eval = self.eval_unscaled(simd, direction)?;
        Some((eval.value, eval.mean_pdf::<B>()))
    }

    /// [`Self::radiance_scale`] as one number for all lanes. The factor for the way back is exactly its inverse.
    #[inline(always)]
    pub fn mean_radiance_scale(&self) -> f64 {
        (self.sides.near.sum() / self.sides.far.sum()).powi(2)
    }

    /// Samples a direction in world space. The value includes the n² factor on radiance.
    #[inline(always)]
    pub fn sample(&self, simd: S, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let BsdfSample { direction: local, eval, lobe } = self.bsdf.sample(simd, self.incident, input)?;
        let (is_transmitted, mut direction) = (local.z < 0.0, self.frame.to_world(local));
        if lobe != Lobe::NonSpecular {
            direction = self.specular_direction(local);
        } else if let Some(groove) = self.groove() {
            let u = Rng::new(input.u_direction.x).independent().uniform();
            let side = if is_transmitted { -1.0 } else { 1.0 };
            if u >= groove.unmasked_fraction(direction * side) {
                direction = groove.exit_direction(direction * side) * side;
            }
            let mut folded = self.eval(simd, direction)?;
            if self.bsdf.flags().has(BxdfFlags::APPROXIMATE_PDF) {
                folded.value = self.scaled(eval, is_transmitted).value * (folded.pdf.lane(0) / eval.pdf.lane(0));
            }
            return BsdfSample::non_specular(direction, Some(folded));
        }
        (self.is_transmitted(direction) == is_transmitted).then_some(BsdfSample {
            direction,
            eval: self.scaled(eval, is_transmitted),
            lobe,
        })
    }

    /// The s axis of a smooth surface, not normalised, for light that travels along `heading`.
    #[inline(always)]
    pub fn s_axis(&self, heading: DVec3) -> DVec3 {
        heading.cross(self.frame.z)
    }

    /// Applies [`Bxdf::apply_mueller`] to `light` and `direction` in world space.
    #[inline(always)]
    pub fn apply_mueller(&self, simd: S, light: &mut Polarisation, direction: DVec3, lobe: Lobe) {
        if self.bsdf.depolarises() {
            return light.depolarise(direction);
        }
        let (frame, local) = (self.frame, self.frame.to_local(direction));
        let mut outgoing = local.with_z(if self.is_transmitted(direction) { -local.z.abs() } else { local.z.abs() });
        if let Some(turn) = self.bsdf.achromatic_mueller(self.incident, outgoing) {
            return light.scatter_achromatic(simd, &turn, frame.z, direction);
        }
        if lobe == Lobe::NonSpecular
            && let Some(groove) = self.groove()
        {
            // One of the V-groove's two routes stands for both, chosen by its share of the light.
            let [first, second] = self.groove_sources(simd, &groove, direction);
            let (u, own) = (Rng::from_ray(&Ray { origin: self.incident, direction }).uniform(), first.1.value.sum());
            outgoing = if u * (own + second.1.value.sum()) <= own { first.0 } else { second.0 };
        }
        light.transform_frame(|vector| frame.to_local(vector));
        self.bsdf.apply_mueller(simd, light, self.incident, outgoing, lobe);
        light.transform_frame(|vector| frame.to_world(vector));
        light.set_frame(direction, light.axis());
    }

    #[inline(always)]
    pub fn dispersed_direction(&self, order: SpecularOrder, lane: usize) -> Option<DVec3> {
        Some(self.specular_direction(self.bsdf.dispersed_direction(self.incident, order, lane)?))
    }
}

impl<'a, S: Simd> WorldBsdf<S, Bsdf<'a, S>> {
    #[inline(always)]
    pub fn null_transmittance(&self, simd: S) -> Option<Lanes<S>> {
        self.bsdf.null_transmittance(simd, self.incident)
    }

    /// Completes the BSDFs that depend on the shading frame. An ideal lens gets the indices of the refraction that changes
    /// radiance as it does, and an opening gets its axes.
    #[inline(always)]
    pub fn fit_to_frame(&mut self, world_from_object: &Transform) {
        match &mut self.bsdf {
            Bsdf::IdealLens(lens) => self.sides.far = self.sides.near * lens.equivalent_eta(self.incident),
            Bsdf::Opening(opening) => opening.place(world_from_object, &self.frame),
            _ => {}
        }
    }

    /// Makes smooth glass the entrance of a gap that acts as a film, and ends at the smooth glass or mirror `far_face`.
    /// Returns `None`, and changes nothing, if either face refracts nothing.
    #[inline(always)]
    pub fn make_gap_entrance(&mut self, far_face: &Bsdf<'a, S>, thickness_nm: f64) -> Option<()> {
        let (far_coat, substrate, far_tint) = match far_face {
            Bsdf::Dielectric(glass) if !glass.sides.is_index_matched() => {
                (glass.coat, glass.coat.substrate(glass.sides.far), Some(glass.tint))
            }
            Bsdf::Conductor(metal) => (metal.coat, metal.index, None),
            _ => return None,
        };
        let (Bsdf::Dielectric(face), false) = (&self.bsdf, self.sides.is_index_matched()) else { return None };
        let gap = GapLayer { thickness_nm, far_coat, substrate, is_before_mirror: far_tint.is_none() };
        self.bsdf = Bsdf::GapFilm(GapFilmBxdf::entrance(face, gap, far_tint));
        Some(())
    }

    /// Makes smooth glass or a mirror a later face of such a gap, which loses nothing. If the light has `tunnelled`, that
    /// holds the part of its direction along the entrance, and the index before it. Returns `None` for any other surface.
    #[inline(always)]
    pub fn make_face_beyond_gap(&mut self, tunnelled: Option<(DVec3, Lanes<S>)>) -> Option<()> {
        let is_mirror = matches!(self.bsdf, Bsdf::Conductor(_));
        (!self.bsdf.has_non_specular() && (is_mirror || matches!(self.bsdf, Bsdf::Dielectric(_)))).then_some(())?;
        let tunnelled = tunnelled.map(|(along, index)| (self.frame.to_local(along), index));
        self.bsdf = Bsdf::GapFilm(GapFilmBxdf::beyond(&self.sides, is_mirror, tunnelled));
        Some(())
    }

    /// The same scatterer with the type of its BxDF, if that is smooth glass with no polariser or wave plate on it.
    #[inline(always)]
    pub fn as_smooth_dielectric(&self) -> Option<WorldBsdf<S, DielectricBxdf<'a, S>>> {
        let Self { bsdf: Bsdf::Dielectric(bsdf), sides, frame, normals, horizon_normal, incident } = *self else {
            return None;
        };
        (bsdf.microfacets.is_none() && bsdf.element_kind.is_none()).then_some(WorldBsdf {
            bsdf,
            sides,
            frame,
            normals,
            horizon_normal,
            incident,
        })
    }

    /// The indices on both sides of [smooth glass](Self::as_smooth_dielectric).
    #[inline(always)]
    pub fn smooth_dielectric_sides(&self) -> Option<InterfaceIndices<S>> {
        self.as_smooth_dielectric().map(|scatterer| scatterer.sides)
    }

    /// Makes smooth glass refract all lanes as it does the `lead`.
    #[inline(always)]
    pub fn follow_lead_lane(&mut self, lead: LeadLane) {
        if let Bsdf::Dielectric(boundary) = &mut self.bsdf {
            boundary.lead = Some(lead);
        }
    }

    /// Replaces a dielectric or null BSDF with that of a smooth crystal face between these `media`, whose branches take their
    /// [probabilities](UniaxialBxdf::set_branch_powers) from `light`. Returns whether the other lanes can go on following the hero's
    /// ray.
    #[inline(always)]
    pub fn make_crystal_face(
        &mut self,
        simd: S,
        (spectra, media): (Spectra<'a, S>, [FaceMedium; 2]),
        approach: CrystalArrival,
        (mut light, weights): (Option<&mut Polarisation>, Lanes<S>),
    ) -> bool {
        let finish = if let Bsdf::Dielectric(boundary) = &self.bsdf {
            (Some(boundary.coat), boundary.tint, boundary.element_kind)
        } else {
            (None, Lanes::splat(simd, 1.0), None)
        };
        let frame = self.frame;
        let media = media.map(|own| FaceMedium { optic_axis: own.optic_axis.map(|axis| frame.to_local(axis)), ..own });
        let mut face = UniaxialBxdf::new(spectra, media, (self.incident, approach), finish);
        let leads = approach.is_leading && face.lanes_can_share_rays();
        if !leads {
            face.drop_other_lanes();
        }
        light.iter_mut().for_each(|light| light.transform_frame(|vector| frame.to_local(vector)));
        face.set_branch_powers(simd, light.as_deref_mut(), weights);
        light.iter_mut().for_each(|light| light.transform_frame(|vector| frame.to_world(vector)));
        self.bsdf = Bsdf::Crystal(face);
        leads
    }

    pub fn specular_branches(&self, lane: usize) -> Vec<SpecularBranch> {
        let mut branches = self.bsdf.specular_branches(self.incident, lane);
        branches.iter_mut().for_each(|branch| branch.direction = self.specular_direction(branch.direction));
        branches
    }
}
