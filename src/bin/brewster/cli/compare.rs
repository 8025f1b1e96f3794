//! `brewster compare`: prints error metrics between two HDR images, and draws their difference.

use std::path::PathBuf;

use brewster::image::ImageDifference;
use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::image_flags::{ImageFlags, warn_of_non_finite};
use crate::cli::reporter::print_output;
use crate::cli::summary::row;
use crate::cli::values::{self, four_digits};

#[derive(Args)]
pub struct CompareArgs {
    /// An .exr or .hdr file
    picture: PathBuf,
    /// The reference picture to measure it against
    reference: PathBuf,
    /// Where to write the picture of their difference
    #[arg(short, long, value_name = "OUT.png", default_value = "difference.png")]
    output: PathBuf,
    /// Print CSV with all digits: a quantity, a value and a unit on each row
    #[arg(long)]
    csv: bool,
    #[command(flatten)]
    source: ImageFlags,
}

pub fn run(CompareArgs { picture, reference, output, csv, source }: &CompareArgs) -> Result<(), Failure> {
    if values::extension(output) != "png" {
        return Err(Failure(format!("the output's name must end in .png, and {} does not", output.display())));
    }
    let difference = ImageDifference::new((&source.open(picture)?).into(), (&source.open(reference)?).into())?;
    let ((image, full_colour), metrics) = (difference.image(), difference.metrics());
    warn_of_non_finite(metrics.non_finite_pixels);
    image.save(output)?;
    let figures = [
        ("luminance", metrics.luminance, "cd/m²"),
        ("reference", metrics.reference_luminance, "cd/m²"),
        ("ratio_R", metrics.ratios[0], ""),
        ("ratio_G", metrics.ratios[1], ""),
        ("ratio_B", metrics.ratios[2], ""),
        ("mean_absolute", metrics.mean_absolute, "cd/m²"),
        ("rms", metrics.rms, "cd/m²"),
        ("relative_mse", metrics.relative_mse, ""),
        ("largest", metrics.largest, "cd/m²"),
        ("largest_x", metrics.largest_at.0 as f64, "pixels"),
        ("largest_y", metrics.largest_at.1 as f64, "pixels"),
        ("full_colour", full_colour, "cd/m²"),
    ];
    if *csv {
        let rows = figures.map(|(name, value, unit)| vec![name.into(), value.to_string(), unit.into()]);
        print_output(values::csv(&[&[values::header_row("quantity value unit")], &rows[..]].concat()));
        return Ok(());
    }
    for (name, value, unit) in figures {
        print_output(row(name, format_args!("{} {unit}", four_digits(value))).trim_end());
    }
    let legend = "red is brighter than the reference, and blue darker";
    print_output(row("written", format_args!("{}: {legend}", output.display())));
    Ok(())
}
