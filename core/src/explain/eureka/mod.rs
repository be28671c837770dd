//! An argument as the forums write it: `(1=2)r1c1 - r1c5 = (2)r5c5 => r5c1<>1`.

mod chains;
mod line;
mod names;
mod terms;

use itertools::Itertools;

use self::names::{placement, removals};
use super::argue::ArguedStep;
use super::argument::Argument;
use super::statement::{Conclusion, Consequence, Statement};
use crate::board::{Candidate, Marks};
use crate::logic::{Level, Step, level_to_finish};

pub(super) fn of_step(ArguedStep { step, argument }: &ArguedStep) -> String {
    let mut text = match argument.implications().last().map(|last| &last.consequence) {
        Some(Consequence::NoGuardian) => {
            format!("{}; {}", terms::of(argument), chains::of(argument))
        }
        Some(_) => chains::of(argument),
        None => terms::of(argument),
    };
    let result = proved_digit(step, argument).map_or_else(|| effect(step), placement);
    text.extend([" => ", &result, ending(step, argument.marks)]);
    text
}

/// A candidate that the argument shows to be true, if all the removals follow from that. The forums
/// then write the digit, as for a BUG or a chain that ends on its own start.
fn proved_digit(step: &Step, argument: &Argument) -> Option<Candidate> {
    argument.statements().find_map(|statement| match statement {
        Statement::Conclusion(Conclusion::OneOf(candidates)) => {
            let only = candidates.iter().exactly_one().ok()?;
            step.effect.is_within(&only.rivals()).then_some(only)
        }
        _ => None,
    })
}

/// After a hard step, whether it is singles to the end, or basics to the end.
fn ending(step: &Step, mut marks: Marks) -> &'static str {
    if step.technique().is_basic() {
        return "";
    }
    step.apply(&mut marks);
    match level_to_finish(marks) {
        Some(Level::Easy) => "; stte",
        Some(_) => "; btte",
        None => "",
    }
}

/// `r2c5=1 -> r3c3=4 -> r1c1<>5 -> (4)r7 empty => r2c5<>1`
pub(super) fn of_case<'a>(argument: &Argument, steps: impl Iterator<Item = &'a Step>) -> String {
    let supposed = argument.statements().find_map(|statement| match statement {
        Statement::Conclusion(Conclusion::Supposed { candidate, .. }) => Some(*candidate),
        _ => None,
    });
    let course = supposed.map(placement).into_iter().chain(steps.map(effect));
    let course = course.chain([terms::of(argument)]).join(" -> ");
    format!("{course} => {}", removals(supposed.into_iter().collect()))
}

fn effect(step: &Step) -> String {
    step.placement().map_or_else(|| removals(step.effect), placement)
}
