//! The ways of writing that several formats share.

mod ahead;
pub mod bounds;
pub mod brackets;
pub mod fields;
pub mod layers;
mod line;
pub mod link;
pub mod lz_string;
pub mod margins;
mod row;
pub mod split;
mod titles;
pub mod token;
pub mod variants;

pub use ahead::{Ahead, Context, ReadInner};
pub use line::Line;
pub use row::{Row, SHORTEST_ROW, SHORTEST_SLIP};
pub use token::{FEWEST_CELLS, Token, is_cell, names_a_cell};
