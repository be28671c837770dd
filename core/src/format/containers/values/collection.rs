//! A list of puzzles or of records, in which one that lacks its puzzle is an error in its place.

use super::grids;
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, append};
use crate::format::limits::MOST_HELD;
use crate::format::names;
use crate::format::syntax::fields::is_void;
use crate::format::syntax::{Shape, Value};

/// What was found in a value.
#[derive(Default)]
pub struct Contents {
    pub found: Vec<Found>,
    pub holder: Holder,
}

/// Where a value has its puzzles. An item of the same shape without one is then known to lack it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Holder {
    /// The value is itself a grid.
    #[default]
    Itself,
    /// It is a record, and this member has its puzzle.
    Member(usize),
    /// It is a collection.
    Items,
}

#[derive(Default)]
pub struct Collection {
    /// What the last item with a puzzle was like.
    pattern: Option<Pattern>,
    /// The items before the first of those.
    held: Vec<Empty>,
    has_overflowed: bool,
    is_after_row: bool,
}

enum Pattern {
    Grid,
    Tuple { length: usize },
    Record { keys: Vec<Box<str>>, holder: usize },
}

/// An item without a puzzle.
struct Empty {
    line: usize,
    id: Option<Box<str>>,
    look: Look,
}

enum Look {
    /// Such as `null`.
    Void,
    Text,
    List {
        length: usize,
    },
    Object {
        keys: Vec<Box<str>>,
    },
}

impl Collection {
    /// Takes the next `item`, and adds the answers that are due to `answers`.
    pub fn push(&mut self, item: &Value, contents: Contents, answers: &mut Vec<Found>) {
        let Contents { found, holder } = contents;
        // The rows of a grid that has lost its brackets are one error.
        let is_row = found.is_empty() && grids::is_row(item);
        let follows_row = std::mem::replace(&mut self.is_after_row, is_row);
        if is_row && follows_row {
            return;
        }
        if found.iter().any(Found::is_puzzle) {
            self.learn(item, holder);
            self.release(answers);
            append(answers, found);
        } else if found.iter().all(|found| found.kind == Kind::Solution) {
            self.take_empty(item, answers);
            answers.extend(found);
        } else if self.is_out_of_place(item, holder) {
            self.take_empty(item, answers);
        } else {
            answers.extend(found);
        }
    }

    fn learn(&mut self, item: &Value, holder: Holder) {
        self.pattern = match (holder, &self.pattern) {
            (Holder::Items, _) => return self.held.clear(),
            (Holder::Itself, _) => Some(Pattern::Grid),
            (Holder::Member(_), _) if !item.is_object() => {
                Some(Pattern::Tuple { length: item.items.len() })
            }
            (Holder::Member(_), Some(Pattern::Record { keys, .. }))
                if keys.iter().map(|key| &**key).eq(item.keys()) =>
            {
                return;
            }
            (Holder::Member(holder), _) => {
                Some(Pattern::Record { keys: item.keys().map(Box::from).collect(), holder })
            }
        };
    }

    /// Whether the full grid of `item` is in another member than the records have their puzzles in.
    fn is_out_of_place(&self, item: &Value, holder: Holder) -> bool {
        match (&self.pattern, holder) {
            (Some(Pattern::Record { keys, holder: usual }), Holder::Member(own))
                if item.is_object() =>
            {
                item.items[own].key != keys[*usual] && keys.contains(&item.items[own].key)
            }
            _ => false,
        }
    }

    fn take_empty(&mut self, item: &Value, answers: &mut Vec<Found>) {
        let Some(empty) = Empty::of(item) else { return };
        match &self.pattern {
            Some(pattern) => answers.extend(empty.error(pattern)),
            None if self.held.len() < MOST_HELD => self.held.push(empty),
            None => self.has_overflowed = true,
        }
    }

    fn release(&mut self, answers: &mut Vec<Found>) {
        let Some(pattern) = &self.pattern else { return };
        let mut errors = self.held.drain(..).filter_map(|empty| empty.error(pattern));
        if std::mem::take(&mut self.has_overflowed) {
            let first = errors.next();
            answers.extend(first.map(|first| Found::error(first.line, Cause::TooManyMissing)));
        } else {
            answers.extend(errors);
        }
    }
}

impl Empty {
    /// None for what never stands in a puzzle's place: a number, or another message of a chat.
    fn of(item: &Value) -> Option<Self> {
        let look = match item.shape {
            Shape::Bare | Shape::String if is_void(&item.text) => Look::Void,
            Shape::String => Look::Text,
            Shape::List => Look::List { length: item.items.len() },
            Shape::Object if item.member("role").is_none() => {
                Look::Object { keys: item.keys().map(Box::from).collect() }
            }
            _ => return None,
        };
        Some(Self { line: item.line, id: id_of(item), look })
    }

    /// The error, if the item is like those that have puzzles.
    fn error(self, pattern: &Pattern) -> Option<Found> {
        let is_like = match (&self.look, pattern) {
            (Look::Void, _) | (Look::Text | Look::List { .. }, Pattern::Grid) => true,
            (Look::List { length: own }, Pattern::Tuple { length }) => own == length,
            (Look::Object { keys: own }, Pattern::Record { keys, holder }) => {
                own.contains(&keys[*holder]) || own.iter().all(|key| keys.contains(key))
            }
            _ => false,
        };
        is_like.then(|| Found { id: self.id, ..Found::error(self.line, Cause::MissingPuzzle) })
    }
}

pub fn id_of(record: &Value) -> Option<Box<str>> {
    let index = names::id_among(record.keys()).filter(|_| record.is_object())?;
    let id = &record.items[index];
    (id.is_scalar() && !is_void(&id.text) || id.text.len() == 1).then(|| id.text.clone())
}
