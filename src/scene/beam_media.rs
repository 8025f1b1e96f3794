//! Finds the medium at the waist of each Gaussian beam, whose index sets the angle at which the beam spreads.

use std::sync::Arc;

use super::compiled::CompiledScene;
use super::interaction::IntersectionScratch;
use crate::light::{Light, LightSet};
use crate::math::DVec3;
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::SpectrumId;

/// A kernel that gives the index of the medium at a point, on the side that a direction points to.
struct IndexAt<'a>(&'a CompiledScene, DVec3, DVec3);

impl Kernel for IndexAt<'_> {
    type Output = SpectrumId;

    fn run<S: Simd>(self, simd: S) -> SpectrumId {
        let Self(scene, point, heading) = self;
        scene.medium(&scene.medium_stack_at(simd, point, heading, &mut IntersectionScratch::default())).index
    }
}

impl CompiledScene {
    pub(super) fn with_beam_media(self) -> Self {
        let diffracts = |light: &Light| matches!(light, Light::Beam(beam) if beam.diffraction.is_some());
        if !self.lights.all().iter().any(diffracts) {
            return self;
        }
        let mut lights = self.lights.all().to_vec();
        for light in &mut lights {
            if let Light::Beam(beam) = light
                && let Some(diffraction) = &mut beam.diffraction
            {
                diffraction.index = InstructionSet::widest().run(IndexAt(&self, beam.position, beam.frame.z));
            }
        }
        Self { lights: Arc::new(LightSet::new(lights)), ..self }
    }
}
