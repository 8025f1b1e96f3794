//! The lists, tuples and maps of a description, and its references to files or to data in memory.

use std::any::Any;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::described::{Described, Located, View};
use super::diagnostic::Checked;
use super::reader::RonNode;
use super::reflection::TypeSchema;
use super::source::FilePath;
use super::value::{Brackets, InMemory, ValueForm};

fn read_all<T: Described>(nodes: &[RonNode]) -> Checked<Vec<Located<T>>> {
    let mut all = Vec::with_capacity(nodes.len());
    for &node in nodes {
        all.push(Located::read(node)?);
    }
    Ok(all)
}

fn view_all<T: Described>(brackets: Brackets, items: &[Located<T>]) -> View<'_> {
    View::Group(brackets, items.iter().map(|item| item.entry(None)).collect())
}

macro_rules! sequences {
    ($($(#[$doc:meta])* $name:ident, read by $read:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name<T>(pub Vec<Located<T>>);

        impl<T> $name<T> {
            /// Adds an item at the end.
            pub fn push(&mut self, item: impl Into<T>) {
                self.0.push(Located::from(item.into()));
            }
        }

        impl<T> Default for $name<T> {
            fn default() -> Self {
                Self(Vec::new())
            }
        }

        impl<T, U: Into<T>> FromIterator<U> for $name<T> {
            fn from_iter<I: IntoIterator<Item = U>>(items: I) -> Self {
                Self(items.into_iter().map(|item| Located::from(item.into())).collect())
            }
        }

        impl<T, U: Into<T>> From<Vec<U>> for $name<T> {
            fn from(items: Vec<U>) -> Self {
                items.into_iter().collect()
            }
        }

        impl<T, U: Into<T>, const N: usize> From<[U; N]> for $name<T> {
            fn from(items: [U; N]) -> Self {
                items.into_iter().collect()
            }
        }

        impl<T: Described> Described for $name<T> {
            fn read(node: RonNode) -> Checked<Self> {
                node.read_each(RonNode::$read, Located::read).map(Self)
            }

            fn view(&self) -> View<'_> {
                view_all(Brackets::Square, &self.0)
            }

            fn schema() -> TypeSchema {
                TypeSchema::Container("list", T::schema, None)
            }
        }
    )*};
}

sequences! {
    /// A list, `[a, b]`. Arrays, vectors and iterators convert to it.
    List, read by list;
    /// Any number of values, in round or square brackets. Arrays, vectors and iterators convert to it.
    Items, read by items;
}

/// Exactly `N` values, such as `(640, 480)`. An array converts to it.
#[derive(Clone, Debug)]
pub struct Tuple<T, const N: usize>(pub [Located<T>; N]);

impl<T, U: Into<T>, const N: usize> From<[U; N]> for Tuple<T, N> {
    fn from(items: [U; N]) -> Self {
        Self(items.map(|item| Located::from(item.into())))
    }
}

impl<T: Described, const N: usize> Described for Tuple<T, N> {
    fn read(node: RonNode) -> Checked<Self> {
        let items = read_all(&node.tuple::<N>(node.rules.example)?)?;
        Ok(Self(items.try_into().ok().expect("there is a value for each node")))
    }

    fn view(&self) -> View<'_> {
        view_all(Brackets::Round, &self.0)
    }

    fn schema() -> TypeSchema {
        TypeSchema::Container("tuple", T::schema, Some(N))
    }
}

/// The one value between the brackets of a kind, such as the 30 of `RotateY(30)`.
#[derive(Clone, Debug)]
pub struct Argument<T>(pub Box<Located<T>>);

impl<T> Argument<T> {
    /// Wraps a value.
    pub fn new(value: impl Into<T>) -> Self {
        Self(Box::new(Located::from(value.into())))
    }
}

impl<T: Described> Described for Argument<T> {
    fn read(node: RonNode) -> Checked<Self> {
        let [only] = node.tuple(node.rules.example)?;
        Ok(Self(Box::new(Located::read(only)?)))
    }

    fn view(&self) -> View<'_> {
        View::Group(Brackets::Round, vec![self.0.entry(None)])
    }

    fn schema() -> TypeSchema {
        TypeSchema::Container("argument", T::schema, None)
    }
}

/// Values by name, such as the `materials`, in the order in which they were added. Pairs of a name and a value convert
/// to it.
#[derive(Clone, Debug)]
pub struct NameMap<T> {
    pub(super) entries: Vec<(String, Located<T>)>,
    pub(super) indices: HashMap<String, usize>,
}

impl<T> NameMap<T> {
    /// Adds a value, or replaces the one that has this name.
    pub fn insert(&mut self, name: impl Into<String>, value: impl Into<T>) {
        self.insert_located(name.into(), Located::from(value.into()));
    }

    pub(super) fn insert_located(&mut self, name: String, value: Located<T>) {
        let index = *self.indices.entry(name.clone()).or_insert(self.entries.len());
        match self.entries.get_mut(index) {
            Some(entry) => entry.1 = value,
            None => self.entries.push((name, value)),
        }
    }

    /// The value that has this name.
    pub fn get(&self, name: &str) -> Option<&T> {
        Some(self.entries[*self.indices.get(name)?].1.get())
    }

    /// The value that has this name, to be changed.
    pub fn get_mut(&mut self, name: &str) -> Option<&mut T>
    where
        T: Clone,
    {
        Some(self.entries[*self.indices.get(name)?].1.get_mut())
    }

    /// The names and values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.entries.iter().map(|(name, value)| (name.as_str(), value.get()))
    }
}

impl<T> Default for NameMap<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), indices: HashMap::new() }
    }
}

impl<T, K: Into<String>, U: Into<T>> FromIterator<(K, U)> for NameMap<T> {
    fn from_iter<I: IntoIterator<Item = (K, U)>>(entries: I) -> Self {
        let mut map = Self::default();
        entries.into_iter().for_each(|(name, value)| map.insert(name, value));
        map
    }
}

impl<T, K: Into<String>, U: Into<T>, const N: usize> From<[(K, U); N]> for NameMap<T> {
    fn from(entries: [(K, U); N]) -> Self {
        entries.into_iter().collect()
    }
}

impl<T: Described> Described for NameMap<T> {
    fn read(node: RonNode) -> Checked<Self> {
        let mut map = Self::default();
        for (name, value) in node.entries()? {
            map.insert_located(name.into(), Located::read(value)?);
        }
        Ok(map)
    }

    fn view(&self) -> View<'_> {
        View::Group(Brackets::Curly, self.entries.iter().map(|(name, value)| value.entry(Some(name))).collect())
    }

    fn schema() -> TypeSchema {
        TypeSchema::Container("map", T::schema, None)
    }
}

/// A mesh, an image or a grid. The name of a file converts to it, and so do the data themselves.
#[derive(Clone, Debug)]
pub enum Asset<T> {
    /// A file, which is read when the scene is compiled.
    File(FilePath),
    /// Data in memory. Clones share them, and they are compiled once for all their uses.
    Memory(Arc<T>),
}

impl<T> From<&str> for Asset<T> {
    fn from(name: &str) -> Self {
        Self::File(name.into())
    }
}

impl<T> From<PathBuf> for Asset<T> {
    fn from(path: PathBuf) -> Self {
        Self::File(path.into())
    }
}

impl<T> From<Arc<T>> for Asset<T> {
    fn from(data: Arc<T>) -> Self {
        Self::Memory(data)
    }
}

impl<T: InMemory> Described for Asset<T> {
    fn read(node: RonNode) -> Checked<Self> {
        let ValueForm::Memory(data) = &node.value.form else { return node.file_path().map(Self::File) };
        let any: Arc<dyn Any + Send + Sync> = data.clone();
        let noun = data.noun_and_extension()[0];
        any.downcast()
            .map(Self::Memory)
            .map_err(|_| node.diagnostic(format!("`{}` cannot take this {noun}", node.field)))
    }

    fn view(&self) -> View<'_> {
        match self {
            Self::File(file) => View::File(file),
            Self::Memory(data) => View::Memory(data.clone()),
        }
    }

    fn schema() -> TypeSchema {
        TypeSchema::Asset(std::any::type_name::<T>())
    }
}
