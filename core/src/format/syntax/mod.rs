//! The ways of writing that several formats share.

mod document;
pub mod fields;
pub mod gap;
mod json;
pub mod layers;
mod line;
pub mod link;
mod literal;
pub mod lz_string;
pub mod margins;
mod row;
pub mod run;
pub mod split;
pub mod tags;
mod tidy;
pub mod token;
mod tree;
mod value;
pub mod variants;

pub use document::Document;
pub use fields::{Delimiter, Fields};
pub use line::Line;
pub use row::{Beside, Row, SHORTEST_ROW, SHORTEST_SLIP, Style, letters};
pub use tidy::without_colours;
pub use token::{FEWEST_CELLS, FEWEST_GIVENS, Token, has_coordinates, is_cell};
pub use tree::{Batch, Step, Tree};
pub use value::{Shape, Value};
