//! A plain backtracking search that shares no code with the library's, to check it against.

#![allow(dead_code, reason = "each test crate uses only a part")]

use stepdoku::Marks;
use stepdoku::{Cell, Grid, Solutions};

/// The digits that each cell may hold: bit 1 for the digit 1, and so on.
type Options = [u16; 81];

/// The index of a cell, and a digit for it.
type Placement = (usize, u8);

/// The rows, the columns and the boxes.
static HOUSES: [[usize; 9]; 27] = {
    let mut houses = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[row][column] = cell;
        houses[9 + column][row] = cell;
        houses[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell;
        cell += 1;
    }
    houses
};

/// The solutions of `grid`, up to two.
pub fn solve(grid: &Grid) -> Solutions {
    solve_within(grid, [0b11_1111_1110; 81])
}

/// The solutions that use only the candidates left in `marks`, up to two.
pub fn solve_marks(marks: &Marks) -> Solutions {
    let mut options = [0; 81];
    for (options, cell) in options.iter_mut().zip(Cell::all()) {
        let digits = marks.digits(cell).iter().chain(marks.grid().get(cell));
        *options = digits.map(|digit| 1 << digit.get()).sum();
    }
    solve_within(marks.grid(), options)
}

/// Whether `solution` is a full grid with no clash that keeps the givens of `puzzle`.
pub fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let numbers = solution.numbers();
    let is_whole = |house: &[usize; 9]| (1..=9).all(|n| house.iter().any(|&at| numbers[at] == n));
    HOUSES.iter().all(is_whole)
        && puzzle.placed().all(|given| solution.get(given.cell) == Some(given.digit))
}

fn solve_within(grid: &Grid, options: Options) -> Solutions {
    let mut board = Board { numbers: [0; 81], options };
    for (cell, &digit) in grid.numbers().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        if !board.allows((cell, digit)) {
            return Solutions::None;
        }
        board = board.with((cell, digit));
    }
    let mut found = Vec::new();
    board.extend(&mut found);
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::Unique(only),
        [first, second, ..] => Solutions::Multiple(first, second),
    }
}

#[derive(Clone, Copy)]
struct Board {
    numbers: [u8; 81],
    options: Options,
}

impl Board {
    fn allows(&self, (cell, digit): Placement) -> bool {
        self.options[cell] >> digit & 1 == 1
    }

    fn with(mut self, (cell, digit): Placement) -> Self {
        let (row, column) = (cell / 9, cell % 9);
        for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
            HOUSES[house].iter().for_each(|&peer| self.options[peer] &= !(1 << digit));
        }
        self.numbers[cell] = digit;
        self.options[cell] = 0;
        self
    }

    fn extend(&self, found: &mut Vec<Grid>) {
        let Some(choice) = self.narrowest_choice() else {
            return found.extend(Grid::from_numbers(self.numbers));
        };
        for placement in choice {
            if found.len() < 2 {
                self.with(placement).extend(found);
            }
        }
    }

    /// The options of the empty cell, or of the digit missing from a house, that has fewest.
    fn narrowest_choice(&self) -> Option<Vec<Placement>> {
        let empty_cells = (0..81).filter(|&cell| self.numbers[cell] == 0);
        let in_cells = empty_cells.map(|cell| std::array::from_fn(|nth| (cell, nth as u8 + 1)));
        let in_houses = HOUSES.iter().flat_map(|house| {
            let missing =
                (1..=9).filter(|&digit| house.iter().all(|&at| self.numbers[at] != digit));
            missing.map(|digit| house.map(|cell| (cell, digit)))
        });
        let allowed = |choice: [Placement; 9]| choice.into_iter().filter(|&one| self.allows(one));
        let narrowest = in_cells.chain(in_houses).min_by_key(|&choice| allowed(choice).count())?;
        Some(allowed(narrowest).collect())
    }
}
