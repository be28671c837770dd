//! Tells the rows of a grid from the titles, rules, headers and totals that look like rows.

use itertools::Itertools;

use crate::format::syntax::{Beside, Row, SHORTEST_ROW, Style, Token, gap};

/// A row of totals has at most a label, a total for each column, and their sum.
const MOST_TOTALS: usize = 11;
/// A longer number is no id or time, but a line of cells that was cut short.
const LONGEST_NUMBER: usize = 14;

/// What a line can be at the top or the bottom of a grid. Between two rows it is always a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowRole {
    Cells,
    /// Such as an empty row of a spreadsheet, or the digits from 1 to 9.
    Either,
    /// No row: a title, an id, or the totals under a grid.
    Title,
}

/// `rows` without those that only space the others out, and with the gaps that they leave.
pub fn without_spacing(rows: Vec<Row>) -> Vec<Row> {
    let widths = (0..rows.len()).map(|at| spacing(&rows, at)).collect_vec();
    let mut kept: Vec<Row> = Vec::with_capacity(rows.len());
    for (row, width) in rows.into_iter().zip(widths) {
        match (width, kept.last_mut()) {
            (None, _) => kept.push(row),
            (Some(width), Some(above)) => above.gap += width + row.gap,
            (Some(_), None) => {}
        }
    }
    kept
}

/// The gap after each of `rows`. Another way of writing sets grids apart too.
pub fn gaps(rows: &[Row]) -> Vec<usize> {
    let is_uniform = |three: &[Row]| three.iter().map(look).all_equal();
    let changes_style = |at: usize| match rows.get(at.wrapping_sub(2)..at + 4) {
        Some(six) => look(&six[2]) != look(&six[3]) && six.chunks(3).all(is_uniform),
        None => false,
    };
    let after = |at: usize| rows[at].gap + if changes_style(at) { gap::CHANGE_OF_STYLE } else { 0 };
    (0..rows.len()).map(after).collect()
}

fn look(row: &Row) -> (usize, Option<Style>) {
    (row.bars, (row.bars == 0).then_some(row.style))
}

/// The width of the row at `at` as a gap, if it has nothing in it that the rows around it use for a
/// blank: then `---------` is a rule, and `,,,,,,,,` an empty line.
fn spacing(rows: &[Row], at: usize) -> Option<usize> {
    if let Some(stroke) = rows[at].stroke() {
        let is_single = rows[at].tokens.len() == 1;
        let uses_it =
            |row: &Row| row.stroke().is_none() && row.tokens.contains(&Token::Blank(stroke));
        (!is_single && !near(rows, at, 8).any(uses_it)).then_some(gap::RULE)
    } else if rows[at].is_empty() {
        let mut others = near(rows, at, 3)
            .filter(|row| !row.is_empty() && row.style == rows[at].style)
            .peekable();
        (others.peek().is_some() && others.all(Row::spells_blanks)).then_some(gap::EMPTY_LINE)
    } else {
        None
    }
}

/// The rows within `reach` of the one at `at`.
fn near(rows: &[Row], at: usize, reach: usize) -> impl Iterator<Item = &Row> {
    rows[at.saturating_sub(reach)..at].iter().chain(rows[at + 1..].iter().take(reach))
}

/// The role of the row at `at`, among the others.
pub fn role(rows: &[Row], at: usize) -> RowRole {
    let row = &rows[at];
    let next = rows.get(at + 1);
    let around = || near(rows, at, 2);
    let title_unless = |may_be_row| if may_be_row { RowRole::Either } else { RowRole::Title };
    if row.beside == Beside::Id && !around().any(|other| other.beside == Beside::Id) {
        // `ID: 123456789`
        RowRole::Title
    } else if row.counts_columns() {
        // `1 2 3 4 5 6 7 8 9` numbers the columns if the row under it has a label.
        let is_wider = |next: &Row| next.is_labelled || next.tokens.len() > row.tokens.len();
        title_unless(!next.is_some_and(is_wider))
    } else if row.is_empty() {
        // `,,,,,,,,`
        title_unless(!next.is_some_and(|next| next.is_labelled))
    } else if row.stroke().is_some() {
        // `---------`
        RowRole::Either
    } else if row.tokens.len() == 1 {
        // `7` is a row if an editor has trimmed the tabs from the end of each.
        let is_trimmed = |other: &Row| other.tokens.last() != Some(&Token::Empty);
        title_unless(around().any(Row::is_ragged) && around().all(is_trimmed))
    } else if row.is_caption() {
        // `7,,,,,,,,` is a row if the others leave their blanks empty too.
        let spells_blanks = |other: &Row| other.style == row.style && other.spells_blanks();
        title_unless(row.count(Token::is_odd) == 0 && !around().any(spells_blanks))
    } else if is_totals(rows, at) {
        // `16,19,22,...` may be pencil marks beside rows without a blank.
        title_unless(around().all(|other| other.count(|token| !token.is_blank()) >= 9))
    } else if row.tokens.len() < SHORTEST_ROW && !row.is_ragged() {
        // `1 2 3`
        RowRole::Title
    } else if !row.is_compact() {
        RowRole::Cells
    } else if row.is_worded() && !around().any(Row::is_worded) {
        // `Seed: 940020700`
        title_unless(row.tokens.len() == 9)
    } else if is_number(row) || is_unlike_its_neighbours(rows, at) {
        // `20240115`, or `20240115 1`
        RowRole::Title
    } else {
        RowRole::Cells
    }
}

fn is_totals(rows: &[Row], at: usize) -> bool {
    let is_sum =
        |it: &Token| matches!(it, Token::Marks(_, text) | Token::Odd(text) if text.len() > 1);
    let has_sums =
        |row: &Row| row.count(is_sum) > 2 && row.count(|it| *it != Token::Empty) <= MOST_TOTALS;
    let row = &rows[at];
    let above = rows[..at].last();
    // Pencil marks go on in the next row, but not past a wider gap.
    let below = rows.get(at + 1).filter(|_| above.is_none_or(|above| row.gap <= above.gap));
    above.is_some() && has_sums(row) && !above.into_iter().chain(below).any(has_sums)
}

fn is_number(row: &Row) -> bool {
    let length = row.tokens.len();
    matches!(row.style, Style::Touching { words: 1, .. })
        && length != 9
        && length <= LONGEST_NUMBER
        && row.tokens.iter().all(|it| it.number().is_some())
}

/// Whether nine cells are mostly digits, as in `20240115 1`, and are grouped otherwise or have
/// other blanks than the rows on either side.
fn is_unlike_its_neighbours(rows: &[Row], at: usize) -> bool {
    let row = &rows[at];
    let differs = |other: &Row| {
        let blank = other.tokens.iter().find(|token| token.is_blank());
        look(other) != look(row)
            || blank.is_some_and(|blank| row.count(|own| own.is_blank() && own != blank) > 0)
    };
    let digits = row.count(|token| token.number().is_some());
    let is_lopsided = matches!(row.style, Style::Touching { words, first } if words * first != 9);
    let has_company = near(rows, at, 2).count() >= 2;
    row.tokens.len() == 9
        && (is_lopsided && digits == 9 && near(rows, at, 1).all(differs)
            || has_company && digits >= 6 && near(rows, at, 2).all(differs))
}
