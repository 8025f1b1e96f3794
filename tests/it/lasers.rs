//! Tests the field of a laser against closed forms: its phases, its masks, what a camera sees of it, and what is refused.
//! The validation suite has the classic patterns and interferometers.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use brewster::{Options, Reading};
use glam::DVec2;

use crate::lab::*;

const WAVELENGTH: f64 = 632.8e-6;
const WAVENUMBER: f64 = TAU / WAVELENGTH;

/// A scene in millimetres with these `fields`, whose laser of 1 W shines along z from the origin.
fn bench(waist: f64, laser_fields: &str, fields: &str) -> String {
    format!(
        "unit: Millimetre, lights: [Laser(position: (0, 0, 0), direction: (0, 0, 1), wavelength_nm: 632.8, \
         waist_radius: {waist}, power: 1, {laser_fields})], {fields}"
    )
}

/// A square detector on the z axis.
fn map(z: f64, width: f64, pixels: usize) -> String {
    format!(
        "detectors: [Irradiance(name: \"map\", position: (0, 0, {z}), facing: (0, 0, -1), size: ({width}, {width}), \
         pixels: ({pixels}, {pixels}))]"
    )
}

fn read(fields: &str) -> Reading {
    detector_readings(fields, 1).swap_remove(0)
}

fn figure(reading: &Reading, name: &str) -> f64 {
    reading.measure(name).unwrap().values[0].unwrap().value
}

/// Ex and Ey in the middle of a map, in √W/mm, each as a vector in the complex plane.
fn middle_field(reading: &Reading) -> [DVec2; 2] {
    reading.cells[reading.cells.len() / 2].field.unwrap().map(|own| DVec2::from(own) / 1e3)
}

/// The field of a Gaussian beam of unit power, as in Siegman's Lasers, section 17.1.
fn gaussian(waist: f64, z: f64, radius: f64) -> DVec2 {
    let ratio = z * WAVELENGTH / (PI * waist * waist);
    let width = waist * ratio.hypot(1.0);
    let phase = WAVENUMBER * z + ratio * (radius / width).powi(2) - ratio.atan();
    DVec2::from_angle(phase) * (2.0 / PI).sqrt() / width * (-(radius / width).powi(2)).exp()
}

#[track_caller]
fn assert_within(found: f64, expected: f64, fraction: f64) {
    assert!((found / expected - 1.0).abs() < fraction, "{found} is not {expected}");
}

#[test]
fn a_free_beam_has_its_curvature_and_its_gouy_phase() {
    let reading = read(&bench(0.3, "", &map(500.0, 1.5, 15)));
    for (cell, phase) in reading.cells.iter().zip(reading.phases_rad().unwrap()) {
        let expected = gaussian(0.3, 500.0, DVec2::from(cell.position).length());
        let [x, y] = cell.field.unwrap().map(|own| DVec2::from(own) / 1e3);
        assert!(x.distance(expected) + y.length() < 2e-3 * gaussian(0.3, 500.0, 0.0).length(), "{x} {expected}");
        assert!(DVec2::from_angle(phase).distance(x.normalize()) < 1e-6);
    }
}

#[test]
fn a_tilted_detector_reads_the_same_power_on_more_area() {
    let reading = read(&bench(
        0.3,
        "",
        "detectors: [Irradiance(name: \"map\", position: (0, 0, 500), facing: (1.7320508, 0, -1), size: (6, 3), pixels: (201, 101))]",
    ));
    assert_within(reading.power.value, 1.0, 1e-3);
    assert_within(figure(&reading, "peak_w_per_m2"), 0.5e6 * gaussian(0.3, 500.0, 0.0).length_squared(), 5e-3);
}

/// The overlap of two Gaussian modes is from Marcuse, Bell Syst. Tech. J. 56, 703 (1977).
#[test]
fn a_fibre_takes_the_overlap_of_the_two_modes() {
    let (waist, mode) = (0.005_f64, 0.004);
    let matched = 4.0 / (waist / mode + mode / waist).powi(2);
    let defocused = 1.0 / (1.0 / matched + (0.1 * WAVELENGTH / (TAU * waist * mode)).powi(2));
    let decentred = matched * (-2.0 * 0.003_f64.powi(2) / (waist * waist + mode * mode)).exp();
    for (position, expected) in [("(0, 0, 0.1)", defocused), ("(0.003, 0, 0.001)", decentred)] {
        let detector = format!(
            "detectors: [Irradiance(name: \"end\", position: {position}, facing: (0, 0, -1), size: (0.04, 0.04), pixels: (4, 4), fibre_mode_diameter: 0.008)]"
        );
        let reading = read(&bench(waist, "", &detector));
        assert_within(figure(&reading, "fibre_power_w"), expected, 2e-3);
        assert_within(figure(&reading, "fibre_coupling"), expected, 2e-3);
    }
}

#[test]
fn each_wave_of_a_crystal_plate_has_the_amplitude_and_the_phase_of_airys_formula() {
    let (waist, thickness) = (2.0, 0.0203);
    let plate = format!(
        "materials: {{\"crystal\": Dielectric(ior: Uniaxial(ordinary: 1.5, extraordinary: 1.6), optic_axis: (0, 1, 0))}}, \
         objects: [(shape: Box(min: (-20, -20, 1), max: (20, 20, {})), material: \"crystal\")], {}",
        1.0 + thickness,
        map(2.0, 0.01, 1)
    );
    let incident = middle_field(&read(&bench(waist, "polarisation: Linear(45)", &map(2.0, 0.01, 1))));
    let found = middle_field(&read(&bench(waist, "polarisation: Linear(45)", &plate)));
    for (axis, index) in [1.5_f64, 1.6].into_iter().enumerate() {
        let (reflectance, phase) = (((index - 1.0) / (index + 1.0)).powi(2), WAVENUMBER * index * thickness);
        let divisor = DVec2::X - DVec2::from_angle(2.0 * phase) * reflectance;
        let factor = DVec2::from_angle(phase - WAVENUMBER * thickness - divisor.to_angle()) * (1.0 - reflectance);
        let expected = incident[axis].rotate(factor) / divisor.length();
        assert!(found[axis].distance(expected) < 2e-3 * expected.length(), "{index}: {} {expected}", found[axis]);
    }
}

#[test]
fn a_wave_plate_and_total_reflection_retard_as_they_do_a_beam() {
    let wave_plate = format!(
        "materials: {{\"plate\": WavePlate(waves: 0.2, angle: 10)}}, \
         objects: [(shape: Disc(center: (0, 0, 5), normal: (0, 0, 1), radius: 9), material: \"plate\")], {}",
        map(20.0, 5.0, 1)
    );
    let total_reflection = r#"render: (max_bounces: 1), materials: {"glass": Dielectric(ior: 1.5)},
        objects: [(shape: Box(min: (-90, -90, -90), max: (90, 90, 7.0710678)), material: "glass", transform: [RotateY(45)])],
        detectors: [Irradiance(name: "map", position: (-10, 0, 10), facing: (1, 0, 0), size: (5, 5), pixels: (1, 1))]"#;
    // At 45° in an index of 1.5, tan(δ / 2) = 1/3, and so sin δ = 0.6.
    for (fields, circular) in [(&*wave_plate, (0.2 * TAU).sin() * 70_f64.to_radians().sin()), (total_reflection, 0.6)] {
        let beam = "Beam(position: (0, 0, 0), direction: (0, 0, 1), radius: 1, \
                    emission: (spectrum: Line(632.8), power: 1, polarisation: Linear(45)))";
        let [of_laser, of_beam] =
            [bench(0.5, "polarisation: Linear(45)", fields), format!("unit: Millimetre, lights: [{beam}], {fields}")]
                .map(|own| read(&own).stokes.unwrap().map(|part| part.value));
        assert_within(of_laser[3].abs(), circular, 2e-3);
        assert!((0..4).all(|part| (of_laser[part] - of_beam[part]).abs() < 2e-3), "{of_laser:?} {of_beam:?}");
    }
}

#[test]
fn a_grating_that_slides_by_a_quarter_of_its_pitch_turns_its_first_order_by_a_right_angle() {
    let order = |shift: f64| {
        let (sin, cos) = (0.3164, (1.0 - 0.3164_f64.powi(2)).sqrt());
        read(&bench(
            0.5,
            "",
            &format!(
                r#"materials: {{"ruled": Grating(pitch_nm: 2000, transmits: true, ior: 1.5, profile: Table([(order: 1, efficiency: 0.3), (order: 0, efficiency: 0.7)]))}},
                objects: [(shape: Quad(corner: ({}, -9, 10), u: (18, 0, 0), v: (0, 18, 0)), material: "ruled")],
                detectors: [Irradiance(name: "map", position: ({}, 0, {}), facing: (-{sin}, 0, -{cos}), size: (4, 4), pixels: (1, 1))]"#,
                shift - 9.0,
                50.0 * sin,
                10.0 + 50.0 * cos
            ),
        ))
    };
    let [still, slid] = [0.0, 0.0005].map(order);
    assert_within(still.power.value, 0.3, 2e-3);
    assert_within(middle_field(&still)[0].angle_to(middle_field(&slid)[0]), -FRAC_PI_2, 2e-3);
}

#[test]
fn a_pinhole_at_the_focus_of_a_stopped_lens_passes_the_airy_disc() {
    let objects = format!(
        "objects: [
            (shape: Aperture(diameter: 2, outer_diameter: 900, position: (0, 0, 1))),
            (shape: ThinLens(focal_length: 100, diameter: 20, position: (0, 0, 2))),
            (shape: Aperture(diameter: {}, outer_diameter: 50, position: (0, 0, 102))),
        ], {}",
        2.0 * 1.21967 * WAVELENGTH * 50.0,
        map(122.0, 8.0, 1)
    );
    // The first dark ring holds 83.78% of the power.
    assert_within(read(&bench(30.0, "", &objects)).power.value, 0.8378 * -(-2.0 / 900.0_f64).exp_m1(), 3e-3);
}

#[test]
fn a_glass_disc_that_delays_the_first_fresnel_zone_by_half_a_wave_triples_the_field_on_the_axis() {
    let (waist, distance) = (6.0, 400.0);
    let radius = (WAVELENGTH * distance).sqrt();
    // A layer that is half a wave thicker than air, and a whole number of half waves thick, reflects nothing.
    let plate = format!(
        "materials: {{\"step\": ThinFilm(layers: [(ior: 1.5, thickness_nm: 632.8)])}}, \
         objects: [(shape: Disc(center: (0, 0, 0.01), normal: (0, 0, 1), radius: {radius}), material: \"step\")], {}",
        map(distance, 0.002, 1)
    );
    let of_zone = 1.0 + (-(radius / waist).powi(2)).exp();
    let expected = (2.0 * of_zone - 1.0) * gaussian(waist, distance, 0.0).length();
    assert_within(middle_field(&read(&bench(waist, "", &plate)))[0].length(), expected, 5e-3);
}

#[test]
fn random_beams_through_random_lenses_have_the_width_of_the_abcd_law() {
    for case in 1..=8 {
        let random = |root: f64, low: f64, high: f64| low + (high - low) * (f64::from(case) * root.sqrt()).fract();
        let (waist, m_squared) = (random(2.0, 0.1, 0.8), if case % 4 == 0 { random(3.0, 1.2, 2.0) } else { 1.0 });
        let [first, second] = [random(5.0, 50.0, 300.0), -random(7.0, 50.0, 300.0)];
        let gaps = [11.0, 13.0, 17.0].map(|root| random(root, 20.0, 200.0));
        // Each of two rays has a height and a slope, and the beam's radius is the root of their squared heights.
        let height = |ray: DVec2| {
            let step = |ray: DVec2, (gap, focal_length): (f64, f64)| {
                let height = ray.x + gap * ray.y;
                DVec2::new(height, ray.y - height / focal_length)
            };
            gaps.into_iter().zip([first, second, f64::INFINITY]).fold(ray, step).x
        };
        let radius = height(DVec2::X * waist).hypot(height(DVec2::Y * m_squared * WAVELENGTH / (PI * waist)));
        let lens =
            |f: f64, z: f64| format!("(shape: ThinLens(focal_length: {f}, diameter: 25, position: (0, 0, {z})))");
        let (lenses, z) = ([lens(first, gaps[0]), lens(second, gaps[0] + gaps[1])].join(", "), gaps.iter().sum());
        let fields = format!("objects: [{lenses}], {}", map(z, 6.0 * radius, 32));
        let reading = read(&bench(waist, &format!("m_squared: {m_squared}"), &fields));
        assert_within(reading.power.value, 1.0, 3e-3);
        assert_within(figure(&reading, "rms_radius"), radius / 2_f64.sqrt(), 0.01);
        assert_eq!(reading.phases_rad().is_some(), m_squared == 1.0);
    }
}

#[test]
fn a_camera_sees_youngs_fringes_on_a_screen_in_absolute_units() {
    let (waist, width, spacing, distance) = (1.0, 0.05, 0.25, 1000.0);
    let half_period = WAVELENGTH * distance / spacing / 2.0;
    let scene = scene(&bench(
        waist,
        "",
        &format!(
            r#"camera: (position: (0, 0, 900), look_at: (0, 0, 1000), fov: {}), materials: {{"card": Diffuse(reflectance: 0.5)}},
            objects: [
                (shape: Aperture(slit: ({width}, 20), slits: 2, spacing: {spacing}, position: (0, 0, 0.001))),
                (shape: Disc(center: (0, 0, {distance}), normal: (0, 0, -1), radius: 200), material: "card"),
            ]"#,
            (3.0 * half_period / 10.0 / 100.0).to_degrees()
        ),
    ));
    let film = scene.render(&Options::default().size(21, 3).samples(1000)).unwrap().film;
    let column = |x: usize| (0..3).map(|y| film.xyz(x, y)[1]).sum::<f64>() / 3.0;
    let at_slit = (2.0 / PI).sqrt() / waist * (-2.0 * (spacing / 2.0 / waist).powi(2)).exp();
    let irradiance =
        1e6 * 4.0 * width * width / (WAVELENGTH * distance) * at_slit * gaussian(waist, distance, 0.0).length();
    // The luminous efficiency at 632.8 nm is 0.2373, and the pixels at the ends lie on the first dark fringes.
    assert_within(column(10), 683.0 * 0.2373 * irradiance * 0.5 / PI, 0.05);
    assert!(column(0).max(column(20)) < 0.01 * column(10));
}

#[test]
fn fringes_that_are_finer_than_the_pixels_give_their_average() {
    // A wedge of two ideal splitters sends back two beams that are 0.01 rad apart, with fringes of 0.063 mm.
    let reading = read(&bench(
        5.0,
        "",
        r#"render: (max_bounces: 3),
        materials: {"mirror": Conductor(reflectance: 1), "half": Mix(a: Filter(transmission: 1), b: "mirror", amount: 0.5)},
        objects: [
            (shape: Disc(center: (0, 0, 1), normal: (0, 0, 1), radius: 30), material: "half"),
            (shape: Disc(center: (0, 0, 2), normal: (0.005, 0, 1), radius: 30), material: "mirror"),
        ],
        detectors: [Irradiance(name: "map", position: (0, 0, -1), facing: (0, 0, 1), size: (1.8984, 0.01), pixels: (5, 1))]"#,
    ));
    for cell in &reading.cells {
        let expected = 0.75e6 * gaussian(5.0, 3.0, cell.position[0]).length_squared();
        assert_within(cell.irradiance.value, expected, 0.01);
    }
}

#[test]
fn a_ball_and_a_strong_negative_lens_pass_what_their_two_faces_do() {
    for (waist, shape) in [
        (0.3, "Sphere(center: (0, 0, 100), radius: 5)"),
        (1.0, "Lens(radii: (-10, 10), thickness: 2, diameter: 10, position: (0, 0, 100))"),
    ] {
        let fields = format!(
            "materials: {{\"glass\": Dielectric(ior: 1.5)}}, objects: [(shape: {shape}, material: \"glass\")], {}",
            map(130.0, 25.0, 4)
        );
        assert_within(read(&bench(waist, "", &fields)).power.value, 0.96 * 0.96, 3e-3);
    }
}

#[test]
fn a_michelson_with_an_ideal_splitter_can_be_placed_along_the_beam() {
    for members in ["a: \"clear\", b: \"mirror\"", "a: \"mirror\", b: \"clear\""] {
        let fields = format!(
            r#"materials: {{"clear": Filter(transmission: 1), "mirror": Conductor(reflectance: 1), "half": Mix({members}, amount: 0.5)}},
            objects: [
                (name: "splitter", shape: Disc(radius: 12), material: "half", place: (after: "laser", distance: 50, incidence: 45, reflects: true)),
                (name: "first", shape: Mirror(radius: Flat, diameter: 25), material: "mirror", place: (after: "splitter", distance: 50, deviation: 180)),
                (shape: Mirror(radius: Flat, diameter: 25), material: "mirror", place: (after: "splitter", via: Transmitted, distance: 50.00005273, deviation: 180)),
            ],
            detectors: [Irradiance(name: "map", size: (9, 9), pixels: (1, 1), place: (after: "first", distance: 100))]"#
        );
        // The arms differ by a twelfth of a wave, and cos²(π / 6) is 3/4.
        assert_within(read(&bench(0.5, "name: \"laser\"", &fields)).power.value, 0.75, 2e-3);
    }
}

#[test]
fn a_weak_pick_off_is_cut_by_its_own_slit() {
    for amount in [1e-3, 1e-5, 1e-7] {
        let fields = format!(
            r#"materials: {{"pick-off": Mix(a: Filter(transmission: 1), b: Conductor(reflectance: 1), amount: {amount})}},
            objects: [(shape: Disc(center: (0, 0, 50), normal: (1, 0, -1), radius: 10), material: "pick-off"),
                (shape: Aperture(slit: (0.12, 8)), transform: [RotateY(90), Translate(50, 0, 50)])],
            detectors: [Irradiance(name: "map", position: (650, 0, 50), facing: (-1, 0, 0), size: (0.01, 0.01), pixels: (1, 1))]"#
        );
        // Fraunhofer's peak across the slit, and the free Gaussian beam along it.
        let across = gaussian(0.6, 100.0, 0.0).length() * 0.12_f64.powi(2) / (WAVELENGTH * 600.0);
        let expected = amount * across * gaussian(0.6, 700.0, 0.0).length();
        assert_within(middle_field(&read(&bench(0.6, "", &fields)))[0].length_squared(), expected, 0.01);
    }
}

#[test]
fn a_knife_edge_at_the_focus_of_a_relay_leaves_a_quarter_in_the_middle_of_a_slits_image() {
    let relay = |pixel: f64| {
        let objects = "objects: [(shape: Aperture(slit: (0.4, 12), position: (0, 0, 10))),
            (shape: ThinLens(focal_length: 200, diameter: 60, position: (0, 0, 210))),
            (shape: Quad(corner: (0, -30, 410), u: (60, 0, 0), v: (0, 60, 0))),
            (shape: ThinLens(focal_length: 200, diameter: 60, position: (0, 0, 610)))]";
        scene(&bench(1.5, "", &format!("{objects}, {}", map(810.0, pixel, 1)))).measure(&Options::default().samples(1))
    };
    // The edge leaves half of the field and half of its Hilbert transform, which is 0 in the middle.
    let found = relay(0.06).unwrap().readings[0].power.value / 0.06_f64.powi(2);
    assert_within(found, gaussian(1.5, 10.0, 0.0).length_squared() / 4.0, 0.01);
    assert!(relay(0.002).err().is_some_and(|error| error.to_string().contains("a sharper image of edges")));
}

#[test]
fn what_is_beyond_the_method_is_refused_with_the_cause() {
    let aperture = |fields: &str| {
        format!("objects: [(name: \"stop\", shape: Aperture({fields}, outer_diameter: 9, position: (0, 0, 5)))]")
    };
    let bumpy = r#"materials: {"dented": Conductor(ior: "Al", bump: Noise(a: 0, b: 0.1))},
        objects: [(shape: Disc(center: (0, 0, 5), normal: (0, 0, 1), radius: 9), material: "dented")]"#;
    let grazed = r#"materials: {"mirror": Conductor(reflectance: 1)},
        objects: [(shape: Quad(corner: (0.2, -9, 5), u: (0, 18, 0), v: (-0.4, 0, 50)), material: "mirror")]"#;
    for (laser_fields, fields, words) in [
        ("", &*aperture("diameter: 0.5, diffraction: false"), "\"stop\" has `diffraction: false`"),
        ("", &aperture("slit: (0.0003, 5)"), "narrower than a wavelength"),
        ("coherence_length: 0.02", &aperture("slit: (0.01, 5), slits: 20, spacing: 0.05"), "its line is so wide"),
        ("", bumpy, "has a bump map"),
        ("", grazed, "it grazes"),
    ] {
        let scene = scene(&bench(0.5, laser_fields, &format!("{fields}, {}", map(100.0, 9.0, 8))));
        let error = scene.measure(&Options::default().samples(1)).err().map(|error| error.to_string());
        assert!(error.as_ref().is_some_and(|error| error.contains(words)), "{fields}: {error:?}");
    }
}
