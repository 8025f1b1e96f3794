//! Numbers and vectors, which keyframes may animate and formulas may give, and the checks of their ranges.

use std::any::Any;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::containers::{Argument, Items, List, NameMap, Tuple};
use super::described::{Described, Located, View};
use super::diagnostic::Checked;
use super::formula::Formula;
use super::macros::{conversions, kinds};
use super::node::{AnyNode, Node};
use super::reader::RonNode;
use super::reflection::TypeSchema;
use super::source::Origin;
use super::track::KeyframeTrack;
use super::value::Brackets;
use crate::limits;
use crate::math::{DVec2, DVec3, Trajectory};

const KEYS_EXAMPLE: &str = "Keys([(0, 1.5), (2, 3)]), with a time in seconds and a value in each pair";

kinds! {
    /// A number. `f64`, `i32` and `u32` convert to it.
    pub enum Number {
        /// Keyframes, with straight lines between them.
        Keys(Keyframes<Number>),
        /// Keyframes, with a smooth curve between them that overshoots none.
        SmoothKeys(Keyframes<Number>),
        /// A formula of the scene's parameters, such as `"25.4 / 2 * cos(tilt)"`. Its angles are in degrees.
        Expr(Expression),
        /// The same at all times.
        Constant(f64) if |_| true,
    }

    /// A point, a direction or a colour. An array of three numbers converts to it.
    pub enum Vector {
        /// Keyframes, with straight lines between them.
        Keys(Keyframes<Vector>),
        /// Keyframes, with a smooth curve between them that overshoots none.
        SmoothKeys(Keyframes<Vector>),
        /// Keyframes within the brackets of a kind, as in `Translate(Keys([...]))`.
        Enclosed(Argument<Vector>) if |node| node.only_item().is_some_and(|only| only.is_keyframes()),
        /// x, y and z, each of which may have keyframes of its own.
        Components(Tuple<Number, 3>) = "{}(x, y, z)" if |_| true,
    }
}

conversions!(Number {
    f64 => Self::Constant,
    i32 => |number| Self::Constant(number.into()),
    u32 => |number| Self::Constant(number.into()),
});

conversions!(Argument<Number> {
    f64 => Self::new,
    i32 => Self::new,
    Number => Self::new,
});

impl<T: Into<Number>> From<[T; 3]> for Vector {
    fn from(components: [T; 3]) -> Self {
        Self::Components(components.into())
    }
}

/// A formula, with the value of each parameter that it names. It is read from `Expr("...")`. Where there is no scene to
/// give those values, they follow the text, as in `Expr("f / 2", {"f": 50})`.
#[derive(Clone, Debug)]
pub struct Expression(Arc<ExpressionParts>);

/// These are kept apart, so that the many plain numbers of a large scene stay small.
#[derive(Debug)]
struct ExpressionParts {
    text: Located<String>,
    variables: Located<NameMap<Number>>,
    formula: Formula,
}

/// Whether `value` has no more parts than are `left`, with those of a parameter counted for each use.
fn has_few_parts(value: &dyn Described, left: &mut usize) -> bool {
    *left = left.saturating_sub(1);
    *left > 0
        && match value.view() {
            View::Variant(_, contents) => contents.is_none_or(|contents| has_few_parts(contents, left)),
            View::Group(_, entries) => entries.iter().all(|entry| has_few_parts(entry.value, left)),
            _ => true,
        }
}

impl Described for Expression {
    fn read(node: RonNode) -> Checked<Self> {
        let (text, given) = match node.items().unwrap_or_default()[..] {
            [text] if text.is_string() => (text, Vec::new()),
            [text, given] if text.is_string() => (text, given.entries()?),
            _ => return Err(node.expected("like Expr(\"f / 2\"), with the formula in double quotes")),
        };
        let formula = Formula::parse(&text.string()?);
        let formula = formula.map_err(|cause| text.diagnostic(format!("this `Expr` cannot be read: {cause}")))?;
        let mut variables = NameMap::default();
        for name in &formula.names {
            let own = given.iter().find(|entry| entry.0 == name);
            variables.insert_located(
                name.clone(),
                Located::read(own.map_or_else(|| text.variable(name), |own| Ok(own.1))?)?,
            );
        }
        if !has_few_parts(&variables, &mut { limits::FORMULA_PARTS }) {
            return Err(text.diagnostic(format!("an `Expr` may depend on {} values in all", limits::FORMULA_PARTS)));
        }
        Ok(Self(Arc::new(ExpressionParts { text: Located::read(text)?, variables: variables.into(), formula })))
    }

    fn view(&self) -> View<'_> {
        let variables = (!self.0.formula.names.is_empty()).then(|| self.0.variables.entry(None));
        View::Group(Brackets::Round, [self.0.text.entry(None)].into_iter().chain(variables).collect())
    }

    fn schema() -> TypeSchema {
        TypeSchema::Container("argument", String::schema, None)
    }
}

/// A value at one time.
#[derive(Clone, Debug)]
pub struct Keyframe<T> {
    /// The time in seconds.
    pub seconds: Located<Number>,
    /// The value at that time.
    pub value: Located<T>,
}

/// Keyframes in order of time. An array of pairs of a time in seconds and a value converts to it, and so does an
/// iterator.
#[derive(Clone, Debug)]
pub struct Keyframes<T>(pub Argument<List<Keyframe<T>>>);

impl<T, U: Into<T>> FromIterator<(f64, U)> for Keyframes<T> {
    fn from_iter<I: IntoIterator<Item = (f64, U)>>(keys: I) -> Self {
        let key = |(seconds, value): (f64, U)| Keyframe {
            seconds: Number::Constant(seconds).into(),
            value: Located::<T>::from(value.into()),
        };
        Self(Argument::new(keys.into_iter().map(key).collect::<List<Keyframe<T>>>()))
    }
}

impl<T, U: Into<T>, const N: usize> From<[(f64, U); N]> for Keyframes<T> {
    fn from(keys: [(f64, U); N]) -> Self {
        keys.into_iter().collect()
    }
}

impl<T: Described> Described for Keyframe<T> {
    fn read(node: RonNode) -> Checked<Self> {
        let [seconds, value] = node.tuple(KEYS_EXAMPLE)?;
        Ok(Self { seconds: Located::read(seconds)?, value: Located::read(value)? })
    }

    fn view(&self) -> View<'_> {
        View::Group(Brackets::Round, vec![self.seconds.entry(None), self.value.entry(None)])
    }

    fn schema() -> TypeSchema {
        TypeSchema::Container("keyframe", T::schema, None)
    }
}

impl<T: Described> Described for Keyframes<T> {
    fn read(mut node: RonNode) -> Checked<Self> {
        node.rules.example = KEYS_EXAMPLE;
        Argument::read(node).map(Self)
    }

    fn view(&self) -> View<'_> {
        self.0.view()
    }

    fn schema() -> TypeSchema {
        Argument::<List<Keyframe<T>>>::schema()
    }
}

impl<'a, T: Described> Node<'a, T> {
    /// Returns the time in seconds and the value of each of the `keyframes` that this node holds.
    fn keys(self, keyframes: &'a Keyframes<T>) -> Checked<Vec<(f64, Self)>> {
        let mut keys: Vec<(f64, Self)> = Vec::new();
        for key in self.argument(&keyframes.0).items() {
            let (time, value) = (key.child(&key.value.seconds), key.child(&key.value.value));
            if time.is_keyframes() || value.is_keyframes() {
                return Err(key.diagnostic("a key cannot hold keys"));
            }
            let seconds = time.number()?;
            if keys.last().is_some_and(|last| seconds - last.0 < 1e-12) {
                return Err(time.diagnostic("each key must come later than the one before it"));
            }
            keys.push((seconds, value));
        }
        if keys.is_empty() { Err(self.expected(format_args!("like {KEYS_EXAMPLE}"))) } else { Ok(keys) }
    }

    fn track(self, keyframes: &'a Keyframes<T>, read: fn(Self) -> Checked<DVec3>) -> Checked<KeyframeTrack> {
        let keys = self.keys(keyframes)?.into_iter().map(|(time, value)| Ok((time, read(value)?)));
        Ok(KeyframeTrack { keyframes: keys.collect::<Checked<_>>()?, is_smooth: self.value.kind() == "SmoothKeys" })
    }

    /// Whether there are keyframes anywhere in the value.
    pub fn has_keyframes(self) -> bool {
        self.any().contains_keyframes()
    }

    /// Fits a trajectory to the pose that `pose` reads from this value, over an exposure of `seconds` that starts at
    /// the node's time. Returns `None` if the pose does not change.
    pub fn trajectory<const N: usize>(
        self,
        seconds: f64,
        mut pose: impl FnMut(Self) -> Checked<[f64; N]>,
    ) -> Checked<Option<Trajectory<N>>> {
        if seconds == 0.0 || !self.has_keyframes() {
            return Ok(None);
        }
        let (tracks, start) = (self.any().tracks(), self.time_seconds);
        let times = tracks.iter().flat_map(|track| track.times_within([start, start + seconds]));
        let corners: Vec<f64> = times.map(|time| ((time - start) / seconds).min(1.0)).collect();
        Trajectory::fit(&corners, |fraction| pose(self.at_time(start + fraction * seconds)))
    }
}

fn holds_keyframes(value: &dyn Described) -> bool {
    match value.view() {
        View::Variant("Keys" | "SmoothKeys", _) => true,
        View::Variant(_, contents) => contents.is_some_and(holds_keyframes),
        View::Group(_, entries) => entries.iter().any(|entry| {
            parameter_holds_keyframes(entry.value, entry.origin).unwrap_or_else(|| holds_keyframes(entry.value))
        }),
        _ => false,
    }
}

/// Whether the `value` that came from `origin` has keyframes, if it is a parameter's, which is searched only once.
fn parameter_holds_keyframes(value: &dyn Described, origin: &Origin) -> Option<bool> {
    Some(*origin.parameter.as_ref()?.has_keyframes.get_or_init(|| holds_keyframes(value)))
}

impl AnyNode<'_> {
    pub fn contains_keyframes(self) -> bool {
        holds_keyframes(self.value)
    }

    /// Returns every keyframe track in this value, however deeply nested. Invalid tracks are skipped, and are reported
    /// by whatever reads their values.
    pub fn tracks(self) -> Vec<KeyframeTrack> {
        let any: &dyn Any = self.value;
        let track = match (any.downcast_ref(), any.downcast_ref(), self.value.view()) {
            (Some(number @ (Number::Keys(keys) | Number::SmoothKeys(keys))), ..) => {
                self.holding(number).track(keys, |key| key.number().map(DVec3::splat))
            }
            (_, Some(vector @ (Vector::Keys(keys) | Vector::SmoothKeys(keys))), _) => {
                self.holding(vector).track(keys, Node::vector)
            }
            (.., View::Variant(_, Some(contents))) => return self.holding(contents).tracks(),
            _ => {
                let may_change = |child: &Self| parameter_holds_keyframes(child.value, child.origin) != Some(false);
                return self.children().into_iter().filter(may_change).flat_map(Self::tracks).collect();
            }
        };
        track.into_iter().collect()
    }
}

impl Node<'_, Number> {
    pub fn number(self) -> Checked<f64> {
        match self.value {
            Number::Constant(number) if number.abs() <= limits::MAGNITUDE => Ok(*number),
            Number::Constant(_) => {
                Err(self.expected(format_args!("finite, and at most {:e} in size", limits::MAGNITUDE)))
            }
            Number::Keys(keys) | Number::SmoothKeys(keys) => {
                Ok(self.track(keys, |key| key.number().map(DVec3::splat))?.at(self.time_seconds).x)
            }
            Number::Expr(Expression(parts)) => {
                let values = self.child(&parts.variables).entries().map(|(name, value)| value.called(name).number());
                let number = parts.formula.evaluate(&values.collect::<Checked<Vec<f64>>>()?);
                let problem =
                    || self.diagnostic(format!("`{}` must be finite, but this `Expr` gives {number:e}", self.field));
                Some(number).filter(|number| number.abs() <= limits::MAGNITUDE).ok_or_else(problem)
            }
        }
    }

    /// Returns the values of the keyframes, of which a constant has none.
    fn key_values(self) -> Checked<Vec<Self>> {
        match self.value {
            Number::Constant(_) | Number::Expr(_) => Ok(Vec::new()),
            Number::Keys(keys) | Number::SmoothKeys(keys) => {
                Ok(self.keys(keys)?.into_iter().map(|key| key.1).collect())
            }
        }
    }

    /// Reads a number that `is_valid` accepts. `what` describes those numbers in the error message.
    pub fn number_where(self, is_valid: impl Fn(f64) -> bool, what: impl Display) -> Checked<f64> {
        self.checked_number(&is_valid, &what)
    }

    fn checked_number(self, is_valid: &dyn Fn(f64) -> bool, what: &dyn Display) -> Checked<f64> {
        // Every keyframe is checked, so that an error is found now and not only when its frame is rendered.
        for key in self.key_values()? {
            key.checked_number(is_valid, what)?;
        }
        match self.number()? {
            number if is_valid(number) => Ok(number),
            number if self.kind == "Expr" => Err(self.expected(what).hint(format!("this gives {number}"))),
            _ => Err(self.expected(what)),
        }
    }

    pub fn positive(self) -> Checked<f64> {
        let least = 1.0 / limits::MAGNITUDE;
        self.number_where(|number| number > 0.0, "above 0")?;
        self.number_where(|number| number >= least, format_args!("at least {least:e}"))
    }

    pub fn non_negative(self) -> Checked<f64> {
        self.number_where(|number| number >= 0.0, "0 or more")
    }

    pub fn within(self, range: RangeInclusive<f64>) -> Checked<f64> {
        self.number_where(|number| range.contains(&number), format_args!("from {} to {}", range.start(), range.end()))
    }

    /// Reads an integer in `range`. A value that is interpolated between keyframes is rounded to the nearest integer.
    pub fn integer(self, range: RangeInclusive<i64>) -> Checked<i64> {
        if self.is_keyframes() {
            self.key_values()?.into_iter().try_for_each(|key| key.integer(range.clone()).map(drop))?;
            return Ok(self.number()?.round() as i64);
        }
        // A formula may miss a whole number by a rounding error, or be on its way from one key to the next.
        let slack = match self.value {
            Number::Expr(_) if self.has_keyframes() => 0.5,
            Number::Expr(_) => 1e-9,
            _ => 0.0,
        };
        let is_valid =
            |number: f64| (number - number.round()).abs() <= slack && range.contains(&(number.round() as i64));
        Ok(self
            .number_where(is_valid, format_args!("a whole number from {} to {}", range.start(), range.end()))?
            .round() as i64)
    }
}

impl Node<'_, Items<Number>> {
    pub fn numbers(self) -> Checked<Vec<f64>> {
        self.items().map(Node::number).collect()
    }
}

impl Node<'_, Tuple<Number, 2>> {
    /// Reads a width and a height, both positive.
    pub fn width_and_height(self) -> Checked<DVec2> {
        let [width, height] = self.items();
        Ok(DVec2::new(width.positive()?, height.positive()?))
    }
}

impl Node<'_, Vector> {
    pub fn vector(self) -> Checked<DVec3> {
        match self.value {
            Vector::Keys(keys) | Vector::SmoothKeys(keys) => Ok(self.track(keys, Node::vector)?.at(self.time_seconds)),
            Vector::Enclosed(inner) => self.argument(inner).vector(),
            Vector::Components(components) => {
                let [x, y, z] = self.holding(components).items();
                Ok(DVec3::new(x.number()?, y.number()?, z.number()?))
            }
        }
    }

    /// Reads a vector and normalises it.
    pub fn direction(self) -> Checked<DVec3> {
        self.vector()?.try_normalize().ok_or_else(|| self.expected("a direction, which (0, 0, 0) is not"))
    }
}

/// The numbers of a file that is read without a description, as a file of checks is.
impl RonNode<'_> {
    pub fn number(&self) -> Checked<f64> {
        self.read_as(|node| node.number())
    }

    pub fn non_negative(self) -> Checked<f64> {
        self.read_as(|node| node.non_negative())
    }

    pub fn integer(&self, range: RangeInclusive<i64>) -> Checked<i64> {
        self.read_as(|node| node.integer(range))
    }

    pub fn numbers(self) -> Checked<Vec<f64>> {
        self.read_as(|node| node.numbers())
    }

    pub fn within(&self, range: RangeInclusive<f64>) -> Checked<f64> {
        self.read_as(|node| node.within(range))
    }
}
