//! Compiles the orientation of a luminaire, for a light or for a far-field detector.

use crate::math::{DVec3, Frame};
use crate::optics::photometric_frame::PhotometricFrame;
use crate::schema::{Checked, Slot, Vector};

/// The `nadir` is -y by default. The C0 plane holds +x by default, or +y if the nadir is near the x axis.
pub fn photometric_frame(nadir: Slot<Vector>, c0: Slot<Vector>) -> Checked<PhotometricFrame> {
    let axis = nadir.read_or(DVec3::NEG_Y, |node| node.direction())?;
    let across = c0.read_or(Frame::upright(axis).x, |node| {
        let across = Some(node.direction()?).filter(|across| across.cross(axis).length() > 1e-9);
        across.ok_or_else(|| node.expected(format_args!("a direction that is not along `{}`", nadir.name())))
    })?;
    Ok(PhotometricFrame::new(axis, across))
}
