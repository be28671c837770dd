//! Chains of two links on one digit, named for the kinds of house that they use.

use itertools::Itertools;

use super::links::Bond;
use super::{Findings, Scene, links};
use crate::board::{Candidates, Digits, HouseKind, Marks};
use crate::logic::{Chain, Link, Pattern, Strength};

/// Two parallel lines with two places each, and one end of each in the same crossing line.
pub(crate) fn skyscraper(scene: &Scene, findings: &mut Findings) {
    joined_pairs(scene.marks, false, findings, |first, second| {
        first == second && first != HouseKind::Box
    });
}

/// A row and a column, each with an end in the same box.
pub(crate) fn kite(scene: &Scene, findings: &mut Findings) {
    joined_pairs(scene.marks, true, findings, |first, second| {
        (first, second) == (HouseKind::Row, HouseKind::Column)
    });
}

/// A line, and a box whose places all lie in one row and one column.
pub(crate) fn empty_rectangle(scene: &Scene, findings: &mut Findings) {
    joined_pairs(scene.marks, true, findings, |first, second| {
        first != HouseKind::Box && second == HouseKind::Box
    });
}

fn joined_pairs(
    marks: &Marks,
    with_groups: bool,
    findings: &mut Findings,
    is_wanted: impl Fn(HouseKind, HouseKind) -> bool,
) {
    for digit in Digits::ALL {
        let mut bonds = links::two_place_houses(marks, digit).collect_vec();
        if with_groups {
            bonds.extend(links::two_group_houses(marks, digit));
        }
        let links = bonds.iter().flat_map(Bond::both_ways).collect_vec();
        for first in &links {
            let denied = first.to.cells.common_peers();
            for second in links.iter().filter(|second| second.from.cells.is_within(denied)) {
                if let (Strength::Places(_, a), Strength::Places(_, b)) =
                    (first.strength, second.strength)
                    && is_wanted(a.kind(), b.kind())
                    && is_open_chain(first, second)
                {
                    let targets = (first.from.cells | second.to.cells).common_peers();
                    findings.offer(Candidates::of(digit, targets), 2, || {
                        Pattern::Chain(Chain { links: vec![*first, *second], is_loop: false })
                    });
                }
            }
        }
    }
}

/// Whether two joined links share no cell, and do not close into a loop.
fn is_open_chain(first: &Link, second: &Link) -> bool {
    !(first.from.cells | first.to.cells).meets(second.from.cells | second.to.cells)
        && !second.to.cells.is_within(first.from.cells.common_peers())
}
