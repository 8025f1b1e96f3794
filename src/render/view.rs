//! One view of a scene, which is the whole image or one eye of a stereo pair, and its poses during the exposure.

use std::borrow::Cow;
use std::sync::Arc;

use super::image_setup;
use super::options::Options;
use crate::Error;
use crate::integrator::aov::AovIntegrator;
use crate::integrator::camera_view::{CameraView, PosedView};
use crate::integrator::portals::PortalGuide;
use crate::integrator::vcm_allocation::VcmAllocation;
use crate::integrator::vcm_parameters::{VcmParameters, light_path_mis_factor};
use crate::integrator::{light_pass, merge_radius};
use crate::material::SurfaceFinish;
use crate::math::DVec2;
use crate::scene::{CompiledScene, SceneSurvey};
use crate::sensor::{Aov, Camera};

pub struct View<'a> {
    pub scene: &'a CompiledScene,
    pub survey: &'a SceneSurvey,
    pub options: &'a Options,
    pub size: DVec2,
    /// The eye of this view: -1 for the left, 1 for the right and 0 without stereo, as [`Camera::eye`] takes it.
    pub eye: f64,
    /// The scene and the camera when the shutter opens.
    pub shutter_open: PosedView,
}

/// The eyes of the left and the right view. Both are 0 without stereo.
pub fn eyes(camera: &Camera) -> [f64; 2] {
    if camera.stereo.layout.is_some() { [-1.0, 1.0] } else { [0.0; 2] }
}

/// Whether the camera may see a surface that is not diffuse, and whose finish `counts`.
pub fn sees_optics(
    scene: &CompiledScene,
    survey: &SceneSurvey,
    size: DVec2,
    counts: impl Fn(SurfaceFinish) -> bool,
) -> bool {
    let sees =
        |camera: &Camera| survey.caustic_casters.iter().any(|optic| counts(optic.1) && camera.may_see(optic.0, size));
    scene.camera.as_ref().is_some_and(|camera| {
        camera.disperses() || eyes(camera).into_iter().chain([0.0]).any(|eye| sees(&camera.eye(eye)))
    })
}

fn pose(mut scene: CompiledScene, options: &Options, eye: f64, size: DVec2) -> PosedView {
    let camera = scene.camera.as_ref().expect("a prepared scene has a camera").eye(eye);
    scene.limit_lateral_colour(&camera, size);
    PosedView { view: CameraView::new(options.simd_level(), &scene, camera, size), scene }
}

impl<'a> View<'a> {
    /// The `scene` must have been [prepared](image_setup::prepare_scene).
    pub fn new(scene: &'a CompiledScene, survey: &'a SceneSurvey, options: &'a Options, eye: f64) -> Self {
        let size = image_setup::image_size(scene, options).1;
        Self { scene, survey, options, size, eye, shutter_open: pose(scene.clone(), options, eye, size) }
    }

    /// The AOV integrator of one instant, with the names that its ids stand for.
    pub fn aov_integrator(&self, instant: &CompiledScene) -> (AovIntegrator, [Vec<String>; 2]) {
        AovIntegrator::new(instant, self.options.layers.contains(&Aov::Guides))
    }

    /// The scene and the camera at the instant that `u` picks from the shutter curve.
    pub fn posed_at(&self, u: f64) -> Cow<'_, PosedView> {
        let posed = |scene| Cow::Owned(pose(scene, self.options, self.eye, self.size));
        self.scene.posed_at(u).map_or(Cow::Borrowed(&self.shutter_open), posed)
    }

    /// The scene and the camera for an `instant` that was read from the scene's text, and so lacks what the options
    /// say of the camera.
    pub fn posed_as(&self, instant: &CompiledScene) -> Result<PosedView, Error> {
        let mut instant = instant.clone();
        instant.camera = image_setup::prepare_scene(&instant, self.options)?.camera;
        Ok(pose(instant, self.options, self.eye, self.size))
    }

    /// The parameters of VCM in the first pass, before the pilot has changed any.
    pub fn usual_vcm_parameters(&self, only_splats: bool, portals: Option<Arc<PortalGuide>>) -> VcmParameters {
        let (&Self { scene, survey, size, .. }, camera) = (self, &self.shutter_open.view.camera);
        // Only a camera path that has met optics merges, and those may come into view while the shutter is open.
        let may_come =
            scene.keyframed().is_some() || (camera.trajectory.is_some() && !survey.caustic_casters.is_empty());
        let uses_merging = !only_splats && (may_come || sees_optics(scene, survey, size, |_| true));
        let light_paths = light_pass::light_paths_for(size.element_product() as usize);
        VcmParameters {
            camera: camera.clone(),
            size,
            allocation: VcmAllocation::even(light_paths),
            light_path_mis_factor: light_path_mis_factor(size, light_paths),
            merge_angle: if uses_merging { merge_radius::initial_angle(camera, size) } else { 0.0 },
            merges_after_diffuse: false,
            photon_origin: camera.position,
            only_splats,
            portals,
            uses_manifolds: true,
            splits_packets: false,
            segment_length: f64::INFINITY,
        }
    }
}
