//! The digits on the page that let a reader check a step without pencil marks.

use itertools::Itertools;

use crate::board::{Candidate, Candidates, Cell, Cells, Digits, Marks};
use crate::logic::{Fact, Pattern, Step};

/// More digits than this take longer to read than to find.
const MOST_CITED: usize = 7;

/// The digits to cite for `step`. A chain has none: its links are too many.
pub(super) fn of(step: &Step, marks: &Marks) -> Candidates {
    let placed: Candidates = marks.grid().placed().collect();
    let for_fact = |&fact: &Fact| match fact {
        Fact::Place(digit, house) => {
            Candidates::of(digit, keeping_out(placed[digit], house.cells() & marks.empty_cells()))
        }
        Fact::Cell(cell) => {
            let holder =
                |digit| Some(Candidate::new((placed[digit] & cell.peers()).first()?, digit));
            Digits::ALL.iter().filter_map(holder).collect()
        }
    };
    let all = || step.basis().iter().map(for_fact).collect::<Candidates>();
    match step.pattern {
        Pattern::Single { .. } => all(),
        Pattern::Intersection { .. } | Pattern::HiddenSubset { .. } | Pattern::Fish(_) => {
            Some(all()).filter(|all| all.len() <= MOST_CITED).unwrap_or_default()
        }
        _ => Candidates::NONE,
    }
}

/// The fewest of a digit's `holders` that keep it out of as many `empty` cells as all of them do.
fn keeping_out(holders: Cells, empty: Cells) -> Cells {
    let blocked = |holders: Cells| holders.iter().map(Cell::peers).collect::<Cells>() & empty;
    let holders: Cells = holders.iter().filter(|holder| holder.peers().meets(empty)).collect();
    let (needed, spare): (Vec<_>, Vec<_>) =
        holders.iter().partition(|&holder| blocked(holders - holder) != blocked(holders));
    let mut choices =
        spare.into_iter().powerset().map(|more| needed.iter().copied().chain(more).collect());
    choices.find(|&chosen| blocked(chosen) == blocked(holders)).unwrap_or(holders)
}
