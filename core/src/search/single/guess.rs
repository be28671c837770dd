//! Choosing the candidate to guess.

use std::array;

use super::state::OpenCells;
use crate::board::{Candidate, Cell, Cells, Digit, Digits, House};
use crate::search::bitboard::Bitboard;

/// A way to pick guesses.
pub(super) enum Guesser {
    /// In the two-candidate cell with the greatest [`reach`].
    Quick,
    /// In the [`Choice`] with few options that has failed most. This finds a contradiction that
    /// lies in one corner of an otherwise loose grid.
    Learning {
        /// For each choice, how often a contradiction came straight after a guess in it.
        failures: Vec<u64>,
        last_choice: usize,
    },
}

impl Guesser {
    pub(super) fn start_learning(&mut self) {
        if matches!(self, Self::Quick) {
            *self = Self::Learning { failures: vec![0; Choice::COUNT], last_choice: 0 };
        }
    }

    /// A candidate in one of the `open` cells, if there are any.
    #[inline(always)]
    pub(super) fn guess(&mut self, board: &Bitboard, open: OpenCells) -> Option<Candidate> {
        match self {
            Self::Quick => {
                // `max_by_key` is not inlined, so it would count bits without the instruction.
                let mut best = (0, open.all.first()?);
                for cell in open.pairs {
                    best = best.max((reach(cell, open.all), cell));
                }
                let (_, cell) = best;
                Some(Candidate::new(cell, board.digits(cell).first()?))
            }
            Self::Learning { failures, last_choice } => {
                let choice = Choice::all(board, open.all)
                    .max_by_key(|choice| choice.promise(failures[choice.index]))?;
                *last_choice = choice.index;
                Some(Candidate::new(choice.cells.first()?, choice.digits.first()?))
            }
        }
    }

    pub(super) fn note_contradiction(&mut self) {
        if let Self::Learning { failures, last_choice } = self {
            failures[*last_choice] += 1;
        }
    }
}

/// How far a guess in `cell` is likely to carry. The weights are from trials, where they saved a
/// quarter of the guesses over counting all `open` peers alike.
///
/// ```text
/// ┌───────┬───────┬───────┐
/// │ * f f │ 1 1 1 │ 1 1 1 │   1: shares only a line, and counts 1 if it is open
/// │ f 2 2 │       │       │   2: shares only the box, and counts 2 if it is open
/// │ f 2 2 │       │       │   f: shares both, and counts 1 if it is filled
/// ├───────┼───────┼───────┤
/// │ 1     │       │       │
///   ⋮
/// ```
#[inline(always)]
fn reach(cell: Cell, open: Cells) -> usize {
    let [row, column, block] = cell.houses().map(House::cells);
    let lines = row | column;
    ((lines - block) & open).len()
        + 2 * ((block - lines) & open).len()
        + ((lines & block) - open).len()
}

/// The digits of a cell, or the places of a digit in a house: one of them must be true.
struct Choice {
    index: usize,
    digits: Digits,
    cells: Cells,
}

impl Choice {
    const COUNT: usize = 81 + 27 * 9;

    /// Every choice that is still to be made.
    fn all(board: &Bitboard, open: Cells) -> impl Iterator<Item = Self> {
        let places: [_; 9] = array::from_fn(|digit| board.places(Digit::from_index(digit)) & open);
        let in_cells = open.iter().map(|cell| Self {
            index: cell.index(),
            digits: board.digits(cell),
            cells: cell.into(),
        });
        let in_houses = House::all().flat_map(move |house| {
            Digits::ALL.iter().map(move |digit| Self {
                index: 81 + house.index() * 9 + digit.index(),
                digits: digit.into(),
                cells: places[digit.index()] & house.cells(),
            })
        });
        in_cells.chain(in_houses.filter(|choice| !choice.cells.is_empty()))
    }

    /// Failures over the square of the options, scaled to stay whole.
    fn promise(&self, failures: u64) -> u64 {
        let options = (self.digits.len() * self.cells.len()) as u64;
        (failures + 1) * 1024 / options.pow(2)
    }
}
