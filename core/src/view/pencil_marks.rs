//! The pencil-mark grid of the forums.

use itertools::Itertools;

use super::diagram::Diagram;
use super::line::{Line, Role, frame, width};
use crate::board::{Candidate, Cell, Cells, Digits};

impl Diagram {
    /// A forum pencil-mark grid, each column as wide as its longest cell.
    ///
    /// A step's cells are tagged: `a`, `b`, `c` along a chain, `A` and `B` for almost locked sets,
    /// `#` for a fin or the like, and otherwise `*`. Removals follow a `-`.
    pub fn pencil_marks(&self) -> Vec<Line> {
        let cells = Cell::all().map(|cell| (self.tag(cell), self.label(cell))).collect_vec();
        let widest = |column| cells.iter().skip(column).step_by(9).map(|it| width(&it.1)).max();
        let widths = (0..9).filter_map(widest).collect_vec();
        let rule = |end: char, crossing: char| {
            let runs = widths.chunks(3).map(|three| "-".repeat(three.iter().sum::<usize>() + 6));
            vec![frame(format!("{end}{}{end}", runs.format(&crossing.to_string())))]
        };
        let mut lines = vec![rule('.', '.')];
        for (row, cells) in (1..).zip(cells.chunks(9)) {
            if matches!(row, 4 | 7) {
                lines.push(rule(':', '+'));
            }
            let mut line = Line::new();
            for (column, (tag, label)) in cells.iter().enumerate() {
                line.extend((column % 3 == 0).then(|| frame("|")));
                line.push(tag.map_or(frame(" "), |(tag, role)| (tag.to_string(), role)));
                line.extend(label.iter().cloned());
                line.push(frame(" ".repeat(widths[column] - width(label) + 1)));
            }
            line.push(frame("|"));
            lines.push(line);
        }
        lines.push(rule('\'', '\''));
        lines
    }

    /// A last candidate is written `(5)` and none `()`, since a bare digit would read back as
    /// placed, and nothing at all as a missing cell.
    fn label(&self, cell: Cell) -> Line {
        if let Some(digit) = self.marks.grid().get(cell) {
            let is_latest = self.annotation.placed.cells().contains(cell);
            return vec![(
                digit.to_string(),
                if is_latest { Role::Latest } else { self.role_of(cell) },
            )];
        }
        let digits = self.marks.digits(cell);
        let removed = self.annotation.removed.digits_in(cell) & digits;
        let painted = |digit| (format!("{digit}"), self.role(Candidate::new(cell, digit)));
        let mut label: Line = (digits - removed).iter().map(painted).collect();
        if digits.len() < 2 {
            label.insert(0, ("(".to_owned(), Role::Candidate));
            label.push((")".to_owned(), Role::Candidate));
        }
        label.extend((removed != Digits::NONE).then(|| (format!("-{removed}"), Role::Removed)));
        label
    }

    fn tag(&self, cell: Cell) -> Option<(char, Role)> {
        let shown = &self.annotation;
        let set = shown.sets.iter().find(|(_, cells)| cells.contains(cell));
        let in_sets = shown.sets.iter().map(|set| set.1).collect::<Cells>();
        let numbered = shown.chain.iter().filter(|link| link.number.is_some());
        let stops = numbered
            .map(|link| link.candidates.cells() - in_sets)
            .filter(|cells| !cells.is_empty());
        let stop = stops.unique().zip(('a'..='z').cycle()).find(|(cells, _)| cells.contains(cell));
        let to_place = shown.placed.cells() & self.marks.empty_cells();
        let starred = (shown.pattern | self.in_chain()).cells() | to_place;
        (set.map(|set| (set.0, Role::Contrast)))
            .or(stop.map(|stop| (stop.1, Role::Pattern)))
            .or(shown.contrast().cells().contains(cell).then_some(('#', Role::Contrast)))
            .or(starred.contains(cell).then_some(('*', Role::Pattern)))
    }
}
