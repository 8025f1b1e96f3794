//! A pinhole camera.

use crate::math::{Ball, DVec2, DVec3, Frame, Ray};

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

    /// The angle that a pixel in the middle of the picture spans.
    #[inline(always)]
    pub fn pixel_angle(&self, size: DVec2) -> f64 {
        2.0 * self.tan_half_fov / size.y
    }

    /// The density per steradian of a pixel's ray, if it lies along `direction`.
    #[inline(always)]
    pub fn pdf_solid_angle(&self, direction: DVec3, size: DVec2) -> f64 {
        1.0 / (self.pixel_angle(size).powi(2) * -direction.dot(self.frame.z).powi(3))
    }

    /// The place whose [`Self::ray`] passes through `point`, if that is in the picture.
    #[inline(always)]
    pub fn project(&self, point: DVec3, size: DVec2) -> Option<DVec2> {
        let local = self.frame.local(point - self.position);
        let place = size / 2.0 + DVec2::new(local.x, -local.y) / (-local.z * self.pixel_angle(size));
        (local.z < 0.0 && place.min_element() >= 0.0 && place.cmplt(size).all()).then_some(place)
    }

    /// False only if no part of `ball` is in the picture.
    pub fn may_see(&self, ball: Ball, size: DVec2) -> bool {
        let offset = ball.centre - self.position;
        let to_corner = (self.tan_half_fov * size.length() / size.y).atan();
        offset.length() <= ball.radius
            || offset.angle_between(-self.frame.z) <= to_corner + (ball.radius / offset.length()).asin() + 1e-6
    }
}
