//! The command line. This module is no part of the library's interface.

mod compare;
mod exr_flags;
mod materials;
mod picture;
mod probe;
mod render;
mod summary;
mod tonemap;
mod trace;
mod validate;
mod values;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{Error, Scene};

/// A spectral, physically based renderer for optics.
#[derive(Parser)]
#[command(name = "brewster", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Render a scene to an EXR file with a PNG beside it, and read its detectors
    Render(render::Arguments),
    /// Turn an HDR picture into what a person would see there, as PNG or JPEG
    Tonemap(tonemap::Arguments),
    /// Print the luminance, chromaticity and spectrum of a pixel or a region of an HDR picture
    Probe(probe::Arguments),
    /// Print how far one HDR picture is from another, and draw their difference
    Compare(compare::Arguments),
    /// Check the physics against independent answers, or run your own checks
    Validate(validate::Arguments),
    /// Follow one ray, or a fan of rays, and print or draw each hit
    Trace(trace::Arguments),
    /// List or search the catalogue, or tabulate and plot an index or a coating
    Materials(materials::Arguments),
    /// Read a scene and report its mistakes, without rendering
    Check {
        /// The scene, a .ron file
        scene: PathBuf,
    },
}

/// Runs the command that the process was given.
pub fn run() -> ExitCode {
    let done = |outcome: Result<(), Error>| outcome.map(|()| ExitCode::SUCCESS);
    let outcome = match Arguments::parse().command {
        Command::Render(arguments) => done(render::run(&arguments)),
        Command::Tonemap(arguments) => done(tonemap::run(&arguments)),
        Command::Probe(arguments) => done(probe::run(&arguments)),
        Command::Compare(arguments) => done(compare::run(&arguments)),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Trace(arguments) => done(trace::run(&arguments)),
        Command::Materials(arguments) => done(materials::run(&arguments)),
        Command::Check { scene } => done(check(&scene)),
    };
    outcome.unwrap_or_else(|error| {
        complain("error", error);
        ExitCode::FAILURE
    })
}

/// A reader that has closed the pipe wants no more, which is no reason to stop or to panic.
fn say(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

fn complain(level: &str, message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{level}: {message}");
}

/// Loads a scene and shows its warnings.
fn load(path: &Path) -> Result<Scene, Error> {
    let scene = Scene::load(path)?;
    scene.warnings().iter().for_each(|warning| complain("warning", warning));
    Ok(scene)
}

/// The same for a command that needs no light, and so leaves out what is said about the lighting.
fn load_unlit(path: &Path) -> Result<Scene, Error> {
    let scene = Scene::load(path)?;
    scene.warnings().iter().filter(|warning| !warning.is_about_light).for_each(|warning| complain("warning", warning));
    Ok(scene)
}

fn check(path: &Path) -> Result<(), Error> {
    const MOST_FRAMES: u32 = 100;
    let scene = load(path)?;
    let frames = scene.frames().filter(|_| scene.has_keys()).unwrap_or(0);
    for frame in (1..=frames).step_by(frames.div_ceil(MOST_FRAMES).max(1) as usize) {
        scene.at_frame(frame)?;
    }
    match scene.warnings().len() {
        0 => say(format_args!("{} has no mistakes", path.display())),
        count => say(format_args!(
            "{} can be rendered, with {count} warning{}",
            path.display(),
            if count == 1 { "" } else { "s" }
        )),
    }
    Ok(())
}
