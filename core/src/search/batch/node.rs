//! A board as it is kept between rounds: the 27 words of its [`Bitboard`], and one for a guess.
//!
//! The guess is chosen at the end of one round and made at the start of the next. In between, the
//! node is copied, and the two differ only in one bit:
//!
//! ```text
//!    18      17 … 9     8 … 0
//! ┌────────┬─────────┬──────────┐
//! │ denied │  rows   │ columns  │   One row and one column, or none if there is no guess.
//! └────────┴─────────┴──────────┘
//! ```

use fearless_simd::{prelude::*, u32x4};

use crate::search::bitboard::Bitboard;

/// A node's 28 words are moved in fours.
pub(super) const QUARTETS: usize = 7;

/// The word for the places of `digit` in `band`.
pub(super) const fn word(band: usize, digit: usize) -> usize {
    band * 9 + digit
}

/// The word for the guess.
pub(super) const GUESS: usize = 27;

/// The bits of the guess: where its columns and its rows start, and whether it is taken as false.
pub(super) const COLUMNS: usize = 0;
pub(super) const ROWS: usize = 9;
pub(super) const DENIED: usize = 18;

#[derive(Clone, Copy)]
pub(super) struct Node<S: Simd>(pub(super) [u32x4<S>; QUARTETS]);

impl<S: Simd> Node<S> {
    #[inline(always)]
    pub(super) fn empty(simd: S) -> Self {
        Self([u32x4::splat(simd, 0); _])
    }

    #[inline(always)]
    pub(super) fn new(simd: S, board: &Bitboard) -> Self {
        let mut node = Self::empty(simd);
        for (index, &word) in board.0.as_flattened().iter().enumerate() {
            node.0[index / 4][index % 4] = word;
        }
        node
    }

    #[inline(always)]
    pub(super) fn board(&self) -> Bitboard {
        let mut board = Bitboard([[0; 9]; 3]);
        for (index, word) in board.0.as_flattened_mut().iter_mut().enumerate() {
            *word = self.0[index / 4][index % 4];
        }
        board
    }

    /// Makes this the branch in which the guess is false.
    #[inline(always)]
    pub(super) fn deny(&mut self) {
        let last = &mut self.0[GUESS / 4];
        *last |= u32x4::simd_from(last.simd, [0, 0, 0, 1 << DENIED]);
    }
}
