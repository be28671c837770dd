//! One row by itself.

use std::array;

use super::error::{Cause, ReadError};
use super::syntax::{Token, split, token};
use super::tidy::tidy;
use crate::board::{Cell, Digit};
use crate::words::counted;

/// Reads one row of nine cells, with or without a label such as `r8`. With each digit comes
/// whether it is an entry, written `+5`.
///
/// ```
/// let row = stepdoku::read_row("r8 .4+58..6..")?;
/// assert_eq!(row[2], Some((stepdoku::Digit::new(5).unwrap(), true)));
/// # Ok::<(), stepdoku::ReadError>(())
/// ```
pub fn read_row(text: &str) -> Result<[Option<(Digit, bool)>; 9], ReadError> {
    let mut tokens = split::row(&tidy(text).unwrap_or_default()).tokens;
    let count = tokens.len();
    // One row by itself is never pencil marks.
    tokens.extend(tokens.iter().any(Token::is_marks).then_some(Token::Empty));
    let words = match token::position(&tokens, false) {
        Ok(row) if count == 9 => {
            let digit = |cell| Some((row.grid().get(cell)?, row.entry(cell).is_some()));
            return Ok(array::from_fn(|column| Cell::all().nth(column).and_then(digit)));
        }
        Err(Cause::OddCell(_, text)) => format!("'{text}' is neither a digit nor a blank"),
        _ => format!("the row has {}, not 9", counted(count, "cell")),
    };
    Err(Cause::Other(words).into())
}
