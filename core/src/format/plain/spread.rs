//! One puzzle on a line, with its cells apart: in rows, in thirds, or one by one.

use itertools::Itertools;

use crate::format::found::Parsed;
use crate::format::syntax::{FEWEST_CELLS, Row, Style, Token, is_cell, margins, run, split};

pub fn read(text: &str) -> Option<Parsed> {
    if text.len() < FEWEST_CELLS {
        return None;
    }
    rows(text).or_else(|| thirds(text)).or_else(|| one_by_one(text))
}

pub fn is_delimiter(character: char) -> bool {
    !character.is_ascii_digit()
        && character != '.'
        && (character.is_whitespace() || ",;:|\"'`=&/\\#<>()[]{}".contains(character))
}

/// Rows side by side, as in `940020700 001004009 ...`.
fn rows(text: &str) -> Option<Parsed> {
    let is_group = |word: &&str| {
        (7..run::SHORTEST_PART).contains(&word.len()) && word.matches(|c| !is_cell(c)).count() <= 1
    };
    let groups = text.split(is_delimiter).filter(is_group).take(81).collect_vec();
    // All nine digits in order are candidates, and only dashes are a rule.
    let is_row = |group: &&&str| group.len() == 9 && !matches!(**group, "123456789" | "---------");
    if groups.iter().filter(is_row).count() < 6 {
        return None;
    }
    let style = Style::Touching { words: 1, first: 9 };
    let rows = groups.iter().map(|it| Row { style, ..Row::of(Token::of_run(it)) }).collect_vec();
    Some(margins::grid(&rows.iter().collect_vec(), false).parsed)
}

/// Thirds of the rows or of the grid side by side, as in `940 020 700 ...`, give or take a slip.
fn thirds(text: &str) -> Option<Parsed> {
    let text = text.rsplit([':', '=']).next().filter(|text| text.contains(char::is_numeric))?;
    [3, 27].into_iter().find_map(|width: usize| {
        let is_group = |word: &&str| word.len().abs_diff(width) < 2 && word.chars().all(is_cell);
        let groups = text.split(is_delimiter).filter(is_group).take(81).collect_vec();
        (groups.len().abs_diff(81 / width) < 2).then(|| run::position(&groups.concat()))
    })
}

/// Cells that stand apart, perhaps after a name, as in `Puzzle 7: 9 4 0 ...`.
fn one_by_one(text: &str) -> Option<Parsed> {
    let named = text.rsplit_once([':', '=']).map(|(_, cells)| split::row(cells));
    let row = named.filter(|row| row.tokens.len() >= 81).unwrap_or_else(|| split::row(text));
    let is_drawn = !text.contains(char::is_numeric)
        && (row.tokens.len() != 81 || text.contains(['-', '_', '*', '=', '~']));
    if is_drawn { None } else { of_row(&row) }
}

/// The puzzle in a `row` that is long enough for one.
pub fn of_row(row: &Row) -> Option<Parsed> {
    // Where blanks are written out, a last comma is not one.
    let tokens = row.tokens.strip_suffix(&[Token::Empty]).filter(|_| row.spells_blanks());
    let tokens = tokens.unwrap_or(&row.tokens);
    // With letters in it, a shorter line is a time or a code.
    let fewest = if row.count(Token::is_odd) == 0 { FEWEST_CELLS } else { run::NEARLY_WHOLE };
    let is_puzzle = tokens.len() >= fewest && row.is_plausible() && !row.is_empty();
    // Larger numbers are pencil marks or a larger Sudoku only in about the right count.
    let are_scores =
        row.count(Token::is_marks) * 4 > tokens.len() && tokens.len() < run::NEARLY_WHOLE;
    (is_puzzle && !are_scores).then(|| run::of_tokens(tokens))
}
