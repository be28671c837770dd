//! Counting the solutions of one grid.

use fearless_simd::Simd;

use super::guess::Guesser;
use super::state::State;
use crate::search::bitboard::Bitboard;

/// After this many contradictions with no solution between them, the branch is probably barren.
const PATIENCE: u32 = 200;

/// Counts the solutions of `board`, up to `limit`.
///
/// A count cannot start again as a search does. So where it runs long without a solution, it asks
/// `is_solvable` which of the waiting branches to go on with.
#[inline(always)]
pub(in crate::search) fn count<S: Simd>(
    simd: S,
    board: &Bitboard,
    limit: u64,
    is_solvable: impl Fn(&Bitboard) -> bool,
) -> u64 {
    let mut branches = vec![State::new(simd, board)];
    let (mut found, mut contradictions) = (0, 0);
    while found < limit
        && let Some(mut state) = branches.pop()
    {
        if contradictions >= PATIENCE {
            if !is_solvable(&state.board()) {
                continue;
            }
            contradictions = 0;
        }
        loop {
            let Some(open) = state.deduce() else {
                contradictions += 1;
                break;
            };
            let Some(guess) = Guesser::Quick.guess(&state.board(), open) else {
                (found, contradictions) = (found + 1, 0);
                break;
            };
            branches.push(state.assume(guess));
        }
    }
    found
}
