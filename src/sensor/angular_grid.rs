//! The bins of a far-field detector. Each is centred on a node of a photometric file, and each pole has one cap.

use std::f64::consts::{PI, TAU};

use crate::math::DVec2;

/// Evenly spaced C planes, each with evenly spaced angles γ from the nadir to the zenith.
// Its fields, in their order, are part of the format of checkpoints and shards.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct AngularGrid {
    pub planes: usize,
    /// The number of steps of γ in 180 degrees, which is at least 2.
    pub steps: usize,
}

impl AngularGrid {
    pub fn count(self) -> usize {
        2 + (self.steps - 1) * self.planes
    }

    /// The bin of the node in this `plane` at this `step` of γ.
    pub fn bin_of_node(self, plane: usize, step: usize) -> usize {
        match step {
            0 => 0,
            _ if step >= self.steps => self.count() - 1,
            _ => 1 + (step - 1) * self.planes + plane % self.planes,
        }
    }

    /// The bin that holds the direction with these angles C and γ.
    pub fn bin_at(self, angles_degrees: DVec2) -> usize {
        let node = (angles_degrees / self.spacing_degrees()).round();
        self.bin_of_node(node.x as usize, node.y as usize)
    }

    /// The angles between neighbouring nodes, in C and in γ.
    pub fn spacing_degrees(self) -> DVec2 {
        DVec2::new(360.0 / self.planes as f64, 180.0 / self.steps as f64)
    }

    /// The solid angle of a bin at this `step` of γ, in steradians.
    pub fn solid_angle(self, step: usize) -> f64 {
        let [low, high] = [-0.5, 0.5].map(|side| ((step as f64 + side) / self.steps as f64).clamp(0.0, 1.0) * PI);
        let bins_in_ring = if step == 0 || step == self.steps { 1 } else { self.planes };
        TAU * (low.cos() - high.cos()) / bins_in_ring as f64
    }
}
