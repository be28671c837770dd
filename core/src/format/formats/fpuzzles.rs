//! f-puzzles' JSON: by itself, or in lz-string in its own links and in SudokuPad's.

use itertools::Itertools;

use crate::board::{Candidates, Digits};
use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::format::syntax::layers::{digits_in, layer};
use crate::format::syntax::{Document, Value};
use crate::format::syntax::{Token, link, lz_string, token, variants};

const NAME: &str = "f-puzzles link";
const DAMAGED: Cause = Cause::Damaged(NAME);

/// The keys that add no rule. Any other that is true or has a list does.
const HARMLESS: [&str; 6] = [
    "grid",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "metadata",
];

pub fn read(word: &str) -> Option<Parsed> {
    // A packed object begins with `N4`.
    let after = |prefix| link::after(word, prefix).filter(|payload| payload.starts_with("N4"));
    let bare = word.starts_with("N4Ig").then_some(word);
    let payload = ["load=", "fpuzzles", "fpuz"].into_iter().find_map(after).or(bare)?;
    let unpacked = lz_string::unpack(payload, NAME);
    Some(unpacked.and_then(|text| position(&Document::of_link(&text, NAME)?)))
}

/// The puzzle in an `object` of JSON, if it is one of these.
pub fn of_object(object: &Value) -> Option<Parsed> {
    let mut cells = object.list(&["grid"]).iter().flat_map(|row| &row.items);
    (object.member("size").is_some() && cells.any(|cell| cell.member("given").is_some()))
        .then(|| position(object))
}

fn position(puzzle: &Value) -> Parsed {
    let rows = puzzle.list(&["grid"]);
    if rows.len() != 9 && !rows.is_empty() {
        return Err(Cause::Size(rows.len()));
    } else if rows.is_empty() || rows.iter().any(|row| row.items.len() != 9) {
        return Err(DAMAGED);
    }
    // A cage without cells holds a title or the like.
    let cages = puzzle.list(&["cage"]);
    let is_rule = |member: &&Value| match &*member.key {
        "cage" => cages.iter().any(|cage| !cage.list(&["cells"]).is_empty()),
        key => member.is_set() && !HARMLESS.contains(&key),
    };
    variants::expect_none(puzzle.items.iter().filter(is_rule).map(|rule| &*rule.key))?;

    let cells = rows.iter().flat_map(|row| &row.items).collect_vec();
    let region = |index: usize| match cells[index].member("region") {
        Some(region) => region.text.parse().ok(),
        None => Some(index / 27 * 3 + index % 9 / 3),
    };
    variants::expect_boxes(&variants::labelled_regions(&(0..81).map(region).collect_vec()))?;

    let [centre, corner, printed] = ["centerPencilMarks", "cornerPencilMarks", "givenPencilMarks"]
        .map(|key| layer(cells.iter().map(|cell| digits_in(cell.list(&[key])))));
    let digits = token::whole(&cells.iter().map(|cell| digit(cell)).collect_vec());
    let mut position = digits.map_err(|_| DAMAGED)?.with_marks(centre, corner);
    // The setter's own marks are part of the puzzle, in however few cells.
    let omitted = Candidates::of(Digits::ALL, printed.cells()) - printed;
    position.cross_out(omitted & position.all_candidates());

    let is_shaded = |cell: &&Value| {
        !matches!(cell.text_of(&["c"]), "" | "null" | "#FFFFFF")
            || !cell.list(&["cArray"]).is_empty()
    };
    let shading = cells.iter().any(is_shaded).then_some("shaded cells");
    variants::unless_classic(position, shading.or(variants::in_words(puzzle, cages)))
}

fn digit(cell: &Value) -> Token {
    match Token::of_word(cell.text_of(&["value"])) {
        Token::Given(digit) if !cell.member("given").is_some_and(Value::is_set) => {
            Token::Entry(digit)
        }
        token => token,
    }
}
