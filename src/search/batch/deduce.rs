//! Singles and locked candidates on 256 boards at once.
//!
//! Every candidate has a plane, so a rule reads as it would for one board of booleans. A triad is
//! the three cells that a box shares with a row or a column.

use fearless_simd::Simd;

use super::node::word;
use super::plane::{Plane, any, none, others, population, several, three};
use super::transpose::Planes;

/// What became of the boards. Those in none of these planes have no solution.
pub(super) struct Progress<S: Simd> {
    pub(super) solved: Plane<S>,
    /// The last sweep filled a cell, so another may well do so.
    pub(super) moving: Plane<S>,
    pub(super) stuck: Plane<S>,
}

/// The boards as planes, with what the rules tell each other.
pub(super) struct Slices<S: Simd> {
    simd: S,
    pub(super) planes: Planes<S>,
    /// Whether a cell has several candidates, as `[band][bit]`.
    pub(super) open: [[Plane<S>; 27]; 3],
    /// Whether a digit has several places in a box, as `[band][stack][digit]`.
    spread: [[[Plane<S>; 9]; 3]; 3],
}

impl<S: Simd> Slices<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let none = none(simd);
        Self { simd, planes: [[none; _]; _], open: [[none; _]; _], spread: [[[none; _]; _]; _] }
    }

    /// Sweeps until two thirds of the `busy` lanes have come to rest. The others are not worth the wait.
    #[inline(always)]
    pub(super) fn deduce(&mut self, busy: Plane<S>) -> Progress<S> {
        for band in 0..3 {
            for cell in 0..27 {
                self.open[band][cell] = has_several(self.candidates(band, cell));
            }
        }
        loop {
            let Progress { solved, moving, stuck } = self.sweep();
            if population(moving & busy) <= population(busy) / 3 {
                return Progress {
                    solved: solved & busy,
                    moving: moving & busy,
                    stuck: stuck & busy,
                };
            }
        }
    }

    /// The nine candidates of a cell, in threes.
    #[inline(always)]
    pub(super) fn candidates(&self, band: usize, cell: usize) -> [[Plane<S>; 3]; 3] {
        three!(high => three!(low => self.planes[word(band, 3 * high + low)][cell]))
    }

    #[inline(always)]
    fn sweep(&mut self) -> Progress<S> {
        for digit in 0..9 {
            for band in 0..3 {
                self.narrow_band(digit, band);
            }
            for stack in 0..3 {
                self.narrow_stack(digit, stack);
            }
        }
        self.narrow_cells()
    }

    /// Takes `digit` from the rest of each box where it fills a cell, and then from each row's
    /// triad that it cannot use.
    #[inline(always)]
    fn narrow_band(&mut self, digit: usize, band: usize) {
        let (places, open) = (&mut self.planes[word(band, digit)], &self.open[band]);
        let triads = three!(stack => {
            let cells = box_cells(stack);
            let is_placed = any(three!(row => any(three!(column => {
                places[cells[row][column]] & !open[cells[row][column]]
            }))));
            three!(row => any(three!(column => {
                remove(&mut places[cells[row][column]], is_placed & open[cells[row][column]])
            })))
        });
        for stack in 0..3 {
            for (row, cells) in box_cells(stack).into_iter().enumerate() {
                let usable = is_usable(&triads, stack, row);
                cells.into_iter().for_each(|cell| places[cell] &= usable);
            }
        }
    }

    /// Takes `digit` from each column's triad that it cannot use, and notes where it is spread.
    #[inline(always)]
    fn narrow_stack(&mut self, digit: usize, stack: usize) {
        let cells = box_cells(stack);
        let triads = three!(band => three!(column => {
            any(three!(row => self.planes[word(band, digit)][cells[row][column]]))
        }));
        for band in 0..3 {
            let places = &mut self.planes[word(band, digit)];
            let columns = three!(column => triads[band][column] & is_usable(&triads, band, column));
            let rows = three!(row => any(three!(column => {
                remove(&mut places[cells[row][column]], !columns[column])
            })));
            self.spread[band][stack][digit] = several(rows) | several(columns);
        }
    }

    /// Gives each cell to the digit that has no other place in its box, and takes stock.
    #[inline(always)]
    fn narrow_cells(&mut self) -> Progress<S> {
        let [mut broken, mut moving, mut unfinished] = [none(self.simd); 3];
        for band in 0..3 {
            for (stack, spread) in self.spread[band].iter().enumerate() {
                for &cell in box_cells(stack).as_flattened() {
                    let places = &mut self.planes[word(band, 0)..word(band, 9)];
                    let is_taken = any(three!(high => any(three!(low => {
                        places[3 * high + low][cell] & !spread[3 * high + low]
                    }))));
                    let left = three!(high => three!(low => {
                        remove(&mut places[3 * high + low][cell], is_taken & spread[3 * high + low])
                    }));
                    let (was_open, is_open) = (self.open[band][cell], has_several(left));
                    // No digit is left; or two need the cell; or its digit is twice in the box.
                    broken |= !any(three!(high => any(left[high])))
                        | (is_taken & is_open)
                        | !(is_taken | was_open);
                    moving |= was_open & !is_open;
                    unfinished |= is_open;
                    self.open[band][cell] = is_open;
                }
            }
        }
        // A full board that did not move has passed every rule as it stands, so it has no clash.
        let at_rest = !broken & !moving;
        Progress {
            solved: at_rest & !unfinished,
            moving: moving & !broken,
            stuck: at_rest & unfinished,
        }
    }
}

/// The bits of a box in its band's word, as `[row][column]`.
#[inline(always)]
pub(super) const fn box_cells(stack: usize) -> [[usize; 3]; 3] {
    three!(row => three!(column => 9 * row + 3 * stack + column))
}

/// A digit goes once in each of three boxes, and once in each of the three lines through them. So
/// it can use a triad only if the other two lines can take the other two boxes.
#[inline(always)]
fn is_usable<S: Simd>(triads: &[[Plane<S>; 3]; 3], block: usize, line: usize) -> Plane<S> {
    let ([a, b], [x, y]) = (others(block), others(line));
    (triads[a][x] & triads[b][y]) | (triads[a][y] & triads[b][x])
}

#[inline(always)]
fn has_several<S: Simd>(nine: [[Plane<S>; 3]; 3]) -> Plane<S> {
    several(three!(group => any(nine[group]))) | any(three!(group => several(nine[group])))
}

/// Clears `candidate` in `lanes`, and returns what is left of it.
#[inline(always)]
fn remove<S: Simd>(candidate: &mut Plane<S>, lanes: Plane<S>) -> Plane<S> {
    *candidate &= !lanes;
    *candidate
}
