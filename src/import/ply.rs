//! Parses Stanford PLY meshes, as text or binary. The `ply-rs-bw` crate reads the header. It would read the records on
//! one thread, with an allocation for each list, so those are read here.

use glam::{DVec2, DVec3, Vec2, Vec3};
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{DefaultElement, ElementDef, Encoding};

use super::mesh_data::{from_positions, in_order, split_face};
use super::ply_records::{BLOCK_RECORDS, PlyBlock, PlyRecords, RecordSink};
use super::text;
use crate::geometry::mesh::MeshData;
use crate::parallel;

/// The place among a vertex's numbers of every property that is not used.
const UNUSED_SLOT: usize = 8;
/// The index -1, which separates triangle strips.
const STRIP_END: u32 = u32::MAX;

/// The place of a property among a vertex's position, normal and texture coordinates, in that order.
fn slot_of(property: &str) -> usize {
    match property {
        "x" | "X" => 0,
        "y" | "Y" => 1,
        "z" | "Z" => 2,
        "nx" => 3,
        "ny" => 4,
        "nz" => 5,
        "u" | "s" | "texture_u" | "texture_s" => 6,
        "v" | "t" | "texture_v" | "texture_t" => 7,
        _ => UNUSED_SLOT,
    }
}

#[derive(Default)]
struct VertexSink<'a> {
    /// The slot of each property.
    slots: &'a [usize],
    has_normals: bool,
    has_uvs: bool,
    numbers: [f64; UNUSED_SLOT + 1],
    positions: Vec<DVec3>,
    normals: Vec<Vec3>,
    uvs: Vec<Vec2>,
}

impl RecordSink for VertexSink<'_> {
    #[inline(always)]
    fn take(&mut self, property: usize, number: f64) {
        self.numbers[self.slots[property]] = number;
    }

    #[inline(always)]
    fn end_record(&mut self) -> Result<(), String> {
        self.positions.push(DVec3::from_slice(&self.numbers));
        if self.has_normals {
            self.normals.push(DVec3::from_slice(&self.numbers[3..]).as_vec3());
        }
        if self.has_uvs {
            self.uvs.push(DVec2::from_slice(&self.numbers[6..]).as_vec2());
        }
        Ok(())
    }
}

/// Returns a mesh with no faces yet.
fn read_vertices(element: &ElementDef, blocks: &[PlyBlock]) -> Result<MeshData, String> {
    let slots: &[usize] = &Vec::from_iter(element.properties.keys().map(|name| slot_of(name)));
    let [has_positions, has_normals, has_uvs] =
        [0..3, 3..6, 6..8].map(|mut wanted| wanted.all(|slot| slots.contains(&slot)));
    if !has_positions {
        return Err("its vertices lack x, y or z".into());
    }
    let blocks = in_order(blocks.iter(), |block| {
        let positions = Vec::with_capacity(block.count);
        block.read(VertexSink { slots, has_normals, has_uvs, positions, ..VertexSink::default() })
    })?;
    let position = |vertex: usize| blocks[vertex / BLOCK_RECORDS].positions[vertex % BLOCK_RECORDS];
    Ok(MeshData {
        normals: parallel::concat(blocks.iter().map(|block| &block.normals)),
        uvs: parallel::concat(blocks.iter().map(|block| &block.uvs)),
        ..from_positions(element.count, position)
    })
}

/// Triangulates faces, or triangle strips.
#[derive(Default)]
struct FaceSink<'a> {
    positions: &'a [Vec3],
    is_strips: bool,
    /// The indices of the properties that list a face's vertices and their texture coordinates.
    corners_property: Option<usize>,
    uvs_property: Option<usize>,
    corners: Vec<u32>,
    /// Two numbers for each of the `corners`, or none.
    corner_uvs: Vec<f32>,
    triangles: Vec<[u32; 3]>,
    /// The texture coordinates of each triangle's corners, if the faces have such a property.
    triangle_uvs: Vec<[Vec2; 3]>,
    /// Whether any face has had texture coordinates.
    has_uvs: bool,
}

impl RecordSink for FaceSink<'_> {
    #[inline(always)]
    fn take(&mut self, property: usize, number: f64) {
        if Some(property) == self.corners_property {
            // What is not the index of any vertex becomes one that is out of range.
            let index = number as i32;
            self.corners.push(if f64::from(index) == number { index } else { i32::MAX }.cast_unsigned());
        } else if Some(property) == self.uvs_property {
            self.corner_uvs.push(number as f32);
        }
    }

    #[inline(always)]
    fn end_record(&mut self) -> Result<(), String> {
        let (corners, uvs) = (&self.corners, self.corner_uvs.as_chunks().0);
        if self.is_strips {
            for strip in corners.split(|&corner| corner == STRIP_END) {
                for (number, &[a, b, c]) in strip.array_windows().enumerate() {
                    let triangle = if number % 2 == 0 { [a, b, c] } else { [b, a, c] };
                    split_face(self.positions, &triangle, |_| self.triangles.push(triangle))?;
                }
            }
        } else {
            split_face(self.positions, corners, |[a, b, c]| {
                self.triangles.push([corners[a], corners[b], corners[c]]);
                if self.uvs_property.is_some() {
                    self.triangle_uvs.push([a, b, c].map(|at| uvs.get(at).copied().map_or(Vec2::ZERO, Vec2::from)));
                }
            })?;
            self.has_uvs |= !self.corner_uvs.is_empty();
        }
        self.corners.clear();
        self.corner_uvs.clear();
        Ok(())
    }
}

fn read_faces<'a>(
    element: &ElementDef,
    blocks: &[PlyBlock],
    positions: &'a [Vec3],
) -> Result<Vec<FaceSink<'a>>, String> {
    let find = |names: &[&str]| element.properties.keys().position(|name| names.contains(&name.as_str()));
    in_order(blocks.iter(), |block| {
        block.read(FaceSink {
            positions,
            is_strips: element.name == "tristrips",
            corners_property: find(&["vertex_indices", "vertex_index"]),
            uvs_property: find(&["texcoord"]),
            triangles: Vec::with_capacity(block.count),
            ..FaceSink::default()
        })
    })
}

/// The lines of a text that are not blank.
fn record_lines(text: &str) -> Vec<&str> {
    let of_chunk = |chunk| text::lines(chunk).filter(|line| !line.trim_ascii_start().is_empty()).collect();
    parallel::concat(&parallel::map(text::chunks(text), of_chunk))
}

pub fn parse(bytes: Vec<u8>) -> Result<MeshData, String> {
    let mut reader = Reader::new(&bytes[..]);
    let header = Parser::<DefaultElement>::new()
        .read_header(&mut reader)
        .map_err(|error| format!("it has no valid PLY header: {error}"))?;
    let body = reader.into_inner();
    let text = (header.encoding == Encoding::Ascii).then(|| text::decode(body));
    let lines = text.as_deref().map(record_lines);
    let binary = PlyRecords::Binary { bytes: body, is_big_endian: header.encoding == Encoding::BinaryBigEndian };
    let mut records = lines.as_deref().map_or(binary, PlyRecords::Text);

    let mut elements = Vec::new();
    for element @ ElementDef { name, count, .. } in header.elements.values() {
        if *count > bytes.len() {
            return Err(format!("its header promises {count} of `{name}`, more than the file can hold"));
        }
        elements.push((element, records.take_blocks(element)?));
    }
    let named = |name: &str| elements.iter().find(|entry| entry.0.name == name);
    let mesh = named("vertex").map_or(Ok(MeshData::default()), |(element, blocks)| read_vertices(element, blocks))?;
    let faces_of =
        |name| named(name).map_or(Ok(Vec::new()), |(element, blocks)| read_faces(element, blocks, &mesh.positions));
    let (faces, strips) = (faces_of("face")?, faces_of("tristrips")?);
    let triangles = parallel::concat(faces.iter().chain(&strips).map(|block| &block.triangles));
    if strips.is_empty() && faces.iter().any(|block| block.has_uvs) {
        let uvs = parallel::concat(faces.iter().map(|block| &block.triangle_uvs)).into_flattened();
        return Ok(MeshData { uvs, ..mesh.with_separate_corners(&triangles) });
    }
    Ok(MeshData { triangles, ..mesh })
}
