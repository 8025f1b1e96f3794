//! The figures that a study takes from each trial.

use crate::error::{list_alternatives, similar_names};
use crate::image::Picture;
use crate::job::FrameOutput;
use crate::sensor::MeasureName;
use crate::{Error, ErrorKind, Estimate, Scene};

const PICTURE_LUMINANCE: &str = "picture.luminance";

/// A figure of a detector, or the mean luminance of the picture.
#[derive(Clone, Debug)]
pub struct StudyMeasure {
    /// Its whole name, such as `spot.rms_radius`.
    pub name: String,
    /// The symbol of its unit, which may be empty.
    pub unit: String,
    /// The detector's index and its figure, or `None` for the picture.
    source: Option<(usize, MeasureName)>,
}

impl StudyMeasure {
    fn all(scene: &Scene) -> Vec<Self> {
        let mut all = Vec::new();
        for (index, detector) in scene.compiled.detectors.iter().enumerate() {
            let names = MeasureName::all(detector.layout, detector.fibre_mode_radius.is_some());
            all.extend(names.map(|(text, name)| Self::of_detector(scene, index, &text, name)));
        }
        all.extend(scene.has_camera().then(|| Self {
            name: PICTURE_LUMINANCE.into(),
            unit: "cd/m²".into(),
            source: None,
        }));
        all
    }

    fn of_detector(scene: &Scene, index: usize, text: &str, name: MeasureName) -> Self {
        let (detector, unit) = (&scene.compiled.detectors[index].name, name.unit(scene.compiled.settings.unit.symbol));
        Self { name: format!("{detector}.{text}"), unit, source: Some((index, name)) }
    }

    /// The power on each detector or, if there is none, the luminance of the picture.
    pub fn defaults(scene: &Scene) -> Vec<Self> {
        let wanted = if scene.compiled.detectors.is_empty() { PICTURE_LUMINANCE } else { ".power_w" };
        Self::all(scene).into_iter().filter(|measure| measure.name.ends_with(wanted)).collect()
    }

    /// Finds `picture.luminance`, or a detector's name with one of its [measures](crate::Reading::measure) after a point.
    /// A pair, such as `spot.centroid`, gives two.
    pub fn parse(scene: &Scene, text: &str) -> Result<Vec<Self>, Error> {
        let (text, all) = (text.trim(), Self::all(scene));
        let is_named = |own: &&Self| own.name.strip_prefix(text).is_some_and(|rest| ["", "_x", "_y"].contains(&rest));
        let mut found: Vec<Self> = all.iter().filter(is_named).cloned().collect();
        let (owner, figure) = text.split_once('.').unwrap_or((text, ""));
        let detector = scene.compiled.detectors.iter().enumerate().find(|entry| entry.1.name == owner);
        if let Some((index, detector)) = detector.filter(|_| found.is_empty()) {
            let name = MeasureName::parse(figure, detector.layout, detector.fibre_mode_radius.is_some());
            found.extend(name.map(|name| Self::of_detector(scene, index, figure, name)));
        }
        if !found.is_empty() {
            return Ok(found);
        }
        let names = || all.iter().map(|own| own.name.as_str());
        let hint = match detector {
            Some(_) => format!(
                "it has {}",
                list_alternatives(names().filter_map(|name| name.strip_prefix(owner)?.strip_prefix('.')), '`')
            ),
            None => match similar_names(text, names()) {
                like if like.is_empty() => format!("write one like `{}`", all[0].name),
                like => format!("did you mean {}?", list_alternatives(like, '`')),
            },
        };
        Err(Error::of(ErrorKind::UnknownName, format!("the scene has no measure `{text:.100}`: {hint}")))
    }

    pub(super) fn needs_picture(&self) -> bool {
        self.source.is_none()
    }

    /// Its value in the results of a trial, unless it is undefined there. The picture's has no known error.
    pub(super) fn read(&self, output: &FrameOutput) -> Option<Estimate> {
        match self.source {
            Some((index, name)) => output.measurement.as_ref()?.readings.get(index)?.value_of(name),
            None => Some(Estimate {
                value: Picture::from(&output.rendering.as_ref()?.film).probe(None).ok()?.xyz[1],
                error: f64::NAN,
            }),
        }
    }
}
