//! The search for one puzzle of the kind asked for.
//!
//! Random puzzles are tried until one fits. A puzzle with too many givens moves from neighbour to
//! neighbour, shedding those that it can spare; one with too few gets more, where they leave it as
//! hard. For a technique that random puzzles seldom need, the search starts from the stock.

use fastrand::Rng;
use itertools::Itertools;

use super::dig::{Dig, Puzzle};
use super::judge::{Judge, Work};
use super::neighbours::neighbours;
use super::request::{GenerateError, Request};
use super::shuffle::shuffled;
use super::stock::stock_for;
use crate::board::symmetry::{self, Symmetry};
use crate::board::{Cells, Grid, Position};
use crate::logic::{Cancel, Technique};
use crate::search::solve;

/// The work on random puzzles before the stock is opened.
const BEFORE_THE_STOCK: Work = 1000;
/// The work on leading a puzzle of the stock away from its original.
const TO_VARY: Work = 1500;
/// A shuffle can change which of two equally short moves the walk takes, so several are tried.
const MOST_SHUFFLES: usize = 12;
/// A puzzle that has shed no given for this many steps is shut in.
const MOST_IDLE_STEPS: usize = 300;
/// How many neighbours of a puzzle are looked at in one step.
const NEIGHBOURS_A_STEP: usize = 8;
const WORK_OF_AN_EXCHANGE: Work = 2;

type Found<T> = Result<Option<T>, GenerateError>;

pub(super) struct Hunt<'a> {
    judge: Judge<'a>,
    rng: Rng,
}

impl<'a> Hunt<'a> {
    pub(super) const fn new(request: Request, cancel: &'a Cancel, rng: Rng) -> Self {
        Self { judge: Judge::new(request, cancel), rng }
    }

    /// Tries `puzzle`, and then others until one fits.
    pub(super) fn run(mut self, mut puzzle: Puzzle) -> Result<Grid, GenerateError> {
        let mut for_the_stock = self.judge.request.technique;
        loop {
            if let Some(givens) = self.attempt(puzzle)? {
                return Ok(givens);
            }
            if let Some(technique) = for_the_stock.take_if(|_| self.judge.spent > BEFORE_THE_STOCK)
                && let Some(givens) = self.take_from_stock(technique)?
            {
                return Ok(givens);
            }
            puzzle = Dig::random(&self.judge.request, &mut self.rng).finish();
        }
    }

    /// Makes a puzzle that fits out of `puzzle`, which has no group to spare, if it can.
    pub(super) fn attempt(&mut self, mut puzzle: Puzzle) -> Found<Grid> {
        self.judge.spend(1)?;
        let Some(clues) = self.judge.request.clues.filter(|&clues| size(&puzzle) > clues) else {
            return self.complete(puzzle);
        };
        let groups = self.judge.request.groups();
        let mut idle_steps = 0;
        while idle_steps < MOST_IDLE_STEPS {
            let near = self.some_neighbours(&puzzle)?;
            let digs = near.into_iter().map(|it| Dig::new(it, groups, &mut self.rng)).collect();
            let Some(next) = Dig::finish_all(digs).into_iter().min_by_key(size) else { break };
            self.judge.spend(2 * WORK_OF_AN_EXCHANGE)?;
            idle_steps = if size(&next) < size(&puzzle) { 0 } else { idle_steps + 1 };
            puzzle = next;
            if size(&puzzle) <= clues
                && let Some(givens) = self.complete(puzzle)?
            {
                return Ok(Some(givens));
            }
        }
        Ok(None)
    }

    /// `puzzle` with as many more givens as are asked for, if it then fits.
    fn complete(&mut self, mut puzzle: Puzzle) -> Found<Grid> {
        if !self.judge.may_accept(&puzzle)? {
            return Ok(None);
        }
        if let Some(clues) = self.judge.request.clues {
            let mut blanks = self.groups_where(puzzle.givens.blanks());
            while size(&puzzle) < clues {
                let Some(group) = blanks.pop() else { return Ok(None) };
                let givens = puzzle.solution.without(puzzle.givens.blanks() - group);
                let fuller = Puzzle { givens, ..puzzle };
                if self.judge.may_accept(&fuller)? {
                    puzzle = fuller;
                }
            }
            if size(&puzzle) > clues {
                return Ok(None);
            }
        }
        Ok(self.judge.accepts(&puzzle)?.then_some(puzzle.givens))
    }

    /// A puzzle that fits, made from one in the stock of `technique`.
    fn take_from_stock(&mut self, technique: Technique) -> Found<Grid> {
        let request = self.judge.request;
        let is_rotational = |it: &Position| symmetry::is_rotational(it.givens().filled());
        let mut stock = stock_for(technique);
        if request.symmetry.is_none() && !stock.iter().any(is_rotational) {
            self.judge.request.symmetry = Some(Symmetry::None);
        } else if request.symmetry != Some(Symmetry::None) {
            stock.retain(is_rotational);
        }
        self.rng.shuffle(&mut stock);
        for original in stock.iter().cycle().take(MOST_SHUFFLES) {
            let givens = *shuffled(original, &mut self.rng).givens();
            let Some(&solution) = solve(&givens).unique() else { continue };
            let puzzle = Puzzle { givens, solution };
            if let Some(disguised) = self.complete(puzzle)? {
                let varied = self.vary(puzzle)?;
                return Ok(self.complete(varied)?.or(Some(disguised)));
            }
        }
        self.judge.request = request;
        Ok(None)
    }

    /// Moves from `puzzle` through neighbours that are as hard, so as to be no mere disguise.
    fn vary(&mut self, mut puzzle: Puzzle) -> Result<Puzzle, GenerateError> {
        let end = self.judge.spent + TO_VARY;
        let mut near = Vec::new();
        while self.judge.spent < end {
            match near.pop() {
                None => near = self.some_neighbours(&puzzle)?,
                Some(next) if self.judge.may_accept(&next)? => {
                    puzzle = next;
                    near.clear();
                }
                Some(_) => {}
            }
        }
        Ok(puzzle)
    }

    /// A few neighbours that all lack the same group; none only if there are none.
    fn some_neighbours(&mut self, puzzle: &Puzzle) -> Result<Vec<Puzzle>, GenerateError> {
        let groups = self.judge.request.groups();
        for taken in self.groups_where(puzzle.givens.filled()) {
            self.judge.spend(WORK_OF_AN_EXCHANGE)?;
            let mut near = neighbours(&puzzle.givens, taken, groups);
            if !near.is_empty() {
                self.rng.shuffle(&mut near);
                near.truncate(NEIGHBOURS_A_STEP);
                return Ok(near);
            }
        }
        Ok(Vec::new())
    }

    /// The groups within `cells`, in a random order.
    fn groups_where(&mut self, cells: Cells) -> Vec<Cells> {
        let groups = self.judge.request.groups().iter().copied();
        let mut groups = groups.filter(|group| group.is_within(cells)).collect_vec();
        self.rng.shuffle(&mut groups);
        groups
    }
}

fn size(puzzle: &Puzzle) -> usize {
    puzzle.givens.filled().len()
}
