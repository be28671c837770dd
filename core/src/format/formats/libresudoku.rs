//! LibreSudoku's backup: a list of boards, and a list of the games that were begun on them.

use std::collections::HashMap;

use itertools::Itertools;

use crate::board::{Candidate, Candidates, Cell, Digit};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, Parsed};
use crate::format::syntax::{Value, run, variants};

pub fn read(backup: &Value) -> Option<Vec<Found>> {
    let boards = backup.list(&["boards"]);
    boards.iter().find(|board| board.member("initialBoard").is_some())?;
    let games: HashMap<_, _> =
        backup.list(&["savedGames"]).iter().map(|game| (game.text_of(&["uid"]), game)).collect();
    let read = |board: &Value| {
        let uid = board.member("uid").map(|uid| &uid.text);
        let game = uid.and_then(|uid| games.get(&**uid));
        Found {
            id: uid.cloned(),
            ..Found::new(Kind::Puzzle, board.line, position(board, game.copied()))
        }
    };
    Some(boards.iter().map(read).collect())
}

fn position(board: &Value, game: Option<&Value>) -> Parsed {
    variants::in_members(board)?;
    let givens = match board.text_of(&["initialBoard"]) {
        "" => return Err(Cause::MissingPuzzle),
        cells if cells.len() == 12 * 12 => return Err(Cause::Size(12)),
        cells => run::position(cells)?,
    };
    let Some(game) = game else { return Ok(givens) };
    let state = run::position(game.text_of(&["currentBoard"]))?;
    let notes = game.text_of(&["notes"]).split_terminator(';').map(note).collect::<Option<_>>();
    let notes = notes.ok_or(Cause::Damaged("list of notes"))?;
    Ok(givens.with_entries(state.grid())?.with_marks(notes, Candidates::NONE))
}

/// A note is `row,column,digit`, where rows and columns count from 0.
fn note(text: &str) -> Option<Candidate> {
    let [row, column, digit] = text.split(',').map(|it| it.parse::<u8>().ok()).collect_array()?;
    let cell = Cell::new(row?.checked_add(1)?, column?.checked_add(1)?)?;
    Some(Candidate::new(cell, Digit::new(digit?)?))
}
