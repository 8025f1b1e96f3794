//! Coherent light: the field of a laser as it passes lenses, mirrors and masks, and its interference.
//!
//! The field is a sum of waves, each of which has taken one sequence of branches from one source. Rays find those waves,
//! and give each its optical length, its Jones matrix and its ray transfer matrix. Collins's integral then gives its field
//! wherever a detector, a mask or a matt surface needs it. What is scattered goes on as light paths, with no phase.
//!
//! | Modules | Job |
//! | --- | --- |
//! | `extent`, `ray_transfer`, `polynomial` | Bounds in phase space, ABCD matrices, and least squares |
//! | `chirp_z`, `sampling_plan`, `collins` | Paraxial diffraction of a sampled field |
//! | `faces`, `ray`, `amplitudes`, `grating_orders`, `step`, `branches` | Rays that carry a phase, and what faces do to them |
//! | `source`, `gaussian`, `wave` | A wave and where it starts |
//! | `aberration`, `propagation` | The field of one wave on a plane, corrected by real rays |
//! | `tails`, `obstacles`, `mask`, `mask_budget`, `mask_extent`, `masked_source`, `mask_parts` | Edges and patterns, and the waves that leave them |
//! | `wave_tree` | All the waves of a laser |
//! | `superposition`, `window_fields`, `tile_wave`, `tiles`, `detection` | Their sum on a detector |
//! | `landing`, `solution` | Their rays for light tracing, and the power budget |

mod aberration;
mod amplitudes;
mod branches;
mod chirp_z;
mod collins;
mod detection;
mod extent;
mod faces;
mod gaussian;
mod grating_orders;
mod landing;
mod mask;
mod mask_budget;
mod mask_extent;
mod mask_parts;
mod masked_source;
mod obstacles;
mod polynomial;
mod propagation;
mod ray;
mod ray_transfer;
mod sampling_plan;
mod solution;
mod source;
mod step;
mod superposition;
mod tails;
mod tile_wave;
mod tiles;
mod wave;
mod wave_tree;
mod window_fields;

pub use solution::{LaserSolution, Purpose, has_laser, solve};
