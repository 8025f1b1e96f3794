//! A content-addressed cache of solved rows: in memory while any table has them, and in the user's cache folder.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, Weak};

use xxhash_rust::xxh3::{xxh3_64, xxh3_128_with_seed};

use super::row::{GratingRow, Problem};
use crate::disk_cache::DiskCache;

/// A hash of the solver's source, so that any change to the solver gives every row another name. The list must hold
/// every file whose code [`Problem::solve`] runs. All that it is given is hashed by value.
static SOLVER_HASH: LazyLock<u64> = LazyLock::new(|| {
    let sources = [
        include_str!("row.rs"),
        include_str!("grid.rs"),
        include_str!("../../optics/grating/matrix.rs"),
        include_str!("../../math/number.rs"),
        include_str!("../../optics/bulk.rs"),
        include_str!("../../optics/film.rs"),
        include_str!("../../optics/fresnel.rs"),
        include_str!("../../optics/jones.rs"),
        include_str!("../../optics/mueller.rs"),
        include_str!("../../optics/grating/element.rs"),
        include_str!("../../optics/grating/front.rs"),
        include_str!("../../optics/grating/groove.rs"),
        include_str!("../../optics/grating/mesh.rs"),
        include_str!("../../optics/grating/mod.rs"),
        include_str!("../../optics/grating/plate.rs"),
        include_str!("../../optics/grating/port.rs"),
        include_str!("../../optics/grating/solver.rs"),
    ];
    xxh3_64(sources.concat().as_bytes())
});

static ON_DISK: DiskCache = DiskCache::new("gratings");
static IN_USE: LazyLock<Mutex<HashMap<u128, Weak<GratingRow>>>> = LazyLock::new(Mutex::default);

/// Gets a row from memory, from disk or by solving it. The second result tells whether it had to be solved.
pub fn fetch(problem: &Problem) -> (Arc<GratingRow>, bool) {
    let key = xxh3_128_with_seed(format!("{problem:?}").as_bytes(), *SOLVER_HASH);
    let in_use = || IN_USE.lock().expect("no thread panics with the lock");
    if let Some(row) = in_use().get(&key).and_then(Weak::upgrade) {
        return (row, false);
    }
    let (row, is_new) = ON_DISK.fetch(key, || problem.solve());
    let row: Arc<GratingRow> = row.into();
    let mut in_use = in_use();
    if in_use.len() == in_use.capacity() {
        in_use.retain(|_, row| row.strong_count() > 0);
    }
    in_use.insert(key, Arc::downgrade(&row));
    (row, is_new)
}
