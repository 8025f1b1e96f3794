//! Compiles participating media, homogeneous or heterogeneous.

use super::{particles, subsurface};
use crate::describe::{AbsorptionDesc, MediumDesc, PhaseDesc, SpectralTextureDesc};
use crate::geometry::Instance;
use crate::limits;
use crate::medium::{HeterogeneousMedium, Medium};
use crate::optics::phase::PhaseFunction;
use crate::property::{self, CompileContext, Excitation, NON_NEGATIVE, TextureUsage};
use crate::schema::{AnyNode, Checked, Node};
use crate::spectrum::{SpectralCurve, SpectrumId, TabulatedSpectrum};
use crate::texture::{ScalarTexture, SpectrumTexture};

/// The values of k below which no reflectance changes by more than about 10⁻⁵. The first is for light that comes from a
/// denser medium, and the second for light that comes from air.
const NEGLIGIBLE_K: [f64; 2] = [1e-6, 3e-3];

/// Returns the majorant spectrum: the greatest value that `texture` times `density` takes at each wavelength.
fn majorant(context: &mut CompileContext, texture: &SpectrumTexture, density: f64) -> SpectrumId {
    let mut extremes = texture.extremes();
    extremes.retain(|&id| id != SpectrumId::ZERO && density > 0.0);
    match extremes[..] {
        [] => return SpectrumId::ZERO,
        [only] if density == 1.0 => return only,
        _ => {}
    }
    let curves: Vec<&SpectralCurve> = extremes.iter().filter_map(|&id| context.bank.property(id)).collect();
    let most = |nm: f64| (nm, curves.iter().map(|curve| curve.at(nm) * density).fold(0.0, f64::max));
    let points = context.range.grid(curves.iter().flat_map(|curve| curve.knots_nm())).into_iter().map(most).collect();
    context.bank.add(TabulatedSpectrum::new(points).into())
}

/// The phase function, with the coefficients of scattering and of absorption if it has its own.
fn phase_function(
    context: &mut CompileContext,
    fields: Node<MediumDesc>,
    index: SpectrumId,
) -> Checked<(PhaseFunction, Option<[SpectralCurve; 2]>)> {
    let by_spectrum = fields.scattering().get().is_some_and(|node| node.kind == "Rayleigh");
    let default = if by_spectrum { PhaseDesc::Rayleigh } else { PhaseDesc::HenyeyGreenstein };
    let phase = fields.phase().or(&default);
    match (phase.value, fields.anisotropy().get()) {
        (PhaseDesc::HenyeyGreenstein, _) => {
            Ok((PhaseFunction::HenyeyGreenstein(fields.anisotropy().read_or(0.0, |g| g.within(-0.999..=0.999))?), None))
        }
        (PhaseDesc::Rayleigh, Some(g)) => Err(g.diagnostic("`Rayleigh` scattering has no `anisotropy`")),
        (PhaseDesc::Mie(_), Some(g)) => Err(g.diagnostic("`Mie` scattering has no `anisotropy`")),
        (PhaseDesc::Rayleigh, None) => Ok((PhaseFunction::Rayleigh, None)),
        (PhaseDesc::Mie(desc), None) => match particles::spheres(context, phase.holding(desc), index)? {
            (_, None) if !fields.scattering().is_given() => Err(phase.diagnostic(
                "these spheres need a `concentration` or a `volume_fraction`, or the medium a `scattering`",
            )),
            (table, coefficients) => Ok((PhaseFunction::Mie(table), coefficients)),
        },
    }
}

/// Adds a `curve` to a coefficient that must have no pattern. `cause` is what asks for that.
fn add_to(
    context: &mut CompileContext,
    coefficient: &mut SpectrumTexture,
    curve: SpectralCurve,
    cause: AnyNode,
) -> Checked<()> {
    if curve.max_value(context.range) > 0.0 {
        let SpectrumTexture::Constant(id) = coefficient else {
            return Err(cause.diagnostic(format!("`{}` cannot go with a coefficient that has a pattern", cause.field)));
        };
        *id = context.bank.add_sum(*id, curve);
    }
    Ok(())
}

/// Compiles a medium with this refractive `index`. A dichroic absorption is left to the caller.
pub fn medium(context: &mut CompileContext, fields: Node<MediumDesc>, index: SpectrumId) -> Checked<Medium> {
    let isotropic = fields.absorption().get().and_then(|node| match node.value {
        AbsorptionDesc::Isotropic(texture) => Some(node.holding(texture)),
        AbsorptionDesc::Uniaxial(_) => None,
    });
    let mut coefficient = |node: Option<Node<SpectralTextureDesc>>| match node {
        Some(node) => property::coefficient(context, node),
        None => Ok(SpectrumTexture::Constant(SpectrumId::ZERO)),
    };
    let (mut absorption, mut scattering) = (coefficient(isotropic)?, coefficient(fields.scattering().get())?);
    let (phase, of_spheres) = phase_function(context, fields, index)?;
    let derived = match of_spheres {
        Some(coefficients) => Some((coefficients, fields.phase().or_owner())),
        None => subsurface::coefficients(context, fields, (index, phase))?.map(|own| (own, fields.albedo().or_owner())),
    };
    if let Some(([sigma_s, sigma_a], cause)) = derived {
        if let Some(second) = fields.scattering().any().or(fields.albedo().any().filter(|_| cause.field != "albedo")) {
            return Err(second.diagnostic(format!("the `{}` already says how much this medium scatters", cause.field)));
        }
        add_to(context, &mut scattering, sigma_s, cause)?;
        add_to(context, &mut absorption, sigma_a, cause)?;
    }
    if let Some(sigma_a) = subsurface::absorption_from_transmittance(context, fields)? {
        add_to(context, &mut absorption, sigma_a, fields.transmittance().or_owner())?;
    }
    let fluorescence = fields.fluorescence().optional(|node| {
        if let Some(stray) = fields.density().any().or(fields.scattering().any().filter(|_| scattering.varies())) {
            return Err(stray.diagnostic("a medium that fluoresces must be the same throughout"));
        }
        let (table, Excitation::Absorbed(sigma_a) | Excitation::Reflected(sigma_a)) =
            property::fluorescence(context, node, false)?;
        add_to(context, &mut absorption, sigma_a, node.any()).map(|()| table)
    })?;
    let density = fields.density().read_or(ScalarTexture::Constant(1.0), |node| {
        property::scalar_texture(context, node, &NON_NEGATIVE, TextureUsage::Volume)
    })?;
    if let (Some(density), None) = (
        fields.density().get(),
        [
            fields.absorption().any(),
            fields.scattering().any(),
            fields.phase().any(),
            fields.albedo().any(),
            fields.transmittance().any(),
        ]
        .into_iter()
        .flatten()
        .next(),
    ) {
        return Err(
            density.diagnostic("`density` is a factor on `absorption` and `scattering`, so give one of those too")
        );
    }
    let mut medium = Medium {
        index,
        sigma_a: majorant(context, &absorption, density.bounds()[1]),
        sigma_s: majorant(context, &scattering, density.bounds()[1]),
        phase,
        fluorescence,
        ..Medium::VACUUM
    };
    if !medium.is_clear() && (absorption.varies() || scattering.varies() || density.varies()) {
        medium.heterogeneous = Some(context.heterogeneous_media.len() as u32);
        let most = |id| context.bank.property(id).map_or(0.0, |curve| curve.max_value(context.range));
        context.heterogeneous_media.push((
            HeterogeneousMedium::new(absorption, scattering, density),
            most(medium.sigma_a) + most(medium.sigma_s),
        ));
    }
    Ok(medium)
}

/// Makes a `medium` absorb and reflect according to `k`, the imaginary part of its refractive index.
pub fn set_absorption_from_k(context: &mut CompileContext, medium: &mut Medium, k: SpectralCurve) {
    let largest = k.max_value(context.range);
    if largest <= 0.0 {
        return;
    }
    if largest > NEGLIGIBLE_K[0] {
        (medium.extinction_k, medium.is_strongly_absorbing) = (context.bank.add(k.clone()), largest > NEGLIGIBLE_K[1]);
    }
    let absorption = context.bank.add(absorption_from_k(context, k));
    set_homogeneous_absorption(context, medium, absorption);
}

/// Returns the absorption coefficient 4πk / λ, per scene unit of length, for the imaginary part `k` of a refractive
/// index.
pub fn absorption_from_k(context: &CompileContext, k: SpectralCurve) -> SpectralCurve {
    SpectralCurve::Absorption { k: Box::new(k), metres_per_unit: context.metres_per_unit }
}

/// Adds to a `medium` a homogeneous absorption coefficient, which its `density` does not scale.
pub fn set_homogeneous_absorption(context: &mut CompileContext, medium: &mut Medium, absorption: SpectrumId) {
    medium.sigma_a = match context.bank.property(absorption).filter(|_| medium.sigma_a != SpectrumId::ZERO) {
        Some(curve) => context.bank.add_sum(medium.sigma_a, curve.clone()),
        None => absorption,
    };
    if let Some(medium_index) = medium.heterogeneous {
        context.heterogeneous_media[medium_index as usize].0.intrinsic_sigma_a = absorption;
    }
}

/// Refuses a heterogeneous medium if its majorant optical depth across `instance` is so great that tracking a ray
/// through it would take too many steps.
pub fn check_optical_depth(
    context: &CompileContext,
    node: AnyNode,
    medium: &Medium,
    instance: &Instance,
) -> Checked<()> {
    let Some(medium_index) = medium.heterogeneous else { return Ok(()) };
    let (optical_depth, most) =
        (context.heterogeneous_media[medium_index as usize].1 * instance.bounds().diagonal(), limits::OPTICAL_DEPTH);
    if optical_depth <= most {
        return Ok(());
    }
    let problem = node.diagnostic(format!(
        "a medium that varies may have an optical depth of {most}, and this may reach {optical_depth:.0}"
    ));
    Err(problem.hint("lower its greatest coefficients, which are per unit of length, or make the shape smaller"))
}
