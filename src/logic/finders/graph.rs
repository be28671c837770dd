//! The search for chains. If the first claim is false, a bond makes another true, which makes a
//! rival false, and so on: so the first claim or the last is true, and their common rivals go.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Findings;
use super::links::Bond;
use crate::board::{Candidates, Cells, Digits, Marks};
use crate::logic::{Chain, Link, Node, Pattern};

/// Most lists of indexes are short, and a graph has hundreds of them.
pub(super) type Indexes = SmallVec<[usize; 6]>;

/// Which rivals a chain may pass between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joints {
    /// One digit in cells that see each other.
    SameDigit,
    /// That, or two digits in one cell.
    SameDigitOrCell,
}

pub(super) struct Graph {
    pub bonds: Vec<Bond>,
    /// For each bond, its nodes as indexes into `vertices`.
    pub members: Vec<Indexes>,
    pub vertices: Vec<Vertex>,
    joints: Joints,
}

pub(super) struct Vertex {
    pub node: Node,
    /// The cells that see all of the node's.
    pub peers: Cells,
    /// Those of `peers` where its digit is a candidate.
    pub targets: Cells,
    /// The bonds that it is in.
    pub bonds: Indexes,
    /// The vertices that are false if it is true.
    pub denies: Indexes,
}

/// A link, as indexes: `from` is false, so by `bond`, `to` is true.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    pub from: usize,
    pub bond: usize,
    pub to: usize,
}

/// How a search first showed a vertex to be true.
#[derive(Clone, Copy, Default)]
struct Arrival {
    from: u32,
    bond: u32,
    /// Zero until the vertex is reached.
    links: u16,
    facts: u16,
}

/// The consequences of one vertex being false.
#[derive(Default)]
struct Spread {
    arrivals: Vec<Arrival>,
    /// For each vertex shown to be false, the true one that denies it; the start is its own.
    denied_by: Vec<Option<u32>>,
    /// The vertices shown to be true.
    affirmed: Vec<usize>,
}

impl Graph {
    pub(super) fn new(marks: &Marks, bonds: Vec<Bond>, joints: Joints) -> Self {
        let mut vertices: Vec<Vertex> = Vec::with_capacity(bonds.len());
        let mut indexes = FxHashMap::default();
        let mut join = |node: Node, bond: usize| {
            let index = *indexes.entry(node).or_insert_with(|| {
                let peers = node.cells.common_peers();
                let targets = peers & marks.places(node.digit);
                vertices.push(Vertex {
                    node,
                    peers,
                    targets,
                    bonds: Indexes::new(),
                    denies: Indexes::new(),
                });
                vertices.len() - 1
            });
            vertices[index].bonds.push(bond);
            index
        };
        let members = (bonds.iter().enumerate())
            .map(|(index, bond)| bond.nodes.iter().map(|&node| join(node, index)).collect())
            .collect();
        let mut graph = Self { bonds, members, vertices, joints };
        graph.connect_rivals();
        graph
    }

    fn connect_rivals(&mut self) {
        let mut by_digit: [Vec<(usize, Cells)>; 9] = Default::default();
        let mut by_cell = vec![Indexes::new(); 81];
        for (index, Vertex { node, .. }) in self.vertices.iter().enumerate() {
            by_digit[node.digit.index()].push((index, node.cells));
            if let (Some(cell), Joints::SameDigitOrCell) = (node.cells.only(), self.joints) {
                by_cell[cell.index()].push(index);
            }
        }
        for (index, Vertex { node, peers, denies, .. }) in self.vertices.iter_mut().enumerate() {
            let seen =
                by_digit[node.digit.index()].iter().filter(|(_, cells)| cells.is_within(*peers));
            denies.extend(seen.map(|&(other, _)| other));
            if let Some(cell) = node.cells.only() {
                denies
                    .extend(by_cell[cell.index()].iter().copied().filter(|&other| other != index));
            }
        }
    }

    fn are_rivals(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.vertices[a], &self.vertices[b]);
        if a.node.digit == b.node.digit {
            b.node.cells.is_within(a.peers)
        } else {
            self.joints == Joints::SameDigitOrCell && (a.node.cells | b.node.cells).only().is_some()
        }
    }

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
        let removable = (self.joints == Joints::SameDigit).then(|| self.removable(*lengths.end()));
        let is_promising =
            |at: &Vertex| removable.is_none_or(|all| at.targets.meets(all[at.node.digit]));
        let (mut spread, mut hops) = (Spread::default(), Vec::new());
        for start in self.vertices.iter().positions(is_promising) {
            self.spread(start, *lengths.end(), &mut spread);
            // A chain read backwards is the same chain, so only later ends are of interest.
            for &end in spread.affirmed.iter().filter(|&&end| end >= start) {
                if lengths.contains(&spread.arrivals[end].links.into())
                    && self.may_conclude(start, end)
                {
                    spread.trace(end, &mut hops);
                    // A chain that uses a bond twice holds a shorter one that shows more.
                    let mut passed = hops.iter().flat_map(|hop| [hop.from, hop.to]);
                    if hops.iter().array_combinations().all(|[a, b]| a.bond != b.bond)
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
                    let (mut one, mut two) = (Cells::NONE, Cells::NONE);
                    for &member in members {
                        two |= one & false_if[member];
                        one |= false_if[member];
                    }
                    members
                        .iter()
                        .for_each(|&member| true_if[member] |= two | (one - false_if[member]));
                }
                if true_if == before {
                    break;
                }
                for (at, (&now, _)) in self
                    .vertices
                    .iter()
                    .zip(true_if.iter().zip(before))
                    .filter(|(_, (now, then))| *now != then)
                {
                    at.denies.iter().for_each(|&rival| false_if[rival] |= now);
                    removable[digit] |= now & targets(at);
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
            self.joints == Joints::SameDigitOrCell
                && (b.node.cells.is_within(a.targets)
                    || a.node.cells.is_within(b.targets)
                    || self.are_rivals(start, end))
        }
    }

    /// Follows the consequences of `start` being false, breadth first, for `most_links` links.
    fn spread(&self, start: usize, most_links: usize, spread: &mut Spread) {
        let Spread { arrivals, denied_by, affirmed } = spread;
        arrivals.resize(self.vertices.len(), Arrival::default());
        affirmed.drain(..).for_each(|vertex| arrivals[vertex].links = 0);
        denied_by.clear();
        denied_by.resize(self.vertices.len(), None);
        denied_by[start] = Some(start as u32);
        let mut denied = vec![(start, 0)];
        for links in 1..=most_links as u16 {
            let known = affirmed.len();
            for (from, facts) in denied.drain(..) {
                for &bond in &self.vertices[from].bonds {
                    let facts = facts + self.bonds[bond].facts as u16;
                    for &to in self.members[bond].iter().filter(|&&to| to != from) {
                        let old = arrivals[to];
                        if old.links == 0 {
                            affirmed.push(to);
                        } else if old.links < links || old.facts <= facts {
                            continue;
                        }
                        arrivals[to] =
                            Arrival { from: from as u32, bond: bond as u32, links, facts };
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

    /// Offers the chain of `hops`, of which there is at least one.
    pub(super) fn offer(&self, hops: &[Hop], findings: &mut Findings) {
        let rivals = |vertex: usize| self.vertices[vertex].node.rivals();
        let (start, end) = (hops[0].from, hops[hops.len() - 1].to);
        let is_loop = self.are_rivals(start, end);
        let mut rules_out = rivals(start) & rivals(end);
        if is_loop {
            // Cut anywhere, a loop is a chain; and each bond's one false node is on the loop.
            for (hop, next) in hops.iter().tuple_windows() {
                rules_out |= rivals(hop.to) & rivals(next.from);
            }
            for hop in hops {
                let is_off_the_loop = |vertex: &&usize| ![hop.from, hop.to].contains(vertex);
                for &vertex in self.members[hop.bond].iter().filter(is_off_the_loop) {
                    let Vertex { node, peers, .. } = self.vertices[vertex];
                    rules_out |= Candidates::of(node.digit, peers);
                }
            }
        }
        let facts = hops.iter().map(|hop| self.bonds[hop.bond].facts).sum();
        findings.offer(rules_out, facts, || {
            let links = hops.iter().map(|hop| Link {
                from: self.vertices[hop.from].node,
                to: self.vertices[hop.to].node,
                strength: self.bonds[hop.bond].strength,
            });
            Pattern::Chain(Chain { links: links.collect(), is_loop })
        });
    }
}

impl Spread {
    /// Puts the way from the start to `end` in `hops`.
    fn trace(&self, end: usize, hops: &mut Vec<Hop>) {
        hops.clear();
        let mut to = end;
        for _ in 0..self.arrivals[end].links {
            let (from, bond) = (self.arrivals[to].from as usize, self.arrivals[to].bond as usize);
            hops.push(Hop { from, bond, to });
            to = self.denied_by[from].map_or(to, |denier| denier as usize);
        }
        hops.reverse();
    }
}
