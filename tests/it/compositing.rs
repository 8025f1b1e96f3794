//! Tests what finishes a shot: alpha, holdouts, catchers, backplates, visibility, light linking, passes and regions.

use std::f64::consts::PI;

use crate::test_dir::*;

const INTEGRATORS: [&str; 2] = ["--integrator path", "--integrator vcm"];
const PASSES: [&str; 6] = ["emission", "diffuse", "specular", "transmission", "caustics", "volume"];

fn mean(values: &[f32]) -> f64 {
    values.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64
}

/// The means of the blocks of 8 × 8 pixels in a picture that is 32 wide.
fn blocks(values: &[f32]) -> Vec<f64> {
    let block =
        |at: usize| Vec::from_iter((0..64).map(|own| values[(at / 4 * 8 + own / 8) * 32 + at % 4 * 8 + own % 8]));
    (0..values.len() / 64).map(|at| mean(&block(at))).collect()
}

/// A floor with these `fields` under a sky and a lamp, and the `things` on it.
fn table(film: &str, floor: &str, things: &str) -> String {
    format!(
        r#"camera: (position: (0, 2.5, 4), look_at: (0, 0.2, 0), fov: 25), film: (size: (32, 24), filter: Box, {film}), environment: (luminance: 30),
        materials: {{"glass": Dielectric(ior: 1.5), "floor": Plastic(reflectance: 0.5, roughness: 0.2), "red": Diffuse(reflectance: Rgb(0.8, 0.1, 0.1))}},
        objects: [(shape: Disc(radius: 30), material: "floor", {floor}), (shape: Sphere(center: (-3, 4, -1), radius: 1.5), emission: (luminance: 900)), {things}]"#
    )
}

const BALLS: &str = r#"(shape: Sphere(center: (-0.5, 0.5, 0), radius: 0.5), material: "glass"),
    (shape: Sphere(center: (0.7, 0.3, 0), radius: 0.3), material: "red")"#;

#[test]
fn a_transparent_film_has_premultiplied_alpha_and_a_holdout_cuts_a_hole() {
    let dir = TestDir::new();
    let fields = r#"camera: (position: (0, 0, 5), orthographic_height: 1), film: (size: (4, 1), filter: Box, transparent: true),
        look: (operator: Exposure, white_luminance: 100), environment: (luminance: 100), materials: {"grey": Diffuse(reflectance: 0.5)},
        objects: [
            (shape: Quad(corner: (-0.5, -9, 0), u: (9, 0, 0), v: (0, 18, 0)), material: "grey"),
            (shape: Quad(corner: (1, -9, 0.0001), u: (9, 0, 0), v: (0, 18, 0)), holdout: true),
        ]"#;
    for integrator in INTEGRATORS {
        dir.render("a.exr", fields, &format!("--spp 1024 {integrator}"));
        for (channel, expected) in [("A", [0.0, 0.5, 1.0, 0.0]), ("G", [0.0, 0.25, 0.5, 0.0])] {
            let found = dir.channel("a.exr", channel);
            assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.01), "{found:?}");
        }
        // A PNG's colour is not premultiplied, and 0.5 is 188 of 255.
        let png = image::open(dir.path("a.png")).unwrap().into_rgba8();
        let [clear, half, whole] = [0, 1, 2].map(|x| png.get_pixel(x, 0).0);
        assert!(clear[3] == 0 && half[3].abs_diff(128) < 3 && whole[3] == 255 && half[1].abs_diff(188) < 4, "{half:?}");
    }
}

#[test]
#[ignore = "slow"]
fn one_render_over_a_plate_matches_the_full_render() {
    let dir = TestDir::new();
    dir.render("plate.exr", &table("", "", ""), "--spp 1024");
    dir.render("full.exr", &table("", "", BALLS), "--spp 2048");
    for integrator in INTEGRATORS {
        dir.render("over.exr", &table("transparent: true", "catcher: true", BALLS), &format!("--spp 512 {integrator}"));
        dir.render(
            "in.exr",
            &table(r#"backplate: "plate.exr""#, "catcher: true", BALLS),
            &format!("--spp 512 {integrator}"),
        );
        let alpha = dir.channel("over.exr", "A");
        assert!(alpha[0] < 0.02 && alpha.iter().any(|&own| own > 0.99));
        for channel in ["R", "B"] {
            let [plate, full, own] = ["plate.exr", "full.exr", "over.exr"].map(|name| dir.channel(name, channel));
            let over = Vec::from_iter((0..own.len()).map(|at| own[at] + (1.0 - alpha[at]) * plate[at]));
            for composite in [over, dir.channel("in.exr", &format!("composite.{channel}"))] {
                let ratios = Vec::from_iter(blocks(&composite).iter().zip(blocks(&full)).map(|(own, full)| own / full));
                assert!(ratios.iter().all(|ratio| (ratio - 1.0).abs() < 0.02), "{integrator} {channel}: {ratios:.3?}");
            }
        }
    }
}

/// A black disc of radius 1, at a height of 1, hides half of an even sky from the point beneath it.
#[test]
fn the_alpha_of_a_catcher_is_the_share_of_light_that_it_has_lost() {
    let dir = TestDir::new();
    let fields = r#"camera: (position: (0, 0.5, 2), look_at: (0, 0, 0), fov: 0.1), environment: (luminance: 100), materials: {"black": Diffuse(reflectance: 0)},
        objects: [(shape: Disc(radius: 99), catcher: true), (shape: Disc(center: (0, 1, 0), radius: 1), material: "black")]"#;
    for integrator in INTEGRATORS {
        dir.render("a.exr", fields, &format!("--size 4x4 --spp 1024 {integrator}"));
        let [alpha, green] = ["A", "G"].map(|channel| mean(&dir.channel("a.exr", channel)));
        assert!((alpha - 0.5).abs() < 0.01 && green.abs() < 0.005, "{alpha} {green}");
    }
}

/// The luminance of a white floor at the origin, which is seen from low down, by each integrator.
fn assert_floor(rest: &str, floor: &str, others: &str, expected: f64) {
    let dir = TestDir::new();
    let fields = format!(
        r#"camera: (position: (0, 0.5, 4), look_at: (0, 0, 0), fov: 0.02), {rest},
        materials: {{"white": Diffuse(reflectance: 1), "black": Diffuse(reflectance: 0), "mirror": Conductor(reflectance: 1)}},
        objects: [(shape: Disc(radius: 0.2), {floor}), {others}]"#
    );
    for integrator in INTEGRATORS {
        dir.render("a.exr", &fields, &format!("--size 4x4 --spp 512 {integrator}"));
        let found = 100.0 * mean(&dir.channel("a.exr", "G"));
        assert!((found - expected).abs() <= 0.015 * expected, "{integrator}: {found} should be {expected} in {fields}");
    }
}

#[test]
fn objects_and_lights_can_be_hidden_from_each_kind_of_ray() {
    let (lamp, white) = ("lights: [Point(position: (0, 2, 0), emission: (intensity: 400))]", r#"material: "white""#);
    let screen = |centre: &str, visible: &str| {
        format!(r#"(shape: Sphere(center: {centre}, radius: 0.2), material: "black", visible: ({visible}))"#)
    };
    let (above, before) = ("(0, 1, 0)", "(0, 0.25, 2)");
    assert_floor(lamp, white, &screen(above, "camera: false"), 0.0);
    assert_floor(lamp, white, &screen(above, "shadows: false"), 100.0 / PI);
    assert_floor(lamp, white, &screen(before, "shadows: false"), 0.0);
    assert_floor(lamp, white, &screen(before, "camera: false"), 100.0 / PI);
    assert_floor(
        &lamp.replace("emission", "visible: (shadows: false), emission"),
        white,
        &screen(above, ""),
        100.0 / PI,
    );

    let (sky, mirror, reflected) = ("environment: (luminance: 70)", r#"material: "mirror""#, "(0, 0.25, -2)");
    assert_floor(sky, mirror, &screen(reflected, "camera: false"), 0.0);
    assert_floor(sky, mirror, &screen(reflected, "reflections: false"), 70.0);
    assert_floor("environment: (luminance: 70, visible: (camera: false))", mirror, "", 70.0);
    assert_floor("environment: (luminance: 70, visible: (reflections: false))", mirror, "", 0.0);
    assert_floor("environment: (luminance: 70, visible: (reflections: false))", white, "", 70.0);
}

#[test]
fn lights_can_be_linked_to_objects() {
    let lights = r#"environment: (luminance: 70, light_group: "sky"),
        lights: [Point(position: (0, 2, 0), emission: (intensity: 400, light_group: "key"))]"#;
    assert_floor(lights, r#"material: "white", lit_by: ["key"]"#, "", 100.0 / PI);
    assert_floor(lights, r#"material: "white", not_lit_by: ["key"]"#, "", 70.0);
    let dir = TestDir::new();
    let fields = |group: &str| {
        format!(
            r#"{lights}, camera: (position: (0, 1, 1)), objects: [(shape: Disc(radius: 1), lit_by: ["{group}"])],
            detectors: [Irradiance(name: "meter", position: (0, 1, 0), facing: (0, -1, 0), size: (1, 1))]"#
        )
    };
    assert!(dir.render("a.exr", &fields("key"), "--size 4x4 --spp 1").contains("unphysical"));
    dir.write("b.ron", format!("Scene({})", fields("kye")));
    dir.assert_fails("check b.ron", "kye");
}

#[test]
fn the_passes_sum_to_the_picture_and_both_integrators_sort_light_alike() {
    let dir = TestDir::new();
    let fog = r#"(shape: Sphere(center: (0.3, 0.3, 1), radius: 0.3), material: "fog"), (shape: Sphere(center: (1, 0.2, -1), radius: 0.2), emission: (luminance: 99))"#;
    let fields = table("", "", &format!("{BALLS}, {fog}"))
        .replace("materials: {", r#"materials: {"fog": Dielectric(ior: 1, interior: (scattering: 3)),"#);
    let [path, vcm] = INTEGRATORS.map(|integrator| {
        dir.render("a.exr", &fields, &format!("--spp 128 --layers passes {integrator}"));
        let (whole, passes) =
            (dir.channel("a.exr", "G"), PASSES.map(|pass| dir.channel("a.exr", &format!("{pass}.G"))));
        assert!(
            (0..whole.len())
                .all(|at| (passes.iter().map(|pass| pass[at]).sum::<f32>() - whole[at]).abs() < 1e-4 * whole[at])
        );
        passes.map(|pass| mean(&pass))
    });
    assert!(
        path.iter().zip(vcm).all(|(path, vcm)| *path > 1e-3 && (vcm / path - 1.0).abs() < 0.08),
        "{path:?} {vcm:?}"
    );
}

/// The picture is 4 units high and has 8 rows, so a unit is 2 pixels.
#[test]
fn position_is_in_the_world_and_motion_is_in_pixels_to_the_next_frame() {
    let dir = TestDir::new();
    let fields = "camera: (position: (0, 0, 2), fov: 90), film: (size: (8, 8), filter: Box), animation: (frames: 2, fps: 1), environment: (luminance: 9),
        objects: [(shape: Quad(corner: (-9, -9, 0), u: (18, 0, 0), v: (0, 18, 0)), transform: [Translate(Keys([(0, 0), (2, 1)]), Keys([(0, 0), (2, 3)]), 0)])]";
    dir.render("a#.exr", fields, "--frames --spp 64 --layers position,motion");
    for (channel, expected) in
        [("position.X", -0.75), ("position.Y", 1.25), ("position.Z", 0.0), ("motion.X", 1.0), ("motion.Y", 3.0)]
    {
        let found = dir.channel("a1.exr", channel)[8 + 2];
        assert!((found - expected).abs() < 0.02, "{channel} is {found}");
    }
}

#[test]
fn a_region_and_a_shifted_lens_show_parts_of_the_whole_picture() {
    let dir = TestDir::new();
    let fields = |camera: &str| table("", "", BALLS).replace("fov: 25", camera);
    dir.render("whole.exr", &fields("fov: 25"), "--spp 256");
    let whole = blocks(&dir.channel("whole.exr", "G"));
    for integrator in INTEGRATORS {
        dir.render("part.exr", &fields("fov: 25"), &format!("--spp 256 --region 16,8,8,8 {integrator}"));
        let part = dir.channel("part.exr", "G");
        assert!((mean(&part) * part.len() as f64 / 64.0 / whole[6] - 1.0).abs() < 0.03, "{integrator}");
        // A third of the height is one block.
        dir.render("shifted.exr", &fields("fov: 25, shift: (0.33333, 0.33333)"), &format!("--spp 256 {integrator}"));
        let shifted = blocks(&dir.channel("shifted.exr", "G"));
        assert!(
            [4, 5, 6, 8, 9, 10].iter().all(|&at| (shifted[at] / whole[at - 3] - 1.0).abs() < 0.03),
            "{shifted:?} {whole:?}"
        );
    }
    dir.assert_fails("render scene.ron --region 30,0,8,8", "region");
}

#[test]
fn the_guides_look_through_glass_and_mirrors() {
    let dir = TestDir::new();
    let fields = r#"camera: (position: (0, 0, 3), fov: 1), environment: (luminance: 9),
        materials: {"glass": Dielectric(ior: 1.01), "mirror": Conductor(reflectance: 1), "paint": Diffuse(reflectance: 0.3)},
        objects: [
            (shape: Box(min: (-1, -1, 1), max: (1, 1, 1.1)), material: "glass"), (shape: Disc(normal: (0, 1, 1), radius: 0.5), material: "mirror"),
            (shape: Disc(center: (0, 2, 0), normal: (0, -1, 0), radius: 0.5), material: "paint"),
        ]"#;
    dir.render("a.exr", fields, "--size 2x2 --spp 16 --layers guides");
    let [albedo, normal] = ["guide_albedo.G", "guide_normal.Y"].map(|channel| mean(&dir.channel("a.exr", channel)));
    assert!((albedo - 0.3).abs() < 0.01 && (normal + 1.0).abs() < 0.01, "{albedo} {normal}");
}
