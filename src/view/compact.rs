//! A grid of one line a row, whose columns are as wide as their contents.

use itertools::Itertools;

use super::diagram::Diagram;
use super::line::{Line, Role, centred, frame, stacked, width};
use crate::board::{Cell, Digits, HouseKind};

/// The columns that the cells may take between them, for a grid within 80.
const ROOM: usize = 63;

impl Diagram {
    /// The digits, and only the candidates that are marked, within 80 columns. A row takes more
    /// lines if it must.
    pub fn compact(&self) -> Vec<Line> {
        table(&Cell::all().map(|cell| self.pieces(cell)).collect_vec())
    }

    /// The digits and box notes: a candidate only where its digit has two places left in the box.
    pub fn notes(&self) -> Vec<Line> {
        let noted = |cell: Cell| {
            let block = cell.house(HouseKind::Box);
            let is_a_pair = |&digit: &_| self.marks.places_in(block, digit).len() == 2;
            match self.marks.digits(cell).iter().filter(is_a_pair).collect() {
                Digits::NONE => self.pieces(cell),
                digits => vec![(format!("({digits})"), Role::Candidate)],
            }
        };
        table(&Cell::all().map(noted).collect_vec())
    }
}

fn table(cells: &[Line]) -> Vec<Line> {
    let laid_out = |room| {
        let cells = cells.iter().map(|cell| stacked(cell, room)).collect_vec();
        let widest =
            |column| cells.iter().skip(column).step_by(9).flatten().map(width).fold(3, usize::max);
        ((0..9).map(widest).collect_vec(), cells)
    };
    let fits = |(widths, _): &(Vec<usize>, _)| widths.iter().sum::<usize>() <= ROOM;
    let (widths, cells) =
        (8..=14).rev().map(laid_out).find(fits).unwrap_or_else(|| laid_out(ROOM / 9));
    let across = |label: String, gap: &str, wall: &str, cell: &dyn Fn(usize) -> Line| {
        let mut line = vec![frame(format!("{label:4}"))];
        for (column, &room) in widths.iter().enumerate() {
            line.extend(centred(cell(column), room));
            line.push(frame([gap, gap, wall, gap, gap, wall, gap, gap, ""][column]));
        }
        line
    };
    let heading = |column: usize| vec![frame(format!("c{}", column + 1))];
    let mut lines = vec![across(String::new(), " ", "   ", &heading)];
    for (row, cells) in (1..).zip(cells.chunks(9)) {
        let or_dot = |column: usize| cells[column].first().cloned().unwrap_or(vec![frame(".")]);
        lines.push(across(format!("r{row}"), " ", " | ", &or_dot));
        for index in 1..cells.iter().map(Vec::len).fold(1, usize::max) {
            let further = |column: usize| cells[column].get(index).cloned().unwrap_or_default();
            lines.push(across(String::new(), " ", " | ", &further));
        }
        if matches!(row, 3 | 6) {
            let rule = |column: usize| vec![frame("-".repeat(widths[column]))];
            lines.push(across(String::new(), "-", "-+-", &rule));
        }
    }
    lines
}
