//! One board in vectors, and the deductions on it.
//!
//! Each digit has a vector of its three [`Bitboard`] words. The spare lane repeats the first, so
//! that no test has to mask it out:
//!
//! ```text
//! ┌────────┬────────┬────────┬────────┐
//! │ band 0 │ band 1 │ band 2 │ band 0 │
//! └────────┴────────┴────────┴────────┘
//! ```
//!
//! The masks are in octal, where a figure is the three cells that a row and a box share.

use fearless_simd::{prelude::*, u32x4};

use crate::board::{Candidate, Cells};
use crate::search::bitboard::{BAND, Bitboard, join, locate};

const FIRST_ROW: u32 = 0o000_000_777;
const ROW_STARTS: u32 = 0o001_001_001;
const ROW_ENDS: u32 = 0o400_400_400;
const TRIAD_STARTS: u32 = 0o111_111_111;

/// The cells that deduction could not fill.
pub(super) struct OpenCells {
    pub(super) all: Cells,
    /// Those with just two candidates.
    pub(super) pairs: Cells,
}

#[derive(Clone, Copy)]
pub(super) struct State<S: Simd>([u32x4<S>; 9]);

impl<S: Simd> State<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, board: &Bitboard) -> Self {
        let mut digits = [u32x4::splat(simd, 0); 9];
        for (places, [top, middle, bottom]) in digits.iter_mut().zip(board.0) {
            *places = [top, middle, bottom, top].simd_into(simd);
        }
        Self(digits)
    }

    #[inline(always)]
    pub(super) fn board(&self) -> Bitboard {
        Bitboard(self.0.map(bands))
    }

    /// Takes `candidate` away, and returns the state in which it is true instead.
    #[inline(always)]
    pub(super) fn split_off(&mut self, candidate: Candidate) -> Self {
        let simd = self.0[0].simd;
        let (band, bit) = locate(candidate.cell);
        let in_band = u32x4::simd_from(simd, [0, 1, 2, 0]).simd_eq(band as u32);
        let elsewhere = !(in_band.to_vector().cast_unsigned() & bit);
        let digit = candidate.digit.index();
        let mut assumed = *self;
        for places in &mut assumed.0 {
            *places &= elsewhere;
        }
        assumed.0[digit] = self.0[digit];
        self.0[digit] &= elsewhere;
        assumed
    }

    /// Applies singles and locked candidates until they give nothing more, or a contradiction.
    #[inline(always)]
    pub(super) fn deduce(&mut self) -> Option<OpenCells> {
        let mut changed = true;
        loop {
            let [one, two, three] = self.count_candidates();
            if one.simd_ne(BAND).any_true() {
                return None;
            }
            if !changed {
                return Some(OpenCells { all: join(bands(two)), pairs: join(bands(two & !three)) });
            }
            changed = self.sweep(!two)?;
        }
    }

    /// Deduces once for each digit, and tells whether that changed anything; or finds a
    /// contradiction.
    #[inline(always)]
    fn sweep(&mut self, filled: u32x4<S>) -> Option<bool> {
        let none = u32x4::splat(filled.simd, 0);
        let (mut taken, mut clashes, mut removed, mut emptiest) = (none, none, none, !none);
        let mut alone_in_row = [none; 9];
        for (places, alone) in self.0.iter_mut().zip(&mut alone_in_row) {
            let before = *places;
            *places &= filled | !occupied_rows(before & filled);
            *places = match_columns(match_rows(*places));
            // The subtraction takes the first place from every row.
            *alone = *places & !occupied_rows(*places & (*places - ROW_STARTS));
            clashes |= (*places & filled & !*alone) | (taken & *alone);
            taken |= *alone;
            removed |= before ^ *places;
            emptiest = emptiest.min(*places);
        }
        for (places, alone) in self.0.iter_mut().zip(alone_in_row) {
            *places = *places & !taken | alone;
        }
        removed |= taken & !filled;
        let is_broken = (clashes.simd_ne(0) | emptiest.simd_eq(0)).any_true();
        (!is_broken).then_some(removed.simd_ne(0).any_true())
    }

    /// The cells with at least one, two and three candidates.
    #[inline(always)]
    fn count_candidates(&self) -> [u32x4<S>; 3] {
        let [mut one, mut two, mut three] = [u32x4::splat(self.0[0].simd, 0); 3];
        for places in self.0 {
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        [one, two, three]
    }
}

#[inline(always)]
fn bands<S: Simd>(cells: u32x4<S>) -> [u32; 3] {
    [cells[0], cells[1], cells[2]]
}

/// The whole of each row that holds any of `cells`.
#[inline(always)]
fn occupied_rows<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
    // Any of a row's first eight cells carries into its last.
    let first_eight = BAND & !ROW_ENDS;
    let ends = (((cells & first_eight) + first_eight) | cells) & ROW_ENDS;
    (ends << 1) - (ends >> 8)
}

/// Keeps a digit where a row meets a box only if the band's other rows can take its other boxes.
#[inline(always)]
fn match_rows<S: Simd>(places: u32x4<S>) -> u32x4<S> {
    let triads = (places | places >> 1 | places >> 2) & TRIAD_STARTS;
    let next_box = (triads >> 3 & 0o011_011_011) | (triads << 6 & 0o100_100_100);
    let last_box = (triads >> 6 & 0o001_001_001) | (triads << 3 & 0o110_110_110);
    let matched = (next_box & next_row(last_box)) | (last_box & next_row(next_box));
    let kept = next_row(matched);
    places & ((kept << 3) - kept)
}

/// Keeps a digit where a column meets a box only if the stack's other columns can take its other
/// boxes.
#[inline(always)]
fn match_columns<S: Simd>(places: u32x4<S>) -> u32x4<S> {
    let triads = places | places >> 9 | places >> 18;
    let next_column = (triads >> 1 & 0o333) | (triads << 2 & 0o444);
    let last_column = (triads >> 2 & 0o111) | (triads << 1 & 0o666);
    let matched = (next_column & next_band(last_column)) | (last_column & next_band(next_column));
    let kept = next_band(matched);
    places & (kept | kept << 9 | kept << 18)
}

/// Gives each row the bits of the row after it, and the last row those of the first.
#[inline(always)]
fn next_row<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
    cells >> 9 | (cells & FIRST_ROW) << 18
}

/// Gives each band the bits of the band after it, and the last band those of the first.
#[inline(always)]
fn next_band<S: Simd>(cells: u32x4<S>) -> u32x4<S> {
    [cells[1], cells[2], cells[0], cells[1]].simd_into(cells.simd)
}
