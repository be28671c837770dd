//! Cuts lines into blocks, and hands on what is in each once it has ended.

use std::cell::Cell;
use std::sync::Arc;

use super::companions::Solutions;
use super::formats::{self, InputFormat};
use super::outcome::Found;
use super::syntax::fields::Header;
use super::syntax::{Ahead, Line, is_cell};
use super::tidy::tidy;

/// JSON in a string in a CSV field is as deep as texts go.
const DEEPEST_TEXT: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Cutter {
    pub chosen: Option<InputFormat>,
    /// The lines of blocks that have not ended.
    pub open: Vec<Line>,
    pub header: Option<Arc<Header>>,
    pub solutions: Solutions,
    /// How many texts this one is inside.
    depth: usize,
}

impl Cutter {
    pub fn push(&mut self, number: usize, text: &str) {
        let Some(mut text) = tidy(text) else { return };
        // Where files of bare rows are joined without line ends, a last row runs into a first.
        let is_bare = |text: &str, cells| text.len() == cells && text.chars().all(is_cell);
        let rows = self.open.last_chunk::<8>().filter(|_| is_bare(&text, 18));
        if rows.is_some_and(|rows| rows.iter().all(|row| is_bare(&row.text, 9))) {
            self.open.push(Line::new(number, text.drain(..9).collect()));
        }
        self.open.push(Line::new(number, text));
    }

    /// What is in the blocks that have ended, as all have if `is_last`, and whether the last
    /// of them is whole.
    pub fn cut(&mut self, is_last: bool) -> (Vec<Found>, bool) {
        let read_inner = &|text: &str, number| {
            let mut inner = Self { depth: self.depth + 1, ..Self::default() };
            text.lines().for_each(|line| inner.push(number, line));
            if inner.depth > DEEPEST_TEXT { Vec::new() } else { inner.cut(true).0 }
        };
        let mut lines = &self.open[..];
        let (mut all, mut is_whole, must_wait) = (Vec::new(), false, &Cell::new(false));
        while let [first, rest @ ..] = lines {
            let header = self.header.clone();
            let mut ahead =
                Ahead { lines, is_last, must_wait, is_short: false, header, read_inner };
            match formats::read(&mut ahead, self.chosen) {
                _ if must_wait.get() => break,
                Some(found) => {
                    all.extend(self.solutions.sift(&first.text, found));
                    (lines, self.header, is_whole) = (ahead.lines, ahead.header, !ahead.is_short);
                }
                None => {
                    self.solutions.note_title(&first.text);
                    lines = rest;
                }
            }
        }
        let taken = self.open.len() - lines.len();
        self.open.drain(..taken);
        (all, is_whole)
    }
}
