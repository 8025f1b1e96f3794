//! Parses STL meshes, as text or binary. The face normals are ignored, since the winding gives the same information.

use glam::Vec3;

use super::mesh_data::in_order;
use super::text;
use crate::geometry::mesh::MeshData;
use crate::parallel::{self, Distinct};

const HEADER_BYTES: usize = 84;
/// A binary facet has a normal, three corners and two spare bytes.
const FACET_BYTES: usize = 50;
const KEYWORDS: [&str; 5] = ["facet", "outer", "vertex", "endloop", "endfacet"];
/// The lines of a facet in text, as indices into [`KEYWORDS`].
const FACET_LINES: [u8; 7] = [0, 1, 2, 2, 2, 3, 4];

/// Makes a mesh whose triangles are each three of these `count` corners, with one vertex for those at the same place.
fn from_corners(count: usize, corner: impl Fn(usize) -> [u32; 3] + Sync) -> MeshData {
    let Distinct { firsts, numbers } = Distinct::of(count, &corner);
    let position = |vertex: usize| Vec3::from_array(corner(firsts[vertex] as usize).map(f32::from_bits));
    MeshData {
        positions: parallel::from_fn(firsts.len(), position),
        triangles: parallel::from_fn(count / 3, |triangle| numbers.as_chunks().0[triangle]),
        ..MeshData::default()
    }
}

fn parse_binary(body: &[u8], count: usize) -> Result<MeshData, String> {
    let facets = body.as_chunks::<FACET_BYTES>().0;
    if facets.len() < count {
        return Err(format!("its header promises {count} facets, and it has {}", facets.len()));
    }
    Ok(from_corners(3 * count, |corner| {
        let words = facets[corner / 3][12 + 12 * (corner % 3)..].as_chunks().0;
        [words[0], words[1], words[2]].map(u32::from_le_bytes)
    }))
}

/// Returns the keyword of each line in a `chunk` of the file's `text`, and the bits of its corners' coordinates. The
/// lines that begin and end a solid are left out, since a file may have several.
fn parse_lines(text: &str, chunk: &str) -> Result<(Vec<u8>, Vec<[u32; 3]>), String> {
    let (mut keywords, mut corners) = (Vec::new(), Vec::new());
    for line in text::lines(chunk) {
        let mut words = line.split_ascii_whitespace();
        let Some(first) = words.next() else { continue };
        let invalid = || format!("line {} is {:.80}", text::line_number(text, line), line.trim());
        let Some(keyword) = KEYWORDS.iter().position(|keyword| keyword.eq_ignore_ascii_case(first)) else {
            let first = first.to_ascii_lowercase();
            if first.starts_with("solid") || first.starts_with("endsolid") {
                continue;
            }
            return Err(invalid());
        };
        keywords.push(keyword as u8);
        if KEYWORDS[keyword] == "vertex" {
            let mut number = || words.next().map(|word| word.parse().map(f32::to_bits));
            let [Some(Ok(x)), Some(Ok(y)), Some(Ok(z)), None] = [number(), number(), number(), number()] else {
                return Err(invalid());
            };
            corners.push([x, y, z]);
        }
    }
    Ok((keywords, corners))
}

fn parse_text(text: &str) -> Result<MeshData, String> {
    let chunks = in_order(text::chunks(text), |chunk| parse_lines(text, chunk))?;
    let keywords = parallel::concat(chunks.iter().map(|chunk| &chunk.0));
    if let Some(facet) = keywords.chunks(FACET_LINES.len()).position(|lines| lines != FACET_LINES) {
        return Err(format!("facet {} is not one whole loop of three vertices", facet + 1));
    }
    let corners = parallel::concat(chunks.iter().map(|chunk| &chunk.1));
    Ok(from_corners(corners.len(), |corner| corners[corner]))
}

pub fn parse(bytes: Vec<u8>) -> Result<MeshData, String> {
    // Many binary files start with "solid", and not all text ones do. Only a binary file's length agrees with the count
    // in its header, and only UTF-16 text has zeros there.
    let binary = bytes.split_first_chunk::<HEADER_BYTES>().and_then(|(header, body)| {
        let count = u32::from_le_bytes(*header.last_chunk()?) as usize;
        (FACET_BYTES * count == body.len() || header[80..].contains(&0) && header[0] < 0xfe).then_some((body, count))
    });
    match binary {
        Some((body, count)) => parse_binary(body, count),
        None => parse_text(&text::decode(&bytes)),
    }
    .map_err(|cause| format!("it is not valid STL: {cause}"))
}
