//! Tests that a bad scene gets a message with its location and its remedy, and that nothing panics.

use brewster::{Integrator, Options, Scene};

use crate::lab::*;

const START: &str = "Scene(\n    camera: (position: (0, 0, 5)),\n    ";

/// Returns the error, or else the warnings, for a scene that has `fields` on its third line.
fn message(fields: &str) -> String {
    let files = folder(&[
        ("percent.csv", b"400,20\n700,80\n"),
        ("two.csv", b"nm,red,blue\n400,0,1\n700,1,0\n"),
        ("narrow.csv", b"400,2.46\n700,2.41\n"),
        ("far.csv", b"2000,0.2\n3000,0.3\n"),
        ("nan.obj", b"v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"),
        ("short.obj", b"v 0 0 0\nv 1 0 0\nf 1 2 3\n"),
        ("comma.obj", b"v 0 0 0\n\nv 1,5 0 0\n"),
        ("empty.stl", b""),
        (
            "huge.ply",
            b"ply\nformat binary_little_endian 1.0\nelement vertex 4000000000\nproperty float x\nend_header\n",
        ),
    ]);
    match Scene::parse(&format!("{START}{fields}\n)"), files.path().join("bad.ron")) {
        Ok(scene) => scene.warnings().iter().map(|warning| format!("warning: {warning}")).collect(),
        Err(error) => format!("error: {error}"),
    }
}

/// Each case is a scene's fields, where `^` marks the place that the message must point at, and words that the message
/// must hold.
#[track_caller]
fn assert_reports(level: &str, cases: &[(&str, &str)]) {
    for (fields, cure) in cases {
        let (column, text) = (5 + fields.find('^').unwrap(), message(&fields.replace('^', "")));
        let is_right =
            text.starts_with(level) && text.contains(&format!("bad.ron:3:{column}\n")) && text.contains(cure);
        assert!(is_right, "{fields} should give \"{cure}\" at column {column}, but gives\n{text}");
    }
}

#[test]
fn errors_name_the_file_line_column_and_what_would_be_valid() {
    assert_reports(
        "error",
        &[
            ("render: (integrator: ^VCM)", "did you mean `Vcm`?"),
            ("environment: (luminance: Keys([(1, 2), (^1, 3)]))", "later than the one before"),
            (r#"materials: {"a": ^Mix(a: "a", b: Diffuse())}"#, "contains itself"),
            (r#"materials: {"a": Translucent(reflectance: 0.7, transmission: ^0.7)}"#, "may sum to 1"),
            (r#"materials: {"a": Dielectric(interior: (scattering: ^Checker(a: 0, b: 1)))}"#, "a volume has none"),
            ("air: ^(scattering: Noise(a: 0, b: 1))", "give the air a `radius`"),
            (
                "lights: [^Beam(position: (0, 0, 0), direction: (1, 0, 0), emission: (power: 1))]",
                "either a `radius` or a `slit`",
            ),
            ("lights: [Beam(radius: 1, divergence: ^180)]", "from 0.0001 to 170 degrees"),
            ("detectors: [^Irradiance(name: \"a\")]", "needs the field `size`"),
            ("detectors: [Irradiance(name: ^\"../a\", size: (1, 1))]", "because it names files"),
            ("detectors: [Spectrometer(radius: 1, range_nm: ^(300, 400))]", "within the scene's 360 to 830 nm"),
            ("detectors: [Spectrometer(radius: 1, bin_nm: ^0)]", "from 0.001 to 470"),
            (
                "detectors: [^Irradiance(name: \"a\", position: (0, 0, 0), facing: (0, 1, 0), size: (1, 1), pixels: (4000, 4000))]",
                "4194304 pixels and bins in all",
            ),
            ("^objcts: []", "did you mean `objects`?"),
            ("film: (size: (4, 4) ^filter: Box)", "missing comma"),
            ("film: (size: (^0, 4))", "a whole number from 1 to 65536"),
            ("film: (size: ^(60000, 60000))", "the limit is 16 GiB"),
            ("unit: Metre, ^unit: Metre", "given twice"),
            ("unit: ^Meter", "did you mean `Metre`?"),
            ("version: ^2, unheard_of: 1", "needs a newer Brewster"),
            ("wavelengths_nm: (^0.4, 0.7)", "from 100 to 20000"),
            ("objects: [^Sphere(radius: 1)]", "(shape: Sphere(...)"),
            ("objects: [(shape: ^sphere())]", "did you mean `Sphere`?"),
            ("objects: [(shape: Sphere(^centre: (0, 0, 0)))]", "did you mean `center`?"),
            ("objects: [(shape: Sphere(radius: ^-1))]", "`radius` must be above 0"),
            ("objects: [(shape: Sphere(radius: ^NaN))]", "must be finite"),
            ("objects: [(shape: Sphere(radius: ^1e999))]", "must be finite"),
            ("objects: [(shape: Sphere(center: ^(1, 2)))]", "like (x, y, z)"),
            ("objects: [(shape: ^Quad(u: (1, 0, 0)))]", "needs the field `v`"),
            ("objects: [(shape: ^Quad(u: (1, 0, 0), v: (2, 0, 0)))]", "no area"),
            ("objects: [(shape: Box(min: (0, 0, 0), max: ^(1, 0, 1)))]", "above `min`"),
            ("objects: [(shape: Polygon(points: ^[(0, 0, 0), (3, 3, 0), (3, 0, 0), (0, 1, 0)]))]", "crosses itself"),
            ("objects: [(shape: Sphere(), transform: [^Scale(1, 0, 1)])]", "flattens"),
            (
                r#"materials: {"glass": Dielectric()}, objects: [(shape: Sphere(), material: ^"Glass")]"#,
                "did you mean \"glass\"?",
            ),
            (r#"materials: {"a": Diffuse(), ^"a": Diffuse()}"#, "twice"),
            (r#"materials: {"a": Dielectric(ior: ^"BK7")}"#, "\"N-BK7\""),
            (r#"materials: {"a": Dielectric(ior: ^0)}"#, "from 0.01"),
            (r#"materials: {"a": Dielectric(ior: Sellmeier(b: [1], c: ^[0.25]))}"#, "pole at 500.0 nm"),
            (r#"materials: {"a": Diffuse(reflectance: ^Rgb(255, 0, 0))}"#, "not 0 to 255"),
            (r#"materials: {"a": Diffuse(reflectance: Table([(^0.4, 1), (0.7, 0)]))}"#, "nanometres"),
            (r#"materials: {"a": Diffuse(reflectance: ^File("percent.csv"))}"#, "put % in"),
            (r#"materials: {"a": Diffuse(reflectance: File(^"two.csv"))}"#, "\"red\" or \"blue\""),
            (r#"materials: {"a": Diffuse(reflectance: File(^"far.csv"))}"#, "covers 2000 to 3000 nm"),
            (r#"objects: [(shape: Mesh(file: ^"none.obj"))]"#, "cannot read"),
            (r#"objects: [(shape: Mesh(file: ^"nan.obj"))]"#, "must be finite"),
            (r#"objects: [(shape: Mesh(file: ^"short.obj"))]"#, "does not have"),
            (r#"objects: [(shape: Mesh(file: ^"comma.obj"))]"#, "line 3"),
            (r#"objects: [(shape: Mesh(file: ^"empty.stl"))]"#, "no faces"),
            (r#"objects: [(shape: Mesh(file: ^"huge.ply"))]"#, "more than the file can hold"),
            (r#"environment: (image: ^"two.csv")"#, "not an OpenEXR"),
            (r#"environment: (spectrum: ^"D56", luminance: 1)"#, "\"D65\""),
            ("environment: (luminance: 1, radiance: ^1)", "only one of"),
            ("environment: (spectrum: ^Line(1064), radiance: 1)", "no light in the scene's 360 to 830 nm"),
            ("wavelengths_nm: (900, 1100), environment: (spectrum: Line(1064), luminance: ^1)", "given as `radiance`"),
            (
                r#"lights: [Point(position: (0, 0, 0), emission: ^(spectrum: "A"))]"#,
                "`intensity`, `radiant_intensity`, `flux` or `power`",
            ),
            ("lights: [Distant(direction: ^(0, 0, 0), emission: (illuminance: 1))]", "a direction"),
            ("environment: (luminance: 1), air: ^(scattering: 0.1)", "`radius`"),
            (
                r#"materials: {"a": ThinFilm(layers: [(ior: 1.33, thickness_nm: ^-5)])}"#,
                "`thickness_nm` must be 0 or more",
            ),
            (
                r#"materials: {"a": ThinFilm(layers: [(ior: 1.33, thickness_nm: Noise(a: 1, b: ^-5))])}"#,
                "`thickness_nm` must be 0 or more",
            ),
            (
                r#"materials: {"a": ThinFilm(layers: [^(repeat: 9999, layers: [(repeat: 9999, layers: [(ior: 2, thickness_nm: 5)])])])}"#,
                "at most 10000 layers",
            ),
            (r#"materials: {"a": Grating(pitch_nm: ^0)}"#, "`pitch_nm` must be from 10"),
            (
                r#"materials: {"a": Grating(pitch_nm: 700, profile: Lamellar(width_nm: ^800, depth_nm: 1))}"#,
                "`width_nm` must be from 0 to 700",
            ),
            (
                r#"materials: {"a": Grating(pitch_nm: 700, profile: ^Table([(order: 0, efficiency: 0.6), (order: 1, efficiency: 0.6)]))}"#,
                "sum to 1.200",
            ),
            (
                r#"materials: {"a": Grating(pitch_nm: 700, profile: Polyline([(0, 0), (300, 90), (^200, 0)]))}"#,
                "cannot overhang",
            ),
            (
                r#"materials: {"a": Grating(pitch_nm: 700, profile: Polyline([(0, 0), (^701, 90)]))}"#,
                "within 700 nm of the first",
            ),
            (
                r#"materials: {"a": Grating(pitch_nm: 700, profile: Polyline([(0, 0), (300, ^1e14)]))}"#,
                "heights are within 100000 nm of 0",
            ),
            (
                r#"materials: {"a": Grating(pitch_nm: 150, transmits: true, profile: ^Lamellar(width_nm: 0, depth_nm: 99))}"#,
                "with gaps",
            ),
            (r#"materials: {"a": Grating(pitch_nm: 700, profile: ^Polyline([]))}"#, "from 2 to 1000 points"),
            (
                r#"materials: {"a": Grating(pitch_nm: 700, profile: Trapezoid(top_nm: 400, bottom_nm: ^400, depth_nm: 9))}"#,
                "from 0 to 300",
            ),
            (r#"materials: {"a": Grating(pitch_nm: 700, profile: Blazed(angle: 20, apex: ^60))}"#, "from 70 to 159"),
            (
                r#"materials: {"a": Grating(pitch_nm: 700, coating: ^[(ior: 2, thickness_nm: 1e5, incoherent: true)])}"#,
                "cannot be `incoherent`",
            ),
            (
                "objects: [(shape: Lens(radii: (^10, Flat), thickness: 20, diameter: 25))]",
                "`radii` the surface is only 20.0",
            ),
            (
                "objects: [(shape: Lens(radii: (13, -13), thickness: ^1, diameter: 10))]",
                "`thickness` must be at least 2.0",
            ),
            ("objects: [(shape: Lens(radii: (13, -13), thickness: ^-1, diameter: 10))]", "`thickness` must be above 0"),
            ("objects: [(shape: Difference([Sphere(), ^Disc()]))]", "only closed solids"),
            ("objects: [(shape: ^Intersection([Sphere(), Sphere(center: (5, 0, 0))]))]", "is empty"),
            (r#"materials: {"a": Diffuse()}, objects: [(shape: Prism(), faces: {"top": ^"a"})]"#, "\"base\""),
            (r#"materials: {"a": Diffuse(reflectance: ^Table([(4000, 0), (7000, 1)]))}"#, "covers 4000 to 7000 nm"),
            (r#"groups: {"a": [(group: "b")], "b": [(group: ^"a")]}"#, "contains itself"),
        ],
    );
}

#[test]
fn doubtful_scenes_get_warnings() {
    let lit = "environment: (luminance: 1)";
    assert_reports(
        "warning",
        &[
            (
                &format!(
                    r#"{lit}, materials: {{"a": Dielectric(ior: ^File("narrow.csv"))}}, objects: [(shape: Sphere(), material: "a")]"#
                ),
                "valid from 400 to 700 nm",
            ),
            (
                &format!(r#"{lit}, materials: {{"a": Dielectric()}}, objects: [(shape: ^Disc(), material: "a")]"#),
                "is open",
            ),
            (r#"wavelengths_nm: (400, 1000), environment: (spectrum: ^"D65")"#, "valid from 300 to 830 nm"),
        ],
    );
    assert!(message("").contains("has no light"));
    assert!(message("wavelengths_nm: (900, 1100), environment: (spectrum: 1)").contains("spectral bands"));
    let diamond = r#"materials: {"a": Dielectric(ior: File("narrow.csv"))}"#;
    assert_eq!(
        message(&format!(
            r#"environment: (spectrum: Line(532)), {diamond}, objects: [(shape: Sphere(), material: "a")]"#
        )),
        ""
    );
    assert_eq!(message(&format!("{lit}, {diamond}")), "");
    let mixed = r#"materials: {"a": Plastic(ior: File("narrow.csv")), "b": Mix(a: "a", b: Diffuse())}"#;
    assert_eq!(message(&format!("{lit}, {mixed}")), "");
    let used = message(&format!(r#"{lit}, {mixed}, objects: [(shape: Sphere(), material: "b")]"#));
    assert_eq!(used.matches("valid from 400 to 700 nm").count(), 1, "{used}");
}

#[test]
fn runaway_groups_and_nesting_are_refused() {
    let chain = |copies: usize, length: usize| {
        let group =
            |level: usize| format!(r#""{level}": [{}],"#, format!(r#"(group: "{}"),"#, level + 1).repeat(copies));
        message(&format!(r#"groups: {{{} "{length}": []}}"#, (0..length).map(group).collect::<String>()))
    };
    assert!(chain(10, 30).contains("limit of 20000000 objects"));
    assert!(chain(1, 5000).contains("at most 64 deep"));
    assert!(message(&format!("objects: {}", "[".repeat(100_000))).contains("nested 500 deep"));
}

/// Replaces numbers of the scenes, and bytes of the files, with troublesome ones.
#[test]
#[ignore = "slow"]
fn damaged_scenes_and_files_load_or_fail_but_never_panic_or_give_nan() {
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let text = std::fs::read_to_string(source.join("everything.ron")).unwrap();
    let cases = std::cell::Cell::new(0);
    let exercise = |text: &str, folder: &std::path::Path| {
        if let Ok(scene) = Scene::parse(text, folder.join("damaged.ron")) {
            // VCM costs far more to set up, so it takes only some of the cases.
            cases.set(cases.get() + 1);
            let integrator = if cases.get() % 11 == 0 { Integrator::Vcm } else { Integrator::Path };
            let film = scene.render(&Options::default().size(4, 3).samples(2).integrator(integrator)).unwrap().film;
            assert!(
                pixels(&film).all(|(x, y)| film.xyz(x, y).iter().all(|value| value.is_finite() && *value >= 0.0)),
                "{text}"
            );
        }
    };
    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let starts = text.char_indices().filter(|&(at, c)| is_number(c) && text[..at].ends_with([' ', '(', '-', '[']));
    for ((start, _), wild) in
        starts.step_by(4).zip(["0", "1e15", "1e-15", "-1", "1e-300", "0.999999", "\"x\""].iter().cycle())
    {
        exercise(&format!("{}{wild}{}", &text[..start], text[start..].trim_start_matches(is_number)), &source);
    }
    let world = std::fs::read_to_string(source.join("world.ron")).unwrap();
    for text in [world, std::fs::read_to_string(source.join("lens.ron")).unwrap()] {
        let starts = text.char_indices().filter(|&(at, c)| is_number(c) && text[..at].ends_with([' ', '(', '-', '[']));
        for ((start, _), wild) in starts.step_by(2).zip(["0", "1e15", "1e-15", "-1", "1e-300"].iter().cycle()) {
            exercise(&format!("{}{wild}{}", &text[..start], text[start..].trim_start_matches(is_number)), &source);
        }
    }
    for (cut, _) in text.char_indices().step_by(73) {
        exercise(&text[..cut], &source);
    }

    for (name, user) in [
        ("wedge.obj", r#"objects: [(shape: Mesh(file: "wedge.obj"), material: "a")], materials: {"a": Dielectric()}"#),
        ("tile.ply", r#"objects: [(shape: Mesh(file: "tile.ply", smooth_angle: 20))]"#),
        ("facet.stl", r#"objects: [(shape: Mesh(file: "facet.stl"), emission: (flux: 1))]"#),
        ("paint.csv", r#"materials: {"a": Diffuse(reflectance: File(path: "paint.csv", column: "red"))}"#),
        ("resin.yml", r#"materials: {"a": Dielectric(ior: File("resin.yml"))}"#),
    ] {
        let whole = std::fs::read(source.join(name)).unwrap();
        for (at, wild) in (0..whole.len()).step_by(5).zip(b"9-\n\xff 0e,\"".iter().cycle()) {
            for bytes in [[&whole[..at], &[*wild], &whole[at + 1..]].concat(), whole[..at].to_vec()] {
                exercise(
                    &format!("{START}environment: (spectrum: Line(550)), {user})"),
                    folder(&[(name, &bytes)]).path(),
                );
            }
        }
    }
}

#[test]
fn mistakes_in_polarising_parts_name_their_cure() {
    assert_reports(
        "error",
        &[
            (r#"materials: {"a": Dielectric(ior: ^"N-BK7", optic_axis: (0, 1, 0))}"#, "\"calcite\""),
            (r#"materials: {"a": Dielectric(ior: "quartz", optic_axis: ^(0, 0, 0))}"#, "a direction"),
            (r#"materials: {"a": Dielectric(ior: "quartz", optic_axis: (0, 1, 0), roughness: ^0.1)}"#, "polished"),
            (r#"materials: {"a": Dielectric(ior: ^Uniaxial(ordinary: 1.5, extraordinary: 1.6))}"#, "`optic_axis`"),
            (r#"materials: {"a": Dielectric(ior: "quartz", overlap: ^1)}"#, "`optic_axis`"),
            (r#"materials: {"a": Dielectric(ior: "quartz", interior: (hand: ^Left))}"#, "needs a `rotation`"),
            (r#"materials: {"a": Dielectric(interior: (rotation: 5, rotation_across: ^1))}"#, "`optic_axis`"),
            (r#"materials: {"a": Dielectric(interior: (rotation: ^Rgb(1, 1, 1)))}"#, "`Drude`"),
            (
                r#"materials: {"a": Dielectric(interior: (rotation: Drude(sodium: 5, resonance_nm: ^500)))}"#,
                "below 360",
            ),
            ("air: (absorption: ^Uniaxial(ordinary: 1, extraordinary: 2))", "`optic_axis`"),
            (r#"materials: {"a": ^WavePlate(angle: 45)}"#, "`waves`"),
            (r#"materials: {"a": WavePlate(crystal: "quartz", waves: ^0.5)}"#, "or `waves`"),
            (r#"materials: {"a": ^WavePlate(crystal: "quartz")}"#, "`thickness_nm`"),
            (r#"materials: {"a": Polariser(leakage: ^2)}"#, "from 0 to 1"),
            ("environment: (luminance: 1, polarisation: ^Stokes(1, 1, 1, 0))", "degree of 1.414"),
            ("environment: (luminance: 1, polarisation: ^Circular)", "`RightCircular`"),
            ("air: (scattering: Rayleigh(1), anisotropy: ^0.5)", "no `anisotropy`"),
        ],
    );
}
