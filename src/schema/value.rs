//! [`Value`], the dynamically typed form of a description: what RON text is parsed to and written from.

use std::any::Any;
use std::fmt::{self, Write};
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::source::{FilePath, Span};

/// A value that is longer than this is written with one of its parts on each line.
const LINE_WIDTH: usize = 120;

/// Data in memory that stand where a scene file would name a file.
pub trait InMemory: Any + Send + Sync + RefUnwindSafe + fmt::Debug {
    /// The word for the data, such as "mesh", and the extension of the file that they are saved as.
    fn noun_and_extension(&self) -> [&'static str; 2];

    /// Writes a file from which the same data are read.
    fn save(&self, file: &mut dyn std::io::Write) -> std::io::Result<()>;

    /// Writes bytes that identify the data, and that are the same in every release.
    fn identify(&self, hash: &mut dyn std::io::Write) -> std::io::Result<()> {
        self.save(hash)
    }
}

impl PartialEq for dyn InMemory {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brackets {
    Round,
    Square,
    Curly,
}

/// The values between a pair of brackets, each with its field name or map key if it has one.
#[derive(Clone, Debug, PartialEq)]
pub struct ValueGroup {
    /// The kind before the brackets, or nothing.
    pub name: String,
    pub brackets: Brackets,
    pub entries: Vec<(Option<Value>, Value)>,
}

/// What can make the items of a list, one at a time.
pub trait ItemSource: Send + Sync + RefUnwindSafe + fmt::Debug {
    fn items(&self) -> Box<dyn Iterator<Item = Value> + '_>;
}

/// Several lists, one after another.
impl ItemSource for Vec<Value> {
    fn items(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        Box::new(self.iter().flat_map(|list| match &list.form {
            ValueForm::Deferred(list) => list.source.items(),
            _ => Box::new(list.entries().iter().map(|entry| entry.1.clone())),
        }))
    }
}

/// A long list in square brackets, whose items are made only when they are wanted. They take many times the memory of
/// their text, so a description reads them one at a time.
#[derive(Debug)]
pub struct DeferredList {
    pub source: Box<dyn ItemSource>,
    /// All the items, if anything has needed them together.
    whole: OnceLock<ValueGroup>,
}

impl DeferredList {
    fn whole(&self) -> &ValueGroup {
        self.whole.get_or_init(|| {
            let entries = self.source.items().map(|item| (None, item)).collect();
            ValueGroup { name: String::new(), brackets: Brackets::Square, entries }
        })
    }
}

impl PartialEq for DeferredList {
    fn eq(&self, other: &Self) -> bool {
        self.whole() == other.whole()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ValueForm {
    Number(f64),
    Flag(bool),
    Text(String),
    File(Box<FilePath>),
    Memory(Arc<dyn InMemory>),
    Group(Box<ValueGroup>),
    Deferred(Arc<DeferredList>),
    /// Valid RON that no scene has a use for, such as a character.
    Other,
}

/// Anything that a scene file can hold, with kinds and fields named by strings, as the manual gives them. It serves
/// where names are known only as the program runs, and [`SceneDesc`](crate::SceneDesc) serves otherwise.
/// [`Scene::build`](crate::Scene::build) makes a scene of it. It displays as RON, so it can also be saved as a scene
/// file, unless it holds data in memory, which only [`SceneDesc::save`](crate::SceneDesc::save) writes.
///
/// ```
/// use brewster::Value;
///
/// let ball = Value::kind("Sphere").with("center", [0, 1, 0]).with("radius", 0.5);
/// let object = Value::fields().with("shape", ball).with("material", "glass");
/// assert_eq!(object.to_string(), r#"(shape: Sphere(center: (0, 1, 0), radius: 0.5), material: "glass")"#);
/// assert_eq!(Value::kind("Blackbody").item(3200).to_string(), "Blackbody(3200)");
/// ```
///
/// Numbers, `bool` and text convert to it, and an array becomes a tuple. So do meshes, images and grids in memory, which
/// stand in place of the name of a file.
#[derive(Clone, Debug)]
#[must_use]
pub struct Value {
    pub(crate) form: ValueForm,
    pub(crate) span: Option<Span>,
}

/// The outermost level of a [`Value`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ValueView<'a> {
    /// A number.
    Number(f64),
    /// `true` or `false`.
    Flag(bool),
    /// Text.
    Text(&'a str),
    /// The path by which a file is opened.
    File(&'a Path),
    /// What is in round brackets, each with its name if it has one, after a kind that may be empty.
    Kind(&'a str, Vec<(Option<&'a str>, &'a Value)>),
    /// The items of a list.
    List(Vec<&'a Value>),
    /// The names and the values of a map.
    Map(Vec<(&'a str, &'a Value)>),
    /// Data in memory.
    Opaque,
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.form == other.form
    }
}

impl Value {
    /// Starts a value of a named kind, such as `Sphere` or `Vcm`, to which any fields or items are then added.
    pub fn kind(name: &str) -> Self {
        Self::of_group(name, Brackets::Round, Vec::new())
    }

    /// Starts a set of fields with no kind before them, as a camera or an object has.
    pub fn fields() -> Self {
        Self::kind("")
    }

    /// Makes a list, such as the `objects` or a `transform`.
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        items.into_iter().fold(Self::of_group("", Brackets::Square, Vec::new()), Self::item)
    }

    /// Makes a map from names to values, such as the `materials`.
    pub fn map(entries: impl IntoIterator<Item = (impl AsRef<str>, impl Into<Self>)>) -> Self {
        let empty = Self::of_group("", Brackets::Curly, Vec::new());
        entries.into_iter().fold(empty, |map, (name, value)| map.with(name.as_ref(), value))
    }

    /// Adds a field.
    pub fn with(self, name: &str, value: impl Into<Self>) -> Self {
        self.with_entry(Some(name.into()), value.into())
    }

    /// Adds a value that has no name, as in `RotateY(30)`.
    pub fn item(self, value: impl Into<Self>) -> Self {
        self.with_entry(None, value.into())
    }

    /// Shows what the value is, and the values that are directly within it.
    pub fn view(&self) -> ValueView<'_> {
        let entries = || self.entries().iter().map(|(key, value)| (key.as_ref().and_then(Self::as_text), value));
        match (&self.form, self.brackets()) {
            (ValueForm::Number(number), _) => ValueView::Number(*number),
            (ValueForm::Flag(flag), _) => ValueView::Flag(*flag),
            (ValueForm::Text(text), _) => ValueView::Text(text),
            (ValueForm::File(file), _) => ValueView::File(file.path()),
            (_, Some(Brackets::Round)) => ValueView::Kind(self.name(), entries().collect()),
            (_, Some(Brackets::Square)) => ValueView::List(entries().map(|entry| entry.1).collect()),
            (_, Some(Brackets::Curly)) => {
                ValueView::Map(entries().map(|(key, value)| (key.unwrap_or_default(), value)).collect())
            }
            (_, None) => ValueView::Opaque,
        }
    }

    pub(crate) fn with_entry(mut self, key: Option<Self>, value: Self) -> Self {
        let ValueForm::Group(group) = &mut self.form else {
            return Self::kind(&self.to_string()).with_entry(key, value);
        };
        group.entries.push((key, value));
        self
    }

    pub(crate) fn of(form: ValueForm) -> Self {
        Self { form, span: None }
    }

    pub(super) fn of_group(name: &str, brackets: Brackets, entries: Vec<(Option<Self>, Self)>) -> Self {
        Self::of(ValueForm::Group(Box::new(ValueGroup { name: name.into(), brackets, entries })))
    }

    pub(crate) fn deferred(source: impl ItemSource + 'static) -> Self {
        Self::of(ValueForm::Deferred(Arc::new(DeferredList { source: Box::new(source), whole: OnceLock::new() })))
    }

    /// Makes one list of the items of several.
    pub(crate) fn joined(lists: Vec<Self>) -> Self {
        let is_long = lists.iter().any(|list| matches!(list.form, ValueForm::Deferred(_)));
        if is_long { Self::deferred(lists) } else { Self::list(lists.items()) }
    }

    #[inline]
    pub(crate) fn group(&self) -> Option<&ValueGroup> {
        match &self.form {
            ValueForm::Group(group) => Some(group),
            ValueForm::Deferred(list) => Some(list.whole()),
            _ => None,
        }
    }

    /// The kind before the brackets, which is empty if there is none.
    #[inline]
    pub(crate) fn name(&self) -> &str {
        if let ValueForm::Group(group) = &self.form { &group.name } else { "" }
    }

    #[inline]
    pub(crate) fn brackets(&self) -> Option<Brackets> {
        match &self.form {
            ValueForm::Group(group) => Some(group.brackets),
            ValueForm::Deferred(_) => Some(Brackets::Square),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn entries(&self) -> &[(Option<Self>, Self)] {
        self.group().map_or(&[], |group| &group.entries)
    }

    pub(crate) fn as_text(&self) -> Option<&str> {
        match &self.form {
            ValueForm::Text(text) => Some(text),
            ValueForm::File(file) => Some(file.name()),
            _ => None,
        }
    }

    /// Calls `visit` with each value that has no others within it.
    pub(crate) fn for_each_leaf(&mut self, visit: &mut dyn FnMut(&mut ValueForm)) {
        match &mut self.form {
            ValueForm::Group(group) => group.entries.iter_mut().for_each(|entry| entry.1.for_each_leaf(visit)),
            leaf => visit(leaf),
        }
    }

    /// Returns the path, such as `.objects[3].shape`, to the value or field name whose span is at `address`.
    pub(crate) fn path_to(&self, address: usize) -> Option<String> {
        let is_here = |value: &Self| std::ptr::from_ref(&value.span).addr() == address;
        if is_here(self) {
            return Some(String::new());
        }
        let group = self.group()?;
        group.entries.iter().enumerate().find_map(|(index, (key, value))| {
            let rest = if key.as_ref().is_some_and(is_here) { String::new() } else { value.path_to(address)? };
            Some(group.brackets.path_step(key.as_ref().and_then(Self::as_text), index) + &rest)
        })
    }

    /// Returns the RON text on one line.
    pub(crate) fn to_line(&self) -> String {
        let mut text = String::new();
        self.write_line(&mut text, usize::MAX).ok();
        text
    }

    /// Appends the RON text, and fails once `text` is longer than `limit`.
    fn write_line(&self, text: &mut String, limit: usize) -> fmt::Result {
        match &self.form {
            ValueForm::Number(number) => text.push_str(format!("{number:?}").trim_end_matches(".0")),
            ValueForm::Flag(flag) => write!(text, "{flag}")?,
            ValueForm::Text(_) | ValueForm::File(_) => {
                text.push_str(&ron::to_string(self.as_text().unwrap_or_default()).unwrap_or_default());
            }
            ValueForm::Memory(data) => write!(text, "\"({} in memory)\"", data.noun_and_extension()[0])?,
            ValueForm::Other => text.push_str(self.span.as_ref().map_or("()", Span::text)),
            ValueForm::Deferred(list) => Self::list(list.source.items()).write_line(text, limit)?,
            ValueForm::Group(group) if group.entries.is_empty() && !group.name.is_empty() => text.push_str(&group.name),
            ValueForm::Group(group) => {
                let [open, close] = group.brackets.characters();
                write!(text, "{}{open}", group.name)?;
                for (index, (key, value)) in group.entries.iter().enumerate() {
                    if text.len() > limit {
                        return Err(fmt::Error);
                    }
                    text.push_str(if index > 0 { ", " } else { "" });
                    group.write_key(key, text);
                    value.write_line(text, limit)?;
                }
                text.push(close);
            }
        }
        if text.len() > limit { Err(fmt::Error) } else { Ok(()) }
    }

    fn write_indented(&self, text: &mut String, depth: usize) {
        let start = text.len();
        let fits = self.write_line(text, start + LINE_WIDTH).is_ok();
        let Some(group) = self.group().filter(|group| !fits && !group.entries.is_empty()) else { return };
        let [open, close] = group.brackets.characters();
        text.truncate(start);
        text.push_str(&group.name);
        text.push(open);
        if let [(None, only)] = &group.entries[..]
            && !group.name.is_empty()
        {
            only.write_indented(text, depth);
            return text.push(close);
        }
        let indent = "    ".repeat(depth);
        for (key, value) in &group.entries {
            text.extend(["\n    ", &indent]);
            group.write_key(key, text);
            value.write_indented(text, depth + 1);
            text.push(',');
        }
        text.extend(["\n", &indent]);
        text.push(close);
    }
}

impl Brackets {
    fn characters(self) -> [char; 2] {
        match self {
            Self::Round => ['(', ')'],
            Self::Square => ['[', ']'],
            Self::Curly => ['{', '}'],
        }
    }

    /// Returns the step of a field's path that leads to the entry with this `key`, or else this `index`.
    pub fn path_step(self, key: Option<&str>, index: usize) -> String {
        match key {
            Some(key) if self == Self::Curly => format!("[{key:?}]"),
            Some(key) => format!(".{key}"),
            None => format!("[{index}]"),
        }
    }
}

impl ValueGroup {
    fn write_key(&self, key: &Option<Value>, text: &mut String) {
        let Some(key) = key else { return };
        match key.as_text().filter(|_| self.brackets != Brackets::Curly) {
            Some(field) => text.push_str(field),
            None => text.push_str(&key.to_line()),
        }
        text.push_str(": ");
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write_indented(&mut text, 0);
        formatter.write_str(&text)
    }
}

macro_rules! from_literals {
    ($($type:ty => $form:expr),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                let form: fn($type) -> ValueForm = $form;
                Self::of(form(value))
            }
        }
    )*};
}

from_literals!(
    f64 => ValueForm::Number,
    i32 => |number| ValueForm::Number(number.into()),
    u32 => |number| ValueForm::Number(number.into()),
    usize => |number| ValueForm::Number(number as f64),
    bool => ValueForm::Flag,
    &str => |text| ValueForm::Text(text.into()),
    String => ValueForm::Text
);

impl<T: Into<Self>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        items.into_iter().fold(Self::fields(), Self::item)
    }
}
