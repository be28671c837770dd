//! HoDoKu's library line: `:technique:digits:cells:deleted:removals:placements:extra`.
//!
//! Only `cells` and `deleted` describe the position; the other fields describe a step from it.

use itertools::Itertools;

use super::{deleted, line};
use crate::board::{Candidate, Cell, Position};
use crate::format::error::Cause;
use crate::format::record::Parsed;

pub fn write(position: &Position) -> String {
    let cells = Cell::all().map(|cell| match (position.entry(cell), position.grid().get(cell)) {
        (Some(entry), _) => format!("+{entry}"),
        (None, Some(given)) => given.to_string(),
        (None, None) => ".".to_owned(),
    });
    let deleted = (position.crossed_out().iter())
        .map(|Candidate { cell, digit }| format!("{digit}{}{}", cell.row(), cell.column()));
    format!(":0000:x:{}:{}::", cells.format(""), deleted.format(" "))
}

pub fn read(text: &str) -> Vec<Parsed> {
    let Some((before, technique, _, cells, rest)) = text.splitn(5, ':').collect_tuple() else {
        return Vec::new();
    };
    let is_line = !before.ends_with(|character: char| !"\"'` =(".contains(character))
        && technique.chars().all(|character| character.is_ascii_alphanumeric() || character == '-')
        && line::is_run(cells);
    // Without the colon that ends them, some of the deleted candidates may have been lost.
    let triples =
        rest.split_once(':').map(|(triples, _)| triples).or(rest.is_empty().then_some(""));
    let position = || deleted::position(cells, triples.ok_or(Cause::Damaged("library line"))?);
    Vec::from_iter(is_line.then(position))
}
