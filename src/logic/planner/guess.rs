//! Guess-and-verify. The search has already tried every candidate, so the solution says which
//! holds.

use itertools::Itertools;

use crate::board::{Candidate, Grid, Marks};
use crate::logic::cases::Prover;
use crate::logic::finders::forcing::{Shape, Trial};
use crate::logic::finders::singles::fill_singles;
use crate::logic::{Case, Pattern, Step, Technique};

pub(super) fn proved_guess(marks: &Marks, solution: &Grid, prover: &Prover) -> Option<Step> {
    let (placed, cases) = prover.best_guess(marks, solution)?;
    Some(with_cases(placed, cases, marks))
}

/// Gives each guess among `steps` its cases, in the position where it is taken.
pub(super) fn prove_guesses(
    mut steps: Vec<Step>,
    mut marks: Marks,
    prover: &Prover,
) -> Option<Vec<Step>> {
    for step in &mut steps {
        if let Pattern::Guess { placed, .. } = step.pattern {
            *step = with_cases(placed, prover.cases(&marks, placed)?, &marks);
        }
        step.apply(&mut marks);
    }
    Some(steps)
}

fn with_cases(placed: Candidate, cases: Vec<Case>, marks: &Marks) -> Step {
    let pattern = Pattern::Guess { placed, others: Vec::new(), last_resort: true };
    let mut guess = Step::new(Technique::Guess, pattern, placed.rivals(), marks);
    guess.cases = cases;
    guess
}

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

/// Removes every candidate that a forcing net can.
fn exhaust_nets(marks: &mut Marks, solution: &Grid) {
    loop {
        let mut trial = Trial::new(marks, Shape::Net);
        let wrong = marks.candidates().iter().filter(|c| solution.get(c.cell) != Some(c.digit));
        let refuted = wrong.filter(|&candidate| trial.contradiction(candidate).is_some()).collect();
        let before = *marks;
        marks.remove(&refuted);
        fill_singles(marks);
        if *marks == before {
            return;
        }
    }
}
