//! What the command line and the REPL both say.

pub mod json;
pub mod lessons;
pub mod position;
pub mod steps;
pub mod verdict;
