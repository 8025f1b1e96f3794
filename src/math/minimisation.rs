//! Minimisation without derivatives, of functions that may be noisy and are infinite where they are undefined.

use crate::sort;

/// The smaller part of the golden section.
const GOLDEN_PART: f64 = 0.381_966_011_250_105;

/// The point of least `cost` between two ends, to within `tolerance`. It steps to the vertex of the parabola through the
/// three best points while that shrinks the steps, and otherwise by the golden section (Brent 1973, chapter 5).
pub fn minimise_in_interval(cost: &mut dyn FnMut(f64) -> f64, [mut low, mut high]: [f64; 2], tolerance: f64) -> f64 {
    let middle = low.midpoint(high);
    // The points so far with their costs, from the best, and the lengths of the steps to them.
    let (mut points, mut steps) = (vec![(middle, cost(middle))], vec![high - low; 2]);
    loop {
        let best = points[0].0;
        let longer_side = if high - best > best - low { high - best } else { low - best };
        if longer_side.abs() <= 2.0 * tolerance {
            return best;
        }
        let to_vertex = points.first_chunk().map(|&[(x, at_x), (w, at_w), (v, at_v)]| {
            let (r, q) = ((x - w) * (at_x - at_v), (x - v) * (at_x - at_w));
            ((x - w) * r - (x - v) * q) / (2.0 * (q - r))
        });
        let is_usable = |step: &f64| {
            step.abs() < steps[steps.len() - 2] / 2.0 && (low + tolerance..high - tolerance).contains(&(best + step))
        };
        let step = to_vertex.filter(is_usable).unwrap_or(GOLDEN_PART * longer_side);
        let next = best + if step.abs() < tolerance { tolerance.copysign(longer_side) } else { step };
        let next_cost = cost(next);
        match next_cost < points[0].1 {
            true => *(if next > best { &mut low } else { &mut high }) = best,
            false => *(if next > best { &mut high } else { &mut low }) = next,
        }
        steps.push(step.abs());
        points.push((next, next_cost));
        sort::by_number(&mut points, |point| point.1);
    }
}

/// Looks for the point of least `cost` in the unit cube by the simplex method (Nelder and Mead 1965), from a simplex of
/// this `size` at `start`. It ends when the simplex is within `tolerance`, or after about `max_calls` of `cost`.
pub fn minimise_in_cube(
    cost: &mut dyn FnMut(&[f64]) -> f64,
    start: &[f64],
    size: f64,
    tolerance: f64,
    max_calls: usize,
) -> Vec<f64> {
    // The cube's faces mirror a point that passes them. Clamping it would flatten the simplex.
    let folded =
        |point: &[f64]| point.iter().map(|part| 1.0 - (part.rem_euclid(2.0) - 1.0).abs()).collect::<Vec<f64>>();
    let mut calls = 0;
    let mut vertex = |point: Vec<f64>| {
        calls += 1;
        ((cost(&folded(&point)), point), calls)
    };
    let between = |from: &[f64], to: &[f64], part: f64| from.iter().zip(to).map(|(a, b)| a + part * (b - a)).collect();
    let corner = |axis: usize| {
        (0..).zip(start).map(|(at, part)| part + f64::from(at == axis) * size.copysign(0.5 - part)).collect()
    };
    let mut simplex: Vec<(f64, Vec<f64>)> = (0..=start.len()).map(|axis| vertex(corner(axis)).0).collect();
    loop {
        sort::by_number(&mut simplex, |vertex| vertex.0);
        let (best, worst) = (simplex[0].clone(), simplex[start.len()].clone());
        if simplex.iter().flat_map(|other| other.1.iter().zip(&best.1)).all(|(a, b)| (a - b).abs() <= tolerance) {
            return folded(&best.1);
        }
        let others = &simplex[..start.len()];
        let centre: Vec<f64> = (0..start.len())
            .map(|axis| others.iter().map(|own| own.1[axis]).sum::<f64>() / others.len() as f64)
            .collect();
        let (mut next, calls) = vertex(between(&centre, &worst.1, -1.0));
        if calls >= max_calls {
            return folded(if next.0 < best.0 { &next.1 } else { &best.1 });
        } else if next.0 < best.0 {
            next =
                Some(vertex(between(&centre, &worst.1, -2.0)).0).filter(|further| further.0 < next.0).unwrap_or(next);
        } else if next.0 >= others[others.len() - 1].0 {
            let nearer = vertex(between(&centre, &worst.1, if next.0 < worst.0 { -0.5 } else { 0.5 })).0;
            if nearer.0 >= next.0.min(worst.0) {
                simplex[1..].iter_mut().for_each(|own| *own = vertex(between(&best.1, &own.1, 0.5)).0);
                continue;
            }
            next = nearer;
        }
        simplex[start.len()] = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn minima_are_found_in_hollows_in_kinks_at_ends_and_beside_gaps() {
        type Cost = fn(f64) -> f64;
        let cases: [(Cost, f64); 4] = [
            (|x| (x - 0.3).hypot(0.05), 0.3),
            (|x| (x - 0.81).abs(), 0.81),
            (|x| x, 0.0),
            (|x| if x > 0.6 { f64::INFINITY } else { -x }, 0.6),
        ];
        for (cost, expected) in cases {
            let mut calls = 0;
            let found = minimise_in_interval(&mut |x| (cost(x), calls += 1).0, [0.0, 1.0], 1e-6);
            assert!((found - expected).abs() < 3e-6 && calls < 45, "{found} for {expected} in {calls}");
        }
    }

    #[test]
    fn the_simplex_follows_rosenbrocks_valley_and_stays_in_the_cube() {
        let valley =
            &mut |at: &[f64]| (1.0 - 2.0 * at[0]).powi(2) + 100.0 * (3.0 * at[1] - 4.0 * at[0] * at[0]).powi(2);
        let found = minimise_in_cube(valley, &[0.1, 0.9], 0.2, 1e-6, 1000);
        assert!((found[0] - 0.5).hypot(found[1] - 1.0 / 3.0) < 1e-4, "{found:?}");
        let found = minimise_in_cube(&mut |at| (at[0] - 0.4).powi(2) - at[1], &[0.5, 0.5], 0.2, 1e-6, 1000);
        assert!((found[0] - 0.4).hypot(found[1] - 1.0) < 2e-3, "{found:?}");
    }
}
