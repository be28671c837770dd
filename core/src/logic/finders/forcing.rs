//! Forcing chains and nets: suppose a candidate, follow singles and locked candidates, and reach a
//! fact with no option left.

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use super::trial::{Linking, Trial};
use crate::logic::Pattern;

pub(crate) fn chains(grid: &CandidateGrid, findings: &mut Findings) {
    offer_all(grid, Linking::Chain, findings);
}

pub(crate) fn nets(grid: &CandidateGrid, findings: &mut Findings) {
    offer_all(grid, Linking::Net, findings);
}

fn offer_all(grid: &CandidateGrid, linking: Linking, findings: &mut Findings) {
    let mut trial = Trial::new(grid, linking);
    for assumed in grid.marks.candidates().iter() {
        if let Some(forcing) = trial.refutation(assumed) {
            findings.push(assumed.into(), Pattern::Forcing(forcing));
        }
    }
}
