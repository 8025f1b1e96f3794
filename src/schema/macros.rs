//! The macros that declare the types of a description. One declaration gives a type, its reader, its writer and its schema.

/// Declares structs that are written `(name: value, ...)`.
///
/// Each field becomes a public `Field`, with a method of the same name that sets it, and another on `Node` by which the
/// compiler gets its `Slot`. These may follow a struct's name:
///
/// - `as "Image"`: the kind that it is always written with;
/// - `from file`: the field that a lone value stands for, as in `Image("a.png")`.
///
/// These may follow a field's type, and fill in its `FieldRules`:
///
/// - `as owner`: messages name the field that holds the struct;
/// - `= "(640, 480)"`: the example that messages show for a tuple;
/// - `where NAMES`: the only fields that the value may have here.
///
/// After the braces, `unless function;` refuses a value for which that function of a `&RonNode` returns an error, and
/// `+ name: Type;` adds a private member that is not read or written.
macro_rules! fields {
    ($(
        $(#[doc = $doc:expr])*
        pub struct $name:ident $(<$generic:ident>)? $(as $kind:literal)? $(from $lone:ident)? {
            $(
                $(#[doc = $field_doc:expr])*
                $field:ident: $type:ty $(as $owner:ident)? $(= $example:literal)? $(where $allowed:ident)?,
            )*
        } $(unless $refusal:expr;)? $(+ $extra:ident: $extra_type:ty;)?
    )*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone)]
        #[must_use]
        pub struct $name $(<$generic>)? {
            $($(#[doc = $field_doc])* pub $field: $crate::schema::Field<$type>,)*
            $(pub(crate) $extra: $extra_type,)?
        }

        impl $(<$generic>)? Default for $name $(<$generic>)? {
            fn default() -> Self {
                Self { $($field: Default::default(),)* $($extra: Default::default(),)? }
            }
        }

        impl $(<$generic>)? $name $(<$generic>)? {
            const NAMES: &'static [&'static str] = &[$(stringify!($field)),*];

            /// Starts with every field left out.
            pub fn new() -> Self {
                Self::default()
            }

            $(
                $(#[doc = $field_doc])*
                pub fn $field(mut self, $field: impl Into<$type>) -> Self {
                    self.$field.set($field);
                    self
                }
            )*
        }

        impl<'a $(, $generic: $crate::schema::Described)?> $crate::schema::Node<'a, $name $(<$generic>)?> {
            $(
                pub(crate) fn $field(self) -> $crate::schema::Slot<'a, $type> {
                    let is_named_as_owner = !stringify!($($owner)?).is_empty();
                    $crate::schema::Slot::new(self.any(), stringify!($field), is_named_as_owner, &self.value.$field)
                }
            )*
        }

        impl $(<$generic: $crate::schema::Described>)? $crate::schema::Described for $name $(<$generic>)? {
            fn read(node: $crate::schema::RonNode) -> $crate::schema::Checked<Self> {
                $(node.kind(&[$kind])?;)?
                $(node.refuse_by($refusal)?;)?
                let mut desc = Self::default();
                $crate::schema::read_fields(node, Self::NAMES, stringify!($($lone)?), &mut [$((
                    &const {
                        $crate::schema::FieldRules {
                            name: stringify!($field),
                            example: concat!($($example)?),
                            allowed: $crate::schema::fields!(@allowed $($allowed)?),
                            is_named_as_owner: !stringify!($($owner)?).is_empty(),
                        }
                    },
                    &mut desc.$field,
                )),*])?;
                Ok(desc)
            }

            fn view(&self) -> $crate::schema::View<'_> {
                $crate::schema::view_fields(Self::NAMES, &[$(&self.$field),*])
            }

            $(fn kind(&self) -> &'static str { $kind })?

            fn schema() -> $crate::schema::TypeSchema {
                $crate::schema::TypeSchema::Declared(
                    std::any::type_name::<Self>(),
                    &$crate::schema::Declaration {
                        doc: concat!($($doc),*),
                        is_enum: false,
                        kind: concat!($($kind)?),
                        lone: stringify!($($lone)?),
                    },
                    const {
                        &[$($crate::schema::MemberSchema {
                            name: stringify!($field),
                            doc: concat!($($field_doc),*),
                            contents: Some(<$type as $crate::schema::Described>::schema),
                            allowed: $crate::schema::fields!(@allowed $($allowed)?),
                        }),*]
                    },
                )
            }
        }

        impl $(<$generic: $crate::schema::Described>)? std::fmt::Debug for $name $(<$generic>)? {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                $crate::schema::debug(self, formatter)
            }
        }
    )*};
    (@allowed) => { &[] };
    (@allowed $names:ident) => { &$names };
}

/// Declares enums whose variants are written by name, as in `Sphere(radius: 2)` or `Vcm`.
///
/// A variant's contents read the whole value. `= "example"` and `where NAMES` may follow them, as in [`fields`]. A variant
/// with `if test` is written without its name, and is chosen if that function of a `&RonNode` is true. The variants are
/// tried in order. If none fits, the error lists those that have names, unless `else function;` follows the braces to
/// make another from the node. A variant with `or function` keeps its name, and is also chosen if that function is true.
macro_rules! kinds {
    ($(
        $(#[doc = $doc:expr])*
        pub enum $name:ident $(<$generic:ident>)? {
            $(
                $(#[doc = $variant_doc:expr])*
                $variant:ident $(($contents:ty))? $(= $example:literal)? $(where $allowed:ident)?
                    $(or $alias:ident)? $(if $test:expr)?,
            )*
        } $(else $error:expr;)?
    )*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone)]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "descriptions are few, and each variant holds its kind as it is")]
        pub enum $name $(<$generic>)? {
            $($(#[doc = $variant_doc])* $variant $(($contents))?,)*
        }

        impl $(<$generic: $crate::schema::Described>)? $crate::schema::Described for $name $(<$generic>)? {
            fn read(node: $crate::schema::RonNode) -> $crate::schema::Checked<Self> {
                $(if $crate::schema::kinds!(@fits node, $variant $(, $test)?) $(|| node.passes($alias))? {
                    let _node = $crate::schema::kinds!(@ruled node $(, example = $example)? $(, allowed = &$allowed)?);
                    return Ok(Self::$variant $((<$contents as $crate::schema::Described>::read(_node)?))?);
                })*
                Err($crate::schema::kinds!(@error node, [$($crate::schema::kinds!(@name $variant $(, $test)?)),*] $(, $error)?))
            }

            fn view(&self) -> $crate::schema::View<'_> {
                match self {$(
                    Self::$variant $(($crate::schema::kinds!(@bind contents, $contents)))? => $crate::schema::View::Variant(
                        $crate::schema::kinds!(@name $variant $(, $test)?),
                        $crate::schema::kinds!(@contents contents $(, $contents)?),
                    ),
                )*}
            }

            fn kind(&self) -> &'static str {
                self.view().variant_kind()
            }

            fn schema() -> $crate::schema::TypeSchema {
                $crate::schema::TypeSchema::Declared(
                    std::any::type_name::<Self>(),
                    &$crate::schema::Declaration { doc: concat!($($doc),*), is_enum: true, kind: "", lone: "" },
                    const {
                        &[$($crate::schema::MemberSchema {
                            name: $crate::schema::kinds!(@name $variant $(, $test)?),
                            doc: concat!($($variant_doc),*),
                            contents: $crate::schema::kinds!(@schema $($contents)?),
                            allowed: $crate::schema::fields!(@allowed $($allowed)?),
                        }),*]
                    },
                )
            }
        }

        impl $(<$generic: $crate::schema::Described>)? std::fmt::Debug for $name $(<$generic>)? {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                $crate::schema::debug(self, formatter)
            }
        }
    )*};
    (@fits $node:ident, $variant:ident) => { $node.name() == Some(stringify!($variant)) };
    (@fits $node:ident, $variant:ident, $test:expr) => { $node.passes($test) };
    (@ruled $node:ident) => { $node };
    (@ruled $node:ident $(, $rule:ident = $value:expr)+) => {{
        let mut ruled = $node;
        $(ruled.rules.$rule = $value;)+
        ruled
    }};
    (@name $variant:ident) => { stringify!($variant) };
    (@name $variant:ident, $test:expr) => { "" };
    (@schema) => { None };
    (@schema $contents:ty) => { Some(<$contents as $crate::schema::Described>::schema) };
    (@bind $binding:ident, $contents:ty) => { $binding };
    (@contents $binding:ident) => { None };
    (@contents $binding:ident, $contents:ty) => { Some($binding) };
    (@error $node:ident, $names:expr) => { $node.unknown_kind(&$names) };
    (@error $node:ident, $names:expr, $error:expr) => { $node.error_from($error) };
}

/// Implements `From` for a type, with one function for each type that converts to it.
macro_rules! conversions {
    ($target:ty { $($source:ty => $convert:expr,)* }) => {$(
        impl From<$source> for $target {
            fn from(value: $source) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(value)
            }
        }
    )*};
}

pub(crate) use {conversions, fields, kinds};
