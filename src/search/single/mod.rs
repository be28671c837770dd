//! The search of one grid, depth first.

mod count;
mod guess;
mod state;

use fearless_simd::Simd;

pub(super) use self::count::count;
use self::guess::Guesser;
use self::state::State;
use super::Solutions;
use super::bitboard::Bitboard;

/// The contradictions allowed to the first attempt. The hardest proper puzzles need fewer.
const FIRST_BUDGET: u64 = 2000;

/// Finds the solutions of `board`, up to two.
///
/// A search that runs long has probably guessed far from the trouble, and meets the same trouble
/// under each guess. It starts again, with twice the budget and a guesser that learns.
pub(super) fn solve<S: Simd>(simd: S, board: &Bitboard) -> Solutions {
    let (mut guesser, mut budget) = (Guesser::Quick, FIRST_BUDGET);
    loop {
        let outcome = simd.vectorize(
            #[inline(always)]
            || attempt(simd, board, &mut guesser, budget),
        );
        if let Some(solutions) = outcome {
            return solutions;
        }
        guesser.start_learning();
        budget *= 2;
    }
}

/// Searches `board`, but gives up after `budget` contradictions.
#[inline(always)]
fn attempt<S: Simd>(
    simd: S,
    board: &Bitboard,
    guesser: &mut Guesser,
    mut budget: u64,
) -> Option<Solutions> {
    let mut state = State::new(simd, board);
    let mut alternatives = Vec::new();
    let mut first = None;
    loop {
        if let Some(open) = state.deduce() {
            let board = state.board();
            if let Some(guess) = guesser.guess(&board, open) {
                alternatives.push(state.assume(guess));
                continue;
            }
            let solution = board.to_grid(simd);
            if let Some(first) = first.replace(solution) {
                return Some(Solutions::Multiple(first, solution));
            }
        } else {
            budget = budget.checked_sub(1)?;
            guesser.note_contradiction();
        }
        let Some(alternative) = alternatives.pop() else {
            return Some(first.map_or(Solutions::None, Solutions::Unique));
        };
        state = alternative;
    }
}
