//! The tables of a compiled scene, and the simplest queries of them.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::backplate::Backplate;
use super::lateral_colour::LateralColourLimit;
use super::object::{MediumSolid, Object};
use super::settings::Settings;
use super::transform_node::TransformNode;
use crate::Error;
use crate::geometry::{World, WorldHit};
use crate::light::{HiddenFrom, LightSet};
use crate::material::{FacePrecedence, Material, MaterialProperties, NormalPerturbation, SurfaceFinish};
use crate::math::Trajectory;
use crate::medium::{HeterogeneousMedium, IndexProfile, Medium, MediumStack};
use crate::optics::albedo::BakedAlbedo;
use crate::sensor::{Camera, Detector, Pass, Shutter, TimeDensity};
use crate::spectrum::{SpectralCurve, SpectrumBank, SpectrumId};

/// The cached albedo tables of a rough dielectric, for its outside and its inside.
type RoughGlassAlbedos = OnceLock<Option<Box<[BakedAlbedo; 2]>>>;

/// What changes while the shutter is open.
#[derive(Debug, Default)]
pub struct Motion {
    pub shutter: Shutter,
    /// The innermost transform node of each moving instance.
    pub transform_nodes: Vec<Arc<TransformNode>>,
    /// The index of each moving light, with the trajectory of its position and direction.
    pub lights: Vec<(usize, Trajectory<6>)>,
    /// The means to read the scene again, if more than these poses changes during the exposure.
    pub keyframed: Option<KeyframedScene>,
    /// The means to read the next frame, if anything in the scene has keyframes.
    pub next_frame: Option<NextFrame>,
}

/// Reads a scene as its shutter opens for the next frame.
pub struct NextFrame(pub Box<dyn Fn() -> Result<CompiledScene, Error> + Send + Sync>);

impl std::fmt::Debug for NextFrame {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("NextFrame")
    }
}

/// A scene in which more than poses change while the shutter is open, and which is read again for each instant.
pub struct KeyframedScene {
    /// Reads the static scene at a given fraction of the time for which the shutter is open.
    pub read: Box<dyn Fn(f64) -> Result<CompiledScene, Error> + Send + Sync>,
    /// The density with which instants are sampled over the exposure.
    pub time_density: TimeDensity,
    /// The number of objects, lights and triangles of which each instant has its own copy.
    pub copied_count: usize,
}

impl std::fmt::Debug for KeyframedScene {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("KeyframedScene").field("density", &self.time_density).finish_non_exhaustive()
    }
}

/// Whether an index of refraction is anything but a constant 1, the index of the air. It is the one test of
/// whether a material refracts. Whether two media match at the wavelengths of one pass is asked of their baked spectra.
pub fn is_refractive(bank: &SpectrumBank, index: SpectrumId) -> bool {
    !matches!(bank.property(index), Some(SpectralCurve::Constant(1.0)))
}

/// Whether an index of refraction may vary with the wavelength.
pub(super) fn is_dispersive(bank: &SpectrumBank, index: SpectrumId) -> bool {
    !matches!(bank.property(index), Some(SpectralCurve::Constant(_)))
}

/// The compiled scene. A clone is cheap, because it shares all the large tables.
#[derive(Clone, Debug)]
pub struct CompiledScene {
    pub settings: Settings,
    pub camera: Option<Camera>,
    pub detectors: Arc<[Detector]>,
    pub bank: Arc<SpectrumBank>,
    pub world: World,
    pub lights: Arc<LightSet>,
    pub light_groups: Arc<[String]>,
    /// What each light is hidden from. It is empty if none is hidden.
    pub(super) hidden_lights: Arc<[HiddenFrom]>,
    pub backplate: Option<Arc<Backplate>>,
    /// The [plate](Settings::is_plate), if the scene has a catcher.
    pub plate: Option<Arc<CompiledScene>>,
    pub material_indices: Arc<HashMap<String, u32>>,
    pub(super) imported_materials: Arc<[(u32, String)]>,
    pub(super) materials: Arc<[Material]>,
    pub(super) material_properties: Arc<[MaterialProperties]>,
    pub(super) bump_maps: Arc<[Option<NormalPerturbation>]>,
    /// For each rough dielectric, the albedo tables of its outside and its inside against the air.
    /// They are computed on first use.
    pub(super) rough_glass_albedos: Arc<[RoughGlassAlbedos]>,
    pub(super) heterogeneous_media: Arc<[HeterogeneousMedium]>,
    pub(super) index_profiles: Arc<[IndexProfile]>,
    /// Whether any surface or solid may fluoresce.
    pub has_fluorescence: bool,
    pub(super) objects: Arc<[Object]>,
    /// The solids, indexed by nesting rank.
    pub(super) solids: Arc<[MediumSolid]>,
    pub(super) air: Medium,
    /// Whether there are at least two fogs that could overlap, counting the air if it is not clear.
    pub(super) has_many_fogs: bool,
    pub has_crystals: bool,
    /// The thickness of the thickest [pane](super::pane) that disperses light, if there is one.
    pub(super) thickest_dispersive_pane: Option<f32>,
    /// `None` unless [`Self::limit_lateral_colour`] has set it for an image.
    pub lateral_colour_limit: Option<Arc<LateralColourLimit>>,
    /// Whether the scene has a crystal or an optically active solid.
    pub has_anisotropy: bool,
    /// Whether the scene has a polariser, a wave plate, a birefringent or optically active solid, or a polarised light.
    pub needs_polarisation: bool,
    /// Whether anything in the scene treats s and p polarisation differently.
    pub(super) distinguishes_s_and_p: bool,
    /// Whether anything may change the polarisation along a shadow ray, or a polarised sky lies at its end.
    pub polarises_shadow_rays: bool,
    pub(super) motion: Arc<Motion>,
    /// The light index and the object id of each moving area light.
    pub(super) moving_area_lights: Arc<[(usize, u32)]>,
}

impl CompiledScene {
    /// The nesting priority of the sphere that the scene file's `air` fills if it has a radius.
    pub const AIR_PRIORITY: i32 = i32::MIN;

    /// Whether paths carry Stokes vectors. They do wherever that can change a result, unless the scene says not to.
    pub fn tracks_polarisation(&self) -> bool {
        let is_analysed = self.camera.as_ref().is_some_and(|camera| camera.polariser.is_some());
        let is_wanted = self.settings.is_polarised || !self.settings.is_unpolarised;
        let shows_sky = self.settings.is_polarised && self.polarises_shadow_rays;
        self.needs_polarisation || is_analysed || shows_sky || (self.distinguishes_s_and_p && is_wanted)
    }

    /// What the light with this index is hidden from. One that is hidden from shadows casts none.
    #[inline(always)]
    pub fn light_visibility(&self, light: usize) -> HiddenFrom {
        self.hidden_lights.get(light).copied().unwrap_or_default()
    }

    /// Whether any object or light is hidden from some rays, or any light is linked.
    pub fn has_unphysical_controls(&self) -> bool {
        !self.hidden_lights.is_empty() || self.objects.iter().any(|object| object.attributes.controls.is_unphysical())
    }

    /// The [number of parts](crate::sensor::FilmLayers::part_count) of a sample's light that its film sums.
    #[inline(always)]
    pub fn part_count(&self) -> usize {
        let Settings { keeps_passes, has_catcher, .. } = self.settings;
        self.light_groups.len() + Pass::NAMES.len() * usize::from(keeps_passes) + usize::from(has_catcher)
    }

    /// The scene at its next frame, or `None` if nothing in it has keyframes.
    pub fn next_frame(&self) -> Result<Option<Self>, Error> {
        self.motion.next_frame.as_ref().map(|next| next.0()).transpose()
    }

    pub fn has_scatter_model(&self) -> bool {
        self.materials.iter().any(|material| matches!(material, Material::Scatter(_)))
    }

    /// Whether paths carry no Stokes vectors although polarisation could change the result.
    pub fn ignores_polarisation(&self) -> bool {
        self.distinguishes_s_and_p && !self.tracks_polarisation()
    }

    #[inline(always)]
    pub fn object(&self, id: u32) -> &Object {
        &self.objects[id as usize]
    }

    #[inline(always)]
    pub fn material(&self, number: u32) -> &Material {
        &self.materials[number as usize]
    }

    #[inline(always)]
    pub fn material_varies(&self, material: u32) -> bool {
        self.material_properties[material as usize].is_textured
    }

    pub fn has_bump_map(&self, material: u32) -> bool {
        self.bump_maps[material as usize].is_some()
    }

    /// Whether any face of the object with this `id` scatters light over a solid angle.
    pub fn has_non_specular_face(&self, id: u32) -> bool {
        let object = self.object(id);
        let mut materials = object.attributes.face_materials.iter().map(|face| face.1).chain([object.material]);
        materials.any(|material| self.material_properties[material as usize].has_non_specular)
    }

    /// Whether any material has a specular lobe that deflects light.
    pub fn has_specular_material(&self) -> bool {
        self.material_properties
            .iter()
            .any(|material| matches!(material.finish, SurfaceFinish::WeaklySpecular | SurfaceFinish::Specular))
    }

    /// Whether no light crosses a surface of this material.
    pub fn is_opaque_material(&self, material: u32) -> bool {
        self.material_properties[material as usize].precedence == FacePrecedence::Opaque
    }

    /// Whether the face that was hit refracts light specularly.
    #[inline(always)]
    pub fn is_smooth_boundary(&self, found: &WorldHit) -> bool {
        let properties = &self.material_properties[self.material_at(found) as usize];
        properties.finish == SurfaceFinish::Specular && properties.deflects_transmission
    }

    #[inline(always)]
    pub fn material_at(&self, found: &WorldHit) -> u32 {
        let object = self.object(found.instance);
        let faces = if object.has_face_materials { &object.attributes.face_materials[..] } else { &[] };
        faces.binary_search_by_key(&found.hit.part, |face| face.0).map_or(object.material, |at| faces[at].1)
    }

    #[inline(always)]
    pub(super) fn precedence(&self, found: &WorldHit) -> FacePrecedence {
        self.material_properties[self.material_at(found) as usize].precedence
    }

    #[inline(always)]
    pub fn is_opaque(&self, found: &WorldHit) -> bool {
        self.precedence(found) == FacePrecedence::Opaque
    }

    /// Whether the object is the sheet that fills the opening of an aperture, which is no part of the scene as it was given.
    #[inline(always)]
    pub fn is_opening_sheet(&self, id: u32) -> bool {
        matches!(self.material(self.object(id).material), Material::Opening(_))
    }

    /// Whether the object is the sphere that holds the `air`.
    pub fn is_air(&self, id: u32) -> bool {
        let priority = self.object(id).nesting_rank.and_then(|rank| self.solids[rank as usize].fog_priority);
        priority == Some(Self::AIR_PRIORITY)
    }

    pub fn is_mix(&self, found: &WorldHit) -> bool {
        matches!(self.material(self.material_at(found)), Material::Mix(_))
    }

    /// The object's index among the lights, if it is a pure emitter that reflects nothing.
    #[inline(always)]
    pub fn pure_emitter(&self, id: u32) -> Option<u32> {
        let object = self.object(id);
        let is_plain = !object.has_face_materials && !object.hidden_from.any();
        object.light.filter(|_| matches!(self.material(object.material), Material::Black) && is_plain)
    }

    /// The id of the object that fills the space in `medium_stack`, or `None` for the air.
    pub fn filling_object(&self, medium_stack: &MediumStack) -> Option<u32> {
        medium_stack.top().map(|rank| self.solids[rank as usize].object)
    }

    /// The name of each material, as the scene or a glTF file gives it. Any other material, such as a part's own, is
    /// named by its index.
    pub fn material_names(&self) -> Vec<String> {
        let mut names: Vec<String> = (0..self.materials.len()).map(|number| format!("unnamed {number}")).collect();
        self.imported_materials.iter().for_each(|(number, name)| names[*number as usize].clone_from(name));
        self.material_indices.iter().for_each(|(name, &number)| names[number as usize].clone_from(name));
        names
    }

    /// The index of refraction of the object with this `id` in the middle of the scene's range of wavelengths. Returns
    /// `None` if there is no such object, or if it has no interior.
    pub fn interior_index(&self, id: u32) -> Option<f64> {
        let (rank, range) = (self.objects.get(id as usize)?.nesting_rank?, self.settings.range);
        Some(self.bank.at(self.solids[rank as usize].medium.index, range.low_nm.midpoint(range.high_nm)))
    }

    pub fn is_solid(&self, id: u32) -> bool {
        self.object(id).nesting_rank.is_some_and(|rank| self.solids[rank as usize].is_closed)
    }

    /// The medium that fills the space in `medium_stack`: that of the solid of highest rank, or else the air.
    #[inline(always)]
    pub fn medium(&self, medium_stack: &MediumStack) -> &Medium {
        medium_stack.top().map_or(&self.air, |rank| &self.solids[rank as usize].medium)
    }
}
