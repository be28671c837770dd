//! Chains and loops, which differ only in the links that they may use.

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use super::graph::{Graph, WeakLinks};
use super::strong_links;
use super::strong_links::StrongLink;
use crate::board::{Digits, Marks};

/// Longer than any chain that a person would follow.
const MOST_LINKS: usize = 16;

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
    let groups =
        Digits::ALL.iter().flat_map(|digit| strong_links::two_group_houses(grid.marks, digit));
    let graph = Graph::new(
        grid.marks,
        two_way_choices(grid.marks).chain(groups).collect(),
        WeakLinks::SameDigitOrCell,
    );
    graph.offer_chains_with(|node| node.cells.only().is_none(), 2..=MOST_LINKS, findings);
}

fn two_way_choices(marks: &Marks) -> impl Iterator<Item = StrongLink> {
    strong_links::two_digit_cells(marks)
        .chain(Digits::ALL.iter().flat_map(|digit| strong_links::two_place_houses(marks, digit)))
}
