//! What is wrong with a puzzle, in words. The right digits are never given.

use itertools::Itertools;
use stepdoku::internal::{Clash, Diagnosis, agreeing, and, capitalised, counted, or};
use stepdoku::{Game, Solutions, Stuck};

/// Past this many, a list of cells or clashes is no help.
const MOST_NAMED: usize = 8;

/// The size of the puzzle, and whatever is wrong with its givens.
pub fn of_givens(game: &Game, diagnosis: &Diagnosis) -> String {
    let givens = counted(game.position().givens().placed().count(), "given");
    match diagnosis.solutions {
        Solutions::Unique(_) => format!("{givens}, one solution."),
        Solutions::Multiple(..) => format!("{givens}, several solutions. {}", detail(diagnosis)),
        Solutions::None => format!("{givens}, no solution. {}", detail(diagnosis)),
    }
}

/// Where to look, in givens that have no solution or several.
pub fn detail(diagnosis: &Diagnosis) -> String {
    match diagnosis.solutions {
        Solutions::None if diagnosis.clashes.is_empty() => suspects(diagnosis),
        Solutions::None => clashes(&diagnosis.clashes),
        _ => ambiguity(diagnosis),
    }
}

/// What is wrong with the entries and crossings-out, if anything.
pub fn of_work(diagnosis: &Diagnosis) -> Option<String> {
    let Diagnosis { wrong_entries, wrong_crossings, .. } = *diagnosis;
    let entries = agreeing(wrong_entries.len(), "entry", "entries");
    let are = agreeing(wrong_entries.len(), "is", "are");
    let sentences = [
        (!diagnosis.clashes.is_empty() && diagnosis.solutions.any().is_some())
            .then(|| clashes(&diagnosis.clashes)),
        (!wrong_entries.is_empty())
            .then(|| format!("The {entries} in {} {are} wrong.", and(wrong_entries))),
        (!wrong_crossings.is_empty())
            .then(|| format!("The right digit is crossed out in {}.", and(wrong_crossings))),
    ];
    Some(sentences.into_iter().flatten().join(" ")).filter(|told| !told.is_empty())
}

/// The whole of `check`.
pub fn of_all(game: &Game, diagnosis: &Diagnosis) -> String {
    let all_is_well = diagnosis.solutions.any().map(|_| "No mistakes so far.".to_owned());
    [Some(of_givens(game, diagnosis)), of_work(diagnosis).or(all_is_well)]
        .into_iter()
        .flatten()
        .join(" ")
}

/// The REPL command that mends the givens.
pub fn how_to_mend(diagnosis: &Diagnosis) -> String {
    let Some(cell) = diagnosis.suspects.first() else {
        return "`edit r c d` adds or corrects a given, and `edit r c 0` blanks it.".to_owned();
    };
    let edit = format!("edit {} {}", cell.row(), cell.column());
    format!("Check {cell} first: `{edit} 0` blanks it, and `{edit} d` makes it d.")
}

pub fn stuck(stuck: Stuck) -> String {
    match stuck {
        Stuck::SeveralSolutions => format!("This is as far as it goes: {stuck}."),
        _ => capitalised(&format!("{stuck}.")),
    }
}

pub fn clashes(clashes: &[Clash]) -> String {
    let told = clashes.iter().take(MOST_NAMED).map(|Clash { digit, cells, house }| {
        format!("{digit} is twice in {house}, at {}.", and(cells))
    });
    let untold = clashes.len().saturating_sub(MOST_NAMED);
    told.chain((untold > 0).then(|| format!("That leaves {} unlisted.", counted(untold, "clash"))))
        .join(" ")
}

fn suspects(Diagnosis { suspects, .. }: &Diagnosis) -> String {
    match &suspects[..] {
        [] => "No one change gives it a solution, so there are at least two slips. Try typing the \
               printed digits alone."
            .to_owned(),
        [only] => format!("If there is just one slip, it is in {only}."),
        [first, rest @ ..] => format!(
            "The likeliest slip is in {first}; the other suspects, in order, are {}.",
            and(rest)
        ),
    }
}

fn ambiguity(Diagnosis { undecided, left_out, .. }: &Diagnosis) -> String {
    let others = undecided.len().saturating_sub(MOST_NAMED);
    let named = undecided.iter().take(MOST_NAMED).map(|cell| cell.to_string());
    let cells = and(named.chain((others > 0).then(|| counted(others, "other cell"))));
    let clue = if left_out.is_empty() {
        String::new()
    } else {
        format!(" The givens' symmetry suggests that one is missing from {}.", or(*left_out))
    };
    format!("Two of them differ in {cells}. A given may be mistyped or left out.{clue}")
}
