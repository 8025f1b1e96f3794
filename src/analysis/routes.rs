//! Stray light analysis: ranks the routes by which light reaches a detector or the camera, and shows one of them alone.

use std::collections::HashMap;
use std::fmt::{Display, Formatter};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use super::section::{DrawnPath, draw_paths};
use crate::integrator::routes::RouteStep;
use crate::math::{DVec3, Frame};
use crate::render::integrator_choice::blind_spot_of_routes;
use crate::render::route_totals::{self, RouteTotal, RouteTotals};
use crate::render::{image_render, measure};
use crate::scene::{CompiledScene, all_surface_names};
use crate::sensor::{PathEvent, PathFilter};
use crate::{Error, Estimate, Film, Options, Reading, Scene, limits, output};

/// The colours of the routes in a drawing.
const INKS: [&str; 8] = ["#ffd166", "#ff6b6b", "#4ecdc4", "#c792ea", "#95e06c", "#6cb6ff", "#ff9f43", "#f78fb3"];
/// The number of paths that are drawn for each route.
const DRAWN_PATHS: usize = 8;
/// A route of more steps is cut short when it is written out.
const MAX_WRITTEN_STEPS: usize = 80;

/// Where routes end, and which of them count.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RouteSettings {
    /// The name of a detector. By default it is the first, or the camera if there are none.
    pub detector: Option<String>,
    /// Whether the routes end at the camera, although the scene has detectors.
    pub is_to_camera: bool,
    /// A filter on paths, such as "R lens/4, R lens/2". It takes the place of the receiver's own `paths`.
    pub filter: Option<String>,
}

/// One sequence of surfaces, from a light to the receiver.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Route {
    /// Its events, in the order in which the light has them.
    pub steps: Vec<RouteStep>,
    /// The power that it brings to a detector in W, or the mean luminance that it adds to the camera's image in cd/m².
    pub light: Estimate,
    /// The number of traced paths that took it.
    pub paths: u64,
    /// A filter on paths that selects it.
    pub filter: String,
    drawn: Vec<Vec<DVec3>>,
}

/// Writes the events by object, as in "lens: T1 T2 R2 R1 T2; wall: S".
impl Display for Route {
    fn fmt(&self, formatter: &mut Formatter) -> std::fmt::Result {
        let mut last = None;
        for step in self.steps.iter().take(MAX_WRITTEN_STEPS) {
            let (object, face) = step.surface.rsplit_once('/').unwrap_or((&step.surface, ""));
            match last.replace(object) {
                Some(before) if before == object => {}
                before => write!(formatter, "{}{object}:", if before.is_some() { "; " } else { "" })?,
            }
            let gap = if face.starts_with(|first: char| !first.is_ascii_digit()) { " " } else { "" };
            write!(formatter, " {}{gap}{face}", step.event)?;
            step.order.iter().try_for_each(|order| write!(formatter, " order {order}"))?;
        }
        match self.steps.len() {
            0 => formatter.write_str("direct"),
            count if count > MAX_WRITTEN_STEPS => write!(formatter, " and {} more", count - MAX_WRITTEN_STEPS),
            _ => Ok(()),
        }
    }
}

/// The filter that has these `steps`, with their refractions if it `is_whole`.
fn filter_text(steps: &[RouteStep], is_whole: bool) -> String {
    let text = |RouteStep { event, surface, order }: &RouteStep| {
        format!("{event} {surface}{}", order.map_or(String::new(), |order| format!(" order {order}")))
    };
    let mut listed: Vec<String> =
        steps.iter().filter(|step| is_whole || step.event != PathEvent::Transmission).map(text).collect();
    if listed.len() > limits::FILTER_STEPS {
        listed.splice(limits::FILTER_STEPS - 1.., ["*".into()]);
    }
    if listed.is_empty() { "direct".into() } else { listed.join(", ") }
}

/// The routes to one receiver, from the strongest down.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RouteRanking {
    /// The detector's name, or `None` for the camera.
    pub detector: Option<String>,
    /// The routes.
    pub routes: Vec<Route>,
    /// The light of all routes.
    pub total: Estimate,
    /// The light of the routes that were too many or too long to be told apart.
    pub unlisted: Estimate,
    /// A warning of light that no route to the camera can include.
    pub blind_spot: Option<&'static str>,
    scene: Scene,
}

impl RouteRanking {
    fn new(scene: &Scene, detector: Option<String>, totals: RouteTotals) -> Self {
        let mut namesakes = HashMap::<String, u32>::new();
        totals.routes.keys().for_each(|steps| *namesakes.entry(filter_text(steps, false)).or_default() += 1);
        let route = |(steps, total): (Vec<RouteStep>, RouteTotal)| Route {
            filter: filter_text(&steps, namesakes[&filter_text(&steps, false)] > 1),
            steps,
            light: total.estimate(totals.batches),
            paths: total.sum.paths,
            drawn: total.sum.drawn,
        };
        let mut routes: Vec<Route> = totals.routes.into_iter().map(route).collect();
        routes.sort_by(|a, b| b.light.value.total_cmp(&a.light.value));
        let [total, unlisted] = [totals.whole, totals.unlisted].map(|own| own.estimate(totals.batches));
        let blind_spot = blind_spot_of_routes(&scene.compiled).filter(|_| detector.is_none());
        Self { detector, routes, total, unlisted, blind_spot, scene: scene.clone() }
    }

    /// The unit of the light: "W" or "cd/m²".
    pub fn unit(&self) -> &'static str {
        if self.detector.is_some() { "W" } else { "cd/m²" }
    }

    /// Draws the routes with these `ranks`, counted from 1, over a section of the scene, as an SVG file. The section is
    /// square to `normal`, or else to the axis along which the paths spread least.
    pub fn write_section(&self, path: &Path, ranks: &[usize], normal: Option<[f64; 3]>) -> Result<(), Error> {
        let unknown = |rank| Error::invalid(format!("there is no route {rank}: {} were found", self.routes.len()));
        let chosen = ranks.iter().map(|&rank| self.routes.get(rank.wrapping_sub(1)).ok_or_else(|| unknown(rank)));
        let chosen = chosen.collect::<Result<Vec<&Route>, Error>>()?;
        let points = || chosen.iter().flat_map(|route| route.drawn.iter().flatten().copied());
        let count = Some(points().count())
            .filter(|&count| count > 0)
            .ok_or_else(|| Error::invalid("there is no route to draw"))?;
        let middle = points().sum::<DVec3>() / count as f64;
        // A round beam is seen from the side, and not from above.
        let spread = points().map(|point| (point - middle).abs()).sum::<DVec3>() * DVec3::new(1.0, 1.3, 1.0);
        let normal = normal.map_or([DVec3::NEG_X, DVec3::Y, DVec3::Z][spread.min_position()], DVec3::from);
        let normal =
            normal.try_normalize().ok_or_else(|| Error::invalid("the normal of a section must not be zero"))?;
        let frame = Frame::with_tangent(normal, if normal.y.abs() < 0.9 { DVec3::Y.cross(normal) } else { DVec3::X });
        let (mut paths, mut legend) = (Vec::new(), Vec::new());
        for ((route, rank), ink) in chosen.into_iter().zip(ranks).zip(INKS.iter().cycle()) {
            let reach =
                |path: &[DVec3]| path.iter().map(|point| (point - middle).dot(normal).abs()).fold(0.0, f64::max);
            let (mut nearest, tip) =
                (route.drawn.clone(), format!("{rank}. {:.3e} {}: {}", route.light.value, self.unit(), route.filter));
            nearest.sort_by(|a, b| reach(a).total_cmp(&reach(b)));
            paths.extend(nearest.into_iter().take(DRAWN_PATHS).map(|points| DrawnPath {
                points,
                ink: (*ink).into(),
                tip: tip.clone(),
            }));
            legend.push((tip, (*ink).into()));
        }
        let title = format!("Routes to {}", self.detector.as_deref().unwrap_or("the camera"));
        let svg = draw_paths(&self.scene.compiled, &paths, (middle, frame), &title, &legend);
        let _protected = output::protect(&self.scene.inputs, &[]);
        output::write_bytes(path, output::as_xml(svg).as_bytes())
    }
}

impl RouteSettings {
    /// The scene with the filter on its receiver, and with no other detector. Also returns the name of that detector.
    fn apply_to(&self, scene: &CompiledScene) -> Result<(CompiledScene, Option<String>), Error> {
        let (mut scene, names) = (scene.clone(), Vec::from_iter(scene.detectors.iter().map(|own| own.name.as_str())));
        let is_to_camera = self.is_to_camera || (self.detector.is_none() && names.is_empty());
        let camera = scene.camera.as_ref().filter(|_| is_to_camera);
        let objects = (0..scene.world.instances().len() as u32)
            .map(|id| (&*scene.world.instance(id).shape, &*scene.object(id).attributes));
        let filter =
            self.filter.as_ref().map(|text| PathFilter::parse(text, &all_surface_names(objects, camera)).map(Arc::new));
        let filter = filter.transpose().map_err(|cause| Error::invalid(format!("in the filter on paths, {cause}")))?;
        if is_to_camera {
            scene.camera.iter_mut().for_each(|camera| camera.paths = filter.clone().or(camera.paths.take()));
            return Ok((scene, None));
        }
        let is_chosen = |name: &&str| self.detector.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(name));
        let index = names.iter().position(is_chosen).ok_or_else(|| {
            let (wanted, listed) =
                (self.detector.as_deref().unwrap_or_default(), crate::error::list_alternatives(names.clone(), '"'));
            Error::invalid(format!(
                "the scene has no detector \"{wanted:.60}\"{}{listed}",
                if names.is_empty() { "" } else { ": it could be " }
            ))
        })?;
        let mut detector = scene.detectors[index].clone();
        detector.paths = filter.or(detector.paths);
        let name = detector.name.clone();
        scene.detectors = [detector].into();
        Ok((scene, Some(name)))
    }
}

impl Scene {
    /// Ranks the routes by which light reaches a detector or the camera. Each sample has 32,768 paths, which split at weak
    /// reflections and at scatter. Of the options, those of [`measure`](Self::measure) matter.
    pub fn routes(&self, settings: &RouteSettings, options: &Options) -> Result<RouteRanking, Error> {
        let (scene, detector) = settings.apply_to(&self.compiled)?;
        if detector.is_none() {
            return Ok(RouteRanking::new(self, None, route_totals::to_camera(&scene, options)?));
        }
        if scene.detectors[0].counts_absorption() {
            return Err(Error::invalid(
                "routes are ranked for the light that arrives, so leave `absorbed` out of this detector",
            ));
        }
        let mut totals = RouteTotals::default();
        Self::measure_alone(&scene, options, Some(&mut totals))?;
        Ok(RouteRanking::new(self, detector, totals))
    }

    fn measure_alone(
        scene: &CompiledScene,
        options: &Options,
        routes: Option<&mut RouteTotals>,
    ) -> Result<Reading, Error> {
        let mut flow = ControlFlow::Continue(());
        let sums = measure::run_with_routes(scene, options, (None, routes), &mut |progress, _| {
            flow = options.flow_at(progress);
            flow
        })?;
        if flow.is_break() { Err(Error::cancelled()) } else { Ok(sums.measurement().readings.remove(0)) }
    }

    /// What the receiver of `settings` gets from the paths that pass its filter alone.
    pub fn filtered_light(&self, settings: &RouteSettings, options: &Options) -> Result<FilteredLight, Error> {
        Ok(match settings.apply_to(&self.compiled)? {
            (scene, Some(_)) => FilteredLight::Reading(Box::new(Self::measure_alone(&scene, options, None)?)),
            (scene, None) => {
                let rendering = image_render::run(&scene, options, None, &mut |progress, _| options.flow_at(progress))?;
                FilteredLight::Picture(Box::new(rendering.diffracted().film))
            }
        })
    }
}

/// The light of some routes alone.
#[derive(Clone, Debug)]
pub enum FilteredLight {
    /// What a detector reads of it.
    Reading(Box<Reading>),
    /// The camera's image of it.
    Picture(Box<Film>),
}

impl FilteredLight {
    /// Saves a picture as the EXR file `path` with a PNG beside it, or a reading [beside](Reading::save_beside) `path`.
    /// It does not write over a file of the `scene`. Returns the paths of the files.
    pub fn save(&self, scene: &Scene, path: &Path) -> Result<Vec<std::path::PathBuf>, Error> {
        let _protected = output::protect(&scene.inputs, &[]);
        match self {
            Self::Reading(reading) => reading.save_beside(path),
            Self::Picture(film) => {
                crate::write_exr(film, path)?;
                crate::write_png(film, path.with_extension("png"))?;
                Ok(vec![path.into(), path.with_extension("png")])
            }
        }
    }
}
