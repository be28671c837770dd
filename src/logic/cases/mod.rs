//! Proof by cases. `search` finds a small `outline` of suppositions, with a `lookahead` that
//! follows many at once and keeps no steps. A `draft` then fills in the steps that each case needs.
//! `selection` chooses the cell to guess in.

mod branch;
mod constraints;
mod derivation;
mod draft;
mod lanes;
mod lookahead;
mod matchings;
mod nets;
mod outline;
mod proof;
mod prover;
mod search;
mod selection;
mod slots;
mod splits;
mod trail;

pub(super) use nets::exhaust_nets;
pub(super) use prover::Prover;
