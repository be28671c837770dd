//! Telling which digits a cell holds, large and small. `examples/train_digits` makes the weights.

mod classify;
mod guess;
mod marks;
mod matrix;
mod network;
mod patch;

pub use classify::Patches;
pub use guess::{Guess, weighed};
pub use marks::SmallMarks;
