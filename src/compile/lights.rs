//! Compiles the `lights` list (point, spot, distant and beam lights, and ray files), and adds the `environment` to it.

use std::f64::consts::PI;

use super::environment::environment;
use super::luminaires::{measured_point, ray_file};
use super::piece::TexturedEmission;
use super::settings::frame_from_up;
use crate::describe::{
    BeamDesc, BeamProfile, DistantDesc, EmissionDesc, EnvironmentDesc, LightDesc, SceneDesc, SpotDesc,
};
use crate::light::{Beam, BeamAperture, BeamDiffraction, DistantLight, HiddenFrom, Light, PointLight, SpotCone};
use crate::math::DVec2;
use crate::property::{self, CompileContext, CompiledEmission, RadiometricQuantity, hidden_from};
use crate::scene::Motion;
use crate::schema::{Checked, Node, Slot, Vector};
use crate::spectrum::SpectrumId;

pub fn lights(context: &mut CompileContext, motion: &mut Motion, scene: Node<SceneDesc>) -> Checked<Vec<Light>> {
    let mut lights = Vec::new();
    for node in scene.lights().items() {
        let first = light(context, node)?;
        let trajectory = node.trajectory(context.shutter_seconds, |node| Ok(light(context, node)?.pose()))?;
        motion.lights.extend(trajectory.map(|trajectory| (lights.len(), trajectory)));
        lights.push(first);
    }
    lights.extend(scene.environment().read_or(Vec::new(), |node| environment(context, node))?);
    Ok(lights)
}

/// What each of the scene's first `count` lights is hidden from. They are those of its `lights`, and then those of its
/// environment.
pub fn hidden_lights(scene: Node<SceneDesc>, count: usize) -> Vec<HiddenFrom> {
    let of_light = |node: Node<LightDesc>| match node.value {
        LightDesc::Point(desc) => hidden_from(node.holding(desc).visible(), HiddenFrom::default()),
        LightDesc::Spot(desc) => hidden_from(node.holding(desc).visible(), HiddenFrom::default()),
        LightDesc::Distant(desc) => hidden_from(node.holding(desc).visible(), HiddenFrom::default()),
        LightDesc::Beam(_) | LightDesc::Laser(_) | LightDesc::RayFile(_) => HiddenFrom::default(),
    };
    let of_environment = scene.environment().get().map(|node| match node.value {
        EnvironmentDesc::Sky(desc) => node.holding(desc).visible(),
        EnvironmentDesc::Overcast(desc) => node.holding(desc).visible(),
        EnvironmentDesc::Map(desc) => node.holding(desc).visible(),
        EnvironmentDesc::Uniform(desc) => node.holding(desc).visible(),
    });
    let mut all: Vec<HiddenFrom> = scene.lights().items().map(of_light).collect();
    all.resize(
        count,
        of_environment.map_or_else(HiddenFrom::default, |field| hidden_from(field, HiddenFrom::default())),
    );
    all
}

pub fn light(context: &mut CompileContext, node: Node<LightDesc>) -> Checked<Light> {
    match node.value {
        LightDesc::Point(desc) => {
            let fields = node.holding(desc);
            match (fields.distribution().get(), fields.direction().any().or(fields.c0().any()).or(fields.tilt().any()))
            {
                (Some(file), _) => measured_point(context, fields, file),
                (None, None) => point(context, fields.position(), fields.emission(), None),
                (None, Some(stray)) => {
                    let problem = stray.diagnostic(format!("`{}` goes with a `distribution`", stray.field));
                    Err(problem.hint("without one, a `Point` shines evenly; a `Spot` shines into a cone"))
                }
            }
        }
        LightDesc::RayFile(desc) => ray_file(context, node.holding(desc)),
        LightDesc::Spot(desc) => {
            let fields = node.holding(desc);
            point(context, fields.position(), fields.emission(), Some(spot(fields)?))
        }
        LightDesc::Distant(desc) => distant(context, node.holding(desc)),
        LightDesc::Laser(desc) => super::laser::laser(context, node.holding(desc)),
        LightDesc::Beam(desc) => beam(context, node.holding(desc)),
    }
}

/// Compiles the `emission` of an object.
pub fn area_emission(context: &mut CompileContext, node: Node<EmissionDesc>) -> Checked<TexturedEmission> {
    let quantities = [RadiometricQuantity::Radiance, RadiometricQuantity::Flux];
    let emission = CompiledEmission::new(context, node, &quantities, &["texture"])?;
    Ok((emission, node.texture().optional(|texture| property::colour(context, texture))?))
}

fn spot(fields: Node<SpotDesc>) -> Checked<SpotCone> {
    let angle = fields.angle().read_or(45.0, |angle| angle.within(0.001..=360.0))?;
    let inner_angle = fields.inner_angle().read_or(0.8 * angle, |inner| inner.within(0.0..=angle))?;
    let [cos_inner, cos_outer] = [inner_angle, angle].map(|full| (full / 2.0).to_radians().cos());
    Ok(SpotCone { axis: fields.direction().required()?.direction()?, cos_inner, cos_outer })
}

fn point(
    context: &mut CompileContext,
    position: Slot<Vector>,
    emission: Slot<EmissionDesc>,
    spot: Option<SpotCone>,
) -> Checked<Light> {
    let emission = CompiledEmission::new(
        context,
        emission.required()?,
        &[RadiometricQuantity::Intensity, RadiometricQuantity::Flux],
        &[],
    )?;
    let solid_angle =
        if emission.quantity == RadiometricQuantity::Flux { SpotCone::effective_solid_angle(spot) } else { 1.0 };
    let intensity = emission.scaled(1.0 / (solid_angle * context.metres_per_unit.powi(2)));
    Ok(Light::Point(PointLight { position: position.required()?.vector()?, intensity, spot, photometry: None }))
}

fn distant(context: &mut CompileContext, fields: Node<DistantDesc>) -> Checked<Light> {
    let is_valid = |angle: f64| angle == 0.0 || (1e-4..=180.0).contains(&angle);
    let diameter = fields
        .angular_diameter()
        .read_or(0.0, |angle| angle.number_where(is_valid, "0, or from 0.0001 to 180 degrees"))?
        .to_radians();
    let quantities = if diameter > 0.0 {
        &[RadiometricQuantity::Irradiance, RadiometricQuantity::Radiance][..]
    } else {
        &[RadiometricQuantity::Irradiance]
    };
    let emission = CompiledEmission::new(context, fields.emission().required()?, quantities, &[])?;
    let factor =
        if emission.quantity == RadiometricQuantity::Radiance { PI * (diameter / 2.0).sin().powi(2) } else { 1.0 };
    Ok(Light::Distant(DistantLight::new(
        fields.direction().required()?.direction()?,
        diameter,
        emission.scaled(factor),
    )))
}

fn beam(context: &mut CompileContext, fields: Node<BeamDesc>) -> Checked<Light> {
    let (opening, half_width) =
        match (fields.radius().optional(Node::positive)?, fields.slit().optional(Node::width_and_height)?) {
            (Some(radius), None) => (BeamAperture::Round { radius }, radius),
            (None, Some(slit)) => (BeamAperture::Slit { half_size: slit / 2.0 }, slit.x / 2.0),
            _ => return Err(fields.diagnostic("a `Beam` needs either a `radius` or a `slit`")),
        };
    let is_gaussian = matches!(fields.profile().value(), Some(BeamProfile::Gaussian));
    let is_valid = |angle: f64| angle == 0.0 || (1e-4..=170.0).contains(&angle);
    let divergence =
        fields.divergence().read_or(0.0, |angle| angle.number_where(is_valid, "0, or from 0.0001 to 170 degrees"))?;
    let emission = CompiledEmission::new(
        context,
        fields.emission().required()?,
        &[RadiometricQuantity::Flux, RadiometricQuantity::Irradiance],
        &[],
    )?;
    let factor = match emission.quantity {
        RadiometricQuantity::Flux => context.metres_per_unit.powi(-2),
        _ => 1.0 / opening.pdf_area(is_gaussian, DVec2::ZERO),
    };
    if let Some(stray) = fields.diffraction().get().filter(|diffraction| *diffraction.value && !is_gaussian) {
        let problem = stray.diagnostic("only a `Beam` with a `Gaussian` profile diffracts");
        return Err(problem.hint("send a uniform one through an `Aperture`"));
    }
    let diffraction = (is_gaussian && fields.diffraction().flag_or(true)).then(|| BeamDiffraction {
        units_per_nm: 1e-9 / context.metres_per_unit,
        index: SpectrumId::ONE,
        typical_nm: context.range.low_nm.midpoint(context.range.high_nm),
    });
    Ok(Light::Beam(Beam {
        diffraction,
        position: fields.position().required()?.vector()?,
        frame: frame_from_up(fields.up(), fields.direction().required()?.direction()?, "`direction`")?,
        aperture: opening,
        is_gaussian,
        apex_distance: (divergence > 0.0).then(|| half_width / (divergence.to_radians() / 2.0).tan()),
        power: emission.scaled(factor),
    }))
}
