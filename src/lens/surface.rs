//! One surface of a lens prescription, and where a sequential ray meets it.

use crate::geometry::Sag;
use crate::math::{DVec2, DVec3, Frame, Ray};
use crate::optics::RefractiveIndex;

const MAX_NEWTON_STEPS: u32 = 40;

/// A glass, or another substance between two surfaces.
#[derive(Clone, Debug)]
pub struct LensMedium {
    pub name: String,
    pub index: RefractiveIndex,
}

/// One film of a coating: its index, its thickness in nanometres, and whether it is incoherent.
pub type FilmLayer = (RefractiveIndex, f64, bool);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SurfaceAction {
    Refraction,
    Reflection,
    /// An ideal thin lens. `vergence` is the slope over the height of the paraxial marginal ray that arrives, which
    /// says the conjugates between which it adds no aberration.
    ThinLens {
        power: f64,
        vergence: f64,
    },
    /// A change of coordinates, which no ray meets.
    CoordinateBreak,
}

/// The part of a surface that passes light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SurfaceAperture {
    Ring {
        radii: [f64; 2],
    },
    Rectangle {
        half_size: DVec2,
    },
    Ellipse {
        half_size: DVec2,
    },
    /// Arms of this half width, the first of which lies along +x.
    Spider {
        half_width: f64,
        arms: u32,
    },
}

#[derive(Clone, Debug)]
pub struct LensSurface {
    pub sag: Sag,
    pub vertex: DVec3,
    /// Its axes, or `None` if they are those of the first surface.
    pub frame: Option<Frame>,
    /// The distance to the next vertex, which is negative after an odd number of mirrors.
    pub thickness: f64,
    /// The medium after the surface, or `None` for air.
    pub medium: Option<LensMedium>,
    pub action: SurfaceAction,
    /// For a grating whose lines lie along x, the order times the number of lines in a nanometre. Otherwise it is 0.
    pub grating_frequency: f64,
    /// The radius that it is drawn and built with. It blocks no ray of an analysis.
    pub semi_diameter: f64,
    /// Its aperture, the centre of that, and whether it is an obscuration, which passes what the aperture would block.
    pub aperture: Option<(SurfaceAperture, DVec2, bool)>,
    /// The films on it, from the side of the lower index.
    pub coating: Vec<FilmLayer>,
    /// Whether an even number of mirrors comes before it, so that light arrives towards its +z.
    pub is_forward: bool,
}

/// The point at which a ray meets a surface.
#[derive(Clone, Copy, Debug)]
pub struct SurfaceMeeting {
    /// The distance along the ray, which is negative if the surface lies behind its origin.
    pub distance: f64,
    /// The point in the surface's own coordinates.
    pub local: DVec3,
    /// The unit normal on the surface's +z side.
    pub normal: DVec3,
}

impl LensSurface {
    /// A bare refracting surface on the axis, with air after it.
    pub fn new(sag: Sag, vertex_z: f64, thickness: f64) -> Self {
        Self {
            sag,
            vertex: DVec3::Z * vertex_z,
            frame: None,
            thickness,
            medium: None,
            action: SurfaceAction::Refraction,
            grating_frequency: 0.0,
            semi_diameter: 0.0,
            aperture: None,
            coating: Vec::new(),
            is_forward: true,
        }
    }

    pub fn index_at(&self, nm: f64) -> f64 {
        self.medium.as_ref().map_or(1.0, |medium| medium.index.n.at(nm))
    }

    #[inline(always)]
    pub fn to_local(&self, vector: DVec3) -> DVec3 {
        if let Some(frame) = &self.frame { frame.to_local(vector) } else { vector }
    }

    #[inline(always)]
    pub fn to_global(&self, vector: DVec3) -> DVec3 {
        if let Some(frame) = &self.frame { frame.to_world(vector) } else { vector }
    }

    /// The least centred, round aperture that passes all that its own does, or `None` if that has no outer limit.
    pub fn round_aperture(&self) -> Option<(SurfaceAperture, DVec2, bool)> {
        let (aperture, centre, _) = self.aperture.filter(|&(_, _, is_obscuration)| !is_obscuration)?;
        let radius = match aperture {
            SurfaceAperture::Ring { radii } => radii[1],
            SurfaceAperture::Rectangle { half_size } => half_size.length(),
            SurfaceAperture::Ellipse { half_size } => half_size.max_element(),
            SurfaceAperture::Spider { .. } => return None,
        };
        Some((SurfaceAperture::Ring { radii: [0.0, radius + centre.length()] }, DVec2::ZERO, false))
    }

    /// Whether its aperture passes light at `point`.
    pub fn passes(&self, point: DVec2) -> bool {
        let Some((aperture, centre, is_obscuration)) = self.aperture else { return true };
        // A ray that is aimed at the very rim passes.
        let (point, slack) = (point - centre, if is_obscuration { 1.0 } else { 1.0 + 1e-8 });
        is_obscuration
            != match aperture {
                SurfaceAperture::Ring { radii } => (radii[0] / slack..=radii[1] * slack).contains(&point.length()),
                SurfaceAperture::Rectangle { half_size } => point.abs().cmple(half_size * slack).all(),
                SurfaceAperture::Ellipse { half_size } => (point / half_size).length() <= slack,
                SurfaceAperture::Spider { half_width, arms } => (0..arms).any(|arm| {
                    let turn = -std::f64::consts::TAU * f64::from(arm) / f64::from(arms);
                    let own = DVec2::from_angle(turn).rotate(point);
                    own.x >= 0.0 && own.y.abs() <= half_width
                }),
            }
    }

    /// Finds where the line of `ray` crosses the surface towards +z if it `rises`, and otherwise towards -z. Unless it
    /// `is_strict`, a line that crosses only the other way counts too.
    #[inline(always)]
    pub fn meet(&self, ray: &Ray, rises: bool, is_strict: bool) -> Option<SurfaceMeeting> {
        let (origin, direction) = (self.to_local(ray.origin - self.vertex), self.to_local(ray.direction));
        // Starting from the point nearest the vertex keeps the digits of a distant origin.
        let shift = -origin.dot(direction);
        let local = Ray { origin: origin + direction * shift, direction };
        let mut on_conic = None;
        self.sag.conic.intersect(&local, [0.0, f64::INFINITY], |distance, own_rises| {
            if distance.is_finite() && (own_rises == rises || (!is_strict && on_conic.is_none())) {
                on_conic = Some(distance);
            }
        });
        let distance = match self.sag.is_conic() {
            true => on_conic?,
            false => on_conic
                .into_iter()
                .chain([-local.origin.z / direction.z])
                .find_map(|start| self.refine(&local, start))?,
        };
        let (point, normal) = self.sag.project(local.at(distance));
        Some(SurfaceMeeting { distance: distance + shift, local: point, normal: self.to_global(normal) })
    }

    /// Finds the intersection of a local `ray` by Newton's method, from this `distance`.
    fn refine(&self, ray: &Ray, mut distance: f64) -> Option<f64> {
        for _ in 0..MAX_NEWTON_STEPS {
            let point = ray.at(distance);
            let (height, gradient) = self.sag.height_and_gradient(point.truncate());
            let step = (point.z - height) / (ray.direction.z - gradient.dot(ray.direction.truncate()));
            distance -= Some(step).filter(|step| step.is_finite())?;
            if step.abs() <= 1e-9 * point.length() {
                return Some(distance);
            }
        }
        None
    }
}
