//! The search of many grids, on 256 boards at once: one to each bit of a vector.
//!
//! A proof of uniqueness has to visit every branch, so their order does not matter, and a lane
//! takes any branch of any grid. Deduction wants the boards as planes, and copying wants them as
//! nodes, so each round goes there and back:
//!
//! ```text
//! grids ─┐                                                      ┌─ solved: to the ledger
//!        ├─▶ nodes ─▶ planes ─▶ deduce ─▶ choose cells ─▶ nodes ┼─ broken: dropped
//! waiting┘     ▲                                                ├─ moving: stays
//!    ▲         └────────────────────────────────────────────────┤
//!    └───────────────────── the other half ─────────────────────┴─ stuck: split in two
//! ```

mod deduce;
mod guess;
mod ledger;
mod node;
mod plane;
mod transpose;

use fearless_simd::Simd;

use self::deduce::{Progress, Slices};
use self::ledger::Ledger;
use self::node::Node;
use self::plane::{LANES, Plane, lanes, none, population};
use super::Solutions;
use super::bitboard::Bitboard;
use crate::board::Grid;

/// A round costs the same however few lanes are busy, so this many boards are better done singly.
const TOO_FEW: usize = 8;

#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, grids: &[Grid]) -> Vec<Solutions> {
    let mut pool = Pool::new(simd, grids);
    let mut slices = Slices::new(simd);
    pool.fill_lanes();
    while population(pool.busy) > TOO_FEW {
        transpose::to_planes(simd, &pool.nodes, &mut slices.planes);
        let progress = slices.deduce(pool.busy);
        guess::choose_cells(simd, &mut slices);
        transpose::to_nodes(simd, &slices.planes, &mut pool.nodes);
        pool.settle(progress);
        pool.fill_lanes();
    }
    pool.finish()
}

/// The branches that are still to be searched.
struct Pool<'a, S: Simd> {
    simd: S,
    grids: &'a [Grid],
    /// How many of the grids have been given a lane.
    started: usize,
    busy: Plane<S>,
    nodes: [Node; LANES],
    /// The grid that each lane's node is a branch of.
    owners: [usize; LANES],
    /// Branches with no lane yet, and their owners. Taking the newest first keeps them few.
    waiting: Vec<(Node, usize)>,
    ledger: Ledger,
}

impl<'a, S: Simd> Pool<'a, S> {
    #[inline(always)]
    fn new(simd: S, grids: &'a [Grid]) -> Self {
        Self {
            simd,
            grids,
            started: 0,
            busy: none(simd),
            nodes: [Node::default(); LANES],
            owners: [0; LANES],
            waiting: Vec::with_capacity(LANES),
            ledger: Ledger::new(grids.len()),
        }
    }

    /// Gives each free lane a waiting branch, or else a new grid, while there are any.
    #[inline(always)]
    fn fill_lanes(&mut self) {
        let free = !self.busy;
        self.busy = !none(self.simd);
        for lane in lanes(free) {
            if let Some(branch) = self.waiting.pop() {
                (self.nodes[lane], self.owners[lane]) = branch;
            } else if let Some(grid) = self.grids.get(self.started) {
                self.nodes[lane] = Node::new(&Bitboard::from_grid(self.simd, grid));
                self.owners[lane] = self.started;
                self.started += 1;
            } else {
                self.release(lane);
            }
        }
    }

    /// Records the solved boards, splits the stuck ones, and frees the lanes that are done.
    #[inline(always)]
    fn settle(&mut self, Progress { solved, moving, stuck }: Progress<S>) {
        self.busy = moving | stuck;
        for lane in lanes(solved) {
            let solution = self.nodes[lane].board().to_grid(self.simd);
            self.ledger.add_solution(self.owners[lane], solution);
        }
        for lane in lanes(stuck) {
            let (node, owner) = (&mut self.nodes[lane], self.owners[lane]);
            if self.ledger.allows_guess(owner) {
                let (copy, _) = self.waiting.push_mut((*node, owner));
                node.split(self.simd, copy);
            } else {
                self.release(lane);
            }
        }
    }

    #[inline(always)]
    fn release(&mut self, lane: usize) {
        self.busy[lane / 32] &= !(1 << (lane % 32));
    }

    /// Searches the last few branches singly.
    #[inline(always)]
    fn finish(mut self) -> Vec<Solutions> {
        for lane in lanes(self.busy) {
            self.ledger.finish_branch(self.simd, self.owners[lane], &self.nodes[lane].board());
        }
        self.ledger.close(self.simd, self.grids)
    }
}
