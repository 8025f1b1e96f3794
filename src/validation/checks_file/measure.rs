//! Parses which quantity a check measures, and in which image region or detector.

use crate::error::{list_alternatives, similar_names};
use crate::scene::CompiledScene;
use crate::schema::{Checked, Diagnostic, RonFields, RonNode, Value};
use crate::sensor::{DetectorLayout, MeasureName};
use crate::spectrum::WavelengthRange;
use crate::validation::declared::{CheckSetup, DetectorQuantity, Measurand, PixelQuantity, PixelRegion};

const IMAGE_MEASURES: [&str; 8] = ["Luminance", "Scotopic", "Alpha", "Rgb", "Xyz", "Band", "Bands", "Stokes"];
const DETECTOR_MEASURES: [&str; 7] =
    ["Power", "Flux", "Irradiance", "Illuminance", "SpectralPower", "StokesPower", "Figure"];

fn region(node: RonNode, (width, height): (usize, usize)) -> Checked<PixelRegion> {
    let whole = |item: &RonNode| Ok(item.integer(0..=i32::MAX.into())? as usize);
    let (x, y, across, down) = match node.items()?.iter().map(whole).collect::<Checked<Vec<_>>>()?[..] {
        [x, y] => (x, y, 1, 1),
        [x, y, across, down] => (x, y, across, down),
        _ => return Err(node.expected("like (x, y) or (x, y, width, height)")),
    };
    if across.min(down) == 0 || x + across > width || y + down > height {
        return Err(node.expected(format_args!("pixels inside the {width}x{height} picture, counted from (0, 0)")));
    }
    Ok([x..x + across, y..y + down])
}

/// The index of the band that holds the wavelength `nm`, when `range` is divided into `count` equal bands.
fn band_index(nm: RonNode, range: WavelengthRange, count: usize) -> Checked<usize> {
    let outside =
        |problem: Diagnostic| problem.reworded(nm.expected(format_args!("at a wavelength that is measured: {range}")));
    let fraction = (nm.within(range.low_nm..=range.high_nm).map_err(outside)? - range.low_nm) / range.width_nm();
    Ok(((fraction * count as f64 + 1e-7) as usize).min(count - 1))
}

/// Names band number `band_index` of `count` by its lowest and highest wavelengths.
fn band_label(part: usize, range: WavelengthRange, count: usize) -> String {
    let [low, high] = [part, part + 1].map(|at| (range.low_nm + range.width_nm() * at as f64 / count as f64) * 1e3);
    format!("{} to {} nm", low.round() / 1e3, high.round() / 1e3)
}

fn detector_measurands(
    fields: &RonFields,
    measure: RonNode,
    kind: &str,
    model: &CompiledScene,
) -> Checked<Vec<(String, Measurand)>> {
    let (name, argument) = match kind {
        "SpectralPower" => measure.tuple("SpectralPower(\"detector\", 589)").map(|[name, nm]| (name, Some(nm)))?,
        "Figure" => measure.tuple("Figure(\"detector\", \"beam_angle\")").map(|[name, own]| (name, Some(own)))?,
        _ => (measure.tuple::<1>(&format!("{kind}(\"detector\")"))?[0], None),
    };
    let (wanted, names) = (name.string()?, || model.detectors.iter().map(|detector| detector.name.as_str()));
    let unknown = || {
        name.diagnostic(format!("the scene has no detector \"{wanted}\"")).suggest(similar_names(&wanted, names()), '"')
    };
    let number = names().position(|name| name == wanted).ok_or_else(unknown)?;
    let (layout, has_fibre) = (model.detectors[number].layout, model.detectors[number].fibre_mode_radius.is_some());
    let cell = fields.optional("region", |node| match layout {
        DetectorLayout::Map(columns, rows) | DetectorLayout::SurfaceMap(columns, rows)
            if matches!(kind, "Irradiance" | "Illuminance") =>
        {
            node.tuple::<2>("(x, y), for one pixel of a detector")?;
            region(node, (columns, rows)).map(|[x, y]| y.start * columns + x.start)
        }
        _ => Err(node.diagnostic("only the `Irradiance` or `Illuminance` of a map takes a `region`")),
    })?;
    let quantity = match (kind, argument, layout) {
        ("StokesPower", ..) => {
            return Ok((0..4)
                .map(|at| (format!("S{at}"), Measurand::Detector(number, DetectorQuantity::Stokes(at))))
                .collect());
        }
        ("Figure", Some(figure), _) => {
            DetectorQuantity::Figure(MeasureName::parse(&figure.string()?, layout, has_fibre).ok_or_else(|| {
                let names = Vec::from_iter(MeasureName::all(layout, has_fibre).map(|entry| entry.0));
                figure.diagnostic(format!(
                    "a figure of this detector is {}",
                    list_alternatives(names.iter().map(String::as_str), '"')
                ))
            })?)
        }
        ("Power", ..) => DetectorQuantity::Power,
        ("Flux", ..) => DetectorQuantity::Flux,
        ("Irradiance", ..) => DetectorQuantity::Irradiance(cell),
        ("Illuminance", ..) => DetectorQuantity::Illuminance(cell),
        (_, Some(nm), DetectorLayout::Spectrum(range, bins)) => DetectorQuantity::Bin(band_index(nm, range, bins)?),
        _ => return Err(name.diagnostic("`SpectralPower` needs a `Spectrometer`")),
    };
    let label = match (quantity, layout) {
        (DetectorQuantity::Bin(bin), DetectorLayout::Spectrum(range, bins)) => band_label(bin, range, bins),
        _ => String::new(),
    };
    Ok(vec![(label, Measurand::Detector(number, quantity))])
}

/// Parses the quantities that a check measures, each with its label. Also adapts `setup` to them, and clears what they
/// do not need, so that more checks share their renders.
pub fn read_measurands(
    fields: &RonFields,
    model: &CompiledScene,
    setup: &mut CheckSetup,
) -> Checked<Vec<(String, Measurand)>> {
    let default = Value::kind("Luminance");
    let measure = fields.get("measure").unwrap_or(RonNode::new(&default, "measure"));
    let (kind, bands) =
        (measure.kind(&[&IMAGE_MEASURES[..], &DETECTOR_MEASURES].concat())?, std::mem::take(&mut setup.bands));
    setup.is_polarised |= kind.starts_with("Stokes");
    if DETECTOR_MEASURES.contains(&kind) {
        setup.is_for_detectors = true;
        return detector_measurands(fields, measure, kind, model);
    }
    if setup.camera.is_none() {
        return Err(fields.owner.diagnostic("this check needs a picture, and its scene has no `camera`"));
    }
    if kind != "Band" && measure.items().is_ok_and(|items| !items.is_empty()) {
        return Err(measure.expected(format_args!("just `{kind}`")).hint("the value goes in `expected`"));
    }
    let range = model.settings.range;
    let band = |band: usize| (band_label(band, range, bands), PixelQuantity::Band(band));
    let three = |names: &str, channel: fn(usize) -> PixelQuantity| {
        names.chars().map(String::from).zip((0..3).map(channel)).collect()
    };
    let channels: Vec<(String, PixelQuantity)> = match kind {
        "Luminance" => vec![(String::new(), PixelQuantity::Xyz(1))],
        "Scotopic" => vec![(String::new(), PixelQuantity::Scotopic)],
        "Alpha" => vec![(String::new(), PixelQuantity::Alpha)],
        "Rgb" => three("RGB", PixelQuantity::Rgb),
        "Xyz" => three("XYZ", PixelQuantity::Xyz),
        "Stokes" => (0..4).map(|at| (format!("S{at}"), PixelQuantity::Stokes(at))).collect(),
        "Band" => vec![band(band_index(measure.tuple::<1>("Band(550)")?[0], range, bands)?)],
        _ => (0..bands).map(band).collect(),
    };
    setup.bands = if kind.starts_with("Band") { bands } else { 0 };
    let region = fields.read_or("region", [0..setup.size.0, 0..setup.size.1], |node| region(node, setup.size))?;
    Ok(channels.into_iter().map(|(label, channel)| (label, Measurand::Image(channel, region.clone()))).collect())
}
