//! Every naked and hidden subset of a house at once: a candidate survives them all exactly if some
//! way of giving each cell its own digit uses it.

use super::lanes::Lanes;

/// The ways to fill one house, as paths through a graph. A vertex is the set of digits that the
/// first few cells have taken, and an edge gives a digit to the next cell.
pub(super) struct Matchings {
    /// Cell by cell, so that each edge comes after those that lead to it.
    edges: Vec<Edge>,
    /// The house's candidates, by their slots.
    slots: Vec<u16>,
    vertices: usize,
}

struct Edge {
    from: u16,
    to: u16,
    /// An index into `slots`.
    candidate: u16,
}

/// Room to work in, which the houses share.
pub(super) struct Scratch {
    reached: [Lanes; 512],
    finished: [Lanes; 512],
    left: [Lanes; 128],
    used: [Lanes; 128],
}

impl Scratch {
    pub(super) const fn new() -> Self {
        Self { reached: [0; 512], finished: [0; 512], left: [0; 128], used: [0; 128] }
    }
}

impl Matchings {
    /// Each cell comes as its candidates: a digit's bit, and the slot.
    pub(super) fn new<C: Iterator<Item = (u16, u16)>>(cells: impl Iterator<Item = C>) -> Self {
        let (mut edges, mut slots) = (Vec::with_capacity(256), Vec::with_capacity(40));
        let (mut taken, mut vertex_of, mut count) = ([0u16; 512], [0u16; 512], 1);
        let mut layer = 0..1;
        for cell in cells {
            for (digit, slot) in cell {
                for from in layer.clone() {
                    let before = taken[usize::from(from)];
                    if before & digit == 0 {
                        let to = &mut vertex_of[usize::from(before | digit)];
                        if *to == 0 {
                            taken[usize::from(count)] = before | digit;
                            (*to, count) = (count, count + 1);
                        }
                        edges.push(Edge { from, to: *to, candidate: slots.len() as u16 });
                    }
                }
                slots.push(slot);
            }
            layer = layer.end..count;
        }
        Self { edges, slots, vertices: count.into() }
    }

    /// Takes from `left` what no matching uses, and returns the lanes that lost something.
    pub(super) fn narrow(&self, left: &mut [Lanes], scratch: &mut Scratch) -> Lanes {
        let Scratch { reached, finished, left: own, used } = scratch;
        reached[..self.vertices].fill(0);
        finished[..self.vertices].fill(0);
        (reached[0], finished[self.vertices - 1]) = (Lanes::MAX, Lanes::MAX);
        for (index, &slot) in self.slots.iter().enumerate() {
            (own[index], used[index]) = (left[usize::from(slot)], 0);
        }
        for (from, to, candidate) in self.edges.iter().map(Edge::indexes) {
            reached[to] |= reached[from] & own[candidate];
        }
        for (from, to, candidate) in self.edges.iter().rev().map(Edge::indexes) {
            let goes_on = finished[to] & own[candidate];
            finished[from] |= goes_on;
            used[candidate] |= goes_on & reached[from];
        }
        let mut changed = 0;
        for (index, &slot) in self.slots.iter().enumerate() {
            changed |= own[index] ^ used[index];
            left[usize::from(slot)] = used[index];
        }
        changed
    }
}

impl Edge {
    /// The remainders change nothing, but spare the bounds checks.
    #[inline]
    fn indexes(&self) -> (usize, usize, usize) {
        let [from, to, candidate] = [self.from, self.to, self.candidate].map(usize::from);
        (from % 512, to % 512, candidate % 128)
    }
}
