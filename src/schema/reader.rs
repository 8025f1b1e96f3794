//! Reads a [`Value`] one level at a time, with parameters substituted, and says what is wrong with one that has not the
//! form that is wanted.

use std::collections::HashSet;

use super::diagnostic::{Checked, Diagnostic, Site};
use super::formula::Formula;
use super::parameters::{NO_PARAMETERS, ParameterValue, ParameterValues};
use super::source::{FilePath, Span};
use super::value::{Brackets, Value, ValueForm};
use crate::error::{list_alternatives, similar_names};
use crate::limits;

/// How one field of a description is read.
#[derive(Clone, Copy, Debug)]
pub struct FieldRules {
    pub name: &'static str,
    /// The form that messages show for a tuple in the field. `{}` stands for the name before its brackets.
    pub example: &'static str,
    /// The only fields that the value may have here. If there are none, it may have any of its type.
    pub allowed: &'static [&'static str],
    /// Whether messages about the value name the field that holds its owner.
    pub is_named_as_owner: bool,
}

impl FieldRules {
    pub const NONE: Self = Self { name: "", example: "", allowed: &[], is_named_as_owner: false };
}

#[derive(Clone, Copy, Debug)]
pub struct RonNode<'a> {
    pub value: &'a Value,
    /// The name of the field that the value is, or is nested in.
    pub field: &'a str,
    pub rules: FieldRules,
    parameters: &'a ParameterValues,
    /// The parameters that an `Expr` may name, as it may even within a parameter's value.
    variables: &'a ParameterValues,
    /// The number of parameters whose formulas have led here.
    formula_depth: usize,
    /// The parameter that gave the value.
    pub(super) parameter: Option<&'a ParameterValue>,
    depth: usize,
}

impl<'a> RonNode<'a> {
    /// Wraps a value, without any `Some(...)` around it.
    pub fn new(mut value: &'a Value, field: &'a str) -> Self {
        while value.name() == "Some"
            && let [(None, inner)] = value.entries()
        {
            value = inner;
        }
        let (parameters, variables) = (&NO_PARAMETERS, &NO_PARAMETERS);
        Self {
            value,
            field,
            rules: FieldRules::NONE,
            parameters,
            variables,
            formula_depth: 0,
            parameter: None,
            depth: 0,
        }
    }

    pub fn with_parameters(self, parameters: &'a ParameterValues) -> Self {
        Self { parameters, variables: parameters, ..self }
    }

    /// Returns the same value, within which parameters are left as they are written.
    pub fn without_parameters(self) -> Self {
        self.with_parameters(&NO_PARAMETERS)
    }

    fn child(&self, value: &'a Value, field: &'a str) -> Self {
        let own = Self { value: Self::new(value, field).value, field, parameter: None, depth: self.depth + 1, ..*self };
        let Some(found) = own.parameter_name().and_then(|name| self.parameters.refer_to(name)) else { return own };
        own.replaced_by(found)
    }

    fn replaced_by(self, parameter: &'a ParameterValue) -> Self {
        let value = Self::new(&parameter.value, "").value;
        Self { value, parameters: &NO_PARAMETERS, parameter: Some(parameter), ..self }
    }

    /// Returns the value of the parameter `name`, which this text of a formula uses.
    pub(super) fn variable(&self, name: &str) -> Checked<Self> {
        let Some(found) = self.variables.refer_to(name) else {
            let problem = self.diagnostic(format!("`{name:.60}` is not among the scene's `parameters`"));
            return Err(problem.suggest(similar_names(name, self.variables.names()), '`'));
        };
        if self.formula_depth == limits::FORMULA_DEPTH {
            let depth = limits::FORMULA_DEPTH;
            return Err(
                self.diagnostic(format!("`{name}` depends on itself, or on a chain of over {depth} parameters"))
            );
        }
        Ok(Self { field: &found.name, formula_depth: self.formula_depth + 1, ..self.replaced_by(found) })
    }

    /// Advice for a value that was meant as a parameter or a formula.
    fn formula_hint(&self) -> Option<String> {
        let is_parameter = |name: &str| self.variables.names().any(|known| known == name);
        let is_formula = |text: &str| {
            let has_sign = text.contains(['+', '-', '*', '/', '^', '(']);
            is_parameter(text)
                || (has_sign && Formula::parse(text).is_ok_and(|own| own.names.iter().all(|name| is_parameter(name))))
        };
        let text = self.value.as_text().or(self.name().map(|_| self.text()))?;
        is_formula(text).then(|| format!("a formula is written Expr(\"{text}\")"))
    }

    /// Returns the name in `Parameter("name")`, which is empty if it is malformed, or `None` for any other value.
    fn parameter_name(&self) -> Option<&'a str> {
        (self.name() == Some("Parameter")).then(|| match self.value.entries() {
            [(None, name)] => name.as_text().unwrap_or_default(),
            _ => "",
        })
    }

    /// Returns the error for a reference to a parameter that could not be substituted.
    fn unresolved_error(&self) -> Option<Diagnostic> {
        let name = self.parameter_name()?;
        let like = similar_names(name, self.parameters.names());
        Some(Site::of(&self.value.span).diagnostic(match name {
            "" => "a parameter is used like Parameter(\"name\")".into(),
            _ if like.is_empty() => format!(
                "\"{name:.60}\" is not among the scene's `parameters`, which cannot be used in `include`, and use each other only by `Expr`"
            ),
            _ => format!(
                "\"{name:.60}\" is not among the scene's `parameters`: did you mean {}?",
                list_alternatives(like, '"')
            ),
        }))
    }

    /// Returns the value's place in its text. It is an error if it is an unknown parameter, or is nested too deeply.
    pub(super) fn span(&self) -> Checked<Option<Span>> {
        // A parameter's value may be nested as deeply as the place where it is used.
        if self.depth > 2 * limits::BRACKET_DEPTH + 8 {
            return Err(self.diagnostic(format!("values may be nested {} deep", limits::BRACKET_DEPTH)));
        }
        match self.parameter_name().and_then(|_| self.unresolved_error()) {
            Some(problem) => Err(problem),
            None => Ok(self.value.span.clone()),
        }
    }

    pub fn diagnostic(&self, message: impl Into<String>) -> Diagnostic {
        self.unresolved_error().unwrap_or_else(|| Site::of(&self.value.span).diagnostic(message.into()))
    }

    /// Returns the error "the field must be ...", which `what` completes.
    pub fn expected(&self, what: impl std::fmt::Display) -> Diagnostic {
        let problem = || {
            let problem = Site::of(&self.value.span).expected(self.field, &what, self.is_keyframes());
            self.formula_hint().into_iter().fold(problem, Diagnostic::hint)
        };
        self.unresolved_error().unwrap_or_else(problem)
    }

    /// Returns the source text of the value, which is empty if it was made in code.
    pub fn text(&self) -> &'a str {
        self.value.span.as_ref().map_or("", Span::text)
    }

    /// Returns the identifier that the value starts with, such as `Sphere`.
    pub fn name(&self) -> Option<&'a str> {
        Some(self.value.name()).filter(|name| !name.is_empty())
    }

    /// Applies a test, whose closure then needs no types written out.
    pub fn passes(&self, test: fn(&RonNode) -> bool) -> bool {
        test(self)
    }

    /// Applies a function that makes an error, as [`passes`](Self::passes) does a test.
    pub fn error_from(&self, make: fn(&RonNode) -> Diagnostic) -> Diagnostic {
        make(self)
    }

    /// Applies a function that may find an error, as [`passes`](Self::passes) does a test.
    pub fn refuse_by(&self, find: fn(&RonNode) -> Option<Diagnostic>) -> Checked<()> {
        find(self).map_or(Ok(()), Err)
    }

    pub fn is_one_of(&self, kinds: &[&str]) -> bool {
        self.name().is_some_and(|name| kinds.contains(&name))
    }

    fn has(&self, brackets: Brackets) -> bool {
        self.value.brackets() == Some(brackets)
    }

    pub fn is_list(&self) -> bool {
        self.has(Brackets::Square)
    }

    pub fn is_string(&self) -> bool {
        self.value.as_text().is_some()
    }

    pub fn is_keyframes(&self) -> bool {
        self.is_one_of(&["Keys", "SmoothKeys"])
    }

    pub fn is_number(&self) -> bool {
        // Invalid keyframes count as a number, so that the caller goes on to read them and reports their error.
        if self.is_keyframes() {
            let first_value = self.only_item().and_then(|list| list.item(0)?.item(1));
            return first_value.is_none_or(|value| value.is_keyframes() || value.is_number());
        }
        matches!(self.value.form, ValueForm::Number(_) | ValueForm::Other) || self.name() == Some("Expr")
    }

    /// Returns the one of `kinds` that the value starts with, or an error that suggests a similar one.
    pub fn kind(&self, kinds: &[&'static str]) -> Checked<&'static str> {
        kinds.iter().copied().find(|&kind| self.name() == Some(kind)).ok_or_else(|| self.unknown_kind(kinds))
    }

    pub fn unknown_kind(&self, kinds: &[&str]) -> Diagnostic {
        let named: Vec<&str> = kinds.iter().copied().filter(|kind| !kind.is_empty()).collect();
        self.unknown_kind_or(&list_alternatives(named.iter().copied(), '`'), &named)
    }

    /// Returns the error that the value must be `what`, with any of `kinds` that resemble it.
    pub fn unknown_kind_or(&self, what: &str, kinds: &[&str]) -> Diagnostic {
        let word = self.name().or(self.value.as_text()).unwrap_or(self.text());
        self.expected(what).suggest(similar_names(word, kinds.iter().copied()), '`')
    }

    /// Returns the number of values in `[...]`, `(...)` or `Name(...)`, or `None` if they have names.
    pub fn item_count(&self) -> Option<usize> {
        let entries = &self.value.group()?.entries;
        entries.iter().all(|entry| entry.0.is_none()).then_some(entries.len())
    }

    fn item(&self, index: usize) -> Option<Self> {
        let (None, value) = self.value.entries().get(index)? else { return None };
        Some(self.child(value, self.field))
    }

    /// Returns the value in brackets that hold only one.
    pub fn only_item(&self) -> Option<Self> {
        if self.value.entries().len() == 1 { self.item(0) } else { None }
    }

    /// Returns the values in `[...]`, `(...)` or `Name(...)`.
    pub fn items(&self) -> Checked<Vec<Self>> {
        self.item_count().ok_or_else(|| self.expected("a list like [a, b]"))?;
        Ok(self.value.entries().iter().map(|entry| self.child(&entry.1, self.field)).collect())
    }

    /// Returns the values in `[...]`.
    pub fn list(&self) -> Checked<Vec<Self>> {
        if self.is_list() { self.items() } else { Err(self.expected("a list in square brackets, like [a, b]")) }
    }

    /// Reads each of the values that `items` returns. Those of a deferred list are made and dropped one at a time.
    pub(super) fn read_each<T>(
        &self,
        items: fn(&Self) -> Checked<Vec<Self>>,
        read: fn(RonNode) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        let mut all = Vec::new();
        if let ValueForm::Deferred(list) = &self.value.form {
            for item in list.source.items() {
                all.push(read(self.child(&item, self.field))?);
            }
        } else {
            let items = items(self)?;
            all.reserve_exact(items.len());
            for item in items {
                all.push(read(item)?);
            }
        }
        Ok(all)
    }

    /// Returns exactly `N` values in brackets. `example` shows the expected form in the error message.
    pub fn tuple<const N: usize>(&self, example: &str) -> Checked<[Self; N]> {
        if self.item_count() != Some(N) {
            return Err(self.expected(format!("like {}", example.replace("{}", self.name().unwrap_or_default()))));
        }
        Ok(std::array::from_fn(|index| self.child(&self.value.entries()[index].1, self.field)))
    }

    /// Returns the names and values in a map, `{...}`.
    pub fn entries(&self) -> Checked<Vec<(&'a str, Self)>> {
        if !self.has(Brackets::Curly) {
            return Err(self.expected("like { \"name\": ..., \"other\": ... }"));
        }
        let mut names = HashSet::new();
        let entry = |(key, value): &'a (Option<Value>, Value)| {
            let at_key = |message: String| Site::of(&key.as_ref().unwrap_or(value).span).diagnostic(message);
            let name = key.as_ref().and_then(Value::as_text);
            let name = name.ok_or_else(|| at_key(format!("the names in `{}` must be in double quotes", self.field)))?;
            if !names.insert(name) {
                return Err(at_key(format!("\"{name}\" is in `{}` twice", self.field)));
            }
            Ok((name, self.child(value, self.field)))
        };
        self.value.entries().iter().map(entry).collect()
    }

    /// Returns the fields of `(...)` or `Name(...)`, whatever their names.
    pub fn any_fields(&self) -> Option<RonFields<'a>> {
        if !self.has(Brackets::Round) || self.name() == Some("None") {
            return None;
        }
        let mut values = Vec::with_capacity(self.value.entries().len());
        for (key, value) in self.value.entries() {
            values.push(self.child(value, key.as_ref()?.as_text()?));
        }
        Some(RonFields { owner: *self, values })
    }

    pub fn has_any_field(&self, names: &[&str]) -> bool {
        self.any_fields().is_some_and(|fields| names.iter().any(|name| fields.get(name).is_some()))
    }

    /// Returns the fields of `(...)` or `Name(...)`, each of which must be one of `names`.
    pub fn fields(&self, names: &[&str]) -> Checked<RonFields<'a>> {
        let (kind, first) = (self.name().unwrap_or_default(), names.first().unwrap_or(&""));
        let fields =
            self.any_fields().ok_or_else(|| self.expected(format!("like {kind}({first}: ...), with named fields")));
        fields?.check_names(names)
    }

    pub fn string(&self) -> Checked<String> {
        self.value.as_text().map(String::from).ok_or_else(|| self.expected("text in double quotes"))
    }

    /// Reads the name of a file, which is relative to the file that it is written in.
    pub fn file_path(&self) -> Checked<FilePath> {
        if let ValueForm::File(file) = &self.value.form {
            return Ok(FilePath::clone(file));
        }
        let folder = self.value.span.as_ref().map_or("".as_ref(), |span| span.source.folder.as_path());
        Ok(FilePath::within(folder, &self.string()?))
    }

    pub fn boolean(&self) -> Checked<bool> {
        if let ValueForm::Flag(flag) = self.value.form { Ok(flag) } else { Err(self.expected("`true` or `false`")) }
    }
}

#[derive(Clone, Debug)]
pub struct RonFields<'a> {
    pub owner: RonNode<'a>,
    pub(super) values: Vec<RonNode<'a>>,
}

impl<'a> RonFields<'a> {
    fn owner_name(&self) -> &'a str {
        self.owner.name().unwrap_or(self.owner.field)
    }

    /// Refuses a field that is not among `names`, or that comes twice.
    pub fn check_names(self, names: &[&str]) -> Checked<Self> {
        for (at, (RonNode { field, .. }, (key, value))) in
            self.values.iter().zip(self.owner.value.entries()).enumerate()
        {
            let site = || Site::of(&key.as_ref().unwrap_or(value).span);
            if !names.contains(field) {
                return Err(Diagnostic::unknown_field(site(), self.owner_name(), field, names));
            }
            if self.values[..at].iter().any(|earlier| earlier.field == *field) {
                return Err(site().diagnostic(format!("`{field}` is given twice")));
            }
        }
        Ok(self)
    }

    /// Refuses a file whose `version` is above `newest`. Call this before checking field names: a newer file has fields
    /// that are unknown here, and the error should name its version as the cause.
    pub fn check_version(&self, newest: u32) -> Checked<()> {
        let Some(version) = self.get("version") else { return Ok(()) };
        match version.value.form {
            ValueForm::Number(number) if number.fract() != 0.0 || !(1.0..=i32::MAX.into()).contains(&number) => {
                Err(version.expected(format!("a whole number from 1 to {}", i32::MAX)))
            }
            ValueForm::Number(number) if number > newest.into() => {
                Err(version.diagnostic(format!("this file needs a newer Brewster: this one reads version {newest}")))
            }
            ValueForm::Number(_) => Ok(()),
            _ => Err(version.expected("a number")),
        }
    }

    /// Returns the field `name`, if it is given. Writing `None` in the file is the same as leaving the field out.
    pub fn get(&self, name: &str) -> Option<RonNode<'a>> {
        self.values.iter().find(|value| value.field == name && value.name() != Some("None")).copied()
    }

    /// Like [`required`](Self::required), for a field whose value may be `None`.
    pub fn get_even_if_none(&self, name: &str) -> Checked<RonNode<'a>> {
        self.values.iter().find(|value| value.field == name).copied().map_or_else(|| self.required(name), Ok)
    }

    pub fn required(&self, name: &str) -> Checked<RonNode<'a>> {
        self.get(name).ok_or_else(|| self.owner.diagnostic(format!("`{}` needs the field `{name}`", self.owner_name())))
    }

    pub fn read_or<T>(&self, name: &str, default: T, read: impl FnOnce(RonNode<'a>) -> Checked<T>) -> Checked<T> {
        self.get(name).map_or(Ok(default), read)
    }

    pub fn optional<T>(&self, name: &str, read: impl FnOnce(RonNode<'a>) -> Checked<T>) -> Checked<Option<T>> {
        self.get(name).map(read).transpose()
    }
}
