//! Cuts a wave at an obstacle into the parts that go on: one for each opening, one for what passes beside it, and one for
//! each polished face.

use std::sync::Arc;

use super::branches::{Branch, Encounter};
use super::extent::Extent;
use super::faces::{Face, MonochromaticScene};
use super::gaussian::LaserMode;
use super::mask::Mask;
use super::mask_extent::MaskExtent;
use super::masked_source::MaskedWave;
use super::obstacles::Obstacle;
use super::propagation::beyond_method;
use super::step::{Step, StepAction};
use super::wave::Wave;
use crate::Error;
use crate::math::DVec2;

/// The most polished faces in one plane across a beam.
const MAX_FACES: usize = 64;

/// The wave that leaves one part of an obstacle.
pub struct MaskPart {
    pub wave: Wave,
    pub exit: MaskExit,
}

pub enum MaskExit {
    /// Through an opening that was made for the light, however little of it passes.
    Opening,
    /// Beside the obstacle.
    Beside,
    /// By these branches of a polished face.
    Face(Vec<Branch>),
}

/// The parts of an `incident` wave that leave an `obstacle`.
pub fn mask_parts(
    scene: &MonochromaticScene,
    modes: &[LaserMode],
    incident: &Arc<Wave>,
    Obstacle { silhouette, edges, openings, faces, thickness, is_open, tails }: &Obstacle,
) -> Result<Vec<MaskPart>, Error> {
    let name = silhouette.objects.first().map_or("", |&object| scene.name(object));
    if silhouette.objects.iter().any(|&own| scene.scene.object(own).attributes.is_geometrical) {
        return Err(beyond_method(format_args!(
            "\"{name}\" has `diffraction: false`, and a coherent field has no geometrical shadow"
        )));
    } else if incident.bulk.is_crystal() {
        return Err(beyond_method(format_args!("an edge of \"{name}\" cuts it within a crystal")));
    } else if faces.len() > MAX_FACES {
        return Err(beyond_method(format_args!("it falls on more than {MAX_FACES} facets of \"{name}\" at once")));
    }
    let section = &incident.cross_section(silhouette.plane);
    let [footprint, wide] = [*tails, 50.0].map(|tails| incident.footprint(section, tails).grown(1.1));
    let mask = |face: Face, excluded: &[Extent], pattern| Mask {
        silhouette: silhouette.clone(),
        face,
        excluded: excluded.into(),
        pattern,
    };
    let mut parts = Vec::new();
    let mut add = |mask: Mask, [region, footprint]: [Extent; 2], seeds: &[DVec2], exit: MaskExit| {
        let extent = region.intersection(footprint).and_then(|region| MaskExtent::of(scene, &mask, region, seeds));
        let Some(extent) = extent else { return Ok(()) };
        let Some(mut wave) = MaskedWave { scene, incident, section, modes, mask, extent, footprint }.wave()? else {
            return Ok(());
        };
        match exit {
            MaskExit::Opening if extent.support.half.min_element() < 0.5 * scene.wavelength => {
                return Err(beyond_method(format_args!("the opening of \"{name}\" is narrower than a wavelength")));
            }
            MaskExit::Opening | MaskExit::Beside => {
                wave.passed = Some((silhouette.objects[..].into(), wave.depth_of(silhouette.plane.origin) + thickness));
            }
            MaskExit::Face(_) => wave.end = incident.end,
        }
        parts.push(MaskPart { wave, exit });
        Ok(())
    };

    if *is_open {
        let openings = Vec::from_iter(openings.iter().map(|own| own.grown(1.04)));
        for &opening in &openings {
            let rim = [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|own| opening.grown(0.96).at(own));
            add(mask(Face::Nothing, &[], None), [opening, wide], &[&edges[..], &rim].concat(), MaskExit::Opening)?;
        }
        add(mask(Face::Nothing, &openings, None), [footprint; 2], edges, MaskExit::Beside)?;
    }
    let retreat = 2.0 * (silhouette.depths[1] - silhouette.depths[0]);
    for sighting in faces {
        let (face, encounter) = (sighting.hit.face, Encounter { scene, wave: incident, ray: sighting.ray, retreat });
        let Some(branches) = encounter.branches()? else { continue };
        let is_patterned =
            |(step, _): &Branch| matches!(step.action, StepAction::Boundary) && scene.is_patterned(step.material);
        if !branches.iter().any(is_patterned) {
            add(mask(face, &[], None), [footprint; 2], edges, MaskExit::Face(branches))?;
            continue;
        }
        for (step, stack) in branches {
            let geometrical = Step { action: StepAction::Geometrical, ..step.clone() };
            let mask = mask(face, &[], Some([step, geometrical.clone()]));
            add(mask, [footprint; 2], edges, MaskExit::Face(vec![(geometrical, stack)]))?;
        }
    }
    Ok(parts)
}
