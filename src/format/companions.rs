//! The grids that come with a puzzle and are none themselves: solutions, masks and saved states.

use std::collections::VecDeque;

use super::error::Cause;
use super::record::{Found, Kind, Outcome};
use crate::board::{Candidate, Grid};

/// How far back a full grid is compared with the puzzles that it may solve.
const REMEMBERED: usize = 200;

/// Passes over the solutions in a stream of blocks.
#[derive(Clone, Debug, Default)]
pub struct Solutions {
    heading: Option<Heading>,
    puzzles: VecDeque<Grid>,
    pub has_passed_one: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Heading {
    Solution,
    /// It holds until the next puzzle.
    Solutions,
}

impl Solutions {
    #[inline]
    pub const fn is_expecting_one(&self) -> bool {
        self.heading.is_some()
    }

    pub fn note_title(&mut self, title: &str) {
        let mut words = words(title).filter(|_| !title.trim_start().starts_with("</"));
        let Some(first) = words.next() else { return };
        let is_heading = names_solution(first) && (words.next().is_none() || title.ends_with(':'));
        if is_heading && first.ends_with(['s', 'S']) {
            self.heading = Some(Heading::Solutions);
        } else if self.heading != Some(Heading::Solutions) {
            self.heading = is_heading.then_some(Heading::Solution);
        }
    }

    /// What was found in the block that begins with `first_line`, but for solutions.
    pub fn sift(&mut self, first_line: &str, mut found: Vec<Found>) -> Vec<Found> {
        let before_digits = first_line.split(char::is_numeric).next().unwrap_or_default();
        let key = words(before_digits).last().filter(|_| before_digits.contains([':', '=', '>']));
        let is_named = found.len() == 1 && key.is_some_and(names_solution);
        found.retain(|found| {
            // Lines without names are a collection, where each stands for itself.
            let stands_alone = found.kind == Kind::Line && key.is_none();
            let is_named = is_named || found.kind == Kind::Solution || self.heading.is_some();
            let solves = |grid| !stands_alone && self.puzzles.iter().any(|p| continues(p, grid));
            if found.digits().is_some_and(|grid| grid.is_full() && (is_named || solves(grid))) {
                self.has_passed_one = true;
                self.heading.take_if(|heading| *heading == Heading::Solution);
                return false;
            }
            // A puzzle with few digits has many solutions, of which this may be one by chance.
            let puzzle = found.digits().filter(|grid| !stands_alone && grid.placed().count() > 9);
            self.puzzles.truncate(REMEMBERED - 1);
            puzzle.into_iter().for_each(|&puzzle| self.puzzles.push_front(puzzle));
            self.heading = None;
            true
        });
        found
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `key` holds any of `words`, in either case.
pub fn names(key: &str, words: &[&str]) -> bool {
    let key = key.to_ascii_lowercase();
    words.iter().any(|word| key.contains(word))
}

pub fn names_puzzle(key: &str) -> bool {
    names(key, &["puzzle", "quiz", "question", "problem", "grid", "board"])
        && !names(key, &[" ", "id_", "_id", "size", "name", "number"])
        && !names_solution(key)
}

pub fn names_solution(key: &str) -> bool {
    names(key, &["solution", "solved", "answer"]) && !names(key, &["unsolved"])
}

/// Whether `grid`, if it shares a record with a puzzle, is that puzzle's solution, or the ones
/// and zeros that say which of its cells are given.
pub fn is_companion(grid: &Grid) -> bool {
    grid.is_full() || grid.numbers().iter().all(|&number| number <= 1)
}

/// Whether `later` is `earlier` with more digits in it.
pub fn continues(earlier: &Grid, later: &Grid) -> bool {
    earlier != later && earlier.placed().all(|placed| later.get(placed.cell) == Some(placed.digit))
}

/// `puzzle` with the other digits of `state` as its entries, and with its crossings-out.
pub fn with_state(puzzle: Outcome, state: Outcome) -> Outcome {
    let (mut puzzle, state) = (puzzle?, state?);
    for Candidate { cell, digit } in state.position.grid().placed() {
        if puzzle.position.givens().get(cell).is_some_and(|given| given != digit) {
            let cause = Cause::Other(format!("the saved state changes the given in {cell}"));
            return Err(cause.at(state.line));
        }
        puzzle.position.set_entry(cell, Some(digit));
    }
    puzzle.position.cross_out(*state.position.crossed_out());
    Ok(puzzle)
}
