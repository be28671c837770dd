//! The few easy and medium steps that take a position to a dead end, or rid it of some candidates.
//! The step that rests on the fewest others is always made next.

use std::mem;
use std::ops::ControlFlow;

use itertools::Either::{Left, Right};

use super::trail::needs;
use crate::board::{Candidate, Candidates, Cells, Digit, House, HouseKind, Marks};
use crate::logic::finders::CandidateGrid;
use crate::logic::technique::Family;
use crate::logic::{Fact, Pattern, Step, Technique};

/// The steps that something rests on, by their order. It only ranks, so it may wrap round.
type Support = u128;

/// Subsets are slow to find, so they are only looked for when supports have grown by this much.
const SUBSETS_EVERY: u32 = 2;

pub(super) struct Derivation<'a> {
    techniques: &'a [Technique],
    start: &'a Marks,
    marks: Marks,
    made: Vec<Step>,
    /// For each candidate that has gone, why.
    supports: [Support; 729],
    /// The facts that may give a single, an intersection or a dead end.
    agenda: Vec<Fact>,
    /// The subsets that were found, each after the options that its facts had.
    subsets: Vec<(Candidates, Step)>,
    /// The size of support at which subsets are next looked for.
    subsets_due: u32,
}

/// What can be said next, in the order that breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Offer {
    DeadEnd(Fact),
    Single(Fact, Candidate),
    Intersection(Technique, Digit, House, House),
    Subset(usize),
}

impl<'a> Derivation<'a> {
    pub(super) fn new(start: &'a Marks, techniques: &'a [Technique]) -> Self {
        let mut is_settled = [false; Fact::COUNT];
        start
            .grid()
            .placed()
            .flat_map(Fact::around)
            .for_each(|fact| is_settled[fact.index()] = true);
        Self {
            techniques,
            start,
            marks: *start,
            made: Vec::new(),
            supports: [0; 729],
            agenda: Fact::all().filter(|fact| !is_settled[fact.index()]).collect(),
            subsets: Vec::new(),
            subsets_due: 0,
        }
    }

    /// Steps that remove all of `unwanted`, or as much as can be.
    pub(super) fn removing(mut self, unwanted: &Candidates) -> Vec<Step> {
        while unwanted.meets(self.marks.candidates()) && self.advance().is_continue() {}
        self.made
    }

    /// Steps after which a fact has no option, if there are any.
    pub(super) fn dead_end(mut self) -> Option<(Vec<Step>, Fact)> {
        loop {
            if let ControlFlow::Break(broken) = self.advance() {
                return Some((self.made, broken?));
            }
        }
    }

    /// Makes the cheapest step, unless a dead end is as cheap or there is nothing more to say.
    fn advance(&mut self) -> ControlFlow<Option<Fact>> {
        let Some((offer, support)) = self.cheapest_offer() else { return ControlFlow::Break(None) };
        let step = match offer {
            Offer::DeadEnd(fact) => return ControlFlow::Break(Some(fact)),
            Offer::Single(fact, placed) => Step::single(fact, placed, &self.marks),
            Offer::Intersection(technique, digit, base, cover) => {
                let rules_out = Candidates::of(digit, cover.cells() - base.cells());
                Step::new(
                    technique,
                    Pattern::Intersection { digit, base, cover },
                    rules_out,
                    &self.marks,
                )
            }
            Offer::Subset(index) => self.subsets.swap_remove(index).1.taken_in(&self.marks),
        };
        self.make(step, support);
        ControlFlow::Continue(())
    }

    fn cheapest_offer(&mut self) -> Option<(Offer, Support)> {
        let cheapest = |offers: Option<(Offer, Support)>, other| {
            offers
                .into_iter()
                .chain(other)
                .min_by_key(|&(offer, support): &(Offer, Support)| (support.count_ones(), offer))
        };
        let (mut agenda, mut best) = (mem::take(&mut self.agenda), None);
        agenda.retain(|&fact| {
            let offer = self.offer(fact);
            best = cheapest(best, offer);
            offer.is_some()
        });
        self.agenda = agenda;
        let left = *self.marks.candidates();
        self.subsets.retain(|(options, step)| options.is_within(&left) && step.effect.meets(&left));
        let size = best.map(|(_, support)| support.count_ones());
        if size.is_none_or(|size| size >= self.subsets_due) {
            self.subsets_due = size.unwrap_or(0) + SUBSETS_EVERY;
            // A triple or a quad is only worth its length where nothing else goes on.
            self.find_subsets(|technique| size.is_none() || technique <= Technique::HiddenPair);
        }
        let subsets = self.subsets.iter().enumerate().map(|(index, (_, step))| {
            let gone = needs(step, &self.marks) & *self.start.candidates();
            (Offer::Subset(index), self.support(gone.iter()) | self.next_bit())
        });
        subsets.map(Some).fold(best, cheapest)
    }

    fn offer(&self, fact: Fact) -> Option<(Offer, Support)> {
        let (digits, cells) = fact.options(&self.marks);
        let support = |outside: Cells| {
            let (had_digits, had_cells) = fact.options(self.start);
            self.support(match fact {
                Fact::Cell(cell) => {
                    Left((had_digits - digits).iter().map(move |digit| Candidate { cell, digit }))
                }
                Fact::Place(digit, _) => {
                    Right((had_cells - outside).iter().map(move |cell| Candidate { cell, digit }))
                }
            })
        };
        if digits.is_empty() || cells.is_empty() {
            return Some((Offer::DeadEnd(fact), support(cells)));
        }
        let digit = digits.only()?;
        if let Some(cell) = cells.only() {
            return Some((
                Offer::Single(fact, Candidate { cell, digit }),
                support(cells) | self.next_bit(),
            ));
        }
        let Fact::Place(_, base) = fact else { return None };
        let cover = cells.shared_houses().find(|&house| house != base)?;
        let technique =
            if base.kind() == HouseKind::Box { Technique::Pointing } else { Technique::Claiming };
        let is_of_use =
            self.marks.places_in(cover, digit) != cells && self.techniques.contains(&technique);
        is_of_use.then(|| {
            (
                Offer::Intersection(technique, digit, base, cover),
                support(cover.cells()) | self.next_bit(),
            )
        })
    }

    fn find_subsets(&mut self, is_wanted: impl Fn(Technique) -> bool) {
        let (grid, left) = (CandidateGrid::new(&self.marks, None), *self.marks.candidates());
        let subsets =
            self.techniques.iter().filter(|&&one| one.family() == Family::Subset && is_wanted(one));
        let steps = subsets.flat_map(|&technique| Step::all(technique, &grid)).filter(is_proper);
        self.subsets = steps.map(|step| (step.span() & left, step)).collect();
    }

    fn support(&self, gone: impl Iterator<Item = Candidate>) -> Support {
        gone.fold(0, |support, candidate| support | self.supports[candidate.index()])
    }

    const fn next_bit(&self) -> Support {
        Support::rotate_left(1, self.made.len() as u32)
    }

    fn make(&mut self, step: Step, support: Support) {
        for candidate in (step.rules_out & *self.start.candidates()).iter() {
            let known = &mut self.supports[candidate.index()];
            if *known == 0 || support.count_ones() < known.count_ones() {
                *known = support;
            }
        }
        for fact in step.effect.iter().flat_map(Fact::around) {
            if !self.agenda.contains(&fact) {
                self.agenda.push(fact);
            }
        }
        if let Some(settled) = step.placement().map(Fact::around) {
            self.agenda.retain(|fact| !settled.contains(fact));
        }
        step.apply(&mut self.marks);
        self.made.push(step);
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
