//! What holds puzzles and is none itself: JSON and other literals, XML, HTML, LaTeX and tables.

pub mod brackets;
pub mod cell_columns;
mod flow;
pub mod forum_table;
mod html;
pub mod latex;
pub mod markup;
mod opening;
pub mod quoted;
mod source;
pub mod table;
mod unclosed;
mod values;
mod xml;
