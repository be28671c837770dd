//! A move told a little at a time.

use std::fmt;

use super::patterns::houses_emptied;
use super::{Explanation, Lesson};
use crate::board::{Cell, Cells, Digit, House, HouseKind};
use crate::logic::{Fact, Pattern};
use crate::words::{self, or, taken};

/// The words that lead up to a move without giving its digit away.
#[derive(Clone, Debug)]
pub struct Hint {
    /// Where to look.
    pub place: String,
    /// Which technique to look for.
    pub technique: String,
    /// What is left to do once the move's removals are made.
    pub last_push: String,
}

enum Focus {
    In(House),
    On(Digit),
    From(Cell),
}

impl Hint {
    pub(crate) fn of(removals: &[Explanation], placement: &Explanation) -> Self {
        let first = removals.first().unwrap_or(placement);
        let Lesson { noun, gist, .. } = Lesson::of(first.step.technique());
        let focus = focus(first);
        let place = match focus {
            Focus::In(house) => house.to_string(),
            Focus::On(digit) => format!("where the {digit}s can go"),
            Focus::From(cell) => cell.house(HouseKind::Box).to_string(),
        };
        let more = match removals.len() {
            0 | 1 => String::new(),
            count => format!(" It is the first of {count} removals that lead to a digit."),
        };
        Self {
            place: format!("Look at {place}."),
            technique: match first.step.pattern {
                Pattern::Guess { .. } => format!("It takes {noun} {focus}: {gist}."),
                _ => format!("There is {noun} {focus}: {gist}.{more}"),
            },
            last_push: last_push(placement, !removals.is_empty()),
        }
    }
}

impl Explanation {
    /// The step in a line, with no reason: `naked pair in box 4 takes 8 from r4c1`.
    #[doc(hidden)]
    pub fn headline(&self) -> String {
        let pattern = format!("{} {}", self.step.technique().name(), focus(self));
        if self.step.placement().is_some() {
            pattern
        } else {
            format!("{pattern} takes {}", taken(self.named))
        }
    }

    /// The removals that the words leave out, as a sentence.
    #[doc(hidden)]
    pub fn side_effects(&self) -> Option<String> {
        let unnamed = self.step.effect - self.named;
        let lead = match self.step.pattern {
            Pattern::Single { .. } | Pattern::Guess { .. } => return None,
            Pattern::NakedSubset { cells, .. } => {
                format!("In {} it", words::houses(&houses_emptied(cells, unnamed)))
            }
            _ => "In the same way it".to_owned(),
        };
        (!unnamed.is_empty()).then(|| format!("{lead} also takes {}.", taken(unnamed)))
    }
}

impl fmt::Display for Focus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::In(house) => write!(f, "in {house}"),
            Self::On(digit) => write!(f, "on the {digit}s"),
            Self::From(cell) => write!(f, "starting at {cell}"),
        }
    }
}

fn focus(explanation: &Explanation) -> Focus {
    let in_box = |cell: Cell| Focus::In(cell.house(HouseKind::Box));
    let from =
        |cells: Cells| cells.first().map_or(Focus::In(House::nth(HouseKind::Box, 0)), Focus::From);
    match &explanation.step.pattern {
        Pattern::Single { fact: Fact::Place(_, house), .. }
        | Pattern::Intersection { base: house, .. }
        | Pattern::HiddenSubset { house, .. } => Focus::In(*house),
        Pattern::Single { placed: at, .. }
        | Pattern::Guess { placed: at, .. }
        | Pattern::Bug { extra: at, .. } => in_box(at.cell),
        Pattern::NakedSubset { cells, .. } => {
            Focus::In(houses_emptied(*cells, explanation.named)[0])
        }
        Pattern::SueDeCoq(pattern) => Focus::In(pattern.wings[1].0),
        Pattern::Fish(fish) => Focus::On(fish.digit),
        Pattern::Colouring(colouring) => Focus::On(colouring.digit),
        Pattern::Chain(chain) => match explanation.step.span().digits().only() {
            Some(digit) => Focus::On(digit),
            None => from(chain.links[0].from.cells),
        },
        Pattern::RemotePair { path, .. } => Focus::From(path[0]),
        Pattern::Wing(fork) => Focus::From(fork.pivot),
        Pattern::Rectangle(rectangle) => from(rectangle.corners - rectangle.roof),
        Pattern::Forcing(forcing) => Focus::From(forcing.assumed.cell),
    }
}

fn last_push(Explanation { step, marks, cited, .. }: &Explanation, after_removals: bool) -> String {
    let ask = if after_removals { "Now ask" } else { "Ask" };
    match (&step.pattern, step.basis()[0]) {
        (Pattern::Guess { .. }, Fact::Cell(cell)) => {
            format!(
                "{cell} is {}. Try each in turn: all but one meet a dead end.",
                or(marks.digits(cell))
            )
        }
        (_, Fact::Cell(cell)) => {
            format!(
                "{ask} what {cell} can be, given the digits in its row, column and box: only one \
                 is left."
            )
        }
        (_, Fact::Place(digit, house)) => {
            let mind = if cited.is_empty() {
                String::new()
            } else {
                format!(", given {}", words::cited(*cited))
            };
            format!("{ask} where {digit} can go in {house}{mind}: only one cell is left for it.")
        }
    }
}
