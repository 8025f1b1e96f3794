//! One object of a bench in a scene of its own, through which the renderer's own code traces the chief ray.

use std::collections::HashSet;

use glam::DAffine3;

use super::part::shape_mount;
use crate::compile::bench_poses::BenchPoses;
use crate::compile::parts::compile_parts;
use crate::describe::{Argument, CameraDesc, MaterialDesc, ObjectDesc, OrderDesc, ProfileDesc, SceneDesc, ShapeDesc};
use crate::integrator::single_ray::{BranchChoice, TracedRay, trace_ray};
use crate::math::{Bounds, DVec3, Ray};
use crate::property::AssetCache;
use crate::scene::{CompiledScene, Settings};
use crate::schema::{AnyNode, Checked, Node, View};
use crate::sensor::Shutter;

const MAX_HITS: usize = 100;
/// Of surfaces whose reflectances differ by less than this factor, as those of a plain plate do, the first reflects.
const LIKE_REFLECTANCES: f64 = 1.2;

/// What the parts of one scene are compiled with.
#[derive(Clone, Copy)]
pub struct BenchContext<'a> {
    pub scene: Node<'a, SceneDesc>,
    pub settings: Settings,
    pub assets: &'a AssetCache,
}

/// The way that a beam takes through a part.
#[derive(Clone, Copy)]
pub struct Route {
    pub reflects: bool,
    pub order: Option<i32>,
}

/// The chief ray as it leaves a part, in the part's frame.
#[derive(Clone, Copy)]
pub struct PartExit {
    pub ray: Ray,
    pub hit_count: usize,
    pub has_reflection: bool,
}

pub struct LonePart {
    /// `None` for a detector, which the beam passes unchanged.
    scene: Option<CompiledScene>,
    pub part_from_object: DAffine3,
    /// A distance from which a ray starts clear of the object.
    clearance: f64,
    pub has_grating: bool,
    route: Route,
}

/// Adds every text within `node` to `names`, with those of the groups and the materials that they name.
fn add_names<'a>(scene: Node<'a, SceneDesc>, node: AnyNode<'a>, names: &mut HashSet<&'a str>) {
    let mut pending = vec![node];
    while let Some(node) = pending.pop() {
        let mut view = node.value.view();
        while let View::Variant(_, Some(contents)) = view {
            view = contents.view();
        }
        pending.extend(node.children());
        if let View::Text(name) = view
            && names.insert(name)
        {
            pending.extend(scene.groups().get().and_then(|groups| groups.entry(name)).map(Node::any));
            pending.extend(scene.materials().get().and_then(|materials| materials.entry(name)).map(Node::any));
        }
    }
}

/// The material without its roughness, and for a grating with all its light in one `order`, so that nothing is solved.
/// A mix takes the `amount`, if one is given.
fn polished(material: &MaterialDesc, order: i32, amount: Option<f64>) -> MaterialDesc {
    let mut material = material.clone();
    match &mut material {
        MaterialDesc::Conductor(metal) => metal.roughness.clear(),
        MaterialDesc::Dielectric(glass) => glass.roughness.clear(),
        MaterialDesc::Grating(grating) => {
            grating.roughness.clear();
            grating.coating.clear();
            grating.cover.clear();
            grating.profile.set(ProfileDesc::Table(Argument::new([OrderDesc::new().order(order).efficiency(1)])));
        }
        MaterialDesc::Mix(mix) => amount.into_iter().for_each(|amount| mix.amount.set(amount)),
        _ => {}
    }
    material
}

impl LonePart {
    pub fn detector() -> Self {
        let route = Route { reflects: false, order: None };
        Self { scene: None, part_from_object: DAffine3::IDENTITY, clearance: 1.0, has_grating: false, route }
    }

    /// A ray meets only one member of a mix, so an ideal beam splitter is made of the member that takes the `route`.
    pub fn object(context: BenchContext, object: Node<ObjectDesc>, route: Route) -> Checked<Self> {
        let whole = Self::with_amount(context, object, route, None)?;
        let is_mix = |(_, material): (&str, Node<MaterialDesc>)| matches!(material.value, MaterialDesc::Mix(_));
        let takes_route = |part: &Self| {
            let exit = part.exit(DVec3::Z, context.settings.range.low_nm);
            exit.is_some_and(|exit| exit.has_reflection == route.reflects)
        };
        if !context.scene.materials().entries().any(is_mix) || takes_route(&whole) {
            return Ok(whole);
        }
        let members = [0.0, 1.0].map(|amount| Self::with_amount(context, object, route, Some(amount)));
        Ok(members.into_iter().flatten().find(takes_route).unwrap_or(whole))
    }

    fn with_amount(
        context: BenchContext,
        object: Node<ObjectDesc>,
        route: Route,
        amount: Option<f64>,
    ) -> Checked<Self> {
        let (whole, mut names, mut alone) = (context.scene, HashSet::new(), object.value.clone());
        alone.place.clear();
        alone.transform.clear();
        alone.name.clear();
        // The chief ray stands for the light around a mirror's hole, as in a Cassegrain telescope.
        if let Some(ShapeDesc::Mirror(mirror)) = alone.shape.get_mut() {
            mirror.hole_diameter.clear();
        }
        let fields = [object.shape().any(), object.group().any(), object.material().any(), object.faces().any()];
        fields.into_iter().flatten().for_each(|field| add_names(whole, field, &mut names));
        let mut desc = SceneDesc::new().camera(CameraDesc::new().position([0, 0, 1])).objects([alone]);
        for (name, group) in whole.groups().entries().filter(|entry| names.contains(entry.0)) {
            desc.groups.get_or_default().insert(name, group.value.clone());
        }
        let mut has_grating = false;
        for (name, material) in whole.materials().entries().filter(|entry| names.contains(entry.0)) {
            has_grating |= matches!(material.value, MaterialDesc::Grating(_));
            desc.materials.get_or_default().insert(name, polished(material.value, route.order.unwrap_or(0), amount));
        }
        let (node, at_rest) = (desc.at_time(whole.time_seconds), (0.0, Shutter::Even));
        let parts =
            compile_parts(node, context.settings, at_rest, context.assets.clone(), BenchPoses::default())?.parts;
        let (scene, (middle, frame)) = (CompiledScene::new(parts), shape_mount(object)?);

        let bounds = scene.world.bounds().union(Bounds::around([middle]));
        let clearance = Some(2.0 * bounds.diagonal()).filter(|&length| length > 0.0).unwrap_or(1.0);
        let axis = Ray { origin: middle - frame.z * clearance, direction: frame.z };
        let traced = trace_ray(&scene, (axis, DVec3::ZERO), context.settings.range.low_nm, &[], 1);
        let origin = traced.hits.first().map_or(middle, |hit| hit.point);
        let part_from_object = DAffine3::from_cols(frame.x, frame.y, frame.z, origin).inverse();
        Ok(Self { scene: Some(scene), part_from_object, clearance, has_grating, route })
    }

    /// The number of the hit at which the most light is reflected, of those that a `ray` passes.
    fn strongest_reflection(ray: &TracedRay) -> usize {
        let passed =
            || ray.hits.iter().map(|hit| hit.specular_power(false) * f64::from(hit.specular_power(true) > 0.0));
        let most = passed().fold(0.0, f64::max);
        passed().position(|reflectance| reflectance * LIKE_REFLECTANCES >= most).unwrap_or(0)
    }

    /// Follows a ray that meets the origin of the part's frame along `direction`. Returns `None` if it is stopped, or
    /// cannot take the route.
    pub fn exit(&self, direction: DVec3, wavelength_nm: f64) -> Option<PartExit> {
        let unchanged = PartExit { ray: Ray { origin: DVec3::ZERO, direction }, hit_count: 0, has_reflection: false };
        let Some(scene) = &self.scene else { return Some(unchanged) };
        let object_from_part = self.part_from_object.inverse();
        let (point, heading) = (object_from_part.translation, object_from_part.transform_vector3(direction));
        let start = (Ray { origin: point - heading * self.clearance, direction: heading }, DVec3::ZERO);
        let mut traced = trace_ray(scene, start, wavelength_nm, &[], MAX_HITS);
        if self.route.reflects {
            let mut choices = vec![BranchChoice::default(); Self::strongest_reflection(&traced)];
            choices.push(BranchChoice { transmits: Some(false), order: None });
            traced = trace_ray(scene, start, wavelength_nm, &choices, MAX_HITS);
        }
        let (Some(first), Some(last)) = (traced.hits.first(), traced.hits.last()) else { return Some(unchanged) };
        let orders = || traced.hits.iter().filter_map(|hit| hit.taken).map(|taken| taken.0.order);
        let has_order = self.route.order.is_none_or(|wanted| orders().any(|order| order.number == wanted));
        (has_order && first.point.distance(point) < 1e-6 * self.clearance).then_some(())?;
        let ray = Ray {
            origin: self.part_from_object.transform_point3(last.point),
            direction: self.part_from_object.transform_vector3(traced.escape_direction?),
        };
        Some(PartExit {
            ray,
            hit_count: traced.hits.len(),
            has_reflection: orders().any(|order| !order.is_transmitted),
        })
    }
}
