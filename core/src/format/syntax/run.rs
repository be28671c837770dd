//! A run: cells that touch, as the 81 of a puzzle on one line do.

use itertools::Itertools;

use super::token::{self, FEWEST_CELLS, FEWEST_GIVENS, Token, is_cell};
use crate::board::Grid;
use crate::format::error::Cause;
use crate::format::found::{FormatNames, Found, Kind, Parsed, continues};

pub const NAMES: FormatNames = &["line", "link", "csv", "opensudoku"];

/// So many cells are a puzzle, whatever they look like.
pub const NEARLY_WHOLE: usize = 70;
/// So many are part of one, if they have the blanks and the scattered digits of a puzzle.
pub const SHORTEST_PART: usize = 18;
/// The cells of a puzzle of 16 by 16.
const HEXADOKU: usize = 256;

/// The grid in 81 digits and dots.
#[inline]
pub fn bare(text: &[u8]) -> Option<Grid> {
    let cells: &[u8; 81] = text.try_into().ok()?;
    let mut numbers = [0; 81];
    // Without an early exit this compiles to vector instructions.
    for (number, &cell) in numbers.iter_mut().zip(cells) {
        *number = if cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
    }
    Grid::from_numbers(numbers)
}

/// The grid in a `line` of 81 digits and dots, and then spaces or a comment at most.
#[inline]
pub fn before_comment(line: &str) -> Option<Grid> {
    let (cells, rest) = line.as_bytes().split_at_checked(81)?;
    let is_comment = || {
        rest.starts_with(b" ")
            && !rest.contains(&b'|')
            && matches!(rest.trim_ascii(), [] | [b'#', b' ' | b'a'..=b'z', ..] | [b'/', b'/', ..])
    };
    if rest.is_empty() || is_comment() { bare(cells) } else { None }
}

/// What `run` comes to. One that is broken may be a hash or a count instead.
pub fn found(line: usize, run: &str) -> Found {
    let parsed = position(run);
    let is_meant =
        parsed.is_ok() || run.len() >= NEARLY_WHOLE && run.contains(is_blank) || is_part(run);
    Found::new(if is_meant { Kind::Line } else { Kind::Doubtful }, line, parsed).in_format(NAMES)
}

pub fn position(run: &str) -> Parsed {
    if let Some(givens) = bare(run.as_bytes()) {
        return Ok(givens.into());
    }
    match length(run) {
        count @ 730.. => Err(Cause::CellCount(count)),
        _ => of_tokens(&Token::of_run(run)),
    }
}

/// The position in 81 cells, or in those and their solution's.
pub fn of_tokens(tokens: &[Token]) -> Parsed {
    if tokens.len() == 162
        && let Ok(puzzle) = token::whole(&tokens[..81])
        && let Ok(solution) = token::whole(&tokens[81..])
        && solution.grid().is_full()
        && !puzzle.grid().is_full()
        && continues(puzzle.grid(), solution.grid())
    {
        return Ok(puzzle);
    }
    token::whole(tokens)
}

/// How many cells `run` has. The `+` before an entry is none.
pub fn length(run: &str) -> usize {
    run.chars().filter(|&character| character != '+').count()
}

/// Whether `word` is meant as a puzzle, unlike a hash, a long word or a line of dashes.
pub fn is_run(word: &str) -> bool {
    if word.len() < FEWEST_CELLS {
        return false;
    }
    let length = length(word);
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let odd = length - word.chars().filter(|&character| is_cell(character)).count();
    let has_odd_blank = || word.chars().filter(|c| !c.is_ascii_digit()).all_equal();
    match length {
        81 if digits == 0 => odd == 0 && !word.contains(['-', '_', '*']),
        81 => odd <= 16 || digits >= FEWEST_GIVENS,
        HEXADOKU if word.matches(is_blank).count() * 4 > length && odd > 0 => true,
        // A whole puzzle that something else was joined to.
        82.. if word[..word.floor_char_boundary(81)].contains("..")
            && bare(&word.as_bytes()[..81]).is_some() =>
        {
            true
        }
        NEARLY_WHOLE.. => digits > 0 && (odd * 5 <= length || has_odd_blank()),
        _ => digits > 0 && odd <= 1,
    }
}

/// Whether `word` is like the start of a puzzle, and unlike an id, a count or a row of leaders.
pub fn is_part(word: &str) -> bool {
    let shortest = if word.contains('0') { FEWEST_CELLS } else { SHORTEST_PART };
    word.len() >= shortest
        && word.chars().all(|c| is_cell(c) || c == '+')
        && word.matches(is_blank).count() * 3 >= word.len()
        && word.split(is_blank).filter(|digits| digits.contains(char::is_numeric)).count() > 2
}

/// Whether `word` is like `9.4002E+80`, which a spreadsheet makes of 81 digits.
pub fn is_rounded(word: &str) -> bool {
    word.contains('+')
        && regex!(r"^[0-9]{1,20}([.,][0-9]{0,99})?[Ee]\+0?([5-7][0-9]|80)$").is_match(word)
}

fn is_blank(character: char) -> bool {
    is_cell(character) && token::digit(character).is_none()
}
