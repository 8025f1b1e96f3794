//! The Seidel sums of a lens (Welford, Aberrations of Optical Systems, chapters 8 and 10).

use super::paraxial::ParaxialRay;
use super::surface::SurfaceAction;
use super::system::LensSystem;

impl LensSystem {
    /// For each optical surface, its number and its terms of S I to S V, C L and C T, in millimetres. `marginal` and
    /// `chief` are the two paraxial rays. The colour is between the shortest and the longest wavelength.
    pub fn seidel_terms(&self, marginal: &[ParaxialRay], chief: &[ParaxialRay]) -> Vec<(usize, [f64; 7])> {
        let all_nm = || self.wavelengths.iter().map(|wavelength| wavelength[0]);
        let [short, long] = [f64::min, f64::max].map(|pick| all_nm().fold(self.primary_nm, pick));
        let dispersion = |number: usize| {
            let surface = &self.surfaces[number];
            (surface.index_at(short) - surface.index_at(long)) / surface.index_at(self.primary_nm)
        };
        let terms = |number: usize| {
            let ([before, after], sag) = ([marginal[number - 1], marginal[number]], &self.surfaces[number].sag);
            let (height, chief_height, curvature) = (after.height, chief[number].height, sag.paraxial_curvature());
            let incidence = before.index * (before.slope + height * curvature);
            let chief_incidence = before.index * (chief[number - 1].slope + chief_height * curvature);
            let invariant = before.index * (before.slope * chief_height - chief[number - 1].slope * height);
            let aplanatic = height * (after.slope / after.index - before.slope / before.index);
            let petzval = curvature * (1.0 / after.index - 1.0 / before.index);
            let colour = height * (dispersion(number) - dispersion(number - 1));
            // This form of S V has no division by the marginal ray's incidence, which may be 0.
            let distortion = chief_incidence
                * (chief_incidence.powi(2) * height * (after.index.powi(-2) - before.index.powi(-2))
                    - petzval * chief_height * (2.0 * chief_incidence * height - incidence * chief_height));
            // The term in r⁴ by which the surface departs from the sphere of its paraxial curvature.
            let fourth_order = sag.even_terms.get(1).unwrap_or(&0.0)
                + ((1.0 + sag.conic.conic_constant) * sag.conic.curvature.powi(3) - curvature.powi(3)) / 8.0;
            let aspheric = |power: i32| {
                8.0 * fourth_order * (after.index - before.index) * height.powi(4 - power) * chief_height.powi(power)
            };
            [
                aspheric(0) - incidence * incidence * aplanatic,
                aspheric(1) - incidence * chief_incidence * aplanatic,
                aspheric(2) - chief_incidence * chief_incidence * aplanatic,
                -invariant * invariant * petzval,
                aspheric(3) - distortion,
                incidence * colour,
                chief_incidence * colour,
            ]
        };
        let is_real = |&number: &usize| !matches!(self.surfaces[number].action, SurfaceAction::ThinLens { .. });
        self.optical_surfaces().filter(is_real).map(|number| (number, terms(number))).collect()
    }
}
