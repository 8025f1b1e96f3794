//! The aperture of a lens: a circle, or the regular polygon that its blades leave, which shapes the bokeh.

use std::f64::consts::{PI, TAU};

use crate::math::DVec2;
use crate::sampling::warp;

/// An aperture. Whatever its shape, it has the area of a circle of `radius`, and so passes as much light.
#[derive(Clone, Copy, Debug)]
pub struct Iris {
    pub radius: f64,
    /// The number of blades, or `None` for a circular aperture.
    pub blades: Option<u32>,
    /// The angle of one corner, counter-clockwise from straight up as the photographer sees it, in radians.
    pub rotation_rad: f64,
}

impl Iris {
    /// The distance from the centre to the corners.
    pub fn circumradius(&self) -> f64 {
        let wedge = self.blades.map(|blades| TAU / f64::from(blades));
        self.radius * wedge.map_or(1.0, |wedge| (wedge / wedge.sin()).sqrt())
    }

    fn corner(&self, number: f64, blades: u32) -> DVec2 {
        DVec2::from_angle(PI / 2.0 + self.rotation_rad + number * TAU / f64::from(blades)) * self.circumradius()
    }

    /// The corners in counter-clockwise order. A circle has none.
    pub fn corners(&self) -> Vec<DVec2> {
        let blades = self.blades.unwrap_or(0);
        (0..blades).map(|number| self.corner(number.into(), blades)).collect()
    }

    /// Samples a point uniformly by area. A `u.x` of 0 gives the centre.
    #[inline]
    pub fn sample_point(&self, u: DVec2) -> DVec2 {
        let Some(blades) = self.blades else { return warp::disc(u) * self.radius };
        let round = u.y * f64::from(blades);
        self.corner(round.floor(), blades).lerp(self.corner(round.floor() + 1.0, blades), round.fract()) * u.x.sqrt()
    }

    pub fn contains(&self, point: DVec2) -> bool {
        let Some(blades) = self.blades else { return point.length() <= self.radius };
        let wedge = TAU / f64::from(blades);
        let from_edge_middle = (point.to_angle() - PI / 2.0 - self.rotation_rad).rem_euclid(wedge) - wedge / 2.0;
        point.length() * from_edge_middle.cos() <= self.circumradius() * (wedge / 2.0).cos()
    }
}
