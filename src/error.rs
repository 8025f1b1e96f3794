//! The library's error and warning types, and helpers that suggest spellings and list choices in their messages.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::message::{Message, Setting, message};
use crate::sort;

/// Why something could not be done. It displays as a message for a person; a fault in a scene comes with its
/// file, line, column and text.
#[derive(Clone, Debug)]
pub struct Error(Box<ErrorDetails>);

#[derive(Clone, Debug)]
struct ErrorDetails {
    kind: ErrorKind,
    message: Message,
    path: Option<PathBuf>,
}

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A scene or a file of checks has a mistake, names a file that cannot be read, or lacks what the call needs.
    Scene,
    /// A setting is out of its range, or does not go with the other settings or with the input.
    InvalidSetting,
    /// No material, layer, experiment or scene of the gallery has the given name.
    UnknownName,
    /// A file holds several layers, glasses or columns, and one of them must be chosen.
    ChoiceNeeded,
    /// A file is missing, damaged or of the wrong sort.
    Read,
    /// A file cannot be written, or may not be replaced.
    Write,
    /// Another render is making the same output.
    OutputLocked,
    /// The machine has too little memory.
    OutOfMemory,
    /// The stored work is of another render, or cannot take the samples that are asked for.
    CannotResume,
    /// The files are not exactly the finished shards of one render.
    CannotMerge,
    /// The render's [`CancelToken`](crate::CancelToken) stopped it.
    Cancelled,
    /// Open Image Denoise could not be loaded, or failed.
    Denoiser,
    /// A farm's scheduler could not be run.
    NoScheduler,
    /// A farm's scheduler refused a job.
    SchedulerRefused,
}

/// Something in a scene that can be rendered, but may not be what its author meant. It displays like an [`Error`].
#[derive(Clone, Debug)]
pub struct Warning {
    pub(crate) text: String,
    pub(crate) is_about_light: bool,
}

impl Error {
    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The words that the error displays.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The file that could not be read or written, unless a scene named it.
    pub fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }

    /// Makes an error of the kind [`ErrorKind::Scene`].
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::of(ErrorKind::Scene, message.into())
    }

    pub(crate) fn of(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(ErrorDetails { kind, message: message.into(), path: None }))
    }

    pub(crate) fn invalid(message: impl Into<Message>) -> Self {
        Self::of(ErrorKind::InvalidSetting, message)
    }

    pub(crate) fn cancelled() -> Self {
        Self::of(ErrorKind::Cancelled, "the render was cancelled before it was finished")
    }

    /// Makes the error for a file that an importer refused with this `cause`.
    pub(crate) fn cannot_read(path: &Path, cause: String) -> Self {
        Self::of(ErrorKind::Read, format!("cannot read {}: {cause}", path.display())).with_path(path)
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn with_path(mut self, path: &Path) -> Self {
        self.0.path = Some(path.into());
        self
    }

    pub(crate) fn preceded_by(mut self, words: String) -> Self {
        self.0.message = message![words, self.0.message];
        self
    }

    pub(crate) fn followed_by(mut self, words: Message) -> Self {
        self.0.message = self.0.message.followed_by(words);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.message.fmt(formatter)
    }
}

impl std::error::Error for Error {}

impl Warning {
    /// Whether the warning concerns the lighting, and so does not matter to a traced ray or a table of a material.
    pub fn is_about_light(&self) -> bool {
        self.is_about_light
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// Fails unless every one of the `values` of a `setting` lies in the `allowed` range.
pub fn check_range(setting: Setting, values: &[f64], allowed: RangeInclusive<f64>) -> Result<(), Error> {
    let shown =
        |end: f64| if end == 0.0 || (1e-6..1e9).contains(&end.abs()) { end.to_string() } else { format!("{end:e}") };
    match values.iter().all(|value| allowed.contains(value)) {
        true => Ok(()),
        false => Err(Error::invalid(message![
            setting,
            format!(" must be from {} to {}", shown(*allowed.start()), shown(*allowed.end()))
        ])),
    }
}

/// Returns up to four of `names` that resemble `wrong` by Damerau-Levenshtein distance, the likeliest first.
pub fn similar_names<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let plain = |name: &str| name.chars().take(100).filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    let wrong = plain(wrong);
    let similarity = |name: &str| {
        let name = plain(name);
        let is_part = wrong.len().min(name.len()) >= 3 && (name.contains(&wrong) || wrong.contains(&name));
        strsim::normalized_damerau_levenshtein(&wrong, &name) + if is_part { 0.4 } else { 0.0 }
    };
    let mut scored: Vec<_> =
        names.into_iter().map(|name| (similarity(name), name)).filter(|entry| entry.0 >= 0.5).collect();
    sort::by_number(&mut scored, |item| -item.0);
    let best = scored.first().map_or(0.0, |entry| entry.0);
    scored.into_iter().take(4).filter(|entry| entry.0 > best - 0.25).map(|entry| entry.1).collect()
}

/// Lists `names` as "`a`, `b` or `c`", with `mark` on both sides of each name.
pub fn list_alternatives<'a>(names: impl IntoIterator<Item = &'a str>, mark: char) -> String {
    let mut names: Vec<String> = names.into_iter().map(|name| format!("{mark}{name}{mark}")).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}
