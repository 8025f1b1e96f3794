//! AgX and Khronos PBR Neutral. Each takes scene-linear Rec.709, where 0.18 is mid grey, to a display's linear Rec.709.

use glam::DMat3;

use crate::math::DVec3;

/// The columns of AgX's inset matrix, which draws the primaries in so that bright colours go to white.
const AGX_INSET: DMat3 = DMat3::from_cols_array_2d(&[
    [0.842_479_062, 0.042_328_242, 0.042_375_655],
    [0.078_433_6, 0.878_468_636, 0.078_433_6],
    [0.079_223_745, 0.079_166_127, 0.879_142_974],
]);
/// The stops below and above mid grey that AgX encodes.
const AGX_STOPS: [f64; 2] = [10.0, 6.5];
/// The slope of AgX's sigmoid at mid grey, and the powers of its toe and its shoulder.
const AGX_SLOPE: f64 = 2.0;
const AGX_POWERS: [f64; 2] = [3.0, 3.25];

/// AgX (Sobotka 2022): a sigmoid of each inset channel's logarithm, whose result is encoded with a gamma of 2.2.
pub fn agx(rgb: DVec3) -> DVec3 {
    let [below, above] = AGX_STOPS;
    (AGX_INSET * rgb.max(DVec3::ZERO)).map(|value| {
        let stops = (value / 0.18).log2().clamp(-below, above);
        let side = usize::from(stops > 0.0);
        let (power, slope) = (AGX_POWERS[side], AGX_SLOPE / (below + above));
        // The scale makes each half of the sigmoid reach its end of the display's range at its end of the stops.
        let scale = (0.5_f64.powf(-power) - (slope * AGX_STOPS[side]).powf(-power)).powf(-1.0 / power);
        let encoded = 0.5 + slope * stops / (1.0 + (slope * stops.abs() / scale).powf(power)).powf(1.0 / power);
        encoded.max(0.0).powf(2.2)
    })
}

/// The Fresnel reflectance that PBR Neutral takes off, the peak at which it starts to compress, and its desaturation.
const NEUTRAL_FRESNEL: f64 = 0.04;
const NEUTRAL_START: f64 = 0.8 - NEUTRAL_FRESNEL;
const NEUTRAL_DESATURATION: f64 = 0.15;

/// The Khronos PBR Neutral tone mapper, by the equations of its specification.
pub fn pbr_neutral(rgb: DVec3) -> DVec3 {
    let least = rgb.min_element().min(2.0 * NEUTRAL_FRESNEL);
    let rgb = rgb - (least - least * least / (4.0 * NEUTRAL_FRESNEL));
    let peak = rgb.max_element();
    if peak <= NEUTRAL_START {
        return rgb;
    }
    let compressed = 1.0 - (1.0 - NEUTRAL_START).powi(2) / (peak + 1.0 - 2.0 * NEUTRAL_START);
    let kept = 1.0 / (NEUTRAL_DESATURATION * (peak - compressed) + 1.0);
    DVec3::splat(compressed).lerp(rgb * compressed / peak, kept)
}
