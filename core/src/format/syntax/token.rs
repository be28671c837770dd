//! One cell as it was written.

use itertools::Itertools;

use crate::board::{Candidates, Cell, Cells, Digit, Digits, Position};
use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::printable::printable;

/// From this many cells on, a line is a puzzle gone wrong rather than a row or a number.
pub const FEWEST_CELLS: usize = 30;
/// No puzzle with one solution has fewer.
pub const FEWEST_GIVENS: usize = 17;

/// What forum posts put around candidates to point them out, besides a letter or two.
const MARKUP: &str = "*#+-^@%$&!~'\"`_=/()[]{}<>";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Given(Digit),
    /// `+5`, or SudoCue's `u5`.
    Entry(Digit),
    /// An empty cell, with the character that stands for it.
    Blank(char),
    /// An empty field, which is a blank inside a grid and a margin beside it.
    Empty,
    /// Candidates, with their text. In a grid with blanks they may be a slip instead.
    Marks(Digits, String),
    Odd(String),
}

impl Token {
    /// The cells of characters that touch, with `+` before an entry.
    pub fn of_run(run: &str) -> Vec<Self> {
        let cells = run.chars().peekable().batching(|rest| {
            let first = rest.next()?;
            let entry = rest.next_if(|&next| first == '+' && digit(next).is_some());
            Some(entry.and_then(digit).map_or_else(|| Self::of_char(first), Self::Entry))
        });
        cells.collect()
    }

    /// The cell that a whole word, field or list item stands for.
    pub fn of_word(word: &str) -> Self {
        if let &[byte @ b'0'..=b'9'] = word.as_bytes() {
            return Self::of_char(byte.into());
        }
        let word = unquoted(word);
        let word = word.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(word);
        let blanks = ["-1", "null", "none", "nil", "na", "nan", "undefined", "&nbsp;"];
        let is_blank = || blanks.iter().any(|blank| word.eq_ignore_ascii_case(blank));
        match word.chars().next() {
            None => Self::Empty,
            Some(first) if word.len() == 1 || Self::is_float(word) => Self::of_char(first),
            _ if is_blank() => Self::Blank('.'),
            _ => Self::of_marks(word).unwrap_or_else(|| Self::Odd(word.into())),
        }
    }

    /// NumPy and spreadsheets write a digit as `9.`, `9.0` or `9E+00`.
    pub fn is_float(word: &str) -> bool {
        let [b'0'..=b'9', rest @ ..] = word.as_bytes() else { return false };
        let is_zeros = |text: &[u8]| text.iter().all(|&byte| byte == b'0');
        let mut parts = rest.splitn(2, |byte| matches!(byte, b'e' | b'E'));
        match (parts.next().unwrap_or_default(), parts.next()) {
            ([b'.', fraction @ ..], None) => is_zeros(fraction),
            ([b'.', fraction @ ..] | fraction @ [], Some([b'+', power @ ..])) => {
                is_zeros(fraction) && is_zeros(power) && !power.is_empty()
            }
            _ => false,
        }
    }

    fn of_char(character: char) -> Self {
        match digit(character) {
            Some(digit) => Self::Given(digit),
            None if is_cell(character) => Self::Blank(character),
            None => Self::Odd(character.into()),
        }
    }

    fn of_marks(word: &str) -> Option<Self> {
        let digits: Digits = word.chars().filter_map(digit).collect();
        let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
        let markup = word.chars().filter(|&character| MARKUP.contains(character)).count();
        let is_entry = word.len() == 2 && word.starts_with(['+', 'u']);
        match digits.only() {
            // One underscore beside a digit is a blank that has lost its space.
            _ if word.starts_with('_') != word.ends_with('_') && word.len() == 2 => None,
            _ if letters > 2 || digits.len() + letters + markup < word.len() => None,
            Some(digit) if is_entry => Some(Self::Entry(digit)),
            Some(digit) if letters == 0 && is_placed(word) => Some(Self::Given(digit)),
            _ => (!digits.is_empty() || word == "()").then(|| Self::Marks(digits, word.into())),
        }
    }

    /// An empty cell with just `digits` for candidates.
    pub fn marks(digits: Digits) -> Self {
        Self::Marks(digits, format!("({digits})"))
    }

    pub const fn is_blank(&self) -> bool {
        matches!(self, Self::Blank(_) | Self::Empty)
    }

    pub const fn is_marks(&self) -> bool {
        matches!(self, Self::Marks(..))
    }

    pub const fn is_odd(&self) -> bool {
        matches!(self, Self::Odd(_))
    }

    /// The number that this would be as the label of a row or a column.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Given(digit) => Some(digit.get().into()),
            Self::Marks(digits, text) if is_placed(text) => Some(digits.only()?.get().into()),
            _ => (*self == Self::Blank('0')).then_some(0),
        }
    }
}

pub const fn is_cell(character: char) -> bool {
    matches!(character, '0'..='9' | '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

/// Whether `text` has a name like `r5c7` in it, as the steps of a solution do.
pub fn has_coordinates(text: &str) -> bool {
    let is_name = |(at, _): (usize, &str)| {
        let rows = text[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit());
        rows.len() + at + 1 < text.len()
            && rows.strip_prefix(['c', 'C']).is_some_and(|rest| rest.starts_with(char::is_numeric))
    };
    text.match_indices(['r', 'R']).any(is_name)
}

pub fn digit(character: char) -> Option<Digit> {
    Digit::new(character.to_digit(10)? as u8)
}

pub fn unquoted(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`'))
}

/// Only a candidate is put in parentheses, or marked with a minus for removal.
fn is_placed(digit: &str) -> bool {
    !digit.contains(['(', '-'])
}

/// The one odd character that all of `blanks` are. One that stands only once is a slip.
pub fn own_blank<'a>(blanks: impl Iterator<Item = &'a Token>) -> Option<char> {
    let blanks = blanks.filter(|token| !matches!(token, Token::Given(_) | Token::Entry(_)));
    let Ok((2.., Token::Odd(text))) = blanks.dedup_with_count().exactly_one() else { return None };
    text.parse().ok()
}

/// The position that exactly 81 tokens stand for.
pub fn whole(tokens: &[Token]) -> Parsed {
    match tokens.len() {
        81 => position(tokens, false),
        length @ (16 | 36 | 256 | 625) => Err(Cause::Size(length.isqrt())),
        length => Err(Cause::CellCount(length)),
    }
}

/// The position that starts with `tokens`. Among blanks, `27` is a slip and not two candidates,
/// unless marks are expected. A letter may stand for every blank, as `O` does for a zero, and so
/// may a byte that does not decode.
pub fn position(tokens: &[Token], expects_marks: bool) -> Parsed {
    let has_marks = expects_marks || !tokens.iter().any(Token::is_blank);
    let has_letters = own_blank(tokens.iter())
        .is_some_and(|blank| blank.is_alphabetic() || blank == char::REPLACEMENT_CHARACTER);
    let mut position = Position::default();
    let mut marks = Candidates::NONE;
    let mut emptied = Cells::NONE;
    for (cell, token) in Cell::all().zip(tokens) {
        match token {
            &Token::Given(digit) => position.set_given(cell, Some(digit)),
            &Token::Entry(digit) => position.set_entry(cell, Some(digit)),
            Token::Marks(digits, text) if has_marks => match digits.only() {
                digit @ Some(_) if is_placed(text) => position.set_given(cell, digit),
                _ if digits.is_empty() => emptied |= cell,
                _ => marks |= Candidates::of(*digits, cell),
            },
            Token::Marks(_, text) | Token::Odd(text) if !has_letters => {
                return Err(Cause::OddCell(cell, printable(text)));
            }
            _ => {}
        }
    }
    // In a grid that is otherwise full, two digits are a slip unless the cell can be either.
    if let Some(cell) = position.grid().blanks().only()
        && let Some(Token::Marks(digits, text)) = tokens.get(cell.index())
        && !expects_marks
        && digits.len() > 1
        && !digits.is_within(position.candidates(cell))
    {
        return Err(Cause::OddCell(cell, printable(text)));
    }
    if !emptied.is_empty() {
        position.cross_out(Candidates::of(Digits::ALL, emptied) & position.all_candidates());
    }
    Ok(position.with_marks(marks, Candidates::NONE))
}
