//! Tests that checkpoints and shards of every version open. One from another version of the physics gives its image, is
//! never added to, and is never lost.

use std::path::Path;

use crate::test_dir::TestDir;

/// The flags that the fixtures were rendered with.
const FLAGS: &str = "--layers all --bands 3 --polariser 30 --stereo multi-view --set level=200";

fn fixtures(version: u32) -> TestDir {
    let dir = TestDir::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/v{version}/work"));
    for entry in source.read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(entry.path(), dir.path(entry.file_name().to_str().unwrap())).unwrap();
    }
    dir
}

/// Asserts that every layer and the detector have their values. The wall of `stored.ron` has 200 cd/m². A polariser
/// passes half, and the detector gets 200π lm.
#[track_caller]
fn assert_complete(dir: &TestDir, exr: &str, samples: f32, summary: &str) {
    assert!(!summary.contains("starts afresh") && dir.channel(exr, "samples.right.count") == [samples; 6], "{summary}");
    assert!((dir.probe(&format!("{exr} --layer wall"), "luminance") - 100.0).abs() < 0.1);
    assert!(dir.channel(exr, "Z") == [2.0; 6] && dir.channel(exr, "CryptoObject00.G") == [1.0; 6]);
    assert!((dir.probe(exr, "angle") - 30.0).abs() < 0.1 && dir.probe_all(exr, "radiance").len() == 3);
    let lumens: f64 = summary.split(" W, ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((lumens / (200.0 * std::f64::consts::PI) - 1.0).abs() < 0.02, "{summary}");
}

#[test]
fn checkpoints_and_shards_of_each_version_open_whole() {
    for (version, samples) in [(1, 64.0), (2, 8.0), (3, 8.0), (4, 8.0), (5, 8.0), (6, 8.0)] {
        let dir = fixtures(version);
        let summary = dir.run(&format!("render stored.ron --resume -o resumed.exr {FLAGS}"));
        assert_complete(&dir, "resumed.exr", samples, &summary);
        assert_complete(&dir, "merged.exr", 8.0, &dir.run("merge shard_0.exr shard_1.exr -o merged.exr"));
    }
}

/// A black disc hides half of the sky from the catcher, and the backplate has 40 cd/m².
#[test]
fn version_6_keeps_the_look_the_passes_and_the_plate_of_a_catcher() {
    let dir = fixtures(6);
    assert!(!dir.run("render catcher.ron --resume --layers passes").contains("starts afresh"));
    assert!(dir.channel("catcher.exr", "A").iter().all(|alpha| (alpha - 0.5).abs() < 0.02));
    assert!((dir.probe("catcher.exr --layer composite", "luminance") - 20.0).abs() < 0.5);
    assert!(
        [dir.read_image("catcher.png"), dir.tonemap("catcher.exr")].iter().all(|own| (own.mean() - 0.25).abs() < 0.01)
    );
    dir.run(&format!("render stored.ron --resume -o resumed.exr {FLAGS}"));
    assert!((dir.probe("resumed.exr --layer emission", "luminance") - 100.0).abs() < 0.1);
}

/// The beam has a waist of 1 mm and 2 W, and the fibre's mode is half as wide. The path is a quarter of a wave too long.
#[test]
fn version_5_keeps_the_field_of_a_laser_and_its_coupling() {
    let dir = fixtures(5);
    let summary = dir.run("render laser.ron --resume");
    let figure = |after: &str| summary.split(after).nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>();
    assert!(!summary.contains("starts afresh") && (figure("coupling").unwrap() - 0.64).abs() < 1e-3, "{summary}");
    let table = String::from_utf8(dir.read("laser.end.csv")).unwrap();
    let imaginary: f64 = table.lines().nth(5).unwrap().split(',').nth(14).unwrap().parse().unwrap();
    assert!((imaginary / (4e6 / std::f64::consts::PI).sqrt() - 1.0).abs() < 1e-3, "{table}");
}

/// The wall has a radius of 2, and the ball one of 0.2.
#[test]
fn version_4_keeps_the_far_field_the_areas_of_cells_and_the_rays() {
    let dir = fixtures(4);
    dir.run(&format!("render stored.ron --resume -o resumed.exr {FLAGS}"));
    dir.run("merge shard_0.exr shard_1.exr -o merged.exr");
    let column = |file: String, index: usize| -> Vec<f64> {
        let text = String::from_utf8(dir.read(&file)).unwrap();
        text.lines().skip(1).map(|line| line.split(',').nth(index).unwrap().parse().unwrap()).collect()
    };
    for name in ["resumed", "merged"] {
        let (candelas, areas) = (column(format!("{name}.far.csv"), 4), column(format!("{name}.ball.csv"), 2));
        let ratios = [candelas[0] / 800.0, areas[0] / 0.04].map(|ratio| ratio / std::f64::consts::PI);
        assert!(ratios.iter().all(|ratio| (ratio - 1.0).abs() < 0.03), "{ratios:?}");
    }
    let rays = dir.read("merged.far.dat");
    assert!(rays.len() == 208 + 8 * 32 && rays == dir.read("resumed.far.dat"));
}

#[test]
fn a_checkpoint_of_other_physics_gives_its_picture_and_takes_no_samples() {
    let (dir, resume) = (fixtures(1), format!("render stored.ron --resume -o resumed.exr {FLAGS}"));
    let checkpoint = dir.read("resumed.checkpoint");
    for goal in ["--spp 80", "--noise 0.01%", "--time 9999"] {
        let (status, summary, message) = dir.try_run(&format!("{resume} {goal}"));
        assert!(status == 1 && message.contains("never mixed") && message.contains("is kept"), "{message}");
        assert_complete(&dir, "resumed.exr", 64.0, &summary);
        std::fs::remove_file(dir.path("resumed.exr")).unwrap();
    }
    dir.assert_fails(&format!("{resume} --seed 1"), "another seed");
    dir.assert_fails(&resume.replace("=200", "=100"), "also of another scene");
    assert!(dir.run(&format!("{resume} --spp 2")).contains("nothing to add"));
    assert!(dir.read("resumed.checkpoint") == checkpoint);
}

#[test]
fn a_fresh_render_keeps_what_other_physics_made() {
    let dir = fixtures(1);
    let (checkpoint, shard) = (dir.read("resumed.checkpoint"), dir.read("shard_1.exr"));
    dir.write("resumed.checkpoint.old", &checkpoint);
    let summary = dir.run(&format!("render stored.ron --spp 1 -o resumed.exr {FLAGS}"));
    for kept in ["resumed.physics1.checkpoint", "resumed.physics1-2.checkpoint"] {
        assert!(summary.contains(kept) && dir.read(kept) == checkpoint, "{summary}");
    }
    let summary = dir.run(&format!("render stored.ron --resume -o resumed.physics1.exr {FLAGS}"));
    assert_complete(&dir, "resumed.physics1.exr", 64.0, &summary);

    let render = format!("render stored.ron --spp 8 --shard 1/2 -o shard_1.exr {FLAGS}");
    assert!(dir.run(&format!("{render} --resume")).contains("nothing to add") && dir.read("shard_1.exr") == shard);
    assert!(dir.run(&render).contains("shard_1.exr.physics1") && dir.read("shard_1.exr.physics1") == shard);
    for shards in ["shard_0.exr shard_1.exr", "shard_1.exr shard_0.exr"] {
        dir.assert_fails(
            &format!("merge {shards} -o m.exr"),
            "shard_0.exr was made with older physics than shard_1.exr",
        );
    }
    assert_complete(&dir, "m.exr", 8.0, &dir.run("merge shard_0.exr shard_1.exr.physics1 -o m.exr"));
}
