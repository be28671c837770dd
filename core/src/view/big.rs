//! The big grid: the candidates along the top and the bottom of each cell, its signs between.

use itertools::Itertools;

use super::diagram::Diagram;
use super::line::{Line, centred, frame, stacked};
use crate::board::{Candidate, Cell, Digit, House, HouseKind};

/// How the big grid is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BigStyle {
    /// Without line-drawing characters.
    pub ascii: bool,
    /// In two lines a row, and so 23 in all. A row gets more for the signs of a step.
    pub short: bool,
}

const CELL_WIDTH: usize = 7;

/// For each number of candidates on an edge, the columns that they stand in.
const SLOTS: [&[usize]; 6] = [&[], &[0], &[0, 6], &[0, 3, 6], &[0, 2, 4, 6], &[0, 1, 3, 5, 6]];

/// The characters of a line across the grid: its left end, its run, where it meets a thin line,
/// where it meets a thick one, and its right end.
type Rule = [char; 5];

struct Borders {
    top: Rule,
    thin: Rule,
    thick: Rule,
    bottom: Rule,
    walls: Rule,
}

const UNICODE: Borders = Borders {
    top: ['╔', '═', '╤', '╦', '╗'],
    thin: ['╟', '─', '┼', '╫', '╢'],
    thick: ['╠', '═', '╪', '╬', '╣'],
    bottom: ['╚', '═', '╧', '╩', '╝'],
    walls: ['║', ' ', '│', '║', '║'],
};

const ASCII: Borders = Borders {
    top: ['#', '=', '=', '#', '#'],
    thin: ['#', '-', '+', '#', '#'],
    thick: ['#', '=', '=', '#', '#'],
    bottom: ['#', '=', '=', '#', '#'],
    walls: ['#', ' ', '|', '#', '#'],
};

impl Diagram {
    /// The digits with every candidate, within 80 columns.
    pub fn big(&self, BigStyle { ascii, short }: BigStyle) -> Vec<Line> {
        let borders = if ascii { &ASCII } else { &UNICODE };
        let rule =
            |rule: Rule| across("", rule, |_| vec![frame(rule[1].to_string().repeat(CELL_WIDTH))]);
        let heading = across("", [' '; 5], |index| {
            centred(vec![frame(format!("c{}", index + 1))], CELL_WIDTH)
        });
        let mut lines = vec![heading, rule(borders.top)];
        for row in HouseKind::Row.houses() {
            let cells = self.big_row(row, short);
            let line = |part: usize| {
                let is_labelled = part == usize::from(!short);
                let label = if is_labelled { format!("r{}", row.number()) } else { String::new() };
                across(&label, borders.walls, |index| cells[index][part].clone())
            };
            lines.extend((0..cells[0].len()).map(line));
            lines.extend(match row.number() {
                9 => Some(rule(borders.bottom)),
                3 | 6 => Some(rule(borders.thick)),
                _ => (!short).then(|| rule(borders.thin)),
            });
        }
        lines
    }

    /// The lines of each cell of a row, as many for each.
    fn big_row(&self, row: House, short: bool) -> Vec<Vec<Line>> {
        // In the short grid a digit stands on the top line, and the bottom one serves as a rule.
        let is_on_top = |cell| short && self.marks.grid().get(cell).is_some();
        let floor = if short && !row.number().is_multiple_of(3) { "_" } else { " " };
        let signs = |cell| {
            if is_on_top(cell) { Vec::new() } else { stacked(&self.pieces(cell), CELL_WIDTH) }
        };
        let height =
            row.cells().iter().map(|cell| signs(cell).len()).fold(usize::from(!short), usize::max);
        let lines = |cell: Cell| {
            let digits = self.marks.digits(cell).iter().collect_vec();
            let (top, bottom) = digits.split_at(digits.len().div_ceil(2).max(digits.len().min(2)));
            let top = if is_on_top(cell) { self.pieces(cell) } else { self.edge(cell, top, " ") };
            let middle = signs(cell).into_iter().pad_using(height, |_| Line::new());
            let lines = [top].into_iter().chain(middle).chain([self.edge(cell, bottom, floor)]);
            lines.map(|line| centred(line, CELL_WIDTH)).collect()
        };
        row.cells().iter().map(lines).collect()
    }

    fn edge(&self, cell: Cell, digits: &[Digit], filler: &str) -> Line {
        let mut edge = vec![frame(filler); CELL_WIDTH];
        for (&slot, &digit) in SLOTS[digits.len()].iter().zip(digits) {
            edge[slot] = (digit.to_string(), self.role(Candidate::new(cell, digit)));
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
