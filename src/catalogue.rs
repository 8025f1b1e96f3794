//! The optical materials compiled into the program.

use std::sync::LazyLock;

use crate::import;
use crate::optics::Index;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Separated by spaces, with the usual one first.
    pub names: &'static str,
    /// In the layout of the refractiveindex.info database. It is parsed only when it is used.
    document: &'static str,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |document: &'static str| {
        let names = document.lines().find_map(|line| line.strip_prefix("NAMES: ")).expect("every entry has names");
        Entry { names, document }
    };
    include_str!("../data/materials.yml").split("\n---").map(entry).collect()
});

impl Entry {
    pub fn about(&self) -> &'static str {
        self.document.lines().find_map(|line| line.strip_prefix("ABOUT: ")).unwrap_or_default()
    }
    /// If this is the ordinary index of a crystal.
    pub fn extraordinary(&self) -> Option<Self> {
        find(&format!("{}_e", self.names.split(' ').next()?))
    }

    pub fn index(&self) -> Index {
        import::index_from_yaml(self.document).expect("the catalogue is tested to parse")
    }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    ENTRIES.iter().flat_map(|entry| entry.names.split(' '))
}

/// Whatever its letter case, and with a space, hyphen or underscore between its words.
pub fn find(name: &str) -> Option<Entry> {
    let key = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
    let wanted = key(name);
    ENTRIES.iter().find(|entry| entry.names.split(' ').any(|name| key(name) == wanted)).copied()
}

/// The entries whose names or description hold `text`, in any letter case.
pub fn search(text: &str) -> impl Iterator<Item = Entry> {
    let text = text.trim().to_lowercase();
    ENTRIES
        .iter()
        .filter(move |entry| format!("{} {}", entry.names, entry.about()).to_lowercase().contains(&text))
        .copied()
}

/// For names in the program's own code.
pub fn index(name: &str) -> Index {
    find(name).expect("the catalogue has it").index()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spectrum::Range;

    #[test]
    fn every_entry_has_its_own_name_and_a_usable_index_at_any_wavelength() {
        assert!(ENTRIES.iter().filter(|entry| entry.document.contains("ABOUT: Schott")).count() >= 170);
        for entry in ENTRIES.iter() {
            assert!(entry.names.split(' ').all(|name| find(&name.to_uppercase()).unwrap().names == entry.names));
            let Index { n, k, .. } = entry.index();
            assert!(n.samples(Range::WIDEST).iter().all(|&(_, n)| n > 0.01 && n < 100.0), "{}", entry.names);
            assert!(k.iter().flat_map(|k| k.samples(Range::WIDEST)).all(|(_, k)| k >= 0.0), "{}", entry.names);
        }
    }
}
