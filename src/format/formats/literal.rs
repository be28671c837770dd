//! JSON, and the lists of programming languages: flat, nested, or of nine strings.

use itertools::Itertools;

use crate::format::block::{Block, Detection, Extent};
use crate::format::companions::{
    continues, is_companion, names, names_puzzle, names_solution, with_state,
};
use crate::format::error::Cause;
use crate::format::record::{Found, Kind};
use crate::format::rows::margins;
use crate::format::syntax::brackets::{self, CLOSERS, Node, OPENERS};
use crate::format::syntax::row::{Row, SHORTEST_ROW, SHORTEST_SLIP};
use crate::format::syntax::shape::Shape;
use crate::format::syntax::token::{self, FEWEST_CELLS, Token, is_cell};

/// In bytes. A longer list is cut between two items, and the rest are read one by one.
const LONGEST: usize = 1 << 17;

pub fn detect(ahead: &Block) -> Detection {
    let first = ahead.first();
    let has_key = first.text.contains("\":") || first.text.contains("':");
    let is_json = has_key && first.text.trim_start().starts_with(['"', '\'', '{', '[']);
    if !(is_json && first.text.contains(OPENERS) || opens_list(&first.text)) {
        return Ok(None);
    }
    // How many brackets are open after each line.
    let (mut depths, mut size) = (vec![brackets::depth_after(&first.text, 0)], first.text.len());
    while let Some(&depth @ 1..) = depths.last() {
        if size > LONGEST {
            let back = depths.iter().rev().take(depths.len().div_ceil(2)).position_min();
            return Ok(Some(Extent::of(depths.len() - back.unwrap_or(0), false)));
        }
        let Some(line) = ahead.line(depths.len())?.filter(|line| !is_no_code(&line.text)) else {
            return Ok(Some(Extent::of(depths.len(), false)));
        };
        depths.push(brackets::depth_after(&line.text, depth));
        size += line.text.len() + 16;
    }
    let is_row = depths.len() == 1 && !is_json && first.shape().row().is_some();
    Ok((!is_row).then_some(Extent::of(depths.len(), true)))
}

pub fn read(block: &Block) -> Vec<Found> {
    match Node::parse(block.lines.iter().map(|line| (line.number, line.text.as_str()))) {
        Ok(all) => all.items().iter().flat_map(|item| grids(item, block)).collect(),
        Err(cause) => vec![Found::line(block.first().number, Err(cause))],
    }
}

/// Whether `line` opens a bracket as code does, before any puzzle. Those of prose hold words, and
/// those of a row like `[9][4][ ]` one cell.
fn opens_list(line: &str) -> bool {
    let opens = |(at, opener): (usize, &str)| {
        let (before, after) = (&line[..at], line[at + 1..].trim_start());
        let is_call = before.ends_with(|last: char| last.is_alphanumeric() || last == '!');
        let is_value = before.trim_end().chars().last().is_none_or(|last| "=:]".contains(last));
        let word = after.split([',', ' ', '(']).next().unwrap_or_default();
        let is_prose = opener != "{"
            && word.starts_with(char::is_alphabetic)
            && !Token::of_word(word).is_blank();
        let is_one_cell = after.trim_start_matches(is_cell).trim_start().starts_with(CLOSERS);
        let is_first = before.split([' ', ':']).all(|word| word.len() < FEWEST_CELLS);
        (is_call || is_value) && is_first && !is_prose && !is_one_cell
    };
    line.match_indices(OPENERS).take(4).any(opens) && !is_no_code(line) && !line.contains("](")
}

/// So that a bracket which was left open does not swallow the puzzles below it.
fn is_no_code(line: &str) -> bool {
    line.starts_with([':', '<'])
        || line.contains('|') && !line.contains(['"', '\''])
        || line.chars().take_while(|&character| is_cell(character)).count() >= FEWEST_CELLS
}

/// The grids in `node`, with what its key says of them.
fn grids(node: &Node, block: &Block) -> Vec<Found> {
    let key = node.key.unwrap_or_default();
    let mut found = match &node.items {
        None if node.text.len() >= FEWEST_CELLS => (block.read_inner)(&node.unescaped(), node.line),
        None => Vec::new(),
        Some(_) if names(key, &["candidates", "pencil", "notes"]) => Vec::new(),
        Some(items) => {
            let found = items.iter().map(|item| (item, grids(item, block))).collect_vec();
            match found.iter().find(|(_, found)| !found.is_empty()) {
                None => Vec::from_iter(cells(node).or_else(|| rows(node))),
                Some(_) if node.is_object() => record(found),
                Some(&(model, _)) => collection(found, model),
            }
        }
    };
    if names_solution(key) {
        found.iter_mut().for_each(|found| found.kind = Kind::Solution);
    } else if found.is_empty() && names_puzzle(key) {
        found.extend(lacking(node));
    }
    found
}

/// The puzzles among the members of an object, or else the one grid that best stands for it.
fn record(members: Vec<(&Node, Vec<Found>)>) -> Vec<Found> {
    let (mut puzzles, mut others) = (Vec::<Found>::new(), Vec::new());
    for (node, found) in members {
        let (key, is_many) = (node.key.unwrap_or("puzzle"), found.len() > 1);
        for found in found {
            let is_puzzle = match &found.outcome {
                Ok(record) => !is_companion(record.position.grid()),
                Err(_) if found.kind == Kind::Solution => false,
                Err(error) if *error.cause() == Cause::MissingPuzzle => false,
                // Numbers that make no grid are something else.
                Err(_) => found.kind == Kind::Line || names_puzzle(key),
            };
            let goes_on = |puzzle: &&mut Found| {
                let grids = puzzle.digits().zip(found.digits());
                grids.is_some_and(|(puzzle, state)| puzzle == state || continues(puzzle, state))
            };
            match puzzles.last_mut().filter(goes_on) {
                Some(puzzle) if names(key, &["state", "current", "progress"]) => {
                    puzzle.outcome = with_state(puzzle.outcome.clone(), found.outcome);
                }
                _ if is_puzzle || is_many => puzzles.push(found),
                _ => others.push(found),
            }
        }
    }
    let best = others
        .into_iter()
        .min_by_key(|other| (other.kind == Kind::Solution, other.outcome.is_ok()));
    puzzles.extend(best.filter(|_| puzzles.is_empty()));
    puzzles
}

/// The grids of many records. One that is like `model` and has none is an error in its place.
fn collection(items: Vec<(&Node, Vec<Found>)>, model: &Node) -> Vec<Found> {
    let are_records = items.iter().filter(|(_, found)| found.is_empty()).count() * 2 <= items.len();
    let first_key = |node: &Node| node.items().first()?.key.map(str::to_owned);
    let in_place = |(node, mut found): (&Node, Vec<Found>)| {
        if found.is_empty() && are_records {
            let is_alike = node.is_object() && !node.is_cut && first_key(node) == first_key(model);
            let missing = is_alike.then(|| Found::line(node.line, Err(Cause::MissingPuzzle)));
            found.extend(missing.or_else(|| lacking(node)));
        }
        found
    };
    items.into_iter().flat_map(in_place).collect()
}

/// The error for what stands in a puzzle's place, if it is void or a few cells.
fn lacking(node: &Node) -> Option<Found> {
    let is_void = node.text != "0" && Token::of_word(node.text).is_blank() || node.text == "N/A";
    let is_cells = node.text.len() > 11 && node.text.chars().all(is_cell);
    let cause = if is_cells { Cause::CellCount(node.text.len()) } else { Cause::MissingPuzzle };
    let is_lacking = (is_void || is_cells) && node.items.is_none();
    is_lacking.then(|| Found::line(node.line, Err(cause)))
}

/// The puzzle that a flat list of cells is meant as.
fn cells(node: &Node) -> Option<Found> {
    let row = row(node).filter(is_cells)?;
    let parsed = match row.tokens.len() {
        ..FEWEST_CELLS => return None,
        length @ ..81 if node.is_cut => Err(Cause::BreaksOff(length)),
        _ => token::whole(&row.tokens),
    };
    Some(Found::grid(node.line, parsed.map_err(|cause| cause.at(node.line))))
}

/// The puzzle that a list of rows is meant as.
fn rows(node: &Node) -> Option<Found> {
    let items = node.items().iter().filter(|item| !item.is_cut || item.items().len() == 9);
    let rows = items.filter_map(|item| Some((row(item)?, item.line)));
    let rows =
        rows.filter(|(row, _)| row.tokens.len() >= SHORTEST_ROW && is_cells(row)).collect_vec();
    // Among the members of an object, a few lists of digits are no grid.
    let is_grid = node.is_cut || rows.len() >= if node.is_object() { SHORTEST_ROW } else { 2 };
    let &(_, line) = rows.first().filter(|_| is_grid)?;
    Some(Found::grid(line, margins::position_of(&rows, false)))
}

fn is_cells(row: &Row) -> bool {
    row.count(Token::is_odd) * 2 < row.tokens.len()
}

/// The cells of a flat list, or of a string like `"94..2.7.."`, perhaps inside a call.
fn row(node: &Node) -> Option<Row> {
    let cell = |item: &Node| item.items.is_none().then(|| Token::of_word(item.text));
    match node.items.as_deref() {
        None if node.text.len() < SHORTEST_SLIP => None,
        None => Shape::of(node.text).row().filter(|row| row.tokens.len() >= SHORTEST_SLIP).cloned(),
        Some(_) if node.is_object() => None,
        Some([only]) => row(only),
        Some(items) => items.iter().map(cell).collect::<Option<_>>().map(Row::of_tokens),
    }
}
