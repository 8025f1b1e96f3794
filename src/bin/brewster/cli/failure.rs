//! The library's messages in the words of the command line, and the errors that end a command.

use brewster::{Error, ErrorKind, Message, Setting};

/// The message with which a command fails.
pub struct Failure(pub String);

/// The flag that gives a setting.
fn flag_for(setting: Setting) -> String {
    let flag = match setting {
        Setting::Angles => "--angle",
        Setting::Azimuth => "--azimuth",
        Setting::Deviation => "--deviation",
        Setting::Duration => "--duration",
        Setting::Extension => "--extend",
        Setting::Films | Setting::Thickness => "--layer",
        Setting::Fov => "--fov",
        Setting::Gain => "--exposure",
        Setting::Gazes => "--gaze",
        Setting::Half => "--half",
        Setting::InitialAdaptation => "--from",
        Setting::Littrow => "--littrow",
        Setting::MaxSamples => "--max-spp",
        Setting::Output => "-o",
        Setting::Pixel => "--pixel",
        Setting::Point => "--from and --direction",
        Setting::Samples => "--spp",
        Setting::Sbatch => "--sbatch",
        Setting::Shard => "`render --shard`",
        Setting::Spread => "--spread",
        Setting::Wavelengths => "--wavelength",
        _ => return format!("--{}", setting.name().replace('_', "-")),
    };
    flag.into()
}

/// The text of a message, with flags for its settings.
pub fn with_flags(message: &Message) -> String {
    message.spelled(&flag_for)
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// The failure for an `error`, followed by this `advice` if it is of this `kind`.
    pub fn advising(error: &Error, kind: ErrorKind, advice: &str) -> Self {
        Self(with_flags(error.message()) + if error.kind() == kind { advice } else { "" })
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(with_flags(error.message()))
    }
}
