//! The diffraction efficiency of each order of a grating, solved for one wavelength and one direction at a time, for
//! tables and plots.

use std::sync::Arc;

use crate::material::{
    Bxdf, Grating, GratingTables, InterfaceIndices, Lobe, Material, MaterialEvalContext, SpecularBranch, SpecularOrder,
};
use crate::math::DVec3;
use crate::optics::grating::{DiffractionChannel, GratingStructure, UnitCell};
use crate::optics::polarisation::{Polarisation, SourcePolarisation};
use crate::scene::CompiledScene;
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::sort;
use crate::spectrum::{Spectra, SpectralCurve, SpectrumBank, SpectrumId, WavelengthSet};
use crate::texture::TextureCoords;

/// The polynomial degree of the finite elements that gives the result, and the lower degree that checks its
/// convergence.
const ELEMENT_DEGREES: [usize; 2] = [7, 5];

#[derive(Clone, Copy, Debug)]
pub struct OrderEfficiency {
    pub order: SpecularOrder,
    /// The unit direction in which the order leaves the grating.
    pub direction: DVec3,
    /// The fractions of the incident power in this order, for an electric field along the grooves (TE) and across them
    /// (TM).
    pub powers: [f64; 2],
    /// The convergence error: the larger change in `powers` between the two [`ELEMENT_DEGREES`]. It is `None` if they
    /// are not solved from Maxwell's equations.
    pub convergence_error: Option<f64>,
}

/// A grating between two media, lit from the front.
pub struct MountedGrating {
    grating: Grating,
    bank: Arc<SpectrumBank>,
    media: [SpectrumId; 2],
}

impl MountedGrating {
    /// Returns `None` if the material is not a grating. `media` are the indices of refraction in front and behind, and
    /// the second is used only by a transmission grating.
    pub fn of_material(model: &CompiledScene, material: u32, media: [SpectralCurve; 2]) -> Option<Self> {
        let Material::Grating(grating) = model.material(material) else { return None };
        let mut bank = SpectrumBank::clone(&model.bank);
        let media = media.map(|index| bank.add(index));
        let grating = Grating { tables: GratingTables::new(model.settings.range), ..grating.clone() };
        Some(Self { media: [media[0], media[usize::from(grating.transmits)]], grating, bank: bank.into() })
    }

    pub fn grating(&self) -> &Grating {
        &self.grating
    }

    /// Whether a render solves the grating rigorously for the spectral line `line_nm`, or for white light if that is
    /// `None`.
    pub fn is_rigorous(&self, line_nm: Option<f64>) -> bool {
        self.grating.is_rigorous(&self.bank, self.grating.surroundings(&self.bank, self.media, true).0, line_nm)
    }

    /// The angle of incidence in degrees, in the plane across the grooves, at which `order` is reflected
    /// `deviation_degrees` degrees away from the direction back to the source. A deviation of 0 is the Littrow mount.
    pub fn incidence_degrees_for(&self, wavelength_nm: f64, order: i32, deviation_degrees: f64) -> Option<f64> {
        let half = (deviation_degrees / 2.0).to_radians();
        let sin = f64::from(order.abs()) * wavelength_nm
            / (2.0 * self.bank.at(self.media[0], wavelength_nm) * self.grating.pitch_nm * half.cos());
        Some((half - sin.asin()).to_degrees() * f64::from(order.signum()))
            .filter(|_| sin.asin() + half < 90_f64.to_radians())
    }

    /// The efficiencies of all propagating orders, for light that travels along the unit vector `heading`. The front
    /// faces +z, and the grooves run along y.
    pub fn efficiencies(&self, wavelength_nm: f64, heading: DVec3) -> Vec<OrderEfficiency> {
        let (surroundings, is_below) = self.grating.surroundings(&self.bank, self.media, true);
        let Some(structure) = self
            .grating
            .structure(&self.bank, surroundings, wavelength_nm)
            .filter(|_| self.is_rigorous(Some(wavelength_nm)))
        else {
            return InstructionSet::widest().run(BsdfEfficiencies(self, wavelength_nm, heading));
        };
        let indices = self.media.map(|id| self.bank.at(id, wavelength_nm));
        let [best, coarser] = ELEMENT_DEGREES.map(|degree| solve(&structure, degree, heading * indices[0], is_below));
        let efficiency = |(order, powers): (SpecularOrder, [f64; 2])| {
            let other = coarser.iter().find(|other| other.0 == order).map_or([0.0; 2], |other| other.1);
            let along = (heading * indices[0]
                + DVec3::X * f64::from(order.number) * wavelength_nm / structure.pitch_nm)
                .truncate()
                / indices[usize::from(order.is_transmitted)];
            let cos = (1.0 - along.length_squared()).max(0.0).sqrt();
            let change = Some((powers[0] - other[0]).abs().max((powers[1] - other[1]).abs()));
            OrderEfficiency {
                order,
                direction: along.extend(if order.is_transmitted { -cos } else { cos }),
                powers,
                convergence_error: change,
            }
        };
        let mut all: Vec<OrderEfficiency> = best.into_iter().map(efficiency).collect();
        sort::by_key(&mut all, |one| (one.order.is_transmitted, one.order.number));
        all
    }
}

fn solve(structure: &GratingStructure, degree: usize, wave: DVec3, is_below: bool) -> Vec<(SpecularOrder, [f64; 2])> {
    let powers = UnitCell::new(structure, wave.y, degree).s_matrix(wave.x).efficiencies(structure, [wave.x, wave.y]);
    let Some(from) = powers.channels.iter().position(|&channel| channel == DiffractionChannel { is_below, order: 0 })
    else {
        return Vec::new();
    };
    let order = |(to, channel): (usize, &DiffractionChannel)| {
        let gloss = if to == from { powers.cover_reflection[from][0] } else { [0.0; 4] };
        let [mean, excess] = [0, 1].map(|at| powers.mueller[to * powers.channels.len() + from][0][at] + gloss[at]);
        (
            SpecularOrder { is_transmitted: channel.is_below != is_below, number: channel.order },
            [mean + excess, mean - excess].map(|power| power.max(0.0)),
        )
    };
    powers.channels.iter().enumerate().map(order).collect()
}

/// Gets the efficiencies from the material's BSDF, as a ray would, where the grating is not solved rigorously.
struct BsdfEfficiencies<'a>(&'a MountedGrating, f64, DVec3);

impl Kernel for BsdfEfficiencies<'_> {
    type Output = Vec<OrderEfficiency>;

    fn run<S: Simd>(self, simd: S) -> Vec<OrderEfficiency> {
        let Self(MountedGrating { grating, bank, media }, wavelength_nm, heading) = self;
        let (baked, material) =
            (bank.bake(&WavelengthSet::monochromatic(wavelength_nm)), Material::Grating(grating.clone()));
        let spectra = Spectra { simd, baked: &baked };
        let bsdf = material.bsdf(&MaterialEvalContext {
            spectra,
            sides: InterfaceIndices::non_absorbing(spectra, *media),
            texture_coords: TextureCoords::default(),
            is_front: true,
            groove_density: 1.0,
        });
        let efficiency = |SpecularBranch { order, direction, power }: SpecularBranch| {
            let powers = [1.0, -1.0].map(|s1| {
                let mut light = Polarisation::default();
                light.start_from_light(heading, Some(SourcePolarisation { axis: DVec3::Y, stokes: [s1, 0.0, 0.0] }));
                bsdf.apply_mueller(simd, &mut light, -heading, direction, Lobe::Dispersed(order));
                power * light.normalise(simd).lane(0)
            });
            OrderEfficiency { order, direction, powers, convergence_error: None }
        };
        bsdf.specular_branches(-heading, 0).into_iter().map(efficiency).collect()
    }
}
