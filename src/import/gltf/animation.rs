//! The tree of a glTF file's nodes, and the animation of their translations, rotations and scales.

use std::collections::BTreeSet;

use glam::{DAffine3, DMat4, DQuat, DVec4};
use serde_json::Value;

use super::data::{GltfDocument, index, list, numbers};
use crate::math::DVec3;

const PATHS: [&str; 3] = ["translation", "rotation", "scale"];
const ROTATION: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Interpolation {
    Step,
    Linear,
    /// A cubic Hermite spline, with an in-tangent, a value and an out-tangent for each key.
    Cubic,
}

#[derive(Debug)]
struct Channel {
    seconds: Vec<f64>,
    values: Vec<DVec4>,
    interpolation: Interpolation,
}

fn quaternion(parts: DVec4) -> DQuat {
    parts.try_normalize().map_or(DQuat::IDENTITY, DQuat::from_vec4)
}

impl Channel {
    fn read(document: &GltfDocument, sampler: &Value, is_rotation: bool) -> Result<Self, String> {
        let seconds: Vec<f64> = document.accessor::<1>(&sampler["input"])?.into_flattened();
        let values: Vec<DVec4> = match is_rotation {
            true => document.accessor(&sampler["output"])?.into_iter().map(DVec4::from).collect(),
            false => {
                document.accessor(&sampler["output"])?.into_iter().map(|own| DVec3::from(own).extend(0.0)).collect()
            }
        };
        let interpolation = match sampler["interpolation"].as_str() {
            Some("STEP") => Interpolation::Step,
            Some("CUBICSPLINE") => Interpolation::Cubic,
            _ => Interpolation::Linear,
        };
        let count = seconds.len() * if interpolation == Interpolation::Cubic { 3 } else { 1 };
        let is_sound =
            count > 0 && values.len() == count && seconds.is_sorted() && seconds.iter().all(|own| own.abs() < 1e9);
        is_sound
            .then_some(Self { seconds, values, interpolation })
            .ok_or("the keys of one of its animations are damaged".into())
    }

    fn at(&self, seconds: f64, is_rotation: bool) -> DVec4 {
        let value =
            |key: usize| self.values[if self.interpolation == Interpolation::Cubic { 3 * key + 1 } else { key }];
        // Keys have 32 bits, so a frame that falls on one may seem to come just before it.
        let next = self.seconds.partition_point(|&key| key as f32 <= seconds as f32);
        if next == 0 || next == self.seconds.len() {
            return value(next.saturating_sub(1));
        }
        let span = self.seconds[next] - self.seconds[next - 1];
        let (t, from, to) = (((seconds - self.seconds[next - 1]) / span).clamp(0.0, 1.0), value(next - 1), value(next));
        match self.interpolation {
            Interpolation::Step => from,
            Interpolation::Linear if is_rotation => quaternion(from).slerp(quaternion(to), t).into(),
            Interpolation::Linear => from.lerp(to, t),
            Interpolation::Cubic => {
                let bend = (self.values[3 * next - 1] * (1.0 - t) - self.values[3 * next] * t) * span;
                from.lerp(to, t * t * (3.0 - 2.0 * t)) + bend * t * (1.0 - t)
            }
        }
    }
}

#[derive(Debug)]
struct TreeNode {
    /// The index of the parent, among the nodes of the file.
    parent: Option<usize>,
    matrix: Option<DAffine3>,
    /// The values of the [`PATHS`] at rest, and their channels.
    rest: [DVec4; 3],
    channels: [Option<Channel>; 3],
}

#[derive(Debug, Default)]
pub struct NodeTree {
    nodes: Vec<TreeNode>,
    /// The time of the last key, in seconds.
    pub duration: f64,
}

/// The transform that the values of the [`PATHS`] make.
pub(super) fn composed([translation, rotation, scale]: [DVec4; 3]) -> DAffine3 {
    DAffine3::from_scale_rotation_translation(scale.truncate(), quaternion(rotation), translation.truncate())
}

impl NodeTree {
    /// Reads the nodes with the channels of the `animations`, of which the first to animate a value has it. What cannot be
    /// animated is added to the `omissions`.
    pub(super) fn read(
        document: &GltfDocument,
        animations: &[&Value],
        omissions: &mut BTreeSet<String>,
    ) -> Result<Self, String> {
        let all = list(&document.json["nodes"]);
        let node = |json: &Value| {
            let vector =
                |name: &str, default: f64| DVec3::from(numbers(&json[name]).unwrap_or([default; 3])).extend(0.0);
            TreeNode {
                parent: None,
                matrix: numbers(&json["matrix"]).map(|columns| DAffine3::from_mat4(DMat4::from_cols_array(&columns))),
                rest: [
                    vector("translation", 0.0),
                    numbers(&json["rotation"]).map_or(DVec4::W, DVec4::from),
                    vector("scale", 1.0),
                ],
                channels: Default::default(),
            }
        };
        let mut tree = Self { nodes: all.iter().map(node).collect(), duration: 0.0 };
        for (parent, json) in all.iter().enumerate() {
            for child in list(&json["children"]).iter().filter_map(index).filter(|&child| child < all.len()) {
                tree.nodes[child].parent = Some(parent);
            }
        }
        for animation in animations {
            for channel in list(&animation["channels"]) {
                let path = PATHS.iter().position(|&path| channel["target"]["path"] == path);
                let Some((path, node)) =
                    path.zip(index(&channel["target"]["node"]).and_then(|at| tree.nodes.get_mut(at)))
                else {
                    omissions.insert("the animation of morph targets and of materials".into());
                    continue;
                };
                if node.channels[path].is_none() {
                    let sampler = &animation["samplers"][index(&channel["sampler"]).unwrap_or(usize::MAX)];
                    let own = node.channels[path].insert(Channel::read(document, sampler, path == ROTATION)?);
                    tree.duration = tree.duration.max(own.seconds[own.seconds.len() - 1]);
                }
            }
        }
        Ok(tree)
    }

    /// The node with this index and all that it is in. A damaged file may make a cycle of them, which is cut short.
    fn lineage(&self, node: usize) -> impl Iterator<Item = &TreeNode> {
        std::iter::successors(self.nodes.get(node), |own| self.nodes.get(own.parent?)).take(self.nodes.len())
    }

    pub fn is_animated(&self, node: usize) -> bool {
        self.lineage(node).any(|own| own.channels.iter().any(Option::is_some))
    }

    /// The transform from a node's space to its parent's at a time in `seconds`, or else at rest.
    pub(super) fn parent_from_node(&self, node: usize, seconds: Option<f64>) -> DAffine3 {
        self.nodes.get(node).map_or(DAffine3::IDENTITY, |own| own.transform(seconds))
    }

    pub fn model_from_node(&self, node: usize, seconds: Option<f64>) -> DAffine3 {
        self.lineage(node).fold(DAffine3::IDENTITY, |inner, own| own.transform(seconds) * inner)
    }
}

impl TreeNode {
    fn transform(&self, seconds: Option<f64>) -> DAffine3 {
        let value = |path: usize| {
            let channel = self.channels[path].as_ref().zip(seconds);
            channel.map_or(self.rest[path], |(channel, seconds)| channel.at(seconds, path == ROTATION))
        };
        self.matrix.unwrap_or_else(|| composed([0, 1, 2].map(value)))
    }
}
