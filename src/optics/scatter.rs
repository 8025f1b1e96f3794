//! Scatter models of polished and painted surfaces (Harvey 1976; Fest, Stray Light Analysis and Control, chapter 4).
//!
//! A direction is given by its two cosines along the surface, so that the hemisphere is the unit disc, and an area there
//! is a projected solid angle. The BSDF of a smooth surface depends only on the distance from the specular direction.

use std::f64::consts::PI;

use super::scatter_table::ScatterTable;
use crate::math::DVec2;
use crate::sampling::DiscreteDistribution;

/// The BSDF is constant within this distance of the specular direction.
const INNERMOST_RING: f64 = 1e-7;
/// Each ring is wider than the one within it by this fraction of its radius, up to a limit.
const RING_GROWTH: f64 = 0.04;
const MAX_RING_WIDTH: f64 = 0.005;
/// The total integrated scatter is tabulated at this many equal steps in the cosine of incidence.
const INCIDENCE_STEPS: u32 = 48;
/// The number of azimuths over which a measured BSDF is integrated.
const TABLE_AZIMUTHS: u32 = 12;
/// The share of the samples that are spread evenly, for what a measured BSDF has between its rings' averages.
const EVEN_SHARE: f64 = 0.02;

#[derive(Clone, Debug)]
pub enum ScatterFunction {
    ABg { a: f64, b: f64, g: f64 },
    HarveyShack { b0: f64, l: f64, s: f64 },
    Table(ScatterTable),
}

/// Half the angle of the arc of a circle about `specular`, of this `radius`, that lies within the unit disc.
fn half_arc(specular: f64, radius: f64) -> f64 {
    if specular + radius <= 1.0 {
        return PI;
    }
    ((radius * radius + specular * specular - 1.0) / (2.0 * radius * specular)).clamp(-1.0, 1.0).acos()
}

/// The point at this `radius` from `specular`, and at this `angle` from the way to the normal.
fn on_ring(specular: DVec2, radius: f64, angle: f64) -> DVec2 {
    specular - DVec2::from_angle(angle).rotate(specular.normalize_or(DVec2::X)) * radius
}

impl ScatterFunction {
    fn eval(&self, specular: DVec2, outgoing: DVec2) -> f64 {
        let distance = specular.distance(outgoing).max(INNERMOST_RING);
        match self {
            Self::ABg { a, b, g } => a / (b + distance.powf(*g)),
            Self::HarveyShack { b0, l, s } => b0 * (1.0 + (distance / l).powi(2)).powf(s / 2.0),
            Self::Table(table) => table.eval_reciprocal(specular, outgoing),
        }
    }

    /// The mean of the BSDF on the part of a ring that is above the horizon, and the fraction that this part is.
    fn on_arc(&self, specular: f64, [inner, outer]: [f64; 2]) -> [f64; 2] {
        let (radius, count) = (inner.midpoint(outer), if matches!(self, Self::Table(_)) { TABLE_AZIMUTHS } else { 1 });
        let (half, specular) = (half_arc(specular, radius), DVec2::X * specular);
        let at = |step: u32| {
            self.eval(specular, on_ring(specular, radius, half * (f64::from(step) + 0.5) / f64::from(count)))
        };
        [if half > 0.0 { (0..count).map(at).sum::<f64>() / f64::from(count) } else { 0.0 }, half / PI]
    }
}

fn ring_area([inner, outer]: [f64; 2]) -> f64 {
    PI * (outer * outer - inner * inner)
}

/// The radii of rings that reach from the specular direction to any other.
fn ring_radii() -> Vec<f64> {
    let next = |radius: &f64| (*radius < 2.0).then(|| radius + (radius * RING_GROWTH).min(MAX_RING_WIDTH));
    [0.0].into_iter().chain(std::iter::successors(Some(INNERMOST_RING), next)).collect()
}

/// A scatter function, with the tables that integrate and sample it.
#[derive(Debug)]
pub struct ScatterModel {
    function: ScatterFunction,
    radii: Vec<f64>,
    rings: DiscreteDistribution,
    /// The integral of the function, by the cosine of incidence.
    integrals: Vec<f64>,
}

impl ScatterModel {
    pub fn new(function: ScatterFunction) -> Self {
        let radii = ring_radii();
        let (mut peaks, mut integrals) = (vec![0.0_f64; radii.len() - 1], Vec::new());
        for cosine in (0..=INCIDENCE_STEPS).map(|step| f64::from(step) / f64::from(INCIDENCE_STEPS)) {
            let term = |(&ring, peak): (&[f64; 2], &mut f64)| {
                let [mean, share] = function.on_arc((1.0 - cosine * cosine).sqrt(), ring);
                *peak = peak.max(mean);
                mean * share * ring_area(ring)
            };
            integrals.push(radii.array_windows().zip(&mut peaks).map(term).sum());
        }
        let areas = || radii.array_windows().map(|&ring| ring_area(ring));
        let even =
            EVEN_SHARE * areas().zip(&peaks).map(|(area, peak)| area * peak).sum::<f64>().max(1e-300) / (4.0 * PI);
        let rings = DiscreteDistribution::new(areas().zip(&peaks).map(|(area, peak)| area * (peak + even)));
        Self { function, radii, rings, integrals }
    }

    /// The integral of the function over the hemisphere, which for a function that is too strong is above 1.
    pub fn integral(&self, specular: DVec2) -> f64 {
        let steps = (1.0 - specular.length_squared()).max(0.0).sqrt() * f64::from(INCIDENCE_STEPS);
        let below = (steps as usize).min(self.integrals.len() - 2);
        self.integrals[below] + (self.integrals[below + 1] - self.integrals[below]) * (steps - below as f64)
    }

    /// The total integrated scatter (TIS): the fraction of the light that is scattered.
    pub fn total_integrated_scatter(&self, specular: DVec2) -> f64 {
        self.integral(specular).min(1.0)
    }

    /// Whether the scattered light is too widely spread to form an image.
    pub fn is_broad(&self) -> bool {
        PI * self.function.eval(DVec2::ZERO, DVec2::ZERO) < 4.0 * self.integral(DVec2::ZERO)
    }

    fn ring_of(&self, radius: f64) -> usize {
        self.radii.partition_point(|&own| own <= radius).clamp(1, self.radii.len() - 1) - 1
    }

    /// The probability of the rings that reach above the horizon.
    fn reachable(&self, specular: DVec2) -> f64 {
        let radius = 1.0 + specular.length();
        let (ring, radii) = (self.ring_of(radius), &self.radii);
        self.rings.invert_sample(ring, ring_area([radii[ring], radius]) / ring_area([radii[ring], radii[ring + 1]]))
    }

    /// The BSDF per steradian, and the pdf of [`Self::sample`] per unit of projected solid angle. A function whose integral
    /// passes 1 at some angle is scaled down there, in a way that keeps it reciprocal.
    pub fn eval(&self, specular: DVec2, outgoing: DVec2) -> [f64; 2] {
        if specular.length_squared() >= 1.0 || outgoing.length_squared() >= 1.0 {
            return [0.0; 2];
        }
        let (radius, excess) = (specular.distance(outgoing), self.integral(specular).max(self.integral(outgoing)));
        let (ring, share) = (self.ring_of(radius), half_arc(specular.length(), radius).max(1e-9) / PI);
        let area = ring_area([self.radii[ring], self.radii[ring + 1]]) * share;
        [
            self.function.eval(specular, outgoing) / excess.max(1.0),
            self.rings.probability(ring) / (area * self.reachable(specular)),
        ]
    }

    /// Samples a ring, and then a point on the part of it that is above the horizon.
    pub fn sample(&self, specular: DVec2, u: DVec2) -> DVec2 {
        let (ring, along) = self.rings.sample(u.x * self.reachable(specular));
        let radius = (self.radii[ring].powi(2) * (1.0 - along) + self.radii[ring + 1].powi(2) * along).sqrt();
        on_ring(specular, radius, (2.0 * u.y - 1.0) * half_arc(specular.length(), radius))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At normal incidence the integrals have closed forms (Fest, section 4.2).
    #[test]
    fn the_total_integrated_scatter_has_its_closed_form() {
        let total = |function| ScatterModel::new(function).total_integrated_scatter(DVec2::ZERO);
        let of_abg = total(ScatterFunction::ABg { a: 1e-3, b: 1e-5, g: 2.0 }) / (PI * 1e-3 * (1.0 + 1e5_f64).ln());
        let (b0, l, s) = (30.0, 0.002, -1.5);
        let exact = 2.0 * PI * b0 * l * l / (s + 2.0) * ((1.0 + 1.0_f64 / (l * l)).powf(s / 2.0 + 1.0) - 1.0);
        let of_harvey = total(ScatterFunction::HarveyShack { b0, l, s }) / exact;
        assert!((of_abg - 1.0).abs() < 1e-3 && (of_harvey - 1.0).abs() < 2e-3, "{of_abg} {of_harvey}");
    }
}
