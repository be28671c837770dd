//! The core's answers in plain sentences, which every front end shares.
//!
//! No sentence here names a command or a key. A front end adds those, in its own terms.

mod games;
mod practice;
mod refusals;
mod review;
mod stats;
mod verdict;

pub use games::{notice, saved_game, unreadable, unsaved};
pub use practice::{marking, question, score};
pub use refusals::{clashes, refusal, sentence, stuck};
pub use review::{ReviewWords, clock};
pub use stats::{Alphabet, stats};
pub use verdict::Verdict;
