//! The identity of a render, which decides whether stored samples may be added to it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::render::image_setup;
use crate::render::integrator_choice::IntegratorChoice;
use crate::scene::{CompiledScene, Integrator, SceneSurvey};
use crate::{Error, Options};

/// The named properties that two renders must share for their samples to be added together. Each name completes the
/// message "it has another ...".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RenderIdentity(pub BTreeMap<String, String>);

impl RenderIdentity {
    /// The name of the property that holds the fingerprint of the scene's texts, files and parameters.
    pub const SCENE: &str = "scene";
    pub const INTEGRATOR: &str = "integrator";
    pub const LAYERS: &str = "set of layers";
    pub const POLARISATION: &str = "polarisation";

    pub fn set_integrator(&mut self, integrator: Integrator) {
        self.0.insert(Self::INTEGRATOR.into(), integrator.name().into());
    }

    /// The identity of a render. Checkpoints and shards store it, so its names and values must
    /// stay the same from release to release. An integrator that only trials can choose is unknown until it is
    /// [set](Self::set_integrator).
    pub fn of(compiled: &CompiledScene, options: &Options, fingerprint: &str) -> Result<Self, Error> {
        let mut properties = vec![
            (Self::SCENE, fingerprint.to_owned()),
            ("frame", compiled.settings.animation.frame.to_string()),
            ("seed", options.seed.to_string()),
        ];
        let mut is_polarised = options.apply_to(compiled).settings.is_polarised;
        if compiled.camera.is_some() {
            let compiled = &image_setup::prepare_scene(compiled, options)?;
            let ((width, height), camera) = (options.size.unwrap_or(compiled.settings.size), compiled.camera.as_ref());
            let layers: Vec<&str> = options.layers.iter().map(|layer| layer.name()).collect();
            properties.extend([("size", format!("{width}x{height}")), ("number of bands", options.bands.to_string())]);
            let choice = IntegratorChoice::without_trials(compiled, &SceneSurvey::of(compiled), options);
            properties.push((Self::INTEGRATOR, choice.map_or("unknown", |choice| choice.integrator.name()).into()));
            properties.extend((!layers.is_empty()).then(|| (Self::LAYERS, layers.join(","))));
            properties.extend(
                options.region.map(|[(x, y), (width, height)]| ("region", format!("{x},{y},{width},{height}"))),
            );
            properties.extend(
                camera
                    .and_then(|camera| camera.polariser)
                    .map(|angle| ("polariser", format!("{:.6}°", angle.to_degrees()))),
            );
            properties.extend(
                camera.and_then(|camera| camera.stereo.layout).map(|pairing| ("stereo layout", format!("{pairing:?}"))),
            );
            is_polarised = compiled.settings.is_polarised;
        }
        properties.extend(is_polarised.then(|| (Self::POLARISATION, "followed".into())));
        let applied = options.apply_to(compiled);
        properties
            .extend((!is_polarised && applied.ignores_polarisation()).then(|| (Self::POLARISATION, "left out".into())));
        if let Some((_, count)) = options.shard {
            properties.push(("number of shards", count.to_string()));
            let mut whole = options.clone();
            whole.shard = None;
            properties.extend(
                whole
                    .budget(compiled, false)
                    .ok()
                    .filter(|_| count > 1)
                    .map(|all| ("number of samples in all", all.samples.to_string())),
            );
        }
        Ok(Self(properties.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()))
    }

    pub fn is_of_scene(&self, fingerprint: &str) -> bool {
        self.0.get(Self::SCENE).is_some_and(|own| own == fingerprint)
    }

    /// Returns a copy in which the properties in `names` are taken from `other`, or left out if `other` lacks them.
    pub fn with_properties_from(&self, other: &Self, names: &[&str]) -> Self {
        let own = self.0.iter().filter(|fact| !names.contains(&fact.0.as_str()));
        let taken = other.0.iter().filter(|fact| names.contains(&fact.0.as_str()));
        Self(own.chain(taken).map(|(name, value)| (name.clone(), value.clone())).collect())
    }

    /// Describes how these properties differ from the `expected` ones, as a phrase that follows "it has". Returns
    /// `None` if they agree.
    pub fn differences(&self, expected: &Self) -> Option<String> {
        let value = |facts: &Self, name: &str| facts.0.get(name).map_or("none".into(), String::clone);
        let names: BTreeSet<&String> = self.0.keys().chain(expected.0.keys()).collect();
        let phrase = |name: &String| match [self, expected].map(|facts| value(facts, name)) {
            [own, other] if own == other => None,
            _ if name == Self::SCENE => {
                Some("another scene (its text, a file that it reads or a parameter has changed)".into())
            }
            [own, other] => Some(format!("another {name} ({own}, and not {other})")),
        };
        Some(names.into_iter().filter_map(phrase).collect::<Vec<String>>().join(", and ")).filter(|all| !all.is_empty())
    }
}
