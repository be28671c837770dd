//! `solve`, which hands the search whole chunks so that its lanes stay full.

use stepdoku::internal::Record;
use stepdoku::{Solutions, solve_many};

use super::answers::{Answers, Flaw};
use super::arguments::Shape;
use crate::input::Item;
use crate::look::Look;
use crate::report::{json, position, verdict};

/// Enough that the lanes left idle at a chunk's end cost little, and few enough to share out
/// evenly.
pub const CHUNK_SIZE: usize = 2048;

pub struct Solver {
    pub shape: Shape,
    pub json: bool,
    pub any: bool,
    pub look: Look,
}

impl Solver {
    pub fn answer(&self, items: &[Item], before: usize, answers: &mut Answers) {
        let mut grids = Vec::with_capacity(items.len());
        grids.extend(items.iter().flatten().map(|record| *record.position.givens()));
        let solved = solve_many(&grids);
        let mut solved = solved.iter();
        answers.output.reserve(items.len() * 82);
        answers.give_each(
            items,
            before,
            self.shape == Shape::Line,
            self.json,
            |record, answers| {
                self.report(record, solved.next().unwrap_or(&Solutions::None), answers);
            },
        );
    }

    fn report(
        &self,
        Record { position, line }: &Record,
        solutions: &Solutions,
        answers: &mut Answers,
    ) {
        let shown = if self.any { solutions.any() } else { solutions.unique() };
        match (shown, solutions) {
            _ if self.json => answers.say(&json::solve(position, solutions, shown)),
            (Some(solution), _) if self.shape == Shape::Line => {
                answers.output.extend_from_slice(&solution.line());
                answers.output.push(b'\n');
            }
            (Some(solution), _) => answers.say(&position::solution(position, solution, self.look)),
            (None, Solutions::None) => answers.say("no solution\n"),
            (None, _) => answers.say("multiple solutions\n"),
        }
        match solutions {
            Solutions::Unique(_) => {}
            Solutions::Multiple(..) => answers.flawed(
                Flaw::SeveralSolutions,
                *line,
                "multiple solutions; a given may be mistyped or left out",
            ),
            Solutions::None => match &position.givens().clashes()[..] {
                [] => answers.flawed(
                    Flaw::NoSolution,
                    *line,
                    "no solution; `stepdoku check` names the likely slips",
                ),
                clashes => answers.flawed(
                    Flaw::NoSolution,
                    *line,
                    format_args!("no solution: {}", verdict::clashes(clashes)),
                ),
            },
        }
    }
}
