//! A list of records, in which one that lacks its puzzle is an error in its place.

use std::sync::Arc;

use super::lists;
use crate::format::companions::is_puzzle;
use crate::format::outcome::{Cause, Found, Kind, MOST_HELD};
use crate::format::syntax::brackets::{Node, Outline};
use crate::format::syntax::fields::is_void;

/// What was found in a value.
#[derive(Default)]
pub struct Contents {
    pub found: Vec<Found>,
    /// Which of its items has the first puzzle, unless the value is itself a grid.
    pub holder: Option<usize>,
}

impl Contents {
    /// Whether it has more than solutions, masks and doubtful lists.
    pub fn has_puzzle(&self) -> bool {
        self.found.iter().any(|found| match (found.kind, found.digits()) {
            (Kind::Solution | Kind::Doubtful, _) => false,
            (_, grid) => grid.is_none_or(is_puzzle),
        })
    }
}

/// What is in the items of `list`. Each that is like the records but has no puzzle is an error.
pub fn collection(list: &Node, inner: Vec<Contents>, may_have_gaps: bool) -> Vec<Found> {
    let outline = outline(list, &inner);
    let records = inner.iter().filter(|item| item.has_puzzle()).count();
    let has_records = records > 0 || outline.is_some();
    // In `[7, PUZZLE, null]` the last is just another field.
    let others = list
        .items
        .iter()
        .zip(&inner)
        .filter(|(item, own)| own.found.is_empty() && &*item.text != ";");
    let has_gaps = may_have_gaps
        && has_records
        && (others.clone().count() * 2 <= inner.len()
            || others.clone().all(|(item, _)| lacking(item).is_some()));
    let is_gap = |item: &Node, own: &Contents| {
        // Among bare puzzles, any word or broken grid stands in a puzzle's place.
        let is_like_them = match item.is_list {
            false => records > 1 && &*item.text != ";",
            true => {
                !item.is_object()
                    && (!own.found.is_empty()
                        || matches!(&item.items[..], [row] if row.items.len() == 9))
            }
        };
        let has_grid = own.has_puzzle() || own.found.iter().any(|found| found.parsed.is_ok());
        has_gaps && !has_grid && (lacking(item).is_some() || outline.is_none() && is_like_them)
    };
    // Beside records, only what comes near to a grid is taken for a broken one.
    let is_aside = |found: &Found| match &found.parsed {
        Ok(position) => found.kind == Kind::Solution && position.grid().is_full(),
        Err(
            Cause::CellCount(70..=92)
            | Cause::RowCount(7..=11)
            | Cause::RowLength { .. }
            | Cause::OddCell(..)
            | Cause::BreaksOff(_),
        ) => false,
        Err(_) => found.kind == Kind::Doubtful,
    };
    let mut answers = Vec::new();
    for (item, own) in list.items.iter().zip(&inner) {
        if is_gap(item, own)
            || outline.as_ref().is_some_and(|outline| lacks_puzzle(item, own, outline))
        {
            let fault = own
                .found
                .iter()
                .find(|found| found.parsed.is_err())
                .cloned()
                .or_else(|| lacking(item));
            let (line, parsed) = fault
                .map_or((item.line, Err(Cause::MissingPuzzle)), |fault| (fault.line, fault.parsed));
            let (repeats, parsed) = match item.repeats {
                MOST_HELD => (0, Err(Cause::TooManyMissing)),
                repeats => (repeats, parsed),
            };
            answers.extend(
                (0..=repeats).map(|later| Found::of(Kind::Puzzle, line + later, parsed.clone())),
            );
        } else {
            answers
                .extend(own.found.iter().filter(|found| !has_records || !is_aside(found)).cloned());
        }
    }
    answers
}

pub fn outline(list: &Node, inner: &[Contents]) -> Option<Arc<Outline>> {
    let keys = |item: &Node| item.items.iter().map(|member| member.key.clone()).collect();
    let is_record = |(_, own): &(&Node, &Contents)| own.found.len() == 1 && own.has_puzzle();
    let first = list
        .items
        .iter()
        .zip(inner)
        .filter(is_record)
        .find_map(|(item, own)| Some((item, own.holder?)));
    let is_new = |&(item, _): &(&Node, usize)| {
        list.earlier.as_ref().is_none_or(|earlier| {
            !earlier.keys.iter().eq(item.items.iter().map(|member| &member.key))
        })
    };
    let own =
        first.filter(is_new).map(|(item, puzzle)| Arc::new(Outline { keys: keys(item), puzzle }));
    own.or(list.earlier.clone())
}

/// Whether `item` is a record like those of `outline`, but has no puzzle in its place.
fn lacks_puzzle(item: &Node, own: &Contents, outline: &Outline) -> bool {
    let key = outline.keys[outline.puzzle].as_deref();
    let is_tuple = !item.is_object() && item.items.len() == outline.keys.len();
    let place = match key {
        Some(key) => item.member(key),
        None => item.items.get(outline.puzzle).filter(|_| is_tuple),
    };
    let has_same_keys = item.is_object()
        && item
            .items
            .iter()
            .filter(|it| it.key.is_some())
            .all(|member| outline.keys.contains(&member.key));
    match place {
        Some(place) if place.items.is_empty() && is_void(&place.text) => true,
        _ if own.found.iter().any(|found| found.kind == Kind::Puzzle) || own.has_puzzle() => false,
        // Any call in a program may have as many arguments.
        Some(place) if key.is_none() => {
            lists::is_run(&place.text) || !own.found.is_empty() && place.weight() < 3
        }
        // The other messages of a chat have words where one has a puzzle. A full grid is itself.
        Some(place) => {
            let is_words = place.text.contains(' ') && place.text.contains(char::is_alphabetic);
            let is_full =
                own.found.iter().any(|found| found.parsed.is_ok() && found.kind != Kind::Solution)
                    && place.weight() > 2;
            !is_full
                && item.member("role").is_none()
                && (!is_words || has_same_keys && item.items.len() > 2)
        }
        None => has_same_keys && key.is_some(),
    }
}

/// The error for what stands in a puzzle's place, if it is void or a few cells.
pub fn lacking(node: &Node) -> Option<Found> {
    if lists::is_run(&node.text) {
        return Some(Found::line(node.line, Err(Cause::CellCount(node.text.len()))));
    }
    let is_void = node.items.is_empty() && !node.is_cut && is_void(&node.text);
    is_void.then(|| Found::of(Kind::Doubtful, node.line, Err(Cause::MissingPuzzle)))
}
