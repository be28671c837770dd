//! Telling which digit a cell holds. `examples/train_digits` makes the weights.

mod classify;
mod guess;
mod matrix;
mod network;
mod patch;

pub use classify::Patches;
pub use guess::Guess;
