//! What a line is to a grid.

use itertools::Itertools;

use super::row::Row;
use super::split;
use super::token::{FEWEST_CELLS, Token, is_cell};

#[derive(Clone, Debug)]
pub enum Shape {
    /// An empty line.
    Gap,
    /// Part of a frame, or the labels of the columns.
    Rule,
    Row(Row),
    Other,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        // Eight tabs are a row of a spreadsheet.
        if line.trim().is_empty() && line.matches('\t').count() < 8 {
            return Self::Gap;
        }
        let opens_list = line.matches('[').count() > line.matches(']').count();
        let is_wrapped =
            line.len() > 18 && line.chars().all(is_cell) && line.contains(char::is_numeric);
        if line.len() > split::LONGEST_ROW
            || opens_list
            || is_wrapped
            || starts_with_date(line.trim())
        {
            return Self::Other;
        }
        let row = split::row(line);
        if is_rule(line, &row) || labels_columns(line, &row) {
            Self::Rule
        } else if row.tokens.len() < FEWEST_CELLS && row.is_plausible() {
            Self::Row(row)
        } else {
            Self::Other
        }
    }

    pub const fn row(&self) -> Option<&Row> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }
}

/// A date such as `25.1.2026` is made of cells, but no row has both dots and zeros for blanks.
fn starts_with_date(line: &str) -> bool {
    let word = line.split([' ', ',', ';', '\t', 'T']).next().unwrap_or(line);
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_day = |part: &str| matches!(part.len(), 1 | 2);
    word.split(['.', '-', '/']).collect_tuple().is_some_and(|(first, month, last)| {
        is_day(month) && (is_year(first) && is_day(last) || is_day(first) && is_year(last))
    })
}

/// Whether `line` is drawn and cannot be a row of blanks. Nine dashes can, so they are left open.
fn is_rule(line: &str, row: &Row) -> bool {
    let is_drawn = line.chars().all(|c| c.is_whitespace() || c.is_ascii_punctuation() && c != '?');
    let may_be_blanks = match row.tokens.len() {
        9 => !line.contains('+'),
        // Dots and empty fields make a row of any length, to be refused if that is wrong.
        _ => row.stroke().is_none() && row.tokens.len() >= 8 && !line.contains("--"),
    };
    is_drawn && !(may_be_blanks && row.tokens.iter().all(Token::is_blank))
}

/// Whether `line` is like `c1 2 3 ...` or `A B C ...`. Bare numbers may be a row, unless they have
/// an empty corner beside them.
fn labels_columns(line: &str, row: &Row) -> bool {
    let all = |test: fn(&char) -> bool| line.chars().filter(test).collect::<String>();
    let (digits, letters) = (all(char::is_ascii_digit), all(char::is_ascii_alphabetic));
    match digits.as_str() {
        "" => ["abcdefghi", "abcdefghj"].iter().any(|names| letters.eq_ignore_ascii_case(names)),
        "123456789" | "012345678" if row.counts_columns() => row.tokens.len() > 9,
        "123456789" | "012345678" => {
            let has_entries = row.tokens.iter().any(|token| matches!(token, Token::Entry(_)));
            let is_row = row.is_labelled || row.is_compact || row.is_worded || has_entries;
            !letters.is_empty() && !is_row && row.tokens.len() >= 9
        }
        _ => false,
    }
}
