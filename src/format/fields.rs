//! Puzzles that are written in one piece among other fields: a rating, a solution, a link, a tag.

use itertools::Itertools;

use super::error::Cause;
use super::library;
use super::part::{Part, Role};
use super::row::Row;
use super::sieve::continues;
use super::token::{self, Token, is_cell};
use crate::board::{Cell, Grid, Position};

/// From this many cells on, a run is a puzzle gone wrong rather than a row or a number.
pub(super) const FEWEST_CELLS: usize = 30;

/// Beside a good puzzle, a shorter run is taken for a hash or a count.
pub(super) const FEWEST_BESIDE_PUZZLE: usize = 70;

/// Hands on the puzzles among the fields of `text`, and says whether there were any.
pub(super) fn read(text: &str, take: &mut dyn FnMut(Part)) -> bool {
    if let Some(result) = library::read(text) {
        take(Part::Whole(result));
        return true;
    }
    read_runs(text, take) || read_groups(text, take)
}

/// The position in a run of cells, where `+` marks an entry.
pub(super) fn position(run: &str) -> Result<Position, Cause> {
    let cells = run.char_indices().filter(|&(_, character)| character != '+');
    let count = cells.clone().count();
    if count != 81 {
        return Err(Cause::CellCount(count));
    }
    let tokens = cells.clone().map(|(_, character)| Token::of_char(character)).collect_vec();
    let mut position = token::whole(&tokens)?;
    for (cell, _) in Cell::all().zip(cells).filter(|(_, (at, _))| run[..*at].ends_with('+')) {
        let entry = position.grid().get(cell);
        position.set_given(cell, None);
        position.set_entry(cell, entry);
    }
    Ok(position)
}

fn is_delimiter(character: char) -> bool {
    character.is_whitespace() || ",;:|\"'`=&/\\#<>()[]{}".contains(character)
}

/// A full grid beside a puzzle, even a broken one, is its solution, whichever comes first.
fn read_runs(text: &str, take: &mut dyn FnMut(Part)) -> bool {
    let is_link = text.contains("://") || text.contains("www.");
    let runs = || {
        let fields =
            text.split(move |character| is_delimiter(character) || is_link && character == '?');
        fields
            .map(move |field| if is_link { in_link(field) } else { field })
            .filter(|field| is_run(field))
    };
    let puzzles = || runs().filter(|run| !is_full(run));
    if !puzzles().any(|run| position(run).is_ok()) {
        let Some(run) = puzzles().chain(runs()).next() else { return false };
        if let Some(key) = key_before(run, text) {
            take(Part::Name(Role::of_key(key)));
        } else if is_full(run) && runs().count() == 1 && run != text.trim() {
            take(Part::Name(Role::LoneField));
        }
        take(Part::Whole(position(run)));
        return true;
    }

    let mut previous: Option<Grid> = None;
    for result in puzzles().filter(|run| run.len() >= FEWEST_BESIDE_PUZZLE).map(position) {
        if let Ok(position) = &result {
            // The same puzzle further on is its saved state.
            if previous.is_some_and(|earlier| continues(&earlier, position.grid())) {
                continue;
            }
            previous = Some(*position.grid());
        }
        take(Part::Whole(result));
    }
    true
}

/// The word that names `run`, as in `solution: ` or `<solution>`.
fn key_before<'a>(run: &str, text: &'a str) -> Option<&'a str> {
    let before = text.split_once(run)?.0.trim_end_matches([' ', '"', '\'']);
    before.strip_suffix([':', '=', '>'])?.rsplit(is_delimiter).find(|word| !word.is_empty())
}

/// The cells in a part of a link, without a name or an extension that touches them. They have one
/// kind of blank, so that the dot of `.html` cannot make up for a missing zero.
fn in_link(field: &str) -> &str {
    let pieces =
        |blank| field.split(move |character| !matches!(character, '1'..='9') && character != blank);
    let cells = ['0', '.', '-', '_'].into_iter().flat_map(pieces).find(|piece| piece.len() == 81);
    cells.filter(|_| !field.chars().all(is_cell)).unwrap_or(field)
}

/// Whether `field` is meant as a puzzle, unlike a hash, a long word or a line of dashes.
pub(super) fn is_run(field: &str) -> bool {
    if field.len() < FEWEST_CELLS {
        return false;
    }
    let count = |test: fn(char) -> bool| field.chars().filter(|&c| test(c)).count();
    let length = count(|character| character != '+');
    let digits = count(|character| character.is_ascii_digit());
    let odd = length - count(is_cell);
    match length {
        81 if digits == 0 => odd == 0 && !field.contains(['-', '_', '*']),
        81 => odd <= 16 || digits >= 17,
        70.. => digits > 0 && odd * 5 <= length,
        _ => digits > 0 && odd <= 1,
    }
}

/// Whether `run` has a digit in every cell.
pub(super) fn is_full(run: &str) -> bool {
    run.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

/// Rows side by side, as in `940020700 001004009 ...`.
fn read_groups(text: &str, take: &mut dyn FnMut(Part)) -> bool {
    let is_group = |field: &&str| {
        (7..=11).contains(&field.len()) && field.chars().filter(|&c| !is_cell(c)).count() <= 1
    };
    let groups = || text.split(is_delimiter).filter(is_group);
    // Rising digits are candidates, and only dashes are a rule.
    let is_row = |group: &&str| {
        let rises = group.bytes().is_sorted_by(|a, b| b'0' < *a && a < b);
        group.len() == 9 && !rises && !group.contains("---------")
    };
    if groups().filter(is_row).count() < 6 {
        return false;
    }
    take(Part::End);
    groups().for_each(|group| take(Part::Row(Row::of_chars(group))));
    true
}
