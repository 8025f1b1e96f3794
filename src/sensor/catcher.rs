//! Differential rendering (Debevec 1998): takes out of a film the light that its catchers would have had anyway, and
//! leaves the shadows in alpha and the added light in the colour.

use glam::{DVec3, DVec4};

use super::Film;
use super::layers::rotate_components;
use crate::spectrum::colour;

/// A channel with less than this fraction of the plate's strongest says nothing about the shadow.
const MIN_CHANNEL_FRACTION: f64 = 0.02;

/// The fraction of the `plate`'s light that is left in every channel of `full`, up to 1.
fn unshadowed_fraction(full: DVec3, plate: DVec3) -> f64 {
    let [full, plate] = [full, plate].map(colour::rgb_from_xyz);
    let counts = plate.cmpgt(DVec3::splat((MIN_CHANNEL_FRACTION * plate.max_element()).max(0.0)));
    DVec3::select(counts, full / plate, DVec3::ONE).min_element().clamp(0.0, 1.0)
}

impl Film {
    /// Subtracts the film's plate from it, if it has one. Over that plate, the result is the whole render again.
    pub(super) fn subtract_plate(&mut self) {
        let Some(plate) = self.plate.take() else { return };
        let (counts, plate_counts, parts) = (self.sample_counts(), plate.sample_counts(), self.layers.part_count());
        let band_stride = self.bands.len() / counts.len();
        for (pixel, sums) in self.sums.iter_mut().enumerate() {
            let (layers, others) = (&mut self.layers, &plate.layers);
            // Both coverages are sums over samples, so their ratio takes the plate's sums to those of this film.
            let (coverage, plate_coverage) = (layers.catcher_coverage[pixel], others.catcher_coverage[pixel]);
            let visible = if plate_coverage > 0.0 { coverage / plate_coverage } else { 0.0 };
            let (before, of_plate) = (DVec4::from_slice(sums), DVec4::from_slice(&plate.sums[pixel]));
            let on_catcher = layers.groups[(pixel + 1) * parts - 1];
            let unshadowed = unshadowed_fraction(on_catcher.truncate(), of_plate.truncate() * visible);
            let (weight, samples) = (unshadowed * visible, f64::from(counts[pixel]));

            let after = before - of_plate * weight;
            after.write_to_slice(sums);
            sums[4] -= unshadowed * coverage;
            for part in pixel * parts..(pixel + 1) * parts {
                layers.groups[part] -= others.groups[part] * weight;
            }
            for (sums, others) in layers.stokes_sums.get_mut(pixel).into_iter().zip(others.stokes_sums.get(pixel)) {
                sums.iter_mut().zip(others).for_each(|(sum, other)| *sum -= *other * weight);
            }
            let weight_of_means = (weight * f64::from(plate_counts[pixel]) / samples) as f32;
            for band in pixel * band_stride..(pixel + 1) * band_stride {
                self.bands[band] -= plate.bands[band] * weight_of_means;
            }
            // The variance stays that of the pixel's own samples, about their new mean.
            if let Some([squares, mixed]) = layers.products.get_mut(pixel) {
                let (old, new) = (before.truncate(), after.truncate());
                *squares += (new * new - old * old) / samples;
                *mixed += (new * rotate_components(new) - old * rotate_components(old)) / samples;
            }
        }
    }

    /// Whether the film has the size, the bands and the layers of the `other`, as its plate must.
    pub(crate) fn has_layout_of(&self, other: &Self) -> bool {
        let layout = |film: &Self| (film.size(), film.bands.len(), film.layers.part_count(), film.layers.has_catcher);
        layout(self) == layout(other)
    }

    /// The luminance of the catchers in a plate's film, over that of the backplate where it shows them.
    pub(crate) fn catchers_over_backplate(&self) -> Option<f64> {
        let shown = self.layers.catcher_coverage.iter().zip(&self.backplate);
        let of_backplate: f64 = shown.map(|(coverage, colour)| coverage * f64::from(colour.y)).sum();
        Some(self.sums.iter().map(|sums| sums[1]).sum::<f64>() / of_backplate).filter(|ratio| ratio.is_normal())
    }
}
