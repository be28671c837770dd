//! The search for the shortest chains through a graph.

use std::ops::RangeInclusive;

use itertools::{Itertools, izip};

use super::findings::Findings;
use super::graph::{Graph, Hop, Vertex, WeakLinks};
use crate::board::{Candidates, Cells, Digits};
use crate::logic::Node;

/// How a search first showed a vertex to be true.
#[derive(Clone, Copy, Default)]
struct Arrival {
    from: u32,
    link: u32,
    /// Zero until the vertex is reached.
    links: u16,
    facts: u16,
}

/// The consequences of one vertex being false.
#[derive(Default)]
struct Implications {
    arrivals: Vec<Arrival>,
    /// For each vertex shown to be false, the true one that denies it; the start is its own.
    denied_by: Vec<Option<u32>>,
    /// The vertices shown to be true.
    affirmed: Vec<usize>,
}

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
        let (mut implications, mut hops) = (Implications::default(), Vec::new());
        for start in self.vertices.iter().positions(is_promising) {
            self.follow(start, *lengths.end(), &mut implications);
            // A chain read backwards is the same chain, so only later ends are of interest.
            for &end in implications.affirmed.iter().filter(|&&end| end >= start) {
                if lengths.contains(&implications.arrivals[end].links.into())
                    && self.may_conclude(start, end)
                {
                    implications.trace(end, &mut hops);
                    let mut passed = hops.iter().flat_map(|hop| [hop.from, hop.to]);
                    // A chain that uses a strong link twice holds a shorter one that shows more.
                    if hops.iter().array_combinations().all(|[a, b]| a.link != b.link)
                        && passed.any(|vertex| is_special(self.vertices[vertex].node))
                    {
                        self.offer(&hops, findings);
                    }
                }
            }
        }
    }

    /// The candidates that chains with one digit at both ends can remove. This follows all of a
    /// digit's candidates at once, a bit each, and so spares most starts a search of their own.
    fn removable(&self, most_links: usize) -> Candidates {
        let mut removable = Candidates::NONE;
        for digit in self.vertices.iter().map(|at| at.node.digit).collect::<Digits>() {
            let targets =
                |at: &Vertex| if at.node.digit == digit { at.targets } else { Cells::NONE };
            // For each vertex, the cells in which `digit` would make it false, or true.
            let mut false_if = self.vertices.iter().map(targets).collect_vec();
            let mut true_if = vec![Cells::NONE; self.vertices.len()];
            for _ in 0..most_links {
                let before = true_if.clone();
                for members in &self.members {
                    // A member is true wherever another one is false.
                    let (mut one, mut two) = (Cells::NONE, Cells::NONE);
                    for &member in members {
                        two |= one & false_if[member];
                        one |= false_if[member];
                    }
                    for &member in members {
                        true_if[member] |= two | (one - false_if[member]);
                    }
                }
                if true_if == before {
                    break;
                }
                for (at, &now, then) in izip!(&self.vertices, &true_if, before) {
                    if now != then {
                        at.denies.iter().for_each(|&rival| false_if[rival] |= now);
                        removable[digit] |= now & targets(at);
                    }
                }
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

    /// Follows the consequences of `start` being false, breadth first, for `most_links` links.
    fn follow(&self, start: usize, most_links: usize, implications: &mut Implications) {
        let Implications { arrivals, denied_by, affirmed } = implications;
        arrivals.resize(self.vertices.len(), Arrival::default());
        affirmed.drain(..).for_each(|vertex| arrivals[vertex].links = 0);
        denied_by.clear();
        denied_by.resize(self.vertices.len(), None);
        denied_by[start] = Some(start as u32);
        let mut denied = vec![(start, 0)];
        for links in 1..=most_links as u16 {
            let known = affirmed.len();
            for (from, facts) in denied.drain(..) {
                for &link in &self.vertices[from].strong_links {
                    let facts = facts + self.strong_links[link].facts as u16;
                    for &to in self.members[link].iter().filter(|&&to| to != from) {
                        let old = arrivals[to];
                        if old.links == 0 {
                            affirmed.push(to);
                        } else if old.links < links || old.facts <= facts {
                            continue;
                        }
                        arrivals[to] =
                            Arrival { from: from as u32, link: link as u32, links, facts };
                    }
                }
            }
            if affirmed.len() == known || usize::from(links) == most_links {
                return;
            }
            affirmed[known..].sort_by_key(|&vertex| arrivals[vertex].facts);
            for &vertex in &affirmed[known..] {
                for &rival in &self.vertices[vertex].denies {
                    if denied_by[rival].is_none() {
                        denied_by[rival] = Some(vertex as u32);
                        denied.push((rival, arrivals[vertex].facts));
                    }
                }
            }
        }
    }
}

impl Implications {
    /// Puts the way from the start to `end` in `hops`.
    fn trace(&self, end: usize, hops: &mut Vec<Hop>) {
        hops.clear();
        let mut to = end;
        for _ in 0..self.arrivals[end].links {
            let (from, link) = (self.arrivals[to].from as usize, self.arrivals[to].link as usize);
            hops.push(Hop { from, link, to });
            to = self.denied_by[from].map_or(to, |denier| denier as usize);
        }
        hops.reverse();
    }
}
