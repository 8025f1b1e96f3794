//! Tests lenses, prisms, mirrors, apertures and constructive solid geometry (CSG).

use glam::DVec3;

use crate::lab::*;

const GLASSES: &str = r#"unit: Millimetre, materials: {"crown": Dielectric(ior: "N-BK7"), "flint": Dielectric(ior: "F2"),
    "dense": Dielectric(ior: "N-SF11"), "water": Dielectric(ior: "water"), "plain": Dielectric(ior: 1.5), "dark": Dielectric(ior: 1, interior: (absorption: 1))}"#;

/// Returns the z at which a ray that starts parallel to the z axis crosses it, and how many surfaces the ray hits.
fn focus(object: &str, height: f64, nm: &str) -> (f64, usize) {
    let hits = trace(
        &format!("{GLASSES}, objects: [({object})]"),
        &format!("{} --wavelength {nm}", ray_flags((0.0, height, -50.0), DVec3::Z)),
    );
    let (point, direction) = (vector(&hits[hits.len() - 1], ""), vector(&hits[hits.len() - 1], "dir_"));
    (point.z - point.y * direction.z / direction.y, hits.len())
}

#[test]
fn a_hyperbolic_lens_and_a_parabolic_mirror_have_no_spherical_aberration() {
    for height in [0.5, 8.0, 19.0] {
        let lens =
            r#"shape: Lens(radii: (0, -25), conics: (0, -2.25), thickness: 10, diameter: 40), material: "plain""#;
        assert!((focus(lens, height, "550").0 - 60.0).abs() < 1e-9);
        let mirror = "shape: Mirror(radius: 60, conic: -1, diameter: 40, position: (0, 0, 5), axis: (0, 0, -1))";
        assert!((focus(mirror, height, "550").0 + 25.0).abs() < 1e-9);
    }
}

#[test]
fn a_lens_is_the_same_glass_as_two_balls_and_a_cylinder_intersected() {
    let view = |shape: &str| {
        let materials = r#"{"glass": Dielectric(), "floor": Diffuse(reflectance: Checker(a: 0.9, b: 0.1))}"#;
        let objects =
            format!(r#"[(shape: {}, material: "floor"), (shape: {shape}, material: "glass")]"#, floor(-2.0, 4.0));
        render_8x8(
            &scene(&format!(
                "camera: (position: (1, 5, 3), fov: 22), environment: (luminance: 1), materials: {materials}, objects: {objects}"
            )),
            256,
            false,
        )
    };
    let lens = view("Lens(radii: (2, -3), thickness: 0.8, diameter: 2, axis: (0, 1, 0))");
    let balls = "Sphere(center: (0, 2, 0), radius: 2), (shape: Sphere(), transform: [Scale(3), Translate(0, -2.2, 0)])";
    assert!(
        largest_difference(
            &lens,
            &view(&format!("Intersection([{balls}, Cylinder(base: (0, -5, 0), top: (0, 5, 0))])"))
        ) < 1e-4
    );
    let meniscus = "Difference([Intersection([Sphere(center: (0, 2, 0), radius: 2), Cylinder(base: (0, -1, 0))]), Sphere(center: (0, 3.5, 0), radius: 3)])";
    assert!(
        largest_difference(
            &view(&meniscus.replace("(0, -1, 0))", "(0, -1, 0), top: (0, 1, 0))")),
            &view("Lens(radii: (2, 3), thickness: 0.5, diameter: 2, axis: (0, 1, 0))")
        ) < 1e-4
    );
}

#[test]
fn combined_solids_hold_just_the_glass_that_they_should_with_no_skin_at_shared_faces() {
    let files = folder(&[("cube.obj", cube_obj(|corner| corner).as_bytes())]);
    let slab = |low: f64, high: f64| format!("Box(min: (-1, {low}, -1), max: (1, {high}, 1))");
    for (shape, from, thickness) in [
        (format!("Union([{}, {}, {}])", slab(0.0, 0.3), slab(0.3, 0.5), slab(0.4, 0.9)), 5.0, 0.9),
        (format!("Intersection([{}, Sphere()])", slab(0.25, 3.0)), 5.0, 0.75),
        (format!("Difference([{}, {}, {}])", slab(0.0, 2.0), slab(1.5, 2.0), slab(0.2, 0.6)), 5.0, 1.1),
        (format!("Difference([{}, {}])", slab(0.0, 2.0), slab(0.2, 0.6)), 1.0, 0.6),
        (
            r#"Difference([Mesh(file: "cube.obj"), Cylinder(base: (0, -1, 0), top: (0, 1, 0), radius: 0.5)])"#.into(),
            5.0,
            0.0,
        ),
        (r#"Difference([Mesh(file: "cube.obj"), Sphere(center: (0, 1, 0), radius: 0.5)])"#.into(), 5.0, 1.5),
    ] {
        let fields = format!(
            r#"{}, {GLASSES}, environment: (luminance: 1), objects: [(shape: {shape}, material: "dark")]"#,
            radiance_meter((0.0, from, 0.0), down(0.0))
        );
        luminance(&scene_in(files.path(), &fields), 64).assert_near(f64::exp(-thickness), 2e-5);
        let solid = format!(r#"{GLASSES}, objects: [(shape: {shape}, material: "plain")]"#);
        if !shape.contains("Mesh") {
            assert_eq!(
                trace(&solid, &ray_flags((0.0, 5.0, 0.0), down(0.0))).len(),
                if shape.starts_with("Diff") { 4 } else { 2 }
            );
        }
    }
}

#[test]
fn an_aperture_passes_light_only_through_its_opening() {
    for (opening, inside, outside) in [
        ("diameter: 2", (0.7, 0.7), (0.71, 0.71)),
        ("slit: (0.2, 4)", (0.09, 1.99), (0.11, 0.0)),
        ("slit: (0.2, 4)", (0.0, -1.99), (0.0, -2.01)),
    ] {
        for ((x, y), expected) in [(inside, 1.0), (outside, 0.0)] {
            let fields = format!(
                "{}, environment: (luminance: 1), objects: [(shape: Aperture({opening}, diffraction: false))]",
                radiance_meter((x, y, -1.0), DVec3::Z)
            );
            luminance(&scene(&fields), 64).assert_near(expected, 1e-5);
        }
    }
}

#[test]
fn a_combined_solid_can_glow() {
    // Half a ball, with its flat side down, lights a floor as a disc does.
    let dome = "Intersection([Sphere(center: (0, 1, 0)), Box(min: (-2, 1, -2), max: (2, 3, 2))])";
    let fields = format!(
        "{}, objects: [(shape: Disc(radius: 0.01)), (shape: {dome}, emission: (luminance: 1))]",
        radiance_meter((0.0, 0.5, 0.0), down(0.0))
    );
    luminance(&scene(&fields), 1024).assert_near(0.25, 1e-5);
}
