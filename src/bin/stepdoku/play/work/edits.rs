//! The changes that a player makes by hand, and the little that is said of them.

use stepdoku::wording::{self, effects};
use stepdoku::{Cell, Game, Refusal};

use crate::play::job::Edit;
use crate::play::keys::Action;
use crate::play::message::{Block, Slide};

pub fn make(edit: Edit, game: &mut Game) -> Slide {
    let outcome = match edit {
        Edit::Undo => return undo(game),
        Edit::Redo => return redo(game),
        Edit::Write(cell, digit) => game.write(cell, digit),
        Edit::Note(cells, digit) => game.toggle_note_across(cells, digit),
        Edit::Erase(cells) => game.clear(cells),
        Edit::Colour(cells, colour) => {
            game.colour(cells, colour);
            Ok(())
        }
        Edit::Candidates(is_on) => {
            game.show_candidates(is_on);
            Ok(())
        }
        Edit::Given(cell, given) => {
            game.edit(cell, given);
            Ok(())
        }
    };
    match (outcome, edit) {
        (Err(refusal), _) => refused(refusal),
        (Ok(()), Edit::Write(cell, _)) => written(cell, game),
        // The board shows these well enough.
        _ => Slide::default(),
    }
}

fn written(cell: Cell, game: &Game) -> Slide {
    let mut clashes = game.position().grid().clashes();
    clashes.retain(|clash| clash.cells.contains(&cell));
    let mut blocks = Vec::new();
    if !clashes.is_empty() {
        blocks.push(Block::Problem(wording::clashes(&clashes)));
    } else if let Some(problem) = wording::wrongly_filled(game) {
        blocks.push(Block::Problem(problem.to_owned()));
        blocks.push(Block::key(Action::Check, effects::FINDS_IT));
    }
    Slide::of(blocks)
}

pub fn refused(refusal: Refusal) -> Slide {
    match refusal {
        Refusal::Given(cell) => Slide::of([
            Block::Words(format!("{cell} is printed.")),
            Block::key(Action::EditGivens, "corrects it, if it was mistyped"),
        ]),
        Refusal::Clash { .. } => Slide::of([Block::Problem(wording::sentence(refusal))]),
        _ => Slide::of([Block::Aside(wording::refusal(refusal, None))]),
    }
}

fn undo(game: &mut Game) -> Slide {
    let change = game.last_change();
    if game.undo() {
        Slide::of([Block::Aside(wording::undid(change)), Block::key(Action::Redo, "redoes it")])
    } else {
        Slide::of([Block::Aside("There is nothing to undo in this game.".to_owned())])
    }
}

fn redo(game: &mut Game) -> Slide {
    let words = if game.redo() {
        wording::redid(game.last_change())
    } else {
        wording::NOTHING_TO_REDO.to_owned()
    };
    Slide::of([Block::Aside(words)])
}
