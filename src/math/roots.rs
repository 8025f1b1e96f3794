//! Finds the root of a function within a bracket.

const MAX_STEPS: u32 = 100;

/// The root of `function` between two points, each given with its value, whose signs differ. The function returns its
/// value and its derivative. This is Newton's method, which falls back on bisection when a step leaves the bracket.
pub fn bracketed_root(function: &dyn Fn(f64) -> [f64; 2], [first, second]: [[f64; 2]; 2]) -> f64 {
    let (mut low, mut high, starts_below) = (first[0], second[0], first[1] < 0.0);
    let tolerance = 4.0 * f64::EPSILON * low.abs().max(high.abs());
    let mut guess = low + (high - low) * first[1] / (first[1] - second[1]);
    let mut last_step = f64::INFINITY;
    for _ in 0..MAX_STEPS {
        let [value, slope] = function(guess);
        *(if (value < 0.0) == starts_below { &mut low } else { &mut high }) = guess;
        let step = value / slope;
        // Near the root a step that fails to shrink is made of rounding error.
        if value == 0.0 || step.abs() <= tolerance || (step.abs() >= last_step && last_step <= 1e6 * tolerance) {
            break;
        }
        let is_inside = (low..=high).contains(&(guess - step));
        (guess, last_step) = if is_inside { (guess - step, step.abs()) } else { (low.midpoint(high), high - low) };
    }
    guess
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_root_is_found_where_newtons_method_alone_would_diverge() {
        let function = |x: f64| [(x - 0.3).atan(), 1.0 / (1.0 + (x - 0.3).powi(2))];
        let root = super::bracketed_root(&function, [-10.0, 90.0].map(|x| [x, function(x)[0]]));
        assert!((root - 0.3).abs() < 1e-13, "{root}");
    }
}
