//! The integrator that traces an image's camera paths, with its wavefront.

use super::camera_samples::{CameraSamples, SampleLink};
use super::path_guides::PathGuides;
use super::path_tracer::{CameraPath, PathTracer};
use super::vcm::{VcmCameraPath, VcmIntegrator};
use crate::sampling::SobolSampler;
use crate::scene::SceneSurvey;
use crate::sensor::Camera;
use crate::simd::Simd;
use crate::transport::{PathState, Tracer, Wavefront};

pub enum CameraIntegrator<'a, S: Simd> {
    Path(PathTracer<'a>, Wavefront<S, CameraPath>),
    /// VCM, or the camera paths that find the lights and mirrors which light tracing cannot splat.
    Vcm(VcmIntegrator<'a>, Wavefront<S, VcmCameraPath>),
}

impl<'a, S: Simd> CameraIntegrator<'a, S> {
    pub fn path_tracer(samples: CameraSamples<'a>, survey: &'a SceneSurvey, guides: PathGuides<'a>) -> Self {
        Self::Path(PathTracer::new(samples, survey, guides), Wavefront::default())
    }

    #[inline(always)]
    pub fn samples(&mut self) -> &mut CameraSamples<'a> {
        match self {
            Self::Path(integrator, _) => &mut integrator.samples,
            Self::Vcm(integrator, _) => &mut integrator.samples,
        }
    }

    /// Adds a path from the `camera` to the wavefront.
    #[inline(always)]
    pub fn launch(&mut self, tracer: &mut Tracer<S>, camera: &Camera, path: (PathState<S>, SobolSampler, SampleLink)) {
        match self {
            Self::Path(integrator, wavefront) => integrator.launch(tracer, &mut wavefront.paths, camera, path),
            Self::Vcm(integrator, wavefront) => integrator.launch(tracer, &mut wavefront.paths, path),
        }
    }

    /// Traces all the launched paths to their ends, and adds their light to their samples.
    pub fn run(&mut self, simd: S, tracer: &mut Tracer<'a, S>) {
        match self {
            Self::Path(integrator, wavefront) => wavefront.run(simd, tracer, integrator),
            Self::Vcm(integrator, wavefront) => wavefront.run(simd, tracer, integrator),
        }
    }
}
