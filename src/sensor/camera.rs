//! The camera (pinhole, thin lens, orthographic or realistic lens): sampling rays from the image, and connecting a
//! point of a light path to the image.
//!
//! A raster position is in pixels from the top left corner of an image of a given `size`. A `view` is the same position
//! as the slopes of a direction, to the right and up.

use std::sync::Arc;

use super::diffraction::Pupil;
use super::{Iris, PathFilter, PixelFilter, RealisticLens};
use crate::math::{BoundingSphere, DVec2, DVec3, Frame, Ray, Trajectory};
use crate::optics::mueller::MuellerBlock;
use crate::optics::polarisation::{Polarisation, horizontal_axis};
use crate::sampling::Rng;
use crate::simd::{Lanes, Simd};

#[derive(Clone, Debug)]
pub enum CameraOptics {
    Pinhole,
    /// An ideal thin lens, focused on the plane at the distance `focus`.
    ThinLens {
        iris: Iris,
        focus: f64,
    },
    /// Parallel rays, through the rectangle that the field of view would span at `distance`.
    Orthographic {
        distance: f64,
    },
    Realistic(Arc<RealisticLens>),
}

/// The layout in which the two images of a stereo pair are saved.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum StereoLayout {
    /// Two views in the EXR, and side by side in the PNG.
    MultiView,
    /// Side by side in both.
    SideBySide,
    /// Two views in the EXR, and red and cyan in the PNG.
    Anaglyph,
}

impl StereoLayout {
    /// Its name: `multi-view`, `side-by-side` or `anaglyph`.
    pub fn name(self) -> &'static str {
        ["multi-view", "side-by-side", "anaglyph"][self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stereo {
    /// The layout of the stereo pair, or `None` for a single image.
    pub layout: Option<StereoLayout>,
    pub separation: f64,
    /// The distance at which the two images coincide (zero parallax), in scene units.
    pub convergence: f64,
}

#[derive(Clone, Debug)]
pub struct Camera {
    /// The centre of the front of the lens.
    pub position: DVec3,
    /// The camera's frame: x is to the right, y up and z backwards.
    pub frame: Frame,
    /// The tangent of half the vertical field of view.
    pub tan_half_fov: f64,
    pub optics: CameraOptics,
    /// Whether its stop, if it has one, diffracts.
    pub diffracts: bool,
    pub filter: PixelFilter,
    /// The angle of an ideal linear polariser on the lens, in radians.
    pub polariser: Option<f64>,
    pub stereo: Stereo,
    /// The horizontal slope of the ray through the centre of the image. It is non-zero for one eye of a stereo pair.
    pub shift: f64,
    /// How far the picture is shifted from the optical axis, to the right and up, in its own heights.
    pub lens_shift: DVec2,
    pub window: ImageWindow,
    /// The filter that a path must pass to show in the image.
    pub paths: Option<Arc<PathFilter>>,
    /// The trajectory of [`Self::pose`] while the shutter is open, if the pose changes.
    pub trajectory: Option<Arc<Trajectory<11>>>,
}

/// The part of the camera's picture that its image shows, in heights of the whole picture.
#[derive(Clone, Copy, Debug)]
pub struct ImageWindow {
    /// The offset of its centre from that of the picture, to the right and up.
    pub centre: DVec2,
    pub height: f64,
}

impl ImageWindow {
    pub const WHOLE: Self = Self { centre: DVec2::ZERO, height: 1.0 };
}

/// A connection from a point in the scene to the lens, for light tracing.
pub struct CameraConnection {
    /// The index of the pixel, in row-major order.
    pub pixel: u32,
    /// The sampled point on the lens.
    pub lens_point: DVec3,
    /// The unit direction from the scene point towards the lens.
    pub direction: DVec3,
    /// The pdf of a box-filtered pixel's rays at the scene point, per unit area perpendicular to them.
    pub pdf_area: f64,
    /// The pixel filter's weight on the light.
    pub filter_weight: f64,
}

impl Camera {
    /// The numbers that may change while the shutter is open: the position, the z and x axes, `tan_half_fov` and the
    /// focus distance.
    pub fn pose(&self) -> [f64; 11] {
        let focus = if let CameraOptics::ThinLens { focus, .. } = self.optics { focus } else { 0.0 };
        let vectors = [self.position, self.frame.z, self.frame.x, DVec3::new(self.tan_half_fov, focus, 0.0)];
        std::array::from_fn(|at| vectors[at / 3][at % 3])
    }

    /// The camera at this `fraction` of the time for which the shutter is open.
    pub fn at(&self, fraction: f64) -> Self {
        let Some(pose) = self.trajectory.as_ref().map(|trajectory| trajectory.at(fraction)) else {
            return self.clone();
        };
        let [position, backwards, right] = [0, 3, 6].map(|at| DVec3::from_slice(&pose[at..]));
        let optics = if let CameraOptics::ThinLens { iris, .. } = self.optics {
            CameraOptics::ThinLens { iris, focus: pose[10] }
        } else {
            self.optics.clone()
        };
        let frame = Frame::with_tangent(backwards.normalize_or(self.frame.z), right);
        Self { position, frame, tan_half_fov: pose[9], optics, ..self.clone() }
    }

    /// The camera of one eye: `side` is -1 for the left, 1 for the right, and 0 for the point between them. The optical
    /// axes stay parallel, and the image is shifted (off-axis stereo).
    pub fn eye(&self, side: f64) -> Self {
        let aside = side * self.stereo.separation / 2.0;
        Self { position: self.position + self.frame.x * aside, shift: -aside / self.stereo.convergence, ..self.clone() }
    }

    /// Whether each wavelength has a ray of its own, as in a realistic lens. Light paths then cannot be connected to a
    /// pixel.
    #[inline(always)]
    pub fn disperses(&self) -> bool {
        matches!(self.optics, CameraOptics::Realistic(_))
    }

    /// Whether rays start from more than one point of a lens, so that things may be out of focus.
    pub fn has_aperture(&self) -> bool {
        matches!(self.optics, CameraOptics::ThinLens { .. } | CameraOptics::Realistic(_))
    }

    /// The angle that a pixel subtends at the centre of the image, in radians.
    #[inline(always)]
    pub fn pixel_angle(&self, size: DVec2) -> f64 {
        2.0 * self.tan_half_fov * self.window.height / size.y
    }

    /// The view at the centre of the image.
    #[inline(always)]
    fn central_view(&self) -> DVec2 {
        (self.lens_shift + self.window.centre) * (2.0 * self.tan_half_fov) + DVec2::X * self.shift
    }

    /// The view at a raster position.
    #[inline(always)]
    pub fn view(&self, raster: DVec2, size: DVec2) -> DVec2 {
        (raster - size / 2.0) * DVec2::new(1.0, -1.0) * self.pixel_angle(size) + self.central_view()
    }

    /// The raster position of a `point` as the centre of an ideal lens sees it, or `None` if it is behind the camera.
    pub fn project(&self, point: DVec3, size: DVec2) -> Option<DVec2> {
        let local = self.frame.to_local(point - self.position);
        let depth = if let CameraOptics::Orthographic { distance } = self.optics { distance } else { -local.z };
        (local.z < 0.0).then(|| self.raster(local.truncate() / depth, size))
    }

    /// The pupil that diffracts its light, if there is one.
    pub fn pupil(&self, size: DVec2, metres_per_unit: f64) -> Option<Pupil> {
        let iris = match &self.optics {
            CameraOptics::ThinLens { iris, .. } => *iris,
            CameraOptics::Realistic(lens) => lens.pupil,
            CameraOptics::Pinhole | CameraOptics::Orthographic { .. } => return None,
        };
        let one_pixel_nm = 2e9 * iris.radius * metres_per_unit * self.pixel_angle(size);
        self.diffracts.then_some(Pupil { one_pixel_nm, blades: iris.blades, rotation_rad: iris.rotation_rad })
    }

    /// The raster position of a `view`.
    #[inline(always)]
    pub fn raster(&self, view: DVec2, size: DVec2) -> DVec2 {
        size / 2.0 + (view - self.central_view()) * DVec2::new(1.0, -1.0) / self.pixel_angle(size)
    }

    /// The length that, times [`Self::pixel_angle`], gives the width of a pixel's footprint at `offset` from the
    /// camera.
    #[inline(always)]
    pub fn footprint_distance(&self, offset: DVec3) -> f64 {
        if let CameraOptics::Orthographic { distance } = self.optics { distance } else { offset.length() }
    }

    /// The point at which a camera ray crosses the plane of the front of the lens. The ray's origin may lie further on.
    #[inline(always)]
    pub fn lens_point(&self, ray: &Ray) -> DVec3 {
        ray.at((self.position - ray.origin).dot(self.frame.z) / ray.direction.dot(self.frame.z))
    }

    /// Samples a ray for the raster position `raster`, with `u` choosing the point on the lens, and returns it with its
    /// weight. Returns `None` if a realistic lens vignettes the ray.
    #[inline(always)]
    pub fn sample_ray(&self, raster: DVec2, size: DVec2, u: DVec2, nm: f64) -> Option<(Ray, f64)> {
        self.ray_for_sample(raster, size, u, nm, false)
    }

    /// Like [`Self::sample_ray`], but the ray for one `u` moves continuously with `raster`, as Newton's method needs.
    #[inline(always)]
    pub fn sample_continuous_ray(&self, raster: DVec2, size: DVec2, u: DVec2, nm: f64) -> Option<(Ray, f64)> {
        self.ray_for_sample(raster, size, u, nm, true)
    }

    #[inline(always)]
    fn ray_for_sample(&self, raster: DVec2, size: DVec2, u: DVec2, nm: f64, is_continuous: bool) -> Option<(Ray, f64)> {
        let view = self.view(raster, size);
        let (start, slopes) = match &self.optics {
            CameraOptics::Pinhole => (DVec2::ZERO, view),
            CameraOptics::ThinLens { iris, focus } => {
                let start = iris.sample_point(u);
                (start, view - start / *focus)
            }
            CameraOptics::Orthographic { distance } => (view * *distance, DVec2::ZERO),
            CameraOptics::Realistic(realistic_lens) => {
                let (Ray { origin, direction }, weight) = realistic_lens.sample_ray(view, u, nm, is_continuous)?;
                let direction = self.frame.to_world(direction).normalize();
                return Some((Ray { origin: self.position + self.frame.to_world(origin), direction }, weight));
            }
        };
        let origin = self.position + self.frame.to_world(start.extend(0.0));
        Some((Ray { origin, direction: self.frame.to_world(slopes.extend(-1.0)).normalize() }, 1.0))
    }

    /// The ray through the centre of the lens. The wavelength defaults to the one for which a realistic lens is
    /// focused.
    pub fn central_ray(&self, raster: DVec2, size: DVec2, nm: Option<f64>) -> Option<Ray> {
        let u = DVec2::splat(if self.disperses() { 0.5 } else { 0.0 });
        let primary_nm = if let CameraOptics::Realistic(lens) = &self.optics { lens.system.primary_nm } else { 0.0 };
        Some(self.sample_ray(raster, size, u, nm.unwrap_or(primary_nm))?.0)
    }

    /// The pdf per steradian of a pixel's ray along `direction`, given its point on the lens. Dividing by
    /// [`Self::spread`] gives a pdf per unit area perpendicular to the ray.
    #[inline(always)]
    pub fn pdf_solid_angle(&self, direction: DVec3, size: DVec2) -> f64 {
        1.0 / (self.pixel_angle(size).powi(2) * -direction.dot(self.frame.z).powi(3))
    }

    /// The area per steradian of camera rays that have travelled this squared distance. It is constant for an
    /// orthographic camera, whose rays do not diverge.
    #[inline(always)]
    pub fn area_per_solid_angle(&self, squared_distance: f64) -> f64 {
        if let CameraOptics::Orthographic { distance } = self.optics { distance * distance } else { squared_distance }
    }

    /// Connects `point` to a random point on the lens, and to a pixel that the filter picks at random. Returns `None`
    /// if that pixel is outside the image, or if the lens is a realistic one.
    #[inline(always)]
    pub fn connect(&self, point: DVec3, size: DVec2, rng: &mut Rng) -> Option<CameraConnection> {
        let local = self.frame.to_local(point - self.position);
        let (across, depth) = (local.truncate(), -local.z);
        let (start, view) = match &self.optics {
            CameraOptics::Pinhole => (DVec2::ZERO, across / depth),
            CameraOptics::ThinLens { iris, focus } => {
                let start = iris.sample_point(DVec2::new(rng.uniform(), rng.uniform()));
                (start, (across - start) / depth + start / *focus)
            }
            CameraOptics::Orthographic { distance } => (across, across / *distance),
            CameraOptics::Realistic(_) => return None,
        };
        let raster = self.raster(view, size);
        let ((x, across_weight), (y, down_weight)) =
            (self.filter.sample_splat_pixel(raster.x, rng), self.filter.sample_splat_pixel(raster.y, rng));
        let (raster, weight) = (DVec2::new(x, y), across_weight * down_weight);
        if !(depth > 0.0 && raster.min_element() >= 0.0 && raster.cmplt(size).all()) {
            return None;
        }
        let lens_point = self.position + self.frame.to_world(start.extend(0.0));
        let (direction, distance) = (lens_point - point).normalize_and_length();
        let pdf_area = self.pdf_solid_angle(-direction, size) / self.area_per_solid_angle(distance * distance);
        Some(CameraConnection {
            pixel: raster.y as u32 * size.x as u32 + raster.x as u32,
            lens_point,
            direction,
            pdf_area,
            filter_weight: weight,
        })
    }

    /// The x axis of the film's Stokes vectors, for light that travels along `heading`.
    pub fn stokes_axis(&self, heading: DVec3) -> DVec3 {
        horizontal_axis(heading, self.frame.y).normalize()
    }

    /// Applies the camera's polariser, if it has one, to a ray that travels to or from the film.
    #[inline(always)]
    pub fn apply_polariser<S: Simd>(&self, simd: S, light: &mut Polarisation) {
        let Some(angle) = self.polariser else { return };
        let heading = if light.is_from_camera() { -light.direction() } else { light.direction() };
        let right = self.stokes_axis(heading);
        light.align_frame(simd, right * angle.cos() + heading.cross(right) * angle.sin());
        light.apply_block(simd, &MuellerBlock::from_powers(Lanes::splat(simd, 1.0), Lanes::splat(simd, 0.0)));
    }

    /// A sphere that bounds the origin of every camera ray.
    pub fn bounding_sphere(&self, size: DVec2) -> BoundingSphere {
        let radius = match &self.optics {
            CameraOptics::Pinhole => 0.0,
            CameraOptics::ThinLens { iris, .. } => iris.circumradius(),
            CameraOptics::Orthographic { distance } => self.corner_slope(size) * distance,
            CameraOptics::Realistic(realistic_lens) => 2.0 * realistic_lens.front_radius(),
        };
        BoundingSphere { centre: self.position, radius }
    }

    fn corner_slope(&self, size: DVec2) -> f64 {
        let margin = if self.filter == PixelFilter::Box { 0.0 } else { PixelFilter::MAX_RADIUS };
        self.pixel_angle(size) * (size / 2.0 + margin).length() + self.central_view().length()
    }

    /// A conservative test of visibility, which is false only if no part of `bounding_sphere` is in the image.
    pub fn may_see(&self, ball: BoundingSphere, size: DVec2) -> bool {
        let (offset, lens) = (ball.centre - self.position, self.bounding_sphere(size).radius);
        let slope = match &self.optics {
            CameraOptics::Pinhole => self.corner_slope(size),
            CameraOptics::ThinLens { focus, .. } => self.corner_slope(size) + lens / focus,
            CameraOptics::Orthographic { .. } => 0.0,
            CameraOptics::Realistic(_) => return true,
        };
        let radius = ball.radius + lens;
        self.trajectory.is_some()
            || offset.length() <= radius
            || offset.angle_between(-self.frame.z) <= slope.atan() + (radius / offset.length()).asin() + 1e-6
    }
}
