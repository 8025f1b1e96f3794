//! The 37 Fringe Zernike polynomials, and their fit to a wavefront by least squares.
//!
//! They are not normalised: each is 1 at the rim. The angle is measured from x towards y.

use crate::math::DVec2;

pub const TERMS: usize = 37;

/// The radial order of each term, and its azimuthal order, which is negative for a sine.
pub fn orders() -> impl Iterator<Item = (i32, i32)> {
    let group = |sum: i32| {
        let pairs = (1..=sum).rev().flat_map(move |m| [(2 * sum - m, m), (2 * sum - m, -m)]);
        pairs.chain([(2 * sum, 0)])
    };
    (0..=5).flat_map(group).chain([(12, 0)])
}

fn polynomials(pupil: DVec2) -> Vec<f64> {
    const FACTORIALS: [f64; 13] =
        [1., 1., 2., 6., 24., 120., 720., 5040., 40_320., 362_880., 3_628_800., 39_916_800., 479_001_600.];
    let (radius, angle, factorial) = (pupil.length(), pupil.to_angle(), |of: i32| FACTORIALS[of as usize]);
    let polynomial = |(n, m): (i32, i32)| {
        let (above, below) = ((n + m.abs()) / 2, (n - m.abs()) / 2);
        let term = |k: i32| {
            (-1_f64).powi(k) * factorial(n - k) * radius.powi(n - 2 * k)
                / (factorial(k) * factorial(above - k) * factorial(below - k))
        };
        let turn = f64::from(m.abs()) * angle;
        (0..=below).map(term).sum::<f64>() * if m < 0 { turn.sin() } else { turn.cos() }
    };
    orders().map(polynomial).collect()
}

/// The coefficients that fit these points of the pupil and their values, or `None` if the points do not fix them.
pub fn fit(samples: &[(DVec2, f64)]) -> Option<Vec<f64>> {
    // The normal equations are positive definite, so their elimination needs no pivoting.
    let mut rows = [[0.0; TERMS + 1]; TERMS];
    for &(pupil, value) in samples {
        let mut terms = polynomials(pupil);
        terms.push(value);
        for (row, own) in rows.iter_mut().zip(&terms) {
            row.iter_mut().zip(&terms).for_each(|(sum, other)| *sum += own * other);
        }
    }
    for column in 0..TERMS {
        let pivot = Some(rows[column][column]).filter(|&pivot| pivot > 1e-6 * samples.len() as f64)?;
        let unit_row = rows[column].map(|own| own / pivot);
        for row in &mut rows {
            let factor = row[column];
            row.iter_mut().zip(unit_row).for_each(|(own, unit)| *own -= factor * unit);
        }
        rows[column] = unit_row;
    }
    Some(rows.iter().map(|row| row[TERMS]).collect())
}
