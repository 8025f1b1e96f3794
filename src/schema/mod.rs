//! The machinery of typed descriptions, which knows nothing of optics.
//!
//! RON text is parsed to a [`Value`], which code can also make. The macros [`fields`] and [`kinds`] declare a struct or
//! an enum together with the way that it is read from a `Value` and written to one. A [`Node`] is a part of a
//! description as the compiler sees it: with its place, the name of its field, and the time for its keyframes.

mod containers;
mod declaration;
mod described;
mod diagnostic;
mod formula;
mod macros;
mod node;
mod number;
mod parameters;
mod reader;
mod reflection;
mod ron_subset;
mod ron_text;
mod source;
mod track;
mod value;
mod walk;
mod writer;

pub use containers::{Argument, Asset, Items, List, NameMap, Tuple};
pub use declaration::ParameterDeclaration;
pub use described::{Described, Field, Located, View, debug, read_fields, view_fields};
pub use diagnostic::{Checked, Diagnostic, Site};
pub(crate) use macros::{conversions, fields, kinds};
pub use node::{AnyNode, Node, Slot};
pub use number::{Expression, Keyframe, Keyframes, Number, Vector};
pub use parameters::ParameterValues;
pub use reader::{FieldRules, RonFields, RonNode};
pub use reflection::{Declaration, MemberSchema, TypeSchema};
pub use ron_text::{leading_name, leading_span, parse_ron};
pub use source::{FilePath, Origin, SourceFile};
pub use track::KeyframeTrack;
pub use value::{InMemory, Value, ValueForm, ValueView};
pub use walk::{check_depth, content_key, format_in};
pub use writer::ValueWriter;
