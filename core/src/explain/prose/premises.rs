//! Words for what the board shows.

use super::exotic;
use super::phrases::with_options;
use crate::board::{Candidate, Marks};
use crate::explain::claim::Claim;
use crate::explain::statement::{Premise, Statement};
use crate::logic::{Fact, Fish};
use crate::words::{self, agreeing, and, cited, or};

pub(super) fn clause(premise: &Premise, claim: &Claim, marks: &Marks) -> String {
    let now = if claim.relies_on().is_empty() { "" } else { "now " };
    let see = || match claim.digits() {
        digits if digits.is_empty() => String::new(),
        digits => format!(" (see {})", cited(digits)),
    };
    match *premise {
        Premise::OnlyDigit(Candidate { cell, digit }) => format!("{cell} can {now}be only {digit}"),
        Premise::OnlyPlace(Candidate { digit, .. }, house) => {
            format!("{digit} {now}has one place left in {house}")
        }
        Premise::LastCell(house) => format!("it is the last empty cell in {house}"),
        Premise::Holds { house, digits } => format!("{house} has {}", and(digits)),
        Premise::CrossHatch { holders, blocked, leaves_none } => {
            let rule = agreeing(holders.len(), "rules", "rule");
            let cells = agreeing(blocked.len(), "cell", "cells");
            let which = if leaves_none { "its" } else { "the other" };
            format!("{} {rule} out {which} empty {cells}", cited(holders))
        }
        Premise::Limited { cells, digits } => match (cells.len(), digits.len()) {
            (1, _) => format!("{} can be only {}", and(cells), or(digits)),
            (_, 2) => format!("{} can each be only {}", and(cells), or(digits)),
            _ => format!("{} have only {} to choose from", and(cells), and(digits)),
        },
        Premise::Extras { cells, extras, .. } => format!(
            "the only other {} that {} can hold {} {}",
            agreeing(extras.len(), "digit", "digits"),
            and(cells),
            agreeing(extras.len(), "is", "are"),
            and(extras)
        ),
        Premise::Confined { ref houses, digits, cells } => format!(
            "{} {} room for {} only in {}{}",
            words::houses(houses),
            agreeing(houses.len(), "has", "have"),
            and(digits),
            if digits.len() == 1 { or(cells) } else { and(cells) },
            see()
        ),
        Premise::Covered(Fish { digit, ref bases, ref covers, fins }) => {
            let fins = match fins.len() {
                0 => String::new(),
                count => format!(", or in the {}, {}", agreeing(count, "fin", "fins"), or(fins)),
            };
            let (bases, covers) = (words::houses(bases), words::houses(covers));
            format!("{bases} have room for {digit} only in {covers}{fins}{}", see())
        }
        Premise::Conjugates { digit, ref houses } => {
            format!("{digit} has just two places in each of {}", words::houses(houses))
        }
        Premise::BivaluePath { digits, ref path } => format!(
            "{} can each be only {}, and each shares a house with the next",
            and(path),
            or(digits)
        ),
        Premise::AllBivalueBut(extra) => format!(
            "every empty cell has two candidates, except {}",
            with_options(extra.cell.into(), marks)
        ),
        Premise::Entered(cells) => {
            format!("{} hold those digits as entries, not givens", and(cells))
        }
        Premise::CrossLines { ref lines, .. } => exotic::cross_lines(lines),
        Premise::Sectors(ref msls) => exotic::sectors(msls),
        Premise::Guardians { guardians, .. } => exotic::guardians(guardians),
        Premise::Exhausted(Fact::Cell(cell)) => format!("{cell} has no digit left"),
        Premise::Exhausted(Fact::Place(digit, house)) => {
            format!("{house} has no place left for {digit}")
        }
    }
}

pub(super) fn wants_reminders_at_once(claim: &Claim) -> bool {
    use Premise::{Exhausted, OnlyDigit, OnlyPlace};
    matches!(claim.statement, Statement::Premise(OnlyDigit(_) | OnlyPlace(..) | Exhausted(_)))
}
