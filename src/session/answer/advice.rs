//! Hints, and making moves.

use std::sync::Arc;

use itertools::Itertools;

use crate::session::reply::{Listing, Numbering, Part, Report, Suggestion};
use crate::session::state::{Fallible, Session, StepList};
use crate::wording::{self, effects};
use crate::words::{and, counted};
use crate::{Diagram, Explanation, Hint, HintLevel, Move, Stuck, Target};

impl Session {
    pub(super) fn hint(&mut self, target: Option<Target>, level: Option<HintLevel>) -> Fallible {
        let hint = match level {
            Some(level) => self.desk.game_mut().hint_as_far_as(target, level)?,
            None => self.desk.game_mut().hint(target)?,
        };
        self.list_hinted_move()?;
        self.list.is_of_walk_through = target.is_none();
        if level == Some(HintLevel::Digit) {
            hint.lead_in.into_iter().for_each(|remark| self.say(remark));
            self.tell(0..hint.steps, Numbering::Removals);
        } else {
            self.tell_hint(hint);
        }
        Ok(())
    }

    pub(super) fn seen(&mut self) -> Fallible {
        let passed = self.desk.game_mut().pass_step()?;
        self.list_hinted_move()?;
        match passed {
            Some(hint) => self.tell_hint(hint),
            None => {
                self.say(wording::NO_STEP_TO_PASS);
                self.suggest([more_of_it(), makes_the_move()]);
            }
        }
        Ok(())
    }

    fn tell_hint(&mut self, hint: Hint) {
        self.reply.push(Part::Board(hint.diagram.clone()));
        hint.lead_in.iter().for_each(|remark| self.say(remark));
        if hint.level == HintLevel::Digit {
            self.tell([hint.step - 1], Numbering::Removals);
        } else {
            self.say(&hint.words);
        }
        if hint.waits_to_be_passed() {
            self.suggest([Suggestion::new("seen", "goes on to the next step"), makes_the_move()]);
        } else if hint.level == HintLevel::Place && hint.step < hint.steps {
            self.suggest([Suggestion::new("seen", "passes over a step that you know")]);
        }
        self.reply.hint = Some(hint);
    }

    pub(super) fn list_hinted_move(&mut self) -> Fallible {
        let steps = self.desk.game_mut().hinted_move()?.steps().to_vec();
        self.list(steps);
        self.list.is_of_hint = true;
        Ok(())
    }

    pub(super) fn list_walk_through(&mut self, steps: Vec<Explanation>) {
        self.list(steps);
        self.list.is_of_walk_through = true;
    }

    /// Makes `steps` the list that `explain`, `apply` and JSON speak of.
    pub(super) fn list(&mut self, steps: Vec<Explanation>) {
        self.list = StepList { steps: steps.into(), ..StepList::default() };
        self.reply.report(Report::Steps(
            *self.desk.game().position().grid(),
            Arc::clone(&self.list.steps),
        ));
    }

    /// Shows some steps of the last list.
    pub(super) fn tell(&mut self, shown: impl IntoIterator<Item = usize>, numbering: Numbering) {
        let explain = self.explain_command();
        let steps = Arc::clone(&self.list.steps);
        let notation = self.desk.settings().notation;
        let shown = shown.into_iter().collect();
        self.reply.push(Part::Steps(Listing { steps, shown, numbering, notation, explain }));
    }

    pub(super) fn step(&mut self, count: usize) -> Fallible {
        let mut moves = vec![self.desk.game_mut().step()?];
        let mut end = None;
        let next_number = moves[0].steps().len() + 1;
        let moves_left = count.saturating_sub(1);
        for made in self.desk.game_mut().walk_on_from(next_number).take(moves_left) {
            match made {
                Ok(made) => moves.push(made),
                Err(stuck) => end = Some(stuck).filter(|&stuck| stuck != Stuck::Solved),
            }
        }
        self.list(moves.iter().flat_map(Move::steps).cloned().collect());
        let placed = moves.iter().map(|made| made.placement().cell).collect();
        match &moves[..] {
            _ if self.desk.game().is_solved() => {}
            [only] => self.reply.push(Part::Board(Diagram::of_hint(only, HintLevel::Digit))),
            _ => self.reply.push(Part::Board(self.diagram().with_placed(placed))),
        }
        self.tell(0..self.list.steps.len(), Numbering::Made);
        self.end_if_full()?;
        match end {
            Some(Stuck::Cancelled) => {
                Err(format!("{} The moves shown are made.", wording::INTERRUPTED).into())
            }
            Some(stuck) => Err(stuck.into()),
            None => Ok(()),
        }
    }

    pub(super) fn basics(&mut self) -> Fallible {
        self.refuse_in_practice()?;
        let before = *self.desk.game().position();
        let steps = self.desk.game_mut().make_basic_steps()?;
        if steps.is_empty() {
            self.say("There is no easy or medium step here.");
            self.suggest([Suggestion::new("hint", "leads to a harder one")]);
            return Ok(());
        }
        let techniques = steps.iter().map(|explained| explained.step().technique()).sorted();
        let uses =
            techniques.dedup_with_count().map(|(count, it)| format!("{} ({count})", it.name()));
        let done = format!("Made {}: {}.", counted(steps.len(), "step"), and(uses));
        self.list(steps);
        if !self.desk.game().is_solved() {
            self.reply.push(Part::Board(self.diagram_since(&before)));
        }
        self.say(done);
        self.suggest([
            Suggestion::new("explain N", "draws one"),
            Suggestion::undo("takes all back"),
        ]);
        self.end_if_full()
    }

    pub(super) fn walk_through(&mut self) -> Fallible {
        let (steps, end) = self.walk(usize::MAX)?;
        self.list_walk_through(steps);
        self.tell(0..self.list.steps.len(), Numbering::Removals);
        self.tell_why_stuck(end);
        Ok(())
    }

    /// The steps of moves until there are `enough` or no move is left, and why it stopped short.
    pub(super) fn walk(&self, enough: usize) -> Fallible<(Vec<Explanation>, Stuck)> {
        let mut steps = Vec::new();
        for made in self.desk.game().clone().walk() {
            match made {
                Ok(made) => steps.extend(made.into_steps()),
                Err(end @ (Stuck::NoSolution | Stuck::Mistake | Stuck::Cancelled)) => {
                    return Err(end.into());
                }
                Err(end) => return Ok((steps, end)),
            }
            if steps.len() >= enough {
                break;
            }
        }
        Ok((steps, Stuck::Solved))
    }

    pub(super) fn apply(&mut self, number: usize) -> Fallible {
        let steps = Arc::clone(&self.list.steps);
        self.listed(number)?;
        let before = *self.desk.game().position();
        let made = self.desk.game_mut().apply(&steps[..number]);
        if made.is_empty() {
            return Err(format!("Step {number} is made already.").into());
        }
        self.list = StepList { steps: Arc::clone(&steps), ..StepList::default() };
        if !self.desk.game().is_solved() {
            self.reply.push(Part::Board(match made[..] {
                [only] => Diagram::of_step(&steps[only]),
                _ => self.diagram_since(&before),
            }));
        }
        self.tell(made, Numbering::All);
        self.end_if_full()
    }

    /// The step of the last list that has `number`.
    pub(super) fn listed(&self, number: usize) -> Fallible<&Explanation> {
        let steps = &self.list.steps;
        number.checked_sub(1).and_then(|index| steps.get(index)).ok_or_else(|| match steps.len() {
            0 => "No steps are listed: `hint`, `why` and `moves` list some.".into(),
            count => format!("There is no step {number}: the list has {}.", counted(count, "step"))
                .into(),
        })
    }
}

fn more_of_it() -> Suggestion {
    Suggestion::new("hint", effects::TELLS_MORE)
}

fn makes_the_move() -> Suggestion {
    Suggestion::new("step", "makes the whole move")
}
