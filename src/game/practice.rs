//! Positions in which to practise a technique.

use itertools::Itertools;

use super::generate::{GenerateError, Generator};
use super::shuffle::shuffled;
use crate::board::{Grid, Position};
use crate::explain::Lesson;
use crate::logic::{Level, Planner, Rules, Step, Technique};
use crate::search::solve;

/// Shuffling can change which of two equally short moves is chosen, so several are tried.
const MOST_SHUFFLES: usize = 6;

impl Generator {
    /// A position whose next move begins with the technique asked for. If none was, it is one of
    /// the level asked for, or else a medium one.
    ///
    /// A technique that is too rare to turn up in a moment's search gets its lesson's example,
    /// shuffled beyond recognition.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn practice(&mut self) -> Result<Position, GenerateError> {
        let level = self.level.unwrap_or(Level::Medium);
        let of_level = Technique::ALL.iter().copied().filter(|one| one.level() == level);
        let technique = self.technique.or_else(|| self.rng.choice(of_level.collect_vec()));
        let technique = technique.ok_or(GenerateError::GaveUp)?;
        for _ in 0..tries_for(technique) {
            self.go_on()?;
            let (givens, solution) = self.any_puzzle();
            if let Some(position) = first_need(Position::new(givens), &solution, technique) {
                return Ok(position);
            }
        }
        self.shuffled_example(technique)
    }

    fn shuffled_example(&mut self, technique: Technique) -> Result<Position, GenerateError> {
        let (mut position, _) = Lesson::example(technique).ok_or(GenerateError::GaveUp)?;
        for _ in 0..MOST_SHUFFLES {
            self.go_on()?;
            position = shuffled(&position, &mut self.rng);
            let planner = planner_up_to(technique, &position, solve(position.givens()).unique());
            if begins_with(technique, &planner, &position) {
                break;
            }
        }
        Ok(position)
    }
}

/// Harder techniques take longer to look for, so they get fewer puzzles in the same time.
fn tries_for(technique: Technique) -> usize {
    if technique.level() <= Level::Hard { 800 } else { 200 }
}

/// The first position of a walk-through where `technique` is the way forward, if one comes before
/// anything harder is needed.
fn first_need(mut position: Position, solution: &Grid, technique: Technique) -> Option<Position> {
    let planner = planner_up_to(technique, &position, Some(solution));
    for step in planner.walk(position.marks()).flatten().flatten() {
        if step.technique() == technique && begins_with(technique, &planner, &position) {
            return Some(position);
        }
        match step.placement() {
            Some(placed) => position.set_entry(placed.cell, Some(placed.digit)),
            None => position.cross_out(step.effect),
        }
    }
    None
}

fn planner_up_to(hardest: Technique, position: &Position, solution: Option<&Grid>) -> Planner {
    Planner::new(position.givens(), solution, Rules::Full)
        .unproved()
        .only(|technique| technique <= hardest)
}

fn begins_with(technique: Technique, planner: &Planner, position: &Position) -> bool {
    let steps = planner.next_move(&position.marks()).unwrap_or_default();
    steps.first().map(Step::technique) == Some(technique)
}
