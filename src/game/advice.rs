//! What a game can tell a player: the next move, the steps on offer, and why.

use std::sync::atomic::AtomicBool;

use super::change::Change;
use super::history::Game;
use crate::board::{Candidate, Candidates, Cell, Digit, Marks};
use crate::explain::{Explanation, Move};
use crate::logic::{Planner, Question, Rules, Step, Technique};
use crate::search::Solutions;

/// Why there is no move to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stuck {
    /// Every cell is filled, and rightly.
    #[error("the puzzle is solved")]
    Solved,
    /// The givens clash, or have no solution for a deeper reason.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// No solution of the givens fits the entries and the crossings-out.
    #[error("there is a mistake among the entries or crossings-out")]
    Mistake,
    /// The givens have several solutions, and no move was found that holds in all of them.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
}

/// The answer to `why`.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The steps that settle the question.
    Steps(Vec<Explanation>),
    /// The digit asked about is the right one; these steps place it.
    ItIsRight(Vec<Explanation>),
    /// The cell is filled already.
    Filled(Candidate),
    /// The digit is ruled out already, by this.
    RuledOut(String),
}

impl Game {
    /// The next move, without making it. The same position always gives the same move.
    ///
    /// # Errors
    /// If the puzzle is solved, something is wrong with it, or only a guess among several solutions
    /// is left.
    pub fn next_move(&self) -> Result<Move, Stuck> {
        self.numbered_move(1)
    }

    /// Makes the next move.
    ///
    /// # Errors
    /// As for [`next_move`](Self::next_move).
    pub fn step(&mut self) -> Result<Move, Stuck> {
        self.numbered_step(1)
    }

    /// Makes the next move, whose words count its steps from `first_number`.
    #[doc(hidden)]
    pub fn numbered_step(&mut self, first_number: usize) -> Result<Move, Stuck> {
        let made = self.numbered_move(first_number)?;
        let mut next = self.state().after(Change::Placed(made.placement()));
        made.steps().iter().for_each(|explained| next.take(explained));
        self.record(next);
        Ok(made)
    }

    /// Every distinct conclusion of `techniques` here, easiest first, each by its shortest proof.
    ///
    /// # Errors
    /// If the puzzle is solved, or something is wrong with it.
    pub fn steps_on_offer(
        &self,
        techniques: &[Technique],
    ) -> Result<impl Iterator<Item = Explanation> + use<>, Stuck> {
        let (marks, causes) = (self.open_marks()?, self.state().causes());
        let steps = self.planner(Rules::Full).steps_on_offer(techniques.to_vec(), marks);
        Ok(steps.map(move |step| Explanation::of(step, &marks, &causes)))
    }

    /// Only the steps needed to fill `cell`, or to rule `digit` out of it.
    #[doc(hidden)]
    pub fn why(
        &self,
        cell: Cell,
        digit: Option<Digit>,
        cancel: &AtomicBool,
    ) -> Result<Answer, Stuck> {
        let marks = match (self.open_marks(), self.position().grid().get(cell)) {
            (Ok(_) | Err(Stuck::Solved), Some(held)) => {
                return Ok(Answer::Filled(Candidate::new(cell, held)));
            }
            (marks, _) => marks?,
        };
        if let Some(cause) =
            digit.and_then(|digit| self.what_rules_out(Candidate::new(cell, digit)))
        {
            return Ok(Answer::RuledOut(cause));
        }
        let ask = |question: Question| {
            let steps = self.planner(self.rules).why(&marks, question, cancel);
            steps
                .map(|steps| self.explain(steps, &marks, 1, question.sought()))
                .ok_or(Stuck::SeveralSolutions)
        };
        let Some(doubted) = digit.map(|digit| Candidate::new(cell, digit)) else {
            return ask(Question::Fill(cell)).map(Answer::Steps);
        };
        if self.solution().is_some_and(|solution| solution.get(cell) == digit) {
            ask(Question::Fill(cell)).map(Answer::ItIsRight)
        } else {
            ask(Question::RuleOut(doubted)).map(Answer::Steps)
        }
    }

    /// What keeps a digit out of an empty cell, such as `r5c1`; nothing if it is a candidate.
    #[doc(hidden)]
    pub fn what_rules_out(&self, candidate: Candidate) -> Option<String> {
        self.state().causes().agent(self.position().grid(), candidate)
    }

    fn numbered_move(&self, first_number: usize) -> Result<Move, Stuck> {
        let marks = self.open_marks()?;
        let steps = self.planner(self.rules).next_move(&marks).unwrap_or_default();
        Move::new(self.explain(steps, &marks, first_number, Candidates::NONE))
            .ok_or(Stuck::SeveralSolutions)
    }

    fn explain(
        &self,
        steps: Vec<Step>,
        marks: &Marks,
        first_number: usize,
        sought: Candidates,
    ) -> Vec<Explanation> {
        Explanation::of_route(steps, marks, self.state().causes(), first_number, sought)
    }

    pub(super) fn planner(&self, rules: Rules) -> Planner {
        Planner::new(self.position().givens(), self.solutions().unique(), rules)
    }

    /// The marks of a sound position that has empty cells.
    fn open_marks(&self) -> Result<Marks, Stuck> {
        let marks = self.position().marks();
        match self.solutions() {
            Solutions::None => Err(Stuck::NoSolution),
            _ if !self.state().is_sound() => Err(Stuck::Mistake),
            _ if marks.empty_cells().is_empty() => Err(Stuck::Solved),
            _ => Ok(marks),
        }
    }
}
