//! The statistics of a render: counts of its rays and of its faults.

use std::time::Duration;

use crate::transport::RayCounts;

/// The work that a render took, and anything that may have cost it accuracy.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// Rays from the camera: one for each sample of each pixel, or up to three through a real lens.
    pub camera_rays: u64,
    /// Paths that were started at the lights.
    pub light_paths: u64,
    /// Rays that continue a path from the camera, and all the rays of light paths.
    pub bounce_rays: u64,
    /// Rays that test whether two points see each other.
    pub shadow_rays: u64,
    /// Paths that still carried light when they reached the scene's `max_bounces`.
    pub paths_cut_short: u64,
    /// Paths that were given up after crossing 10,000 null surfaces in a row. Checkpoints do not keep this count.
    pub paths_stuck: u64,
    /// Times that a path was inside more solids at once than it can record.
    pub overlap_overflows: u64,
    /// Times that a path left a closed solid that it was not known to be in.
    pub unmatched_exits: u64,
    /// Samples that were not finite, and were taken as black.
    pub dropped_samples: u64,
    /// Hits on plain diffuse surfaces and bare glass, which have shading loops of their own. Like the next three counts,
    /// it shows that a fast path ran, and checkpoints do not keep it.
    pub fast_vertices: u64,
    /// Times that all the wavelengths of a path went through a gem side by side.
    pub spectral_packets: u64,
    /// Extra rays that were guided: at glass and mirrors, through portals, and out of media towards lights.
    pub aimed_rays: u64,
    /// Extra paths that were split off where much light was expected.
    pub split_paths: u64,
    /// The time spent rendering.
    pub elapsed: Duration,
}

impl Stats {
    /// Rays of all kinds.
    pub fn rays(&self) -> u64 {
        self.camera_rays + self.bounce_rays + self.shadow_rays
    }

    /// The statistics of what tracers have counted. Every ray of a path counts as a bounce ray here, even a camera ray.
    pub(super) fn of(counts: RayCounts) -> Self {
        Self {
            light_paths: counts.light_paths,
            bounce_rays: counts.path_rays,
            shadow_rays: counts.shadow_rays,
            paths_cut_short: counts.cut_short,
            paths_stuck: counts.stuck_paths,
            overlap_overflows: counts.overlap_overflows,
            unmatched_exits: counts.unmatched_exits,
            dropped_samples: counts.dropped_samples,
            fast_vertices: counts.fast_vertices,
            spectral_packets: counts.spectral_packets,
            aimed_rays: counts.guided_rays,
            split_paths: counts.split_paths,
            ..Self::default()
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            camera_rays: self.camera_rays + other.camera_rays,
            light_paths: self.light_paths + other.light_paths,
            bounce_rays: self.bounce_rays + other.bounce_rays,
            shadow_rays: self.shadow_rays + other.shadow_rays,
            paths_cut_short: self.paths_cut_short + other.paths_cut_short,
            paths_stuck: self.paths_stuck + other.paths_stuck,
            overlap_overflows: self.overlap_overflows + other.overlap_overflows,
            unmatched_exits: self.unmatched_exits + other.unmatched_exits,
            dropped_samples: self.dropped_samples + other.dropped_samples,
            fast_vertices: self.fast_vertices + other.fast_vertices,
            spectral_packets: self.spectral_packets + other.spectral_packets,
            aimed_rays: self.aimed_rays + other.aimed_rays,
            split_paths: self.split_paths + other.split_paths,
            elapsed: self.elapsed + other.elapsed,
        }
    }
}
