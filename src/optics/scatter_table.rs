//! A measured BSDF of an isotropic surface, tabulated about the specular direction.

use std::f64::consts::PI;

use crate::math::{DVec2, DVec3};

/// Values at rising angles, in radians.
pub type ByAngle<T> = Vec<(f64, T)>;

/// Where the azimuth about the specular direction, and the distance from that direction, are measured.
#[derive(Clone, Copy, Debug)]
pub enum ScatterCoordinates {
    /// On the sphere of directions, so that the distance is an angle.
    Sphere,
    /// In the plane of the direction cosines, in which a smooth surface's BSDF is shift invariant (Harvey 1976).
    DirectionCosines,
}

/// The BSDF by the angle of incidence, by the azimuth about the specular direction, and by the distance from that direction.
/// The azimuth runs from 0, towards the normal, to π. No list is empty, and each is held at its ends.
#[derive(Clone, Debug)]
pub struct ScatterTable(pub ByAngle<ByAngle<ByAngle<f64>>>, pub ScatterCoordinates);

/// The entries on both sides of `angle`, and how far it lies from the first towards the second.
fn around<T>(list: &ByAngle<T>, angle: f64) -> ([&T; 2], f64) {
    let after = list.partition_point(|entry| entry.0 <= angle);
    let [below, above] = [&list[after.max(1) - 1], &list[after.min(list.len() - 1)]];
    ([&below.1, &above.1], if above.0 > below.0 { (angle - below.0) / (above.0 - below.0) } else { 0.0 })
}

fn linear<T>(list: &ByAngle<T>, angle: f64, value: impl Fn(&T) -> f64) -> f64 {
    let ([below, above], along) = around(list, angle);
    value(below) * (1.0 - along) + if along > 0.0 { value(above) * along } else { 0.0 }
}

/// The BSDF at one azimuth. It falls by decades from one distance to the next, so it is interpolated in its logarithm.
pub fn on_spoke(spoke: &ByAngle<f64>, distance: f64) -> f64 {
    match around(spoke, distance) {
        ([&below, &above], along) if below > 0.0 && above > 0.0 => below * (above / below).powf(along),
        ([below, above], along) => below + (above - below) * along,
    }
}

fn direction(cosines: DVec2) -> DVec3 {
    cosines.extend((1.0 - cosines.length_squared()).max(0.0).sqrt())
}

impl ScatterTable {
    /// The BSDF as it was measured.
    fn eval(&self, specular: DVec3, outgoing: DVec3) -> f64 {
        let outwards = specular.truncate().normalize_or(DVec2::X);
        let to_normal = (-outwards * specular.z).extend(specular.truncate().length());
        let (across, offset) = (outgoing.truncate().perp_dot(outwards).abs(), (specular - outgoing).truncate());
        let (along, distance) = match self.1 {
            ScatterCoordinates::Sphere => {
                let along = outgoing.dot(to_normal);
                (along, along.hypot(across).atan2(outgoing.dot(specular)))
            }
            ScatterCoordinates::DirectionCosines => (offset.dot(outwards), offset.length()),
        };
        let azimuth = across.atan2(along);
        linear(&self.0, specular.z.acos(), |spokes| linear(spokes, azimuth, |spoke| on_spoke(spoke, distance)))
    }

    /// The mean of the BSDF for the two ways along a pair of directions, each of which counts the more the nearer its
    /// angle of incidence is to a measured one.
    pub(super) fn eval_reciprocal(&self, first: DVec2, second: DVec2) -> f64 {
        let [first, second] = [first, second].map(direction);
        let weight = |from: DVec3| {
            let gaps = self.0.iter().map(|entry| (entry.0 - from.z.acos()).abs());
            (gaps.fold(PI, f64::min) + 1e-3).powi(-2)
        };
        (self.eval(first, second) * weight(first) + self.eval(second, first) * weight(second))
            / (weight(first) + weight(second))
    }

    /// Scales the values at the angle of incidence with this `index`, so that their integral over the hemisphere is `total`.
    pub fn normalise(&mut self, index: usize, total: f64) {
        const STEPS: [u32; 2] = [400, 24];
        let ((sin, cos), mut sum) = (self.0[index].0.sin_cos(), 0.0);
        let (specular, to_normal) = (DVec3::new(sin, 0.0, cos), DVec3::new(-cos, 0.0, sin));
        for step in 0..STEPS[0] {
            // The steps are finest near the specular direction.
            let along = (f64::from(step) + 0.5) / f64::from(STEPS[0]);
            let (radial, width) = (PI * along.powi(3), 3.0 * PI * along * along / f64::from(STEPS[0]));
            for azimuth in
                (0..STEPS[1]).map(|step| DVec2::from_angle(PI * (f64::from(step) + 0.5) / f64::from(STEPS[1])))
            {
                let outgoing = specular * radial.cos() + (to_normal * azimuth.x + DVec3::Y * azimuth.y) * radial.sin();
                sum += self.eval(specular, outgoing) * outgoing.z.max(0.0) * radial.sin() * width;
            }
        }
        let factor = if sum > 0.0 { total / (sum * 2.0 * PI / f64::from(STEPS[1])) } else { 0.0 };
        self.0[index].1.iter_mut().flat_map(|spoke| &mut spoke.1).for_each(|entry| entry.1 *= factor);
    }
}
