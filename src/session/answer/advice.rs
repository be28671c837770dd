//! Hints, and making moves.

use std::ops::Range;
use std::sync::Arc;

use crate::explain::{Explanation, HintLevel, Move};
use crate::game::Stuck;
use crate::logic::Target;
use crate::session::reply::{Listing, Numbering, Part, Report};
use crate::session::state::{Hinted, Outcome, Session, Told};
use crate::view::Diagram;
use crate::words::counted;

impl Session {
    pub(super) fn hint(&mut self, target: Option<Target>, level: Option<HintLevel>) -> Outcome {
        let Hinted { next, target, level: told } = self.take_hinted(target)?;
        let deeper = HintLevel::ALL.iter().copied().find(|&level| Some(level) > told);
        let level = level.or(deeper).unwrap_or(HintLevel::Digit);
        if Some(level) > told {
            self.tally.note_hint();
            self.tally.note_help(next.steps());
        }
        self.list_hinted(&next);
        self.told.is_of_walk_through = target.is_none();
        let shown = match level {
            HintLevel::Place | HintLevel::Technique => 0,
            HintLevel::Reasoning => next.steps().len() - 1,
            HintLevel::Digit => next.steps().len(),
        };
        self.tell_with_board(0..shown, || Diagram::of_hint(&next, level));
        if level < HintLevel::Digit {
            self.say(next.hint(level));
        }
        self.told.hinted = Some(Hinted { next, target, level: Some(level) });
        Ok(())
    }

    /// The move that hints have been about, unless another target is asked for; or else a new one.
    pub(super) fn take_hinted(&mut self, target: Option<Target>) -> Outcome<Hinted> {
        if let Some(hinted) = self.told.hinted.take_if(|it| target.is_none() || it.target == target)
        {
            return Ok(hinted);
        }
        let next = match target {
            Some(target) => self.game.next_move_toward(target)?,
            None => self.game.next_move()?,
        };
        Ok(Hinted { next, target, level: None })
    }

    pub(super) fn list_hinted(&mut self, next: &Move) {
        self.list(next.steps().to_vec());
        self.told.is_of_hint = true;
    }

    pub(super) fn list_walk_through(&mut self, steps: Vec<Explanation>) {
        self.list(steps);
        self.told.is_of_walk_through = true;
    }

    /// Makes `steps` the list that `explain`, `apply` and JSON speak of.
    pub(super) fn list(&mut self, steps: Vec<Explanation>) {
        self.told =
            Told { steps: steps.into(), hinted: self.told.hinted.take(), ..Told::default() };
        self.reply
            .report(Report::Steps(*self.game.position().grid(), Arc::clone(&self.told.steps)));
    }

    /// Shows some steps of the last list.
    pub(super) fn tell(&mut self, shown: impl IntoIterator<Item = usize>, numbering: Numbering) {
        let explain = self.explain_command();
        let (steps, notation) = (Arc::clone(&self.told.steps), self.settings.notation);
        let shown = shown.into_iter().collect();
        self.reply.push(Part::Steps(Listing { steps, shown, numbering, notation, explain }));
    }

    fn tell_with_board(&mut self, shown: Range<usize>, board: impl FnOnce() -> Diagram) {
        // Steps in Eureka come with a grid of their own.
        if shown.is_empty() || !self.settings.notation.needs_pencil_marks() {
            self.draw_board(|_| board());
        }
        self.tell(shown, Numbering::Removals);
    }

    pub(super) fn step(&mut self, count: usize) -> Outcome {
        let first = self.take_hinted(None)?.next;
        self.game.make(&first);
        let (mut moves, mut end) = (vec![first], None);
        for made in self.game.walk_on_from(moves[0].steps().len() + 1).take(count.saturating_sub(1))
        {
            match made {
                Ok(made) => moves.push(made),
                Err(stuck) => end = Some(stuck).filter(|&stuck| stuck != Stuck::Solved),
            }
        }
        self.list(moves.iter().flat_map(Move::steps).cloned().collect());
        self.tally.note_help(&self.told.steps);
        let all = 0..self.told.steps.len();
        match &moves[..] {
            _ if self.is_solved() => self.tell(all, Numbering::Removals),
            [only] => self.tell_with_board(all, || Diagram::of_hint(only, HintLevel::Digit)),
            _ => {
                let placed = moves.iter().map(|made| made.placement().cell).collect();
                let board = self.diagram().with_placed(placed);
                if self.settings.notation.needs_pencil_marks() {
                    // The grids that these steps come with show earlier positions.
                    self.tell(all, Numbering::Removals);
                    self.draw_board(|_| board);
                } else {
                    self.tell_with_board(all, || board);
                }
            }
        }
        self.celebrate();
        match end {
            Some(Stuck::Cancelled) => Err("Interrupted. The moves shown are made.".into()),
            Some(stuck) => Err(stuck.into()),
            None => Ok(()),
        }
    }

    pub(super) fn walk_through(&mut self) -> Outcome {
        let (steps, end) = self.walk(usize::MAX)?;
        self.list_walk_through(steps);
        self.tell(0..self.told.steps.len(), Numbering::Removals);
        self.tell_why_stuck(end);
        Ok(())
    }

    /// The steps of moves until there are `enough` or no move is left, and why it stopped short.
    pub(super) fn walk(&self, enough: usize) -> Outcome<(Vec<Explanation>, Stuck)> {
        let mut steps = Vec::new();
        for made in self.game.clone().walk() {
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

    pub(super) fn apply(&mut self, number: usize) -> Outcome {
        let steps = Arc::clone(&self.told.steps);
        self.listed(number)?;
        let before = *self.game.position();
        let made = self.game.apply(&steps[..number]);
        if made.is_empty() {
            return Err(format!("Step {number} is made already.").into());
        }
        self.told = Told { steps: Arc::clone(&steps), ..Told::default() };
        made.iter().for_each(|&index| self.tally.note_help(&steps[index..=index]));
        if !self.settings.notation.needs_pencil_marks() && !self.is_solved() {
            self.draw_board(|session| match made[..] {
                [only] => Diagram::of_step(&steps[only]),
                _ => session.diagram_since(&before),
            });
        }
        self.tell(made, Numbering::All);
        self.celebrate();
        Ok(())
    }

    /// The step of the last list that has `number`.
    pub(super) fn listed(&self, number: usize) -> Outcome<&Explanation> {
        let steps = &self.told.steps;
        number.checked_sub(1).and_then(|index| steps.get(index)).ok_or_else(|| match steps.len() {
            0 => "No steps are listed: `hint`, `why` and `moves` list some.".into(),
            count => format!("There is no step {number}: the list has {}.", counted(count, "step"))
                .into(),
        })
    }
}
