//! Finds the glints in a film. The denoiser would take them for fireflies, so their light is kept away from it.

use glam::Vec4;

use crate::{Film, parallel, sort};

/// A pixel starts to count as a glint, and counts in full, at these ratios to the median luminance around it.
const RATIOS: [f64; 2] = [2.0, 4.0];
/// The same for the standard errors by which it exceeds that median. A firefly is one sample, and so one standard error.
const ERRORS: [f64; 2] = [4.0, 8.0];
/// Where only specular surfaces are seen, one sample is a glint too if it is this many times the median, since it has met
/// a lamp. The noise of dispersion stays below that.
const SAMPLE_RATIOS: [f64; 2] = [60.0, 200.0];
/// The median is over this many pixels to each side.
const REACH: usize = 2;

/// For each pixel, the share of its excess that is a glint, and the pixel that has the median luminance around it.
pub struct Glints(Vec<(f32, usize)>);

fn ramp(value: f64, [start, end]: [f64; 2]) -> f64 {
    if value > start { ((value - start) / (end - start)).min(1.0) } else { 0.0 }
}

impl Glints {
    pub fn find(film: &Film) -> Self {
        let (width, height) = film.size();
        let luminances: Vec<f64> = (0..width * height).map(|at| film.xyz(at % width, at / width)[1]).collect();
        Self(parallel::from_fn(width * height, |pixel| {
            let (x, y, own) = (pixel % width, pixel / width, luminances[pixel]);
            let span = |middle: usize, end: usize| middle.saturating_sub(REACH)..(middle + REACH + 1).min(end);
            let mut around = Vec::from_iter(span(y, height).flat_map(|y| span(x, width).map(move |x| y * width + x)));
            sort::by_number(&mut around, |&at| luminances[at]);
            let middle = around[around.len() / 2];
            let (median, samples) = (luminances[middle].max(1e-30), f64::from(film.samples_at(x, y)));
            let has_variance = film.layers.has_variance() && samples > 1.0;
            let variance = if has_variance { film.covariance(x, y).y_axis.y } else { f64::INFINITY };
            let specular = film.layers.guides(pixel).map_or(0.0, |guides| guides.specular_share);
            // What light paths splat has no variance. It is a glint on a specular surface, and may be noise on any other.
            let errors = if specular > 0.0 || variance.sqrt() > 0.02 * own {
                (own - median) / variance.max(0.0).sqrt()
            } else {
                0.0
            };
            let by_sample = ramp(specular, [0.5, 0.9]) * ramp((own - median) * samples / median, SAMPLE_RATIOS);
            ((ramp(own / median, RATIOS) * ramp(errors, ERRORS).max(by_sample)) as f32, middle)
        }))
    }

    /// Takes the light of the glints out of a layer's `colours`, and returns it.
    pub fn take_from(&self, colours: &mut [Vec4]) -> Vec<Vec4> {
        let excess = |(own, &(share, middle)): (&Vec4, &(f32, usize))| (*own - colours[middle]) * share;
        let taken: Vec<Vec4> = colours.iter().zip(&self.0).map(excess).collect();
        colours.iter_mut().zip(&taken).for_each(|(own, glint)| *own -= *glint);
        taken
    }
}
