//! `brewster import`: writes a glTF, Mitsuba or pbrt scene as RON.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::reporter::{print_diagnostic, print_output};
use crate::cli::scene::SceneFlags;
use crate::cli::{summary, values};

#[derive(Args)]
#[command(mut_arg("path", |path| path.help("The scene: a .gltf or .glb, Mitsuba's .xml, or a .pbrt")))]
pub struct ImportArgs {
    #[command(flatten)]
    scene: SceneFlags,
    /// The scene file to write, which must not exist [default: the scene's name with .ron, in this folder]
    #[arg(short, long, value_name = "OUT.ron", value_parser = |text: &str| values::path_with_extension(text, &["ron"]))]
    output: Option<PathBuf>,
}

pub fn run(ImportArgs { scene, output }: &ImportArgs) -> Result<(), Failure> {
    let own_name = || Path::new(scene.path.file_name().unwrap_or_default()).with_extension("ron");
    let path = output.clone().unwrap_or_else(own_name);
    if path.exists() {
        return Err(Failure(format!(
            "{} is there already, and may have been edited: remove it, or name another with -o",
            path.display()
        )));
    }
    let scene = scene.load(None)?;
    scene.warnings().iter().for_each(|warning| print_diagnostic("warning", warning));
    scene.description().save(&path)?;
    print_output(summary::row("Written", format_args!("{}", path.display())));
    Ok(())
}
