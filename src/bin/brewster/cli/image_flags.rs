//! The flags of the commands that read an HDR image, and the absolute scale that they assume for it.

use std::path::Path;

use brewster::image::{HdrFile, ReadSettings};
use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::reporter::{print_diagnostic, print_messages};
use crate::cli::values::positive;

#[derive(Args)]
pub struct ImageFlags {
    /// The luminance in cd/m² that RGB 1 stands for [default: as the file says, or else 100, or 179 for .hdr]
    #[arg(long, value_name = "CD/M2", value_parser = positive)]
    white_luminance: Option<f64>,
    /// A layer or light group of the EXR, in place of its main picture
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
}

impl ImageFlags {
    pub fn settings(&self) -> ReadSettings {
        let mut settings = ReadSettings::default();
        (settings.layer, settings.white_luminance) = (self.layer.clone(), self.white_luminance);
        settings
    }

    /// Reads an image, and prints a note if its scale is assumed.
    pub fn open(&self, path: &Path) -> Result<HdrFile, Failure> {
        let file = HdrFile::open(path, &self.settings())?;
        print_messages("note", file.scale_note().as_slice());
        Ok(file)
    }
}

pub fn warn_of_non_finite(pixels: usize) {
    if pixels > 0 {
        print_diagnostic("warning", format_args!("{pixels} pixels are not finite, and are left out"));
    }
}
