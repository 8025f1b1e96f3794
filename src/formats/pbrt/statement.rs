//! Divides the text of a pbrt file into its statements, each with its arguments and its parameters.

use std::cell::Cell;

use crate::math::DVec3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    Number(f64),
    /// Quoted text, or `true` or `false`.
    Text(&'a str),
    /// The name of a statement.
    Word(&'a str),
    Open,
    Close,
}

/// A parameter, such as `"rgb reflectance" [0.8 0.2 0.1]`.
#[derive(Clone, Debug)]
pub struct PbrtParameter {
    pub kind: String,
    pub name: String,
    pub numbers: Vec<f64>,
    pub texts: Vec<String>,
    is_read: Cell<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct Statement {
    pub name: String,
    /// The arguments that come before the parameters.
    pub numbers: Vec<f64>,
    pub texts: Vec<String>,
    pub parameters: Vec<PbrtParameter>,
    pub line: u32,
}

pub struct Statements<'a> {
    rest: &'a str,
    line: u32,
    peeked: Option<Token<'a>>,
}

/// The number of quoted arguments that a statement with this name has.
fn text_count(name: &str) -> usize {
    match name {
        "Texture" => 3,
        "MediumInterface" => 2,
        "Option" => 0,
        _ => 1,
    }
}

/// The place of the quotation mark that closes the one with which `text` starts, or else the end of its line.
fn end_of_quotation(text: &str) -> usize {
    let mut is_escaped = false;
    let is_end = |byte: u8| {
        let was_escaped = is_escaped;
        is_escaped = byte == b'\\' && !was_escaped;
        byte == b'\n' || (byte == b'"' && !was_escaped)
    };
    text.bytes().skip(1).position(is_end).map_or(text.len(), |at| at + 1)
}

fn unescaped(text: &str) -> String {
    text.replace("\\\"", "\"").replace("\\\\", "\\")
}

impl<'a> Statements<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, peeked: None }
    }

    /// The line that has been reached.
    pub fn line(&self) -> u32 {
        self.line
    }

    fn token(&mut self) -> Result<Option<Token<'a>>, String> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        loop {
            let end = |is_end: fn(u8) -> bool| {
                self.rest.bytes().skip(1).position(is_end).map_or(self.rest.len(), |at| at + 1)
            };
            let (length, token) = match self.rest.bytes().next() {
                None => return Ok(None),
                Some(b'#') => (end(|byte| byte == b'\n'), None),
                Some(byte) if byte.is_ascii_whitespace() => {
                    self.line += u32::from(byte == b'\n');
                    (1, None)
                }
                Some(b'[') => (1, Some(Token::Open)),
                Some(b']') => (1, Some(Token::Close)),
                Some(b'"') => match end_of_quotation(self.rest) {
                    close if self.rest[close..].starts_with('"') => {
                        (close + 1, Some(Token::Text(&self.rest[1..close])))
                    }
                    _ => return Err("a quotation is not closed".into()),
                },
                Some(first) => {
                    let word = &self.rest[..end(|byte| byte.is_ascii_whitespace() || b"[]\"#".contains(&byte))];
                    let token = match word {
                        "true" | "false" | "All" | "StartTime" | "EndTime" => Token::Text(word),
                        _ if first.is_ascii_alphabetic() => Token::Word(word),
                        _ => Token::Number(
                            word.parse()
                                .ok()
                                .filter(|own: &f64| own.is_finite())
                                .ok_or_else(|| format!("\"{word:.40}\" is not a number"))?,
                        ),
                    };
                    (word.len(), Some(token))
                }
            };
            self.rest = &self.rest[length..];
            if token.is_some() {
                return Ok(token);
            }
        }
    }

    /// Reads the value that starts with `first`, which is one number, one text, or some in brackets.
    fn value(
        &mut self,
        first: Option<Token>,
        (numbers, texts): (&mut Vec<f64>, &mut Vec<String>),
    ) -> Result<(), String> {
        let is_list = first == Some(Token::Open);
        loop {
            match if is_list { self.token()? } else { first } {
                Some(Token::Number(number)) => numbers.push(number),
                Some(Token::Text(text)) => texts.push(unescaped(text)),
                Some(Token::Close) if is_list => return Ok(()),
                _ => return Err(if is_list { "a bracket is not closed" } else { "a value is missing" }.into()),
            }
            if !is_list {
                return Ok(());
            }
        }
    }

    pub fn next_statement(&mut self) -> Result<Option<Statement>, String> {
        let mut statement = match self.token()? {
            None => return Ok(None),
            Some(Token::Word(name)) => Statement { name: name.into(), line: self.line, ..Statement::default() },
            Some(_) => return Err("a statement such as `Shape` must come here".into()),
        };
        loop {
            match self.token()? {
                end @ (None | Some(Token::Word(_))) => {
                    self.peeked = end;
                    return Ok(Some(statement));
                }
                Some(Token::Text(declaration)) if statement.texts.len() >= text_count(&statement.name) => {
                    let [kind, name] = Vec::from_iter(declaration.split_whitespace())[..] else {
                        return Err(format!("\"{declaration:.40}\" must be a type and a name, like \"float radius\""));
                    };
                    let (mut numbers, mut texts, first) = (Vec::new(), Vec::new(), self.token()?);
                    self.value(first, (&mut numbers, &mut texts))?;
                    statement.parameters.push(PbrtParameter {
                        kind: kind.into(),
                        name: name.into(),
                        numbers,
                        texts,
                        is_read: Cell::new(false),
                    });
                }
                first => self.value(first, (&mut statement.numbers, &mut statement.texts))?,
            }
        }
    }
}

impl Statement {
    /// Its first quoted argument, which is the kind or the name of what it makes.
    pub fn kind(&self) -> &str {
        self.texts.first().map_or("", String::as_str)
    }

    pub fn arguments<const N: usize>(&self) -> Result<[f64; N], String> {
        self.numbers[..].try_into().map_err(|_| format!("`{}` takes {N} numbers", self.name))
    }

    pub fn parameter(&self, name: &str) -> Option<&PbrtParameter> {
        self.parameters.iter().find(|own| own.name == name).inspect(|own| own.is_read.set(true))
    }

    pub fn unread_parameters(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().filter(|own| !own.is_read.get()).map(|own| own.name.as_str())
    }

    pub fn list(&self, name: &str) -> &[f64] {
        self.parameter(name).map_or(&[], |own| &own.numbers)
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.list(name).first().copied()
    }

    pub fn number_or(&self, name: &str, default: f64) -> f64 {
        self.number(name).unwrap_or(default)
    }

    pub fn point_or(&self, name: &str, default: DVec3) -> DVec3 {
        self.list(name).first_chunk().map_or(default, |&own| own.into())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.parameter(name)?.texts.first().map(String::as_str)
    }

    pub fn flag_or(&self, name: &str, default: bool) -> bool {
        self.text(name).map_or(default, |value| value == "true")
    }
}
