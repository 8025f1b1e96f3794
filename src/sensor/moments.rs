//! The sums from which a detector's centroid, spot size and colour are found, with their errors. They come from the very
//! points and wavelengths of the light, and so do not depend on the detector's pixels or bins.

use serde::{Deserialize, Serialize};

/// The power; X, Y and Z; the power times x and y; and the four [moments of the spot](super::spot_size::SpotTally). For a
/// spectrometer, x is the wavelength, and the last five are 0. For the far field, the fifth and the sixth are the
/// power and the luminous flux that the lights emitted.
pub type Moments = [f64; 10];

/// The sums over batches of their [`Moments`], and of the product of each pair of those.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MomentSums {
    batches: f64,
    sums: Moments,
    products: [Moments; 10],
    /// What every batch has beside its sums.
    #[serde(skip)]
    shift: Moments,
}

impl MomentSums {
    pub fn add(&mut self, batch: Moments) {
        self.merge(&Self {
            batches: 1.0,
            sums: batch,
            products: batch.map(|first| batch.map(|second| first * second)),
            shift: Moments::default(),
        });
    }

    pub fn merge(&mut self, other: &Self) {
        self.batches += other.batches;
        let own = self.sums.iter_mut().chain(self.products.as_flattened_mut());
        own.zip(other.sums.iter().chain(other.products.as_flattened())).for_each(|(own, other)| *own += other);
    }

    /// The sums as they would be if each batch had a `constant` more.
    pub fn shifted(&self, constant: Moments) -> Self {
        Self { shift: constant, ..self.clone() }
    }

    pub fn means(&self) -> Moments {
        std::array::from_fn(|at| self.sums[at] / self.batches + self.shift[at])
    }

    /// A `quantity` of the mean moments and its standard error, by the delta method. The quantity is tried one standard
    /// error away along each column of the Cholesky factor of their covariance. `None` if it is undefined.
    pub fn estimate(&self, quantity: &dyn Fn(Moments) -> Option<f64>) -> Option<[f64; 2]> {
        let (count, means) = (self.batches, self.means());
        let value = (count > 1.0 && means[0] > 0.0).then(|| quantity(means))?.filter(|value| value.is_finite())?;
        let covariance = |row: usize, column: usize| {
            (self.products[row][column] / count - (self.sums[row] / count) * (self.sums[column] / count))
                / (count - 1.0)
        };
        let (mut factor, mut variance) = (Vec::<Moments>::new(), 0.0);
        for pivot in 0..means.len() {
            let left = |row: usize| {
                covariance(row, pivot) - factor.iter().map(|column| column[row] * column[pivot]).sum::<f64>()
            };
            // Less than this is the rounding error of the products.
            if left(pivot) > 1e-14 * self.products[pivot][pivot] / (count * count) {
                let column: Moments = std::array::from_fn(|row| left(row) / left(pivot).sqrt());
                let [above, below] =
                    [1.0, -1.0].map(|sign| quantity(std::array::from_fn(|row| means[row] + sign * column[row])));
                variance += ((above.unwrap_or(value) - below.unwrap_or(value)) / 2.0).powi(2);
                factor.push(column);
            }
        }
        Some([value, variance.sqrt()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The powers differ, and the centroids are 3 ± 0.1 whatever those are.
    #[test]
    fn the_error_of_a_ratio_leaves_out_the_noise_that_its_terms_share() {
        let mut sums = MomentSums::default();
        for number in 0..400 {
            let (power, centroid) = ([0.9, 1.1][number % 2], [2.9, 3.1][number / 2 % 2]);
            sums.add([power, 0.0, 0.0, 0.0, power * centroid, 0.0, 0.0, 0.0, 0.0, 0.0]);
        }
        let [value, error] = sums.estimate(&|moments| Some(moments[4] / moments[0])).unwrap();
        assert!(
            (value - 3.0).abs() < 1e-12 && (error / (0.1 * (1.01_f64 / 399.0).sqrt()) - 1.0).abs() < 1e-4,
            "{error}"
        );
    }
}
