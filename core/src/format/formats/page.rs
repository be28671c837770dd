//! The whole page as JSON. It is also how a [`Position`] goes through serde.

use itertools::Itertools;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::line;
use crate::board::{Candidate, Candidates, Cell, Digit, Position};
use crate::format::outcome::{Cause, Parsed};
use crate::format::syntax::brackets::Node;

/// Each candidate is its row, column and digit.
#[derive(Serialize, Deserialize)]
struct Page {
    givens: String,
    #[serde(default)]
    entries: String,
    #[serde(default)]
    crossed: Vec<[u8; 3]>,
    #[serde(default)]
    notes: Vec<[u8; 3]>,
}

pub fn write(position: &Position) -> String {
    serde_json::to_string(position).expect("strings and numbers are always JSON")
}

/// The page that a JSON `object` holds, if it is one.
pub fn read(object: &Node) -> Option<Parsed> {
    let cells = |key| Some(object.text_of(&[key])).filter(|text| line::is_run(text));
    let (givens, entries) = (cells("givens")?.to_owned(), cells("entries")?.to_owned());
    let triples = |key| {
        let numbers = |item: &Node| item.items.iter().map(|it| it.text.parse().ok()).collect();
        let triple = |numbers: Option<Vec<u8>>| numbers?.try_into().ok();
        object.list(&[key]).iter().map(numbers).map(triple).collect::<Option<_>>()
    };
    Some(match triples("crossed").zip(triples("notes")).filter(|_| !object.is_cut) {
        Some((crossed, notes)) => Page { givens, entries, crossed, notes }.position(),
        None => Err(Cause::Damaged("page")),
    })
}

impl Page {
    fn of(position: &Position) -> Self {
        let triples = |candidates: &Candidates| {
            let triple = |Candidate { cell, digit }| [cell.row(), cell.column(), digit.get()];
            candidates.in_reading_order().into_iter().map(triple).collect()
        };
        Self {
            givens: position.givens().to_string(),
            entries: position.grid().without(position.givens().filled()).to_string(),
            crossed: triples(position.crossed_out()),
            notes: triples(position.notes()),
        }
    }

    fn position(&self) -> Parsed {
        let mut position = line::position(&self.givens)?;
        if !self.entries.is_empty() {
            position = position.with_entries(line::position(&self.entries)?.grid())?;
        }
        position.cross_out(candidates(&self.crossed)?);
        position.set_notes(candidates(&self.notes)?);
        Ok(position)
    }
}

fn candidates(triples: &[[u8; 3]]) -> Result<Candidates, Cause> {
    let candidate = |triple @ &[row, column, digit]: &[u8; 3]| {
        let parts = Cell::new(row, column).zip(Digit::new(digit));
        let odd = || format!("[{}] is not a row, a column and a digit", triple.iter().join(", "));
        parts.map(|(cell, digit)| Candidate::new(cell, digit)).ok_or_else(|| Cause::Other(odd()))
    };
    triples.iter().map(candidate).collect()
}

/// As `givens` and `entries`, each of 81 characters, and `crossed` and `notes`, each a list of
/// `[row, column, digit]`.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Page::of(self).serialize(serializer)
    }
}

/// Only `givens` is required.
impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Page::deserialize(deserializer)?.position().map_err(D::Error::custom)
    }
}
