//! Tests the model of the eye (adaptation, glare, acuity and scotopic vision) through `brewster tonemap`.

use glam::DVec3;

use crate::test_dir::*;

/// The luminance in cd/m² of a pixel in a test image: a room with a window, or else a street at night.
fn test_luminance(is_room: bool, x: usize, y: usize) -> f64 {
    let (u, v) = (x as f64 / 132.0, y as f64 / 100.0);
    let glow = |middle: f64, spread: f64| (-((u - 0.3).powi(2) + (v - middle).powi(2)) / spread).exp();
    match (is_room, (u - 0.75).abs() < 0.15 && (v - 0.4).abs() < 0.2) {
        (true, true) => 10.0_f64.powf(4.5 - 2.5 * v),
        (true, false) => 10.0_f64.powf(2.0 * u * v - 0.5),
        _ => 10.0_f64.powf(0.5 * u + 1.5 * v - 5.5) + 0.01 * glow(0.8, 0.01) + 20.0 * glow(0.3, 0.0002),
    }
}

fn write_room_exr(scale: f64, name: &str, dir: &TestDir) {
    dir.write_exr(name, (132, 100), |x, y| DVec3::splat(scale * test_luminance(true, x, y)));
}

#[test]
fn a_lamps_power_scales_the_exr_exactly_and_a_dim_scene_still_looks_dim() {
    let dir = TestDir::new();
    let render = |power: f64, spectrum: &str| {
        let fields = format!(
            "camera: (position: (0, 2, 4)), objects: [(shape: Disc(radius: 9)), (shape: Sphere(center: (0, 0.5, 0), radius: 0.5))],
            lights: [Point(position: (1, 3, 1), emission: (spectrum: {spectrum}, flux: {}))]",
            80_000.0 * power
        );
        assert!(dir.render("a.exr", &fields, "--size 48x32 --spp 16").contains("Adaptation"));
        (dir.channel("a.exr", "R"), dir.read_image("a.png"))
    };
    let [once, twice, dim] = [1.0, 2.0, 1e-5].map(|power| render(power, r#""D65""#));
    assert!(once.0.iter().zip(&twice.0).all(|(once, twice)| 2.0 * once == *twice));
    assert!(once.0.iter().zip(&dim.0).all(|(once, dim)| (1e-5 * once - dim).abs() <= 1e-10 * once));
    let [once, twice, dim] = [once, twice, dim].map(|picture| picture.1.mean());
    assert!(twice < 1.5 * once && dim < 0.4 * once && dim > 1e-3, "{once} {twice} {dim}");

    let (red, print) = render(1.0, "Line(500)");
    let floor = print.at(24, 28);
    assert!(red[28 * 48 + 24] < 0.0 && floor.y > floor.z && floor.z > floor.x && floor.y > 0.05, "{floor}");
}

#[test]
fn the_scotopic_channel_is_that_of_the_spectrum_and_blues_outlast_reds() {
    let dir = TestDir::new();
    let lamp = |x: f64, spectrum: &str, luminance: f64| {
        format!(
            "(shape: Quad(corner: ({x}, -9, 0), u: (1, 0, 0), v: (0, 18, 0)), emission: (spectrum: {spectrum}, luminance: {luminance})),"
        )
    };
    let render = |luminance: f64| {
        let lamps = [(-2.0, "Line(650)"), (-1.0, "Line(470)"), (0.0, r#""A""#), (1.0, r#""D65""#)]
            .map(|(x, spectrum)| lamp(x, spectrum, luminance));
        dir.render(
            "a.exr",
            &format!("camera: (position: (0, 0, 2), fov: 53.13), objects: [{}]", lamps.concat()),
            "--size 128x64 --spp 16",
        );
        dir.read_image("a.png")
    };
    let day = render(100.0);
    // The S/P ratios are 1700 V' / 683 V from the CIE's tables, and the published ones of A and D65.
    for (x, ratio) in [(16, 2.489 * 0.000_677 / 0.107), (48, 2.489 * 0.676 / 0.090_98), (80, 1.412), (112, 2.465)] {
        let found = dir.probe(&format!("a.exr --pixel {x},32"), "scotopic") / 100.0;
        assert!((found / ratio - 1.0).abs() < 2e-3, "{found} should be {ratio}");
    }
    let (night, saturation) = (render(0.0002), |rgb: DVec3| 1.0 - rgb.min_element() / rgb.max_element());
    assert!(saturation(day.at(16, 32)) > 0.9 && saturation(day.at(48, 32)) > 0.9);
    assert!(
        night.pixels.iter().all(|pixel| pixel.x == pixel.z) && night.luminance(48, 32) > 20.0 * night.luminance(16, 32)
    );

    // Plain RGB has only an estimate, which is right for daylight and has the right order for colours.
    dir.write_exr("b.exr", (3, 1), |x, _| {
        [DVec3::ONE, DVec3::X / LUMINANCE_WEIGHTS.x, DVec3::Z / LUMINANCE_WEIGHTS.z][x]
    });
    let [white, red, blue] = [0, 1, 2].map(|x| dir.probe(&format!("b.exr --pixel {x},0"), "scotopic_estimate"));
    assert!((white - 2.465).abs() < 0.005 && red < 1.0 && blue > 8.0, "{white} {red} {blue}");
}

#[test]
fn glare_acuity_and_rods_can_each_be_switched_off() {
    let dir = TestDir::new();
    let lamp = |x: usize, y: usize| if x.abs_diff(100) < 2 && y.abs_diff(100) < 2 { 1e6 } else { 10.0 };
    dir.write_exr("lamp.exr", (200, 200), |x, y| DVec3::splat(lamp(x, y)));
    let halo = |print: DisplayImage| print.luminance(110, 100) / print.luminance(190, 190);
    assert!(halo(dir.tonemap("lamp.exr --no-anchoring")) > 3.0 && halo(dir.tonemap("lamp.exr")) > 1.05);
    assert!((halo(dir.tonemap("lamp.exr --no-glare")) - 1.0).abs() < 0.01);

    // The stripes have 12 cycles a degree, which the eye resolves above about 0.1 cd/m².
    let contrast = |luminance: f64, flags: &str| {
        dir.write_exr("bars.exr", (96, 96), |x, _| {
            DVec3::new(2.0, 1.0, 1.0) * luminance * if x / 2 % 2 == 0 { 1.5 } else { 0.5 }
        });
        let print = dir.tonemap(&format!("bars.exr --fov 2 --no-glare --no-anchoring {flags}"));
        (print.luminance(48, 48) / print.luminance(50, 48), print.at(48, 48).x / print.at(48, 48).y)
    };
    let (day, night, sharp, coloured) =
        (contrast(50.0, ""), contrast(0.001, ""), contrast(0.001, "--no-acuity"), contrast(0.001, "--no-rods"));
    assert!(day.0 > 2.9 && night.0 < 1.05 && sharp.0 > 2.9, "{day:?} {night:?} {sharp:?}");
    assert!(
        (day.1 - 2.0).abs() < 0.3 && (night.1 - 1.0).abs() < 0.01 && (coloured.1 - 2.0).abs() < 0.02,
        "{day:?} {coloured:?}"
    );
}

#[test]
fn the_adaptation_is_printed_and_can_be_fixed() {
    let dir = TestDir::new();
    dir.write_exr("a.exr", (64, 64), |x, _| DVec3::splat(if x < 32 { 100.0 } else { 400.0 }));
    dir.write_exr("b.exr", (64, 64), |x, _| DVec3::splat(if x < 32 { 200.0 } else { 800.0 }));
    assert!(dir.run("tonemap a.exr --no-glare").contains("Adaptation       200 cd/m²\n"));
    // Weber's law holds here: the threshold is 10^-1.255 of the luminance, and 1.071 cd/m² in the middle of the
    // display.
    let [first, second] =
        ["a", "b"].map(|name| dir.tonemap(&format!("{name}.exr --no-glare --no-anchoring --adaptation 1000")));
    let expected = 1.071 / (1000.0 * 10.0_f64.powf(-1.255));
    assert!(
        (first.luminance(8, 8) / expected - 1.0).abs() < 0.01 && (second.luminance(8, 8) / expected - 2.0).abs() < 0.02
    );
    assert!(dir.tonemap("a.exr --no-glare --no-anchoring") == dir.tonemap("b.exr --no-glare --no-anchoring"));

    let plain = dir.tonemap("a.exr --operator exposure --exposure 1");
    assert!((plain.luminance(8, 8) - 0.18).abs() < 1e-4 && (plain.luminance(40, 8) - 0.72).abs() < 1e-4);
    let filmic = dir.tonemap("a.exr --operator filmic --adaptation 100");
    assert!((filmic.luminance(8, 8) - 0.18).abs() < 1e-4 && (0.4..0.7).contains(&filmic.luminance(40, 8)));
}

#[test]
fn adapting_to_the_lights_colour_makes_tungsten_white() {
    let dir = TestDir::new();
    dir.render(
        "a.exr",
        r#"camera: (position: (0, 0, 1)), environment: (spectrum: "A", luminance: 100)"#,
        "--size 8x8 --spp 16",
    );
    let warmth = |flags: &str| {
        let rgb = dir.tonemap(&format!("a.exr --operator exposure {flags}")).at(4, 4);
        rgb.x / rgb.z
    };
    assert!((warmth("") - 1.845 / 0.2334).abs() < 0.05);
    for flag in ["--adapt-colour", "--adapt-colour a", "--adapt-colour 2856K"] {
        assert!((warmth(flag) - 1.0).abs() < 0.005, "{flag}");
    }
}

#[test]
fn the_eye_settles_from_daylight_from_darkness_and_as_the_gaze_moves() {
    let dir = TestDir::new();
    write_room_exr(1.0, "room.exr", &dir);
    write_room_exr(1e4, "outside.exr", &dir);
    let still = dir.tonemap("room.exr").mean();
    let means = |flags: &str, count: usize| {
        dir.tonemap_frames(&format!("room.exr --fps 10 {flags}"), count)
            .iter()
            .map(DisplayImage::mean)
            .collect::<Vec<_>>()
    };
    let entering = means("--from outside.exr", 21);
    assert!(entering.is_sorted() && entering[0] < 0.2 * still && entering[20] > 0.85 * still, "{entering:?} {still}");
    let leaving = means("--from 0.001 --duration 1", 11);
    assert!(leaving[0] > 2.0 * still && (leaving[10] / still - 1.0).abs() < 0.1, "{leaving:?} {still}");
    let glancing = means("--gaze 0:10,90 --gaze 1:99,30 --duration 2", 21);
    assert!(glancing[0] == glancing[10] && glancing[20] < 0.5 * glancing[10], "{glancing:?}");

    // Rods regain their pigment over many minutes, and in the end the frame matches the still image.
    write_room_exr(1e-4, "cellar.exr", &dir);
    let waiting = dir.tonemap_frames("cellar.exr --from 5000 --duration 6000 --speed 120 --fps 1", 51);
    let end = dir.tonemap("cellar.exr").luminance(40, 80);
    let shares = [1, 10, 50].map(|frame| waiting[frame].luminance(40, 80) / end);
    assert!(shares[0] < 0.5 && shares[1] > 0.8 && (shares[2] - 1.0).abs() < 1e-3, "{shares:?}");
}

#[test]
fn the_picture_brightens_smoothly_from_starlight_to_a_lit_street() {
    let dir = TestDir::new();
    dir.write_exr("a.exr", (132, 100), |x, y| DVec3::splat(test_luminance(false, x, y)));
    let mean = |step: i32| dir.tonemap(&format!("a.exr --white-luminance {}", 1.25_f64.powi(step))).mean();
    let means: Vec<f64> = (0..42).map(mean).collect();
    assert!(means.windows(2).all(|pair| (0.9..1.4).contains(&(pair[1] / pair[0]))), "{means:?}");
}

#[test]
fn an_animation_does_not_flicker_where_its_frames_alone_would() {
    let dir = TestDir::new();
    // A bright panel blinks in a corner, which changes the histogram and not the wall that we look at.
    let names: Vec<String> = (0..12).map(|frame| format!("in{frame}.exr")).collect();
    for (frame, name) in names.iter().enumerate() {
        let wall = |x: usize, y: usize| 10.0_f64.powf(1.0 + (x + y) as f64 / 64.0);
        dir.write_exr(name, (64, 64), |x, y| {
            DVec3::splat(wall(x, y) * if frame % 2 == 1 && x > 44 { 30.0 } else { 1.0 })
        });
    }
    let jump = |frames: &[DisplayImage]| {
        frames
            .windows(2)
            .map(|pair| (pair[1].luminance(40, 40) / pair[0].luminance(40, 40)).ln().abs())
            .fold(0.0, f64::max)
    };
    let alone = jump(&[0, 1].map(|frame| dir.tonemap(&format!("in{frame}.exr --no-glare"))));
    let together = jump(&dir.tonemap_frames(&format!("{} --no-glare", names.join(" ")), 12));
    // With a time constant of one second, a frame takes 1 - exp(-1 / 24) = 4.1% of a jump.
    assert!(alone > 0.15 && together < 0.045 * alone, "{alone} {together}");
}
