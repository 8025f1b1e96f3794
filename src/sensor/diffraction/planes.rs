//! Shares the light of each pixel among planes of one wavelength each, since every wavelength has its own pattern.
//!
//! Three numbers do not fix a spectrum. A colour is taken as the continuum of the scene's lights plus light of its
//! dominant wavelength, which is shared between the two nearest planes. Each emission line has a plane of its own.

use glam::{DVec2, DVec4, Vec4};
use serde::{Deserialize, Serialize};

use crate::spectrum::{EmissionSpectrum, SpectralCurve, WavelengthRange, colour};
use crate::{parallel, sort};

/// The continuum has a plane for each of this many equal steps of wavenumber. With fewer, their rings would fall into
/// step again within the core of the pattern.
const CONTINUUM_PLANES: usize = 14;
/// The wavelengths that those steps divide. The first and the last also take what lies beyond.
const CONTINUUM_NM: [f64; 2] = [400.0, 700.0];
/// Only this many of the strongest lines have planes of their own. The others count as continuum.
const MAX_LINES: usize = 10;
/// A step of the continuum that has less than this share of a light gets no plane.
const MIN_SHARE: f64 = 1e-6;
/// Planes whose hues differ by less than this angle cannot be told apart, as in the far red.
const MIN_HUE_GAP_RAD: f64 = 1e-3;

/// X, Y, Z and scotopic luminance of one watt.
fn response(nm: f64) -> DVec4 {
    colour::observer(nm).extend(colour::scotopic(nm))
}

/// X + Y + Z.
fn stimulus(colour: DVec4) -> f64 {
    colour.truncate().element_sum()
}

fn chromaticity(colour: DVec4) -> DVec2 {
    DVec2::new(colour.x, colour.y) / stimulus(colour)
}

/// The planes of a scene's colours, with its lines first. Checkpoints and shards store the names of these fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColourPlanes(Vec<ColourPlane>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct ColourPlane {
    nm: f64,
    /// Its part of the X, Y, Z and scotopic luminance of the continuum. If the lights have only lines, their mixture
    /// stands for that.
    continuum: DVec4,
}

/// The fractions of a pixel's four channels that are pure light of two planes. The rest is continuum.
#[derive(Clone, Copy, Default)]
struct PureLight {
    planes: [u8; 2],
    fractions: [Vec4; 2],
}

/// How the four channels of each pixel of a picture are shared among planes.
pub struct PlaneShares {
    pub wavelengths_nm: Vec<f64>,
    /// Each plane's fraction of the continuum in each channel.
    continuum: Vec<Vec4>,
    /// An entry for each pixel, or none if all is continuum.
    pure: Vec<PureLight>,
}

/// A plane in the chromaticity diagram, as it is seen from the continuum.
#[derive(Clone, Copy)]
struct Hue {
    plane: u8,
    angle_rad: f64,
    offset: DVec2,
    /// Its colour, scaled to a stimulus of 1.
    colour: DVec4,
}

impl ColourPlanes {
    /// The planes for these `lights`, all of which count alike, within the `range` that is traced.
    pub fn new(lights: &[EmissionSpectrum], range: WavelengthRange) -> Self {
        let Some(range) = range.intersection(WavelengthRange::VISIBLE) else { return Self(Vec::new()) };
        let (mut lines, mut smooth) = (Vec::<ColourPlane>::new(), Vec::new());
        for light in lights {
            let (total, grid) = (light.xyz(range).element_sum(), range.grid(light.continuum.knots_nm()));
            if !total.is_normal() {
                continue;
            }
            let part = |nm: f64, watts: f64| ColourPlane { nm, continuum: response(nm) * (watts / total) };
            let cells = grid.windows(2).map(|cell| (cell[0].midpoint(cell[1]), cell[1] - cell[0]));
            smooth.extend(cells.map(|(nm, width)| part(nm, light.continuum.at(nm) * width)));
            for line in light.lines_in(range).map(|line| part(line.nm, line.strength)) {
                match lines.iter_mut().find(|known| known.nm == line.nm) {
                    Some(known) => known.continuum += line.continuum,
                    None => lines.push(line),
                }
            }
        }
        sort::by_number(&mut lines, |line| -stimulus(line.continuum));
        if smooth.iter().any(|part| stimulus(part.continuum) > MIN_SHARE) {
            lines.iter_mut().take(MAX_LINES).for_each(|line| line.continuum = DVec4::ZERO);
        }
        smooth.extend(lines.drain(MAX_LINES.min(lines.len())..));
        // Each plane lies at the mean wavelength of its step's light.
        let mut steps = [(0.0, DVec4::ZERO); CONTINUUM_PLANES];
        for ColourPlane { nm, continuum } in smooth {
            let along = (1.0 - CONTINUUM_NM[0] / nm) / (1.0 - CONTINUUM_NM[0] / CONTINUUM_NM[1]);
            let step = &mut steps[((along * CONTINUUM_PLANES as f64) as usize).min(CONTINUUM_PLANES - 1)];
            *step = (step.0 + nm * stimulus(continuum), step.1 + continuum);
        }
        let steps = steps.into_iter().filter(|step| stimulus(step.1) > MIN_SHARE);
        lines.extend(steps.map(|(moment, continuum)| ColourPlane { nm: moment / stimulus(continuum), continuum }));
        // The lights may all be dark when the shutter opens, and shine later.
        if lines.is_empty() && !matches!(lights, [EmissionSpectrum { continuum: SpectralCurve::Constant(1.0), .. }]) {
            return Self::new(&[SpectralCurve::Constant(1.0).into()], range);
        }
        Self(lines)
    }

    /// The planes that a colour can be told to have, in the order of their hues about the continuum's `white`.
    fn hues(&self, white: DVec2) -> Vec<Hue> {
        let mut hues: Vec<Hue> = Vec::new();
        for (plane, colour) in (0..).zip(self.0.iter().map(|plane| response(plane.nm))) {
            let offset = chromaticity(colour) - white;
            if offset.length() > 1e-6 && hues.iter().all(|hue| hue.offset.angle_to(offset).abs() > MIN_HUE_GAP_RAD) {
                hues.push(Hue { plane, angle_rad: offset.to_angle(), offset, colour: colour / stimulus(colour) });
            }
        }
        sort::by_number(&mut hues, |hue| hue.angle_rad);
        hues
    }

    /// Shares out each of `count` pixels, whose X, Y, Z and scotopic luminance `colour` gives. Returns `None` if the
    /// scene has no visible light, or if the planes are not such as [`Self::new`] makes.
    pub fn shares(&self, count: usize, colour: &(dyn Fn(usize) -> DVec4 + Sync)) -> Option<PlaneShares> {
        let white: DVec4 = self.0.iter().map(|plane| plane.continuum).sum();
        let is_sound = self.0.len() <= MAX_LINES + CONTINUUM_PLANES && stimulus(white) > 0.0;
        let hues = is_sound.then(|| self.hues(chromaticity(white)))?;
        // A channel that the continuum lacks, as deep red light lacks Z, is shared out as the stimulus is.
        let share = |ColourPlane { continuum, .. }: &ColourPlane| {
            let by_stimulus = DVec4::splat(stimulus(*continuum) / stimulus(white));
            DVec4::select(white.cmpgt(DVec4::ZERO), continuum / white, by_stimulus).as_vec4()
        };
        let (count, unit_white) = (if hues.is_empty() { 0 } else { count }, white / stimulus(white));
        Some(PlaneShares {
            wavelengths_nm: self.0.iter().map(|plane| plane.nm).collect(),
            continuum: self.0.iter().map(share).collect(),
            pure: parallel::from_fn(count, |pixel| PureLight::of(colour(pixel), unit_white, &hues)),
        })
    }
}

impl PureLight {
    /// `white` is the colour of the continuum, scaled to a stimulus of 1.
    fn of(colour: DVec4, white: DVec4, hues: &[Hue]) -> Self {
        let offset = chromaticity(colour) - DVec2::new(white.x, white.y);
        if !offset.is_finite() {
            return Self::default();
        }
        let angle_rad = offset.to_angle();
        let next = hues.partition_point(|hue| hue.angle_rad <= angle_rad);
        let (before, after) = (hues[(next + hues.len() - 1) % hues.len()], hues[next % hues.len()]);
        let area = before.offset.perp_dot(after.offset);
        let amounts = if area > 1e-9 {
            DVec2::new(offset.perp_dot(after.offset), before.offset.perp_dot(offset)) / area
        } else {
            // The two hues span half a turn or more, so the colour is projected on the one that it lies more along.
            let [first, second] = [before, after].map(|hue| offset.dot(hue.offset) / hue.offset.length());
            if first >= second {
                DVec2::X * first / before.offset.length()
            } else {
                DVec2::Y * second / after.offset.length()
            }
        }
        .max(DVec2::ZERO);
        let amounts = amounts / amounts.element_sum().max(1.0);
        let parts = [(before.colour, amounts.x), (after.colour, amounts.y)];
        let whole =
            before.colour * amounts.x + after.colour * amounts.y + white * (1.0 - amounts.element_sum()).max(0.0);
        let fraction = |(colour, amount): (DVec4, f64)| {
            DVec4::select(whole.cmpgt(DVec4::ZERO), colour * amount / whole, DVec4::splat(amount)).as_vec4()
        };
        Self { planes: [before.plane, after.plane], fractions: parts.map(fraction) }
    }
}

impl PlaneShares {
    /// The shares of up to four channels that each hold one wavelength.
    pub fn of_bands(wavelengths_nm: &[f64]) -> Self {
        Self {
            wavelengths_nm: wavelengths_nm.into(),
            continuum: Vec4::AXES[..wavelengths_nm.len()].into(),
            pure: Vec::new(),
        }
    }

    /// Returns a function that gives, for each channel of a pixel, the mean of the planes' `weights` over its light.
    pub(super) fn mean_of(&self, weights: Vec<f32>) -> impl Fn(usize) -> Vec4 + Sync {
        let of_continuum: Vec4 = self.continuum.iter().zip(&weights).map(|(share, weight)| share * weight).sum();
        move |pixel| match self.pure.get(pixel) {
            None => of_continuum,
            Some(&PureLight { planes, fractions: [first, second] }) => {
                (Vec4::ONE - first - second) * of_continuum
                    + first * weights[usize::from(planes[0])]
                    + second * weights[usize::from(planes[1])]
            }
        }
    }
}
