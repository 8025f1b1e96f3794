//! Compiles the `paths` of the camera and of the detectors, which are filters that name the scene's surfaces.

use std::cell::LazyCell;
use std::sync::Arc;

use crate::describe::{DetectorDesc, SceneDesc};
use crate::limits;
use crate::scene::{PlacedObject, all_surface_names};
use crate::schema::{Checked, Node};
use crate::sensor::{Camera, Detector, PathFilter};

fn filter(node: Node<String>, surfaces: &[String]) -> Checked<Arc<PathFilter>> {
    PathFilter::parse(node.value, surfaces)
        .map(Arc::new)
        .map_err(|cause| node.diagnostic(format!("in `paths`, {cause}")))
}

pub fn add_filters(
    scene: Node<SceneDesc>,
    placements: &[PlacedObject],
    camera: Option<&mut Camera>,
    detectors: &mut [Detector],
) -> Checked<()> {
    let objects = || placements.iter().map(|placed| (&*placed.instance.shape, &*placed.attributes));
    if let Some((camera, node)) = camera.zip(scene.camera().get().and_then(|own| own.paths().get())) {
        camera.paths = Some(filter(node, &all_surface_names(objects(), Some(camera)))?);
    }
    let (surfaces, mut steps) = (LazyCell::new(|| all_surface_names(objects(), None)), 0);
    for (detector, node) in detectors.iter_mut().zip(scene.detectors().items()) {
        let field = match node.value {
            DetectorDesc::Irradiance(desc) => node.holding(desc).paths(),
            DetectorDesc::Spectrometer(desc) => node.holding(desc).paths(),
            DetectorDesc::Intensity(desc) => node.holding(desc).paths(),
            DetectorDesc::Surface(desc) => node.holding(desc).paths(),
        };
        detector.paths = field.optional(|own| filter(own, &surfaces))?;
        steps += detector.paths.as_ref().map_or(0, |filter| filter.0.len() + 1);
        if steps > limits::FILTER_STEPS + 1 {
            let most = limits::FILTER_STEPS + 1;
            return Err(field.or_owner().diagnostic(format!(
                "the detectors' filters may have {most} steps in all, where each counts one more"
            )));
        }
    }
    Ok(())
}
