//! Looking back over a game.

use std::time::Duration;

use serde::Serialize;

use super::advice::{Stuck, Why};
use super::history::Game;
use super::tally::HintsTaken;
use crate::board::{Candidate, Cells, Position};
use crate::explain::Explanation;
use crate::logic::{Level, Strategy, Technique};
use crate::words::{capitalised, counted};

/// The game so far.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The time played, as the front end has [counted](Game::add_time) it.
    pub time: Duration,
    /// How many digits were placed since the puzzle was opened.
    pub placed: usize,
    /// How many of those were right, with no hint or step that led to them.
    pub unaided: usize,
    /// Every wrong entry, mended or not, in the order they were made.
    pub wrong_digits: Vec<WrongDigit>,
    /// The hints, step by step.
    pub hints: Vec<HintsTaken>,
    /// What is most worth practising.
    pub to_practise: Option<Technique>,
}

/// A wrong entry.
#[derive(Clone, Debug, Serialize)]
pub struct WrongDigit {
    /// The digit and its cell.
    pub entry: Candidate,
    /// The hardest technique needed to rule it out; none for a clash, or if none is enough.
    pub technique: Option<Technique>,
    /// What would have ruled it out, as a sentence.
    pub reason: String,
}

impl Review {
    /// How many hints were taken, each step counting once however far its hints went.
    pub const fn hint_count(&self) -> usize {
        self.hints.len()
    }
}

impl Game {
    /// Looks back over this attempt at the puzzle. A restart begins another.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn review(&self) -> Result<Review, Stuck> {
        let tally = self.tally();
        let position = self.position();
        let placed = position.entries() - tally.filled_at_first;
        let wrong_digits: Vec<WrongDigit> = (tally.wrong_digits.iter())
            .filter(|(_, then)| then.givens() == position.givens())
            .map(|(entry, then)| self.wrong_digit(*entry, then))
            .collect();
        let missed = wrong_digits.iter().filter_map(|wrong| wrong.technique);
        let to_practise = easiest_to_learn(missed.chain(tally.needed_help_with.iter().copied()))
            .or_else(|| self.next_to_learn());
        self.cancel.check()?;
        let wrong: Cells = self.state().mistakes();
        Ok(Review {
            time: tally.time,
            placed: placed.len(),
            unaided: (placed - tally.aided - wrong).len(),
            wrong_digits,
            hints: tally.hints.clone(),
            to_practise,
        })
    }

    /// The technique that the player most needs, of those that they have had help with.
    pub(crate) fn weakest_technique(&self) -> Option<Technique> {
        easiest_to_learn(self.tally().needed_help_with.iter().copied())
    }

    /// For someone who needed no help: the one after the puzzle's hardest.
    fn next_to_learn(&self) -> Option<Technique> {
        if !self.is_solved() {
            return None;
        }
        let hardest = self.rate().ok()?.hardest()?;
        let beyond =
            Technique::ALL.iter().copied().filter(|&one| one > hardest && !one.is_single());
        easiest_to_learn(beyond)
    }

    fn wrong_digit(&self, entry: Candidate, position: &Position) -> WrongDigit {
        let mut then = Self::new(*position);
        then.set_cancel(self.cancel.clone());
        then.set_rules(Strategy::default().without([Technique::Guess]));
        let (technique, reason) = match then.why(entry.cell, Some(entry.digit)) {
            Ok(Why::RuledOut(cause)) => (None, format!("It was already ruled out, by {cause}.")),
            Ok(Why::Steps(steps)) => ruled_out_by(&steps),
            _ => (None, "No technique rules it out, but only a trial.".to_owned()),
        };
        WrongDigit { entry, technique, reason }
    }
}

fn ruled_out_by(steps: &[Explanation]) -> (Option<Technique>, String) {
    let hardest = steps.iter().max_by_key(|step| step.step().technique());
    let name = hardest.map(Explanation::subject).unwrap_or_default();
    let reason = match steps.len() {
        1 => capitalised(&format!("{name} rules it out.")),
        count => format!("{} rule it out; the hardest is {name}.", counted(count, "step")),
    };
    (hardest.map(|step| step.step().technique()), reason)
}

/// The easiest of `techniques` that removes candidates, or else the harder kind of single.
fn easiest_to_learn(techniques: impl Iterator<Item = Technique>) -> Option<Technique> {
    let learnable = techniques.filter(|&technique| technique != Technique::Guess);
    let (singles, removals): (Vec<_>, Vec<_>) = learnable.partition(|it| it.level() == Level::Easy);
    removals.into_iter().min().or(singles.into_iter().max())
}
