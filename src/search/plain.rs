//! Backtracking on whatever has the fewest options: a cell, or a digit in a house.

use super::Solutions;
use crate::board::{Candidate, Candidates, Digits, Grid, House, Marks};

pub(super) fn solve(marks: &Marks) -> Solutions {
    let mut found = Vec::new();
    extend(marks, &mut found);
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::Unique(only),
        [first, second, ..] => Solutions::Multiple(first, second),
    }
}

fn extend(marks: &Marks, found: &mut Vec<Grid>) {
    let Some(options) = narrowest_choice(marks) else {
        return found.push(*marks.grid());
    };
    for option in options.iter() {
        if found.len() < 2 {
            let mut next = *marks;
            next.place(option);
            extend(&next, found);
        }
    }
}

fn narrowest_choice(marks: &Marks) -> Option<Candidates> {
    let mut placed = Candidates::NONE;
    marks.grid().placed().for_each(|Candidate { cell, digit }| placed[digit] |= cell);
    let in_cells = marks.empty_cells().iter().map(|cell| (marks.digits(cell), cell.into()));
    let in_houses = House::all().flat_map(|house| {
        let missing = Digits::ALL.iter().filter(move |&digit| !placed[digit].meets(house.cells()));
        missing.map(move |digit| (digit.into(), marks.places_in(house, digit)))
    });
    let narrowest = in_cells
        .chain(in_houses)
        .min_by_key(|(digits, cells): &(Digits, crate::board::Cells)| digits.len() * cells.len());
    narrowest.map(|(digits, cells)| Candidates::of(digits, cells))
}
