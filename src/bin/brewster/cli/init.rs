//! `brewster init`: writes a scene from the built-in gallery, with the files that it reads.

use std::path::PathBuf;

use brewster::{ErrorKind, gallery};
use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::reporter::print_output;
use crate::cli::{summary, values};

#[derive(Args)]
pub struct InitArgs {
    /// The scene to write: the starter, or one from the gallery
    #[arg(value_name = "NAME", default_value = "starter")]
    name: String,
    /// The scene file to write. What it reads goes into parts/ beside it [default: NAME.ron]
    #[arg(short, long, value_name = "OUT.ron", value_parser = |text: &str| values::path_with_extension(text, &["ron"]))]
    output: Option<PathBuf>,
    /// List the scenes instead
    #[arg(long, conflicts_with_all = ["name", "output"])]
    list: bool,
}

pub fn run(arguments: &InitArgs) -> Result<(), Failure> {
    if arguments.list {
        let rows: Vec<_> =
            gallery::scenes().iter().map(|scene| vec![scene.name().into(), scene.description()]).collect();
        print_output(values::aligned_table(&rows));
        return Ok(());
    }
    let advice = " --list shows them all, and -o names the file to write";
    let scene =
        gallery::find(&arguments.name).map_err(|error| Failure::advising(&error, ErrorKind::UnknownName, advice))?;
    let path = arguments.output.clone().unwrap_or_else(|| format!("{}.ron", scene.name()).into());
    print_output(summary::files(&scene.write(&path)?));
    print_output(summary::row(
        "Next",
        format_args!("brewster render {}", shlex::try_quote(&path.to_string_lossy()).unwrap_or_default()),
    ));
    Ok(())
}
