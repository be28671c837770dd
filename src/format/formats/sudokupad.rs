//! SudokuPad's own `scl` and `ctc`: JSON, or a short form of it, in lz-string.

use itertools::Itertools;

use crate::format::outcome::{Cause, Parsed};
use crate::format::syntax::brackets::Node;
use crate::format::syntax::token::{self, Token};
use crate::format::syntax::{apps, link, lz_string};

const NAME: &str = "SudokuPad link";
const DAMAGED: Cause = Cause::Damaged(NAME);

const CELLS: &[&str] = &["cells", "ce"];
/// What is drawn on a puzzle only to show a rule: the keys, long and short, and a name.
const DRAWINGS: [(&[&str], &str); 4] = [
    (&["lines", "l"], "lines, such as diagonals or thermometers"),
    (&["arrows", "a"], "arrows"),
    (&["overlays", "o"], "overlays, such as dots or clues"),
    (&["underlays", "u"], "underlays, such as shaded cells"),
];

pub fn read(word: &str) -> Option<Parsed> {
    let after = |prefix| link::after(word, prefix).filter(|payload| payload.starts_with('N'));
    let payload = after("scl").or_else(|| after("ctc"))?;
    Some(lz_string::unpack(payload, NAME).and_then(|text| position(&text)))
}

fn position(text: &str) -> Parsed {
    let all = Node::parse([(1, text)])?;
    let puzzle = all.items.first().filter(|puzzle| !puzzle.is_cut).ok_or(DAMAGED)?;
    let rows = items(puzzle, CELLS);
    if rows.len() != 9 {
        return Err(if rows.is_empty() { DAMAGED } else { Cause::Size(rows.len()) });
    }

    // A cage without cells holds a title or the like.
    let has_cages =
        items(puzzle, &["cages", "ca"]).iter().any(|cage| !items(cage, CELLS).is_empty());
    let drawings = DRAWINGS.iter().filter(|(keys, _)| !items(puzzle, keys).is_empty());
    let rules = has_cages
        .then_some("killer cages")
        .into_iter()
        .chain(drawings.map(|&(_, name)| name))
        .join("; ");
    if !rules.is_empty() {
        return Err(Cause::Variant(rules));
    }
    let index = |cell: &Node| {
        let (row, column) =
            cell.items.iter().map(|number| number.text.parse::<u8>().ok()).collect_tuple()?;
        Some(usize::from(row?) * 9 + usize::from(column?))
    };
    let regions = items(puzzle, &["regions", "re"]).iter();
    apps::expect_boxes(
        &regions.map(|cells| cells.items.iter().filter_map(index).collect()).collect_vec(),
    )?;

    let mut tokens = Vec::new();
    for row in rows {
        let value = |cell: &Node| {
            Token::of_word(member(cell, &["value", "v"]).map_or("", |value| value.text))
        };
        // The short form leaves an empty cell out, even the last.
        let cells =
            row.items.iter().map(value).chain((row.items.len() == 8).then_some(Token::Empty));
        tokens.extend(cells.collect_array::<9>().ok_or(DAMAGED)?);
    }
    token::whole(&tokens)
}

fn items<'a, 'b>(object: &'a Node<'b>, keys: &[&str]) -> &'a [Node<'b>] {
    member(object, keys).map_or(&[], |list| &list.items)
}

fn member<'a, 'b>(object: &'a Node<'b>, keys: &[&str]) -> Option<&'a Node<'b>> {
    object.items.iter().find(|item| item.key.is_some_and(|key| keys.contains(&key)))
}
