//! What a line is to a grid.

use std::sync::OnceLock;

use super::row::{Row, SHORTEST_SLIP, Style, letters};
use super::split;
use super::token::{FEWEST_CELLS, Token, is_cell};

/// A tidied line. Comments are not among them.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    part: OnceLock<Part>,
}

/// The part that a line can play in a grid.
#[derive(Clone, Debug)]
enum Part {
    Filler,
    Row(Row),
    Other,
}

impl Line {
    pub const fn new(number: usize, text: String) -> Self {
        Self { number, text, part: OnceLock::new() }
    }

    /// An empty line that ends a grid, as a title would.
    pub fn stop(number: usize) -> Self {
        Self { number, text: String::new(), part: Part::Other.into() }
    }

    pub fn row(&self) -> Option<&Row> {
        if let Part::Row(row) = self.part() { Some(row) } else { None }
    }

    /// Whether it holds nothing but a frame, the labels of the columns, or an aside in parentheses.
    pub fn is_filler(&self) -> bool {
        self.text.is_empty() || matches!(self.part(), Part::Filler)
    }

    pub fn ends_grid(&self) -> bool {
        matches!(self.part(), Part::Other)
    }

    fn part(&self) -> &Part {
        self.part.get_or_init(|| part(&self.text, self.number))
    }
}

fn part(text: &str, line: usize) -> Part {
    let is_wrapped =
        text.len() > 18 && text.chars().all(is_cell) && text.contains(char::is_numeric);
    let opens_list = text.matches('[').count() > text.matches(']').count();
    if opens_list || is_wrapped || is_title_of_cells(text.trim_start()) {
        return Part::Other;
    }
    match split::row(text) {
        row if is_drawn(text, &row) => Part::Filler,
        // Bare numbers may be a row, unless they have a corner beside them or are like `c1`.
        row if row.counts_columns()
            && !matches!(row.tokens[..], [Token::Given(_) | Token::Blank(_), ..]) =>
        {
            Part::Filler
        }
        _ if is_labels_or_aside(text.trim()) => Part::Filler,
        row if row.tokens.len() >= FEWEST_CELLS || !row.is_plausible() => Part::Other,
        row => Part::Row(Row { line, style: Style::of(text), ..row }),
    }
}

/// Whether `text` is a date, a number between rules, or ratings: titles that are made of cells.
fn is_title_of_cells(text: &str) -> bool {
    let date = regex!(r"^(20..([-./][0-9]{1,2}){2}|([0-9]{1,2}[-./]){2}20..)([ ,;\tT]|$)");
    let ruled_number = regex!("^[-*_]{3,} [0-9]{1,2} [-*_]{3,} *$");
    text.contains("20") && text.contains(['-', '.', '/']) && date.is_match(text)
        || text.starts_with(['-', '*', '_']) && ruled_number.is_match(text)
        || text.contains('/')
            && regex!(r"^[0-9]{1,2}\.[0-9](/[0-9]{1,2}\.[0-9])+ *$").is_match(text)
}

/// The letters over the columns, a remark in parentheses, or a comment of LaTeX.
fn is_labels_or_aside(text: &str) -> bool {
    let labels = regex!(r"(?i)^([[:punct:]\s]*[a-h]){8}[[:punct:]\s]*[ij][[:punct:]\s]*$");
    letters(text) == 9 && labels.is_match(text)
        || text.starts_with('(') && regex!(r"^\([A-Za-z]{2}.*\)$").is_match(text)
        || text.starts_with('%') && letters(text) > 2 && text.len() < 81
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
