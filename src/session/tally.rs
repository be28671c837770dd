//! How much of a puzzle was the player's own doing.

use std::collections::BTreeSet;

use crate::board::{Cells, Grid, Position};
use crate::explain::Explanation;
use crate::logic::{Level, Technique};
use crate::words::counted;

#[derive(Clone, Default)]
pub(super) struct Tally {
    /// The cells that were filled when the puzzle was opened.
    at_first: Cells,
    /// The cells that a hint, a step or an answer has led to.
    aided: Cells,
    hints: usize,
    needed_help_with: BTreeSet<Technique>,
}

impl Tally {
    pub(super) fn starting_from(position: &Position) -> Self {
        Self { at_first: position.grid().filled(), ..Self::default() }
    }

    pub(super) const fn note_hint(&mut self) {
        self.hints += 1;
    }

    pub(super) fn note_help(&mut self, steps: &[Explanation]) {
        for step in steps.iter().map(Explanation::step) {
            self.aided |= step.placement().map(|placed| placed.cell).into_iter().collect::<Cells>();
            self.needed_help_with.insert(step.technique());
        }
    }

    /// The easiest removal that the player needed help with, or else the kind of single.
    pub(super) fn weakest(&self) -> Option<Technique> {
        let learnable =
            || self.needed_help_with.iter().copied().filter(|&it| it != Technique::Guess);
        learnable().find(|it| it.level() > Level::Easy).or_else(|| learnable().next_back())
    }

    /// The line that ends a puzzle whose hardest technique is `hardest`.
    pub(super) fn closing_line(&self, givens: &Grid, hardest: Option<Technique>) -> String {
        let open = Cells::ALL - self.at_first - givens.filled();
        let unaided = (open - self.aided).len();
        let hints =
            if self.hints == 0 { "no hints".to_owned() } else { counted(self.hints, "hint") };
        let is_next = |it: &Technique| Some(*it) > hardest && it.level() > Level::Easy;
        let next = self.weakest().or_else(|| Technique::ALL.iter().copied().find(is_next));
        let advice =
            next.filter(|&next| next != Technique::Guess).map_or_else(String::new, |next| {
                format!(" Worth learning next: {} (`help {next}`, `practice {next}`).", next.name())
            });
        format!(
            "You placed {unaided} of {} unaided, and took {hints}.{advice}",
            counted(open.len(), "digit")
        )
    }
}
