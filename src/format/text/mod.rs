//! From bytes to lines of plain text.

pub(super) mod binary;
pub(super) mod encoding;
pub(super) mod lines;
pub(super) mod tidy;
