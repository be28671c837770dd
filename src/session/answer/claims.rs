//! `claim`: the player's own reasoning is judged, and then made if they ask.

use crate::session::reply::{Part, Report, Suggestion};
use crate::session::state::{Fallible, Figure, Session, StepList};
use crate::{Judgement, Outcome, Reasoning};

impl Session {
    pub(super) fn claim(&mut self, claim: &Reasoning) -> Fallible {
        let judgement = self.desk.game().judge(claim)?;
        self.tell_judgement(claim, &judgement);
        if judgement.can_be_applied() {
            let asks_what = judgement.outcome() == Outcome::SomethingFollows;
            let effect = if asks_what { "makes all that follows" } else { "makes it" };
            self.suggest([Suggestion::new("apply", effect)]);
        }
        // A chain from a forum assumes the easy and medium steps, so a link may fail without them.
        let is_untouched = self.desk.game().position().crossed_out().is_empty();
        if judgement.outcome() == Outcome::BrokenLink && is_untouched {
            let effect = "makes the easy and medium steps, which most posts take as done";
            self.suggest([Suggestion::new("basics", effect)]);
        }
        self.list.claim = Some(judgement);
        Ok(())
    }

    /// Draws and says the answer, and keeps the drawing for `draw`.
    pub(super) fn tell_judgement(&mut self, claim: &Reasoning, judgement: &Judgement) {
        let diagram = judgement.diagram().clone();
        self.list = StepList { figure: Some(Figure::of_claim(judgement)), ..StepList::default() };
        match judgement.outcome() {
            Outcome::BrokenLink | Outcome::DoesNotFollow | Outcome::NothingFollows => {
                self.reply.push(Part::Grid(diagram));
            }
            _ if claim.has_reasons() => self.reply.push(Part::Board(diagram)),
            _ => {}
        }
        self.say(judgement.text());
        if judgement.outcome() == Outcome::SomethingFollows {
            self.say("To say what, claim it again, followed by `=>` and what it removes.");
        }
        let puzzle = *self.desk.game().position().grid();
        self.reply.report(Report::Claim(puzzle, Box::new(judgement.clone())));
    }

    pub(super) fn apply_claim(&mut self) -> Fallible {
        let Some(judgement) = self.list.claim.clone() else {
            return Err(
                "The step's number is missing, and there is no claim to make. For example: apply 2"
                    .into(),
            );
        };
        if !judgement.follows() {
            return Err("The last claim did not hold, so there is nothing to make.".into());
        }
        let before = *self.desk.game().position();
        if !self.desk.game_mut().apply_claim(&judgement) {
            return Err("The last claim leaves nothing to make here.".into());
        }
        let after = *self.desk.game().position();
        let crossed_out = *after.crossed_out() - *before.crossed_out();
        if !crossed_out.is_empty() {
            self.tell_crossings_out(&before, crossed_out);
        }
        let filled = after.grid().filled() - before.grid().filled();
        if !filled.is_empty() {
            self.tell_entries(&before, filled)?;
        }
        self.list.figure = Some(Figure::of_claim(&judgement));
        Ok(())
    }
}
