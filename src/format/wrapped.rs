//! A one-line puzzle that a mailer or a terminal has broken into several lines.

use super::fields;
use super::part::Pace;
use super::record::{Outcome, outcome};
use super::token::is_cell;

/// Narrower lines are the rows of some grid, up to 16 by 16.
const NARROWEST: usize = 17;

#[derive(Clone, Debug)]
pub(super) struct Wrapped {
    line: usize,
    width: usize,
    run: String,
}

impl Wrapped {
    /// `text` as the first of several lines, if it could be.
    pub(super) fn start(line: usize, text: &str, pace: Pace) -> Option<Self> {
        let width = text.len();
        // A typed line of any other width is more likely miscounted, and is best refused at once.
        let is_usual = width.is_multiple_of(9) || width.is_multiple_of(10);
        let is_start = (NARROWEST..81).contains(&width)
            && (pace == Pace::Stream || is_usual)
            && text.chars().all(is_cell)
            && text.contains(|character: char| character.is_ascii_digit());
        is_start.then(|| Self { line, width, run: text.to_owned() })
    }

    /// Takes `text` if it could be the next line. Only the last one may be shorter than the first.
    pub(super) fn extend(&mut self, text: &str) -> bool {
        let fits = text.len() <= self.width.min(81 - self.cells())
            && self.cells().is_multiple_of(self.width)
            && text.chars().all(is_cell);
        if fits {
            self.run += text;
        }
        fits
    }

    pub(super) const fn cells(&self) -> usize {
        self.run.len()
    }

    pub(super) fn finish(self) -> Outcome {
        outcome(self.line, fields::position(&self.run))
    }
}
