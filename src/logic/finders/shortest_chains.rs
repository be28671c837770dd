//! The shortest chains through a graph: between each two claims, or against each candidate.

use std::ops::RangeInclusive;

use fixedbitset::FixedBitSet;
use itertools::{Itertools, izip};

use super::findings::Findings;
use super::graph::{Graph, Hop, Vertex, WeakLinks};
use super::implications::{Implications, Measure};
use super::strong_links::StrongLink;
use crate::board::{Candidate, Candidates, Cells, Digits};
use crate::logic::Node;

impl Graph {
    /// Offers the shortest chain between every two vertices, where its length is in `lengths`.
    pub(super) fn offer_chains(&self, lengths: RangeInclusive<usize>, findings: &mut Findings) {
        self.offer_chains_with(|_| true, lengths, findings);
    }

    /// The same, for the chains with at least one link to a node that `is_special`.
    pub(super) fn offer_chains_with(
        &self,
        is_special: impl Fn(Node) -> bool,
        lengths: RangeInclusive<usize>,
        findings: &mut Findings,
    ) {
        let removable =
            (self.weak_links == WeakLinks::SameDigit).then(|| self.removable(*lengths.end()));
        let is_promising =
            |at: &Vertex| removable.is_none_or(|all| at.targets.meets(all[at.node.digit]));
        let mut implications = Implications::new(self, Measure::Links, *lengths.end());
        let mut hops = Vec::new();
        for start in self.vertices.iter().positions(is_promising) {
            implications.follow([start], |chains, end| {
                // A chain read backwards is the same chain, so only later ends are of interest.
                if end >= start
                    && lengths.contains(&chains.length(end))
                    && self.may_conclude(start, end)
                {
                    chains.trace(end, &mut hops);
                    let mut passed = hops.iter().flat_map(|hop| [hop.from, hop.to]);
                    if uses_no_link_twice(&hops)
                        && passed.any(|vertex| is_special(self.vertices[vertex].node))
                    {
                        self.offer(&hops, findings);
                    }
                }
                false
            });
        }
    }

    /// For each candidate that a chain removes, offers the one with the fewest facts, if a strong
    /// link of it `is_special`. A large graph has far fewer such candidates than pairs of vertices.
    pub(super) fn offer_a_chain_for_each_removal(
        &self,
        is_special: impl Fn(&StrongLink) -> bool,
        most_facts: usize,
        findings: &mut Findings,
    ) {
        let mut implications = Implications::new(self, Measure::Facts, most_facts);
        let mut hops = Vec::new();
        for Candidate { cell, digit } in self.removable(most_facts).iter() {
            let is_rival = |at: &Vertex| self.rivals(at, digit).contains(cell);
            implications.follow(self.vertices.iter().positions(is_rival), |chains, end| {
                if !is_rival(&self.vertices[end]) {
                    return false;
                }
                chains.trace(end, &mut hops);
                close_through_a_set(&mut hops);
                let is_chain = uses_no_link_twice(&hops);
                if is_chain && hops.iter().any(|hop| is_special(&self.strong_links[hop.link])) {
                    self.offer(&hops, findings);
                }
                is_chain
            });
        }
    }

    /// The candidates that chains can remove. This follows all of a digit's candidates at once, a
    /// bit each, and so spares most of them a search of their own.
    fn removable(&self, most_links: usize) -> Candidates {
        let mut removable = Candidates::NONE;
        for digit in self.vertices.iter().map(|at| at.node.digit).collect::<Digits>() {
            let targets = |at: &Vertex| self.rivals(at, digit);
            // For each vertex, the cells in which `digit` would make it false, or true.
            let mut false_if = self.vertices.iter().map(targets).collect_vec();
            let mut true_if = vec![Cells::NONE; self.vertices.len()];
            // The strong links with a member that has just become false somewhere.
            let mut stirred = FixedBitSet::with_capacity(self.members.len());
            for (at, _) in izip!(&self.vertices, &false_if).filter(|(_, cells)| !cells.is_empty()) {
                stirred.extend(at.strong_links.iter().copied());
            }
            let mut affirmed = FixedBitSet::with_capacity(self.vertices.len());
            for _ in 0..most_links {
                for members in stirred.ones().map(|link| &self.members[link]) {
                    // A member is true wherever another one is false.
                    let (mut one, mut two) = (Cells::NONE, Cells::NONE);
                    for &member in members {
                        two |= one & false_if[member];
                        one |= false_if[member];
                    }
                    for &member in members {
                        if grows(&mut true_if[member], two | (one - false_if[member])) {
                            affirmed.insert(member);
                        }
                    }
                }
                stirred.clear();
                for (at, now) in affirmed.ones().map(|at| (&self.vertices[at], true_if[at])) {
                    removable[digit] |= now & targets(at);
                    for &rival in &at.denies {
                        if grows(&mut false_if[rival], now) {
                            stirred.extend(self.vertices[rival].strong_links.iter().copied());
                        }
                    }
                }
                affirmed.clear();
            }
        }
        removable
    }

    /// A quick test that a chain between these ends could be of use.
    fn may_conclude(&self, start: usize, end: usize) -> bool {
        let (a, b) = (&self.vertices[start], &self.vertices[end]);
        if a.node.digit == b.node.digit {
            a.targets.meets(b.targets) || start == end || self.are_rivals(start, end)
        } else {
            self.weak_links == WeakLinks::SameDigitOrCell
                && (b.node.cells.is_within(a.targets)
                    || a.node.cells.is_within(b.targets)
                    || self.are_rivals(start, end))
        }
    }
}

/// Adds `more` to `cells`, and says whether any was new.
fn grows(cells: &mut Cells, more: Cells) -> bool {
    !more.is_within(std::mem::replace(cells, *cells | more))
}

/// A chain that uses a strong link twice holds a shorter one that shows more.
fn uses_no_link_twice(hops: &[Hop]) -> bool {
    hops.iter().array_combinations().all(|[a, b]| a.link != b.link)
}

/// A chain that leaves an almost locked set by one digit and comes back by another is a loop.
fn close_through_a_set(hops: &mut Vec<Hop>) {
    if let [first, _, .., last] = &mut hops[..]
        && first.link == last.link
        && first.to != last.from
    {
        first.from = last.from;
        hops.pop();
    }
}
