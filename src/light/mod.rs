//! Light sources: sampling a direction towards a light (next-event estimation), and a ray that leaves one (light
//! tracing).

mod anchor_sampling;
mod area;
mod beam;
mod beam_diffraction;
mod distant;
mod emission;
mod emission_guide;
mod emitted;
mod emitted_ray;
mod environment;
mod fit;
mod kinds;
mod laser;
mod light_sample;
mod photometric_web;
mod point;
mod polarised;
mod ray_file;
mod ray_set;
mod set;
mod sky;
mod solar_position;
mod target;
mod texture_distribution;
mod tree;

pub use area::AreaLight;
pub use beam::{Beam, BeamAperture, BeamDiffraction};
pub use distant::DistantLight;
pub use emission::{EmittedPolarisation, EmittedSpectrum};
pub use emission_guide::{EmissionGuide, EmissionStrategy};
pub use emitted_ray::{EmittedRay, RayAnchor};
pub use environment::{Environment, EnvironmentMap};
pub use fit::PilotRay;
pub use kinds::Light;
pub use laser::{Laser, LaserRay, LaserRays};
pub use light_sample::LightSample;
pub use photometric_web::PhotometricWeb;
pub use point::{Photometry, PointLight, SpotCone};
pub use ray_file::{RayColouring, RayFileLight};
pub use ray_set::{RayGroups, RaySet};
pub use set::LightSet;
pub use sky::{Sky, SkyTable};
pub use solar_position::{SolarPosition, days_since_2000};
pub use target::{EmissionTarget, TargetProfile};
pub use texture_distribution::{TextureBrightness, TextureDistribution};
