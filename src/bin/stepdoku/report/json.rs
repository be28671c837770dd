//! The objects of `--json`. Their fields are a promise: add, never change.

use serde::Serialize;
use serde_json::{Value, json};
use stepdoku::internal::Diagnosis;
use stepdoku::{Cell, Explanation, Grid, Position, Rating, Slip, Solutions, Technique};

/// Typed rather than a `Value`, since walk-throughs are long and come by the thousand.
#[derive(Serialize)]
struct Steps<'a> {
    puzzle: String,
    steps: Vec<&'a Explanation>,
}

pub fn steps<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Explanation>) -> String {
    line(&Steps { puzzle: position.grid().to_string(), steps: steps.into_iter().collect() })
}

pub fn solve(position: &Position, solutions: &Solutions, shown: Option<&Grid>) -> String {
    let (puzzle, solution) = (position.grid().to_string(), shown.map(Grid::to_string));
    line(&json!({ "puzzle": puzzle, "status": status(solutions), "solution": solution }))
}

pub fn candidates(position: &Position, cell: Cell) -> String {
    let candidates: Value = position.candidates(cell).iter().map(|digit| digit.get()).collect();
    line(&json!({ "cell": pair(cell), "candidates": candidates }))
}

pub fn check(diagnosis: &Diagnosis) -> String {
    let mistakes = diagnosis.wrong_entries | diagnosis.wrong_crossings;
    line(&json!({
        "status": status(&diagnosis.solutions),
        "clashes": diagnosis.clashes.iter().map(|clash| clash.cells.map(pair)).collect::<Value>(),
        "suspects": diagnosis.suspects.iter().copied().map(pair).collect::<Value>(),
        "mistakes": mistakes.iter().map(pair).collect::<Value>(),
        "slips": diagnosis.slips.iter().map(slip).collect::<Value>(),
    }))
}

fn slip(Slip { kind, cells }: &Slip) -> Value {
    json!({ "kind": kind.id(), "cells": cells.iter().copied().map(pair).collect::<Value>() })
}

pub fn rating(rating: &Rating) -> String {
    let hardest = rating.hardest().map(Technique::id);
    line(
        &json!({ "score": rating.score(), "level": rating.level().id(), "hardest": hardest, "minutes": rating.minutes() }),
    )
}

pub fn error(message: &str) -> String {
    line(&json!({ "error": message }))
}

const fn status(solutions: &Solutions) -> &'static str {
    match solutions {
        Solutions::None => "none",
        Solutions::Unique(_) => "unique",
        Solutions::Multiple(..) => "multiple",
    }
}

const fn pair(cell: Cell) -> [u8; 2] {
    [cell.row(), cell.column()]
}

fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("strings, numbers and lists always serialise") + "\n"
}
