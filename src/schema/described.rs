//! The trait of every part of a description, and the wrappers that keep a value's place in its source.

use std::any::{Any, TypeId};
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::diagnostic::Checked;
use super::parameters::SharedValue;
use super::reader::{FieldRules, RonFields, RonNode};
use super::reflection::TypeSchema;
use super::source::{FilePath, Origin, Parameter};
use super::value::{Brackets, InMemory, Value, ValueForm};

/// A type that scene descriptions are made of.
pub trait Described: Any + Send + Sync {
    /// Reads a value, and checks only that it has this type's form. What it means is checked when it is compiled.
    fn read(node: RonNode) -> Checked<Self>
    where
        Self: Sized;

    /// Shows one level of the value, for all that treats every type alike: writing, hashing and searching.
    fn view(&self) -> View<'_>;

    /// Describes the type itself.
    fn schema() -> TypeSchema
    where
        Self: Sized;

    /// The name that the value is written with, such as `Sphere`, or nothing.
    fn kind(&self) -> &'static str {
        ""
    }
}

pub enum View<'a> {
    Number(f64),
    Flag(bool),
    Text(&'a str),
    File(&'a FilePath),
    Memory(Arc<dyn InMemory>),
    /// A variant of an enum, with the name that it is written with, which may be empty, and its contents.
    Variant(&'static str, Option<&'a dyn Described>),
    Group(Brackets, Vec<ViewEntry<'a>>),
}

pub struct ViewEntry<'a> {
    pub key: Option<&'a str>,
    pub value: &'a dyn Described,
    pub origin: &'a Origin,
}

impl ViewEntry<'_> {
    /// Whether this is a field that a parameter leaves out, which matters only when the description is written.
    pub fn is_left_out(&self) -> bool {
        self.origin.parameter.is_some() && (self.value as &dyn Any).is::<LeftOut>()
    }
}

/// The value `None` of a parameter.
struct LeftOut;

impl Described for LeftOut {
    fn read(_: RonNode) -> Checked<Self> {
        Ok(Self)
    }

    fn view(&self) -> View<'_> {
        View::Variant("None", None)
    }

    fn schema() -> TypeSchema {
        TypeSchema::Plain("none")
    }
}

impl View<'_> {
    /// Returns the name of a variant, or else that of its contents.
    pub fn variant_kind(self) -> &'static str {
        match self {
            Self::Variant("", Some(contents)) => contents.kind(),
            Self::Variant(name, _) => name,
            _ => "",
        }
    }

    /// Converts to a [`Value`]. `convert` does so for each value within brackets.
    fn into_value(self, kind: &str, convert: &mut dyn FnMut(&ViewEntry) -> Value) -> Value {
        match self {
            Self::Number(number) => number.into(),
            Self::Flag(flag) => flag.into(),
            Self::Text(text) => text.into(),
            Self::File(file) => Value::of(ValueForm::File(Box::new(file.clone()))),
            Self::Memory(data) => Value::of(ValueForm::Memory(data)),
            Self::Variant(name, None) => Value::kind(name),
            Self::Variant("", Some(contents)) => to_value(contents, convert),
            Self::Variant(name, Some(contents)) => match to_value(contents, convert).form {
                ValueForm::Group(group) if group.name.is_empty() => {
                    Value::of_group(name, Brackets::Round, group.entries)
                }
                named => Value::kind(name).item(Value::of(named)),
            },
            Self::Group(brackets, entries) => {
                let entries = entries.iter().map(|entry| (entry.key.map(Value::from), convert(entry))).collect();
                Value::of_group(kind, brackets, entries)
            }
        }
    }
}

pub fn to_value(described: &dyn Described, convert: &mut dyn FnMut(&ViewEntry) -> Value) -> Value {
    described.view().into_value(described.kind(), convert)
}

/// Converts a description to a [`Value`] in which every parameter is replaced by its value.
pub fn to_plain_value(described: &dyn Described) -> Value {
    to_value(described, &mut |entry| to_plain_value(entry.value))
}

/// Formats a description as RON.
pub fn debug(described: &dyn Described, formatter: &mut fmt::Formatter) -> fmt::Result {
    write!(formatter, "{}", to_plain_value(described))
}

#[derive(Clone, Debug)]
enum Storage<T> {
    Own(T),
    /// The value of a parameter, which all its uses share.
    Shared(Arc<T>),
}

/// A value with its place in a scene file, if it came from one.
#[derive(Clone, Debug)]
pub struct Located<T> {
    value: Storage<T>,
    pub(super) origin: Origin,
}

impl<T> Located<T> {
    /// Makes a value that is the scene's parameter `name`, which [`set_parameter`](crate::SceneDesc::set_parameter) can
    /// change, and which is saved as `Parameter("name")`.
    pub fn parameter(name: &str, value: impl Into<T>) -> Self {
        Self::new(value.into(), Origin { span: None, parameter: Some(Parameter::new(name)) })
    }

    pub(super) fn new(value: T, origin: Origin) -> Self {
        Self { value: Storage::Own(value), origin }
    }

    /// The value itself.
    pub fn get(&self) -> &T {
        match &self.value {
            Storage::Own(value) => value,
            Storage::Shared(value) => value,
        }
    }

    /// The value, to be changed. It then no longer follows a parameter.
    pub fn get_mut(&mut self) -> &mut T
    where
        T: Clone,
    {
        self.origin.parameter = None;
        match &mut self.value {
            Storage::Own(value) => value,
            Storage::Shared(value) => Arc::make_mut(value),
        }
    }

    /// The file that the value was read from, and its line and column there, counted from 1.
    pub fn place(&self) -> Option<(&Path, usize, usize)> {
        let span = self.origin.span.as_ref()?;
        let before = &span.source.text[..span.start()];
        let column = before.chars().rev().take_while(|&c| c != '\n').count();
        Some((&span.source.path, before.matches('\n').count() + 1, column + 1))
    }
}

impl<T: Described> Located<T> {
    pub(crate) fn read(node: RonNode) -> Checked<Self> {
        let span = node.span()?;
        let Some(given) = node.parameter else {
            return Ok(Self::new(T::read(node)?, Origin { span, parameter: None }));
        };
        let read = || Ok(Arc::new(T::read(node)?) as SharedValue);
        let (parameter, value) = given.shared((TypeId::of::<T>(), node.rules.allowed), &read)?;
        let value = value.downcast().expect("each reading is kept under its type");
        Ok(Self { value: Storage::Shared(value), origin: Origin { span, parameter: Some(parameter) } })
    }

    pub(super) fn entry<'a>(&'a self, key: Option<&'a str>) -> ViewEntry<'a> {
        ViewEntry { key, value: self.get(), origin: &self.origin }
    }
}

impl<T> From<T> for Located<T> {
    fn from(value: T) -> Self {
        Self::new(value, Origin::default())
    }
}

#[derive(Clone, Debug)]
enum FieldValue<T> {
    Given(Located<T>),
    /// The field follows a parameter whose value is `None`.
    LeftOut(Origin),
}

/// A field of a description, which may be left out. One that has no default must be given before the scene is compiled.
#[derive(Clone, Debug)]
pub struct Field<T>(Option<Box<FieldValue<T>>>);

impl<T> Field<T> {
    /// The value, if it is given.
    pub fn get(&self) -> Option<&T> {
        self.located().map(Located::get)
    }

    /// The value, to be changed.
    pub fn get_mut(&mut self) -> Option<&mut T>
    where
        T: Clone,
    {
        if let FieldValue::Given(value) = self.0.as_deref_mut()? { Some(value.get_mut()) } else { None }
    }

    /// The value, to be changed, after making it if it is not given. This is the way to add to a list or a map.
    pub fn get_or_default(&mut self) -> &mut T
    where
        T: Clone + Default,
    {
        if self.located().is_none() {
            self.set(T::default());
        }
        self.get_mut().expect("the field has just been given")
    }

    /// The value with its place.
    pub fn located(&self) -> Option<&Located<T>> {
        if let FieldValue::Given(value) = self.0.as_deref()? { Some(value) } else { None }
    }

    /// Gives the field a value.
    pub fn set(&mut self, value: impl Into<T>) {
        *self = Located::from(value.into()).into();
    }

    /// Leaves the field out.
    pub fn clear(&mut self) {
        self.0 = None;
    }
}

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<Located<T>> for Field<T> {
    fn from(value: Located<T>) -> Self {
        Self(Some(Box::new(FieldValue::Given(value))))
    }
}

/// A [`Field`] of any type, so that one loop reads or shows the fields of every struct.
pub trait AnyField {
    fn read(&mut self, node: RonNode) -> Checked<()>;
    fn leave_out(&mut self, origin: Origin);
    fn entry(&self, name: &'static str) -> Option<ViewEntry<'_>>;
}

impl<T: Described> AnyField for Field<T> {
    fn read(&mut self, node: RonNode) -> Checked<()> {
        *self = Located::<T>::read(node)?.into();
        Ok(())
    }

    fn leave_out(&mut self, origin: Origin) {
        self.0 = Some(Box::new(FieldValue::LeftOut(origin)));
    }

    fn entry(&self, name: &'static str) -> Option<ViewEntry<'_>> {
        Some(match self.0.as_deref()? {
            FieldValue::Given(value) => value.entry(Some(name)),
            FieldValue::LeftOut(origin) => ViewEntry { key: Some(name), value: &LeftOut, origin },
        })
    }
}

/// Reads the `fields` of a struct, which have these `names`. A string, or a lone value in brackets, stands for the field `lone`, if
/// that is not empty.
pub fn read_fields(
    node: RonNode,
    names: &[&'static str],
    lone: &'static str,
    fields: &mut [(&FieldRules, &mut dyn AnyField)],
) -> Checked<()> {
    let given = match node.only_item().or(node.is_string().then_some(node)).filter(|_| !lone.is_empty()) {
        Some(mut only) => {
            only.field = lone;
            RonFields { owner: node, values: vec![only] }
        }
        None => node.fields(if node.rules.allowed.is_empty() { names } else { node.rules.allowed })?,
    };
    for (rules, field) in fields {
        let Some(mut value) = given.values.iter().find(|value| value.field == rules.name).copied() else { continue };
        (value.rules, value.field) = (**rules, if rules.is_named_as_owner { node.field } else { rules.name });
        if value.name() != Some("None") {
            field.read(value)?;
        } else if value.parameter.is_some() {
            field.leave_out(Located::<LeftOut>::read(value)?.origin);
        }
    }
    Ok(())
}

pub fn view_fields<'a>(names: &[&'static str], fields: &[&'a dyn AnyField]) -> View<'a> {
    View::Group(Brackets::Round, names.iter().zip(fields).filter_map(|(name, &field)| field.entry(name)).collect())
}

impl Described for f64 {
    fn read(node: RonNode) -> Checked<Self> {
        if let ValueForm::Number(number) = node.value.form { Ok(number) } else { Err(node.expected("a number")) }
    }

    fn view(&self) -> View<'_> {
        View::Number(*self)
    }

    fn schema() -> TypeSchema {
        TypeSchema::Plain("number")
    }
}

impl Described for bool {
    fn read(node: RonNode) -> Checked<Self> {
        node.boolean()
    }

    fn view(&self) -> View<'_> {
        View::Flag(*self)
    }

    fn schema() -> TypeSchema {
        TypeSchema::Plain("flag")
    }
}

impl Described for String {
    fn read(node: RonNode) -> Checked<Self> {
        node.string()
    }

    fn view(&self) -> View<'_> {
        View::Text(self)
    }

    fn schema() -> TypeSchema {
        TypeSchema::Plain("text")
    }
}

impl Described for FilePath {
    fn read(node: RonNode) -> Checked<Self> {
        node.file_path()
    }

    fn view(&self) -> View<'_> {
        View::File(self)
    }

    fn schema() -> TypeSchema {
        TypeSchema::Plain("file")
    }
}
