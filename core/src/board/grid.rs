use std::fmt;

use super::{Candidate, Cell, Cells, Digit, House};

/// 81 cells, each with a digit or empty: a puzzle, a solution, or anything between.
///
/// It prints as one line of 81 characters, with `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

/// One digit twice in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The digit.
    pub digit: Digit,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The first house that they share.
    pub house: House,
}

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid of `numbers` in reading order, 0 for an empty cell, if none is above 9.
    #[inline]
    pub fn from_numbers(numbers: [u8; 81]) -> Option<Self> {
        (numbers.into_iter().fold(0, u8::max) <= 9).then_some(Self(numbers))
    }

    /// The grid of `numbers`, which the caller knows to be 9 at most.
    #[inline]
    pub(crate) fn from_valid_numbers(numbers: [u8; 81]) -> Self {
        debug_assert!(Self::from_numbers(numbers).is_some());
        Self(numbers)
    }

    /// The cells in reading order, 0 for an empty one.
    #[inline]
    pub const fn numbers(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit in `cell`, or empties it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The digits with their cells, in reading order.
    pub fn placed(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The line that the grid prints as, in ASCII.
    pub fn to_ascii(&self) -> [u8; 81] {
        self.0.map(|number| if number == 0 { b'.' } else { b'0' + number })
    }

    /// Whether every cell has a digit.
    pub fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    /// This grid with one cell changed.
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// This grid with `cells` emptied.
    pub fn without(self, cells: Cells) -> Self {
        cells.iter().fold(self, |grid, cell| grid.with(cell, None))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        self.placed().map(|placed| placed.cell).collect()
    }

    /// The cells without a digit.
    pub fn blanks(&self) -> Cells {
        Cells::ALL - self.filled()
    }

    /// The cells whose digit `other` lacks, by being empty there or holding another.
    pub fn missing_from(&self, other: &Self) -> Cells {
        self.filled().iter().filter(|&cell| other.get(cell) != self.get(cell)).collect()
    }

    /// The cell that keeps `candidate` out by holding its digit, and the first house that shows it.
    pub(crate) fn blocker(&self, Candidate { cell, digit }: Candidate) -> Option<(Cell, House)> {
        cell.houses().into_iter().find_map(|house| {
            let holder = house.cells().iter().find(|&other| self.get(other) == Some(digit))?;
            Some((holder, house))
        })
    }

    /// Every pair of cells that share a house and a digit.
    pub fn clashes(&self) -> Vec<Clash> {
        let pairs = self.placed().flat_map(|Candidate { cell, digit }| {
            let twins = cell.peers().iter().filter(move |&peer| self.get(peer) == Some(digit));
            twins.filter(move |&twin| twin > cell).map(move |twin| (digit, [cell, twin]))
        });
        pairs
            .filter_map(|(digit, cells)| {
                let house = Cells::from_iter(cells).shared_houses().next()?;
                Some(Clash { digit, cells, house })
            })
            .collect()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_is_missing_where_it_is_blanked_or_changed_but_not_where_one_is_added() {
        let starting = |first: [u8; 4]| {
            Grid(std::array::from_fn(|index| first.get(index).copied().unwrap_or(0)))
        };
        let missing = starting([1, 2, 3, 0]).missing_from(&starting([1, 0, 4, 5]));
        assert_eq!(missing.iter().map(Cell::column).collect::<Vec<_>>(), [2, 3]);
    }
}
