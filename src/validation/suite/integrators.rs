//! The integrators agree with each other, and their error falls as it should.

use super::checker_floor::{PENUMBRA_PIXELS, penumbra};
use super::lab::{Lab, for_all, pixels};
use crate::math::DVec3;
use crate::validation::bench::Trials;
use crate::validation::check::{Check, Comparison, Mean};
use crate::validation::experiment::Findings;
use crate::{Film, Integrator, Options};

/// Each with the samples that bring its noise low enough.
const METHODS: [(Integrator, u32); 3] = [(Integrator::Path, 48), (Integrator::Light, 32), (Integrator::Vcm, 16)];
const SIDE: usize = 32;
const FEW_AND_MANY: [u32; 2] = [2, 128];

/// X and Z in each half, which shows light that has gone to the wrong place or wavelength.
fn halves(film: &Film) -> Vec<f64> {
    let half = |start: usize| pixels((SIDE / 2, SIDE)).map(|(x, y)| DVec3::from(film.xyz(start + x, y))).sum::<DVec3>();
    [0, SIDE / 2].map(|start| half(start) * 2.0 / (SIDE * SIDE) as f64).iter().flat_map(|xyz| [xyz.x, xyz.z]).collect()
}

pub fn agreement(lab: &Lab) -> Findings {
    let mut checks = Vec::new();
    for (file, what) in [
        ("laws/caustics.ron", "the caustics of glass, a film and a grating, in fog"),
        ("laws/seen_through.ron", "a caustic seen through glass"),
    ] {
        let scene = lab.load(file)?;
        let run = |(integrator, samples): (Integrator, u32)| {
            let options = Options::default().size(SIDE, SIDE).integrator(integrator);
            lab.bench.other(integrator as u32).trials(&scene, (&options, samples), halves)
        };
        let mean =
            |trials: &Trials<Vec<f64>>, at: usize| trials.readings.iter().map(|trial| trial[at]).collect::<Mean>();
        let standard = run(METHODS[0])?;
        // Light tracing cannot see through glass.
        for method in METHODS.into_iter().skip(if file.contains("through") { 2 } else { 1 }) {
            let trials = run(method)?;
            let compare = |(at, label): (usize, &str)| {
                let (own, other) = (mean(&trials, at), mean(&standard, at));
                Comparison::new(label, other.value, Mean { error: own.error.hypot(other.error), ..own }, 0.0)
            };
            let comparisons: Vec<_> =
                ["X, left", "Z, left", "X, right", "Z, right"].into_iter().enumerate().map(compare).collect();
            let source = "Path tracing, with its own error counted in. This shows only that they agree.";
            checks.push(
                Check::new(format!("{} agrees on {what}", method.0.names()[1]), source, comparisons)
                    .showing(trials.picture),
            );
        }
    }
    Ok(checks)
}

pub fn convergence(lab: &Lab) -> Findings {
    let (scene, truth) = (lab.load("pictures/penumbra.ron")?, (0..PENUMBRA_PIXELS).map(penumbra).collect::<Vec<_>>());
    let trials: Vec<u32> = (0..lab.bench.samples(lab.bench.renders())).collect();
    let mut comparisons = Vec::new();
    for (integrator, _) in METHODS {
        let powers = for_all(&trials, |&trial| {
            let log_error = |samples: u32| {
                let options = Options::default().size(PENUMBRA_PIXELS, 1).integrator(integrator);
                let film = scene.render(&options.samples(samples).seed(lab.bench.other(samples).seed_of(trial)))?.film;
                Ok(truth.iter().enumerate().map(|(x, truth)| (film.xyz(x, 0)[1] - truth).powi(2)).sum::<f64>().ln()
                    / 2.0)
            };
            let [few, many] = FEW_AND_MANY;
            Ok([(log_error(many)? - log_error(few)?) / f64::from(many / few).ln()])
        })?;
        comparisons
            .push(Comparison::new(integrator.names()[1], -0.5, powers.into_iter().collect::<Mean>(), 0.0).at_most());
    }
    let source = "The power of N in the error against a penumbra's closed form, from 2 to 128 samples";
    Ok(vec![Check::new("the error falls at least as one over root N", source, comparisons)])
}
