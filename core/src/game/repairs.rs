//! The single changes that turn faulty givens into a puzzle with one solution.

use itertools::Itertools;

use crate::board::{Cell, Cells, Digits, Grid, Marks};
use crate::search::{Solutions, solve_many};

/// No puzzle with fewer givens has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: usize = 17;

/// What went wrong in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SlipKind {
    /// A given has the wrong digit.
    Wrong,
    /// A given is left out.
    Missing,
    /// A blank cell has a digit.
    Extra,
    /// Two cells side by side, one of which may be blank, have changed places.
    Swapped,
}

impl SlipKind {
    /// The name used in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Missing => "missing",
            Self::Extra => "extra",
            Self::Swapped => "swapped",
        }
    }
}

/// A puzzle that may have been meant, and the slip that would have spoilt it.
pub(super) struct Repair {
    pub kind: SlipKind,
    pub cells: Cells,
    pub meant: Grid,
}

/// Each given whose blanking leaves a solution, with the solutions left.
pub(super) fn solvable_blankings(givens: &Grid) -> Vec<(Cell, Solutions)> {
    let clashes = givens.clashes();
    let ends_every_clash = |cell: &Cell| clashes.iter().all(|clash| clash.cells.contains(cell));
    let cells = givens.filled().iter().filter(ends_every_clash).collect_vec();
    let grids = cells.iter().map(|&cell| givens.with(cell, None)).collect_vec();
    let blankings = cells.into_iter().zip(solve_many(&grids));
    blankings.filter(|(_, solutions)| solutions.any().is_some()).collect()
}

/// Every repair of `givens`. A lone given can be at fault only if it is one of `suspects`, those
/// whose blanking leaves a solution; and one can be missing only if `givens` is `solvable`.
pub(super) fn repairs(givens: &Grid, suspects: Cells, solvable: bool) -> Vec<Repair> {
    let blanks = givens.blanks();
    let retyped = suspects.iter().flat_map(|cell| refilled(givens, cell, SlipKind::Wrong));
    let added = blanks.iter().filter(|_| solvable);
    let added = added.flat_map(|cell| refilled(givens, cell, SlipKind::Missing));
    let blanked = suspects.iter().filter(|_| !solvable).map(|cell| Repair {
        kind: SlipKind::Extra,
        cells: cell.into(),
        meant: givens.with(cell, None),
    });
    let may_help = |pair: &[Cell; 2]| {
        let moved = Cells::from_iter(*pair) - blanks;
        moved.len() == 2 || moved.meets(suspects)
    };
    let swapped = neighbours().filter(may_help).map(|[one, other]| Repair {
        kind: SlipKind::Swapped,
        cells: Cells::from(one) | other,
        meant: givens.with(one, givens.get(other)).with(other, givens.get(one)),
    });
    let tries = (retyped.chain(added).chain(blanked).chain(swapped))
        .filter(|repair| repair.meant != *givens && may_be_proper(&repair.meant))
        .collect_vec();
    let grids = tries.iter().map(|repair| repair.meant).collect_vec();
    let outcomes = tries.into_iter().zip(solve_many(&grids));
    outcomes.filter_map(|(repair, solutions)| solutions.unique().map(|_| repair)).collect()
}

/// Rules out at a glance the loose grids, which are the slowest to search. Two digits that are
/// never given could change places.
fn may_be_proper(puzzle: &Grid) -> bool {
    let digits: Digits = puzzle.placed().map(|given| given.digit).collect();
    digits.len() >= 8 && puzzle.filled().len() >= FEWEST_GIVENS
}

/// `givens` with each digit in `cell` that its peers allow.
fn refilled(givens: &Grid, cell: Cell, kind: SlipKind) -> impl Iterator<Item = Repair> {
    let digits = Marks::new(&givens.with(cell, None)).digits(cell).iter();
    digits.map(move |digit| Repair {
        kind,
        cells: cell.into(),
        meant: givens.with(cell, Some(digit)),
    })
}

/// Each cell with the one to its right, and with the one below it.
fn neighbours() -> impl Iterator<Item = [Cell; 2]> {
    Cell::all().flat_map(|cell| {
        let row = cell.row();
        let column = cell.column();
        let next = [Cell::new(row, column + 1), Cell::new(row + 1, column)];
        next.into_iter().flatten().map(move |next| [cell, next])
    })
}
