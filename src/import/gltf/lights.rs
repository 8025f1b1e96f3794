//! Reads the point, spot and directional lights of glTF's `KHR_lights_punctual` extension.

use std::f64::consts::{FRAC_PI_4, PI};

use serde_json::Value;

use super::data::numbers;
use crate::limits;
use crate::math::DVec3;

pub const EXTENSION: &str = "KHR_lights_punctual";

#[derive(Clone, Copy, Debug)]
pub enum PunctualLightKind {
    Point,
    /// A spot light, with its inner and outer cone angles from the axis, in radians.
    Spot([f64; 2]),
    Directional,
}

/// A glTF light. In its own space it lies at the origin and shines along -z.
#[derive(Clone, Copy, Debug)]
pub struct PunctualLight {
    pub kind: PunctualLightKind,
    /// The index of its node.
    pub node: usize,
    /// The linear RGB colour times the intensity. White is in candelas, or in lux for a directional light.
    pub colour: DVec3,
}

impl PunctualLight {
    /// Reads a light. Its `range` is ignored, since that only saves time in other renderers.
    pub(super) fn read(json: &Value, node: usize) -> Result<Self, String> {
        let kind = match json["type"].as_str() {
            Some("point") => PunctualLightKind::Point,
            Some("directional") => PunctualLightKind::Directional,
            Some("spot") => {
                let outer = json["spot"]["outerConeAngle"].as_f64().unwrap_or(FRAC_PI_4).clamp(1e-5, PI);
                PunctualLightKind::Spot([
                    json["spot"]["innerConeAngle"].as_f64().unwrap_or(0.0).clamp(0.0, outer),
                    outer,
                ])
            }
            _ => return Err("one of its lights is missing, or is not of the type point, spot or directional".into()),
        };
        let colour = DVec3::from(numbers(&json["color"]).unwrap_or([1.0; 3])).clamp(DVec3::ZERO, DVec3::ONE);
        Ok(Self {
            kind,
            node,
            colour: colour * json["intensity"].as_f64().unwrap_or(1.0).clamp(0.0, limits::MAGNITUDE),
        })
    }
}
