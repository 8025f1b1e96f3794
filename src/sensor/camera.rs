//! A pinhole camera.

use crate::math::{DVec2, DVec3, Frame, Ray};

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub position: DVec3,
    /// x is to the right, y up and z backwards.
    pub frame: Frame,
    /// Half the picture's height, one unit in front of the pinhole.
    pub tan_half_fov: f64,
}

impl Camera {
    /// `place` is in pixels from the top left corner of a picture of `size`.
    #[inline(always)]
    pub fn ray(&self, place: DVec2, size: DVec2) -> Ray {
        let offset = (place * 2.0 - size) * (self.tan_half_fov / size.y);
        Ray { origin: self.position, direction: self.frame.world(DVec3::new(offset.x, -offset.y, -1.0)).normalize() }
    }
}
