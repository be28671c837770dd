use super::{Explanation, Hint};
use crate::board::Candidate;

/// The steps that lead to one placed digit: usually one, sometimes a few removals first.
#[derive(Clone, Debug)]
pub struct Move {
    placement: Candidate,
    steps: Vec<Explanation>,
}

impl Move {
    /// The move of `steps`, if the last one places a digit.
    pub(crate) fn new(steps: Vec<Explanation>) -> Option<Self> {
        Some(Self { placement: steps.last()?.step().placement()?, steps })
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

    /// The words that lead up to the move.
    #[doc(hidden)]
    pub fn hint(&self) -> Hint {
        let last = self.steps.len() - 1;
        Hint::of(&self.steps[..last], &self.steps[last])
    }
}
