//! Tests that a light emits the strength that is asked of it, whatever its spectrum, shape and texture, and whatever
//! range of wavelengths is traced.

use brewster::Options;

use crate::lab::*;

/// A closed box of six detectors round the origin, which count all the light that leaves it.
fn detector_box() -> String {
    let face = |(number, normal): (usize, glam::DVec3)| {
        let (position, facing) = (ron(3.0 * normal), ron(-normal));
        format!(
            r#"Irradiance(name: "face {number}", position: {position}, facing: {facing}, size: (6, 6), pixels: (1, 1))"#
        )
    };
    let normals = glam::DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
    format!("detectors: [{}]", normals.enumerate().map(face).collect::<Vec<_>>().join(", "))
}

fn total(estimates: impl Iterator<Item = brewster::Estimate>) -> SampleMean {
    let (mean, variance) = estimates.fold((0.0, 0.0), |sum, one| (sum.0 + one.value, sum.1 + one.error.powi(2)));
    SampleMean { mean, error: f64::sqrt(variance) }
}

fn warnings(fields: &str) -> String {
    scene(&format!("{}, {fields}", detector_box())).warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_band_of_any_lamp_is_the_same_whatever_range_is_traced() {
    let tables = ["Table([(500, 1), (600, 3)])", "Table([(250, 0), (550, 3), (1200, 0)])"];
    let others = ["2", "Blackbody(3200)", "Rgb(0.2, 0.7, 0.1)", r#""A""#, r#""D65""#, r#""F11""#, r#""mercury""#];
    for (spectrum, strength) in others.into_iter().chain(tables).flat_map(|one| [(one, "luminance"), (one, "radiance")])
    {
        // Each range has the same band of 10 nm, from 540 to 550 nm.
        let [narrow, usual, wide] = [(540, 560), (360, 830), (200, 1400)].map(|(low, high): (usize, usize)| {
            let sky = format!("environment: (spectrum: {spectrum}, {strength}: 1)");
            let scene = scene(&format!("wavelengths_nm: ({low}, {high}), camera: (position: (0, 0, 1)), {sky}"));
            let film = scene.render(&Options::default().size(1, 1).samples(256).bands((high - low) / 10)).unwrap().film;
            f64::from(film.bands(0, 0)[(540 - low) / 10])
        });
        for other in [narrow, wide] {
            assert!((other / usual - 1.0).abs() < 0.03, "{spectrum} by {strength}: {other} against {usual}");
        }
    }
}

#[test]
fn light_that_a_strength_does_not_count_or_that_is_not_traced_gets_a_warning() {
    for (fields, words) in [
        ("wavelengths_nm: (900, 1840), environment: (spectrum: 1, radiance: 1)", "holds 2.000 times that"),
        ("environment: (spectrum: Blackbody(300), radiance: 1)", "that of the whole spectrum"),
        ("wavelengths_nm: (400, 1000), environment: (spectrum: Rgb(1, 1, 1))", "from 300 to 830 nm"),
        ("objects: [(shape: Difference([Sphere(), Sphere(radius: 2)]), emission: (flux: 1))]", "no part of this"),
    ] {
        assert!(warnings(fields).contains(words), "{fields}: {}", warnings(fields));
    }
    assert_eq!(warnings("wavelengths_nm: (900, 1100), environment: (spectrum: Blackbody(3000), luminance: 1)"), "");
}

#[test]
fn any_shape_gives_its_flux_under_any_transform() {
    for shape in [
        "Lens(radii: (1, -0.8), thickness: 0.5, diameter: 1, conics: (-3, 0.4))",
        r#"Doublet(radii: (1, -1, -3), thicknesses: (0.4, 0.1), diameter: 1, materials: ("crown", "flint"))"#,
        "Mirror(radius: -0.5, conic: -1, diameter: 1.2, hole_diameter: 0.3)",
        "Aperture(slit: (0.2, 0.5), outer_diameter: 1)",
        "Cd()",
        "Intersection([Prism(), Sphere(radius: 0.6), Box(min: (-1e3, -1e3, -1e3), max: (0.1, 1e3, 1e3))])",
        "Union([Box(min: (0, 0, 0), max: (0.6, 0.5, 0.5)), Box(min: (0.2, 0, 0), max: (0.8, 0.5, 0.5))])",
        "Difference([
            (shape: Lens(radii: (1, -1), thickness: 0.4, diameter: 1), transform: [Scale(2, 1, 0.5)]),
            Union([Box(min: (0.2, -1, -1), max: (2, 1, 1)), Sphere(center: (3, 0, 0))]),
        ])",
    ] {
        let fields = format!(
            r#"materials: {{"crown": Dielectric(ior: 1.5), "flint": Dielectric(ior: 1.7)}}, {}, objects: [(
                shape: {shape}, transform: [Scale(1.2, 0.4, -0.8), Shear(xy: 0.3), RotateX(30)],
                emission: (flux: 100),
            )]"#,
            detector_box()
        );
        total(detector_readings(&fields, 16).iter().map(|reading| reading.flux)).assert_near(100.0, 0.1);
    }
}

#[test]
fn a_texture_multiplies_a_lamps_power_and_what_is_cut_away_does_not_glow() {
    let materials = r#"materials: {"net": Diffuse(reflectance: 0, opacity: Checker(a: 0.2, b: 1, count: (2, 2)))}"#;
    for (rest, share) in [("texture: Checker(a: 0, b: 0.5))", 0.25), (r#"), material: "net""#, 0.6)] {
        let lamp = format!("(shape: {}, emission: (power: 2, {rest})", floor(0.0, 0.5));
        let readings = detector_readings(&format!("{materials}, objects: [{lamp}], {}", detector_box()), 16);
        total(readings.iter().map(|reading| reading.power)).assert_near(2.0 * share, 0.002);
    }
}

#[test]
fn a_lamp_with_holes_lights_a_floor_by_what_is_left_of_it_under_every_integrator() {
    // A coaxial disc of radius 1, at a height of 2 above the white floor, has a form factor of a fifth.
    let scene = scene(
        r#"camera: (position: (0, 0.1, 0), orthographic_height: 0.02),
        materials: {"white": Diffuse(reflectance: 1), "gauze": Diffuse(reflectance: 0, opacity: 0.3)},
        objects: [(shape: Disc(radius: 0.1), material: "white"),
            (shape: Disc(center: (0, 2, 0), normal: (0, -1, 0)), material: "gauze", emission: (luminance: 100))]"#,
    );
    for integrator in [brewster::Integrator::Path, brewster::Integrator::Light, brewster::Integrator::Vcm] {
        let options = brewster::Options::default().size(8, 8).samples(64).integrator(integrator);
        SampleMean::from_trials(trials(&scene, &options, 0..12).iter().map(|film| mean_xyz(film).y))
            .assert_near(6.0, 0.001);
    }
}

#[test]
fn a_cameras_lens_that_is_opaque_to_the_eye_passes_infrared_by_fresnels_equations() {
    let scene = scene(
        "wavelengths_nm: (1000, 1100), environment: (spectrum: 1),
        camera: (position: (0, 0, 10), sensor_height_mm: 0.1, f_number: 16, diffraction: false, lens: [
            (radius_mm: 100, thickness_mm: 2, ior: Complex(n: 3, k: Table([(900, 0.03), (950, 0), (1100, 0)])), diameter_mm: 10),
            (radius_mm: Flat, diameter_mm: 10),
        ])",
    );
    // The lens has the same n at 587.6 nm, where the exposure makes up for the reflections alone.
    let film = render_8x8(&scene, 1024, true);
    SampleMean::over_pixels(&film, |x, y| f64::from(film.bands(x, y).iter().sum::<f32>()) / 30.0)
        .assert_near(1.0, 1e-3);
}
