//! Which values are puzzles: an object or a tuple is a record with one, and any other list is a
//! collection of them.

use itertools::Itertools;

use super::collection::{Contents, collection, lacking, outline};
use super::{lists, objects};
use crate::board::Grid;
use crate::format::companions::{
    self, continues, is_puzzle, names_notes, names_puzzle, names_solution, names_state, with_state,
};
use crate::format::formats::{fpuzzles, page, sudokupad};
use crate::format::outcome::{Cause, Found, Kind};
use crate::format::syntax::brackets::Node;
use crate::format::syntax::fields::is_void;
use crate::format::syntax::{FEWEST_CELLS, ReadInner, variants};

const LONGEST_TUPLE: usize = 8;

/// The answers for the values outside all brackets, which may be the records of JSON Lines.
pub fn of_top(top: &mut Node, read_inner: ReadInner) -> Vec<Found> {
    let inner = top.items.iter().map(|item| contents(item, read_inner)).collect_vec();
    top.earlier = outline(top, &inner);
    collection(top, inner, false)
}

/// The answers for the items so far of a long list.
pub fn of_open_list(list: &mut Node, read_inner: ReadInner) -> Vec<Found> {
    let inner = list.items.iter().map(|item| contents(item, read_inner)).collect_vec();
    list.earlier = outline(list, &inner);
    named(list, combined(list, inner).found)
}

fn contents(node: &Node, read_inner: ReadInner) -> Contents {
    let mut contents = Contents::default();
    if node.text.len() >= FEWEST_CELLS {
        contents.found = in_string(node, read_inner);
    } else if node.items.is_empty() {
    } else if let Some(parsed) =
        [page::read, fpuzzles::of_object, sudokupad::of_object, objects::read]
            .iter()
            .find_map(|read| read(node))
    {
        contents.found.push(Found::line(node.line, parsed));
    } else {
        contents = combined(
            node,
            node.items.iter().map(|item| self::contents(item, read_inner)).collect(),
        );
    }
    if contents.found.is_empty() && !node.is_list && names_puzzle(node.key()) {
        contents.found.extend(lacking(node));
    }
    if let [found @ Found { id: None, .. }] = &mut contents.found[..] {
        found.id = node.member("id").map(|id| unescaped(&id.text).into());
    }
    Contents { found: named(node, contents.found), ..contents }
}

fn in_string(node: &Node, read_inner: ReadInner) -> Vec<Found> {
    let mut found = read_inner(&unescaped(&node.text), node.line);
    // Prose may quote a row or two.
    found.retain(|found| !matches!(found.parsed, Err(Cause::RowCount(..4))));
    found
}

fn unescaped(text: &str) -> String {
    let as_json = text.contains('\\').then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    as_json.flatten().unwrap_or_else(|| text.replace("\\n", "\n"))
}

/// What a list or an object comes to, given what is in each of its items.
fn combined(node: &Node, inner: Vec<Contents>) -> Contents {
    let holder = inner.iter().position(Contents::has_puzzle);
    let own_grid = || lists::read(node).filter(|_| node.earlier.is_none());
    let mut found = if inner.iter().all(|item| item.found.is_empty())
        && let Some(grid) = own_grid()
    {
        vec![grid]
    } else if node.is_object() && !is_keyed_collection(node, &inner) || is_tuple(node, &inner) {
        record(node, inner)
    } else {
        // A grid that has lost its last row is left open, and so holds those that follow it.
        let unclosed = (node.is_cut && holder.is_some()).then(|| lists::nested(node)).flatten();
        let others = collection(node, inner, unclosed.is_none());
        unclosed.into_iter().chain(others).collect()
    };
    // The puzzles that these stood beside have been answered already.
    found.retain(|found| !node.is_rest || found.kind != Kind::Doubtful);
    Contents { found, holder }
}

/// `found` with what the key of `node` says of it.
pub fn named(node: &Node, mut found: Vec<Found>) -> Vec<Found> {
    let key = node.key();
    let has_grid = found.iter().any(|found| found.parsed.is_ok());
    for found in found.iter_mut().filter(|_| !key.is_empty()) {
        found.kind = match &found.parsed {
            _ if names_solution(key) => Kind::Solution,
            _ if !node.items.is_empty() && names_notes(key) => Kind::Notes,
            Ok(_) if names_state(key) => Kind::State,
            Err(Cause::MissingPuzzle) => found.kind,
            _ if names_puzzle(key) && matches!(found.kind, Kind::Line | Kind::Grid) => Kind::Puzzle,
            Err(_) if names_puzzle(key) && !has_grid => Kind::Puzzle,
            // Numbers that make no grid, or only pencil marks, may be something else.
            Err(_) if found.kind == Kind::Grid && !has_grid => Kind::Doubtful,
            Ok(marks) if found.kind == Kind::Grid && !marks.notes().is_empty() => Kind::Notes,
            _ => found.kind,
        };
    }
    found
}

/// Whether `object` is like `{"1": ..., "2": ...}` or `{"easy": ..., "medium": ..., "hard": ...}`.
fn is_keyed_collection(object: &Node, inner: &[Contents]) -> bool {
    let is_role = |key| names_solution(key) || names_state(key) || names_notes(key);
    let records = inner.iter().filter(|item| item.has_puzzle()).count();
    let are_numbered =
        object.items.iter().map(|item| item.key().trim_end_matches(char::is_numeric)).all_equal();
    let are_alike =
        object.items.iter().map(Node::is_object).all_equal() && records * 2 > inner.len();
    let has_roles = object.items.iter().map(Node::key).any(|key| is_role(key) || names_puzzle(key));
    (records > 0 || object.earlier.is_some()) && inner.len() > 1 && are_numbered
        || records > 1 && are_alike && !has_roles
}

/// The puzzle of one record, without the other grids that come with it.
fn record(object: &Node, mut inner: Vec<Contents>) -> Vec<Found> {
    let mut rule = variants::in_members(object);
    for (_, regions) in
        object.items.iter().zip(&mut inner).filter(|(item, _)| item.key().contains("region"))
    {
        let numbers = regions.found.drain(..).next_back().and_then(|found| found.digits().copied());
        let regions = numbers.map(|grid| variants::labelled_regions(grid.numbers()));
        rule = rule.and(variants::expect_boxes(&regions.unwrap_or_default()));
    }
    let has_no_list = inner.iter().all(|item| item.found.len() < 2);
    let mut found = companions::of_record(inner.into_iter().map(|item| item.found));
    // Beside the puzzle, a grid that breaks the rules is a table of something else.
    if found.iter().any(|found| found.kind == Kind::Puzzle) && found.len() > 1 {
        found.retain(|found| {
            found.kind == Kind::Puzzle || found.digits().is_none_or(|grid| grid.clashes().len() < 4)
        });
    }
    // The same puzzle in a second member is a game of it.
    if let [one, other] = &found[..]
        && has_no_list
        && let Some((first, second)) = one.digits().zip(other.digits())
    {
        if first == second || continues(first, second) {
            found = vec![with_state(one.clone(), other.clone())];
        } else if continues(second, first) {
            found = vec![with_state(other.clone(), one.clone())];
        }
    }
    let has_gap = object.items.iter().any(|item| item.items.is_empty() && is_void(&item.text));
    for found in &mut found {
        let is_solution = found.kind != Kind::Puzzle
            && found.digits().is_some_and(|grid| !is_puzzle(grid) && grid.placed().count() > 0);
        if is_solution && (has_gap || object.is_rest || object.text_of(&["role"]) == "assistant") {
            found.kind = Kind::Solution;
        } else if let Err(cause) = &rule {
            *found = Found { kind: Kind::Puzzle, parsed: Err(cause.clone()), ..found.clone() };
        }
    }
    found
}

/// Whether `list` is like `[7, PUZZLE, SOLUTION]`, and so one record.
fn is_tuple(list: &Node, inner: &[Contents]) -> bool {
    let is_full = |item: &&Contents| matches!(&item.found[..], [only] if only.digits().is_some_and(Grid::is_full));
    (2..=LONGEST_TUPLE).contains(&inner.len())
        && !list.items.iter().any(Node::is_object)
        && inner.iter().filter(is_full).count() == 1
        && inner.iter().filter(|item| item.has_puzzle()).count() <= 1
        && !list.is_rest
}
