//! Tessellates a height field (terrain) into a triangle mesh.

use glam::{Vec2, Vec3};

use super::MeshData;
use crate::math::{DVec2, DVec3};
use crate::parallel;

impl MeshData {
    /// A height field over a rectangle of `size` along x and z, centred on the origin, with u along +x and v along -z.
    /// `height` is given the texture coordinates and the point on y = 0.
    pub fn terrain(size: DVec2, [columns, rows]: [u32; 2], height: impl Fn(DVec2, DVec3) -> f64 + Sync) -> Self {
        let number = |column: u32, row: u32| row * (columns + 1) + column;
        let (corners, corner) =
            (number(columns, rows) as usize + 1, |at: usize| (at as u32 % (columns + 1), at as u32 / (columns + 1)));
        let vertex = |(column, row): (u32, u32)| {
            let uv = DVec2::new(f64::from(column) / f64::from(columns), f64::from(row) / f64::from(rows));
            let point = DVec3::new((uv.x - 0.5) * size.x, 0.0, (0.5 - uv.y) * size.y);
            (point.with_y(height(uv, point)).as_vec3(), uv.as_vec2())
        };
        let (positions, uvs): (Vec<Vec3>, Vec<Vec2>) =
            parallel::from_fn(corners, |at| vertex(corner(at))).into_iter().unzip();
        let normal = |(column, row): (u32, u32)| {
            let at = |column: u32, row: u32| positions[number(column.min(columns), row.min(rows)) as usize].as_dvec3();
            let (along_u, along_v) = (
                at(column + 1, row) - at(column.saturating_sub(1), row),
                at(column, row + 1) - at(column, row.saturating_sub(1)),
            );
            along_u.cross(along_v).normalize_or_zero().as_vec3()
        };
        let halves = |cell: u32| {
            let [a, b, c, d] =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, up)| number(cell % columns + right, cell / columns + up));
            [[a, b, c], [a, c, d]]
        };
        Self {
            normals: parallel::from_fn(corners, |at| normal(corner(at))),
            positions,
            uvs,
            triangles: parallel::from_fn((columns * rows) as usize, |cell| halves(cell as u32)).into_flattened(),
            ..Self::default()
        }
    }

    /// Closes a mesh made by [`Self::terrain`] into a solid, with flat sides down to a base at the height `floor`.
    pub fn with_floor(mut self, [columns, rows]: [u32; 2], floor: f32) -> Self {
        let sides = [(0, 1, columns), (columns, columns + 1, rows)];
        let half: Vec<u32> = sides
            .into_iter()
            .flat_map(|(start, stride, count)| (0..count).map(move |step| start + step * stride))
            .collect();
        let (middle, last) = (self.positions.len() as u32, self.positions.len() as u32 - 1);
        let rim: Vec<u32> = half.iter().copied().chain(half.iter().map(|corner| last - corner)).collect();
        self.positions.push(Vec3::Y * floor);
        self.uvs.push(Vec2::splat(0.5));
        for (step, &corner) in (0..).zip(&rim) {
            let (top, uv) = (self.positions[corner as usize], self.uvs[corner as usize]);
            self.positions.extend([top, top.with_y(floor)]);
            self.uvs.extend([uv; 2]);
            let [here, next] = [step, (step + 1) % rim.len() as u32].map(|step| middle + 1 + 2 * step);
            self.triangles.extend([[here, here + 1, next + 1], [here, next + 1, next], [middle, next + 1, here + 1]]);
        }
        self.normals.resize(self.positions.len(), Vec3::ZERO);
        self
    }
}
