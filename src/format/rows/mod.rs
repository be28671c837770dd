//! From rows to grids: where one ends, which of its rows and columns are cells, and what they say.

pub(super) mod body;
pub(super) mod margins;
pub(super) mod run;
