//! The spectrum of a light, with the totals that turn a strength in lumens or watts into a scale.

use crate::light::EmittedSpectrum;
use crate::schema::{AnyNode, Diagnostic};
use crate::spectrum::{EmissionSpectrum, SpectrumBank, SpectrumId, WavelengthRange};

/// An emission spectrum in the bank, with the photometric and radiometric totals by which a strength is normalised.
/// Those totals do not depend on the scene's wavelength range.
#[derive(Clone, Copy, Debug)]
pub struct LightSpectrum {
    pub id: SpectrumId,
    pub lumens: f64,
    pub watts: f64,
    pub band: WavelengthRange,
    /// The radiometric total within the scene's wavelength range. The fields below also cover only that range.
    traced_watts: f64,
    watts_beyond_band: f64,
    brightness: f64,
    pub emitted_range: Option<WavelengthRange>,
}

impl LightSpectrum {
    pub fn new(bank: &mut SpectrumBank, range: WavelengthRange, emission: EmissionSpectrum) -> Self {
        let lit = range.grid(emission.continuum.knots_nm()).into_iter().filter(|&nm| emission.continuum.at(nm) > 0.0);
        let span = lit
            .chain(emission.lines_in(range).map(|line| line.nm))
            .map(WavelengthRange::at)
            .reduce(WavelengthRange::union);
        let (lumens, traced_watts) = (emission.lumens(WavelengthRange::VISIBLE), emission.watts(range));
        let traced_lumens = if range == WavelengthRange::VISIBLE { lumens } else { emission.lumens(range) };
        Self {
            lumens,
            watts: emission.total_watts(),
            band: emission.band,
            traced_watts,
            watts_beyond_band: emission.watts_beyond_band(range),
            // The brightness is mostly the luminous total, with a small radiometric term so that invisible light
            // counts.
            brightness: traced_lumens + 20.0 * traced_watts,
            emitted_range: span,
            id: bank.add_light(emission),
        }
    }

    /// Returns a warning if the scene's wavelength range holds light that the radiometric strength in `value` does not count, or
    /// holds hardly any of the light that it does count.
    pub fn watts_warning(self, range: WavelengthRange, value: AnyNode) -> Option<Diagnostic> {
        let field = value.field;
        if self.watts_beyond_band > 0.01 * self.watts {
            let problem = value.diagnostic(format!(
                "this spectrum has no end, so its `{field}` is counted from {}; the scene's {range} holds {:.3} times that",
                self.band,
                self.traced_watts / self.watts
            ));
            Some(problem.hint("a `Table` that falls to 0 at both ends is counted whole"))
        } else if self.traced_watts < 1e-6 * self.watts {
            let problem = value.diagnostic(format!(
                "`{field}` is that of the whole spectrum, and only {:.1e} of it lies in the scene's {range}",
                self.traced_watts / self.watts
            ));
            Some(problem.hint("`wavelengths_nm` sets the scene's range"))
        } else {
            None
        }
    }

    pub fn scaled(self, scale: f64, group: u16) -> EmittedSpectrum {
        EmittedSpectrum { spectrum: self.id, scale, brightness: self.brightness * scale, group, polarisation: None }
    }
}
