//! Solved tables in the user's cache folder, each named by a hash of all that it depends on.
//!
//! A file is written under another name and then renamed, and starts with a checksum. So any number of processes and
//! machines may share the folder, and a file that is damaged is only solved again. A folder that cannot be written
//! costs only time.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Once};

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The limit on the size of one kind's folder. Beyond it the oldest files are deleted, until half of it is left.
const MAX_BYTES: u64 = 2 << 30;
const EXTENSION: &str = "row";

/// `BREWSTER_CACHE` overrides the root, or turns the cache off if that variable is empty.
static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| match std::env::var_os("BREWSTER_CACHE") {
    Some(given) => Some(PathBuf::from(given)).filter(|path| !path.as_os_str().is_empty()),
    None => dirs::cache_dir().map(|cache| cache.join("brewster")),
});

/// The folder of one kind of table.
pub struct DiskCache {
    name: &'static str,
    pruning: Once,
}

impl DiskCache {
    pub const fn new(name: &'static str) -> Self {
        Self { name, pruning: Once::new() }
    }

    /// Reads the table that has this `key`, or else solves and stores it. The second result tells whether it was solved.
    pub fn fetch<T: Serialize + DeserializeOwned>(&self, key: u128, solve: impl FnOnce() -> T) -> (T, bool) {
        let Some(folder) = ROOT.as_ref().map(|root| root.join(self.name)) else { return (solve(), true) };
        let path = folder.join(format!("{:02x}/{key:032x}.{EXTENSION}", key >> 120));
        if let Some(stored) = read(&path, key) {
            return (stored, false);
        }
        let table = solve();
        self.pruning.call_once(|| prune(&folder, MAX_BYTES));
        let _ = write(&path, key, &table);
        (table, true)
    }
}

fn read<T: DeserializeOwned>(path: &Path, key: u128) -> Option<T> {
    let bytes = std::fs::read(path).ok()?;
    let (checksum, body) = bytes.split_first_chunk()?;
    (u64::from_le_bytes(*checksum) == xxh3_64_with_seed(body, key as u64)).then(|| postcard::from_bytes(body).ok())?
}

fn write(path: &Path, key: u128, table: &impl Serialize) -> Result<(), Box<dyn std::error::Error>> {
    let (body, folder) = (postcard::to_stdvec(table)?, path.parent().ok_or("a table's file is in a folder")?);
    std::fs::create_dir_all(folder)?;
    // A farm's other users must be able to read it, which the default for temporary files forbids.
    let suffix = format!(".{EXTENSION}");
    let mut file = tempfile::Builder::new().suffix(&suffix).make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(&[&xxh3_64_with_seed(&body, key as u64).to_le_bytes(), &body[..]].concat())?;
    Ok(file.persist(path).map(drop)?)
}

fn prune(folder: &Path, max_bytes: u64) {
    let entries = walkdir::WalkDir::new(folder).min_depth(2).max_depth(2).into_iter().flatten();
    let own = entries
        .filter(|entry| entry.file_type().is_file() && entry.path().extension().is_some_and(|own| own == EXTENSION));
    let mut files: Vec<_> = own
        .filter_map(|entry| entry.metadata().ok().map(|about| (about.modified().ok(), about.len(), entry.into_path())))
        .collect();
    let mut bytes: u64 = files.iter().map(|file| file.1).sum();
    if bytes > max_bytes {
        files.sort();
        for (_, size, path) in files {
            if bytes > max_bytes / 2 && std::fs::remove_file(path).is_ok() {
                bytes -= size;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    #[test]
    fn a_full_cache_loses_its_oldest_rows_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("0a")).unwrap();
        let names = ["0a/notes.txt", "0a/old.row", "0a/middle.row", "0a/new.row"];
        for (age, name) in (1..).zip(names) {
            std::fs::write(folder.path().join(name), [0; 100]).unwrap();
            let file = std::fs::File::options().write(true).open(folder.path().join(name)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(age)).unwrap();
        }
        let left = |max_bytes| {
            super::prune(folder.path(), max_bytes);
            names.map(|name| folder.path().join(name).exists())
        };
        assert_eq!([left(300), left(299)], [[true; 4], [true, false, false, true]]);
    }
}
