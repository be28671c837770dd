//! 81 cells on a line, alone or among other fields: an id, a rating, a solution, a link's address.

use itertools::Itertools;

use crate::board::{Grid, Position};
use crate::format::companions::{continues, is_companion};
use crate::format::error::Cause;
use crate::format::printable;
use crate::format::record::Parsed;
use crate::format::rows::margins;
use crate::format::syntax::row::Row;
use crate::format::syntax::token::{self, FEWEST_CELLS, Token, is_cell};
use crate::format::syntax::{link, split};

/// Beside a good puzzle, a shorter run is taken for a hash or a count.
pub const FEWEST_BESIDE_PUZZLE: usize = 70;

pub fn read(text: &str) -> Vec<Parsed> {
    let mut puzzles = runs(text);
    let has_puzzle = puzzles.iter().flatten().any(|position| !position.grid().is_full());
    if !has_puzzle && let Some(number) = text.split(is_delimiter).find(|field| is_rounded(field)) {
        return vec![Err(Cause::Other(format!(
            "a spreadsheet such as Excel has rounded the puzzle to the number {}, and its cells are \
             lost; format the column as text before the puzzle goes in, or use dots for blanks",
            printable(number)
        )))];
    } else if puzzles.is_empty() && text.len() >= FEWEST_CELLS {
        puzzles.extend(groups(text).or_else(|| separate_cells(text)));
    }
    puzzles
}

/// Refuses a link that is all of `text` and that no format has read.
pub fn read_id(text: &str) -> Vec<Parsed> {
    let sites = ["sudokupad.app/", "crackingthecryptic.com/", "sudoku.coach/", "f-puzzles.com/"];
    let link = text.split_whitespace().exactly_one().unwrap_or_default();
    let is_id = |site| link::after(link, site).is_some_and(|path| !path.is_empty());
    let words = "the link holds no cells, at most the id of a puzzle, and nothing is fetched";
    Vec::from_iter(sites.into_iter().any(is_id).then(|| Err(Cause::Other(words.into()))))
}

/// The position in a run of cells that touch.
pub fn position(run: &str) -> Parsed {
    let count = run.chars().filter(|&character| character != '+').count();
    if count > 729 {
        Err(Cause::CellCount(count))
    } else {
        of_tokens(&Token::of_chars(run.chars()))
    }
}

/// Whether `field` is meant as a puzzle, unlike a hash, a long word or a line of dashes.
pub fn is_run(field: &str) -> bool {
    if field.len() < FEWEST_CELLS {
        return false;
    }
    let count = |test: fn(char) -> bool| field.chars().filter(|&c| test(c)).count();
    let length = count(|character| character != '+');
    let digits = count(|character| character.is_ascii_digit());
    let odd = length - count(is_cell);
    let has_odd_blank = || field.chars().filter(|c| !c.is_ascii_digit()).all_equal();
    match length {
        81 if digits == 0 => odd == 0 && !field.contains(['-', '_', '*']),
        81 => odd <= 16 || digits >= 17,
        70.. => digits > 0 && (odd * 5 <= length || has_odd_blank()),
        _ => digits > 0 && odd <= 1,
    }
}

/// 81 cells, or those and their solution's.
fn of_tokens(tokens: &[Token]) -> Parsed {
    let halves = tokens.split_at_checked(81).filter(|_| tokens.len() == 162);
    match halves.map(|(first, second)| (token::whole(first), token::whole(second))) {
        Some((Ok(puzzle), Ok(next))) if solves(&puzzle, next.grid()) => Ok(puzzle),
        _ => token::whole(tokens),
    }
}

fn solves(puzzle: &Position, grid: &Grid) -> bool {
    grid.is_full() && continues(puzzle.grid(), grid)
}

fn is_delimiter(character: char) -> bool {
    character.is_whitespace() || ",;:|\"'`=&/\\#<>()[]{}".contains(character)
}

/// A full grid beside a puzzle, even a broken one, is its solution, whichever comes first.
fn runs(text: &str) -> Vec<Parsed> {
    let is_link = text.contains("://") || text.contains("www.");
    let is_sentence = text.split_whitespace().nth(2).is_some();
    let has_hash_blanks = text.trim().len() == 81 && text.matches('#').count() > 1;
    let fields =
        text.split(|c| is_delimiter(c) && !(has_hash_blanks && c == '#') || is_link && c == '?');
    let fields = fields.filter(|field| field.len() >= FEWEST_CELLS);
    let runs =
        fields.map(|field| if is_link { in_link(field) } else { unpunctuated(field, is_sentence) });
    let mut read = runs.filter(|run| is_run(run)).map(|run| (run, position(run))).collect_vec();

    let is_puzzle = |(run, parsed): &(&str, Parsed)| match parsed {
        Ok(position) => !is_companion(position.grid()),
        Err(_) => run.contains(|character| is_cell(character) && token::digit(character).is_none()),
    };
    if !read.iter().any(|one| one.1.is_ok() && is_puzzle(one)) {
        return Vec::from_iter(read.into_iter().find_or_first(is_puzzle).map(|(_, parsed)| parsed));
    }
    read.retain(|one| one.0.len() >= FEWEST_BESIDE_PUZZLE && is_puzzle(one));
    // The same puzzle further on is its saved state.
    read.dedup_by(|(_, later), (_, earlier)| {
        matches!((earlier, later), (Ok(earlier), Ok(later)) if continues(earlier.grid(), later.grid()))
    });
    read.into_iter().map(|(_, parsed)| parsed).collect()
}

/// `field` without the stop of a sentence or the stars of Markdown, where they cannot be blanks.
fn unpunctuated(field: &str, is_sentence: bool) -> &str {
    let cells = |text: &str| text.len() - text.matches('+').count();
    let mut run = field;
    if let Some(rest) = run.strip_suffix(['.', '?', '!'])
        && !rest.contains(&run[rest.len()..])
        && (cells(rest) >= 81
            || is_sentence && !rest.bytes().all(|byte| matches!(byte, b'1'..=b'9')))
    {
        run = rest;
    }
    let inside = |mark| run.strip_prefix(mark)?.strip_suffix(mark).filter(|rest| cells(rest) == 81);
    ["**", "__", "*", "_", "***"].into_iter().find_map(inside).unwrap_or(run)
}

/// The cells in a part of a link, without a name or an extension that touches them. They have one
/// kind of blank, so that the dot of `.html` cannot make up for a missing zero.
fn in_link(field: &str) -> &str {
    let pieces = |blank| field.split(move |c| !matches!(c, '1'..='9') && c != blank);
    let cells = ['0', '.', '-', '_'].into_iter().flat_map(pieces).find(|piece| piece.len() == 81);
    cells.filter(|_| !field.chars().all(is_cell)).unwrap_or_else(|| unpunctuated(field, false))
}

/// Whether `field` is like `9.4002E+80`.
fn is_rounded(field: &str) -> bool {
    field.split_once(['E', 'e']).is_some_and(|(digits, power)| {
        let is_large = power.starts_with('+')
            && power.parse().is_ok_and(|power: u8| (50..=80).contains(&power));
        is_large && digits.parse::<f64>().is_ok()
    })
}

/// Rows side by side, as in `940020700 001004009 ...`.
fn groups(text: &str) -> Option<Parsed> {
    let is_group = |field: &&str| {
        (7..=11).contains(&field.len()) && field.chars().filter(|&c| !is_cell(c)).count() <= 1
    };
    let groups = || text.split(is_delimiter).filter(is_group);
    // Rising digits are candidates, and only dashes are a rule.
    let is_row = |group: &&str| {
        let rises = group.bytes().is_sorted_by(|a, b| b'0' < *a && a < b);
        group.len() == 9 && !rises && !group.contains("---------")
    };
    groups().filter(is_row).nth(5)?;
    let row =
        |group: &str| Row { is_compact: true, ..Row::of_tokens(Token::of_chars(group.chars())) };
    let rows = groups().take(81).map(|group| (row(group), 1)).collect_vec();
    Some(margins::position_of(&rows, false).map_err(|error| error.cause().clone()))
}

/// Cells that stand apart, perhaps after a name, as in `Puzzle 7: 9 4 0 ...`.
fn separate_cells(text: &str) -> Option<Parsed> {
    let text = Some(text).filter(|text| text.len() <= split::LONGEST_ROW)?;
    let named = text.rsplit_once([':', '=']).map(|(_, cells)| split::row(cells));
    let mut row = named.filter(|row| row.tokens.len() >= 81).unwrap_or_else(|| split::row(text));
    if row.tokens.iter().any(|token| matches!(token, Token::Blank(_))) {
        // Where blanks are written out, a last comma is not one.
        row.tokens.pop_if(|last| *last == Token::Empty);
    }
    let is_drawn = !text.contains(char::is_numeric)
        && (row.tokens.len() != 81 || text.contains(['-', '_', '*', '=', '~']));
    let is_puzzle = row.tokens.len() >= FEWEST_CELLS && row.is_plausible() && !row.is_empty();
    (is_puzzle && !is_drawn).then(|| of_tokens(&row.tokens))
}
