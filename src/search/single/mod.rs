//! The search of one grid, depth first.

mod guess;
mod state;

use fearless_simd::Simd;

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
#[inline(always)]
pub(super) fn solve<S: Simd>(simd: S, board: &Bitboard) -> Solutions {
    let mut guesser = Guesser::Quick;
    let mut budget = FIRST_BUDGET;
    loop {
        let mut attempt = Attempt { simd, guesser: &mut guesser, budget, found: Solutions::None };
        attempt.explore(State::new(simd, board));
        if attempt.budget > 0 {
            return attempt.found;
        }
        guesser.start_learning();
        budget *= 2;
    }
}

struct Attempt<'a, S> {
    simd: S,
    guesser: &'a mut Guesser,
    /// How many more contradictions it may meet.
    budget: u64,
    found: Solutions,
}

impl<S: Simd> Attempt<'_, S> {
    /// Adds the solutions of `state` to those found. Each level of recursion fills a cell.
    fn explore(&mut self, mut state: State<S>) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                while self.budget > 0 && !matches!(self.found, Solutions::Multiple(..)) {
                    let Some(open) = state.deduce() else {
                        self.budget -= 1;
                        return self.guesser.note_contradiction();
                    };
                    let board = state.board();
                    match self.guesser.guess(&board, open) {
                        Some(guess) => self.explore(state.split_off(guess)),
                        None => return self.found.add(board.to_grid(self.simd)),
                    }
                }
            },
        );
    }
}
