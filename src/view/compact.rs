//! A step on a grid of one line a row, for a terminal too short for the big grid.

use itertools::Itertools;

use super::{Line, Picture, centred, frame, width};
use crate::board::{Cell, HouseKind};

impl Picture {
    /// The digits, and only the candidates that the step is about.
    pub fn compact(&self) -> Vec<Line> {
        let or_dot = |centre: Line| if centre.is_empty() { vec![frame(".")] } else { centre };
        let centres = Cell::all().map(|cell| or_dot(self.centre(cell))).collect_vec();
        let widest =
            |column: usize| centres.iter().skip(column).step_by(9).map(width).fold(3, usize::max);
        let widths = (0..9).map(widest).collect_vec();
        let across = |label: String, gap: &str, wall: &str, cell: &dyn Fn(usize) -> Line| {
            let mut line = vec![frame(format!("{label:4}"))];
            for (column, &room) in widths.iter().enumerate() {
                line.extend(centred(cell(column), room));
                line.push(frame([gap, gap, wall, gap, gap, wall, gap, gap, ""][column]));
            }
            line
        };
        let mut lines = vec![across(String::new(), " ", "   ", &|column| {
            vec![frame(format!("c{}", column + 1))]
        })];
        for (row, cells) in HouseKind::Row.houses().zip(centres.chunks(9)) {
            lines.push(across(format!("r{}", row.number()), " ", " | ", &|column| {
                cells[column].clone()
            }));
            if matches!(row.number(), 3 | 6) {
                lines.push(across(String::new(), "-", "-+-", &|column| {
                    vec![frame("-".repeat(widths[column]))]
                }));
            }
        }
        lines
    }
}
