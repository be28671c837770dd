//! The small board: a character a cell, with marks in the gaps.

use super::diagram::Diagram;
use super::line::{Line, Role, frame};
use crate::board::{Cell, House, HouseKind};

/// What stands in a gap beside a cell.
type Side = Option<(char, Role)>;

impl Diagram {
    /// The digits, in 26 columns.
    pub fn small(&self) -> Vec<Line> {
        let mut lines = vec![vec![frame("   c1 2 3   4 5 6   7 8 9")]];
        for row in HouseKind::Row.houses() {
            if matches!(row.number(), 4 | 7) {
                lines.push(vec![frame("    ------|-------|------")]);
            }
            lines.push(self.small_row(row));
        }
        lines
    }

    /// The board to put beside the words: [`small`](Self::small) where that shows all that
    /// matters, and otherwise [`compact`](Self::compact).
    pub fn board(&self) -> Vec<Line> {
        if self.outgrows_the_small_board() { self.compact() } else { self.small() }
    }

    fn small_row(&self, row: House) -> Line {
        let piece = |(character, role): (char, Role)| (character.to_string(), role);
        let gap = |side: Side| side.map_or_else(|| frame(" "), piece);
        let mut line = vec![frame(format!("r{} ", row.number()))];
        let mut pending = None;
        for cell in row.cells() {
            let (left, centre, right) = self.small_cell(cell);
            if matches!(cell.column(), 4 | 7) {
                line.extend([gap(pending.take()), frame("|")]);
            }
            line.extend([gap(shared(pending, left)), piece(centre)]);
            pending = right;
        }
        line.extend(pending.map(piece));
        line
    }

    fn small_cell(&self, cell: Cell) -> (Side, (char, Role), Side) {
        let Some(sign) = self.brief_sign(cell) else { return (None, ('_', Role::Frame), None) };
        let side = |byte: u8| (byte != b' ').then_some((byte.into(), sign.role));
        match *sign.text.as_bytes() {
            [left, centre, right] => (side(left), (centre.into(), sign.role), side(right)),
            _ => (None, (sign.text.chars().next().unwrap_or('_'), sign.role), None),
        }
    }
}

/// Two marked neighbours have one gap. Like marks span both, as in `[4 5]`; a placed digit keeps
/// its own.
fn shared(closing: Side, opening: Side) -> Side {
    match (closing, opening) {
        (Some((_, before)), Some((_, after))) if before == after => None,
        (Some((_, Role::Latest)), _) => closing,
        _ => opening.or(closing),
    }
}
