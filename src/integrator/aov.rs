//! The AOVs (normal, albedo, depth, and object and material ids) of what a camera ray meets first, for the layers of
//! the film. The ray is traced apart from the sample's path, with the same random numbers, so that every integrator
//! gives the same AOVs and they agree with alpha.

use super::camera_view::CameraView;
use crate::material::{BsdfSampleInput, Bxdf, Lobe};
use crate::math::{DVec2, DVec3};
use crate::sampling::SobolSampler;
use crate::scene::CompiledScene;
use crate::sensor::{AovSample, DenoiserGuides, matte};
use crate::simd::{LANES, Lanes, Simd, simd};
use crate::spectrum::{
    BakedSpectra, EmissionSpectrum, Spectra, SpectralCurve, WavelengthDistribution, WavelengthRange, colour,
};
use crate::transport::{MediumSampling, PathState, PathVertex, Throughput, Tracer, VertexNumbers};

/// The denoiser's guides look through this many specular surfaces.
const MAX_GUIDE_BOUNCES: u32 = 12;

pub struct AovIntegrator {
    /// Whether the film has the denoiser's guides.
    traces_guides: bool,
    /// The matte id of each object, and of each material.
    ids: [Vec<u32>; 2],
    /// The matte id of air that fills all space.
    air_id: u32,
    daylight: EmissionSpectrum,
    wavelengths: WavelengthDistribution,
}

/// The scene's spectra at wavelengths that suit daylight, whatever its own lights are. They give the albedo AOV.
pub struct DaylightSpectra {
    baked: BakedSpectra,
    /// X, Y and Z of a reflectance of 1 in each lane.
    colours: [DVec3; LANES],
}

impl AovIntegrator {
    /// Also returns the distinct names of objects and of materials that the ids stand for.
    pub fn new(scene: &CompiledScene, traces_guides: bool) -> (Self, [Vec<String>; 2]) {
        let objects: Vec<&str> = (0..scene.world.instances().len() as u32)
            .map(|id| scene.object(id).attributes.matte_name.as_str())
            .collect();
        let materials = scene.material_names();
        let lists = [objects, materials.iter().map(String::as_str).collect()];
        let ids = lists.each_ref().map(|names| names.iter().map(|name| matte::id(name)).collect());
        let distinct = |names: Vec<&str>| {
            names
                .into_iter()
                .chain(["air"])
                .collect::<std::collections::BTreeSet<_>>()
                .into_iter()
                .map(String::from)
                .collect()
        };
        let daylight = EmissionSpectrum::from(SpectralCurve::RgbLight(DVec3::ONE));
        let wavelengths = WavelengthDistribution::new(WavelengthRange::VISIBLE, std::slice::from_ref(&daylight), 0);
        (Self { traces_guides, ids, air_id: matte::id("air"), daylight, wavelengths }, lists.map(distinct))
    }

    pub fn daylight_spectra(&self, scene: &CompiledScene, offset: f64) -> DaylightSpectra {
        let set = self.wavelengths.sample(offset);
        let colours: [DVec3; LANES] = std::array::from_fn(|lane| {
            colour::observer(set.nm[lane]) * set.weight[lane] * set.emitted(&self.daylight, lane)
        });
        let white: f64 = colours.iter().map(|colour| colour.y).sum();
        DaylightSpectra { baked: scene.bank.bake(&set), colours: colours.map(|colour| colour / white) }
    }

    /// Traces a camera ray to its first vertex, and returns the AOVs there. `None` if the ray meets nothing.
    #[simd]
    pub fn trace_aovs<S: Simd>(
        &self,
        simd: S,
        tracer: &mut Tracer<S>,
        daylight_spectra: &DaylightSpectra,
        mut state: PathState<S>,
        sampler: SobolSampler,
    ) -> Option<AovSample> {
        let (scene, spectra) = (tracer.scene, Spectra { simd, baked: &daylight_spectra.baked });
        let ids = |object: u32, material: u32| [self.ids[0][object as usize], self.ids[1][material as usize]];
        let (mut first, mut tint) = (None::<AovSample>, spectra.splat(1.0));
        loop {
            let u = VertexNumbers::new(sampler.block(simd, 1 + state.bounces));
            let Some(vertex) = state.trace_to_next_part(simd, tracer, MediumSampling::FreeFlight(u.free_flight)) else {
                return first;
            };
            let PathVertex::Surface(interaction, _) = vertex else {
                let ids = scene
                    .filling_object(state.medium_stack(false))
                    .map_or([self.air_id; 2], |object| ids(object, scene.object(object).material));
                let (normal, albedo) = (DVec3::ZERO, daylight_spectra.colour(tint));
                let guides = DenoiserGuides { normal, albedo, specular_share: 0.0 };
                return Some(AovSample { guides, ..first.unwrap_or(AovSample { normal, albedo, ids, guides }) });
            };
            let sides =
                interaction.refractive_indices(scene, spectra, [state.medium_stack(false), state.medium_stack(true)]);
            let scatterer = tracer.scatterer(simd, spectra, &interaction, sides, state.ray.direction);
            let bsdf_sample =
                scatterer.sample(simd, BsdfSampleInput::new(state.throughput.hero(), u.direction, u.lobe));
            let mut throughput = Throughput::new(simd, 0.0);
            match &bsdf_sample {
                Some(bsdf_sample) => throughput.apply_sample(bsdf_sample.eval),
                None => throughput.attenuate(spectra.splat(0.0)),
            }
            let is_transmitted = bsdf_sample.is_some_and(|own| scatterer.is_transmitted(own.direction));
            tint *= if is_transmitted { throughput.value() / scatterer.radiance_scale() } else { throughput.value() };
            let (normal, albedo) = (scatterer.shading_normal(), daylight_spectra.colour(tint));
            let is_specular = bsdf_sample.map_or(first.is_some(), |own| own.lobe != Lobe::NonSpecular)
                && !scatterer.bsdf().is_broad();
            let guides = DenoiserGuides { normal, albedo, specular_share: is_specular.into() };
            let ids = ids(interaction.object, interaction.material);
            first.get_or_insert(AovSample { normal, albedo, ids, guides }).guides = guides;

            let goes_on = self.traces_guides && state.bounces < MAX_GUIDE_BOUNCES && is_specular;
            let Some(bsdf_sample) = bsdf_sample.filter(|_| goes_on) else { return first };
            state.leave_surface(&interaction, bsdf_sample.direction, is_transmitted);
            state.bounces += 1;
        }
    }
}

impl DaylightSpectra {
    /// X, Y and Z of a `reflectance`.
    #[inline(always)]
    fn colour<S: Simd>(&self, reflectance: Lanes<S>) -> DVec3 {
        self.colours.iter().zip(reflectance.store().0).map(|(colour, kept)| colour * f64::from(kept)).sum()
    }
}

/// The depth AOV: how far in front of the camera, along its axis, the ray through the middle of a pixel meets a
/// surface, through any medium that is not opaque.
#[inline(always)]
pub fn depth<S: Simd>(simd: S, tracer: &mut Tracer<S>, view: &CameraView, corner: DVec2) -> f64 {
    let Some(mut state) = view.start_centre_path(simd, tracer, corner) else { return f64::INFINITY };
    state
        .trace_to_next_part(simd, tracer, MediumSampling::FreeFlight(1.0 - f64::EPSILON))
        .map_or(f64::INFINITY, |vertex| (view.camera.position - vertex.point()).dot(view.camera.frame.z))
}
