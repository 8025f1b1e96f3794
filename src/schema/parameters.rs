//! The values of a scene's parameters, while the scene is read.
//!
//! A parameter's value is read once for each type that it is used as, and those uses share the result. A formula shares
//! the parameters that it names too, so a description takes memory in proportion to its text.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use super::diagnostic::Checked;
use super::source::Parameter;
use super::value::Value;

/// A value of any type that has been read from a parameter.
pub(super) type SharedValue = Arc<dyn Any + Send + Sync>;

/// The type that a value is read as, and the only fields that it may have there.
type ReadAs = (TypeId, &'static [&'static str]);

#[derive(Debug)]
pub(super) struct ParameterValue {
    pub name: String,
    pub value: Value,
    is_used: AtomicBool,
    readings: Mutex<Vec<(ReadAs, Arc<Parameter>, SharedValue)>>,
}

impl ParameterValue {
    /// Returns the value as one type, which `read` makes only the first time.
    pub fn shared(
        &self,
        read_as: ReadAs,
        read: &dyn Fn() -> Checked<SharedValue>,
    ) -> Checked<(Arc<Parameter>, SharedValue)> {
        let readings = || self.readings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, parameter, value)) = readings().iter().find(|reading| reading.0 == read_as) {
            return Ok((parameter.clone(), value.clone()));
        }
        let (parameter, value) = (Parameter::new(&self.name), read()?);
        readings().push((read_as, parameter.clone(), value.clone()));
        Ok((parameter, value))
    }
}

/// The values that `Parameter("name")` may stand for.
#[derive(Debug, Default)]
pub struct ParameterValues(BTreeMap<String, ParameterValue>);

pub(super) static NO_PARAMETERS: ParameterValues = ParameterValues(BTreeMap::new());

impl ParameterValues {
    pub fn set(&mut self, name: &str, value: Value) {
        let (is_used, readings) = Default::default();
        self.0.insert(name.into(), ParameterValue { name: name.into(), value, is_used, readings });
    }

    /// Returns the value of the parameter `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name).map(|found| &found.value)
    }

    /// Returns the parameter `name`, which then counts as used.
    pub(super) fn refer_to(&self, name: &str) -> Option<&ParameterValue> {
        self.0.get(name).inspect(|found| found.is_used.store(true, Relaxed))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.keys().map(String::as_str)
    }

    /// Returns the path of the value at `address` from the scene's root, as [`Value::path_to`] does.
    pub fn path_to(&self, address: usize) -> Option<String> {
        self.0.iter().find_map(|(name, one)| Some(format!(".parameters[{name:?}]{}", one.value.path_to(address)?)))
    }

    /// Returns the parameters that nothing has referred to so far.
    pub fn unused(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.values().filter(|one| !one.is_used.load(Relaxed)).map(|one| (one.name.as_str(), &one.value))
    }
}
