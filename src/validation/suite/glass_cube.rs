//! Checks the pixels of a glass block, ball and cube on a checker floor against the exact image from
//! `reference_tracer`.

use glam::{DVec2, DVec3, DVec4};

use super::lab::{SuiteContext, pixels};
use super::reference_tracer::{self, BLOCK_INDEX, LIGHT_GROUPS, ReferenceCamera, ReferenceObject};
use crate::compile::other_camera;
use crate::describe::CameraDesc;
use crate::parallel;
use crate::schema::{Node, Origin};
use crate::validation::check::{Check, Comparison, MeanEstimate};
use crate::validation::experiment::ExperimentResult;
use crate::validation::trials::Trials;
use crate::{Error, Film, Options};

const SOURCE: &str = "Snell's law and Fresnel's equations, summed over every path through each pixel";
/// The scene's own `max_bounces`.
const BOUNCES: u32 = 12;
/// The relative error of the reference's quadrature, which is a Fibonacci lattice over each pixel.
const LATTICE_ERROR: f64 = 1e-3;
const YELLOW: usize = 0;
const WHITE: usize = 1;

/// The exact luminance of each light group in a pixel: its mean, and its minimum and maximum over the pixel's rays.
struct ExactPixel {
    mean: DVec4,
    extremes: [DVec4; 2],
    /// The object that all the pixel's rays hit first, if they hit the same one.
    object: Option<ReferenceObject>,
}

/// One view, both rendered and computed exactly. Each trial holds the luminance of every light group in every pixel.
struct ComparedView {
    view: ReferenceCamera,
    exact: Vec<ExactPixel>,
    trials: Trials<Vec<DVec4>>,
}

fn exact(view: &ReferenceCamera, pixel: (usize, usize), bounces: u32) -> ExactPixel {
    let lights: Vec<DVec4> = view
        .pixel_ray_directions(pixel)
        .map(|along| reference_tracer::trace_luminance(ReferenceCamera::EYE, along, 1.0, bounces, 1.0))
        .collect();
    let mut objects = view
        .pixel_ray_directions(pixel)
        .map(|along| reference_tracer::first_hit(ReferenceCamera::EYE, along).map(|hit| hit.0));
    let first = objects.next().flatten();
    ExactPixel {
        mean: lights.iter().sum::<DVec4>() / lights.len() as f64,
        extremes: [DVec4::min, DVec4::max].map(|pick| lights.iter().copied().fold(lights[0], pick)),
        object: first.filter(|_| objects.all(|object| object == first)),
    }
}

impl ComparedView {
    fn render(
        context: &SuiteContext,
        view: ReferenceCamera,
        samples: u32,
        bounces: Option<u32>,
    ) -> Result<Self, Error> {
        let (mut scene, size) = (context.load("pictures/glass_cube.ron")?, (view.side, view.side));
        let camera =
            CameraDesc::new().position(ReferenceCamera::EYE.to_array()).look_at(view.target.to_array()).fov(view.fov);
        scene.compiled.camera =
            other_camera(Node::root(&camera, &Origin::default(), "camera", 0.0), &scene.compiled.settings).ok();
        scene.compiled.settings.max_bounces = bounces.unwrap_or(scene.compiled.settings.max_bounces);
        let groups = LIGHT_GROUPS.map(|name| scene.compiled.light_groups.iter().position(|group| group == name));
        let read = |film: &Film| {
            let light = |(x, y)| {
                DVec4::from_array(groups.map(|group| group.map_or(f64::NAN, |group| film.part(x, y, group).y)))
            };
            pixels(size).map(light).collect()
        };
        let trials = context.runner.render_trials(&scene, (&Options::default().size(size.0, size.1), samples), read)?;
        let places: Vec<_> = pixels(size).collect();
        Ok(Self {
            view,
            exact: parallel::map(&places, |&pixel| exact(&view, pixel, bounces.unwrap_or(BOUNCES))),
            trials,
        })
    }

    fn measured(&self, read: impl Fn(&[DVec4]) -> f64) -> MeanEstimate {
        self.trials.readings.iter().map(|trial| read(trial)).collect()
    }

    /// Compares the mean luminance over the pixels that `is_in` accepts. `sources` weights the light groups.
    fn compare(&self, label: &str, sources: DVec4, is_in: impl Fn(usize, &ExactPixel) -> bool) -> Comparison {
        let places: Vec<usize> = (0..self.exact.len()).filter(|&at| is_in(at, &self.exact[at])).collect();
        let mean = |light: &dyn Fn(usize) -> DVec4| {
            places.iter().map(|&at| light(at).dot(sources)).sum::<f64>() / places.len() as f64
        };
        let expected = mean(&|at| self.exact[at].mean);
        Comparison::new(
            format!("{label}, {} pixels", places.len()),
            expected,
            self.measured(|trial| mean(&|at| trial[at])),
            LATTICE_ERROR * expected,
        )
    }

    /// Compares the pixels of `object` that should lie wholly in a light square of the floor, and those wholly in a
    /// dark one. A square that is out of place by a fraction of a pixel spills into them.
    fn compare_squares(&self, object: ReferenceObject, source: usize, threshold: f64) -> [Comparison; 2] {
        let (name, group_mask) = (LIGHT_GROUPS[source], DVec4::AXES[source]);
        let light = self.compare(&format!("{name} checks"), group_mask, |_, exact| {
            exact.object == Some(object) && exact.extremes[0][source] > threshold
        });
        let dark = self.compare(&format!("between {name} checks"), group_mask, |_, exact| {
            exact.object == Some(object) && exact.extremes[1][source] < threshold
        });
        let dark = Comparison { tolerance: light.tolerance, ..dark }.with_scale(light.expected);
        [light, dark]
    }
}

/// Returns a silhouette's area, its mean distance from the middle column and its mean row, all in pixels.
fn silhouette_moments(view: &ReferenceCamera, coverage: impl Fn(usize, DVec2) -> f64) -> DVec3 {
    let moments = pixels((view.side, view.side)).enumerate().map(|(at, (x, y))| {
        let place = DVec2::new(x as f64, y as f64) + 0.5;
        DVec3::new(1.0, (place.x - view.side as f64 / 2.0).abs(), place.y) * coverage(at, place)
    });
    let sums: DVec3 = moments.sum();
    (sums / sums.x).with_x(sums.x)
}

/// The orange cube's mirror image coincides with the blue cube, so the block's edge separates two halves of one
/// silhouette.
fn mirror_image(context: &SuiteContext) -> Result<Check, Error> {
    let compared = ComparedView::render(
        context,
        ReferenceCamera { target: DVec3::new(0.0, 1.5, -7.5), fov: 6.5, side: 24 },
        64,
        None,
    )?;
    let (view, middle) = (&compared.view, compared.view.side as f64 / 2.0);
    let blue = |light: DVec4, place: DVec2| if place.x > middle { light.w } else { 0.0 };
    let orange = |light: DVec4, place: DVec2| {
        if place.x < middle {
            light.z / reference_tracer::fresnel_reflectance(-view.ray_direction(place).z, 1.0 / BLOCK_INDEX)
        } else {
            0.0
        }
    };
    let expected = silhouette_moments(view, |at, place| blue(compared.exact[at].mean, place));
    let mut comparisons = Vec::new();
    for (name, coverage) in [("blue cube", &blue as &dyn Fn(DVec4, DVec2) -> f64), ("orange reflection", &orange)] {
        for (axis, what) in ["area", "distance from the edge", "row"].into_iter().enumerate() {
            let measured =
                compared.measured(|trial| silhouette_moments(view, |at, place| coverage(trial[at], place))[axis]);
            let scale = if axis == 0 { expected.x } else { expected.x.sqrt() };
            comparisons.push(
                Comparison::new(format!("{what} of the {name}"), expected[axis], measured, LATTICE_ERROR * scale)
                    .with_scale(scale),
            );
        }
    }
    Ok(Check::new("the orange cube's reflection lines up with the blue cube, in pixels", SOURCE, comparisons)
        .with_thumbnail(compared.trials.thumbnail))
}

fn face(context: &SuiteContext) -> Result<[Check; 2], Error> {
    let compared = ComparedView::render(
        context,
        ReferenceCamera { target: DVec3::new(-8.0, 9.0, 0.0), fov: 12.0, side: 32 },
        64,
        None,
    )?;
    let ([white, between_white], [yellow, between_yellow]) = (
        compared.compare_squares(ReferenceObject::Block, WHITE, 0.1),
        compared.compare_squares(ReferenceObject::Block, YELLOW, 0.03),
    );
    let ratio = compared.measured(|trial| {
        trial.iter().map(|light| light.x).sum::<f64>() / trial.iter().map(|light| light.y).sum::<f64>()
    });
    let sums: DVec4 = compared.exact.iter().map(|exact| exact.mean).sum();
    let weighed = Comparison::new("yellow over white", sums.x / sums.y, ratio, LATTICE_ERROR * sums.x / sums.y);
    Ok([
        Check::new("the refracted white checks lie where Snell's law puts them", SOURCE, [white, between_white])
            .with_thumbnail(compared.trials.thumbnail),
        Check::new("the yellow and the white checks weigh as Fresnel says", SOURCE, [yellow, between_yellow, weighed]),
    ])
}

fn ball(context: &SuiteContext) -> Result<Check, Error> {
    let compared = ComparedView::render(
        context,
        ReferenceCamera { target: DVec3::new(7.0, 3.0, 5.0), fov: 10.5, side: 32 },
        64,
        None,
    )?;
    let comparisons = compared.compare_squares(ReferenceObject::Ball, YELLOW, 0.4);
    Ok(Check::new("the floor in the ball is where a ball lens puts it", SOURCE, comparisons)
        .with_thumbnail(compared.trials.thumbnail))
}

fn depth(context: &SuiteContext, bounces: u32) -> Result<Check, Error> {
    let compared = ComparedView::render(
        context,
        ReferenceCamera { target: DVec3::new(-8.0, 2.5, 7.0), fov: 14.0, side: 24 },
        24,
        Some(bounces),
    )?;
    let cube = compared.compare("the cube", DVec4::ONE, |_, exact| exact.object == Some(ReferenceObject::Cube));
    // At depth 1 the cube is nearly black, and is judged against the floor.
    let cube = Comparison { tolerance: LATTICE_ERROR * 0.4, ..cube }.with_scale(0.4);
    let comparisons = [cube, compared.compare("the picture", DVec4::ONE, |_, _| true)];
    Ok(Check::new(format!("a glass cube at depth {bounces} shows just the paths that short"), SOURCE, comparisons)
        .with_thumbnail(compared.trials.thumbnail))
}

fn whole(context: &SuiteContext) -> Result<Check, Error> {
    let compared = ComparedView::render(
        context,
        ReferenceCamera { target: DVec3::new(0.0, 2.4, 0.0), fov: 42.0, side: 72 },
        4,
        None,
    )?;
    let totals: Vec<_> = LIGHT_GROUPS
        .into_iter()
        .zip(DVec4::AXES)
        .take(2)
        .map(|(name, group_mask)| compared.compare(name, group_mask, |_, _| true))
        .collect();
    Ok(Check::new("the whole picture has the light of each floor", SOURCE, totals)
        .with_thumbnail(compared.trials.thumbnail))
}

pub fn run(context: &SuiteContext) -> ExperimentResult {
    let [snell, fresnel] = face(context)?;
    Ok(vec![
        whole(context)?,
        mirror_image(context)?,
        snell,
        fresnel,
        ball(context)?,
        depth(context, 1)?,
        depth(context, 3)?,
        depth(context, 5)?,
    ])
}
