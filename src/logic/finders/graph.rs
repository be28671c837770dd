//! The search for chains. If the first claim is false, a bond makes another true, which makes a
//! rival false, and so on: so the first claim or the last is true, and their common rivals go.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Findings;
use super::links::Bond;
use crate::board::{Candidates, Cells, Marks};
use crate::logic::{Chain, Link, Node, Pattern};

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
    pub members: Vec<Vec<usize>>,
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
    pub bonds: Vec<usize>,
    /// The vertices that are false if it is true.
    pub denies: Vec<usize>,
}

/// A link, as indexes: `from` is false, so by `bond`, `to` is true.
#[derive(Clone, Copy, Default)]
pub(super) struct Hop {
    pub from: usize,
    pub bond: usize,
    pub to: usize,
}

/// How a search first showed a vertex to be true.
#[derive(Clone, Copy)]
struct Arrival {
    hop: Hop,
    /// The true vertex that denied `hop.from`; none at the start.
    after: Option<usize>,
    links: usize,
    facts: usize,
}

impl Graph {
    pub(super) fn new(marks: &Marks, bonds: Vec<Bond>, joints: Joints) -> Self {
        let mut vertices: Vec<Vertex> = Vec::new();
        let mut indexes = FxHashMap::default();
        let mut join = |node: Node, bond: usize| {
            let index = *indexes.entry(node).or_insert_with(|| {
                let peers = node.cells.common_peers();
                let targets = peers & marks.places(node.digit);
                vertices.push(Vertex { node, peers, targets, bonds: vec![], denies: vec![] });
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
        let mut by_digit: [Vec<usize>; 9] = Default::default();
        let mut by_cell = vec![Vec::new(); 81];
        for (index, Vertex { node, .. }) in self.vertices.iter().enumerate() {
            by_digit[node.digit.index()].push(index);
            if let (Some(cell), Joints::SameDigitOrCell) = (node.cells.only(), self.joints) {
                by_cell[cell.index()].push(index);
            }
        }
        for group in by_digit.iter().chain(&by_cell) {
            for [&a, &b] in group.iter().array_combinations() {
                if self.are_rivals(a, b) {
                    self.vertices[a].denies.push(b);
                    self.vertices[b].denies.push(a);
                }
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
        let mut arrivals = Vec::new();
        let mut hops = Vec::new();
        for start in 0..self.vertices.len() {
            // A chain read backwards is the same chain, so only later ends are of interest.
            let ends = (start..self.vertices.len()).filter(|&end| self.may_conclude(start, end));
            let ends = ends.collect_vec();
            if ends.is_empty() {
                continue;
            }
            self.spread(start, *lengths.end(), &mut arrivals);
            for end in ends {
                let Some(last) = arrivals[end].filter(|last| lengths.contains(&last.links)) else {
                    continue;
                };
                let trail = std::iter::successors(Some(last), |arrival| arrivals[arrival.after?]);
                hops.clear();
                hops.extend(trail.map(|arrival| arrival.hop));
                hops.reverse();
                // A chain that uses a bond twice holds a shorter one that shows more.
                if hops.iter().array_combinations().all(|[a, b]| a.bond != b.bond) {
                    self.offer(&hops, findings);
                }
            }
        }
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
    fn spread(&self, start: usize, most_links: usize, arrivals: &mut Vec<Option<Arrival>>) {
        arrivals.clear();
        arrivals.resize(self.vertices.len(), None);
        let mut is_denied = vec![false; self.vertices.len()];
        is_denied[start] = true;
        let mut denied = vec![(start, None, 0)];
        let mut affirmed = Vec::new();
        for links in 1..=most_links {
            for (from, after, facts) in denied.drain(..) {
                for &bond in &self.vertices[from].bonds {
                    let facts = facts + self.bonds[bond].strength.fact_count();
                    for &to in self.members[bond].iter().filter(|&&to| to != from) {
                        match arrivals[to] {
                            None => affirmed.push(to),
                            Some(old) if old.links == links && old.facts > facts => {}
                            Some(_) => continue,
                        }
                        arrivals[to] =
                            Some(Arrival { hop: Hop { from, bond, to }, after, links, facts });
                    }
                }
            }
            if affirmed.is_empty() || links == most_links {
                return;
            }
            let facts = |vertex: usize| arrivals[vertex].map_or(0, |arrival| arrival.facts);
            affirmed.sort_by_key(|&vertex| facts(vertex));
            for vertex in affirmed.drain(..) {
                for &rival in &self.vertices[vertex].denies {
                    if !std::mem::replace(&mut is_denied[rival], true) {
                        denied.push((rival, Some(vertex), facts(vertex)));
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
        let facts = hops.iter().map(|hop| self.bonds[hop.bond].strength.fact_count()).sum();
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
