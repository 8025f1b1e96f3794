//! The choices in tone mapping.

use crate::error::check_range;
use crate::look::{Look, ToneMapOperator, WhiteBalance};
use crate::message::message;
use crate::spectrum::ColourSpace;
use crate::{Error, Setting, limits};

/// The operator and the effects of tone mapping. The default is the eye, with all its effects.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ToneMapSettings {
    /// The operator.
    pub operator: ToneMapOperator,
    /// Whether the tone curve uses histogram adjustment. This and the next five switches are effects of the eye, which
    /// the other operators do not have.
    pub histogram: bool,
    /// Whether the brightest broad surface is shown as white, and the veil is taken off the darkest.
    pub anchoring: bool,
    /// Whether a dim scene has less contrast than a bright one.
    pub sensitivity: bool,
    /// Whether bright things have a veil around them.
    pub glare: bool,
    /// Whether fine detail is lost in dim light.
    pub acuity: bool,
    /// Whether colour is lost in dim light.
    pub rods: bool,
    /// The colour of the light to adapt to, if any.
    pub white: Option<WhiteBalance>,
    /// A fixed adaptation luminance in cd/m², which overrides that of the view.
    pub adaptation: Option<f64>,
    /// A factor on the light, applied after adaptation.
    pub gain: f64,
    /// The luminances at the ends of the false-colour scale, in cd/m².
    pub range: Option<[f64; 2]>,
    /// The display's colour space: [`REC709`](ColourSpace::REC709) for sRGB, or [`DISPLAY_P3`](ColourSpace::DISPLAY_P3).
    pub display: ColourSpace,
}

impl Default for ToneMapSettings {
    fn default() -> Self {
        Self::of(ToneMapOperator::Eye)
    }
}

impl ToneMapSettings {
    /// The usual settings of an operator.
    pub fn of(operator: ToneMapOperator) -> Self {
        let is_eye = operator == ToneMapOperator::Eye;
        Self {
            operator,
            histogram: is_eye,
            anchoring: is_eye,
            sensitivity: is_eye,
            glare: is_eye,
            acuity: is_eye,
            rods: is_eye,
            white: None,
            adaptation: None,
            gain: 1.0,
            range: None,
            display: ColourSpace::REC709,
        }
    }

    pub(crate) fn of_look(Look { operator, adaptation, gain, white }: Look) -> Self {
        Self { adaptation, gain, white, ..Self::of(operator) }
    }

    /// The usual settings of another operator, with the exposure, the white balance and the display of these.
    #[must_use]
    pub fn with_operator(self, operator: ToneMapOperator) -> Self {
        let Self { white, adaptation, gain, range, display, .. } = self;
        Self { white, adaptation, gain, range, display, ..Self::of(operator) }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        check_range(Setting::Adaptation, self.adaptation.as_slice(), limits::POSITIVE)?;
        check_range(Setting::Gain, &[self.gain], 1e-20..=1e20)?;
        self.range.iter().try_for_each(|ends| check_range(Setting::Range, ends, limits::POSITIVE))?;
        if self.range.is_some_and(|[low, high]| low >= high) {
            return Err(Error::invalid(message![Setting::Range, " must be a lower and then a higher luminance"]));
        }
        if let Some(WhiteBalance::Given([x, y])) = self.white
            && !(x >= 0.0 && y > 0.0 && x + y <= 1.0)
        {
            return Err(Error::invalid(format!("({x}, {y}) is not a chromaticity")));
        }
        if ![ColourSpace::REC709, ColourSpace::DISPLAY_P3].contains(&self.display) {
            return Err(Error::invalid("a display's colour space must be Rec.709 or Display P3"));
        }
        Ok(())
    }
}
