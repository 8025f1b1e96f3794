//! Studies of a scene's parameters: sweeps over ranges, random draws from tolerances, and optimisation.
//!
//! ```
//! use brewster::study::{Study, StudyMeasure, Variation};
//! use brewster::{Options, Scene};
//!
//! let text = r#"Scene(
//!     parameters: {"z": 1},
//!     lights: [Point(position: (0, 0, 0), emission: (power: 1))],
//!     detectors: [Irradiance(name: "card", position: (0, 0, Parameter("z")), facing: (0, 0, -1), size: (1, 1))],
//! )"#;
//! let scene = Scene::parse(text, "card.ron")?;
//! let (variations, measures) = (vec![Variation::parse(&scene, "z=0.5,1")?], StudyMeasure::parse(&scene, "card.power_w")?);
//! let table = Study::new(variations, measures, Options::default().samples(1)).sweep(&scene, &mut |_| ())?;
//! // The nearer card is one face of a cube about the light.
//! assert!((table.trials()[0].results[0].unwrap().value - 1.0 / 6.0).abs() < 0.002);
//! # Ok::<(), brewster::Error>(())
//! ```

// Each module imports only from the groups above it.
mod measure;
mod variation;

mod table;

mod plot;
mod runner;

mod optimise;
mod sweep;

pub use measure::StudyMeasure;
pub use optimise::{Goal, Optimum};
pub use runner::{Study, StudyEvent};
pub use table::{Spread, Trial, TrialTable};
pub use variation::{Variation, VariedValues};
