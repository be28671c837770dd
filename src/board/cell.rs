use std::fmt;

use super::bit_set::bit_set;
use super::{Digit, House, HouseKind};

/// One of the 81 cells. Cells sort in reading order and print as `r3c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::from_index(index).houses();
        peers[index].0 = (row.cells().0 | column.cells().0 | block.cells().0) & !(1 << index);
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell in `row` and `column`, if both are from 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// The cell whose row and column have the numbers of these digits.
    pub const fn at(row: Digit, column: Digit) -> Self {
        Self::from_index(row.index() * 9 + column.index())
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The row, from 1 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column, from 1 on the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % 9 + 1
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn house(self, kind: HouseKind) -> House {
        let (row, column) = (self.0 / 9, self.0 % 9);
        match kind {
            HouseKind::Row => House::nth(kind, row),
            HouseKind::Column => House::nth(kind, column),
            HouseKind::Box => House::nth(kind, row / 3 * 3 + column / 3),
        }
    }

    /// The cell's row, column and box.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        [self.house(HouseKind::Row), self.house(HouseKind::Column), self.house(HouseKind::Box)]
    }

    /// The 20 other cells that share a house with this one, and so "see" it.
    #[inline]
    pub(crate) fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of cells: bit 0 is r1c1, and the rest follow in reading order.
    Cells(u128) of Cell, 81
}

impl Cells {
    /// The cells that see every one of these.
    #[inline]
    pub(crate) fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }

    /// The houses that hold all of these cells: the row first, the box last.
    pub(crate) fn shared_houses(self) -> impl DoubleEndedIterator<Item = House> {
        let houses = self.first().into_iter().flat_map(Cell::houses);
        houses.filter(move |house| self.is_within(house.cells()))
    }
}
