//! The matrix product that the network spends its time in.
//!
//! It multiplies and adds apart, so that every instruction set gives the same bits.

use std::array;

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

const LANES: usize = 16;
const ROWS_AT_ONCE: usize = 4;

/// `left` times `right`, both stored by rows. `right` has `columns` columns, a multiple of 16.
pub fn product(left: &[f32], right: &[f32], columns: usize) -> Vec<f32> {
    dispatch!(Level::new(), simd => product_with(simd, left, right, columns))
}

#[inline(always)]
fn product_with<S: Simd>(simd: S, left: &[f32], right: &[f32], columns: usize) -> Vec<f32> {
    let depth = right.len() / columns;
    let rows = left.len() / depth;
    let mut result = vec![0.0; rows * columns];
    let mut strip = vec![[0.0; LANES]; depth];
    for column in (0..columns).step_by(LANES) {
        // Copied together, the strip's rows do not crowd each other out of the cache.
        for (terms, row) in strip.iter_mut().zip(right.chunks_exact(columns)) {
            terms.copy_from_slice(&row[column..column + LANES]);
        }
        for top in (0..rows).step_by(ROWS_AT_ONCE) {
            let band: [usize; ROWS_AT_ONCE] = array::from_fn(|row| (top + row).min(rows - 1));
            let factors = band.map(|row| &left[row * depth..][..depth]);
            let mut sums = [f32x16::splat(simd, 0.0); ROWS_AT_ONCE];
            for (index, terms) in strip.iter().enumerate() {
                let terms = f32x16::from_slice(simd, terms);
                for (sum, factors) in sums.iter_mut().zip(factors) {
                    *sum += terms * factors[index];
                }
            }
            for (sum, row) in sums.into_iter().zip(band) {
                result[row * columns + column..][..LANES].copy_from_slice(sum.as_slice());
            }
        }
    }
    result
}
