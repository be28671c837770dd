//! Grids whose cells are three lines tall: a digit in the middle, or candidates along the edges.

use itertools::{Itertools, izip};

use super::row::Row;
use super::token::Token;
use crate::board::Digits;

/// Room for three candidates with spaces between.
const NARROWEST: usize = 5;

/// The candidates in `fields`, if they could be the top or the bottom edges of nine tall cells.
/// Candidates start in the corner, where the digits of a table have a space before them.
pub(super) fn edges(fields: &[&str]) -> Option<[Digits; 9]> {
    let edge = |field: &&str| {
        let is_edge =
            field.len() >= NARROWEST && (!field.starts_with(' ') || field.trim().is_empty());
        let digits = field.chars().filter(|&character| character != ' ').map(Token::of_char);
        digits.map(|token| token.digit()).collect::<Option<Digits>>().filter(|_| is_edge)
    };
    fields.iter().map(edge).collect::<Option<Vec<_>>>()?.into_iter().collect_array()
}

/// The row that three lines make, if they are the three of tall cells.
pub(super) fn row(top: &Row, middle: &Row, bottom: &Row) -> Option<Row> {
    let cell = |(top, middle, bottom): (Digits, &Token, Digits)| match (middle, top | bottom) {
        (Token::Empty, digits) if !digits.is_empty() => Token::Marks(digits, format!("({digits})")),
        _ => middle.clone(),
    };
    let tokens = izip!(top.edges?, &middle.tokens, bottom.edges?).map(cell).collect();
    (middle.tokens.len() == 9).then(|| Row {
        is_tall: true,
        is_labelled: true,
        ..Row::of_tokens(tokens)
    })
}
