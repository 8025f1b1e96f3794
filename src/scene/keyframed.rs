//! Keyframed scenes in which more than poses change while the shutter is open. Such a scene is read again for each
//! instant.

use std::sync::Arc;

use super::compiled::{CompiledScene, KeyframedScene};
use crate::Error;
use crate::sensor::Detector;

/// The time samples, as shares of the exposure, at which a keyframed scene is examined before it is rendered.
pub const PROBE_TIMES: [f64; 4] = [0.125, 0.375, 0.625, 0.875];

impl CompiledScene {
    /// The means to read the scene at other instants, or `None` if [`Self::posed_at`] gives all that changes while the
    /// shutter is open.
    pub fn keyframed(&self) -> Option<&KeyframedScene> {
        self.motion.keyframed.as_ref()
    }

    /// The static scene at the instant when this `share` of the exposure is over. It keeps what belongs to the whole
    /// exposure: the settings, the detectors' pixels and bins, and a camera that was put in place of the scene's own.
    pub fn read_at<'a>(&'a self, keyframed: &KeyframedScene, share: f64) -> Result<Self, Error> {
        let mut instant = (keyframed.read)(self.motion.shutter.inverse_cdf(share))?;
        instant.settings = self.settings;
        let laid_out = |(now, own): (&Detector, &Detector)| Detector {
            layout: own.layout,
            recording: own.recording,
            paths: own.paths.clone(),
            ..now.clone()
        };
        let with_now = |own: &'a Detector| Some((instant.detectors.iter().find(|now| now.name == own.name)?, own));
        instant.detectors = self.detectors.iter().filter_map(with_now).map(laid_out).collect::<Arc<[_]>>();
        // Only the scene's own camera has a trajectory.
        if self.camera.as_ref().is_none_or(|camera| camera.trajectory.is_none()) {
            instant.camera.clone_from(&self.camera);
        }
        instant.camera.iter_mut().zip(&self.camera).for_each(|(now, own)| now.paths.clone_from(&own.paths));
        Ok(instant)
    }
}
