//! Lenses, prisms, mirrors, apertures and combined solids.

use glam::DVec3;

use crate::lab::*;

const GLASSES: &str = r#"unit: Millimetre, materials: {"crown": Dielectric(ior: "N-BK7"), "flint": Dielectric(ior: "F2"),
    "dense": Dielectric(ior: "N-SF11"), "water": Dielectric(ior: "water"), "plain": Dielectric(ior: 1.5), "dark": Dielectric(ior: 1, interior: (absorption: 1))}"#;

/// Where a ray that starts parallel to the z axis crosses it, and how many surfaces it meets.
fn focus(object: &str, height: f64, nm: &str) -> (f64, usize) {
    let hits = trace(
        &format!("{GLASSES}, objects: [({object})]"),
        &format!("{} --wavelength {nm}", ray((0.0, height, -50.0), DVec3::Z)),
    );
    let (point, direction) = (vector(&hits[hits.len() - 1], ""), vector(&hits[hits.len() - 1], "dir_"));
    (point.z - point.y * direction.z / direction.y, hits.len())
}

#[test]
fn singlets_and_an_achromat_focus_where_optiland_says() {
    let rows = reference("lens.csv");
    assert_eq!(rows.len(), 63);
    for row in rows {
        let (object, last_vertex, surfaces) = match row["lens"].as_str() {
            "singlet_curved_first" => {
                (r#"shape: Lens(radii: (50, Flat), thickness: 4, diameter: 25.4), material: "crown""#, 4.0, 2)
            }
            "singlet_flat_first" => {
                (r#"shape: Lens(radii: (inf, -50), thickness: 4, diameter: 25.4), material: "crown""#, 4.0, 2)
            }
            _ => (
                r#"shape: Doublet(radii: (44.8, -44.8, -810), thicknesses: (6, 2.5), diameter: 25.4, materials: ("crown", "flint"))"#,
                8.5,
                3,
            ),
        };
        let (crossing, hits) = focus(object, number(&row["height_mm"]).max(1e-3), &row["wavelength_nm"]);
        // Indices are kept in 32 bits, which is worth up to 4e-5 mm here.
        assert!(
            (crossing - last_vertex - number(&row["crossing_mm"])).abs() < 5e-5 && hits == surfaces,
            "{row:?}: {crossing}"
        );
    }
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

fn degrees_between(first: DVec3, second: DVec3) -> f64 {
    first.cross(second).length().atan2(first.dot(second)).to_degrees()
}

#[test]
fn a_flint_prism_deviates_as_optiland_says() {
    for row in reference("prism.csv") {
        let (sin, cos) = (number(&row["incidence_deg"]) - 30.0).to_radians().sin_cos();
        let (direction, entry) = (DVec3::new(cos, sin, 0.0), DVec3::new(-7.5, 7.5 * 3_f64.sqrt(), 0.0));
        let fields = format!(r#"{GLASSES}, objects: [(shape: Prism(side: 30), material: "dense")]"#);
        let hits =
            trace(&fields, &format!("{} --wavelength {}", ray(entry - direction, direction), row["wavelength_nm"]));
        assert!((number(&hits[0]["angle_in"]) - number(&row["incidence_deg"])).abs() < 1e-9 && hits.len() == 2);
        assert!(
            (degrees_between(direction, vector(&hits[1], "dir_")) - number(&row["deviation_deg"])).abs() < 5e-5,
            "{row:?}"
        );
    }
}

#[test]
fn a_drop_of_water_puts_both_rainbows_where_optiland_says() {
    for row in reference("rainbow.csv") {
        let angles = |turns: &str, middle: f64| -> Vec<f64> {
            let flags = format!(
                "{} --fan 301 --width 0.03 --turns {turns} --wavelength {}",
                ray((0.0, middle, -2.0), DVec3::Z),
                row["wavelength_nm"]
            );
            let hits = trace(&format!(r#"{GLASSES}, objects: [(shape: Sphere(), material: "water")]"#), &flags);
            hits.iter()
                .filter(|hit| hit["hit"] == turns.split(',').count().to_string())
                .map(|hit| degrees_between(DVec3::NEG_Z, vector(hit, "dir_")))
                .collect()
        };
        assert!(
            (angles("T,R,T", 0.86).into_iter().fold(0.0, f64::max) - number(&row["primary_deg"])).abs() < 5e-5,
            "{row:?}"
        );
        assert!(
            (angles("T,R,R,T", 0.95).into_iter().fold(180.0, f64::min) - number(&row["secondary_deg"])).abs() < 5e-5,
            "{row:?}"
        );
    }
}

#[test]
fn a_lens_is_the_same_glass_as_two_balls_and_a_cylinder_intersected() {
    let view = |shape: &str| {
        let materials = r#"{"glass": Dielectric(), "floor": Diffuse(reflectance: Checker(a: 0.9, b: 0.1))}"#;
        let objects =
            format!(r#"[(shape: {}, material: "floor"), (shape: {shape}, material: "glass")]"#, floor(-2.0, 4.0));
        shoot(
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
            meter((0.0, from, 0.0), down(0.0))
        );
        luminance(&scene_in(files.path(), &fields), 64).is(f64::exp(-thickness), 2e-5);
        let solid = format!(r#"{GLASSES}, objects: [(shape: {shape}, material: "plain")]"#);
        if !shape.contains("Mesh") {
            assert_eq!(
                trace(&solid, &ray((0.0, 5.0, 0.0), down(0.0))).len(),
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
                "{}, environment: (luminance: 1), objects: [(shape: Aperture({opening}))]",
                meter((x, y, -1.0), DVec3::Z)
            );
            luminance(&scene(&fields), 64).is(expected, 1e-5);
        }
    }
}

#[test]
fn a_combined_solid_can_glow() {
    // Half a ball, with its flat side down, lights a floor as a disc does.
    let dome = "Intersection([Sphere(center: (0, 1, 0)), Box(min: (-2, 1, -2), max: (2, 3, 2))])";
    let fields = format!(
        "{}, objects: [(shape: Disc(radius: 0.01)), (shape: {dome}, emission: (luminance: 1))]",
        meter((0.0, 0.5, 0.0), down(0.0))
    );
    luminance(&scene(&fields), 1024).is(0.25, 1e-5);
}
