//! Lists in brackets, as JSON and programming languages write them, over any number of lines.
//!
//! Only the innermost list matters: nine cells are a row and 81 a puzzle, however deep they lie.

use std::{iter, mem};

use super::error::Cause;
use super::part::{Content, Part, Role, Take};
use super::row::{self, Row};
use super::token::{self, Token};
use super::{fields, split};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Clone, Debug, Default)]
pub(super) struct Lists {
    /// The list last opened, until it closes or proves to hold something other than cells.
    open: Option<List>,
}

#[derive(Clone, Debug, Default)]
struct List {
    line: usize,
    /// The first 81 items.
    tokens: Vec<Token>,
    length: usize,
    holds_rows: bool,
}

impl Lists {
    /// Whether `line` is for [`Lists::read`]. Brackets around a word, as in `(38)`, make no list.
    pub(super) fn claim(&self, line: &str) -> bool {
        let line = line.trim_start();
        let opens_list = |(at, _)| {
            let inside =
                line[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
            !inside.trim_start_matches([' ', '-', '_']).starts_with(CLOSERS)
        };
        let is_member =
            line.starts_with(['"', '\'']) && (line.contains("\":") || line.contains("':"));
        is_member
            || line.starts_with("{\"")
            || !line.contains('|')
                && !line.starts_with('<')
                && (self.open.is_some()
                    || line.starts_with(CLOSERS)
                    || line.match_indices(OPENERS).any(opens_list))
    }

    pub(super) fn read(&mut self, number: usize, line: &str, take: Take) -> Content {
        let mut content = Content::Scaffolding;
        let mut items = items(line).peekable();
        let mut previous = Item::Comma;
        while let Some(item) = items.next() {
            match item {
                Item::Open => self.restart(number, take),
                Item::Close(bracket) => self.close(number, bracket, take),
                // MATLAB ends a row so.
                Item::Semicolon if self.has_cells() => self.restart(number, take),
                // JavaScript lets a list have holes.
                Item::Comma
                    if matches!(previous, Item::Comma | Item::Open)
                        && !line.trim_start().starts_with(',') =>
                {
                    self.add(Token::Empty)
                }
                Item::Comma | Item::Semicolon | Item::Colon => {}
                Item::Atom(key) if items.peek() == Some(&Item::Colon) => {
                    self.end(take);
                    take(number, Part::Name(Role::of_key(key)));
                }
                Item::Atom(text) => {
                    if self.atom(number, text, take) {
                        content = Content::Cells;
                    }
                }
            }
            previous = item;
        }
        // An unclosed bracket in a title must not swallow the lines below.
        self.open.take_if(|list| {
            list.length < row::FEWEST_CELLS && list.tokens.iter().any(Token::is_odd)
        });
        content
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn has_cells(&self) -> bool {
        self.cells() > 0
    }

    pub(super) fn cells(&self) -> usize {
        self.open.as_ref().map_or(0, |list| list.length)
    }

    /// Takes back the cells of the last row begun in the open list.
    pub(super) fn undo(&mut self) {
        if let Some(list) = &mut self.open {
            list.length = list.length.saturating_sub(1) / 9 * 9;
            list.tokens.truncate(list.length);
        }
    }

    /// Hands on the cells of the open list, if they are meant as a row or a puzzle.
    pub(super) fn end(&mut self, take: Take) {
        let Some(List { line, tokens, length, .. }) = self.open.take() else { return };
        let row = Row::of_tokens(tokens);
        match length {
            _ if length < row::FEWEST_CELLS || row.tokens.iter().all(Token::is_odd) => {}
            ..fields::FEWEST_CELLS if row.is_plausible() => take(line, Part::Row(row)),
            ..fields::FEWEST_CELLS => {}
            ..=81 => take(line, Part::Whole(token::whole(&row.tokens))),
            _ => take(line, Part::Whole(Err(Cause::CellCount(length)))),
        }
    }

    fn restart(&mut self, line: usize, take: Take) {
        self.end(take);
        self.open = Some(List { line, ..List::default() });
    }

    fn close(&mut self, number: usize, bracket: char, take: Take) {
        // A parenthesis may close a call around one row, such as `list("94..2.7..")`.
        let closes_grid = bracket != ')' && self.open.as_ref().is_none_or(|list| list.holds_rows);
        self.end(take);
        if closes_grid {
            take(number, Part::End);
        }
    }

    /// Takes a number, a word or a string, and says whether it held cells.
    fn atom(&mut self, number: usize, text: &str, take: Take) -> bool {
        let text = text.replace("\\n", " ").replace("\\r", " ");
        if fields::read(&text, &mut |part| take(number, part)) {
            self.open.take_if(|list| list.length > 0);
            return true;
        }
        let Some(list) = &mut self.open else { return false };
        if (row::FEWEST_CELLS..split::LONGEST_ROW).contains(&text.len()) && list.length == 0 {
            let row = split::row(&text);
            if row.tokens.len() >= row::FEWEST_CELLS && row.is_plausible() {
                list.holds_rows = true;
                take(number, Part::Row(row));
                return true;
            }
        }
        let token = Token::of_word(&text);
        let is_cell = !token.is_odd();
        self.add(token);
        is_cell
    }

    fn add(&mut self, token: Token) {
        if let Some(list) = &mut self.open {
            list.length += 1;
            if list.length <= 81 {
                list.tokens.push(token);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item<'a> {
    Open,
    Close(char),
    Comma,
    Semicolon,
    /// `:` or `=`, after a key.
    Colon,
    /// A number, a word, or a string without its quotes.
    Atom(&'a str),
}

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
