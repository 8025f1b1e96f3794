//! Layered materials: a clear or tinted coat over any opaque base, sheen over one, and a frosted pane.
//!
//! The specular lobe is summed in closed form. The rest is [estimated](super::layer_walk) with random numbers that are a hash of
//! the point and the two directions, and is sampled by a walk too. A mixture of lobes that is like it gives the pdf
//! for MIS weights, as in pbrt's `LayeredBxDF`.

use std::f64::consts::FRAC_1_PI;

use super::bsdf_sample::mirror_direction;
use super::dielectric::Dielectric;
use super::layer::{ClearFace, Fibres};
use super::layer_walk::{Bottom, LayerFaces};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, InterfaceIndices, Lobe, MaterialEvalContext, MaterialKind,
    MaterialProperties, PropertyContext, SpecularBranch, SurfaceFinish,
};
use crate::geometry::{Instance, SurfacePoint};
use crate::math::{Complex, DVec3, Ray, Real, fast_ln};
use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::polarisation::{DepolarisingLobe, Polarisation};
use crate::sampling::Rng;
use crate::simd::{LaneArray, Lanes, Simd, simd};
use crate::texture::{ScalarTexture, SpectrumTexture, TextureCoords};

/// The optical depths of the fibres of the smoothest sheen and of the roughest.
const SHEEN_DEPTHS: [f64; 2] = [0.01, 0.4];

#[derive(Clone, Debug)]
pub enum Layer {
    /// A clear layer with this surface, whose index must not vary with the wavelength.
    Clear(Dielectric),
    /// Fibres of this roughness, from 0 to 1.
    Sheen(ScalarTexture),
}

#[derive(Clone, Debug)]
pub struct Layered<M> {
    pub layer: Layer,
    /// The colour of sheen, what a coat passes down and up again at normal incidence, or a factor on what a pane passes.
    pub colour: SpectrumTexture,
    /// The opaque material beneath, or `None` for a pane, which has the same surface on both sides.
    pub base: Option<M>,
}

impl<M: MaterialKind> MaterialKind for Layered<M> {
    type Bxdf<'a, S: Simd>
        = LayeredBxdf<'a, S, M>
    where
        M: 'a;

    fn properties(&self, context: &PropertyContext) -> MaterialProperties {
        let (top, is_clear) = match &self.layer {
            Layer::Clear(surface) => (BxdfFlags::of_roughness(&surface.roughness), true),
            Layer::Sheen(_) => (BxdfFlags::DIFFUSE, false),
        };
        let Some(base) = self.base.as_ref().map(|base| base.properties(context)) else {
            return MaterialProperties::new(top.with(BxdfFlags::TRANSMISSION), true);
        };
        let finish = match base.finish {
            SurfaceFinish::Specular if is_clear && !top.has(BxdfFlags::SPECULAR) => SurfaceFinish::Glossy,
            own => own.max(SurfaceFinish::weakly_specular_if(top.has(BxdfFlags::SPECULAR))),
        };
        MaterialProperties {
            finish,
            has_non_specular: base.has_non_specular || top.has(BxdfFlags::NON_SPECULAR),
            distinguishes_s_from_p: is_clear || base.distinguishes_s_from_p,
            ..MaterialProperties::new(top, true)
        }
    }

    fn tangent(&self, instance: &Instance, at: &SurfacePoint, coords: &TextureCoords) -> Option<(DVec3, f64)> {
        self.base.as_ref()?.tangent(instance, at, coords)
    }

    /// A pane in a medium of its own index is not there.
    #[inline(always)]
    fn is_null_at<S: Simd>(&self, context: &MaterialEvalContext<S>) -> bool {
        matches!((&self.layer, &self.base), (Layer::Clear(surface), None)
            if context.sides.is_index_matched() && context.spectra.get(surface.interior.index).equals(context.sides.near))
    }

    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> LayeredBxdf<'a, S, M> {
        let mut bxdf = LayeredBxdf { material: self, context: *context, flags: BxdfFlags::DIFFUSE };
        bxdf.flags = bxdf.find_flags(context.spectra.simd).with(BxdfFlags::APPROXIMATE_PDF);
        bxdf
    }
}

pub struct LayeredBxdf<'a, S: Simd, M> {
    material: &'a Layered<M>,
    context: MaterialEvalContext<'a, S>,
    flags: BxdfFlags,
}

impl<S: Simd, M> Clone for LayeredBxdf<'_, S, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Simd, M> Copy for LayeredBxdf<'_, S, M> {}

/// About how directions are sampled for one incident direction. The probability of the specular lobe is exact.
struct LobeMixture {
    /// The probabilities of the specular lobe, of reflection by the top's facets, of the base's own lobes as they are refracted, of
    /// a pane's blurred transmission, and of a cosine lobe.
    probabilities: [f64; 5],
    /// The facets of the top, and those whose reflection is as wide as a pane's transmission.
    facets: Option<[Ggx; 2]>,
}

/// A direction as it is beyond a smooth top, with its side of the surface kept. `eta` is the index there over that here.
fn refracted(direction: DVec3, eta: f64) -> Option<DVec3> {
    Some(-fresnel::refract(direction, DVec3::Z, eta)?)
}

type Faces<'a, S, M> = LayerFaces<'a, S, <M as MaterialKind>::Bxdf<'a, S>>;

impl<'a, S: Simd, M: MaterialKind> LayeredBxdf<'a, S, M> {
    #[simd]
    fn faces(&self, simd: S) -> Faces<'a, S, M> {
        let (Layered { layer, colour, base }, context) = (self.material, &self.context);
        let (MaterialEvalContext { spectra, sides, texture_coords: coords, .. }, mut optical_depth) = (context, None);
        let (mut within, mut pane_bottom) = (*sides, None);
        let top = match layer {
            Layer::Sheen(roughness) => {
                let depth = SHEEN_DEPTHS[0] + (SHEEN_DEPTHS[1] - SHEEN_DEPTHS[0]) * roughness.eval(coords).powi(2);
                ClearFace::Fibres(Fibres { colour: colour.eval(*spectra, coords), depth })
            }
            Layer::Clear(surface) => {
                let index = surface.interior.index;
                within = InterfaceIndices::non_absorbing(*spectra, [index; 2]);
                let mut faces = [None; 2];
                for (face, (near, medium)) in
                    faces.iter_mut().zip([(sides.near, sides.media[0]), (sides.far, sides.media[1])])
                {
                    // Every wavelength must refract alike, so the medium outside has its mean index.
                    let sides = InterfaceIndices { near: near.constant(near.mean()), media: [medium, index], ..within };
                    *face = Some(surface.bxdf(&MaterialEvalContext { sides, is_front: true, ..*context }));
                }
                if base.is_some() && !colour.is_white() {
                    let passed = colour.eval(*spectra, coords).store();
                    optical_depth = Some(Lanes::load(
                        simd,
                        &LaneArray::from_fn(|lane| -fast_ln(f64::from(passed[lane]).max(1e-20)) / 2.0),
                    ));
                }
                pane_bottom = faces[1];
                ClearFace::Boundary(faces[0].expect("both faces have been made"))
            }
        };
        let bottom = match (base, pane_bottom) {
            (Some(base), _) => Bottom::Opaque(base.bxdf(&MaterialEvalContext { sides: within, ..*context })),
            (None, Some(face)) => Bottom::Clear(ClearFace::Boundary(face.flipped())),
            (None, None) => Bottom::Clear(top),
        };
        LayerFaces {
            top,
            bottom,
            optical_depth,
            etas: [within.near.mean() / sides.near.mean(), within.near.mean() / sides.far.mean()],
        }
    }

    #[simd]
    fn find_flags(&self, simd: S) -> BxdfFlags {
        let faces = self.faces(simd);
        let top = match &faces.top {
            ClearFace::Boundary(boundary) => BxdfFlags::of_microfacets(boundary.microfacets),
            ClearFace::Fibres(_) => BxdfFlags::DIFFUSE,
        };
        match &faces.bottom {
            Bottom::Opaque(base) => {
                let of_base = |flag: BxdfFlags| base.flags().has(flag);
                top.with_if(BxdfFlags::DIFFUSE, of_base(BxdfFlags::DIFFUSE))
                    .with_if(BxdfFlags::GLOSSY, of_base(BxdfFlags::GLOSSY))
                    .with_if(BxdfFlags::SPECULAR, of_base(BxdfFlags::SPECULAR) && faces.top.is_clear())
            }
            Bottom::Clear(_) => top.with(BxdfFlags::GLOSSY).with(BxdfFlags::TRANSMISSION),
        }
    }

    /// `specular` is the mean specular reflectance of the whole layer.
    fn mixture(&self, faces: &Faces<'a, S, M>, incident: DVec3, specular: f64) -> LobeMixture {
        let rough =
            |face: &ClearFace<S>| if let ClearFace::Boundary(boundary) = face { boundary.microfacets } else { None };
        let (reflectance, eta) = (fresnel::reflectance(incident.z, faces.etas[0]), faces.etas[0]);
        let (facets, is_glossy, is_broad) = match &faces.bottom {
            Bottom::Opaque(base) => {
                (rough(&faces.top), base.has_non_specular() && !base.depolarises(), base.is_broad())
            }
            Bottom::Clear(face) => (rough(&faces.top).or(rough(face)), false, false),
        };
        let is_pane = matches!(faces.bottom, Bottom::Clear(_));
        let of_top = facets.map_or(0.0, |_| {
            reflectance
                + if is_pane || is_broad {
                    0.1
                } else if is_glossy {
                    0.4
                } else {
                    3.0
                }
        });
        let of_cosine = if is_broad || matches!(faces.top, ClearFace::Fibres(_)) {
            1.0
        } else {
            0.1 + facets.map_or(0.3, Ggx::alpha)
        };
        let weights = [of_top, f64::from(is_glossy), f64::from(is_pane), of_cosine];
        let of_specular = if self.has_non_specular() { (specular / (0.6 + 0.4 * specular)).min(0.9) } else { 1.0 };
        let [a, b, c, d] = weights.map(|own| own * (1.0 - of_specular) / weights.iter().sum::<f64>());
        let blur = |own: Ggx| Ggx::new((own.alpha() * (eta - 1.0).abs().max(0.1)).min(1.0)).unwrap_or(own);
        LobeMixture { probabilities: [of_specular, a, b, c, d], facets: facets.map(|own| [own, blur(own)]) }
    }

    #[simd]
    fn pdf(
        &self,
        simd: S,
        faces: &Faces<'a, S, M>,
        mixture: &LobeMixture,
        incident: DVec3,
        outgoing: DVec3,
    ) -> Lanes<S> {
        let (is_reflected, is_pane) = (outgoing.z > 0.0, self.material.base.is_none());
        let [_, of_top, of_base, of_pane, of_cosine] = mixture.probabilities;
        let mut pdf = Lanes::splat(simd, of_cosine * outgoing.z.abs() * FRAC_1_PI * if is_pane { 0.5 } else { 1.0 });
        if let Some(facets) = mixture.facets {
            let facet = (incident + outgoing.with_z(outgoing.z.abs())).normalize();
            pdf = pdf
                + facets[usize::from(!is_reflected)].reflection_pdf(incident, facet)
                    * if is_reflected { of_top } else { of_pane };
        }
        if let (Bottom::Opaque(base), true, eta) = (&faces.bottom, of_base > 0.0, faces.etas[0])
            && let Some((from, to)) = refracted(incident, eta).zip(refracted(outgoing, eta))
            && let Some(own) = base.eval(simd, from, to)
        {
            pdf = pdf + own.pdf.mean() * (of_base * outgoing.z / (eta * eta * to.z));
        }
        pdf
    }

    /// The values of the top's own non-specular reflection and of all that, and the pdf.
    #[simd]
    fn lobes(
        &self,
        simd: S,
        faces: &Faces<'a, S, M>,
        mixture: &LobeMixture,
        incident: DVec3,
        outgoing: DVec3,
    ) -> Option<(Lanes<S>, BsdfEval<S>)> {
        let (is_reflected, is_pane) = (outgoing.z > 0.0, self.material.base.is_none());
        (self.has_non_specular() && (is_reflected || is_pane) && outgoing.z != 0.0).then_some(())?;
        let pdf = self.pdf(simd, faces, mixture, incident, outgoing);
        let of_top = match if is_reflected { faces.top.eval(simd, incident, outgoing) } else { None } {
            Some(own) => own.value,
            None => Lanes::splat(simd, 0.0),
        };
        let coords = &self.context.texture_coords;
        let mut within = faces.walk(
            simd,
            incident,
            outgoing,
            &mut Rng::from_ray(&Ray { origin: coords.world_point + incident, direction: outgoing }),
        );
        if !is_reflected {
            within *= self.material.colour.eval(self.context.spectra, coords);
        }
        Some((of_top, BsdfEval { value: of_top + within, pdf }))
    }

    #[simd]
    fn eval_lobes(
        &self,
        simd: S,
        faces: &Faces<'a, S, M>,
        incident: DVec3,
        outgoing: DVec3,
    ) -> Option<(Lanes<S>, BsdfEval<S>)> {
        let mixture = self.mixture(faces, incident, faces.specular_reflectances(simd, incident)[1].mean());
        self.lobes(simd, faces, &mixture, incident, outgoing)
    }
}

impl<S: Simd, M: MaterialKind> Bxdf<S> for LayeredBxdf<'_, S, M> {
    const FLAGS: BxdfFlags = BxdfFlags::ANY_ROUGHNESS.with(BxdfFlags::TRANSMISSION).with(BxdfFlags::APPROXIMATE_PDF);

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        self.flags
    }

    #[inline(always)]
    fn flipped(&self) -> Self {
        Self { context: MaterialEvalContext { sides: self.context.sides.flipped(), ..self.context }, ..*self }
    }

    #[simd]
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        Some(self.eval_lobes(simd, &self.faces(simd), incident, outgoing)?.1)
    }

    #[simd]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        let faces = &self.faces(simd);
        let specular = faces.specular_reflectances(simd, incident)[1];
        let mixture = self.mixture(faces, incident, specular.mean());
        let of_specular = mixture.probabilities[0];
        if input.u_lobe < of_specular {
            let eval = BsdfEval { value: specular, pdf: specular.constant(of_specular) };
            return Some(BsdfSample { direction: mirror_direction(incident), eval, lobe: Lobe::Specular });
        }
        self.has_non_specular().then_some(())?;
        let (spectra, coords) = (self.context.spectra, &self.context.texture_coords);
        let seed = Ray { origin: coords.world_point + incident, direction: input.u_direction.extend(input.u_lobe) };
        let (outgoing, mut weight) = faces.walk_through(simd, incident, input, &mut Rng::from_ray(&seed))?;
        if outgoing.z < 0.0 {
            weight *= self.material.colour.eval(spectra, coords);
        }
        let pdf = self.pdf(simd, faces, &mixture, incident, outgoing);
        BsdfSample::non_specular(outgoing, Some(BsdfEval { value: weight * pdf * (1.0 / (1.0 - of_specular)), pdf }))
    }

    #[simd]
    fn glossy_share(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<Lanes<S>> {
        let (of_top, whole) = self.eval_lobes(simd, &self.faces(simd), incident, outgoing)?;
        Some(of_top / whole.value.at_least(1e-30))
    }

    /// What an opaque base scatters is depolarised, and is then polarised a little as it leaves a coat.
    #[simd]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        let faces = &self.faces(simd);
        if let (Lobe::Specular, Bottom::Opaque(base)) = (lobe, &faces.bottom) {
            let [of_top, whole] = faces.specular_reflectances(simd, incident);
            if 2.0 * of_top.sum() < whole.sum() {
                return base.apply_mueller(simd, light, incident, outgoing, lobe);
            }
        }
        let ClearFace::Boundary(top) = &faces.top else { return light.depolarise(outgoing) };
        let (near, far, across) = (top.sides.near, Complex::real(top.sides.far), incident.cross(outgoing));
        let cosines = [incident.dot((incident + outgoing).normalize_or(DVec3::Z)), incident.z, outgoing.z.abs()];
        let reflection = top.coat.mueller_blocks(simd, near.constant(cosines[0]), near, far)[0];
        let mut transmissions = [reflection; 2];
        for (block, &cos) in transmissions.iter_mut().zip(&cosines[1..]) {
            *block = top.coat.mueller_blocks(simd, near.constant(cos), near, far)[1];
        }
        if outgoing.z < 0.0 {
            return light.scatter(simd, incident.cross(DVec3::Z), transmissions[0], outgoing);
        }
        let is_mixed = lobe == Lobe::NonSpecular && self.material.base.is_some();
        let Some((of_top, whole)) = (if is_mixed { self.eval_lobes(simd, faces, incident, outgoing) } else { None })
        else {
            return light.scatter(simd, across, reflection, outgoing);
        };
        let mut diattenuations = [near; 2];
        for (own, block) in diattenuations.iter_mut().zip(transmissions) {
            *own = (block.powers[0] - block.powers[1]) / (block.powers[0] + block.powers[1]).at_least(1e-20);
        }
        let fraction = (of_top / whole.value.at_least(1e-30)).complement();
        let depolarised =
            DepolarisingLobe { fraction, axes: [incident.cross(DVec3::Z), outgoing.cross(DVec3::Z)], diattenuations };
        light.scatter_with_depolarisation(simd, (across, &reflection), outgoing, Some(&depolarised));
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        let simd = self.context.spectra.simd;
        let power = self.faces(simd).specular_reflectances(simd, incident)[1].lane(lane);
        Vec::from_iter((power > 0.0).then(|| SpecularBranch::zeroth_order(mirror_direction(incident), power)))
    }
}
