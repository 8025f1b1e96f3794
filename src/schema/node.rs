//! The compiler's access to a description. A [`Node`] is a value with all that a message about it needs, and a [`Slot`]
//! is a field that may have been left out.

use super::containers::{Argument, Items, List, NameMap, Tuple};
use super::described::{Described, Field, Located, View};
use super::diagnostic::{Checked, Diagnostic, Site};
use super::reader::RonNode;
use super::source::Origin;

pub struct Node<'a, T: ?Sized> {
    pub value: &'a T,
    pub(super) origin: &'a Origin,
    /// The name of the field that the value is, or is nested in.
    pub field: &'a str,
    /// The name that the value is written with, such as `Sphere`, or nothing.
    pub kind: &'static str,
    /// The time at which any keyframes in the value are evaluated, in seconds.
    pub time_seconds: f64,
}

/// A node of any type.
pub type AnyNode<'a> = Node<'a, dyn Described>;

impl<T: ?Sized> Clone for Node<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Copy for Node<'_, T> {}

impl<'a, T: ?Sized> Node<'a, T> {
    /// Returns the node for the contents of an enum's variant, which have the same place as the enum.
    pub fn holding<U: ?Sized>(self, value: &'a U) -> Node<'a, U> {
        Node { value, origin: self.origin, field: self.field, kind: self.kind, time_seconds: self.time_seconds }
    }

    pub fn child<U: Described>(self, child: &'a Located<U>) -> Node<'a, U> {
        Node::root(child.get(), &child.origin, self.field, self.time_seconds)
    }

    /// Returns the same value, with another name for its field in messages.
    pub fn called(self, field: &'a str) -> Self {
        Self { field, ..self }
    }

    pub fn at_time(self, time_seconds: f64) -> Self {
        Self { time_seconds, ..self }
    }

    pub fn site(self) -> Site {
        Site::of(&self.origin.span)
    }

    pub fn diagnostic(self, message: impl Into<String>) -> Diagnostic {
        self.site().diagnostic(message)
    }

    /// Returns the error "the field must be ...", which `what` completes.
    pub fn expected(self, what: impl std::fmt::Display) -> Diagnostic {
        self.site().expected(self.field, &what, self.is_keyframes())
    }

    pub fn is_keyframes(self) -> bool {
        matches!(self.kind, "Keys" | "SmoothKeys")
    }

    fn owner_name(self) -> &'a str {
        if self.kind.is_empty() { self.field } else { self.kind }
    }
}

impl<'a, T: Described> Node<'a, T> {
    pub fn root(value: &'a T, origin: &'a Origin, field: &'a str, time_seconds: f64) -> Self {
        Self { value, origin, field, kind: value.kind(), time_seconds }
    }

    pub fn any(self) -> AnyNode<'a> {
        self.holding(self.value as &dyn Described)
    }
}

impl<'a> AnyNode<'a> {
    /// Returns the values within this one's brackets. Those of a struct are its fields that are given.
    pub fn children(self) -> Vec<Self> {
        match self.value.view() {
            View::Variant(_, Some(contents)) => self.holding(contents).children(),
            View::Group(_, entries) => {
                let child = |entry: super::described::ViewEntry<'a>| Self {
                    value: entry.value,
                    origin: entry.origin,
                    field: entry.key.unwrap_or(self.field),
                    kind: entry.value.kind(),
                    ..self
                };
                entries.into_iter().filter(|entry| !entry.is_left_out()).map(child).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Refuses a field of a struct that is not among the `names` that it may have in this use.
    pub fn allow_only(self, names: &[&str]) -> Checked<()> {
        match self.children().into_iter().find(|child| !names.contains(&child.field)) {
            Some(stray) => Err(Diagnostic::unknown_field(stray.site(), self.owner_name(), stray.field, names)),
            None => Ok(()),
        }
    }
}

impl<'a, T: Described> Node<'a, List<T>> {
    pub fn items(self) -> impl ExactSizeIterator<Item = Node<'a, T>> + Clone {
        self.value.0.iter().map(move |item| self.child(item))
    }
}

impl<'a, T: Described> Node<'a, Items<T>> {
    pub fn items(self) -> impl ExactSizeIterator<Item = Node<'a, T>> {
        self.value.0.iter().map(move |item| self.child(item))
    }
}

impl<'a, T: Described, const N: usize> Node<'a, Tuple<T, N>> {
    pub fn items(self) -> [Node<'a, T>; N] {
        self.value.0.each_ref().map(|item| self.child(item))
    }
}

impl<'a, T: ?Sized> Node<'a, T> {
    /// Returns the node for the one value in the brackets of this one's kind.
    pub fn argument<U: Described>(self, argument: &'a Argument<U>) -> Node<'a, U> {
        self.child(&argument.0)
    }
}

impl<'a, T: Described> Node<'a, NameMap<T>> {
    pub fn entries(self) -> impl Iterator<Item = (&'a str, Node<'a, T>)> {
        self.value.entries.iter().map(move |(name, value)| (name.as_str(), self.child(value)))
    }

    pub fn entry(self, name: &str) -> Option<Node<'a, T>> {
        Some(self.child(&self.value.entries[*self.value.indices.get(name)?].1))
    }
}

impl RonNode<'_> {
    /// Reads the value as a `T`, and passes its node to `check`. This serves a value that is not part of a scene.
    pub fn read_as<T: Described, R>(self, check: impl FnOnce(Node<T>) -> Checked<R>) -> Checked<R> {
        let read = Located::<T>::read(self)?;
        check(Node::root(read.get(), &read.origin, self.field, 0.0))
    }
}

pub struct Slot<'a, T> {
    owner: AnyNode<'a>,
    name: &'static str,
    node: Option<Node<'a, T>>,
}

impl<T> Clone for Slot<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<'_, T> {}

impl<'a, T: Described> Slot<'a, T> {
    pub fn new(owner: AnyNode<'a>, name: &'static str, is_named_as_owner: bool, field: &'a Field<T>) -> Self {
        let label = if is_named_as_owner { owner.field } else { name };
        Self { owner, name, node: field.located().map(|value| owner.child(value).called(label)) }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn get(self) -> Option<Node<'a, T>> {
        self.node
    }

    pub fn any(self) -> Option<AnyNode<'a>> {
        self.node.map(Node::any)
    }

    pub fn is_given(self) -> bool {
        self.node.is_some()
    }

    pub fn value(self) -> Option<&'a T> {
        self.node.map(|node| node.value)
    }

    /// Returns a copy of the field, with its place, for use in another description.
    pub fn cloned(self) -> Field<T>
    where
        T: Clone,
    {
        self.node.map_or_else(Field::default, |node| Located::new(node.value.clone(), node.origin.clone()).into())
    }

    /// Returns the field's node, or else one for `default` at the place of the field's owner.
    pub fn or(self, default: &'a T) -> Node<'a, T> {
        self.node.unwrap_or(Node { field: self.name, kind: default.kind(), ..self.owner.holding(default) })
    }

    /// Returns the node that has this field.
    pub fn owner(self) -> AnyNode<'a> {
        self.owner
    }

    /// Returns the field's node, or else its owner's, for a message about either.
    pub fn or_owner(self) -> AnyNode<'a> {
        self.any().unwrap_or(self.owner)
    }

    pub fn required(self) -> Checked<Node<'a, T>> {
        self.node.ok_or_else(|| missing_field(self.owner, self.name))
    }

    pub fn read_or<R>(self, default: R, read: impl FnOnce(Node<'a, T>) -> Checked<R>) -> Checked<R> {
        match self.node {
            Some(node) => read(node),
            None => Ok(default),
        }
    }

    pub fn optional<R>(self, read: impl FnOnce(Node<'a, T>) -> Checked<R>) -> Checked<Option<R>> {
        match self.node {
            Some(node) => Ok(Some(read(node)?)),
            None => Ok(None),
        }
    }
}

fn missing_field(owner: AnyNode, name: &str) -> Diagnostic {
    owner.diagnostic(format!("`{}` needs the field `{name}`", owner.owner_name()))
}

impl Slot<'_, bool> {
    pub fn flag_or(self, default: bool) -> bool {
        self.value().map_or(default, |flag| *flag)
    }
}

impl<'a, T: Described> Slot<'a, List<T>> {
    /// Returns the items of the list, of which there are none if it is left out.
    pub fn items(self) -> impl Iterator<Item = Node<'a, T>> {
        self.node.into_iter().flat_map(|list| list.items())
    }
}

impl<'a, T: Described> Slot<'a, NameMap<T>> {
    /// Returns the entries of the map, of which there are none if it is left out.
    pub fn entries(self) -> impl Iterator<Item = (&'a str, Node<'a, T>)> {
        self.node.into_iter().flat_map(|map| map.entries())
    }
}
