//! What a grating does to polarisation.
//!
//! Scalar theory says nothing of it. An order is polarised as by the flat facet that would send light that way, which is
//! exact for the zeroth order of shallow grooves. Measured efficiencies give the two powers, and shift no phase.

use super::{Profile, Ruling, Slant};
use crate::material::{Lobe, Order};
use crate::math::{Complex, DVec3, Real};
use crate::optics::fresnel;
use crate::optics::mueller::Block;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd, simd};

impl<S: Simd> Ruling<'_, S> {
    #[simd]
    pub(in crate::material) fn polarise(
        &self,
        simd: S,
        light: &mut Polarisation,
        incident: DVec3,
        outgoing: DVec3,
        lobe: Lobe,
    ) {
        let (near, crosses) = (self.sides.near, outgoing.z < 0.0);
        let is_zeroth = matches!(lobe, Lobe::Sharp | Lobe::Dispersed(Order { number: 0, .. }));
        let Some(cover) = self.grating.cover.map(|cover| self.spectra.get(cover)) else {
            if is_zeroth && self.grating.transmits && matches!(self.grating.profile, Profile::Relief { .. }) {
                let blocks = self.coat.blocks(simd, near.constant(incident.z), near, Complex::real(self.sides.far));
                return light.turn(simd, incident.cross(DVec3::Z), blocks[usize::from(crosses)], outgoing);
            }
            return self.grooves(simd, light, [incident, outgoing], near, self.nearest_order(incident, outgoing));
        };
        let [reflected, inwards] = self.coat.blocks(simd, near.constant(incident.z), near, Complex::real(cover));
        if lobe == Lobe::Sharp && self.is_rough() {
            return light.turn(simd, incident.cross(DVec3::Z), reflected, outgoing);
        }
        let mut gloss = is_zeroth.then(|| light.clone());
        let eta = cover.sum() / near.sum();
        let under = [incident, outgoing].map(|ray| fresnel::refract(ray, DVec3::Z, eta).map_or(ray, |inside| -inside));
        light.turn(simd, incident.cross(DVec3::Z), inwards, -under[0]);
        self.grooves(simd, light, under, cover, self.nearest_order(incident, outgoing));
        let [_, outwards] = self.coat.blocks(simd, near.constant(outgoing.z), near, Complex::real(cover));
        light.turn(simd, outgoing.cross(DVec3::Z), outwards, outgoing);
        if let Some(gloss) = &mut gloss {
            let from = Slant::of(incident, near);
            let whole = self.efficiency(simd, from, &self.view(simd, from, false, false), Order { crosses, number: 0 });
            gloss.turn(simd, incident.cross(DVec3::Z), reflected, outgoing);
            light.blend(simd, gloss, reflected.mean() / whole.at_least(1e-20));
        }
    }

    /// In each lane, as a real number.
    #[inline(always)]
    fn nearest_order(&self, incident: DVec3, outgoing: DVec3) -> Lanes<S> {
        (self.sides.near * incident.x + self.index(outgoing.z < 0.0) * outgoing.x) / self.step()
    }

    /// The rays are those in the `filling`.
    #[simd]
    fn grooves(
        &self,
        simd: S,
        light: &mut Polarisation,
        [incident, outgoing]: [DVec3; 2],
        filling: Lanes<S>,
        order: Lanes<S>,
    ) {
        let (one, crosses) = (filling.constant(1.0), outgoing.z < 0.0);
        if let Profile::Measured(orders) = &self.grating.profile {
            let mut powers = [one; 2];
            for &(number, _) in orders {
                let (miss, [te, tm]) = ((order - f64::from(number)).abs() - 0.5, self.measured(orders, number));
                powers = [miss.if_positive(powers[0], te), miss.if_positive(powers[1], tm)];
            }
            let tm = if crosses { powers[1].sqrt() } else { -powers[1].sqrt() };
            light.face(simd, DVec3::Y);
            light.filter(simd, &Block::of_fields(Complex::real(powers[0].sqrt()), Complex::real(tm)).normalised());
            return light.head(outgoing, DVec3::Y);
        }
        let block = if crosses {
            Block::of_powers(one, one)
        } else {
            let substrate = Complex { re: self.spectra.get(self.grating.n), im: self.spectra.get(self.grating.k) };
            let cos = one * incident.dot((incident + outgoing).normalize());
            Block::of_boundary(fresnel::reflection(cos, substrate.scaled(one / filling)))[0]
        };
        light.turn(simd, incident.cross(outgoing), block, outgoing);
    }
}
