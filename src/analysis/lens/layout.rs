//! The section of a lens with its rays, as lines in millimetres.

use super::beam::Beam;
use super::design::LensDesign;
use crate::lens::{LensHit, LensSurface, LensSystem, SurfaceAction};
use crate::math::{DVec2, DVec3};

const PROFILE_STEPS: u32 = 60;
/// The rays that are drawn are chosen from this many to each side of the chief ray.
const FAN_STEPS: i32 = 20;

/// Each point has its z, and its height along the `height_axis`.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// 1 for the y-z section, or 0 for a system that is folded in x-z.
    pub height_axis: usize,
    /// The outline of each piece of glass.
    pub glasses: Vec<Vec<DVec2>>,
    /// The surfaces that refract, the image and the jaws of the stop.
    pub lines: Vec<Vec<DVec2>>,
    pub mirrors: Vec<Vec<DVec2>>,
    /// The number of each ray's field, or of its wavelength if the rays are `by_wavelength`, and its points.
    pub rays: Vec<(usize, Vec<DVec2>)>,
    pub by_wavelength: bool,
}

/// A ray's start and its hits.
type DrawnRay = (DVec3, Vec<LensHit>);

/// The two outermost rays of a fan that pass, and those of three between them.
fn fan(beam: &Beam, axis: DVec2) -> Vec<DrawnRay> {
    let trace = |pupil: f64| {
        let (launch, mut hits) = (beam.aimed.aim(axis * pupil)?, Vec::new());
        let end = beam.aimed.trace_launched(launch, &mut |hit| hits.push(*hit))?;
        (!end.is_blocked).then(|| (beam.aimed.object_ray(launch).origin, hits))
    };
    let pupils = (-FAN_STEPS..=FAN_STEPS).map(|step| f64::from(step) / f64::from(FAN_STEPS));
    let mut passing = pupils.filter(|&pupil| trace(pupil).is_some());
    let Some(low) = passing.next() else { return Vec::new() };
    let high = passing.next_back().unwrap_or(low);
    (0..=4).filter_map(|step| trace(low + (high - low) * f64::from(step) / 4.0)).collect()
}

impl Layout {
    fn project(&self, point: DVec3) -> DVec2 {
        DVec2::new(point.z, point[self.height_axis])
    }

    fn axis(&self) -> DVec2 {
        DVec2::AXES[self.height_axis]
    }

    /// The points of a `surface` between two heights, each with whether its aperture passes light there.
    fn profile(&self, surface: &LensSurface, [low, high]: [f64; 2]) -> Vec<(DVec2, bool)> {
        let point = |step: u32| {
            let local = self.axis() * (low + (high - low) * f64::from(step) / f64::from(PROFILE_STEPS));
            let point = surface.vertex + surface.to_global(local.extend(surface.sag.height(local)));
            point.is_finite().then(|| (self.project(point), surface.passes(local)))
        };
        (0..=PROFILE_STEPS).filter_map(point).collect()
    }

    /// The heights between which a surface is drawn. Where rays use only one side of it, that is their footprint.
    fn extent(&self, system: &LensSystem, number: usize, rays: &[(usize, DrawnRay)]) -> [f64; 2] {
        let hits = rays.iter().flat_map(|ray| &ray.1.1).filter(|hit| hit.surface == number);
        let heights = hits.map(|hit| hit.local[self.height_axis]);
        let [low, high] = heights.fold([f64::MAX, f64::MIN], |[low, high], own| [low.min(own), high.max(own)]);
        let surface = &system.surfaces[number];
        let is_off_axis = surface.action == SurfaceAction::Reflection && system.first_asymmetry().is_some();
        if is_off_axis && low < high && (low + high).abs() > high - low {
            return [low - 0.1 * (high - low), high + 0.1 * (high - low)];
        }
        let radius = surface.semi_diameter.max(high).max(-low);
        [-radius, radius]
    }

    fn add_surfaces(&mut self, system: &LensSystem, rays: &[(usize, DrawnRay)]) {
        let points = |profile: &[(DVec2, bool)]| Vec::from_iter(profile.iter().map(|own| own.0));
        let mut glass_front: Option<Vec<DVec2>> = None;
        for number in system.optical_surfaces().chain([system.image()]) {
            let surface = &system.surfaces[number];
            let profile = self.profile(surface, self.extent(system, number, rays));
            if let Some(front) = glass_front.take() {
                self.glasses.push(outline(front, points(&profile)));
            }
            glass_front = surface.medium.is_some().then(|| points(&profile));
            match surface.action {
                SurfaceAction::Reflection => {
                    self.mirrors.extend(profile.split(|own| !own.1).filter(|part| part.len() > 1).map(points));
                }
                _ => self.lines.push(points(&profile)),
            }
        }
    }

    fn add_stop(&mut self, stop: &LensSurface, radius: f64) {
        let height = stop.sag.height(self.axis() * radius);
        for side in [radius, -radius].into_iter().filter(|_| height.is_finite()) {
            let point = |reach: f64| stop.vertex + stop.to_global((self.axis() * side * reach).extend(height));
            self.lines.push(vec![self.project(point(1.0)), self.project(point(1.25))]);
        }
    }

    /// Takes the beams of each field.
    pub fn new(design: &LensDesign, beams: &[Vec<(Beam, f64)>]) -> Self {
        let system = &design.system;
        let reach = system.surfaces[1..].iter().fold(DVec3::ZERO, |reach, surface| reach.max(surface.vertex.abs()));
        let widest = system.widest_field().abs();
        let is_across = if reach.x.max(reach.y) > 1e-6 * reach.z { reach.x > reach.y } else { widest.x > widest.y };
        let mut layout =
            Self { height_axis: usize::from(!is_across), by_wavelength: design.is_spectrometer, ..Self::default() };

        let mut rays = Vec::new();
        for (field, beams) in beams.iter().enumerate() {
            for (beam, _) in beams {
                let nm = beam.aimed.wave.nm;
                let number = match layout.by_wavelength {
                    true => system.wavelengths.iter().position(|own| own[0] == nm).filter(|_| field == 0),
                    false => (nm == system.primary_nm).then_some(field),
                };
                rays.extend(
                    number.into_iter().flat_map(|own| fan(beam, layout.axis()).into_iter().map(move |ray| (own, ray))),
                );
            }
        }
        layout.add_surfaces(system, &rays);
        let stop_radius = design.aiming().stop_radii[layout.height_axis].abs();
        layout.add_stop(&system.surfaces[system.stop], stop_radius);

        // Light from a distant object is drawn from a little way before the lens.
        let size = reach.length().max(2.0 * stop_radius);
        let is_drawn = |hit: &&LensHit| {
            hit.surface == system.image() || (hit.surface < system.image() && system.is_optical(hit.surface))
        };
        let (front_z, has_mirror) =
            (layout.lines.iter().flatten().fold(0.0, |z, own| own.x.min(z)), system.first_mirror());
        let front_z = layout.mirrors.iter().flatten().fold(front_z, |z, own| own.x.min(z));
        for (number, (origin, hits)) in &rays {
            let Some(first) = hits.iter().find(is_drawn) else { continue };
            let direction = first.directions[0];
            let to_front = (first.point.z - front_z) / direction.z;
            let lead = 0.1 * size
                + if has_mirror.is_some() || direction.z > 0.7 { to_front.clamp(0.0, 2.0 * size) } else { 0.0 };
            let is_object_near = (0.0..3.0 * size).contains(&system.object_distance());
            let start = if is_object_near { *origin } else { first.point - direction * lead };
            let points = [start].into_iter().chain(hits.iter().filter(is_drawn).map(|hit| hit.point));
            layout.rays.push((*number, points.map(|point| layout.project(point)).collect()));
        }
        layout
    }
}

/// Joins the two faces of a piece of glass. The smaller gets a flat shoulder, unless the faces are tilted.
fn outline(mut front: Vec<DVec2>, mut back: Vec<DVec2>) -> Vec<DVec2> {
    let ends = |face: &[DVec2]| Some([*face.first()?, *face.last()?]).filter(|[a, b]| (a.x - b.x).abs() < 1e-9);
    if let (Some(a), Some(b)) = (ends(&front), ends(&back)) {
        let (low, high) = (a[0].y.min(b[0].y), a[1].y.max(b[1].y));
        for (face, z) in [(&mut front, a[0].x), (&mut back, b[0].x)] {
            face.insert(0, DVec2::new(z, low));
            face.push(DVec2::new(z, high));
        }
    }
    front.extend(back.into_iter().rev());
    front
}
