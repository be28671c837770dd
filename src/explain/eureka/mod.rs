//! An argument as the forums write it: `(1=2)r1c1 - r1c5 = (2)r5c5 => r5c1<>1`.

mod chains;
mod names;
mod terms;

use itertools::Itertools;

use self::names::{placement, removals};
use super::argue::ArguedStep;
use super::argument::Argument;
use super::statement::{Conclusion, Outcome, Statement};
use crate::logic::Step;

pub(super) fn of_step(ArguedStep { step, argument }: &ArguedStep) -> String {
    let mut text = match argument.implications().last().map(|last| &last.outcome) {
        Some(Outcome::NoGuardian) => format!("{}; {}", terms::of(argument), chains::of(argument)),
        Some(_) => chains::of(argument),
        None => terms::of(argument),
    };
    text.extend([" => ", &effect(step)]);
    text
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
