//! The lines that no format takes. Most are titles and prose; but where they hold a grid's worth of
//! cells, they are a puzzle in a layout that is not read, and that must not vanish.

use itertools::Itertools;

use super::outcome::{Cause, Found, Kind};
use super::syntax::{Line, SHORTEST_ROW, is_cell, names_a_cell};

/// Fewer than 81, since blanks may leave no trace.
const GRIDS_WORTH: usize = 51;
/// Where each digit has a tag of its own the blanks never show, and 17 digits may be a puzzle.
const TAGGED_DIGIT: usize = 4;

/// The cells in the lines that have been left over since the last block or sentence.
#[derive(Clone, Debug, Default)]
pub struct Leftovers {
    first_line: usize,
    cells: usize,
    last_tagged: [u8; 2],
}

impl Leftovers {
    /// The error for the lines before, if `line` ends them.
    pub fn push(&mut self, line: &Line) -> Option<Found> {
        let text = &line.text;
        let cells = if text.contains('<') && text.contains('>') { self.tagged(text) } else { 0 };
        // Lines that could each be a title, as when blanks are spaces, may together be a grid.
        let is_row = text.contains(char::is_numeric)
            && line.row().is_some_and(|row| row.tokens.len() > 1 || text.starts_with(' '));
        let cells = if is_row { 9 } else { cells.max(untagged(text)) };
        if self.cells == 0 {
            self.first_line = line.number;
        }
        self.cells += cells;
        let is_sentence = !text.contains(['<', '\\'])
            && text.split_whitespace().filter(|word| is_word(word)).count() > 2;
        let is_whole = self.cells >= GRIDS_WORTH && text.trim().is_empty();
        (cells == 0 && is_sentence || is_whole).then(|| self.end())?
    }

    pub fn end(&mut self) -> Option<Found> {
        let Self { first_line, cells, .. } = std::mem::take(self);
        (cells >= GRIDS_WORTH)
            .then(|| Found::of(Kind::Doubtful, first_line, Err(Cause::UnknownLayout)))
    }

    pub const fn is_empty(&self) -> bool {
        self.cells == 0
    }

    /// The cells that the digits of `<c>5</c>` or `value="5"` stand for. Digits that count up are
    /// a keypad or a list of pages.
    fn tagged(&mut self, text: &str) -> usize {
        let digits = regex!(r#">\s*([1-9])\s*<|\b(?:v|val|value|digit)=["']([1-9])["']"#);
        let digits =
            digits.captures_iter(text).map(|found| found.extract::<1>().1[0].as_bytes()[0]);
        let is_cell = |&digit: &u8| {
            let [earlier, last] = self.last_tagged;
            self.last_tagged = [last, digit];
            [earlier + 2, last + 1] != [digit; 2]
        };
        TAGGED_DIGIT * digits.filter(is_cell).count()
    }
}

/// How many cells `text` holds, unless it has so many words that they are a sentence's numbers.
fn untagged(text: &str) -> usize {
    if !text.contains(char::is_numeric) || names_a_cell(text) {
        return 0;
    }
    // Settings and drawings are full of small numbers.
    let text = regex!(r#"<[^<>]*>|\\[A-Za-z]+"#).replace_all(text, " ");
    let (mut cells, mut words) = (0, 0);
    for word in text.split(|c: char| !c.is_alphanumeric() && !"._\u{fffd}".contains(c)) {
        let length = word.chars().count();
        let blanks = || word.chars().filter(|c| !c.is_numeric());
        let is_run = length == 9 || length >= 18 || length == 3 && word.contains("..");
        match length {
            0 => {}
            1 if word.chars().all(|c| c.is_numeric() || is_cell(c)) => cells += 1,
            _ if is_run && blanks().all_equal() && word.contains(char::is_numeric) => {
                cells += length.min(45)
            }
            _ => words += 1,
        }
    }
    // A row whose blanks are nothing still has a separator between each two cells.
    let separators = text.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace()).counts();
    let is_row =
        cells > 0 && words < 2 && separators.values().any(|count| (8..=10).contains(count));
    match cells {
        _ if is_row => cells.max(9),
        _ if cells >= SHORTEST_ROW && cells >= 2 * words || words == 0 => cells,
        _ => 0,
    }
}

fn is_word(word: &str) -> bool {
    word.matches(char::is_alphabetic).count() > 1
}
