//! Finds the gems: solids in which all wavelengths can be traced at once, as a spectral packet. A gem is a convex
//! polyhedron of uncoated, clear glass that stands alone in clear air.

use super::compiled::CompiledScene;
use crate::geometry::ConvexHull;
use crate::material::ShadingQueue;
use crate::math::DVec3;
use crate::medium::Medium;

/// A pane that is thinner than this fraction of its diagonal is no gem, so that lights can be sampled through it.
const MIN_RELATIVE_THICKNESS: f64 = 0.03;

impl CompiledScene {
    /// The object's convex hull and interior medium, if it is a gem.
    #[inline(always)]
    pub fn gem(&self, id: u32) -> Option<(&ConvexHull, &Medium)> {
        let object = self.object(id);
        let hull = object.hull.get_or_init(|| self.gem_hull(id).map(Box::new)).as_deref()?;
        Some((hull, &self.solids[object.nesting_rank? as usize].medium))
    }

    fn gem_hull(&self, id: u32) -> Option<ConvexHull> {
        let (object, instance) = (self.object(id), self.world.instance(id));
        let medium = &self.solids[object.nesting_rank? as usize].medium;
        let is_clear = !medium.scatters()
            && !medium.is_strongly_absorbing
            && !medium.is_anisotropic()
            && medium.heterogeneous.is_none()
            && self.air.is_clear()
            && self.air.heterogeneous.is_none();
        if !(object.shading_queue == ShadingQueue::SmoothDielectric
            && self.is_solid(id)
            && is_clear
            && !object.may_have_gap()
            && object
                .pane_thickness
                .is_none_or(|own| f64::from(own) > MIN_RELATIVE_THICKNESS * instance.bounds().diagonal())
            && self.motion.transform_nodes.is_empty())
        {
            return None;
        }
        let hull = ConvexHull::of(instance)?;
        let mut neighbours =
            self.world.overlapping(instance.bounds().expanded(DVec3::splat(1e-4 * hull.bounding_sphere.radius)));
        neighbours.all(|other| other == id || hull.is_clear_of(self.world.instance(other))).then_some(hull)
    }
}
