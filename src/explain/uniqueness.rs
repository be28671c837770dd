//! Words for the steps that rely on the puzzle having one solution.

use super::patterns::houses_emptied;
use super::{Context, Wording};
use crate::board::{Candidate, Cells, Digit, House};
use crate::logic::{Rectangle, RectangleKind};
use crate::words::{self, agreeing, and, or};

impl Context<'_> {
    pub(super) fn rectangle(&self, rectangle: &Rectangle) -> Wording {
        let &Rectangle { corners, digits, roof, kind: ref escape } = rectangle;
        let escape = match escape {
            RectangleKind::OneCorner => {
                format!(
                    "Three of them can be only {}, so {} must be something else.",
                    or(digits),
                    and(roof)
                )
            }
            RectangleKind::OneDigit(digit) => {
                format!(
                    "The only other digit they can hold is {digit}, so {} is {digit}.",
                    or(roof)
                )
            }
            &RectangleKind::Subset { cells, digits: used } => format!(
                "{} can be only {}, so {} is {}. That one and {} ({}) make {} cells for as many \
                 digits, so they use up the {} of {}.",
                and(corners - roof),
                or(digits),
                or(roof),
                or(self.marks.digits_of(roof) - digits),
                and(cells),
                or(self.marks.digits_of(cells)),
                used.len(),
                and(used),
                words::houses(&houses_emptied(cells | roof, self.named))
            ),
            RectangleKind::Cornered { digit, houses } => self.cornered(rectangle, *digit, houses),
        };
        self.paragraph(format!(
            "this relies on the puzzle having one solution. {} cannot hold just {}, or the two \
             digits could be swapped, giving a second solution. {escape}",
            and(corners),
            and(digits)
        ))
    }

    fn cornered(&self, rectangle: &Rectangle, digit: Digit, houses: &[House]) -> String {
        let &Rectangle { corners, digits, roof, .. } = rectangle;
        let setting = format!(
            "{} can be only {}, and {} {} room for {digit} only in these corners.",
            and(corners - roof),
            or(digits),
            words::houses(houses),
            agreeing(houses.len(), "has", "have")
        );
        let Some(tried) = self.named.iter().next() else { return setting };
        let beside: Cells = corners & tried.cell.peers();
        format!(
            "{setting} If {} were {}, then {} would be {} and {} would be {1}: the forbidden \
             rectangle.{}",
            tried.cell,
            tried.digit,
            and(beside),
            and(digits - tried.digit),
            and(corners - beside - tried.cell),
            agreeing(
                self.named.len(),
                "",
                &format!(" The same goes for {}.", and(roof - tried.cell))
            )
        )
    }

    pub(super) fn bug(&self, Candidate { cell, digit }: Candidate) -> Wording {
        self.paragraph(format!(
            "this relies on the puzzle having one solution. Every empty cell has two candidates, \
             except {cell} ({}). Without {digit} there, each missing digit would also have two \
             places in each house, and any solution could be flipped into a second. So {cell} is \
             {digit}.",
            or(self.marks.digits(cell))
        ))
    }
}
