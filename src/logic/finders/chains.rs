//! Chains and loops, which differ only in the links that they may use.

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use super::graph::{Graph, WeakLinks};
use super::strong_links::{self, StrongLink};
use crate::board::{Digits, Marks};

/// Longer than any chain that a person would follow.
const MOST_LINKS: usize = 16;

/// The same for a chain through almost locked sets, each cell of which is a fact.
const MOST_FACTS: usize = 20;

pub(crate) fn x(grid: &CandidateGrid, findings: &mut Findings) {
    for digit in Digits::ALL {
        let strong_links: Vec<_> = strong_links::two_place_houses(grid.marks, digit).collect();
        if strong_links.len() >= 2 {
            Graph::new(grid.marks, strong_links, WeakLinks::SameDigit)
                .offer_chains(2..=MOST_LINKS, findings);
        }
    }
}

pub(crate) fn xy(grid: &CandidateGrid, findings: &mut Findings) {
    let strong_links = strong_links::two_digit_cells(grid.marks).collect();
    Graph::new(grid.marks, strong_links, WeakLinks::SameDigit)
        .offer_chains(3..=MOST_LINKS, findings);
}

pub(crate) fn alternating(grid: &CandidateGrid, findings: &mut Findings) {
    Graph::new(grid.marks, two_way_choices(grid.marks).collect(), WeakLinks::SameDigitOrCell)
        .offer_chains(2..=MOST_LINKS, findings);
}

pub(crate) fn grouped(grid: &CandidateGrid, findings: &mut Findings) {
    let links = two_way_choices(grid.marks).chain(two_group_houses(grid.marks)).collect();
    let graph = Graph::new(grid.marks, links, WeakLinks::SameDigitOrCell);
    graph.offer_chains_with(|node| node.cells.only().is_none(), 2..=MOST_LINKS, findings);
}

pub(crate) fn with_almost_locked_sets(grid: &CandidateGrid, findings: &mut Findings) {
    let sets = grid.almost_locked_sets().strong_links.iter().cloned();
    let links = two_place_houses(grid.marks).chain(two_group_houses(grid.marks)).chain(sets);
    let graph = Graph::new(grid.marks, links.collect(), WeakLinks::SameDigitOrCell);
    graph.offer_a_chain_for_each_removal(|link| link.facts > 1, MOST_FACTS, findings);
}

fn two_way_choices(marks: &Marks) -> impl Iterator<Item = StrongLink> {
    strong_links::two_digit_cells(marks).chain(two_place_houses(marks))
}

fn two_place_houses(marks: &Marks) -> impl Iterator<Item = StrongLink> {
    Digits::ALL.iter().flat_map(|digit| strong_links::two_place_houses(marks, digit))
}

fn two_group_houses(marks: &Marks) -> impl Iterator<Item = StrongLink> {
    Digits::ALL.iter().flat_map(|digit| strong_links::two_group_houses(marks, digit))
}
