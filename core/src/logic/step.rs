use super::{Fact, Node, Pattern, Technique};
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
    pub(super) cases: Vec<Case>,
}

/// A candidate that is supposed, and why it fails: after the steps, each option that the fact has
/// left fails in a case of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(super) supposed: Candidate,
    pub(super) steps: Vec<Step>,
    pub(super) fact: Fact,
    pub(super) cases: Vec<Case>,
}

impl Step {
    pub(super) fn new(
        technique: Technique,
        pattern: Pattern,
        rules_out: Candidates,
        marks: &Marks,
    ) -> Self {
        let effect = rules_out & *marks.candidates();
        Self { technique, basis: pattern.basis(), pattern, rules_out, effect, cases: Vec::new() }
    }

    /// The step that places the one option that `fact` has left.
    pub(super) fn single(fact: Fact, placed: Candidate, marks: &Marks) -> Self {
        let technique = match fact {
            Fact::Cell(_) => Technique::NakedSingle,
            Fact::Place(..) => Technique::HiddenSingle,
        };
        Self::new(technique, Pattern::Single { fact, placed }, placed.rivals(), marks)
    }

    /// The single or the intersection by which `fact` has only `node` left.
    pub(super) fn of_link((fact, node): (Fact, Node), marks: &Marks) -> Option<Self> {
        if let Some(cell) = node.cells.only() {
            return Some(Self::single(fact, Candidate::new(cell, node.digit), marks));
        }
        let Fact::Place(digit, base) = fact else { return None };
        let cover = node.cells.shared_houses().find(|&house| house != base)?;
        let pattern = Pattern::Intersection { digit, base, cover };
        let targets = cover.cells() - base.cells();
        Some(Self::new(
            Technique::of_intersection(base),
            pattern,
            Candidates::of(digit, targets),
            marks,
        ))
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
        self.all_removals().in_reading_order()
    }

    /// The same candidates as a set.
    pub fn all_removals(&self) -> Candidates {
        if self.placement().is_some() { Candidates::NONE } else { self.effect }
    }

    /// The proof of a guess: a case for each other candidate of its cell. Other steps have none,
    /// and nor has a guess under [`Rules::Basic`](super::Rules::Basic).
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// Every candidate that the basis speaks of, present or not. An entry is left out: the step
    /// relies on its cell's other digits being gone, and not on its own.
    pub(crate) fn span(&self) -> Candidates {
        let mut span = Candidates::NONE;
        for &fact in &self.basis {
            match fact {
                Fact::Cell(_) => span |= fact.span(),
                Fact::Place(digit, house) => span[digit] |= house.cells(),
            }
        }
        for entry in self.pattern.entries() {
            span[entry.digit] -= entry.cell;
        }
        span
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

impl Case {
    /// The candidate that is supposed to be true.
    pub const fn supposed(&self) -> Candidate {
        self.supposed
    }

    /// The easy and medium steps that follow, and that the rest of the case needs.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The fact that the case ends on.
    pub const fn fact(&self) -> Fact {
        self.fact
    }

    /// A case for each option that the fact has left. With none, this is a dead end.
    pub fn cases(&self) -> &[Self] {
        &self.cases
    }
}
