//! As many cells of a house as digits, which therefore belong to each other.

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use super::locked_sets;
use crate::board::{Candidates, Digits, House};
use crate::logic::Pattern;

/// `N` cells with only `N` digits between them use those digits up.
pub(crate) fn naked<const N: usize>(grid: &CandidateGrid, findings: &mut Findings) {
    for house in House::all() {
        let options = locked_sets::undecided(locked_sets::digits_by_cell(grid.marks, house));
        locked_sets::confined(options, N..=N, 0, |cells, digits| {
            let (cells, digits) = (locked_sets::cells_of(house, cells), Digits(digits));
            let rules_out = Candidates::of(digits, cells.common_peers());
            findings.offer(rules_out, N, || Pattern::NakedSubset { cells, digits });
        });
    }
}

/// `N` digits with only `N` places between them fill those places.
pub(crate) fn hidden<const N: usize>(grid: &CandidateGrid, findings: &mut Findings) {
    for house in House::all() {
        let options = locked_sets::undecided(locked_sets::transposed(locked_sets::digits_by_cell(
            grid.marks, house,
        )));
        locked_sets::confined(options, N..=N, 0, |digits, cells| {
            let (cells, digits) = (locked_sets::cells_of(house, cells), Digits(digits));
            let rules_out = Candidates::of(Digits::ALL - digits, cells);
            findings.offer(rules_out, N, || Pattern::HiddenSubset { house, cells, digits });
        });
    }
}
