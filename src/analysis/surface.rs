//! The Fresnel reflectance and transmittance of a flat surface and its thin-film stack, for tables and plots.

use crate::material::{Coating, Conductor, ConductorIndex, Material, Scatter, ScatterBase};
use crate::math::Complex;
use crate::message::message;
use crate::optics::RefractiveIndex;
use crate::optics::film::{IncidentWave, ThinFilm, ThinFilmPowers};
use crate::scene::CompiledScene;
use crate::spectrum::{SpectralCurve, SpectrumId, WavelengthRange};
use crate::texture::ScalarTexture;
use crate::{Message, Setting};

#[derive(Clone, Debug)]
pub struct FlatSurface {
    /// The layers from the outside in: each one's index of refraction, its thickness in nanometres, and whether it is
    /// incoherent.
    pub layers: Vec<(RefractiveIndex, f64, bool)>,
    /// The substrate's index of refraction, or `None` for a free-standing film, which has the outside medium on both
    /// sides.
    pub substrate: Option<RefractiveIndex>,
}

impl FlatSurface {
    /// The surface of a material. The error says why the material has no reflectance and transmittance curves.
    pub fn of_material(scene: &CompiledScene, material: u32) -> Result<Self, Message> {
        let curve = |id: SpectrumId| scene.bank.property(id).cloned().unwrap_or(SpectralCurve::Constant(0.0));
        let index = |n, k| RefractiveIndex { n: curve(n), k: Some(curve(k)), valid: WavelengthRange::WIDEST };
        let (Coating(layers), substrate) = match scene.material(material) {
            Material::Dielectric(glass) | Material::Scatter(Scatter { base: ScatterBase::Glass(glass), .. }) => {
                (&glass.coating, Some(index(glass.interior.index, glass.interior.extinction_k)))
            }
            Material::Conductor(Conductor { index: ConductorIndex::Index { n, k }, coating, .. })
            | Material::Scatter(Scatter {
                base: ScatterBase::Metal(Conductor { index: ConductorIndex::Index { n, k }, coating, .. }),
                ..
            }) => (coating, Some(index(*n, *k))),
            Material::Sheet(sheet) if !sheet.layers.0.is_empty() => (&sheet.layers, None),
            _ => return Err("is not a `Dielectric`, `ThinFilm`, `Grating`, or `Conductor` with an `ior`".into()),
        };
        let layer = |layer: &crate::material::CoatingLayer| match layer.thickness_nm {
            ScalarTexture::Constant(thickness_nm) => Ok((index(layer.n, layer.k), thickness_nm, layer.is_incoherent)),
            _ => Err(message![
                "has a thickness that varies over the surface: use ",
                Setting::Films,
                " with the one that you want"
            ]),
        };
        Ok(Self { layers: layers.iter().map(layer).collect::<Result<_, _>>()?, substrate })
    }

    /// The substrate's complex index, and the reflectances and transmittances for light that comes from the medium
    /// `outside` at an angle of incidence in `incidence_degrees`. The extinction coefficient k of that medium is
    /// ignored.
    pub fn reflect_and_transmit(
        &self,
        outside: &RefractiveIndex,
        nm: f64,
        incidence_degrees: f64,
    ) -> (Complex<f64>, ThinFilmPowers<f64>) {
        let layer = |(index, thickness_nm, is_incoherent): &(RefractiveIndex, f64, bool)| {
            (ThinFilm { index: RefractiveIndex::at(index, nm), thickness_nm: *thickness_nm }, *is_incoherent)
        };
        let wave = IncidentWave {
            wavelength_nm: nm,
            index: outside.n.at(nm),
            cos_incident: incidence_degrees.to_radians().cos(),
        };
        let substrate =
            self.substrate.as_ref().map_or(Complex::real(wave.index), |index| RefractiveIndex::at(index, nm));
        (substrate, wave.powers(&self.layers.iter().map(layer).collect::<Vec<_>>(), substrate))
    }
}
