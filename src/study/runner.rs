//! Runs the trials of a study one at a time, and keeps their table.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::measure::StudyMeasure;
use super::table::{StudyKind, Trial, TrialTable, cell};
use super::variation::Variation;
use crate::job::{Event, render_in_memory};
use crate::{Error, ErrorKind, Message, Options, Scene, Value, output};

/// The table is saved after a trial if it has not been for this long.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
const MAX_WARNINGS: usize = 10;

/// What a study varies, what it measures, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// The parameters that are varied.
    pub variations: Vec<Variation>,
    /// The figures that are taken from each trial. An optimisation goes by the first.
    pub measures: Vec<StudyMeasure>,
    /// How each trial is rendered. All have the same seed. If its [token](Options::cancel_token) is cancelled, the study
    /// returns the trials that it has finished.
    pub options: Options,
    /// A CSV file that is kept up to date with the trials. What it held before is kept with `.old` after its name.
    pub output: Option<PathBuf>,
}

/// Something that has happened in a study.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum StudyEvent<'a> {
    /// A trial's result may not be what was meant, or it has none. None is given twice, and there are at most ten.
    Warning(&'a Message),
    /// A batch of samples is done.
    Progress {
        /// The number of trials that are done, with a fraction for the one that is not.
        done: f64,
        /// The number of trials in all, which for an optimisation is a guess.
        count: usize,
    },
    /// A trial is finished, and is the last of this table.
    TrialEnded(&'a TrialTable),
}

pub(super) struct TrialRunner<'a> {
    study: &'a Study,
    scene: &'a Scene,
    /// The scene of the latest valid trial, which has the meshes and images that the next one is likely to need.
    pub latest: Option<Arc<Scene>>,
    /// A scene whose pilot serves the detectors of later trials.
    pub lender: Option<Arc<Scene>>,
    pub table: TrialTable,
    pub expected_count: usize,
    first_fault: Option<Error>,
    warnings: HashSet<String>,
    saved: Option<Instant>,
    on_event: &'a mut dyn FnMut(StudyEvent),
}

impl Study {
    /// Makes a study that writes no file.
    pub fn new(variations: Vec<Variation>, measures: Vec<StudyMeasure>, options: Options) -> Self {
        Self { variations, measures, options, output: None }
    }

    fn check(&self) -> Result<(), Error> {
        if self.variations.is_empty() || self.measures.is_empty() {
            return Err(Error::invalid("a study needs a parameter to vary, and a measure"));
        }
        let mut names = HashSet::new();
        if let Some(again) = self.variations.iter().find(|own| !names.insert(&own.parameter.name)) {
            return Err(Error::invalid(format!("{} is varied twice", again.parameter.name)));
        }
        self.variations.iter().try_for_each(Variation::check)
    }
}

/// Keeps the table of an earlier study, which may have taken hours.
fn keep_earlier(path: &Path) -> Result<(), Error> {
    std::fs::read(path).map_or(Ok(()), |earlier| output::write_bytes(&path.with_added_extension("old"), &earlier))
}

impl<'a> TrialRunner<'a> {
    pub fn new(
        study: &'a Study,
        scene: &'a Scene,
        kind: StudyKind,
        on_event: &'a mut dyn FnMut(StudyEvent),
    ) -> Result<Self, Error> {
        study.check()?;
        let _protected = output::protect(&scene.inputs, &[]);
        study.output.iter().try_for_each(|path| output::check_writable(path))?;
        let (variations, measures) = (study.variations.clone(), study.measures.clone());
        Ok(Self {
            study,
            scene,
            latest: None,
            lender: None,
            table: TrialTable {
                kind,
                variations,
                measures,
                trials: Vec::new(),
                is_finished: false,
                inputs: scene.inputs.clone(),
            },
            expected_count: 0,
            first_fault: None,
            warnings: HashSet::new(),
            saved: None,
            on_event,
        })
    }

    /// Gives a warning, unless one has been given that starts with the same line.
    pub fn warn(&mut self, context: &str, message: &Message) {
        let first_line =
            message.to_string().lines().next().unwrap_or_default().replace(|c: char| c.is_ascii_digit(), "");
        if self.warnings.len() < MAX_WARNINGS && self.warnings.insert(first_line) {
            (self.on_event)(StudyEvent::Warning(&Message::from(context).followed_by(message.clone())));
        }
    }

    fn compile(&self, values: &[Value]) -> Result<Scene, Error> {
        let names = self.study.variations.iter().map(|own| own.parameter.name.as_str());
        let desc = self.scene.description().with_parameters(&Vec::from_iter(names.zip(values.iter().cloned())))?;
        let mut scene = self.latest.as_deref().unwrap_or(self.scene).changed(desc)?;
        self.lender.iter().for_each(|lender| scene.pilot_cache = lender.pilot_cache.lent().into());
        if self.study.measures.iter().any(StudyMeasure::needs_picture) { Ok(scene) } else { scene.without_picture() }
    }

    fn save(&mut self) -> Result<(), Error> {
        let Some(path) = self.study.output.as_ref().filter(|_| self.latest.is_some()) else { return Ok(()) };
        if self.saved.replace(Instant::now()).is_none() {
            keep_earlier(path)?;
        }
        self.table.write_csv(path)
    }

    /// Runs a trial with these `values` of the parameters. One whose scene is not valid has no results.
    pub fn run(&mut self, values: Vec<Value>) -> Result<&Trial, Error> {
        self.study.options.cancel.check()?;
        let named = self
            .study
            .variations
            .iter()
            .zip(&values)
            .map(|(own, value)| format!("{} = {}", own.parameter.name, cell(value)));
        let context = format!("with {}, ", named.collect::<Vec<_>>().join(" and "));
        let results = match self.compile(&values) {
            Ok(scene) => {
                let (done, count) = (self.table.trials.len(), self.expected_count.max(self.table.trials.len() + 1));
                let output = render_in_memory(&scene, &self.study.options, &mut |event| match event {
                    Event::Warning(message) => self.warn(&context, message),
                    Event::Progress { progress, .. } => {
                        (self.on_event)(StudyEvent::Progress { done: done as f64 + progress.fraction, count })
                    }
                    _ => {}
                })?;
                output.is_finished.then_some(()).ok_or_else(Error::cancelled)?;
                self.latest = Some(scene.into());
                self.study.measures.iter().map(|measure| measure.read(&output)).collect()
            }
            Err(fault) => {
                self.warn(&format!("a trial has no result: {context}"), fault.message());
                self.first_fault.get_or_insert(fault.preceded_by(context));
                vec![None; self.study.measures.len()]
            }
        };
        self.table.trials.push(Trial { values, results });
        (self.on_event)(StudyEvent::TrialEnded(&self.table));
        if self.saved.is_none_or(|saved| saved.elapsed() >= SAVE_INTERVAL) {
            self.save()?;
        }
        Ok(&self.table.trials[self.table.trials.len() - 1])
    }

    /// Saves the table of a study that has ended with this `outcome`. It fails if no trial had a valid scene.
    pub fn finish(mut self, outcome: Result<(), Error>) -> Result<TrialTable, Error> {
        self.table.is_finished = outcome.is_ok();
        self.save()?;
        match (outcome, self.first_fault.filter(|_| self.latest.is_none())) {
            (Err(error), _) if error.kind() == ErrorKind::Cancelled => Ok(self.table),
            (_, Some(fault)) => Err(fault.preceded_by("no trial has a valid scene: ".into())),
            (outcome, None) => outcome.map(|()| self.table),
        }
    }
}
