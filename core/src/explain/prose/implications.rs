//! Words for the links of chains, wings and nets. `[3]` is the number that the drawings show.

use super::phrases::{one_of, with_options};
use crate::board::Marks;
use crate::explain::argument::Argument;
use crate::explain::claim::Claim;
use crate::explain::statement::{Consequence, Implication, Literal, Statement};
use crate::logic::{Fact, Strength};
use crate::words::{agreeing, and, or};

pub(super) fn clause(link: &Implication, previous: Option<&Claim>, marks: &Marks) -> String {
    let Implication { conditions, off, consequence } = link;
    let just_shown = previous.and_then(|claim| match &claim.statement {
        Statement::Implication(before) => before.on(),
        Statement::Premise(_) | Statement::Conclusion(_) => None,
    });
    match (&conditions[..], consequence) {
        ([], Consequence::Forces { on, .. }) if off.candidates.is_empty() => {
            format!("in any case {}", holds(on))
        }
        ([], Consequence::Forces { on, strength: Strength::Cells(cell), .. })
            if cell.len() == 1 =>
        {
            let cell = with_options(*cell, marks);
            format!("if {cell} is not {}, then it is {}", digits(off), digits(on))
        }
        ([], _) => format!("if {}, then {}", fails(off), what_is_left(link, marks)),
        ([only], _) if Some(only) == just_shown => {
            format!("if {}, then {}", one_of(only.candidates), what_follows(link, marks))
        }
        _ => {
            format!("if {}, then {}", and(conditions.iter().map(holds)), what_follows(link, marks))
        }
    }
}

/// All the links in one clause.
pub(super) fn summary(argument: &Argument) -> String {
    let links: Vec<_> = argument.implications().collect();
    let Some(last) = links.last() else { return String::new() };
    let supposed = links.iter().flat_map(|link| &link.conditions).find(|it| it.number == Some(1));
    let start = supposed.map_or_else(|| fails(&links[0].off), holds);
    let count = links.iter().filter_map(|link| link.on()).count();
    let end = match &last.consequence {
        Consequence::Forces { on, .. } => holds(on),
        Consequence::DeadEnd(_) | Consequence::NoGuardian => what_is_left(last, &argument.marks),
        Consequence::ClosesLoop => "the chain is back where it began".to_owned(),
    };
    format!("if {start}, then {count} links later {end}")
}

/// What follows from the conditions.
fn what_follows(link: &Implication, marks: &Marks) -> String {
    let Implication { conditions, off, consequence } = link;
    match consequence {
        Consequence::Forces { on, strength: Strength::Cells(cell), .. } if cell.len() == 1 => {
            let not = off.number.map(|_| format!("not {} but ", digits(off))).unwrap_or_default();
            format!("{} is {not}{}", with_options(*cell, marks), digits(on))
        }
        Consequence::Forces { .. } => match &conditions[..] {
            [only] if only.candidates.cells() == off.candidates.cells() => {
                format!("it is not {}, so {}", digits(off), what_is_left(link, marks))
            }
            _ => format!("{}, so {}", fails(off), what_is_left(link, marks)),
        },
        Consequence::DeadEnd(_) | Consequence::NoGuardian | Consequence::ClosesLoop => {
            what_is_left(link, marks)
        }
    }
}

/// What follows from `off` being false.
fn what_is_left(Implication { off, consequence, .. }: &Implication, marks: &Marks) -> String {
    match *consequence {
        Consequence::Forces { ref on, strength: Strength::Places(digit, house), .. } => {
            format!("{house} must have its {digit} at {}{}", or(on.candidates.cells()), number(on))
        }
        Consequence::Forces { ref on, strength: Strength::Cells(cells), letter } => format!(
            "{} in {}{} have only {} left and need them all. The {} must go in {}{}",
            and(cells),
            and(cells.shared_houses().take(1)),
            letter.map(|letter| format!(" (set {letter})")).unwrap_or_default(),
            and(marks.digits_of(cells) - off.candidates.digits()),
            on.candidates.digits(),
            or(on.candidates.cells()),
            number(on)
        ),
        Consequence::DeadEnd(Fact::Cell(cell)) => {
            format!("{} has no digit left", with_options(cell.into(), marks))
        }
        Consequence::DeadEnd(Fact::Place(digit, house)) => {
            format!("{house} has no place for {digit}: not {}", or(off.candidates.cells()))
        }
        Consequence::NoGuardian => "no guardian is left".to_owned(),
        Consequence::ClosesLoop => format!("{}, which is where we began", fails(off)),
    }
}

/// `r1c2 is 4 [2]`
fn holds(literal: &Literal) -> String {
    one_of(literal.candidates) + &number(literal)
}

/// `r1c2 and r1c3 are not 4 [1]`
fn fails(literal: &Literal) -> String {
    let cells = literal.candidates.cells();
    format!("{} {} not {}", and(cells), agreeing(cells.len(), "is", "are"), digits(literal))
}

/// `4 [1]`
fn digits(literal: &Literal) -> String {
    or(literal.candidates.digits()) + &number(literal)
}

fn number(literal: &Literal) -> String {
    literal.number.map(|number| format!(" [{number}]")).unwrap_or_default()
}
