//! A look: how a scene asks for its picture to be shown. Films and their EXRs carry it to whatever tone-maps them.

use serde::{Deserialize, Serialize};

use crate::spectrum::{EmissionSpectrum, SpectralCurve, WavelengthRange, illuminant};

/// The scene-linear value of the adaptation luminance, for the operators that imitate a camera.
pub const MID_GREY: f64 = 0.18;

/// A way to bring light within the range of a display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ToneMapOperator {
    /// What a person would see there, by a model of the eye.
    Eye,
    /// A linear scale, clipped at white.
    Exposure,
    /// A curve of luminance with a shoulder, as photographic film has. It keeps hues.
    Filmic,
    /// Luminance as colour, on a logarithmic scale with a legend.
    FalseColour,
    /// Troy Sobotka's AgX, with its base contrast.
    AgX,
    /// The output transform of ACES 1 for an sRGB display.
    Aces,
    /// Khronos PBR Neutral, which shows base colours as they are.
    PbrNeutral,
}

impl ToneMapOperator {
    /// Every operator, with its name in lower case.
    pub const NAMED: &[(&str, Self)] = &[
        ("eye", Self::Eye),
        ("exposure", Self::Exposure),
        ("filmic", Self::Filmic),
        ("agx", Self::AgX),
        ("aces", Self::Aces),
        ("pbr-neutral", Self::PbrNeutral),
        ("false-colour", Self::FalseColour),
    ];
}

/// The white balance: the chromaticity that is shown as neutral.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum WhiteBalance {
    /// The mean chromaticity of the view.
    Estimated,
    /// This CIE 1931 chromaticity (x, y).
    Given([f64; 2]),
}

impl WhiteBalance {
    /// The colour of the standard illuminant with this name, such as `A` or `F2`, if there is one.
    pub fn of_illuminant(name: &str) -> Option<Self> {
        illuminant::find(name).map(|found| Self::of_emission(&found.emission))
    }

    /// The colour of a black body, if its temperature is from 1000 to 100,000 K.
    pub fn of_blackbody(kelvin: f64) -> Option<Self> {
        (1000.0..=1e5).contains(&kelvin).then(|| Self::of_emission(&SpectralCurve::Blackbody { kelvin }.into()))
    }

    fn of_emission(emission: &EmissionSpectrum) -> Self {
        let xyz = emission.xyz(WavelengthRange::VISIBLE);
        Self::Given((xyz.truncate() / xyz.element_sum()).into())
    }
}

/// The part of tone mapping that a scene can set. Checkpoints and EXRs store it by the names of its fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub operator: ToneMapOperator,
    /// The luminance that is shown as mid grey, in cd/m². If it is `None`, the picture is metered.
    pub adaptation: Option<f64>,
    pub gain: f64,
    pub white: Option<WhiteBalance>,
}

impl Default for Look {
    fn default() -> Self {
        Self { operator: ToneMapOperator::Eye, adaptation: None, gain: 1.0, white: None }
    }
}
