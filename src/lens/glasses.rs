//! Finds the glass that a lens file names, among the user's catalogues, the built-in one, and glasses that are no longer
//! made.

use std::path::PathBuf;

use super::surface::LensMedium;
use crate::error::{list_alternatives, similar_names};
use crate::optics::RefractiveIndex;
use crate::{catalogue, import};

/// The names that Zemax's own catalogues have for substances of the built-in one.
const ZEMAX_NAMES: [(&str, &str); 9] = [
    ("F_SILICA", "fused_silica"),
    ("SILICA", "fused_silica"),
    ("C79-80", "fused_silica"),
    ("SUPRASIL", "fused_silica"),
    ("POLYSTYR", "polystyrene"),
    ("POLYCARB", "polycarbonate"),
    ("ZNS_IR", "ZnS"),
    ("ZNS_BROAD", "ZnS"),
    ("CLEARTRAN", "ZnS"),
];
/// Substances of Zemax's catalogues that the built-in one lacks, each with its nd and its Abbe number.
const MODELLED: [(&str, f64, f64); 2] = [("COC", 1.5337, 56.2), ("SEAWATER", 1.3395, 57.9)];
/// A retired glass is taken for its lead-free successor if their nd and their Abbe numbers agree within these.
const SUCCESSOR_TOLERANCES: [f64; 2] = [1e-4, 0.3];

/// Where the glasses of one lens are looked for.
#[derive(Clone, Copy)]
pub struct GlassSources<'a> {
    /// The user's catalogues (AGF), which come first.
    pub files: &'a [PathBuf],
    /// The makers that the lens file lists, in capitals. The first that has a glass of the name gives it.
    pub makers: &'a [String],
}

/// The nd and the Abbe number of the retired glass of this name, whose maker must pass the test `is_wanted`.
fn retired(name: &str, is_wanted: &dyn Fn(&str) -> bool) -> Option<[f64; 2]> {
    let mut rows = include_str!("../../data/retired_glasses.csv").lines().map(|line| Vec::from_iter(line.split(',')));
    let row = rows.find(|row| row[1] == name && is_wanted(row[0]))?;
    Some([2, 3].map(|column| row[column].parse().expect("the table is well formed")))
}

fn stand_in(name: &str, [nd, abbe_number]: [f64; 2], notes: &mut Vec<String>) -> RefractiveIndex {
    let is_alike = |index: &RefractiveIndex| {
        let [f, d, c] = [486.1327, super::system::DESIGN_NM, 656.2725].map(|nm| index.n.at(nm));
        (d - nd).abs() <= SUCCESSOR_TOLERANCES[0]
            && ((d - 1.0) / (f - c) - abbe_number).abs() <= SUCCESSOR_TOLERANCES[1]
    };
    let successor = catalogue::find(&format!("N-{name}")).map(|entry| entry.index()).filter(is_alike);
    notes.push(match successor {
        Some(_) => format!("{name} is no longer made, and is taken as N-{name}"),
        None => format!("{name} is not in the catalogue, and is taken as the model glass Abbe({nd}, {abbe_number})"),
    });
    successor.unwrap_or_else(|| RefractiveIndex::of_model_glass(nd, abbe_number, 0.0))
}

impl GlassSources<'_> {
    /// Finds the glass of this `name`, which is in capitals, and adds to the `notes` if another stands in for it.
    pub(super) fn find(&self, name: &str, notes: &mut Vec<String>) -> Result<LensMedium, String> {
        let medium = |index: RefractiveIndex| LensMedium { name: name.into(), index };
        for path in self.files {
            if let Some(index) = import::find_glass(path, name).map_err(|cause| import::cannot_read(path, cause))? {
                return Ok(medium(index));
            }
        }
        let entry = catalogue::find(ZEMAX_NAMES.iter().find(|own| own.0 == name).map_or(name, |own| own.1));
        for maker in self.makers.iter().map(|maker| maker.split('_').next().unwrap_or_default()) {
            let own = entry.filter(|entry| entry.description().to_uppercase() == format!("{maker} GLASS"));
            if let Some(entry) = own.or_else(|| catalogue::find(&format!("{maker}-{name}"))) {
                return Ok(medium(entry.index()));
            }
            if let Some(constants) = retired(name, &|own| own == maker) {
                return Ok(medium(stand_in(name, constants, notes)));
            }
        }
        let modelled = || MODELLED.iter().find(|own| own.0 == name).map(|own| [own.1, own.2]);
        let other = || retired(name, &|own| own == "SCHOTT").or_else(|| retired(name, &|_| true)).or_else(modelled);
        let index = entry.map(|entry| entry.index()).or_else(|| Some(stand_in(name, other()?, notes)));
        index.map(medium).ok_or_else(|| {
            let guesses = list_alternatives(similar_names(name, catalogue::names()), '"');
            let guess = if guesses.is_empty() { guesses } else { format!(" (did you mean {guesses}?)") };
            format!(
                "the glass \"{name:.60}\", which no catalogue has{guess}: give the maker's .agf file as a catalogue"
            )
        })
    }
}
