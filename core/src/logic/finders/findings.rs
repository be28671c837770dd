use std::rc::Rc;

use crate::board::{Candidates, Cells, Marks};
use crate::logic::{Pattern, Step, Technique};

/// The steps that one finder offers: for each distinct conclusion, the shortest proof.
pub(crate) struct Findings<'a> {
    technique: Technique,
    marks: &'a Marks,
    steps: Vec<Rc<Step>>,
    /// For each step, the cells that it takes from, and the number of facts in its proof.
    summaries: Vec<(Cells, usize)>,
}

impl<'a> Findings<'a> {
    pub(crate) const fn new(technique: Technique, marks: &'a Marks) -> Self {
        Self { technique, marks, steps: Vec::new(), summaries: Vec::new() }
    }

    /// Offers a proof, from `facts` facts, that `rules_out` is false. Most offers remove nothing
    /// new, so the pattern is built only when it is kept.
    #[inline]
    pub(super) fn offer(
        &mut self,
        rules_out: Candidates,
        facts: usize,
        pattern: impl FnOnce() -> Pattern,
    ) {
        if let Some(place) = self.place_for(&rules_out, facts) {
            self.keep(place, rules_out, pattern());
        }
    }

    /// Keeps a pattern whatever it removes, for a finder that offers each conclusion once.
    pub(super) fn push(&mut self, rules_out: Candidates, pattern: Pattern) {
        self.keep(self.steps.len(), rules_out, pattern);
    }

    /// The steps, in the order found.
    pub(crate) fn into_steps(self) -> Vec<Rc<Step>> {
        self.steps
    }

    /// Where such a proof goes among the steps, unless it removes nothing or one as short is there.
    fn place_for(&mut self, rules_out: &Candidates, facts: usize) -> Option<usize> {
        let effect = *rules_out & *self.marks.candidates();
        let cells = Some(effect.cells()).filter(|cells| !cells.is_empty())?;
        for (place, (known, fewest)) in self.summaries.iter_mut().enumerate() {
            if *known == cells && self.steps[place].effect == effect {
                let is_shorter = facts < *fewest;
                *fewest = facts.min(*fewest);
                return is_shorter.then_some(place);
            }
        }
        self.summaries.push((cells, facts));
        Some(self.steps.len())
    }

    fn keep(&mut self, place: usize, rules_out: Candidates, pattern: Pattern) {
        let step = Rc::new(Step::new(self.technique, pattern, rules_out, self.marks));
        match self.steps.get_mut(place) {
            Some(longer) => *longer = step,
            None => self.steps.push(step),
        }
    }
}
