//! Writing pictures, plots and readings. A file is replaced only when the new one is whole.

pub mod exr;
pub mod film;
pub mod frame;
mod plot;
pub mod reading;

use std::fmt::Display;
use std::io::{BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

pub use self::plot::Plot;
use crate::Error;

fn cannot_write(path: &Path, cause: impl Display) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}

fn open(path: &Path) -> Result<AtomicWriteFile, Error> {
    if path.exists() && !path.is_file() {
        return Err(cannot_write(path, "it is not a plain file"));
    }
    AtomicWriteFile::open(path).map_err(|cause| cannot_write(path, cause))
}

/// Finds out before a long render whether its result can be saved.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    open(path)?.discard().map_err(|cause| cannot_write(path, cause))
}

pub fn replace<E: Display>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&mut AtomicWriteFile>) -> Result<(), E>,
) -> Result<(), Error> {
    let mut file = open(path)?;
    let mut buffered = BufWriter::new(&mut file);
    write(&mut buffered).map_err(|cause| cannot_write(path, cause))?;
    buffered.flush().map_err(|cause| cannot_write(path, cause))?;
    drop(buffered);
    file.commit().map_err(|cause| cannot_write(path, cause))
}
