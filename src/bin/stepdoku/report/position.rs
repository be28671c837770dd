//! Grids, candidates and ratings.

use std::fmt;

use clap::ValueEnum;
use itertools::Itertools;
use stepdoku::internal::{capitalised, width};
use stepdoku::{BigStyle, Candidate, Cell, Diagram, Digits, Game, Grid, Position, Rating};

use crate::look::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum View {
    /// The digits alone
    Small,
    /// With candidates in the corners
    Big,
    /// As a forum pencil-mark grid
    Marks,
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

pub fn show(game: &Game, view: View, look: Look) -> String {
    let picture = Diagram::of(game.position());
    let lines = match view {
        View::Small => picture.small(),
        View::Big => picture.big(BigStyle { ascii: look.ascii, short: false }),
        View::Marks => picture.pencil_marks(),
    };
    let needed = lines.iter().map(width).fold(0, usize::max);
    let is_too_wide = look.size.is_some_and(|(columns, _)| columns < needed);
    let warning = is_too_wide
        .then(|| look.paragraph(&format!("This view needs a terminal {needed} columns wide.")));
    look.drawing(&lines) + &warning.unwrap_or_default()
}

pub fn solution(puzzle: &Position, solution: &Grid, look: Look) -> String {
    look.drawing(&Diagram::of_solution(solution, puzzle).small())
}

pub fn candidates(game: &Game, cell: Cell, look: Look) -> String {
    let position = game.position();
    if let Some(digit) = position.grid().get(cell) {
        let kind = if position.givens().get(cell).is_some() { "a given" } else { "an entry" };
        return format!("{cell} is {digit}, {kind}.\n");
    }
    let reason =
        |digit| Some(format!("{digit} by {}", game.what_rules_out(Candidate::new(cell, digit))?));
    let reasons = Digits::ALL.iter().filter_map(reason).join(", ");
    let ruled_out =
        if reasons.is_empty() { reasons } else { look.labelled("  ruled out: ", &reasons) };
    format!("{}\n{ruled_out}", candidate_line(position, cell))
}

/// `r9c1: 2 3 4`
pub fn candidate_line(position: &Position, cell: Cell) -> String {
    match position.candidates(cell) {
        Digits::NONE => format!("{cell}: no candidates"),
        digits => format!("{cell}: {}", digits.iter().join(" ")),
    }
}

pub fn rating(rating: &Rating, look: Look) -> String {
    let Some(hardest) = rating.hardest() else {
        return "The grid is full: there is nothing to rate.\n".to_owned();
    };
    let level = capitalised(rating.level().id());
    let summary =
        format!("{level}, score {:.1}. Hardest technique: {}.", rating.score(), hardest.name());
    let uses = rating.uses().map(|(technique, count)| format!("{count:4} {}\n", technique.name()));
    look.paragraph(&summary) + &uses.collect::<String>()
}
