//! The serialised form of a film, as checkpoints and shards hold it. The names of the fields of [`FilmHeader`], and the
//! fields of [`FilmPlanes`] and [`CompositingPlanes`] in their order, are part of those files' format.

use std::borrow::Cow;

use glam::{DVec3, DVec4, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use super::layers::{CentreAovs, DenoiserGuides, FirstHitAovs};
use super::matte::IdCoverage;
use super::{Aov, Film, FilmLayers, PixelStats, ShotMetadata};
use crate::limits;
use crate::spectrum::WavelengthRange;

#[derive(Serialize, Deserialize)]
pub struct FilmHeader {
    size: (usize, usize),
    range: WavelengthRange,
    bands: usize,
    passes: u32,
    next_pass: u32,
    noise_target: Option<f64>,
    layers: Vec<Aov>,
    light_groups: Vec<String>,
    is_polarised: bool,
    matte_names: [Vec<String>; 2],
    shot: ShotMetadata,
    #[serde(default)]
    has_catcher: bool,
}

/// The planes that version 6 added.
#[derive(Default, Serialize, Deserialize)]
pub struct CompositingPlanes<'a> {
    guides: Cow<'a, [DenoiserGuides]>,
    catcher_coverage: Cow<'a, [f64]>,
    centres: Cow<'a, [CentreAovs]>,
    backplate: Cow<'a, [Vec4]>,
}

#[derive(Serialize, Deserialize)]
pub struct FilmPlanes<'a> {
    sums: Cow<'a, [[f64; 5]]>,
    bands: Cow<'a, [f32]>,
    census: Cow<'a, [PixelStats]>,
    reviewed: Cow<'a, [Vec3]>,
    groups: Cow<'a, [DVec4]>,
    products: Cow<'a, [[DVec3; 2]]>,
    appearances: Cow<'a, [FirstHitAovs]>,
    mattes: Cow<'a, [[IdCoverage; 2]]>,
    polarised: Cow<'a, [[DVec3; 3]]>,
}

impl Film {
    /// Borrows the film in its serialised form, without its plate or the right eye's film of a stereo pair.
    pub(crate) fn to_stored(&self) -> (FilmHeader, FilmPlanes<'_>, CompositingPlanes<'_>) {
        let layers = &self.layers;
        let header = FilmHeader {
            size: self.size(),
            range: self.range,
            bands: self.band_count,
            passes: self.passes,
            next_pass: self.next_pass,
            noise_target: self.noise_target,
            layers: layers.aovs.clone(),
            light_groups: layers.group_names.clone(),
            is_polarised: layers.is_polarised,
            matte_names: layers.matte_names.clone(),
            shot: self.metadata.clone(),
            has_catcher: layers.has_catcher,
        };
        let planes = FilmPlanes {
            sums: (&self.sums).into(),
            bands: (&self.bands).into(),
            census: (&self.pixel_stats).into(),
            reviewed: (&self.xyz_at_last_review).into(),
            groups: (&layers.groups).into(),
            products: (&layers.products).into(),
            appearances: (&layers.first_hits).into(),
            mattes: (&layers.mattes).into(),
            polarised: (&layers.stokes_sums).into(),
        };
        let compositing = CompositingPlanes {
            guides: (&layers.guides).into(),
            catcher_coverage: (&layers.catcher_coverage).into(),
            centres: (&layers.centres).into(),
            backplate: (&self.backplate).into(),
        };
        (header, planes, compositing)
    }

    /// Rebuilds a film from its serialised form. Returns `None` if the header and the planes do not agree.
    pub(crate) fn from_stored(header: FilmHeader, planes: FilmPlanes, compositing: CompositingPlanes) -> Option<Self> {
        limits::check_image_size(header.size, 0).ok()?;
        let pixels = header.size.0 * header.size.1;
        let layers = FilmLayers {
            aovs: header.layers,
            group_names: header.light_groups,
            is_polarised: header.is_polarised,
            matte_names: header.matte_names,
            groups: planes.groups.into(),
            products: planes.products.into(),
            first_hits: planes.appearances.into(),
            mattes: planes.mattes.into(),
            stokes_sums: planes.polarised.into(),
            has_catcher: header.has_catcher,
            guides: compositing.guides.into(),
            catcher_coverage: compositing.catcher_coverage.into(),
            centres: compositing.centres.into(),
        };
        let is_consistent = layers.has_pixels(pixels)
            && planes.sums.len() == pixels
            && Some(planes.bands.len()) == header.bands.checked_mul(pixels * layers.stokes_components())
            && [planes.census.len(), planes.reviewed.len(), compositing.backplate.len()]
                .iter()
                .all(|count| [0, pixels].contains(count))
            && (1..=limits::SAMPLES).contains(&header.passes);
        is_consistent.then(|| Self {
            width: header.size.0,
            height: header.size.1,
            range: header.range,
            band_count: header.bands,
            passes: header.passes,
            next_pass: header.next_pass,
            max_held_samples: planes.census.iter().map(|stats| stats.held).max().unwrap_or(0),
            sums: planes.sums.into(),
            bands: planes.bands.into(),
            noise_target: header.noise_target,
            xyz_at_last_review: planes.reviewed.into(),
            denoised: None,
            backplate: compositing.backplate.into(),
            plate: None,
            pixel_stats: planes.census.into(),
            layers,
            metadata: header.shot,
            right_eye: None,
        })
    }
}
