//! The branches that a polished face offers to a wave.

use std::f64::consts::TAU;

use super::faces::{Face, MonochromaticScene};
use super::grating_orders::GratingHit;
use super::propagation::beyond_method;
use super::ray::Bulk;
use super::step::{SphericalWave, Step, StepAction};
use super::wave::Wave;
use crate::Error;
use crate::material::{Material, SpecularOrder};
use crate::math::{DVec3, Frame, Ray};
use crate::medium::MediumStack;
use crate::optics::fresnel;
use crate::scene::SurfaceInteraction;

/// Total reflection is frustrated by a face that is within this many wavelengths.
const MAX_GAP_WAVELENGTHS: f64 = 8.0;
/// A crystal is isotropic for a beam that it retards by less than this, in radians.
const NEGLIGIBLE_RETARDANCE: f64 = 0.02;
/// Optical activity is left out where it is less than this fraction of the birefringence.
const NEGLIGIBLE_ACTIVITY: f64 = 0.02;
/// The phases of a grating's orders are solved for a wave of at least this importance.
const MIN_SOLVED_IMPORTANCE: f64 = 1e-3;

/// A step, with the media of the ray that leaves by it.
pub type Branch = (Step, MediumStack);

/// A wave at a polished face.
pub struct Encounter<'a> {
    pub scene: &'a MonochromaticScene,
    pub wave: &'a Wave,
    /// A ray of the wave that meets the face, near to the chief ray if that does.
    pub ray: Ray,
    /// How far back along the wave's rays the face may lie.
    pub retreat: f64,
}

impl Encounter<'_> {
    /// The phase screen of an ideal lens, which images the centre of curvature of the wave perfectly.
    fn ideal_lens(&self, interaction: &SurfaceInteraction, focal_length: f64) -> StepAction {
        let (wave, to_world) = (self.wave, &self.scene.scene.world.instance(interaction.object).world_from_object);
        let (centre, axis) = (to_world.point(DVec3::ZERO), -interaction.normal);
        let focal_length = focal_length * to_world.max_stretch();
        let Ray { origin: point, direction } = wave.chief().on_plane(&wave.bulk, centre, axis).ray;
        let curvature =
            wave.cross_section(wave.plane_at(wave.depth_of(point))).system.transfer.curvature(wave.source.divergence());
        // The curvature along the axis on which the beam is wider is the one that matters.
        let weights = wave.footprint(&wave.cross_section(wave.plane_at(wave.depth_of(point))), 1.0).half.powf(4.0);
        let curvature = (curvature.x_axis.x * weights.x + curvature.y_axis.y * weights.y)
            / (weights.element_sum() * wave.bulk.index);
        let (cos, offset) = (direction.dot(axis), point - centre);
        let to_focus = direction * (focal_length / cos) - offset;
        let leaving = to_focus.normalize() * focal_length.signum();
        let leaving_curvature = leaving.dot(axis) * (curvature / cos - 1.0 / focal_length);
        let delay = focal_length / cos - to_focus.length() * focal_length.signum() - direction.dot(offset);
        let waves = [(direction, curvature), (leaving, leaving_curvature)];
        StepAction::IdealLens(waves.map(|(direction, curvature)| SphericalWave { point, direction, curvature }), delay)
    }

    /// The medium beyond the face as the wave sees it, which is isotropic if it goes along a crystal's optic axis.
    fn far_bulk(&self, interaction: &SurfaceInteraction, stack: &MediumStack) -> Result<Bulk, Error> {
        let (scene, wave) = (self.scene, self.wave);
        let bulk = if stack.top() == wave.stack.top() { return Ok(wave.bulk) } else { Bulk::new(scene, stack) };
        let (Some(axis), Some(object)) = (bulk.permittivity.axis, scene.scene.filling_object(stack)) else {
            return Ok(bulk);
        };
        let [ordinary, extraordinary] = bulk.permittivity.permittivities.map(f64::sqrt);
        let birefringence = |direction: DVec3| {
            let inside =
                fresnel::refract(-direction, interaction.normal, ordinary / wave.bulk.index).unwrap_or(direction);
            TAU * (ordinary - extraordinary).abs() * axis.cross(inside).length_squared() / scene.wavelength
        };
        let sums = wave
            .probes
            .iter()
            .map(|probe| glam::DVec2::new(birefringence(probe.ray.ray.direction), 1.0) * probe.weight);
        let (sums, size) = (sums.sum::<glam::DVec2>(), scene.scene.world.instance(object).bounds().diagonal());
        match sums.x / sums.y {
            mean if mean * size < NEGLIGIBLE_RETARDANCE => Ok(bulk.made_isotropic()),
            mean if bulk.rotation.abs() < NEGLIGIBLE_ACTIVITY * mean => Ok(bulk),
            _ => Err(beyond_method(format_args!(
                "\"{}\" is both optically active and birefringent for it",
                scene.name(object)
            ))),
        }
    }

    /// The face, its material and the media behind it, if one frustrates a total reflection at this `interaction`.
    fn frustrating_face(
        &self,
        interaction: &SurfaceInteraction,
        far: &Bulk,
        stack: &MediumStack,
    ) -> Option<(Face, u32, MediumStack)> {
        fresnel::refract(-self.ray.direction, interaction.normal, far.index / self.wave.bulk.index)
            .is_none()
            .then_some(())?;
        let probe = Ray { origin: interaction.spawn_origin(true), direction: -interaction.normal };
        let (hit, beyond) = self.scene.next_face(&probe, stack);
        let material = hit
            .interaction
            .filter(|_| hit.face.is_polished() && hit.distance < MAX_GAP_WAVELENGTHS * self.scene.wavelength)?
            .material;
        matches!(self.scene.scene.material(material), Material::Dielectric(_)).then_some((hit.face, material, beyond))
    }

    /// Every branch that the face may have, or `None` if the ray meets no polished face.
    pub fn branches(&self) -> Result<Option<Vec<Branch>>, Error> {
        let (scene, wave) = (self.scene, self.wave);
        let (hit, far_stack) = scene.next_face(&self.ray, &wave.stack);
        let Some(interaction) = hit.interaction.filter(|_| hit.face.is_polished()) else { return Ok(None) };
        let (material, far) = (scene.scene.material(interaction.material), self.far_bulk(&interaction, &far_stack)?);
        let [near_k, far_k] = scene.scene.extinctions([&wave.stack, &far_stack]).map(|id| scene.spectra.get(id));
        let branch = |is_transmitted: bool, number: i32, action: StepAction| {
            let step = Step {
                face: hit.face,
                material: interaction.material,
                order: SpecularOrder { is_transmitted, number },
                action,
                near: wave.bulk,
                far,
                far_extinction: (far_k - near_k).max(0.0),
                ray_offset: interaction.ray_offset(),
                retreat: self.retreat,
            };
            (step, if is_transmitted { far_stack } else { wave.stack })
        };
        let both = |action: StepAction| {
            Vec::from([false, true].map(|is_transmitted| branch(is_transmitted, 0, action.clone())))
        };
        Ok(Some(match material {
            _ if interaction.is_false_intersection => vec![branch(true, 0, StepAction::Geometrical)],
            Material::Dielectric(_) if wave.bulk.is_crystal() || far.is_crystal() => {
                let waves = |(is_transmitted, bulk): (bool, Bulk)| {
                    (0..=i32::from(bulk.is_crystal())).map(move |wave| (is_transmitted, wave))
                };
                let orders = [(false, wave.bulk), (true, far)].into_iter().flat_map(waves);
                orders.map(|(is_transmitted, wave)| branch(is_transmitted, wave, StepAction::Crystal)).collect()
            }
            _ if wave.bulk.is_crystal() || far.is_crystal() => {
                return Err(beyond_method(format_args!(
                    "\"{}\" lies on a crystal or in one",
                    scene.name(interaction.object)
                )));
            }
            Material::IdealLens(lens) => vec![branch(true, 0, self.ideal_lens(&interaction, lens.focal_length))],
            Material::Grating(grating) => {
                let instance = scene.scene.world.instance(interaction.object);
                let tangent =
                    material.tangent(instance, &interaction.surface, &Default::default()).map_or(DVec3::X, |own| own.0);
                let (stacks, frame) = ([&wave.stack, &far_stack], Frame::with_tangent(interaction.normal, tangent));
                let hit = GratingHit {
                    scene,
                    grating,
                    interaction: &interaction,
                    stacks,
                    direction: self.ray.direction,
                    frame,
                };
                let orders = hit.orders(wave.importance > MIN_SOLVED_IMPORTANCE).into_iter();
                orders
                    .map(|(order, jones)| branch(order.is_transmitted, order.number, StepAction::Diffraction(jones)))
                    .collect()
            }
            Material::Dielectric(_)
                if let Some((face, material, beyond)) = self.frustrating_face(&interaction, &far, &far_stack) =>
            {
                let mut branches = both(StepAction::Frustrated(face, material, Bulk::new(scene, &beyond)));
                branches[1].1 = beyond;
                branches
            }
            Material::Conductor(_) => vec![branch(false, 0, StepAction::Boundary)],
            Material::Dielectric(_) | Material::Sheet(_) | Material::Mix(_) => both(StepAction::Boundary),
            Material::Black
            | Material::Diffuse(_)
            | Material::Opening(_)
            | Material::Scatter(_)
            | Material::Brushed(_)
            | Material::Layered(_)
            | Material::RoughDiffuse(_)
            | Material::Plastic(_)
            | Material::Translucent(_) => return Ok(None),
        }))
    }
}
