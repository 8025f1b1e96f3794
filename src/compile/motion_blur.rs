//! Plans motion blur. Finds the keyframed values that change while the shutter is open, and decides whether moving the
//! objects, lights and camera accounts for them all. If not, it builds the density for importance sampling of time.

use super::bench::has_placed_parts;
use crate::describe::{CameraDesc, ObjectDesc, SceneDesc, TransformStep};
use crate::math::DVec3;
use crate::schema::{AnyNode, KeyframeTrack, Node};
use crate::sensor::{ExposureInterval, Shutter, TimeDensity};
use crate::sort;

/// An interval between keyframes is brief if the value's mean deviation from its median is more than this many times as
/// large there as over the whole exposure. The second threshold is for a pose that leaves and returns, like the blade
/// of a shutter.
const BRIEF_IMPORTANCE: [f64; 2] = [3.0, 16.0];
/// Brief intervals get samples of their own only if they hold at least this fraction of the value's total deviation.
const MIN_BRIEF_FRACTION: f64 = 0.25;
const SAMPLES_PER_INTERVAL: u32 = 4;

struct ExposureChanges<'a> {
    /// The times at which the shutter opens and closes, in seconds.
    shutter_interval_seconds: [f64; 2],
    shutter: &'a Shutter,
    only_poses_change: bool,
    brief_intervals: Vec<ExposureInterval>,
}

/// Returns the weighted median of (value, weight) pairs, taken separately in each coordinate.
fn weighted_median(values: &[(DVec3, f64)]) -> DVec3 {
    DVec3::from_array([0, 1, 2].map(|axis| {
        let mut coordinates: Vec<(f64, f64)> = values.iter().map(|(value, weight)| (value[axis], *weight)).collect();
        sort::by_number(&mut coordinates, |item| item.0);
        let mut left = coordinates.iter().map(|entry| entry.1).sum::<f64>() / 2.0;
        let middle = coordinates.into_iter().find(|entry| {
            left -= entry.1;
            left <= 0.0
        });
        middle.map_or(0.0, |entry| entry.0)
    }))
}

impl ExposureChanges<'_> {
    /// Splits the exposure at the track's keyframes. The importance of each interval is the value's mean deviation from
    /// its median there, divided by that over the whole exposure.
    fn intervals(&self, track: &KeyframeTrack) -> Vec<ExposureInterval> {
        let ([opens, closes], shutter) = (self.shutter_interval_seconds, self.shutter);
        let inner = track
            .times_within(self.shutter_interval_seconds)
            .map(|time| shutter.cdf((time - opens) / (closes - opens)));
        let edges: Vec<f64> = [0.0].into_iter().chain(inner).chain([1.0]).collect();
        let spans: Vec<&[f64]> = edges.windows(2).filter(|span| span[1] > span[0]).collect();
        let samples = |span: &&[f64]| {
            let (start, step) = (span[0], (span[1] - span[0]) / f64::from(SAMPLES_PER_INTERVAL));
            let time = move |number: u32| {
                opens + (closes - opens) * shutter.inverse_cdf(start + (f64::from(number) + 0.5) * step)
            };
            (0..SAMPLES_PER_INTERVAL).map(move |number| (track.at(time(number)), step))
        };
        let values: Vec<(DVec3, f64)> = spans.iter().flat_map(samples).collect();
        let middle = weighted_median(&values);
        let deviation =
            |values: &[(DVec3, f64)]| values.iter().map(|(value, step)| value.distance(middle) * step).sum::<f64>();
        let total_deviation = deviation(&values).max(f64::MIN_POSITIVE);
        let interval = |(span, values): (&&[f64], &[(DVec3, f64)])| ExposureInterval {
            start: span[0],
            end: span[1],
            importance: deviation(values) / total_deviation / (span[1] - span[0]),
        };
        spans.iter().zip(values.chunks(SAMPLES_PER_INTERVAL as usize)).map(interval).collect()
    }

    /// Accounts for all the keyframes in `node`. `is_pose` says that they only move something, so that the scene need
    /// not be compiled again to follow them.
    fn add(&mut self, node: AnyNode, is_pose: bool) {
        for track in &node.tracks() {
            if !track.changes_within(self.shutter_interval_seconds)
                || (is_pose && track.at(self.shutter_interval_seconds[0]) != track.at(self.shutter_interval_seconds[1]))
            {
                continue;
            }
            let mut brief = self.intervals(track);
            brief.retain(|part| part.importance > BRIEF_IMPORTANCE[usize::from(is_pose)]);
            let is_brief =
                brief.iter().map(|part| part.importance * (part.end - part.start)).sum::<f64>() >= MIN_BRIEF_FRACTION;
            self.only_poses_change &= is_pose && !is_brief;
            self.brief_intervals.extend(brief.into_iter().filter(|_| is_brief));
        }
    }

    fn add_camera(&mut self, fields: Node<CameraDesc>) {
        // The focus of a real lens and the convergence of a stereo pair depend on the distance to the `look_at` point.
        let is_simple = !fields.lens().is_given() && !fields.stereo().is_given();
        for node in fields.any().children() {
            match node.field {
                "shutter" | "shutter_curve" => {}
                "position" | "look_at" | "up" | "transform" | "focus_distance" => self.add(node, is_simple),
                "fov" | "focal_length_mm" => self.add(node, !fields.f_number().is_given()),
                _ => self.add(node, false),
            }
        }
    }

    fn add_light(&mut self, light: AnyNode) {
        // A slit or a file's light stays aligned with a second direction as it turns, so that is not a rigid motion.
        let fields = light.children();
        let is_aligned = fields.iter().any(|node| matches!(node.field, "slit" | "distribution" | "file"));
        for node in fields {
            self.add(node, node.field == "position" || (node.field == "direction" && !is_aligned));
        }
    }

    fn add_object(&mut self, object: Node<ObjectDesc>) {
        // The radiance of an area light of given power depends on its size, and a group may contain such a light.
        let may_emit = object.emission().is_given() || object.group().is_given();
        let others = object.any().children().into_iter().filter(|node| node.field != "transform");
        others.for_each(|node| self.add(node, false));
        for step in object.transform().items() {
            use TransformStep::{Rotate, RotateX, RotateY, RotateZ, Translate};
            let is_rigid = matches!(step.value, Translate(_) | RotateX(_) | RotateY(_) | RotateZ(_) | Rotate(_));
            self.add(
                step.any(),
                is_rigid || !(may_emit || step.any().tracks().iter().any(KeyframeTrack::reaches_zero)),
            );
        }
    }
}

/// Returns the density with which to sample time, if `scene` must be compiled again for each instant of an exposure of
/// `seconds`. Returns `None` if only poses change. The scene must already have been compiled without an error.
pub fn time_density_for_recompiling(scene: Node<SceneDesc>, seconds: f64, shutter: &Shutter) -> Option<TimeDensity> {
    if seconds == 0.0 || !scene.has_keyframes() {
        return None;
    }
    let mut changes = ExposureChanges {
        shutter_interval_seconds: [scene.time_seconds, scene.time_seconds + seconds],
        shutter,
        only_poses_change: true,
        brief_intervals: Vec::new(),
    };
    scene.camera().get().into_iter().for_each(|camera| changes.add_camera(camera));
    scene.lights().items().for_each(|light| changes.add_light(light.any()));
    let objects = scene.groups().entries().flat_map(|(_, list)| list.items()).chain(scene.objects().items());
    objects.filter(|object| object.has_keyframes()).for_each(|object| changes.add_object(object));
    // Whatever has a name may be the start or the target of a beam, and the parts on that follow it.
    if has_placed_parts(scene) {
        let is_named = |part: &AnyNode| part.children().iter().any(|node| node.field == "name");
        let fixed = scene.objects().items().filter(|object| !object.place().is_given()).map(Node::any);
        fixed.chain(scene.lights().items().map(Node::any)).filter(is_named).for_each(|part| changes.add(part, false));
        scene.groups().any().into_iter().for_each(|groups| changes.add(groups, false));
    }
    let rest = [scene.materials().any(), scene.detectors().any(), scene.environment().any(), scene.air().any()];
    rest.into_iter().flatten().for_each(|node| changes.add(node, false));
    (!changes.only_poses_change).then(|| TimeDensity::new(&changes.brief_intervals))
}
