//! The ways of writing that several formats share.

pub(super) mod brackets;
pub(super) mod cells;
pub(super) mod link;
pub(super) mod lz_string;
pub(super) mod row;
pub(super) mod shape;
pub(super) mod split;
pub(super) mod token;
