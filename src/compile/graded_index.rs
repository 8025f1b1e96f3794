//! Compiles the index profile of a graded solid.

use crate::geometry::Instance;
use crate::geometry::shape::Surface;
use crate::math::DVec3;
use crate::medium::{GradedSolid, IndexProfile, Medium};
use crate::optics::RefractiveIndex;
use crate::property::{self, CompileContext, IndexDesc, ScalarTextureDesc, TextureUsage};
use crate::schema::{AnyNode, Checked, Node, Slot};
use crate::spectrum::SpectralCurve;

/// The least index that a formula may give within its solid.
const MIN_INDEX: f64 = 0.5;

/// The index of the substance and the profile that multiplies it, or `None` if the index is not graded.
pub fn graded_index(
    context: &mut CompileContext,
    node: Node<IndexDesc>,
) -> Checked<Option<(RefractiveIndex, IndexProfile)>> {
    let unity = RefractiveIndex::from(SpectralCurve::Constant(1.0));
    let mut field = |field: Slot<ScalarTextureDesc>, range| {
        let texture = property::scalar_texture(context, field.required()?, &range, TextureUsage::Volume)?;
        match texture.detail_rate(&crate::math::Transform::IDENTITY, DVec3::ONE, 0.0).is_finite() {
            true => Ok(texture),
            false => {
                Err(field.or_owner().diagnostic("a graded index must be smooth: use a `Gradient`, a `Grid` or noise"))
            }
        }
    };
    Ok(Some(match node.value {
        IndexDesc::Radial(desc) | IndexDesc::Spherical(desc) => {
            let (fields, is_radial) = (node.holding(desc), matches!(node.value, IndexDesc::Radial(_)));
            let g = fields.g().required()?.non_negative()?;
            (
                property::index(context, fields.n0().required()?)?,
                if is_radial { IndexProfile::Radial(g) } else { IndexProfile::Spherical(g) },
            )
        }
        IndexDesc::Axial(desc) => {
            let fields = node.holding(desc);
            let index = property::index(context, fields.n0().required()?)?;
            let profile = IndexProfile::Axial(fields.slope().required()?.number()? / index.n.at(587.56));
            (index, profile)
        }
        IndexDesc::Luneburg => (unity, IndexProfile::Luneburg),
        IndexDesc::Graded(desc) => (unity, IndexProfile::Index(field(node.holding(desc).index(), MIN_INDEX..=10.0)?)),
        IndexDesc::Air(desc) => (unity, IndexProfile::Air(field(node.holding(desc).celsius(), -200.0..=5000.0)?)),
        _ => return Ok(None),
    }))
}

/// Refuses a graded `medium` in an open shape, or one whose formula gives an impossible index there.
pub fn check_profile(context: &CompileContext, node: AnyNode, medium: &Medium, instance: &Instance) -> Checked<()> {
    let Some(profile) = medium.profile.map(|index| &context.index_profiles[index as usize]) else { return Ok(()) };
    if !instance.shape.is_closed() {
        return Err(node.diagnostic("a graded index needs a closed shape"));
    }
    let (bounds, solid) = (instance.shape.bounds(), GradedSolid { profile, instance });
    let sides = DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
    let points = sides.map(|side| bounds.min.midpoint(bounds.max) + side * (bounds.max - bounds.min) / 2.0);
    let least = points.map(|point| solid.factor(instance.world_from_object.point(point))).fold(f64::INFINITY, f64::min);
    if let IndexProfile::Index(_) = profile {
        let cell = |at: u32| (DVec3::from([at % 6, at / 6 % 6, at / 36].map(f64::from)) * 0.98 / 5.0) + 0.01;
        let point = |at: u32| instance.world_from_object.point(bounds.min + cell(at) * (bounds.max - bounds.min));
        if (0..216).any(|at| solid.factor(point(at)) <= MIN_INDEX) {
            let problem =
                node.diagnostic(format!("the graded index falls to {MIN_INDEX} or less in the box round this shape"));
            return Err(
                problem.hint("a `Grid` is 0 beyond its `min` and `max`, and other patterns need an `a` and a `b`")
            );
        }
    } else if least * context.bank.at(medium.index, context.range.high_nm) < MIN_INDEX {
        let problem = node.diagnostic(format!("the graded index falls below {MIN_INDEX} within this shape"));
        return Err(problem.hint(
            "`Radial` and `Axial` are about the shape's z axis, so build it there and move it with a `transform`",
        ));
    }
    Ok(())
}
