//! Checks the Michelson, the Mach-Zehnder and the Fabry-Perot interferometer, in absolute units.

use std::f64::consts::{PI, TAU};

use super::lab::{SuiteContext, par_flat_map};
use super::laser_bench::{PIXELS, POWER_W, TOLERANCE, WAVELENGTH, WAVENUMBER, check_map, gaussian, laser};
use crate::math::{Complex, DVec2};
use crate::validation::check::{Check, Comparison};
use crate::validation::experiment::ExperimentResult;
use crate::{Error, Reading};

/// Lossless mirrors, a splitter of this `reflectance`, and polarisers.
fn materials(reflectance: f64) -> String {
    format!(
        "materials: {{\"mirror\": Conductor(reflectance: 1), \"x\": Polariser(angle: 0), \"y\": Polariser(angle: 90), \
         \"splitter\": Mix(a: Filter(transmission: 1), b: \"mirror\", amount: {reflectance})}}"
    )
}

/// The RON text of a disc in the plane y = 0, at this x and z.
fn disc(material: &str, [x, z]: [f64; 2], [normal_x, normal_z]: [f64; 2]) -> String {
    format!(
        "(shape: Disc(center: ({x}, 0, {z}), normal: ({normal_x}, 0, {normal_z}), radius: 25), material: \"{material}\")"
    )
}

fn compare_power(label: String, expected_fraction: f64, measured_w: f64) -> Comparison {
    Comparison::new(label, expected_fraction * POWER_W, measured_w, TOLERANCE * POWER_W).with_scale(POWER_W)
}

/// A Michelson interferometer whose arms are 100 mm long, with 400 mm from the laser to the detector.
#[derive(Clone, Copy)]
struct Michelson {
    waist: f64,
    /// How far one mirror is moved back, and the angle in radians by which it is tilted.
    shift: f64,
    tilt: f64,
    laser_fields: &'static str,
    /// The materials of the polarisers in the two arms, if there are any.
    polarisers: Option<[&'static str; 2]>,
    detector_size: [f64; 2],
}

const ALIGNED: Michelson =
    Michelson { waist: 0.5, shift: 0.0, tilt: 0.0, laser_fields: "", polarisers: None, detector_size: [5.0; 2] };

impl Michelson {
    fn read(self, context: &SuiteContext) -> Result<Reading, Error> {
        let mut objects = vec![
            disc("splitter", [0.0, 100.0], [1.0, -1.0]),
            disc("mirror", [0.0, 200.0 + self.shift], [self.tilt.sin(), -self.tilt.cos()]),
            disc("mirror", [100.0, 100.0], [-1.0, 0.0]),
        ];
        if let Some([first, second]) = self.polarisers {
            objects.extend([disc(first, [0.0, 150.0], [0.0, 1.0]), disc(second, [50.0, 100.0], [1.0, 0.0])]);
        }
        let [width, height] = self.detector_size;
        let detector = format!(
            "detectors: [Irradiance(name: \"map\", position: (-100, 0, 100), facing: (1, 0, 0), size: ({width}, {height}), {PIXELS})]"
        );
        let (objects, laser) = (format!("objects: [{}]", objects.join(", ")), laser(self.waist, self.laser_fields));
        Ok(context.read_laser(&[&laser, &materials(0.5), &objects, &detector])?.swap_remove(0))
    }

    /// Compares the power at some shifts in nanometres from this one with a `fraction` of the phase between the arms.
    fn scan(
        self,
        context: &SuiteContext,
        shifts_nm: &[f64],
        fraction: impl Fn(f64) -> f64 + Sync,
    ) -> Result<Vec<Comparison>, Error> {
        par_flat_map(shifts_nm, |nm| {
            let shift = self.shift + nm * 1e-6;
            let power = Self { shift, ..self }.read(context)?.power.value;
            Ok([compare_power(
                format!("W with a mirror moved by {shift:.7} mm"),
                fraction(2.0 * WAVENUMBER * shift),
                power,
            )])
        })
    }
}

fn moved_mirror(context: &SuiteContext) -> Result<Check, Error> {
    let comparisons =
        ALIGNED.scan(context, &[0.0, 39.55, 79.1, 118.65, 158.2, 316.4], |phase| (1.0 + phase.cos()) / 2.0)?;
    Ok(Check::new("a Michelson goes from bright to dark in 158.2 nm", "cos²(2πd / λ)", comparisons)
        .with_plot_axis("shift"))
}

fn tilt_fringes(context: &SuiteContext) -> Result<Check, Error> {
    let Michelson { waist, tilt, .. } = Michelson { tilt: 1e-3, ..ALIGNED };
    let reading = Michelson { tilt, detector_size: [3.0, 0.5], ..ALIGNED }.read(context)?;
    Ok(check_map("a tilted mirror gives straight fringes", "two Gaussian beams", &reading, |at| {
        // One beam is turned about the image of the mirror, which is 200 mm from the detector, towards the map's -x.
        let turned = DVec2::new(at.x, 200.0).rotate(DVec2::from_angle(-2.0 * tilt));
        let other = gaussian(waist, 200.0 + turned.y, at.with_x(turned.x));
        (gaussian(waist, 400.0, at) + other * Complex::polar(1.0, WAVENUMBER * (turned.y - 200.0))).norm_squared() / 4.0
    }))
}

fn rings(context: &SuiteContext) -> Result<Check, Error> {
    let own = Michelson { waist: 0.02, shift: 20.0, detector_size: [12.0, 1.5], ..ALIGNED };
    Ok(check_map("unequal arms give rings", "two Gaussian beams", &own.read(context)?, |at| {
        let other =
            gaussian(own.waist, 400.0 + 2.0 * own.shift, at) * Complex::polar(1.0, 2.0 * WAVENUMBER * own.shift);
        (gaussian(own.waist, 400.0, at) + other).norm_squared() / 4.0
    }))
}

fn crossed_polarisers(context: &SuiteContext) -> Result<Check, Error> {
    let with =
        |polarisers| Michelson { laser_fields: "polarisation: Linear(45)", polarisers: Some(polarisers), ..ALIGNED };
    // The two discs face different ways, and the angles of their polarisers start from axes that are at right angles.
    let parallel = with(["x", "y"]).scan(context, &[0.0, 158.2], |phase| (1.0 + phase.cos()) / 4.0)?;
    let crossed = with(["x", "x"]).scan(context, &[0.0, 79.1, 158.2], |_| 0.25)?;
    let name = "parallel polarisers in the arms keep the fringes, and crossed ones end them";
    Ok(Check::new(name, "the laws of Fresnel and Arago", parallel.into_iter().chain(crossed)))
}

fn long_delay(context: &SuiteContext) -> Result<Check, Error> {
    let comparisons = par_flat_map(&[1e3, 8e3, 5e4], |waves| {
        let own = Michelson { waist: 0.8, shift: waves * WAVELENGTH, laser_fields: "linewidth_nm: 0.0127", ..ALIGNED };
        let visibility = (-PI * 2.0 * waves * 0.0127 / 632.8).exp();
        own.scan(context, &[0.0, 158.2], |phase| (1.0 + visibility * phase.cos()) / 2.0)
    })?;
    Ok(Check::new("a long delay ends the fringes", "exp(-π Δν τ) for a Lorentzian line", comparisons))
}

fn mach_zehnder(context: &SuiteContext) -> Result<Check, Error> {
    let detector = |name: &str, position: &str, facing: &str| {
        format!("Irradiance(name: \"{name}\", position: {position}, facing: {facing}, size: (9, 9), pixels: (1, 1))")
    };
    let detectors = format!(
        "detectors: [{}, {}]",
        detector("x", "(200, 0, 200)", "(-1, 0, 0)"),
        detector("z", "(100, 0, 300)", "(0, 0, -1)")
    );
    let comparisons = par_flat_map(&[0.0, 0.1, 0.25, 0.5], |waves| {
        // A mirror at 45° that moves along x lengthens its arm by as much.
        let corners = [("splitter", [0.0, 100.0]), ("mirror", [0.0, 200.0]), ("splitter", [100.0, 200.0])];
        let corners = corners.into_iter().chain([("mirror", [100.0 + waves * WAVELENGTH, 100.0])]);
        let objects = Vec::from_iter(corners.map(|(material, at)| disc(material, at, [1.0, -1.0]))).join(", ");
        let readings =
            context.read_laser(&[&laser(0.5, ""), &materials(0.3), &format!("objects: [{objects}]"), &detectors])?;
        let ([x, z], bright) =
            ([0, 1].map(|at| readings[at].power.value), 2.0 * 0.3 * 0.7 * (1.0 + (TAU * waves).cos()));
        Ok([
            compare_power(format!("W along z at {waves} waves"), bright, z),
            compare_power(format!("W in both at {waves} waves"), 1.0, x + z),
        ])
    })?;
    Ok(Check::new("a Mach-Zehnder's two outputs sum to its input", "2RT (1 + cos φ)", comparisons))
}

fn etalon(context: &SuiteContext) -> Result<Check, Error> {
    const REFLECTANCE: f64 = 0.9;
    let finesse = PI * REFLECTANCE.sqrt() / (1.0 - REFLECTANCE);
    let detector = "detectors: [Irradiance(name: \"map\", position: (0, 0, 50), facing: (0, 0, -1), size: (12, 12), pixels: (1, 1))]";
    // These are fractions of the free spectral range. The second and the third are the half maxima.
    let comparisons = par_flat_map(&[0.0, -0.5 / finesse, 0.5 / finesse, 0.1, 0.5, 1.0], |detuning| {
        // A splitter reflects in quadrature, so the gap is resonant at an odd number of quarter waves.
        let gap = (3000.25 + detuning / 2.0) * WAVELENGTH;
        let mirrors = [10.0, 10.0 + gap].map(|z| disc("splitter", [0.0, z], [0.0, 1.0])).join(", ");
        let fields = [
            &laser(2.0, ""),
            "render: (max_bounces: 500)",
            &materials(REFLECTANCE),
            &format!("objects: [{mirrors}]"),
            detector,
        ];
        let expected = 1.0 / (1.0 + (2.0 * finesse / PI * (PI * detuning).sin()).powi(2));
        Ok([compare_power(format!("W at {detuning:.4} orders"), expected, context.read_laser(&fields)?[0].power.value)])
    })?;
    Ok(Check::new("a Fabry-Perot etalon of 90% mirrors has a finesse of 29.8", "Airy's formula", comparisons))
}

pub fn run(context: &SuiteContext) -> ExperimentResult {
    let checks = [moved_mirror, tilt_fringes, rings, crossed_polarisers, long_delay, mach_zehnder, etalon];
    par_flat_map(&checks, |check| check(context).map(Some))
}
