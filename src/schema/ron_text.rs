//! Parses RON text to a [`Value`] that has the span of every part.
//!
//! The `ron` crate checks the syntax, unless a quicker check is enough, and decodes unusual literals. It keeps neither
//! spans nor the names of kinds, so a scanner then splits the text, which it knows to be valid, at its brackets and
//! commas.

use std::sync::Arc;

use super::diagnostic::{Checked, Diagnostic, Site};
use super::ron_subset::{LongLists, check_plain_ron};
use super::source::{SourceFile, Span};
use super::value::{Brackets, ItemSource, Value, ValueForm};
use crate::limits;

fn check_syntax(source: &Arc<SourceFile>) -> Checked<()> {
    // The parser counts two levels for each bracket.
    let options = ron::Options::default().with_recursion_limit(2 * limits::BRACKET_DEPTH + 8);
    options.from_str::<serde::de::IgnoredAny>(&source.text).map(drop).map_err(|error| syntax_error(source, &error))
}

pub fn parse_ron(source: &Arc<SourceFile>) -> Checked<Value> {
    let rest = without_preamble(&source.text);
    let long_lists = match check_plain_ron(rest) {
        Some(long_lists) => Arc::new(long_lists),
        None => check_syntax(source).map(|()| Arc::default())?,
    };
    Ok(RonScanner { source, long_lists: &long_lists, rest, entries: Vec::new() }.value())
}

/// The text of a long list, which is parsed as its items are wanted.
#[derive(Debug)]
struct ListText {
    /// The span from just after the opening bracket.
    span: Span,
    long_lists: Arc<LongLists>,
}

impl ItemSource for ListText {
    fn items(&self) -> Box<dyn Iterator<Item = Value> + '_> {
        let (source, long_lists) = (&self.span.source, &self.long_lists);
        let mut scanner =
            RonScanner { source, long_lists, rest: &source.text[self.span.start()..], entries: Vec::new() };
        let items = std::iter::from_fn(move || {
            let item = (!scanner.take(b"]")).then(|| scanner.value())?;
            scanner.take(b",");
            Some(item)
        });
        Box::new(items.fuse())
    }
}

/// Skips the comments and attributes at the start of a text.
fn without_preamble(text: &str) -> &str {
    ron::Deserializer::from_str(text).map_or(text, |parser| parser.remainder()).trim_start()
}

/// Returns the identifier that a text starts with, such as `Scene`, whether or not the rest is valid.
pub fn leading_name(text: &str) -> Option<&str> {
    let name = without_preamble(text).split(|c: char| !(c.is_alphanumeric() || c == '_')).next()?;
    name.starts_with(char::is_alphabetic).then_some(name)
}

/// Returns the span from the start of a text's value to its end, whether or not it is valid.
pub fn leading_span(source: &Arc<SourceFile>) -> Span {
    Span::new(source, source.text.len() - without_preamble(&source.text).len()..source.text.len())
}

fn syntax_error(source: &Arc<SourceFile>, error: &ron::error::SpannedError) -> Diagnostic {
    let ron::error::Position { line, col } = error.span.end;
    let line_start: usize = source.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let line = source.text[line_start..].split_inclusive('\n').next().unwrap_or_default();
    let column = line.char_indices().nth(col.saturating_sub(1)).map_or(line.len(), |(at, _)| at);
    let (start, rest) = (line_start + column, &line[column..]);
    let word = rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').map(char::len_utf8).sum();
    let site = Site::Text(Span::new(source, start..start + rest.ceil_char_boundary(usize::max(word, 1))));
    let is_operator = |c: char| "+-*/^".contains(c);
    let last_word = line[..column].rsplit([',', ':', '(', '[', '"']).next().unwrap_or_default();
    let is_after_operator = last_word.contains(is_operator) && last_word.trim().parse::<f64>().is_err();
    let is_arithmetic = !rest.starts_with("//")
        && (rest.trim_start().starts_with(is_operator) || is_after_operator)
        && !matches!(error.code, ron::Error::InvalidEscape(_) | ron::Error::ExceededRecursionLimit);
    let hint = match error.code {
        _ if is_arithmetic => "arithmetic is written like Expr(\"25.4 / 2\"), and values have commas between them",
        ron::Error::ExceededRecursionLimit => {
            return site
                .diagnostic(format!("brackets may be nested {} deep, and these are deeper", limits::BRACKET_DEPTH))
                .hint("a `Union` or a `Difference` takes two, and may list many shapes side by side");
        }
        ron::Error::SuggestRawIdentifier(_) => {
            return site
                .diagnostic("this is not valid RON: a field's name should come here")
                .hint("decimals follow a point, not a comma");
        }
        ron::Error::InvalidEscape(_) => "write a path with / between its folders",
        ron::Error::UnexpectedChar('“' | '”' | '\'') => "text goes between plain double quotes: \"...\"",
        ron::Error::UnexpectedChar('#') => "a comment starts with //",
        ron::Error::ExpectedComma
        | ron::Error::ExpectedStructLikeEnd
        | ron::Error::ExpectedArrayEnd
        | ron::Error::ExpectedMapEnd => "look for a missing comma or bracket before this",
        _ => "",
    };
    site.diagnostic(format!("this is not valid RON: {}", error.code)).hint(hint)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}')
}

/// Returns the length of the string or character that `text` starts with, if it starts with one.
fn quoted_length(text: &str) -> Option<usize> {
    let body = text.strip_prefix('b').unwrap_or(text);
    if let Some(raw) = body.strip_prefix('r') {
        let hashes = &raw[..raw.len() - raw.trim_start_matches('#').len()];
        let inside = raw[hashes.len()..].strip_prefix('"')?;
        return Some(text.len() - inside.len() + inside.find(&format!("\"{hashes}"))? + 1 + hashes.len());
    }
    let quote = body.bytes().next().filter(|first| b"\"'".contains(first))?;
    // A character is never empty, so its first byte does not close it.
    let (mut at, first) = (1, if quote == b'\'' { 2 } else { 1 });
    loop {
        match *body.as_bytes().get(at)? {
            b'\\' => at += 2,
            byte if byte == quote && at >= first => return Some(text.len() - body.len() + at + 1),
            _ => at += 1,
        }
    }
}

struct RonScanner<'a> {
    source: &'a Arc<SourceFile>,
    long_lists: &'a Arc<LongLists>,
    rest: &'a str,
    /// The entries so far of all the groups that are open, so that each group is allocated once, at its full size.
    entries: Vec<(Option<Value>, Value)>,
}

impl RonScanner<'_> {
    fn offset(&self) -> usize {
        self.source.text.len() - self.rest.len()
    }

    #[inline(always)]
    fn skip_blanks_and_comments(&mut self) {
        self.rest = self.rest.trim_ascii_start();
        if self.rest.as_bytes().first().is_some_and(|&next| next == b'/' || !next.is_ascii_graphic()) {
            self.skip_other_blanks_and_comments();
        }
    }

    fn skip_other_blanks_and_comments(&mut self) {
        let mut depth = 0;
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            let skipped = match self.rest.as_bytes() {
                [b'/', b'/', ..] if depth == 0 => self.rest.find('\n').unwrap_or(self.rest.len()),
                [b'/', b'*', ..] => {
                    depth += 1;
                    2
                }
                [b'*', b'/', ..] if depth > 0 => {
                    depth -= 1;
                    2
                }
                [_, ..] if depth > 0 => self.rest.ceil_char_boundary(1),
                _ => return,
            };
            self.rest = &self.rest[skipped..];
        }
    }

    /// Consumes the next character that is not blank, if it is one of `wanted`.
    #[inline(always)]
    fn take(&mut self, wanted: &[u8]) -> bool {
        self.skip_blanks_and_comments();
        let is_next = self.rest.as_bytes().first().is_some_and(|next| wanted.iter().any(|own| own == next));
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn value(&mut self) -> Value {
        let start = self.offset();
        let form = match self.rest.as_bytes().first() {
            Some(b'(') => self.group("", Brackets::Round),
            Some(b'[') if self.long_lists.contains_key(&self.rest.len()) => self.long_list(),
            Some(b'[') => self.group("", Brackets::Square),
            Some(b'{') => self.group("", Brackets::Curly),
            _ => self.literal_or_kind(),
        };
        Value { form, span: Some(Span::new(self.source, start..self.offset())) }
    }

    fn long_list(&mut self) -> ValueForm {
        let start = self.offset() + 1;
        self.rest = &self.rest[self.rest.len() - self.long_lists[&self.rest.len()]..];
        let span = Span::new(self.source, start..self.offset());
        Value::deferred(ListText { span, long_lists: self.long_lists.clone() }).form
    }

    fn literal_or_kind(&mut self) -> ValueForm {
        let quoted = quoted_length(self.rest);
        let ends_word = |c| matches!(c, ',' | ':' | '(' | ')' | '[' | ']' | '{' | '}' | '/') || is_blank(c);
        let length = quoted.or_else(|| self.rest.find(ends_word));
        let word;
        (word, self.rest) = self.rest.split_at(self.rest.ceil_char_boundary(length.unwrap_or(self.rest.len()).max(1)));
        match word {
            _ if word.starts_with('"') && quoted.is_some() && !word.contains('\\') => {
                ValueForm::Text(word[1..word.len() - 1].into())
            }
            _ if quoted.is_some() => ron::from_str(word).map_or(ValueForm::Other, ValueForm::Text),
            "true" | "false" => ValueForm::Flag(word == "true"),
            _ if word.starts_with(|c: char| c.is_alphabetic() || c == '_') && !matches!(word, "inf" | "NaN") => {
                let (name, after_name) = (word.strip_prefix("r#").unwrap_or(word), self.rest);
                self.skip_blanks_and_comments();
                if self.rest.starts_with('(') {
                    return self.group(name, Brackets::Round);
                }
                if self.rest.starts_with(':') {
                    self.rest = after_name;
                    return ValueForm::Text(name.into());
                }
                self.rest = after_name;
                Value::kind(name).form
            }
            _ => word.parse().ok().or_else(|| ron::from_str(word).ok()).map_or(ValueForm::Other, ValueForm::Number),
        }
    }

    fn group(&mut self, name: &str, brackets: Brackets) -> ValueForm {
        self.rest = &self.rest[1..];
        let start = self.entries.len();
        while !self.take(b")]}") && !self.rest.is_empty() {
            let is_bad_key = brackets == Brackets::Curly && quoted_length(self.rest).is_none();
            let mut first = self.value();
            let entry = if self.take(b":") {
                if is_bad_key {
                    first.form = ValueForm::Other;
                }
                self.skip_blanks_and_comments();
                (Some(first), self.value())
            } else {
                (None, first)
            };
            self.entries.push(entry);
            self.take(b",");
        }
        Value::of_group(name, brackets, self.entries.drain(start..).collect()).form
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lists_within_long_lists_give_all_their_items() {
        let numbers = Value::list(0..5000);
        let line =
            Value::kind("Kind").with("a", Value::list([numbers.clone(), "]".into(), numbers])).with("b", 1).to_line();
        let parsed = parse_ron(&SourceFile::new(&line.replace("9]", "9, /* ] */ ]"), "a.ron".as_ref())).unwrap();
        let outer = &parsed.entries()[0].1;
        assert!([outer, &outer.entries()[2].1].iter().all(|list| matches!(list.form, ValueForm::Deferred(_))));
        assert_eq!(parsed.to_line(), line);
    }

    #[test]
    fn brackets_and_commas_in_strings_and_comments_split_nothing() {
        let text = r###"#![enable(implicit_some)] // (
            Kind /* ) /* , */ ] */ (r#a: "x\"),", b: r##"("#,"##, c: [')', '\'', -1_000, .5e1,], d: {"k": Bare}, e: true)"###;
        let parsed = parse_ron(&SourceFile::new(text, "a.ron".as_ref())).unwrap();
        let expected = r##"Kind(a: "x\"),", b: "(\"#,", c: [')', '\'', -1000, 5], d: {"k": Bare}, e: true)"##;
        assert_eq!(parsed.to_line(), expected);
        assert_eq!(parsed.entries()[3].1.span.as_ref().unwrap().text(), r#"{"k": Bare}"#);
    }
}
