//! Chains and loops, which differ only in the links that they may use.

use super::graph::{Graph, Joints};
use super::links::Bond;
use super::{Findings, Scene, links};
use crate::board::{Digits, Marks};

/// Longer than any chain that a person would follow.
const MOST_LINKS: usize = 16;

pub(crate) fn x(scene: &Scene, findings: &mut Findings) {
    for digit in Digits::ALL {
        let bonds: Vec<_> = links::two_place_houses(scene.marks, digit).collect();
        if bonds.len() >= 2 {
            Graph::new(scene.marks, bonds, Joints::SameDigit)
                .offer_chains(2..=MOST_LINKS, findings);
        }
    }
}

pub(crate) fn xy(scene: &Scene, findings: &mut Findings) {
    let bonds = links::two_digit_cells(scene.marks).collect();
    Graph::new(scene.marks, bonds, Joints::SameDigit).offer_chains(3..=MOST_LINKS, findings);
}

pub(crate) fn alternating(scene: &Scene, findings: &mut Findings) {
    Graph::new(scene.marks, two_way_choices(scene.marks).collect(), Joints::SameDigitOrCell)
        .offer_chains(2..=MOST_LINKS, findings);
}

pub(crate) fn grouped(scene: &Scene, findings: &mut Findings) {
    let groups = Digits::ALL.iter().flat_map(|digit| links::two_group_houses(scene.marks, digit));
    let graph = Graph::new(
        scene.marks,
        two_way_choices(scene.marks).chain(groups).collect(),
        Joints::SameDigitOrCell,
    );
    graph.offer_chains_with(|node| node.cells.only().is_none(), 2..=MOST_LINKS, findings);
}

fn two_way_choices(marks: &Marks) -> impl Iterator<Item = Bond> {
    links::two_digit_cells(marks)
        .chain(Digits::ALL.iter().flat_map(|digit| links::two_place_houses(marks, digit)))
}
