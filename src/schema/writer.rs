//! Converts a description to a [`Value`], and gathers its parameters.

use std::collections::HashSet;
use std::sync::Arc;

use super::described::{Described, ViewEntry, to_plain_value, to_value};
use super::source::FilePath;
use super::value::{Brackets, Value, ValueForm};

/// Converts a description to a [`Value`] that keeps its spans and refers to its parameters by name.
#[derive(Default)]
pub struct ValueWriter<'a> {
    /// The parameters that have been met, with their values.
    pub parameters: Vec<(String, Value)>,
    /// The files whose names a parameter also gives as plain text, each after the name of that parameter.
    pub files_used_as_text: Vec<(String, FilePath)>,
    /// The parameters whose values are about to be replaced, so that their present values need not agree.
    replaced: &'a [&'a str],
    /// The addresses of the parameters whose values are in `parameters` already.
    gathered: HashSet<usize>,
}

impl<'a> ValueWriter<'a> {
    /// Makes a writer for a description whose parameters of these `names` are about to get other values.
    pub fn replacing(names: &'a [&'a str]) -> Self {
        Self { replaced: names, ..Self::default() }
    }

    pub fn write(&mut self, described: &dyn Described) -> Value {
        let mut value = to_value(described, &mut |entry| self.write_entry(entry));
        // A formula finds the scene's parameters by their names.
        if let ValueForm::Group(group) = &mut value.form
            && let ("Expr", [_, (_, variables)]) = (group.name.as_str(), &group.entries[..])
            && variables
                .entries()
                .iter()
                .all(|(name, value)| name.clone().is_some_and(|name| *value == Value::kind("Parameter").item(name)))
        {
            group.entries.pop();
        }
        value
    }

    /// Writes a part of a parameter's value, which can refer to other parameters only in a formula.
    fn write_within_parameter(&mut self, entry: &ViewEntry) -> Value {
        let value = match entry.value.kind() {
            "Expr" => self.write(entry.value),
            _ => to_value(entry.value, &mut |inner| self.write_within_parameter(inner)),
        };
        Value { span: entry.origin.span.clone(), ..value }
    }

    fn write_entry(&mut self, entry: &ViewEntry) -> Value {
        let Some(parameter) = &entry.origin.parameter else {
            return Value { span: entry.origin.span.clone(), ..self.write(entry.value) };
        };
        let (name, address) = (parameter.name.as_str(), Arc::as_ptr(parameter).addr());
        if !self.gathered.contains(&address) {
            // A parameter can have only one value.
            let value = self.write_within_parameter(entry);
            match self.parameters.iter_mut().find(|known| known.0 == name) {
                Some(_) if self.replaced.contains(&name) => {}
                Some(known) if agree(&known.1, &value) => {
                    unite(&mut known.1, &value, &mut |file| self.files_used_as_text.push((name.into(), file.clone())));
                }
                Some(_) => return value,
                None => self.parameters.push((name.into(), value)),
            }
            self.gathered.insert(address);
        }
        Value::kind("Parameter").item(name)
    }

    /// Converts a description to a value that has no parameters.
    pub fn plain(described: &dyn Described) -> Value {
        to_plain_value(described)
    }
}

/// Whether one value can stand for both. They may differ in that one has text where the other has the name of a file, or
/// a tuple where the other has a list.
fn agree(first: &Value, second: &Value) -> bool {
    match (&first.form, &second.form) {
        (ValueForm::Text(text), ValueForm::File(file)) | (ValueForm::File(file), ValueForm::Text(text)) => {
            text == file.name()
        }
        (ValueForm::Group(own), ValueForm::Group(other)) => {
            (own.brackets == other.brackets || matches!(own.entries.first(), Some((None, _))))
                && (&own.name, own.entries.len()) == (&other.name, other.entries.len())
                && own
                    .entries
                    .iter()
                    .zip(&other.entries)
                    .all(|(own, other)| own.0 == other.0 && agree(&own.1, &other.1))
        }
        _ => first == second,
    }
}

/// Makes `known` stand for `other` too, with which it agrees. `report` is called with each file that one has as text.
fn unite(known: &mut Value, other: &Value, report: &mut dyn FnMut(&FilePath)) {
    match (&mut known.form, &other.form) {
        (ValueForm::File(file), ValueForm::Text(_)) => report(file),
        (form @ ValueForm::Text(_), ValueForm::File(file)) => {
            report(file);
            *form = other.form.clone();
        }
        (ValueForm::Group(own), ValueForm::Group(other)) => {
            if other.brackets == Brackets::Square {
                own.brackets = Brackets::Square;
            }
            own.entries.iter_mut().zip(&other.entries).for_each(|(own, other)| unite(&mut own.1, &other.1, report));
        }
        _ => {}
    }
}
