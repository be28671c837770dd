//! A line of the input, and what it can be in a grid.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::fields::{Delimiter, Fields};
use super::row::{Row, SHORTEST_SLIP, letters};
use super::tidy::tidy;
use super::token::{FEWEST_CELLS, Token, is_cell};
use super::{gap, run, split};

/// In bytes. No row or title is longer.
const LONGEST_ROW: usize = 1000;

/// In bytes. A longer word is no cell or remark, but may be a link or a code.
const LONGEST_WORD: usize = 36;
/// In bytes, of what stands in the corner above the labels of the rows.
const LONGEST_LABEL: usize = 12;

/// A line of text, or a row of a container's table. Each view of it is worked out when first asked
/// for.
pub struct Line<'a> {
    pub number: usize,
    /// As it was written. It is empty in a row of a container.
    pub raw: &'a str,
    /// This is a piece of a very long line, and not its last.
    pub goes_on: bool,
    cells: Option<&'a Fields>,
    tidied: OnceCell<Option<Cow<'a, str>>>,
    fields: OnceCell<Option<Fields>>,
    part: OnceCell<Part>,
}

/// The part that a line can play in a grid.
enum Part {
    Gap(usize),
    Row(Row),
    Other,
}

impl<'a> Line<'a> {
    pub const fn new(number: usize, raw: &'a str) -> Self {
        Self::piece(number, raw, false)
    }

    pub const fn piece(number: usize, raw: &'a str, goes_on: bool) -> Self {
        Self {
            number,
            raw,
            goes_on,
            cells: None,
            tidied: OnceCell::new(),
            fields: OnceCell::new(),
            part: OnceCell::new(),
        }
    }

    pub fn of_fields(number: usize, fields: &'a Fields) -> Self {
        Self { cells: Some(fields), ..Self::new(number, "") }
    }

    /// Whether a container gave it as fields, so that it has no text.
    pub const fn is_fields(&self) -> bool {
        self.cells.is_some()
    }

    /// Its text in plain characters, without styles and comments.
    pub fn text(&self) -> &str {
        self.tidied().unwrap_or_default()
    }

    /// Its text, if it is short enough for a title.
    pub fn title(&self) -> Option<&str> {
        match self.cells {
            Some(cells) => cells.only(),
            None => (self.raw.len() <= LONGEST_ROW).then(|| self.text()),
        }
    }

    /// Its fields, if it has a firm delimiter.
    pub fn fields(&self) -> Option<&Fields> {
        let split = || Delimiter::of(self.text())?.split(self.text());
        self.cells.or_else(|| self.fields.get_or_init(split).as_ref())
    }

    /// Its fields in a table that has this `delimiter`.
    pub fn fields_by(&self, delimiter: Delimiter) -> Option<Cow<'_, Fields>> {
        match self.fields() {
            Some(fields) if fields.delimiter == delimiter => Some(Cow::Borrowed(fields)),
            _ if self.is_fields() || delimiter == Delimiter::Cells => None,
            _ => delimiter.split(self.text()).map(Cow::Owned),
        }
    }

    pub fn row(&self) -> Option<&Row> {
        if let Part::Row(row) = self.part() { Some(row) } else { None }
    }

    /// How far it sets two rows apart, if it is empty, a rule, a comment or the columns' labels.
    pub fn gap(&self) -> Option<usize> {
        if let Part::Gap(width) = self.part() { Some(*width) } else { None }
    }

    pub fn is_header(&self) -> bool {
        self.gap() == Some(gap::COLUMN_LABELS)
    }

    fn tidied(&self) -> Option<&str> {
        self.tidied.get_or_init(|| tidy(self.raw)).as_deref()
    }

    fn part(&self) -> &Part {
        self.part.get_or_init(|| match (self.cells, self.tidied()) {
            (Some(cells), _) => self.as_row(split::of_cells(cells)),
            (None, None) => Part::Gap(0),
            (None, Some(text)) => self.part_of(text),
        })
    }

    fn part_of(&self, text: &str) -> Part {
        if self.goes_on || text.len() > LONGEST_ROW || is_no_row(text) {
            return Part::Other;
        }
        let row = split::row(text);
        if is_drawn(text, &row) {
            Part::Gap(if text.trim().is_empty() { gap::EMPTY_LINE } else { gap::RULE })
        } else if is_column_letters(text.trim()) {
            Part::Gap(gap::COLUMN_LABELS)
        } else if is_aside(text.trim()) {
            Part::Gap(0)
        } else {
            self.as_row(row)
        }
    }

    fn as_row(&self, row: Row) -> Part {
        // Bare numbers may be a row, unless they have a corner beside them or are like `c1`.
        let is_bare = matches!(row.tokens[..], [Token::Given(_) | Token::Blank(_), ..]);
        let is_puzzle = |token: &Token| matches!(token, Token::Odd(text) if run::is_run(text));
        let is_long =
            |token: &Token| matches!(token, Token::Odd(text) if text.len() > LONGEST_LABEL);
        if !is_bare && row.counts_columns() && !row.tokens.iter().any(is_long) {
            Part::Gap(gap::COLUMN_LABELS)
        } else if row.tokens.len() < FEWEST_CELLS
            && row.is_plausible()
            && !row.tokens.iter().any(is_puzzle)
        {
            Part::Row(Row { line: self.number, ..row })
        } else {
            Part::Other
        }
    }
}

/// Whether `text` is something else that is made of cells: a list, a whole puzzle or a title.
fn is_no_row(text: &str) -> bool {
    let opens_list = text.matches(['[', '{']).count() > text.matches([']', '}']).count()
        || text.contains("((") && !text.contains("))");
    let has_run = text.len() > 18
        && text.split(|c| !is_cell(c)).any(|run| run.len() > 18 && run.contains(char::is_numeric));
    let is_code = |word: &str| word.len() > LONGEST_WORD && word.contains(char::is_numeric);
    let has_code =
        text.len() > LONGEST_WORD && text.split([' ', '\t', ',', ';', '|', ')', ']']).any(is_code);
    opens_list
        || has_run
        || has_code
        || text.contains("\\begin")
        || text.contains("[[")
        || run::is_rounded(text.trim())
        || is_title_of_cells(text.trim_start())
}

/// Whether `text` is a date, a number between rules, or ratings.
fn is_title_of_cells(text: &str) -> bool {
    let date = regex!(r"^(20..([-./][0-9]{1,2}){2}|([0-9]{1,2}[-./]){2}20..)([ ,;\tT]|$)");
    let ruled_number = regex!("^[-*_]{3,} [0-9]{1,2} [-*_]{3,} *$");
    let ratings = regex!(r"^[0-9]{1,2}\.[0-9](/[0-9]{1,2}\.[0-9])+ *$");
    text.contains("20") && text.contains(['-', '.', '/']) && date.is_match(text)
        || text.starts_with(['-', '*', '_']) && ruled_number.is_match(text)
        || text.contains('/') && ratings.is_match(text)
}

fn is_column_letters(text: &str) -> bool {
    let labels = regex!(r"(?i)^([[:punct:]\s]*[a-h]){8}[[:punct:]\s]*[ij][[:punct:]\s]*$");
    letters(text) == 9 && labels.is_match(text)
}

/// Whether `text` is a remark in parentheses, or a comment of LaTeX.
fn is_aside(text: &str) -> bool {
    text.starts_with('(') && regex!(r"^\([A-Za-z]{2}.*\)$").is_match(text)
        || text.starts_with('%') && letters(text) > 2 && text.len() < 81
}

/// Whether `text` is drawn and cannot be a row of blanks. Nine dashes can, so they are left open.
fn is_drawn(text: &str, row: &Row) -> bool {
    if !text.chars().all(|c| c.is_whitespace() || c.is_ascii_punctuation() && c != '?') {
        return false;
    }
    let may_be_blanks = match row.tokens.len() {
        1 => text.trim() == ".",
        9 => !text.contains('+'),
        // Dots and empty fields make a row of any length, to be refused if that is wrong.
        length => length >= SHORTEST_SLIP && row.stroke().is_none() && !text.contains("--"),
    };
    !(may_be_blanks && row.tokens.iter().all(Token::is_blank))
}
