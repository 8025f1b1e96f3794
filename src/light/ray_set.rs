//! The rays of a ray file, grouped by their spectra and ready to be sampled.

use std::sync::Arc;

use crate::import::{FileRay, FluxUnit, RayList, RaySpectra};
use crate::math::{BoundingSphere, Bounds};
use crate::sampling::DiscreteDistribution;
use crate::spectrum::{EmissionSpectrum, SpectralCurve, TabulatedSpectrum, WAVELENGTHS, WavelengthRange};

/// Rays with more different wavelengths than a path has lanes are grouped in this many equal bands.
const BANDS: usize = 400;
/// The least width of all those bands together.
const MIN_SPAN_NM: f64 = 0.01;

/// How the groups of rays share the spectrum of the whole set.
#[derive(Debug)]
pub enum RayGroups {
    /// There is one group.
    Whole,
    /// Each group has the part that starts at its one of these wavelengths, and ends at the next.
    Bands(Vec<f64>),
    /// Each group has one of these spectra, of which the whole is the sum.
    Spectra(Vec<EmissionSpectrum>),
}

#[derive(Debug)]
pub struct RaySet {
    /// The rays, sorted by their group.
    pub(super) rays: Vec<FileRay>,
    /// The rays, weighted by their flux.
    pub(super) distribution: DiscreteDistribution,
    /// The index of each group's first ray, followed by the number of rays.
    pub(super) group_starts: Vec<usize>,
    pub groups: RayGroups,
    /// The shape of the spectrum of all the rays, if the file gives it.
    pub spectrum: Option<EmissionSpectrum>,
    pub total_flux: (f64, FluxUnit),
    pub metres_per_unit: f64,
    /// A sphere round the starts of the rays, in the file's unit.
    pub(super) bounding_sphere: BoundingSphere,
}

fn continuum(table: TabulatedSpectrum) -> EmissionSpectrum {
    SpectralCurve::Table(Arc::new(table.zero_outside())).into()
}

/// The edges of the bands of `rays` that are sorted by wavelength, and whether each is only the line at its start.
fn band_edges(rays: &[FileRay]) -> (Vec<f64>, bool) {
    let lines = rays.chunk_by(|a, b| a.colour == b.colour).take(WAVELENGTHS + 1);
    let lines_nm: Vec<f64> = lines.map(|line| line[0].colour.into()).collect();
    if lines_nm.len() <= WAVELENGTHS {
        return (lines_nm, true);
    }
    let span_nm = (f64::from(rays[rays.len() - 1].colour.next_up()) - lines_nm[0]).max(MIN_SPAN_NM);
    ((0..=BANDS).map(|edge| lines_nm[0] + span_nm * edge as f64 / BANDS as f64).collect(), false)
}

/// The spectra of groups with these `tables` and these `shares` of a flux in this `unit`, and their sum.
fn tabulated(
    tables: Vec<Vec<(f64, f64)>>,
    shares: &[f64],
    unit: FluxUnit,
) -> (Vec<EmissionSpectrum>, EmissionSpectrum) {
    let scaled = |(points, share): (Vec<(f64, f64)>, &f64)| {
        let table = TabulatedSpectrum::new(points);
        let total = match (unit, continuum(table.clone())) {
            (FluxUnit::Watts, spectrum) => spectrum.total_watts(),
            (FluxUnit::Lumens, spectrum) => spectrum.lumens(WavelengthRange::VISIBLE),
        };
        table.mapped(|_, value| if total > 0.0 { value * share / total } else { 0.0 })
    };
    let tables: Vec<TabulatedSpectrum> = tables.into_iter().zip(shares).map(scaled).collect();
    // A table ends with a step to 0, which needs a point on each side of it.
    let knots = |table: &TabulatedSpectrum| {
        let WavelengthRange { low_nm, high_nm } = table.range();
        Vec::from_iter(table.points().iter().map(|point| point.0).chain([low_nm - 1e-6, high_nm + 1e-6]))
    };
    let mut knots_nm: Vec<f64> = tables.iter().flat_map(knots).collect();
    knots_nm.sort_unstable_by(f64::total_cmp);
    knots_nm.dedup();
    let spectra: Vec<EmissionSpectrum> = tables.into_iter().map(continuum).collect();
    let sums = knots_nm.into_iter().map(|nm| (nm, spectra.iter().map(|own| own.continuum.at(nm)).sum()));
    let sum = continuum(TabulatedSpectrum::new(sums.collect()));
    (spectra, sum)
}

impl RaySet {
    pub fn new(RayList { mut rays, metres_per_unit, total_flux, spectra }: RayList) -> Self {
        rays.sort_unstable_by(|a, b| a.colour.total_cmp(&b.colour));
        let (edges, are_lines) = match &spectra {
            RaySpectra::Unknown | RaySpectra::Line(_) => (vec![0.0], true),
            RaySpectra::Wavelengths => band_edges(&rays),
            RaySpectra::Tables(tables) => ((0..tables.len()).map(|index| index as f64).collect(), true),
        };
        let lower_edges = &edges[..edges.len() - usize::from(!are_lines)];
        let starts = lower_edges.iter().map(|&edge| rays.partition_point(|ray| f64::from(ray.colour) < edge));
        let group_starts: Vec<usize> = starts.chain([rays.len()]).collect();
        let distribution = DiscreteDistribution::new(rays.iter().map(|ray| ray.flux.into()));
        let cdf = distribution.cdf();
        let shares: Vec<f64> = group_starts.array_windows().map(|&[start, end]| cdf[end] - cdf[start]).collect();

        let (groups, spectrum) = match spectra {
            RaySpectra::Unknown => (RayGroups::Whole, None),
            RaySpectra::Line(nm) => (RayGroups::Whole, Some(EmissionSpectrum::from_lines(&[(nm, 1.0)]))),
            RaySpectra::Wavelengths if are_lines => {
                let lines: Vec<(f64, f64)> = edges.iter().copied().zip(shares).collect();
                (RayGroups::Bands(edges), Some(EmissionSpectrum::from_lines(&lines)))
            }
            RaySpectra::Wavelengths => {
                let step = |(&[low, high], share): (&[f64; 2], f64)| [low, high].map(|nm| (nm, share / (high - low)));
                let histogram = TabulatedSpectrum::new(edges.array_windows().zip(shares).flat_map(step).collect());
                (RayGroups::Bands(lower_edges.into()), Some(continuum(histogram)))
            }
            RaySpectra::Tables(tables) => {
                let (spectra, sum) = tabulated(tables, &shares, total_flux.1);
                (if spectra.len() > 1 { RayGroups::Spectra(spectra) } else { RayGroups::Whole }, Some(sum))
            }
        };
        let bounding_sphere = BoundingSphere::around(Bounds::around(rays.iter().map(|ray| ray.position.as_dvec3())));
        Self { rays, distribution, group_starts, groups, spectrum, total_flux, metres_per_unit, bounding_sphere }
    }

    /// The part of the distribution's CDF that belongs to a `group`.
    pub(super) fn cdf_range(&self, group: usize) -> [f64; 2] {
        [group, group + 1].map(|edge| self.distribution.cdf()[self.group_starts[edge]])
    }
}
