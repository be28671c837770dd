//! Passes over the solutions and the games that are printed after their puzzles.

use std::collections::VecDeque;

use super::found::{Found, Kind, append, continues};
use super::names::{self, Role};
use super::syntax::token::unquoted;
use super::syntax::{Line, run};
use crate::board::Grid;

/// How far back a full grid is compared with the puzzles that it may solve.
const REMEMBERED: usize = 200;
/// A puzzle with fewer digits has so many solutions that any full grid may be one by chance.
const FEWEST_DIGITS: usize = 10;
/// In bytes, how far into a line its name may end.
const LONGEST_NAME: usize = 200;

#[derive(Debug, Default)]
pub struct Solutions {
    announced: Announced,
    puzzles: VecDeque<Grid>,
    pub has_passed_one: bool,
}

/// What the last heading has said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Announced {
    #[default]
    Nothing,
    One,
    /// All the full grids up to the next puzzle.
    Several,
}

/// What a line calls the cells that follow on it, as in `solution = ...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    None,
    Solution,
    Game,
    Other,
}

impl Name {
    pub fn of(line: &Line) -> Self {
        let start = &line.raw[..line.raw.floor_char_boundary(LONGEST_NAME)];
        let before_digits =
            start.split(|c: char| c.is_numeric() || c == '{').next().unwrap_or_default();
        // In a log, the time comes before the name.
        let before = if before_digits.contains([':', '=']) {
            before_digits
        } else {
            named_before_run(start).unwrap_or_default()
        };
        let word = before.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        match word.map(names::role) {
            Some(Role::Solution) => Self::Solution,
            Some(Role::Game) => Self::Game,
            Some(_) => Self::Other,
            None => Self::None,
        }
    }
}

impl Solutions {
    #[inline]
    pub fn is_any_announced(&self) -> bool {
        self.announced != Announced::Nothing
    }

    /// Looks for a heading such as `Solution:`, `Answer 7` or `Solutions`.
    pub fn note_title(&mut self, line: &Line) {
        let title = line.title().unwrap_or_default().trim();
        let from_word = title.trim_start_matches(|c: char| !c.is_alphabetic());
        let rest = from_word.trim_start_matches(char::is_alphabetic);
        let word = &from_word[..from_word.len() - rest.len()];
        let is_heading = rest.ends_with(':') || !rest.contains(char::is_alphabetic);
        let names_solution = is_heading && names::role(word) == Role::Solution;
        self.announced = match self.announced {
            _ if names_solution && word.ends_with(['s', 'S']) => Announced::Several,
            Announced::Nothing if names_solution => Announced::One,
            Announced::One if !names_solution && !word.is_empty() => Announced::Nothing,
            unchanged => unchanged,
        };
    }

    /// Adds to `answers` what was `found` in a block with this `name`, but for solutions and games.
    pub fn sift(&mut self, name: Name, mut found: Vec<Found>, answers: &mut Vec<Found>) {
        // A name is that of one grid.
        let name = if name == Name::Solution && found.len() > 1 { Name::Other } else { name };
        found.retain(|found| self.is_answer(name, found));
        append(answers, found);
    }

    fn is_answer(&mut self, name: Name, found: &Found) -> bool {
        // Lines without names are a collection, where each stands for itself.
        let stands_alone = found.kind == Kind::Line && name == Name::None;
        let is_called_solution =
            name == Name::Solution || found.kind == Kind::Solution || self.is_any_announced();
        let is_solution = found.is_full()
            && found.kind != Kind::Puzzle
            && (is_called_solution || !stands_alone && self.has_puzzle_of(found));
        // Its puzzle has been answered already, so a game can only be passed over.
        let is_game = name == Name::Game && found.goes_on_from(self.puzzles.back());
        if is_solution {
            self.pass_one();
        } else if !is_game {
            self.announced = Announced::Nothing;
            self.remember(found.digits().filter(|_| !stands_alone));
        }
        !is_solution && !is_game
    }

    fn has_puzzle_of(&self, full: &Found) -> bool {
        let solves = |puzzle| full.digits().is_some_and(|full| continues(puzzle, full));
        self.puzzles.iter().rev().any(solves)
    }

    fn pass_one(&mut self) {
        self.has_passed_one = true;
        if self.announced == Announced::One {
            self.announced = Announced::Nothing;
        }
    }

    fn remember(&mut self, puzzle: Option<&Grid>) {
        let is_telling = |grid: &&Grid| (FEWEST_DIGITS..81).contains(&grid.filled().len());
        self.puzzles.extend(puzzle.filter(is_telling));
        if self.puzzles.len() > REMEMBERED {
            self.puzzles.pop_front();
        }
    }
}

/// The start of `text`, up to the name of the run of cells at its end.
fn named_before_run(text: &str) -> Option<&str> {
    let (before, after) = text.rsplit_once([':', '='])?;
    (before.ends_with(char::is_alphabetic) && run::is_run(unquoted(after))).then_some(before)
}
