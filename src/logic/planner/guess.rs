//! A guess without its proof. The solver has already tried every candidate, so the solution says
//! which holds.

use itertools::Itertools;

use crate::board::{Candidate, Grid, Marks};
use crate::logic::cases::exhaust_nets;
use crate::logic::finders::forcing::{Shape, Trial};
use crate::logic::finders::singles::fill_singles;
use crate::logic::{Pattern, Step, Technique};

pub(super) fn guess(marks: &Marks, solution: &Grid, last_resort: bool) -> Option<Step> {
    let mut open = solution.placed().filter(|right| marks.empty_cells().contains(right.cell));
    let placed = if last_resort { most_opening(marks, open, solution) } else { open.next() }?;
    let mut trial = Trial::new(marks, Shape::Net);
    let others = (marks.digits(placed.cell) - placed.digit).iter();
    let others = others.map(|digit| (digit, trial.refutation(Candidate { digit, ..placed })));
    let pattern = Pattern::Guess { placed, others: others.collect(), last_resort };
    Some(Step::new(Technique::Guess, pattern, placed.rivals(), marks))
}

/// The digit after which logic gets furthest; of those that finish, the one that gets furthest by
/// singles alone.
fn most_opening(
    marks: &Marks,
    open: impl Iterator<Item = Candidate>,
    solution: &Grid,
) -> Option<Candidate> {
    let after = |placed| {
        let mut marks = *marks;
        marks.place(placed);
        fill_singles(&mut marks);
        (placed, marks)
    };
    let mut best: Option<(usize, Candidate)> = None;
    for (placed, mut marks) in open.map(after).sorted_by_key(|(_, marks)| marks.candidates().len())
    {
        exhaust_nets(&mut marks, solution);
        let left = marks.candidates().len();
        if left == 0 {
            return Some(placed);
        } else if best.is_none_or(|(fewest, _)| left < fewest) {
            best = Some((left, placed));
        }
    }
    best.map(|(_, placed)| placed)
}
