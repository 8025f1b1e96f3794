//! Parses Wavefront OBJ, in chunks of lines that are read in parallel. Its objects and groups become one mesh. Points
//! and lines have no surface, and are skipped.

use glam::{Vec2, Vec3};

use super::mesh_data::{from_positions, in_order, split_face};
use super::text;
use crate::geometry::mesh::MeshData;
use crate::math::DVec3;
use crate::parallel::{self, Distinct};

/// The index that stands for a corner's missing texture coordinates or normal.
const NONE: u32 = u32::MAX;
/// An index that is beyond every array. It is reported once the arrays are complete.
const OUT_OF_RANGE: u32 = NONE - 1;

pub struct ObjFile {
    pub mesh: MeshData,
    /// The text after each `mtllib` statement.
    pub libraries: Vec<String>,
    /// The index of the first triangle after each `usemtl` statement, and the material's name.
    pub materials: Vec<(usize, String)>,
}

/// What some of the lines of a file hold.
#[derive(Default)]
struct ObjChunk {
    positions: Vec<DVec3>,
    uvs: Vec<Vec2>,
    normals: Vec<Vec3>,
    /// The indices of the position, texture coordinates and normal of each face corner.
    corners: Vec<[u32; 3]>,
    /// The places in the flattened `corners` of the indices that the file gives as negative. Until they are
    /// [resolved](Self::resolve_relative_indices), each is an `i32` that counts from the start of this chunk's array.
    relative_indices: Vec<u32>,
    /// The index in `corners` at which each face ends.
    face_ends: Vec<u32>,
    libraries: Vec<String>,
    /// The number of the chunk's faces before each `usemtl` statement, and the material's name.
    materials: Vec<(usize, String)>,
}

/// Parses three numbers, of which those after the first `required` default to 0. Any more, such as colours, are
/// ignored.
fn numbers<'a>(mut words: impl Iterator<Item = &'a str>, required: usize) -> Option<DVec3> {
    let mut number = |at: usize| words.next().map_or((at >= required).then_some(0.0), |word| word.parse().ok());
    Some(DVec3::new(number(0)?, number(1)?, number(2)?))
}

/// Removes the index before the next slash from `rest`. Returns `None` if it is malformed, and `Some(None)` if it is
/// left out.
fn take_index(rest: &mut &[u8]) -> Option<Option<i64>> {
    let sign = rest.split_off(..usize::from(matches!(rest, [b'+' | b'-', ..])))?;
    let mut magnitude = None;
    while let Some(&byte) = rest.split_off_first().filter(|&&byte| byte != b'/') {
        let digit = byte.is_ascii_digit().then(|| i64::from(byte - b'0'))?;
        magnitude = Some((10 * magnitude.unwrap_or(0) + digit).min(i32::MAX.into()));
    }
    let index = magnitude.map(|magnitude| if sign == b"-" { -magnitude } else { magnitude });
    (index.is_some() || sign.is_empty()).then_some(index)
}

impl ObjChunk {
    /// Parses a `chunk` of the file's `text`.
    fn parse(text: &str, chunk: &str) -> Result<Self, String> {
        let (mut own, mut joined) = (Self::default(), String::new());
        let has_comments = chunk.contains('#');
        for line in text::lines(chunk) {
            let statement = if has_comments { line.split_once('#').map_or(line, |parts| parts.0) } else { line }.trim();
            if let Some(start) = statement.strip_suffix('\\') {
                joined.extend([start, " "]);
                continue;
            }
            let whole = (!joined.is_empty()).then(|| std::mem::take(&mut joined) + statement);
            let mut words = whole.as_deref().unwrap_or(statement).split_ascii_whitespace();
            // A name may have a # in it.
            let name = || line.trim()["usemtl".len()..].trim().to_owned();
            let invalid = || format!("line {} is not valid OBJ: {line:.80}", text::line_number(text, line));
            match words.next() {
                Some("usemtl") if whole.is_none() => own.materials.push((own.face_ends.len(), name())),
                Some("mtllib") if whole.is_none() => own.libraries.push(name()),
                Some(keyword) => own.add(keyword, words).ok_or_else(invalid)?,
                None => {}
            }
        }
        Ok(own)
    }

    fn counts(&self) -> [usize; 3] {
        [self.positions.len(), self.uvs.len(), self.normals.len()]
    }

    /// Adds one statement. Returns `None` if it is malformed.
    fn add<'a>(&mut self, keyword: &str, mut words: impl Iterator<Item = &'a str>) -> Option<()> {
        match keyword {
            "v" => self.positions.push(numbers(words, 3)?),
            "vt" => self.uvs.push(numbers(words, 1)?.as_vec3().truncate()),
            "vn" => self.normals.push(numbers(words, 3)?.as_vec3()),
            "f" => {
                words.try_for_each(|word| self.add_corner(word.as_bytes()))?;
                self.face_ends.push(self.corners.len() as u32);
            }
            _ => {}
        }
        Some(())
    }

    fn add_corner(&mut self, mut word: &[u8]) -> Option<()> {
        let mut corner = [NONE; 3];
        for (array, count) in self.counts().into_iter().enumerate() {
            corner[array] = match take_index(&mut word)? {
                None if array == 0 => return None,
                None => NONE,
                Some(0) => OUT_OF_RANGE,
                Some(index @ 1..) => index as u32 - 1,
                Some(back) => {
                    self.relative_indices.push((3 * self.corners.len() + array) as u32);
                    ((count as i64 + back) as i32).cast_unsigned()
                }
            };
            if word.is_empty() {
                break;
            }
        }
        self.corners.push(corner);
        Some(())
    }

    /// Makes all indices count from the start of the file, given how long each array is `before` this chunk.
    fn resolve_relative_indices(&mut self, before: [usize; 3]) {
        for &place in &self.relative_indices {
            let index = &mut self.corners.as_flattened_mut()[place as usize];
            let absolute = before[place as usize % 3] as i64 + i64::from(index.cast_signed());
            *index = u32::try_from(absolute).unwrap_or(OUT_OF_RANGE);
        }
    }

    /// Triangulates the faces, given the vertex of each corner, and makes `materials` count triangles.
    fn triangles(&mut self, positions: &[Vec3], vertices: &[u32]) -> Result<Vec<[u32; 3]>, String> {
        let (mut triangles, mut start) = (Vec::with_capacity(self.face_ends.len()), 0);
        let mut materials = self.materials.iter_mut().peekable();
        for (face, &end) in self.face_ends.iter().enumerate() {
            while let Some(material) = materials.next_if(|material| material.0 == face) {
                material.0 = triangles.len();
            }
            let corners = &vertices[std::mem::replace(&mut start, end) as usize..end as usize];
            split_face(positions, corners, |places| triangles.push(places.map(|at| corners[at])))?;
        }
        materials.for_each(|material| material.0 = triangles.len());
        Ok(triangles)
    }
}

/// Returns a mesh with one vertex for each distinct corner and no faces yet, and the vertex index of each corner.
fn vertices(chunks: &[ObjChunk]) -> Result<(MeshData, Vec<u32>), String> {
    let positions = parallel::concat(chunks.iter().map(|chunk| &chunk.positions));
    let uvs = parallel::concat(chunks.iter().map(|chunk| &chunk.uvs));
    let normals = parallel::concat(chunks.iter().map(|chunk| &chunk.normals));
    let corners = parallel::concat(chunks.iter().map(|chunk| &chunk.corners));
    let Distinct { firsts, numbers } = Distinct::of(corners.len(), |corner| corners[corner]);
    let index = |vertex: usize, array: usize| corners[firsts[vertex] as usize][array] as usize;
    let any_index = |array: usize, test: &(dyn Fn(usize) -> bool + Sync)| {
        parallel::position(firsts.len(), |vertex| test(index(vertex, array))).is_some()
    };

    let arrays = [("a vertex", positions.len()), ("texture coordinates", uvs.len()), ("a normal", normals.len())];
    for (array, (what, count)) in arrays.into_iter().enumerate() {
        // Some exporters index texture coordinates or normals that they were told not to write.
        if (array == 0 || count > 0) && any_index(array, &|index| index != NONE as usize && index >= count) {
            return Err(format!("a face uses {what} that the file does not have"));
        }
    }
    let mut mesh = from_positions(firsts.len(), |vertex| positions[index(vertex, 0)]);
    if any_index(1, &|index| index < uvs.len()) {
        mesh.uvs = parallel::from_fn(firsts.len(), |vertex| uvs.get(index(vertex, 1)).copied().unwrap_or_default());
    }
    if any_index(2, &|index| index < normals.len()) {
        mesh.normals =
            parallel::from_fn(firsts.len(), |vertex| normals.get(index(vertex, 2)).copied().unwrap_or_default());
    }
    Ok((mesh, numbers))
}

pub fn parse(bytes: Vec<u8>) -> Result<ObjFile, String> {
    let text = text::decode(&bytes);
    let mut chunks = in_order(text::chunks(&text), |chunk| ObjChunk::parse(&text, chunk))?;
    drop(text);
    drop(bytes);
    let before = [0, 1, 2].map(|array| parallel::offsets(chunks.iter().map(|chunk| chunk.counts()[array])));
    let resolve = |(at, chunk): (usize, &mut ObjChunk)| {
        chunk.resolve_relative_indices(before.each_ref().map(|offsets| offsets[at]));
    };
    parallel::for_each(chunks.iter_mut().enumerate(), resolve);

    let (mut mesh, vertices) = vertices(&chunks)?;
    let first_corners = parallel::offsets(chunks.iter().map(|chunk| chunk.corners.len()));
    let triangulate = |(chunk, &first): (&mut ObjChunk, &usize)| chunk.triangles(&mesh.positions, &vertices[first..]);
    let triangles = in_order(chunks.iter_mut().zip(&first_corners), triangulate)?;
    mesh.triangles = parallel::concat(&triangles);
    let mut obj = ObjFile { mesh, libraries: Vec::new(), materials: Vec::new() };
    for (chunk, first) in chunks.into_iter().zip(parallel::offsets(triangles.iter().map(Vec::len))) {
        obj.libraries.extend(chunk.libraries);
        obj.materials.extend(chunk.materials.into_iter().map(|(triangle, name)| (first + triangle, name)));
    }
    Ok(obj)
}
