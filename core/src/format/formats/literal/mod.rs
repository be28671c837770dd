//! JSON, and the lists of programming languages, read by their structure.
//!
//! This file finds the lines, and reads a long list a batch at a time. `records` tells which values
//! are puzzles, and `collection` which records lack theirs. `lists` reads a list of cells or of rows,
//! and `objects` a list of cells as objects.

mod collection;
mod lists;
mod objects;
mod records;

use std::mem;
use std::sync::Arc;

use crate::format::outcome::{Found, Kind, MOST_HELD};
use crate::format::syntax::brackets::{self, Node, Parser};
use crate::format::syntax::{Ahead, FEWEST_CELLS, Line, ReadInner, SHORTEST_ROW, Token, is_cell};

/// In bytes, how much is read before the lists that are open give their puzzles so far.
const BATCH: usize = 1 << 16;
/// The weight from which an open list is a collection, and no longer kept whole. One game has less.
const HEAVY: usize = 1 << 13;
/// So many kinds of value without a puzzle wait for a record to show whether they are records too.
const WAITING: usize = 4;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = &ahead.lines.first()?.text;
    let is_sure = ahead.context.is_in_list() || is_json(first);
    if !is_sure && !opens_list(first) {
        return None;
    }
    let mut parser = ahead.context.lists.as_deref().cloned().unwrap_or_default();
    let (lines, goes_on) = batch(ahead, parser.depth())?;
    parser.read(lines.iter().map(|line| (line.number, &*line.text)));
    ahead.is_short = parser.depth() > 0;
    if !goes_on {
        parser.break_off();
    }
    let mut found = answers(&mut parser, ahead.read_inner);
    found.extend(parser.fault.take().map(|(line, cause)| Found::line(line, Err(cause))));
    ahead.context.lists = Some(Arc::new(parser));
    // One line without a grid in its brackets may be a row, or a puzzle after a time stamp.
    (is_sure || ahead.is_short || lines.len() > 1 || !found.is_empty()).then_some(found)
}

/// The lines up to the last closing bracket, or else a batch of them; and whether more follow.
fn batch<'a>(ahead: &mut Ahead<'a>, mut depth: usize) -> Option<(Vec<&'a Line>, bool)> {
    let (mut lines, mut size) = (Vec::<&Line>::new(), 0);
    loop {
        let line = ahead.next()?;
        (depth, size) = (brackets::depth_after(&line.text, depth), size + line.text.len() + 16);
        lines.push(line);
        // In JSON Lines, a record that was cut short must not swallow the next.
        let is_next_record = |next: &Line| {
            next.text.starts_with("{\"")
                && lines[0].text.starts_with("{\"")
                && lines.len() == 1
                && next.number > line.number
                && !line.text.trim_end().ends_with('[')
        };
        let goes_on = depth > 0
            && ahead
                .clone()
                .next()
                .is_some_and(|next| is_code(&next.text) && !is_next_record(next));
        if !goes_on || size > BATCH {
            return (!ahead.must_wait.get()).then_some((lines, goes_on));
        }
    }
}

/// Takes from the open lists all that can be answered now.
fn answers(parser: &mut Parser, read_inner: ReadInner) -> Vec<Found> {
    let (top, open) = parser.open.split_first_mut().expect("the list of all values is open");
    let mut found = Vec::new();
    for list in open.iter_mut().rev() {
        // What stands before a puzzle is answered before it.
        if !found.is_empty() || list.weight() > HEAVY {
            list.is_rest = true;
            let own = records::of_open_list(list, read_inner);
            found = [own, records::named(list, found)].concat();
            // Before the first record, one value stays, in case all that are dropped are records.
            let may_have_records = found.is_empty() && list.earlier.is_none() && !list.is_object();
            let last = mem::take(&mut list.items).pop().filter(|_| may_have_records);
            list.items = waiting(Vec::from_iter(last));
            list.items.iter_mut().for_each(|last| last.repeats = MOST_HELD);
        }
    }
    let own = records::of_top(top, read_inner);
    let may_be_record = |found: &Found| found.kind == Kind::Solution && found.parsed.is_ok();
    if found.is_empty() && own.iter().all(may_be_record) {
        top.items = waiting(mem::take(&mut top.items));
    } else {
        top.items.clear();
    }
    [own, found].concat()
}

/// The last few of `values` that may be records. One stands for those like it that follow it.
fn waiting(mut values: Vec<Node>) -> Vec<Node> {
    values.retain(|value| value.is_list && value.weight() < HEAVY);
    values.dedup_by(|later, earlier| {
        let is_like = later.items.iter().map(Node::key).eq(earlier.items.iter().map(Node::key));
        earlier.repeats = MOST_HELD.min(earlier.repeats + usize::from(is_like));
        is_like
    });
    values.split_off(values.len().saturating_sub(WAITING))
}

/// Whether `line` starts with a bracket and has a quoted key, or with such a key and has a bracket.
fn is_json(line: &str) -> bool {
    let line = line.trim_start();
    let key_end = || line.find("\":").or_else(|| line.find("':"));
    match line.chars().next() {
        Some('{' | '[') => key_end().is_some(),
        Some('"' | '\'') => {
            key_end().is_some_and(|at| at > 0 && line[at..].contains(['{', '[', '(']))
        }
        _ => false,
    }
}

/// Whether `line` opens a bracket as code does, before any puzzle. Those of prose hold words, and
/// those of a row like `[9][4][ ]` one cell.
fn opens_list(line: &str) -> bool {
    let opens = |(at, bracket): (usize, &str)| {
        let (before, inside) = (&line[..at], line[at + 1..].trim_start_matches(' '));
        let word = inside
            .split([',', ' ', '('])
            .next()
            .filter(|word| word.starts_with(|c: char| c.is_ascii_alphabetic()));
        let is_argument =
            bracket == "[" && before.contains('(') && before.trim_end().ends_with([',', '(']);
        let is_value = before.trim_end().ends_with(['=', ':', ']']) || before.trim().is_empty();
        (is_value
            || is_argument
            || before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '!'))
            && before.split([' ', ':']).all(|word| word.len() < FEWEST_CELLS)
            && (bracket == "{" || word.is_none_or(|word| Token::of_word(word).is_blank()))
            && !inside
                .trim_start_matches(is_cell)
                .trim_start_matches(' ')
                .starts_with([']', '}', ')'])
    };
    // A command of LaTeX may have a whole page in its braces.
    line.match_indices(['[', '{', '(']).take(4).any(opens)
        && is_code(line)
        && !line.contains("](")
        && !line.trim_start().starts_with("\\begin")
}

/// So that a bracket which was left open does not swallow the puzzles below it.
fn is_code(line: &str) -> bool {
    let is_framed = line.contains('|') && !line.contains(['"', '\'', ',', '[', ']']);
    let is_foreign = line.starts_with([':', '<']) || is_framed;
    (!is_foreign || line.trim().len() < SHORTEST_ROW)
        && line.chars().take_while(|&character| is_cell(character)).count() < FEWEST_CELLS
}
