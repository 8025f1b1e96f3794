//! The arithmetic of an `Expr`. The `exmex` crate parses and evaluates it, with angles in degrees.

use std::f64::consts::PI;

use exmex::{BinOp, Express, FlatEx, MakeOperators, Operator};

use crate::error::{list_alternatives, similar_names};
use crate::limits;

/// The name of a function of one number, and the function.
type UnaryFunction = (&'static str, fn(f64) -> f64);
type BinaryFunction = (&'static str, fn(f64, f64) -> f64);

const UNARY_FUNCTIONS: [UnaryFunction; 14] = [
    ("sin", sin_degrees),
    ("cos", |angle| sin_degrees(90.0 - angle)),
    ("tan", |angle| sin_degrees(angle) / sin_degrees(90.0 - angle)),
    ("asin", |sine| sine.asin().to_degrees()),
    ("acos", |cosine| cosine.acos().to_degrees()),
    ("atan", |tangent| tangent.atan().to_degrees()),
    ("sqrt", f64::sqrt),
    ("abs", f64::abs),
    ("exp", f64::exp),
    ("ln", f64::ln),
    ("log10", f64::log10),
    ("floor", f64::floor),
    ("ceil", f64::ceil),
    ("round", f64::round),
];
const BINARY_FUNCTIONS: [BinaryFunction; 4] = [
    ("atan2", |y, x| y.atan2(x).to_degrees()),
    ("hypot", f64::hypot),
    ("min", |a, b| if a < b || a.is_nan() { a } else { b }),
    ("max", |a, b| if a > b || a.is_nan() { a } else { b }),
];
const IN_DEGREES: &str = "angles in an `Expr` are in degrees, like all of a scene's, so nothing is converted with pi";

/// The sine, which is exactly 0 at half turns, so that faces which should coincide do.
fn sin_degrees(angle: f64) -> f64 {
    if angle % 180.0 == 0.0 { 0.0 } else { (angle % 360.0).to_radians().sin() }
}

#[derive(Clone, Debug)]
struct Operators;

impl MakeOperators<f64> for Operators {
    fn make<'a>() -> Vec<Operator<'a, f64>> {
        let binary = |prio: i64, apply: fn(f64, f64) -> f64| BinOp { apply, prio, is_commutative: false };
        let mut all = vec![
            Operator::make_bin("+", binary(1, |a, b| a + b)),
            Operator::make_bin_unary("-", binary(1, |a, b| a - b), |a| -a),
            Operator::make_bin("*", binary(2, |a, b| a * b)),
            Operator::make_bin("/", binary(2, |a, b| a / b)),
            // In `exmex` a sign binds more tightly than a power, so -x^2 is given to it as 0~x^2.
            Operator::make_bin("~", binary(3, |a, b| a - b)),
            Operator::make_bin("^", binary(4, f64::powf)),
        ];
        all.extend(BINARY_FUNCTIONS.map(|(name, apply)| Operator::make_bin(name, binary(0, apply))));
        all.extend(UNARY_FUNCTIONS.map(|(name, apply)| Operator::make_unary(name, apply)));
        all
    }
}

/// Splits off the number, the name or the one sign that `text` starts with. A name may be between braces.
fn split_token(text: &str) -> (&str, &str) {
    let end_of =
        |from: usize, is_part: fn(char) -> bool| text[from..].find(|c| !is_part(c)).map_or(text.len(), |at| from + at);
    let length = match text.chars().next() {
        Some('0'..='9' | '.') => {
            let end = end_of(0, |c| c.is_alphanumeric() || c == '.');
            let has_signed_exponent = text[..end].ends_with(['e', 'E']) && text[end..].starts_with(['+', '-']);
            if has_signed_exponent { end_of(end + 1, char::is_alphanumeric) } else { end }
        }
        Some('{') => text.find('}').map_or(1, |at| at + 1),
        Some(first) if first.is_alphabetic() || first == '_' => end_of(0, |c| c.is_alphanumeric() || c == '_'),
        _ if text.starts_with("**") => 2,
        _ => text.ceil_char_boundary(1),
    };
    text.split_at(length)
}

/// A pair of brackets that is open, or the whole text.
#[derive(Default)]
struct BracketLevel<'a> {
    function: &'a str,
    commas: usize,
    is_in_exponent: bool,
}

impl BracketLevel<'_> {
    fn is_binary(&self) -> bool {
        BINARY_FUNCTIONS.iter().any(|entry| entry.0 == self.function)
    }
}

/// Rewrites a formula for `exmex`, and refuses what that would read in a way that its author may not expect.
struct Translation<'a> {
    text: String,
    /// Each number or name of the formula, which `text` calls by its index.
    operands: Vec<Result<f64, &'a str>>,
    levels: Vec<BracketLevel<'a>>,
    wants_operand: bool,
    is_negated: bool,
    function: &'a str,
}

impl<'a> Translation<'a> {
    fn level(&mut self) -> &mut BracketLevel<'a> {
        self.levels.last_mut().expect("the whole text is a level")
    }

    fn add_function(&mut self, name: &'a str) -> Result<(), String> {
        let names = || UNARY_FUNCTIONS.iter().map(|entry| entry.0).chain(BINARY_FUNCTIONS.iter().map(|entry| entry.0));
        match similar_names(name, names()) {
            _ if names().any(|known| known == name) => self.function = name,
            _ if ["radians", "degrees", "rad", "deg"].contains(&name) => return Err(IN_DEGREES.into()),
            _ if name == "log" => return Err("`log` could be `ln` or `log10`".into()),
            like if like.is_empty() => return Err(format!("`{name}` is none of {}", list_alternatives(names(), '`'))),
            like => {
                return Err(format!("there is no function `{name}`: did you mean {}?", list_alternatives(like, '`')));
            }
        }
        Ok(())
    }

    fn add_operand(&mut self, token: &'a str, is_call: bool) -> Result<(), String> {
        if let "-" | "+" = token {
            self.is_negated ^= token == "-";
            return Ok(());
        }
        if std::mem::take(&mut self.is_negated) {
            let sign = if self.level().is_in_exponent { "-" } else { "0~" };
            self.text.push_str(sign);
        }
        let operand = match token.chars().next() {
            Some('(') => {
                let level = BracketLevel { function: std::mem::take(&mut self.function), ..BracketLevel::default() };
                self.text += &if level.is_binary() { "((".into() } else { format!("{}(", level.function) };
                self.levels.push(level);
                return Ok(());
            }
            Some('0'..='9' | '.') => Ok(token
                .parse()
                .map_err(|_| format!("`{token}` is not a number: write no unit, and a product with `*`"))?),
            Some('{') if token.len() > 1 => Err(&token[1..token.len() - 1]),
            Some(first) if !first.is_alphabetic() && first != '_' => {
                return Err(format!("a number or a name should come before `{token}`"));
            }
            _ if is_call => return self.add_function(token),
            _ if ["pi", "π"].contains(&token) => {
                let is_angle = self.levels.iter().any(|level| ["sin", "cos", "tan"].contains(&level.function));
                Ok((!is_angle).then_some(PI).ok_or(IN_DEGREES)?)
            }
            _ => Err(token),
        };
        self.text += &format!("{{{:04}}}", self.operands.len());
        self.operands.push(operand);
        self.wants_operand = false;
        Ok(())
    }

    fn add_operator(&mut self, token: &str) -> Result<(), String> {
        let (is_power, is_outermost, level) = (matches!(token, "^" | "**"), self.levels.len() == 1, self.level());
        let commas = usize::from(level.is_binary());
        let wrong_count = format!("`{}` takes {}", level.function, ["one number", "two numbers"][commas]);
        match token {
            _ if is_power && level.is_in_exponent => return Err("a power of a power needs brackets".into()),
            "," if level.function.is_empty() => return Err("decimals follow a point, not a comma".into()),
            "," if level.commas < commas => level.commas += 1,
            "," => return Err(wrong_count),
            ")" if is_outermost => return Err("a `)` closes no bracket".into()),
            ")" if level.commas != commas => return Err(wrong_count),
            "+" | "-" | "*" | "/" | "^" | "**" | ")" => {}
            _ => return Err(format!("one of + - * / ^ should come before `{token}`")),
        }
        level.is_in_exponent = is_power;
        // `exmex` loses its way among nested commas, so min(a, b) is given to it as ((a) min (b)).
        let written = match token {
            "," => format!(") {} (", level.function),
            ")" => ")".repeat(1 + commas),
            _ => if is_power { "^" } else { token }.into(),
        };
        self.text += &written;
        self.wants_operand = token != ")";
        self.levels.truncate(self.levels.len() - usize::from(token == ")"));
        Ok(())
    }
}

#[derive(Debug)]
pub struct Formula {
    parsed: FlatEx<f64, Operators>,
    /// The value of each operand, or else its index in `names`.
    operands: Vec<Result<f64, usize>>,
    /// The names that it uses, each once.
    pub names: Vec<String>,
}

impl Formula {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.chars().count() > limits::FORMULA_CHARACTERS {
            return Err(format!("it may have at most {} characters", limits::FORMULA_CHARACTERS));
        }
        let mut translation = Translation {
            text: String::new(),
            operands: Vec::new(),
            levels: vec![BracketLevel::default()],
            wants_operand: true,
            is_negated: false,
            function: "",
        };
        let (mut rest, mut has_inverse) = (text.trim(), false);
        while !rest.is_empty() {
            let (token, after) = split_token(rest);
            (rest, has_inverse) =
                (after.trim_start(), has_inverse || ["asin", "acos", "atan", "atan2"].contains(&token));
            match translation.wants_operand {
                true => translation.add_operand(token, rest.starts_with('('))?,
                false => translation.add_operator(token)?,
            }
        }
        let Translation { text, operands, levels, wants_operand, .. } = translation;
        match () {
            () if wants_operand => return Err("a number or a name is missing at its end".into()),
            () if levels.len() > 1 => return Err("a `)` is missing".into()),
            () if has_inverse && operands.contains(&Ok(PI)) && operands.contains(&Ok(180.0)) => {
                return Err(IN_DEGREES.into());
            }
            () => {}
        }
        let mut names: Vec<String> = Vec::new();
        let mut index_of = |name: &str| {
            names.iter().position(|known| known == name).unwrap_or_else(|| {
                names.push(name.into());
                names.len() - 1
            })
        };
        let operands = operands.into_iter().map(|operand| operand.map_err(&mut index_of)).collect();
        Ok(Self { parsed: FlatEx::parse(&text).map_err(|cause| cause.to_string())?, operands, names })
    }

    /// The result, with one of `values` for each of the [`names`](Self::names).
    pub fn evaluate(&self, values: &[f64]) -> f64 {
        let operands: Vec<f64> =
            self.operands.iter().map(|operand| operand.unwrap_or_else(|name| values[name])).collect();
        self.parsed.eval(&operands).expect("there is a value for each operand")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sampling::Rng;

    fn value(text: &str) -> f64 {
        Formula::parse(text).unwrap().evaluate(&[3.0, 4.0])
    }

    #[test]
    fn formulas_are_read_as_in_a_textbook() {
        let cases = [
            ("25.4 / 2 * cos(60)", 6.35),
            ("-x^2", -9.0),
            ("(-x)**2", 9.0),
            ("2^-x * 4", 0.5),
            ("36 / -x^2 / 2", -2.0),
            ("1 - -x - - -y", 0.0),
            ("1e-3 * 2.5E+3 + .5", 3.0),
            ("hypot(min_r, e) + max(-1, -min_r)", 4.0),
            ("atan2(-1, 1) + asin(0.5) + 2 * pi * λ", 6.0 * PI - 15.0),
            ("-sqrt({focal length} + 1)^2 + 2^(1^2)", -2.0),
            ("min(max(1, x), 2 * min(y, 9) - 6) * 3", 6.0),
        ];
        for (text, expected) in cases {
            assert!((value(text) - expected).abs() < 1e-12, "{text} gave {}", value(text));
        }
        assert_eq!([value("cos(90)"), value("sin(-540)")], [0.0; 2]);
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        let cases = [
            ("cos(tilt * pi / 180)", "degrees"),
            ("asin(x) * 180 / pi", "degrees"),
            ("sin(radians(x))", "degrees"),
            ("2^3^2", "brackets"),
            ("2,5", "decimals"),
            ("25mm", "no unit"),
            ("2 x", "should come before"),
            ("sqr(2)", "`sqrt`"),
            ("min(1)", "two numbers"),
            ("(1", "missing"),
            ("", "missing"),
        ];
        for (text, words) in cases {
            assert!(Formula::parse(text).unwrap_err().contains(words), "{text}");
        }
    }

    /// A random formula with no more brackets than it needs, its value, and how tightly its outermost operator binds.
    fn random_formula(rng: &mut Rng, depth: u32) -> (String, f64, u8) {
        let choice = if depth == 0 { 7 } else { (rng.uniform() * 8.0) as usize };
        if choice == 7 {
            let number = (rng.uniform() * 9.0).floor() + 1.5;
            return (number.to_string(), number, 9);
        }
        let mut operand = |least: u8| {
            let (text, value, tightness) = random_formula(rng, depth - 1);
            (if tightness < least { format!("({text})") } else { text }, value)
        };
        let tightness = [1, 1, 2, 2, 3, 4, 0][choice];
        let ((left, a), (right, b)) = (operand(tightness + u8::from(choice == 5)), operand(tightness + 1));
        match choice {
            0..4 => (
                format!("{left} {} {right}", ["+", "-", "*", "/"][choice]),
                [a + b, a - b, a * b, a / b][choice],
                tightness,
            ),
            4 => (format!("-{left}"), -a, 3),
            5 => (format!("{left}^-2"), a.powf(-2.0), 4),
            _ => (format!("hypot({left}, {right})"), a.hypot(b), 9),
        }
    }

    #[test]
    fn random_formulas_follow_the_usual_precedence() {
        let mut rng = Rng::new(0.3);
        for _ in 0..500 {
            let (text, expected, _) = random_formula(&mut rng, 4);
            assert!(!expected.is_finite() || (value(&text) - expected).abs() <= 1e-12 * expected.abs(), "{text}");
        }
    }

    #[test]
    fn the_longest_and_deepest_formulas_are_read() {
        let half = limits::FORMULA_CHARACTERS / 2 - 1;
        assert_eq!(value(&("(".repeat(half) + "7" + &")".repeat(half))), 7.0);
        assert_eq!(value(&("1+".repeat(half) + "1")), half as f64 + 1.0);
    }
}
