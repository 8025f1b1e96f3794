//! A checked scene, ready to trace: objects with their materials and lights, and the media between them.

mod contact;
mod crossing;

pub use crossing::{Crossing, Scratch};

use crate::geometry::shape::Surface;
use crate::geometry::{Instance, World};
use crate::light::{AreaLight, Glow, Light, LightSet};
use crate::material::Material;
use crate::medium::{Enclosure, Medium};
use crate::sensor::Camera;
use crate::spectrum::{Range, SpectrumBank};

/// One object as the scene file gives it, with groups already expanded.
pub struct Placement {
    pub instance: Instance,
    /// Counts into the scene's materials.
    pub material: u32,
    pub radiance: Option<Glow>,
}

/// Everything that a scene file gives.
pub struct Parts {
    pub settings: Settings,
    pub camera: Camera,
    pub bank: SpectrumBank,
    pub materials: Vec<Material>,
    pub placements: Vec<Placement>,
    pub lights: Vec<Light>,
    /// What fills the space outside all solids.
    pub air: Medium,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub range: Range,
    pub size: (usize, usize),
    pub samples: u32,
    pub max_bounces: u32,
}

/// What the scene knows of the instance with the same number.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    pub material: u32,
    pub light: Option<u32>,
    /// Where solids overlap, the higher rank fills the space. `None` for a mere surface.
    rank: Option<u32>,
    /// Faces nearer to this object's than this act as one with it. Zero if there can be none.
    contact: f64,
}

#[derive(Clone, Copy, Debug)]
struct Solid {
    medium: Medium,
    is_closed: bool,
}

#[derive(Debug)]
pub struct Model {
    pub settings: Settings,
    pub camera: Camera,
    pub bank: SpectrumBank,
    pub world: World,
    pub lights: LightSet,
    materials: Vec<Material>,
    objects: Vec<Object>,
    /// By rank.
    solids: Vec<Solid>,
    air: Medium,
}

impl Model {
    pub fn new(Parts { settings, camera, bank, materials, placements, mut lights, air }: Parts) -> Self {
        let plain = |placed: &Placement| Object { material: placed.material, light: None, rank: None, contact: 0.0 };
        let mut objects: Vec<Object> = placements.iter().map(plain).collect();

        let interior = |(id, object): (usize, &Object)| Some((id, materials[object.material as usize].interior()?));
        let mut ranked: Vec<_> = objects.iter().enumerate().filter_map(interior).collect();
        ranked.sort_by_key(|&(id, (_, priority))| (priority, id));
        let mut solids = Vec::new();
        for (id, (medium, _)) in ranked {
            objects[id].rank = Some(solids.len() as u32);
            solids.push(Solid { medium, is_closed: placements[id].instance.shape.is_closed() });
        }

        let glowing: Vec<(u32, Glow)> =
            (0..).zip(&placements).filter_map(|(id, placed)| Some((id, placed.radiance?))).collect();
        let world = World::new(placements.into_iter().map(|placed| placed.instance).collect());
        contact::find(&world, &mut objects);
        for (id, radiance) in glowing {
            let (instance, object) = (world.instance(id), &mut objects[id as usize]);
            object.light = Some(lights.len() as u32);
            lights.push(Light::Area(Box::new(AreaLight::new(
                instance.clone(),
                radiance,
                instance.error + object.contact,
            ))));
        }
        Self { settings, camera, bank, world, lights: LightSet::new(lights), materials, objects, solids, air }
    }

    #[inline(always)]
    pub fn object(&self, id: u32) -> &Object {
        &self.objects[id as usize]
    }

    #[inline(always)]
    pub fn material(&self, id: u32) -> &Material {
        &self.materials[self.object(id).material as usize]
    }

    #[inline(always)]
    pub fn is_opaque(&self, id: u32) -> bool {
        self.object(id).rank.is_none()
    }

    #[inline(always)]
    pub fn medium(&self, enclosure: &Enclosure) -> &Medium {
        enclosure.top().map_or(&self.air, |rank| &self.solids[rank as usize].medium)
    }
}
