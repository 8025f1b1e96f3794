//! Compiles the scene's `look`.

use crate::describe::{LookDesc, OperatorDesc, SceneDesc, WhiteBalanceDesc};
use crate::look::{Look, MID_GREY, ToneMapOperator, WhiteBalance};
use crate::schema::{Checked, Node, Number, Slot};

/// By the standard output sensitivity of ISO 12232, a focal-plane exposure of 10 / S lux seconds is shown as mid grey, and
/// a lens gives 0.65 L t / N² of a luminance L. So mid grey is this times N² / (t S), in cd/m².
const GREY_PER_EXPOSURE: f64 = 10.0 / 0.65;

fn white_balance(node: Node<WhiteBalanceDesc>) -> Checked<WhiteBalance> {
    match node.value {
        WhiteBalanceDesc::Auto => Ok(WhiteBalance::Estimated),
        WhiteBalanceDesc::Named(name) => WhiteBalance::of_illuminant(name)
            .ok_or_else(|| node.expected("the name of a standard illuminant, such as \"A\", \"D50\" or \"F2\"")),
        WhiteBalanceDesc::Blackbody(kelvin) => WhiteBalance::of_blackbody(node.argument(kelvin).number()?)
            .ok_or_else(|| node.expected("from 1000 to 100,000 K")),
    }
}

/// The luminance that is shown as mid grey, if the look fixes it.
fn adaptation(scene: Node<SceneDesc>, fields: Node<LookDesc>) -> Checked<Option<f64>> {
    let Some(iso) = fields.iso().get() else {
        if let Some(stray) = fields.shutter().get().or(fields.f_number().get()) {
            return Err(stray.diagnostic(format!("a look's `{}` goes with an `iso`", stray.field)));
        }
        return fields.white_luminance().optional(|white| Ok(MID_GREY * white.positive()?));
    };
    if let Some(second) = fields.white_luminance().get() {
        return Err(second.diagnostic("give only one of `iso` or `white_luminance`"));
    }
    let setting = |own: Slot<Number>, of_camera: Option<Node<Number>>| match (own.get(), of_camera) {
        (Some(own), _) => own.within(1e-9..=1e6),
        (None, Some(of_camera)) => of_camera.within(1e-9..=1e6),
        (None, None) => Err(iso.diagnostic(format!("`iso` needs a `{}`, here or on the camera", own.name()))),
    };
    let camera = scene.camera().get();
    let seconds = setting(fields.shutter(), camera.and_then(|camera| camera.shutter().get()))?;
    let f_number = setting(fields.f_number(), camera.and_then(|camera| camera.f_number().get()))?;
    Ok(Some(GREY_PER_EXPOSURE * f_number * f_number / (seconds * iso.within(0.01..=1e7)?)))
}

pub fn look(scene: Node<SceneDesc>, fields: Node<LookDesc>) -> Checked<Look> {
    let adaptation = adaptation(scene, fields)?;
    let operator = match fields.operator().value() {
        None if scene.film().get().is_some_and(|film| film.backplate().is_given()) => ToneMapOperator::Exposure,
        None if adaptation.is_some() => ToneMapOperator::Filmic,
        None | Some(OperatorDesc::Eye) => ToneMapOperator::Eye,
        Some(OperatorDesc::Exposure) => ToneMapOperator::Exposure,
        Some(OperatorDesc::Filmic) => ToneMapOperator::Filmic,
        Some(OperatorDesc::AgX) => ToneMapOperator::AgX,
        Some(OperatorDesc::Aces) => ToneMapOperator::Aces,
        Some(OperatorDesc::PbrNeutral) => ToneMapOperator::PbrNeutral,
    };
    let gain = fields.exposure().read_or(0.0, |stops| stops.within(-60.0..=60.0))?.exp2();
    Ok(Look { operator, adaptation, gain, white: fields.white_balance().optional(white_balance)? })
}
