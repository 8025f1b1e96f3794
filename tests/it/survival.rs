//! Tests that no work is lost: checkpoints, resuming, signals and full disks.

use crate::test_dir::{TestDir, wait_until};

/// A scene with a caustic that is seen through glass, motion blur and two light groups.
pub const CAUSTIC_SCENE: &str = r#"Scene(
    camera: (position: (0, 3, 3), fov: 40, shutter: 0.02), film: (size: (12, 10)), render: (max_bounces: 8),
    wavelengths_nm: (400, 700), parameters: {"glass": "N-SF11"},
    environment: (luminance: 1, light_group: "sky"),
    lights: [Point(position: (0, 3, 1), emission: (intensity: 20))],
    materials: {"glass": Dielectric(ior: Parameter("glass")), "paint": Diffuse(reflectance: File("paint.csv"))},
    objects: [
        (name: "floor", shape: Disc(radius: 1.5), material: "paint"),
        (name: "ball", shape: Sphere(radius: 0.6), material: "glass", transform: [Translate(Keys([(0, 0), (0.2, 1)]), 0.7, 0)]),
    ],
    detectors: [],
)"#;
pub const PAINT: &str = "300,0.2\n900,0.8\n";
pub const DETECTORS: &str = r#"Scene(
    lights: [Point(position: (0, 3, 0), emission: (intensity: 20))],
    detectors: [
        Irradiance(name: "map", position: (0, 0, 0), facing: (0, 1, 0), size: (1, 1), pixels: (3, 2)),
        Spectrometer(name: "lines", position: (0, 0, 0), facing: (0, 1, 0), radius: 1, bin_nm: 100),
    ],
)"#;

pub fn dir_with_scenes() -> TestDir {
    TestDir::with(&[("a.ron", CAUSTIC_SCENE), ("paint.csv", PAINT), ("meters.ron", DETECTORS)])
}

#[test]
fn samples_added_to_a_finished_render_give_the_bits_of_an_unbroken_one() {
    let dir = dir_with_scenes();
    for flags in [
        "--integrator path --layers all --spectral --stereo multi-view",
        "--integrator vcm --layers all --polarised --bands 7",
        "--integrator light",
    ] {
        dir.run(&format!("render a.ron -o whole.exr --spp 21 {flags}"));
        dir.run(&format!("render a.ron -o part.exr --spp 5 --threads 1 {flags}"));
        let summary = dir.run(&format!("render a.ron -o part.exr --spp 21 --resume {flags}"));
        assert!(summary.contains("21 per pixel") && !summary.contains("afresh"), "{summary}");
        assert!(
            dir.read("whole.exr") == dir.read("part.exr") && dir.read("whole.png") == dir.read("part.png"),
            "{flags}"
        );
    }
    for flags in ["-o whole.exr --spp 3", "-o m.exr --spp 1", "-o m.exr --spp 3 --resume"] {
        dir.run(&format!("render meters.ron {}", flags.replace("whole", "w")));
    }
    assert!(dir.read("w.map.csv") == dir.read("m.map.csv") && dir.read("w.lines.csv") == dir.read("m.lines.csv"));
}

#[test]
fn adaptive_and_timed_renders_go_on_too() {
    let (dir, flags) = (dir_with_scenes(), "--integrator path --layers samples");
    let counts = |name: &str| dir.channel(name, "samples.count");
    dir.run(&format!("render a.ron -o whole.exr --noise 5% --max-spp 512 {flags}"));
    dir.run(&format!("render a.ron --noise 5% --max-spp 100 {flags}"));
    dir.run(&format!("render a.ron --max-spp 512 --resume {flags}"));
    assert!(dir.read("whole.exr") == dir.read("a.exr") && counts("a.exr").iter().any(|&count| count < 512.0));
    // Pixels that had stopped catch up with exactly the samples that they missed.
    dir.run(&format!("render a.ron -o whole.exr --spp 600 {flags}"));
    dir.run(&format!("render a.ron --spp 600 --resume {flags}"));
    assert_eq!(dir.channel("a.exr", "G"), dir.channel("whole.exr", "G"));

    dir.run(&format!("render a.ron -o timed.exr --spp 600 {flags}"));
    let label = String::from_utf8_lossy(&dir.read("timed.checkpoint")).lines().nth(1).unwrap().to_owned();
    let seconds = serde_json::from_str::<serde_json::Value>(&label).unwrap()["label"]["seconds"].as_f64().unwrap();
    dir.run(&format!("render a.ron -o timed.exr --time {} --resume {flags}", seconds + 0.2));
    assert!(counts("timed.exr").iter().all(|&count| count > 600.0));
    assert!((dir.probe("timed.exr", "luminance") / dir.probe("whole.exr", "luminance") - 1.0).abs() < 0.02);
    dir.assert_fails(&format!("render a.ron -o timed.exr --spp 9999999 --resume {flags}"), "only a longer --time");
}

#[test]
fn a_checkpoint_of_anything_else_is_refused_and_left_alone() {
    let dir = dir_with_scenes();
    assert!(dir.run("render a.ron --spp 4 --resume --integrator path").contains("starts afresh"));
    let (checkpoint, resume) = (dir.read("a.checkpoint"), "render a.ron --resume --integrator path");
    for (flags, words) in [
        ("--seed 1", "another seed (1, and not 0)"),
        ("--size 5x5", "another size (5x5, and not 12x10)"),
        ("--spectral", "another number of bands"),
        ("--layers depth", "another set of layers"),
        ("--frame 2", "another frame"),
        ("--polarised", "another polarisation"),
        ("--set glass=N-BK7", "another scene"),
        ("--spp 3", "has 4 samples already"),
    ] {
        dir.assert_fails(&format!("{resume} {flags}"), words);
    }
    dir.assert_fails("render a.checkpoint", "not a scene, but a checkpoint");
    dir.assert_fails("render a.ron --resume --integrator vcm", "another integrator");
    for (name, changed, own) in
        [("a.ron", CAUSTIC_SCENE.replace("0.6", "0.5"), CAUSTIC_SCENE), ("paint.csv", PAINT.replace('8', "7"), PAINT)]
    {
        dir.write(name, changed);
        dir.assert_fails(resume, "another scene");
        dir.write(name, own);
    }
    assert!(dir.read("a.checkpoint") == checkpoint && dir.run(resume).contains("nothing to add"));

    for at in (0..checkpoint.len()).step_by(checkpoint.len() / 20) {
        for damaged in
            [checkpoint[..at].to_vec(), [&checkpoint[..at], &[!checkpoint[at]], &checkpoint[at + 1..]].concat()]
        {
            dir.write("a.checkpoint", damaged);
            dir.assert_fails(resume, "a.checkpoint");
        }
    }
    dir.write("a.checkpoint", [b"brewster work 9", &checkpoint[15..]].concat());
    dir.assert_fails(resume, "needs a newer Brewster");
}

/// The number of passes in a checkpoint.
fn passes(dir: &TestDir, name: &str) -> u64 {
    let head = String::from_utf8_lossy(&dir.read(name)).lines().nth(1).unwrap().to_owned();
    serde_json::from_str::<serde_json::Value>(&head).unwrap()["picture"]["films"][0]["passes"].as_u64().unwrap()
}

#[test]
fn after_a_kill_the_render_ends_with_the_same_bits() {
    let (dir, flags) = (dir_with_scenes(), "--integrator vcm --layers all --spectral");
    let running = dir.start(&format!("render a.ron --spp 1000000 --checkpoint 0.001 {flags}"));
    wait_until(|| dir.path("a.checkpoint").exists());
    drop(running);
    let all = passes(&dir, "a.checkpoint") + 3;
    assert!(!dir.path("a.exr").exists());
    dir.run(&format!("render a.ron --spp {all} --resume {flags}"));
    dir.run(&format!("render a.ron --spp {all} -o whole.exr --checkpoint off {flags}"));
    assert!(dir.read("a.exr") == dir.read("whole.exr") && !dir.path("whole.checkpoint").exists());
}

/// Returns a copy of the checkpoint that claims to have taken a day.
pub fn with_a_days_work(checkpoint: &[u8]) -> Vec<u8> {
    let mut parts = checkpoint[..checkpoint.len() - 24].splitn(3, |&byte| byte == b'\n');
    let (version, mut head) =
        (parts.next().unwrap(), serde_json::from_slice::<serde_json::Value>(parts.next().unwrap()).unwrap());
    head["label"]["seconds"] = 86_400.into();
    let all = [version, head.to_string().as_bytes(), parts.next().unwrap()].join(&b'\n');
    [&all[..], &(all.len() as u64).to_le_bytes(), &xxhash_rust::xxh3::xxh3_64(&all).to_le_bytes(), b"brewster"].concat()
}

#[test]
fn a_quick_look_or_a_forgotten_resume_does_not_cost_a_days_work() {
    let dir = dir_with_scenes();
    dir.run("render a.ron --spp 9 --integrator light --colour-space acescg --half -o whole.exr");
    for slip in ["--size 4x4", "--integrator light"] {
        dir.run("render a.ron --spp 8 --integrator light --colour-space acescg --half");
        dir.write("a.checkpoint", with_a_days_work(&dir.read("a.checkpoint")));
        assert!(dir.run(&format!("render a.ron --spp 1 {slip}")).contains("are now in a.checkpoint.old"));
        dir.run(&format!("render a.ron --spp 1 {slip}"));
        // The integrator and the file's format are the checkpoint's.
        assert!(dir.run("render a.ron --spp 9 --resume").contains("going on from a.checkpoint.old"));
        assert!(dir.read("a.exr") == dir.read("whole.exr") && !dir.path("a.checkpoint.old").exists());
        std::fs::remove_file(dir.path("a.checkpoint")).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn a_signal_writes_the_picture_so_far() {
    use std::io::BufRead;
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let dir = dir_with_scenes();
        let mut running = dir.start("render a.ron --integrator path --spp 100000000 --progress json");
        let mut lines = std::io::BufReader::new(running.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        lines.find(|line| line.contains("\"progress\"")).unwrap();
        std::process::Command::new("sh")
            .arg("-c")
            .arg(format!("kill -s {signal} {}", running.0.id()))
            .status()
            .unwrap();
        assert_eq!(lines.filter(|line| line.contains("\"stopped\"") && line.contains("--resume")).count(), 1);
        assert_eq!(running.0.wait().unwrap().code(), Some(status));
        dir.run(&format!("render a.ron -o whole.exr --integrator path --spp {}", passes(&dir, "a.checkpoint")));
        assert!(dir.read("a.exr") == dir.read("whole.exr") && dir.read("a.png") == dir.read("whole.png"));
    }
}

#[test]
fn a_sequence_goes_on_from_its_frames_checkpoints() {
    let (dir, command) = (dir_with_scenes(), "render a.ron --integrator path");
    dir.run(&format!("{command} --frames 3 --spp 6 -o whole.exr"));
    dir.run(&format!("{command} --frames 2 --spp 2 --checkpoint 60 -o f##.png"));
    assert!(
        dir.path("f02.checkpoint").exists()
            && dir.path("f02.png").exists()
            && !dir.path("whole.0002.checkpoint").exists()
    );
    dir.run(&format!("{command} --frames 3 --spp 6 --resume -o f##.png"));
    assert!(dir.read("f01.exr") == dir.read("whole.0001.exr") && dir.read("f.png") == dir.read("whole.png"));
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_leaves_the_previous_files_whole() {
    let dir = dir_with_scenes();
    dir.run("render a.ron --spp 2 --integrator path");
    let all = || {
        walkdir::WalkDir::new(dir.path(""))
            .sort_by_file_name()
            .into_iter()
            .map(|entry| std::fs::read(entry.unwrap().path()).ok())
    };
    let before: Vec<_> = all().collect();
    let script = "ulimit -f 2; exec \"$0\" render a.ron --spp 2 --integrator path --size 64x64";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_brewster")]).current_dir(dir.path("")).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains("error: cannot write a.exr"), "{message}");
    assert!(all().eq(before));
}
