//! Traces many rays through specular surfaces on all threads, and keeps what becomes of each in flat lists.

use super::ray_cast::CastRay;
use super::trace::{check_wavelengths, relative_stokes};
use crate::error::{check_range, list_alternatives};
use crate::integrator::single_ray::{BranchChoice, TraceRays, TracedRay};
use crate::math::{DVec3, Ray};
use crate::sensor::DetectorWindow;
use crate::simd::InstructionSet;
use crate::{CancelToken, Error, ErrorKind, Scene, Setting, limits, parallel};

/// The number of rays in a task.
const RUN_RAYS: usize = 1024;

/// How [`Scene::trace_rays`] follows its rays.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RayBatchSettings {
    /// See [`TraceSettings::turns`](super::TraceSettings::turns).
    pub turns: Vec<BranchChoice>,
    /// See [`TraceSettings::stokes`](super::TraceSettings::stokes).
    pub stokes: Option<[f64; 4]>,
    /// A ray stops after this many hits. The default is 100.
    pub max_hits: u32,
    /// The name of a detector at which the rays stop, if they cross it from its front.
    pub detector: Option<String>,
    /// The number of first hits whose points are kept for each ray. The default is 0.
    pub kept_points: usize,
    /// Stops the work, which then fails.
    pub cancel: CancelToken,
}

/// Why a ray of a batch goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RayBatchEnd {
    /// It leaves the scene.
    Escaped,
    /// It has reached the detector.
    Detected,
    /// Its last surface has no specular reflection or transmission.
    NonSpecular,
    /// The branch that was asked for is not possible at its last surface.
    ImpossibleTurn,
    /// It has had the most hits that were allowed.
    MaxHits,
}

/// What has become of each ray of a batch.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TracedRays {
    /// Its point on the detector, or else its last hit, or else its origin.
    pub positions: Vec<[f64; 3]>,
    /// The unit direction in which it goes on from there, or in which it arrived if it is stopped.
    pub directions: Vec<[f64; 3]>,
    /// The fraction of its power that it has after its last hit.
    pub powers: Vec<f64>,
    /// The number of its hits.
    pub hit_counts: Vec<u32>,
    /// Why it goes no further.
    pub ends: Vec<RayBatchEnd>,
    /// Its S1, S2 and S3, on the scale of its power. There are none unless the trace is polarised.
    pub stokes: Vec<[f64; 3]>,
    /// Its position to the right of and above the detector's centre, or NaN if it missed. There are none without one.
    pub detector_positions: Vec<[f64; 2]>,
    /// The [kept points](RayBatchSettings::kept_points) of each ray in turn, with NaN for hits that it did not have.
    pub points: Vec<[f64; 3]>,
}

impl Default for RayBatchSettings {
    fn default() -> Self {
        Self {
            turns: Vec::new(),
            stokes: None,
            max_hits: 100,
            detector: None,
            kept_points: 0,
            cancel: CancelToken::default(),
        }
    }
}

/// The number of hits before a `ray` crosses the `detector` from its front, and the point where it does.
fn crossing(ray: &TracedRay, detector: &DetectorWindow) -> Option<(usize, DVec3)> {
    let later = ray.hits.iter().map_while(|hit| Some(Ray { origin: hit.point, direction: hit.taken?.0.direction }));
    [ray.start].into_iter().chain(later).enumerate().find_map(|(count, segment)| {
        let length = match ray.hits.get(count) {
            // A detector may lie on a screen.
            Some(hit) => hit.point.distance(segment.origin) * (1.0 + 1e-9),
            None => ray.escape_direction.map(|_| f64::INFINITY)?,
        };
        let approach = -segment.direction.dot(detector.frame.z);
        let distance = (segment.origin - detector.position).dot(detector.frame.z) / approach;
        (approach > 0.0 && (0.0..=length).contains(&distance)).then_some(())?;
        detector.coordinates_of(segment.at(distance)).map(|_| (count, segment.at(distance)))
    })
}

impl TracedRays {
    fn push(&mut self, ray: &TracedRay, detector: Option<&DetectorWindow>, is_polarised: bool, kept_points: usize) {
        let crossed = detector.and_then(|detector| crossing(ray, detector));
        let hits = &ray.hits[..crossed.map_or(ray.hits.len(), |crossed| crossed.0)];
        let last = hits.last();
        let position = crossed.map(|crossed| crossed.1).or(last.map(|hit| hit.point)).unwrap_or(ray.start.origin);
        let taken = hits.iter().rev().find_map(|hit| hit.taken);
        self.positions.push(position.into());
        self.directions.push(taken.map_or(ray.start.direction, |taken| taken.0.direction).into());
        self.powers.push(last.map_or(1.0, |hit| hit.power));
        self.hit_counts.push(hits.len() as u32);
        self.ends.push(match last {
            _ if crossed.is_some() => RayBatchEnd::Detected,
            _ if ray.escape_direction.is_some() => RayBatchEnd::Escaped,
            Some(last) if !last.is_specular => RayBatchEnd::NonSpecular,
            Some(last) if last.taken.is_none() => RayBatchEnd::ImpossibleTurn,
            _ => RayBatchEnd::MaxHits,
        });
        self.stokes.extend(is_polarised.then(|| last.and_then(|hit| hit.stokes).unwrap_or(ray.stokes).to_array()));
        let on_detector =
            |detector: &DetectorWindow| detector.frame.to_local(position - detector.position).truncate().to_array();
        self.detector_positions
            .extend(detector.map(|detector| crossed.map_or([f64::NAN; 2], |_| on_detector(detector))));
        self.points.extend((0..kept_points).map(|at| hits.get(at).map_or([f64::NAN; 3], |hit| hit.point.into())));
    }
}

impl Scene {
    fn detector_named(&self, name: &str) -> Result<&DetectorWindow, Error> {
        let all = &self.compiled.detectors;
        let detector = all.iter().find(|detector| detector.name == name).ok_or_else(|| {
            let names = list_alternatives(all.iter().map(|detector| detector.name.as_str()), '"');
            let hint = if all.is_empty() { String::new() } else { format!(": it could be {names}") };
            Error::of(ErrorKind::UnknownName, format!("the scene has no detector \"{name}\"{hint}"))
        })?;
        detector.window().ok_or_else(|| {
            Error::invalid(format!(
                "single rays end only at an `Irradiance` or a `Spectrometer`, and \"{name}\" is neither"
            ))
        })
    }

    /// Follows a ray from each of the `origins`, along one of the `directions` and with one of the `wavelengths_nm`, as
    /// [`trace`](Self::trace) does. A list of one serves all the rays.
    pub fn trace_rays(
        &self,
        origins: &[[f64; 3]],
        directions: &[[f64; 3]],
        wavelengths_nm: &[f64],
        settings: &RayBatchSettings,
    ) -> Result<TracedRays, Error> {
        let lengths = [origins.len(), directions.len(), wavelengths_nm.len()];
        let count = lengths.into_iter().find(|&length| length != 1).unwrap_or(1);
        if lengths.iter().any(|&length| length != 1 && length != count) {
            return Err(Error::invalid(format!("there are {lengths:?} origins, directions and wavelengths")));
        }
        check_range(Setting::MaxHits, &[settings.max_hits.into()], 1.0..=1_000_000.0)?;
        check_wavelengths(&self.compiled, wavelengths_nm)?;
        let bytes = settings.kept_points.saturating_add(5).saturating_mul(2 * size_of::<DVec3>()).saturating_mul(count);
        limits::check_memory(bytes, "the result of these rays")
            .map_err(|reason| Error::of(ErrorKind::OutOfMemory, reason))?;
        let detector = settings.detector.as_deref().map(|name| self.detector_named(name)).transpose()?;
        let (mut scene, stokes) = (self.compiled.clone(), relative_stokes(settings.stokes)?);
        scene.settings.is_polarised |= settings.stokes.is_some();

        let ray = |index: usize| {
            let [origin, direction] = [origins, directions].map(|list| list[index.min(list.len() - 1)]);
            let checked = CastRay { origin, direction, max_distance: 0.0 }.checked();
            let problem = || Error::invalid(format!("ray {index}, from {origin:?} along {direction:?}, is not a ray"));
            Ok((checked.ok_or_else(problem)?, wavelengths_nm[index.min(wavelengths_nm.len() - 1)]))
        };
        let trace_run = |first: usize| {
            settings.cancel.check()?;
            let rays = &(first..count.min(first + RUN_RAYS)).map(ray).collect::<Result<Vec<_>, Error>>()?;
            let (mut run, choices, max_hits) = (TracedRays::default(), &settings.turns, settings.max_hits as usize);
            let on_ray =
                &mut |ray: &TracedRay| run.push(ray, detector, scene.settings.is_polarised, settings.kept_points);
            InstructionSet::widest().run(TraceRays {
                scene: &scene,
                rays,
                stokes,
                choices,
                max_hits,
                is_brief: true,
                on_ray,
            });
            Ok(run)
        };
        let runs =
            parallel::map((0..count).step_by(RUN_RAYS), trace_run).into_iter().collect::<Result<Vec<_>, Error>>()?;
        macro_rules! joined {
            ($($list:ident),*) => { TracedRays { $($list: parallel::concat(runs.iter().map(|run| &run.$list))),* } };
        }
        Ok(joined!(positions, directions, powers, hit_counts, ends, stokes, detector_positions, points))
    }
}
