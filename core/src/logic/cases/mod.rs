//! Proof by cases. `search` finds a small tree of suppositions, led by a `lookahead` that follows
//! many at once and keeps no steps. A `draft` then fills in the steps that each case needs.

mod branch;
mod draft;
mod lookahead;
mod prover;
mod search;
mod trail;

pub(super) use prover::Prover;
