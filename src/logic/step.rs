use super::finders::{CandidateGrid, singles};
use super::{Fact, Pattern, Technique};
use crate::board::{Candidate, Candidates, Marks};

/// One use of one technique: it places a digit or removes candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    basis: Vec<Fact>,
    pub(crate) pattern: Pattern,
    /// Everything that the pattern contradicts, whether or not it is still a candidate.
    pub(crate) rules_out: Candidates,
    /// The part of `rules_out` that is left where the step is taken.
    pub(crate) effect: Candidates,
}

impl Step {
    pub(super) fn new(
        technique: Technique,
        pattern: Pattern,
        rules_out: Candidates,
        marks: &Marks,
    ) -> Self {
        let effect = rules_out & *marks.candidates();
        Self { technique, basis: pattern.basis(), pattern, rules_out, effect }
    }

    /// Every step of `technique` in a scene.
    pub(super) fn all(technique: Technique, scene: &CandidateGrid) -> Vec<Self> {
        let step = |(pattern, rules_out)| Self::new(technique, pattern, rules_out, scene.marks);
        technique.patterns(scene).into_iter().map(step).collect()
    }

    /// The first naked single in reading order, or else the first hidden single.
    pub(super) fn first_single(marks: &Marks) -> Option<Self> {
        let (fact, placed) = singles::first_single(marks)?;
        let technique = match fact {
            Fact::Cell(_) => Technique::NakedSingle,
            Fact::Place(..) => Technique::HiddenSingle,
        };
        Some(Self::new(technique, Pattern::Single { fact, placed }, placed.rivals(), marks))
    }

    /// The technique used.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The facts from which the conclusion follows.
    pub fn basis(&self) -> &[Fact] {
        &self.basis
    }

    /// The digit that the step places, if it places one.
    pub const fn placement(&self) -> Option<Candidate> {
        self.pattern.placement()
    }

    /// The candidates that the step removes, in reading order. A placement lists none.
    pub fn removals(&self) -> Vec<Candidate> {
        let mut removals: Vec<_> =
            self.effect.iter().filter(|_| self.placement().is_none()).collect();
        removals.sort_unstable();
        removals
    }

    /// Every candidate that the basis speaks of, present or not.
    pub(crate) fn span(&self) -> Candidates {
        self.basis.iter().map(|fact| fact.span()).collect()
    }

    /// The same step, taken in another position in which its basis holds.
    pub(super) fn taken_in(&self, marks: &Marks) -> Self {
        Self { effect: self.rules_out & *marks.candidates(), ..self.clone() }
    }

    pub(crate) fn apply(&self, marks: &mut Marks) {
        match self.placement() {
            Some(placed) => marks.place(placed),
            None => marks.remove(&self.effect),
        }
    }
}
