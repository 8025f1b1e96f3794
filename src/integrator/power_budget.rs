//! Where the power that the lights emit ends up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::scene::CompiledScene;

/// Where the emitted power went, in W over the scene's wavelengths. The other fields sum to `emitted`.
// Its fields, in their order, are part of the format of checkpoints and shards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PowerBudget {
    /// The power that all the lights emitted.
    pub emitted: f64,
    /// The power absorbed by the surface and the interior of each object that absorbed any. Objects of one name count
    /// together.
    pub absorbed: BTreeMap<String, f64>,
    /// The power absorbed by the medium that fills the space outside all solids.
    pub absorbed_by_air: f64,
    /// The power that left the scene.
    pub escaped: f64,
    /// The power that paths still carried when `max_bounces` ended them, or when they were ended as trapped.
    pub cut_off: f64,
}

/// The running sums of a [`PowerBudget`] while light paths are traced, with objects by index. Each term is a sum over
/// paths and lanes of the power times the lane's weight, as in a detector's [tally](crate::sensor::DetectorTally).
#[derive(Clone, Debug, Default)]
pub struct PowerTally {
    pub emitted: f64,
    /// The power absorbed by each object.
    pub absorbed: Vec<f64>,
    pub absorbed_by_air: f64,
    pub escaped: f64,
    pub cut_off: f64,
}

/// An account of the double-entry power budget: a place where power may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PowerAccount {
    Lights,
    Object(u32),
    /// An object at a point where detectors count what it absorbs. The second number is the collector's index of that hit.
    WatchedSurface(u32, u32),
    Air,
    Escaped,
    CutOff,
}

impl PowerTally {
    /// Moves `power` from the first account to the second. Whatever is not moved on has been absorbed, so the budget
    /// always balances, and a surface that made light would show as absorbing less than none.
    #[inline]
    pub fn transfer(&mut self, [from, to]: [PowerAccount; 2], power: f64) {
        if from != to && power.is_finite() {
            self.add(from, -power);
            self.add(to, power);
        }
    }

    #[inline(always)]
    fn add(&mut self, account: PowerAccount, power: f64) {
        match account {
            PowerAccount::Lights => self.emitted -= power,
            PowerAccount::Object(object) | PowerAccount::WatchedSurface(object, _) => {
                self.absorbed[object as usize] += power
            }
            PowerAccount::Air => self.absorbed_by_air += power,
            PowerAccount::Escaped => self.escaped += power,
            PowerAccount::CutOff => self.cut_off += power,
        }
    }

    pub fn new(scene: &CompiledScene) -> Self {
        Self { absorbed: vec![0.0; scene.world.instances().len()], ..Self::default() }
    }

    /// Converts to a budget that lists the objects of `scene` by name. Its terms are still sums over paths.
    pub fn named(self, scene: &CompiledScene) -> PowerBudget {
        let Self { emitted, absorbed, absorbed_by_air, escaped, cut_off } = self;
        let mut budget = PowerBudget { emitted, absorbed: BTreeMap::new(), absorbed_by_air, escaped, cut_off };
        for (object, power) in (0..).zip(absorbed).filter(|entry| entry.1 != 0.0) {
            budget.add_absorbed(&scene.object(object).attributes.name, power);
        }
        budget
    }
}

impl PowerBudget {
    fn add_absorbed(&mut self, name: &str, power: f64) {
        match self.absorbed.get_mut(name) {
            Some(sum) => *sum += power,
            None => _ = self.absorbed.insert(name.into(), power),
        }
    }

    /// Adds the sums of other paths.
    pub(crate) fn add(&mut self, other: &Self) {
        self.emitted += other.emitted;
        other.absorbed.iter().for_each(|(name, &power)| self.add_absorbed(name, power));
        self.absorbed_by_air += other.absorbed_by_air;
        self.escaped += other.escaped;
        self.cut_off += other.cut_off;
    }

    pub(crate) fn scaled(&self, factor: f64) -> Self {
        Self {
            emitted: self.emitted * factor,
            absorbed: self.absorbed.iter().map(|(name, power)| (name.clone(), power * factor)).collect(),
            absorbed_by_air: self.absorbed_by_air * factor,
            escaped: self.escaped * factor,
            cut_off: self.cut_off * factor,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn objects_of_one_name_count_together_and_batches_average() {
        let text = r#"Scene(camera: (position: (0, 0, 9)), environment: (luminance: 1), objects: [
            (name: "baffle", shape: Sphere(center: (0, 0, 0))), (name: "lens", shape: Sphere(center: (3, 0, 0))),
            (name: "baffle", shape: Sphere(center: (6, 0, 0))), (name: "unlit", shape: Sphere(center: (9, 0, 0)))])"#;
        let scene = &crate::Scene::parse(text, "bench.ron").unwrap().compiled;
        let tally = |absorbed: [f64; 4]| PowerTally {
            emitted: 16.0,
            absorbed: absorbed.into(),
            absorbed_by_air: 2.0,
            escaped: 6.0,
            cut_off: 1.0,
        };
        let mut sums = tally([3.0, 0.0, 4.0, 0.0]).named(scene);
        sums.add(&tally([1.0, 4.0, 2.0, 0.0]).named(scene));
        let absorbed = [("baffle".into(), 5.0), ("lens".into(), 2.0)].into();
        assert_eq!(
            sums.scaled(0.5),
            PowerBudget { emitted: 16.0, absorbed, absorbed_by_air: 2.0, escaped: 6.0, cut_off: 1.0 }
        );
    }
}
