//! One row by itself.

use itertools::Itertools;

use super::error::{Cause, ReadError};
use super::syntax::cells::Content;
use super::syntax::{split, token};
use super::text::tidy::tidy;
use crate::board::Digit;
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
    let refusal = |words: String| ReadError::from(Cause::Other(words));
    let tokens = split::row(&tidy(text).unwrap_or_default()).tokens;
    let cell = |content| match content {
        Ok(Content::Given(digit)) => Ok(Some((digit, false))),
        Ok(Content::Entry(digit)) => Ok(Some((digit, true))),
        Ok(_) => Ok(None),
        Err(text) => Err(refusal(format!("'{text}' is neither a digit nor a blank"))),
    };
    let cells: Vec<_> = token::contents(&tokens, false).map(cell).try_collect()?;
    let count = counted(cells.len(), "cell");
    cells.try_into().map_err(|_| refusal(format!("the row has {count}, not 9")))
}
