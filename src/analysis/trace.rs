//! Traces single rays or a ray fan through specular surfaces, and draws them over a cross-section of the scene.

use std::path::{Path, PathBuf};

use super::ray_path::RayPath;
use super::section::draw_section;
use crate::error::check_range;
use crate::integrator::single_ray::{BranchChoice, TracedRay, trace_ray};
use crate::math::{Bounds, DVec2, DVec3, Frame, Ray};
use crate::message::message;
use crate::scene::CompiledScene;
use crate::{Error, Scene, Setting, limits, output};

const MAX_TOTAL_HITS: usize = 10_000_000;

/// Where a ray, or the middle ray of a fan, starts.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum RayStart {
    /// At the camera, through the middle of this pixel, counted from (0, 0) at the top left.
    Pixel([f64; 2]),
    /// At a point of the scene.
    Point {
        /// The point, in the scene's unit.
        origin: [f64; 3],
        /// The direction, of any length.
        direction: [f64; 3],
    },
}

/// The rays for [`Scene::trace`] to follow.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TraceSettings {
    /// Where they start.
    pub start: RayStart,
    /// Each ray is traced at each of these wavelengths. The default is 550.
    pub wavelengths_nm: Vec<f64>,
    /// The branches to take at the first hits. At the rest a ray is transmitted if it can be, into the strongest order
    /// other than the zeroth.
    pub turns: Vec<BranchChoice>,
    /// Whether to give Stokes vectors, even if the scene has no polariser or the like.
    pub is_polarised: bool,
    /// The Stokes vector at the start, as seen facing the source with +y up. Setting it makes the trace polarised.
    pub stokes: Option<[f64; 4]>,
    /// A ray stops after this many hits. The default is 100.
    pub max_hits: u32,
    /// The number of rays, side by side in the plane of the section. The default is 1.
    pub fan: u32,
    /// The distance between the fan's outer rays at the start.
    pub width: Option<f64>,
    /// The angle between the fan's outer rays. The default is 10 if there is no `width`.
    pub spread_degrees: Option<f64>,
    /// The normal of the section, towards the viewer. The default is the axis that the first ray keeps most square to.
    pub normal: Option<[f64; 3]>,
}

/// The rays that [`Scene::trace`] has followed.
#[derive(Debug)]
pub struct Trace {
    paths: Vec<RayPath>,
    rays: Vec<TracedRay>,
    scene: CompiledScene,
    /// The scene file, unless the scene was made in code.
    file: Option<PathBuf>,
    inputs: Vec<PathBuf>,
    /// A point on the plane of the section, and a frame whose z axis is its normal.
    section: (DVec3, Frame),
}

fn unit(direction: [f64; 3]) -> Result<DVec3, Error> {
    DVec3::from(direction).try_normalize().ok_or_else(|| Error::invalid(format!("{direction:?} is no direction")))
}

pub(super) fn check_wavelengths(scene: &CompiledScene, wavelengths_nm: &[f64]) -> Result<(), Error> {
    let range = scene.settings.range;
    match wavelengths_nm.iter().find(|&&nm| !range.contains(nm)) {
        Some(nm) => Err(Error::invalid(format!("{nm} nm is outside the scene's {range}: `wavelengths_nm` sets that"))),
        None => Ok(()),
    }
}

/// (S1, S2, S3) / S0 of light that has this Stokes vector, or is unpolarised.
pub(super) fn relative_stokes(stokes: Option<[f64; 4]>) -> Result<DVec3, Error> {
    let [s0, parts @ ..] = stokes.unwrap_or([1.0, 0.0, 0.0, 0.0]);
    let parts = Some(DVec3::from(parts) / s0).filter(|parts| s0 > 0.0 && parts.length() <= 1.01);
    let parts = parts.ok_or_else(|| Error::invalid("S0 must be above 0, and at least the length of S1,S2,S3"))?;
    Ok(parts.clamp_length_max(1.0))
}

impl TraceSettings {
    /// The settings for one unpolarised ray.
    pub fn new(start: RayStart) -> Self {
        Self {
            start,
            wavelengths_nm: vec![550.0],
            turns: Vec::new(),
            is_polarised: false,
            stokes: None,
            max_hits: 100,
            fan: 1,
            width: None,
            spread_degrees: None,
            normal: None,
        }
    }

    fn check(&self, compiled: &CompiledScene) -> Result<(), Error> {
        check_range(Setting::Fan, &[self.fan.into()], 1.0..=10_000.0)?;
        check_range(Setting::MaxHits, &[self.max_hits.into()], 1.0..=1_000_000.0)?;
        check_range(Setting::Width, self.width.as_slice(), limits::SIGNED)?;
        check_range(Setting::Spread, self.spread_degrees.as_slice(), limits::SIGNED)?;
        if self.wavelengths_nm.is_empty() {
            return Err(Error::invalid(message![Setting::Wavelengths, " must not be empty"]));
        }
        if self.wavelengths_nm.len().saturating_mul(self.fan as usize).saturating_mul(self.max_hits as usize)
            > MAX_TOTAL_HITS
        {
            let limit = format!(" may be at most {MAX_TOTAL_HITS}");
            return Err(Error::invalid(message![
                "the wavelengths times ",
                Setting::Fan,
                " times ",
                Setting::MaxHits,
                limit
            ]));
        }
        check_wavelengths(compiled, &self.wavelengths_nm)
    }

    fn middle_ray(&self, compiled: &CompiledScene) -> Result<Ray, Error> {
        let pixel = match self.start {
            RayStart::Point { origin, .. } if !origin.iter().all(|part| limits::SIGNED.contains(part)) => {
                return Err(Error::invalid(format!("{origin:?} is not a point of the scene")));
            }
            RayStart::Point { origin, direction } => {
                return Ok(Ray { origin: origin.into(), direction: unit(direction)? });
            }
            RayStart::Pixel(pixel) => DVec2::from(pixel),
        };
        let (width, height) = compiled.settings.size;
        let size = DVec2::new(width as f64, height as f64);
        if !(pixel.cmpge(DVec2::ZERO) & pixel.cmplt(size)).all() {
            let place = format!(" must lie in the scene's {width}x{height} picture, counted from 0,0");
            return Err(Error::invalid(message![Setting::Pixel, place]));
        }
        let no_camera =
            || Error::invalid(message![Setting::Pixel, " needs a scene with a camera: give ", Setting::Point]);
        let ray = compiled.camera.as_ref().ok_or_else(no_camera)?.central_ray(
            pixel + 0.5,
            size,
            Some(self.wavelengths_nm[0]),
        );
        ray.ok_or_else(|| Error::invalid("the camera's lens stops that pixel's ray"))
    }

    /// The frame of the cross-section, a plane that contains the start of the `first` ray. The frame's z axis is the
    /// plane's normal.
    fn section_frame(&self, first: &TracedRay) -> Result<Frame, Error> {
        let heading = first.start.direction;
        let turned: DVec3 =
            first.hits.iter().filter_map(|step| step.taken).map(|(outcome, _)| outcome.direction.abs()).sum();
        let crosswise =
            |axis: &DVec3| (heading.dot(*axis).abs() > 0.6, ((heading.abs() + turned).dot(*axis) * 1e6) as u64);
        let given = self.normal.map(unit).transpose()?;
        let axis =
            given.or_else(|| [DVec3::Z, DVec3::NEG_X, DVec3::Y].into_iter().min_by_key(|axis| crosswise(&axis.abs())));
        let normal = axis.map(|axis| axis.reject_from_normalized(heading)).filter(|normal| normal.length() > 1e-6);
        let normal =
            normal.ok_or_else(|| Error::invalid(message![Setting::Normal, " must not lie along the ray"]))?.normalize();
        Ok(Frame::with_tangent(normal, if normal.y.abs() < 0.9 { DVec3::Y.cross(normal) } else { DVec3::X }))
    }

    fn fan_rays(&self, middle: Ray, normal: DVec3) -> Vec<Ray> {
        let sideways = normal.cross(middle.direction);
        let spread = self.spread_degrees.unwrap_or(if self.width.is_some() { 0.0 } else { 10.0 });
        let ray = |number: u32| {
            let offset = if self.fan > 1 { f64::from(number) / f64::from(self.fan - 1) - 0.5 } else { 0.0 };
            let (sin, cos) = (spread * offset).to_radians().sin_cos();
            Ray {
                origin: middle.origin + sideways * self.width.unwrap_or(0.0) * offset,
                direction: middle.direction * cos + sideways * sin,
            }
        };
        (0..self.fan).map(ray).collect()
    }
}

impl Scene {
    /// Follows rays through the scene's specular surfaces, with the renderer's own code and no randomness.
    pub fn trace(&self, settings: &TraceSettings) -> Result<Trace, Error> {
        settings.check(&self.compiled)?;
        let (mut scene, stokes, wavelengths) =
            (self.compiled.clone(), relative_stokes(settings.stokes)?, &settings.wavelengths_nm);
        scene.settings.is_polarised |= settings.is_polarised || settings.stokes.is_some();
        let follow =
            |ray: Ray, nm: f64| trace_ray(&scene, (ray, stokes), nm, &settings.turns, settings.max_hits as usize);
        let middle = settings.middle_ray(&scene)?;
        let frame = settings.section_frame(&follow(middle, wavelengths[0]))?;
        let fan = settings.fan_rays(middle, frame.z);
        let rays: Vec<TracedRay> = wavelengths
            .iter()
            .flat_map(|&nm| fan.iter().map(move |&ray| (ray, nm)))
            .map(|(ray, nm)| follow(ray, nm))
            .collect();
        let paths = rays.iter().map(|ray| RayPath::of(ray, &scene)).collect();
        Ok(Trace {
            paths,
            rays,
            scene,
            file: self.file().cloned(),
            inputs: self.inputs.clone(),
            section: (middle.origin, frame),
        })
    }
}

impl Trace {
    /// The whole fan at the first wavelength, then at the second, and so on.
    pub fn paths(&self) -> &[RayPath] {
        &self.paths
    }

    /// Whether the hits have Stokes vectors.
    pub fn is_polarised(&self) -> bool {
        self.scene.settings.is_polarised
    }

    /// Draws the rays over a section of the scene, as an SVG file. A ray that leaves the scene is drawn for the length
    /// `extension` after its last hit, or else for as far as the hits span.
    pub fn write_section(&self, path: &Path, extension: Option<f64>) -> Result<(), Error> {
        check_range(Setting::Extension, extension.as_slice(), limits::SIGNED)?;
        let hits = self.rays.iter().flat_map(|ray| ray.hits.iter().map(|hit| hit.point).chain([ray.start.origin]));
        let span = Some(Bounds::around(hits).diagonal()).filter(|&span| span > 0.0).unwrap_or(1.0);
        let name = self.file.as_ref().and_then(|path| path.file_name()).unwrap_or("the scene".as_ref());
        let title = format!("Rays in {}", name.display());
        let svg = draw_section(&self.scene, &self.rays, self.section, extension.unwrap_or(span), &title);
        let _protected = output::protect(&self.inputs, &[]);
        output::write_bytes(path, output::as_xml(svg).as_bytes())
    }
}
