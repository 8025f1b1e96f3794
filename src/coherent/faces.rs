//! The scene at a laser's wavelength, and the faces that a ray meets there.

use std::cell::RefCell;

use crate::geometry::{SurfacePoint, WorldHit};
use crate::material::{Material, ScatterBase};
use crate::math::{DVec3, Ray};
use crate::medium::MediumStack;
use crate::optics::microfacet::Ggx;
use crate::sampling::{Rng, splitmix64};
use crate::scene::{CompiledScene, IntersectionScratch, SurfaceInteraction};
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::{BakedSpectra, MonochromaticSpectra, SpectrumId};
use crate::texture::{ScalarTexture, TextureCoords};

/// The group index is found over this fraction of the wavelength.
const DISPERSION_STEP: f64 = 1e-4;
/// Triangles belong to one face if their normals agree to about this.
const NORMAL_TOLERANCE: f64 = 1e-4;
/// The most hits that are passed over in the search for one face.
const MAX_SKIPPED_HITS: usize = 8;

thread_local! {
    static SCRATCH: RefCell<IntersectionScratch> = RefCell::default();
}

/// What a ray meets, as far as a wave can tell it from anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Nothing,
    /// An object that absorbs the light there, or scatters it so that it keeps no phase.
    Matt(u32),
    /// One side of one smooth piece of an object's surface.
    Polished {
        object: u32,
        facet: u64,
        is_front: bool,
    },
}

impl Face {
    pub fn object(self) -> Option<u32> {
        match self {
            Self::Nothing => None,
            Self::Matt(object) | Self::Polished { object, .. } => Some(object),
        }
    }

    pub fn is_polished(self) -> bool {
        matches!(self, Self::Polished { .. })
    }

    /// The same face, as a ray meets it from the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Polished { object, facet, is_front } => Self::Polished { object, facet, is_front: !is_front },
            Self::Nothing | Self::Matt(_) => self,
        }
    }
}

/// The next face along a ray.
#[derive(Clone, Copy)]
pub struct FaceHit {
    pub face: Face,
    /// It is infinite if there is no face.
    pub distance: f64,
    pub interaction: Option<SurfaceInteraction>,
}

pub struct MonochromaticScene {
    pub scene: CompiledScene,
    pub wavelength_nm: f64,
    /// The wavelength in scene units.
    pub wavelength: f64,
    pub spectra: MonochromaticSpectra,
    /// The properties at a slightly longer wavelength.
    neighbour: MonochromaticSpectra,
    pub baked: BakedSpectra,
}

struct FindHit<'a>(&'a CompiledScene, &'a Ray, f64, &'a dyn Fn(u32) -> bool);

impl Kernel for FindHit<'_> {
    type Output = Option<WorldHit>;

    fn run<S: Simd>(self, simd: S) -> Option<WorldHit> {
        SCRATCH
            .with_borrow_mut(|scratch| self.0.world.closest_hit_among(simd, self.1, self.2, &mut scratch.stack, self.3))
    }
}

struct ResolveHit<'a>(&'a CompiledScene, &'a Ray, &'a WorldHit, [&'a mut MediumStack; 2]);

impl Kernel for ResolveHit<'_> {
    type Output = SurfaceInteraction;

    fn run<S: Simd>(self, simd: S) -> SurfaceInteraction {
        let Self(scene, ray, found, stacks) = self;
        SCRATCH
            .with_borrow_mut(|scratch| scene.resolve_interface(simd, ray, found, stacks, scratch, &mut Rng::new(0.5)))
    }
}

struct FindMedia<'a>(&'a CompiledScene, &'a Ray);

impl Kernel for FindMedia<'_> {
    type Output = MediumStack;

    fn run<S: Simd>(self, simd: S) -> MediumStack {
        SCRATCH.with_borrow_mut(|scratch| self.0.medium_stack_at(simd, self.1.origin, self.1.direction, scratch))
    }
}

impl MonochromaticScene {
    pub fn new(scene: &CompiledScene, wavelength_nm: f64) -> Self {
        Self {
            wavelength_nm,
            wavelength: wavelength_nm * 1e-9 / scene.settings.unit.metres,
            spectra: scene.bank.values_at(wavelength_nm),
            neighbour: scene.bank.values_at(wavelength_nm * (1.0 + DISPERSION_STEP)),
            baked: scene.bank.bake_monochromatic(wavelength_nm),
            scene: scene.clone(),
        }
    }

    pub fn group_index(&self, index: SpectrumId) -> f64 {
        self.spectra.get(index) - (self.neighbour.get(index) - self.spectra.get(index)) / DISPERSION_STEP
    }

    pub fn name(&self, object: u32) -> &str {
        &self.scene.object(object).attributes.name
    }

    pub fn is_opaque(&self, face: Face) -> bool {
        face.object().is_some_and(|object| self.scene.is_opaque_material(self.scene.object(object).material))
    }

    pub fn media_at(&self, ray: &Ray) -> MediumStack {
        InstructionSet::run_baseline(FindMedia(&self.scene, ray))
    }

    /// The closest hit before `t_max` on an object that `is_included`.
    pub fn hit_among(&self, ray: &Ray, t_max: f64, is_included: &dyn Fn(u32) -> bool) -> Option<WorldHit> {
        InstructionSet::run_baseline(FindHit(&self.scene, ray, t_max, is_included))
    }

    /// The closest hit on anything that a wave can meet. A wave is diffracted by an aperture's plate, so it does not meet
    /// the sheet that diffracts incoherent light in the opening.
    pub fn hit(&self, ray: &Ray, t_max: f64) -> Option<WorldHit> {
        self.hit_among(ray, t_max, &|id| !self.scene.is_opening_sheet(id))
    }

    pub fn texture_coords(&self, object: u32, material: u32, at: &SurfacePoint) -> TextureCoords {
        match self.scene.material_varies(material) {
            true => TextureCoords::on_surface(self.scene.world.instance(object), at.object_point, at.part),
            false => TextureCoords::default(),
        }
    }

    /// Whether a material, or any member of it, keeps the phase of light at these `coords`.
    pub fn is_polished(&self, material: u32, coords: &TextureCoords) -> bool {
        let is_smooth = |roughness: &ScalarTexture| Ggx::new(roughness.eval(coords)).is_none();
        match self.scene.material(material) {
            Material::Conductor(metal) => is_smooth(&metal.roughness),
            Material::Dielectric(glass) => is_smooth(&glass.roughness),
            Material::Grating(grating) => is_smooth(&grating.roughness),
            Material::IdealLens(_) | Material::Sheet(_) => true,
            Material::Mix(mix) => mix.members.iter().any(|&member| self.is_polished(member, coords)),
            Material::Black
            | Material::Diffuse(_)
            | Material::Opening(_)
            | Material::Scatter(_)
            | Material::Brushed(_)
            | Material::Layered(_)
            | Material::RoughDiffuse(_)
            | Material::Plastic(_)
            | Material::Translucent(_) => false,
        }
    }

    /// Whether a texture varies what a polished `material` does to the field.
    pub fn is_patterned(&self, material: u32) -> bool {
        match self.scene.material(material) {
            Material::Conductor(_) | Material::Dielectric(_) => self.scene.material_varies(material),
            Material::Sheet(sheet) => {
                sheet.layers.is_textured()
                    || sheet.transmission.varies()
                    || sheet.element.as_ref().is_some_and(|own| own.varies())
            }
            Material::Mix(mix) => mix.amount.varies() || mix.members.iter().any(|&member| self.is_patterned(member)),
            Material::Black
            | Material::Diffuse(_)
            | Material::Grating(_)
            | Material::IdealLens(_)
            | Material::Opening(_)
            | Material::Scatter(_)
            | Material::Brushed(_)
            | Material::Layered(_)
            | Material::RoughDiffuse(_)
            | Material::Plastic(_)
            | Material::Translucent(_) => false,
        }
    }

    /// Why a surface that keeps a beam together cannot carry its phase, if that is so.
    pub fn phase_problem(&self, object: u32, material: u32, at: &SurfacePoint) -> Option<&'static str> {
        if matches!(self.scene.material(material), Material::Scatter(own) if !matches!(own.base, ScatterBase::Paint)) {
            return Some("has a `scatter` model");
        }
        self.is_polished(material, &self.texture_coords(object, material, at)).then_some(())?;
        let is_grating = |member: &u32| matches!(self.scene.material(*member), Material::Grating(_));
        if matches!(self.scene.material(material), Material::Mix(mix) if mix.members.iter().any(is_grating)) {
            return Some("has a `Grating` that is mixed or cut away");
        }
        let is_shaded = |normal: DVec3| normal.cross(at.normal).length() > NORMAL_TOLERANCE;
        match self.scene.has_bump_map(material) {
            true => Some("has a bump map or a normal map"),
            false => self
                .scene
                .world
                .instance(object)
                .shading_normal(at)
                .is_some_and(is_shaded)
                .then_some("is a smooth mesh"),
        }
    }

    fn face(&self, object: u32, material: u32, at: &SurfacePoint, is_front: bool) -> Face {
        let is_polished = self.is_polished(material, &self.texture_coords(object, material, at));
        if !is_polished || self.phase_problem(object, material, at).is_some() {
            return Face::Matt(object);
        }
        let mixed = |hash: u64, part: f64| splitmix64(hash ^ (part / NORMAL_TOLERANCE).round() as i64 as u64);
        let facet = match self.scene.world.instance(object).shape.as_mesh() {
            Some(_) => at.normal.to_array().into_iter().fold(material.into(), mixed),
            None => at.part.into(),
        };
        Face::Polished { object, facet, is_front }
    }

    /// The face of a hit, with no regard to others that coincide with it.
    pub fn face_of(&self, ray: &Ray, found: &WorldHit) -> (Face, SurfacePoint) {
        let at = self.scene.world.surface_point(ray, found);
        (self.face(found.instance, self.scene.material_at(found), &at, found.hit.entering), at)
    }

    /// The first point along a `ray` on one `face`, whatever lies before it.
    pub fn point_on(&self, face: Face, ray: &Ray) -> Option<SurfacePoint> {
        let (object, mut ray) = (face.object()?, *ray);
        for _ in 0..MAX_SKIPPED_HITS {
            let found = self.hit_among(&ray, f64::INFINITY, &|id| id == object)?;
            let (own, at) = self.face_of(&ray, &found);
            if own == face {
                return Some(at);
            }
            ray.origin = at.point
                + at.normal * (at.normal.dot(ray.direction).signum() * self.scene.world.instance(object).error_bound);
        }
        None
    }

    /// The next face along a ray that lies in the `near` media, and the media beyond it.
    pub fn next_face(&self, ray: &Ray, near: &MediumStack) -> (FaceHit, MediumStack) {
        let (mut near, mut far) = (*near, *near);
        let Some(found) = self.hit(ray, f64::INFINITY) else {
            return (FaceHit { face: Face::Nothing, distance: f64::INFINITY, interaction: None }, far);
        };
        let own = InstructionSet::run_baseline(ResolveHit(&self.scene, ray, &found, [&mut near, &mut far]));
        let face = self.face(own.object, own.material, &own.surface, own.is_front);
        (FaceHit { face, distance: found.hit.distance, interaction: Some(own) }, far)
    }
}
