//! SudokuWiki's packed boards: two characters a cell, in base 36 after `S9B`, or else in base 32.

use itertools::Itertools;

use crate::board::{Cell, Digit, Marks, Position};
use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::format::names::mentions;
use crate::format::syntax::layers::digits_of;
use crate::format::syntax::{FEWEST_CELLS, Token, link, run, token, variants};

const DAMAGED: Cause = Cause::Damaged("SudokuWiki link");
/// Of the 162 characters of a board.
const NEARLY_WHOLE: usize = 150;
/// In `S9B`, what is added to the digit of an entry, and to the mask of an empty cell.
const ENTRY: u32 = 9;
const MASK: u32 = 18;

pub fn read(word: &str) -> Option<Parsed> {
    let board = link::after(word, "bd=");
    let site =
        word.split('?').next().filter(|address| mentions(address, &["sudokuwiki", "scanraid"]));
    let page = site
        .and_then(|address| address.rsplit_once('/'))
        .map(|(_, page)| page)
        .filter(|_| board.is_some());
    let has_shape =
        board.is_some() && ["shape=", "jigmap="].iter().any(|key| link::after(word, key).is_some());
    let code = board.unwrap_or(word);
    let variant_prefix = code.get(..3).filter(|prefix| {
        prefix.ends_with("9B")
            && !prefix.starts_with('S')
            && prefix.starts_with(char::is_uppercase)
            && code.len() > 150
    });
    let rule = page
        .filter(|page| variants::names_a_variant(page) || mentions(page, &["color"]))
        .or(has_shape.then_some("jigsaw regions"))
        .or(variant_prefix);
    if let Err(cause) = variants::expect_none(rule) {
        return Some(Err(cause));
    }
    // The solvers of other variants take the same board as the classic one does.
    let is_classic =
        |page: &str| matches!(&*page.to_lowercase(), "" | "sudoku.htm" | "sudoku.aspx");
    let Some(page) = page.filter(|page| !is_classic(page)) else {
        return packed(word);
    };
    let plain = || run::position(code.split(['&', '#']).next().unwrap_or_default());
    let parsed = packed(word).unwrap_or_else(plain);
    Some(parsed.and_then(|position| variants::unless_classic(position, Some(page))))
}

fn packed(word: &str) -> Option<Parsed> {
    if let Some(code) = link::after(word, "S9B") {
        return Some(position(link::code(code), 36, s9b).ok_or(DAMAGED));
    }
    let board = link::after(word, "bd=");
    let code = link::code(board.unwrap_or(word.trim_start_matches(['+', '-', '.'])));
    is_in_base_32(code, board.is_some()).then(|| position(code, 32, base_32).ok_or(DAMAGED))
}

/// Whether `code` starts like a board in base 32, whole or not. After `bd=` it takes less to tell.
fn is_in_base_32(code: &str, is_board: bool) -> bool {
    let start = &code[..code.floor_char_boundary(NEARLY_WHOLE)];
    let fewest = if is_board { FEWEST_CELLS } else { NEARLY_WHOLE };
    // Plain cells have one letter for a blank at most, and one for a slip.
    let letters = || start.matches(char::is_alphabetic).unique().count();
    start.len() >= fewest
        && start.chars().all(|character| character.is_digit(32))
        // A 9, placed or not, takes a letter past `f`, which a hash does not have.
        && code.contains(|character: char| character.is_digit(32) && !character.is_ascii_hexdigit())
        && (code.len() == 162 || letters() > 2)
}

/// The link has one layer of marks. It holds the notes, unless that would lose crossings-out.
pub fn write(position: &Position) -> String {
    let left = position.all_candidates();
    let allowed = Marks::new(position.grid());
    let holds_notes = !position.notes().is_empty() && left == *allowed.candidates();
    let marks = if holds_notes { *position.notes() } else { left };
    let number = |cell| match (position.entry(cell), position.grid().get(cell)) {
        (Some(entry), _) => ENTRY + u32::from(entry.get()),
        (None, Some(given)) => given.get().into(),
        (None, None) => {
            let mask: u32 = marks.digits_in(cell).iter().map(|digit| 1 << digit.index()).sum();
            if mask == 0 { 0 } else { MASK + mask }
        }
    };
    let places = Cell::all().map(number).flat_map(|number| [number / 36, number % 36]);
    let code: String = places.filter_map(|place| char::from_digit(place, 36)).collect();
    format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{code}")
}

fn position(code: &str, base: u32, cell: fn(u32) -> Option<Token>) -> Option<Position> {
    let pairs = code.chars().tuples();
    let cells = pairs.map(|(high, low)| cell(high.to_digit(base)? * base + low.to_digit(base)?));
    let tokens = cells.collect::<Option<Vec<_>>>().filter(|_| code.len() == 162)?;
    token::position(&tokens, true).ok()
}

fn s9b(number: u32) -> Option<Token> {
    match number {
        0 => Some(Token::Empty),
        1..=ENTRY => Digit::new(number as u8).map(Token::Given),
        10..=MASK => Digit::new((number - ENTRY) as u8).map(Token::Entry),
        _ => (number - MASK < 1 << 9).then(|| Token::marks(digits_of((number - MASK).into()))),
    }
}

/// The lowest bit marks a given, and the rest are a mask. An entry looks like a last candidate.
fn base_32(number: u32) -> Option<Token> {
    let digits = digits_of((number >> 1).into());
    match (digits.only(), number & 1 == 1) {
        (digit, true) => digit.map(Token::Given),
        (Some(digit), false) => Some(Token::Entry(digit)),
        (None, false) if digits.is_empty() => Some(Token::Empty),
        (None, false) => Some(Token::marks(digits)),
    }
}
