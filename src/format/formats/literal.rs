//! JSON, and the lists of programming languages: flat, nested, or of nine strings.

use itertools::Itertools;
use regex::regex;

use crate::format::ahead::Ahead;
use crate::format::companions::{self, names_puzzle, names_solution};
use crate::format::error::Cause;
use crate::format::record::{Found, Kind};
use crate::format::syntax::brackets::{self, Node};
use crate::format::syntax::{
    FEWEST_CELLS, Line, Row, SHORTEST_ROW, SHORTEST_SLIP, Token, is_cell, margins, token,
};

/// In bytes. A longer list is cut between two items, and the rest are read one by one.
const LONGEST: usize = 1 << 17;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let mut rest = ahead.clone();
    let first = rest.next()?;
    let is_json = regex!(r#"^[ \t]*["'{\[].*["']:"#).is_match(&first.text)
        && first.text.contains(['[', '{', '(']);
    (is_json || opens_list(&first.text)).then_some(())?;
    // How many brackets are open after each line.
    let (mut depths, mut size) = (vec![brackets::depth_after(&first.text, 0)], first.text.len());
    while let Some(&depth @ 1..) = depths.last().filter(|_| size <= LONGEST)
        && let Some(line) = rest.next().filter(|line| is_code(&line.text))
    {
        depths.push(brackets::depth_after(&line.text, depth));
        size += line.text.len() + 16;
    }
    (is_json || depths != [0] || first.row().is_none()).then_some(())?;
    ahead.is_short = depths.last() != Some(&0);
    let back = depths[depths.len() / 2..].iter().rev().position_min().filter(|_| size > LONGEST);
    let lines = ahead.take(depths.len() - back.unwrap_or(0)).map(|line| (line.number, &*line.text));
    Some(match Node::parse(lines) {
        Ok(all) => all.items.iter().flat_map(|item| grids(item, ahead)).collect(),
        Err(cause) => vec![Found::line(first.number, Err(cause))],
    })
}

/// Whether `line` opens a bracket as code does, before any puzzle. Those of prose hold words, and
/// those of a row like `[9][4][ ]` one cell.
fn opens_list(line: &str) -> bool {
    let opens = |(at, opener): (usize, &str)| {
        let (before, after) = (&line[..at], line[at + 1..].trim_start());
        let word = after.split([',', ' ', '(']).next().unwrap_or_default();
        let is_prose = opener != "{"
            && word.starts_with(char::is_alphabetic)
            && !Token::of_word(word).is_blank();
        let is_one_cell =
            after.trim_start_matches(is_cell).trim_start().starts_with([']', '}', ')']);
        let is_first = before.split([' ', ':']).all(|word| word.len() < FEWEST_CELLS);
        regex!(r"([[:alnum:]!]|(^|[=:\]])[ \t]*)$").is_match(before)
            && is_first
            && !is_prose
            && !is_one_cell
    };
    line.match_indices(['[', '{', '(']).take(4).any(opens) && is_code(line) && !line.contains("](")
}

/// So that a bracket which was left open does not swallow the puzzles below it.
fn is_code(line: &str) -> bool {
    !regex!(r#"^[:<]|^[^"']*\|[^"']*$|^[-._*xX?0-9]{30}"#).is_match(line)
}

/// The grids in `node`, with what its key says of them.
fn grids(node: &Node, ahead: &Ahead) -> Vec<Found> {
    let key = node.key.unwrap_or_default();
    let mut found = if node.text.len() >= FEWEST_CELLS {
        let unescaped = serde_json::from_str(&format!("\"{}\"", node.text));
        (ahead.read_inner)(&unescaped.unwrap_or_else(|_| node.text.replace("\\n", "\n")), node.line)
    } else if node.items.is_empty() || regex!("(?i-u)candidates|pencil|notes").is_match(key) {
        Vec::new()
    } else {
        let inner = node.items.iter().map(|item| grids(item, ahead)).collect_vec();
        match inner.iter().position(|found| !found.is_empty()) {
            None => Vec::from_iter(cells(node).or_else(|| rows(node))),
            Some(_) if node.is_object() => companions::of_record(inner.into_iter()),
            Some(model) => collection(&node.items, inner, &node.items[model]),
        }
    };
    if found.is_empty() && names_puzzle(key) {
        found.extend(lacking(node));
    }
    for found in found.iter_mut().filter(|_| !key.is_empty()) {
        found.kind = match &found.parsed {
            _ if names_solution(key) => Kind::Solution,
            Ok(_) if regex!("(?i-u)state|current|progress").is_match(key) => Kind::State,
            // Numbers that make no grid may be something else.
            Err(_) if found.kind == Kind::Grid && !names_puzzle(key) => Kind::Doubtful,
            _ => found.kind,
        };
    }
    found
}

/// What was `found` in many `items`. One that is like `model` and has no grid is an error in its
/// place.
fn collection(items: &[Node], found: Vec<Vec<Found>>, model: &Node) -> Vec<Found> {
    let are_records = found.iter().filter(|found| found.is_empty()).count() * 2 <= items.len();
    let in_place = |(item, found): (&Node, Vec<Found>)| {
        let is_alike = || {
            item.is_object()
                && !item.is_cut
                && model.items.first().is_some_and(|first| first.key == item.items[0].key)
        };
        let missing = || is_alike().then(|| Found::line(item.line, Err(Cause::MissingPuzzle)));
        if found.is_empty() && are_records {
            Vec::from_iter(missing().or_else(|| lacking(item)))
        } else {
            found
        }
    };
    items.iter().zip(found).flat_map(in_place).collect()
}

/// The error for what stands in a puzzle's place, if it is void or a few cells.
fn lacking(&Node { line, text, .. }: &Node) -> Option<Found> {
    if text.len() > 11 && text.chars().all(is_cell) {
        return Some(Found::line(line, Err(Cause::CellCount(text.len()))));
    }
    let is_void = text != "0" && Token::of_word(text).is_blank() || text == "N/A";
    is_void.then_some(Found { line, parsed: Err(Cause::MissingPuzzle), kind: Kind::Doubtful })
}

/// The puzzle that a flat list of cells is meant as.
fn cells(node: &Node) -> Option<Found> {
    let tokens = row(node).filter(|row| row.tokens.len() >= FEWEST_CELLS)?.tokens;
    let is_cut = node.is_cut && tokens.len() < 81;
    let parsed = if is_cut { Err(Cause::BreaksOff(tokens.len())) } else { token::whole(&tokens) };
    Some(Found { line: node.line, parsed, kind: Kind::Grid })
}

/// The puzzle that a list of rows is meant as.
fn rows(node: &Node) -> Option<Found> {
    let rows = node
        .items
        .iter()
        .filter(|item| !item.is_cut || item.items.len() == 9)
        .filter_map(row)
        .collect_vec();
    // Among the members of an object, a few lists of digits are no grid.
    let is_grid = node.is_cut || rows.len() >= if node.is_object() { SHORTEST_ROW } else { 2 };
    Some(margins::grid(rows.first().filter(|_| is_grid)?.line, &rows, false))
}

/// The cells of a flat list, or of a string like `"94..2.7.."`, perhaps inside a call.
fn row(node: &Node) -> Option<Row> {
    let row = match &node.items[..] {
        [] if node.text.len() < SHORTEST_SLIP => return None,
        [] => Line::new(0, node.text.into())
            .row()
            .filter(|row| row.tokens.len() >= SHORTEST_SLIP)?
            .clone(),
        items
            if node.is_object()
                || items.len() > 1 && items.iter().any(|item| !item.items.is_empty()) =>
        {
            return None;
        }
        [only] => row(only)?,
        items => Row::of(items.iter().map(|item| Token::of_word(item.text))),
    };
    let is_cells =
        row.tokens.len() >= SHORTEST_ROW && row.count(Token::is_odd) * 2 < row.tokens.len();
    is_cells.then_some(Row { line: node.line, ..row })
}
