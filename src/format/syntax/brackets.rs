//! Values in brackets, as JSON and programming languages write them.
//!
//! A JSON parser would not do: Python, C, MATLAB and SudokuPad's short form are wanted too, with
//! the line of each value, and with what there is of a text that breaks off.

use std::{iter, mem};

use crate::format::error::{Cause, DEEPEST};

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

/// A longer key may be a puzzle, with its solution for a value.
const LONGEST_KEY: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item<'a> {
    Open,
    Close,
    Comma,
    Semicolon,
    /// `:` or `=`, after a key.
    Colon,
    /// A number, a word, or a string without its quotes.
    Atom(&'a str),
}

/// A value: a list if it has `items`, of which an object's have keys; otherwise `text`.
#[derive(Debug, Default)]
pub struct Node<'a> {
    pub key: Option<&'a str>,
    pub line: usize,
    pub text: &'a str,
    pub items: Option<Vec<Self>>,
    pub ends_with_comma: bool,
    /// Its closing bracket never came.
    pub is_cut: bool,
}

impl<'a> Node<'a> {
    /// A list of all the values on `lines`, which come with their numbers.
    pub fn parse(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, Cause> {
        let items = lines.flat_map(|(line, text)| items(text).map(move |item| (line, item)));
        let mut items = items.peekable();
        let mut list = Self { items: Some(Vec::new()), ..Self::default() };
        let (mut outer, mut key, mut previous) = (Vec::new(), None, Item::Colon);
        while let Some((line, item)) = items.next() {
            let next = items.peek().filter(|next| next.0 == line).map(|next| next.1);
            match item {
                Item::Open if outer.len() == DEEPEST => return Err(Cause::TooDeep),
                Item::Open => {
                    let inner = Self { key: key.take(), ..Self::list(line, Vec::new()) };
                    outer.push(mem::replace(&mut list, inner));
                }
                Item::Close => {
                    key = None;
                    list.ends_with_comma = previous == Item::Comma;
                    list.close(&mut outer);
                }
                // JavaScript lets a list have holes.
                Item::Comma if matches!(previous, Item::Open | Item::Comma | Item::Colon) => {
                    list.add(Self { key: key.take(), line, ..Self::default() });
                }
                Item::Semicolon if !outer.is_empty() => list.end_row(),
                Item::Comma | Item::Semicolon | Item::Colon => {}
                Item::Atom(name) if next == Some(Item::Colon) && name.len() <= LONGEST_KEY => {
                    key = Some(name);
                }
                // The name of a call, as in `array(...)` or `vec![...]`.
                Item::Atom(name)
                    if next == Some(Item::Open) && name.starts_with(char::is_alphabetic) => {}
                Item::Atom(text) => {
                    list.add(Self { key: key.take(), line, text, ..Self::default() });
                }
            }
            previous = item;
        }
        while !outer.is_empty() {
            list.is_cut = true;
            list.close(&mut outer);
        }
        Ok(list)
    }

    pub fn items(&self) -> &[Self] {
        self.items.as_deref().unwrap_or_default()
    }

    pub fn is_object(&self) -> bool {
        self.items().iter().any(|item| item.key.is_some())
    }

    pub fn unescaped(&self) -> String {
        let as_json = serde_json::from_str(&format!("\"{}\"", self.text));
        as_json.unwrap_or_else(|_| self.text.replace("\\n", "\n"))
    }

    /// The member with any of `keys`.
    pub fn get(&self, keys: &[&str]) -> Option<&Self> {
        self.items().iter().find(|item| item.key.is_some_and(|key| keys.contains(&key)))
    }

    fn list(line: usize, items: Vec<Self>) -> Self {
        Self { line, items: Some(items), ..Self::default() }
    }

    fn add(&mut self, item: Self) {
        self.items.get_or_insert_default().push(item);
    }

    fn close(&mut self, outer: &mut Vec<Self>) {
        if let Some(parent) = outer.pop() {
            if self.items().first().is_some_and(|first| first.text == ";") {
                self.end_row();
            }
            let inner = mem::replace(self, parent);
            self.add(inner);
        }
    }

    /// Makes a list of the values since the last one, as MATLAB's `;` does.
    fn end_row(&mut self) {
        let items = self.items.get_or_insert_default();
        let start = items.iter().rposition(|item| item.items.is_some()).map_or(0, |last| last + 1);
        let row = items.split_off(start);
        if let Some(first) = row.first() {
            items.push(Self { text: ";", ..Self::list(first.line, row) });
        }
    }
}

/// How many brackets are open after `line`, if `depth` were before it.
pub fn depth_after(line: &str, depth: usize) -> usize {
    items(line).fold(depth, |depth, item| match item {
        Item::Open => depth + 1,
        Item::Close => depth.saturating_sub(1),
        _ => depth,
    })
}

/// The brackets and commas of one line, and what stands between them.
fn items(mut rest: &str) -> impl Iterator<Item = Item<'_>> {
    iter::from_fn(move || {
        let text = mem::take(&mut rest).trim_start();
        let first = text.chars().next()?;
        let (item, after) = if let Some(item) = punctuation(first) {
            (item, &text[1..])
        } else if matches!(first, '"' | '\'') {
            let (string, after) = split_string(&text[1..], first);
            (Item::Atom(string), after)
        } else {
            let end = text.find(|c: char| c.is_whitespace() || punctuation(c).is_some());
            let (word, after) = text.split_at(end.unwrap_or(text.len()));
            (Item::Atom(word), after)
        };
        rest = after;
        Some(item)
    })
}

fn punctuation(character: char) -> Option<Item<'static>> {
    match character {
        ',' => Some(Item::Comma),
        ';' => Some(Item::Semicolon),
        ':' | '=' => Some(Item::Colon),
        _ if OPENERS.contains(&character) => Some(Item::Open),
        _ => CLOSERS.contains(&character).then_some(Item::Close),
    }
}

/// What stands before and after the first `quote` that no backslash escapes.
fn split_string(text: &str, quote: char) -> (&str, &str) {
    let mut is_escaped = false;
    let ends_string = |character| {
        let ends = character == quote && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        ends
    };
    text.split_once(ends_string).unwrap_or((text, ""))
}
