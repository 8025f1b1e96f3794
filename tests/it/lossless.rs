//! White furnace tests on random scenes in which nothing absorbs. Each must vanish in a furnace under every integrator,
//! and give back every watt.

use brewster::{Integrator, Options, Scene};
use glam::DVec3;

use crate::lab::*;

/// A seeded generator of random scenes, driven by Knuth's linear congruential generator.
struct SceneGenerator(u64);

impl SceneGenerator {
    fn new(seed: u64) -> Self {
        Self((seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((low + (high - low) * (self.0 >> 11) as f64 / (1_u64 << 53) as f64) * 1e4).round() / 1e4
    }

    fn below(&mut self, count: usize) -> usize {
        self.between(0.0, 1e4 * count as f64) as usize % count
    }

    fn vector(&mut self, reach: f64) -> DVec3 {
        DVec3::from_array([0; 3].map(|_| self.between(-reach, reach)))
    }

    fn roughness(&mut self) -> String {
        let alpha = match self.below(5) {
            0 | 1 => "0".into(),
            2 => self.between(0.02, 0.2).to_string(),
            3 => self.between(0.2, 1.0).to_string(),
            _ => "Checker(a: 0, b: 0.5)".into(),
        };
        format!("roughness: {alpha}")
    }

    fn layers(&mut self, least: usize) -> String {
        let count = least + self.below(4) / 2;
        let layer = |_| format!("(ior: {}, thickness_nm: {}),", self.between(1.3, 2.4), self.between(40.0, 300.0));
        format!("[{}]", (0..count).map(layer).collect::<String>())
    }

    fn interior(&mut self) -> String {
        let thickness = self.between(0.3, 3.0);
        match self.below(3) {
            0 => format!("interior: (scattering: {thickness}, anisotropy: {})", self.between(-0.3, 0.7)),
            1 => format!("interior: (scattering: {thickness}, phase: Rayleigh)"),
            _ => format!("interior: (scattering: Table([(400, {thickness}), (700, 0.3)]), density: Noise(size: 0.5))"),
        }
    }

    /// An optically active crystal, which may be coated. Its two rays may separate at once, or overlap for some or all
    /// of the way through it.
    fn crystal(&mut self, ordinary: f64) -> String {
        let (extraordinary, overlap) = [(1.6, 1e-4), (ordinary + 1e-6, 1e-4), (ordinary - 0.1, 0.02)][self.below(3)];
        format!(
            "Dielectric(ior: Uniaxial(ordinary: {ordinary}, extraordinary: {extraordinary}), optic_axis: {}, overlap: {overlap},
                coating: {}, interior: (rotation: Drude(sodium: {}), rotation_across: -0.5))",
            ron(self.vector(1.0)),
            self.layers(0),
            self.between(-200.0, 200.0),
        )
    }

    /// A grating of metal or glass, with a solved profile or a table of efficiencies. It may be rough, covered or
    /// coated.
    fn grating(&mut self, kind: usize) -> String {
        let (pitch, depth, index) = (self.between(300.0, 800.0), self.between(50.0, 250.0), self.between(1.3, 1.9));
        let profile = match kind % 5 {
            0 => format!("Sinusoidal(depth_nm: {depth})"),
            1 => format!("Blazed(angle: {})", self.between(-25.0, 25.0)),
            2 => "Table([(order: -1, te: 0.1, tm: 0.3), (order: 0, efficiency: 0.2), (order: 1, te: 0.7, tm: 0.5)])"
                .into(),
            3 => format!("Trapezoid(top_nm: 100, bottom_nm: 150, depth_nm: {depth})"),
            _ => format!("Polyline([(0, 0), (120, {depth}), (250, 40)])"),
        };
        let rest = match kind % 3 {
            0 => format!("ior: {index}"),
            1 => format!("ior: Complex(n: 0.01, k: 1000), cover: {index}, coating: {}", self.layers(0)),
            _ => "ior: Complex(n: 0.01, k: 1000)".into(),
        };
        let roughness = if kind % 2 == 1 { self.between(0.02, 0.5) } else { 0.0 };
        format!("Grating(pitch_nm: {pitch}, profile: {profile}, roughness: {roughness}, {rest})")
    }

    /// Returns whether the scene of this seed gets a grating.
    fn has_grating(seed: usize) -> bool {
        (3..12).contains(&seed) && seed % 2 == 1
    }

    const SOLID_KINDS: usize = 5;
    const KINDS: usize = 13;

    /// A lossless material of this kind. The first `SOLID_KINDS` kinds have an interior, and need a closed shape.
    fn material(&mut self, kind: usize) -> String {
        let (index, share) = (self.between(1.2, 2.2), self.between(0.1, 0.9));
        let bump = ["", "", "bump: Noise(a: 0, b: 0.02, size: 0.2)"][self.below(3)];
        match kind {
            0 => format!("Dielectric(ior: {index}, {}, coating: {}, {bump})", self.roughness(), self.layers(0)),
            1 => format!(
                "Dielectric(ior: Cauchy(a: {index}, b: 0.01), {}, priority: {})",
                self.roughness(),
                self.below(2)
            ),
            2 => format!("Dielectric(ior: {index}, {}, {})", self.roughness(), self.interior()),
            3 => format!("Dielectric(ior: 1, {})", self.interior()),
            4 => self.crystal(index),
            5 => format!("Diffuse(reflectance: 1, {bump})"),
            6 => format!(
                "Plastic(reflectance: 1, ior: {index}, {}, coating: {}, {bump})",
                self.roughness(),
                self.layers(0)
            ),
            7 => format!("Conductor(reflectance: 1, {}, coating: {}, {bump})", self.roughness(), self.layers(0)),
            8 => format!("Translucent(reflectance: {share}, transmission: {}, {bump})", 1.0 - share),
            9 => format!("ThinFilm(layers: {})", self.layers(1)),
            10 => format!("WavePlate(retardance_nm: {}, angle: {})", 900.0 * share, 90.0 * index),
            11 => format!("Mix(a: {}, b: {}, amount: {share})", self.material(6), self.material(7)),
            _ => {
                format!("Mix(a: Filter(transmission: 1), b: {}, opacity: Checker(a: 1, b: {share}))", self.material(5))
            }
        }
    }

    const MATTER_KINDS: usize = 8;

    /// A lossless material with particles, a graded index or a finish. It needs a closed shape.
    fn matter(&mut self, kind: usize) -> String {
        let (index, share) = (self.between(1.2, 1.8), self.between(0.1, 0.9));
        match kind {
            0 => format!(
                "Dielectric(ior: 1, interior: (scattering: 1, phase: Mie(radius_um: {}, ior: {index})))",
                share / 2.0
            ),
            1 => format!("Dielectric(ior: Spherical(n0: {index}, g: {}), dry: true)", share / 2.0),
            2 => format!(
                "Conductor(reflectance: 1, roughness: {share}, anisotropy: {}, angle: 30)",
                self.between(0.0, 0.9)
            ),
            3 => {
                format!("Coated(base: Diffuse(reflectance: 1, roughness: {share}), ior: {index}, {})", self.roughness())
            }
            4 => format!("Sheen(base: {}, roughness: {share})", self.material(7)),
            5 => format!("Pane(ior: {index}, roughness: {})", share / 2.0),
            6 => format!("Dielectric(ior: {index}, interior: (albedo: 1, mean_free_path: {share}))"),
            _ => self.principled(),
        }
    }

    /// A white `Principled` material, each of whose weights is 0, 1 or in between.
    fn principled(&mut self) -> String {
        let weights = "transmission_weight subsurface_weight coat_weight fuzz_weight \
            thin_film_weight base_diffuse_roughness specular_roughness specular_roughness_anisotropy coat_roughness \
            fuzz_roughness transmission_dispersion_scale";
        // Metal is black where it has no specular weight.
        let first = ["base_metalness", "specular_weight"][self.below(2)];
        let field = |name: &str| format!("{name}: {}, ", self.between(-0.5, 1.1).clamp(0.0, 1.0));
        format!(
            "Principled({}base_color: 1, subsurface_color: 1, specular_ior: {}, coat_ior: {}, geometry_thin_walled: {})",
            weights.split_whitespace().chain([first]).map(field).collect::<String>(),
            self.between(1.2, 2.0),
            self.between(1.2, 2.0),
            self.below(4) == 0,
        )
    }

    const CLOSED_SHAPES: usize = 11;
    const SHAPES: usize = 17;

    /// A shape of this kind, which fits in a ball of radius 1 about the origin. The first `CLOSED_SHAPES` kinds are
    /// closed.
    fn shape(&mut self, kind: usize) -> String {
        let parts = concat!(env!("CARGO_MANIFEST_DIR"), "/validation/suite/parts");
        let (ball, cube) = ("Sphere(radius: 0.7)", "Box(min: (-0.55, -0.55, -0.55), max: (0.55, 0.55, 0.55))");
        match kind {
            0 => ball.into(),
            1 => cube.into(),
            2 => "Cylinder(base: (0, -0.7, 0), top: (0, 0.7, 0), radius: 0.5)".into(),
            3 => format!(
                "Cone(base: (0, -0.6, 0), top: (0, 0.6, 0), base_radius: 0.7, top_radius: {})",
                self.between(0.0, 0.4)
            ),
            4 => "Prism(side: 0.9)".into(),
            5 => format!("Lens(radii: ({}, -2), thickness: 0.6, diameter: 1.4)", self.between(1.2, 4.0)),
            6 => format!("Union([{ball}, {cube}])"),
            7 => format!("Intersection([{ball}, {cube}])"),
            8 => format!("Difference([{cube}, {ball}])"),
            9 => format!(r#"Mesh(file: "{parts}/ball.obj")"#),
            10 => "HeightField(height: Noise(a: 0, b: 0.2, size: 0.6), size: (1.2, 1.2), cells: 12, depth: 0.3)".into(),
            11 => "Quad(corner: (-0.7, 0, 0.7), u: (1.4, 0, 0), v: (0, 0, -1.4))".into(),
            12 => "Disc(radius: 0.9, inner_radius: 0.2)".into(),
            13 => "Polygon(points: [(-0.7, 0, 0.7), (0.7, 0, 0.7), (0, 0, 0.2), (0, 0, -0.9)])".into(),
            14 => "Triangle(a: (-0.7, 0, 0.7), b: (0.7, 0, 0.7), c: (0, 0, -0.9))".into(),
            15 => "Mirror(radius: 1.5, diameter: 1.6)".into(),
            _ => "Cylinder(base: (0, -0.7, 0), top: (0, 0.7, 0), radius: 0.6, capped: false)".into(),
        }
    }

    /// The RON text of the materials and of the objects, which overlap and lie within 1.9 of the origin. Successive
    /// `seed`s go through all the kinds of both.
    fn materials_and_objects(&mut self, seed: usize) -> [String; 2] {
        let (mut materials, mut objects) = (r#""white": Diffuse(reflectance: 1),"#.to_owned(), String::new());
        for number in 3 * seed..3 * seed + 3 {
            let kind = number * 5 % Self::KINDS;
            let shape = number * 7 % if kind < Self::SOLID_KINDS { Self::CLOSED_SHAPES } else { Self::SHAPES };
            materials += &format!("\n\"m{number}\": {},", self.material(kind));
            objects += &format!(
                "\n(shape: {}, material: \"m{number}\", transform: [Scale(1, {}, 1), Rotate(axis: {}, angle: {}), Translate{}]),",
                self.shape(shape),
                self.between(0.6, 1.0),
                ron(self.vector(1.0)),
                self.between(0.0, 180.0),
                ron(self.vector(0.5)),
            );
        }
        if !Self::has_grating(seed) {
            let mut own = Self::new(seed as u64 + 2000);
            let kind = [0, 1, 2, 0, 3, 0, 4, 0, 5, 0, 6][seed % 11];
            let shape = own.shape(kind % 3);
            materials += &format!("\n\"matter\": {},", own.matter(kind));
            objects += &format!(
                "\n(shape: {shape}, material: \"matter\", transform: [Scale(0.6), Translate(0.4, 0.3, -0.3)]),"
            );
        }
        if Self::has_grating(seed) {
            let mut own = Self::new(seed as u64 + 1000);
            materials += &format!("\n\"ruled\": {},", own.grating(seed / 2));
            let (shape, axis, angle) =
                (own.shape([11, 12, 15][seed / 2 % 3]), ron(own.vector(1.0)), own.between(0.0, 180.0));
            objects +=
                &format!("\n(shape: {shape}, material: \"ruled\", transform: [Rotate(axis: {axis}, angle: {angle})]),");
        }
        [materials, objects]
    }

    /// The light's spectrum. A scene with a grating gets a narrow band, since the whole table would take long to solve.
    fn spectrum(&mut self, seed: usize) -> &'static str {
        let any = ["\"D65\"", "Line(550)", "\"sodium\""][self.below(3)];
        if Self::has_grating(seed) { "Table([(549.9, 0), (550, 1), (550.1, 0)])" } else { any }
    }
}

/// Asserts that the mean of `read` is near `expected`, over more and more seeds until it could detect an error of 2%.
/// Shading normals are allowed a bias of 0.3%.
#[track_caller]
fn assert_near(expected: f64, what: &str, read: impl Fn(u64) -> f64) {
    let mut values: Vec<f64> = (0..8).map(&read).collect();
    let mut found = SampleMean::from_trials(values.iter().copied());
    while found.error > 0.003 * expected && values.len() < 512 {
        values.extend((values.len() as u64..values.len() as u64 * 5 / 4).map(&read));
        found = SampleMean::from_trials(values.iter().copied());
    }
    let is_near = (found.mean - expected).abs() <= 5.0 * found.error + 0.003 * expected;
    assert!(is_near && found.error <= 0.003 * expected, "{found:?} should be {expected}: {what}");
}

/// Asserts that a random scene vanishes in a white furnace. An area light as bright as the sky is part of the furnace,
/// and gives VCM its light paths. Light tracing cannot see through glass, so it looks at a white floor under the
/// objects.
fn assert_vanishes_in_furnace(seed: usize) {
    let mut generator = SceneGenerator::new(seed as u64);
    let ([materials, objects], glow) =
        (generator.materials_and_objects(seed), format!("spectrum: {}, luminance: 100", generator.spectrum(seed)));
    let aside = "position: (0, 0, 2.5), orthographic_height: 1.5";
    let below = "position: (0, -1.95, 0), look_at: (0, -2, 0), orthographic_height: 3";
    // Light tracing needs the most samples, and the test of power follows light paths through every scene.
    let views = [(Integrator::Path, aside), (Integrator::Vcm, aside), (Integrator::Light, below)];
    for (integrator, camera) in views.into_iter().take(if seed.is_multiple_of(4) { 3 } else { 2 }) {
        let fields = format!(
            r#"camera: ({camera}), environment: ({glow}), materials: {{{materials}}},
            objects: [{objects} (shape: Disc(center: (0, -2, 0), radius: 2.2), material: "white"),
                (shape: Sphere(center: (0, 3.2, 0), radius: 1.2), emission: ({glow}))]"#
        );
        let (scene, samples) = (scene(&fields), if integrator == Integrator::Light { 256 } else { 32 });
        let options = Options::default().size(16, 16).samples(samples).integrator(integrator);
        assert_near(100.0, &format!("{integrator:?} of {fields}"), |seed| {
            mean_xyz(&scene.render(&options.clone().seed(seed)).unwrap().film).y
        });
    }
}

/// Asserts that a closed box of detectors reads all of a 1 W source, whose kind changes with the seed.
fn assert_conserves_power(seed: usize) {
    let mut generator = SceneGenerator::new(seed as u64);
    let [materials, mut objects] = generator.materials_and_objects(seed);
    let polarisation = ["", "polarisation: Linear(30)", "polarisation: RightCircular"][generator.below(3)];
    let emission = format!("emission: (spectrum: {}, power: 1, {polarisation})", generator.spectrum(seed));
    let place = "position: (0, 0.1, -2.5)";
    let light = match seed % 5 {
        0 => format!("Beam({place}, direction: (0, 0, 1), radius: 0.7, {emission})"),
        1 => format!("Spot({place}, direction: (0, 0, 1), angle: 50, {emission})"),
        2 => format!(
            "Beam({place}, direction: (0, 0, 1), slit: (0.2, 0.4), divergence: 20, profile: Gaussian, {emission})"
        ),
        3 => format!("Point(position: (0, 0, -2), {emission})"),
        _ => {
            let kind = generator.below(SceneGenerator::SHAPES);
            let shape = generator.shape(kind);
            objects += &format!(
                r#"(shape: {shape}, material: "white", {emission}, transform: [Scale(0.4), Translate(0, 0, -2.4)]),"#
            );
            String::new()
        }
    };
    let meter = |(number, outwards): (usize, DVec3)| {
        let (position, facing) = (ron(outwards * 4.0), ron(-outwards));
        format!(
            r#"Irradiance(name: "m{number}", position: {position}, facing: {facing}, size: (8, 8), pixels: (1, 1)),"#
        )
    };
    let meters: String = DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).enumerate().map(meter).collect();
    let fields = format!("materials: {{{materials}}}, objects: [{objects}], lights: [{light}], detectors: [{meters}]");
    let scene: Scene = scene(&fields);
    assert_near(1.0, &fields, |seed| {
        let measurement = scene.measure(&Options::default().samples(1).seed(seed)).unwrap();
        let budget = measurement.power_budget.unwrap();
        assert!((budget.emitted - 1.0).abs() < 0.03 && (budget.escaped - 1.0).abs() < 0.1, "{budget:?}: {fields}");
        measurement.readings.iter().map(|reading| reading.power.value).sum()
    });
}

#[test]
fn a_bumpy_mirror_leaves_an_even_sky_even() {
    for height in [0.01, 0.03, 0.08] {
        let fields = format!(
            r#"environment: (spectrum: Line(550), irradiance: 1), objects: [(shape: {}, material: "mirror")],
            materials: {{"mirror": Conductor(reflectance: 1, bump: Noise(a: 0, b: {height}, size: 0.1))}},
            detectors: [Irradiance(name: "upright", position: (0, 0.1, 0), facing: (1, 0, 0), size: (1, 0.2), pixels: (1, 1))]"#,
            floor(0.0, 1.0)
        );
        // The bumps are random, so their slopes only nearly cancel.
        SampleMean::from(detector_readings(&fields, 32)[0].power).assert_near(0.2, 0.004);
    }
}

/// An antireflection coating takes away nearly all the light that would meet a second facet, and a mirror coating adds
/// to it.
#[test]
#[ignore = "slow"]
fn coated_rough_surfaces_vanish_in_a_furnace_at_any_angle() {
    let mirror = "(ior: 2.3, thickness_nm: 60), (ior: 1.38, thickness_nm: 100),".repeat(3);
    let coated = [
        (1.5, "(ior: 1.3, thickness_nm: 106)", 1.0),
        (2.4, "(ior: 1.55, thickness_nm: 89)", 0.1),
        (2.4, "(ior: 1.55, thickness_nm: 89)", 0.9),
        (1.5, &mirror, 0.5),
    ];
    for ((index, layers, roughness), kind) in
        coated.into_iter().flat_map(|one| [(one, "Dielectric("), (one, "Plastic(reflectance: 1,")])
    {
        for degrees in [20.0, 86.0] {
            let fields = format!(
                r#"camera: (position: {}, orthographic_height: 0.01), environment: (spectrum: Line(550), luminance: 100),
                materials: {{"m": {kind} ior: {index}, roughness: {roughness}, coating: [{layers}])}},
                objects: [(shape: Box(min: (-0.5, -0.2, -0.5), max: (0.5, 0, 0.5)), material: "m")]"#,
                ron(-down(degrees))
            );
            let film = scene(&fields).render(&Options::default().size(8, 8).samples(256)).unwrap().film;
            assert!((mean_xyz(&film).y - 100.0).abs() < 1.0, "{} of {fields}", mean_xyz(&film).y);
        }
    }
}

/// The thin plate keeps its wavelengths on one path, and in the thicker ones the two rays are just separating.
#[test]
fn coated_and_active_plates_and_an_active_liquid_lose_nothing() {
    let things = r#"unit: Millimetre,
        materials: {
            "quartz": Dielectric(ior: "quartz", optic_axis: (0.1, 0, 1), coating: [(ior: 2.3, thickness_nm: 80), (ior: 1.4, thickness_nm: 90)]),
            "calcite": Dielectric(ior: "calcite", optic_axis: (1, 1, 1)), "mirror": Conductor(reflectance: 1),
            "thick": Dielectric(coating: [(ior: 2, thickness_nm: 1e5, incoherent: true)]),
            "syrup": Dielectric(ior: 1.3, interior: (rotation: Drude(sodium: 15), scattering: 0.05, phase: Rayleigh)),
        },
        objects: [
            (shape: Box(min: (-9, -7, -7.2), max: (9, 7, -7)), material: "quartz"),
            (shape: Box(min: (-9, -7, -1.5), max: (0, 7, 0)), material: "calcite", faces: {"+z": "mirror"}),
            (shape: Box(min: (1, -7, -1.5), max: (9, 7, 0)), material: "calcite", faces: {"+z": "thick"}),
            (shape: Sphere(center: (0, 0, 7), radius: 6), material: "syrup"),
        ]"#;
    let furnace = scene(&format!(
        r#"{things}, camera: (position: (3, 5, -25), fov: 40), environment: (spectrum: "sodium", luminance: 100)"#
    ));
    luminance(&furnace, 64).assert_near(100.0, 0.05);
    let beam = scene(&format!(
        r#"{things}, detectors: [Irradiance(name: "m", position: (0, 0, 20), facing: (0, 0, -1), size: (9, 9), pixels: (1, 1))],
        lights: [Beam(position: (0, 0, -9), direction: (0, 0.2, 1), radius: 4, emission: (power: 1, polarisation: Linear(30)))]"#
    ));
    let budget = beam.measure(&Options::default().samples(1)).unwrap().power_budget.unwrap();
    assert!((budget.escaped / budget.emitted - 1.0).abs() < 0.01, "{budget:?}");
}

/// Asserts that a ball of this `material` keeps 99% in a furnace, and makes no light.
fn assert_ball_vanishes(material: &str, integrator: Integrator) {
    let scene = scene(&format!(
        r#"camera: (position: (0, 0, 3), orthographic_height: 1.6), environment: (luminance: 100), materials: {{"m": {material}}},
        objects: [(shape: Sphere(), material: "m"), (shape: Sphere(center: (0, 2.2, 0)), emission: (luminance: 100))]"#
    ));
    assert_near(100.0, &format!("{integrator:?} of {material}"), |seed| {
        mean_xyz(
            &scene.render(&Options::default().size(24, 24).samples(4).integrator(integrator).seed(seed)).unwrap().film,
        )
        .y
    });
}

#[test]
fn particles_graded_glass_and_finishes_vanish_in_a_furnace() {
    for kind in 0..SceneGenerator::MATTER_KINDS {
        let material = SceneGenerator::new(kind as u64).matter(kind);
        [Integrator::Path, Integrator::Vcm].into_iter().for_each(|own| assert_ball_vanishes(&material, own));
    }
}

#[test]
fn a_film_that_reflects_totally_under_a_coat_vanishes_in_a_furnace() {
    for roughness in [0.0, 0.3] {
        let fields = format!("base_color: 1, thin_film_weight: 1, coat_weight: 1, specular_roughness: {roughness}");
        assert_ball_vanishes(&format!("Principled({fields})"), Integrator::Path);
    }
}

#[test]
#[ignore = "slow"]
fn random_principled_materials_vanish_in_a_furnace() {
    (0..12).for_each(|seed| assert_ball_vanishes(&SceneGenerator::new(seed).principled(), Integrator::Path));
}

/// A dye with a yield of 1 loses no photon, in whatever shape and among whatever scatters.
#[test]
fn random_dyes_return_each_photon() {
    for seed in 0..3 {
        let mut generator = SceneGenerator::new(seed + 3000);
        let (from_nm, to_nm) = (generator.between(300.0, 470.0), generator.between(500.0, 700.0));
        let kind = generator.below(3);
        let (shape, thickness) = (generator.shape(kind), generator.between(0.5, 3.0));
        let spectrometer = |(name, nm): (&str, f64)| {
            format!(
                r#"Spectrometer(name: "{name}", position: (0, 2, 0), facing: (0, -1, 0), radius: 1e5, range_nm: ({}, {}), bin_nm: 1),"#,
                nm.floor(),
                nm.floor() + 1.0
            )
        };
        let fields = format!(
            r#"materials: {{"mirror": Conductor(reflectance: 1), "dye": Dielectric(ior: {}, roughness: 0.3, interior: (scattering: 1,
                fluorescence: (absorption: Table([(290, {thickness}), (480, {thickness}), (481, 0)]), emission: Line({to_nm}))))}},
            objects: [(shape: {shape}, material: "dye"), (shape: Disc(center: (0, -1, 0), radius: 1e5), material: "mirror")],
            lights: [Beam(position: (0, 1.5, 0), direction: (0, -1, 0), radius: 0.3, emission: (spectrum: Line({from_nm}), power: 1))],
            detectors: [{}]"#,
            generator.between(1.2, 1.8),
            [("exciting", from_nm), ("emitted", to_nm)].map(spectrometer).concat(),
        );
        let scene = scene(&fields);
        assert_near(1.0, &fields, |seed| {
            let readings = scene.measure(&Options::default().samples(1).seed(seed)).unwrap().readings;
            readings[0].power.value + readings[1].power.value * to_nm / from_nm
        });
    }
}

#[test]
fn a_few_vanish_in_a_furnace() {
    (0..2).for_each(assert_vanishes_in_furnace);
}

#[test]
fn a_few_return_each_watt() {
    (0..2).for_each(assert_conserves_power);
}

#[test]
#[ignore = "slow"]
fn every_material_and_shape_vanishes_in_a_furnace() {
    (2..8).for_each(assert_vanishes_in_furnace);
}

#[test]
#[ignore = "slow"]
fn every_material_shape_and_light_returns_each_watt() {
    (2..12).for_each(assert_conserves_power);
}
