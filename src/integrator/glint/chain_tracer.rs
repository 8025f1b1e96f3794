//! Traces a camera ray along a chain of specular bounces, and finds the light that comes back along it.

use crate::integrator::camera_view::CameraView;
use crate::integrator::chain_endpoint::Endpoint;
use crate::math::{DVec2, Ray};
use crate::optics::polarisation::StokesLanes;
use crate::sensor::FilmDestination;
use crate::simd::{LaneArray, Simd, simd};
use crate::spectrum::WAVELENGTHS;
use crate::transport::{FROM_CAMERA, PathState, SpecularStep, Throughput, Tracer, VertexNumbers};

/// The branches that a path takes at its first `length` vertices. Which surfaces those are on is left open.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpecularChain {
    /// A bit for each vertex, which holds [`SpecularStep::is_transmitted`].
    transmissions: u64,
    pub length: u32,
}

impl SpecularChain {
    pub const MAX_LENGTH: u32 = u64::BITS;

    /// The branch at the vertex with this `index`, or `None` beyond the end of the chain.
    pub fn transmits(self, index: u32) -> Option<bool> {
        (index < self.length).then(|| self.transmissions >> index & 1 == 1)
    }

    pub fn extended(self, transmits: bool) -> Self {
        Self { transmissions: self.transmissions | u64::from(transmits) << self.length, length: self.length + 1 }
    }
}

/// All that fixes a camera ray.
#[derive(Clone, Copy, Debug)]
pub struct CameraSample {
    pub raster: DVec2,
    /// The two uniform numbers that choose the point on the lens.
    pub u_lens: DVec2,
    /// The lane of the hero wavelength.
    pub lane: usize,
}

/// A point light or a collimated light.
#[derive(Clone, Copy, Debug)]
pub struct DeltaLight {
    /// The index of the light in the scene.
    pub index: usize,
    pub endpoint: Endpoint,
}

/// A specular path from the lens to a light.
#[derive(Clone, Copy, Debug)]
pub struct Glint {
    pub sample: CameraSample,
    pub chain: SpecularChain,
    pub light: DeltaLight,
}

/// The radiance that a glint would give a box-filtered pixel.
pub struct GlintRadiance {
    pub radiance: LaneArray,
    pub destination: FilmDestination,
    /// The Stokes components S1, S2 and S3, if the film keeps them.
    pub stokes: Option<Box<StokesLanes>>,
}

/// One path, which goes a step at a time. This interface keeps the search out of the code that is compiled for each
/// instruction set.
pub trait ChainTracer {
    /// Starts the path, and returns its camera ray. Its light is right only if it `carries_light`, which is slower.
    fn start(&mut self, sample: CameraSample, carries_light: bool) -> Option<Ray>;

    /// See [`PathState::take_specular_step`].
    fn step(&mut self, transmits: Option<bool>) -> Option<SpecularStep>;

    /// Whether only the hero wavelength has come this way.
    fn is_dispersed(&self) -> bool;

    /// See [`PathState::receive_delta_light`].
    fn receive(&mut self, light: DeltaLight, factor: f64) -> Option<GlintRadiance>;

    /// Starts the path, and returns the ray with which it leaves `chain`.
    fn follow(&mut self, sample: CameraSample, chain: SpecularChain, carries_light: bool) -> Option<Ray> {
        let camera_ray = self.start(sample, carries_light)?;
        (0..chain.length).try_fold(camera_ray, |_, index| Some(self.step(chain.transmits(index))?.ray))
    }
}

impl Glint {
    pub fn at(self, raster: DVec2) -> Self {
        Self { sample: CameraSample { raster, ..self.sample }, ..self }
    }

    /// The glint that a manifold walk finds from this guess. See [`Endpoint::walk`].
    pub fn solve(self, tracer: &mut dyn ChainTracer, reach: f64) -> Option<Self> {
        let chain_map = &mut |raster| tracer.follow(self.at(raster).sample, self.chain, false);
        Some(self.at(self.light.endpoint.walk(chain_map, self.sample.raster, reach)?))
    }

    /// The light of the glint, or `None` if that is hidden. The light's radiance is its intensity or irradiance times a
    /// delta function of the ray's miss, and integrating that over the image divides it by the Jacobian.
    pub fn radiance(self, tracer: &mut dyn ChainTracer) -> Option<GlintRadiance> {
        let chain_map = &mut |raster| tracer.follow(self.at(raster).sample, self.chain, false);
        let jacobian = self.light.endpoint.jacobian(chain_map, self.sample.raster)?;
        tracer.follow(self.sample, self.chain, true)?;
        tracer.receive(self.light, 1.0 / jacobian)
    }
}

/// The [`ChainTracer`] for one instruction set.
pub struct SimdChainTracer<'a, S: Simd> {
    tracer: Tracer<'a, S>,
    view: &'a CameraView,
    /// The random numbers of each vertex, which all the paths of a pass share.
    numbers: [VertexNumbers; SpecularChain::MAX_LENGTH as usize],
    state: Option<PathState<S>>,
    steps: usize,
    carries_light: bool,
}

impl<'a, S: Simd> SimdChainTracer<'a, S> {
    pub fn new(
        tracer: Tracer<'a, S>,
        view: &'a CameraView,
        numbers: [VertexNumbers; SpecularChain::MAX_LENGTH as usize],
    ) -> Self {
        Self { tracer: tracer.with_sums_for(1), view, numbers, state: None, steps: 0, carries_light: false }
    }

    #[simd]
    fn start_path(&mut self, simd: S, CameraSample { raster, u_lens, lane }: CameraSample) -> Option<Ray> {
        let (tracer, CameraView { camera, size, .. }) = (&mut self.tracer, self.view);
        let (ray, weight) =
            camera.sample_continuous_ray(raster, *size, u_lens, tracer.spectra.wavelengths_nm().lane(lane))?;
        let mut throughput = Throughput::new(simd, (lane as f64 + 0.5) / WAVELENGTHS as f64);
        throughput.attenuate(tracer.spectra.splat(weight));
        let state = self.state.insert(self.view.path_from_ray(simd, tracer, ray, throughput));
        // A crystal would pick a wavelength of its own, and chooses its wave by the polarisation.
        if camera.disperses() || tracer.scene.has_crystals {
            state.keep_only_hero(tracer);
        }
        if self.carries_light || tracer.scene.has_crystals {
            state.start_lone_polarisation(tracer, camera);
        }
        Some(state.ray)
    }
}

impl<S: Simd> ChainTracer for SimdChainTracer<'_, S> {
    fn start(&mut self, sample: CameraSample, carries_light: bool) -> Option<Ray> {
        (self.steps, self.carries_light) = (0, carries_light);
        self.tracer.events_id = FROM_CAMERA;
        self.tracer.clear_events();
        self.start_path(self.tracer.spectra.simd, sample)
    }

    fn step(&mut self, transmits: Option<bool>) -> Option<SpecularStep> {
        let (simd, u) = (self.tracer.spectra.simd, self.numbers.get(self.steps)?);
        self.steps += 1;
        self.state.as_mut()?.take_specular_step(simd, &mut self.tracer, transmits, u, self.carries_light)
    }

    fn is_dispersed(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.throughput.is_single_wavelength())
    }

    fn receive(&mut self, light: DeltaLight, factor: f64) -> Option<GlintRadiance> {
        let (simd, tracer) = (self.tracer.spectra.simd, &mut self.tracer);
        let end = if let Endpoint::Point(position) = light.endpoint { Some(position) } else { None };
        let radiance = self.state.as_ref()?.receive_delta_light(simd, tracer, (light.index, end), factor)?.store();
        let destination = tracer.events().destination();
        Some(GlintRadiance {
            radiance,
            destination,
            stokes: tracer.stokes_sums.first_mut().map(std::mem::take).map(Box::new),
        })
    }
}
