//! A row as it was written, before the rows around it tell what it is.

use itertools::Itertools;

use super::token::Token;
use crate::board::Digits;

/// With fewer cells, a line by itself is a number or a count rather than a row.
pub(super) const FEWEST_CELLS: usize = 6;

/// A slip loses one cell at most, so a shorter line that could be something else is no row.
pub(super) const SHORTEST_SLIP: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// The cells, and perhaps empty fields or the row's number around them.
    pub(super) tokens: Vec<Token>,
    /// It came with a label that cannot be a cell, such as `r1` or `A`.
    pub(super) is_labelled: bool,
    /// Its first two tokens touch, so that the first is no label.
    pub(super) is_compact: bool,
    /// It has bars around its boxes, on the outside too.
    pub(super) is_framed: bool,
    pub(super) has_uneven_boxes: bool,
    /// Its candidates, should it prove to be an edge of tall cells.
    pub(super) edges: Option<[Digits; 9]>,
    /// It is made of three lines.
    pub(super) is_tall: bool,
}

impl Row {
    pub(super) fn of_tokens(tokens: Vec<Token>) -> Self {
        Self { tokens, ..Self::default() }
    }

    pub(super) fn of_chars(text: &str) -> Self {
        Self { is_compact: true, ..Self::of_tokens(text.chars().map(Token::of_char).collect()) }
    }

    /// Whether this is a row, perhaps with a slip in it, rather than a title.
    pub(super) fn is_plausible(&self) -> bool {
        let count =
            |test: fn(&Token) -> bool| self.tokens.iter().filter(|&token| test(token)).count();
        let odd = count(Token::is_odd);
        let cells = self.tokens.len() - odd - count(|token| *token == Token::Empty);
        // A title starts with its word, while a spreadsheet's `#VALUE!` may stand anywhere.
        let is_titled =
            count(Token::is_word) > usize::from(!self.tokens.first().is_some_and(Token::is_odd));
        let are_slips = self.tokens.len() >= SHORTEST_SLIP
            && odd * 4 < self.tokens.len()
            && odd <= cells
            && !is_titled;
        self.edges.is_some() || are_slips || odd == 0 && !self.tokens.is_empty()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.tokens.iter().all(Token::is_blank)
    }

    /// Whether it is nothing but empty fields.
    pub(super) fn is_empty(&self) -> bool {
        !self.is_labelled && self.tokens.iter().all(|token| *token == Token::Empty)
    }

    /// Whether it could be a number, such as a puzzle's id.
    pub(super) fn is_number(&self) -> bool {
        self.is_compact && self.tokens.iter().all(|token| token.number().is_some())
    }

    /// Whether it counts from 1 to 9 or from 0 to 8, as the numbers over the columns do.
    pub(super) fn counts_columns(&self) -> bool {
        let numbers = self.tokens.iter().filter(|&token| *token != Token::Empty).map(Token::number);
        !self.is_labelled && (0..2).any(|first| numbers.clone().eq((first..first + 9).map(Some)))
    }

    /// Whether it could be column numbers over rows without labels. Those stand outside the frame.
    pub(super) fn may_be_header(&self) -> bool {
        self.counts_columns() && !self.is_framed
    }

    /// The one character of a row like `---------`, which may as well be a rule.
    pub(super) fn stroke(&self) -> Option<char> {
        match self.tokens.iter().all_equal_value() {
            Ok(&Token::Blank(stroke @ ('-' | '*' | '_'))) if !self.is_labelled => Some(stroke),
            _ => None,
        }
    }
}
