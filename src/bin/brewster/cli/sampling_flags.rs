//! The flags that say how many samples a render takes, and with what seed and threads.

use std::time::Duration;

use brewster::{Options, limits};
use clap::{Args, value_parser};

use crate::cli::failure::Failure;
use crate::cli::values;

#[derive(Args)]
pub struct SamplingFlags {
    /// Take exactly this many samples in each pixel [default: as the scene says]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::SAMPLES)))]
    spp: Option<u32>,
    /// Take as many samples as fit in this time, loading included
    #[arg(long, value_name = "SECONDS", conflicts_with = "spp", value_parser = seconds)]
    time: Option<Duration>,
    /// Stop each pixel, and the detectors, when their relative error falls to this, such as 0.01 or 1%
    #[arg(long, value_name = "ERROR", conflicts_with = "spp", value_parser = noise)]
    noise: Option<f64>,
    /// With a noise target, the most samples in any pixel or for the detectors [default: as the scene says, or else
    /// 4096]
    #[arg(long, value_name = "N", conflicts_with = "spp", value_parser = value_parser!(u32).range(1..=i64::from(limits::SAMPLES)))]
    max_spp: Option<u32>,
    /// Renders with different seeds have independent noise
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(limits::THREADS)))]
    pub threads: Option<u32>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds) && *seconds > 0.0);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, such as 30 or 2.5")
}

fn noise(text: &str) -> Result<f64, String> {
    let target =
        text.strip_suffix('%').map_or_else(|| values::number(text), |percent| Ok(values::number(percent)? / 100.0))?;
    Some(target)
        .filter(|target| limits::NOISE.contains(target))
        .ok_or_else(|| format!("give a fraction from {} to 1", limits::NOISE.start()))
}

impl SamplingFlags {
    pub fn options(&self) -> Options {
        let mut options = Options::default().seed(self.seed);
        options = self.spp.into_iter().fold(options, Options::samples);
        options = self.time.into_iter().fold(options, Options::time);
        options = self.noise.into_iter().fold(options, Options::noise);
        self.max_spp.into_iter().fold(options, Options::max_samples)
    }

    pub fn start_threads(&self) -> Result<(), Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize);
        pool.build_global().map_err(|cause| Failure(format!("cannot start the threads: {cause}")))
    }
}
