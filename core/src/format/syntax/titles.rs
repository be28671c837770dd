//! Tells the rows of a grid from the titles, headers and totals that look like rows.

use super::row::{Row, Style};
use super::token::Token::{self, Blank, Empty, Marks, Odd};

/// Those of the columns, a label and their sum.
const MOST_TOTALS: usize = 11;

/// What a line can be at the top or the bottom of a grid. Between two rows it is always a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Cells,
    /// Such as an empty row of a spreadsheet, or the digits from 1 to 9.
    Either,
    Title,
}

/// The role of the row at `at`, among the others of `run`.
pub fn role(run: &[Row], at: usize) -> Role {
    let row = &run[at];
    let around = || {
        run[at.saturating_sub(2)..]
            .iter()
            .take(at.min(2) + 3)
            .filter(|other| !std::ptr::eq(*other, row))
    };
    let either_if = |may_be_row| if may_be_row { Role::Either } else { Role::Title };
    if row.counts_columns() {
        // Numbers above a rule, or above rows with labels, are those of the columns.
        let is_header = run.get(at + 1).is_some_and(|next| {
            row.gap > next.gap && at == 0 || next.is_labelled || next.tokens.len() > 9
        });
        either_if(!is_header && !row.is_id)
    } else if row.is_empty() {
        either_if(run.get(at + 1).is_none_or(|next| !next.is_labelled))
    } else if row.stroke().is_some() {
        Role::Either
    } else if row.tokens.len() == 1 {
        // A spreadsheet may have trimmed the empty fields from the end of each row.
        either_if(
            around().any(|other| other.is_ragged)
                && around().all(|other| other.tokens.last() != Some(&Empty)),
        )
    } else if row.is_caption() {
        either_if(row.count(Token::is_odd) == 0 && !around().any(Row::spells_blanks))
    } else if is_totals(run, at) {
        // Beside rows without a blank, they may be pencil marks.
        either_if(around().all(|other| other.count(Token::is_blank) == 0))
    } else if row.is_short() || row.is_id && !around().any(|other| other.is_id) {
        Role::Title
    } else if row.is_compact && row.is_worded {
        either_if(row.tokens.len() == 9)
    } else if row.is_compact && (is_number(row, run.len() > 1) || is_unlike_its_neighbours(run, at))
    {
        Role::Title
    } else {
        Role::Cells
    }
}

fn is_totals(run: &[Row], at: usize) -> bool {
    let has_sums = |row: &Row| {
        row.count(|one| matches!(one, Marks(_, text) | Odd(text) if text.len() > 1)) > 2
            && row.count(|one| *one != Empty) <= MOST_TOTALS
    };
    let (above, row) = (at.checked_sub(1).map(|at| &run[at]), &run[at]);
    // Pencil marks go on in the next row, but not past a wider gap.
    let below = run.get(at + 1).filter(|_| above.is_none_or(|above| row.gap <= above.gap));
    has_sums(row) && !above.into_iter().chain(below).any(has_sums)
}

/// Many digits by themselves are more likely a line that was cut short than an id.
fn is_number(row: &Row, has_company: bool) -> bool {
    let length = row.tokens.len();
    length != 9
        && (length <= 10 || has_company || row.gap > 0)
        && row.count(|one| one.number().is_none()) == 0
}

/// Whether nine cells are mostly digits, as in `20240115 1`, and are grouped otherwise or have
/// other blanks than the rows on either side.
fn is_unlike_its_neighbours(run: &[Row], at: usize) -> bool {
    let row = &run[at];
    let differs = |other: &Row| {
        let blank = other.tokens.iter().find(|token| matches!(token, Blank(_)) || **token == Empty);
        other.style != row.style
            || blank.is_some_and(|blank| row.count(|own| own.is_blank() && own != blank) > 0)
    };
    let pair = |start: Option<usize>| run.get(start?..start? + 2);
    let sides = [pair(at.checked_sub(2)), pair(Some(at + 1))];
    let digits = row.count(|token| token.number().is_some());
    let is_lopsided =
        digits == 9 && matches!(row.style, Style::Spaced(words, first) if words * first != 9);
    let stands_out = sides.iter().flatten().any(|pair| pair[0].style == pair[1].style)
        && sides.iter().flatten().all(|pair| pair.iter().all(differs));
    row.tokens.len() == 9
        && (is_lopsided || digits >= 6 && stands_out)
        && [at.wrapping_sub(1), at + 1].iter().filter_map(|&next| run.get(next)).all(differs)
}
