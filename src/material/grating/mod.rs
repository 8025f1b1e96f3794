//! Diffraction gratings. In the local frame the grooves run along y, and positive orders lean towards +x.
//!
//! Scalar theory gives each order a share of the light that depends on the angle of incidence, so a path and its
//! reverse would get different efficiencies. The lesser of the two is used for both. That is reciprocal, and it
//! cannot make energy, because the shares for either direction sum to at most 1.
//!
//! Roughness adds a random amount to the direction cosines of each order, with the same density either way.

mod polarise;

use std::f64::consts::PI;

use super::coating::{Coat, Coating};
use super::response::mirrored;
use super::{Choice, Lobe, Order, Outcome, Response, Scatter, Sides, Spot};
use crate::math::{Complex, DVec2, DVec3, Real};
use crate::optics::fresnel;
use crate::optics::grating::Groove;
use crate::optics::microfacet::Ggx;
use crate::sampling::warp;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{Spectra, SpectrumId};
use crate::texture::Field;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tracks {
    /// Along v.
    Straight,
    /// Round the object's y axis.
    Circular,
}

#[derive(Clone, Debug)]
pub enum Profile {
    Relief {
        groove: Groove,
        depth_nm: f64,
    },
    /// Absolute efficiencies by order, for a field along the grooves and across them. They are the same at all angles.
    Measured(Vec<(i32, [SpectrumId; 2])>),
}

#[derive(Clone, Debug)]
pub struct Grating {
    pub pitch_nm: f64,
    pub tracks: Tracks,
    pub profile: Profile,
    /// The index of what the grooves are cut in.
    pub n: SpectrumId,
    pub k: SpectrumId,
    pub transmits: bool,
    /// The index of a flat, clear plate that fills the grooves of a reflecting grating.
    pub cover: Option<SpectrumId>,
    /// The films on the cover; or, for a grating that transmits, its foil as one incoherent layer.
    pub coating: Coating,
    /// Like a GGX alpha.
    pub roughness: Field,
}

impl Grating {
    #[inline(always)]
    pub(super) fn at<'a, S: Simd>(&'a self, spot: &Spot<'a, S>) -> Ruling<'a, S> {
        Ruling {
            grating: self,
            spectra: spot.spectra,
            sides: spot.sides,
            coat: self.coating.at(spot, true),
            is_front: spot.is_front,
            roughness: Some(self.roughness.at(&spot.site)).filter(|&alpha| Ggx::new(alpha).is_some()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Ruling<'a, S: Simd> {
    grating: &'a Grating,
    spectra: Spectra<'a, S>,
    sides: Sides<S>,
    coat: Coat<'a, S>,
    is_front: bool,
    /// `None` for sharp orders.
    roughness: Option<f64>,
}

/// A direction away from the surface as n times its components along it, which refraction does not change.
#[derive(Clone, Copy)]
struct Slant<S: Simd> {
    x: Lanes<S>,
    y: Lanes<S>,
}

impl<S: Simd> Slant<S> {
    #[inline(always)]
    fn of(direction: DVec3, index: Lanes<S>) -> Self {
        Self { x: index * direction.x, y: index * direction.y }
    }

    /// (n cos θ)² in a medium, which is negative if the wave cannot travel there.
    #[inline(always)]
    fn normal_squared(self, index: Lanes<S>) -> Lanes<S> {
        index.squared() - self.x.squared() - self.y.squared()
    }

    #[inline(always)]
    fn normal(self, index: Lanes<S>) -> Lanes<S> {
        self.normal_squared(index).at_least(0.0).sqrt()
    }
}

/// The grating as light from one direction finds it, for the orders on one side.
#[derive(Clone, Copy)]
struct View<S: Simd> {
    /// What a flat surface would send to that side.
    flat: Lanes<S>,
    /// The phase that the depth of a groove is worth.
    turns: Lanes<S>,
    most_turns: f64,
    /// The reflectance and transmittance of the cover.
    gloss: Lanes<S>,
    admitted: Lanes<S>,
}

impl<S: Simd> Ruling<'_, S> {
    #[inline(always)]
    pub(super) fn is_rough(&self) -> bool {
        self.roughness.is_some()
    }

    #[inline(always)]
    pub(super) fn flipped(&self) -> Self {
        Self { sides: self.sides.flipped(), is_front: !self.is_front, ..*self }
    }

    #[inline(always)]
    fn index(&self, is_beyond: bool) -> Lanes<S> {
        if is_beyond { self.sides.far } else { self.sides.near }
    }

    /// The change of slant from one order to the next.
    #[inline(always)]
    fn step(&self) -> Lanes<S> {
        self.spectra.wavelengths_nm() * (1.0 / self.grating.pitch_nm)
    }

    /// The sides that the grating sends light to, as values of `crosses`.
    #[inline(always)]
    fn working_sides(&self) -> &'static [bool] {
        match (self.grating.transmits, &self.grating.profile) {
            (false, _) => &[false],
            (true, Profile::Measured(_)) => &[true],
            (true, Profile::Relief { .. }) => &[false, true],
        }
    }

    /// No order beyond this one can travel, whatever the incidence.
    #[inline(always)]
    fn highest_order(&self, crosses: bool) -> i32 {
        ((self.sides.near + self.index(crosses)) / self.step()).largest() as i32
    }

    /// For light that arrives from `slant`, on the far side if `is_beyond`, and goes back or `crosses`.
    #[simd]
    fn view(&self, _: S, slant: Slant<S>, is_beyond: bool, crosses: bool) -> View<S> {
        let (spectra, here, there) = (self.spectra, self.index(is_beyond), self.index(!is_beyond));
        let (zero, one, cos) = (spectra.splat(0.0), spectra.splat(1.0), slant.normal(here) / here);
        let (relief, is_front) = (spectra.get(self.grating.n), self.is_front != is_beyond);
        let filling = if let Some(cover) = self.grating.cover { spectra.get(cover) } else { here };
        let (mut gloss, mut admitted) = (zero, one);
        let flat = if self.grating.transmits {
            let (reflected, transmitted) = self.coat.on_glass(cos, here, there);
            if crosses { transmitted } else { reflected }
        } else {
            if self.grating.cover.is_some() {
                (gloss, admitted) = self.coat.on_glass(cos, here, filling);
            }
            let eta = Complex { re: relief, im: spectra.get(self.grating.k) }.scaled(one / filling);
            fresnel::reflection(slant.normal(filling) / filling, eta).power()
        };

        // The change in n cos θ along the front normal. The medium in front fills the grooves.
        let change = if crosses {
            slant.normal(if is_front { here } else { there }) - slant.normal(relief)
        } else {
            slant.normal(filling) * if is_front { 2.0 } else { -2.0 }
        };
        let depth_nm = if let Profile::Relief { depth_nm, .. } = self.grating.profile { depth_nm } else { 0.0 };
        // Where no other order can get away, all the light stays in the zeroth, as if the surface were flat.
        let first_order = Slant { x: slant.x.abs() - self.step(), ..slant }.normal_squared(here.max(there));
        let turns = first_order.if_positive(change * depth_nm / spectra.wavelengths_nm(), zero);
        View { flat, turns, most_turns: turns.abs().largest(), gloss, admitted }
    }

    /// The efficiency of `order` for light from one direction, before the cover takes its part.
    #[simd]
    fn share(&self, _: S, view: &View<S>, order: i32) -> Lanes<S> {
        match &self.grating.profile {
            Profile::Relief { groove, .. } => view.flat * groove.share(order, view.turns, view.most_turns),
            Profile::Measured(orders) => {
                let [te, tm] = self.measured(orders, order);
                (te + tm) * 0.5
            }
        }
    }

    #[inline(always)]
    fn measured(&self, orders: &[(i32, [SpectrumId; 2])], order: i32) -> [Lanes<S>; 2] {
        let [te, tm] = orders.iter().find(|entry| entry.0 == order).map_or([SpectrumId::ZERO; 2], |entry| entry.1);
        [self.spectra.get(te), self.spectra.get(tm)]
    }

    /// The grating equation.
    #[inline(always)]
    fn diffracted(&self, incident: Slant<S>, order: i32) -> Slant<S> {
        Slant { x: self.step() * f64::from(order) - incident.x, y: -incident.y }
    }

    /// The fraction of the incident power that leaves in a sharp order. `arriving` is the view from `incident`.
    #[inline(always)]
    fn efficiency(&self, simd: S, incident: Slant<S>, arriving: &View<S>, order: Order) -> Lanes<S> {
        let outgoing = self.diffracted(incident, order.number);
        let (room, zero) = (outgoing.normal_squared(self.index(order.crosses)), self.spectra.splat(0.0));
        if room.largest() <= 0.0 {
            return zero;
        }
        let leaving = self.view(simd, outgoing, order.crosses, order.crosses);
        let share = self.share(simd, arriving, order.number).min(self.share(simd, &leaving, order.number));
        let gloss = if order.number == 0 && !order.crosses { arriving.gloss } else { zero };
        room.if_positive(share * arriving.admitted * leaving.admitted + gloss, zero)
    }

    /// Where one lane of `order` goes, with `kick` added to its slant.
    #[inline(always)]
    pub(super) fn direction(&self, incident: DVec3, order: Order, lane: usize, kick: DVec2) -> Option<DVec3> {
        let shift =
            DVec2::X * (f64::from(order.number) * self.spectra.wavelengths_nm().lane(lane) / self.grating.pitch_nm);
        let along =
            (shift + kick - incident.truncate() * self.sides.near.lane(lane)) / self.index(order.crosses).lane(lane);
        let cos_squared = 1.0 - along.length_squared();
        (cos_squared > 0.0).then(|| along.extend(if order.crosses { -cos_squared.sqrt() } else { cos_squared.sqrt() }))
    }

    /// The width of an order in slant. A mirror with that GGX alpha would turn light by as much.
    #[inline(always)]
    fn width(&self, roughness: f64, crosses: bool) -> Lanes<S> {
        (self.sides.near + self.index(crosses)) * roughness
    }

    /// Goes through the orders, and returns one chosen by its weight in the hero's lane, that weight in every lane,
    /// and the sum of all weights. A sharp order weighs its efficiency, and a rough one its share.
    #[simd]
    fn choose(&self, simd: S, incident: Slant<S>, hero: usize, mut u: f64) -> (Option<(Order, Lanes<S>)>, Lanes<S>) {
        let (mut chosen, mut total, mut hero_total) = (None, self.spectra.splat(0.0), 0.0);
        for &crosses in self.working_sides() {
            let (arriving, highest) = (self.view(simd, incident, false, crosses), self.highest_order(crosses));
            for number in -highest..=highest {
                let order = Order { crosses, number };
                let weight = if self.is_rough() {
                    self.share(simd, &arriving, number)
                } else {
                    self.efficiency(simd, incident, &arriving, order)
                };
                let own = weight.lane(hero);
                (total, hero_total) = (total + weight, hero_total + own);
                if own > 0.0 {
                    // Each order replaces the choice so far with its share of the sum so far, and `u` is stretched for reuse.
                    let chance = own / hero_total;
                    if u < chance || chosen.is_none() {
                        (chosen, u) = (Some((order, weight)), u / chance);
                    } else {
                        u = (u - chance) / (1.0 - chance);
                    }
                }
            }
        }
        (chosen, total.at_least(1e-20))
    }

    #[simd]
    pub(super) fn respond(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<Response<S>> {
        let (roughness, crosses) = (self.roughness?, outgoing.z < 0.0);
        if !self.working_sides().contains(&crosses) {
            return None;
        }
        let (from, to) = (Slant::of(incident, self.sides.near), Slant::of(outgoing, self.index(crosses)));
        let (arriving, leaving) = (self.view(simd, from, false, crosses), self.view(simd, to, crosses, crosses));
        let width_squared = self.width(roughness, crosses).squared();
        let (mut value, mut pdf) = (self.spectra.splat(0.0), self.spectra.splat(0.0));
        let highest = self.highest_order(crosses);
        for order in -highest..=highest {
            let centre = self.diffracted(from, order);
            let spread =
                width_squared / (width_squared + (to.x - centre.x).squared() + (to.y - centre.y).squared()).squared();
            let share = self.share(simd, &arriving, order);
            value += spread * share.min(self.share(simd, &leaving, order));
            pdf += spread * share;
        }
        let per_steradian = self.index(crosses).squared() * (outgoing.z.abs() / PI);
        let (_, total) = self.choose(simd, from, 0, 0.0);
        Some(Response {
            value: value * per_steradian * arriving.admitted * leaving.admitted,
            pdf: pdf * per_steradian * arriving.gloss.complement() / total,
        })
    }

    #[simd]
    pub(super) fn sample(&self, simd: S, incident: DVec3, choice: Choice) -> Option<Scatter<S>> {
        let (from, hero, mut u) = (Slant::of(incident, self.sides.near), choice.hero, choice.lobe);
        if self.is_rough() && self.grating.cover.is_some() {
            // The cover stays polished.
            let gloss = self.view(simd, from, false, false).gloss;
            if u < gloss.lane(hero) {
                return Some(Scatter {
                    direction: mirrored(incident),
                    response: Response { value: gloss, pdf: gloss },
                    lobe: Lobe::Sharp,
                });
            }
            u = (u - gloss.lane(hero)) / (1.0 - gloss.lane(hero));
        }
        let (chosen, total) = self.choose(simd, from, hero, u);
        let (order, value) = chosen?;
        if let Some(roughness) = self.roughness {
            let reach = self.width(roughness, order.crosses).lane(hero)
                * (choice.direction.x / (1.0 - choice.direction.x)).sqrt();
            let outgoing = self.direction(incident, order, hero, warp::circle(choice.direction.y) * reach)?;
            return Scatter::spread(outgoing, self.respond(simd, incident, outgoing));
        }
        let stays_together = order.number == 0 && (self.index(order.crosses) / self.sides.near).is_uniform();
        Some(Scatter {
            direction: self.direction(incident, order, hero, DVec2::ZERO)?,
            response: Response { value, pdf: value / total },
            lobe: if stays_together { Lobe::Sharp } else { Lobe::Dispersed(order) },
        })
    }

    pub(super) fn outcomes(&self, incident: DVec3, lane: usize) -> Vec<Outcome> {
        let (simd, from, mut outcomes) = (self.spectra.simd, Slant::of(incident, self.sides.near), Vec::new());
        for &crosses in self.working_sides() {
            let (arriving, highest) = (self.view(simd, from, false, crosses), self.highest_order(crosses));
            for order in (-highest..=highest).map(|number| Order { crosses, number }) {
                if let Some(direction) = self.direction(incident, order, lane, DVec2::ZERO) {
                    outcomes.push(Outcome {
                        order,
                        direction,
                        power: self.efficiency(simd, from, &arriving, order).lane(lane),
                    });
                }
            }
        }
        outcomes
    }
}
