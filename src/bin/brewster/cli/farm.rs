//! `brewster farm`: splits a render into tasks, by frames and shards, for a render farm's existing scheduler.

use std::path::PathBuf;

use brewster::job::farm::Farm;
use brewster::{ErrorKind, limits};
use clap::{Args, value_parser};

use crate::cli::failure::Failure;
use crate::cli::render::flags::RenderFlags;
use crate::cli::render::ignored_flags;
use crate::cli::reporter::{EventPrinter, print_output};
use crate::cli::summary::row;
use crate::cli::values;

#[derive(Args)]
pub struct FarmArgs {
    #[command(flatten)]
    flags: RenderFlags,
    /// Divide each picture's samples among this many tasks
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=i64::from(limits::SHARDS)), help_heading = "The farm")]
    shards: u32,
    /// Write an Open Job Description template, instead of submitting to Slurm
    #[arg(long, value_name = "JOB.json", value_parser = |text: &str| values::path_with_extension(text, &["json", "yaml", "yml"]), help_heading = "The farm")]
    openjd: Option<PathBuf>,
    /// Pass an option to sbatch, as in --sbatch=--partition=long; repeat it for more
    #[arg(
        long,
        value_name = "OPTION",
        allow_hyphen_values = true,
        conflicts_with = "openjd",
        help_heading = "The farm"
    )]
    sbatch: Vec<String>,
    /// Write Slurm's scripts and print the commands, but submit nothing
    #[arg(long, conflicts_with = "openjd", help_heading = "The farm")]
    dry_run: bool,
    /// Where `brewster` is on the farm's machines [default: where this one is]
    #[arg(long, value_name = "PATH", help_heading = "The farm")]
    program: Option<PathBuf>,
}

/// Plans the job, and submits it or writes its template. `own_path` is where this program is.
pub fn run(
    FarmArgs { flags, shards, openjd, sbatch, dry_run, program }: &FarmArgs,
    own_path: Option<PathBuf>,
) -> Result<(), Failure> {
    let (scene, mut farm, mut printer) = (&flags.load()?, Farm::default(), EventPrinter::default());
    ignored_flags::warn(flags, scene);
    (farm.frames, farm.shards, farm.threads) = (flags.frames(scene)?, *shards, flags.sampling.threads);
    farm.program =
        program.clone().or(own_path).ok_or_else(|| Failure::new("cannot find this program: give --program"))?;
    let plan = farm.plan(&flags.job(), scene, &mut |event| printer.print(event))?;
    let frames = plan.frames().count();
    print_output(row("Tasks", format_args!("{}, as frames × shards = {frames} × {shards}", frames * *shards as usize)));
    print_output(row("Shards and logs", plan.folder().display()));
    if let Some(path) = openjd {
        plan.write_openjd(path)?;
        print_output(row("Template", path.display()));
    } else if *dry_run {
        plan.write_slurm_scripts(sbatch)?.iter().for_each(print_output);
    } else {
        plan.submit_to_slurm(sbatch, &mut |event| printer.print(event))
            .map_err(|error| Failure::advising(&error, ErrorKind::NoScheduler, ", or give --openjd or --dry-run"))?;
    }
    print_output(row("Result", plan.result().display()));
    Ok(())
}
