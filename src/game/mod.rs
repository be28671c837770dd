//! A puzzle being played: its position and history, what is wrong with it, and how hard it is.

mod advice;
mod change;
mod deductions;
mod diagnosis;
mod generate;
mod history;
mod play;
mod rating;
mod state;
mod suspects;
mod symmetry;

pub use advice::{Answer, Stuck};
pub use change::Change;
pub use diagnosis::Diagnosis;
pub use generate::{Generator, Symmetry, Wish, practice_position};
pub use history::Game;
pub use play::{Refusal, Rewound};
pub use rating::{Rating, rate};
