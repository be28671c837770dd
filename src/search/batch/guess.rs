//! Choosing the cell to guess in, on 256 boards at once.

use fearless_simd::Simd;

use super::deduce::Slices;
use super::node::GUESS;
use super::plane::{Plane, add, any, count, none, others, raise, three};

/// Writes in each board's [`GUESS`] its open cell with the fewest candidates and, among those, the
/// greatest reach, as drawn in `single/guess.rs`.
#[inline(always)]
pub(super) fn choose_cells<S: Simd>(simd: S, slices: &mut Slices<S>) {
    let (open, _) = slices.open.as_flattened().as_chunks::<9>();
    let mut along_columns = [[[none(simd); 4]; 3]; 9];
    for (column, along) in along_columns.iter_mut().enumerate() {
        *along = reach_along(three!(band => three!(row => open[3 * band + row][column])));
    }

    let mut best = [none(simd); 8];
    let (mut rows, mut columns) = ([none(simd); 9], [none(simd); 9]);
    for (row, row_has_best) in rows.iter_mut().enumerate() {
        let (band, [above, below]) = (row / 3, others(row % 3).map(|other| row / 3 * 3 + other));
        let along_row =
            reach_along(three!(stack => three!(column => open[row][3 * stack + column])));
        let mut is_best = [[none(simd); 3]; 3];
        for stack in 0..3 {
            let beside: [[_; 2]; 3] = three!(column => {
                add(&[open[above][3 * stack + column]], &[open[below][3 * stack + column]])
            });
            is_best[stack] = three!(nth => {
                let (column, [left, right]) = (3 * stack + nth, others(nth));
                let [ones, lines @ ..] = add::<S, 5>(&along_row[stack], &along_columns[column][band]);
                // Added above the lowest bit, the diagonal cells count double.
                let diagonal: [_; 3] = add(&beside[left], &beside[right]);
                let [twos, fours, eights, sixteens] = add(&lines, &diagonal);
                let [two, few, is_open] = fewness(slices.candidates(band, row % 3 * 9 + column));
                raise(&mut best, [ones, twos, fours, eights, sixteens, two, few, is_open])
            });
        }
        *row_has_best = any(three!(stack => any(is_best[stack])));
        for (column, &is_best) in columns.iter_mut().zip(is_best.as_flattened()) {
            *column = *column & !*row_has_best | is_best;
        }
    }
    slices.planes[GUESS][..9].copy_from_slice(&columns);
    slices.planes[GUESS][9..18].copy_from_slice(&rows);
}

/// For each triad of a line: the open cells in the other two, plus the filled cells in its own.
#[inline(always)]
fn reach_along<S: Simd>(open: [[Plane<S>; 3]; 3]) -> [[Plane<S>; 4]; 3] {
    let counts = three!(triad => count(open[triad]));
    three!(triad => {
        let ([a, b], [ones, twos]) = (others(triad), counts[triad]);
        add(&add::<S, 3>(&counts[a], &counts[b]), &[!ones, !twos])
    })
}

/// Whether a cell has exactly two candidates, two or three, and two or more.
#[inline(always)]
fn fewness<S: Simd>(candidates: [[Plane<S>; 3]; 3]) -> [Plane<S>; 3] {
    let counts = three!(group => count(candidates[group]));
    let [one, two] = count(three!(group => counts[group][0]));
    let [another_two, four] = count(three!(group => counts[group][1]));
    let few = (two ^ another_two) & !four;
    [few & !one, few, two | another_two | four]
}
