//! Proof by cases. A search finds a small outline of suppositions, and then the steps that each
//! case needs are filled in.

mod derivation;
mod draft;
mod lanes;
mod lookahead;
mod matchings;
mod outline;
mod prover;
mod search;
mod trail;

pub(super) use prover::Prover;
