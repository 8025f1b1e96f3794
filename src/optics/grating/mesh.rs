//! Triangulates one period of a grating for the finite-element solver.
//!
//! Vertical lines divide the period into strips, and the interfaces divide each strip into one trapezoid for each
//! material. The vertices lie on the lines. The mesh is graded geometrically towards corners, where the field is
//! singular, and into the skin of a metal.

use std::f64::consts::TAU;
use std::ops::Range;

use super::groove::{Groove, facets};
use super::{Complex64, GratingStructure};
use crate::math::DVec2;
use crate::sort;

/// The longest side of a triangle, in wavelengths within its material.
const MAX_EDGE_WAVELENGTHS: f64 = 0.8;
/// The thickness of the first layer of triangles in a metal, in skin depths.
const FIRST_LAYER_SKIN_DEPTHS: f64 = 7.0;
/// The thickness of the metal that is meshed below the grooves, in skin depths.
const SUBSTRATE_SKIN_DEPTHS: f64 = 5.0;
/// The size of the triangles at a right angle in a metal and in a dielectric, in wavelengths.
const CORNER_SIZES_WAVELENGTHS: [f64; 2] = [0.09, 0.4];
/// The finest size to which a metal's skin is resolved, in wavelengths.
const MIN_SKIN_WAVELENGTHS: f64 = 0.012;
/// The ratio between the sizes of neighbouring triangles where the mesh is graded.
const GRADING: f64 = 4.0;
/// The steepest slope at which triangles follow a facet. Beside a steeper facet they lie in horizontal rows.
const MAX_FOLLOWED_SLOPE: f64 = 3.5;

/// A vertex on the profile.
#[derive(Clone, Copy)]
struct ProfileVertex {
    position_nm: DVec2,
    /// The size in nanometres of the triangles that touch this vertex, if a corner is near.
    size_nm: f64,
    /// On a steep facet, the distance in nanometres within which vertical lines get a vertex at this one's height.
    reach_nm: f64,
}

/// The triangles of one material between two neighbouring vertical lines.
pub struct FemPatch {
    /// The vertex indices of each triangle, counter-clockwise.
    pub triangles: Vec<[usize; 3]>,
    /// For the lower and the upper side, whether it follows the profile, and its heights on the two lines.
    sides: [(bool, [f64; 2]); 2],
    /// The points at which the profile meets the two lines.
    ends: [DVec2; 2],
}

/// The triangle mesh of one period. Lengths are in nanometres, x runs across the grooves, and y is the height.
pub struct FemMesh {
    pub vertices: Vec<DVec2>,
    /// The vertices of each vertical line, from the bottom up. The last line is the first, shifted by one pitch.
    pub lines: Vec<Range<usize>>,
    /// The refractive index of each material from the top down, and its patch in each strip.
    pub regions: Vec<(Complex64, Vec<FemPatch>)>,
    /// Whether light reaches the bottom of the mesh, which then needs a port.
    pub is_open_below: bool,
}

/// The fractions at which to cut `length`, so that no piece is longer than `max_length`, and the first and last pieces
/// are no longer than the two `ends`.
fn cuts(length: f64, max_length: f64, ends: [f64; 2]) -> Vec<f64> {
    let count = (length / max_length).ceil().max(1.0);
    let mut cuts: Vec<f64> = (1..count as usize).map(|cut| cut as f64 / count).collect();
    for (is_far, size) in [false, true].into_iter().zip(ends) {
        let mut piece = 1.0 / count;
        while piece * length > size * 1.001 {
            piece /= GRADING;
            cuts.push(if is_far { 1.0 - piece } else { piece });
        }
    }
    cuts.sort_by(f64::total_cmp);
    cuts
}

/// Whether light in a material of this `index` is absorbed within one wavelength.
pub fn is_opaque(index: Complex64) -> bool {
    index.im > 0.5 * index.re
}

fn is_steep(step: DVec2) -> bool {
    step.y.abs() > MAX_FOLLOWED_SLOPE * step.x
}

struct FemMesher<'a> {
    structure: &'a GratingStructure,
    indices: Vec<Complex64>,
    /// For each boundary of a region from the top down, whether it follows the profile, and its height: above the
    /// profile if it does, and otherwise above 0.
    boundaries: Vec<(bool, f64)>,
}

impl FemMesher<'_> {
    fn skin_size_nm(&self, index: Complex64) -> f64 {
        self.structure.wavelength_nm * (FIRST_LAYER_SKIN_DEPTHS / (TAU * index.im)).max(MIN_SKIN_WAVELENGTHS)
    }

    /// The longest side of a triangle in a material, in nanometres. A metal sets no limit, because apart from its skin
    /// the field in it varies no faster than the field beside it.
    fn max_edge_nm(&self, index: Complex64) -> f64 {
        MAX_EDGE_WAVELENGTHS * self.structure.wavelength_nm / if is_opaque(index) { 0.0 } else { index.re }
    }

    fn profile_vertices(&self) -> Vec<ProfileVertex> {
        let GratingStructure { pitch_nm, wavelength_nm, ref groove, .. } = *self.structure;
        let is_metal = self.indices.iter().any(|&index| is_opaque(index) || index.re > 2.6);
        let wave = self.indices.iter().map(|&index| self.max_edge_nm(index)).fold(f64::INFINITY, f64::min);
        let Groove::Polyline(points) = groove else {
            let slope = groove.depth_nm() * TAU / (2.0 * pitch_nm);
            let count = 2.0 * (pitch_nm * slope.hypot(1.0) / (2.0 * wave)).max(2.0 + 1.5 * slope.sqrt()).ceil();
            let knot = |along: f64| ProfileVertex {
                position_nm: DVec2::new(along * pitch_nm, groove.smooth_height_nm(along).unwrap_or(0.0)),
                size_nm: f64::INFINITY,
                reach_nm: 0.0,
            };
            return (0..count as usize).map(|at| knot(at as f64 / count)).collect();
        };
        let facets: Vec<[DVec2; 2]> = facets(points, pitch_nm).collect();
        let step = |facet: usize| facets[facet % facets.len()][1] - facets[facet % facets.len()][0];
        let skin = self.indices.iter().map(|&index| self.skin_size_nm(index)).fold(f64::INFINITY, f64::min);
        let right_angle =
            (CORNER_SIZES_WAVELENGTHS[usize::from(!is_metal)] * wavelength_nm.min(2.0 * pitch_nm)).min(skin);
        // The singularity weakens quickly as a corner opens.
        let corner_size = |facet: usize| {
            let turn = step(facet + facets.len() - 1).angle_to(step(facet)).abs() / (TAU / 4.0);
            right_angle / turn.min(1.0).powi(3)
        };
        let mut knots = Vec::new();
        for (facet, &[start, _]) in facets.iter().enumerate() {
            let (length, ends) = (step(facet).length(), [corner_size(facet), corner_size(facet + 1)]);
            let reach = |facet: usize| if is_steep(step(facet)) { step(facet).length().min(wave) / 2.0 } else { 0.0 };
            knots.push(ProfileVertex {
                position_nm: start,
                size_nm: ends[0],
                reach_nm: reach(facet).max(reach(facet + facets.len() - 1)),
            });
            for along in cuts(length, wave.min(pitch_nm / 2.0 * length / step(facet).x.abs()), ends) {
                let distances = [along * length, (1.0 - along) * length];
                let size = (ends[0] + 2.0 * distances[0]).min(ends[1] + 2.0 * distances[1]);
                let reach = reach(facet).min(1.5 * distances[0].min(distances[1]));
                knots.push(ProfileVertex { position_nm: start + step(facet) * along, size_nm: size, reach_nm: reach });
            }
        }
        knots
    }

    /// The heights of the vertices on the line through the knots `own`, where the profile has this `slope`.
    fn heights(&self, own: &[ProfileVertex], all: &[ProfileVertex], slope: f64) -> Vec<f64> {
        let (x, pitch_nm) = (own[0].position_nm.x, self.structure.pitch_nm);
        // Each anchor has a height, a triangle size, and whether it is on an interface.
        let mut anchors: Vec<(f64, f64, bool)> = Vec::new();
        let mut add = |anchor: (f64, f64, bool), room: f64| match anchors
            .iter_mut()
            .find(|other| (other.0 - anchor.0).abs() <= room + 1e-9 * pitch_nm)
        {
            Some(other) => other.1 = other.1.min(anchor.1),
            None => anchors.push(anchor),
        };
        let lifts = || self.boundaries.iter().filter(|boundary| boundary.0).map(|boundary| boundary.1);
        for (at, knot) in own.iter().enumerate() {
            lifts()
                .for_each(|lift| add((knot.position_nm.y + lift, knot.size_nm, at == 0 || at + 1 == own.len()), 0.0));
        }
        for (at, &(_, height)) in self.boundaries.iter().enumerate().filter(|(_, boundary)| !boundary.0) {
            add((height, f64::INFINITY, at > 0 && at + 1 < self.boundaries.len()), 0.0);
        }
        let distance =
            |knot: &ProfileVertex| (knot.position_nm.x - x).abs().min(pitch_nm - (knot.position_nm.x - x).abs());
        let mut near: Vec<&ProfileVertex> = all.iter().filter(|knot| distance(knot) < knot.reach_nm).collect();
        sort::by_number(&mut near, |item| distance(item));
        for knot in near {
            let size = knot.size_nm + 2.0 * distance(knot);
            lifts().for_each(|lift| add((knot.position_nm.y + lift, size, false), 0.3 * distance(knot)));
        }
        sort::by_number(&mut anchors, |item| item.0);

        let mut heights = vec![anchors[0].0];
        for pair in anchors.windows(2) {
            let (length, middle) = (pair[1].0 - pair[0].0, (pair[0].0 + pair[1].0) / 2.0);
            let [first, second] = [own[0], own[own.len() - 1]].map(|knot| {
                let is_above =
                    |&&(follows, lift): &&(bool, f64)| lift + if follows { knot.position_nm.y } else { 0.0 } > middle;
                self.indices[self.boundaries.iter().filter(is_above).count() - 1]
            });
            let skin = self.skin_size_nm(first).min(self.skin_size_nm(second)) * slope.hypot(1.0);
            let ends =
                [pair[0], pair[1]].map(|(_, size, is_interface)| if is_interface { size.min(skin) } else { size });
            let max_length = self.max_edge_nm(first).min(self.max_edge_nm(second));
            heights.extend(cuts(length, max_length, ends).into_iter().map(|along| pair[0].0 + along * length));
            heights.push(pair[1].0);
        }
        heights
    }
}

impl FemPatch {
    /// Triangulates between the vertices of the two `lines` that lie within the patch, from the bottom up.
    fn triangulate(&mut self, vertices: &[DVec2], lines: [&Range<usize>; 2]) {
        let [(_, lower), (_, upper)] = self.sides;
        let nearest = |side: usize, height: f64| {
            let miss = |&at: &usize| (vertices[at].y - height).abs();
            lines[side].clone().min_by(|a, b| miss(a).total_cmp(&miss(b))).expect("a line has vertices")
        };
        let (mut at, last) =
            ([0, 1].map(|side| nearest(side, lower[side])), [0, 1].map(|side| nearest(side, upper[side])));
        let step = self.ends[1] - self.ends[0];
        // Heights are compared as fractions of the way from the lower side to the upper, unless the profile is steep.
        let level = |side: usize, vertex: usize| match is_steep(step) {
            true => vertices[vertex].y,
            false => (vertices[vertex].y - lower[side]) / (upper[side] - lower[side]).max(1e-30),
        };
        while at != last {
            let diagonal = |side: usize| (level(side, at[side] + 1) - level(1 - side, at[1 - side])).abs();
            let side = match (at[0] < last[0], at[1] < last[1]) {
                // Of two similar diagonals, the shorter is the one that runs against the slope.
                (true, true) => usize::from(diagonal(1) * if step.y > 0.0 { 1.2 } else { 0.8 } < diagonal(0)),
                (is_left, _) => usize::from(!is_left),
            };
            self.triangles.push([at[0], at[1], at[side] + 1]);
            at[side] += 1;
        }
    }

    /// Maps a `point` of the patch's straight triangles onto the curved triangles that follow a smooth profile.
    pub fn curved(&self, point: DVec2, structure: &GratingStructure) -> DVec2 {
        let Some(height) = structure.groove.smooth_height_nm(point.x / structure.pitch_nm) else { return point };
        let along = (point.x - self.ends[0].x) / (self.ends[1].x - self.ends[0].x);
        let [lower, upper] = self.sides.map(|(_, [left, right])| left + (right - left) * along);
        let up = ((point.y - lower) / (upper - lower).max(1e-30)).clamp(0.0, 1.0);
        let share = f64::from(self.sides[0].0) * (1.0 - up) + f64::from(self.sides[1].0) * up;
        point + DVec2::Y * share * (height - self.ends[0].lerp(self.ends[1], along).y)
    }
}

impl FemMesh {
    pub fn new(structure: &GratingStructure) -> Self {
        let GratingStructure { pitch_nm, wavelength_nm, index_ridges: relief, index_below: below, .. } = *structure;
        // The evanescent orders that the boundary conditions leave out decay within this margin.
        let margin = |index: f64| 0.4 * pitch_nm / (5.0 * index * pitch_nm / wavelength_nm + 6.0).sqrt();
        let skin_nm = wavelength_nm * (SUBSTRATE_SKIN_DEPTHS / (TAU * below.im)).max(MIN_SKIN_WAVELENGTHS);
        let is_open_below =
            skin_nm > margin(below.re) + wavelength_nm / 2.0 && !(is_opaque(below) && skin_nm < 3.0 * wavelength_nm);
        let mut lift: f64 = structure.films.iter().map(|film| film.1).sum();
        let mut indices = vec![Complex64::real(structure.index_above)];
        let mut boundaries =
            vec![(false, structure.groove.depth_nm() + lift + margin(structure.index_above)), (true, lift)];
        for &(index, thickness_nm) in &structure.films {
            lift = (lift - thickness_nm).max(0.0);
            indices.push(index);
            boundaries.push((true, lift));
        }
        indices.push(relief);
        if (relief - below).norm_squared() > 0.0 {
            indices.push(below);
            boundaries.push((false, 0.0));
        }
        boundaries.push((false, -if is_open_below { margin(below.re) } else { skin_nm }));
        let mesher = FemMesher { structure, indices, boundaries };

        let mut knots = mesher.profile_vertices();
        // A vertical wall at the end of the period belongs to the first line.
        while knots.len() > 1 && knots[knots.len() - 1].position_nm.x > knots[0].position_nm.x + pitch_nm * (1.0 - 1e-7)
        {
            knots.rotate_right(1);
            knots[0].position_nm.x = knots[1].position_nm.x;
        }
        let groups: Vec<&[ProfileVertex]> =
            knots.chunk_by(|a, b| b.position_nm.x - a.position_nm.x < 1e-7 * pitch_nm).collect();
        let count = groups.len();
        let ends = |strip: usize| {
            let shifted = |line: usize, knot: &ProfileVertex| {
                DVec2::new(groups[line % count][0].position_nm.x + pitch_nm * (line / count) as f64, knot.position_nm.y)
            };
            let left = groups[strip % count];
            [shifted(strip, &left[left.len() - 1]), shifted(strip + 1, &groups[(strip + 1) % count][0])]
        };
        let slope = |strip: usize| {
            Some(ends(strip)[1] - ends(strip)[0])
                .filter(|&step| !is_steep(step))
                .map_or(0.0, |step| (step.y / step.x).abs())
        };
        let heights: Vec<Vec<f64>> = (0..count)
            .map(|line| mesher.heights(groups[line], &knots, slope(line).min(slope(line + count - 1))))
            .collect();

        // The cell starts at the line with the fewest vertices, whose unknowns are the last to be eliminated.
        let first = (0..count).min_by_key(|&line| heights[line].len()).unwrap_or(0);
        let (mut vertices, mut lines) = (Vec::new(), Vec::new());
        for line in first..=first + count {
            lines.push(vertices.len()..vertices.len() + heights[line % count].len());
            vertices.extend(heights[line % count].iter().map(|&height| DVec2::new(ends(line)[0].x, height)));
        }
        let patch = |region: usize, strip: usize| {
            let ends = ends(first + strip);
            let side =
                |(follows, lift): (bool, f64)| (follows, ends.map(|end| lift + if follows { end.y } else { 0.0 }));
            let sides = [side(mesher.boundaries[region + 1]), side(mesher.boundaries[region])];
            let mut patch = FemPatch { triangles: Vec::new(), sides, ends };
            patch.triangulate(&vertices, [&lines[strip], &lines[strip + 1]]);
            patch
        };
        let region =
            |(region, &index): (usize, &Complex64)| (index, (0..count).map(|strip| patch(region, strip)).collect());
        Self { regions: mesher.indices.iter().enumerate().map(region).collect(), vertices, lines, is_open_below }
    }
}
