//! Tests light groups, spectral bands, AOV layers and `brewster probe`. `validation/exr_readers.py` checks the files in
//! other readers.

use brewster::Options;
use glam::DVec3;

use crate::lab::*;
use crate::test_dir::*;

fn three_lights(strengths: [u32; 3]) -> String {
    let [key, fill, sky] = strengths;
    format!(
        r#"camera: (position: (0, 3, 5), fov: 30), render: (max_bounces: 6), air: (scattering: 0.02, radius: 9), environment: (luminance: {}),
        materials: {{"glass": Dielectric(ior: "N-BK7")}},
        objects: [(shape: Disc(radius: 8)), (shape: Sphere(center: (0, 0.6, 0), radius: 0.5), material: "glass"),
            (shape: Sphere(center: (2, 3, 0), radius: 0.8), emission: (spectrum: "A", luminance: {}, light_group: "key"))],
        lights: [Point(position: (-2, 2, 2), emission: (spectrum: "sodium", intensity: {}, light_group: "fill_2"))]"#,
        5 * sky,
        30 * key,
        20 * fill
    )
}

#[test]
#[ignore = "slow"]
fn light_groups_sum_to_the_picture_and_each_is_its_light_alone() {
    let dir = TestDir::new();
    for integrator in ["path", "light", "vcm"] {
        let flags = format!("--size 32x24 --spp 128 --integrator {integrator}");
        dir.render("all.exr", &three_lights([1, 1, 1]), &flags);
        for axis in ["R", "G", "B"] {
            let groups =
                ["key", "fill_2", "default"].map(|name| dir.channel("all.exr", &format!("light_{name}.{axis}")));
            for (at, whole) in dir.channel("all.exr", axis).into_iter().enumerate() {
                assert!((groups.iter().map(|group| group[at]).sum::<f32>() - whole).abs() < 1e-6, "{integrator}");
            }
        }
        for (name, strengths) in [("key", [1, 0, 0]), ("fill_2", [0, 1, 0]), ("default", [0, 0, 1])] {
            dir.render("one.exr", &three_lights(strengths), &flags);
            for quantity in ["luminance", "scotopic"] {
                let ratio = dir.probe(&format!("all.exr --layer {name}"), quantity) / dir.probe("one.exr", quantity);
                assert!((ratio - 1.0).abs() < 0.05, "{integrator}, {name}: {ratio}");
            }
        }
    }
}

#[test]
fn layers_change_no_bit_of_the_picture_and_threads_none_of_the_layers() {
    let dir = TestDir::new();
    for (name, flags) in
        [("plain.exr", ""), ("one.exr", "--layers all --threads 1"), ("five.exr", "--layers all --threads 5")]
    {
        dir.render(name, &three_lights([1, 1, 1]), &format!("--size 37x21 --spp 9 --bands 7 {flags}"));
    }
    assert_eq!(dir.channel("plain.exr", "G"), dir.channel("one.exr", "G"));
    assert!(std::fs::read(dir.path("one.exr")).unwrap() == std::fs::read(dir.path("five.exr")).unwrap());
}

#[test]
fn the_variance_layer_is_that_of_the_mean_of_its_samples() {
    // A light covers a quarter of the one pixel, so each sample is 0 or 2 in the file's units.
    let dir = TestDir::new();
    let fields = "camera: (position: (0, 0, 1)), objects: [(shape: Quad(u: (9, 0, 0), v: (0, 9, 0)), emission: (luminance: 200))]";
    dir.render("a.exr", fields, "--size 1x1 --spp 64 --layers variance,samples");
    assert_eq!(dir.channel("a.exr", "samples.count"), [64.0]);
    assert!((dir.channel("a.exr", "variance.G")[0] / (4.0 * 0.25 * 0.75 / 63.0) - 1.0).abs() < 0.01);
}

#[test]
fn any_number_of_bands_integrates_to_the_colour_within_one_percent() {
    let observer: Vec<Vec<f64>> = include_str!("../../data/observer.csv")
        .lines()
        .skip(1)
        .map(|line| line.split(',').map(number).collect())
        .collect();
    for (spectrum, bands) in [(r#""D65""#, 30), (r#""A""#, 30), ("Rgb(0.6, 0.4, 0.3)", 47), ("Blackbody(9000)", 470)] {
        let scene = scene(&format!("camera: (position: (0, 0, 1)), environment: (spectrum: {spectrum}, luminance: 1)"));
        let film = scene.render(&Options::default().size(1, 1).samples(1024).bands(bands)).unwrap().film;
        let band_at =
            |nm: f64| f64::from(film.bands(0, 0)[(((nm - 360.0) / 470.0 * bands as f64) as usize).min(bands - 1)]);
        let term = |row: &Vec<f64>| {
            DVec3::from_slice(&row[1..]) * 683.0 * (band_at(row[0] - 0.25) + band_at(row[0] + 0.25)) / 2.0
        };
        let ratio = observer.iter().map(term).sum::<DVec3>() / DVec3::from(film.xyz(0, 0));
        assert!(ratio.abs_diff_eq(DVec3::ONE, 0.01), "{spectrum}: {ratio}");
    }
}

#[test]
fn probe_gives_the_luminance_chromaticity_and_spectrum_of_a_pixel_or_region_in_any_space() {
    let dir = TestDir::new();
    let fields = r#"camera: (position: (0, 0, 1)), objects: [(shape: Quad(u: (9, 0, 0), v: (0, 9, 0)), emission: (spectrum: "A"))]"#;
    for flags in ["", "--colour-space ACEScg --band-names nuke", "--colour-space xyz --white-luminance 1e7 --half"] {
        dir.render("a.exr", fields, &format!("--size 4x40 --spp 256 --bands 47 {flags}"));
        let near = |quantity: &str, expected: f64| (dir.probe("a.exr --pixel 3,19", quantity) - expected).abs() < 3e-4;
        assert!(near("x", 0.44757) && near("y", 0.40745) && near("u'", 0.25597) && near("v'", 0.52429), "{flags}");
        assert_eq!(dir.probe("a.exr --pixel 1,19", "luminance"), 0.0);
        // A quarter of the region is lit, and A is 103.58 at 565 nm.
        let spectrum = dir.probe_all("a.exr --region 1,10,2,20", "radiance");
        assert!(
            spectrum.len() == 47 && spectrum[20].0 == 565.0 && (spectrum[20].1 * 4.0 / 103.58 - 1.0).abs() < 0.01,
            "{:?}",
            spectrum[20]
        );
    }
    assert!(dir.run("probe a.exr --plot a.svg").contains("565.00 nm"));
    assert!(std::fs::read_to_string(dir.path("a.svg")).unwrap().contains("Wavelength (nm)"));
}

#[test]
fn formats_that_would_lose_the_picture_are_reported() {
    let dir = TestDir::new();
    let sky = |luminance: f64| format!("camera: (position: (0, 0, 1)), environment: (luminance: {luminance})");
    assert!(dir.render("a.exr", &sky(1e9), "--size 2x2 --spp 1 --half").contains("too large for --half"));
    assert_eq!(dir.channel("a.exr", "G")[0], 65504.0);
    assert!(dir.render("a.exr", &sky(1e-4), "--size 2x2 --spp 1 --half").contains("too dark for --half"));
    assert!(!dir.render("a.exr", &sky(1e-4), "--size 2x2 --spp 1 --half --white-luminance 1e-3").contains("warning"));
    assert!(dir.try_run("render scene.ron --layers cryptomatte --compression pxr24").2.contains("destroy the ids"));
    assert!(dir.try_run("render scene.ron --size 9000x9000 --bands 2000").2.contains("the limit is 16 GiB"));
}
