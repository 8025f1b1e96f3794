//! Tests the sky against the renderer's own walk through a layer of air, which shares no code with it, and the sun's place
//! against an almanac.

use brewster::Options;
use glam::{DVec3, DVec4};

use crate::lab::*;

/// The mean Stokes vector of the luminance that is seen from the ground along `direction`.
fn stokes_towards(direction: DVec3, fields: &str, samples: u32) -> DVec4 {
    let fields = format!(
        "camera: (position: (0, 1e-4, 0), look_at: {}, fov: 0.1), render: (polarised: true, integrator: Path), \
         wavelengths_nm: (549, 551), {fields}",
        ron(direction * 1e3)
    );
    let film = scene(&fields).render(&Options::default().size(32, 32).samples(samples)).unwrap().film;
    pixels(&film).map(|(x, y)| DVec4::from(film.stokes(x, y).unwrap())).sum::<DVec4>() / 1024.0
}

#[test]
fn pure_air_is_polarised_as_a_layer_that_scatters_by_rayleighs_law() {
    let sun = DVec3::new(0.5, 0.6, 0.4);
    let sky = format!("environment: Sky(sun_direction: {}, turbidity: 1, ground_reflectance: 0)", ron(sun));
    let layer = format!(
        r#"materials: {{"air": Dielectric(ior: 1, interior: (scattering: 0.097, phase: Rayleigh))}},
        objects: [(shape: Box(min: (-1e3, 1, -1e3), max: (1e3, 2, 1e3)), material: "air")],
        lights: [Distant(direction: {}, emission: (illuminance: 1e5))]"#,
        ron(-sun)
    );
    for direction in [DVec3::new(-0.8, 0.5, 0.4), DVec3::new(0.5, 0.4, -0.9)] {
        let [found, expected] = [(&sky, 1), (&layer, 64)].map(|(own, samples)| stokes_towards(direction, own, samples));
        // Real air depolarises by a twentieth, and the layer does not.
        let (found, expected) = (found / found.x, (expected / expected.x * 0.95).with_x(1.0));
        assert!(found.abs_diff_eq(expected, 0.02) && found.z.abs() > 0.2, "{found} is not {expected}");
    }
}

#[test]
fn the_sky_is_polarised_when_an_option_asks_for_stokes_vectors() {
    let scene = scene("camera: (position: (0, 0, 0), look_at: (0, 1, -1), fov: 1), environment: Sky(turbidity: 1)");
    let film = scene.render(&Options::default().size(2, 2).samples(4).polarised(true)).unwrap().film;
    let [luminance, level, ..] = film.stokes(0, 0).unwrap();
    // At right angles to the sun, the field is across the sun's vertical plane.
    assert!(level > 0.6 * luminance, "{level} of {luminance}");
}

#[test]
fn the_sun_stands_where_the_solar_position_algorithm_puts_it() {
    // The example of Reda and Andreas (NREL/TP-560-34302), which is 39.888° high at a bearing of 194.340°.
    let place = "latitude: 39.742476, longitude: -105.1786, date: (2003, 10, 17), hour: 12.50833, utc_offset: -7";
    let luminance_at = |elevation: f64| {
        let ((sin, cos), bearing) = (elevation.to_radians().sin_cos(), 194.340_f64.to_radians());
        let direction = DVec3::new(cos * bearing.sin(), sin, -cos * bearing.cos());
        stokes_towards(direction, &format!("environment: Sky({place})"), 1).x
    };
    let [middle, low, high, beyond] = [0.0, -0.18, 0.18, 0.36].map(|off| luminance_at(39.888 + off));
    assert!(low > 0.99 * middle && high > 0.99 * middle && beyond < 1e-3 * middle, "{low} {middle} {high} {beyond}");
}
