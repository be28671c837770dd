//! HoDoKu's library line: `:technique:digits:cells:deleted:removals:placements:extra`.
//!
//! Only `cells` and `deleted` describe the position; the other fields describe a step from it.

use itertools::Itertools;

use super::error::Cause;
use super::{fields, printable};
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

/// The position in `text`, if that holds a library line.
pub(super) fn read(text: &str) -> Option<Result<Position, Cause>> {
    let (before, line) = text.split_once(':')?;
    let (technique, _digits, cells, rest) = line.splitn(4, ':').collect_tuple()?;
    let is_line = !before.ends_with(|character: char| !"\"'` =(".contains(character))
        && technique.chars().all(|character| character.is_ascii_alphanumeric() || character == '-')
        && fields::is_run(cells);
    // Without the colon that ends them, some of the deleted candidates may have been lost.
    let deleted =
        rest.split_once(':').map(|(deleted, _)| deleted).or(rest.is_empty().then_some(""));
    is_line.then(|| position(cells, deleted))
}

fn position(cells: &str, deleted: Option<&str>) -> Result<Position, Cause> {
    let mut position = fields::position(cells)?;
    for word in deleted.ok_or(Cause::CutShort)?.split_whitespace() {
        let deleted = candidate(word).ok_or_else(|| Cause::OddCandidate(printable(word)))?;
        position.cross_out(deleted.into());
    }
    Ok(position)
}

fn candidate(word: &str) -> Option<Candidate> {
    let [digit, row, column] = word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect_array()?;
    Some(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?))
}
