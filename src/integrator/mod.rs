//! The integrators: path tracing, light tracing, vertex connection and merging (VCM) and the AOVs, with what their paths
//! store and the guides that importance sample them. They know nothing of options, films, sample budgets or time.
//!
//! | File | Job |
//! | --- | --- |
//! | `path_tracer`, `vcm` | What a camera path does at a vertex, in path tracing and in VCM |
//! | `next_event_estimation`, `manifold` | Sampling the lights, for both of those: in a straight line, and through glass |
//! | `vertex_connection`, `vertex_merging` | The two ways in which VCM joins a camera subpath to a light subpath |
//! | `light_tracer` | What a light path does at a vertex |
//! | `vcm_collector`, `detector_collector` | What light paths leave: splats, photons and vertices, or tallies |
//! | `ray_splitting`, `routes` | Splitting at weak reflections and scatter, and the sequences of surfaces that paths meet |
//! | `stray_light_pass`, `route_tracer` | The ghosts of a camera's lens, and the picture of some routes alone |
//! | `aov`, `motion_vectors` | The AOVs of what a camera ray meets, and the guides of the denoiser |
//! | `single_ray` | Following one ray through specular surfaces, with no randomness |
//! | `vcm_allocation` | How VCM divides its work among camera paths, splats and photons |
//! | `emission_guiding`, `caustic_guide` | Importance sampling of emitted rays, and of rays towards glass |
//! | `refracted_light_guide` | Light sampling from inside milk and the like |
//! | `weight_windows` | Russian roulette and splitting by expected contribution |
//! | `portals`, `portal_fitting` | Importance sampling of rays towards openings and bright patches, and finding those |
//!
//! The steps of a path, its depth limit, Russian roulette and the MIS weights are in [`transport`](crate::transport).

pub mod aov;
pub mod camera_integrator;
mod camera_packet;
pub mod camera_samples;
pub mod camera_view;
pub mod caustic_guide;
mod chain_endpoint;
pub mod detector_batch;
pub mod detector_collector;
mod detector_slab;
pub mod emission_guiding;
pub mod glint;
mod internal_reflection_guide;
pub mod light_pass;
pub mod light_path;
pub mod light_tracer;
mod light_vertex_resampling;
mod light_vertices;
pub mod manifold;
pub mod merge_radius;
mod mono_splats;
pub mod motion_vectors;
mod next_event_estimation;
pub mod path_guides;
pub mod path_tracer;
pub mod portal_fitting;
pub mod portals;
pub mod power_budget;
mod ray_splitting;
pub mod recorded_ray;
pub mod refracted_light_guide;
mod route_tracer;
pub mod routes;
pub mod single_ray;
pub mod splat_reader;
pub mod stray_light_pass;
mod subsampled_list;
pub mod vcm;
pub mod vcm_allocation;
mod vcm_collector;
pub mod vcm_parameters;
mod vcm_vertex;
mod vertex_connection;
pub mod vertex_merging;
pub mod weight_windows;
