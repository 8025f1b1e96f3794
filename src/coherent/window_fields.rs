//! Finds the waves that cross a detector's window, and plans their fields there.

use std::sync::Arc;

use super::extent::Extent;
use super::faces::MonochromaticScene;
use super::propagation::{NEGLIGIBLE_SHARE, PlaneField, Propagation, beyond_method};
use super::source::{Carrier, Effort};
use super::superposition::strongest;
use super::wave::Wave;
use crate::math::{DVec2, DVec3, Ray};
use crate::sensor::DetectorWindow;
use crate::{CancelToken, Error, parallel};

/// The most samples of the field of the strongest wave.
const BUDGET: f64 = 2048.0 * 2048.0;
/// A face within this many wavelengths of a window lies on it.
const CONTACT_WAVELENGTHS: f64 = 0.5;
/// A window that none of a wave's probes reaches is thought to get this fraction of its power: the first if the wave is
/// smooth, and the second if it has been diffracted at an edge.
const TAIL_POWERS: [f64; 2] = [1e-7, 1e-3];
/// The most planes across a wave in which its field is found, for a window that is tilted.
const MAX_SLICES: usize = 256;
/// A wave of a negligible share is left out if it needs more than these.
const MAX_WEAK_SLICES: f64 = 16.0;

/// The ringing of an edge whose tails were cut off is hidden in a pixel that holds this many of its periods, and in a wave of
/// less than this share.
const MIN_PERIODS_PER_PIXEL: f64 = 3.0;
const MIN_CHECKED_SHARE: f64 = 0.02;

/// The field of one mode of one wave on a window.
pub struct WindowField {
    /// The field in planes that lie at even steps along the wave, from the `first` depth. There is none where it is dark.
    slices: Vec<Option<PlaneField>>,
    first: f64,
    step: f64,
    origin: Ray,
    /// The part of the window that has light, in the window's coordinates.
    pub extent: Extent,
}

impl WindowField {
    #[inline]
    pub fn slice_at(&self, point: DVec3) -> Option<&PlaneField> {
        let place = ((point - self.origin.origin).dot(self.origin.direction) - self.first) / self.step;
        self.slices[((place + 0.5) as usize).min(self.slices.len() - 1)].as_ref()
    }

    pub fn slices(&self) -> impl Iterator<Item = &PlaneField> {
        self.slices.iter().flatten()
    }
}

/// A wave that crosses a window.
pub struct WindowWave<'a> {
    wave: &'a Wave,
    share: f64,
    slices: Vec<Option<Propagation>>,
    first: f64,
    step: f64,
    extent: Extent,
}

fn window_point(window: &DetectorWindow, position: DVec2) -> DVec3 {
    window.position + window.frame.to_world(position.extend(0.0))
}

/// Where a `ray` crosses the plane of a `window`, in its coordinates.
fn crossing(window: &DetectorWindow, ray: &Ray) -> DVec2 {
    let distance = (window.position - ray.origin).dot(window.frame.z) / ray.direction.dot(window.frame.z);
    window.frame.to_local(ray.at(distance) - window.position).truncate()
}

/// The power that a `wave` is thought to bring to a `window`, or `None` if it does not get there.
fn arriving_power(scene: &MonochromaticScene, wave: &Wave, window: &DetectorWindow) -> Option<f64> {
    let (whole, contact) = (Extent::centred(window.half_size), CONTACT_WAVELENGTHS * scene.wavelength);
    let landing = |probe: &super::source::Probe| {
        let is_inside =
            probe.ray.ray.direction.dot(window.frame.z) < 0.0 && whole.contains(crossing(window, &probe.ray.ray));
        DVec2::new(is_inside.into(), 1.0) * wave.power_of(probe)
    };
    let sums: DVec2 = wave.probes.iter().map(landing).sum();
    let nearest = Some(crossing(window, &wave.chief().ray)).filter(|own| own.is_finite()).unwrap_or_default();
    let point = window_point(window, nearest.clamp(whole.min(), whole.max()));
    let depth = wave.depth_of(point);

    // Light counts where it lands on an opaque face, but only after it has come through a clear one.
    let came_through = wave.last_step().is_some_and(|step| step.order.is_transmitted);
    let goes_through = wave.end.face.is_polished() && !scene.is_opaque(wave.end.face);
    let is_at_end = (depth - wave.end.length).abs() <= contact;
    (depth > if came_through { -contact } else { contact } && !(is_at_end && goes_through)).then_some(())?;
    (!wave.end.is_mask || depth <= wave.end.length + contact).then_some(())?;
    let section = wave.cross_section(wave.plane_at(depth));
    let carrier =
        Carrier { curvature: section.system.transfer.curvature(wave.source.divergence()), index: wave.bulk.index };
    let direction = section.plane.direction(carrier.momentum(section.plane.local(point).truncate()), carrier.index)?;
    let direction =
        if wave.source.is_sharp() && sums.x == 0.0 { (point - wave.chief().ray.origin).normalize() } else { direction };
    (direction.dot(window.frame.z) < 0.0).then_some(())?;
    let back = Ray { origin: point + window.frame.z * contact, direction: -direction };
    let clear = (depth - contact) / direction.dot(wave.frame.z);
    // A ball has one face, but a ray that goes back meets the other side of it where the wave ends.
    let left = wave.last_step().map(|step| step.face_from_beyond());
    let is_start = |found: &crate::geometry::WorldHit| {
        left == Some(scene.face_of(&back, found).0) || wave.has_passed(found.instance, back.at(found.hit.distance))
    };
    (depth <= contact || scene.hit(&back, clear * (1.0 - 1e-9)).is_none_or(|found| is_start(&found))).then_some(())?;
    let area_ratio = (window.half_size / wave.footprint(&section, 1.0).half).min(DVec2::ONE).element_product();
    Some(wave.power * (sums.x / sums.y).max(TAIL_POWERS[usize::from(wave.source.is_sharp())] * area_ratio))
}

impl<'a> WindowWave<'a> {
    /// Plans a `wave` in `count` planes across the part of a `window` within `extent`.
    fn new(
        scene: &MonochromaticScene,
        wave: &'a Wave,
        window: &DetectorWindow,
        extent: Extent,
        effort: Effort,
        count: usize,
    ) -> Result<Self, Error> {
        let corners = extent.corners().map(|corner| window_point(window, corner));
        let depths = corners.map(|corner| wave.depth_of(corner));
        let [low, high] = [f64::min, f64::max].map(|pick| depths.into_iter().reduce(pick).unwrap_or_default());
        let (low, step) = (low.max(0.0).min(high), (high - low.max(0.0).min(high)) / count as f64);
        let axis = wave.frame.to_local(window.frame.x).truncate().normalize_or(DVec2::X);
        // A field that has sharp edges along its own axes is cheapest in those.
        let axis = if wave.source.is_sharp() { DVec2::X } else { axis };
        let slice = |number: usize| {
            let plane = wave.plane_at(low + step * (number as f64 + 0.5)).with_x_along(axis);
            let curvature =
                wave.cross_section(plane).system.transfer.curvature(wave.source.divergence()) / wave.bulk.index;
            // The part of the window's rim that lies in the slice is carried to its plane.
            let on_side = |side: usize| {
                let [from, to] = [side, (side + 1) % 4].map(|at| plane.local(corners[at]));
                let ends = [-0.5, 0.5].map(|end| ((end * step - from.z) / (to.z - from.z)).clamp(0.0, 1.0));
                let points = [from, to]
                    .into_iter()
                    .chain(ends.into_iter().filter(|own| own.is_finite()).map(move |own| from.lerp(to, own)));
                points.filter(move |own| own.z.abs() <= 0.5001 * step + 1e-9 * high.abs())
            };
            let carried = |own: DVec3| [own.truncate(), own.truncate() - curvature * own.truncate() * own.z];
            let Some(part) = Extent::around((0..4).flat_map(on_side).flat_map(carried)) else { return Ok(None) };
            Propagation::new(
                scene,
                wave,
                plane,
                part.grown(1.01).expanded(DVec2::splat(0.01 * scene.wavelength)),
                effort,
            )
        };
        let slices = (0..count).map(slice).collect::<Result<Vec<_>, Error>>()?;
        let lit = slices.iter().flatten().flat_map(|own| {
            let carrier = Carrier {
                curvature: own.section.system.transfer.curvature(wave.source.divergence()),
                index: wave.bulk.index,
            };
            own.window.corners().into_iter().flat_map(move |corner| {
                let directions = [
                    Some(own.section.plane.frame.z),
                    own.section.plane.direction(carrier.momentum(corner), carrier.index),
                ];
                directions
                    .into_iter()
                    .flatten()
                    .map(move |direction| Ray { origin: own.section.plane.point(corner), direction })
            })
        });
        let to_window = |ray: Ray| {
            if ray.direction.dot(window.frame.z) < 0.0 { vec![crossing(window, &ray)] } else { extent.corners().into() }
        };
        let lit = Extent::around(lit.flat_map(to_window)).and_then(|own| own.intersection(extent));
        Ok(Self {
            wave,
            share: effort.share,
            slices,
            first: low + step / 2.0,
            step,
            extent: lit.unwrap_or(Extent::centred(DVec2::ZERO)),
        })
    }

    /// Fails if the wave forms an image of sharp edges on a `window`, which is blurred by more than its `pixel`s hide because
    /// their tails were cut off at a mask.
    pub fn check_resolution(
        &self,
        scene: &MonochromaticScene,
        (window, name): (&DetectorWindow, &str),
        pixel: DVec2,
    ) -> Result<(), Error> {
        let wave = self.wave;
        let Some(slice) = self.slices.iter().flatten().next().filter(|_| self.share > MIN_CHECKED_SHARE) else {
            return Ok(());
        };
        let (section, steps) = (&slice.section, wave.steps());
        let image = wave.source.band.mapped(section.system.transfer.b);
        for ray in wave.source.cropped.iter().filter_map(|&start| wave.traced(scene, &steps, start)) {
            let position = section.reduced(&wave.on_plane(&ray, &section.plane)).0.position;
            let momentum = window.frame.to_local(ray.wave_vector - section.chief.wave_vector).truncate();
            let periods = (momentum * pixel / scene.wavelength).length();
            if image.grown(2.0).contains(position) && periods < MIN_PERIODS_PER_PIXEL {
                return Err(beyond_method(format_args!(
                    "\"{name}\" shows a sharper image of edges than can be carried past a mask: make its pixels {:.1} times as wide, \
                     or limit the resolution with smaller lenses or an iris",
                    MIN_PERIODS_PER_PIXEL / periods + 0.05
                )));
            }
        }
        Ok(())
    }

    pub fn field(&self, scene: &MonochromaticScene, mode: usize) -> Result<WindowField, Error> {
        let slice = |own: &Option<Propagation>| own.as_ref().map(|own| own.field(scene, self.wave, mode)).transpose();
        Ok(WindowField {
            slices: parallel::map(&self.slices, slice).into_iter().collect::<Result<_, Error>>()?,
            first: self.first,
            step: self.step,
            origin: self.wave.chief().ray,
            extent: self.extent,
        })
    }

    /// Plans a `wave` on a `window`, and finds the field of the first mode there. It is `None` if there is none.
    fn with_first_field(
        scene: &MonochromaticScene,
        wave: &'a Wave,
        (window, name): (&DetectorWindow, &str),
        share: f64,
        cancel: &CancelToken,
    ) -> Result<Option<(Self, WindowField)>, Error> {
        let (mut extent, mut count) = (Extent::centred(window.half_size), 1);
        // The part of a long, tilted window that a beam crosses is found before its field is.
        let rays = wave.probes.iter().map(|probe| probe.ray.ray).filter(|ray| ray.direction.dot(window.frame.z) < 0.0);
        if let Some(lit) = Extent::around(rays.map(|ray| crossing(window, &ray))).filter(|_| !wave.source.is_sharp()) {
            let Some(lit) = lit.grown(1.3).intersection(extent) else { return Ok(None) };
            extent = lit;
        }
        loop {
            if cancel.is_cancelled() {
                return Err(Error::cancelled());
            }
            let effort = Effort::new(BUDGET / (count as f64).sqrt().min(8.0), share);
            let planned = Self::new(scene, wave, window, extent, effort, count)?;
            let field = planned.field(scene, 0)?;
            let Some(depth) = field.slices().map(|own| own.depth_of_field(scene.wavelength)).reduce(f64::min) else {
                return Ok(None);
            };
            let needed = (planned.step * count as f64 * share.sqrt().max(0.1) / (2.0 * depth)).ceil();
            if needed <= count as f64 || (count == MAX_SLICES && needed * share.sqrt() < 8.0 * count as f64) {
                return Ok(Some((planned, field)));
            } else if needed > MAX_WEAK_SLICES && share < NEGLIGIBLE_SHARE {
                return Ok(None);
            } else if count == MAX_SLICES {
                return Err(beyond_method(format_args!(
                    "some of its light meets the detector \"{name}\" too obliquely for its depth of focus"
                )));
            }
            count = ((1.2 * needed) as usize + 1).min(MAX_SLICES);
        }
    }

    /// The `waves` that matter on a `window` of this `name`, each with the field of the first mode.
    pub fn all(
        scene: &MonochromaticScene,
        waves: &'a [Arc<Wave>],
        window: &DetectorWindow,
        name: &str,
        cancel: &CancelToken,
    ) -> Result<Vec<(Self, WindowField)>, Error> {
        let arriving = parallel::map(waves, |wave| Some((wave, arriving_power(scene, wave, window)?)));
        let arriving = strongest(arriving.into_iter().flatten().collect());
        let planned =
            parallel::map(arriving, |(wave, share)| Self::with_first_field(scene, wave, (window, name), share, cancel));
        planned.into_iter().filter_map(Result::transpose).collect()
    }
}
