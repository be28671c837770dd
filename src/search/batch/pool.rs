//! The branches that are still to be searched, and which lane has which.

use std::iter::Enumerate;
use std::{mem, slice};

use fearless_simd::Simd;

use super::ledger::Ledger;
use super::matrix::Matrix;
use super::node::Node;
use super::plane::{LANES, Plane, clear, lanes, none, population};
use super::rules::Progress;
use crate::board::Grid;
use crate::search::Solutions;
use crate::search::bitboard::Bitboard;

pub(super) struct Pool<'a, S: Simd> {
    simd: S,
    unstarted: Enumerate<slice::Iter<'a, Grid>>,
    /// Branches with no lane yet, and their owners. Taking the newest first keeps them few.
    waiting: Vec<(Node<S>, usize)>,
    busy: Plane<S>,
    /// The grid that each lane's node is a branch of.
    owners: [usize; LANES],
    ledger: Ledger<'a>,
}

impl<'a, S: Simd> Pool<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, grids: &'a [Grid]) -> Self {
        Self {
            simd,
            unstarted: grids.iter().enumerate(),
            waiting: Vec::with_capacity(LANES),
            busy: none(simd),
            owners: [0; LANES],
            ledger: Ledger::new(grids),
        }
    }

    /// Gives each free lane a waiting branch, or else a new grid, and returns the busy lanes.
    #[inline(always)]
    pub(super) fn fill_lanes(&mut self, nodes: &mut Matrix<S>) -> Plane<S> {
        let free = !mem::replace(&mut self.busy, !none(self.simd));
        for lane in lanes(free) {
            if let Some((node, owner)) = self.waiting.pop() {
                nodes.set_node(lane, &node);
                self.owners[lane] = owner;
            } else if let Some((owner, grid)) = self.unstarted.next() {
                nodes.set_node(lane, &Node::new(self.simd, &Bitboard::from_grid(self.simd, grid)));
                self.owners[lane] = owner;
            } else {
                clear(&mut self.busy, lane);
            }
        }
        self.busy
    }

    /// Records the solutions that a round found, and frees the lanes that are done.
    #[inline(always)]
    pub(super) fn settle(&mut self, nodes: &Matrix<S>, progress: &Progress<S>) {
        for lane in lanes(progress.solved) {
            let solution = nodes.node(lane).board().to_grid(self.simd);
            self.ledger.add_solution(self.owners[lane], solution);
        }
        self.busy = progress.moving | progress.stuck;
    }

    /// Leaves each `stuck` node to make its guess, and a copy waiting to deny it.
    #[inline(always)]
    pub(super) fn split(&mut self, nodes: &Matrix<S>, stuck: Plane<S>) {
        for lane in lanes(stuck) {
            let owner = self.owners[lane];
            if self.ledger.allows_guess(owner) {
                self.waiting.push((nodes.node(lane).denied(), owner));
            } else {
                clear(&mut self.busy, lane);
            }
        }
    }

    /// Whether all that is left is in the lanes, and fills no more than `count` of them.
    #[inline(always)]
    pub(super) fn is_down_to(&self, count: usize) -> bool {
        self.waiting.is_empty() && self.unstarted.len() == 0 && population(self.busy) <= count
    }

    /// Gives the boards in the busy lanes to the single search, and returns all the answers.
    #[inline(always)]
    pub(super) fn finish_singly(mut self, nodes: &Matrix<S>) -> Vec<Solutions> {
        for lane in lanes(self.busy) {
            self.ledger.finish_branch(self.simd, self.owners[lane], &nodes.node(lane).board());
        }
        self.ledger.close(self.simd)
    }
}
