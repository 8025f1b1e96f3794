//! Detectors, which measure light without disturbing it: where each one takes its light, and how it bins it.

use std::f64::consts::PI;
use std::sync::Arc;

use super::angular_grid::AngularGrid;
use super::detector_surface::DetectorSurface;
use super::path_filter::PathFilter;
use super::ray_record::RayRecording;
use crate::math::{BoundingSphere, DVec2, DVec3, Frame};
use crate::optics::photometric_frame::PhotometricFrame;
use crate::sampling::warp;
use crate::spectrum::WavelengthRange;

/// The way in which a detector bins the light.
// Its variants, in their order, are part of the format of checkpoints and shards.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum DetectorLayout {
    /// An irradiance map, binned by position in this many columns and rows.
    Map(usize, usize),
    /// A spectrometer, binned by wavelength in this many equal bins.
    Spectrum(WavelengthRange, usize),
    /// An intensity distribution, binned by direction.
    Angles(AngularGrid),
    /// A map over an object's surface, binned by texture coordinates in this many columns and rows.
    SurfaceMap(usize, usize),
}

/// A flat window that measures the light which crosses it from the front.
#[derive(Clone, Copy, Debug)]
pub struct DetectorWindow {
    pub position: DVec3,
    /// The window's frame, whose z axis faces the light. Seen from the lit side, x is to the right and y up.
    pub frame: Frame,
    pub half_size: DVec2,
    pub is_round: bool,
}

/// Where a detector takes its light.
#[derive(Clone, Debug)]
pub enum DetectorSite {
    Window(DetectorWindow),
    /// The sphere at infinity, which takes all the light that leaves the scene.
    FarField(PhotometricFrame),
    Surface(Arc<DetectorSurface>),
}

#[derive(Clone, Debug)]
pub struct Detector {
    pub name: String,
    pub site: DetectorSite,
    pub layout: DetectorLayout,
    pub recording: Option<RayRecording>,
    /// The filter that a path must pass to be counted.
    pub paths: Option<Arc<PathFilter>>,
    /// The 1/e² radius of the mode of a fibre that ends in the middle of the window.
    pub fibre_mode_radius: Option<f64>,
}

impl DetectorLayout {
    pub fn count(self) -> usize {
        match self {
            Self::Map(columns, rows) | Self::SurfaceMap(columns, rows) => columns * rows,
            Self::Spectrum(_, bins) => bins,
            Self::Angles(grid) => grid.count(),
        }
    }
}

impl Detector {
    pub fn window(&self) -> Option<&DetectorWindow> {
        if let DetectorSite::Window(window) = &self.site { Some(window) } else { None }
    }

    /// A copy whose window, if it has one, is changed.
    pub fn with_window(&self, change: impl FnOnce(DetectorWindow) -> DetectorWindow) -> Self {
        let site = self.window().map_or_else(|| self.site.clone(), |&window| DetectorSite::Window(change(window)));
        Self { site, ..self.clone() }
    }

    pub fn is_far_field(&self) -> bool {
        matches!(self.site, DetectorSite::FarField(_))
    }

    /// Whether it counts what a surface absorbs, and not all that arrives.
    pub fn counts_absorption(&self) -> bool {
        matches!(&self.site, DetectorSite::Surface(surface) if surface.counts_absorption)
    }

    /// A sphere round the detector, or `None` for the far field.
    pub fn bounding_sphere(&self) -> Option<BoundingSphere> {
        match &self.site {
            DetectorSite::Window(window) => {
                Some(BoundingSphere { centre: window.position, radius: window.half_size.length() })
            }
            DetectorSite::FarField(_) => None,
            DetectorSite::Surface(surface) => Some(BoundingSphere::around(surface.bounds)),
        }
    }
}

impl DetectorWindow {
    pub fn area(&self) -> f64 {
        self.half_size.element_product() * if self.is_round { PI } else { 4.0 }
    }

    /// The coordinates of a point in the window's plane, which run from -1 to 1 on each axis. Returns `None` beyond
    /// the rim.
    #[inline(always)]
    pub fn coordinates_of(&self, point: DVec3) -> Option<DVec2> {
        let coordinates = self.frame.to_local(point - self.position).truncate() / self.half_size;
        let reach = if self.is_round { coordinates.length_squared() } else { coordinates.abs().max_element() };
        (reach < 1.0).then_some(coordinates)
    }

    /// Samples a point uniformly by area, and returns it with its coordinates, as [`Self::coordinates_of`] gives them.
    #[inline(always)]
    pub fn sample_point(&self, u: DVec2) -> (DVec3, DVec2) {
        let coordinates = if self.is_round { warp::disc(u) } else { u * 2.0 - 1.0 };
        (self.position + self.frame.to_world((coordinates * self.half_size).extend(0.0)), coordinates)
    }
}
