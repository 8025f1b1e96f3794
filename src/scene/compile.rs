//! Compiles a scene from its parts: builds the BVH, ranks the solids, and finds contacts and area lights.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::backplate::Backplate;
use super::compiled::{CompiledScene, Motion, is_dispersive, is_refractive};
use super::object::{CompositingRole, MediumSolid, Object, ObjectAttributes};
use super::pane::{MAX_TESTED_SOLIDS, MeasurePane};
use super::settings::Settings;
use super::textured_lights::texture_distributions;
use super::{contact, nesting, thin_gap};
use crate::geometry::shape::Surface;
use crate::geometry::{Instance, World};
use crate::light::{AreaLight, EmittedSpectrum, HiddenFrom, Light, LightSet, VisibilityRay};
use crate::material::{FacePrecedence, Material, NormalPerturbation, ShadingQueue};
use crate::math::Bounds;
use crate::medium::{HeterogeneousMedium, IndexProfile, Medium};
use crate::sensor::{Camera, Detector};
use crate::simd::InstructionSet;
use crate::spectrum::{SpectrumBank, SpectrumId};

/// One object as the scene file gives it, with groups already expanded.
pub struct PlacedObject {
    pub instance: Instance,
    /// An index into the scene's materials.
    pub material: u32,
    /// The emitted radiance, if the object is an area light.
    pub radiance: Option<EmittedSpectrum>,
    pub attributes: Arc<ObjectAttributes>,
}

/// Everything that a scene file gives, from which [`CompiledScene::new`] compiles the scene.
pub struct SceneParts {
    pub settings: Settings,
    pub camera: Option<Camera>,
    pub detectors: Vec<Detector>,
    pub bank: SpectrumBank,
    pub materials: Vec<Material>,
    /// The bump or normal map of each material, if it has one.
    pub bump_maps: Vec<Option<NormalPerturbation>>,
    pub heterogeneous_media: Vec<HeterogeneousMedium>,
    pub index_profiles: Vec<IndexProfile>,
    pub material_indices: HashMap<String, u32>,
    /// The index of each imported material, with its name in the file that it came from.
    pub imported_materials: Vec<(u32, String)>,
    pub placements: Vec<PlacedObject>,
    pub lights: Vec<Light>,
    /// What the first of those lights are hidden from.
    pub hidden_lights: Vec<HiddenFrom>,
    /// The names of the light groups. The list is empty if the scene names none.
    pub light_groups: Vec<String>,
    /// The medium that fills the space outside all solids.
    pub air: Medium,
    pub motion: Motion,
    pub backplate: Option<Backplate>,
    /// The parts of the [plate](Settings::is_plate), if the scene has a catcher.
    pub plate: Option<Box<SceneParts>>,
}

impl CompiledScene {
    pub fn new(mut parts: SceneParts) -> Self {
        let SceneParts { materials, placements, mut lights, mut hidden_lights, .. } = parts;
        let (settings, all_controls) = (&mut parts.settings, || placements.iter().map(|own| &own.attributes.controls));
        settings.has_mattes = settings.is_transparent || all_controls().any(|own| own.role != CompositingRole::Plain);
        settings.sorts_light = settings.has_mattes
            || hidden_lights.iter().any(|hidden| hidden.any())
            || all_controls().any(|controls| controls.is_unphysical());
        let is_crystal = |placed: &PlacedObject| {
            materials[placed.material as usize].interior().is_some_and(|inside| inside.0.crystal.is_some())
        };
        let has_crystals = placements.iter().any(is_crystal);
        let is_refractive = |index: SpectrumId| is_refractive(&parts.bank, index);
        let properties = Material::properties_of(&materials, &is_refractive);
        let plain = |placed: &PlacedObject| Object {
            material: placed.material,
            attributes: placed.attributes.clone(),
            has_face_materials: !placed.attributes.face_materials.is_empty(),
            hidden_from: placed.attributes.controls.hidden_from,
            light: None,
            nesting_rank: None,
            contact_tolerance: 0.0,
            contact_bounds: Bounds::EMPTY,
            gap_zone: None,
            hull: OnceLock::new(),
            pane_thickness: None,
            shading_queue: match placed.radiance.is_none()
                && placed.attributes.face_materials.is_empty()
                && parts.bump_maps[placed.material as usize].is_none()
                && !is_crystal(placed)
                && !placed.attributes.controls.hidden_from.any()
            {
                true => properties[placed.material as usize].shading_queue,
                false => ShadingQueue::Other,
            },
        };
        let mut objects: Vec<Object> = placements.iter().map(plain).collect();

        let emitters: Vec<(u32, EmittedSpectrum)> =
            (0..).zip(&placements).filter_map(|(id, placed)| Some((id, placed.radiance?))).collect();
        // An area light wins ties, so that one that is flush with a ceiling is visible.
        let instance = |placed: PlacedObject| Instance { wins_ties: placed.radiance.is_some(), ..placed.instance };
        let world = World::new(placements.into_iter().map(instance).collect());
        let interiors: Vec<_> = objects.iter().map(|object| materials[object.material as usize].interior()).collect();
        let priorities: Vec<_> = interiors.iter().map(|interior| interior.map(|(_, priority)| priority)).collect();
        let mut solids = Vec::new();
        for object in nesting::rank_solids(&world, &priorities) {
            let Some((medium, priority)) = interiors[object as usize] else { continue };
            let fog_priority =
                (!is_refractive(medium.index) && !medium.is_clear() && medium.profile.is_none()).then_some(priority);
            objects[object as usize].nesting_rank = Some(solids.len() as u32);
            solids.push(MediumSolid {
                object,
                medium,
                is_closed: world.instance(object).shape.is_closed(),
                fog_priority,
            });
        }
        drop((interiors, priorities));
        let may_be_pane = |solid: &&MediumSolid| {
            solid.is_closed
                && is_refractive(solid.medium.index)
                && !solid.medium.scatters()
                && materials[objects[solid.object as usize].material as usize].is_smooth_glass()
        };
        let candidates: Vec<_> = solids.iter().filter(may_be_pane).take(MAX_TESTED_SOLIDS).collect();
        let mut thickest_dispersive_pane = None::<f32>;
        for solid in candidates {
            let thickness = InstructionSet::widest().run(MeasurePane(world.instance(solid.object)));
            objects[solid.object as usize].pane_thickness = thickness;
            if thickness > thickest_dispersive_pane && is_dispersive(&parts.bank, solid.medium.index) {
                thickest_dispersive_pane = thickness;
            }
        }
        let fogs =
            solids.iter().filter(|solid| solid.fog_priority.is_some()).count() + usize::from(!parts.air.is_clear());
        let lets_light_in = |object: &Object| {
            object.has_face_materials || properties[object.material as usize].precedence != FacePrecedence::Opaque
        };
        let transmits: Vec<bool> = objects.iter().map(lets_light_in).collect();
        contact::find(&world, (&transmits, &materials), &mut objects);
        let metres_per_unit = parts.settings.unit.metres;
        thin_gap::find_zones(
            (&world, &parts.motion),
            (&materials, &properties, &parts.bank),
            metres_per_unit,
            &mut objects,
        );
        let mut moving_area_lights = Vec::new();
        let ids = emitters.iter().map(|emitter| emitter.0);
        let distributions = texture_distributions(ids, (&world, &objects), (&parts.bank, parts.settings.range));
        for (id, radiance) in emitters {
            let (instance, object) = (world.instance(id), &mut objects[id as usize]);
            object.light = Some(lights.len() as u32);
            // An emitter that is hidden from shadows lets other light through, and its own still casts shadows.
            hidden_lights.resize(lights.len(), HiddenFrom::default());
            hidden_lights.push(object.hidden_from.with(VisibilityRay::Shadow, false));
            moving_area_lights.extend(instance.moving_index.map(|_| (lights.len(), id)));
            let mut area = AreaLight::new(
                instance.clone(),
                radiance,
                object.attributes.emission_texture.clone().zip(distributions.get(&id)),
                instance.error_bound + object.contact_tolerance,
            );
            let parts = object
                .attributes
                .face_materials
                .iter()
                .map(|&(part, material)| (Some(part), material))
                .chain([(None, object.material)]);
            let opacities = parts.map(|(part, material)| (part, properties[material as usize].opacity.clone()));
            if opacities.clone().any(|entry| entry.1.is_some()) {
                area.cut_outs = opacities.collect();
            }
            lights.push(Light::Area(Box::new(area)));
        }
        let mut is_used = vec![false; materials.len()];
        for object in &objects {
            let own = object.attributes.face_materials.iter().map(|face| face.1).chain([object.material]);
            own.for_each(|material| is_used[material as usize] = true);
        }
        let used = || properties.iter().zip(&is_used).filter(|entry| *entry.1).map(|entry| entry.0);
        let has_anisotropy = solids.iter().any(|solid| solid.medium.is_anisotropic());
        let needs_polarisation = has_anisotropy
            || used().any(|material| material.needs_polarisation)
            || lights.iter().any(Light::is_polarised);
        let has_fluorescence = materials.iter().any(|own| own.fluorescence().is_some())
            || solids.iter().any(|solid| solid.medium.fluorescence.is_some());
        let has_polarised_sky = lights.iter().any(Light::is_polarised_sky);
        Self {
            settings: Settings { is_polarised: parts.settings.is_polarised || needs_polarisation, ..parts.settings },
            needs_polarisation,
            distinguishes_s_and_p: parts.air.polarises() || used().any(|material| material.distinguishes_s_from_p),
            polarises_shadow_rays: has_polarised_sky
                || used().any(|material| material.polarises_null_transmission)
                || solids.iter().any(|solid| solid.medium.is_dichroic()),
            has_fluorescence,
            has_many_fogs: fogs > 1,
            has_crystals,
            thickest_dispersive_pane,
            lateral_colour_limit: None,
            has_anisotropy,
            camera: parts.camera,
            detectors: parts.detectors.into(),
            bank: parts.bank.into(),
            world,
            lights: LightSet::new(lights).into(),
            light_groups: parts.light_groups.into(),
            material_indices: parts.material_indices.into(),
            imported_materials: parts.imported_materials.into(),
            rough_glass_albedos: materials.iter().map(|_| OnceLock::new()).collect(),
            materials: materials.into(),
            material_properties: properties.into(),
            bump_maps: parts.bump_maps.into(),
            heterogeneous_media: parts.heterogeneous_media.into(),
            index_profiles: parts.index_profiles.into(),
            objects: objects.into(),
            solids: solids.into(),
            hidden_lights: if hidden_lights.iter().any(|hidden| hidden.any()) {
                hidden_lights.into()
            } else {
                [].into()
            },
            backplate: parts.backplate.map(Arc::new),
            plate: parts.plate.map(|plate| Arc::new(Self::new(*plate))),
            air: parts.air,
            motion: parts.motion.into(),
            moving_area_lights: moving_area_lights.into(),
        }
        .with_beam_media()
    }
}
