//! The sheet that fills the opening of an aperture, and diffracts the light that crosses it.
//!
//! It adds a sample of the opening's Fraunhofer pattern to n times the ray's direction cosines, and keeps its power and its
//! polarisation. The hero wavelength samples the turn, and the others follow it with the weight that their own patterns
//! give.

use glam::DMat2;

use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, FacePrecedence, Lobe, MaterialEvalContext, MaterialKind,
    MaterialProperties, PropertyContext, SpecularBranch,
};
use crate::math::{DVec2, DVec3, Frame, Transform};
use crate::optics::fraunhofer_sampling::FraunhoferPattern;
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::Polarisation;
use crate::simd::{LaneArray, Lanes, Simd, simd};

#[derive(Clone, Debug)]
pub struct Opening {
    pub pattern: FraunhoferPattern,
    /// The middle of the opening, in object space.
    pub centre: DVec3,
    /// The pattern's units of length along its x and y, as perpendicular vectors in object space.
    pub axes: [DVec3; 2],
    pub units_per_nm: f64,
    /// The spatial frequency, per scene unit, below which a turn is too small for its colours to show. All wavelengths share
    /// such a turn with a weight of 1, which adds no noise.
    pub achromatic_frequency: f64,
    /// Whether the opening is so narrow that its shadow is not the geometrical one. It then has a specular lobe, which stops
    /// shadow rays. A wide one has a null lobe, and shadow rays go straight through it.
    pub is_narrow: bool,
}

impl Opening {
    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        BxdfFlags::TRANSMISSION.with(if self.is_narrow { BxdfFlags::SPECULAR } else { BxdfFlags::NULL })
    }
}

impl MaterialKind for Opening {
    type Bxdf<'a, S: Simd> = OpeningBxdf<'a, S>;

    fn properties(&self, _: &PropertyContext) -> MaterialProperties {
        MaterialProperties {
            precedence: FacePrecedence::Bare,
            distinguishes_s_from_p: false,
            polarises_null_transmission: false,
            ..MaterialProperties::new(self.flags(), true)
        }
    }

    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> OpeningBxdf<'a, S> {
        let offset = context.texture_coords.object_point - self.centre;
        OpeningBxdf {
            opening: self,
            wavelengths_nm: context.spectra.wavelengths_nm() / context.sides.near,
            point: DVec2::from_array(self.axes.map(|axis| offset.dot(axis) / axis.length_squared())),
            axes: DMat2::IDENTITY,
        }
    }
}

#[derive(Clone, Copy)]
pub struct OpeningBxdf<'a, S: Simd> {
    opening: &'a Opening,
    /// The wavelengths in the medium that fills the opening.
    wavelengths_nm: Lanes<S>,
    /// Where the ray passes, in the pattern's units.
    point: DVec2,
    /// The columns are [`Opening::axes`] in the local frame, once they have been [placed](Self::place).
    axes: DMat2,
}

/// Adds `turn` to the direction `cosines` along the surface. What would be evanescent is mirrored back along the line of the
/// turn, which keeps the power and is reciprocal.
fn turned(cosines: DVec2, turn: DVec2) -> DVec2 {
    if (cosines + turn).length_squared() < 1.0 {
        return cosines + turn;
    }
    let Some(line) = turn.try_normalize() else { return cosines };
    let start = cosines.dot(line);
    let half_chord = (1.0 - cosines.length_squared() + start * start).max(1e-18).sqrt();
    let folded = ((start + turn.length() - half_chord).rem_euclid(4.0 * half_chord) - 2.0 * half_chord).abs();
    cosines + line * (folded - half_chord - start)
}

impl Opening {
    /// Samples the turn in direction cosines of the `hero` among these wavelengths. Also returns the pdf that each
    /// wavelength has for that turn, over the hero's.
    fn sample_turn(&self, point: DVec2, axes: DMat2, (nm, hero): (&LaneArray, usize), u: DVec2) -> (DVec2, LaneArray) {
        let area = self.pattern.area_towards_edge(point);
        let (frequency, hero_nm) = (self.pattern.sample(area, u), f64::from(nm[hero]));
        let per_unit = axes.transpose().inverse() * frequency;
        let (turn, size) = (per_unit * (hero_nm * self.units_per_nm), per_unit.length());
        if size < self.achromatic_frequency {
            return (turn, LaneArray::splat(1.0));
        }
        let pdf = self.pattern.pdf_along(area, frequency);
        // Lanes on one emission line are neighbours, and share their ratio.
        let (mut hero_pdf, mut last) = (None, (nm[hero], 1.0));
        let ratios = LaneArray::from_fn(|lane| {
            if nm[lane] == nm[hero] {
                return 1.0;
            }
            if nm[lane] != last.0 {
                let scale = hero_nm / f64::from(nm[lane]);
                let ratio = pdf(scale) * scale * scale / *hero_pdf.get_or_insert_with(|| pdf(1.0));
                last = (
                    nm[lane],
                    if ratio.is_nan() || size * scale < self.achromatic_frequency { 0.0 } else { ratio.min(1e12) },
                );
            }
            last.1
        });
        (turn, ratios)
    }
}

impl<S: Simd> OpeningBxdf<'_, S> {
    /// Puts the opening's axes in the shading `frame`, which a transform may have stretched or sheared.
    pub(super) fn place(&mut self, world_from_object: &Transform, frame: &Frame) {
        let [x, y] = self.opening.axes.map(|axis| frame.to_local(world_from_object.vector(axis)).truncate());
        self.axes = DMat2::from_cols(x, y);
    }

    #[simd]
    fn diffract(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> BsdfSample<S> {
        let wavelengths = (&self.wavelengths_nm.store(), input.hero);
        let (turn, ratios) = self.opening.sample_turn(self.point, self.axes, wavelengths, input.u_direction);
        let (cosines, value) = (turned(-incident.truncate(), turn), Lanes::load(simd, &ratios));
        BsdfSample {
            direction: cosines.extend(-(1.0 - cosines.length_squared()).max(1e-14).sqrt()),
            eval: BsdfEval { value, pdf: value },
            lobe: if self.opening.is_narrow { Lobe::Specular } else { Lobe::Null },
        }
    }

    #[simd]
    fn turn(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3) {
        let one = Lanes::splat(simd, 1.0);
        light.scatter(simd, incident.cross(outgoing), MuellerBlock::from_powers(one, one), outgoing);
    }
}

impl<S: Simd> Bxdf<S> for OpeningBxdf<'_, S> {
    const FLAGS: BxdfFlags = BxdfFlags::TRANSMISSION.with(BxdfFlags::SPECULAR).with(BxdfFlags::NULL);

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        self.opening.flags()
    }

    #[inline(always)]
    fn eval(&self, _: S, _: DVec3, _: DVec3) -> Option<BsdfEval<S>> {
        None
    }

    #[inline(always)]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        Some(self.diffract(simd, incident, input))
    }

    #[inline(always)]
    fn flipped(&self) -> Self {
        Self { axes: DMat2::from_diagonal(DVec2::new(1.0, -1.0)) * self.axes, ..*self }
    }

    #[inline(always)]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, _: Lobe) {
        self.turn(simd, light, incident, outgoing);
    }

    fn specular_branches(&self, incident: DVec3, _: usize) -> Vec<SpecularBranch> {
        vec![SpecularBranch::zeroth_order(-incident, 1.0)]
    }

    #[inline(always)]
    fn null_transmittance(&self, simd: S, _: DVec3) -> Option<Lanes<S>> {
        if self.opening.is_narrow { None } else { Some(Lanes::splat(simd, 1.0)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_beyond_the_horizon_is_folded_back_and_can_be_undone() {
        assert!(turned(DVec2::new(0.0, 0.6), DVec2::new(1.0, 0.0)).abs_diff_eq(DVec2::new(0.6, 0.6), 1e-12));
        let (start, line) = (DVec2::new(0.3, -0.5), DVec2::from_angle(0.7));
        for length in [0.4, 1.5, 3.3, 100.0] {
            let end = turned(start, line * length);
            let returns = |sign: f64| turned(end, line * length * sign).abs_diff_eq(start, 1e-9);
            assert!(end.length() < 1.0 && (returns(1.0) || returns(-1.0)), "{length}");
        }
    }
}
