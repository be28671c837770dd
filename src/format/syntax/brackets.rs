//! Values in brackets, as JSON and programming languages write them.
//!
//! A JSON parser would not do: Python, C, MATLAB and SudokuPad's short form are wanted too, with
//! the line of each value, and with what there is of a text that breaks off.

use std::iter::Peekable;

use regex::regex;

use crate::format::error::{Cause, DEEPEST};

/// A longer key may be a puzzle, with its solution for a value.
const LONGEST_KEY: usize = 64;

/// A value: a list if it has `items`, of which an object's have keys; otherwise `text`.
#[derive(Clone, Debug, Default)]
pub struct Node<'a> {
    pub key: Option<&'a str>,
    pub line: usize,
    pub text: &'a str,
    pub items: Vec<Self>,
    /// Its closing bracket never came.
    pub is_cut: bool,
}

impl<'a> Node<'a> {
    /// A list of all the values on `lines`, which come with their numbers.
    pub fn parse(lines: impl IntoIterator<Item = (usize, &'a str)>) -> Result<Self, Cause> {
        let words =
            lines.into_iter().flat_map(|(line, text)| words(text).map(move |word| (line, word)));
        Self::list(&mut words.peekable(), 0)
    }

    pub fn is_object(&self) -> bool {
        self.items.iter().any(|item| item.key.is_some())
    }

    /// The values up to the bracket that closes a list at `depth`.
    fn list(
        words: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
        depth: usize,
    ) -> Result<Self, Cause> {
        let (mut items, mut key, mut previous, mut is_cut) = (Vec::new(), None, ",", true);
        while is_cut && let Some((line, word)) = words.next() {
            let next = words.peek().filter(|next| next.0 == line).map_or("", |next| next.1);
            let text = word
                .strip_prefix(['"', '\''])
                .map_or(word, |rest| rest.strip_suffix(&word[..1]).unwrap_or(rest));
            match (word, next) {
                ("[" | "{" | "(", _) if depth == DEEPEST => return Err(Cause::TooDeep),
                ("[" | "{" | "(", _) => items.push(Self {
                    key: key.take(),
                    line,
                    text,
                    ..Self::list(words, depth + 1)?
                }),
                ("]" | "}" | ")", _) => is_cut = depth == 0,
                // JavaScript lets a list have holes.
                (",", _) if matches!(previous, "," | ":" | "=") => {
                    items.push(Self { key: key.take(), line, ..Self::default() })
                }
                ("," | ":" | "=", _) => {}
                (_, ":" | "=") if text.len() <= LONGEST_KEY => key = Some(text),
                // The name of a call, as in `array(...)` or `vec![...]`.
                (_, "[" | "{" | "(") if word.starts_with(char::is_alphabetic) => {}
                _ => items.push(Self { key: key.take(), line, text, ..Self::default() }),
            }
            previous = word;
        }
        // MATLAB ends each row with `;`.
        if depth > 0
            && items.iter().any(|item| item.text == ";")
            && items.iter().all(|item| item.items.is_empty())
        {
            let row = |row: &[Self]| {
                Some(Self {
                    line: row.first()?.line,
                    text: "[",
                    items: row.to_vec(),
                    ..Self::default()
                })
            };
            items = items.split(|item| item.text == ";").filter_map(row).collect();
        }
        Ok(Self { items, is_cut, ..Self::default() })
    }
}

/// How many brackets are open after `line`, if `depth` were before it.
pub fn depth_after(line: &str, depth: usize) -> usize {
    words(line).fold(depth, |depth, word| match word {
        "[" | "{" | "(" => depth + 1,
        "]" | "}" | ")" => depth.saturating_sub(1),
        _ => depth,
    })
}

/// The strings, the bare words and the signs of `line`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let word = regex!(r#""(\\.|[^"\\])*"?|'(\\.|[^'\\])*'?|[^ \t\[\]{}(),;:=]+|[^ \t]"#);
    word.find_iter(line).map(|word| word.as_str())
}
