//! `brewster render`: renders a still image, a shard or a frame sequence, with checkpoints and resuming.

pub mod flags;
pub mod ignored_flags;

use std::mem::ManuallyDrop;
use std::time::Instant;

use brewster::CancelToken;
use brewster::job::{self, Event, FrameOutput};
use clap::ArgMatches;
pub use flags::RenderArgs;
use flags::RenderFlags;

use crate::cli::failure::Failure;
use crate::cli::reporter::{self, EventPrinter, print_diagnostic, print_output};
use crate::cli::{json, signals, summary};

/// The flags of a sequence that is resumed: those given, with those that it inherits from its record.
fn resumed_flags(given: &RenderFlags, matches: &ArgMatches) -> Result<RenderFlags, Failure> {
    let mut args = flags::given_args(matches);
    let inherited = flags::inherited_args(&args, &job::recorded_flags(&given.output(), given.explicit_frames())?);
    if !inherited.is_empty() {
        print_diagnostic("note", format_args!("going on with the sequence's own {}", inherited.join(" ")));
    }
    args.extend(inherited);
    given.with_args(&args)
}

/// Prints the summary of a still, of a shard or of a sequence's frame.
fn print_summary(output: &FrameOutput, flags: &RenderFlags, is_shard: bool) {
    let simd = flags.simd_name();
    if is_shard {
        output.rendering.iter().for_each(|rendering| print_output(summary::film(&rendering.film)));
        if !output.image_files.is_empty() {
            print_output(summary::files(&output.image_files));
        }
        return;
    }
    if let (Some(rendering), Some(adaptation)) = (&output.rendering, output.adaptation) {
        print_output(summary::image(rendering, adaptation, simd, &output.image_files));
    }
    if let Some(measurement) = &output.measurement {
        print_output(summary::measurement(measurement, simd, &output.detector_files));
    }
    if let Some(rendering) = output.rendering.as_ref().filter(|_| flags.is_sequence() && output.is_finished) {
        print_output(summary::frame(output.frame, &rendering.film, output.elapsed, &output.image_files[0]));
    }
}

pub fn run(arguments: &RenderArgs, matches: &ArgMatches) -> Result<(), Failure> {
    arguments.reports.install();
    let (start, RenderArgs { flags, resume, shard, .. }) = (Instant::now(), arguments);
    let resumed = (flags.is_sequence() && *resume).then(|| resumed_flags(flags, matches)).transpose()?;
    let flags = resumed.as_ref().unwrap_or(flags);
    flags.sampling.start_threads()?;
    // The process ends with the render, and freeing a large scene piece by piece takes time.
    let scene = &*ManuallyDrop::new(flags.load()?);
    ignored_flags::warn(flags, scene);

    let (mut job, token): (_, CancelToken) = (flags.job(), signals::install_handlers()?);
    (job.options, job.resume, job.started) = (job.options.cancel_token(&token), *resume, Some(start));
    if let Some(frame) = flags.frame {
        job.output = job::frame_path(&job.output, frame);
    }
    let (mut printer, mut frames) = (EventPrinter::default(), Vec::new());
    let on_event = &mut |event: Event| match event {
        Event::FrameWritten(output) if reporter::wants_result() => frames.push(json::frame(output)),
        Event::FrameWritten(output) => print_summary(output, flags, shard.is_some()),
        _ => printer.print(event),
    };
    let outcome = match (flags.frames(scene)?, *shard) {
        (Some(frames), _) => job.render_sequence(scene, frames, on_event),
        (None, Some((index, count))) => job.render_shard(scene, index, count, on_event).map(drop),
        (None, None) => job.render_still(scene, on_event).map(drop),
    };
    reporter::set_result(if flags.is_sequence() {
        serde_json::json!({ "frames": frames })
    } else {
        frames.pop().into()
    });
    Ok(outcome?)
}
