//! Tests `brewster trace`, `brewster materials` and users' own refractive indices.

use brewster::ErrorKind;
use brewster::analysis::CastRay;

use crate::command::brewster;
use crate::lab::*;

const SLAB: &[u8] = br#"Scene(camera: (position: (0, 3, 3), look_at: (0, 0, 0)), film: (size: (101, 101)),
    materials: {"<b>&": Dielectric(ior: 1.52, coating: [(ior: 1.38, thickness_nm: 99.6377)]), "glass": Dielectric(interior: (absorption: 0.1))},
    objects: [(name: "=1+1 <script>", shape: Box(min: (-9, -1, -9), max: (9, 0, 9)), material: "glass"), (shape: Disc(center: (0, -2, 0), radius: 9))])"#;

#[test]
fn trace_follows_a_pixel_through_a_slab_and_reports_each_hit() {
    let hits = run_csv(&[("a.ron", SLAB)], "trace a.ron --pixel 50,50 --csv");
    let (passed, inside) = (1.0 - fresnel(45.0, 1.0, 1.5), (0.5_f64.sqrt() / 1.5).asin());
    let through = slab_transmittance(45.0, 1.5);
    for (hit, column, expected) in [
        (0, "n_from", 1.0),
        (0, "n_to", 1.5),
        (0, "angle_in", 45.0),
        (0, "angle_out", inside.to_degrees()),
        (0, "R", 1.0 - passed),
        (1, "T", through / passed),
        (1, "n_from", 1.5),
        (1, "z", -inside.tan()),
        (2, "power", through * (-0.1 / inside.cos()).exp()),
    ] {
        assert!((number(&hits[hit][column]) - expected).abs() < 1e-6, "{column}: {:?}", hits[hit]);
    }
    assert_eq!((hits.len(), hits[0]["object"].as_str(), hits[2]["turn"].as_str()), (3, "'=1+1 <script>", "end"));
    let (_, text, warnings) = brewster(folder(&[("a.ron", SLAB)]).path(), "trace a.ron --pixel 50,50 --turns r");
    assert!(
        text.contains("=1+1 <script>") && text.contains("turned by 90.0000 degrees") && warnings.is_empty(),
        "{text}{warnings}"
    );
}

#[test]
fn cast_rays_meet_a_ball_where_pythagoras_says_and_bad_rays_are_refused() {
    let scene = scene("camera: (position: (0, 0, 4)), objects: [(shape: Sphere(radius: 1))]");
    let ray = |x: f64| CastRay { origin: [x, 0.0, 4.0], direction: [0.0, 0.0, -2.0], max_distance: 3.5 };
    // There are enough rays for several batches.
    let rays: Vec<CastRay> = (0..1000).map(|step| ray(f64::from(step) * 0.0012)).collect();
    let (distances, are_occluded) = (scene.hit_distances(&rays).unwrap(), scene.are_occluded(&rays).unwrap());
    for (at, ray) in rays.iter().enumerate() {
        let expected = Some(4.0 - (1.0 - ray.origin[0].powi(2)).sqrt()).filter(|&distance| distance < 3.5);
        assert_eq!([distances[at].is_some(), are_occluded[at]], [expected.is_some(); 2], "{ray:?}");
        assert!(distances[at].zip(expected).is_none_or(|(found, expected)| (found - expected).abs() < 1e-12));
    }
    for bad in [ray(f64::NAN), CastRay { direction: [0.0; 3], ..ray(0.0) }, CastRay { max_distance: -1.0, ..ray(0.0) }]
    {
        assert_eq!(scene.hit_distances(&[ray(0.0), bad]).unwrap_err().kind(), ErrorKind::InvalidSetting);
    }
}

#[test]
fn drawings_hold_every_ray_and_keep_names_as_text() {
    let files = folder(&[("a.ron", SLAB)]);
    let drawing = |arguments: &str| {
        assert_eq!(brewster(files.path(), arguments).0, 0);
        std::fs::read_to_string(files.path().join("out.svg")).unwrap()
    };
    let section = drawing("trace a.ron --pixel 50,50 --fan 5 --wavelength 450,650 --svg out.svg");
    assert!(
        section.matches("<polyline").count() == 10
            && section.contains("&lt;script&gt;")
            && !section.contains("<script")
            && !section.contains("NaN")
    );
    let plot = drawing("materials <b>& --scene a.ron --angle 0:90:1 --plot out.svg");
    assert!(plot.contains("&lt;b&gt;&amp;") && plot.contains("Rp") && !plot.contains("<b>"));
}

#[test]
fn materials_lists_searches_and_tabulates() {
    let names =
        |arguments: &str| run_csv(&[], arguments).into_iter().map(|row| row["name"].clone()).collect::<Vec<_>>();
    assert_eq!(names("materials --csv").len(), 209 + 914);
    assert_eq!(names("materials --csv --search METAL"), ["Al", "Ag", "Au", "Cu", "Cr", "Ti"]);
    assert_eq!(names("materials --csv n-bk7h"), ["N-BK7HT", "N-BK7HTi"]);
    let has = |family: &str, name: &str| names(&format!("materials --csv {family}")).iter().any(|own| own == name);
    assert!(
        has("flint", "N-SF11")
            && has("flint", "N-KF9")
            && has("Crown", "N-BK7")
            && has("crown", "N-SSK5")
            && !has("flint", "N-BK7")
    );
    let entry = &run_csv(&[], "materials --csv --search n-fk51a")[0];
    assert_eq!([&entry["n_d"], &entry["abbe_vd"]], ["1.48656", "84.47"]);
    assert!((number(&run_csv(&[], "materials n-bk7 --wavelength 486.1")[0]["n"]) - 1.522_378_66).abs() < 1e-8);

    for (stack, source) in [
        ("mgf2_quarter_wave", "1.52 --layer 1.38:99.6377"),
        ("mgf2_quarter_wave", "<b>& --scene a.ron"),
        ("soap_film", "--layer 1.33:400"),
        ("frustrated_tir", "--from 1.52 --layer 1:200"),
    ] {
        for row in
            reference("thin_film.csv").iter().filter(|row| row["stack"] == stack && row["wavelength_nm"] == "550")
        {
            let got = &run_csv(
                &[("a.ron", SLAB)],
                &format!("materials {source} --wavelength 550 --angle {}", row["angle_deg"]),
            )[0];
            assert!(
                ["Rs", "Rp", "Ts", "Tp"]
                    .iter()
                    .all(|&column| (number(&got[column]) - number(&row[column])).abs() < 1e-7),
                "{row:?}: {got:?}"
            );
        }
    }
}

#[test]
fn bad_questions_get_a_reason() {
    for (arguments, reason) in [
        ("materials diamnod", "did you mean \"diamond\""),
        ("materials 1.5 --layer MgF2:-3", "thickness must be 0 or more"),
        ("materials Au --wavelength 0.55", "from 100 to 20000 nm"),
        ("materials Au --wavelength 400:700:0", "FROM:TO:STEP"),
        ("materials paper --scene a.ron", "the scene has no material"),
        ("trace a.ron --pixel 101,0", "101x101"),
        ("trace a.ron --from 0,0,0 --direction 0,0,0", "no direction"),
        ("trace a.ron --pixel 1,1 --wavelength 1000", "outside the scene's"),
        ("trace a.ron --pixel 1,1 --turns X", "R or T"),
        ("trace a.ron --pixel 1,1 --svg a.ron", "must end in .svg"),
    ] {
        let (status, _, message) = brewster(folder(&[("a.ron", SLAB)]).path(), arguments);
        assert!([1, 2].contains(&status) && message.contains(reason), "{arguments}: {message}");
    }
}

#[test]
fn n_and_k_read_the_same_from_any_table() {
    for (name, text) in [
        ("a.yml", "DATA:\n- type: tabulated nk\n  data: |\n    0.4 1.0 2\n\n    0.6 2.0 4\n"),
        (
            "a.yaml",
            "DATA:\n- type: tabulated k\n  data: |\n    0.3 1\n    0.7 5\n- type: tabulated n\n  data: |\n    0.6 2\n    0.4 1\n",
        ),
        ("a.csv", "wl,n\n0.4,1\n0.6,2\n\nwl,k\n0.4,2\n0.6,4\n"),
        ("a.txt", "Wavelength (um) k n\n0.4 2 1\n0.6 4 2\n"),
        ("a.csv", "Sample 7\r\nWellenlänge [nm];N;K\r\n600;2,0;4,0\r\n400;1,0;2,0\r\n"),
        ("a.nk", "4000\t1\t2\n6000\t2\t4\n".replace("4000", "Angstroms\n4000").as_str()),
    ] {
        let got = &run_csv(&[(name, text.as_bytes())], &format!("materials {name} --wavelength 500"))[0];
        assert_eq!([&got["n"], &got["k"]], ["1.5", "3"], "{text}");
    }
    let (_, _, message) =
        brewster(folder(&[("a.csv", b"wl,eps real,eps imag\n0.4,1,2\n0.6,2,4\n")]).path(), "materials a.csv");
    assert!(message.contains("is not an index"));
}

#[test]
fn check_finds_parts_that_pass_through_each_other() {
    let dir = crate::test_dir::TestDir::new();
    for (second, material, crosses) in [
        ("Sphere(center: (0, 1.5, 0))", "glass", true),
        ("Sphere(center: (0, 1.5, 0))", "water", false),
        ("Sphere(radius: 0.5)", "glass", false),
        ("Box(min: (-2, 1, -2), max: (2, 2, 2))", "glass", false),
        ("Box(min: (-1, 0, -1), max: (1, 1, 1))", "glass", false),
    ] {
        let scene = format!(
            r#"Scene(camera: (position: (0, 0, 9)), environment: (luminance: 1),
            materials: {{"glass": Dielectric(), "water": Dielectric(ior: 1.33, priority: 1)}},
            objects: [(name: "block", shape: Box(min: (-1, -1, -1), max: (1, 1, 1)), material: "glass"),
                (name: "other", shape: {second}, material: "{material}")])"#
        );
        dir.write("a.ron", scene);
        assert_eq!(
            dir.run("check a.ron").contains(r#""block" and "other" pass through each other"#),
            crosses,
            "{second}"
        );
    }
}
