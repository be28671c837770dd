//! The ways in which people and programs lay a puzzle out in plain text.

pub mod big;
pub mod one_line;
pub mod rows;
mod spread;
mod wide;
pub mod wrapped;
