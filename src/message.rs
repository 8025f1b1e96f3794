//! The text of errors, warnings and notes, in which each front spells the names of settings in its own way.

use std::fmt;

macro_rules! settings {
    ($($variant:ident $name:literal,)*) => {
        /// A setting that a [`Message`] mentions. Each stands for the method or the field of that [name](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Setting {
            /// The name of the method or the field that sets it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

settings! {
    Adaptation "adaptation",
    Angles "angles_degrees",
    Azimuth "azimuth_degrees",
    Denoise "denoise",
    Deviation "deviation_degrees",
    Duration "duration_seconds",
    Extension "extension",
    Fan "fan",
    Films "films",
    Fov "fov_degrees",
    Fps "fps",
    Frames "frames",
    Gain "gain",
    Gazes "gazes",
    Half "is_half",
    InitialAdaptation "initial_adaptation",
    Integrator "integrator",
    Layer "layer",
    Littrow "littrow_order",
    MaxHits "max_hits",
    MaxSamples "max_samples",
    Noise "noise",
    Normal "normal",
    Operator "operator",
    Output "output",
    Pixel "RayStart::Pixel",
    Point "RayStart::Point",
    Polariser "polariser",
    Range "range",
    Region "region",
    Resume "resume",
    Samples "samples",
    Sbatch "sbatch_options",
    Shard "render_shard",
    Shards "shards",
    Spectral "spectral",
    Speed "speed",
    Spread "spread_degrees",
    Thickness "thickness_nm",
    Time "time",
    Unpolarised "unpolarised",
    Wavelengths "wavelengths_nm",
    WhiteLuminance "white_luminance",
    Width "width",
}

/// Words for a person. Where they mention a [`Setting`], it displays under its name in this library, and
/// [`spelled`](Self::spelled) gives it another, such as that of a flag or of a keyword argument.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    text: String,
    /// The settings that are mentioned, each with its byte offset in `text`, in rising order.
    mentions: Vec<(usize, Setting)>,
}

/// Joins strings, [`Setting`]s and other [`Message`]s into one [`Message`].
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::Message::default()$(.followed_by($part.into()))+
    };
}
pub(crate) use message;

impl Message {
    /// The text, with each setting as `spell` names it.
    pub fn spelled(&self, spell: &dyn Fn(Setting) -> String) -> String {
        let mut text = self.text.clone();
        self.mentions.iter().rev().for_each(|&(offset, setting)| text.insert_str(offset, &spell(setting)));
        text
    }

    /// The settings that the message mentions, in its order.
    pub fn settings(&self) -> Vec<Setting> {
        self.mentions.iter().map(|mention| mention.1).collect()
    }

    pub(crate) fn followed_by(mut self, next: Self) -> Self {
        self.mentions.extend(next.mentions.iter().map(|&(offset, setting)| (self.text.len() + offset, setting)));
        self.text += &next.text;
        self
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, mentions: Vec::new() }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self { text: String::new(), mentions: vec![(0, setting)] }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.spelled(&|setting| format!("`{}`", setting.name())))
    }
}
