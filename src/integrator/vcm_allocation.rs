//! How VCM divides its work among camera paths, splats and photons, after Grittmann, Yazici, Georgiev and Slusallek,
//! "Efficiency-aware multiple importance sampling for bidirectional rendering algorithms" (2022).
//!
//! The pilot measures the variance and the cost of each. Every allocation has the same mean.

/// The number of light paths in a block. A pass has a whole number of blocks.
pub const BLOCK_PATHS: u32 = 1024;
pub const MAX_LIGHT_PATHS: u32 = 1 << 18;
/// The greatest ratio of light paths to camera paths, as a multiple of the usual one.
const MAX_RATIO: f64 = 32.0;
/// The MIS weights change with that ratio, so a trial predicts only those within this factor of its own.
const PREDICTED_RANGE: f64 = 3.0;
/// The greatest factor on the light paths of a pass. Longer passes would end a timed render too early.
const MAX_LIGHT_PATH_FACTOR: f64 = 12.0;
/// The least relative variance that camera paths are taken to have, since their rare light may not have shown.
const MIN_CAMERA_VARIANCE: f64 = 0.02;

/// The work of one pass.
#[derive(Clone, Copy, Debug)]
pub struct VcmAllocation {
    /// A whole number of blocks.
    pub light_paths: u32,
    /// The number of light paths, from the first, that store photons. It is a whole number of blocks too.
    pub photon_paths: u32,
    /// The probability that a camera path goes on from a broad surface that it sees directly, where splats can bring
    /// the same light. It always samples a light there.
    pub camera_survival: f64,
}

impl VcmAllocation {
    /// Every light path stores photons, and every camera path goes on.
    pub fn even(light_paths: u32) -> Self {
        Self { light_paths, photon_paths: light_paths, camera_survival: 1.0 }
    }

    /// The number of splatting paths for the MIS weights, which count one camera path in each pixel.
    #[inline(always)]
    pub fn splat_paths(&self) -> f64 {
        f64::from(self.light_paths) / self.camera_survival
    }
}

/// The relative variance that some part of a pass adds to a pixel, and its cost for each pixel in path vertices.
#[derive(Clone, Copy, Debug, Default)]
pub struct VarianceAndCost {
    pub variance: f64,
    pub cost: f64,
}

/// What one trial has measured.
#[derive(Clone, Copy, Debug)]
pub struct VcmTrial {
    /// The trial's ratio of light paths to camera paths, as a multiple of the usual one.
    pub ratio: f64,
    pub camera_paths: VarianceAndCost,
    /// The part of that cost which [`VcmAllocation::camera_survival`] scales.
    pub optional_camera_cost: f64,
    /// The variance of splats, and the cost of tracing the light paths.
    pub splats: VarianceAndCost,
    /// The variance of merges, and the cost of storing and gathering photons.
    pub merges: VarianceAndCost,
}

impl VcmTrial {
    pub fn variance(&self) -> f64 {
        self.camera_paths.variance + self.splats.variance + self.merges.variance
    }

    /// The predicted variance times cost, with these ratios of light paths and of photon paths.
    fn inefficiency(&self, [light, photon]: [f64; 2]) -> f64 {
        let (light, photon) = (light / self.ratio, photon / self.ratio);
        let variance = self.splats.variance / light + self.merges.variance / photon;
        (variance + self.camera_paths.variance.max(MIN_CAMERA_VARIANCE))
            * (self.splats.cost * light + self.merges.cost * photon + self.camera_paths.cost)
    }
}

/// The best ratios of light paths and of photon paths to camera paths, as multiples of the usual ratio.
#[derive(Clone, Copy, Debug)]
pub struct VcmBalance {
    ratios: [f64; 2],
    /// The cost that camera paths may save, over the cost of the usual number of light paths.
    optional_camera_cost: f64,
    /// The predicted relative variance of a pass times its cost for each pixel.
    pub inefficiency: f64,
}

impl VcmBalance {
    pub const USUAL: Self = Self { ratios: [1.0; 2], optional_camera_cost: 0.0, inefficiency: f64::INFINITY };

    pub fn best(trials: &[VcmTrial]) -> Self {
        let steps = || (0..).map(|step| 2.0_f64.powf(f64::from(step) / 2.0)).take_while(|&ratio| ratio <= MAX_RATIO);
        let mut best = Self::USUAL;
        for trial in trials {
            for light in steps().filter(|ratio| (ratio / trial.ratio).ln().abs() < PREDICTED_RANGE.ln()) {
                for ratios in steps().take_while(|&photon| photon <= light).map(|photon| [light, photon]) {
                    let optional_camera_cost = trial.optional_camera_cost * trial.ratio / trial.splats.cost;
                    let inefficiency = trial.inefficiency(ratios);
                    if inefficiency < best.inefficiency {
                        best = Self { ratios, optional_camera_cost, inefficiency };
                    }
                }
            }
        }
        best
    }

    /// The allocation for an image whose passes would have the `usual` number of light paths. Unless `is_timed`, a
    /// pass gets only as many more as its camera paths save, so that a number of samples takes the usual time.
    pub fn allocation(&self, usual: u32, is_timed: bool) -> VcmAllocation {
        let ([ratio, photon_ratio], optional) = (self.ratios, self.optional_camera_cost);
        let factor = if is_timed { ratio } else { (1.0 + optional) / (1.0 + optional / ratio) };
        let paths = |factor: f64| {
            let blocks = (f64::from(usual / BLOCK_PATHS) * factor.min(MAX_LIGHT_PATH_FACTOR)).round() as u32;
            (blocks * BLOCK_PATHS).min(MAX_LIGHT_PATHS).max(usual)
        };
        let light_paths = paths(factor);
        VcmAllocation {
            light_paths,
            photon_paths: paths(photon_ratio).min(light_paths),
            camera_survival: (f64::from(light_paths) / (f64::from(usual) * ratio)).min(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_goes_by_the_root_of_variance_over_cost() {
        let part = |variance, cost| VarianceAndCost { variance, cost };
        let trial = VcmTrial {
            ratio: 4.0,
            camera_paths: part(1.0, 9.0),
            optional_camera_cost: 8.0,
            splats: part(4.0, 9.0),
            merges: part(0.25, 9.0),
        };
        let balance = VcmBalance::best(&[trial]);
        let timed = balance.allocation(BLOCK_PATHS, true);
        assert_eq!((timed.light_paths, timed.photon_paths), (8 * BLOCK_PATHS, 2 * BLOCK_PATHS));
        // An image that has all the light paths that fit gets the same ratio from fewer camera paths.
        assert!((balance.allocation(MAX_LIGHT_PATHS, true).camera_survival - 1.0 / 8.0).abs() < 1e-9);
    }
}
