//! Descriptions of how a picture is finished: its look, and the photograph behind it.

use crate::import::ImageArray;
use crate::schema::{Argument, Asset, Number, conversions, fields, kinds};

kinds! {
    /// A way to bring light within the range of a display.
    pub enum OperatorDesc {
        /// What a person would see there.
        Eye,
        /// A linear scale, clipped at white.
        Exposure,
        /// A curve of luminance with a shoulder, which keeps hues.
        Filmic,
        /// AgX, with its base contrast.
        AgX,
        /// The output transform of ACES 1 for sRGB.
        Aces,
        /// Khronos PBR Neutral.
        PbrNeutral,
    }

    /// The colour that is shown as neutral. The name of a standard illuminant converts to it.
    pub enum WhiteBalanceDesc {
        /// The mean colour of the view.
        Auto,
        /// That of a standard illuminant, such as "A" or "F2".
        Named(String) if |node| node.is_string(),
        /// That of a black body, at a temperature in kelvins.
        Blackbody(Argument<Number>) = "Blackbody(3200)",
    } else |node| node.unknown_kind_or("`Auto`, a name such as \"A\", or like Blackbody(3200)", &["Auto", "Blackbody"]);
}

conversions!(WhiteBalanceDesc {
    &str => |name| Self::Named(name.into()),
});

fields! {
    /// How the picture is shown in its PNG and in the viewer. Its EXR stays as it is.
    pub struct LookDesc {
        /// The operator: `Eye` by default, `Filmic` with an `iso` or a `white_luminance`, and `Exposure` with a backplate.
        operator: OperatorDesc,
        /// The stops that are added: 0 by default.
        exposure: Number,
        /// The luminance in cd/m² that is 1 to the operator. By default the picture is metered.
        white_luminance: Number,
        /// In place of `white_luminance`, the speed of a camera's sensor.
        iso: Number,
        /// The exposure time that goes with `iso`, in seconds: by default the camera's.
        shutter: Number,
        /// The f-number that goes with `iso`: by default the camera's.
        f_number: Number,
        /// The colour that is shown as neutral: that of D65 by default.
        white_balance: WhiteBalanceDesc,
    }

    /// A photograph behind the scene, whose height fills the camera's view.
    pub struct BackplateDesc from image {
        /// A PNG, JPEG, WebP, OpenEXR or Radiance file, or pixels in memory.
        image: Asset<ImageArray>,
        /// The luminance of its RGB 1. By default it matches the catchers, or else the look.
        white_luminance: Number,
    }
}
