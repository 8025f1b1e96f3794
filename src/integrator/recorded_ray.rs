//! What the path tracer records of its rays for the pilot.

use super::weight_windows::WindowKey;
use crate::material::Bxdf;
use crate::math::{DVec3, Ray};
use crate::simd::Simd;
use crate::transport::{PathVertex, Throughput};

/// The solid-angle pdfs of one direction from a vertex.
#[derive(Clone, Copy, Default)]
pub struct DirectionPdfs {
    pub bsdf: f64,
    pub portals: f64,
    /// The sum over all the guides, which includes the portals.
    pub guides: f64,
}

/// A ray that left a non-specular vertex. The light that it finds goes to an entry of its own, which is added to the
/// list of samples.
pub struct RecordedRay {
    /// The index of the entry that the path had before.
    pub parent: usize,
    pub ray: Ray,
    /// The unit normal at the ray's origin, if that is on a broad surface.
    pub broad_normal: Option<DVec3>,
    /// The ray's pdf with portals over that without.
    pub oversampling: f64,
    pub key: WindowKey,
    /// The throughput of the ray's strongest lane, as it would be without guides.
    pub throughput: f64,
}

impl RecordedRay {
    #[inline(always)]
    pub fn new<S: Simd, B: Bxdf<S>>(
        parent: usize,
        (vertex, direction): (&PathVertex<S, B>, DVec3),
        throughput: &Throughput<S>,
        DirectionPdfs { bsdf, portals, guides }: DirectionPdfs,
    ) -> Self {
        Self {
            parent,
            ray: Ray { origin: vertex.ray_origin(direction).0, direction },
            broad_normal: vertex.broad_surface().map(|(_, normal)| normal),
            oversampling: if portals > 0.0 { (bsdf + guides) / (bsdf + guides - portals) } else { 1.0 },
            key: WindowKey::of(vertex),
            throughput: throughput.value().max_lane() * if guides > 0.0 { (bsdf + guides) / bsdf } else { 1.0 },
        }
    }
}
