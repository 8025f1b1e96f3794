//! What real rays add to a paraxial system: aberrations, wide angles, and amplitudes that vary over the beam.
//!
//! A family of real rays is traced, and its difference from paraxial optics becomes a warp and a screen. Those are put
//! on the source, which suits a focus, or on the plane that the light reaches, which suits all else. The wave's probes
//! are not of that family, so they measure the error that is left.

use glam::DMat2;

use super::collins::phase_factor;
use super::extent::Extent;
use super::faces::MonochromaticScene;
use super::polynomial::Polynomial;
use super::ray::CoherentRay;
use super::ray_transfer::{ParaxialRay, RayTransfer};
use super::source::Carrier;
use super::step::Step;
use super::wave::{CrossSection, Wave};
use crate::math::{Complex, DVec2};
use crate::optics::jones::Jones;

/// The rays of the family on the far plane lie on a square of this many nodes a side.
const SIDE: usize = 15;
const MIN_NODES: usize = 24;
/// The fewest probes by which the error in a window is judged.
const MIN_PROBES: usize = 32;
/// The rays of an image screen span this multiple of its window.
const WINDOW_MARGIN: f64 = 1.06;
const AIMING_STEPS: usize = 6;
/// The tolerances of the fits: in waves, as a fraction of the window, and as a fraction of the amplitude.
const TOLERANCES: [f64; 3] = [2e-4, 1e-6, 3e-4];
/// No probe counts for more than this error, in radians, so that a few in the tails do not outweigh the rest.
const MAX_PROBE_ERROR: f64 = 0.6;

/// A real ray of a wave, from its source to a cross section.
#[derive(Clone, Copy)]
pub struct RealRay {
    pub start: ParaxialRay,
    pub end: ParaxialRay,
    /// The optical length less that of the chief ray.
    pub length: f64,
    pub jones: Jones<f64>,
}

/// A wave on its way to one cross section.
pub struct RealSystem<'a> {
    pub scene: &'a MonochromaticScene,
    pub wave: &'a Wave,
    pub section: &'a CrossSection,
    steps: std::cell::OnceCell<Vec<&'a Step>>,
}

/// A correction of the field at the source.
pub struct PupilScreen {
    /// For each point of the corrected field, the offset of the point of the source that it takes, and its delay.
    warp: Polynomial<3>,
    jones: JonesMap,
    /// The greatest offset.
    pub displacement: DVec2,
    /// The momenta that the delay adds.
    pub band: Extent,
}

/// A correction of the field where it arrives.
pub struct ImageScreen {
    carrier: Carrier,
    /// For each point, that of the paraxial field which it takes, its delay beside the carrier's, and the momentum that
    /// it has beside the paraxial one.
    warp: Polynomial<5>,
    jones: JonesMap,
    /// The window that the nodes span, and which of them no ray reaches.
    nodes: (Extent, Vec<bool>),
    /// The part of the paraxial field that the window takes.
    pub paraxial_window: Extent,
}

/// What an [`ImageScreen`] does at one point.
pub struct ImageCorrection {
    pub paraxial_position: DVec2,
    pub added_length: f64,
    pub added_momentum: DVec2,
    pub jones: Jones<f64>,
}

/// The coordinates of a node along one axis, which are closer towards the rim as Chebyshev's are.
fn node(index: usize) -> f64 {
    -(std::f64::consts::PI * index as f64 / (SIDE - 1) as f64).cos()
}

/// A Jones matrix that varies over a plane.
struct JonesMap {
    polynomial: Polynomial<8>,
    /// Far from its rays a polynomial grows without bound. No light passes where its squared norm is above this.
    max_norm_squared: f64,
}

impl JonesMap {
    #[inline]
    fn at(&self, point: DVec2) -> Option<Jones<f64>> {
        Some(Jones::from_reals(self.polynomial.at(point))).filter(|own| own.norm_squared() <= self.max_norm_squared)
    }
}

/// Fits the Jones matrices of some rays, each at a point and times the square root of the determinant of a `warp`
/// there. It is `None` if the warp folds over.
fn fit_jones(rays: &[(DVec2, DVec2, Jones<f64>)], step: DVec2, warp: &dyn Fn(DVec2) -> DVec2) -> Option<JonesMap> {
    let sample = |&(point, argument, jones): &(DVec2, DVec2, Jones<f64>)| {
        let [x, y] = [0, 1]
            .map(|axis| DVec2::AXES[axis] * step)
            .map(|own| (warp(point + own) - warp(point - own)) / (2.0 * own.element_sum()));
        let area = DMat2::from_cols(x, y).determinant();
        (area > 0.0).then(|| (argument, jones.scaled(Complex::real(area.sqrt())).to_reals()))
    };
    let size = rays.iter().map(|ray| ray.2.norm_squared()).fold(0.0, f64::max).sqrt();
    let samples = rays.iter().map(sample).collect::<Option<Vec<_>>>()?;
    let greatest = samples.iter().map(|own| Jones::from_reals(own.1).norm_squared()).fold(0.0, f64::max);
    Some(JonesMap {
        polynomial: Polynomial::fit(&samples, [TOLERANCES[2] * size; 8]),
        max_norm_squared: 2.0 * greatest,
    })
}

impl PupilScreen {
    #[inline]
    pub fn source_position(&self, position: DVec2) -> DVec2 {
        position + DVec2::from_slice(&self.warp.at(position))
    }

    /// The delay and the matrix for the field at a `position`. Beyond the rays a polynomial means nothing, and no light
    /// passes.
    #[inline]
    pub fn at(&self, position: DVec2) -> (f64, Jones<f64>) {
        let [x, y, length] = self.warp.at(position);
        let is_within = DVec2::new(x, y).abs().cmple(4.0 * self.displacement).all();
        (length, self.jones.at(position).filter(|_| is_within).unwrap_or(Jones::ZERO))
    }
}

impl ImageScreen {
    /// The variable of the polynomials, which for a spherical wave is in proportion to the direction cosines.
    #[inline]
    fn argument(carrier: &Carrier, position: DVec2) -> DVec2 {
        position / carrier.secant(position)
    }

    /// The correction at a `position`, or `None` if no ray gets there.
    #[inline]
    pub fn at(&self, position: DVec2) -> Option<ImageCorrection> {
        let (window, is_blocked) = &self.nodes;
        if !is_blocked.is_empty() {
            let angles = (-(position - window.centre) / window.half).clamp(DVec2::NEG_ONE, DVec2::ONE).map(f64::acos);
            let nearest = (angles * ((SIDE - 1) as f64 / std::f64::consts::PI)).round();
            (!is_blocked[nearest.y as usize * SIDE + nearest.x as usize]).then_some(())?;
        }
        let argument = Self::argument(&self.carrier, position);
        let [x, y, length, momentum_x, momentum_y] = self.warp.at(argument);
        let paraxial_position = argument + DVec2::new(x, y);
        let paraxial_length = paraxial_position.dot(self.carrier.curvature * paraxial_position) / 2.0;
        Some(ImageCorrection {
            paraxial_position,
            added_length: length + self.carrier.optical_length(position) - paraxial_length,
            added_momentum: DVec2::new(momentum_x, momentum_y),
            jones: self.jones.at(argument)?,
        })
    }
}

impl<'a> RealSystem<'a> {
    pub fn new(scene: &'a MonochromaticScene, wave: &'a Wave, section: &'a CrossSection) -> Self {
        Self { scene, wave, section, steps: std::cell::OnceCell::new() }
    }

    fn transfer(&self) -> &RayTransfer {
        &self.section.system.transfer
    }

    fn real_ray(&self, start: ParaxialRay, ray: &CoherentRay) -> RealRay {
        let ray = self.wave.on_plane(ray, &self.section.plane);
        let (end, length) = self.section.reduced(&ray);
        RealRay { start, end, length, jones: ray.jones_in(&self.section.plane.frame) }
    }

    fn trace(&self, start: ParaxialRay) -> Option<RealRay> {
        let ray = self.wave.traced(self.scene, self.steps.get_or_init(|| self.wave.steps()), start)?;
        (ray.ray.direction.dot(self.section.plane.frame.z) > 0.0).then(|| self.real_ray(start, &ray))
    }

    /// The probes, each with its weight.
    pub fn probes(&self) -> Vec<(RealRay, f64)> {
        self.wave.probes.iter().map(|probe| (self.real_ray(probe.start, &probe.ray), probe.weight)).collect()
    }

    /// The probes that test a model in a `window`: those that land in it, and those that paraxial optics would wrongly
    /// bring there. If those are few, the nearest of the others join them.
    pub fn probes_for(&self, window: Extent) -> Vec<(RealRay, f64)> {
        let beyond = |position: DVec2| ((position - window.centre).abs() - window.half).max(DVec2::ZERO).length();
        let distance = |ray: &RealRay| beyond(ray.end.position).min(beyond(self.transfer().apply(ray.start).position));
        let mut probes = Vec::from_iter(self.probes().into_iter().map(|probe| (distance(&probe.0), probe)));
        crate::sort::by_number(&mut probes, |own| own.0);
        probes.truncate(probes.partition_point(|own| own.0 == 0.0).max(MIN_PROBES));
        probes.into_iter().map(|own| own.1).collect()
    }

    /// The RMS error of a `model` in the fields of some `probes`, as a fraction of those fields. The model gives the
    /// optical length that it lacks for a ray, and its Jones matrix.
    fn error(&self, probes: &[(RealRay, f64)], model: impl Fn(&RealRay) -> Option<(f64, Jones<f64>)>) -> f64 {
        let of_probe = |(ray, weight): &(RealRay, f64)| {
            let power = self.wave.source.power_after(&ray.jones);
            let squared_error = model(ray).map_or(f64::INFINITY, |(length, jones)| {
                // The model's amplitude also holds the change of area, which rays keep by their spacing.
                let scale = -(ray.jones.norm_squared() / jones.norm_squared().max(f64::MIN_POSITIVE)).sqrt();
                let real = ray.jones.scaled(phase_factor(length, self.scene.wavelength));
                let wrapped = self.wave.source.power_after(&(real + jones.scaled(Complex::real(scale))));
                if length.abs() < self.scene.wavelength / 4.0 { wrapped } else { f64::INFINITY }
            });
            DVec2::new(squared_error.min(MAX_PROBE_ERROR.powi(2) * power), power) * weight
        };
        let sums: DVec2 = probes.iter().map(of_probe).sum();
        if sums.y > 0.0 { (sums.x / sums.y).sqrt() } else { 0.0 }
    }

    /// The optical length that a real `ray` has beside the paraxial one from its start, when that ends at `position`.
    fn excess_length(&self, ray: &RealRay, position: DVec2) -> f64 {
        let paraxial = self.transfer().apply(ray.start);
        ray.length
            - RayTransfer::optical_length(ray.start, paraxial)
            - paraxial.momentum.dot(position - paraxial.position)
    }

    pub fn chief_jones(&self) -> Jones<f64> {
        self.section.chief.jones_in(&self.section.plane.frame)
    }

    /// The error of paraxial optics with the chief ray's Jones matrix.
    pub fn paraxial_error(&self, probes: &[(RealRay, f64)]) -> f64 {
        let jones = self.chief_jones();
        let phase = self.error(probes, |ray| Some((self.excess_length(ray, ray.end.position), jones)));
        let amplitude = |(ray, weight): &(RealRay, f64)| {
            DVec2::new(
                (ray.jones.norm_squared().sqrt() - jones.norm_squared().sqrt()).powi(2),
                ray.jones.norm_squared(),
            ) * weight
        };
        let sums: DVec2 = probes.iter().map(amplitude).sum();
        phase.hypot((sums.x / sums.y.max(f64::MIN_POSITIVE)).sqrt())
    }

    /// The start of the paraxial ray that ends as a real `ray` does, and the optical length that it lacks.
    fn traced_back(&self, ray: &RealRay) -> (ParaxialRay, f64) {
        let start = self.transfer().inverse().apply(ray.end);
        (start, ray.length - RayTransfer::optical_length(start, ray.end))
    }

    /// The screen on the source that makes the rays of its carrier exact, with its error for some `probes`.
    pub fn pupil_screen(&self, probes: &[(RealRay, f64)]) -> Option<(PupilScreen, f64)> {
        let (source, wavelength) = (&self.wave.source, self.scene.wavelength);
        let rays =
            source.nodes.iter().filter_map(|&position| self.trace(ParaxialRay { position, momentum: DVec2::ZERO }));
        let rays = Vec::from_iter(rays.map(|ray| (self.traced_back(&ray), ray)));
        (rays.len() >= MIN_NODES).then_some(())?;
        let sample = |((start, length), ray): &((ParaxialRay, f64), RealRay)| {
            (start.position, (ray.start.position - start.position).extend(*length).to_array())
        };
        let (samples, half) = (Vec::from_iter(rays.iter().map(sample)), source.bounds.support.half);
        let warp = Polynomial::fit(&samples, (half * TOLERANCES[1]).extend(TOLERANCES[0] * wavelength).to_array());
        let jones = Vec::from_iter(rays.iter().map(|((start, _), ray)| (start.position, start.position, ray.jones)));
        let offsets = Extent::around(samples.iter().map(|sample| DVec2::from_slice(&sample.1)))?;
        let screen = PupilScreen {
            jones: fit_jones(&jones, half * 1e-4, &|position| position + DVec2::from_slice(&warp.at(position)))?,
            warp,
            displacement: (1.2 * offsets.magnitude()).max(half * 1e-3),
            band: Extent::around(rays.iter().map(|own| own.0.0.momentum))?.grown(1.2),
        };
        let error = self.error(probes, |ray| {
            let (start, length) = self.traced_back(ray);
            let (own, jones) = screen.at(start.position);
            Some((
                length - own - ray.start.momentum.dot(screen.source_position(start.position) - ray.start.position),
                jones,
            ))
        });
        Some((screen, error))
    }

    /// The screen in a `window` that makes the rays exact which are normal to the wavefronts of a Gaussian beam of this
    /// `divergence`.
    fn fit_image_screen(&self, window: Extent, divergence: DVec2) -> Option<ImageScreen> {
        let carrier = Carrier { curvature: self.transfer().curvature(divergence), index: self.wave.bulk.index };
        let (back, window, support) =
            (self.transfer().inverse(), window.grown(WINDOW_MARGIN), self.wave.source.bounds.support);
        let launched = |position: DVec2| back.apply(ParaxialRay { position, momentum: carrier.curvature * position });
        let (mut samples, mut jones, mut is_blocked, mut reached) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let tolerance = 0.025 * Extent::around(window.corners().map(|own| ImageScreen::argument(&carrier, own)))?.half;
        for index in 0..SIDE * SIDE {
            let target = ImageScreen::argument(&carrier, window.at(DVec2::new(node(index % SIDE), node(index / SIDE))));
            let (mut position, mut found) = (target, None);
            for _ in 0..AIMING_STEPS {
                let Some(ray) = self.trace(launched(position)) else { break };
                let (argument, own) = (ImageScreen::argument(&carrier, ray.end.position), position);
                (found, position) = (Some((own, argument, ray)), position + target - argument);
                if (target - argument).abs().cmplt(tolerance).all() {
                    break;
                }
            }
            // A ray that starts beyond the light stands for what is diffracted into a shadow, and nothing blocks that.
            is_blocked.push(found.is_none() && support.grown(0.6).contains(launched(target).position));
            let Some((position, argument, ray)) = found else { continue };
            let length = ray.length + ray.start.position.dot(ray.start.momentum) / 2.0
                - carrier.optical_length(ray.end.position);
            let [shift, momentum] = [position - argument, ray.end.momentum - carrier.curvature * position];
            samples.push((argument, [shift.x, shift.y, length, momentum.x, momentum.y]));
            jones.push((ray.end.position, argument, ray.jones));
            reached.push(position);
        }
        (samples.len() >= MIN_NODES).then_some(())?;
        let [x, y] = (window.half * TOLERANCES[1]).to_array();
        let warp = Polynomial::fit(&samples, [x, y, TOLERANCES[0] * self.scene.wavelength, 1e-5, 1e-5]);
        let paraxial = |position: DVec2| {
            let argument = ImageScreen::argument(&carrier, position);
            argument + DVec2::from_slice(&warp.at(argument))
        };
        let rim = (0..4 * SIDE)
            .map(|at| DVec2::new(node(at / 4), [1.0, -1.0][at % 2]).rotate([DVec2::X, DVec2::Y][at / 2 % 2]));
        let reached = Extent::around(reached)?.grown(1.02);
        let is_whole = samples.len() == SIDE * SIDE;
        let paraxial_window = if is_whole {
            reached
        } else {
            reached.union(Extent::around(rim.map(|own| ImageScreen::argument(&carrier, window.at(own))))?)
        };
        if !is_blocked.contains(&true) {
            is_blocked.clear();
        }
        let jones = fit_jones(&jones, window.half * 1e-4, &paraxial)?;
        Some(ImageScreen { carrier, warp, jones, nodes: (window, is_blocked), paraxial_window })
    }

    /// The screen of [`Self::fit_image_screen`], with its error for some `probes`. If they land beyond the `window`, the
    /// error is that of a screen which reaches them.
    pub fn image_screen(
        &self,
        window: Extent,
        divergence: DVec2,
        probes: &[(RealRay, f64)],
    ) -> Option<(ImageScreen, f64)> {
        let screen = self.fit_image_screen(window, divergence)?;
        let landed = Extent::around(probes.iter().map(|own| own.0.end.position)).unwrap_or(window);
        let wider = match landed.corners().into_iter().all(|own| window.grown(WINDOW_MARGIN).contains(own)) {
            true => None,
            false => Some(self.fit_image_screen(window.union(landed), divergence)?),
        };
        let error = self.error(probes, |ray| {
            let ImageCorrection { paraxial_position, added_length, jones, .. } =
                wider.as_ref().unwrap_or(&screen).at(ray.end.position)?;
            Some((self.excess_length(ray, paraxial_position) - added_length, jones))
        });
        Some((screen, error))
    }
}
