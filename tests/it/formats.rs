//! Tests that stored scenes keep loading: the fixtures of each version of the format, the gallery and the manual's
//! examples.

use std::path::{Path, PathBuf};

use brewster::{Options, Rendering, Scene};

use crate::lab::*;

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = entries.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!files.is_empty());
    files
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

#[test]
#[ignore = "slow"]
fn version_1_and_gallery_scenes_render_without_a_warning_or_a_fault() {
    for path in [files_in("tests/fixtures/v1", "ron"), files_in("scenes", "ron")].concat() {
        let scene = Scene::load(&path).unwrap_or_else(|error| panic!("{error}"));
        let (text, name) = (std::fs::read_to_string(&path).unwrap(), path.display());
        // That file's k ends within the scene's range.
        let expected = text.contains("resin.yml").then_some("the k of this index is valid from 400 to 700 nm");
        let warnings: Vec<String> = scene.warnings().iter().map(ToString::to_string).collect();
        assert_eq!(warnings.len(), expected.iter().count(), "{warnings:?}");
        assert!(expected.is_none_or(|words| warnings[0].contains(words)), "{warnings:?}");
        if text.contains("camera:") {
            let Rendering { film, stats, .. } = scene.render(&Options::default().size(8, 8).samples(16)).unwrap();
            assert_eq!((stats.dropped_samples, stats.overlap_overflows), (0, 0), "{name}");
            assert!(
                pixels(&film).all(|(x, y)| film.xyz(x, y).iter().all(|part| part.is_finite() && *part >= 0.0)),
                "{name}"
            );
            // The image shows something that is lit, and not only its background.
            assert!(pixels(&film).any(|(x, y)| film.alpha(x, y) > 0.0 && film.xyz(x, y)[1] > 0.0), "{name}");
        }
        if text.contains("detectors:") {
            let measurement = scene.measure(&Options::default().samples(1)).unwrap();
            let emitted = measurement.power_budget.unwrap().emitted;
            assert!(
                measurement
                    .readings
                    .iter()
                    .all(|reading| (1e-9 * emitted..2.0 * emitted).contains(&reading.power.value)),
                "{name}"
            );
        }
    }
}

/// A fixture's name, a ray's origin and direction, the flags of `brewster trace`, and the expected columns of the first
/// hit.
type Probe<'a> = (&'a str, [f64; 3], [f64; 3], &'a str, &'a [(&'a str, f64)]);

/// The expected values are worked out from each fixture's text.
#[test]
fn version_1_shapes_transforms_and_materials_mean_what_they_did() {
    let squared_um = 0.55_f64.powi(2);
    let terms =
        [(1.7376, 0.01319), (0.3137, 0.06231), (1.8988, 155.24)].map(|(b, c)| b * squared_um / (squared_um - c));
    let (flint, frosted) =
        ((1.0 + terms.iter().sum::<f64>()).sqrt(), 1.5 + 0.004 / squared_um + 0.0001 / squared_um.powi(2));
    let (down, back) = ([0.0, -1.0, 0.0], [0.0, 0.0, -1.0]);
    let probes: [Probe; 11] = [
        (
            "everything",
            [-0.5, 5.0, 0.0],
            down,
            "",
            &[("y", 1.0 + 0.75_f64.sqrt()), ("n_to", flint), ("angle_in", 30.0)],
        ),
        ("everything", [-3.0, 5.0, 0.0], down, "", &[("y", 2.0), ("n_to", frosted)]),
        (
            "everything",
            [3.0, 2.0, -1.0],
            [1.0, 0.0, -1.0],
            "",
            &[("x", 4.0), ("R", (0.81 + 10.5625) / (1.21 + 10.5625))],
        ),
        ("everything", [-4.0, 5.0, 3.0], down, "", &[("y", 1.5), ("R", 0.04)]),
        ("optics", [35.0, 15.0, 90.0], back, "--wavelength 595", &[("z", 80.0), ("T", 0.45)]),
        ("optics", [-130.0, 20.0, 30.0], back, "--wavelength 587.56", &[("z", 10.0), ("n_to", 1.5168)]),
        ("optics", [-10.0, 50.0, 80.0], down, "", &[("y", 40.0), ("n_to", 1.0)]),
        (
            "optics",
            [75.0, 10.0, 120.0],
            down,
            "--turns R-1",
            &[("efficiency", 0.5), ("angle_out", (550.0_f64 / 1200.0).asin().to_degrees())],
        ),
        ("optics", [-110.0, 60.0, 80.0], down, "", &[("y", 40.0)]),
        ("polarised", [0.0, 0.0, 4.0], back, "", &[("z", 3.0), ("T", (0.9 + 0.0055) / 2.0)]),
        ("world", [-2.8, 5.0, 0.0], down, "", &[("y", 1.6)]),
    ];
    for (name, from, direction, flags, expected) in probes {
        let flags = if flags.contains("wavelength") { flags.into() } else { format!("{flags} --wavelength 550") };
        let file = fixture(&format!("{name}.ron"));
        let hits = run_csv(&[], &format!("trace {} --csv {} {flags}", file.display(), ray_flags(from, direction)));
        for &(column, value) in expected {
            assert!(
                (number(&hits[0][column]) - value).abs() < 1e-4,
                "{name} from {from:?}: {column} is not {value} in {:?}",
                hits[0]
            );
        }
    }
}

#[test]
fn version_1_lights_cameras_and_detectors_mean_what_they_did() {
    let middle = |name: &str, side: usize, samples: u32| {
        let (scene, options) =
            (Scene::load(fixture(name)).unwrap(), Options::default().size(side, side).samples(samples));
        SampleMean::from_trials(trials(&scene, &options, 0..8).iter().map(|film| film.xyz(side / 2, side / 2)[1]))
    };
    // The scene is a grey floor under a sky of 1 cd/m² and a light of 100 lm at (1, 3, 1).
    let pi = std::f64::consts::PI;
    middle("light_groups.ron", 41, 8)
        .assert_near(0.5 * (1.0 + 100.0 / (4.0 * pi) * 3.0 / 11.0_f64.powf(1.5) / pi), 1e-3);
    middle("lens.ron", 5, 1024).assert_near(100.0, 0.5);
    // The laser's 5 mW cross the spectrometer whole, and a lumen of daylight has only 11.5 µW per nanometre there.
    let readings = Scene::load(fixture("bench.ron")).unwrap().measure(&Options::default().samples(4)).unwrap().readings;
    SampleMean::from(readings[2].power).assert_near(0.005 + 5.0 * 1.15e-5, 2e-5);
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
    let dir = folder(&[]);
    image::RgbImage::new(30, 20).save(dir.path().join("table.jpg")).unwrap();
    for example in examples {
        let scene = Scene::parse(example, dir.path().join("example.ron")).unwrap_or_else(|error| panic!("{error}"));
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
