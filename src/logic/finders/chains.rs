//! Chains and loops, which differ only in the links that they may use.

use super::graph::{Graph, Joints};
use super::{Findings, Scene, links};
use crate::board::Digits;

/// Longer than any chain that a person would follow.
const MOST_LINKS: usize = 16;

pub(crate) fn x(scene: &Scene, findings: &mut Findings) {
    for digit in Digits::ALL {
        let bonds = links::two_place_houses(scene.marks, digit).collect();
        Graph::new(scene.marks, bonds, Joints::SameDigit).offer_chains(2..=MOST_LINKS, findings);
    }
}

pub(crate) fn xy(scene: &Scene, findings: &mut Findings) {
    let bonds = links::two_digit_cells(scene.marks).collect();
    Graph::new(scene.marks, bonds, Joints::SameDigit).offer_chains(3..=MOST_LINKS, findings);
}

pub(crate) fn alternating(scene: &Scene, findings: &mut Findings) {
    mixed(scene, false, findings);
}

pub(crate) fn grouped(scene: &Scene, findings: &mut Findings) {
    mixed(scene, true, findings);
}

fn mixed(scene: &Scene, with_groups: bool, findings: &mut Findings) {
    let mut bonds: Vec<_> = links::two_digit_cells(scene.marks).collect();
    for digit in Digits::ALL {
        bonds.extend(links::two_place_houses(scene.marks, digit));
        if with_groups {
            bonds.extend(links::two_group_houses(scene.marks, digit));
        }
    }
    Graph::new(scene.marks, bonds, Joints::SameDigitOrCell).offer_chains(2..=MOST_LINKS, findings);
}
