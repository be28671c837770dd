//! The big grid: three lines a cell, with the candidates along the top and the bottom.

use itertools::Itertools;

use super::{Line, Picture, Role, centred, frame, width};
use crate::board::{Candidate, Cell, Digit, HouseKind};

const CELL_WIDTH: usize = 7;

/// For each number of candidates on an edge, the columns that they stand in.
const SLOTS: [&[usize]; 6] = [&[], &[0], &[0, 6], &[0, 3, 6], &[0, 2, 4, 6], &[0, 1, 3, 5, 6]];

/// The characters of a line across the grid: its left end, its run, where it meets a thin line,
/// where it meets a thick one, and its right end.
type Rule = [char; 5];

struct Pen {
    top: Rule,
    thin: Rule,
    thick: Rule,
    bottom: Rule,
    walls: Rule,
}

const UNICODE: Pen = Pen {
    top: ['╔', '═', '╤', '╦', '╗'],
    thin: ['╟', '─', '┼', '╫', '╢'],
    thick: ['╠', '═', '╪', '╬', '╣'],
    bottom: ['╚', '═', '╧', '╩', '╝'],
    walls: ['║', ' ', '│', '║', '║'],
};

const ASCII: Pen = Pen {
    top: ['#', '=', '=', '#', '#'],
    thin: ['#', '-', '+', '#', '#'],
    thick: ['#', '=', '=', '#', '#'],
    bottom: ['#', '=', '=', '#', '#'],
    walls: ['#', ' ', '|', '#', '#'],
};

impl Picture {
    /// The digits with every candidate, within 80 columns.
    pub fn big(&self, ascii: bool) -> Vec<Line> {
        let pen = if ascii { &ASCII } else { &UNICODE };
        let rule =
            |rule: Rule| across("", rule, |_| vec![frame(rule[1].to_string().repeat(CELL_WIDTH))]);
        let heading = across("", [' '; 5], |index| {
            centred(vec![frame(format!("c{}", index + 1))], CELL_WIDTH)
        });
        let mut lines = vec![heading, rule(pen.top)];
        for row in HouseKind::Row.houses() {
            let cells = row.cells().iter().map(|cell| self.big_cell(cell)).collect_vec();
            for (part, label) in ["", &format!("r{}", row.number()), ""].into_iter().enumerate() {
                lines.push(across(label, pen.walls, |index| cells[index][part].clone()));
            }
            lines.push(rule(match row.number() {
                9 => pen.bottom,
                3 | 6 => pen.thick,
                _ => pen.thin,
            }));
        }
        lines
    }

    fn big_cell(&self, cell: Cell) -> [Line; 3] {
        let digits = self.marks.digits(cell).iter().collect_vec();
        let (top, bottom) = digits.split_at(digits.len().div_ceil(2).max(digits.len().min(2)));
        let mut centre = self.centre(cell);
        if width(&centre) > CELL_WIDTH {
            // The edges still list the candidates, so the pattern's can go; the removals matter
            // more.
            centre.retain(|(_, role)| *role == Role::Removed);
            centre.iter_mut().for_each(|(text, _)| text.truncate(CELL_WIDTH));
        }
        [self.edge(cell, top), centred(centre, CELL_WIDTH), self.edge(cell, bottom)]
    }

    fn edge(&self, cell: Cell, digits: &[Digit]) -> Line {
        let mut edge = vec![frame(" "); CELL_WIDTH];
        for (&slot, &digit) in SLOTS[digits.len()].iter().zip(digits) {
            edge[slot] = (digit.to_string(), self.highlight.role(Candidate::new(cell, digit)));
        }
        edge
    }
}

fn across(label: &str, [left, _, thin, thick, right]: Rule, cell: impl Fn(usize) -> Line) -> Line {
    let mut line = vec![frame(format!("{label:3}{left}"))];
    for (index, wall) in
        [thin, thin, thick, thin, thin, thick, thin, thin, right].into_iter().enumerate()
    {
        line.extend(cell(index));
        line.push(frame(wall));
    }
    line
}
