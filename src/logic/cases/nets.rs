//! A quick test of how far logic gets with no guess.

use crate::board::{Grid, Marks};
use crate::logic::finders::forcing::{Shape, Trial};
use crate::logic::finders::singles::fill_singles;

/// Removes every candidate that a forcing net can.
pub(crate) fn exhaust_nets(marks: &mut Marks, solution: &Grid) {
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
