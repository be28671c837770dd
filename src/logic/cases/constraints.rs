//! The easy and medium techniques as rules over the candidates of one position. Each candidate has
//! a numbered slot, which holds its lanes.

use itertools::Itertools;

use super::lanes::Lanes;
use super::matchings::{Matchings, Scratch};
use super::slots::Slots;
use crate::board::{Candidate, Candidates, Digits, House, HouseKind};
use crate::logic::Fact;

/// The techniques that follow a supposition, beyond singles.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub pointing: bool,
    pub claiming: bool,
    pub subsets: bool,
}

pub(super) struct Constraints {
    /// By slot.
    pub candidates: Vec<Candidate>,
    slot_of: [u16; 729],
    /// The facts that are not yet settled, each with its options, the narrowest first.
    pub facts: Vec<(Fact, Slots)>,
    /// A digit's places in a base and in a cover, apart from those that the two houses share.
    intersections: Vec<(Slots, Slots)>,
    houses: Vec<Matchings>,
}

impl Constraints {
    pub(super) fn new(open: &Candidates, reach: Reach) -> Self {
        let candidates = open.iter().collect_vec();
        let (mut slot_of, mut options) = ([0; 729], [Slots::default(); Fact::COUNT]);
        for (slot, &candidate) in (0..).zip(&candidates) {
            slot_of[candidate.index()] = slot;
            Fact::around(candidate).into_iter().for_each(|fact| options[fact.index()].push(slot));
        }
        let unsettled = Fact::all().zip(options).filter(|(_, options)| options.len() > 0);
        let facts = unsettled.sorted_by_key(|(_, options)| options.len()).collect();
        let (intersections, houses) = (Vec::new(), Vec::new());
        let mut constraints = Self { candidates, slot_of, facts, intersections, houses };
        constraints.add_intersections(open, reach);
        if reach.subsets {
            constraints.add_houses(open, &options);
        }
        constraints
    }

    fn add_intersections(&mut self, open: &Candidates, reach: Reach) {
        for block in HouseKind::Box.houses() {
            let lines = House::all().take(18).filter(|line| line.cells().meets(block.cells()));
            for (line, digit) in lines.cartesian_product(Digits::ALL) {
                let [in_box, in_line] = [block, line].map(|house| open[digit] & house.cells());
                let shared = in_box & in_line;
                if shared.is_empty() || shared.only().is_some() || in_box == in_line {
                    continue;
                }
                let [in_box, in_line] = [in_box, in_line].map(|cells| {
                    let others = (cells - shared).iter();
                    others.map(|cell| self.slot_of[Candidate { cell, digit }.index()]).collect()
                });
                self.intersections.extend(reach.pointing.then_some((in_box, in_line)));
                self.intersections.extend(reach.claiming.then_some((in_line, in_box)));
            }
        }
        // Loops of the same lengths in a row are much faster.
        self.intersections.sort_by_key(|(in_base, in_cover)| (in_base.len(), in_cover.len()));
    }

    fn add_houses(&mut self, open: &Candidates, options: &[Slots; Fact::COUNT]) {
        let with_digit = |slot: usize| (Digits::from(self.candidates[slot].digit).0, slot as u16);
        let empty = open.cells();
        // Among three cells or fewer, a subset does only what a single does.
        for cells in House::all().map(|house| house.cells() & empty).filter(|all| all.len() > 3) {
            let cells = cells.iter().map(|cell| options[Fact::Cell(cell).index()].iter());
            self.houses.push(Matchings::new(cells.map(|slots| slots.map(with_digit))));
        }
    }

    pub(super) fn slot_of(&self, candidate: Candidate) -> usize {
        self.slot_of[candidate.index()].into()
    }

    /// One pass over the facts. This and the next two return the lanes that changed.
    pub(super) fn singles(
        &self,
        left: &mut [Lanes],
        placed: &mut [Lanes],
        dead: &mut Lanes,
    ) -> Lanes {
        let mut changed = 0;
        for (_, options) in &self.facts {
            let (mut once, mut twice, mut settled, mut clash) = (0, 0, 0, 0);
            for slot in options.iter() {
                (once, twice) = (once | left[slot], twice | once & left[slot]);
                (settled, clash) = (settled | placed[slot], clash | settled & placed[slot]);
            }
            *dead |= !once | clash;
            // Either a placed option has rivals left, or the last option is not yet placed.
            let due = !(settled ^ twice) & !*dead;
            if due != 0 {
                changed |= due;
                for slot in options.iter() {
                    placed[slot] |= left[slot] & !twice;
                    left[slot] &= placed[slot] | !settled;
                }
            }
        }
        changed
    }

    pub(super) fn locked_candidates(&self, left: &mut [Lanes]) -> Lanes {
        let mut changed = 0;
        for (in_base, in_cover) in &self.intersections {
            let escapes = in_base.iter().fold(0, |lanes, slot| lanes | left[slot]);
            for slot in in_cover.iter() {
                changed |= left[slot] & !escapes;
                left[slot] &= escapes;
            }
        }
        changed
    }

    pub(super) fn subsets(&self, left: &mut [Lanes], scratch: &mut Scratch) -> Lanes {
        self.houses.iter().fold(0, |changed, house| changed | house.narrow(left, scratch))
    }
}
