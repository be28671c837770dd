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
enum Shape {
    Filler,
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

    pub fn row(&self) -> Option<&Row> {
        if let Shape::Row(row) = self.shape() { Some(row) } else { None }
    }

    /// Whether it holds nothing but a frame, the labels of the columns, or an aside in parentheses.
    pub fn is_filler(&self) -> bool {
        self.text.is_empty() || matches!(self.shape(), Shape::Filler)
    }

    pub fn ends_grid(&self) -> bool {
        matches!(self.shape(), Shape::Other)
    }

    fn shape(&self) -> &Shape {
        self.shape.get_or_init(|| shape(&self.text, self.number))
    }
}

fn shape(text: &str, line: usize) -> Shape {
    // A date is made of cells, but no row has both dots and zeros for blanks.
    let date = regex!(r"^[ \t]*(20..([-./][0-9]{1,2}){2}|([0-9]{1,2}[-./]){2}20..)([ ,;\tT]|$)");
    let ruled_number = regex!("^ *[-*_]{3,} [0-9]{1,2} [-*_]{3,} *$");
    let is_wrapped =
        text.len() > 18 && text.chars().all(is_cell) && text.contains(char::is_numeric);
    let opens_list = text.matches('[').count() > text.matches(']').count();
    let labels = regex!(r"(?i-u)^([[:punct:]\s]*[a-h]){8}[[:punct:]\s]*[ij][[:punct:]\s]*$");
    let aside = regex!(r"^ *\([A-Za-z]{2}.*\) *$");
    match split::row(text) {
        _ if opens_list || is_wrapped || date.is_match(text) || ruled_number.is_match(text) => {
            Shape::Other
        }
        row if is_drawn(text, &row) => Shape::Filler,
        // Bare numbers may be a row, unless they have a corner beside them or are like `c1`.
        row if row.counts_columns()
            && !matches!(row.tokens[..], [Token::Given(_) | Token::Blank(_), ..]) =>
        {
            Shape::Filler
        }
        _ if labels.is_match(text) || aside.is_match(text) => Shape::Filler,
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
