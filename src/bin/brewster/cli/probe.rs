//! `brewster probe`: prints the luminance, chromaticity, polarisation and spectrum of a pixel or a region of an HDR
//! image.

use std::path::PathBuf;

use brewster::image::{Picture, Probe, Region, angle_of_polarisation, degree_of_polarisation};
use clap::Args;
use serde_json::json;

use crate::cli::failure::Failure;
use crate::cli::image_flags::{ImageFlags, warn_of_non_finite};
use crate::cli::reporter::{self, JsonFlag, print_output};
use crate::cli::summary::row;
use crate::cli::values::{self, four_digits};

#[derive(Args)]
pub struct ProbeArgs {
    /// An .exr or .hdr file
    picture: PathBuf,
    /// The pixel, counted from 0,0 at the top left [default: the mean of the whole picture]
    #[arg(long, value_name = "X,Y", value_parser = values::numbers::<2>, allow_hyphen_values = true)]
    pixel: Option<[f64; 2]>,
    /// The mean of a rectangle, from its top left pixel
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", conflicts_with = "pixel", value_parser = values::numbers::<4>, allow_hyphen_values = true)]
    region: Option<[f64; 4]>,
    /// Plot the spectrum
    #[arg(long, value_name = "OUT.svg", value_parser = values::svg_path)]
    plot: Option<PathBuf>,
    /// Print CSV with all digits: a quantity, a wavelength if it has one, a value and a unit on each row
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    source: ImageFlags,
}

impl ProbeArgs {
    fn region(&self) -> Option<Region> {
        let numbers = self.region.or(self.pixel.map(|[x, y]| [x, y, 1.0, 1.0]))?;
        // A number that counts no whole pixels lies outside any picture, and the error then gives the picture's size.
        let whole = |number: f64| if number >= 0.0 && number.fract() == 0.0 { number as usize } else { usize::MAX };
        let [x, y, width, height] = numbers.map(whole);
        Some(Region { x, y, width, height })
    }
}

/// The quantities of the light, each as a name for CSV, a value and a unit.
fn quantities(probe: &Probe) -> Vec<(&'static str, f64, &'static str)> {
    let scotopic = if probe.is_scotopic_estimated { "scotopic_estimate" } else { "scotopic" };
    let mut all = vec![("luminance", probe.xyz[1], "cd/m²"), (scotopic, probe.scotopic, "scotopic cd/m²")];
    if let Some(([x, y], [u, v])) = probe.xy().zip(probe.uv()) {
        all.extend([("x", x, "CIE 1931"), ("y", y, "CIE 1931"), ("u'", u, "CIE 1976"), ("v'", v, "CIE 1976")]);
    }
    all.extend(["X", "Y", "Z"].into_iter().zip(probe.xyz).map(|(name, value)| (name, value, "cd/m²")));
    all.extend(["R", "G", "B"].into_iter().zip(probe.rgb).map(|(name, value)| (name, value, "cd/m², Rec.709")));
    if let Some(stokes @ [_, s1, s2, s3]) = probe.stokes {
        all.extend([
            ("S1", s1, "cd/m²"),
            ("S2", s2, "cd/m²"),
            ("S3", s3, "cd/m²"),
            ("degree", degree_of_polarisation(stokes), "of polarisation"),
            ("angle", angle_of_polarisation(stokes), "degrees"),
        ]);
    }
    all
}

pub fn run(arguments: &ProbeArgs) -> Result<(), Failure> {
    arguments.json.install();
    let probe = &Picture::from(&arguments.source.open(&arguments.picture)?).probe(arguments.region())?;
    warn_of_non_finite(probe.non_finite_pixels);
    arguments.plot.iter().try_for_each(|path| probe.write_plot(path))?;
    let (quantities, bands) = (quantities(probe), &probe.spectrum);
    let (Region { x, y, width, height }, (wavelengths_nm, radiances)) =
        (probe.region, bands.iter().copied().unzip::<_, _, Vec<_>, Vec<_>>());
    reporter::set_result(json!({
        "region": [x, y, width, height], "luminance": probe.xyz[1], "xyz": probe.xyz, "rgb": probe.rgb,
        "chromaticity": probe.xy(), "uv": probe.uv(), "scotopic": probe.scotopic,
        "is_scotopic_estimated": probe.is_scotopic_estimated, "stokes": probe.stokes,
        "wavelengths_nm": wavelengths_nm, "radiance": radiances,
    }));
    if arguments.csv {
        let colour = quantities
            .iter()
            .map(|(name, value, unit)| vec![(*name).into(), String::new(), value.to_string(), (*unit).into()]);
        let spectrum = bands
            .iter()
            .map(|(nm, value)| vec!["radiance".into(), nm.to_string(), value.to_string(), "W/m²/sr/nm".into()]);
        let heading = values::header_row("quantity wavelength_nm value unit");
        print_output(values::csv(&[heading].into_iter().chain(colour).chain(spectrum).collect::<Vec<_>>()));
        return Ok(());
    }
    print_output(row("pixels", probe.region));
    quantities
        .iter()
        .for_each(|(name, value, unit)| print_output(row(name, format_args!("{:<10} {unit}", four_digits(*value)))));
    bands.iter().for_each(|(nm, value)| {
        print_output(row(&format!("{nm:.2} nm"), format_args!("{:<10} W/m²/sr/nm", four_digits(*value))))
    });
    if bands.is_empty() {
        print_output(row("spectrum", "none: a spectrum needs the main picture of a render with --spectral"));
    }
    Ok(())
}
