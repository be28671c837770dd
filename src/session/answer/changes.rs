//! The changes that a player makes by hand, and going back on them.

use itertools::Itertools;

use super::questions::candidate_line;
use crate::board::{Cell, Cells, Digit, Digits, Position};
use crate::game::{Change, Game, Refusal, Rewound, Stuck};
use crate::session::reply::{Paragraph, Part};
use crate::session::state::{Outcome, Session, Told};
use crate::session::tally::Tally;
use crate::view::{Diagram, Role};
use crate::words::{and, capitalised, counted};

impl Session {
    pub(super) fn set(&mut self, cell: Cell, digit: Digit) -> Outcome {
        self.game.set(cell, digit).map_err(|refusal| refused(refusal, cell, Some(digit)))?;
        self.told = Told::default();
        if !self.is_solved() {
            self.draw_board(|session| session.diagram().with_placed(cell.into()));
        }
        self.reply.push(Part::Words(Paragraph::labelled(
            format!("{cell} = {digit}"),
            Role::Latest,
            "",
        )));
        self.celebrate();
        Ok(())
    }

    pub(super) fn clear(&mut self, cell: Cell) -> Outcome {
        self.game.clear(cell).map_err(|refusal| refused(refusal, cell, None))?;
        self.changed(Self::diagram, format!("Cleared {cell}."));
        Ok(())
    }

    pub(super) fn remove(&mut self, cells: Cells, digits: Digits) -> Outcome {
        let before = *self.game.position();
        self.game.cross_out_in(cells, digits).map_err(|refusal| format!("{refusal}."))?;
        let left = cells.iter().map(|cell| candidate_line(self.game.position(), cell)).join("; ");
        self.changed(
            |session| session.diagram_since(&before),
            format!("Crossed out {}. {left}", and(digits)),
        );
        Ok(())
    }

    /// Changes the givens, and judges them again.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Game)) -> Outcome {
        self.refuse_in_practice()?;
        change(&mut self.game);
        self.told = Told::default();
        self.introduce(None, Cells::NONE);
        Ok(())
    }

    pub(super) fn undo(&mut self, count: usize) -> Outcome {
        self.retrace(count, ["undo", "Undid"], |game| {
            let change = game.last_change();
            game.undo().then_some(change)
        })
    }

    pub(super) fn redo(&mut self, count: usize) -> Outcome {
        self.retrace(count, ["redo", "Redid"], |game| game.redo().then(|| game.last_change()))
    }

    /// Undoes or redoes up to `count` changes. `once` makes one, and names it.
    fn retrace(
        &mut self,
        count: usize,
        [verb, did]: [&str; 2],
        once: fn(&mut Game) -> Option<Change>,
    ) -> Outcome {
        let (puzzle, before) = (self.game.puzzle(), *self.game.position());
        let changes = std::iter::from_fn(|| once(&mut self.game)).take(count).collect_vec();
        let done = match &changes[..] {
            [] => return Err(format!("There is nothing to {verb}.").into()),
            [change] => format!("{did} {change}."),
            [.., last] => format!("{did} {}, as far as {last}.", counted(changes.len(), "change")),
        };
        if self.game.puzzle() == puzzle {
            self.changed(|session| session.diagram_since(&before), done);
        } else {
            (self.told, self.tally) = (Told::default(), Tally::starting_from(self.game.position()));
            self.introduce(Some(done), Cells::NONE);
        }
        Ok(())
    }

    pub(super) fn rewind(&mut self) -> Outcome {
        self.game.solution().ok_or(Stuck::NoSolution)?;
        let done = match self.game.rewind() {
            None => {
                self.say("There is no mistake to go back from.");
                return Ok(());
            }
            Some(Rewound::Back(changes)) => {
                format!(
                    "Went back {}, to just before the first mistake.",
                    counted(changes, "change")
                )
            }
            Some(Rewound::Mended(cells)) => format!("Took back the wrong work in {}.", and(cells)),
        };
        self.told = Told::default();
        self.draw_grid(self.diagram());
        self.say(done);
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Outcome {
        self.refuse_in_practice()?;
        if *self.game.position() == self.game.puzzle() {
            self.say("Nothing is filled in yet, so this is the start.");
            return Ok(());
        }
        self.game.restart();
        (self.kept, self.tally) = (None, Tally::starting_from(self.game.position()));
        self.changed(Self::diagram, "Back at the start. `undo` brings your progress back.");
        Ok(())
    }

    fn changed(&mut self, board: impl FnOnce(&Self) -> Diagram, done: impl Into<String>) {
        self.told = Told::default();
        self.draw_board(board);
        self.say(done);
    }

    /// The position in hand with its new digits marked or, if it has none, its new crossings-out.
    pub(super) fn diagram_since(&self, before: &Position) -> Diagram {
        let now = self.game.position();
        match now.grid().filled() - before.grid().filled() {
            Cells::NONE => {
                let removed =
                    (*now.crossed_out() - *before.crossed_out()) & *before.marks().candidates();
                self.diagram().with_removed(removed)
            }
            placed => self.diagram().with_placed(placed),
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        let grid = self.game.position().grid();
        grid.is_full() && self.game.solution().as_ref() == Some(grid)
    }

    /// Ends a puzzle that has just been solved.
    pub(super) fn celebrate(&mut self) {
        if self.is_solved() {
            let hardest = self.game.rate().ok().and_then(|rating| rating.hardest());
            self.draw_grid(self.diagram());
            self.say(capitalised(&format!("{}.", Stuck::Solved)));
            self.say(self.tally.closing_line(self.game.position().givens(), hardest));
        } else if self.game.position().grid().is_full() {
            self.say("The grid is full, but something is wrong: `check` names it.");
        }
    }
}

fn refused(refusal: Refusal, cell: Cell, digit: Option<Digit>) -> String {
    match (refusal, digit) {
        (Refusal::Given(_), _) => {
            let (row, column, digit) = (cell.row(), cell.column(), digit.map_or(0, Digit::get));
            format!(
                "{refusal}. If it is mistyped, use `edit {row} {column} {digit}`; if it is your own \
                 digit, `printed` tells those apart."
            )
        }
        (Refusal::Clash { .. }, Some(digit)) => format!("{cell} cannot be {digit}: {refusal}."),
        _ => format!("{refusal}."),
    }
}
