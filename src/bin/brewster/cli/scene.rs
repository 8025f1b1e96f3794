//! The flags of the commands that read a scene.

use std::path::PathBuf;

use brewster::Scene;
use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::reporter::print_diagnostic;
use crate::cli::values;

#[derive(Args, Clone)]
pub struct SceneFlags {
    /// The scene: a .ron file, a .gltf or .glb, Mitsuba's .xml, or a .pbrt
    #[arg(value_name = "SCENE")]
    pub path: PathBuf,
    /// Give one of the scene's `parameters` another value; repeat it for more
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("give a name and a value, like angle=30")?;
    Ok((name.trim().into(), value.into()))
}

impl SceneFlags {
    /// Refuses a path whose extension shows that it is another kind of file than a scene.
    pub fn check_file_type(&self) -> Result<(), Failure> {
        let kind = match values::extension(&self.path).as_str() {
            _ if values::is_hdr_file(&self.path) => "an HDR picture, for `view`, `tonemap` or `probe`",
            "png" | "jpg" | "jpeg" | "gif" => "a picture for display",
            "checkpoint" => "a checkpoint, which `render SCENE.ron --resume` finds by itself",
            "obj" | "ply" | "stl" => "a model, which a scene can place with `Mesh`",
            _ => return Ok(()),
        };
        Err(Failure(format!("{} is not a scene, but {kind}", self.path.display())))
    }

    /// Loads the scene at `frame`, or else at the frame that the scene names.
    pub fn load(&self, frame: Option<u32>) -> Result<Scene, Failure> {
        self.check_file_type()?;
        let parameters: Vec<(&str, &str)> =
            self.set.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        Ok(match frame {
            Some(frame) => Scene::load_at_frame(&self.path, frame, &parameters)?,
            None => Scene::load_with(&self.path, &parameters)?,
        })
    }

    /// Loads the scene for a command that needs no light, and prints the warnings that are not about the lighting.
    pub fn load_unlit(&self) -> Result<Scene, Failure> {
        let scene = self.load(None)?;
        scene
            .warnings()
            .iter()
            .filter(|warning| !warning.is_about_light())
            .for_each(|warning| print_diagnostic("warning", warning));
        Ok(scene)
    }
}
