//! A row as it was written, before the rows around it tell what it is.

use std::sync::Arc;

use itertools::Itertools;

use super::token::{Token, is_cell, own_blank};

/// With fewer cells, a line by itself is a number or a count rather than a row.
pub const SHORTEST_ROW: usize = 6;

/// A slip loses one cell at most, so a shorter line that could be something else is no row.
pub const SHORTEST_SLIP: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The cells, and perhaps empty fields or the row's number around them.
    pub tokens: Arc<[Token]>,
    /// It came with a label that cannot be a cell, such as `r1` or `A`.
    pub is_labelled: bool,
    /// It came with words, so it may be a title with a number in it.
    pub is_worded: bool,
    /// Those words name something other than a grid, as in `ID: 123456789`.
    pub is_id: bool,
    /// Its first two tokens touch, so that the first is no label.
    pub is_compact: bool,
    /// Its fields fix each cell's place, and empty ones may be missing from its end.
    pub is_ragged: bool,
    pub has_uneven_boxes: bool,
    pub style: Style,
    pub line: usize,
    /// The place of its line among those ahead.
    pub index: usize,
    /// How far the empty lines and rules after it set the next row apart.
    pub gap: usize,
}

/// How a row is written. The rows of one grid are written alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Unknown,
    Delimited(char),
    /// So many words, the first with so many cells.
    Spaced(usize, usize),
}

impl Style {
    pub fn of(text: &str) -> Self {
        let cells = |word: &str| word.matches(|c| is_cell(c) || char::is_alphabetic(c)).count();
        let mut words = text.split_whitespace().map(cells).filter(|&cells| cells > 0);
        match ['|', ',', ';', '\t']
            .into_iter()
            .find(|&sign| text.matches(sign).nth(2 - usize::from(sign == '|')).is_some())
        {
            Some(sign) => Self::Delimited(sign),
            None => match (words.next().unwrap_or(0), words.count() + 1) {
                (_, count @ SHORTEST_ROW..) => Self::Spaced(count.min(9), 1),
                (first, count) => Self::Spaced(count, first),
            },
        }
    }
}

impl Row {
    pub fn of(tokens: impl IntoIterator<Item = Token>) -> Self {
        Self { tokens: Arc::from_iter(tokens), ..Self::default() }
    }

    pub fn count(&self, test: impl Fn(&Token) -> bool) -> usize {
        self.tokens.iter().filter(|token| test(token)).count()
    }

    /// Whether this is a row, perhaps with a slip in it, rather than a title.
    pub fn is_plausible(&self) -> bool {
        let (length, odd) = (self.tokens.len(), self.count(Token::is_odd));
        let cells = length - odd - self.count(|token| *token == Token::Empty);
        // A title starts with its word, while a spreadsheet's `#VALUE!` may stand anywhere.
        let words = self.count(|token| matches!(token, Token::Odd(text) if letters(text) > 2));
        // Words beside a whole puzzle do not make a title of it.
        let is_titled = length < 81 && (words > 1 || words == 1 && self.tokens[0].is_odd());
        let has_typo =
            self.count(|token| matches!(token, Token::Odd(text) if text.chars().count() == 1)) > 0;
        let are_slips = odd * 4 < length && odd <= cells.max(has_typo.into()) && !is_titled;
        let blank = own_blank(self.tokens.iter().filter(|token| token.number().is_none()));
        length > 0 && odd == 0 || length >= SHORTEST_SLIP && (are_slips || blank.is_some())
    }

    /// A first `0` may be the row's number.
    pub fn spells_blanks(&self) -> bool {
        self.tokens.iter().skip(1).any(|token| matches!(token, Token::Blank(_)))
    }

    pub fn is_short(&self) -> bool {
        self.tokens.len() < SHORTEST_ROW && !self.is_ragged
    }

    /// Whether it is nothing but empty fields.
    pub fn is_empty(&self) -> bool {
        !self.is_labelled && self.tokens.iter().all(|token| *token == Token::Empty)
    }

    /// Whether it has no cell past its first field, like a title that a spreadsheet has padded.
    pub fn is_caption(&self) -> bool {
        let is_no_cell = |token: &Token| *token == Token::Empty || token.is_odd();
        !self.is_labelled
            && self.tokens.iter().skip(1).all(is_no_cell)
            && self.count(Token::is_odd) < 4
    }

    /// Whether it counts from 1 to 9 or from 0 to 8, as the numbers over the columns do.
    pub fn counts_columns(&self) -> bool {
        let numbers = self.tokens.iter().filter_map(Token::number);
        !self.is_labelled && (0..2).any(|first| numbers.clone().eq(first..first + 9))
    }

    /// The one character of a row like `---------`, which may as well be a rule.
    pub fn stroke(&self) -> Option<char> {
        match self.tokens.iter().all_equal_value() {
            Ok(&Token::Blank(stroke @ ('-' | '*' | '_'))) if !self.is_labelled => Some(stroke),
            _ => None,
        }
    }
}

pub fn letters(text: &str) -> usize {
    text.matches(char::is_alphabetic).count()
}
