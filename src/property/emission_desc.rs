//! Descriptions of what a light gives off: its spectrum, its strength and its polarisation.

use super::spectrum_desc::{SpectrumDesc, is_spectrum, not_a_spectrum};
use super::texture_desc::SpectralTextureDesc;
use super::visibility::VisibilityDesc;
use crate::schema::{Argument, Number, Tuple, conversions, fields, kinds};
use crate::spectrum::illuminant;

macro_rules! emission_fields {
    ($($name:ident: $($own:literal)*;)*) => {
        $(pub const $name: &[&str] = &["spectrum", "light_group", "polarisation", $($own),*];)*
    };
}

// The fields that each kind of light allows in its emission.
emission_fields! {
    AREA_FIELDS: "luminance" "radiance" "flux" "power" "texture";
    POINT_FIELDS: "intensity" "radiant_intensity" "flux" "power";
    DISTANT_FIELDS: "illuminance" "irradiance" "luminance" "radiance";
    BEAM_FIELDS: "flux" "power" "illuminance" "irradiance";
    RAY_FILE_FIELDS: "flux" "power";
    ENVIRONMENT_FIELDS: "luminance" "radiance" "illuminance" "irradiance" "image" "visible";
}

fields! {
    /// The light that a lamp, an object or the environment gives off. It has one strength, of those that suit its light.
    pub struct EmissionDesc {
        /// The shape of the spectrum: D65 by default. With no strength, it is itself a spectral radiance.
        spectrum: LightSpectrumDesc,
        /// The name of the layer that this light gets.
        light_group: String,
        /// The state of polarisation. The light is unpolarised by default.
        polarisation: PolarisationDesc,
        /// The strength in cd/m².
        luminance: Number,
        /// The strength in W/m²/sr.
        radiance: Number,
        /// The strength in candelas.
        intensity: Number,
        /// The strength in W/sr.
        radiant_intensity: Number,
        /// The strength in lux.
        illuminance: Number,
        /// The strength in W/m².
        irradiance: Number,
        /// The strength in lumens.
        flux: Number,
        /// The strength in watts.
        power: Number,
        /// For an object, a factor on the light over its surface.
        texture: SpectralTextureDesc,
        /// For the environment, the kinds of ray that see it, and whether it casts shadows.
        visible: VisibilityDesc,
    }
}

kinds! {
    /// The spectrum of a light. The name of a standard illuminant converts to it, and so does any other spectrum.
    pub enum LightSpectrumDesc {
        /// A standard illuminant or lamp, such as "D65" or "sodium".
        Named(String) if |node| node.is_string(),
        /// One spectral line, at a wavelength in nanometres.
        Line(Argument<Number>) = "Line(632.8)",
        /// A black body, at a temperature in kelvins.
        Blackbody(Argument<Number>) = "Blackbody(3200)",
        /// A number, a table, a file or a colour.
        Curve(SpectrumDesc) if is_spectrum,
    } else |node| match node.name().filter(|name| illuminant::find(name).is_some()) {
        Some(name) => node.expected(format_args!("in double quotes: \"{name}\"")),
        None => not_a_spectrum(node, &["Blackbody", "Line"]),
    };

    /// The polarisation of a light.
    pub enum PolarisationDesc {
        /// Linear, at an angle in degrees.
        Linear(Argument<Number>) = "Linear(45)",
        /// Right-handed circular.
        RightCircular,
        /// Left-handed circular.
        LeftCircular,
        /// A Stokes vector, of which only the ratios count.
        Stokes(Tuple<Number, 4>) = "Stokes(1, 0.5, 0, 0)",
    }
}

conversions!(LightSpectrumDesc {
    &str => |name| Self::Named(name.into()),
    SpectrumDesc => Self::Curve,
});
