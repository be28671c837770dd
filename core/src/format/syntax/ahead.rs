//! The lines that no block has taken yet.

use std::cell::Cell;
use std::sync::Arc;

use itertools::Itertools;

use super::brackets::Parser;
use super::fields::Delimiter;
use super::line::Line;
use crate::format::outcome::Found;

const MOST_FILLER: usize = 16;

/// Reads a string or a field, on the given line, as a text of its own in any format.
pub type ReadInner<'a> = &'a dyn Fn(&str, usize) -> Vec<Found>;

/// What a block leaves for the blocks after it.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// The last header that named a column for each cell.
    pub cell_names: Option<Arc<(Delimiter, Vec<String>)>>,
    /// The brackets of a list that goes on, or the pattern of the records so far.
    pub lists: Option<Arc<Parser>>,
}

impl Context {
    pub fn is_in_list(&self) -> bool {
        self.lists.as_ref().is_some_and(|lists| lists.depth() > 0)
    }

    /// Takes on what a block has left. One that is no list ends the lists before it.
    pub fn follow(&mut self, mut later: Self) {
        later
            .lists
            .take_if(|later| self.lists.as_ref().is_some_and(|lists| Arc::ptr_eq(lists, later)));
        *self = later;
    }
}

/// A place in the input. A format takes its block from here line by line; a clone looks ahead.
#[derive(Clone)]
pub struct Ahead<'a> {
    pub lines: &'a [Line],
    /// No more lines will come.
    pub is_last: bool,
    /// A line was asked for that is yet to come, so what was read is void. That makes every
    /// format's answer the same however the input arrives.
    pub must_wait: &'a Cell<bool>,
    /// The block lacks its end, so a silence must not end it.
    pub is_short: bool,
    pub context: Context,
    pub read_inner: ReadInner<'a>,
}

impl<'a> Iterator for Ahead<'a> {
    type Item = &'a Line;

    fn next(&mut self) -> Option<&'a Line> {
        self.must_wait.update(|before| before || self.lines.is_empty() && !self.is_last);
        self.lines.split_off_first()
    }
}

impl Ahead<'_> {
    /// What `read` finds. If that is nothing, no line is taken.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut rest = self.clone();
        read(&mut rest).inspect(|_| *self = rest)
    }

    /// Passes over empty lines and frames.
    pub fn past_filler(&mut self) -> &mut Self {
        self.take_while_ref(|line| line.is_filler()).take(MOST_FILLER).count();
        self
    }
}
