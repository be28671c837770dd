//! Grids for the search's tests and benchmarks: a few well-known ones, and random ones.

use fastrand::Rng;
use stepdoku::Grid;

/// Grids that have hung or misled other solvers, with their solutions counted up to two.
pub const AWKWARD: [(&str, usize); 7] = [
    // From Peter Norvig's "Solving Every Sudoku Puzzle": 17 givens each, and no clash.
    (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
    (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
    // From public reports: 15 givens, and a puzzle built against backtracking in reading order.
    ("..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....", 2),
    ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1),
    // A clash in a row, one in a box alone, and no givens.
    ("11...............................................................................", 0),
    ("............................................................9.........9..........", 0),
    (".................................................................................", 2),
];

/// The grid in the first 81 characters of `line`, where anything but a digit is an empty cell.
pub fn parse(line: &str) -> Grid {
    let cells: &[u8; 81] = line.as_bytes().first_chunk().expect("a line has 81 cells");
    grid(cells.map(|cell| if cell.is_ascii_digit() { cell - b'0' } else { 0 }))
}

/// `original` with its digits, lines, bands and stacks permuted, and perhaps transposed.
pub fn shuffled(original: &Grid, rng: &mut Rng) -> Grid {
    let mut numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut numbers[1..]);
    let (rows, columns, transposed) = (shuffled_lines(rng), shuffled_lines(rng), rng.bool());
    grid(std::array::from_fn(|cell| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        let source = if transposed { column * 9 + row } else { row * 9 + column };
        numbers[usize::from(original.numbers()[source])]
    }))
}

/// A grid of `givens` random digits, of which no two clash. It may have any number of solutions.
pub fn clash_free(givens: usize, rng: &mut Rng) -> Grid {
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let (mut numbers, mut in_house, mut placed) = ([0; 81], [[false; 10]; 27], 0);
    while placed < givens {
        let (cell, digit) = (rng.usize(..81), rng.usize(1..=9));
        if numbers[cell] == 0 && houses(cell).iter().all(|&house| !in_house[house][digit]) {
            houses(cell).iter().for_each(|&house| in_house[house][digit] = true);
            numbers[cell] = digit as u8;
            placed += 1;
        }
    }
    grid(numbers)
}

fn shuffled_lines(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    bands.concat()
}

fn grid(numbers: [u8; 81]) -> Grid {
    Grid::from_numbers(numbers).expect("no number is above 9")
}
