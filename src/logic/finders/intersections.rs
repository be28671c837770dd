//! Locked candidates: a house needs a digit, and all its places lie in one other house, which
//! then has no room for the digit elsewhere.

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use crate::board::{Candidates, Digits, House, HouseKind, Marks};
use crate::logic::Pattern;

pub(crate) fn pointing(grid: &CandidateGrid, findings: &mut Findings) {
    locked(HouseKind::Box.houses(), grid.marks, findings);
}

pub(crate) fn claiming(grid: &CandidateGrid, findings: &mut Findings) {
    locked(HouseKind::Row.houses().chain(HouseKind::Column.houses()), grid.marks, findings);
}

fn locked(bases: impl Iterator<Item = House>, marks: &Marks, findings: &mut Findings) {
    for base in bases {
        for digit in Digits::ALL {
            let places = marks.places_in(base, digit);
            if places.only().is_none()
                && let Some(cover) = places.shared_houses().find(|&house| house != base)
            {
                let rules_out = Candidates::of(digit, cover.cells() - base.cells());
                findings.offer(rules_out, 1, || Pattern::Intersection { digit, base, cover });
            }
        }
    }
}
