//! KSudoku's XML: a `puzzle` with a `graph` that gives its shape and 81 `values`, and then the
//! `history` of the game. Cells are counted column by column.

use itertools::Itertools;

use crate::board::{Candidates, Cell, Digit, Digits};
use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::format::syntax::layers::layer;
use crate::format::syntax::{Token, Value, token, variants};

const DAMAGED: Cause = Cause::Damaged("KSudoku puzzle");

/// What the player has put in a cell.
#[derive(Clone, Copy, Default)]
struct Written {
    digit: Option<Digit>,
    marks: Digits,
}

pub fn read(game: &Value) -> Option<Parsed> {
    let puzzle = game.member("puzzle").unwrap_or(game);
    let values = puzzle.text_of(&["values"]).trim();
    match puzzle.member("graph").filter(|graph| graph.member("order").is_some()) {
        Some(graph) => Some(expect_plain(graph).and_then(|()| position(values, game))),
        None => (values.contains('_') && givens(values).is_some()).then_some(Err(DAMAGED)),
    }
}

fn expect_plain(graph: &Value) -> Result<(), Cause> {
    let size = graph.text_of(&["order"]).parse().map_err(|_| DAMAGED)?;
    if size != 9 {
        return Err(Cause::Size(size));
    }
    // A custom shape may be called `Plain` too, and old versions wrote only the general type.
    let shape = match (graph.text_of(&["type"]), graph.text_of(&["specific-type"])) {
        ("", "") => return Err(DAMAGED),
        ("sudoku" | "", "Plain" | "") => None,
        (general, "Plain" | "") => Some(graph.member("name").map_or(general, |name| &name.text)),
        (_, specific) => Some(specific),
    };
    variants::expect_none(shape)
}

fn position(values: &str, game: &Value) -> Parsed {
    let givens = givens(values).ok_or(DAMAGED)?;
    let written = replayed(game.list(&["history"])).ok_or(DAMAGED)?;
    // While a puzzle is being typed in, its digits are only in the history.
    let is_typed_in = givens.iter().all(Option::is_none);
    let token = |cell| match (givens[index(cell)], written[index(cell)].digit) {
        (Some(given), _) => Token::Given(given),
        (None, Some(digit)) if is_typed_in => Token::Given(digit),
        (None, Some(digit)) => Token::Entry(digit),
        (None, None) => Token::Empty,
    };
    let marks = layer(Cell::all().map(|cell| written[index(cell)].marks));
    Ok(token::whole(&Cell::all().map(token).collect_vec())?.with_marks(marks, Candidates::NONE))
}

fn index(cell: Cell) -> usize {
    cell.index() % 9 * 9 + cell.index() / 9
}

/// `_` is a blank, and `b` is 1.
fn givens(values: &str) -> Option<[Option<Digit>; 81]> {
    let cell = |letter: u8| match letter {
        b'_' => Some(None),
        _ => Digit::new(letter.checked_sub(b'a')?).map(Some),
    };
    values.bytes().map(cell).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Each event replaces all that its cell held, with a `value` or with a 1 for each of its `markers`.
/// Solve is a complex event, which KSudoku itself leaves out when it opens a game.
fn replayed(history: &[Value]) -> Option<[Written; 81]> {
    let mut cells = [Written::default(); 81];
    for event in history.iter().filter(|event| &*event.key == "simple-event") {
        let cell = cells.get_mut(event.text_of(&["index"]).parse::<usize>().ok()?)?;
        let markers = Digits::ALL.iter().zip(event.text_of(&["markers"]).chars());
        *cell = Written {
            digit: event.text_of(&["value"]).parse().ok().and_then(Digit::new),
            marks: markers.filter(|&(_, marker)| marker == '1').map(|(digit, _)| digit).collect(),
        };
    }
    Some(cells)
}
