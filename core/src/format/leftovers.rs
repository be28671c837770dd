//! The lines that no format takes. Most are titles and prose; but where they hold a grid's worth of
//! cells, they are a puzzle in a layout that is not read, and that must not vanish.

use itertools::Itertools;

use super::error::Cause;
use super::found::{Found, Kind};
use super::syntax::{Line, SHORTEST_ROW, has_coordinates, is_cell, letters};

/// Fewer than 81, since blanks may leave no trace.
const GRIDS_WORTH: usize = 51;
/// What one long word counts for at most. By itself it may be a hash.
const MOST_IN_A_WORD: usize = 45;

/// The cells in the lines that have been left over since the last block or sentence.
#[derive(Debug, Default)]
pub struct Leftovers {
    first_line: usize,
    cells: usize,
}

impl Leftovers {
    /// The error for the lines before, if `line` ends them.
    pub fn push(&mut self, line: &Line) -> Option<Found> {
        let text = line.text();
        let cells = cells_in(text);
        if self.is_empty() {
            self.first_line = line.number;
        }
        self.cells += cells;
        let words = text.split_whitespace().filter(|word| letters(word) > 1);
        let is_sentence = cells == 0 && words.count() > 2;
        let is_whole = self.cells >= GRIDS_WORTH && text.trim().is_empty();
        if is_sentence || is_whole { self.end() } else { None }
    }

    pub fn end(&mut self) -> Option<Found> {
        let Self { first_line, cells } = std::mem::take(self);
        let error = || Found::new(Kind::Doubtful, first_line, Err(Cause::UnknownLayout));
        (cells >= GRIDS_WORTH).then(error)
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.cells == 0
    }
}

/// How many cells `text` holds, unless it has so many words that they are a sentence's numbers.
fn cells_in(text: &str) -> usize {
    if !text.contains(char::is_numeric) || has_coordinates(text) {
        return 0;
    }
    let is_separator = |c: char| !c.is_alphanumeric() && !matches!(c, '.' | '_' | '\u{fffd}');
    let mut cells = 0;
    let mut words = 0;
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        match cells_in_word(word) {
            Some(count) => cells += count,
            None => words += 1,
        }
    }
    if cells > 0 && words < 2 && has_separators_of_a_row(text) {
        cells.max(9)
    } else if words == 0 || cells >= SHORTEST_ROW.max(2 * words) {
        cells
    } else {
        0
    }
}

/// One for a cell, and its length for a word that could be a box's cells, a row or several rows.
fn cells_in_word(word: &str) -> Option<usize> {
    let length = word.chars().count();
    let has_one_blank = || word.chars().filter(|c| !c.is_numeric()).all_equal();
    let is_cells = match length {
        1 => word.chars().all(is_cell),
        3 => word.contains(".."),
        9 | 18.. => word.contains(char::is_numeric) && has_one_blank(),
        _ => false,
    };
    is_cells.then_some(length.min(MOST_IN_A_WORD))
}

/// A row whose blanks are nothing still has a separator between each two cells.
fn has_separators_of_a_row(text: &str) -> bool {
    let signs = text.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace());
    signs.counts().values().any(|count| (8..=10).contains(count))
}
