//! Cuts a line of JSON or code into brackets, commas and what stands between them.

use std::{iter, mem};

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item<'a> {
    Open,
    Close(char),
    Comma,
    Semicolon,
    /// `:` or `=`, after a key.
    Colon,
    /// A number, a word, or a string without its quotes.
    Atom(&'a str),
}

pub(super) fn items(mut rest: &str) -> impl Iterator<Item = Item<'_>> {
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
        _ => CLOSERS.contains(&character).then_some(Item::Close(character)),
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
