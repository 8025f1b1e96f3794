//! What light subpaths store for the image: splats on the film (light tracing), photons for vertex merging, and light
//! vertices for vertex connection.

use glam::Vec3;

use crate::material::{DiffuseBxdf, InterfaceIndices};
use crate::math::DVec3;
use crate::optics::polarisation::StoredPolarisation;
use crate::scene::{ShadingQueue, SurfaceInteraction};
use crate::sensor::FilmDestination;
use crate::simd::{LANES, Simd};
use crate::spectrum::SpectrumId;
use crate::transport::mis::VertexMisState;
use crate::transport::{AnyPathVertex, LobeWidth, PathVertex, Tracer};

/// The contribution to one pixel of a light vertex that was connected to the camera.
pub struct Splat {
    pub pixel: u32,
    pub radiance: [f32; LANES],
    /// The splat's polarisation about the film's Stokes axis. `None` if it is unpolarised.
    pub polarisation: Option<Box<StoredPolarisation>>,
    pub destination: FilmDestination,
    /// The numbers of the path that left it, and of its light.
    pub path: u32,
    pub light: u32,
}

/// An unpolarised splat of one wavelength.
#[derive(Clone, Copy, Default)]
pub struct MonoSplat {
    pub pixel: u32,
    pub lane: u16,
    pub destination: FilmDestination,
    pub radiance: [f32; 1],
    pub path: u32,
    pub light: u32,
}

/// The light that arrives at a vertex of a light subpath, with its MIS sums. The power is already divided by the number
/// of light paths in the pass.
pub struct IncidentLight {
    pub power: [f32; LANES],
    pub polarisation: Option<Box<StoredPolarisation>>,
    pub mis: VertexMisState,
    pub bounces: u32,
    /// The widest lobe of those bounces, if there were any.
    pub widest_lobe: Option<LobeWidth>,
    /// The numbers of the path that left it, and of its light.
    pub path: u32,
    pub light: u32,
}

/// Whether a photon is on a surface or in a medium.
#[derive(Clone, Copy)]
pub enum PhotonLocation {
    /// On a surface, with the geometric normal of its front.
    Surface { normal: Vec3, is_opaque: bool },
    /// In the medium with this [rank](crate::medium::MediumInstance::rank). A photon of fluorescence has been given off already.
    Medium { rank: Option<u32>, is_fluorescence: bool },
}

/// A vertex of a light subpath, stored in the photon map for merging.
pub struct Photon {
    pub incident: IncidentLight,
    /// The position relative to the pass's origin of photons.
    pub offset: Vec3,
    /// The unit direction back towards the previous vertex.
    pub incident_direction: Vec3,
    pub location: PhotonLocation,
}

/// The data that is needed to rebuild a stored light vertex.
#[derive(Clone, Copy)]
pub enum StoredInteraction {
    /// A surface interaction, with the refractive indices of its near and far sides, their extinction coefficients, and the
    /// factors by which they are graded.
    Surface(SurfaceInteraction, [SpectrumId; 2], [SpectrumId; 2], [f32; 2]),
    Medium {
        point: DVec3,
        rank: Option<u32>,
        is_fluorescence: bool,
    },
}

/// A vertex of a light subpath, stored for camera subpaths to connect to.
pub struct LightVertex {
    pub incident: IncidentLight,
    pub interaction: StoredInteraction,
    /// The direction in which the light was travelling when it arrived.
    pub heading: DVec3,
    /// The rank of the solid through which the light arrived.
    pub solid_rank: Option<u32>,
    /// The width of its own non-specular lobes.
    pub width: LobeWidth,
}

impl LightVertex {
    #[inline(always)]
    pub fn point(&self) -> DVec3 {
        match &self.interaction {
            StoredInteraction::Surface(interaction, ..) => interaction.surface.point,
            StoredInteraction::Medium { point, .. } => *point,
        }
    }

    /// A fast path for [`Self::vertex`], if the vertex is on a `ShadingQueue::Diffuse` surface.
    #[inline(always)]
    pub fn diffuse_vertex<S: Simd>(&self, tracer: &Tracer<S>) -> Option<PathVertex<'static, S, DiffuseBxdf<S>>> {
        match &self.interaction {
            StoredInteraction::Surface(at, ..)
                if tracer.scene.object(at.object).shading_queue == ShadingQueue::Diffuse =>
            {
                Some(PathVertex::on_diffuse_surface(&tracer.scene.diffuse_hit_at(tracer.spectra, *at), self.heading))
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn vertex<'a, S: Simd>(&self, simd: S, tracer: &Tracer<'a, S>) -> AnyPathVertex<'a, S> {
        match &self.interaction {
            StoredInteraction::Surface(interaction, [near, far], extinctions, factors) => {
                let sides = InterfaceIndices::new(tracer.spectra, [*near, *far], *extinctions).scaled(*factors);
                PathVertex::Surface(
                    *interaction,
                    tracer.scatterer(simd, tracer.spectra, interaction, sides, self.heading),
                )
            }
            &StoredInteraction::Medium { point, rank, is_fluorescence } => PathVertex::of_medium(
                tracer.spectra,
                tracer.scene.medium_of_rank(rank),
                (point, self.heading),
                is_fluorescence,
            ),
        }
    }
}
