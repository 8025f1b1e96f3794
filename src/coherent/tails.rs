//! The tails that sharp edges give a wave. They have little of its power, but an image of the edges is only as sharp as they
//! are wide, so a later mask keeps as much of them as it can, and remembers where it has cut them off.

use std::f64::consts::PI;

use super::extent::Extent;
use super::faces::MonochromaticScene;
use super::mask::Mask;
use super::ray_transfer::ParaxialRay;
use super::source::SourcePlane;
use super::wave::{CrossSection, Wave};
use crate::math::DVec2;

/// The least and the greatest multiple of a wave's band that is kept.
const TAILS: [f64; 2] = [1.5, 50.0];
/// The fewest resolution cells that an axis counts as, and the most that it may have.
const CELLS: [f64; 2] = [32.0, 8192.0];
/// The phase in radians by which a wide ray from the rim of the source may depart from the sine condition.
const MAX_COMA: f64 = 0.8;
const MAX_MOMENTUM: f64 = 0.3;

/// The multiple of its band out to which the tails of a `wave` are kept at a mask, within a `budget` of resolution cells.
pub fn kept_tails(scene: &MonochromaticScene, wave: &Wave, budget: f64) -> f64 {
    let (source, passband) = (&wave.source, wave.passband(scene).magnitude());
    let (size, is_sharp) = (source.bounds.support.half, source.bounds.is_sharp);
    let widest =
        (MAX_COMA * scene.wavelength / (PI * size)).powf(1.0 / 3.0).min(DVec2::splat(MAX_MOMENTUM)).min(1.2 * passband);
    let fits = |tails: &f64| {
        let band = source.band.mixed(source.band.grown(*tails), is_sharp).half;
        let cells = (4.0 * size * band / scene.wavelength).max(DVec2::splat(CELLS[0]));
        let is_too_wide = band.cmpgt(widest) & glam::BVec2::from(is_sharp);
        cells.element_product() <= budget && cells.max_element() <= CELLS[1] && !is_too_wide.any()
    };
    std::iter::successors(Some(TAILS[1]), |own| Some(own / 1.1).filter(|&own| own > TAILS[0]))
        .find(fits)
        .unwrap_or(TAILS[0])
}

/// The rays from a new source at this `site` along which tails have been cut off. Its `mask` stands in this `section` of the
/// `incident` wave, which is whole within `kept`.
pub fn cropped_rays(
    scene: &MonochromaticScene,
    (incident, section): (&Wave, &CrossSection),
    (mask, site): (&Mask, &SourcePlane),
    kept: Extent,
) -> Vec<ParaxialRay> {
    let (source, steps) = (&incident.source, incident.steps());
    let to_momentum = super::ray_transfer::inverse(section.system.transfer.b);
    let in_tail = |way: DVec2| {
        let momentum = to_momentum * kept.at(way);
        let is_beyond_band =
            (momentum - source.band.centre).abs().cmpgt(source.band.half) & glam::BVec2::from(source.bounds.is_sharp);
        is_beyond_band.any().then_some(ParaxialRay { position: DVec2::ZERO, momentum })
    };
    let passed = |start: ParaxialRay| {
        let end = section.reduced(&incident.on_plane(&incident.traced(scene, &steps, start)?, &section.plane)).0;
        let own = ParaxialRay {
            position: end.position - site.chief,
            momentum: end.momentum - site.carrier.momentum(end.position),
        };
        mask.covers(scene, end.position).then_some(own)
    };
    let own = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].into_iter().filter_map(in_tail);
    own.chain(source.cropped.iter().copied()).filter_map(passed).collect()
}
