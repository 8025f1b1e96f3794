//! Counts of the rays that have been traced, and of what went wrong on their way.

/// The work of one or more tracers. Each count is described at [`Stats`](crate::Stats).
#[derive(Clone, Copy, Debug, Default)]
pub struct RayCounts {
    pub light_paths: u64,
    /// The number of rays that extend paths, including camera rays.
    pub path_rays: u64,
    pub shadow_rays: u64,
    pub cut_short: u64,
    pub stuck_paths: u64,
    pub overlap_overflows: u64,
    pub unmatched_exits: u64,
    pub dropped_samples: u64,
    pub fast_vertices: u64,
    pub spectral_packets: u64,
    pub guided_rays: u64,
    pub split_paths: u64,
    /// The number of boundaries that manifold next-event estimation has taken a ray through, for the pilot's costs.
    pub manifold_refractions: u64,
}

impl RayCounts {
    pub fn plus(self, other: Self) -> Self {
        Self {
            light_paths: self.light_paths + other.light_paths,
            path_rays: self.path_rays + other.path_rays,
            shadow_rays: self.shadow_rays + other.shadow_rays,
            cut_short: self.cut_short + other.cut_short,
            stuck_paths: self.stuck_paths + other.stuck_paths,
            overlap_overflows: self.overlap_overflows + other.overlap_overflows,
            unmatched_exits: self.unmatched_exits + other.unmatched_exits,
            dropped_samples: self.dropped_samples + other.dropped_samples,
            fast_vertices: self.fast_vertices + other.fast_vertices,
            spectral_packets: self.spectral_packets + other.spectral_packets,
            split_paths: self.split_paths + other.split_paths,
            guided_rays: self.guided_rays + other.guided_rays,
            manifold_refractions: self.manifold_refractions + other.manifold_refractions,
        }
    }
}
