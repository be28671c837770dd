use std::array;
use std::cell::OnceCell;

use super::graph::{Graph, WeakLinks};
use super::strong_links;
use crate::board::{Digit, Grid, Marks};
use crate::logic::Link;

/// What a finder may know.
pub(crate) struct CandidateGrid<'a> {
    pub marks: &'a Marks,
    /// The givens, once they are known to have exactly one solution.
    pub unique_givens: Option<&'a Grid>,
    /// These are costly to build, so the finders that need them share them.
    house_links: OnceCell<[Vec<Link>; 9]>,
    almost_locked_sets: OnceCell<Graph>,
}

impl<'a> CandidateGrid<'a> {
    pub(crate) fn new(marks: &'a Marks, unique_givens: Option<&'a Grid>) -> Self {
        Self {
            marks,
            unique_givens,
            house_links: OnceCell::new(),
            almost_locked_sets: OnceCell::new(),
        }
    }

    /// The links between two places for `digit` in a house, and then between two groups of places.
    pub(super) fn house_links(&self, digit: Digit) -> &[Link] {
        let of_digit = |index| {
            let digit = Digit::from_index(index);
            let strong_links = strong_links::two_place_houses(self.marks, digit)
                .chain(strong_links::two_group_houses(self.marks, digit));
            strong_links.flat_map(|link| link.both_ways()).collect()
        };
        &self.house_links.get_or_init(|| array::from_fn(of_digit))[digit.index()]
    }

    pub(super) fn almost_locked_sets(&self) -> &Graph {
        self.almost_locked_sets.get_or_init(|| {
            Graph::new(
                self.marks,
                strong_links::almost_locked_sets(self.marks),
                WeakLinks::SameDigit,
            )
        })
    }
}
