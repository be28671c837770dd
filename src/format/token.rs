//! One cell as it was written.

use itertools::Itertools;

use super::error::Cause;
use super::printable;
use crate::board::{Candidates, Cell, Digit, Digits, Grid, Position};

const BLANKS: &str = ".0_-*xX?";
const BLANK_WORDS: [&str; 8] = ["-1", "null", "none", "nil", "nan", "na", "undefined", "&nbsp;"];
/// What forum posts put around candidates to point them out, besides a letter or two.
const MARKUP: &str = "*#+-^@%$&!~'\"`_=/()[]{}<>";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Digit(Digit),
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
    pub(super) fn odd(text: &str) -> Self {
        Self::Odd(printable(text))
    }

    pub(super) fn of_char(character: char) -> Self {
        match digit(character) {
            Some(digit) => Self::Digit(digit),
            None if BLANKS.contains(character) => Self::Blank(character),
            None => Self::odd(&character.to_string()),
        }
    }

    /// The cell that a whole word, field or list item stands for.
    pub(super) fn of_word(word: &str) -> Self {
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
            Some(digit) if letters == 0 && !marks_candidate(word) => Some(Self::Digit(digit)),
            _ => (!digits.is_empty() || word == "()").then(|| Self::Marks(digits, printable(word))),
        }
    }

    pub(super) const fn digit(&self) -> Option<Digit> {
        if let Self::Digit(digit) = self { Some(*digit) } else { None }
    }

    pub(super) const fn is_blank(&self) -> bool {
        matches!(self, Self::Blank(_) | Self::Empty)
    }

    pub(super) const fn is_odd(&self) -> bool {
        matches!(self, Self::Odd(_))
    }

    /// Whether this is a word of some language, rather than a slip of the finger.
    pub(super) fn is_word(&self) -> bool {
        let letters =
            |text: &str| text.chars().filter(|character| character.is_alphabetic()).count();
        matches!(self, Self::Odd(text) if letters(text) > 2 && !text.starts_with('\\'))
    }

    /// The number that this would be as the label of a row or a column.
    pub(super) fn number(&self) -> Option<usize> {
        match self {
            Self::Digit(digit) => Some(digit.get().into()),
            Self::Blank('0') => Some(0),
            _ => None,
        }
    }
}

pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || BLANKS.contains(character)
}

pub(super) fn unquoted(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '`'))
}

/// Only a candidate is put in parentheses, or marked with a minus for removal.
fn marks_candidate(word: &str) -> bool {
    word.contains(['(', '-'])
}

fn digit(character: char) -> Option<Digit> {
    Digit::new(character.to_digit(10)? as u8)
}

/// The position that exactly 81 tokens stand for.
pub(super) fn whole(tokens: &[Token]) -> Result<Position, Cause> {
    if tokens.len() != 81 {
        return Err(Cause::CellCount(tokens.len()));
    }
    position(tokens.iter()).map_err(|(cell, text)| Cause::OddCell(cell, text))
}

/// The position that starts with `tokens`, or the first cell that is none, with its text.
pub(super) fn position<'a>(
    tokens: impl Iterator<Item = &'a Token> + Clone,
) -> Result<Position, (Cell, String)> {
    // A pencil-mark grid has no blanks. Among blanks, `27` is a slip and not two candidates.
    let has_blanks = tokens.clone().any(Token::is_blank);
    let (mut givens, mut absent) = (Grid::EMPTY, Candidates::NONE);
    for (cell, token) in Cell::all().zip(tokens) {
        match token {
            Token::Digit(digit) => givens.set(cell, Some(*digit)),
            Token::Blank(_) | Token::Empty => {}
            Token::Marks(digits, text) if !has_blanks => match digits.only() {
                Some(digit) if !marks_candidate(text) => givens.set(cell, Some(digit)),
                _ => absent |= Candidates::of(Digits::ALL - *digits, cell),
            },
            Token::Marks(_, text) | Token::Odd(text) => return Err((cell, text.clone())),
        }
    }
    let mut position = Position::new(givens);
    if !absent.is_empty() {
        position.cross_out(absent & *position.marks().candidates());
    }
    Ok(position)
}
