//! Importers for users' files: meshes, glTF models, images, voxel grids, spectral tables, refractive indices and
//! luminaires. An error is a phrase that follows "cannot read FILE: ".

mod agf;
mod arrays;
mod bsdf;
mod candela_table;
mod colour_profile;
mod donaldson;
mod eulumdat;
mod exr;
mod extrapolation;
pub mod gltf;
mod grid;
mod hdr_image;
mod ies;
mod image;
mod luminaire;
mod mesh;
mod mesh_data;
mod mtl;
mod obj;
mod ply;
mod ply_records;
mod radiance;
mod ray_list;
mod refractive_index;
mod stl;
mod table;
mod text;
mod texture;
mod tm25;
pub mod zemax;
mod zemax_rays;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

pub use self::exr::{COMPOSITE_LAYER, LOOK_ATTRIBUTE, REGION_ATTRIBUTE, TRANSPARENT_ATTRIBUTE};
pub use agf::find_glass;
pub use arrays::{GridArray, ImageArray, MeshArrays};
pub use bsdf::read_bsdf;
pub use candela_table::{CandelaTable, PhotometricType};
pub use donaldson::read_donaldson;
pub use gltf::primitives::ImportedMesh;
pub use grid::read_grid;
pub use hdr_image::HdrImage;
pub use image::{layers_instead_of, read_bands, read_channel_names, read_channels, read_hdr_image};
pub use luminaire::{read_candelas, read_rays};
pub use mesh::{parse_mesh, read_mesh};
pub use mtl::read_obj;

use crate::parallel;

pub use ray_list::{FileRay, FluxUnit, RayList, RaySpectra};
pub use refractive_index::{IndexFile, has_several_indices, index_from_yaml, read_index};
pub use table::{SpectralColumn, SpectralUnit, ValueUnit, read_table};
pub use texture::read_texture;

/// Returns the whole error message for the `cause` that an importer gave.
pub fn cannot_read(path: &Path, cause: String) -> String {
    format!("cannot read {}: {cause}", path.display())
}

/// Refuses anything but a plain file of at most `max_bytes`, and returns its size in bytes.
pub fn check_size(path: &Path, max_bytes: u64) -> Result<u64, String> {
    let metadata = std::fs::metadata(path).map_err(|error| error.to_string())?;
    if !metadata.is_file() {
        return Err("it is not a plain file".into());
    }
    if metadata.len() > max_bytes {
        return Err(format!("it is larger than the limit of {} MiB", max_bytes >> 20));
    }
    Ok(metadata.len())
}

pub fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>, String> {
    const PIECE_BYTES: usize = 1 << 20;
    let size = check_size(path, max_bytes)? as usize;
    if size <= 2 * PIECE_BYTES {
        return std::fs::read(path).map_err(|error| error.to_string());
    }
    crate::limits::check_memory(size, "it")?;
    // Most of the time goes into the first write to each page of memory, which threads can share.
    let mut bytes = vec![0; size];
    let read_piece = |(number, piece): (usize, &mut [u8])| -> io::Result<()> {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start((number * PIECE_BYTES) as u64))?;
        file.read_exact(piece)
    };
    let results = parallel::map(bytes.chunks_mut(PIECE_BYTES).enumerate(), read_piece);
    results.into_iter().collect::<std::io::Result<()>>().map_err(|error| error.to_string())?;
    Ok(bytes)
}

pub fn normalise_line_ends(text: &str) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() }
}

pub fn decode_text(bytes: &[u8]) -> String {
    normalise_line_ends(&text::decode(bytes))
}

pub fn read_text(path: &Path, max_bytes: u64) -> Result<String, String> {
    Ok(decode_text(&read_bytes(path, max_bytes)?))
}

/// Returns the file's extension in lower case, without the dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
