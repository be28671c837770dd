//! 729 characters, nine for each cell: a candidate in its own place, or else `.` or `0`.

use crate::board::Digits;
use crate::format::outcome::Parsed;
use crate::format::syntax::{Token, apps, token};

pub fn read(word: &str) -> Option<Parsed> {
    let (cells, _) = Some(word).filter(|word| word.len() == 729)?.as_bytes().as_chunks::<9>();
    let cells: Option<Vec<_>> = cells.iter().map(content).collect();
    Some(token::position(&cells?, true))
}

/// Givens are not marked, so a lone candidate is taken for one.
fn content(places: &[u8; 9]) -> Option<Token> {
    let written = Digits::ALL.iter().zip(places).filter(|(_, place)| !matches!(place, b'.' | b'0'));
    let digits: Digits = written
        .map(|(digit, &place)| (place == b'0' + digit.get()).then_some(digit))
        .collect::<Option<_>>()?;
    Some(digits.only().map_or(apps::marked(digits), Token::Given))
}
