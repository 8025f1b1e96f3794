//! Describes and compiles the fluorescence of a surface or a medium.

use super::context::CompileContext;
use super::emission::light_spectrum;
use super::emission_desc::LightSpectrumDesc;
use super::spectra;
use super::spectrum_desc::SpectrumDesc;
use crate::import::read_donaldson;
use crate::schema::{Checked, FilePath, Node, Number, fields};
use crate::spectrum::{Fluorescence, SpectralCurve, TableId, WavelengthRange};

/// Absorption of less than this fraction of the peak does not widen the range that is traced.
const FAINT_ABSORPTION: f64 = 1e-3;

fields! {
    /// A dye or a phosphor, which gives off at longer wavelengths some of the light that it absorbs.
    pub struct FluorescenceDesc {
        /// What it absorbs: a coefficient per unit of length in a solid, and a fraction of the light on a surface.
        absorption: SpectrumDesc,
        /// The shape of the spectrum that it gives off, as power per nanometre.
        emission: LightSpectrumDesc,
        /// The photons that it gives off for each that it absorbs: 1 by default.
        quantum_yield: Number,
        /// In place of all those, for a surface, a file with its measured Donaldson matrix.
        donaldson: FilePath,
    }
}

/// What a fluorescence does to the light that excites it.
pub enum Excitation {
    /// It absorbs this much.
    Absorbed(SpectralCurve),
    /// It leaves this reflectance, which was measured with it.
    Reflected(SpectralCurve),
}

/// The shortest wavelength at which data say that a fluorescence is excited, within the context's range.
pub fn shortest_excitation_nm(context: &mut CompileContext, node: Node<FluorescenceDesc>) -> Option<f64> {
    if let Some(file) = node.donaldson().get() {
        return Some(context.read_cached(file, "donaldson", read_donaldson).ok()?.emissions[0].0);
    }
    let curve = spectra::curve(context, node.absorption().get()?, f64::MAX).ok()?;
    let SpectralCurve::Table(table) = &curve else { return None };
    let least = FAINT_ABSORPTION * curve.max_value(context.range);
    Some(table.points()[table.points().iter().position(|point| point.1 > least)?.saturating_sub(1)].0)
}

/// Compiles a fluorescence, which is that of a medium unless it `is_on_surface`.
pub fn fluorescence(
    context: &mut CompileContext,
    node: Node<FluorescenceDesc>,
    is_on_surface: bool,
) -> Checked<(TableId, Excitation)> {
    let (fluorescence, excitation) = match node.donaldson().get() {
        Some(file) if !is_on_surface => {
            return Err(file
                .diagnostic("a Donaldson matrix is of a surface")
                .hint("give a solid an `absorption` and an `emission`"));
        }
        Some(file) => {
            if let Some(stray) = node.absorption().any().or(node.emission().any()).or(node.quantum_yield().any()) {
                return Err(stray.diagnostic(format!("a `donaldson` matrix takes the place of `{}`", stray.field)));
            }
            let matrix = context.read_cached(file, "donaldson", read_donaldson)?;
            (Fluorescence::Matrix(matrix.clone()), Excitation::Reflected(matrix.reflectance.clone().into()))
        }
        None => {
            let most = if is_on_surface { 1.0 } else { crate::limits::MAGNITUDE };
            let (absorption, shape) =
                (spectra::curve(context, node.absorption().required()?, most)?, node.emission().required()?);
            let quantum_yield = node.quantum_yield().read_or(1.0, |node| node.within(0.0..=1.0))?;
            let mut emission = light_spectrum(context, shape, 0)?;
            // A table would otherwise hold its end values for ever.
            if let SpectralCurve::Table(table) = &emission.continuum {
                emission.continuum = table.zero_outside().into();
            }
            if emission.watts_beyond_band(context.range) > 0.0 {
                let band = emission.band;
                emission.continuum = emission
                    .continuum
                    .mapped(WavelengthRange::WIDEST, |nm, value| value * f64::from(band.contains(nm)));
            }
            let dye = Fluorescence::of_dye(&absorption, emission, quantum_yield, context.range);
            (dye.ok_or_else(|| shape.diagnostic("this spectrum has no light"))?, Excitation::Absorbed(absorption))
        }
    };
    let emission = fluorescence.typical_emission();
    context.fluoresces_visibly |= emission.lumens(context.range) > 0.0;
    context.bank.add_light(emission);
    Ok((context.bank.add_table(std::sync::Arc::new(fluorescence)), excitation))
}
