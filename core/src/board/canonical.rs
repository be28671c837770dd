//! The one form that a puzzle shares with all its disguises.
//!
//! The smallest line is written cell by cell, by branch and bound. Each digit gets the next label
//! where it first appears. A column or a stack is given its place only when it first shows a digit:
//! until then it looks like any other blank one, and blank ones come first.

use std::array;

use super::Grid;

type Rows = [[u8; 9]; 9];

/// A label that is not chosen yet. It is above all that are.
const UNKNOWN: u8 = u8::MAX;

impl Grid {
    /// The smallest grid, read as a line with blanks lowest, that this one can be turned into by
    /// relabelling its digits, transposing it, and reordering its bands, its stacks and the lines
    /// within them. Two grids are the same puzzle in disguise exactly when these are equal.
    ///
    /// ```
    /// use stepdoku::Grid;
    ///
    /// let line = "94..2.7....1..4..9..6...12......3.1.1.......8.7.5......87...2..6..9..3....9.8..57";
    /// let puzzle: Grid = line.parse()?;
    /// let upside_down: Grid = line.chars().rev().collect::<String>().parse()?;
    /// assert_eq!(puzzle.canonical(), upside_down.canonical());
    /// # Ok::<(), stepdoku::ReadError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let upright = array::from_fn(|row| self.numbers().as_chunks().0[row]);
        let is_solved = self.is_full() && self.clashes().is_empty();
        let mut both_ways = [upright, transposed(&upright)].map(sparsest_first);
        both_ways.sort_by_key(|rows| density(&rows[0]));
        let mut best = [UNKNOWN; 81];
        for rows in both_ways {
            Search::new(rows, is_solved, &mut best).choose_row(0, Arrangement::START);
        }
        Self::from_valid_numbers(best)
    }
}

/// The same puzzle with its likeliest rows first, because an early bound saves the most.
fn sparsest_first(mut rows: Rows) -> Rows {
    let (bands, _) = rows.as_chunks_mut::<3>();
    bands.iter_mut().for_each(|band| band.sort_by_key(density));
    bands.sort_by_key(|band| density(&band[0]));
    rows
}

/// How many digits a row has in each stack, from the fewest.
fn density(row: &[u8; 9]) -> [usize; 3] {
    let mut counts = [0, 3, 6].map(|stack| row[stack..][..3].iter().filter(|&&it| it > 0).count());
    counts.sort_unstable();
    counts
}

/// The choices made so far. A set of rows or columns has a bit for each.
#[derive(Clone, Copy)]
struct Arrangement {
    /// The row that is being written.
    row: u8,
    rows_left: u16,
    /// The first column of the stack at each place.
    stacks: [Option<u8>; 3],
    columns: [Option<u8>; 9],
    columns_left: u16,
    labels: [u8; 10],
    last_label: u8,
}

impl Arrangement {
    const START: Self = {
        let mut labels = [UNKNOWN; 10];
        labels[0] = 0;
        Self {
            row: 0,
            rows_left: 0o777,
            stacks: [None; 3],
            columns: [None; 9],
            columns_left: 0o777,
            labels,
            last_label: 0,
        }
    };

    /// The first columns of the stacks that have no place yet.
    fn stacks_left(&self) -> u16 {
        self.stacks.iter().flatten().fold(0o111, |left, stack| left ^ 1 << stack)
    }

    /// The label that `number` has, or else the next one.
    fn label(&self, number: u8) -> u8 {
        self.labels[usize::from(number)].min(self.last_label + 1)
    }

    fn give_label(&mut self, number: u8) -> u8 {
        let label = self.label(number);
        self.labels[usize::from(number)] = label;
        self.last_label = self.last_label.max(label);
        label
    }
}

struct Search<'a> {
    rows: Rows,
    /// The columns in which each row has a digit.
    filled: [u16; 9],
    repeated_rows: u16,
    repeated_columns: u16,
    is_solved: bool,
    /// The smallest line so far. The line in hand is the same, as far as it is written.
    best: &'a mut [u8; 81],
    /// How often `best` has been lowered.
    improvements: u32,
    /// What `improvements` was when a line was last finished.
    finished_at: Option<u32>,
    /// Whether the line just finished had been finished before, by other choices.
    is_repeat: bool,
}

impl<'a> Search<'a> {
    fn new(rows: Rows, is_solved: bool, best: &'a mut [u8; 81]) -> Self {
        let filled = |row: [u8; 9]| row.iter().rfold(0, |set, &it| set << 1 | u16::from(it > 0));
        Self {
            rows,
            filled: rows.map(filled),
            repeated_rows: repeats(&rows),
            repeated_columns: repeats(&transposed(&rows)),
            is_solved,
            best,
            improvements: 0,
            finished_at: None,
            is_repeat: false,
        }
    }

    /// Follows each of `options`. Two ways to the same line show a symmetry of the grid: from where
    /// they parted, the second leads to nothing that the first did not, so it is left at once.
    fn branch(&mut self, options: u16, follow: impl Fn(&mut Self, u8)) {
        let finished_before = self.finished_at;
        for option in members(options) {
            follow(self, option);
            if self.is_repeat && self.finished_at == finished_before {
                return;
            }
            self.is_repeat = false;
        }
    }

    /// Tries each row that may start at `index` of the line.
    fn choose_row(&mut self, index: usize, so_far: Arrangement) {
        if index == 81 {
            self.is_repeat = self.finished_at.replace(self.improvements) == Some(self.improvements);
            return;
        }
        let allowed = if index.is_multiple_of(27) { 0o777 } else { three_around(so_far.row) };
        let options = without_repeats(so_far.rows_left & allowed, self.repeated_rows);
        self.branch(options, |search, row| {
            let rows_left = so_far.rows_left ^ 1 << row;
            search.write_row(index, Arrangement { row, rows_left, ..so_far });
        });
    }

    /// Writes the row in hand from `index` on, and then all that can follow it.
    fn write_row(&mut self, index: usize, mut so_far: Arrangement) {
        let (start, row) = (index - index % 9, usize::from(so_far.row));
        let unplaced_digits = self.filled[row] & so_far.columns_left;
        for place in index % 9..9 {
            let number = if let Some(column) = so_far.columns[place] {
                self.rows[row][usize::from(column)]
            } else if let Some(stack) = so_far.stacks[place / 3] {
                let blanks = so_far.columns_left & !unplaced_digits & three_around(stack);
                if place % 3 >= blanks.count_ones() as usize {
                    let options = unplaced_digits & three_around(stack);
                    return self.choose_column(start + place, options, so_far);
                }
                0
            } else {
                let (left, options) = (so_far.stacks_left(), stacks_of(unplaced_digits));
                if place / 3 >= (left & !options).count_ones() as usize {
                    return self.choose_stack(start + place, left & options, so_far);
                }
                0
            };
            if !self.write(start + place, so_far.give_label(number)) {
                return;
            }
        }
        self.choose_row(start + 9, so_far);
    }

    fn choose_stack(&mut self, index: usize, options: u16, so_far: Arrangement) {
        self.branch(options, |search, stack| {
            let mut next = so_far;
            next.stacks[index % 9 / 3] = Some(stack);
            search.write_row(index, next);
        });
    }

    fn choose_column(&mut self, index: usize, options: u16, so_far: Arrangement) {
        if self.is_solved && index > 3 && !self.second_row_may_win(&so_far) {
            return;
        }
        self.branch(without_repeats(options, self.repeated_columns), |search, column| {
            let mut next =
                Arrangement { columns_left: so_far.columns_left ^ 1 << column, ..so_far };
            next.columns[index % 9] = Some(column);
            search.write_row(index, next);
        });
    }

    /// Every arrangement of a solved grid starts with 123456789, so only the second row can tell
    /// the hopeless ones early.
    fn second_row_may_win(&self, so_far: &Arrangement) -> bool {
        members(so_far.rows_left & three_around(so_far.row)).any(|row| {
            let columns = so_far.columns.iter().map_while(|&column| column);
            let numbers = columns.map(|column| self.rows[usize::from(row)][usize::from(column)]);
            numbers.map(|number| so_far.label(number)).le(self.best[9..].iter().copied())
        })
    }

    /// Whether the line in hand is still the smallest with `label` at `index`.
    fn write(&mut self, index: usize, label: u8) -> bool {
        if label < self.best[index] {
            self.best[index..].fill(UNKNOWN);
            self.best[index] = label;
            self.improvements += 1;
        }
        label == self.best[index]
    }
}

fn transposed(rows: &Rows) -> Rows {
    array::from_fn(|column| rows.map(|row| row[column]))
}

/// The lines that are the same as the one before them in their band.
fn repeats(lines: &Rows) -> u16 {
    (1..9).filter(|&at| at % 3 > 0 && lines[at] == lines[at - 1]).map(|at| 1 << at).sum()
}

/// Of two lines that are the same, only the first need be tried.
const fn without_repeats(options: u16, repeats: u16) -> u16 {
    options & !(options << 1 & repeats)
}

/// The lines of the band or stack that `line` is in.
const fn three_around(line: u8) -> u16 {
    0o7 << (line / 3 * 3)
}

/// The first column of each stack that holds any of `columns`.
const fn stacks_of(columns: u16) -> u16 {
    (columns | columns >> 1 | columns >> 2) & 0o111
}

fn members(mut lines: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let line = (lines != 0).then(|| lines.trailing_zeros() as u8)?;
        lines &= lines - 1;
        Some(line)
    })
}
