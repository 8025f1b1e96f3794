//! Polarisers and wave plates (retarders), which are sheets. In the local frame their axis is x, and light may come
//! from either side.
//!
//! Like a sheet of Polaroid, each resolves an oblique ray's field by whether it is perpendicular to one direction in
//! the sheet: the absorbing axis, or the optic axis (Korger and others, "The polarization properties of a tilted
//! polarizer", 2013).

use crate::math::{Complex, DVec3, Real};
use crate::optics::fresnel;
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{Spectra, SpectrumId};
use crate::texture::{ScalarTexture, TextureCoords};

/// The refractive index of a stressed sheet, unless it lies in a denser medium. It matters only to oblique rays.
const PHOTOELASTIC_INDEX: f64 = 1.5;

#[derive(Clone, Debug)]
pub struct PolarisingElement {
    /// The angle of the element's axis, in degrees from u towards v.
    pub angle_degrees: ScalarTexture,
    pub kind: PolarisingElementKind,
}

#[derive(Clone, Debug)]
pub enum PolarisingElementKind {
    /// A linear polariser, with its transmittances for a field along its axis and across it.
    Polariser([SpectrumId; 2]),
    /// An ideal retarder, which delays the field along its axis by this many waves at every wavelength and angle.
    Retarder(ScalarTexture),
    /// A photoelastic sheet. It delays the field along its axis by the first retardance, and the field at 45° to that
    /// by the second, in nanometres.
    Photoelastic([ScalarTexture; 2]),
    /// A wave plate: a slice of a uniaxial crystal, cut parallel to the optic axis.
    WavePlate {
        /// The ordinary and the extraordinary index.
        indices: [SpectrumId; 2],
        thickness_nm: ScalarTexture,
        /// Whether the plate's faces reflect.
        is_uncoated: bool,
    },
}

impl PolarisingElement {
    /// Whether a texture varies the element over its sheet.
    pub fn varies(&self) -> bool {
        let own = match &self.kind {
            PolarisingElementKind::Polariser(_) => &[],
            PolarisingElementKind::Retarder(own) | PolarisingElementKind::WavePlate { thickness_nm: own, .. } => {
                std::slice::from_ref(own)
            }
            PolarisingElementKind::Photoelastic(parts) => &parts[..],
        };
        own.iter().chain([&self.angle_degrees]).any(ScalarTexture::varies)
    }

    /// The angle of the local x axis, in radians from u towards v. In a stressed sheet, x is the slow axis.
    pub fn axis_angle_radians(&self, coords: &TextureCoords) -> f64 {
        let own = match &self.kind {
            PolarisingElementKind::Photoelastic([along, diagonal]) => {
                diagonal.eval(coords).atan2(along.eval(coords)) / 2.0
            }
            _ => 0.0,
        };
        self.angle_degrees.eval(coords).to_radians() + own
    }
}

/// A polariser or wave plate at one hit.
#[derive(Clone, Copy)]
pub struct PolarisingElementAtHit<'a, S> {
    pub(super) kind: &'a PolarisingElementKind,
    pub(super) spectra: Spectra<'a, S>,
    pub(super) texture_coords: TextureCoords,
}

/// Refracts the direction of travel `heading` into a sheet whose index is `eta` times as high. Beyond the critical
/// angle the ray grazes the sheet.
fn refracted_direction(heading: DVec3, eta: f64) -> DVec3 {
    let onwards = DVec3::Z * heading.z.signum();
    fresnel::refract(-heading, -onwards, eta)
        .unwrap_or_else(|| (heading.with_z(0.0) / eta + onwards * 1e-6).normalize())
}

/// Refracts `heading` from a medium of the index `outside` into a sheet of this `index`, or into a stressed one for `None`.
pub fn refracted_into_sheet(heading: DVec3, index: Option<f64>, outside: f64) -> DVec3 {
    refracted_direction(heading, index.unwrap_or(PHOTOELASTIC_INDEX.max(outside)) / outside)
}

/// Refracts light that crosses the sheet, with no loss.
#[inline(always)]
fn redirect<S: Simd>(simd: S, light: &mut Polarisation, heading: DVec3) {
    light.align_frame(simd, heading.cross(DVec3::Z));
    light.set_frame(heading, light.axis());
}

impl<S: Simd> PolarisingElementAtHit<'_, S> {
    /// The fraction of unpolarised light that the element transmits, apart from any reflection.
    #[inline(always)]
    pub(super) fn transmission(&self) -> Lanes<S> {
        match self.kind {
            PolarisingElementKind::Polariser([along, across]) => {
                (self.spectra.get(*along) + self.spectra.get(*across)) * 0.5
            }
            _ => self.spectra.splat(1.0),
        }
    }

    pub(super) fn is_lossless(&self) -> bool {
        !matches!(self.kind, PolarisingElementKind::Polariser(_))
    }

    pub(super) fn is_uncoated(&self) -> bool {
        matches!(self.kind, PolarisingElementKind::WavePlate { is_uncoated: true, .. })
    }

    /// For a plate in a medium of the index `outside`, the phase delay of the ordinary wave and the further delay
    /// of the extraordinary wave (the retardance), both in waves.
    #[inline(always)]
    fn delays_in_waves(
        &self,
        [o, e]: [Lanes<S>; 2],
        thickness_nm: f64,
        outside: Lanes<S>,
        heading: DVec3,
    ) -> [Lanes<S>; 2] {
        let ordinary = (o.squared() - outside.squared() * heading.truncate().length_squared()).at_least(1e-12);
        let excess = (e - o) * (e + o) * (outside / o * heading.x).squared().complement();
        let (normal, depth) = (ordinary.sqrt(), o.constant(thickness_nm) / self.spectra.wavelengths_nm());
        [normal * depth, excess / (normal + (ordinary + excess).at_least(0.0).sqrt()) * depth]
    }

    /// Applies the element's Mueller matrix to light that crosses it, in a medium of the index `outside`.
    #[simd]
    pub(super) fn transmit(&self, simd: S, light: &mut Polarisation, outside: Lanes<S>) {
        let (spectra, coords, heading) = (self.spectra, &self.texture_coords, light.direction());
        let (inside, waves) = match self.kind {
            PolarisingElementKind::Polariser([along, across]) => {
                let block = MuellerBlock::from_powers(spectra.get(*along), spectra.get(*across));
                return light.scatter(simd, DVec3::Y.cross(heading), block, heading);
            }
            PolarisingElementKind::Retarder(waves) => (heading, spectra.splat(waves.eval(coords))),
            PolarisingElementKind::Photoelastic([along, diagonal]) => {
                let inside = refracted_into_sheet(heading, None, outside.mean());
                let path_nm =
                    along.eval(coords).hypot(diagonal.eval(coords)) * (1.0 - inside.x * inside.x) / inside.z.abs();
                (inside, spectra.splat(path_nm) / spectra.wavelengths_nm())
            }
            PolarisingElementKind::WavePlate { indices: [o, e], thickness_nm, .. } => {
                let indices = [spectra.get(*o), spectra.get(*e)];
                let [_, waves] = self.delays_in_waves(indices, thickness_nm.eval(coords), outside, heading);
                (refracted_direction(heading, (indices[0] / outside).mean()), waves)
            }
        };
        let block = MuellerBlock { powers: [spectra.splat(1.0); 2], cross: (-waves).phasor() };
        redirect(simd, light, inside);
        light.scatter(simd, DVec3::X.cross(inside), block, inside);
        redirect(simd, light, heading);
    }

    /// Applies the Mueller matrix of an uncoated plate, divided by the `fraction` of the light that the path has
    /// already taken to `outgoing`. Each of the two waves is reflected back and forth between the faces, by Airy's
    /// formula (Born and Wolf, section 7.6.1). That is exact while the plane of incidence contains the axis or is
    /// perpendicular to it.
    #[simd]
    pub(super) fn apply_etalon(
        &self,
        simd: S,
        light: &mut Polarisation,
        outside: Lanes<S>,
        outgoing: DVec3,
        fraction: Lanes<S>,
    ) {
        let PolarisingElementKind::WavePlate { indices: [o, e], thickness_nm, .. } = self.kind else { return };
        let (indices, heading) = ([self.spectra.get(*o), self.spectra.get(*e)], light.direction());
        let [ordinary, excess] =
            self.delays_in_waves(indices, thickness_nm.eval(&self.texture_coords), outside, heading);
        let [inwards, outwards] =
            [heading, outgoing].map(|ray| refracted_direction(ray, indices[0].sum() / outside.sum()));
        let along_s = DVec3::X.cross(inwards).normalize().dot(heading.cross(DVec3::Z).normalize_or(DVec3::Y)).powi(2);
        let (one, lag, is_transmitted) = (Complex::real(outside.constant(1.0)), excess.phasor(), outgoing.z < 0.0);
        let (mut fields, mut round_trip) = ([one; 2], (ordinary * 2.0).phasor());
        for (wave, along_s) in [along_s, 1.0 - along_s].into_iter().enumerate() {
            let face = fresnel::reflection(outside.constant(-heading.z), Complex::real(indices[wave] / outside));
            let reflectance = face.s.norm_squared() * along_s + face.p.norm_squared() * (1.0 - along_s);
            let first = if is_transmitted {
                one.scaled(reflectance.complement())
            } else {
                (one - round_trip).scaled(reflectance.sqrt())
            };
            (fields[wave], round_trip) = (first / (one - round_trip.scaled(reflectance)), round_trip * lag * lag);
        }
        // On reflection, the ordinary field's axis is reversed.
        let block = MuellerBlock::from_amplitudes(
            fields[0],
            fields[1] * if is_transmitted { lag } else { one.scaled(-one.re) },
        );
        redirect(simd, light, inwards);
        light.align_frame(simd, DVec3::X.cross(inwards));
        light.apply_block(simd, &block.scaled(one.re / fraction.at_least(1e-20)));
        light.set_frame(outwards, DVec3::X.cross(outwards));
        redirect(simd, light, outgoing);
    }
}
