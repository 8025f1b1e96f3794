//! Tests that the fast paths (spectral packets, specialised shading loops and the caustic guide) give the same light as
//! the general code.

use std::time::Duration;

use brewster::{Film, Integrator, Options, Rendering, Scene, Stats};
use glam::{DVec3, DVec4};

use crate::lab::*;

/// The target for the standard error of a difference, as a fraction of the value. An error of 2.5% then fails.
const TARGET_RELATIVE_ERROR: f64 = 0.005;

/// Asserts that two scenes agree within the noise, and takes more renders until the noise is small. It compares the
/// mean X, Y and Z, or the Stokes vector if there is one, in each of `tiles` by `tiles` parts of the image.
///
/// Each of `taken` counts the uses of a fast path, which every render of the first scene must take and none of the
/// second.
fn assert_scenes_agree(scenes: [Scene; 2], options: &Options, tiles: usize, taken: &[fn(&Stats) -> u64]) {
    let mut films = [Vec::new(), Vec::new()];
    loop {
        for (way, films) in films.iter_mut().enumerate() {
            for trial in films.len()..films.len() * 3 / 2 + 12 {
                let Rendering { film, stats, .. } =
                    scenes[way].render(&options.clone().seed((2 * trial + way) as u64)).unwrap();
                assert!(taken.iter().all(|count| (count(&stats) > 0) == (way == 0)), "{stats:?}");
                assert_eq!((stats.unmatched_exits, stats.dropped_samples), (0, 0));
                films.push(film);
            }
        }
        let noise = assert_tiles_agree(&films[0], &films[1], tiles);
        if noise < TARGET_RELATIVE_ERROR {
            return;
        }
        assert!(films[0].len() < 1000, "the noise is still {noise}");
    }
}

/// Asserts that every tile agrees within five standard errors, and returns the largest relative standard error.
fn assert_tiles_agree(first: &[Film], second: &[Film], tiles: usize) -> f64 {
    let mut noise = 0.0_f64;
    let tile = |film: &Film, number: usize| {
        let (width, height) = film.size();
        let own = pixels(film).filter(|(x, y)| tiles * x / width + tiles * (tiles * y / height) == number);
        own.map(|(x, y)| film.stokes(x, y).map_or(DVec3::from(film.xyz(x, y)).extend(0.0), DVec4::from)).sum::<DVec4>()
    };
    let is_polarised = first[0].stokes(0, 0).is_some();
    for (number, axis) in
        (0..tiles * tiles).flat_map(|number| (0..3 + usize::from(is_polarised)).map(move |axis| (number, axis)))
    {
        let read =
            |films: &[Film], axis: usize| SampleMean::from_trials(films.iter().map(|film| tile(film, number)[axis]));
        let (a, b) = (read(first, axis), read(second, axis));
        let (error, whole) = (a.error.hypot(b.error), if is_polarised { read(first, 0) } else { a });
        assert!((a.mean - b.mean).abs() <= 5.0 * error && whole.mean > 0.0, "{number} {axis}: {a:?} against {b:?}");
        noise = noise.max(error / whole.mean);
    }
    noise
}

const BESIDE: &str = "corner: (-2, 0.2, -0.5), u: (0, 1, 0), v: (0, 0, 1)";
const ABOVE: &str = "corner: (-0.8, 1.1, -0.5), u: (1.2, 0, 0), v: (0, 0, 1)";

/// A dispersive prism over a floor. A second, hidden solid inside it (`has_core`) changes no light, but then the prism
/// is not alone and gets no spectral packet.
fn prism(camera: &str, (lamp, light, sky): (&str, &str, f64), has_core: bool) -> Scene {
    let core = if has_core { r#"(shape: Sphere(center: (0, 0.3, 0), radius: 0.01), material: "flint"),"# } else { "" };
    scene(&format!(
        r#"camera: ({camera}), render: (max_bounces: 9), environment: (luminance: {sky}),
        materials: {{"flint": Dielectric(ior: "N-SF11", interior: (absorption: Table([(400, 0.8), (700, 0.1)])))}},
        objects: [
            (shape: Prism(side: 1, length: 1), material: "flint"), {core}
            (shape: Disc(center: (0, -0.1, 0), radius: 3)),
            (shape: Quad({lamp}), emission: ({light})),
        ]"#
    ))
}

#[test]
#[ignore = "slow"]
fn a_spectral_packet_from_the_camera_sees_what_single_wavelengths_do() {
    let options = Options::default().size(8, 8).samples(192).integrator(Integrator::Path);
    for light in ["luminance: 100", "luminance: 100, polarisation: Stokes(1, 0.3, 0.7, 0.6)"] {
        let camera = "position: (2, 0.3, 1), look_at: (0, 0.35, 0), fov: 15";
        assert_scenes_agree(
            [false, true].map(|has_core| prism(camera, (BESIDE, light, 5.0), has_core)),
            &options,
            2,
            &[|stats| stats.spectral_packets],
        );
    }
}

fn under_the_prism(light: &str, options: Options, tiles: usize) {
    let camera = "position: (0, -0.01, 0), look_at: (0, -0.1, 0), orthographic_height: 0.8";
    assert_scenes_agree(
        [false, true].map(|has_core| prism(camera, (ABOVE, light, 0.0), has_core)),
        &options,
        tiles,
        &[|stats| stats.spectral_packets],
    );
}

#[test]
#[ignore = "slow"]
fn a_fan_of_wavelengths_from_a_lamp_lights_what_single_wavelengths_do() {
    let options = Options::default().size(8, 8).samples(160).integrator(Integrator::Light);
    under_the_prism(r#"spectrum: "F11", luminance: 1000, polarisation: Linear(20)"#, options, 2);
}

#[test]
#[ignore = "slow"]
fn a_fan_of_wavelengths_from_a_lamp_is_weighted_as_single_wavelengths_are() {
    // The test above shows where the light goes. A wrong MIS weight changes its sum.
    under_the_prism("luminance: 1000", Options::default().size(16, 16).samples(320).integrator(Integrator::Vcm), 1);
}

/// Two glass balls over a floor. With `is_general`, constant textures send their materials through the general code,
/// and many tiny, distant glass balls switch off the caustic guide.
fn balls(is_general: bool) -> Scene {
    let even = |value: f64| if is_general { format!("Checker(a: {value}, b: {value})") } else { value.to_string() };
    let specks = r#"(shape: Sphere(center: (0, -9, 0), radius: 0.01), material: "clear"),"#.repeat(if is_general {
        60
    } else {
        0
    });
    scene(&format!(
        r#"camera: (position: (0, 2, 3), look_at: (0, 0.2, 0), fov: 30),
        materials: {{
            "clear": Dielectric(ior: 1.5, roughness: {}), "frosted": Dielectric(ior: 1.5, roughness: {}),
            "floor": Translucent(reflectance: 0.6, transmission: 0), "matt": Diffuse(reflectance: 0.6),
        }},
        objects: [
            (shape: Sphere(center: (-0.45, 0.5, 0), radius: 0.4), material: "clear"), {specks}
            (shape: Sphere(center: (0.45, 0.5, 0), radius: 0.4), material: "frosted"),
            (shape: Disc(radius: 5), material: "{}"),
            (shape: Quad(corner: (-1, 3, -3), u: (2, 0, 0), v: (0, 0, 2)), emission: (luminance: 100)),
        ]"#,
        even(0.0),
        even(0.2),
        if is_general { "floor" } else { "matt" }
    ))
}

#[test]
#[ignore = "slow"]
fn shading_queues_and_guided_rays_give_what_the_general_path_does() {
    let options = Options::default().size(16, 16).samples(128).integrator(Integrator::Path);
    // The pilot may find a small portal in either scene, but only the first has the caustic guide.
    let [fast, general] = [false, true].map(|is_general| balls(is_general).render(&options).unwrap().stats.aimed_rays);
    assert!(fast > 3 * general, "{fast} against {general}");
    assert_scenes_agree([false, true].map(balls), &options, 2, &[|stats| stats.fast_vertices]);
}

/// Four stacks of glass and crystal before a lamp, one in each quarter of the picture. The glass is inside a crystal,
/// around one, cemented to one, and between two with gaps of air. It has the crystal's ordinary index, so a face between
/// the two reflects only if the extraordinary index is seen there. With `is_general`, a constant texture sends the glass
/// through the general code.
fn glass_and_crystals(is_general: bool) -> Scene {
    let roughness = if is_general { "Checker(a: 0, b: 0)" } else { "0" };
    // A slab has its quarter's centre, its half width, its least and greatest z, and its material.
    let slabs = [
        ((-1.0, 1.0), 0.99, (0.0, 0.03), "crystal"),
        ((-1.0, 1.0), 0.98, (0.01, 0.02), "glass"),
        ((1.0, 1.0), 0.99, (0.0, 0.03), "glass"),
        ((1.0, 1.0), 0.98, (0.01, 0.02), "crystal"),
        ((-1.0, -1.0), 0.99, (0.0, 0.01), "glass"),
        ((-1.0, -1.0), 0.99, (0.01, 0.02), "crystal"),
        ((1.0, -1.0), 0.99, (0.0, 0.01), "crystal"),
        ((1.0, -1.0), 0.99, (0.02, 0.12), "flint"),
        ((1.0, -1.0), 0.99, (0.13, 0.14), "crystal"),
    ];
    let objects = slabs.map(|((x, y), half, (back, front), material): ((f64, f64), f64, (f64, f64), &str)| {
        let [min, max] = [(-half, back), (half, front)].map(|(side, z)| ron(DVec3::new(x + side, y + side, z)));
        format!(r#"(shape: Box(min: {min}, max: {max}), material: "{material}"),"#)
    });
    scene(&format!(
        r#"camera: (position: (1, 0.5, 5), look_at: (0, 0, 0), orthographic_height: 3.6),
        wavelengths_nm: (540, 560), render: (max_bounces: 9),
        materials: {{
            "crystal": Dielectric(ior: Uniaxial(ordinary: 1.5, extraordinary: 4), optic_axis: (1, 0, 0)),
            "glass": Dielectric(ior: 1.5, roughness: {roughness}),
            "flint": Dielectric(ior: "N-SF11", roughness: {roughness}),
        }},
        objects: [{} (shape: Disc(center: (0, 0, -1), normal: (0, 0, 1), radius: 9), emission: (luminance: 100))]"#,
        objects.concat()
    ))
}

#[test]
fn glass_keeps_its_fast_paths_beside_a_crystal_and_leaves_them_where_the_two_meet() {
    let options = Options::default().size(16, 16).samples(32).integrator(Integrator::Path);
    assert_scenes_agree(
        [false, true].map(glass_and_crystals),
        &options,
        2,
        &[|stats| stats.fast_vertices, |stats| stats.spectral_packets],
    );
}

#[test]
fn a_budget_of_time_goes_to_the_noisy_pixels_and_darkens_none() {
    // The upper half is sky. The floor's light is rare: BSDF sampling must find a small light that next-event
    // estimation cannot.
    let scene = scene(
        r#"camera: (position: (0, 0.001, 0), look_at: (0, 0.001, -1), fov: 1), render: (integrator: Path),
        materials: {"white": Diffuse(reflectance: 1)},
        objects: [
            (shape: Disc(radius: 1000), material: "white"),
            (shape: Union([Sphere(center: (0, 1000, 0), radius: 200), Sphere(center: (0, 1000, 0))]), emission: (spectrum: Line(555), luminance: 100)),
        ]"#,
    );
    let options = Options::default().size(48, 48).time(Duration::from_millis(1500));
    let film = scene.render(&options).unwrap().film;
    let floor = pixels(&film).filter(|pixel| pixel.1 >= 26);
    // The noise depends on how much the render did in its time, but the verdict does not.
    let found = SampleMean::from_trials(floor.map(|(x, y)| film.xyz(x, y)[1]));
    assert!((found.mean - 4.0).abs() < 5.0 * found.error, "{found:?}");
    assert!(film.samples() < 32 || film.samples_at(24, 40) > film.samples_at(24, 5));
}
