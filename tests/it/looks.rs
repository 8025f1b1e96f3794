//! Tests the look of a scene, the view transforms, and the eye's lightness anchoring.

use glam::DVec3;

use crate::lab::{number, reference};
use crate::test_dir::*;

/// Tone-maps scene-linear `colours`, of which 0.18 is mid grey.
fn shown(operator: &str, colours: &[DVec3]) -> Vec<DVec3> {
    let dir = TestDir::new();
    dir.write_exr("a.exr", (colours.len(), 1), |x, _| colours[x] * 100.0);
    dir.tonemap(&format!("a.exr --operator {operator} --adaptation 18")).pixels
}

#[test]
fn aces_and_agx_are_those_of_opencolorio() {
    for operator in ["aces", "agx"] {
        let rows =
            Vec::from_iter(reference("view_transforms.csv").into_iter().filter(|row| row["operator"] == operator));
        let columns = |prefix: &str| -> Vec<DVec3> {
            rows.iter()
                .map(|row| ["red", "green", "blue"].map(|own| number(&row[&format!("{prefix}{own}")])).into())
                .collect()
        };
        assert_eq!(rows.len(), 42);
        for (found, expected) in shown(operator, &columns("")).into_iter().zip(columns("shown_")) {
            assert!(
                (found - expected).abs().cmplt(2e-3 * expected + 1e-4).all(),
                "{operator}: {found} should be {expected}"
            );
        }
    }
}

/// Its specification shows a base colour from 0.08 to 0.8 as it is, under the 4% that a dielectric reflects. A grey of 2.04
/// has a peak of 2, which becomes 1 - 0.24² / (2 + 1 - 2 × 0.76).
#[test]
fn pbr_neutral_shows_base_colours_as_they_are_and_compresses_what_is_brighter() {
    let (base, peak) = (DVec3::new(0.7, 0.3, 0.05), 1.0 - 0.24 * 0.24 / 1.48);
    let kept = 1.0 / (0.15 * (2.0 - peak) + 1.0);
    let expected =
        [base, DVec3::splat(peak), peak * DVec3::ONE.lerp(DVec3::new(1.0, 0.5, 0.25), kept), DVec3::splat(0.01)];
    let found =
        shown("pbr-neutral", &[base + 0.04, DVec3::splat(2.04), DVec3::new(2.04, 1.04, 0.54), DVec3::splat(0.04)]);
    assert!(found.iter().zip(expected).all(|(found, expected)| found.abs_diff_eq(expected, 2e-4)), "{found:?}");
}

/// ISO 12232 shows an exposure of 10 / S lux seconds as mid grey, and a lens gives 0.65 L t / N² of a luminance L.
#[test]
fn a_look_sets_the_png_and_travels_with_the_exr() {
    let dir = TestDir::new();
    let png = |look: &str, spectrum: &str| {
        let fields = format!(
            "camera: (position: (0, 0, 1)), look: ({look}), environment: (spectrum: {spectrum:?}, luminance: 240)"
        );
        dir.render("a.exr", &fields, "--size 8x8 --spp 16");
        assert!((dir.probe("a.exr", "luminance") - 240.0).abs() < 0.1);
        assert!(dir.tonemap("a.exr").at(4, 4).abs_diff_eq(dir.read_image("a.png").at(4, 4), 0.01));
        dir.read_image("print.png").at(4, 4)
    };
    for (look, spectrum, expected) in [
        ("operator: Exposure, white_luminance: 480", "D65", 0.5),
        ("operator: Exposure, white_luminance: 480, exposure: -1", "D65", 0.25),
        (
            "operator: Exposure, iso: 200, shutter: 0.01, f_number: 4",
            "D65",
            0.18 * (0.65 * 240.0 * 0.01 / 16.0) / (10.0 / 200.0),
        ),
        (r#"operator: Exposure, white_luminance: 480, white_balance: "A""#, "A", 0.5),
        ("operator: PbrNeutral, white_luminance: 480", "D65", 0.46),
    ] {
        let found = png(look, spectrum);
        assert!(found.abs_diff_eq(DVec3::splat(expected), 0.004), "{look}: {found}");
    }
    assert!((dir.tonemap("a.exr --operator exposure").luminance(4, 4) - 0.5).abs() < 0.002);
    dir.write("b.ron", "Scene(camera: (position: (0, 0, 1)), look: (iso: 100, white_luminance: 5))");
    dir.assert_fails("check b.ron", "white_luminance");
}

/// A sheet of 90% paper lies on an 18% desk, beside 2% velvet.
fn desk(lux: f64) -> impl Fn(usize, usize) -> DVec3 + Sync {
    move |x, y| {
        let is_near = |middle: usize| x.abs_diff(middle) < 20 && y.abs_diff(60) < 25;
        DVec3::splat(
            lux / std::f64::consts::PI
                * if is_near(40) {
                    0.9
                } else if is_near(120) {
                    0.02
                } else {
                    0.18
                },
        )
    }
}

#[test]
fn paper_is_near_white_by_day_and_grey_in_dim_light() {
    let dir = TestDir::new();
    let [sun, office, moon] = [50_000.0, 500.0, 0.3].map(|lux| {
        dir.write_exr("a.exr", (160, 120), desk(lux));
        let print = dir.tonemap("a.exr");
        [40, 80, 120].map(|x| print.luminance(x, 60))
    });
    // A display value of 0.72 is 220 of 255, and 0.03 is 48.
    for [paper, desk, velvet] in [sun, office] {
        assert!(
            paper > 0.72 && paper < 0.95 && (0.1..0.35).contains(&desk) && velvet < 0.03,
            "{paper} {desk} {velvet}"
        );
    }
    assert!(moon[0] < 0.2 && moon[0] > 3.0 * moon[1], "{moon:?}");
}

#[test]
fn a_dark_room_with_a_laser_stays_dark_and_the_spot_goes_towards_white() {
    let dir = TestDir::new();
    dir.write_exr("a.exr", (160, 120), |x, y| match x.abs_diff(80) < 2 && y.abs_diff(60) < 2 {
        true => DVec3::new(5e5, 0.0, 0.0),
        false => DVec3::new(if y > 90 { 0.02 } else { 0.005 }, 0.0, 0.0),
    });
    let print = dir.tonemap("a.exr");
    assert!(print.luminance(8, 8) < 0.01 && print.luminance(8, 110) < 0.04, "{}", print.at(8, 110));
    assert!(print.at(80, 60).min_element() > 0.8, "{}", print.at(80, 60));
}

#[test]
fn a_turntable_has_a_constant_background_and_new_noise_in_each_frame() {
    let dir = TestDir::new();
    let fields = |turn: u32| {
        format!(
            r#"camera: (position: (0, 0, 5), fov: 30), animation: (frames: 6, fps: 2), environment: (luminance: 20),
            materials: {{"white": Diffuse(reflectance: 0.9)}},
            lights: [Point(position: (0, 1, 6), emission: (intensity: 90000))],
            objects: [(shape: Box(min: (-0.9, -0.8, -0.05), max: (0.9, 0.8, 0.05)), material: "white", transform: [RotateY(Keys([(0, 0), (3, {turn})]))])]"#
        )
    };
    dir.render("t#.png", &fields(100), "--frames --size 64x48 --spp 4");
    let corners = Vec::from_iter((1..=6).map(|frame| dir.read_image(&format!("t{frame}.png")).luminance(1, 1)));
    assert!(corners[0] > 0.002 && corners.iter().all(|corner| (corner / corners[0] - 1.0).abs() < 0.05), "{corners:?}");
    dir.render("s#.exr", &fields(0), "--frames 2 --size 16x12 --spp 1");
    assert!(dir.channel("s1.exr", "G") != dir.channel("s2.exr", "G"));
}
