//! The Jones matrices, with their phases, of mirrors, glass, films, polarisers, wave plates and mixes of them.
//!
//! A matrix is in the basis of s and p, where s lies along the ray crossed with the normal and p is the ray crossed
//! with s. A coating has no thickness in the scene, so the delay of the space that it would fill is taken out of it.

use super::faces::MonochromaticScene;
use crate::material::{Coating, ConductorIndex, Material, PolarisingElementKind, ThinSheet, refracted_into_sheet};
use crate::math::{Complex, DVec3, Frame, Real};
use crate::optics::film::{IncidentWave, ThinFilm};
use crate::optics::fresnel::{self, FresnelAmplitudes};
use crate::optics::jones::Jones;
use crate::texture::{ScalarTexture, TextureCoords};

pub type FilmStack = Vec<(ThinFilm<f64>, bool)>;

/// A ray at a surface between two isotropic media.
#[derive(Clone, Copy)]
pub struct Incidence<'a> {
    pub scene: &'a MonochromaticScene,
    pub coords: TextureCoords,
    pub direction: DVec3,
    /// The unit normal on the side that the ray comes from.
    pub normal: DVec3,
    /// The unit s axis.
    pub across: DVec3,
    pub is_front: bool,
    pub near_index: f64,
    pub far_index: Complex<f64>,
    /// Finds the axis of a polariser or a wave plate, from its material.
    pub tangent: &'a dyn Fn(&Material) -> DVec3,
}

/// The films of a `coating` in the order that light meets them.
pub fn film_stack(
    scene: &MonochromaticScene,
    coating: &Coating,
    coords: &TextureCoords,
    is_outside: bool,
) -> FilmStack {
    let mut films = Vec::from_iter(coating.0.iter().map(|layer| {
        let index = Complex { re: scene.spectra.get(layer.n), im: scene.spectra.get(layer.k) };
        (ThinFilm { index, thickness_nm: layer.thickness_nm.eval(coords) }, false)
    }));
    if !is_outside {
        films.reverse();
    }
    films
}

fn diagonal(FresnelAmplitudes { s, p }: FresnelAmplitudes<f64>) -> Jones<f64> {
    Jones::diagonal(s, p)
}

impl Incidence<'_> {
    fn wave(&self) -> IncidentWave<f64> {
        let cos_incident = -self.direction.dot(self.normal);
        IncidentWave { wavelength_nm: self.scene.wavelength_nm, index: self.near_index, cos_incident }
    }

    /// n cos θ in a medium of this `index`, or 0 if the wave is evanescent there.
    fn normal_component(&self, index: f64) -> f64 {
        self.near_index
            * fresnel::normal_component_squared(self.wave().cos_incident, index / self.near_index).max(0.0).sqrt()
    }

    /// The matrix of some `films` on a `substrate`. They stand where this `near_share` of their thickness would be in
    /// the near medium.
    pub fn of_films(&self, films: &FilmStack, substrate: Complex<f64>, near_share: f64, transmits: bool) -> Jones<f64> {
        let waves = films.iter().map(|film| film.0.thickness_nm).sum::<f64>() / self.scene.wavelength_nm;
        let near = near_share * self.normal_component(self.near_index);
        let filled = near + if transmits { (1.0 - near_share) * self.normal_component(substrate.re) } else { near };
        let amplitudes = self.wave().amplitudes(films, substrate)[usize::from(transmits)];
        diagonal(amplitudes).scaled((-filled * waves).phasor())
    }

    /// The matrix of a linear diattenuator or retarder, with these amplitudes for a field along `axis` and across it.
    fn along(&self, axis: DVec3, [own, other]: [Complex<f64>; 2]) -> Jones<f64> {
        let angle = glam::DVec2::new(self.across.dot(axis), self.direction.cross(self.across).dot(axis));
        let angle = angle.normalize_or(glam::DVec2::X).to_array();
        Jones::diagonal(own, other).rotate_input(angle).rotate_output(angle)
    }

    /// The matrix of the polariser or the wave plate of a sheet, or `None` if that sends no light this way.
    fn of_element(&self, material: &Material, kind: &PolarisingElementKind, transmits: bool) -> Option<Jones<f64>> {
        let (frame, get) =
            (Frame::with_tangent(self.normal, (self.tangent)(material)), |id| self.scene.spectra.get(id));
        let (heading, nm) = (frame.to_local(self.direction), self.scene.wavelength_nm);
        // The ordinary field keeps its angle to the s axis as the ray is refracted.
        let ordinary_axis = |inside: DVec3| {
            let (inside, field) = (frame.to_world(inside), frame.to_world(DVec3::X.cross(inside)));
            self.across * field.dot(self.across)
                + self.direction.cross(self.across) * field.dot(inside.cross(self.across))
        };
        let retarder = |inside: DVec3, turns: [f64; 2]| self.along(ordinary_axis(inside), turns.map(f64::phasor));
        let jones = match kind {
            PolarisingElementKind::Polariser(powers) => {
                self.along(frame.y.cross(self.direction), powers.map(|id| Complex::real(get(id).sqrt())))
            }
            PolarisingElementKind::Retarder(waves) => retarder(heading, [0.0, waves.eval(&self.coords)]),
            PolarisingElementKind::Photoelastic(parts) => {
                let (inside, [along, diagonal]) = (refracted_into_sheet(heading, None, self.near_index), parts);
                let path_nm = along.eval(&self.coords).hypot(diagonal.eval(&self.coords));
                retarder(inside, [0.0, path_nm * (1.0 - inside.x * inside.x) / (inside.z.abs() * nm)])
            }
            PolarisingElementKind::WavePlate { indices, thickness_nm, is_uncoated } => {
                let ([o, e], thickness_nm) = (indices.map(get), thickness_nm.eval(&self.coords));
                let inside = refracted_into_sheet(heading, Some(o), self.near_index);
                let indices = [o, (o * o + (e * e - o * o) * (1.0 - inside.x * inside.x)).sqrt()];
                let delay = |index: f64| self.normal_component(index) - self.normal_component(self.near_index);
                if *is_uncoated {
                    let (axis, outside) = (ordinary_axis(inside), Complex::real(self.near_index));
                    let wave = |wave: usize| {
                        let film = ThinFilm { index: Complex::real(indices[wave]), thickness_nm };
                        let share = [1 - wave, wave].map(|part| Complex::real(part as f64));
                        self.of_films(&vec![(film, false)], outside, 0.5, transmits) * self.along(axis, share)
                    };
                    return Some(wave(0) + wave(1));
                }
                retarder(inside, indices.map(|index| delay(index) * thickness_nm / nm))
            }
        };
        transmits.then_some(jones)
    }

    fn of_sheet(&self, material: &Material, sheet: &ThinSheet, transmits: bool) -> Option<Jones<f64>> {
        let is_bare = sheet.layers.0.is_empty() || sheet.element.is_some();
        let films =
            if is_bare { Vec::new() } else { film_stack(self.scene, &sheet.layers, &self.coords, self.is_front) };
        let reflects = !is_bare || self.far_index.re != self.near_index;
        let boundary = (transmits || reflects).then(|| self.of_films(&films, self.far_index, 0.5, transmits));
        let element = sheet.element.as_ref().and_then(|element| self.of_element(material, &element.kind, transmits));
        match (boundary, element) {
            (Some(boundary), Some(element)) if transmits => Some(boundary * element),
            _ => element.or(boundary),
        }
    }

    /// The matrix of reflection or of transmission for a `material`, with the fraction of the surface that has it.
    /// It is `None` if no light goes that way.
    fn of_member(&self, material: u32, transmits: bool) -> Option<(Jones<f64>, f64)> {
        let (scene, coords, own) = (self.scene, &self.coords, self.scene.scene.material(material));
        scene.is_polished(material, coords).then_some(())?;
        let (jones, tint) = match own {
            Material::Conductor(metal) if !transmits => {
                let index = match &metal.index {
                    ConductorIndex::Index { n, k } => Complex { re: scene.spectra.get(*n), im: scene.spectra.get(*k) },
                    ConductorIndex::Reflectance(texture) => {
                        let reflectance = texture.eval_monochromatic(&scene.spectra, coords).max(0.0);
                        Complex { re: 1.0, im: (reflectance * 4.0 / (1.0 - reflectance).max(1e-6)).sqrt() }
                    }
                };
                (self.of_films(&film_stack(scene, &metal.coating, coords, true), index, 1.0, false), None)
            }
            Material::Dielectric(glass) => {
                let films = film_stack(scene, &glass.coating, coords, self.is_front);
                (self.of_films(&films, self.far_index, self.is_front.into(), transmits), Some(&glass.transmission))
            }
            Material::Sheet(sheet) => (self.of_sheet(own, sheet, transmits)?, Some(&sheet.transmission)),
            Material::Mix(mix) => {
                let amount = mix.amount.eval(coords);
                let weighted = |(member, weight): (u32, f64)| {
                    let (jones, fraction) = self.of_member(member, transmits).filter(|_| weight > 0.0)?;
                    Some((jones.scaled(Complex::real(weight * fraction)), weight * fraction))
                };
                let members = mix.members.into_iter().zip([1.0 - amount, amount]).filter_map(weighted);
                let (sum, fraction) = members.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
                return Some((sum.scaled(Complex::real(1.0 / fraction)), fraction));
            }
            Material::Conductor(_)
            | Material::Black
            | Material::Brushed(_)
            | Material::Diffuse(_)
            | Material::Layered(_)
            | Material::RoughDiffuse(_)
            | Material::Grating(_)
            | Material::IdealLens(_)
            | Material::Opening(_)
            | Material::Scatter(_)
            | Material::Plastic(_)
            | Material::Translucent(_) => return None,
        };
        let tint = tint.filter(|_| transmits).map_or(1.0, |tint| tint.eval_monochromatic(&scene.spectra, coords));
        Some((jones.scaled(Complex::real(tint.sqrt())), 1.0))
    }

    /// The matrix of reflection or of transmission for a `material`. Each member of a mix sends on the power that it
    /// would for incoherent light.
    pub fn jones(&self, material: u32, transmits: bool) -> Jones<f64> {
        let Some((jones, fraction)) = self.of_member(material, transmits) else { return Jones::ZERO };
        let is_even = matches!(self.scene.scene.material(material), Material::Mix(mix) if matches!(mix.amount, ScalarTexture::Constant(_)));
        // A mirror that is partly cut away is a beam splitter, which keeps energy only if its two beams are in quadrature.
        if let Some((through, _)) =
            (is_even && !transmits && fraction < 1.0).then(|| self.of_member(material, true)).flatten()
        {
            let turn = |at: usize, sign: f64| {
                through.0[at][at].unit()
                    * Complex { re: 0.0, im: sign * (jones.0[at][at].norm_squared() * fraction).sqrt() }
            };
            return Jones::diagonal(turn(0, -1.0), turn(1, 1.0));
        }
        jones.scaled(Complex::real(fraction.sqrt()))
    }
}
