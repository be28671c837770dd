//! Grids as text, in pieces, so that a view can colour each cell.

use std::array;

use crate::board::{Cell, Grid, House, HouseKind, Marks};

/// Lines of pieces. A piece is the label of its cell, or else frame and padding.
pub(crate) type Drawing = Vec<Vec<(String, Option<Cell>)>>;

/// Nine labelled rows, with `_` for a blank.
pub(crate) fn small_grid(grid: &Grid) -> Drawing {
    let label = |cell| grid.get(cell).map_or_else(|| "_".to_owned(), |digit| digit.to_string());
    let mut lines = vec![vec![frame("   c1 2 3   4 5 6   7 8 9")]];
    for row in HouseKind::Row.houses() {
        if starts_inner_band(row) {
            lines.push(vec![frame("    ------|-------|------")]);
        }
        let pieces = row.cells().iter().flat_map(|cell| {
            let before = match cell.column() {
                1 => frame(format!("r{}  ", row.number())),
                4 | 7 => frame(" | "),
                _ => frame(" "),
            };
            [before, (label(cell), Some(cell))]
        });
        lines.push(pieces.collect());
    }
    lines
}

/// A forum pencil-mark grid, each column as wide as its longest label.
pub(crate) fn marks_grid(marks: &Marks) -> Drawing {
    let label = |cell| marks_label(marks, cell);
    let width = |cell| label(cell).chars().count();
    let widths: [usize; 9] = array::from_fn(|column| {
        House::nth(HouseKind::Column, column as u8).cells().iter().map(width).fold(0, usize::max)
    });
    let rule = |end: char, crossing: char| {
        let [left, middle, right] =
            [0, 3, 6].map(|first| "-".repeat(widths[first..first + 3].iter().sum::<usize>() + 6));
        vec![frame(format!("{end}{left}{crossing}{middle}{crossing}{right}{end}"))]
    };

    let mut lines = vec![rule('.', '.')];
    for row in HouseKind::Row.houses() {
        if starts_inner_band(row) {
            lines.push(rule(':', '+'));
        }
        let mut pieces = vec![frame("| ")];
        for (cell, column_width) in row.cells().iter().zip(widths) {
            let padding = " ".repeat(column_width - width(cell));
            let after = match cell.column() {
                9 => " |",
                3 | 6 => " | ",
                _ => "  ",
            };
            pieces.extend([(label(cell), Some(cell)), frame(padding + after)]);
        }
        lines.push(pieces);
    }
    lines.push(rule('\'', '\''));
    lines
}

/// What a pencil-mark grid says in `cell`. A last candidate is written `(5)` and none `()`, since a
/// bare digit would read back as placed, and nothing at all as a missing cell.
fn marks_label(marks: &Marks, cell: Cell) -> String {
    match (marks.grid().get(cell), marks.digits(cell)) {
        (Some(digit), _) => digit.to_string(),
        (None, digits) if digits.len() < 2 => format!("({digits})"),
        (None, digits) => digits.to_string(),
    }
}

const fn starts_inner_band(row: House) -> bool {
    matches!(row.number(), 4 | 7)
}

fn frame(text: impl Into<String>) -> (String, Option<Cell>) {
    (text.into(), None)
}
