//! The rays that a detector records for a ray file.
//!
//! They are chosen from all that arrive by priority sampling (Duffield, Lund and Thorup 2007). A ray's priority is its
//! power over a uniform random number, and those of highest priority are kept. The sample is unbiased, its rays have
//! nearly equal powers, and it does not depend on the order in which batches or shards are added.

use serde::{Deserialize, Serialize};

use crate::math::{DVec2, Ray};
use crate::sampling::splitmix64;
use crate::sort;

/// The format of a ray file.
// Its variants, in their order, are part of the format of checkpoints and shards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RayFormat {
    /// IES TM-25-13, with a wavelength for each ray.
    Tm25,
    /// The binary spectral source file of Zemax.
    Zemax,
}

/// What a detector is to record.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RayRecording {
    pub format: RayFormat,
    pub max_rays: usize,
}

/// One ray of a ray file, in the world's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RecordedRay {
    /// The point at which it met the detector or, in the far field, at which it last left a surface or a light.
    pub position_mm: [f32; 3],
    /// The unit direction in which it travels.
    pub direction: [f32; 3],
    /// Its wavelength.
    pub wavelength_nm: f32,
    /// Its power.
    pub power_w: f32,
}

/// The rays that a detector has recorded, in random order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RecordedRays {
    /// The format in which they are saved.
    pub format: RayFormat,
    /// The power of all the light that arrived, which is the sum of the rays' powers.
    pub power_w: f64,
    /// The luminous flux of that light.
    pub flux_lm: f64,
    /// The rays.
    pub rays: Vec<RecordedRay>,
}

/// A ray that may be kept. Its power is a term of a tally, and is not yet in watts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CandidateRay {
    priority: f64,
    power: f64,
    position_mm: [f32; 3],
    direction: [f32; 3],
    wavelength_nm: f32,
}

/// The rays that have arrived in one batch, with the sum of their powers and that of their luminous fluxes.
#[derive(Default)]
pub struct RayTally {
    candidates: Vec<CandidateRay>,
    totals: DVec2,
}

impl RayTally {
    /// Adds a `ray` whose origin is in millimetres, with its power and its luminous flux. `u` is uniform in [0, 1).
    pub fn add(&mut self, ray: &Ray, wavelength_nm: f64, light: DVec2, u: f64) {
        self.totals += light;
        self.candidates.push(CandidateRay {
            priority: light.x / (1.0 - u),
            power: light.x,
            position_mm: ray.origin.as_vec3().into(),
            direction: ray.direction.as_vec3().into(),
            wavelength_nm: wavelength_nm as f32,
        });
    }

    pub fn merge(&mut self, other: &Self, factor: f64) {
        self.totals += other.totals * factor;
        let scaled =
            |ray: &CandidateRay| CandidateRay { priority: ray.priority * factor, power: ray.power * factor, ..*ray };
        self.candidates.extend(other.candidates.iter().map(scaled));
    }
}

/// The rays of highest priority in all the batches so far.
// Its fields, in their order, are part of the format of checkpoints and shards.
#[derive(Clone, Serialize, Deserialize)]
pub struct RayReservoir {
    recording: RayRecording,
    totals: DVec2,
    /// The highest priority of any ray that has been dropped.
    threshold: f64,
    candidates: Vec<CandidateRay>,
}

impl RayReservoir {
    pub fn new(recording: RayRecording) -> Self {
        Self { recording, totals: DVec2::ZERO, threshold: 0.0, candidates: Vec::new() }
    }

    pub fn add(&mut self, batch: &RayTally) {
        self.offer(&batch.candidates, batch.totals);
    }

    pub fn merge(&mut self, other: &Self) {
        self.threshold = self.threshold.max(other.threshold);
        self.offer(&other.candidates, other.totals);
    }

    fn offer(&mut self, candidates: &[CandidateRay], totals: DVec2) {
        self.totals += totals;
        self.candidates.extend(candidates.iter().filter(|ray| ray.priority > self.threshold));
        // With some room to spare, the cost of dropping rays is spread over many that arrive.
        if self.candidates.len() > self.recording.max_rays + self.recording.max_rays / 4 {
            self.drop_surplus();
        }
    }

    fn drop_surplus(&mut self) {
        let count = self.recording.max_rays;
        if self.candidates.len() > count {
            let next = self.candidates.select_nth_unstable_by(count, |a, b| b.priority.total_cmp(&a.priority)).1;
            self.threshold = self.threshold.max(next.priority);
            self.candidates.truncate(count);
        }
    }

    /// The rays that are kept. The factor `scale` turns the sums of the batches into watts and lumens.
    pub fn rays(mut self, scale: f64) -> RecordedRays {
        self.drop_surplus();
        // A program may trace only the first rays of a file, so any such part must be a fair sample.
        sort::by_key(&mut self.candidates, |ray| splitmix64(ray.priority.to_bits()));
        let ([power_w, flux_lm], weight) =
            ((self.totals * scale).to_array(), |ray: &CandidateRay| ray.power.max(self.threshold));
        let watts_per_weight = power_w / self.candidates.iter().map(weight).sum::<f64>();
        let recorded = |ray @ &CandidateRay { position_mm, direction, wavelength_nm, .. }: &CandidateRay| RecordedRay {
            position_mm,
            direction,
            wavelength_nm,
            power_w: (weight(ray) * watts_per_weight) as f32,
        };
        let rays = self.candidates.iter().map(recorded).collect();
        RecordedRays { format: self.recording.format, power_w, flux_lm, rays }
    }
}
