//! What a line is to a grid.

use std::sync::OnceLock;

use regex::regex;

use super::row::{Row, SHORTEST_SLIP};
use super::split;
use super::token::{FEWEST_CELLS, Token, is_cell};

/// A tidied line. Comments are not among them.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    shape: OnceLock<Shape>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// An empty line.
    Gap,
    /// Part of a frame, or the labels of the columns.
    Rule,
    Row(Row),
    Other,
}

impl Line {
    pub const fn new(number: usize, text: String) -> Self {
        Self { number, text, shape: OnceLock::new() }
    }

    /// An empty line that ends a grid, as a title would.
    pub fn stop(number: usize) -> Self {
        Self { number, text: String::new(), shape: Shape::Other.into() }
    }

    pub fn shape(&self) -> &Shape {
        self.shape.get_or_init(|| shape(&self.text, self.number))
    }

    pub fn row(&self) -> Option<&Row> {
        if let Shape::Row(row) = self.shape() { Some(row) } else { None }
    }

    /// Whether it holds nothing but a frame.
    pub fn is_filler(&self) -> bool {
        self.text.is_empty() || matches!(self.shape(), Shape::Gap | Shape::Rule)
    }
}

fn shape(text: &str, line: usize) -> Shape {
    // A date is made of cells, but no row has both dots and zeros for blanks.
    let date = regex!(r"^[ \t]*(20..([-./][0-9]{1,2}){2}|([0-9]{1,2}[-./]){2}20..)([ ,;\tT]|$)");
    let is_wrapped =
        text.len() > 18 && text.chars().all(is_cell) && text.contains(char::is_numeric);
    let opens_list = text.matches('[').count() > text.matches(']').count();
    match split::row(text) {
        // Eight tabs are a row of a spreadsheet.
        _ if text.trim().is_empty() && text.matches('\t').count() < 8 => Shape::Gap,
        _ if opens_list || is_wrapped || date.is_match(text) => Shape::Other,
        row if is_drawn(text, &row) || labels_columns(text, &row) => Shape::Rule,
        row if row.tokens.len() >= FEWEST_CELLS || !row.is_plausible() => Shape::Other,
        row => Shape::Row(Row { line, ..row }),
    }
}

/// Whether `line` is drawn and cannot be a row of blanks. Nine dashes can, so they are left open.
fn is_drawn(line: &str, row: &Row) -> bool {
    let may_be_blanks = match row.tokens.len() {
        9 => !line.contains('+'),
        // Dots and empty fields make a row of any length, to be refused if that is wrong.
        length => length >= SHORTEST_SLIP && row.stroke().is_none() && !line.contains("--"),
    };
    line.chars().all(|c| c.is_whitespace() || c.is_ascii_punctuation() && c != '?')
        && !(may_be_blanks && row.tokens.iter().all(Token::is_blank))
}

/// Whether `line` is like `c1 2 3 ...` or `A B C ...`. Bare numbers may be a row, unless they have
/// an empty corner beside them.
fn labels_columns(line: &str, row: &Row) -> bool {
    let all = |test: fn(char) -> bool| line.matches(test).collect::<String>();
    let letters = all(char::is_alphabetic);
    let has_entries = row.count(|token| matches!(token, Token::Entry(_))) > 0;
    let is_row = row.is_labelled || row.is_compact || row.is_worded || has_entries;
    match &*all(char::is_numeric) {
        "" => regex!("^(?i-u:abcdefgh[ij])$").is_match(&letters),
        _ if row.counts_columns() => row.tokens.len() > 9,
        "123456789" | "012345678" => !letters.is_empty() && !is_row && row.tokens.len() >= 9,
        _ => false,
    }
}
