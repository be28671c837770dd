//! Fish: `N` base lines each need a digit and have it only in `N` crossing lines, which are then
//! used up. With fins, either that holds or a fin is the digit.

use std::array;

use itertools::Itertools;

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use super::locked_sets;
use crate::board::{Candidates, Cells, Digit, Digits, House, HouseKind, Marks};
use crate::logic::{Fish, Pattern};

pub(crate) fn plain<const N: usize>(grid: &CandidateGrid, findings: &mut Findings) {
    for lines in Lines::all(grid.marks) {
        locked_sets::confined(lines.crossings, N..=N, 0, |bases, covers| {
            lines.offer(bases, covers, findings)
        });
    }
}

pub(crate) fn finned<const N: usize>(grid: &CandidateGrid, findings: &mut Findings) {
    for lines in Lines::all(grid.marks) {
        // The fins share a box with a cover line, so they reach at most two lines more.
        locked_sets::confined(lines.crossings, N..=N, 2, |bases, crossed| {
            for fin_lines in FIN_LINES.into_iter().filter(|fins| fins & !crossed == 0) {
                let covers = crossed & !fin_lines;
                if covers.count_ones() as usize == N && lines.share_a_band(bases, fin_lines) {
                    lines.offer(bases, covers, findings);
                }
            }
        });
    }
}

/// One or two lines that run through the same boxes.
const FIN_LINES: [u16; 18] = {
    let mut lines = [0; 18];
    let mut index = 0;
    while index < 18 {
        lines[index] = (index as u16 % 6 + 1) << (index / 6 * 3);
        index += 1;
    }
    lines
};

/// One digit's places, seen along the rows or along the columns.
struct Lines {
    digit: Digit,
    places: Cells,
    base_kind: HouseKind,
    cover_kind: HouseKind,
    /// For each base line, the cover lines where it has a place.
    crossings: [u16; 9],
}

impl Lines {
    fn all(marks: &Marks) -> impl Iterator<Item = Self> {
        Digits::ALL.iter().flat_map(|digit| {
            let places = marks.places(digit);
            let rows = array::from_fn(|row| (places.0 >> (9 * row)) as u16 & 0x1ff);
            [
                (HouseKind::Row, HouseKind::Column, rows),
                (HouseKind::Column, HouseKind::Row, locked_sets::transposed(rows)),
            ]
            .map(|(base_kind, cover_kind, crossings)| Self {
                digit,
                places,
                base_kind,
                cover_kind,
                crossings: locked_sets::undecided(crossings),
            })
        })
    }

    /// Whether those of `bases` that have a place in `crossed` run through the same boxes.
    fn share_a_band(&self, bases: u16, crossed: u16) -> bool {
        let finned =
            Digits(bases).iter().filter(|base| self.crossings[base.index()] & crossed != 0);
        finned.map(|base| base.index() / 3).all_equal()
    }

    fn offer(&self, bases: u16, covers: u16, findings: &mut Findings) {
        let bases = || locked_sets::houses_of(self.base_kind, bases);
        let covers = || locked_sets::houses_of(self.cover_kind, covers);
        let (fins, targets) = fins_and_targets(self.places, bases(), covers());
        let is_fish = || {
            let fins_share_a_box = fins.shared_houses().any(|house| house.kind() == HouseKind::Box);
            (fins.is_empty() || fins_share_a_box)
                && bases().all(|base| (self.places - fins).meets(base.cells()))
        };
        if targets.meets(self.places) && is_fish() {
            findings.offer(Candidates::of(self.digit, targets), bases().count(), || {
                let (bases, covers) = (bases().collect(), covers().collect());
                Pattern::Fish(Fish { digit: self.digit, bases, covers, fins })
            });
        }
    }
}

/// Of a digit's `places`, the fins: those of the bases that are in no cover, or in two bases. And
/// the cells that the fish then rules out.
pub(super) fn fins_and_targets(
    places: Cells,
    bases: impl Iterator<Item = House>,
    covers: impl Iterator<Item = House>,
) -> (Cells, Cells) {
    let (mut in_a_base, mut in_two) = (Cells::NONE, Cells::NONE);
    for base in bases {
        in_two |= in_a_base & base.cells();
        in_a_base |= base.cells();
    }
    let covered: Cells = covers.map(House::cells).collect();
    let fins = places & ((in_a_base - covered) | in_two);
    (fins, (covered - in_a_base) & fins.common_peers())
}
