//! Smooth random values in space. Stored scenes show this very pattern, so it must not change.

use crate::math::DVec3;
use crate::sampling::mix;

/// Gradient noise: zero at whole coordinates, and within ±1.
fn gradient_noise(point: DVec3) -> f64 {
    let (cell, inside) = (point.floor(), point - point.floor());
    let eased = inside * inside * inside * (inside * (inside * 6.0 - 15.0) + 10.0);
    let from_corner = |index: u32| {
        let corner = DVec3::from_array([0, 1, 2].map(|axis| f64::from(index >> axis & 1)));
        let bits = (cell + corner).to_array().iter().fold(0, |bits, &whole| mix(bits ^ (whole as i64).cast_unsigned()));
        let slope = DVec3::from_array([0, 16, 32].map(|shift| f64::from((bits >> shift) as i16) / 32_768.0));
        (corner * eased + (1.0 - corner) * (1.0 - eased)).element_product() * slope.dot(inside - corner)
    };
    (0..8).map(from_corner).sum()
}

/// From 0 to 1, with blobs about one unit across. Each octave adds detail of half the size and strength, and
/// `swirl` drags the pattern about by that many units, as currents do in a soap film.
pub fn swirled(point: DVec3, octaves: u32, swirl: f64) -> f64 {
    let drag = |offset: f64| gradient_noise(point + offset);
    let point = if swirl == 0.0 { point } else { point + DVec3::new(drag(17.3), drag(43.7), drag(71.1)) * swirl };
    let octave = |octave: u32| {
        let scale = f64::from(1_u32 << octave);
        gradient_noise(point * scale + 0.37 * f64::from(octave + 1)) / scale
    };
    0.5 + 0.5 * (2.0 * (0..octaves).map(octave).sum::<f64>()).tanh()
}
