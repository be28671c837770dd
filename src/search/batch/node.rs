//! A board as it is kept between rounds, when it is copied, split or read.

use fearless_simd::{prelude::*, u32x8};

use crate::search::bitboard::Bitboard;

/// The words in a [`Node`].
pub(super) const WORDS: usize = 28;

/// The word after the board's, in which a round leaves the cell to guess in: the highest of
/// bits 0 to 8 gives its column, and the highest of bits 9 to 17 its row.
pub(super) const GUESS: usize = 27;

/// The word for the places of `digit` in `band`.
pub(super) const fn word(band: usize, digit: usize) -> usize {
    band * 9 + digit
}

/// The 27 words of a [`Bitboard`], and then the [`GUESS`].
#[derive(Clone, Copy, Default)]
pub(super) struct Node(pub(super) [u32; WORDS]);

impl Node {
    #[inline(always)]
    pub(super) fn new(board: &Bitboard) -> Self {
        let mut words = [0; WORDS];
        words[..GUESS].copy_from_slice(board.0.as_flattened());
        Self(words)
    }

    #[inline(always)]
    pub(super) fn board(&self) -> Bitboard {
        let (bands, _) = self.0.as_chunks();
        Bitboard([bands[0], bands[1], bands[2]])
    }

    /// Fills the guessed cell with its lowest digit, and takes that digit from it in `copy`.
    #[inline(always)]
    pub(super) fn split<S: Simd>(&mut self, simd: S, copy: &mut Self) {
        let highest = |bits: u32| (bits & 0x1ff | 1).ilog2() as usize;
        let (row, column) = (highest(self.0[GUESS] >> 9), highest(self.0[GUESS]));
        let cell = 1 << (row % 3 * 9 + column);
        let band = word(row / 3, 0)..word(row / 3, 9);
        let (filled, rest) = (&mut self.0[band.clone()], &mut copy.0[band]);

        // The lowest of several digits is never the ninth, so one vector has enough of them.
        let first_eight = u32x8::from_slice(simd, &filled[..8]);
        let digit = (first_eight & cell).simd_eq(cell).to_bitmask().trailing_zeros() as usize;
        let places = filled[digit];
        (first_eight & !cell).store_slice(&mut filled[..8]);
        filled[8] &= !cell;
        filled[digit] = places;
        rest[digit] = places & !cell;
    }
}
