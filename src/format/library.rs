//! HoDoKu's library line: `:technique:digits:cells:deleted:removals:placements:extra`.
//!
//! Only `cells` and `deleted` describe the position; the other fields describe a step from it.

use itertools::Itertools;

use super::error::Cause;
use super::fields;
use crate::board::{Candidate, Cell, Digit, Position};

pub(super) fn write(position: &Position) -> String {
    let cells = Cell::all().map(|cell| match (position.entry(cell), position.grid().get(cell)) {
        (Some(entry), _) => format!("+{entry}"),
        (None, Some(given)) => given.to_string(),
        (None, None) => ".".to_owned(),
    });
    let deleted = (position.crossed_out().iter())
        .map(|Candidate { cell, digit }| format!("{digit}{}{}", cell.row(), cell.column()));
    format!(":0000:x:{}:{}::", cells.format(""), deleted.format(" "))
}

/// The position in `line`, if that is or ends with a library line.
pub(super) fn read(line: &str) -> Option<Result<Position, Cause>> {
    let mut fields = line.split(':').skip(1).skip_while(|field| !is_technique(field)).skip(2);
    let cells = fields.next().filter(|cells| line.starts_with(':') || cells.len() >= 81)?;
    // Without the colon that ends them, some of the deleted candidates may have been lost.
    let deleted = fields.next().filter(|deleted| deleted.is_empty() || fields.next().is_some());
    Some(position(cells, deleted))
}

/// Whether `field` is a technique's code, such as `0000`, `0610-1` or `0901-x`.
fn is_technique(field: &str) -> bool {
    let code = field.split_once('-').map_or(field, |(code, _variant)| code);
    matches!(code.len(), 4 | 5) && code.bytes().all(|byte| byte.is_ascii_digit())
}

fn position(cells: &str, deleted: Option<&str>) -> Result<Position, Cause> {
    let mut position = fields::position(cells)?;
    for word in deleted.ok_or(Cause::CutShort)?.split_whitespace() {
        let deleted = candidate(word).ok_or_else(|| Cause::OddCandidate(word.to_owned()))?;
        position.cross_out(deleted.into());
    }
    Ok(position)
}

fn candidate(word: &str) -> Option<Candidate> {
    let [digit, row, column] = word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect_array()?;
    Some(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?))
}
