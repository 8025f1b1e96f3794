//! The flags of `brewster render` that say what goes into the EXR: spectral bands, AOVs, colour space and compression.

use brewster::image::{ColourSpace, ExrCompression, ExrFormat};
use brewster::{Aov, Options, limits};
use clap::{Args, value_parser};

use crate::cli::values::{named, positive};

fn layers(text: &str) -> Result<&'static [Aov], String> {
    let single = Aov::ALL.iter().map(|aov| (aov.name(), std::slice::from_ref(aov)));
    named(text, &single.chain([("all", Aov::ALL)]).collect::<Vec<_>>())
}

fn compression(text: &str) -> Result<ExrCompression, String> {
    named(text, &ExrCompression::ALL.iter().map(|&method| (method.name(), method)).collect::<Vec<_>>())
}

#[derive(Args)]
#[command(next_help_heading = "The EXR file")]
pub struct ExrFlags {
    /// Add 30 spectral bands
    #[arg(long)]
    spectral: bool,
    /// Add this many spectral bands
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::BANDS)))]
    bands: Option<u32>,
    /// How bands are named: standard (S0.550,000000nm) or nuke (spectral.nm550)
    #[arg(long, value_name = "STYLE", value_parser = |text: &str| named(text, &[("standard", false), ("nuke", true)]))]
    band_names: Option<bool>,
    /// Add layers: any of depth, normal, albedo, variance, samples, cryptomatte, passes, position, motion and guides, or all
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = layers)]
    layers: Vec<&'static [Aov]>,
    /// The colour space: rec709, acescg, aces2065-1, rec2020 or xyz [default: rec709]
    #[arg(long, alias = "color-space", value_name = "SPACE", value_parser = |text: &str| named(text, ExrFormat::SPACES))]
    colour_space: Option<ColourSpace>,
    /// Write colours, alpha and normals as 16-bit floats
    #[arg(long)]
    half: bool,
    /// The compression: none, rle, zips, zip or piz; or pxr24 or b44, which lose digits [default: zip]
    #[arg(long, value_name = "METHOD", value_parser = compression)]
    compression: Option<ExrCompression>,
    /// The luminance in cd/m² that RGB 1 stands for [default: 100]
    #[arg(long, value_name = "CD/M2", value_parser = positive)]
    white_luminance: Option<f64>,
}

impl ExrFlags {
    pub fn apply(&self, options: Options) -> Options {
        let options = options.aovs(&self.layers.concat());
        match self.bands {
            Some(count) => options.bands(count as usize),
            None => options.spectral(self.spectral || self.band_names.is_some()),
        }
    }

    /// The names of the flags in this group that the user gave.
    pub fn given_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        let Self { spectral, bands, band_names, layers, colour_space, half, compression, white_luminance } = self;
        let flags = [
            ("--spectral", *spectral),
            ("--bands", bands.is_some()),
            ("--band-names", band_names.is_some()),
            ("--layers", !layers.is_empty()),
            ("--colour-space", colour_space.is_some()),
            ("--half", *half),
            ("--compression", compression.is_some()),
            ("--white-luminance", white_luminance.is_some()),
        ];
        flags.into_iter().filter_map(|(name, is_given)| is_given.then_some(name))
    }

    pub fn has_two_band_counts(&self) -> bool {
        self.spectral && self.bands.is_some()
    }

    /// The format, if any flag was given that says how values are to be stored.
    pub fn format(&self) -> Option<ExrFormat> {
        let mut format = ExrFormat::default();
        format.space = self.colour_space.unwrap_or(format.space);
        format.white_luminance = self.white_luminance.unwrap_or(format.white_luminance);
        format.compression = self.compression.unwrap_or(format.compression);
        (format.is_half, format.has_lettered_bands) = (self.half, self.band_names == Some(true));
        let is_given = self.half
            || self.colour_space.is_some()
            || self.compression.is_some()
            || self.white_luminance.is_some()
            || self.band_names.is_some();
        is_given.then_some(format)
    }
}
