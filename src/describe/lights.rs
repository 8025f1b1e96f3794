//! Descriptions of lamps, and of the environment.

use super::sky::{OvercastDesc, SkyDesc};
use crate::import::ImageArray;
use crate::property::{
    BEAM_FIELDS, DISTANT_FIELDS, ENVIRONMENT_FIELDS, EmissionDesc, POINT_FIELDS, PolarisationDesc, RAY_FILE_FIELDS,
    TransformStep, VisibilityDesc,
};
use crate::schema::{Asset, FilePath, List, Number, Tuple, Vector, conversions, fields, kinds};

kinds! {
    /// A light that has no surface.
    pub enum LightDesc {
        /// A point that shines evenly in all directions, or with the distribution of a photometric file.
        Point(PointDesc),
        /// A point that shines into a cone.
        Spot(SpotDesc),
        /// A light from far away, like the sun.
        Distant(DistantDesc),
        /// A beam of straight rays.
        Beam(BeamDesc),
        /// A coherent Gaussian beam, which diffracts and interferes.
        Laser(LaserDesc),
        /// The rays of a file.
        RayFile(RayFileDesc),
    }

    /// The light that comes from all around a scene.
    pub enum EnvironmentDesc {
        /// The sun and a clear sky.
        Sky(SkyDesc),
        /// An overcast sky.
        Overcast(OvercastDesc),
        /// A latitude-longitude image.
        Map(EnvironmentMapDesc) if |node| node.has_any_field(&["image"]),
        /// The same from every direction.
        Uniform(EmissionDesc) where ENVIRONMENT_FIELDS if |_| true,
    }

    /// How the irradiance of a beam varies across it.
    pub enum BeamProfile {
        /// The irradiance is the same all over the opening.
        Uniform,
        /// The irradiance is a Gaussian that falls to 1/e² of its peak at the beam's radius.
        Gaussian,
    }
}

fields! {
    /// A point light.
    pub struct PointDesc {
        /// Its name, by which the `place` of a part refers to it.
        name: String,
        /// The position of the light.
        position: Vector,
        /// The emission, as the greatest intensity or a flux. With a `distribution` it needs no strength.
        emission: EmissionDesc where POINT_FIELDS,
        /// An IES or EULUMDAT file of its intensity.
        distribution: FilePath,
        /// The nadir of that file: -y by default.
        direction: Vector,
        /// A direction in the file's C0 plane: +x by default, or +y if `direction` is near x.
        c0: Vector,
        /// The angle in degrees at which the TILT factor of an IES file is taken: 0 by default.
        tilt: Number,
        /// The kinds of ray that see it, and whether it casts shadows.
        visible: VisibilityDesc,
    }

    /// A light that emits the rays of a file.
    pub struct RayFileDesc {
        /// A TM-25 file or a Zemax source file.
        file: FilePath,
        /// The position of the file's origin: the scene's origin by default.
        position: Vector,
        /// The direction of the file's z axis: +z by default.
        direction: Vector,
        /// The direction of the file's y axis: +y by default.
        up: Vector,
        /// Steps that move the rays further, in their order.
        transform: List<TransformStep>,
        /// A flux or a spectrum in place of the file's own.
        emission: EmissionDesc where RAY_FILE_FIELDS,
    }

    /// A spotlight.
    pub struct SpotDesc {
        /// Its name, by which the `place` of a part refers to it.
        name: String,
        /// The position of the light.
        position: Vector,
        /// The axis of its cone.
        direction: Vector,
        /// The full angle of its cone in degrees: 45 by default.
        angle: Number,
        /// The full angle at which it starts to fade: 0.8 of `angle` by default.
        inner_angle: Number,
        /// The emission, as an intensity on the axis or a flux.
        emission: EmissionDesc where POINT_FIELDS,
        /// The kinds of ray that see it, and whether it casts shadows.
        visible: VisibilityDesc,
    }

    /// A light from far away.
    pub struct DistantDesc {
        /// The way that the light travels.
        direction: Vector,
        /// The angular size of the light in degrees: 0 by default.
        angular_diameter: Number,
        /// The emission, as an irradiance or, if the light has a size, a radiance.
        emission: EmissionDesc where DISTANT_FIELDS,
        /// The kinds of ray that see it, and whether it casts shadows.
        visible: VisibilityDesc,
    }

    /// A beam.
    pub struct BeamDesc {
        /// Its name, by which the `place` of a part refers to it.
        name: String,
        /// The middle of its opening.
        position: Vector,
        /// The way that the light travels.
        direction: Vector,
        /// The radius of a round opening.
        radius: Number,
        /// The width and height of a rectangular opening, in place of `radius`.
        slit: Tuple<Number, 2> = "(width, height)",
        /// The direction of the slit's height: +y by default.
        up: Vector,
        /// The profile of the beam: `Uniform` by default.
        profile: BeamProfile,
        /// The full angle at which it spreads, in degrees: 0 by default.
        divergence: Number,
        /// Whether a `Gaussian` beam spreads by diffraction from its waist, which is at `position`. By default it does.
        diffraction: bool,
        /// The emission, as a flux, or as the irradiance in the middle of the opening.
        emission: EmissionDesc where BEAM_FIELDS,
    }

    /// A laser.
    pub struct LaserDesc {
        /// Its name, by which the `place` of a part refers to it.
        name: String,
        /// The middle of its waist, where the light starts.
        position: Vector,
        /// The way that the light travels.
        direction: Vector,
        /// Its wavelength.
        wavelength_nm: Number,
        /// The radius at which the irradiance of its waist falls to 1/e².
        waist_radius: Number,
        /// Its power in watts.
        power: Number,
        /// The full width at half maximum of its line, which is Lorentzian: 0 by default.
        linewidth_nm: Number,
        /// In place of `linewidth_nm`, the difference of paths at which the visibility of fringes falls to 1/e.
        coherence_length: Number,
        /// Its state of polarisation: `Linear(0)` by default, which is horizontal.
        polarisation: PolarisationDesc,
        /// The direction that is vertical for its polarisation: +y by default.
        up: Vector,
        /// Its beam quality M², by which it spreads more than a Gaussian mode: 1 by default.
        m_squared: Number,
        /// The name of the layer that this light gets.
        light_group: String,
    }

    /// An environment from a latitude-longitude image, whose top is +y and whose middle is -z.
    pub struct EnvironmentMapDesc {
        /// An OpenEXR or Radiance file, or pixels in memory.
        image: Asset<ImageArray>,
        /// The angle by which it is turned about y, in degrees.
        rotation: Number,
        /// The luminance of RGB 1: by default the file's own, or else 100 cd/m².
        white_luminance: Number,
        /// In place of `white_luminance`, the lux that it puts on open, level ground.
        illuminance: Number,
        /// The name of the layer that this light gets.
        light_group: String,
        /// The kinds of ray that see it, and whether it casts shadows.
        visible: VisibilityDesc,
    }
}

conversions!(LightDesc {
    PointDesc => Self::Point,
    SpotDesc => Self::Spot,
    DistantDesc => Self::Distant,
    BeamDesc => Self::Beam,
    LaserDesc => Self::Laser,
    RayFileDesc => Self::RayFile,
});

conversions!(EnvironmentDesc {
    SkyDesc => Self::Sky,
    OvercastDesc => Self::Overcast,
    EnvironmentMapDesc => Self::Map,
    EmissionDesc => Self::Uniform,
});
