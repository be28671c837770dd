use std::cell::OnceCell;

use super::graph::{Graph, Joints};
use super::links;
use crate::board::{Grid, Marks};

/// What a finder may know.
pub(crate) struct Scene<'a> {
    pub marks: &'a Marks,
    /// The givens, once they are known to have exactly one solution.
    pub unique_givens: Option<&'a Grid>,
    almost_locked_sets: OnceCell<Graph>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(marks: &'a Marks, unique_givens: Option<&'a Grid>) -> Self {
        Self { marks, unique_givens, almost_locked_sets: OnceCell::new() }
    }

    /// Costly to build, so the finders that need it share it.
    pub(super) fn almost_locked_sets(&self) -> &Graph {
        self.almost_locked_sets.get_or_init(|| {
            Graph::new(self.marks, links::almost_locked_sets(self.marks), Joints::SameDigit)
        })
    }
}
