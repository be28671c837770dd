//! What chains run through. If the first claim is false, a strong link makes another true, which
//! makes a rival false, and so on: so the first claim or the last is true, and their common rivals go.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::findings::Findings;
use super::strong_links::StrongLink;
use crate::board::{Candidates, Cells, Digit, Marks};
use crate::logic::{Chain, Link, Node, Pattern};

/// Most lists of indexes are short, and a graph has hundreds of them.
pub(super) type Indexes = SmallVec<[usize; 6]>;

/// Which rivals a chain may pass between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WeakLinks {
    /// One digit in cells that see each other.
    SameDigit,
    /// That, or two digits in one cell.
    SameDigitOrCell,
}

pub(super) struct Graph {
    pub strong_links: Vec<StrongLink>,
    /// For each strong link, its nodes as indexes into `vertices`.
    pub members: Vec<Indexes>,
    pub vertices: Vec<Vertex>,
    pub weak_links: WeakLinks,
    candidates: Candidates,
}

pub(super) struct Vertex {
    pub node: Node,
    /// The cells that see all of the node's.
    pub peers: Cells,
    /// Those of `peers` where its digit is a candidate.
    pub targets: Cells,
    /// The strong links that it is in.
    pub strong_links: Indexes,
    /// The vertices that are false if it is true.
    pub denies: Indexes,
}

/// A link, as indexes: `from` is false, so by `link`, `to` is true.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: usize,
    pub link: usize,
    pub to: usize,
}

impl Graph {
    pub(super) fn new(marks: &Marks, strong_links: Vec<StrongLink>, weak_links: WeakLinks) -> Self {
        let mut vertices: Vec<Vertex> = Vec::with_capacity(strong_links.len());
        let mut indexes = FxHashMap::default();
        let mut join = |node: Node, link: usize| {
            let index = *indexes.entry(node).or_insert_with(|| {
                let peers = node.cells.common_peers();
                let targets = peers & marks.places(node.digit);
                vertices.push(Vertex {
                    node,
                    peers,
                    targets,
                    strong_links: Indexes::new(),
                    denies: Indexes::new(),
                });
                vertices.len() - 1
            });
            vertices[index].strong_links.push(link);
            index
        };
        let members = (strong_links.iter().enumerate())
            .map(|(index, link)| link.nodes.iter().map(|&node| join(node, index)).collect())
            .collect();
        let mut graph =
            Self { strong_links, members, vertices, weak_links, candidates: *marks.candidates() };
        graph.connect_rivals();
        graph
    }

    fn connect_rivals(&mut self) {
        let mut by_digit: [Vec<(usize, Cells)>; 9] = Default::default();
        let mut by_cell = vec![Indexes::new(); 81];
        for (index, Vertex { node, .. }) in self.vertices.iter().enumerate() {
            by_digit[node.digit.index()].push((index, node.cells));
            if let (Some(cell), WeakLinks::SameDigitOrCell) = (node.cells.only(), self.weak_links) {
                by_cell[cell.index()].push(index);
            }
        }
        for (index, Vertex { node, peers, denies, .. }) in self.vertices.iter_mut().enumerate() {
            let seen =
                by_digit[node.digit.index()].iter().filter(|(_, cells)| cells.is_within(*peers));
            denies.extend(seen.map(|&(other, _)| other));
            if let Some(cell) = node.cells.only() {
                let in_the_cell = by_cell[cell.index()].iter().copied();
                denies.extend(in_the_cell.filter(|&other| other != index));
            }
        }
    }

    /// The cells in which the candidate `digit` is weakly linked to a vertex.
    #[inline]
    pub(super) fn rivals(&self, at: &Vertex, digit: Digit) -> Cells {
        if at.node.digit == digit {
            at.targets
        } else if self.weak_links == WeakLinks::SameDigitOrCell && at.node.cells.only().is_some() {
            at.node.cells & self.candidates[digit]
        } else {
            Cells::NONE
        }
    }

    pub(super) fn are_rivals(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.vertices[a], &self.vertices[b]);
        if a.node.digit == b.node.digit {
            b.node.cells.is_within(a.peers)
        } else {
            self.weak_links == WeakLinks::SameDigitOrCell
                && (a.node.cells | b.node.cells).only().is_some()
        }
    }

    /// Offers the chain of `hops`, of which there is at least one.
    pub(super) fn offer(&self, hops: &[Hop], findings: &mut Findings) {
        let rivals = |vertex: usize| self.vertices[vertex].node.rivals();
        let (start, end) = (hops[0].from, hops[hops.len() - 1].to);
        let is_loop = self.are_rivals(start, end);
        let mut rules_out = rivals(start) & rivals(end);
        if is_loop {
            // Cut anywhere, a loop is a chain; and each link's one false node is on the loop.
            for (hop, next) in hops.iter().tuple_windows() {
                rules_out |= rivals(hop.to) & rivals(next.from);
            }
            for hop in hops {
                let is_off_the_loop = |vertex: &&usize| ![hop.from, hop.to].contains(vertex);
                for &vertex in self.members[hop.link].iter().filter(is_off_the_loop) {
                    let Vertex { node, peers, .. } = self.vertices[vertex];
                    rules_out |= Candidates::of(node.digit, peers);
                }
            }
        }
        let facts = hops.iter().map(|hop| self.strong_links[hop.link].facts).sum();
        findings.offer(rules_out, facts, || {
            let links = hops.iter().map(|hop| Link {
                from: self.vertices[hop.from].node,
                to: self.vertices[hop.to].node,
                strength: self.strong_links[hop.link].strength,
            });
            Pattern::Chain(Chain { links: links.collect(), is_loop })
        });
    }
}
