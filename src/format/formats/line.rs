//! 81 cells on a line, alone or among other fields: an id, a rating, a solution, a link's address.

use itertools::Itertools;
use regex::regex;

use crate::format::ahead::Ahead;
use crate::format::companions::{self, continues};
use crate::format::error::Cause;
use crate::format::record::{Found, Kind, Parsed};
use crate::format::syntax::{FEWEST_CELLS, Line, Row, Token, is_cell, margins, split, token};

/// Beside a good puzzle, a shorter run is taken for a hash or a count.
pub const FEWEST_BESIDE_PUZZLE: usize = 70;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let &Line { number, ref text, .. } = ahead.next()?;
    let found = |run: &str| {
        let parsed = position(run);
        let has_blanks =
            || run.contains(|character| is_cell(character) && token::digit(character).is_none());
        let is_meant = parsed.is_ok() || run.len() >= FEWEST_BESIDE_PUZZLE && has_blanks();
        vec![Found {
            line: number,
            parsed,
            kind: if is_meant { Kind::Line } else { Kind::Doubtful },
        }]
    };
    let mut found = companions::of_record(runs(text).map(found));
    // The same puzzle further on is its saved state.
    found.dedup_by(|later, earlier| {
        earlier.digits().zip(later.digits()).is_some_and(|(a, b)| continues(a, b))
    });
    found.iter_mut().for_each(|found| found.kind = Kind::Line);
    let has_puzzle = found.iter().filter_map(Found::digits).any(|grid| !grid.is_full());
    let parsed = match text.split(is_delimiter).find(|field| !has_puzzle && is_rounded(field)) {
        Some(number) => Err(Cause::Rounded(number.into())),
        None if found.is_empty() && text.len() >= FEWEST_CELLS => {
            groups(text).or_else(|| separate_cells(text))?
        }
        None => return Some(found).filter(|found| !found.is_empty()),
    };
    Some(vec![Found::line(number, parsed)])
}

/// The position in a run of cells that touch.
pub fn position(run: &str) -> Parsed {
    match run.chars().filter(|&character| character != '+').count() {
        count @ 730.. => Err(Cause::CellCount(count)),
        _ => of_tokens(&Token::of_run(run)),
    }
}

/// Whether `field` is meant as a puzzle, unlike a hash, a long word or a line of dashes.
pub fn is_run(field: &str) -> bool {
    let count = |test: fn(char) -> bool| field.matches(test).count();
    let (length, digits) = (count(|character| character != '+'), count(|c| c.is_ascii_digit()));
    let odd = length - count(is_cell);
    let has_odd_blank = || field.chars().filter(|c| !c.is_ascii_digit()).all_equal();
    match length {
        81 if digits == 0 => odd == 0 && !field.contains(['-', '_', '*']),
        81 => odd <= 16 || digits >= 17,
        70.. => digits > 0 && (odd * 5 <= length || has_odd_blank()),
        _ => digits > 0 && odd <= 1 && field.len() >= FEWEST_CELLS,
    }
}

/// 81 cells, or those and their solution's.
fn of_tokens(tokens: &[Token]) -> Parsed {
    let halves = tokens.split_at_checked(81).filter(|_| tokens.len() == 162);
    match halves.map(|(first, second)| (token::whole(first), token::whole(second))) {
        Some((Ok(puzzle), Ok(next)))
            if next.grid().is_full() && continues(puzzle.grid(), next.grid()) =>
        {
            Ok(puzzle)
        }
        _ => token::whole(tokens),
    }
}

fn is_delimiter(character: char) -> bool {
    character.is_whitespace() || ",;:|\"'`=&/\\#<>()[]{}".contains(character)
}

/// Whether `field` is like `9.4002E+80`.
fn is_rounded(field: &str) -> bool {
    regex!(r"^[0-9]{1,20}(\.[0-9]{0,99})?[Ee]\+0?([5-7][0-9]|80)$").is_match(field)
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    let is_link = text.contains("://") || text.contains("www.");
    let is_sentence = text.split_whitespace().nth(2).is_some();
    let has_hash_blanks = text.trim().len() == 81 && text.matches('#').count() > 1;
    let fields = text
        .split(move |c| is_delimiter(c) && !(has_hash_blanks && c == '#') || is_link && c == '?');
    let run = move |field| {
        in_link(field).filter(|_| is_link).unwrap_or(unpunctuated(field, is_sentence && !is_link))
    };
    fields.filter(|field| field.len() >= FEWEST_CELLS).map(run).filter(|run| is_run(run))
}

/// `field` without the stop of a sentence or the stars of Markdown, where they cannot be blanks.
fn unpunctuated(field: &str, is_sentence: bool) -> &str {
    let cells = |text: &str| text.len() - text.matches('+').count();
    let is_puzzle = |rest: &str| {
        cells(rest) >= 81 || is_sentence && rest.contains(|c| token::digit(c).is_none())
    };
    let rest = field
        .strip_suffix(['.', '?', '!'])
        .filter(|rest| !rest.contains(&field[rest.len()..]) && is_puzzle(rest));
    let run = rest.unwrap_or(field);
    let inside = |mark| run.strip_prefix(mark)?.strip_suffix(mark).filter(|rest| cells(rest) == 81);
    ["**", "__", "*", "_", "***"].into_iter().find_map(inside).unwrap_or(run)
}

/// The cells in a part of a link, without a name or an extension that touches them. They have one
/// kind of blank, so that the dot of `.html` cannot make up for a missing zero.
fn in_link(field: &str) -> Option<&str> {
    let pieces = |blank| field.split(move |c| !matches!(c, '1'..='9') && c != blank);
    ['0', '.', '-', '_']
        .into_iter()
        .flat_map(pieces)
        .find(|piece| piece.len() == 81 && !field.chars().all(is_cell))
}

/// Rows side by side, as in `940020700 001004009 ...`.
fn groups(text: &str) -> Option<Parsed> {
    let is_group = |field: &&str| {
        (7..=11).contains(&field.len()) && field.matches(|c| !is_cell(c)).count() <= 1
    };
    let groups = text.split(is_delimiter).filter(is_group).take(81).collect_vec();
    // Rising digits are candidates, and only dashes are a rule.
    let rises = |group: &str| group.bytes().is_sorted_by(|a, b| b'0' < *a && a < b);
    groups
        .iter()
        .filter(|&&group| group.len() == 9 && !rises(group) && group != "---------")
        .nth(5)?;
    let rows =
        groups.into_iter().map(|group| Row { is_compact: true, ..Row::of(Token::of_run(group)) });
    Some(margins::position(&rows.collect_vec(), false))
}

/// Cells that stand apart, perhaps after a name, as in `Puzzle 7: 9 4 0 ...`.
fn separate_cells(text: &str) -> Option<Parsed> {
    let named = text.rsplit_once([':', '=']).map(|(_, cells)| split::row(cells));
    let mut row = named.filter(|row| row.tokens.len() >= 81).unwrap_or_else(|| split::row(text));
    if row.spells_blanks() {
        // Where blanks are written out, a last comma is not one.
        row.tokens.pop_if(|last| *last == Token::Empty);
    }
    let is_drawn = !text.contains(char::is_numeric)
        && (row.tokens.len() != 81 || text.contains(['-', '_', '*', '=', '~']));
    let is_puzzle = row.tokens.len() >= FEWEST_CELLS && row.is_plausible() && !row.is_empty();
    (is_puzzle && !is_drawn).then(|| of_tokens(&row.tokens))
}
