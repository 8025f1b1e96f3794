//! The weights between the ways in which one path can be found.
//!
//! A path can be found by joining a camera subpath to a light subpath across any edge whose ends both spread light, or
//! by merging them at a vertex. Each way is weighted by Veach's power heuristic. Three running sums on each subpath give
//! the weight in constant time, after Georgiev, "Implementing Vertex Connection and Merging" (2012).
//!
//! The densities are means over the lanes, and leave out roulette and the dimming by fog. That costs a little noise and
//! no bias, since every way uses the same numbers. A surface that light passes unturned is no vertex.

use crate::math::DVec3;

/// Keeps infinity, and so NaN, out of the sums.
const LARGEST: f64 = 1e200;

/// A subpath as it leaves its last turn. Each sum is of squared densities of other ways over that of this one, and
/// still lacks the factors that depend on the next vertex.
#[derive(Clone, Copy, Debug)]
pub struct Trail {
    /// Where it last spread or started.
    pub from: DVec3,
    /// For a join across the edge that it is on.
    this_edge: f64,
    earlier_edges: f64,
    merges: f64,
}

/// The same sums at a vertex.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    this_edge: f64,
    earlier_edges: f64,
    merges: f64,
}

impl Trail {
    /// `pdf_solid_angle` is that of a pixel's one ray, and `light_paths` counts those that can be joined to the lens.
    #[inline(always)]
    pub fn from_camera(position: DVec3, pdf_solid_angle: f64, light_paths: f64) -> Self {
        Self { from: position, this_edge: (light_paths / pdf_solid_angle).powi(2), earlier_edges: 0.0, merges: 0.0 }
    }

    #[inline(always)]
    pub fn from_light(start: DVec3, density: f64, is_hittable: bool) -> Self {
        let this_edge = density.powi(-2);
        Self { from: start, this_edge, earlier_edges: if is_hittable { this_edge } else { 0.0 }, merges: 0.0 }
    }

    /// `reach` is the squared length of the edge, or on a light's first edge the density of the shadow ray along it.
    /// `catch` is the vertex's.
    #[inline(always)]
    pub fn arrive(&self, reach: f64, catch: f64) -> Arrival {
        let scale = catch.powi(-2);
        Arrival {
            this_edge: self.this_edge * reach * reach * scale,
            earlier_edges: self.earlier_edges * scale,
            merges: self.merges * scale,
        }
    }

    /// After a sharp turn, which no join or merge can make.
    #[inline(always)]
    pub fn turned(&self, widening: f64) -> Self {
        let scale = widening * widening;
        Self { this_edge: 0.0, earlier_edges: self.earlier_edges * scale, merges: self.merges * scale, ..*self }
    }

    /// The weight of a camera path that has turned, and hits a light which shadow rays and light paths would find with
    /// these densities.
    #[inline(always)]
    pub fn weight_of_hit(&self, shadow_density: f64, launch_density: f64) -> f64 {
        let by_shadow_ray = if self.this_edge > 0.0 { self.this_edge * shadow_density.powi(2) } else { 0.0 };
        1.0 / (1.0 + by_shadow_ray + (self.earlier_edges + self.merges) * launch_density.powi(2))
    }
}

impl Arrival {
    /// Forgets the merges at earlier vertices, for a path whose camera end would never get there to make them.
    #[inline(always)]
    pub fn merging_if(self, is_possible: bool) -> Self {
        Self { merges: if is_possible { self.merges } else { 0.0 }, ..self }
    }

    /// The sum over the ways in which the other subpath goes beyond this vertex, whose next turn then has the density
    /// `reverse_pdf`. Each is relative to the way that stops here, with unit density for finding the vertex.
    #[inline(always)]
    pub fn rivals(&self, reverse_pdf: f64) -> f64 {
        self.this_edge + reverse_pdf * reverse_pdf * (self.earlier_edges + self.merges)
    }

    /// After a spread turn at `point`. `merge_size` is the area or volume over which a merge there would gather, times
    /// the number of light paths, and `catch` is along the new edge.
    #[inline(always)]
    pub fn leave(&self, point: DVec3, catch: f64, [pdf, reverse_pdf]: [f64; 2], merge_size: f64) -> Trail {
        let (this_edge, reverse) = (pdf.max(1e-30).powi(-2), reverse_pdf * reverse_pdf);
        let scale = catch * catch * this_edge;
        Trail {
            from: point,
            this_edge,
            earlier_edges: (scale * (self.this_edge + reverse * self.earlier_edges)).min(LARGEST),
            merges: (scale * (merge_size * merge_size + reverse * self.merges)).min(LARGEST),
        }
    }
}
