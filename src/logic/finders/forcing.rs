//! Forcing chains and nets: suppose a candidate, follow singles and locked candidates, and reach a
//! fact with no option left. In a chain each link follows from one earlier link; in a net, from
//! several.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use crate::board::{Candidate, Candidates, Marks};
use crate::logic::{Fact, Forcing, Node, Pattern};

pub(crate) fn chains(grid: &CandidateGrid, findings: &mut Findings) {
    offer_all(grid.marks, Shape::Chain, findings);
}

pub(crate) fn nets(grid: &CandidateGrid, findings: &mut Findings) {
    offer_all(grid.marks, Shape::Net, findings);
}

fn offer_all(marks: &Marks, shape: Shape, findings: &mut Findings) {
    let mut trial = Trial::new(marks, shape);
    for assumed in marks.candidates().iter() {
        if let Some(forcing) = trial.refutation(assumed) {
            findings.offer(assumed.into(), forcing.links.len() + 1, || Pattern::Forcing(forcing));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Chain,
    Net,
}

#[derive(PartialEq, Eq)]
enum End {
    Broken(Fact),
    Goal,
}

/// A set of links, by their order in a trial. Bit 0 is the supposition.
type Support = u128;

/// Follows suppositions in one position. The consequence that rests on the fewest links is always
/// drawn next, so the first contradiction has a short proof.
pub(crate) struct Trial<'a> {
    start: &'a Marks,
    shape: Shape,
    start_counts: [u8; Fact::COUNT],
    /// What followed from a supposition that met no contradiction cannot meet one itself.
    harmless: Candidates,
    left: Marks,
    /// How many options each fact has left.
    counts: [u8; Fact::COUNT],
    /// For each fact, the links that took its other options, and all that those rest on.
    supports: [Support; Fact::COUNT],
    links: Vec<(Fact, Node)>,
    /// Facts that may yield a link or a contradiction, with their support's size and their count.
    pending: BinaryHeap<Reverse<(u32, u8, Fact)>>,
    /// The facts that the latest link touched, and whether it was the first to.
    touched: Vec<(Fact, bool)>,
}

impl<'a> Trial<'a> {
    pub(crate) fn new(start: &'a Marks, shape: Shape) -> Self {
        let mut counts = [0; Fact::COUNT];
        for fact in start.candidates().iter().flat_map(Fact::around) {
            counts[fact.index()] += 1;
        }
        Self {
            start,
            shape,
            start_counts: counts,
            harmless: Candidates::NONE,
            left: *start,
            counts,
            supports: [0; Fact::COUNT],
            links: Vec::new(),
            pending: BinaryHeap::new(),
            touched: Vec::new(),
        }
    }

    /// A proof that `assumed` is false, with no link to spare.
    pub(crate) fn refutation(&mut self, assumed: Candidate) -> Option<Forcing> {
        let broken = self.contradiction(assumed)?;
        let links = self.links_that_take(assumed, broken.span(), self.supports[broken.index()]);
        Some(Forcing { assumed, links, broken })
    }

    /// The links by which `assumed` takes all of `wanted`, unless it meets a contradiction first.
    pub(super) fn links_against(
        &mut self,
        assumed: Candidate,
        wanted: Candidates,
    ) -> Option<Vec<(Fact, Node)>> {
        let is_taken = |left: &Marks| !wanted.meets(left.candidates());
        let reaches_it = self.follow(assumed, is_taken)? == End::Goal;
        reaches_it.then(|| self.links_that_take(assumed, wanted, Support::MAX))
    }

    /// The first fact that `assumed` leaves with no option.
    pub(crate) fn contradiction(&mut self, assumed: Candidate) -> Option<Fact> {
        match self.follow(assumed, |_| false)? {
            End::Broken(fact) => Some(fact),
            End::Goal => None,
        }
    }

    /// Draws consequences until they break a fact, reach the goal or run out.
    #[inline]
    fn follow(&mut self, assumed: Candidate, is_goal: impl Fn(&Marks) -> bool) -> Option<End> {
        if self.harmless.contains(assumed) {
            return None;
        }
        self.left = *self.start;
        self.counts = self.start_counts;
        self.supports.fill(0);
        self.links.clear();
        self.pending.clear();
        self.affirm(assumed.into(), 1);
        while !is_goal(&self.left) {
            let Some(Reverse((_, count, fact))) = self.pending.pop() else {
                let placed =
                    |(_, node): &(Fact, Node)| Some(Candidate::new(node.cells.only()?, node.digit));
                self.harmless |= self.links.iter().filter_map(placed).collect();
                return None;
            };
            if count == 0 {
                return Some(End::Broken(fact));
            }
            let is_current = count == self.counts[fact.index()];
            let bit = Support::checked_shl(1, self.links.len() as u32 + 1)?;
            let (digits, cells) = fact.options(&self.left);
            if let Some(node) =
                digits.only().filter(|_| is_current).map(|digit| Node { digit, cells })
                && self.affirm(node, self.supports[fact.index()] | bit)
            {
                self.links.push((fact, node));
            }
        }
        Some(End::Goal)
    }

    /// Removes the rivals of `node`, and says whether there were any.
    fn affirm(&mut self, node: Node, support: Support) -> bool {
        let lost = node.rivals() & *self.left.candidates();
        if lost.is_empty() {
            return false;
        }
        self.left.remove(&lost);
        let own_bit = 1 << support.ilog2();
        lost.iter().for_each(|candidate| {
            for fact in Fact::around(candidate) {
                let index = fact.index();
                if self.supports[index] & own_bit == 0 {
                    self.touched.push((fact, self.supports[index] == 0));
                }
                self.counts[index] -= 1;
                self.supports[index] |= support;
            }
        });
        for (fact, is_first_touch) in self.touched.drain(..) {
            let count = self.counts[fact.index()];
            let is_locked = || fact.options(&self.left).1.shared_houses().count() == 2;
            let may_link = is_first_touch || self.shape == Shape::Net;
            if count == 0 || may_link && (count == 1 || count <= 3 && is_locked()) {
                self.pending.push(Reverse((self.supports[fact.index()].count_ones(), count, fact)));
            }
        }
        true
    }

    /// The links of `support`, less each that the others can take `last` without: the search
    /// credits a removal to the first link that made it, though one that the proof needs anyway may
    /// make it too.
    fn links_that_take(
        &self,
        assumed: Candidate,
        last: Candidates,
        support: Support,
    ) -> Vec<(Fact, Node)> {
        let used = self.links.iter().zip(1..).filter(|(_, bit)| support >> bit & 1 == 1);
        let mut kept: Vec<_> = used.map(|(&link, _)| link).collect();
        let at_start = *self.start.candidates();
        let needs_and_rivals = |&(fact, node): &(Fact, Node)| {
            ((fact.span() & at_start) - node.candidates(), node.rivals())
        };
        let mut links: Vec<_> = kept.iter().map(needs_and_rivals).collect();
        for index in (0..links.len()).rev() {
            let dropped = links.remove(index);
            if self.proves(assumed.rivals(), &links, last & at_start) {
                kept.remove(index);
            } else {
                links.insert(index, dropped);
            }
        }
        kept
    }

    /// Whether, from the removal of `first`, each of `links` follows and all of `last` goes.
    fn proves(
        &self,
        first: Candidates,
        links: &[(Candidates, Candidates)],
        last: Candidates,
    ) -> bool {
        let mut gone = first;
        let links_follow = links.iter().enumerate().all(|(index, &(needs, rivals))| {
            let is_enough = |removed: Candidates| needs.is_within(&removed);
            let follows = match self.shape {
                Shape::Net => is_enough(gone),
                Shape::Chain => {
                    is_enough(first) || links[..index].iter().any(|link| is_enough(link.1))
                }
            };
            gone |= rivals;
            follows
        });
        links_follow && last.is_within(&gone)
    }
}
