//! `brewster merge`: adds up the shards of a distributed render, and writes its image and its detector readings.

use std::path::PathBuf;

use brewster::job::{self, MergedShards};
use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::reporter::{EventPrinter, ReportFlags, print_output};
use crate::cli::summary;

#[derive(Args)]
pub struct MergeArgs {
    /// All the shards of one picture, from `render --shard`, in any order
    #[arg(required = true, value_name = "PART.exr")]
    parts: Vec<PathBuf>,
    /// The EXR file to write, with a PNG beside it. Any #### in it becomes the frame's number
    #[arg(short, long, value_name = "OUT.exr")]
    output: PathBuf,
    /// Add a denoised layer, and show it in the PNG [default: as the shards were rendered]
    #[arg(long)]
    denoise: bool,
    #[command(flatten)]
    reports: ReportFlags,
}

pub fn run(MergeArgs { parts, output, denoise, reports }: &MergeArgs) -> Result<(), Failure> {
    reports.install();
    let mut printer = EventPrinter::default();
    let MergedShards { count, output, .. } = job::merge(parts, output, *denoise, &mut |event| printer.print(event))?;
    print_output(summary::row("Shards", count));
    output.rendering.iter().for_each(|rendering| print_output(summary::film(&rendering.film)));
    output.measurement.iter().for_each(|measurement| print_output(summary::readings(measurement)));
    print_output(summary::files(&[output.image_files, output.detector_files].concat()));
    Ok(())
}
