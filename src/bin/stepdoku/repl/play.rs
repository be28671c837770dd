//! The commands that work on the puzzle in hand.

use std::sync::atomic::Ordering;

use anyhow::{Context, Result, anyhow, bail, ensure};
use stepdoku::internal::{Rewound, Role, and, counted};
use stepdoku::{Cell, Digit, Game, Refusal, Solutions, Stuck, rate};

use super::command::Play;
use super::session::{Session, Told};
use crate::look::Look;
use crate::report::position::{self, View};
use crate::report::steps::{self, FULL_HINT, Listing};
use crate::report::verdict;
use crate::status::Status;

impl Session {
    pub fn play(&mut self, play: Play) -> Result<()> {
        let mut game = self
            .game
            .take()
            .context("There is no puzzle yet. Type or paste one, or try `example`.")?;
        game.set_rules(self.rules);
        let (before, is_a_step) = (*game.position(), matches!(play, Play::Step(_)));
        let outcome =
            self.play_on(&mut game, play).or_else(|error| self.give_up(&game, error.downcast()?));
        if *game.position() != before && !is_a_step {
            self.told = Told::default();
        }
        self.game = Some(game);
        outcome
    }

    fn play_on(&mut self, game: &mut Game, play: Play) -> Result<()> {
        let look = self.look;
        match play {
            Play::Step(count) => self.step(game, count),
            Play::Hint => self.hint(game),
            Play::Explain(number) => self.explain(game, number),
            Play::Candidates(cell) => self.print(&position::candidates(game, cell, look)),
            Play::Why(cell, digit) => {
                let mut game = game.clone();
                game.set_cancel(self.cancel.clone().into());
                let listing = Listing::why(&game, cell, digit);
                ensure!(!self.cancel.load(Ordering::Relaxed), "Interrupted.");
                self.list(listing?, Listing::in_full)
            }
            Play::Moves(None) => self.list(Listing::moves(game, &[], look)?, Listing::in_brief),
            Play::Moves(Some(technique)) => {
                self.list(Listing::moves(game, &[technique], look)?, Listing::in_full)
            }
            Play::Solve => self.solve(game),
            Play::Show(view) => self.print(&position::show(game, view, look)),
            Play::Set(cell, digit) => {
                game.set(cell, digit).map_err(|refusal| refused(refusal, cell, Some(digit)))?;
                self.say(&look.paint(&format!("{cell} = {digit}"), Role::Latest))?;
                self.celebrate(game)
            }
            Play::Clear(cell) => {
                game.clear(cell).map_err(|refusal| refused(refusal, cell, None))?;
                self.say(&format!("Cleared {cell}."))
            }
            Play::Remove(cell, digits) => {
                game.cross_out(cell, digits).map_err(|refusal| anyhow!("{refusal}."))?;
                self.say(&format!(
                    "Crossed out {}. {}",
                    and(digits),
                    position::candidate_line(game.position(), cell)
                ))
            }
            Play::Edit(cell, digit) => {
                game.edit(cell, digit);
                self.introduce(game)
            }
            Play::Undo(count) => self.retrace(game, count, "undo", "Undid", |game| {
                let change = game.last_change().to_string();
                game.undo().then_some(change)
            }),
            Play::Redo(count) => self.retrace(game, count, "redo", "Redid", |game| {
                game.redo().then(|| game.last_change().to_string())
            }),
            Play::Check => self.check(game),
            Play::Rewind => self.rewind(game),
            Play::Rate => self.print(&position::rating(&rate(game.position().givens())?, look)),
            Play::Save(name) => self.save(game.position(), &name),
            Play::Export(format) => self.print(&(game.position().write(format) + "\n")),
        }
    }

    /// Says why there is no move, and the way out.
    fn give_up(&mut self, game: &Game, stuck: Stuck) -> Result<()> {
        let way_out = match stuck {
            Stuck::Solved => return self.say(&verdict::stuck(stuck)),
            Stuck::Mistake => "`check` names it, and `rewind` goes back to before it.".to_owned(),
            _ => {
                let diagnosis = game.diagnose();
                format!("{} {}", verdict::detail(&diagnosis), verdict::how_to_mend(&diagnosis))
            }
        };
        self.status = self.status.max(Status::Flawed);
        self.say(&format!("{} {way_out}", verdict::stuck(stuck)))
    }

    fn step(&mut self, game: &mut Game, count: usize) -> Result<()> {
        let mut first_number = 1;
        let count = count.min(game.position().marks().empty_cells().len().max(1));
        let mut moves = game.walk();
        for _ in 0..count {
            ensure!(!self.cancel.load(Ordering::Relaxed), "Interrupted. The moves shown are made.");
            let Some(made) = moves.next().transpose()? else { break };
            if first_number == 1 {
                self.told = Told::default();
            }
            self.print(&steps::of_moves(made.steps(), first_number, self.look))?;
            first_number += made.steps().len();
            self.told.steps.extend(made.into_steps());
        }
        drop(moves);
        self.celebrate(game)
    }

    fn hint(&mut self, game: &Game) -> Result<()> {
        let next = game.next_move()?;
        let hint_level = (self.told.hint_level + 1).min(FULL_HINT);
        self.print(&steps::hint(&next, hint_level, self.look))?;
        let last_push = (hint_level < FULL_HINT).then(|| steps::push(&next));
        self.told = Told { steps: next.into_steps(), last_push, hint_level };
        Ok(())
    }

    fn explain(&mut self, game: &Game, number: Option<usize>) -> Result<()> {
        if self.told.steps.is_empty() {
            let next = game.next_move()?;
            self.told.last_push = Some(steps::push(&next));
            self.told.steps = next.into_steps();
        }
        let Told { steps, last_push, .. } = &self.told;
        let first_removal = steps.iter().position(|step| step.step().placement().is_none());
        let index = number.map_or(first_removal.unwrap_or(0), |number| number - 1);
        let step = steps.get(index).with_context(|| {
            format!(
                "There is no step {}: the last list has {}.",
                index + 1,
                counted(steps.len(), "step")
            )
        })?;
        let in_place = last_push.as_ref().filter(|_| index + 1 == steps.len());
        self.print(&steps::drawn(step, in_place, self.look))
    }

    fn list(&mut self, listing: Listing, tell: fn(&Listing, Look) -> String) -> Result<()> {
        self.print(&tell(&listing, self.look))?;
        self.told =
            Told { steps: listing.steps, last_push: None, hint_level: self.told.hint_level };
        Ok(())
    }

    fn solve(&self, game: &Game) -> Result<()> {
        let solution = game.solution().ok_or(Stuck::NoSolution)?;
        self.print(&position::solution(game.position(), &solution, self.look))?;
        match game.solutions() {
            Solutions::Multiple(..) => self.say("This is one of several solutions."),
            _ => Ok(()),
        }
    }

    fn check(&mut self, game: &Game) -> Result<()> {
        let diagnosis = game.diagnose();
        let way_out = match diagnosis.solutions {
            _ if diagnosis.has_mistakes() => {
                "`rewind` goes back to before the first mistake.".to_owned()
            }
            Solutions::Unique(_) => return self.say(&verdict::of_all(game, &diagnosis)),
            _ => verdict::how_to_mend(&diagnosis),
        };
        self.status = self.status.max(Status::Flawed);
        self.say(&format!("{} {way_out}", verdict::of_all(game, &diagnosis)))
    }

    fn rewind(&self, game: &mut Game) -> Result<()> {
        game.solution().ok_or(Stuck::NoSolution)?;
        let done = match game.rewind() {
            None => return self.say("There is no mistake to go back from."),
            Some(Rewound::Back(changes)) => format!(
                "Went back {}, to just before the first mistake.",
                counted(changes, "change")
            ),
            Some(Rewound::Mended(cells)) => format!("Took back the wrong work in {}.", and(cells)),
        };
        self.print(&position::show(game, View::Small, self.look))?;
        self.say(&done)
    }

    /// Undoes or redoes up to `count` changes. `once` makes one, and names it.
    fn retrace(
        &self,
        game: &mut Game,
        count: usize,
        verb: &str,
        did: &str,
        once: fn(&mut Game) -> Option<String>,
    ) -> Result<()> {
        let givens = *game.position().givens();
        let changes: Vec<_> = std::iter::from_fn(|| once(game)).take(count).collect();
        match &changes[..] {
            [] => bail!("There is nothing to {verb}."),
            [change] => self.say(&format!("{did} {change}."))?,
            [.., last] => {
                self.say(&format!("{did} {}, as far as {last}.", counted(changes.len(), "change")))?
            }
        }
        if *game.position().givens() == givens { Ok(()) } else { self.introduce(game) }
    }

    fn celebrate(&self, game: &Game) -> Result<()> {
        if game.position().grid().is_full()
            && game.next_move().is_err_and(|stuck| stuck == Stuck::Solved)
        {
            self.print(&position::show(game, View::Small, self.look))?;
            self.say(&verdict::stuck(Stuck::Solved))?;
        }
        Ok(())
    }
}

fn refused(refusal: Refusal, cell: Cell, digit: Option<Digit>) -> anyhow::Error {
    match (refusal, digit) {
        (Refusal::Given(_), _) => {
            let (row, column, digit) = (cell.row(), cell.column(), digit.map_or(0, Digit::get));
            anyhow!(
                "{refusal}. If it is your own digit, or mistyped, use `edit {row} {column} \
                 {digit}`."
            )
        }
        (Refusal::Clash { .. }, Some(digit)) => anyhow!("{cell} cannot be {digit}: {refusal}."),
        _ => anyhow!("{refusal}."),
    }
}
