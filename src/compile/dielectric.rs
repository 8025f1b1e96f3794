//! Builds the material `Dielectric`, and the medium that fills it.

use super::coatings::optional_coating;
use super::graded_index::graded_index;
use super::{anisotropy, media};
use crate::describe::{DielectricDesc, INTERIOR_FIELDS};
use crate::material::Dielectric;
use crate::medium::Medium;
use crate::optics::RefractiveIndex;
use crate::property::{self, CompileContext, FRACTION, colour_or, number_or};
use crate::schema::{Checked, Node};
use crate::spectrum::SpectralCurve;

impl DielectricDesc {
    pub(super) fn build(desc: Node<Self>, context: &mut CompileContext) -> Checked<Dielectric> {
        Ok(Dielectric {
            interior: interior(context, desc)?,
            priority: desc.priority().read_or(0, |priority| priority.integer(-1_000_000..=1_000_000))? as i32,
            coating: optional_coating(context, desc.coating())?,
            roughness: number_or(context, desc.roughness(), 0.0, FRACTION)?,
            transmission: colour_or(context, desc.transmission(), 1.0)?,
            is_dry: desc.dry().flag_or(false),
        })
    }
}

fn interior(context: &mut CompileContext, desc: Node<DielectricDesc>) -> Checked<Medium> {
    let (graded, profile) = desc.ior().read_or(None, |node| graded_index(context, node))?.unzip();
    let (RefractiveIndex { n, k, .. }, extraordinary_k, crystal) = match (desc.optic_axis().get(), desc.overlap().get())
    {
        (Some(axis), _) => {
            let ([ordinary, extraordinary], crystal) = anisotropy::crystal(context, desc, axis)?;
            (ordinary, extraordinary.k, Some(crystal))
        }
        (None, Some(overlap)) => return Err(overlap.diagnostic("`overlap` is for a `Dielectric` with an `optic_axis`")),
        (None, None) => (
            match graded {
                Some(index) => index,
                None => {
                    desc.ior().read_or(SpectralCurve::Constant(1.5).into(), |node| property::index(context, node))?
                }
            },
            None,
            None,
        ),
    };
    let (index, inside) = (context.bank.add(n), desc.interior().get());
    let (mut interior, mut absorptions) = (Medium { index, crystal, ..Medium::VACUUM }, None);
    if let Some(inside) = inside {
        inside.any().allow_only(&INTERIOR_FIELDS)?;
        absorptions = anisotropy::dichroic_absorption(context, inside, crystal.is_some())?;
        interior = Medium { crystal, ..media::medium(context, inside, index)? };
    }
    // An `interior` that is empty, or that gives an absorption, replaces the absorption that the index's k implies.
    let keeps_k = inside.is_none_or(|inside| {
        let absorbs = inside.absorption().is_given() || inside.transmittance().is_given() || inside.albedo().is_given();
        !absorbs && !inside.any().children().is_empty()
    });
    if keeps_k && crystal.is_some() && (k.is_some() || extraordinary_k.is_some()) {
        let both = [k.clone(), extraordinary_k];
        absorptions = Some(both.map(|k| media::absorption_from_k(context, k.unwrap_or(SpectralCurve::Constant(0.0)))));
    }
    let without_k = interior.sigma_a;
    if let Some(k) = k.filter(|_| keeps_k) {
        media::set_absorption_from_k(context, &mut interior, k);
    }
    if let Some(absorptions) = absorptions {
        // Those of the two waves already count k.
        interior.sigma_a = without_k;
        anisotropy::set_dichroic_absorption(context, &mut interior, absorptions);
    }
    anisotropy::set_optical_activity(context, &mut interior, desc)?;
    interior.profile = profile.is_some().then_some(context.index_profiles.len() as u32);
    context.index_profiles.extend(profile);
    if interior.is_anisotropic() && (interior.fluorescence.is_some() || interior.profile.is_some()) {
        return Err(
            desc.diagnostic("a birefringent or optically active solid can have no `fluorescence` and no graded index")
        );
    }
    Ok(interior)
}
