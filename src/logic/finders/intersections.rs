//! Locked candidates: a house needs a digit, and all its places lie in one other house, which
//! then has no room for the digit elsewhere.

use super::{Findings, Scene};
use crate::board::{Candidates, Digits, House, HouseKind, Marks};
use crate::logic::Pattern;

pub(crate) fn pointing(scene: &Scene, findings: &mut Findings) {
    locked(HouseKind::Box.houses(), scene.marks, findings);
}

pub(crate) fn claiming(scene: &Scene, findings: &mut Findings) {
    locked(HouseKind::Row.houses().chain(HouseKind::Column.houses()), scene.marks, findings);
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
