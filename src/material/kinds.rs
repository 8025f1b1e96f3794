//! The list of the kinds of material, and the two enums that are made from it: [`Material`] and [`Bsdf`]. Like pbrt's
//! `TaggedPointer`, they dispatch statically, so that each kind's code is inlined and keeps its SIMD level.

use super::crystal::UniaxialBxdf;
use super::gap_film::GapFilmBxdf;
use super::layered::{Layered, LayeredBxdf};
use super::trivial::{BLACK_FLAGS, BlackBxdf, NullBxdf};
use super::{
    BsdfEval, BsdfSample, BsdfSampleInput, Bxdf, BxdfFlags, Lobe, MaterialEvalContext, MaterialKind,
    MaterialProperties, Mix, PropertyContext, ScatterLobes, SpecularBranch, SpecularOrder, ThinSheet,
};
use crate::geometry::{Instance, SurfacePoint};
use crate::math::{BoundingSphere, DVec3};
use crate::medium::Medium;
use crate::optics::polarisation::Polarisation;
use crate::simd::{Lanes, Simd, simd};
use crate::spectrum::{SpectrumId, TableId};
use crate::texture::{ScalarTexture, TextureCoords};

/// Exports each kind, gives it a variant of its own name in both enums, and defines the macros that dispatch on them.
/// The variants that are written out here are those that do not pair one material with one BxDF.
macro_rules! material_kinds {
    ($($module:ident::$kind:ident => $bxdf:ident<$($parameter:tt),*>,)*) => {
        $(pub use super::$module::$kind;)*

        /// A material of any kind.
        #[derive(Clone, Debug)]
        pub enum Material {
            /// A perfect absorber, which is the material of an emitter that has no other.
            Black,
            $($kind($kind),)*
            /// A thin sheet, which has the BxDF of a dielectric.
            Sheet(ThinSheet),
            /// A coat or sheen over another material, or a frosted pane.
            Layered(Box<Layered<Material>>),
            /// A stochastic mix of two materials. A hit must be resolved to one of its members before it is shaded.
            Mix(Mix),
        }

        /// The BSDF of any material at one hit.
        #[derive(Clone, Copy)]
        #[allow(clippy::large_enum_variant, reason = "a BSDF is made at every hit, and must not allocate")]
        pub enum Bsdf<'a, S: Simd> {
            Black,
            /// A null surface: an uncoated boundary with the same index on both sides.
            Null,
            $($kind(super::$module::$bxdf<$($parameter),*>),)*
            Layered(LayeredBxdf<'a, S, Material>),
            /// The face of a crystal, which takes the place of a dielectric once the path's polarisation is known.
            Crystal(UniaxialBxdf<'a, S>),
            /// A face of a thin gap, which takes the place of a dielectric or a mirror once the path has found the gap.
            GapFilm(GapFilmBxdf<'a, S>),
        }

        impl Material {
            /// Whether the material is a dielectric that is smooth everywhere, and within which rays are straight.
            #[inline(always)]
            pub fn is_smooth_glass(&self) -> bool {
                matches!(self, Self::Dielectric(glass) if glass.is_smooth() && glass.interior.profile.is_none())
            }

            /// The names of the listed kinds to which none of `materials` belongs. An ideal lens and an opening are
            /// left out, since they come only with their shapes.
            pub fn kinds_missing_from(materials: &[&Self]) -> Vec<&'static str> {
                let kinds = [$((stringify!($kind), materials.iter().any(|own| matches!(own, Self::$kind(_)))),)*];
                kinds.into_iter().filter(|&(name, is_present)| !is_present && !["IdealLens", "Opening"].contains(&name)).map(|(name, _)| name).collect()
            }

            /// Makes the BSDF at a hit.
            #[inline(always)]
            pub fn bsdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> Bsdf<'a, S> {
                match self {
                    Self::Black | Self::Mix(_) => Bsdf::Black,
                    $(Self::$kind(kind) if kind.is_null_at(context) => Bsdf::Null,)*
                    $(Self::$kind(kind) => Bsdf::$kind(MaterialKind::bxdf(kind, context)),)*
                    Self::Layered(own) if own.is_null_at(context) => Bsdf::Null,
                    Self::Layered(own) => Bsdf::Layered(own.bxdf(context)),
                    Self::Sheet(sheet) if sheet.is_null_at(context) => Bsdf::Null,
                    Self::Sheet(sheet) => Bsdf::Dielectric(sheet.bxdf(context)),
                }
            }
        }

        impl<S: Simd> Bsdf<'_, S> {
            #[inline(always)]
            fn with_flipped_bxdf(&self) -> Self {
                match self {
                    Self::Black | Self::Null | Self::Crystal(_) | Self::GapFilm(_) => *self,
                    Self::Layered(bxdf) => Self::Layered(bxdf.flipped()),
                    $(Self::$kind(bxdf) => Self::$kind(Bxdf::<S>::flipped(bxdf)),)*
                }
            }
        }

        /// Evaluates `body` for the [`MaterialKind`] in a [`Material`], or the arm for a black one or for a mix.
        macro_rules! with_kind {
            ($material:expr, |$own:ident| $body:expr, Black => $black:expr, Mix($mix:pat) => $mixed:expr) => {
                match $material {
                    Material::Black => $black,
                    $(Material::$kind($own) => $body,)*
                    Material::Sheet($own) => $body,
                    Material::Layered($own) => $body,
                    Material::Mix($mix) => $mixed,
                }
            };
        }

        /// Evaluates `body` for the [`Bxdf`] in a [`Bsdf`].
        macro_rules! with_bxdf {
            ($bsdf:expr, |$own:ident| $body:expr) => {
                match $bsdf {
                    Bsdf::Black => {
                        let $own = &BlackBxdf;
                        $body
                    }
                    Bsdf::Null => {
                        let $own = &NullBxdf;
                        $body
                    }
                    $(Bsdf::$kind($own) => $body,)*
                    Bsdf::Layered($own) => $body,
                    Bsdf::Crystal($own) => $body,
                    Bsdf::GapFilm($own) => $body,
                }
            };
        }
    };
}

// One line for each kind: its module, its `MaterialKind` and its `Bxdf`.
material_kinds! {
    brushed::Brushed => BrushedBxdf<'a, S>,
    conductor::Conductor => ConductorBxdf<'a, S>,
    dielectric::Dielectric => DielectricBxdf<'a, S>,
    diffuse::Diffuse => DiffuseBxdf<S>,
    grating::Grating => GratingBxdf<'a, S>,
    ideal_lens::IdealLens => IdealLensBxdf<S>,
    opening::Opening => OpeningBxdf<'a, S>,
    scatter::Scatter => ScatterBxdf<'a, S>,
    plastic::Plastic => PlasticBxdf<'a, S>,
    rough_diffuse::RoughDiffuse => RoughDiffuseBxdf<S>,
    translucent::Translucent => TranslucentBxdf<S>,
}

impl Material {
    /// Makes a mix of two of `materials`, in which `amount` is the probability of the second. The first member that has
    /// an interior fills the solid.
    pub fn mix(members: [u32; 2], amount: ScalarTexture, materials: &[Self]) -> Self {
        let interior = members.iter().find_map(|&member| materials[member as usize].interior());
        Self::Mix(Mix { members, amount, interior })
    }

    /// The properties of each of a scene's `materials`, in which a mix comes after its members. `is_refractive` tells
    /// whether an index differs from that of empty space.
    pub fn properties_of(materials: &[Self], is_refractive: &dyn Fn(SpectrumId) -> bool) -> Vec<MaterialProperties> {
        let mut all = Vec::with_capacity(materials.len());
        for material in materials {
            all.push(material.properties(&PropertyContext { is_refractive, earlier: &all }));
        }
        all
    }

    /// See [`MaterialKind::interior`].
    pub fn interior(&self) -> Option<(Medium, i32)> {
        with_kind!(self, |kind| kind.interior(), Black => None, Mix(mix) => mix.interior)
    }

    /// Whether the material is a solid that stays clear of what it touches.
    pub fn is_dry(&self) -> bool {
        matches!(self, Self::Dielectric(glass) if glass.is_dry)
    }

    /// The fluorescence of the surface.
    #[inline(always)]
    pub fn fluorescence(&self) -> Option<TableId> {
        if let Self::Diffuse(own) | Self::RoughDiffuse(RoughDiffuse { smooth: own, .. }) = self {
            own.fluorescence
        } else {
            None
        }
    }

    /// See [`MaterialKind::tangent`].
    #[inline(always)]
    pub fn tangent(&self, instance: &Instance, at: &SurfacePoint, coords: &TextureCoords) -> Option<(DVec3, f64)> {
        with_kind!(self, |kind| kind.tangent(instance, at, coords), Black => None, Mix(_) => None)
    }
}

/// Any material is a kind too, so that it can be the base of a layered one.
impl MaterialKind for Material {
    type Bxdf<'a, S: Simd> = Bsdf<'a, S>;

    fn properties(&self, context: &PropertyContext) -> MaterialProperties {
        with_kind!(
            self,
            |kind| kind.properties(context),
            Black => MaterialProperties::new(BLACK_FLAGS, false),
            Mix(mix) => mix.properties(context)
        )
    }

    #[inline(always)]
    fn bxdf<'a, S: Simd>(&'a self, context: &MaterialEvalContext<'a, S>) -> Bsdf<'a, S> {
        self.bsdf(context)
    }

    fn tangent(&self, instance: &Instance, at: &SurfacePoint, coords: &TextureCoords) -> Option<(DVec3, f64)> {
        Material::tangent(self, instance, at, coords)
    }
}

impl<S: Simd> Bxdf<S> for Bsdf<'_, S> {
    const FLAGS: BxdfFlags = BxdfFlags::ALL;

    #[simd]
    fn eval(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<BsdfEval<S>> {
        with_bxdf!(self, |bxdf| Bxdf::eval(bxdf, simd, incident, outgoing))
    }

    #[simd]
    fn sample(&self, simd: S, incident: DVec3, input: BsdfSampleInput) -> Option<BsdfSample<S>> {
        with_bxdf!(self, |bxdf| Bxdf::sample(bxdf, simd, incident, input))
    }

    #[inline(always)]
    fn flags(&self) -> BxdfFlags {
        with_bxdf!(self, |bxdf| Bxdf::<S>::flags(bxdf))
    }

    #[inline(always)]
    fn flipped(&self) -> Self {
        self.with_flipped_bxdf()
    }

    #[simd]
    fn apply_mueller(&self, simd: S, light: &mut Polarisation, incident: DVec3, outgoing: DVec3, lobe: Lobe) {
        with_bxdf!(self, |bxdf| Bxdf::apply_mueller(bxdf, simd, light, incident, outgoing, lobe))
    }

    fn specular_branches(&self, incident: DVec3, lane: usize) -> Vec<SpecularBranch> {
        with_bxdf!(self, |bxdf| Bxdf::<S>::specular_branches(bxdf, incident, lane))
    }

    #[inline(always)]
    fn null_transmittance(&self, simd: S, incident: DVec3) -> Option<Lanes<S>> {
        with_bxdf!(self, |bxdf| Bxdf::null_transmittance(bxdf, simd, incident))
    }

    #[inline(always)]
    fn dispersed_direction(&self, incident: DVec3, order: SpecularOrder, lane: usize) -> Option<DVec3> {
        with_bxdf!(self, |bxdf| Bxdf::<S>::dispersed_direction(bxdf, incident, order, lane))
    }

    #[inline(always)]
    fn glossy_share(&self, simd: S, incident: DVec3, outgoing: DVec3) -> Option<Lanes<S>> {
        with_bxdf!(self, |own| own.glossy_share(simd, incident, outgoing))
    }

    #[inline(always)]
    fn with_lobes(&self, lobes: ScatterLobes) -> Option<Self> {
        if let Self::Scatter(bxdf) = self { bxdf.restricted(lobes).map(Self::Scatter) } else { None }
    }

    #[inline(always)]
    fn scatter_target(&self) -> Option<BoundingSphere> {
        if let Self::Scatter(bxdf) = self { bxdf.scatter.target } else { None }
    }

    #[inline(always)]
    fn wave_probability(&self, order: SpecularOrder) -> Option<f64> {
        with_bxdf!(self, |bxdf| Bxdf::<S>::wave_probability(bxdf, order))
    }
}
