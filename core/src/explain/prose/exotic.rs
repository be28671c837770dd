//! Words for the exocet, the multi-sector locked set and the tridagon.

use itertools::Itertools;

use crate::board::{Candidates, Cells, Digit, Digits, House, HouseKind};
use crate::logic::{CrossLines, Msls};
use crate::words::{self, agreeing, and, located, or};

pub(super) fn repeated_in(targets: Cells) -> String {
    format!(
        "call them the base, and {} the targets. A digit in the base must be in a target too, or \
         the lines that cross there run out of room for it",
        and(targets)
    )
}

pub(super) fn cross_lines(CrossLines { digit, lines, covers }: &CrossLines) -> String {
    let room = match covers.len() {
        0 => "has no room for it".to_owned(),
        _ => format!("each need it, but have room only in {}", words::houses(covers)),
    };
    format!("with {digit} in the base and in no target, {} {room}", words::houses(lines))
}

pub(super) fn fill_targets(locked: &[Digit]) -> String {
    let others = locked.iter().map(|digit| format!("that {digit}"));
    let fillers = ["the two digits of the base".to_owned()].into_iter().chain(others);
    format!("{} fill the targets", and(fillers))
}

pub(super) fn sectors(&Msls { cells, ref sectors, pivots }: &Msls) -> String {
    let which = if pivots.is_empty() {
        let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(|kind| holding(cells, kind));
        format!("where {} cross {}", words::houses(&rows), words::houses(&columns))
    } else {
        format!("that share both a box and a line with {}", or(pivots))
    };
    let sector = |&(house, digits): &(House, Digits)| format!("{} in {house}", or(digits));
    format!(
        "take the {} empty cells {which}. Every candidate in them is one of these: {}",
        cells.len(),
        sectors.iter().map(sector).format("; ")
    )
}

pub(super) fn sectors_used_up(cells: Cells) -> String {
    let count = cells.len();
    format!(
        "a house holds a digit only once, so that makes {count} digits for {count} cells: each is \
         needed there, and the rest of its house loses it"
    )
}

pub(super) fn impossible(cells: Cells, digits: Digits, rising: Cells) -> String {
    let boxes = holding(cells, HouseKind::Box);
    let diagonals = boxes.iter().map(|block| (cells & block.cells()).iter().join(" ")).join("; ");
    let rising = holding(rising, HouseKind::Box);
    let order = digits.iter().collect_vec();
    format!(
        "{} each have three cells on a diagonal, which may wrap round: {diagonals}. Suppose these \
         held only {}. Read from the top, each box's digits then go round either as {} or as {}, \
         starting anywhere. Boxes side by side must go the same way, or a row would repeat a \
         digit; and so must boxes one above the other, read from the left. A box's two readings \
         agree unless its diagonal rises to the right, as in {}. That is an odd number of \
         reversals on the way round the four boxes, which is impossible",
        words::houses(&boxes),
        and(digits),
        order.iter().format("-"),
        order.iter().rev().format("-"),
        words::houses(&rising),
    )
}

pub(super) fn guardians(guardians: Candidates) -> String {
    let which =
        agreeing(guardians.len(), "candidate, the guardian, is", "candidates, the guardians, are");
    format!("the twelve cells' only other {which} {}", located(guardians))
}

fn holding(cells: Cells, kind: HouseKind) -> Vec<House> {
    kind.houses().filter(|house| house.cells().meets(cells)).collect()
}
