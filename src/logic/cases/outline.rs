//! The shape of a proof by cases.

use crate::board::{Candidate, Candidates};
use crate::logic::Fact;

/// A case without its steps.
#[derive(Clone)]
pub(super) struct Outline {
    pub supposed: Candidate,
    /// None where the steps reach a dead end.
    pub split: Option<Split>,
}

#[derive(Clone)]
pub(super) struct Split {
    /// The candidates that are left when every easy and medium step has been made.
    pub standstill: Candidates,
    pub fact: Fact,
    pub cases: Vec<Outline>,
}
