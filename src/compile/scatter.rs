//! Compiles scatter models, for a `Paint` or for the surface of polished glass or metal.

use std::sync::Arc;

use crate::describe::{MaterialDesc, PaintDesc, ScatterDesc};
use crate::import;
use crate::material::{Material, Scatter, ScatterBase, SurfaceScatter};
use crate::math::{BoundingSphere, DVec2};
use crate::optics::scatter::{ScatterFunction, ScatterModel};
use crate::property::CompileContext;
use crate::schema::{Checked, Node};

/// The integral of a model at normal incidence may be this large, which allows for the error of a measurement.
const MAX_INTEGRAL: f64 = 1.05;

pub fn scatter(context: &mut CompileContext, node: Node<ScatterDesc>) -> Checked<SurfaceScatter> {
    let mut of_formula =
        |function| context.build_cached(node.any(), |_| Ok(function), |own| Ok(ScatterModel::new(own)));
    let (model, aim_at): (Arc<ScatterModel>, _) = match node.value {
        ScatterDesc::ABg(desc) => {
            let fields = node.holding(desc);
            let (a, b) = (fields.a().required()?.non_negative()?, fields.b().required()?.non_negative()?);
            let g = fields.g().read_or(2.0, |g| g.within(0.0..=10.0))?;
            if b == 0.0 && g >= 2.0 {
                return Err(
                    node.diagnostic("`b` must be above 0 if `g` is 2 or more, or the total scatter is infinite")
                );
            }
            (of_formula(ScatterFunction::ABg { a, b, g })?, fields.aim_at())
        }
        ScatterDesc::HarveyShack(desc) => {
            let fields = node.holding(desc);
            let (b0, l) =
                (fields.b0().required()?.non_negative()?, fields.l().read_or(0.01, |l| l.within(1e-6..=1.0))?);
            let s = fields.s().read_or(-2.0, |s| s.within(-10.0..=0.0))?;
            (of_formula(ScatterFunction::HarveyShack { b0, l, s })?, fields.aim_at())
        }
        ScatterDesc::Tabulated(desc) => {
            let read = |path: &_| Ok(ScatterModel::new(ScatterFunction::Table(import::read_bsdf(path)?)));
            (context.read_cached(node.holding(desc).file().required()?, "bsdf", read)?, node.holding(desc).aim_at())
        }
    };
    let integral = model.integral(DVec2::ZERO);
    if integral.is_nan() || integral > MAX_INTEGRAL {
        let problem = node.diagnostic(format!("this BSDF scatters {integral:.3} times the light that falls on it"));
        return Err(
            problem.hint("its total integrated scatter must not pass 1; it is per steradian, and has no cosine in it")
        );
    }
    let target = aim_at.optional(|own| {
        Ok(BoundingSphere { centre: own.center().required()?.vector()?, radius: own.radius().required()?.positive()? })
    })?;
    Ok(SurfaceScatter { model, target })
}

impl PaintDesc {
    pub(super) fn build(desc: Node<Self>, context: &mut CompileContext) -> Checked<Scatter> {
        Ok(Scatter { base: ScatterBase::Paint, scatter: scatter(context, desc.scatter().required()?)? })
    }
}

/// Gives smooth glass or metal a `scatter`, if there is one.
pub fn with_scatter(material: Material, scatter: Option<SurfaceScatter>) -> Material {
    match (material, scatter) {
        (Material::Dielectric(glass), Some(scatter)) => {
            Material::Scatter(Scatter { base: ScatterBase::Glass(glass), scatter })
        }
        (Material::Conductor(metal), Some(scatter)) => {
            Material::Scatter(Scatter { base: ScatterBase::Metal(metal), scatter })
        }
        (material, _) => material,
    }
}

/// Compiles the `scatter` field of a `Dielectric` or a `Conductor`.
pub fn of_material(context: &mut CompileContext, node: Node<MaterialDesc>) -> Checked<Option<SurfaceScatter>> {
    let (field, conflict) = match node.value {
        MaterialDesc::Dielectric(desc) => {
            let fields = node.holding(desc);
            (fields.scatter(), fields.roughness().any().or(fields.optic_axis().any()))
        }
        MaterialDesc::Conductor(desc) => (node.holding(desc).scatter(), node.holding(desc).roughness().any()),
        _ => return Ok(None),
    };
    field.optional(|own| match conflict {
        Some(other) => Err(other.diagnostic(format!("a material with `scatter` cannot also have `{}`", other.field))),
        None => scatter(context, own),
    })
}
