//! A move, told a little at a time.

use super::explanation::Explanation;
use super::prose::{self, Lead};
use crate::board::Candidate;

/// The steps that lead to one placed digit: usually one, sometimes a few removals first.
#[derive(Clone, Debug)]
pub struct Move {
    placement: Candidate,
    steps: Vec<Explanation>,
    /// Whether the player asked for a digit or a place, which the first steps may lie far from.
    has_target: bool,
}

/// How much of a move a hint tells. Each level tells more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HintLevel {
    /// Where to look.
    Place,
    /// Which technique to look for.
    Technique,
    /// The steps before the last, and what is then left to ask.
    Reasoning,
    /// Everything.
    Digit,
}

impl HintLevel {
    /// Every level, from the one that tells least.
    pub const ALL: &[Self] = &[Self::Place, Self::Technique, Self::Reasoning, Self::Digit];
}

impl Move {
    /// The move of `steps`, if the last one places a digit.
    pub(crate) fn new(steps: Vec<Explanation>) -> Option<Self> {
        Some(Self { placement: steps.last()?.step().placement()?, steps, has_target: false })
    }

    /// The same move, as the way to a digit that the player asked for.
    pub(crate) fn toward_a_target(self) -> Self {
        Self { has_target: true, ..self }
    }

    /// The digit that the move places.
    pub const fn placement(&self) -> Candidate {
        self.placement
    }

    /// The steps in order. The last one places the digit.
    pub fn steps(&self) -> &[Explanation] {
        &self.steps
    }

    /// The steps, to keep.
    pub fn into_steps(self) -> Vec<Explanation> {
        self.steps
    }

    /// The words of a hint. Those of the last two levels go after the steps before the last.
    pub fn hint(&self, level: HintLevel) -> String {
        let (earlier, last) = self.split();
        let first = &earlier.first().unwrap_or(last).argued;
        let lead = match earlier.len() {
            0 => Lead::Direct,
            count if self.has_target => Lead::StepsToTarget(count + 1),
            1 => Lead::Direct,
            count => Lead::Removals(count),
        };
        match level {
            HintLevel::Place => prose::where_to_look(&first.argument, lead),
            HintLevel::Technique => prose::what_to_look_for(first, lead),
            HintLevel::Reasoning => {
                prose::last_push(&last.argued.argument, &last.reminders, !earlier.is_empty())
            }
            HintLevel::Digit => last.text().to_owned(),
        }
    }

    /// The steps before the last, and the last.
    pub(super) fn split(&self) -> (&[Explanation], &Explanation) {
        let last = self.steps.len() - 1;
        (&self.steps[..last], &self.steps[last])
    }
}

impl Explanation {
    /// The first two levels of hint, for a step that is sought alone.
    pub(crate) fn pointers(&self) -> [String; 2] {
        [
            prose::where_to_look(&self.argued.argument, Lead::Direct),
            prose::what_to_look_for(&self.argued, Lead::Direct),
        ]
    }
}
