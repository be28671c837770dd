//! `solve`, which hands the search whole chunks so that its lanes stay full.

use stepdoku::session::Reply;
use stepdoku::{Game, Solutions, solve_many};

use super::answers::{Answers, Layout};
use crate::input::Chunk;

/// Enough that the lanes left idle at a chunk's end cost little, and few enough to share out
/// evenly.
pub const CHUNK_SIZE: usize = 2048;

pub fn answer(chunk: &Chunk, any: bool, as_grid: bool, answers: &mut Answers) {
    let mut grids = Vec::with_capacity(chunk.items.len());
    grids.extend(chunk.items.iter().flatten().map(|record| *record.position.givens()));
    let solved = solve_many(&grids);
    let mut solved = solved.iter();
    answers.output.reserve(chunk.items.len() * 82);
    answers.give_each(chunk, |record, answers| {
        let position = &record.position;
        let solutions = match solved.next() {
            // The usual case is too quick to be worth a reply.
            Some(Solutions::Unique(solution)) if answers.layout == Layout::Lines => {
                return answers.say_line(&solution.to_ascii());
            }
            Some(solutions) if !position.is_marks_only() => *solutions,
            _ => *Game::new(*position).solutions(),
        };
        answers.tell(&Reply::of_solutions(position, &solutions, any, as_grid), chunk, record);
    });
}
