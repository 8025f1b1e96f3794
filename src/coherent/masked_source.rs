//! The source of a wave that has passed a mask. Its field is found when it is asked for, as finely as each window needs.

use std::sync::{Arc, Mutex, PoisonError};

use glam::DMat2;

use super::collins::{phase_factor, taper_between};
use super::extent::{Extent, SampleGrid};
use super::faces::MonochromaticScene;
use super::gaussian::{LaserMode, NODES, PROBES};
use super::mask::Mask;
use super::mask_extent::MaskExtent;
use super::propagation::{NEGLIGIBLE_SHARE, PlaneField, Propagation, double, single};
use super::ray_transfer::{ParaxialRay, inverse};
use super::sampling_plan::{ALL_MOMENTA, FieldBounds};
use super::source::{Effort, Envelope, Probe, SampleRequest, Samples, Source, SourcePlane};
use super::tails::cropped_rays;
use super::wave::{CrossSection, Wave};
use crate::math::fft::{self, Complex32, FftDirection};
use crate::math::{Complex, DVec2};
use crate::optics::jones::JonesVector;
use crate::sampling::{DiscreteDistribution, quasirandom};
use crate::{Error, parallel};

/// The most samples of the field that arrives at a mask.
const INCIDENT_BUDGET: f64 = 1536.0 * 1536.0;
/// The samples from which the probes of a new source are drawn: the fewest along an axis, and the most in all.
const SURVEY_SAMPLES: [f64; 2] = [48.0, 512.0 * 512.0];
const MAX_SURVEYED_MODES: usize = 12;
/// Along a sharp axis, the probes stand for this fraction of the angular spectrum, and the core for the second.
const BAND_POWERS: [f64; 2] = [0.99, 0.75];
/// Probes are spread by this power of the irradiance, so that they reach its wings too.
const SPREADING_POWER: f64 = 0.35;
/// Where a beam is cut off with no edge, it is tapered from this fraction of its width.
const UNTAPERED_WIDTH: f64 = 0.9;

/// The samples across half of a beam that has sharp detail from an earlier mask.
const INHERITED_SAMPLES: f64 = 128.0;

/// The highest frequency, in cycles per sample, whose alias misses all that is propagated.
const MAX_FREQUENCY: f64 = 0.58;

type CachedField = ((usize, Effort), Option<Arc<PlaneField>>);

struct MaskedField {
    incident: Arc<Wave>,
    mask: Mask,
    site: SourcePlane,
    /// The part of the plane that is open, and that within which the incident field is kept.
    support: Extent,
    footprint: Extent,
    is_sharp: [bool; 2],
    /// The map from a momentum beside the carrier's to the one with which the incident wave left its own source.
    to_incident_momentum: DMat2,
    /// The incident field over the whole support, by mode and effort.
    fields: Mutex<Vec<CachedField>>,
}

impl MaskedField {
    /// The incident field of a `mode` over at least a `region` of the plane.
    fn incident_field(
        &self,
        scene: &MonochromaticScene,
        mode: usize,
        region: Extent,
        effort: Effort,
    ) -> Result<Option<Arc<PlaneField>>, Error> {
        // Rounding the share lets waves of like strength have one field, whichever of them asks first.
        let effort = Effort {
            budget: effort.budget.min(INCIDENT_BUDGET),
            share: 16_f64.powf((effort.share.log(16.0)).ceil()),
            ..effort
        };
        let solve = |window: Extent| {
            let propagation = Propagation::new(scene, &self.incident, self.site.plane, window, effort)?;
            propagation.map(|own| own.field(scene, &self.incident, mode).map(Arc::new)).transpose()
        };
        if region.half.cmplt(self.support.half / 3.0).any() {
            return solve(region);
        }
        let fields = || self.fields.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(entry) = fields().iter().find(|entry| entry.0 == (mode, effort)) {
            return Ok(entry.1.clone());
        }
        let field = solve(self.support)?;
        fields().retain(|entry| entry.0.0 == mode);
        fields().push(((mode, effort), field.clone()));
        Ok(field)
    }
}

impl Envelope for MaskedField {
    fn sample(&self, SampleRequest { scene, mode, grid, warp, effort }: SampleRequest) -> Result<Samples, Error> {
        let (in_plane, extent) = (&|position: DVec2| self.site.chief + warp(position), grid.extent);
        let reached = Extent::around(extent.corners().map(in_plane)).unwrap_or(self.support);
        let region =
            reached.union(Extent { centre: extent.centre + self.site.chief, ..extent }).intersection(self.support);
        // Detail that is too fine for the grid would alias. Rounding lets like grids have one field.
        let highest = self.to_incident_momentum.abs() * (MAX_FREQUENCY * scene.wavelength / grid.spacing());
        let effort = Effort { max_momenta: highest.map(|own| 1.25_f64.powf(own.min(1e3).log(1.25).floor())), ..effort };
        let incident = region.map_or(Ok(None), |region| self.incident_field(scene, mode, region, effort));
        let Some(incident) = (if effort.share > NEGLIGIBLE_SHARE { incident? } else { incident.unwrap_or(None) })
        else {
            return Ok(Samples { fields: vec![[Complex32::ZERO; 2]; grid.len()], unresolved: 0.0 });
        };
        let ((raster, unresolved), whole) =
            (self.mask.raster(scene, grid, in_plane, self.is_sharp), self.footprint.grown(UNTAPERED_WIDTH));
        let of_chief = phase_factor(incident.section.chief.length, scene.wavelength);
        let field = |index: usize| {
            let (jones, position) = (raster.at(index)?, in_plane(grid.point_of(index)));
            let wave = incident.at(position).filter(|_| self.support.contains(position))?;
            let taper: f64 = (0..2).map(|axis| taper_between(whole, self.footprint, axis, position[axis])).product();
            let phase =
                phase_factor(wave.length - self.site.optical_length(position - self.site.chief), scene.wavelength);
            Some(single(jones.apply(wave.amplitude).scaled((phase * of_chief).scaled(taper))))
        };
        Ok(Samples { fields: parallel::from_fn(grid.len(), |index| field(index).unwrap_or_default()), unresolved })
    }
}

/// A mask in the way of a wave.
pub struct MaskedWave<'a> {
    pub scene: &'a MonochromaticScene,
    pub incident: &'a Arc<Wave>,
    pub section: &'a CrossSection,
    pub modes: &'a [LaserMode],
    pub mask: Mask,
    pub extent: MaskExtent,
    /// The part of the plane within which the incident field is kept.
    pub footprint: Extent,
}

/// The irradiance and the angular spectrum of a source on a coarse grid, summed over its modes.
struct Survey {
    grid: SampleGrid,
    irradiance: Vec<f64>,
    /// The momenta, in rows along y.
    spectrum: (SampleGrid, Vec<f32>),
    stokes: [f64; 4],
}

impl Survey {
    /// The momenta that hold this `fraction` of the power along each axis.
    fn band(&self, fraction: f64) -> Extent {
        let (grid, powers) = &self.spectrum;
        let mut marginals = grid.counts.map(|count| vec![0.0; count]);
        for (index, &power) in powers.iter().enumerate() {
            marginals[0][index % grid.counts[0]] += f64::from(power);
            marginals[1][index / grid.counts[0]] += f64::from(power);
        }
        let marginals = marginals.map(DiscreteDistribution::new);
        let quantile = |u: f64| {
            let [y, x] = marginals.each_ref().map(|own| own.sample(u)).map(|(cell, within)| cell as f64 + within);
            let swapped = grid.extent.min() + DVec2::new(y, x) * grid.spacing();
            DVec2::new(swapped.y, swapped.x)
        };
        Extent::between(quantile((1.0 - fraction) / 2.0), quantile((1.0 + fraction) / 2.0))
    }
}

impl MaskedWave<'_> {
    /// The momenta that the incident field has beside the carrier's where the mask is open, and whether it has sharp
    /// detail of its own along each axis.
    fn incident_band(&self) -> (Extent, [bool; 2]) {
        let (Source { bounds, band, .. }, transfer) = (&*self.incident.source, &self.section.system.transfer);
        let (carrier, support) = (self.mask.silhouette.carrier, self.extent.support);
        let [of_position, of_momentum] =
            [transfer.c - carrier.curvature * transfer.a, transfer.d - carrier.curvature * transfer.b];
        let aberration = |probe: &Probe| {
            let end = self.section.reduced(&self.incident.on_plane(&probe.ray, &self.section.plane)).0;
            let paraxial = of_position * probe.start.position + of_momentum * probe.start.momentum;
            let distance = ((end.position - support.centre).abs() / support.half).max_element();
            (distance, end.momentum - carrier.momentum(end.position) - paraxial)
        };
        let mut aberrations = Vec::from_iter(self.incident.probes.iter().map(aberration));
        crate::sort::by_number(&mut aberrations, |own| own.0);
        let near =
            aberrations.iter().enumerate().take_while(|(number, own)| own.0 < 1.05 || *number < 12).map(|own| own.1.1);
        let paraxial = bounds.support.mapped(of_position) + band.mapped(of_momentum);
        let [geometrical, diffractive] = [(transfer.a, bounds.support), (transfer.b, *band)].map(|(matrix, extent)| {
            let sharp = DVec2::select(bounds.is_sharp.into(), extent.half, DVec2::ZERO);
            matrix.abs() * sharp
        });
        let is_sharp = geometrical.cmpgt(0.1 * diffractive + 1e-4 * self.footprint.half);
        (Extent::around(near).map_or(paraxial, |own| paraxial + own.grown(1.2)), is_sharp.into())
    }

    fn survey(&self, field: &MaskedField, bounds: &FieldBounds, effort: Effort) -> Result<Survey, Error> {
        let wavelength = self.scene.wavelength;
        let rates = (2.2 * bounds.band.magnitude() / wavelength).max(DVec2::select(
            bounds.is_sharp.into(),
            bounds.detail_rate / 3.0,
            DVec2::ZERO,
        ));
        let mut counts =
            (rates * 2.0 * bounds.support.half).clamp(DVec2::splat(SURVEY_SAMPLES[0]), DVec2::splat(SURVEY_SAMPLES[1]));
        while counts.element_product() > SURVEY_SAMPLES[1] {
            counts *= if counts.y > counts.x { DVec2::new(1.0, 0.9) } else { DVec2::new(0.9, 1.0) };
        }
        let grid = SampleGrid { extent: bounds.support, counts: counts.to_array().map(|count| count as usize) };
        let ([columns, rows], stride) = (
            grid.counts.map(|count| fft::fast_length(2 * count).next_multiple_of(2)),
            self.modes.len().div_ceil(MAX_SURVEYED_MODES),
        );
        let (mut irradiance, mut spectrum, mut stokes) = (vec![0.0; grid.len()], vec![0.0; columns * rows], [0.0; 4]);
        // An odd stride takes both polarisations of a laser that has two.
        for mode in (0..self.modes.len()).step_by(stride | 1) {
            let Samples { fields, unresolved } =
                field.sample(SampleRequest { scene: self.scene, mode, grid: &grid, warp: &|own| own, effort })?;
            let weight = (stride | 1) as f64 * grid.spacing().element_product() / (1.0 - unresolved).max(0.01).sqrt();
            for (sum, JonesVector([x, y])) in irradiance.iter_mut().zip(fields.iter().map(|&own| double(own))) {
                let (cross, powers) = (x * y.conjugate(), [x, y].map(Complex::norm_squared));
                let own = [powers[0] + powers[1], powers[0] - powers[1], 2.0 * cross.re, 2.0 * cross.im];
                (*sum, stokes) = (*sum + own[0], std::array::from_fn(|at| stokes[at] + own[at] * weight));
            }
            for (_, samples) in super::collins::principal_components(&fields) {
                let mut padded = vec![Complex32::ZERO; columns * rows];
                for (index, sample) in samples.into_iter().enumerate() {
                    // Alternating signs put the zero frequency in the middle.
                    let (column, row) = (index % grid.counts[0], index / grid.counts[0]);
                    padded[row * columns + column] = if (row + column) % 2 == 0 { sample } else { -sample };
                }
                let transformed = fft::transform_and_transpose(padded, columns, FftDirection::Forward);
                spectrum.iter_mut().zip(transformed).for_each(|(sum, own)| *sum += own.norm_sqr());
            }
        }
        let half = wavelength / (2.0 * grid.spacing());
        let extent = Extent {
            centre: -DVec2::new(half.y / rows as f64, half.x / columns as f64),
            half: DVec2::new(half.y, half.x),
        };
        Ok(Survey { grid, irradiance, spectrum: (SampleGrid { extent, counts: [rows, columns] }, spectrum), stokes })
    }

    /// The wave that leaves the mask, with its power and its delay, or `None` if no light does.
    pub fn wave(self) -> Result<Option<Wave>, Error> {
        let (scene, (band, is_inherited), MaskExtent { support, is_sharp, detail_rate, inner_point: chief }) =
            (self.scene, self.incident_band(), self.extent);
        let site = SourcePlane { plane: self.section.plane, carrier: self.mask.silhouette.carrier, chief };
        let beam = self.incident.footprint(self.section, 1.0);
        let bounds = FieldBounds {
            support: Extent { centre: support.centre - chief, ..support },
            band,
            is_sharp: [0, 1].map(|axis| is_sharp[axis] || is_inherited[axis]),
            // The shadows of earlier edges are no coarser for the tails that are kept round them.
            detail_rate: detail_rate.max(DVec2::select(
                is_inherited.into(),
                INHERITED_SAMPLES / beam.half,
                DVec2::ZERO,
            )),
            passband: ALL_MOMENTA,
            index: site.carrier.index,
        };
        let cropped = cropped_rays(
            scene,
            (self.incident, self.section),
            (&self.mask, &site),
            self.footprint.grown(UNTAPERED_WIDTH),
        );
        let (incident, mask, footprint) = (self.incident.clone(), self.mask.clone(), self.footprint);
        let transfer = &self.section.system.transfer;
        let to_incident_momentum = inverse(transfer.d - site.carrier.curvature * transfer.b);
        let field = MaskedField {
            incident,
            mask,
            site,
            support,
            footprint,
            is_sharp,
            to_incident_momentum,
            fields: Mutex::default(),
        };
        let survey =
            self.survey(&field, &bounds, Effort::new(4.0 * SURVEY_SAMPLES[1], self.incident.importance.min(0.06)))?;
        let (power, peak) = (survey.stokes[0], survey.irradiance.iter().copied().fold(0.0, f64::max));
        if power <= 1e-25 {
            return Ok(None);
        }

        let [wide, core] = BAND_POWERS.map(|fraction| survey.band(fraction));
        let (wide, core) = (band.mixed(wide.union(band), bounds.is_sharp), band.mixed(core, bounds.is_sharp));
        let spread = survey
            .irradiance
            .iter()
            .map(|&own| if own > 5e-7 * peak { (own / peak).powf(SPREADING_POWER) } else { 0.0 });
        let (positions, (spectrum, powers)) = (DiscreteDistribution::new(spread), &survey.spectrum);
        let momentum_at = |swapped: DVec2| DVec2::new(swapped.y, swapped.x);
        let in_band = Vec::from_iter((0..powers.len()).filter(|&at| wide.contains(momentum_at(spectrum.point_of(at)))));
        let momenta = DiscreteDistribution::new(in_band.iter().map(|&at| f64::from(powers[at])));
        let probe = |number: u32| {
            let [u_position, u_momentum, u_x, u_y] = quasirandom(number);
            let ((cell, u_row), (bin, u_bin)) = (positions.sample(u_position), momenta.sample(u_momentum));
            let position = survey.grid.point_of(cell) + (DVec2::new(u_x, u_row) - 0.5) * survey.grid.spacing() * 0.5;
            let momentum = momentum_at(
                spectrum.point_of(*in_band.get(bin)?) + (DVec2::new(u_y, u_bin) - 0.5) * spectrum.spacing(),
            );
            let (start, weight) =
                (ParaxialRay { position, momentum }, survey.irradiance[cell] / positions.probability(cell));
            let is_core = core.contains(momentum) && beam.contains(chief + position);
            Some(Probe { start, ray: site.ray(start)?, weight, is_core })
        };
        let probes = Vec::from_iter((0..PROBES).filter_map(probe));
        let states = JonesVector::principal_states(survey.stokes).into_iter().filter(|state| state.1 > 1e-6 * power);
        let source = Source {
            site,
            bounds,
            band: wide,
            core_band: core,
            polarisations: states.map(|(state, own)| state.scaled(Complex::real((own / power).sqrt()))).collect(),
            nodes: probes.iter().take(2 * NODES as usize).map(|probe| probe.start.position).collect(),
            probes,
            cropped,
            envelope: Box::new(field),
        };
        let mut wave = Wave::new(scene, source, self.incident.stack).filter(|wave| !wave.probes.is_empty());
        if let Some(wave) = &mut wave {
            (wave.power, wave.depth, wave.bulk) = (power, self.incident.depth, self.incident.bulk);
            wave.delay = self.section.delay + site.carrier.optical_length(chief);
        }
        Ok(wave)
    }
}
