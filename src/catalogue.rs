//! The built-in catalogue of optical materials: the complex refractive indices of glasses, crystals, metals and others.

use std::sync::LazyLock;

use crate::import;
use crate::optics::RefractiveIndex;
use crate::spectrum::{SpectralCurve, TabulatedSpectrum, WavelengthRange};

/// The greatest change in ln k across one linear segment, which keeps the segments within 0.03% of an exponential.
const STEP_IN_LN_K: f64 = 0.05;

#[derive(Clone, Copy, Debug)]
pub struct CatalogueEntry {
    /// The material's names, separated by spaces, with the usual one first.
    pub names: &'static str,
    /// The material's YAML text, in the layout of the refractiveindex.info database. It is parsed only when it is used.
    document: &'static str,
}

static ENTRIES: LazyLock<Vec<CatalogueEntry>> = LazyLock::new(|| {
    let entry = |document: &'static str| {
        let names = document.lines().find_map(|line| line.strip_prefix("NAMES: ")).expect("every entry has names");
        CatalogueEntry { names, document }
    };
    let files = [include_str!("../data/materials.yml"), include_str!("../data/glasses.yml")];
    files.into_iter().flat_map(|file| file.split("\n---")).map(entry).collect()
});

impl CatalogueEntry {
    /// Returns the rest of the line that starts with `key`, or an empty string if there is none.
    fn value_of(&self, key: &str) -> &'static str {
        self.document.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default()
    }

    pub fn description(&self) -> &'static str {
        self.value_of("ABOUT: ")
    }

    /// Returns the entry for the extraordinary index, if this entry is the ordinary index of a uniaxial crystal.
    pub fn extraordinary(&self) -> Option<Self> {
        find(&format!("{}_e", self.names.split(' ').next()?))
    }

    pub fn index(&self) -> RefractiveIndex {
        let RefractiveIndex { n, k, .. } =
            import::index_from_yaml(self.document).expect("the catalogue is tested to parse");
        let mut ends_nm = self.value_of("VALID_NM: ").split(' ').filter_map(|word| word.parse().ok());
        let [low_nm, high_nm] = [(); 2].map(|()| ends_nm.next().expect("every entry has a range"));
        let k =
            k.map(|k| if let SpectralCurve::Table(table) = &k { exponential_between_points(table).into() } else { k });
        RefractiveIndex { n, k, valid: WavelengthRange { low_nm, high_nm } }
    }
}

/// Resamples a table of k so that it is exponential between its points. Absorption edges are exponential, so a straight
/// line between two measured points would absorb too much. A segment next to a zero stays straight.
fn exponential_between_points(k: &TabulatedSpectrum) -> TabulatedSpectrum {
    let between = |pair: &[(f64, f64)]| {
        let ((from_nm, from_k), (to_nm, to_k)) = (pair[0], pair[1]);
        let growth = if from_k > 0.0 && to_k > 0.0 { (to_k / from_k).ln() } else { 0.0 };
        let steps = (growth.abs() / STEP_IN_LN_K) as u32 + 1;
        let shares = (0..steps).map(move |step| f64::from(step) / f64::from(steps));
        shares.map(move |share| (from_nm + (to_nm - from_nm) * share, from_k * (growth * share).exp()))
    };
    TabulatedSpectrum::new(k.points().windows(2).flat_map(between).chain(k.points().last().copied()).collect())
}

pub fn names() -> impl Iterator<Item = &'static str> {
    ENTRIES.iter().flat_map(|entry| entry.names.split(' '))
}

/// Finds the entry with this name, ignoring letter case and treating spaces, hyphens and underscores alike.
pub fn find(name: &str) -> Option<CatalogueEntry> {
    let key = |byte: u8| if matches!(byte, b' ' | b'_') { b'-' } else { byte.to_ascii_lowercase() };
    let is_wanted = |own: &str| own.bytes().map(key).eq(name.trim().bytes().map(key));
    ENTRIES.iter().find(|entry| entry.names.split(' ').any(is_wanted)).copied()
}

/// Returns the entries whose names or description contain `text`, in any letter case.
pub fn search(text: &str) -> impl Iterator<Item = CatalogueEntry> {
    let text = text.trim().to_lowercase();
    ENTRIES
        .iter()
        .filter(move |entry| format!("{} {}", entry.names, entry.description()).to_lowercase().contains(&text))
        .copied()
}

/// Returns the refractive index of a material that the program's own code names. Panics if the catalogue lacks it.
pub fn index(name: &str) -> RefractiveIndex {
    find(name).expect("the catalogue has it").index()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_has_its_own_name_and_a_usable_index_at_any_wavelength() {
        assert!(ENTRIES.iter().filter(|entry| entry.document.contains("ABOUT: Schott")).count() >= 170);
        for entry in ENTRIES.iter() {
            assert!(entry.names.split(' ').all(|name| find(&name.to_uppercase()).unwrap().names == entry.names));
            let RefractiveIndex { n, k, .. } = entry.index();
            assert!(n.samples(WavelengthRange::WIDEST).iter().all(|&(_, n)| n > 0.01 && n < 100.0), "{}", entry.names);
            assert!(
                k.iter().flat_map(|k| k.samples(WavelengthRange::WIDEST)).all(|(_, k)| k >= 0.0),
                "{}",
                entry.names
            );
        }
    }

    #[test]
    fn every_entry_covers_its_range_and_has_no_step_where_its_sources_meet() {
        for entry in ENTRIES.iter() {
            let RefractiveIndex { n, k, valid } = entry.index();
            let is_data_sheet = ["Ohara glass", "Hoya glass", "CDGM glass"].contains(&entry.description());
            let high_nm = if is_data_sheet { 830.0 } else { 14_000.0 };
            assert!(valid.covers(WavelengthRange { low_nm: 200.0, high_nm }), "{}", entry.names);
            let k = k.expect("every substance absorbs somewhere");
            for nm in [n.knots_nm(), k.knots_nm()].concat().into_iter().filter(|&nm| valid.contains(nm)) {
                let change = |curve: &SpectralCurve| (curve.at(nm * (1.0 + 1e-8)) - curve.at(nm * (1.0 - 1e-8))).abs();
                assert!(change(&n) < 5e-5 && change(&k) < 5e-5, "{} at {nm} nm", entry.names);
            }
        }
    }

    #[test]
    fn k_halfway_between_two_points_is_their_geometric_mean() {
        let k = exponential_between_points(&TabulatedSpectrum::new(vec![(300.0, 1e-4), (320.0, 1e-8), (340.0, 0.0)]));
        assert!((k.at(310.0) / 1e-6 - 1.0).abs() < 4e-4 && (k.at(330.0) / 5e-9 - 1.0).abs() < 1e-9);
    }

    #[test]
    fn clear_crystals_have_no_k_in_the_visible() {
        for name in "diamond sapphire sapphire_e quartz quartz_e calcite calcite_e fused_silica CaF2 MgF2".split(' ') {
            assert_eq!(index(name).k.unwrap().max_value(WavelengthRange::VISIBLE), 0.0, "{name}");
        }
    }
}
