//! Words that lead up to a step without giving it away.

use std::fmt;

use super::phrases::variety;
use super::reminders;
use crate::board::{Candidate, HouseKind};
use crate::explain::argue::ArguedStep;
use crate::explain::argument::{Argument, Focus};
use crate::explain::causes::{Agent, Reminder};
use crate::explain::lessons::Lesson;
use crate::explain::statement::{Premise, Statement};
use crate::logic::Technique;
use crate::words::{cited, or, taken};

/// How the step that a hint points at leads to a digit.
#[derive(Clone, Copy)]
pub(in crate::explain) enum Lead {
    /// It places one, or leaves a single.
    Direct,
    /// It is the first of so many removals.
    Removals(usize),
    /// It is the first of so many steps to a digit that the player asked for.
    StepsToTarget(usize),
}

pub(in crate::explain) fn where_to_look(argument: &Argument, lead: Lead) -> String {
    let place = match argument.focus {
        Focus::In(house) => house.to_string(),
        Focus::On(digit) => format!("where the {digit}s can go"),
        Focus::From(cell) => cell.house(HouseKind::Box).to_string(),
    };
    match lead {
        Lead::StepsToTarget(_) => format!("That takes more than one step. First look at {place}."),
        Lead::Direct | Lead::Removals(_) => format!("Look at {place}."),
    }
}

pub(in crate::explain) fn what_to_look_for(first: &ArguedStep, lead: Lead) -> String {
    let (technique, focus) = (first.step.technique(), first.argument.focus);
    let Lesson { noun, gist, .. } = Lesson::of(technique);
    let opening = if technique == Technique::Guess { "It takes" } else { "There is" };
    let more = match lead {
        Lead::Direct => String::new(),
        Lead::Removals(count) => {
            format!(" It is the first of {count} removals that lead to a digit.")
        }
        Lead::StepsToTarget(count) => {
            format!(" It is the first of {count} steps to the digit asked for.")
        }
    };
    // Which removals they are would give too much away.
    let is_helped = !first.argument.relies_on().is_empty();
    let help =
        if is_helped { " It needs an earlier removal: the next hint says which." } else { "" };
    format!("{opening} {noun} {focus}: {gist}.{more}{help}")
}

/// The question whose answer is the digit that `argument` places.
pub(in crate::explain) fn last_push(
    argument: &Argument,
    reminders: &[Reminder],
    follows_steps: bool,
) -> String {
    // The steps of the move have just been read.
    let is_needed = |it: &&Reminder| it.certainty.is_some() || !matches!(it.agent, Agent::Step(_));
    let reminders = reminders::sentences(reminders.iter().filter(is_needed));
    let ask = if follows_steps || !reminders.is_empty() { "Now ask" } else { "Ask" };
    let is_helped = !argument.relies_on().is_empty();
    let question = argument.statements().find_map(|statement| match *statement {
        Statement::Premise(Premise::OnlyDigit(Candidate { cell, .. })) => Some(format!(
            "{ask} what {cell} can be, given {}the digits in its row, column and box: only one is \
             left.",
            if is_helped { "that and " } else { "" }
        )),
        Statement::Premise(Premise::OnlyPlace(Candidate { digit, .. }, house)) => {
            let digits = Some(argument.cited()).filter(|digits| !digits.is_empty());
            let given = digits.map(|it| format!(", given {}", cited(it))).unwrap_or_default();
            Some(format!(
                "{ask} where {digit} can go in {house}{given}: only one cell is left for it."
            ))
        }
        Statement::Premise(Premise::Limited { cells, digits }) => Some(format!(
            "{} is {}. Try each in turn: all but one meet a dead end.",
            or(cells),
            or(digits)
        )),
        _ => None,
    });
    format!("{reminders} {}", question.unwrap_or_default()).trim().to_owned()
}

pub(in crate::explain) fn headline(ArguedStep { step, argument }: &ArguedStep) -> String {
    let pattern = format!("{}{} {}", step.technique().name(), variety(argument), argument.focus);
    match step.placement() {
        Some(_) => pattern,
        None => format!("{pattern} takes {}", taken(argument.named)),
    }
}

impl fmt::Display for Focus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::In(house) => write!(f, "in {house}"),
            Self::On(digit) => write!(f, "on the {digit}s"),
            Self::From(cell) => write!(f, "starting at {cell}"),
        }
    }
}
