//! What a format says of each cell, and the position that this makes.

use crate::board::{Candidates, Cell, Digit, Digits, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Given(Digit),
    Entry(Digit),
    /// An empty cell with these candidates.
    Marks(Digits),
    /// An empty cell with nothing crossed out.
    Blank,
}

impl Content {
    /// An empty cell with `marks`, or with nothing crossed out if it has none.
    pub const fn marked(marks: Digits) -> Self {
        if marks.is_empty() { Self::Blank } else { Self::Marks(marks) }
    }
}

/// The digits of `mask`, whose lowest bit is the 1.
pub fn digits_of(mask: u64) -> Digits {
    Digits::ALL.iter().filter(|digit| mask >> digit.index() & 1 == 1).collect()
}

/// The position that starts with `cells`. A candidate is crossed out where the digits allow it and
/// the marks omit it.
pub fn position(cells: impl IntoIterator<Item = Content>) -> Position {
    let (mut position, mut omitted) = (Position::default(), Candidates::NONE);
    for (cell, content) in Cell::all().zip(cells) {
        match content {
            Content::Given(digit) => position.set_given(cell, Some(digit)),
            Content::Entry(digit) => position.set_entry(cell, Some(digit)),
            Content::Marks(marks) => omitted |= Candidates::of(Digits::ALL - marks, cell),
            Content::Blank => {}
        }
    }
    if !omitted.is_empty() {
        position.cross_out(omitted & *position.marks().candidates());
    }
    position
}
