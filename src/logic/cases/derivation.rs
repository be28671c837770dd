//! The few easy and medium steps that take a position to a dead end, or rid it of some candidates.
//! The step that rests on the fewest others is always made next.

use super::trail::needs;
use crate::board::{Candidates, Marks};
use crate::logic::finders::CandidateGrid;
use crate::logic::{Fact, Pattern, Step, Technique};

/// The steps that something rests on, by their order. It only ranks, so it may wrap round.
type Support = u128;

pub(super) struct Derivation<'a> {
    techniques: &'a [Technique],
    start: &'a Marks,
    marks: Marks,
    /// For each candidate that has gone, why.
    supports: [Support; 729],
    made: Vec<Step>,
    /// Subsets are slow to find, so they are kept, each with the options that its facts had.
    subsets: Vec<(Step, Candidates)>,
    /// The size of support at which subsets are next looked for.
    subsets_due: u32,
}

impl<'a> Derivation<'a> {
    pub(super) fn new(start: &'a Marks, techniques: &'a [Technique]) -> Self {
        let (made, subsets) = (Vec::new(), Vec::new());
        Self { techniques, start, marks: *start, supports: [0; 729], made, subsets, subsets_due: 0 }
    }

    /// Steps that remove all of `unwanted`, or as much as can be.
    pub(super) fn removing(mut self, unwanted: &Candidates) -> Vec<Step> {
        while unwanted.meets(self.marks.candidates())
            && let Some((step, support)) = self.cheapest_step()
        {
            self.make(step, support);
        }
        self.made
    }

    /// Steps after which a fact has no option, if there are any.
    pub(super) fn dead_end(mut self) -> Option<(Vec<Step>, Fact)> {
        let mut unsettled: Vec<_> = Fact::all().collect();
        unsettled.retain(|&fact| !is_settled(fact, self.start));
        loop {
            let broken = unsettled.iter().filter(|fact| is_empty(**fact, &self.marks));
            let size = |fact: &Fact| self.support(&fact.span()).count_ones();
            let nearest = broken.map(|fact| (size(fact), *fact)).min();
            match (self.cheapest_step(), nearest) {
                (Some((step, support)), _)
                    if nearest.is_none_or(|(size, _)| support.count_ones() + 1 < size) =>
                {
                    if let Some(placed) = step.placement() {
                        unsettled.retain(|fact| !Fact::around(placed).contains(fact));
                    }
                    self.make(step, support);
                }
                _ => return nearest.map(|(_, fact)| (self.made, fact)),
            }
        }
    }

    fn support(&self, gone: &Candidates) -> Support {
        let gone = *gone & *self.start.candidates();
        gone.iter().fold(0, |support, candidate| support | self.supports[candidate.index()])
    }

    fn cheapest_step(&mut self) -> Option<(Step, Support)> {
        let (quick, slow) = self.techniques.split_at(
            self.techniques.partition_point(|&technique| technique <= Technique::Claiming),
        );
        let (marks, left) = (self.marks, *self.marks.candidates());
        let scene = CandidateGrid::new(&marks, None);
        let find = |techniques: &[Technique]| -> Vec<Step> {
            techniques.iter().flat_map(|&technique| Step::all(technique, &scene)).collect()
        };
        let steps = find(quick);
        self.subsets.retain(|(step, options)| options.is_within(&left) && step.effect.meets(&left));
        let size = self.cheapest(&steps).map(|(_, support)| support.count_ones());
        if size.is_none_or(|size| size >= self.subsets_due) {
            self.subsets_due = size.unwrap_or(0) + 2;
            let proper = find(slow).into_iter().filter(is_proper);
            self.subsets = proper
                .map(|step| (step.span() & left, step))
                .map(|(options, step)| (step, options))
                .collect();
        }
        self.cheapest(&steps).map(|(step, support)| (step.clone(), support))
    }

    fn cheapest<'s>(&'s self, steps: &'s [Step]) -> Option<(&'s Step, Support)> {
        let steps = steps.iter().chain(self.subsets.iter().map(|(step, _)| step));
        let supported = steps.map(|step| (step, self.support(&needs(step, &self.marks))));
        supported.min_by_key(|(_, support)| support.count_ones())
    }

    fn make(&mut self, step: Step, support: Support) {
        let support = support | Support::rotate_left(1, self.made.len() as u32);
        for candidate in (step.rules_out & *self.start.candidates()).iter() {
            let known = &mut self.supports[candidate.index()];
            if *known == 0 || support.count_ones() < known.count_ones() {
                *known = support;
            }
        }
        step.apply(&mut self.marks);
        self.made.push(step);
    }
}

fn is_empty(fact: Fact, marks: &Marks) -> bool {
    let (digits, cells) = fact.options(marks);
    digits.is_empty() || cells.is_empty()
}

fn is_settled(fact: Fact, marks: &Marks) -> bool {
    match fact {
        Fact::Cell(cell) => !marks.empty_cells().contains(cell),
        Fact::Place(digit, house) => {
            house.cells().iter().any(|cell| marks.grid().get(cell) == Some(digit))
        }
    }
}

/// On the way to a dead end, three cells may have only two digits. A pair says that better.
fn is_proper(step: &Step) -> bool {
    match step.pattern {
        Pattern::NakedSubset { cells, digits } | Pattern::HiddenSubset { cells, digits, .. } => {
            cells.len() == digits.len()
        }
        _ => true,
    }
}
