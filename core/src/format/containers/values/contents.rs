//! The puzzles in one value.

use itertools::Itertools;

use super::collection::{Collection, Contents, Holder, id_of};
use super::grids;
use crate::format::block::Context;
use crate::format::error::Cause;
use crate::format::formats;
use crate::format::found::{Found, Kind};
use crate::format::names::{self, Role};
use crate::format::record::{self, Member};
use crate::format::syntax::fields::is_void;
use crate::format::syntax::{
    FEWEST_CELLS, SHORTEST_ROW, Shape, Value, is_cell, link, run, variants,
};

const LONGEST_TUPLE: usize = 8;
/// More cells than these are no row and no date.
const MOST_IN_A_ROW: usize = 11;

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    context: &'a Context,
    /// The key that the user has chosen, until it is met.
    pub field: Option<&'a str>,
}

impl<'a> Scope<'a> {
    pub fn of(context: &'a Context) -> Self {
        Self { context, field: context.field.as_deref() }
    }

    pub fn is_chosen(self, key: &str) -> bool {
        self.field.is_some_and(|field| field.eq_ignore_ascii_case(key))
    }

    pub fn contents(self, value: &Value) -> Contents {
        let itself = |found| Contents { found, holder: Holder::Itself };
        if value.is_scalar() {
            return itself(self.in_text(value));
        } else if let Some(field) = self.field.filter(|_| value.is_object()) {
            return self.chosen(value, field);
        }
        let grid = || Some(vec![grids::read(value, self.context.expects_marks)?]);
        let mut contents = match formats::read_object(value).or_else(grid) {
            // What a program saves is one record, like those beside it in a list.
            Some(found) if found.len() == 1 && value.is_object() => {
                Contents { found, holder: Holder::Member(0) }
            }
            Some(found) => itself(found),
            None if value.is_object() => self.record(value),
            None => self.list(value),
        };
        add_id(value, &mut contents.found);
        contents
    }

    fn in_text(self, value: &Value) -> Vec<Found> {
        let text = &value.text;
        let may_be_link =
            || text.len() >= link::SHORTEST && text.contains(['.', ':']) && !text.contains(' ');
        if text.len() >= FEWEST_CELLS || may_be_link() {
            self.context.read_text(value.line, text)
        } else {
            Vec::new()
        }
    }

    fn list(self, list: &Value) -> Contents {
        let mut inner = list.items.iter().map(|item| self.contents(item));
        let first = inner.by_ref().take(LONGEST_TUPLE).collect_vec();
        if first.iter().any(|item| !item.found.is_empty()) && is_tuple(list, &first) {
            return tuple(list, first);
        }
        let mut found = Vec::new();
        let mut collection = Collection::default();
        for (item, contents) in list.items.iter().zip(first.into_iter().chain(inner)) {
            collection.push(item, contents, &mut found);
        }
        if found.is_empty() {
            Contents::default()
        } else {
            Contents { found, holder: Holder::Items }
        }
    }

    fn record(self, object: &Value) -> Contents {
        let members = object.items.iter().map(|member| self.member(member)).collect_vec();
        let rule = variants::in_members(object).and_then(|()| has_plain_boxes(&members));
        let Some((holder, mut found)) = record::with_names(members) else {
            return Contents::default();
        };
        // Beside a stub, or as the reply in a chat, a full grid is the solution of what is missing.
        let is_reply = object.text_of(&["role"]) == "assistant";
        let has_stub = || object.items.iter().any(|member| error_for_stub(member).is_some());
        for found in &mut found {
            if found.is_full() && found.kind != Kind::Puzzle && (is_reply || has_stub()) {
                found.kind = Kind::Solution;
            } else if let Err(cause) = &rule {
                *found = Found::new(Kind::Puzzle, found.line, Err(cause.clone()));
            }
        }
        Contents { found, holder: Holder::Member(holder) }
    }

    fn member<'v>(self, member: &'v Value) -> Member<'v> {
        if member.key.len() == 81 && run::is_run(&member.key) {
            // The puzzle is the key, and the value is its solution or its rating.
            let found = self.context.read_text(member.line, &member.key);
            return Member { name: &member.key, found, is_nested: false };
        }
        let Contents { mut found, holder } = self.contents(member);
        let is_doubtful = |found: &Found| found.kind == Kind::Doubtful;
        if found.is_empty() {
            found.extend(
                error_for_stub(member).filter(|_| names::role(&member.key) == Role::Puzzle),
            );
        } else if found.iter().any(is_doubtful) && names::role(&member.key) != Role::Puzzle {
            // Numbers that are far from a grid are something else, unless they are called one.
            let is_aside = |found: &Found| {
                is_doubtful(found)
                    && found.parsed != Err(Cause::MissingPuzzle)
                    && !member.key.is_empty()
            };
            found.retain(|found| !is_aside(found));
        }
        Member { name: &member.key, found, is_nested: holder != Holder::Itself }
    }

    /// What is under the `field` that the user has chosen, in `object` or deeper.
    fn chosen(self, object: &Value, field: &str) -> Contents {
        let free = Self { field: None, ..self };
        let mut found = Vec::new();
        let mut holder = None;
        for (index, member) in object.items.iter().enumerate() {
            if self.is_chosen(&member.key) {
                let own = free.contents(member).found;
                let missing =
                    own.is_empty().then(|| Found::error(member.line, Cause::MissingPuzzle));
                found.extend(own.into_iter().map(|it| Found { kind: Kind::Puzzle, ..it }));
                found.extend(missing);
            } else if self.is_in(member) {
                found.extend(self.contents(member).found);
            } else {
                continue;
            }
            holder.get_or_insert(index);
        }
        if let Err(cause) = variants::in_members(object) {
            found.iter_mut().for_each(|found| found.parsed = Err(cause.clone()));
        }
        if holder.is_none() && !free.contents(object).found.is_empty() {
            found.push(Found::error(object.line, record::no_such_field(field, object.keys())));
        }
        add_id(object, &mut found);
        Contents { found, holder: holder.map_or(Holder::Items, Holder::Member) }
    }

    fn is_in(self, value: &Value) -> bool {
        value.items.iter().any(|item| self.is_chosen(&item.key) || self.is_in(item))
    }
}

fn add_id(record: &Value, found: &mut [Found]) {
    if let [only @ Found { id: None, .. }] = found {
        only.id = id_of(record);
    }
}

/// Refuses a record whose `regions` are not the nine boxes.
fn has_plain_boxes(members: &[Member]) -> Result<(), Cause> {
    let regions = members.iter().filter(|member| member.name.contains("region"));
    let mut grids = regions.flat_map(|member| &member.found).filter_map(Found::digits);
    grids.try_for_each(|grid| variants::expect_boxes(&variants::labelled_regions(grid.numbers())))
}

/// The error for a stub: what stands in a puzzle's place, and is void or a few cells.
fn error_for_stub(value: &Value) -> Option<Found> {
    let length = value.text.len();
    let cause = if length > MOST_IN_A_ROW && length < 81 && value.text.chars().all(is_cell) {
        if matches!(length, 16 | 36) {
            Cause::Size(length.isqrt())
        } else {
            Cause::CellCount(length)
        }
    } else if value.is_scalar() && is_void(&value.text) {
        Cause::MissingPuzzle
    } else {
        return None;
    };
    Some(Found::new(Kind::Doubtful, value.line, Err(cause)))
}

/// Whether `list` is like `[7, PUZZLE, SOLUTION]`, and so one record.
fn is_tuple(list: &Value, inner: &[Contents]) -> bool {
    let found = || inner.iter().flat_map(|item| &item.found);
    let is_small = |item: &Value| item.is_scalar() || (1..SHORTEST_ROW).contains(&item.items.len());
    let is_field = |(item, own): (&Value, &Contents)| {
        own.found.is_empty() && is_small(item) && error_for_stub(item).is_none()
    };
    let solutions = found().filter(|found| found.is_full()).count();
    (2..=LONGEST_TUPLE).contains(&list.items.len())
        && list.items.iter().all(|item| item.shape != Shape::Object)
        && found().filter(|found| found.is_puzzle()).count() <= 1
        && (solutions == 1 || solutions == 0 && list.items.iter().zip(inner).any(is_field))
}

fn tuple(list: &Value, inner: Vec<Contents>) -> Contents {
    let holder = inner.iter().position(|item| item.found.iter().any(Found::is_puzzle));
    let stub = list.items.iter().find_map(error_for_stub).filter(|_| holder.is_none());
    let found = inner.into_iter().flat_map(|item| item.found).chain(stub).collect();
    Contents { found: record::without_names(found), holder: Holder::Member(holder.unwrap_or(0)) }
}
