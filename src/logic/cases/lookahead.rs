//! What the easy and medium techniques make of many suppositions, worked out side by side. This
//! knows where they lead, but not by which steps.

use itertools::Itertools;

use super::lanes::{Lanes, Tally, WIDTH, has};
use super::matchings::{Matchings, Scratch};
use crate::board::{Candidate, Candidates, Digits, House, HouseKind};
use crate::logic::Fact;

/// The techniques that follow a supposition, beyond singles.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub pointing: bool,
    pub claiming: bool,
    pub subsets: bool,
}

/// The rules of Sudoku over the candidates of one position. Each candidate has a numbered slot.
pub(super) struct Constraints {
    candidates: Vec<Candidate>,
    slot_of: [u16; 729],
    /// The facts that are not yet settled, each with its options.
    pub facts: Vec<(Fact, Slots)>,
    /// Pairs of a digit's places: where the first are all gone, so are the second.
    intersections: Vec<(Slots, Slots)>,
    houses: Vec<Matchings>,
}

/// Up to nine candidates, by their slots.
#[derive(Clone, Copy, Default)]
pub(super) struct Slots {
    slots: [u16; 9],
    len: u8,
}

/// Where each of up to [`WIDTH`] suppositions leads.
pub(super) struct Lookahead {
    candidates: Vec<Candidate>,
    /// For each slot, the lanes in which it is neither ruled out nor placed.
    open: Vec<Lanes>,
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The more rounds a dead end takes to reach, the more steps it is likely to take.
    DeadEnd {
        rounds: u16,
    },
    Standstill {
        candidates: u16,
        placed: u16,
        two_way_facts: u16,
    },
}

impl Constraints {
    pub(super) fn new(open: &Candidates, reach: Reach) -> Self {
        let candidates = open.iter().collect_vec();
        let (mut slot_of, mut options) = ([0; 729], [Slots::default(); Fact::COUNT]);
        for (slot, &candidate) in (0..).zip(&candidates) {
            slot_of[candidate.index()] = slot;
            Fact::around(candidate).into_iter().for_each(|fact| options[fact.index()].push(slot));
        }
        let facts = Fact::all().zip(options).filter(|(_, options)| options.len > 0).collect();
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

    pub(super) fn candidate(&self, slot: usize) -> Candidate {
        self.candidates[slot]
    }

    /// Supposes each of `supposed` in its own lane. The lanes after those suppose nothing.
    pub(super) fn look_ahead(&self, supposed: &[Candidate]) -> Lookahead {
        let mut left = vec![Lanes::MAX; self.candidates.len()];
        let mut placed = vec![0; self.candidates.len()];
        for (lane, candidate) in supposed.iter().enumerate() {
            placed[usize::from(self.slot_of[candidate.index()])] |= 1 << lane;
        }
        let (mut dead, mut rounds, mut scratch) = (0, Tally::default(), Scratch::new());
        loop {
            let mut changed = self.singles(&mut left, &mut placed, &mut dead);
            changed |= self.locked_candidates(&mut left);
            rounds.add(!dead);
            if changed & !dead == 0 {
                for house in &self.houses {
                    changed |= house.narrow(&mut left, &mut scratch);
                }
            }
            if changed & !dead == 0 {
                break;
            }
        }
        let (mut candidates, mut filled, mut two_way) = <(Tally, Tally, Tally)>::default();
        for (left, placed) in left.iter_mut().zip(placed) {
            *left &= !placed & !dead;
            candidates.add(*left);
            filled.add(placed & !dead);
        }
        for (_, options) in &self.facts {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for lanes in options.iter().map(|slot| left[slot]) {
                (once, twice, thrice) =
                    (once | lanes, twice | once & lanes, thrice | twice & lanes);
            }
            two_way.add(twice & !thrice);
        }
        let outcome = |lane| match has(dead, lane) {
            true => Outcome::DeadEnd { rounds: rounds.get(lane) },
            false => Outcome::Standstill {
                candidates: candidates.get(lane),
                placed: filled.get(lane),
                two_way_facts: two_way.get(lane),
            },
        };
        let outcomes = (0..supposed.len().min(WIDTH)).map(outcome).collect();
        Lookahead { candidates: self.candidates.clone(), open: left, outcomes }
    }

    /// One pass over the facts. Returns the lanes that changed.
    fn singles(&self, left: &mut [Lanes], placed: &mut [Lanes], dead: &mut Lanes) -> Lanes {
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

    fn locked_candidates(&self, left: &mut [Lanes]) -> Lanes {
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
}

impl Lookahead {
    /// The candidates at the standstill that a lane has come to.
    pub(super) fn open_in(&self, lane: usize) -> Candidates {
        let slots = self.candidates.iter().zip(&self.open);
        slots.filter(|&(_, &lanes)| has(lanes, lane)).map(|(&candidate, _)| candidate).collect()
    }
}

impl Slots {
    pub(super) const fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.slots[..self.len()].iter().map(|&slot| slot.into())
    }

    fn push(&mut self, slot: u16) {
        self.slots[self.len()] = slot;
        self.len += 1;
    }
}

impl FromIterator<u16> for Slots {
    fn from_iter<I: IntoIterator<Item = u16>>(members: I) -> Self {
        let mut slots = Self::default();
        members.into_iter().for_each(|slot| slots.push(slot));
        slots
    }
}
