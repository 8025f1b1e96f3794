//! Compiles daylight: the sun with a clear sky, and the overcast sky.

use std::f64::consts::FRAC_PI_2;

use glam::DQuat;

use crate::describe::{EmissionDesc, OvercastDesc, SkyDesc, SpectrumDesc};
use crate::light::{DistantLight, Environment, Light, Sky, SkyTable, SolarPosition, days_since_2000};
use crate::math::{DVec2, DVec3};
use crate::optics::atmosphere::{air_masses, optical_depths};
use crate::property::{self, CompileContext, CompiledEmission, RadiometricQuantity};
use crate::schema::{Checked, Node};
use crate::spectrum::{SpectralCurve, SpectrumId, TabulatedSpectrum, sunlight};

/// The sun's angular diameter at its mean distance, in degrees.
const SUN_DIAMETER: f64 = 0.5331;
/// Below this elevation the sky is taken as it is there, and dims by a factor of e for each degree, as twilight does.
const LOWEST_SOLVED_ELEVATION: f64 = -7.0;
/// The sky is solved at wavelengths that are at most this factor apart.
const KNOT_RATIO: f64 = 1.08;
/// Skylight has been scattered above most of the lower gases, so it has passed through at most this air mass of them.
const MAX_DIFFUSE_AIR_MASS: f64 = 4.0;

fn position_by_clock(fields: Node<SkyDesc>) -> Checked<SolarPosition> {
    let [year, month, day] = fields.date().required()?.items();
    let (year, month) = (year.integer(1600..=2400)?, month.integer(1..=12)?);
    let first = days_since_2000(year, month, 1);
    let days_in_month = days_since_2000(year + month / 12, month % 12 + 1, 1) - first;
    let day =
        day.integer(1..=days_in_month).map_err(|problem| problem.hint("its last number is the day of the month"))?;
    let longitude = fields.longitude().read_or(0.0, |node| node.within(-180.0..=180.0))?;
    let offset = fields.utc_offset().read_or(longitude / 15.0, |node| node.within(-14.0..=14.0))?;
    let days = (first + day - 1) as f64 + (fields.hour().required()?.within(0.0..=48.0)? - offset) / 24.0;
    Ok(SolarPosition::at(days, fields.latitude().required()?.within(-90.0..=90.0)?, longitude))
}

/// The sun's position, with the azimuth measured from -z.
fn sun_position(fields: Node<SkyDesc>) -> Checked<SolarPosition> {
    let clock = [fields.latitude(), fields.longitude(), fields.hour(), fields.utc_offset()];
    let forms = [
        fields.sun_elevation().any().or(fields.sun_azimuth().any()),
        fields.sun_direction().any(),
        clock.into_iter().find_map(|field| field.any()).or(fields.date().any()),
    ];
    if let Some(second) = forms.into_iter().flatten().nth(1) {
        return Err(
            second.diagnostic("place the sun by only one of its angles, `sun_direction`, or a place and a time")
        );
    }
    let position = match fields.sun_direction().optional(|node| node.direction())? {
        Some(DVec3 { x, y, z }) => SolarPosition {
            elevation: y.atan2(x.hypot(z)).to_degrees(),
            azimuth: x.atan2(-z).to_degrees(),
            distance: 1.0,
        },
        None if forms[2].is_some() => position_by_clock(fields)?,
        None => SolarPosition {
            elevation: fields.sun_elevation().read_or(45.0, |node| node.within(-90.0..=90.0))?,
            azimuth: fields.sun_azimuth().read_or(180.0, Node::number)?,
            distance: 1.0,
        },
    };
    Ok(SolarPosition { azimuth: position.azimuth - fields.rotation().read_or(0.0, Node::number)?, ..position })
}

/// The sky, and then the sun if it shines.
pub fn clear_sky(context: &mut CompileContext, fields: Node<SkyDesc>) -> Checked<Vec<Light>> {
    let SolarPosition { elevation, azimuth, distance } = sun_position(fields)?;
    let turbidity = fields.turbidity().read_or(2.5, |node| node.within(1.0..=10.0))?;
    let Some(range) = context.range.intersection(sunlight::RANGE).filter(|range| range.width_nm() > 0.0) else {
        return Err(fields.diagnostic(format!(
            "daylight is known from {}, and the scene spans {}",
            sunlight::RANGE,
            context.range
        )));
    };
    if elevation < -6.0 && !fields.has_keyframes() {
        let problem = fields.diagnostic(format!("the sun is {:.0}° below the horizon, so it is night", -elevation));
        context.warn(
            problem.hint("there are no moon and stars; `sun_direction` points towards the sun, and `hour` runs to 24"),
        );
    }
    let steps = (range.high_nm / range.low_nm).log(KNOT_RATIO).ceil();
    let knots_nm =
        (0..=steps as u32).map(|step| range.low_nm * (range.high_nm / range.low_nm).powf(f64::from(step) / steps));
    let (knots_nm, default) = (Vec::from_iter(knots_nm), SpectrumDesc::from(0.2));
    let solved_elevation = elevation.max(LOWEST_SOLVED_ELEVATION).to_radians();
    let solved = context.build_cached(
        fields.any(),
        |context| property::curve(context, fields.ground_reflectance().or(&default), 1.0),
        |ground| {
            let wavelengths = Vec::from_iter(knots_nm.iter().map(|&nm| (nm, ground.at(nm))));
            let (table, irradiances) = SkyTable::clear(solved_elevation, turbidity, &wavelengths);
            Ok((std::sync::Arc::new(table), irradiances))
        },
    )?;

    let up = elevation.to_radians().sin().max(0.0);
    let masses = air_masses(0.0, up);
    let logarithms =
        TabulatedSpectrum::new(knots_nm.iter().zip(&solved.1).map(|(&nm, own)| (nm, own.max(1e-30).ln())).collect());
    let dimming = (elevation - LOWEST_SOLVED_ELEVATION).clamp(-11.0, 0.0);
    let diffuse = sunlight::after_absorption(up, masses.x.min(MAX_DIFFUSE_AIR_MASS))
        .mapped(|nm, value| value * (logarithms.at(nm) + dimming).exp() / (distance * distance));
    let hat = |knot: usize| {
        TabulatedSpectrum::new((0..).zip(&knots_nm).map(|(at, &nm)| (nm, f64::from(at == knot))).collect())
    };
    let sky = Sky {
        table: solved.0.clone(),
        spectrum: CompiledEmission::absolute(context, diffuse.zero_outside(), fields.light_group())?,
        basis: (0..knots_nm.len()).map(|knot| context.bank.add(SpectralCurve::from(hat(knot)))).collect(),
        table_from_world: DQuat::from_rotation_y(azimuth.to_radians() - FRAC_PI_2),
    };
    let to_sun = sky.table_from_world.inverse() * DVec2::from_angle(elevation.to_radians()).extend(0.0);
    let mut lights = vec![Light::Environment(Environment::of_sky(sky).into())];

    let diameter = SUN_DIAMETER / distance;
    let risen = (0.5 + elevation / diameter).clamp(0.0, 1.0);
    // An animated sun stays when it has set, so that every frame has the same lights.
    if fields.sun().flag_or(true) && (risen > 0.0 || fields.has_keyframes()) {
        let direct = sunlight::after_absorption(up, masses.x).mapped(|nm, value| {
            value * (-optical_depths(nm, turbidity).dot(masses)).exp() * risen / (distance * distance)
        });
        let group = if fields.sun_light_group().is_given() { fields.sun_light_group() } else { fields.light_group() };
        let irradiance = CompiledEmission::absolute(context, direct.zero_outside(), group)?;
        lights.push(Light::Distant(DistantLight::new(-to_sun, diameter.to_radians(), irradiance)));
    }
    Ok(lights)
}

pub fn overcast_sky(context: &mut CompileContext, fields: Node<OvercastDesc>) -> Checked<Environment> {
    let emission = EmissionDesc {
        spectrum: fields.spectrum().cloned(),
        light_group: fields.light_group().cloned(),
        ..EmissionDesc::new()
    };
    let emission = emission.illuminance(fields.illuminance().read_or(1e4, Node::non_negative)?);
    let emission = context.importing(fields.any(), |context| {
        CompiledEmission::new(context, fields.holding(&emission), &[RadiometricQuantity::Irradiance], &[])
    })?;
    let ground = fields.ground_reflectance().read_or(0.2, |node| node.within(0.0..=1.0))?;
    Ok(Environment::of_sky(Sky {
        table: SkyTable::overcast(ground).into(),
        spectrum: emission.scaled(1.0),
        basis: vec![SpectrumId::ONE],
        table_from_world: DQuat::IDENTITY,
    }))
}
