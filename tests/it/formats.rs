//! Stored scenes keep loading: those of each version of the format, the gallery's and the manual's.

use std::path::{Path, PathBuf};

use brewster::{Options, Scene};

use crate::lab::*;

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = entries.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn version_1_and_gallery_scenes_render_without_a_warning() {
    for path in [files_in("tests/fixtures/v1", "ron"), files_in("scenes", "ron")].concat() {
        let scene = Scene::load(&path).unwrap_or_else(|error| panic!("{error}"));
        assert!(scene.warnings().is_empty(), "{}", scene.warnings()[0]);
        let text = std::fs::read_to_string(&path).unwrap();
        if text.contains("camera:") {
            let film = scene.render(&Options::default().size(8, 8).samples(16)).unwrap().film;
            assert!(mean_xyz(&film).y > 0.0, "{}", path.display());
        }
        if text.contains("detectors:") {
            let readings = scene.measure(&Options::default().samples(1)).unwrap().readings;
            assert!(readings.iter().all(|reading| reading.power.value > 0.0), "{}", path.display());
        }
    }
}

#[test]
fn the_manuals_whole_scenes_load() {
    let pages = [files_in("docs", "md"), files_in("", "md")].concat();
    let text: String = pages.iter().map(|page| std::fs::read_to_string(page).unwrap()).collect();
    let examples: Vec<&str> = text
        .split("```")
        .filter_map(|block| block.strip_prefix("ron\n"))
        .filter(|block| block.starts_with("Scene("))
        .collect();
    assert!(!examples.is_empty());
    for example in examples {
        let scene = Scene::parse(example, "example.ron").unwrap_or_else(|error| panic!("{error}"));
        assert!(scene.warnings().is_empty(), "{}", scene.warnings()[0]);
    }
}

#[test]
fn a_scene_is_the_same_however_an_editor_saved_it() {
    let plain = "Scene(\n  camera: (position: (0, 0, 5), fov: 30), // near\n  environment: (luminance: 1),\n  objects: [(shape: Sphere(radius: 1))],\n)\n";
    let render = |bytes: &[u8]| {
        let scene =
            Scene::load(folder(&[("a.ron", bytes)]).path().join("a.ron")).unwrap_or_else(|error| panic!("{error}"));
        scene.render(&Options::default().size(4, 4).samples(2)).unwrap().film
    };
    for variant in [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"// caf\xe9\n", plain.as_bytes(), b"// the end"].concat(),
        format!("#![enable(implicit_some)]\n{}", plain.replace("Scene", "").replace("30", "Some(3e1), up: None"))
            .into_bytes(),
        plain.replace(": ", " /* is */ :\t/* this */ ").replace("1)", "1.0 // one\n)").into_bytes(),
    ] {
        assert!(render(&variant) == render(plain.as_bytes()));
    }
}
