//! Finishing a film: its plate is subtracted, and its camera's stop diffracts it. Samples are added to, stored and merged
//! before that.

use glam::{DVec3, DVec4};

use super::Film;
use super::diffraction::{ColourPlanes, PlaneShares, PointSpread, Surround, reference_nm};
use super::film::PendingDiffraction;
use super::layers::rotate_components;
use crate::parallel;

impl Film {
    /// Whether [`Self::finish`] has work to do.
    pub(crate) fn awaits_finishing(&self) -> bool {
        self.metadata.diffraction.is_some() || self.plate.is_some()
    }

    /// Finishes all the layers that hold light, in both eyes' films, unless that has been done. No more samples may be
    /// added after it.
    pub(crate) fn finish(&mut self) {
        self.right_eye.iter_mut().for_each(|(right, _)| right.finish());
        self.subtract_plate();
        let Some(PendingDiffraction { pupil, planes }) = self.metadata.diffraction.take() else { return };
        let counts = self.sample_counts();
        let colour = |pixel: usize| DVec4::from_slice(&self.sums[pixel]) / f64::from(counts[pixel]);
        let is_visible = (0..counts.len()).any(|pixel| colour(pixel) != DVec4::ZERO);
        let surround = &Surround::new(self.size(), &|pixel| match is_visible {
            true => colour(pixel).truncate().element_sum(),
            false => self.bands(pixel % self.width, pixel / self.width).iter().copied().map(f64::from).sum(),
        });
        let (centres_nm, visible_nm) = (self.band_centres_nm(), reference_nm(555.0));
        let mut references_nm = Vec::from_iter(centres_nm.iter().copied().map(reference_nm));
        references_nm.dedup();
        references_nm.extend((is_visible && !references_nm.contains(&visible_nm)).then_some(visible_nm));
        for nm in references_nm {
            let Some(spread) = &PointSpread::new(pupil, nm, surround) else { continue };
            if is_visible && nm == visible_nm {
                self.diffract_colours(spread, &planes, &counts);
            }
            let bands = Vec::from_iter((0..self.band_count).filter(|&band| reference_nm(centres_nm[band]) == nm));
            bands.chunks(4).for_each(|four| self.diffract_bands(spread, four[0], &centres_nm[four[0]..][..four.len()]));
        }
    }

    /// Light groups and Stokes components are shared among the planes as the whole pixel is, so that the groups still
    /// sum to it, and it is no more than wholly polarised. `counts` has each pixel's number of samples.
    fn diffract_colours(&mut self, spread: &PointSpread, planes: &ColourPlanes, counts: &[u32]) {
        let (sums, layers, samples) = (&mut self.sums, &mut self.layers, |pixel: usize| f64::from(counts[pixel]));
        let colour = |pixel: usize| DVec4::from_slice(&sums[pixel]) / samples(pixel);
        let Some(shares) = &planes.shares(counts.len(), &colour) else { return };
        let kernels = spread.kernels(shares);
        {
            let diffracted = kernels.apply(&colour);
            // The variance stays that of the pixel's own samples, about their new mean.
            parallel::update(&mut layers.products, |pixel, [squares, mixed]| {
                let (old, new) = (colour(pixel).truncate(), diffracted(pixel).truncate());
                *squares += (new * new - old * old) * samples(pixel);
                *mixed += (new * rotate_components(new) - old * rotate_components(old)) * samples(pixel);
            });
            parallel::update(sums, |pixel, sums| (diffracted(pixel) * samples(pixel)).write_to_slice(sums));
        }
        let groups = layers.part_count();
        for group in 0..groups {
            let diffracted = kernels.apply(&|pixel| layers.groups[pixel * groups + group] / samples(pixel));
            let sums = layers.groups.iter_mut().skip(group).step_by(groups);
            sums.enumerate().for_each(|(pixel, sum)| *sum = diffracted(pixel) * samples(pixel));
        }
        for component in 0..layers.stokes_components() - 1 {
            let mean = |pixel: usize| -> DVec3 { layers.stokes_sums[pixel][component] / samples(pixel) };
            let diffracted = kernels.apply(&|pixel| mean(pixel).extend(0.0));
            let sums = layers.stokes_sums.iter_mut().map(|sums| &mut sums[component]);
            sums.enumerate().for_each(|(pixel, sum)| *sum = diffracted(pixel).truncate() * samples(pixel));
        }
    }

    /// Diffracts up to four bands from the `first` on, which have these centres.
    fn diffract_bands(&mut self, spread: &PointSpread, first: usize, centres_nm: &[f64]) {
        let (shares, components) = (&PlaneShares::of_bands(centres_nm), self.layers.stokes_components());
        let (kernels, stride, count) = (spread.kernels(shares), self.band_count * components, centres_nm.len());
        for start in (0..components).map(|component| component * self.band_count + first) {
            let diffracted = kernels.apply(&|pixel| {
                let means = &self.bands[pixel * stride + start..][..count];
                DVec4::from_array([0, 1, 2, 3].map(|band| means.get(band).map_or(0.0, |&mean| mean.into())))
            });
            for (pixel, means) in self.bands.chunks_mut(stride).enumerate() {
                means[start..][..count].copy_from_slice(&diffracted(pixel).as_vec4().to_array()[..count]);
            }
        }
    }
}
