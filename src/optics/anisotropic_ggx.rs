//! The GGX distribution with one roughness along x and another along y, and the light that its single scattering loses.
//!
//! Stretching the surface makes it the isotropic distribution of alpha 1 (Heitz, "Understanding the Masking-Shadowing Function",
//! 2014). The losses are tabulated by stretched directions, in which they stay smooth as the surface does.

use std::f64::consts::{FRAC_PI_2, PI};
use std::sync::LazyLock;

use super::fresnel::reflect;
use crate::math::{DVec2, DVec3};
use crate::sampling::{fibonacci_lattice, warp};

/// The nodes of the table of losses: for the root of each alpha, and for the polar angle and the azimuth.
const NODES: [usize; 4] = [11, 11, 17, 6];
const SAMPLES: u32 = 233;
/// The nodes for the root of each alpha in the table of mean losses, and the directions of each mean.
const MEAN_NODES: [usize; 2] = [41, 41];
const MEAN_SAMPLES: u32 = 233;
const MIN_ALPHA: f64 = 1e-4;

static LOSSES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    tabulate(NODES, |[x, y, polar, azimuth]| {
        let (facets, polar) = (AnisotropicGgx::new(DVec2::new(x * x, y * y)), polar.min(0.9999) * FRAC_PI_2);
        let incident =
            (DVec2::from_angle(azimuth * FRAC_PI_2) * polar.sin() / facets.alphas).extend(polar.cos()).normalize();
        let kept = |number: u32| {
            let facet = facets.sample_visible_normal(incident, fibonacci_lattice(number, SAMPLES, DVec2::splat(0.5)));
            facets.g2_over_g1(incident, reflect(incident, facet))
        };
        1.0 - (0..SAMPLES).map(kept).sum::<f64>() / f64::from(SAMPLES)
    })
});

static MEAN_LOSSES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    tabulate(MEAN_NODES, |[x, y]| {
        let facets = AnisotropicGgx::new(DVec2::new(x * x, y * y));
        let weighted = |number: u32| {
            // The losses of a smooth surface are all near the horizon.
            let u = fibonacci_lattice(number, MEAN_SAMPLES, DVec2::splat(0.5));
            let cos = u.x * u.x;
            facets.loss((DVec2::from_angle(u.y * FRAC_PI_2) * (1.0 - cos * cos).sqrt()).extend(cos)) * 4.0 * cos * u.x
        };
        (0..MEAN_SAMPLES).map(weighted).sum::<f64>() / f64::from(MEAN_SAMPLES)
    })
});

/// The values of a `function` at even nodes in the unit cube, with the first coordinate changing fastest.
fn tabulate<const N: usize>(nodes: [usize; N], function: impl Fn([f64; N]) -> f64) -> Vec<f32> {
    let at = |mut index: usize| {
        nodes.map(|count| {
            let own = index % count;
            index /= count;
            own as f64 / (count - 1) as f64
        })
    };
    (0..nodes.iter().product()).map(|index| function(at(index)) as f32).collect()
}

/// Interpolates a table of [`tabulate`] linearly along each axis.
fn interpolate(table: &[f32], nodes: &[usize], place: &[f64]) -> f64 {
    let (Some((&count, nodes)), Some((&own, place))) = (nodes.split_last(), place.split_last()) else {
        return table[0].into();
    };
    let (own, stride) = (own * (count - 1) as f64, nodes.iter().product::<usize>());
    let low = (own as usize).min(count - 2);
    let (before, after) =
        (interpolate(&table[low * stride..], nodes, place), interpolate(&table[(low + 1) * stride..], nodes, place));
    before + (after - before) * (own - low as f64)
}

#[derive(Clone, Copy, Debug)]
pub struct AnisotropicGgx {
    alphas: DVec2,
}

impl AnisotropicGgx {
    pub fn new(alphas: DVec2) -> Self {
        Self { alphas: alphas.clamp(DVec2::splat(MIN_ALPHA), DVec2::ONE) }
    }

    /// The distribution of OpenPBR, whose mean square alpha is that of the isotropic one, and whose alpha along y is the fraction
    /// 1 - `anisotropy` of that along x.
    pub fn with_anisotropy(alpha: f64, anisotropy: f64) -> Self {
        Self::new(DVec2::new(1.0, 1.0 - anisotropy).normalize() * alpha * std::f64::consts::SQRT_2)
    }

    pub fn least_alpha(self) -> f64 {
        self.alphas.min_element()
    }

    fn stretched(self, direction: DVec3) -> DVec3 {
        direction * self.alphas.extend(1.0)
    }

    /// The probability that a ray escapes along `outgoing` from a microfacet that is visible from `incident`.
    pub fn g2_over_g1(self, incident: DVec3, outgoing: DVec3) -> f64 {
        let (first, second) = (self.stretched(incident).length(), self.stretched(outgoing).length());
        if outgoing.z > 0.0 {
            (incident.z + first) * outgoing.z / (first * outgoing.z + second * incident.z)
        } else {
            0.0
        }
    }

    pub fn sample_visible_normal(self, incident: DVec3, u: DVec2) -> DVec3 {
        let stretched = self.stretched(incident).normalize();
        self.stretched(warp::spherical_cap(u, 1.0 + stretched.z) + stretched).normalize()
    }

    /// The solid-angle pdf of reflecting `incident` about a visible normal, when that is `facet`.
    pub fn reflection_pdf(self, incident: DVec3, facet: DVec3) -> f64 {
        let ndf =
            1.0 / (PI * self.alphas.element_product() * (facet / self.alphas.extend(1.0)).length_squared().powi(2));
        ndf / (2.0 * (incident.z + self.stretched(incident).length()))
    }

    /// The fraction of the light from a `direction` that meets a second facet.
    pub fn loss(self, direction: DVec3) -> f64 {
        let (own, roots) = (self.stretched(direction).abs(), self.alphas.map(f64::sqrt));
        let angles = DVec2::new(own.truncate().length().atan2(own.z), own.y.atan2(own.x)) / FRAC_PI_2;
        interpolate(&LOSSES, &NODES, &[roots.x, roots.y, angles.x, angles.y]).max(0.0)
    }

    /// The mean of [`Self::loss`] for diffuse light.
    pub fn mean_loss(self) -> f64 {
        interpolate(&MEAN_LOSSES, &MEAN_NODES, &self.alphas.map(f64::sqrt).to_array()).max(1e-9)
    }
}
