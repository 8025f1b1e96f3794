//! Graded-index (GRIN) media, whose refractive index is that of their substance times a factor that varies in space.

use crate::geometry::Instance;
use crate::geometry::shape::Surface;
use crate::math::DVec3;
use crate::texture::{ScalarTexture, TextureCoords};

/// The refractivity of air at 20 °C, to which indices are relative, and that temperature in kelvins.
const AIR_REFRACTIVITY: f64 = 2.72e-4;
const AIR_KELVIN: f64 = 293.15;
/// The least factor, which only a formula far outside its solid reaches.
const MIN_FACTOR: f64 = 0.05;
/// A step is this fraction of the distance in which a formula turns a ray by a radian, and the second of a pattern's detail.
const STEP_FRACTIONS: [f64; 2] = [0.03, 0.25];
/// A ray through layers of air counts as straight if they change the irradiance of its light by less than this fraction.
const STRAIGHT_TOLERANCE: f64 = 1e-3;

/// A factor on an index, in the space of a solid's shape.
#[derive(Clone, Debug)]
pub enum IndexProfile {
    /// 1 - g² r² / 2 about the z axis, for this g.
    Radial(f64),
    /// The same about the middle of the shape.
    Spherical(f64),
    /// 1 + g z.
    Axial(f64),
    /// √(2 - r² / R²) about the middle of the shape, where R is half its width.
    Luneburg,
    Index(ScalarTexture),
    /// The index of air at this temperature in °C, by the law of Gladstone and Dale.
    Air(ScalarTexture),
}

fn index_of_air(celsius: f64) -> f64 {
    (1.0 + AIR_REFRACTIVITY * AIR_KELVIN / (celsius + 273.15)) / (1.0 + AIR_REFRACTIVITY)
}

/// A profile in one solid.
#[derive(Clone, Copy)]
pub struct GradedSolid<'a> {
    pub profile: &'a IndexProfile,
    pub instance: &'a Instance,
}

impl GradedSolid<'_> {
    /// The factor at a `point` of the scene.
    pub fn factor(&self, point: DVec3) -> f64 {
        let (own, bounds) = (self.instance.world_from_object.point_to_object(point), || self.instance.shape.bounds());
        let squared_radius = || own.distance_squared(bounds().min.midpoint(bounds().max));
        let coords = &TextureCoords { object_point: own, world_point: point, ..TextureCoords::default() };
        let factor = match self.profile {
            IndexProfile::Radial(g) => 1.0 - g * g * own.truncate().length_squared() / 2.0,
            IndexProfile::Spherical(g) => 1.0 - g * g * squared_radius() / 2.0,
            IndexProfile::Axial(g) => 1.0 + g * own.z,
            IndexProfile::Luneburg => (2.0 - squared_radius() / self.half_width().powi(2)).max(0.0).sqrt(),
            IndexProfile::Index(index) => index.eval(coords),
            IndexProfile::Air(celsius) => index_of_air(celsius.eval(coords)),
        };
        factor.max(MIN_FACTOR)
    }

    fn half_width(&self) -> f64 {
        let bounds = self.instance.shape.bounds();
        (bounds.max - bounds.min).max_element() / 2.0
    }

    /// Whether a ray along a unit `direction` crosses flat layers of air so steeply that a shadow ray may stand for it.
    pub fn is_nearly_straight(&self, direction: DVec3) -> bool {
        let IndexProfile::Air(celsius) = self.profile else { return false };
        let [cold, hot] = celsius.bounds().map(index_of_air);
        let rate = |along: DVec3| celsius.detail_rate(&self.instance.world_from_object, along, 0.0).powi(2);
        celsius.is_stratified()
            && STRAIGHT_TOLERANCE * rate(direction) > (cold - hot) * DVec3::AXES.map(rate).iter().sum::<f64>()
    }

    /// The length of a step along a unit `direction`, which may be infinite.
    pub fn step(&self, direction: DVec3) -> f64 {
        let (transform, [of_formula, of_pattern]) = (&self.instance.world_from_object, STEP_FRACTIONS);
        let (texture, [low, high]) = match self.profile {
            IndexProfile::Radial(g) | IndexProfile::Spherical(g) => return of_formula * transform.min_stretch() / g,
            IndexProfile::Axial(g) => {
                // A chord strays from a gentle curve by a ten-thousandth of the solid's thickness.
                let (bounds, radius) = (self.instance.shape.bounds(), 1.0 / g.abs());
                return of_formula
                    * transform.min_stretch()
                    * (radius * radius.min(bounds.max.z - bounds.min.z)).sqrt();
            }
            IndexProfile::Luneburg => return of_formula * transform.min_stretch() * self.half_width() / 2.0,
            IndexProfile::Index(index) => (index, index.bounds()),
            IndexProfile::Air(celsius) => (celsius, celsius.bounds().map(index_of_air)),
        };
        // A ray that runs along a layer falls through it at a slope of up to this.
        let slope = ((high - low).abs() / low.min(high)).sqrt();
        let rate = texture.detail_rate(transform, direction, (4.0 * slope).min(0.5));
        of_pattern / rate
    }

    /// The gradient of the factor at a `point`, as its mean over a `step`. That keeps a corner of a pattern from being missed.
    pub fn gradient(&self, point: DVec3, step: DVec3) -> DVec3 {
        let reach = (step.abs() / 2.0).max(DVec3::splat(1e-6 * step.length()));
        let along = |axis: DVec3| self.factor(point + axis * reach) - self.factor(point - axis * reach);
        DVec3::new(along(DVec3::X), along(DVec3::Y), along(DVec3::Z)) / (2.0 * reach)
    }
}
