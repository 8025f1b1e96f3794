//! The values that a study gives to one parameter.

use statrs::distribution::{ContinuousCDF, Normal};

use crate::analysis::stepping;
use crate::schema::ValueView;
use crate::{Error, Scene, SceneParameter, Value, limits};

/// A sweep takes this many steps through a range that has no step of its own.
const DEFAULT_STEPS: f64 = 20.0;

/// How a parameter is varied.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum VariedValues {
    /// It has each of these values.
    Listed(Vec<Value>),
    /// It has any value between these ends. Random draws are uniform.
    Range([f64; 2]),
    /// It is drawn from a normal distribution, and so cannot be swept in steps or optimised.
    Normal {
        /// The mean.
        mean: f64,
        /// The standard deviation.
        deviation: f64,
    },
}

/// A parameter, and the values that it is to have.
#[derive(Clone, Debug)]
pub struct Variation {
    /// The parameter.
    pub parameter: SceneParameter,
    /// Its values.
    pub values: VariedValues,
}

pub(super) fn as_number(value: &Value) -> Option<f64> {
    if let ValueView::Number(number) = value.view() { Some(number) } else { None }
}

/// Splits a list at those of its commas that are outside all brackets and quotes.
fn split_list(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut is_quoted) = (0, false);
    text.split(move |c: char| {
        is_quoted ^= c == '"';
        depth += i32::from(!is_quoted) * (i32::from("([{".contains(c)) - i32::from(")]}".contains(c)));
        c == ',' && depth == 0 && !is_quoted
    })
}

fn parse_values(parameter: &SceneParameter, text: &str) -> Result<VariedValues, Error> {
    let (name, number) =
        (&parameter.name, |text: &str| text.trim().parse().ok().filter(|own: &f64| limits::SIGNED.contains(own)));
    let invalid = |advice: &str| Error::invalid(format!("{name} cannot be varied over `{text:.60}`: {advice}"));
    let about = |(middle, size): (&str, &str)| {
        let middle = if middle.trim().is_empty() { as_number(&parameter.value) } else { number(middle) }?;
        let size = size
            .trim()
            .strip_suffix('%')
            .map_or_else(|| number(size), |percent| Some(number(percent)? / 100.0 * middle.abs()));
        Some((middle, size.filter(|&size| size > 0.0)?))
    };
    let is_plain = !text.contains(['(', '[', '"']) && parameter.value.as_text().is_none();
    let tolerance = || invalid("write a tolerance like 50+-0.1, or a normal distribution like 50~0.05");
    if let Some(parts) = ["±", "+-", "+/-"].iter().find_map(|sign| text.split_once(sign)).filter(|_| is_plain) {
        return about(parts)
            .map(|(middle, size)| VariedValues::Range([middle - size, middle + size]))
            .ok_or_else(tolerance);
    }
    if let Some(parts) = text.split_once('~').filter(|_| is_plain) {
        return about(parts).map(|(mean, deviation)| VariedValues::Normal { mean, deviation }).ok_or_else(tolerance);
    }
    if !(is_plain && text.contains(':')) {
        return split_list(text).map(|item| parameter.parse(item)).collect::<Result<_, _>>().map(VariedValues::Listed);
    }
    match text.split(':').map(number).collect::<Option<Vec<f64>>>().unwrap_or_default()[..] {
        [from, to] if from < to => Ok(VariedValues::Range([from, to])),
        [from, to, step] if from <= to && step > 0.0 && (to - from) / step < limits::TRIALS as f64 => {
            Ok(VariedValues::Listed(stepping(from, to, step).into_iter().map(Value::from).collect()))
        }
        _ => Err(invalid(&format!("write FROM:TO or FROM:TO:STEP, rising, in fewer than {} steps", limits::TRIALS))),
    }
}

impl Variation {
    /// Reads a name and its values: `z=40:60:0.5`, `z=40:60`, `glass=F2,N-BK7`, `z=50+-0.1` or `z=50~0.05`. The last two
    /// may leave out their middle, which is then the parameter's own value, and may give a percentage of it. A name alone
    /// stands for the range or the choices that the scene declares.
    pub fn parse(scene: &Scene, text: &str) -> Result<Self, Error> {
        let (name, values) = text.split_once('=').map_or((text, None), |(name, values)| (name, Some(values)));
        let parameter = scene.description().parameter(name.trim())?;
        let values = match (values, parameter.range) {
            (Some(values), _) => parse_values(&parameter, values)?,
            (None, _) if !parameter.choices.is_empty() => VariedValues::Listed(parameter.choices.clone()),
            (None, Some(range)) => VariedValues::Range(range),
            (None, None) => {
                return Err(Error::invalid(format!(
                    "{name} declares no `range` or `choices`, so give its values, as in {name}=40:60"
                )));
            }
        };
        Ok(Self { parameter, values })
    }

    /// Refuses values that the scene's declaration of the parameter rules out.
    pub(super) fn check(&self) -> Result<(), Error> {
        let numbers: Vec<f64> = match &self.values {
            VariedValues::Listed(values) if values.is_empty() => {
                return Err(Error::invalid(format!("{} has no values", self.parameter.name)));
            }
            VariedValues::Listed(values) => values.iter().filter_map(as_number).collect(),
            VariedValues::Range(ends) => ends.into(),
            VariedValues::Normal { mean, .. } => vec![*mean],
        };
        let [low, high] = self.parameter.range.unwrap_or([-limits::MAGNITUDE, limits::MAGNITUDE]);
        match numbers.iter().find(|number| !(low..=high).contains(number)) {
            Some(number) => Err(Error::invalid(format!(
                "{} has the `range` {low} to {high}, which {number} is outside",
                self.parameter.name
            ))),
            None => Ok(()),
        }
    }

    pub(super) fn only_random(&self) -> Error {
        Error::invalid(format!("{} has a normal distribution, which is only for random draws", self.parameter.name))
    }

    /// The values of a sweep.
    pub(super) fn steps(&self) -> Result<Vec<Value>, Error> {
        match &self.values {
            VariedValues::Listed(values) => Ok(values.clone()),
            &VariedValues::Range([from, to]) => {
                Ok(stepping(from, to, (to - from) / DEFAULT_STEPS).into_iter().map(Value::from).collect())
            }
            VariedValues::Normal { .. } => Err(self.only_random()),
        }
    }

    /// The value below which the fraction `u` of all lie.
    pub(super) fn quantile(&self, u: f64) -> Value {
        match &self.values {
            VariedValues::Listed(values) => values[((u * values.len() as f64) as usize).min(values.len() - 1)].clone(),
            &VariedValues::Range([from, to]) => (from + u * (to - from)).max(from).min(to).into(),
            VariedValues::Normal { mean, deviation } => {
                (mean + deviation * Normal::standard().inverse_cdf(u.max(1e-15))).into()
            }
        }
    }
}
