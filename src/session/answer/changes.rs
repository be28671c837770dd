//! The changes that a player makes by hand.

use itertools::Itertools;

use super::questions::candidate_line;
use crate::session::reply::{Paragraph, Part, Suggestion};
use crate::session::state::{Failure, Fallible, Session, StepList};
use crate::wording;
use crate::words::{agreeing, and, capitalised};
use crate::{
    Candidate, Candidates, Cell, Cells, Diagram, Digit, Digits, Game, Position, Refusal, Role,
};

impl Session {
    /// Writes or rubs out digits in turn, as far as the first that is refused.
    pub(super) fn enter(&mut self, entries: &[(Cell, Option<Digit>)]) -> Fallible {
        let before = *self.desk.game().position();
        let outcome = entries.iter().try_for_each(|&(cell, digit)| {
            self.desk
                .game_mut()
                .set_or_clear(cell, digit)
                .map_err(|refusal| refused(refusal, cell, digit))
        });
        self.tell_entries(&before, entries.iter().map(|&(cell, _)| cell)).and(outcome)
    }

    pub(super) fn tell_entries(
        &mut self,
        before: &Position,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Fallible {
        let old = *before.grid();
        let new = *self.desk.game().position().grid();
        let cells = cells.into_iter().unique().collect_vec();
        let changed = cells.iter().copied().filter(|&it| old.get(it) != new.get(it)).collect_vec();
        if changed.is_empty() {
            if self.desk.game().position() != before {
                self.tell_pencil_marks(before, cells.into_iter().collect());
            }
            return Ok(());
        }
        self.list = StepList::default();
        if !self.desk.game().is_solved() {
            let placed = changed.iter().copied().collect();
            self.reply.push(Part::Board(self.diagram().with_placed(placed)));
        }
        for cell in changed {
            let replaced =
                old.get(cell).map(|old| format!(", in place of {old}")).unwrap_or_default();
            self.reply.push(match new.get(cell) {
                Some(digit) => Part::Words(Paragraph::labelled(
                    format!("{cell} = {digit}{replaced}"),
                    Role::Latest,
                    "",
                )),
                None => Part::words(format!("Cleared {cell}.")),
            });
        }
        self.end_if_full()
    }

    pub(super) fn remove(&mut self, removed: Candidates) -> Fallible {
        let before = *self.desk.game().position();
        self.desk.game_mut().cross_out_all(removed).map_err(|refusal| format!("{refusal}."))?;
        self.tell_crossings_out(&before, removed);
        Ok(())
    }

    pub(super) fn tell_crossings_out(&mut self, before: &Position, removed: Candidates) {
        let position = self.desk.game().position();
        let left = removed.cells().iter().map(|cell| candidate_line(position, cell)).join("; ");
        let done = format!("Crossed out {}. {left}", and(removed.digits()));
        self.changed(self.diagram_since(before), done);
    }

    pub(super) fn note(&mut self, cells: Cells, digits: Digits) -> Fallible {
        let before = *self.desk.game().position();
        self.desk
            .game_mut()
            .toggle_notes(cells, digits)
            .map_err(|refusal| format!("Not noted: {refusal}."))?;
        self.tell_pencil_marks(&before, cells);
        Ok(())
    }

    /// Says what `cells` show now, and which of their candidates have gone or come back.
    fn tell_pencil_marks(&mut self, before: &Position, cells: Cells) {
        let now = *self.desk.game().position();
        let gone = (before.all_candidates() - now.all_candidates()).digits();
        let back = (now.all_candidates() - before.all_candidates()).digits();
        let mut sentences = Vec::new();
        if !gone.is_empty() {
            sentences.push(format!("Crossed out {}.", and(gone)));
        }
        sentences.extend(cells.iter().map(|cell| small_digits_in(&now, cell)));
        if !back.is_empty() {
            self.list = StepList::default();
            let are = agreeing(back.len(), "is a candidate", "are candidates");
            sentences.push(format!("{} {are} again.", and(back)));
        }
        self.reply.push(Part::Board(self.diagram()));
        self.say(sentences.join(" "));
    }

    pub(super) fn renote(&mut self, change: fn(&mut Game)) -> Fallible {
        change(self.desk.game_mut());
        self.reply.push(Part::Board(self.diagram()));
        let position = self.desk.game().position();
        if position.shows_candidates() {
            let has_notes = position.notes().meets(position.own_notes());
            let of_notes = if has_notes { " Your own notes stand out among them." } else { "" };
            self.say(format!("The candidates are on.{of_notes}"));
            self.suggest([
                Suggestion::new("note r c d", "crosses one out or brings it back"),
                Suggestion::new("note mine", "turns them off"),
            ]);
        } else if position.notes().is_empty() {
            self.say("The candidates are off, and there are no notes.");
        } else {
            self.say("The candidates are off, which leaves your own notes.");
        }
        Ok(())
    }

    /// Changes the givens, and judges them again.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Game)) -> Fallible {
        self.refuse_in_practice()?;
        change(self.desk.game_mut());
        self.list = StepList::default();
        self.introduce(Vec::new(), Cells::NONE);
        Ok(())
    }

    pub(super) fn changed(&mut self, board: Diagram, done: impl Into<String>) {
        self.list = StepList::default();
        self.reply.push(Part::Board(board));
        self.say(done);
    }

    /// The position in hand with its new digits marked or, if it has none, its new crossings-out.
    pub(super) fn diagram_since(&self, before: &Position) -> Diagram {
        let now = self.desk.game().position();
        match now.grid().filled() - before.grid().filled() {
            Cells::NONE => {
                let removed =
                    (*now.crossed_out() - *before.crossed_out()) & before.all_candidates();
                self.diagram().with_removed(removed)
            }
            placed => self.diagram().with_placed(placed),
        }
    }
}

/// `Notes in r1c3: 3 8.`
fn small_digits_in(position: &Position, cell: Cell) -> String {
    let kind = if position.shows_candidates() { "candidates" } else { "notes" };
    match position.notes().digits_in(cell) {
        Digits::NONE => format!("{cell} has no {kind}."),
        digits => format!("{} in {cell}: {}.", capitalised(kind), digits.iter().join(" ")),
    }
}

fn refused(refusal: Refusal, cell: Cell, digit: Option<Digit>) -> Failure {
    let cause = wording::refusal(refusal, digit.map(|digit| Candidate::new(cell, digit)));
    if !matches!(refusal, Refusal::Given(_)) {
        return cause.into();
    }
    let edit = format!("edit {} {} {}", cell.row(), cell.column(), digit.map_or(0, Digit::get));
    let ways_out = vec![
        Suggestion::new(edit, "corrects it if it is mistyped"),
        Suggestion::new("printed", "tells your own digits apart"),
    ];
    Failure::Refused(cause, ways_out)
}
