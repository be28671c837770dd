//! Positions in which to practise a technique.

use itertools::Itertools;

use super::generate::{GenerateError, Generator};
use super::shuffle::shuffled;
use crate::board::Position;
use crate::explain::Lesson;
use crate::logic::{Cancelled, Level, Step, Technique};
use crate::search::solve;

/// Puzzles from [`Generator`] that need the rarer techniques, each after the technique's id.
const STOCK: &str = include_str!("stock.txt");

/// Shuffling can change which of two equally short moves is chosen, so several are tried.
const MOST_SHUFFLES: usize = 12;

impl Generator {
    /// A position whose next move begins with the technique asked for. If none was, it is one of
    /// the level asked for, or else a medium one.
    ///
    /// Where a moment's search finds no such puzzle, one from a stock is shuffled beyond
    /// recognition. Failing that, the lesson's example is: the technique applies there, though an
    /// easier one may too.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn practice(&mut self) -> Result<Position, GenerateError> {
        let level = self.level.unwrap_or(Level::Medium);
        let of_level = Technique::ALL.iter().copied().filter(|one| one.level() == level);
        let technique = self.technique.or_else(|| self.rng.choice(of_level.collect_vec()));
        let technique = technique.ok_or(GenerateError::GaveUp)?;
        for _ in 0..tries_for(technique) {
            let (givens, _) = self.any_puzzle();
            if let Some(position) = self.first_need(givens.into(), technique, technique)? {
                return Ok(position);
            }
        }
        let stock = stock_for(technique);
        for _ in 0..MOST_SHUFFLES {
            let Some(puzzle) = self.rng.choice(&stock) else { break };
            let puzzle = shuffled(puzzle, &mut self.rng);
            if let Some(position) = self.first_need(puzzle, technique, Technique::Guess)? {
                return Ok(position);
            }
        }
        let (example, _) = Lesson::example(technique).ok_or(GenerateError::GaveUp)?;
        Ok(shuffled(&example, &mut self.rng))
    }

    /// The first position of a walk-through where `technique` is the way forward, if one comes
    /// before anything harder than `hardest` is needed.
    fn first_need(
        &self,
        mut position: Position,
        technique: Technique,
        hardest: Technique,
    ) -> Result<Option<Position>, Cancelled> {
        let planner = self.planner(position.givens(), solve(position.givens()).unique(), hardest);
        let begins_with_it = |steps: Vec<Step>| steps[0].technique() == technique;
        for step in planner.walk(position.marks()).flatten_ok() {
            let step = step?;
            if step.technique() == technique
                && planner.next_move(&position.marks()).is_ok_and(begins_with_it)
            {
                return Ok(Some(position));
            }
            match step.placement() {
                Some(placed) => position.set_entry(placed.cell, Some(placed.digit)),
                None => position.cross_out(step.effect),
            }
        }
        Ok(None)
    }
}

fn stock_for(technique: Technique) -> Vec<Position> {
    let lines = STOCK.lines().filter_map(|line| line.split_once(' '));
    lines.filter(|&(id, _)| id == technique.id()).flat_map(|(_, puzzle)| puzzle.parse()).collect()
}

/// Harder techniques take longer to look for, so they get fewer puzzles in the same time.
fn tries_for(technique: Technique) -> usize {
    if technique.level() <= Level::Hard { 300 } else { 100 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_stock_is_a_proper_puzzle_for_a_known_technique() {
        let stock = Technique::ALL.iter().flat_map(|&technique| stock_for(technique));
        let proper = stock.filter(|puzzle| solve(puzzle.givens()).unique().is_some());
        assert_eq!(proper.count(), STOCK.lines().count());
    }
}
