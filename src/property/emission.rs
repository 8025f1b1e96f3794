//! Compiles the emission spectrum of a light, its strength in photometric or radiometric units, and its polarisation.

use super::context::CompileContext;
use super::emission_desc::{EmissionDesc, LightSpectrumDesc, PolarisationDesc};
use super::light_spectrum::LightSpectrum;
use super::spectra;
use super::spectrum_desc::{FileDesc, SpectrumDesc};
use crate::error::{list_alternatives, similar_names};
use crate::import::{SpectralUnit, ValueUnit};
use crate::light::{EmittedPolarisation, EmittedSpectrum};
use crate::limits;
use crate::math::DVec3;
use crate::schema::{AnyNode, Checked, Node, Number, Slot, content_key};
use crate::spectrum::{EmissionSpectrum, SpectralCurve, TabulatedSpectrum, WavelengthRange, illuminant};

pub const DEFAULT_GROUP: &str = "default";
/// A light gets a warning if its data end in the visible range at more than this fraction of their peak.
const TRUNCATION_THRESHOLD: f64 = 0.1;

/// The radiometric quantity, or its photometric counterpart, in which a light's strength is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RadiometricQuantity {
    Radiance,
    Intensity,
    Irradiance,
    Flux,
}

impl RadiometricQuantity {
    /// Returns the photometric field and the radiometric field that give this quantity.
    fn fields<'a>(self, emission: Node<'a, EmissionDesc>) -> [Slot<'a, Number>; 2] {
        match self {
            Self::Radiance => [emission.luminance(), emission.radiance()],
            Self::Intensity => [emission.intensity(), emission.radiant_intensity()],
            Self::Irradiance => [emission.illuminance(), emission.irradiance()],
            Self::Flux => [emission.flux(), emission.power()],
        }
    }
}

fn named_illuminant(context: &mut CompileContext, node: AnyNode, name: &str) -> Checked<EmissionSpectrum> {
    let found = illuminant::find(name).ok_or_else(|| {
        let problem = node.diagnostic(format!("there is no spectrum called \"{name:.60}\""));
        let known =
            "there are A, D50, D55, D65, D75, E, F1 to F12, LED-B1 to LED-B5, HP1 to HP5, sodium, mercury and more";
        problem.hint(known).suggest(similar_names(name, illuminant::names()), '"')
    })?;
    if !found.valid.covers(context.range) {
        let message = format!("{} is valid from {}, but the scene spans {}", found.name, found.valid, context.range);
        context.warn(node.diagnostic(message).hint("it is taken as dark beyond that"));
    }
    Ok(found.emission)
}

fn rgb_illuminant(context: &mut CompileContext, node: AnyNode, rgb: DVec3) -> SpectralCurve {
    if !illuminant::DAYLIGHT.covers(context.range) {
        let (valid, range) = (illuminant::DAYLIGHT, context.range);
        let message = format!("a light's colour gives a spectrum from {valid}, but the scene spans {range}");
        context.warn(node.diagnostic(message).hint("it is taken as dark beyond that"));
    }
    SpectralCurve::RgbLight(rgb)
}

/// Reads an emission spectrum from a file, as power per nanometre. The spectrum is zero beyond its data. `key` is
/// the content key of its description.
fn from_file(context: &mut CompileContext, node: Node<FileDesc>, key: u128) -> Checked<SpectralCurve> {
    let series = spectra::read_column(context, node)?;
    let unit = match series.unit {
        ValueUnit::Radiometric(unit) => Some(unit),
        ValueUnit::Unitless | ValueUnit::PerCent => None,
        _ => return Err(spectra::wrong_unit_error(node, &series)),
    };
    if matches!(series.axis.1, SpectralUnit::Energy(_)) && unit.is_none_or(|unit| unit.spectral_unit.is_none()) {
        let problem = node.diagnostic(
            "this file is by photon energy, frequency or wavenumber, and does not say what its light is per",
        );
        return Err(problem.hint("put the unit in the heading of the values, such as (W/nm), (W/eV) or (photons/cm-1)"));
    }
    if unit.is_some_and(|unit| !unit.is_radiance) {
        context.non_radiance_headings.insert(key, series.name.clone());
    }
    let table = spectra::clamp_noise(&series.table, f64::MAX);
    let table = table.mapped(|nm, value| value * unit.map_or(1.0, |unit| unit.watts_per_nm(nm)));
    let (range, peak) = (table.range(), table.points().iter().map(|point| point.1).fold(0.0, f64::max));
    // Data that end at or beyond the edge of the scene's range leave no traced wavelength dark.
    let is_inside = |nm: f64| context.range.contains(nm - 0.01) && context.range.contains(nm + 0.01);
    let is_cut = |nm: f64| (401.0..699.0).contains(&nm) && is_inside(nm) && table.at(nm) > TRUNCATION_THRESHOLD * peak;
    if is_cut(range.low_nm) || is_cut(range.high_nm) {
        let problem =
            node.diagnostic(format!("this light's data cover only {range}, and it is still bright where they end"));
        context.warn(problem.hint("it is taken as dark beyond that"));
    }
    spectra::check_bounds(node.any(), table.zero_outside().into(), context.range, [0.0, 1e30])
}

pub(super) fn light_spectrum(
    context: &mut CompileContext,
    node: Node<LightSpectrumDesc>,
    key: u128,
) -> Checked<EmissionSpectrum> {
    Ok(match node.value {
        LightSpectrumDesc::Named(name) => named_illuminant(context, node.any(), name)?,
        LightSpectrumDesc::Line(nm) => EmissionSpectrum::from_lines(&[(spectra::wavelength(node.argument(nm))?, 1.0)]),
        LightSpectrumDesc::Blackbody(kelvin) => {
            SpectralCurve::Blackbody { kelvin: node.argument(kelvin).within(50.0..=1e6)? }.into()
        }
        LightSpectrumDesc::Curve(SpectrumDesc::Rgb(rgb)) => {
            rgb_illuminant(context, node.any(), spectra::rgb(node.holding(rgb))?).into()
        }
        LightSpectrumDesc::Curve(SpectrumDesc::File(file)) => from_file(context, node.holding(file), key)?.into(),
        LightSpectrumDesc::Curve(curve) => spectra::curve(context, node.holding(curve), limits::MAGNITUDE)?.into(),
    })
}

/// Returns the index of the light group that `field` names, or else of the group "default", and adds the group if it is
/// new. A group's name becomes part of the names of EXR channels.
fn light_group(context: &mut CompileContext, field: Slot<String>) -> Checked<u16> {
    let name = field.value().map_or(DEFAULT_GROUP.into(), String::clone);
    let (node, groups) = (field.or_owner(), &mut context.light_groups);
    if !(1..=100).contains(&name.len()) || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Err(node.expected("up to 100 of the letters a to z, digits and `_`, because it names channels"));
    }
    let number = groups.iter().position(|known| *known == name).unwrap_or(groups.len());
    if number == limits::LIGHT_GROUPS {
        return Err(node.diagnostic(format!("a scene may have {} light groups", limits::LIGHT_GROUPS)));
    }
    groups.extend((number == groups.len()).then_some(name));
    Ok(number as u16)
}

/// Compiles the polarisation state of a light: linear, circular, or a Stokes vector.
pub fn polarisation(node: Node<PolarisationDesc>) -> Checked<EmittedPolarisation> {
    let [s1, s2, s3] = match node.value {
        PolarisationDesc::Linear(degrees) => {
            let (sin, cos) = (2.0 * node.argument(degrees).number()?).to_radians().sin_cos();
            [cos, sin, 0.0]
        }
        PolarisationDesc::RightCircular => [0.0, 0.0, 1.0],
        PolarisationDesc::LeftCircular => [0.0, 0.0, -1.0],
        PolarisationDesc::Stokes(stokes) => {
            let [s0, s1, s2, s3] = node.holding(stokes).items();
            let s0 = s0.positive()?;
            [s1.number()? / s0, s2.number()? / s0, s3.number()? / s0]
        }
    };
    // Rounded values such as 0.71 may give a degree of polarisation a little above 1.
    let degree = s1.hypot(s2).hypot(s3);
    if degree > 1.01 {
        return Err(
            node.diagnostic(format!("no light is more than wholly polarised, and this has a degree of {degree:.3}"))
        );
    }
    let [linear, circular] = [s1.hypot(s2), s3].map(|part| (part / degree.max(1.0)) as f32);
    Ok(EmittedPolarisation { angle_rad: (s2.atan2(s1) / 2.0) as f32, linear, circular })
}

/// What a light's own file says of its emission.
#[derive(Clone, Copy)]
pub struct FileEmission<'a> {
    /// The strength, in the first of the quantities that the light may have.
    pub strength: f64,
    pub is_radiometric: bool,
    pub spectrum: Option<&'a EmissionSpectrum>,
}

/// Adds a spectrum that belongs to an asset to the bank, once for all the lights that use it. The asset outlasts the
/// compilation, so the spectrum's address is its key.
pub fn file_spectrum(context: &mut CompileContext, emission: &EmissionSpectrum) -> LightSpectrum {
    let entry = context.light_spectra.entry(std::ptr::from_ref(emission).addr() as u128);
    *entry.or_insert_with(|| LightSpectrum::new(&mut context.bank, context.range, emission.clone()))
}

/// A checked emission, before its strength is converted for the light's area or solid angle.
#[derive(Clone, Copy, Debug)]
pub struct CompiledEmission {
    pub quantity: RadiometricQuantity,
    /// The scaled spectrum, in the SI units of `quantity`.
    spectrum: EmittedSpectrum,
}

impl CompiledEmission {
    /// Compiles an emission whose strength is one of `quantities`. If the first of them is radiance, the strength may
    /// be left out, and the spectrum is then itself a spectral radiance. `other_fields` are those that the caller reads.
    pub fn new(
        context: &mut CompileContext,
        fields: Node<EmissionDesc>,
        quantities: &[RadiometricQuantity],
        other_fields: &[&str],
    ) -> Checked<Self> {
        Self::compile(context, fields, quantities, other_fields, None)
    }

    /// Compiles an emission in which the strength and the spectrum of a `file` stand for any that are left out.
    pub fn of_file(
        context: &mut CompileContext,
        fields: Node<EmissionDesc>,
        quantities: &[RadiometricQuantity],
        file: FileEmission,
    ) -> Checked<Self> {
        Self::compile(context, fields, quantities, &[], Some(file))
    }

    fn compile(
        context: &mut CompileContext,
        fields: Node<EmissionDesc>,
        quantities: &[RadiometricQuantity],
        other_fields: &[&str],
        file: Option<FileEmission>,
    ) -> Checked<Self> {
        let strengths = || quantities.iter().flat_map(|quantity| quantity.fields(fields)).map(Slot::name);
        let common = ["spectrum", "light_group", "polarisation"].into_iter().chain(strengths());
        fields.any().allow_only(&[&common.collect::<Vec<&str>>(), other_fields].concat())?;
        let default = LightSpectrumDesc::Named("D65".into());
        let node = fields.spectrum().or(&default);
        // A default or an importer's description does not last, so another may later have its address.
        let key = if fields.spectrum().is_given() && !context.is_importing() {
            let address = std::ptr::from_ref(node.value).addr();
            *context.light_spectrum_keys.entry(address).or_insert_with(|| content_key(node.value))
        } else {
            content_key(node.value)
        };
        let of_file = file.and_then(|file| file.spectrum).filter(|_| !fields.spectrum().is_given());
        let spectrum = match (of_file, context.light_spectra.get(&key)) {
            (Some(emission), _) => file_spectrum(context, emission),
            (None, Some(spectrum)) => *spectrum,
            (None, None) => {
                let emission = light_spectrum(context, node, key)?;
                let spectrum = LightSpectrum::new(&mut context.bank, context.range, emission);
                context.light_spectra.insert(key, spectrum);
                spectrum
            }
        };

        let given = |&quantity: &RadiometricQuantity| {
            let totals = quantity.fields(fields).into_iter().zip([spectrum.lumens, spectrum.watts]);
            totals.filter_map(move |(field, total)| Some((quantity, field.get()?, total)))
        };
        let names = || list_alternatives(strengths(), '`');
        let no_light_error = |range: WavelengthRange| {
            node.diagnostic(format!("this spectrum has no light in the scene's {range}"))
                .hint("`wavelengths_nm` sets the scene's range")
        };
        // A model's own lights may be dark in the scene's range, as in a study of it in the infrared.
        let is_dark = spectrum.emitted_range.is_none() && !context.is_importing();
        let (quantity, scale) = match quantities.iter().flat_map(given).collect::<Vec<_>>()[..] {
            [] if quantities[0] == RadiometricQuantity::Radiance && fields.spectrum().is_given() => {
                if let Some(heading) = context.non_radiance_headings.get(&key) {
                    let problem =
                        node.diagnostic(format!("the column \"{heading}\" is not a radiance, but is taken as one"));
                    context.warn(problem.hint("give the light a strength, such as `luminance`"));
                }
                (RadiometricQuantity::Radiance, 1.0)
            }
            [] => {
                let file =
                    file.ok_or_else(|| fields.diagnostic(format!("this light needs a strength: {}", names())))?;
                let total = if file.is_radiometric { spectrum.watts } else { spectrum.lumens };
                if is_dark {
                    return Err(no_light_error(context.range));
                }
                if total <= 1e-25 {
                    let [_, radiometric] = quantities[0].fields(fields).map(Slot::name);
                    let problem = "the eye cannot see this spectrum, so the file's strength does not apply to it";
                    return Err(node.diagnostic(problem).hint(format!("give its `emission` a `{radiometric}`")));
                }
                (quantities[0], file.strength / total)
            }
            [_] if is_dark => return Err(no_light_error(context.range)),
            [(quantity, value, total)] if total > 1e-25 => {
                let is_radiometric = value.field == quantity.fields(fields)[1].name();
                if is_radiometric && let Some(problem) = spectrum.watts_warning(context.range, value.any()) {
                    context.warn(problem);
                }
                (quantity, value.non_negative()? / total)
            }
            [(quantity, value, _)] if spectrum.watts > 1e-25 => {
                let message = format!(
                    "the eye cannot see this spectrum, so its strength must be given as `{}`",
                    quantity.fields(fields)[1].name()
                );
                return Err(value.diagnostic(message));
            }
            [_] => return Err(node.diagnostic(format!("this spectrum has no light from {}", spectrum.band))),
            [_, (_, second, _), ..] => return Err(second.diagnostic(format!("give only one of {}", names()))),
        };
        if is_dark
            && !matches!(node.value, LightSpectrumDesc::Curve(SpectrumDesc::Constant(_)))
            && !node.has_keyframes()
        {
            return Err(no_light_error(context.range));
        }
        let mut emission = Self::of_spectrum(context, quantity, (spectrum, scale), fields.light_group())?;
        emission.spectrum.polarisation = fields.polarisation().optional(polarisation)?;
        Ok(emission)
    }

    fn of_spectrum(
        context: &mut CompileContext,
        quantity: RadiometricQuantity,
        (spectrum, scale): (LightSpectrum, f64),
        group: Slot<String>,
    ) -> Checked<Self> {
        if let Some(span) = spectrum.emitted_range.filter(|_| scale > 0.0) {
            context.emitted_range = Some(context.emitted_range.map_or(span, |lit| lit.union(span)));
        }
        Ok(Self { quantity, spectrum: spectrum.scaled(scale, light_group(context, group)?) })
    }

    /// Makes the flux of one spectral line, which must lie in the scene's range.
    pub fn of_line(context: &mut CompileContext, line: Node<Number>, watts: f64, group: Slot<String>) -> Checked<Self> {
        let (nm, range) = (spectra::wavelength(line)?, context.range);
        if !range.contains(nm) {
            return Err(line
                .expected(format_args!("within the scene's {range}"))
                .hint("`wavelengths_nm` sets the scene's range"));
        }
        let spectrum = LightSpectrum::new(&mut context.bank, range, EmissionSpectrum::from_lines(&[(nm, 1.0)]));
        Self::of_spectrum(context, RadiometricQuantity::Flux, (spectrum, watts), group)
    }

    /// Makes a spectrum whose values are already in the units that its light stores.
    pub fn absolute(
        context: &mut CompileContext,
        table: TabulatedSpectrum,
        group: Slot<String>,
    ) -> Checked<EmittedSpectrum> {
        let spectrum = LightSpectrum::new(&mut context.bank, context.range, SpectralCurve::from(table).into());
        Ok(Self::of_spectrum(context, RadiometricQuantity::Irradiance, (spectrum, 1.0), group)?.spectrum)
    }

    /// Makes the radiance of one primary of the image at `owner`, from its linear Rec.709 colour in cd/m².
    pub fn of_primary(context: &mut CompileContext, owner: AnyNode, rgb: DVec3, group: Slot<String>) -> Checked<Self> {
        let white = EmissionSpectrum::from(SpectralCurve::RgbLight(DVec3::ONE)).lumens(WavelengthRange::VISIBLE);
        let max_channel = rgb.max_element().max(f64::MIN_POSITIVE);
        let emission = rgb_illuminant(context, owner, rgb / max_channel).into();
        let spectrum = LightSpectrum::new(&mut context.bank, context.range, emission);
        Self::of_spectrum(context, RadiometricQuantity::Radiance, (spectrum, max_channel / white), group)
    }

    /// Returns the emitted spectrum times `factor`, which converts the quantity that was given into the one that the
    /// light stores.
    pub fn scaled(&self, factor: f64) -> EmittedSpectrum {
        EmittedSpectrum {
            scale: self.spectrum.scale * factor,
            brightness: self.spectrum.brightness * factor,
            ..self.spectrum
        }
    }
}
