//! Lists in brackets, as JSON and programming languages write them, over any number of lines.
//!
//! Only the innermost list matters: nine cells are a row and 81 a puzzle, however deep they lie.

use super::error::Cause;
use super::items::{CLOSERS, Item, OPENERS, items};
use super::part::{Content, Part, Role, Take};
use super::row::{self, Row};
use super::scan::scan;
use super::token::{self, Token, is_cell};
use super::{fields, split};

/// Nine rows with an escaped line end between each two.
const SHORTEST_TEXT: usize = 81 + 8 * 2;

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
    /// It is a JSON member by itself, such as `"ratings": [...]`, and so not one row among nine.
    stands_alone: bool,
}

impl Lists {
    /// Whether `line` is for [`Lists::read`]. Only inside a string does a list hold a bar.
    pub(super) fn claim(&self, line: &str) -> bool {
        let line = line.trim_start();
        let has_brackets = || self.is_open() || line.starts_with(CLOSERS) || opens_list(line);
        is_json(line) || !line.contains('|') && !line.starts_with('<') && has_brackets()
    }

    pub(super) fn read(&mut self, number: usize, line: &str, take: Take) -> Content {
        let mut has_cells = false;
        self.read_items(number, line, &mut |number, part| {
            has_cells |= matches!(part, Part::Row(_) | Part::Whole(_));
            take(number, part);
        });
        // An unclosed bracket in a title must not swallow the lines below.
        self.open.take_if(|list| {
            list.length < row::FEWEST_CELLS && list.tokens.iter().any(Token::is_odd)
        });
        let is_code = line.contains(['[', ']', '{', '}', '"', '\'', '='])
            || !line.contains(char::is_alphabetic);
        match (has_cells || self.cells() > 0, is_code) {
            (true, _) => Content::Cells,
            (false, true) => Content::Scaffolding,
            (false, false) => Content::Text,
        }
    }

    fn read_items(&mut self, number: usize, line: &str, take: Take) {
        let mut items = items(line).peekable();
        let is_json = is_json(line);
        let (mut previous, mut key) = (None, "");
        while let Some(item) = items.next() {
            match item {
                Item::Open => {
                    let stands_alone = is_json && previous == Some(Item::Colon) && !names_row(key);
                    self.restart(List { line: number, stands_alone, ..List::default() }, take);
                }
                Item::Close(bracket) => self.close(number, bracket, take),
                // MATLAB ends a row so.
                Item::Semicolon if self.cells() > 0 => {
                    self.restart(List { line: number, ..List::default() }, take)
                }
                // JavaScript lets a list have holes.
                Item::Comma if matches!(previous, Some(Item::Open | Item::Comma)) => {
                    self.add(Token::Empty)
                }
                Item::Comma | Item::Semicolon | Item::Colon => {}
                Item::Atom(name) if items.peek() == Some(&Item::Colon) && !fields::is_run(name) => {
                    key = name;
                    self.end(take);
                    take(number, Part::Name(Role::of_key(key)));
                }
                Item::Atom(text) => self.atom(number, text, take),
            }
            previous = Some(item);
        }
    }

    #[inline]
    pub(super) const fn is_open(&self) -> bool {
        self.open.is_some()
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
        let Some(List { line, tokens, length, stands_alone, .. }) = self.open.take() else {
            return;
        };
        let row = Row::of_tokens(tokens);
        if length < fields::FEWEST_CELLS {
            if length >= row::FEWEST_CELLS && row.is_plausible() && !stands_alone {
                take(line, Part::Row(row));
            }
        } else if !row.tokens.iter().all(Token::is_odd) {
            let whole = if length == 81 {
                token::whole(&row.tokens)
            } else {
                Err(Cause::CellCount(length))
            };
            take(line, Part::Whole(whole));
        }
    }

    fn restart(&mut self, list: List, take: Take) {
        self.end(take);
        self.open = Some(list);
    }

    fn close(&mut self, number: usize, bracket: char, take: Take) {
        // A parenthesis may close a call around one row, such as `list("94..2.7..")`.
        let closes_grid = bracket != ')' && self.open.as_ref().is_none_or(|list| list.holds_rows);
        self.end(take);
        if closes_grid {
            take(number, Part::End);
        }
        if closes_grid && bracket == '}' {
            // An object's last key names nothing outside it.
            take(number, Part::Name(Role::Unnamed));
        }
    }

    /// Takes a number, a word or a string, which may be a cell, a row or a whole grid.
    fn atom(&mut self, number: usize, text: &str, take: Take) {
        if text.len() >= SHORTEST_TEXT {
            // A long string is a text of its own, in any shape.
            let mut lists = Self::default();
            for line in text.replace("\\r", "").split("\\n") {
                scan(number, line, &mut lists, take);
            }
        } else if !fields::read(text, &mut |part| take(number, part)) {
            match (&mut self.open, row_in(text)) {
                (Some(list), Some(row)) if list.length == 0 => {
                    list.holds_rows = true;
                    take(number, Part::Row(row));
                }
                _ => self.add(Token::of_word(text)),
            }
        }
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

/// Whether `line` has a quoted key, as the objects of JSON and Python do.
fn is_json(line: &str) -> bool {
    line.trim_start().starts_with(['"', '\'', '{', '['])
        && (line.contains("\":") || line.contains("':"))
}

/// Whether `key` is like `row1` or `A`.
fn names_row(key: &str) -> bool {
    key.len() == 1 || key.ends_with(|character: char| character.is_ascii_digit())
}

/// Brackets around one word, as in `(38)` or `[ ]`, make no list.
fn opens_list(line: &str) -> bool {
    line.match_indices(OPENERS).any(|(at, _)| {
        let after = line[at + 1..].trim_start_matches(is_cell).trim_start();
        !after.starts_with(CLOSERS)
    })
}

/// The row that a string like `"94..2.7.."` is, give or take a cell.
fn row_in(text: &str) -> Option<Row> {
    let row = (text.len() >= row::SHORTEST_SLIP).then(|| split::row(text))?;
    (row.tokens.len() >= row::SHORTEST_SLIP && row.is_plausible()).then_some(row)
}
