//! A fact with one option left.

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use crate::board::{Candidate, Cells, Digits, House, Marks};
use crate::logic::{Fact, Pattern};

pub(crate) fn naked(grid: &CandidateGrid, findings: &mut Findings) {
    keep_all(in_cells(grid.marks), findings);
}

pub(crate) fn hidden(grid: &CandidateGrid, findings: &mut Findings) {
    keep_all(in_houses(grid.marks), findings);
}

fn keep_all(singles: impl Iterator<Item = (Fact, Candidate)>, findings: &mut Findings) {
    singles.for_each(|(fact, placed)| {
        findings.push(placed.rivals(), Pattern::Single { fact, placed })
    });
}

/// The first naked single in reading order, or else the first hidden single.
pub(crate) fn first_single(marks: &Marks) -> Option<(Fact, Candidate)> {
    in_cells(marks).next().or_else(|| in_houses(marks).next())
}

pub(crate) fn fill_singles(marks: &mut Marks) {
    while let Some((_, placed)) = first_single(marks) {
        marks.place(placed);
    }
}

/// In reading order.
pub(crate) fn in_cells(marks: &Marks) -> impl Iterator<Item = (Fact, Candidate)> {
    let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
    for digit in Digits::ALL {
        twice |= once & marks.places(digit);
        once |= marks.places(digit);
    }
    let single = |cell| Some((Fact::Cell(cell), Candidate::new(cell, marks.digits(cell).first()?)));
    (once - twice).iter().filter_map(single)
}

/// Digit by digit: rows, then columns, then boxes.
pub(crate) fn in_houses(marks: &Marks) -> impl Iterator<Item = (Fact, Candidate)> {
    Digits::ALL.iter().flat_map(move |digit| {
        House::all().filter_map(move |house| {
            let cell = marks.places_in(house, digit).only()?;
            Some((Fact::Place(digit, house), Candidate::new(cell, digit)))
        })
    })
}
