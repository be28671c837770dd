//! Going back and forth through a game's changes, and from its start to the game before.

use crate::session::reply::{Part, Suggestion};
use crate::session::state::{Fallible, Session, StepList};
use crate::wording::{self, effects};
use crate::words::{and, counted};
use crate::{Cells, Change, Position, Rewound, Stuck};

impl Session {
    /// One command stays in one game, so that no count can run on into another game's work.
    pub(super) fn undo(&mut self, count: usize) -> Fallible {
        let before = *self.desk.game().position();
        let game = self.desk.game_mut();
        let mut changes = Vec::new();
        while changes.len() < count && game.can_undo() {
            changes.push(game.last_change());
            game.undo();
        }
        if changes.is_empty() && self.desk.go_to_earlier_game() {
            changes.push(Change::Started);
        }
        let done = in_words(&changes).ok_or("There is nothing to undo.")?;
        self.tell_retraced(&before, &changes, wording::undid(done));
        Ok(())
    }

    pub(super) fn redo(&mut self, count: usize) -> Fallible {
        let before = *self.desk.game().position();
        let mut changes = Vec::new();
        if self.desk.go_to_later_game() {
            changes.push(Change::Started);
        } else {
            let game = self.desk.game_mut();
            while changes.len() < count && game.redo() {
                changes.push(game.last_change());
            }
        }
        let done = in_words(&changes).ok_or(wording::NOTHING_TO_REDO)?;
        self.tell_retraced(&before, &changes, wording::redid(done));
        Ok(())
    }

    fn tell_retraced(&mut self, before: &Position, changes: &[Change], done: String) {
        let has_same_givens = self.desk.game().position().givens() == before.givens();
        if has_same_givens && !changes.contains(&Change::Started) {
            self.changed(self.diagram_since(before), done);
        } else {
            self.list = StepList::default();
            self.introduce(vec![done], Cells::NONE);
        }
    }

    pub(super) fn rewind(&mut self) -> Fallible {
        self.desk.game().solution().ok_or(Stuck::NoSolution)?;
        let done = match self.desk.game_mut().rewind() {
            None => {
                self.say("There is no mistake to go back from.");
                return Ok(());
            }
            Some(Rewound::Back(changes)) => {
                let changes = counted(changes, "change");
                format!("Went back {changes}, to just before the first mistake.")
            }
            Some(Rewound::Mended(cells)) => {
                format!("Took out the wrong work in {}. The rest stays.", and(cells))
            }
        };
        self.list = StepList::default();
        self.reply.push(Part::Grid(self.diagram()));
        self.say(done);
        self.suggest([Suggestion::undo("brings that work back")]);
        Ok(())
    }

    /// `rewind`, with which of its two things it would do.
    pub(super) fn rewinding(&self) -> Suggestion {
        Suggestion::new("rewind", effects::of_rewinding(self.desk.game()))
    }

    pub(super) fn restart(&mut self) -> Fallible {
        self.refuse_in_practice()?;
        if !self.desk.game().is_begun() {
            self.say("Nothing is filled in yet, so this is the start.");
            return Ok(());
        }
        self.desk.game_mut().restart();
        self.changed(self.diagram(), "Back at the start.");
        self.suggest([Suggestion::undo("brings your progress back")]);
        Ok(())
    }
}

/// `r1c3 = 8`, or `3 changes, as far as r1c3 = 8`.
fn in_words(changes: &[Change]) -> Option<String> {
    Some(match changes {
        [] => return None,
        [change] => change.to_string(),
        [.., last] => format!("{}, as far as {last}", counted(changes.len(), "change")),
    })
}
