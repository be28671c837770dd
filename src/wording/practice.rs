//! Questions and their marks.

use super::refusals::refusal;
use crate::words::{denied, taken};
use crate::{Candidate, Lesson, Marking, Practice, Score, Technique};

/// Stands above the answer to a question that the player gave up.
pub const ONE_ANSWER: &str = "One answer:";

/// `Find an X-wing.`, or a question that keeps the technique's name back.
pub fn question(practice: &Practice) -> String {
    let task = match practice.named_technique() {
        Some(technique) => format!("Find {}.", Lesson::of(technique).noun),
        None if practice.is_about_removals() => "Find a candidate that can be removed.".to_owned(),
        None => "Find a digit that can be placed.".to_owned(),
    };
    if practice.has_come_back() {
        format!("You once needed help in this position, which is now in disguise. {task}")
    } else {
        task
    }
}

/// What an answer to the question of `practice` came to. Any steps of the marking are to follow it.
pub fn marking(marking: &Marking, practice: &Practice) -> String {
    let name = practice.named_technique().map_or("step of this level", Technique::name);
    let for_another_reason =
        |truth| format!("It is true that {truth}, but no {name} shows that here. Try again.");
    match marking {
        Marking::Right(_) => "Right.".to_owned(),
        Marking::DigitForAnotherReason(Candidate { cell, digit }) => {
            for_another_reason(format!("{cell} is {digit}"))
        }
        Marking::RemovalsForAnotherReason(removed) => for_another_reason(denied(*removed)),
        Marking::Clash(entry, clash) => format!("No. {}", refusal(*clash, Some(*entry))),
        Marking::WrongDigit(Candidate { cell, digit }, steps) if steps.is_empty() => {
            format!("No. {cell} is not {digit}.")
        }
        Marking::WrongDigit(Candidate { cell, digit }, _) => {
            format!("No. {cell} cannot be {digit}:")
        }
        Marking::WrongRemovals(removed) => format!("No. No {name} takes {} here.", taken(*removed)),
    }
}

/// `2 of 3 right at the first try.`
pub fn score(Score { right, asked }: Score) -> String {
    format!("{right} of {asked} right at the first try.")
}
