//! The C-γ coordinates of a luminaire (CIE 121), which LM-63 calls type C.

use crate::math::{DVec2, DVec3, Frame};

/// The angle γ is measured from the nadir. The angle C turns counter-clockwise from the C0 plane, as seen from above.
#[derive(Clone, Copy, Debug)]
pub struct PhotometricFrame {
    /// Its x axis lies in C0, its y axis in C90, and its z axis is the zenith.
    frame: Frame,
}

impl PhotometricFrame {
    /// The frame about the unit vector `nadir` whose C0 plane holds `c0`.
    pub fn new(nadir: DVec3, c0: DVec3) -> Self {
        Self { frame: Frame::with_tangent(-nadir, c0) }
    }

    pub fn nadir(&self) -> DVec3 {
        -self.frame.z
    }

    /// The components of a `direction` towards C0, C90 and the zenith.
    pub fn to_local(self, direction: DVec3) -> DVec3 {
        self.frame.to_local(direction)
    }

    pub fn to_world(self, local: DVec3) -> DVec3 {
        self.frame.to_world(local)
    }

    /// C from 0 to 360 and γ from 0 to 180 degrees, of a unit `direction`.
    pub fn angles_degrees(&self, direction: DVec3) -> DVec2 {
        let local = self.frame.to_local(direction);
        let c_degrees = local.y.atan2(local.x).to_degrees().rem_euclid(360.0);
        DVec2::new(c_degrees, local.truncate().length().atan2(-local.z).to_degrees())
    }
}
