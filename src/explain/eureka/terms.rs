//! Patterns that are not chains, as a list of terms.

use itertools::Itertools;

use super::names::{by_lines, cells, houses, placement, term};
use crate::board::{Cells, Digits, HouseKind};
use crate::explain::argument::Argument;
use crate::explain::statement::{Conclusion, Premise, Refutation, Statement};
use crate::logic::{CrossLines, Fact, Fish, Msls};
use crate::words::{counted, groups};

pub(super) fn of(argument: &Argument) -> String {
    // A deadly pattern's term already says which digits its cells have.
    let mut deadly = Cells::NONE;
    let is_avoidable =
        argument.statements().any(|it| matches!(it, Statement::Premise(Premise::Entered(_))));
    let term = |statement: &Statement| match *statement {
        Statement::Premise(Premise::Limited { cells, .. }) if cells.is_within(deadly) => None,
        Statement::Premise(ref premise) => of_premise(premise),
        Statement::Conclusion(Conclusion::Deadly { cells, digits }) => {
            deadly = cells;
            Some(format!("{}R{}", if is_avoidable { 'A' } else { 'U' }, term(digits, cells)))
        }
        Statement::Conclusion(ref conclusion) => of_conclusion(conclusion),
        Statement::Implication(_) => None,
    };
    argument
        .statements()
        .filter_map(term)
        .reduce(|all, term| all + ", " + &term)
        .unwrap_or_default()
}

fn of_premise(premise: &Premise) -> Option<String> {
    Some(match *premise {
        Premise::OnlyDigit(only) => format!("({}){}", only.digit, only.cell),
        Premise::OnlyPlace(only, house) => format!("({}){}", only.digit, houses(&[house])),
        Premise::Limited { cells, digits } => term(digits, cells),
        Premise::Extras { cells, extras, .. } => format!("+{}", term(extras, cells)),
        Premise::Confined { houses: ref within, digits, cells } => {
            let within = within.iter().map(|&house| houses(&[house])).join(" & ");
            format!("({digits}){} in {within}", by_lines(cells))
        }
        Premise::Covered(Fish { digit, ref bases, ref covers, fins }) => {
            let fins = if fins.is_empty() { String::new() } else { format!(" f{}", cells(fins)) };
            format!("({digit}){}\\{}{fins}", houses(bases), houses(covers))
        }
        Premise::Trail { digits, ref path } => format!("({digits}){}", path.iter().format(" - ")),
        Premise::Grave(extra) => format!("BUG+1 {}", term(extra.digit, extra.cell)),
        Premise::Cramped { lines: CrossLines { digit, ref lines, ref covers }, .. } => {
            let covers =
                if covers.is_empty() { String::new() } else { format!("\\{}", houses(covers)) };
            format!("({digit}){}{covers}", houses(lines))
        }
        Premise::Sectors(Msls { cells: locked, ref sectors, .. }) => {
            let sector = |&(house, digits): &(_, Digits)| format!("({digits}){}", houses(&[house]));
            format!("{} covered by {}", cells(locked), sectors.iter().map(sector).format(" "))
        }
        Premise::Guardians { guardians, .. } => {
            let each = groups(guardians).into_iter().map(|(digits, cells)| term(digits, cells));
            format!("+{}", each.format("|"))
        }
        Premise::Exhausted(fact) => emptied(fact),
        Premise::LastCell(_)
        | Premise::Entered(_)
        | Premise::Holds { .. }
        | Premise::CrossHatch { .. }
        | Premise::Conjugates { .. } => return None,
    })
}

/// Most conclusions go without saying.
fn of_conclusion(conclusion: &Conclusion) -> Option<String> {
    Some(match *conclusion {
        Conclusion::Colours { digit, colours } => colours.map(|it| term(digit, it)).join(" = "),
        Conclusion::ColourClash { cells: clashing, house, .. } => {
            format!("{} both in {}", cells(clashing), houses(&[house]))
        }
        Conclusion::JustEnough { ref shares, .. } => {
            let share = |&(digits, house): &(Digits, Option<_>)| {
                format!("({digits}){}", houses(house.as_slice()))
            };
            format!("covered by {}", shares.iter().map(share).format(" "))
        }
        Conclusion::RepeatedIn { targets, .. } => format!("targets {}", cells(targets)),
        Conclusion::Impossible { cells, digits, .. } => {
            let boxes = HouseKind::Box.houses().map(|block| cells & block.cells());
            let diagonals = boxes.filter(|cells| !cells.is_empty()).map(self::cells);
            format!("TH({digits}){}", diagonals.format(","))
        }
        Conclusion::Fails { candidate, refutation } => {
            let end = match refutation {
                Refutation::Case { broken, .. } | Refutation::Singles(broken) => emptied(broken),
                Refutation::Split { dead_ends, .. } => counted(dead_ends, "contradiction"),
            };
            format!("[{} -> {end}]", placement(candidate))
        }
        Conclusion::Searched { cell, digits } => format!("[{cell}={digits} -> no solution]"),
        _ => return None,
    })
}

fn emptied(fact: Fact) -> String {
    match fact {
        Fact::Cell(cell) => format!("{cell} empty"),
        Fact::Place(digit, house) => format!("no {digit} in {}", houses(&[house])),
    }
}
