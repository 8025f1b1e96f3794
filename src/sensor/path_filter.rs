//! Filters on light paths, after Heckbert's regular expressions of 1990: the events that a path must have had, in order.

use std::fmt::{Display, Formatter};

use crate::limits;

/// What a surface does to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PathEvent {
    /// A specular reflection, which is written `R`.
    Reflection,
    /// A specular refraction, which is written `T`.
    Transmission,
    /// Scattering into any other direction, by a surface or a medium, which is written `S`.
    Scatter,
}

impl PathEvent {
    pub(crate) const ALL: [Self; 3] = [Self::Reflection, Self::Transmission, Self::Scatter];
}

impl Display for PathEvent {
    fn fmt(&self, formatter: &mut Formatter) -> std::fmt::Result {
        formatter.write_str(["R", "T", "S"][*self as usize])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FilterStep {
    /// Any number of any events.
    Anything,
    /// One event. The name is in lower case, and is empty for any surface.
    Event { event: PathEvent, name: String, order: Option<i32> },
}

/// Whether a filter's `name` stands for the `surface`, which is "object" or "object/face": whole, or by either part.
pub fn names_surface(name: &str, surface: &str) -> bool {
    let surface = surface.to_lowercase();
    let is_part =
        |rest: Option<&str>, has_slash: fn(&str) -> bool| rest.is_some_and(|rest| rest.is_empty() || has_slash(rest));
    name.is_empty()
        || is_part(surface.strip_prefix(name), |rest| rest.starts_with('/'))
        || is_part(surface.strip_suffix(name), |rest| rest.ends_with('/'))
}

/// The name of the surface with this `number` in a camera's lens.
pub fn camera_surface_name(number: usize) -> String {
    format!("camera/{number}")
}

/// The steps of a filter, from the light onwards. Refractions are ignored, unless a step is one.
#[derive(Clone, Debug, PartialEq)]
pub struct PathFilter(pub Vec<FilterStep>);

impl PathFilter {
    /// Reads a filter, each of whose names must stand for one of these `surfaces`.
    pub fn parse(text: &str, surfaces: &[String]) -> Result<Self, String> {
        let step = |word: &str| {
            let (letter, rest) = word.split_at(word.ceil_char_boundary(1));
            let event = PathEvent::ALL.into_iter().find(|event| event.to_string().eq_ignore_ascii_case(letter));
            let Some(event) = event
                .filter(|_| rest.is_empty() || rest.starts_with(|next: char| next == ' ' || next.is_ascii_digit()))
            else {
                let forms = "R, T or S and the name of a surface, or *, with commas between steps";
                return (word == "*")
                    .then_some(FilterStep::Anything)
                    .ok_or(format!("the step \"{word:.40}\" should be {forms}"));
            };
            let ordered =
                rest.rsplit_once(" order ").and_then(|(name, order)| Some((name, Some(order.trim().parse().ok()?))));
            let (name, order) = ordered.unwrap_or((rest, None));
            let name = name.trim();
            if !surfaces.iter().any(|surface| names_surface(name, surface)) {
                let listed = crate::error::list_alternatives(surfaces.iter().map(String::as_str).take(20), '"');
                return Err(format!("no surface is called \"{name:.60}\": it could be {listed}"));
            }
            Ok(FilterStep::Event { event, name: name.into(), order })
        };
        let text = text.trim().to_lowercase();
        let words = text.split(',').map(str::trim).filter(|_| text != "direct");
        let steps = words.take(limits::FILTER_STEPS + 1).map(step).collect::<Result<Vec<_>, _>>()?;
        match steps.len() > limits::FILTER_STEPS {
            true => Err(format!("a filter may have at most {} steps", limits::FILTER_STEPS)),
            false => Ok(Self(steps)),
        }
    }

    pub fn ignores_refractions(&self) -> bool {
        !self.0.iter().any(|step| matches!(step, FilterStep::Event { event: PathEvent::Transmission, .. }))
    }
}
