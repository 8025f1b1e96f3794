//! Light transport: the random walk that every integrator is built on.
//!
//! A [`PathState`] goes from one [`PathVertex`] to the next and does nothing else. What happens at a vertex (adding
//! emission, sampling a light, connecting to another subpath) is left to the integrator. An integrator touches the
//! light that a path carries only through [`Throughput`], and never asks whether it is polarised.
//!
//! | File | Job |
//! | --- | --- |
//! | `stepping` | From a ray to its next vertex, through media and null surfaces |
//! | `dense_walk` | Many such steps without rays, deep in a dense medium |
//! | `scattering` | From a vertex to the next ray: the BSDF sample, the depth limit and Russian roulette |
//! | `wavefront`, `path_pool` | Those two steps for many paths at once, with splitting by wavelength |
//! | `shadow_ray`, `next_event_queue` | Visibility and transmittance, for one ray or for many |
//! | `refracted_shadow_ray` | The same through glass, for manifold next-event estimation |
//! | `mis` | The MIS weights of path tracing and of VCM. Those across wavelengths are in `throughput`. |
//! | `polarised_scattering`, `polarised_endpoints` | Stokes vectors along a path, and where it starts or is joined |
//! | `anisotropy`, `spectral_packet`, `pane_crossing` | Crystals; all wavelengths side by side in a gem, or on one ray in a pane |

mod anisotropy;
mod bare_refraction;
mod dense_walk;
mod fluorescence;
mod free_flight;
mod gap_crossing;
mod graded_index;
mod light_sorting;
pub mod mis;
mod next_event_queue;
mod pane_crossing;
mod path_events;
mod path_pool;
mod path_state;
mod photon_map;
mod polarised_endpoints;
mod polarised_scattering;
mod ray_counts;
mod refracted_shadow_ray;
mod russian_roulette;
mod scattering;
mod shadow_ray;
mod spectral_packet;
mod specular_step;
mod splitting;
mod stepping;
mod throughput;
mod tracer;
mod vertex;
mod wavefront;

pub use fluorescence::{PathEnd, reradiated_power};
pub use next_event_queue::{NextEventQueue, ShadowRay};
pub use path_events::{EventsId, FROM_CAMERA, LobeWidth, PathEvents};
pub use path_pool::{DISPERSION_BRANCHES, PathPool, WavefrontPath};
pub use path_state::{BirefringentSplit, PathState};
pub use photon_map::{NearbyPhoton, PhotonMap, PhotonSphere};
pub use polarised_endpoints::SensedLight;
pub use ray_counts::RayCounts;
pub use refracted_shadow_ray::{CarriedWavelengths, RefractionPlan};
pub use russian_roulette::ROULETTE_BOUNCES_IF_TRAPPED;
pub use scattering::{PathFate, RouletteThresholds};
pub use spectral_packet::{PACKET_SPLITS, SpectralPacket};
pub use specular_step::SpecularStep;
pub use stepping::{MediumSampling, RaySegment};
pub use throughput::Throughput;
pub use tracer::{FIRST_PATH_SLOT, MAX_NULL_CROSSINGS, PolarisationSlot, RecordSegments, SHADOW_RAY_SLOT, Tracer};
pub use vertex::{AnyPathVertex, PathVertex, VertexNumbers};
pub use wavefront::{Wavefront, WavefrontIntegrator};
