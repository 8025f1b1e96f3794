//! Compiles a `Laser`.

use std::f64::consts::PI;

use super::settings::frame_from_up;
use crate::describe::LaserDesc;
use crate::light::{Laser, Light};
use crate::limits;
use crate::property::{CompileContext, CompiledEmission, polarisation};
use crate::schema::{Checked, Node};

/// The greatest half angle of divergence in radians, at which the beam's wings are still far from evanescent.
const MAX_DIVERGENCE: f64 = 0.25;

pub fn laser(context: &mut CompileContext, fields: Node<LaserDesc>) -> Checked<Light> {
    let line = fields.wavelength_nm().required()?;
    let emission =
        CompiledEmission::of_line(context, line, fields.power().required()?.non_negative()?, fields.light_group())?;
    let (wavelength_nm, waist) = (line.number()?, fields.waist_radius().required()?);
    let (wavelength, waist_radius) = (wavelength_nm * 1e-9 / context.metres_per_unit, waist.positive()?);
    let m_squared = fields.m_squared().read_or(1.0, |node| node.within(1.0..=limits::M_SQUARED))?;
    let [least, most] = [m_squared / (PI * MAX_DIVERGENCE), limits::WAIST_WAVELENGTHS].map(|own| own * wavelength);
    if !(least..=most).contains(&waist_radius) {
        let problem = waist.expected(format_args!("from {least:.3e} to {most:.3e} for this laser"));
        return Err(problem.hint("it is in the scene's `unit`, which is the metre unless the scene names another"));
    }
    let coherence_length = match (fields.linewidth_nm().get(), fields.coherence_length().get()) {
        (Some(_), Some(second)) => {
            return Err(second.diagnostic("give only one of `linewidth_nm` or `coherence_length`"));
        }
        (Some(width), None) => wavelength * wavelength_nm / (PI * width.within(0.0..=wavelength_nm / 100.0)?),
        (None, length) => {
            length.map_or(Ok(f64::INFINITY), |length| length.within(30.0 * wavelength..=limits::MAGNITUDE))?
        }
    };
    let stokes = fields.polarisation().read_or([1.0, 0.0, 0.0], |node| {
        let own = polarisation(node)?;
        let (sin, cos) = f64::from(2.0 * own.angle_rad).sin_cos();
        // Rounding must not decide the sign of a vertical field.
        let sin = if sin.abs() < 1e-6 { 0.0 } else { sin };
        Ok([cos * f64::from(own.linear), sin * f64::from(own.linear), own.circular.into()])
    })?;
    Ok(Light::Laser(Box::new(Laser {
        position: fields.position().required()?.vector()?,
        frame: frame_from_up(fields.up(), fields.direction().required()?.direction()?, "`direction`")?,
        wavelength_nm,
        waist_radius,
        m_squared,
        coherence_length,
        stokes,
        power: emission.scaled(context.metres_per_unit.powi(-2)),
        rays: None,
    })))
}
