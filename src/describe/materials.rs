//! Descriptions of the materials that are made of other parts: coatings, media and grooves. One that needs only
//! spectra and numbers is described in its own file in `material`.

use super::coatings::LayerDesc;
use super::gratings::{ProfileDesc, TracksDesc};
use super::media::{INTERIOR_FIELDS, MediumDesc};
use super::scatter::ScatterDesc;
use crate::property::{
    IndexDesc, NormalMapDesc, ScalarTextureDesc, SpectralTextureDesc, SpectrumDesc, SurfaceFields, material_fields,
};
use crate::schema::{List, Node, Number, Vector, fields};

material_fields! {
    /// A diffuse base under a clear surface.
    pub struct PlasticDesc {
        /// The reflectance of the base: 0.5 by default.
        reflectance: SpectralTextureDesc,
        /// The index of the surface: 1.5 by default.
        ior: IndexDesc,
        /// The GGX alpha of the surface: 0 by default.
        roughness: ScalarTextureDesc,
        /// Thin films on the surface.
        coating: List<LayerDesc>,
    }

    /// A metal.
    pub struct ConductorDesc {
        /// Its complex index.
        ior: IndexDesc,
        /// Its reflectance at normal incidence, in place of `ior`.
        reflectance: SpectralTextureDesc,
        /// Its GGX alpha: 0 by default.
        roughness: ScalarTextureDesc,
        /// How much smoother it is along its scratches than across them, from 0 to 1: 0 by default.
        anisotropy: ScalarTextureDesc,
        /// The angle of those scratches from the direction of u, in degrees: 0 by default.
        angle: ScalarTextureDesc,
        /// Thin films on it.
        coating: List<LayerDesc>,
        /// The scatter of its polished surface.
        scatter: ScatterDesc,
    }

    /// A free-standing stack of films, such as a soap bubble.
    pub struct ThinFilmDesc {
        /// The films.
        layers: List<LayerDesc>,
        /// A factor on the light that passes: 1 by default.
        transmission: SpectralTextureDesc,
    }

    /// A thin pane of glass, with both its faces on one surface.
    pub struct PaneDesc {
        /// Its index: 1.5 by default.
        ior: IndexDesc,
        /// The GGX alpha of both faces: 0 by default.
        roughness: ScalarTextureDesc,
        /// A factor on the light that passes: 1 by default.
        transmission: SpectralTextureDesc,
        /// Thin films on both faces.
        coating: List<LayerDesc>,
    }

    /// A sheet that only absorbs.
    pub struct FilterDesc {
        /// The fraction of the light that passes.
        transmission: SpectralTextureDesc,
    }

    /// A diffraction grating.
    pub struct GratingDesc {
        /// The distance from one groove to the next.
        pitch_nm: Number,
        /// How the grooves lie: `Straight` by default.
        tracks: TracksDesc,
        /// The shape of the grooves: a sinusoid by default.
        profile: ProfileDesc,
        /// The index of what they are cut in: aluminium by default.
        ior: IndexDesc,
        /// Whether light passes through it. By default it does if `ior` is clear.
        transmits: bool,
        /// The roughness that blurs the orders: 0 by default.
        roughness: ScalarTextureDesc,
        /// The index of a clear layer over the grooves.
        cover: IndexDesc,
        /// Thin films on the cover, or else on the grooves.
        coating: List<LayerDesc>,
    }

    /// A linear polariser.
    pub struct PolariserDesc {
        /// The angle of its transmission axis in degrees: 0 by default.
        angle: ScalarTextureDesc,
        /// The fraction that passes of light along that axis: 1 by default.
        transmission: SpectrumDesc,
        /// The fraction that passes of light across that axis: 0 by default.
        leakage: SpectrumDesc,
    }

    /// A retarder: a plate of crystal, an ideal one, or a stressed sheet.
    pub struct WavePlateDesc {
        /// The angle of its axis in degrees: 0 by default.
        angle: ScalarTextureDesc,
        /// The uniaxial crystal that it is cut from.
        crystal: IndexDesc,
        /// The thickness of the crystal.
        thickness_nm: ScalarTextureDesc,
        /// Whether the crystal's faces reflect. By default they do not.
        uncoated: bool,
        /// In place of a crystal, the retardance in waves at all wavelengths.
        waves: ScalarTextureDesc,
        /// In place of a crystal, the retardance as a length.
        retardance_nm: ScalarTextureDesc,
        /// A further retardance, at 45° to `retardance_nm`.
        shear_nm: ScalarTextureDesc,
    }
}

fields! {
    /// Glass, water, a crystal or anything else that fills a solid.
    pub struct DielectricDesc {
        /// Its index: 1.5 by default.
        ior: IndexDesc,
        /// The GGX alpha of its surface: 0 by default.
        roughness: ScalarTextureDesc,
        /// Where solids overlap, the one with the highest priority fills the space. It is 0 by default.
        priority: Number,
        /// What absorbs and scatters within it.
        interior: MediumDesc where INTERIOR_FIELDS,
        /// Thin films on its surface.
        coating: List<LayerDesc>,
        /// The scatter of its polished surface.
        scatter: ScatterDesc,
        /// A factor on the light that crosses its surface: 1 by default.
        transmission: SpectralTextureDesc,
        /// Whether there is air between it and what it rests on. By default they are in optical contact.
        dry: bool,
        /// The optic axis, which makes it a birefringent crystal.
        optic_axis: Vector,
        /// How far apart a crystal's two rays may be and still interfere: 0.1 mm by default.
        overlap: Number,
        /// Heights whose slopes turn the normal.
        bump: ScalarTextureDesc,
        /// An image of normals, in place of `bump`.
        normal_map: NormalMapDesc,
    }
}

impl<'a> Node<'a, DielectricDesc> {
    /// A solid cannot be cut away, so it has no opacity.
    pub(crate) fn surface_fields(self) -> SurfaceFields<'a> {
        SurfaceFields { opacity: None, bump: self.bump().get(), normal_map: self.normal_map().get() }
    }
}
