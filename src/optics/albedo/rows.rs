//! Computes the rows of the albedo tables on demand, and caches them for the life of the process.

use std::sync::OnceLock;

use glam::{DVec4, Vec4};

use crate::optics::fresnel;
use crate::optics::microfacet::Ggx;
use crate::optics::microsurface::{FirstBounce, Microsurface, MultiScatterStats};
use crate::sort;

/// The number of rows of roughness. Alpha falls along them from 1 to below the threshold of a specular surface.
pub const ROUGHNESSES: usize = 57;
/// The number of rows in each of the first three octaves of alpha, where the albedos change most, and in each later
/// octave.
const ROWS_PER_OCTAVE: [f64; 2] = [8.0, 3.0];
const EXTRA_ROWS: f64 = 3.0 * (ROWS_PER_OCTAVE[0] - ROWS_PER_OCTAVE[1]);
/// The number of nodes on the index axis. They are evenly spaced in the square root of the reflection amplitude at
/// normal incidence.
pub const INDICES: usize = 64;
/// The number of steps from grazing to normal incidence.
pub const ANGLES: usize = 48;
/// The number of angle nodes from one set of random walks to the next. Their statistics change slowly with the angle.
const WALK_STRIDE: usize = 6;
/// The fraction of the first step at which the grazing node is computed, because shadowing grows logarithmically
/// towards grazing.
const GRAZING_POSITION: f64 = 0.15;
const QUADRATURE_NODES: usize = 5;

/// An entry for each angle node, then their cosine-weighted mean, then a spare entry for interpolation to read.
type AlbedoRow<T> = [T; ANGLES + 3];
const MEAN: usize = ANGLES + 1;

/// An [`Albedo`](super::Albedo) as it is stored. For a mirror, `multi_transmitted` holds `multi_reflected` times the
/// mean number of later bounces, and `single_reflected` holds `multi_reflected` times the mean obliquity.
#[derive(Clone, Copy, Default)]
pub struct AlbedoCell([Vec4; 2]);

impl AlbedoCell {
    #[inline(always)]
    pub fn plus(self, other: Self, weight: f32) -> Self {
        Self([self.0[0] + other.0[0] * weight, self.0[1] + other.0[1] * weight])
    }

    #[inline(always)]
    pub fn multi_reflected(self) -> f64 {
        self.0[0].x.into()
    }

    #[inline(always)]
    pub fn multi_transmitted(self) -> f64 {
        self.0[0].y.into()
    }

    #[inline(always)]
    pub fn multi_s_excess(self) -> f64 {
        self.0[0].z.into()
    }

    #[inline(always)]
    pub fn single_reflected(self) -> f64 {
        self.0[0].w.into()
    }

    #[inline(always)]
    pub fn single_s_excess(self) -> f64 {
        self.0[1].x.into()
    }

    /// The unnormalised CDF: the part of the mean that comes from smaller cosines than this node's. It is the mean of
    /// `multi_transmitted` if `is_transmitted`, and otherwise of `multi_reflected`.
    pub fn cdf(self, is_transmitted: bool) -> f64 {
        (if is_transmitted { self.0[1].z } else { self.0[1].y }).into()
    }
}

/// The albedo that a [`FacetQuadrature`] integrates.
#[derive(Clone, Copy)]
pub enum AlbedoKind {
    /// The single-scattering reflectance.
    SingleReflected,
    /// The fraction of the light that meets a second microfacet.
    MultiScattered,
}

/// A quadrature rule over the visible microfacets. Each node holds the cosine of incidence on the rarer side (x), a
/// weight (y), the weight's excess for s-polarised light (z), and the part of the weight whose shadowed light is
/// transmitted in the end (w). The weights apply to the fraction of the uncoated microfacet's transmittance that a
/// coating reflects instead, so the rule is exact both for no coating and for a mirror.
#[derive(Clone, Copy, Default)]
pub struct FacetQuadrature(pub [Vec4; QUADRATURE_NODES]);

impl FacetQuadrature {
    pub(super) fn plus(self, other: &Self, weight: f32) -> Self {
        Self(std::array::from_fn(|node| self.0[node] + other.0[node] * weight))
    }

    /// Clusters `facets`, which are laid out like a rule's nodes, into groups of equal weight in order of cosine.
    fn from_facets(mut facets: Vec<Vec4>) -> Self {
        sort::by_number(&mut facets, |facet| facet.x.into());
        let step = facets.iter().map(|facet| facet.y.abs()).sum::<f32>().max(1e-30) / QUADRATURE_NODES as f32;
        let (mut sums, mut passed) = ([(Vec4::X * 0.5e-30, 1e-30); QUADRATURE_NODES], 0.0);
        for facet in facets {
            let size = facet.y.abs();
            let (sum, total) = &mut sums[(((passed + size / 2.0) / step) as usize).min(QUADRATURE_NODES - 1)];
            (*sum, *total, passed) = (*sum + facet.with_x(facet.x * size), *total + size, passed + size);
        }
        Self(sums.map(|(sum, total)| sum.with_x(sum.x / total)))
    }
}

/// The cosine at the position `position` on the angle axis. Nodes are dense near grazing, and also near normal
/// incidence, because the critical angle of a dense medium lies there.
pub fn cosine(alpha: f64, position: f64) -> f64 {
    alpha * ((1.0 + 1.0 / alpha).powf(1.0 - (1.0 - position / ANGLES as f64).powi(2)) - 1.0)
}

/// The fractional row of roughness at which `alpha` lies.
#[inline]
pub fn roughness_position(alpha: f32) -> f32 {
    let octaves = f64::from(-alpha.log2());
    (octaves * ROWS_PER_OCTAVE[0]).min(octaves * ROWS_PER_OCTAVE[1] + EXTRA_ROWS) as f32
}

fn alpha_of(roughness: usize) -> f64 {
    let position = roughness as f64;
    (-(position / ROWS_PER_OCTAVE[0]).max((position - EXTRA_ROWS) / ROWS_PER_OCTAVE[1])).exp2()
}

/// The relative index, denser side over rarer, at node `index` of the index axis.
fn eta_of(index: usize) -> f64 {
    let amplitude = (index as f64 / INDICES as f64).powi(2).max(1e-6);
    (1.0 + amplitude) / (1.0 - amplitude)
}

/// The cosine of incidence and the first bounces at each angle node.
fn nodes(surface: Microsurface) -> Vec<(f64, Vec<FirstBounce>)> {
    let alpha = surface.facets.alpha();
    let cosines = (0..=ANGLES).map(|node| cosine(alpha, node as f64).clamp(cosine(alpha, GRAZING_POSITION), 1.0));
    cosines.map(|cos| (cos, surface.first_bounces(cos))).collect()
}

/// The weights of the two ends of a step between angle nodes in the cosine-weighted mean.
fn step_weights(alpha: f64, step: usize) -> [f32; 2] {
    const PARTS: u32 = 8;
    let squared = |part: u32| cosine(alpha, step as f64 + f64::from(part) / f64::from(PARTS)).powi(2);
    let later: f64 =
        (0..PARTS).map(|part| (squared(part + 1) - squared(part)) * (f64::from(part) + 0.5) / f64::from(PARTS)).sum();
    [(squared(PARTS) - squared(0) - later) as f32, later as f32]
}

/// Fills in the row's cosine-weighted mean, and its unnormalised CDF at each node.
fn integrate(row: &mut AlbedoRow<AlbedoCell>, alpha: f64) {
    let mut sum = AlbedoCell::default();
    for step in 0..ANGLES {
        let [first, second] = step_weights(alpha, step);
        sum = sum.plus(row[step], first).plus(row[step + 1], second);
        (row[step + 1].0[1].y, row[step + 1].0[1].z) = (sum.0[0].x, sum.0[0].y);
    }
    row[MEAN] = sum;
}

fn albedo_row(surface: Microsurface) -> AlbedoRow<AlbedoCell> {
    let nodes = nodes(surface);
    let walk_stats: Vec<MultiScatterStats> =
        nodes.iter().step_by(WALK_STRIDE).map(|(cos, first)| surface.multi_scatter_stats(*cos, first)).collect();
    let mut row = [AlbedoCell::default(); ANGLES + 3];
    for (node, (_, bounces)) in nodes.iter().enumerate() {
        let sum = |part: &dyn Fn(&FirstBounce) -> f64| bounces.iter().map(|one| one.weight * part(one)).sum::<f64>();
        let stat = |part: fn(&MultiScatterStats) -> f64| {
            let along = (node % WALK_STRIDE) as f64 / WALK_STRIDE as f64;
            part(&walk_stats[node / WALK_STRIDE]) * (1.0 - along)
                + part(&walk_stats[node.div_ceil(WALK_STRIDE)]) * along
        };
        let shadowed = sum(&FirstBounce::shadowed);
        let crossed = shadowed * stat(|stat| stat.transmitted);
        let second = if surface.eta.is_some() { crossed } else { shadowed * stat(|stat| stat.later_bounces) };
        let first = [
            shadowed - crossed,
            second,
            sum(&|one| {
                one.cos_double_azimuth * one.s_excess * (one.escape_probabilities[1] - one.escape_probabilities[0])
            }),
            match surface.eta {
                Some(_) => sum(&|one| one.reflectance * one.escape_probabilities[0]),
                None => shadowed * stat(|stat| stat.obliquity),
            },
        ];
        let reflected_s_excess = sum(&|one| one.cos_double_azimuth * one.s_excess * one.escape_probabilities[0]);
        row[node] = AlbedoCell([Vec4::from_array(first.map(|part| part as f32)), Vec4::X * reflected_s_excess as f32]);
    }
    integrate(&mut row, surface.facets.alpha());
    row
}

/// The rows for light from the rarer side and from the denser side.
fn dielectric_rows(facets: Ggx, eta: f64) -> [AlbedoRow<AlbedoCell>; 2] {
    let mut rows = [eta, 1.0 / eta].map(|eta| albedo_row(Microsurface { facets, eta: Some(eta) }));
    // Reciprocity requires equal transmitted flux each way. Little light is transmitted from the denser side, so the
    // random walks are noisier there, and that side is corrected: a part of its transmittance is moved to its
    // reflectance, or the reverse.
    let [rarer, denser] = [rows[0][MEAN], rows[1][MEAN]];
    let surplus = denser.multi_transmitted() - rarer.multi_transmitted() / (eta * eta);
    let part = (surplus / if surplus > 0.0 { denser.multi_transmitted() } else { denser.multi_reflected() }.max(1e-300))
        .max(-1.0) as f32;
    for AlbedoCell([shares, _]) in &mut rows[1][..=ANGLES] {
        let moved = part * if part > 0.0 { shares.y } else { shares.x };
        (shares.x, shares.y) = (shares.x + moved, shares.y - moved);
    }
    integrate(&mut rows[1], facets.alpha());
    rows[1][MEAN].0[0].y = rarer.multi_transmitted() as f32;
    rows
}

fn quadrature_row(facets: Ggx, eta: f64, albedos: &AlbedoRow<AlbedoCell>) -> AlbedoRow<[FacetQuadrature; 2]> {
    let as_node = |bounce: &FirstBounce, measure: usize, cell: AlbedoCell| {
        let [reflected, refracted] = bounce.escape_probabilities;
        let weight = bounce.weight * (1.0 - bounce.reflectance) * [reflected, refracted - reflected][measure];
        let beyond = fresnel::normal_component_squared(bounce.cos_facet, eta).max(0.0).sqrt() / eta;
        let crossing = cell.multi_transmitted() / (cell.multi_transmitted() + cell.multi_reflected()).max(1e-30);
        DVec4::new(bounce.cos_facet.min(beyond), weight, weight * bounce.cos_double_azimuth, weight * crossing)
            .as_vec4()
    };
    let (mut row, mut pooled) = ([[FacetQuadrature::default(); 2]; ANGLES + 3], [Vec::new(), Vec::new()]);
    for (node, (_, bounces)) in nodes(Microsurface { facets, eta: Some(eta) }).iter().enumerate() {
        let after = if node < ANGLES { step_weights(facets.alpha(), node)[0] } else { 0.0 };
        let weight = after + node.checked_sub(1).map_or(0.0, |step| step_weights(facets.alpha(), step)[1]);
        for (measure, pooled) in pooled.iter_mut().enumerate() {
            let own: Vec<Vec4> = bounces.iter().map(|bounce| as_node(bounce, measure, albedos[node])).collect();
            pooled.extend(own.iter().map(|facet| facet * Vec4::new(1.0, weight, weight, weight)));
            row[node][measure] = FacetQuadrature::from_facets(own);
        }
    }
    row[MEAN] = pooled.map(FacetQuadrature::from_facets);
    row
}

/// The cached row at these nodes of roughness and index. `index` is negative for light from the denser side, and `None`
/// for a mirror.
#[inline]
pub fn albedos(roughness: usize, index: Option<i32>) -> &'static AlbedoRow<AlbedoCell> {
    static MIRRORS: [OnceLock<Box<AlbedoRow<AlbedoCell>>>; ROUGHNESSES] = [const { OnceLock::new() }; ROUGHNESSES];
    type Pair = OnceLock<Box<[AlbedoRow<AlbedoCell>; 2]>>;
    static BOUNDARIES: [[Pair; INDICES]; ROUGHNESSES] = [const { [const { OnceLock::new() }; INDICES] }; ROUGHNESSES];
    let facets = || Ggx::with_alpha(alpha_of(roughness));
    let Some(index) = index else {
        return MIRRORS[roughness].get_or_init(|| Box::new(albedo_row(Microsurface { facets: facets(), eta: None })));
    };
    let size = index.unsigned_abs() as usize;
    &BOUNDARIES[roughness][size].get_or_init(|| Box::new(dielectric_rows(facets(), eta_of(size))))
        [usize::from(index < 0)]
}

/// The cached quadrature rules at these nodes of roughness and index, with one for each [`AlbedoKind`] at each angle.
pub fn quadratures(roughness: usize, index: i32) -> &'static AlbedoRow<[FacetQuadrature; 2]> {
    type Rules = OnceLock<Box<AlbedoRow<[FacetQuadrature; 2]>>>;
    static RULES: [[Rules; 2 * INDICES]; ROUGHNESSES] =
        [const { [const { OnceLock::new() }; 2 * INDICES] }; ROUGHNESSES];
    RULES[roughness][(index + INDICES as i32) as usize].get_or_init(|| {
        let eta = eta_of(index.unsigned_abs() as usize);
        let (facets, eta) = (Ggx::with_alpha(alpha_of(roughness)), if index < 0 { 1.0 / eta } else { eta });
        Box::new(quadrature_row(facets, eta, albedos(roughness, Some(index))))
    })
}
