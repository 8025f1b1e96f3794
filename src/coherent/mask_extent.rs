//! Finds where a mask lets light through, the direction of its edges and the size of its detail, by scanning it.

use std::f64::consts::TAU;

use super::extent::Extent;
use super::faces::MonochromaticScene;
use super::mask::{Mask, Silhouette};
use crate::math::{DVec2, quantile};
use crate::optics::jones::Jones;
use crate::parallel;

/// The lines of a scan along each axis and the points on each, while the mask is sought and when it is measured.
const SEARCH: [usize; 2] = [33, 192];
const MEASUREMENT: [usize; 2] = [7, 3072];
const MAX_ZOOMS: usize = 6;
/// A point lies this fraction of the beam's width to each side of a known edge.
const BESIDE_EDGE: f64 = 1e-7;
/// The samples across the finest detail of a mask, and the fewest across the whole of one that is plain or patterned.
const DETAIL_SAMPLES: f64 = 8.0;
const MIN_SAMPLES: [f64; 2] = [256.0, 768.0];

/// Where a mask is open, in the coordinates of its plane.
#[derive(Clone, Copy)]
pub struct MaskExtent {
    pub support: Extent,
    pub is_sharp: [bool; 2],
    /// See [`FieldBounds::detail_rate`](super::sampling_plan::FieldBounds::detail_rate).
    pub detail_rate: DVec2,
    /// A point that is well within the mask, and as near to the middle as may be.
    pub inner_point: DVec2,
}

/// The direction of most of the edges of a `silhouette` that pass through some `points`, or of their normals, if they
/// have one.
pub fn edge_direction(
    scene: &MonochromaticScene,
    silhouette: &Silhouette,
    points: &[DVec2],
    width: f64,
) -> Option<DVec2> {
    const STEPS: u32 = 8;
    let tangent = |&point: &DVec2| {
        let around = |turns: f64| DVec2::from_angle(TAU * (turns + 0.013)) * (10.0 * BESIDE_EDGE * width);
        let face = |turns: f64| silhouette.face_at(scene, point + around(turns)).0;
        let crossing = |step: u32| {
            let [mut low, mut high] = [step, step + 1].map(|own| f64::from(own) / f64::from(STEPS));
            let first = Some(face(low)).filter(|&own| own != face(high))?;
            for _ in 0..30 {
                *if face(low.midpoint(high)) == first { &mut low } else { &mut high } = low.midpoint(high);
            }
            Some(around(low))
        };
        let [first, second] = Vec::from_iter((0..STEPS).filter_map(crossing))[..] else { return None };
        (second - first).try_normalize()
    };
    let tangents = Vec::from_iter(points.iter().filter_map(tangent));
    let is_alike = |a: DVec2, b: DVec2| a.dot(b).abs().min(a.perp_dot(b).abs()) < 1e-3;
    let votes = |&own: &DVec2| tangents.iter().filter(|&&other| is_alike(own, other)).count();
    tangents.iter().copied().max_by_key(votes).filter(|best| 3 * votes(best) > tangents.len().max(3))
}

/// One line of a scan, with the mask's matrix at each of its points.
struct ScanLine {
    axis: usize,
    points: Vec<(DVec2, Jones<f64>)>,
}

/// Scans a `region` along both axes, and through and beside each of the `seeds`.
fn scan(
    scene: &MonochromaticScene,
    mask: &Mask,
    region: Extent,
    seeds: &[DVec2],
    [lines, points]: [usize; 2],
) -> Vec<ScanLine> {
    let seeds = Vec::from_iter(seeds.iter().copied().filter(|&seed| region.contains(seed)));
    let coordinates = |axis: usize, count: usize, seeds: &mut dyn Iterator<Item = &DVec2>| {
        let even = (0..count).map(|at| region.at(DVec2::splat((2 * at + 1) as f64 / count as f64 - 1.0))[axis]);
        let mut all = Vec::from_iter(even.chain(seeds.map(|seed| seed[axis])));
        all.sort_by(f64::total_cmp);
        all.dedup();
        all
    };
    let along = [0, 1].map(|axis| coordinates(axis, points, &mut seeds.iter()));
    let open = Vec::from_iter(seeds.iter().copied().filter(|&seed| mask.covers(scene, seed)));
    let across =
        |axis: usize| coordinates(1 - axis, lines, &mut open.iter().step_by(open.len().div_ceil(lines).max(1)));
    let line = |(axis, at): (usize, f64)| {
        let point = |&own: &f64| if axis == 0 { DVec2::new(own, at) } else { DVec2::new(at, own) };
        ScanLine { axis, points: along[axis].iter().map(point).map(|own| (own, mask.jones(scene, own))).collect() }
    };
    parallel::map([0, 1].into_iter().flat_map(|axis| across(axis).into_iter().map(move |at| (axis, at))), line)
}

fn is_open(jones: &Jones<f64>) -> bool {
    jones.norm_squared() > 0.0
}

impl MaskExtent {
    /// Scans a `mask` within a `region`. `edges` are points of its silhouette's edges. It is `None` if nothing is open.
    pub fn of(scene: &MonochromaticScene, mask: &Mask, region: Extent, edges: &[DVec2]) -> Option<Self> {
        let beside = Extent::centred(DVec2::splat(BESIDE_EDGE * region.half.max_element()));
        let seeds = Vec::from_iter(edges.iter().flat_map(|&edge| beside.corners().map(|corner| edge + corner)));
        let (mut support, mut lines) = (region, Vec::new());
        for _ in 0..MAX_ZOOMS {
            lines = scan(scene, mask, support, &seeds, SEARCH);
            let open = lines.iter().flat_map(|line| &line.points).filter(|own| is_open(&own.1)).map(|own| own.0);
            let margin = support.half * (4.0 / SEARCH[1] as f64);
            let found = Extent::around(open)?.grown(1.03).expanded(margin).intersection(region)?;
            let has_shrunk = found.half.cmplt(0.6 * support.half).any();
            support = found;
            if !has_shrunk {
                break;
            }
        }
        let (mut is_sharp, mut widths) = ([false; 2], [Vec::new(), Vec::new()]);
        let fine = scan(scene, mask, support, &seeds, MEASUREMENT);
        for (number, ScanLine { axis, points }) in lines.iter().chain(&fine).enumerate() {
            let differs = |a: &Jones<f64>, b: &Jones<f64>| {
                (*a + b.scaled(crate::math::Complex::real(-1.0))).norm_squared() > 1e-6 * a.norm_squared()
            };
            is_sharp[*axis] |= points.iter().any(|own| differs(&points[0].1, &own.1));
            let crossings =
                points.array_windows().filter(|[a, b]| is_open(&a.1) != is_open(&b.1) && number >= lines.len());
            let crossings = Vec::from_iter(crossings.map(|[a, b]| a.0[*axis].midpoint(b.0[*axis])));
            widths[*axis].extend(crossings.array_windows().map(|[a, b]| b - a));
        }
        let rate = |axis: usize| {
            // A line that clips a corner finds a width that is no detail.
            let width = Some(quantile(widths[axis].iter().copied(), 0.3)).filter(|&width| width > 0.0);
            let of_whole = MIN_SAMPLES[usize::from(mask.pattern.is_some())] / (2.0 * support.half[axis]);
            width.map_or(0.0, |width| DETAIL_SAMPLES / width.max(scene.wavelength)).max(of_whole)
        };
        let is_inner = |point: &DVec2| {
            Extent { centre: *point, half: support.half * 4e-3 }
                .corners()
                .into_iter()
                .all(|own| mask.covers(scene, own))
        };
        let mut open =
            Vec::from_iter(lines.iter().flat_map(|line| &line.points).filter(|own| is_open(&own.1)).map(|own| own.0));
        crate::sort::by_number(&mut open, |point| ((*point - support.centre) / support.half).length_squared());
        let mut candidates = std::iter::once(support.centre).chain(open.into_iter().step_by(7));
        Some(Self {
            support,
            is_sharp,
            detail_rate: DVec2::new(rate(0), rate(1)),
            inner_point: if mask.face.is_polished() { candidates.find(is_inner)? } else { support.centre },
        })
    }
}
