//! What a basis cannot hold: the shape of each family's argument, for words and drawings.

use itertools::Itertools;

use super::Fact;
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// `fact` has only `placed` left.
    Single {
        fact: Fact,
        placed: Candidate,
    },
    /// Every place for `digit` in `base` is also in `cover`.
    Intersection {
        digit: Digit,
        base: House,
        cover: House,
    },
    NakedSubset {
        cells: Cells,
        digits: Digits,
    },
    HiddenSubset {
        house: House,
        cells: Cells,
        digits: Digits,
    },
    Fish(Fish),
    Colouring(Colouring),
    /// An even number of cells with the same two candidates, each seeing the next.
    RemotePair {
        digits: Digits,
        path: Vec<Cell>,
    },
    Wing(Wing),
    Rectangle(Rectangle),
    /// But for `extra`, the empty `cells` would have two candidates each, and no unique solution.
    Bug {
        cells: Cells,
        extra: Candidate,
    },
    Chain(Chain),
    SueDeCoq(SueDeCoq),
    Forcing(Forcing),
    /// `placed` leads to the solution. Each other digit comes with its short refutation, if any.
    Guess {
        placed: Candidate,
        others: Vec<(Digit, Option<Forcing>)>,
        last_resort: bool,
    },
}

/// The claim that `digit` is in one of `cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node {
    pub digit: Digit,
    pub cells: Cells,
}

/// Apart from the fins, the places for `digit` in the base lines lie in as many cover lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fish {
    pub digit: Digit,
    pub bases: Vec<House>,
    pub covers: Vec<House>,
    pub fins: Cells,
}

/// `digit` fills all the cells of one colour, and none of the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Colouring {
    pub digit: Digit,
    /// The houses with two places for the digit, one of each colour.
    pub houses: Vec<House>,
    pub colours: [Cells; 2],
    /// Two cells of the first colour that see each other.
    pub clash: Option<Cells>,
}

/// Each candidate of `pivot` is `digit`, or forces `digit` into a set of cells that sees the pivot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wing {
    pub pivot: Cell,
    pub digit: Digit,
    pub pincers: Vec<(Digit, Cells)>,
}

/// Four cells in two boxes that must not hold only `digits`, which could then be swapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    pub corners: Cells,
    pub digits: Digits,
    /// The corners that have other candidates.
    pub roof: Cells,
    pub kind: RectangleKind,
}

/// What follows from a rectangle needing some other digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RectangleKind {
    /// Only one corner can hold it.
    OneCorner,
    /// It can only be this digit.
    OneDigit(Digit),
    /// With these cells, it uses up these digits.
    Subset { cells: Cells, digits: Digits },
    /// Each of these houses needs `digit` in a corner, so some candidates would leave no escape.
    Cornered { digit: Digit, houses: Vec<House> },
}

/// Links in which each one's conclusion denies the next one's start, so that an end is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chain {
    pub links: Vec<Link>,
    /// Whether the last conclusion also denies the first start.
    pub is_loop: bool,
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub strength: Strength,
}

/// Why the two ends of a link cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    /// They are the only places for the digit in this house.
    Places(Digit, House),
    /// These cells of one house have just one candidate more than there are cells.
    Cells(Cells),
}

/// Cells of a line and a box that need every digit which the two houses let them have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SueDeCoq {
    /// The cells in both houses.
    pub core: Cells,
    /// The line and the box, each with its other cells and the digits that it uses up.
    pub wings: [(House, Cells, Digits); 2],
}

/// If `assumed` were true, each link would follow in turn, and `broken` would have no option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forcing {
    pub assumed: Candidate,
    pub links: Vec<(Fact, Node)>,
    pub broken: Fact,
}

impl Pattern {
    /// The facts that the argument rests on.
    pub(crate) fn basis(&self) -> Vec<Fact> {
        match self {
            Self::Single { fact, .. } => vec![*fact],
            Self::Intersection { digit, base, .. } => places(*digit, &[*base]),
            Self::NakedSubset { cells, .. } | Self::Bug { cells, .. } => contents(*cells),
            Self::HiddenSubset { house, digits, .. } => {
                digits.iter().map(|digit| Fact::Place(digit, *house)).collect()
            }
            Self::Fish(fish) => places(fish.digit, &fish.bases),
            Self::Colouring(colouring) => places(colouring.digit, &colouring.houses),
            Self::RemotePair { path, .. } => path.iter().copied().map(Fact::Cell).collect(),
            Self::Wing(wing) => {
                contents(wing.pincers.iter().map(|pincer| pincer.1).collect::<Cells>() | wing.pivot)
            }
            Self::Rectangle(Rectangle { corners, kind, .. }) => {
                let further = match kind {
                    RectangleKind::OneCorner | RectangleKind::OneDigit(_) => Vec::new(),
                    RectangleKind::Subset { cells, .. } => contents(*cells),
                    RectangleKind::Cornered { digit, houses } => places(*digit, houses),
                };
                [contents(*corners), further].concat()
            }
            Self::Chain(chain) => {
                chain.links.iter().flat_map(|link| link.strength.facts()).unique().collect()
            }
            Self::SueDeCoq(SueDeCoq { core, wings }) => contents(*core | wings[0].1 | wings[1].1),
            Self::Forcing(forcing) => {
                forcing.links.iter().map(|link| link.0).chain([forcing.broken]).unique().collect()
            }
            Self::Guess { placed, .. } => vec![Fact::Cell(placed.cell)],
        }
    }

    /// The digit that the argument places, if it places one.
    pub(crate) const fn placement(&self) -> Option<Candidate> {
        match self {
            Self::Single { placed, .. } | Self::Guess { placed, .. } => Some(*placed),
            _ => None,
        }
    }
}

fn contents(cells: Cells) -> Vec<Fact> {
    cells.iter().map(Fact::Cell).collect()
}

fn places(digit: Digit, houses: &[House]) -> Vec<Fact> {
    houses.iter().map(|&house| Fact::Place(digit, house)).collect()
}

impl Node {
    pub(crate) fn candidates(self) -> Candidates {
        Candidates::of(self.digit, self.cells)
    }

    /// The candidates that are false if this claim is true.
    pub(crate) fn rivals(self) -> Candidates {
        match self.cells.only() {
            Some(cell) => Candidate::new(cell, self.digit).rivals(),
            None => Candidates::of(self.digit, self.cells.common_peers()),
        }
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: cell.into() }
    }
}

impl Strength {
    pub(crate) fn facts(self) -> Vec<Fact> {
        match self {
            Self::Places(digit, house) => places(digit, &[house]),
            Self::Cells(cells) => contents(cells),
        }
    }
}
