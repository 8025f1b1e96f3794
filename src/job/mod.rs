//! Long work that writes files: rendering with checkpoints, shards and sequences; merging; tone mapping; and farms.
//!
//! A job prints nothing. It gives each [`Event`] to a function of the caller's, which may ignore it.
//!
//! ```no_run
//! use brewster::job::{Event, RenderJob};
//! use brewster::{Options, Scene};
//!
//! let mut job = RenderJob::new("pool.exr", Options::default().samples(4096));
//! job.resume = true;
//! let output = job.render_still(&Scene::load("pool.ron")?, &mut |event| match event {
//!     Event::Warning(message) => eprintln!("{message}"),
//!     Event::Progress { progress, .. } => eprintln!("{} samples", progress.samples),
//!     _ => {}
//! })?;
//! println!("wrote {:?}", output.image_files);
//! # Ok::<(), brewster::Error>(())
//! ```

// Each module imports only from the groups above it.
mod event;
mod identity;
mod paths;
mod settings;

mod state;

mod command_line;
mod file;

mod record;
mod superseded;

mod backup;
mod warnings;

mod checkpointer;
mod preflight;
mod results;

mod animation;
mod in_memory;
mod merge;
mod stages;
mod tone_map_frames;

mod frame;
mod tone_map;

pub mod farm;
mod sequence;

pub use event::{Event, FrameOutput, Stage};
pub use in_memory::render_in_memory;
pub use merge::{MergedShards, merge};
pub use paths::frame_path;
pub use sequence::recorded_flags;
pub use settings::{Checkpoints, RenderJob};
pub use tone_map::ToneMapSummary;
pub use tone_map_frames::{Gaze, InitialAdaptation, ToneMapJob};

pub use crate::material::{SolverProgress, set_solver_progress_callback};

pub(crate) use file::{read, write_checkpoint};
pub(crate) use identity::RenderIdentity;
pub(crate) use merge::{check_and_sort, merge_shards};
pub(crate) use state::{OutputSettings, PHYSICS_VERSION, RenderMetadata, RenderSnapshot, StoppingCriteria};
