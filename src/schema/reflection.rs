//! The types of a description as data, from which other languages make classes of their own.

use serde_json::{Map, Value as Json, json};

/// A type whose schema is found only when it is wanted, since types contain each other.
pub type SchemaOf = fn() -> TypeSchema;

pub enum TypeSchema {
    /// `number`, `flag`, `text`, `file` or `expression`.
    Plain(&'static str),
    /// A file, or data in memory of the type with this name.
    Asset(&'static str),
    /// `list`, `map`, `argument` or `tuple`, with the type of its items and, if that is fixed, their number.
    Container(&'static str, SchemaOf, Option<usize>),
    /// The name of a Rust type, what it is, and its fields or its variants.
    Declared(&'static str, &'static Declaration, &'static [MemberSchema]),
}

pub struct Declaration {
    pub doc: &'static str,
    pub is_enum: bool,
    /// The kind that a struct is always written with, and the field that a lone value stands for. Both may be empty.
    pub kind: &'static str,
    pub lone: &'static str,
}

/// A field, or a variant. A variant that is written without its name has none here.
pub struct MemberSchema {
    pub name: &'static str,
    pub doc: &'static str,
    pub contents: Option<SchemaOf>,
    /// See [`FieldRules::allowed`](super::FieldRules::allowed).
    pub allowed: &'static [&'static str],
}

impl TypeSchema {
    /// A reference to the type, as JSON. Adds it to the `declared` types if it is one, with all those that it contains.
    pub fn to_json(&self, declared: &mut Map<String, Json>) -> Json {
        match *self {
            Self::Plain(form) => json!({ "form": form }),
            Self::Asset(name) => json!({ "form": "asset", "name": name }),
            Self::Container(form, item, count) => {
                json!({ "form": form, "item": item().to_json(declared), "count": count })
            }
            Self::Declared(name, &Declaration { doc, is_enum, kind, lone }, members) => {
                if !declared.contains_key(name) {
                    declared.insert(name.into(), Json::Null);
                    let member = |&MemberSchema { name, doc, contents, allowed }: &MemberSchema| {
                        let contents = contents.map(|schema| schema().to_json(declared));
                        json!({ "name": name, "doc": doc.trim(), "type": contents, "allowed": allowed })
                    };
                    let members: Vec<Json> = members.iter().map(member).collect();
                    declared[name] = json!({ "doc": doc.trim(), "kind": kind, "lone": lone, "members": members });
                }
                json!({ "form": if is_enum { "enum" } else { "struct" }, "name": name })
            }
        }
    }
}
