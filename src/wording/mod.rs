//! The core's answers in plain sentences, which every front end shares.
//!
//! No sentence here names a command or a key. A front end adds those, in its own terms.

pub mod effects;
mod games;
mod opening;
mod playing;
mod practice;
mod refusals;
mod review;
mod stats;
mod verdict;

pub use games::{not_resumed, notice, saved_game, still_unsaved, unreadable, unsaved};
pub use opening::{daily_name, opening, own_digits, reading};
pub use playing::{
    HAS_A_MISTAKE, INTERRUPTED, NO_PUZZLE, NO_STEP_TO_PASS, NOTHING_TO_REDO, SOLVED, redid, undid,
    wrongly_filled,
};
pub use practice::{ONE_ANSWER, marking, question, score};
pub use refusals::{clashes, refusal, sentence, stuck};
pub use review::{ReviewWords, clock};
pub use stats::{Alphabet, stats};
pub use verdict::Verdict;
