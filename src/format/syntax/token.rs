//! One cell as it was written.

use std::iter;

use itertools::Itertools;

use super::cells::{self, Content};
use crate::board::{Cell, Digit, Digits, Position};
use crate::format::error::Cause;
use crate::format::printable;
use crate::format::record::Parsed;

/// From this many cells on, a line is a puzzle gone wrong rather than a row or a number.
pub const FEWEST_CELLS: usize = 30;

const BLANKS: &str = ".0_-*xX?";
const BLANK_WORDS: [&str; 8] = ["-1", "null", "none", "nil", "nan", "na", "undefined", "&nbsp;"];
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
    /// Several digits, or one with a mark that a placed digit would not have; and the text.
    Marks(Digits, String),
    /// Anything else, made printable.
    Odd(String),
}

impl Token {
    pub fn odd(text: &str) -> Self {
        Self::Odd(printable(text))
    }

    pub fn of_char(character: char) -> Self {
        match digit(character) {
            Some(digit) => Self::Given(digit),
            None if BLANKS.contains(character) => Self::Blank(character),
            None => Self::odd(&character.to_string()),
        }
    }

    /// The cells of characters that touch, with `+` before an entry.
    pub fn of_chars(characters: impl Iterator<Item = char>) -> Vec<Self> {
        let mut characters = characters.peekable();
        let next = || {
            let first = characters.next()?;
            let entry = characters.next_if(|&next| first == '+' && digit(next).is_some());
            Some(entry.and_then(digit).map_or_else(|| Self::of_char(first), Self::Entry))
        };
        iter::from_fn(next).collect()
    }

    /// The cell that a whole word, field or list item stands for.
    pub fn of_word(word: &str) -> Self {
        let word = unquoted(word);
        let word =
            word.strip_prefix('[').and_then(|inside| inside.strip_suffix(']')).unwrap_or(word);
        match word.chars().at_most_one() {
            Ok(None) => Self::Empty,
            Ok(Some(character)) => Self::of_char(character),
            _ if BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) => {
                Self::Blank('.')
            }
            _ => (Self::of_float(word).or_else(|| Self::of_marks(word)))
                .unwrap_or_else(|| Self::odd(word)),
        }
    }

    /// `9.`, `9.0` and `9E+00`, as NumPy and spreadsheets write a digit.
    fn of_float(word: &str) -> Option<Self> {
        let whole = word.chars().next()?;
        let is_whole = f64::from(whole.to_digit(10)?) == word.parse::<f64>().ok()?
            && word.contains(['.', '+']);
        is_whole.then(|| Self::of_char(whole))
    }

    fn of_marks(word: &str) -> Option<Self> {
        let (mut digits, mut letters) = (Digits::NONE, 0);
        for character in word.chars() {
            match digit(character) {
                Some(digit) if !digits.contains(digit) => digits |= digit,
                None if character.is_ascii_alphabetic() && letters < 2 => letters += 1,
                None if MARKUP.contains(character) => {}
                _ => return None,
            }
        }
        match digits.only() {
            Some(digit) if word.len() == 2 && word.starts_with(['+', 'u']) => {
                Some(Self::Entry(digit))
            }
            Some(digit) if letters == 0 && !marks_candidate(word) => Some(Self::Given(digit)),
            _ => (!digits.is_empty() || word == "()").then(|| Self::Marks(digits, printable(word))),
        }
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

    /// Whether this is a word of some language, rather than a slip of the finger.
    pub fn is_word(&self) -> bool {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
        matches!(self, Self::Odd(text) if letters(text) > 2 && !text.starts_with('\\'))
    }

    /// The number that this would be as the label of a row or a column.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Given(digit) => Some(digit.get().into()),
            Self::Blank('0') => Some(0),
            _ => None,
        }
    }
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || BLANKS.contains(character)
}

pub fn digit(character: char) -> Option<Digit> {
    Digit::new(character.to_digit(10)? as u8)
}

pub fn unquoted(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`'))
}

/// Only a candidate is put in parentheses, or marked with a minus for removal.
fn marks_candidate(word: &str) -> bool {
    word.contains(['(', '-'])
}

/// The one letter that stands for every blank among `tokens`, such as `O` for a zero. A letter
/// that stands only once is a slip.
fn blank_letter<'a>(tokens: impl Iterator<Item = &'a Token>) -> Option<&'a Token> {
    let is_letter = |text: &str| text.chars().exactly_one().is_ok_and(char::is_alphabetic);
    let others = tokens.filter(|token| !matches!(token, Token::Given(_) | Token::Entry(_)));
    let (count, one) = others.dedup_with_count().exactly_one().ok()?;
    matches!(one, Token::Odd(text) if count > 1 && is_letter(text)).then_some(one)
}

/// The position that exactly 81 tokens stand for.
pub fn whole(tokens: &[Token]) -> Parsed {
    match tokens.len() {
        81 => position(tokens.iter(), false).map_err(|(cell, text)| Cause::OddCell(cell, text)),
        length @ (256 | 625) => Err(Cause::Size(length.isqrt())),
        length => Err(Cause::CellCount(length)),
    }
}

/// The position that starts with `tokens`, or the first cell that is none, with its text.
///
/// Among blanks, `27` is a slip and not two candidates, unless marks are expected.
pub fn position<'a>(
    tokens: impl Iterator<Item = &'a Token> + Clone,
    expects_marks: bool,
) -> Result<Position, (Cell, String)> {
    let has_marks = expects_marks || !tokens.clone().any(Token::is_blank);
    let contents = Cell::all().zip(contents(tokens, has_marks));
    contents
        .map(|(cell, content)| content.map_err(|text| (cell, text.to_owned())))
        .process_results(|contents| cells::position(contents))
}

/// What each of `tokens` says of its cell, or its text if it is no cell.
pub fn contents<'a>(
    tokens: impl Iterator<Item = &'a Token> + Clone,
    has_marks: bool,
) -> impl Iterator<Item = Result<Content, &'a str>> {
    let letter = blank_letter(tokens.clone());
    tokens.map(move |token| match token {
        Token::Given(digit) => Ok(Content::Given(*digit)),
        Token::Entry(digit) => Ok(Content::Entry(*digit)),
        Token::Marks(digits, text) if has_marks => Ok(match digits.only() {
            Some(digit) if !marks_candidate(text) => Content::Given(digit),
            _ => Content::Marks(*digits),
        }),
        Token::Marks(_, text) | Token::Odd(text) if Some(token) != letter => Err(text.as_str()),
        _ => Ok(Content::Blank),
    })
}
