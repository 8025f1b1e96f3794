//! Reads the files that describe a luminaire, each in the format that its contents show.

use std::path::Path;

use super::candela_table::CandelaTable;
use super::ray_list::RayList;
use super::{eulumdat, ies, text, tm25, zemax_rays};
use crate::limits;

/// Reads an IES or an EULUMDAT file.
pub fn read_candelas(path: &Path) -> Result<CandelaTable, String> {
    let text = super::read_text(path, limits::TABLE_BYTES)?;
    match super::extension(path).as_str() {
        _ if ies::is_ies(&text) => ies::parse(&text, path),
        "ies" => ies::parse(&text, path),
        _ => eulumdat::parse(&text),
    }
}

/// Reads a TM-25 file or a Zemax source file.
pub fn read_rays(path: &Path) -> Result<RayList, String> {
    match &super::read_bytes(path, limits::RAY_FILE_BYTES)? {
        bytes if bytes.starts_with(tm25::MAGIC) => tm25::parse(bytes),
        bytes if zemax_rays::is_binary(bytes) => zemax_rays::parse_binary(bytes),
        bytes => zemax_rays::parse_text(&text::decode(bytes)),
    }
}
