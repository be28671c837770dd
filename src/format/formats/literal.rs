//! JSON, and the lists of programming languages: flat, nested, or of nine strings.

use itertools::Itertools;

use crate::format::block::{Block, Detection, Extent};
use crate::format::companions::{
    continues, names, names_puzzle, names_solution, with_state, without_companions,
};
use crate::format::error::Cause;
use crate::format::record::{Found, Kind};
use crate::format::rows::margins::{self, Placed};
use crate::format::syntax::brackets::{self, CLOSERS, Item, Node, OPENERS};
use crate::format::syntax::row::{Row, SHORTEST_ROW, SHORTEST_SLIP};
use crate::format::syntax::shape::Shape;
use crate::format::syntax::token::{self, FEWEST_CELLS, Token, is_cell};

/// In bytes. A longer list is cut between two items, and the rest are read one by one.
const LONGEST: usize = 1 << 17;

pub fn detect(ahead: &Block) -> Detection {
    if !opens_list(&ahead.first().text) {
        return Ok(None);
    }
    // The depth at the end of each line.
    let (mut depths, mut depth, mut size) = (Vec::new(), 0_usize, 0);
    while let Some(line) = ahead.line(depths.len())? {
        let items = || brackets::items(&line.text);
        if depth > 0 && is_foreign(&line.text) {
            break;
        }
        depth = items().fold(depth, |depth, item| match item {
            Item::Open => depth + 1,
            Item::Close => depth.saturating_sub(1),
            _ => depth,
        });
        depths.push(depth);
        size += line.text.len() + 16;
        if depth == 0 {
            let is_row =
                depths.len() == 1 && line.shape().row().is_some() && !line.text.contains("\":");
            return Ok((!is_row).then_some(Extent::of(depths.len(), true)));
        } else if size > LONGEST {
            let last = depths.iter().rev().take(depths.len().div_ceil(2)).position_min();
            return Ok(Some(Extent::of(depths.len() - last.unwrap_or(0), false)));
        }
    }
    Ok(Some(Extent::of(depths.len(), false)))
}

pub fn read(block: &Block) -> Vec<Found> {
    match Node::parse(block.lines.iter().map(|line| (line.number, line.text.as_str()))) {
        Ok(all) => all.items().iter().flat_map(|item| member(item, block)).collect(),
        Err(cause) => vec![Found::line(block.first().number, Err(cause))],
    }
}

/// Whether `line` opens a bracket as code does. Those of prose hold words, and those of a row
/// like `[9][4][ ]` one cell.
fn opens_list(line: &str) -> bool {
    let has_key = |text: &str| text.contains("\":") || text.contains("':");
    let is_json = line.trim_start().starts_with(['"', '\'', '{', '[']) && has_key(line);
    let mut openers = line.match_indices(OPENERS).take(4);
    openers.any(|(at, _)| {
        let (before, after) = (&line[..at], line[at + 1..].trim_start());
        let is_name = |character: char| character.is_alphanumeric() || "!]".contains(character);
        let is_placed = before.ends_with(is_name)
            || before.trim_end().ends_with(['=', ':', ']'])
            || before.trim().is_empty();
        let word = after.split([',', ' ', ':', '=']).next().unwrap_or_default();
        let holds_values = !after.starts_with(char::is_alphabetic)
            || Token::of_word(word).is_blank()
            || word.contains(OPENERS)
            || line[at..].starts_with('{');
        let is_one_cell = after.trim_start_matches(is_cell).trim_start().starts_with(CLOSERS);
        let is_first = is_json
            || !before.contains('|')
                && before.split([' ', ':']).all(|word| word.len() < FEWEST_CELLS);
        is_placed && holds_values && !is_one_cell && is_first && (is_json || !is_foreign(line))
    })
}

/// Whether `line` is no code, so that a bracket which was left open does not swallow it.
fn is_foreign(line: &str) -> bool {
    let has_bar = |item| matches!(item, Item::Bare(word) if word.contains('|'));
    line.starts_with([':', '<'])
        || line.chars().take_while(|&character| is_cell(character)).count() >= FEWEST_CELLS
        || line.contains('|') && brackets::items(line).any(has_bar)
}

/// The grids in `node`, with what its key says of them.
fn member(node: &Node, block: &Block) -> Vec<Found> {
    let key = node.key.unwrap_or_default();
    if names(key, &["candidates", "pencil", "notes"]) && node.items.is_some() {
        return Vec::new();
    }
    let mut found = match &node.items {
        None if node.text.len() < FEWEST_CELLS => Vec::new(),
        None => (block.read_inner)(&unescaped(node.text), node.line),
        Some(items) => {
            let found = items.iter().map(|item| (item, member(item, block))).collect_vec();
            if found.iter().all(|(_, found)| found.is_empty()) {
                Vec::from_iter(cells(node).or_else(|| rows(node)).or_else(|| missing(node)))
            } else if items.iter().any(|item| item.key.is_some()) {
                object(found)
            } else {
                collection(found)
            }
        }
    };
    if names_solution(key) {
        found.iter_mut().for_each(|found| found.kind = Kind::Solution);
    }
    found
}

/// One record: a puzzle, and what goes with it.
fn object(members: Vec<(&Node, Vec<Found>)>) -> Vec<Found> {
    let is_puzzle = |node: &Node| node.key.is_some_and(names_puzzle);
    let has_puzzle = members.iter().any(|(node, found)| is_puzzle(node) && !found.is_empty());
    let mut lists = Vec::new();
    let mut own: Vec<Found> = Vec::new();
    for (node, mut found) in members {
        // Beside the puzzle, numbers that make no grid are something else.
        found.retain(|found| {
            found.outcome.is_ok() || !has_puzzle || is_puzzle(node) || node.key.is_none()
        });
        let is_state = names(node.key.unwrap_or_default(), &["state", "current", "progress"]);
        match (&mut own[..], &found[..]) {
            ([puzzle], [state])
                if is_state
                    && puzzle
                        .digits()
                        .zip(state.digits())
                        .is_some_and(|(a, b)| a == b || continues(a, b)) =>
            {
                puzzle.outcome = with_state(puzzle.outcome.clone(), state.outcome.clone());
            }
            (_, []) if is_puzzle(node) && !has_puzzle && is_void(node) => own.push(lacking(node)),
            (_, [_]) if lists.is_empty() => own.append(&mut found),
            _ => lists.append(&mut found),
        }
    }
    let mut found = without_companions(own);
    found.retain(|found| lists.is_empty() || found.kind != Kind::Solution);
    found.extend(lists);
    found
}

/// Many records. One that is like the others and has no puzzle is an error in its place.
fn collection(items: Vec<(&Node, Vec<Found>)>) -> Vec<Found> {
    let good =
        items.iter().filter(|(_, found)| !found.is_empty()).map(|(node, _)| *node).collect_vec();
    let first_key =
        |node: &Node| node.items().first().and_then(|first| first.key.map(str::to_owned));
    let is_like_others = |node: &Node| match node.items {
        Some(_) => {
            first_key(node).is_some() && first_key(node) == first_key(good[0]) && !node.is_cut
        }
        None => is_void(node) || node.text.len() > 11 && node.text.chars().all(is_cell),
    };
    let are_records = good.len() * 2 >= items.len();
    let in_place = |(node, found): (&Node, Vec<Found>)| match found.is_empty() {
        true if are_records && is_like_others(node) => vec![lacking(node)],
        _ => found,
    };
    items.into_iter().flat_map(in_place).collect()
}

/// The error for an object that names a puzzle and has none.
fn missing(object: &Node) -> Option<Found> {
    let is_missing = |item: &&Node| {
        item.key.is_some_and(names_puzzle)
            && (is_void(item) || item.text.len() > SHORTEST_SLIP && item.text.starts_with(is_cell))
    };
    object.items().iter().find(is_missing).map(lacking)
}

fn is_void(node: &Node) -> bool {
    let is_nothing = node.text.eq_ignore_ascii_case("n/a")
        || node.text != "0" && Token::of_word(node.text).is_blank();
    node.items().is_empty() && !node.is_cut && is_nothing
}

fn lacking(node: &Node) -> Found {
    let is_cells = node.text.len() > SHORTEST_SLIP && node.text.chars().all(is_cell);
    let cause = if is_cells { Cause::CellCount(node.text.len()) } else { Cause::MissingPuzzle };
    Found::line(node.line, Err(cause))
}

/// The puzzle that a flat list of cells is meant as.
fn cells(node: &Node) -> Option<Found> {
    let tokens = row(node).filter(|_| node.items().len() >= FEWEST_CELLS)?.tokens;
    let parsed = match tokens.len() {
        length @ ..81 if node.is_cut => Err(Cause::BreaksOff(length)),
        _ => token::whole(&tokens),
    };
    let is_cells = tokens.iter().filter(|token| token.is_odd()).count() * 2 < tokens.len();
    is_cells.then(|| Found { kind: Kind::Grid, ..Found::line(node.line, parsed) })
}

/// The puzzle that a list of rows is meant as.
fn rows(node: &Node) -> Option<Found> {
    let is_row = |row: &Row| row.tokens.len() >= SHORTEST_ROW && row.is_plausible();
    let items = node.items().iter().filter(|item| !item.is_cut || item.items().len() == 9);
    let rows = items.filter_map(|item| Some((row(item).filter(is_row)?, item.line))).collect_vec();
    let is_object = node.items().iter().any(|item| item.key.is_some());
    let fewest = if node.is_cut {
        1
    } else if is_object {
        SHORTEST_ROW
    } else {
        2
    };
    let line = rows.first().filter(|_| rows.len() >= fewest)?.1;
    let placed = rows.iter().map(|(row, line)| Placed::new(row, *line)).collect_vec();
    let size = rows.len();
    if matches!(size, 6 | 12 | 16 | 25) && rows.iter().all(|(row, _)| row.tokens.len() == size) {
        return Some(Found::line(line, Err(Cause::Size(size))));
    }
    Some(Found::grid(line, margins::position(&placed, false)))
}

/// The cells of a flat list, or of a string like `"94..2.7.."`, perhaps inside a call.
fn row(node: &Node) -> Option<Row> {
    match node.items.as_deref() {
        None => Shape::of(node.text).row().filter(|row| row.tokens.len() >= SHORTEST_SLIP).cloned(),
        Some([only]) => row(only),
        Some(items) => {
            let cell = |item: &Node| {
                (item.items.is_none() && item.key.is_none()).then(|| Token::of_word(item.text))
            };
            items.iter().map(cell).collect::<Option<_>>().map(Row::of_tokens)
        }
    }
}

fn unescaped(string: &str) -> String {
    let as_json = || serde_json::from_str(&format!("\"{string}\"")).ok();
    let unescaped = if string.contains('\\') { as_json() } else { None };
    unescaped.unwrap_or_else(|| string.replace("\\n", "\n"))
}
