//! Choosing the guess that leaves the least to read: its removals, its cases and the steps after
//! it. Each round looks closer, at fewer cells.

use std::{cmp, slice};

use itertools::Itertools;

use super::branch::Cost;
use super::nets::exhaust_nets;
use super::proof::Proof;
use super::prover::{Prospect, Prover};
use crate::board::{Grid, Marks};
use crate::logic::{Cancelled, Step};

/// How many cells are searched, and how many standstills that may take.
const SHORTLIST: usize = 32;
const SHORTLIST_BUDGET: usize = 800;

/// How many cells have their proofs written, and their sequels walked.
const FINALISTS: usize = 3;

/// What the estimate of a sequel weighs, and what its searched cost does, beside those of a proof.
/// A walk-through takes the easiest steps and not the fewest, so it is longer than a proof.
const ESTIMATED_SEQUEL: Cost = 5.0;
const SEARCHED_SEQUEL: Cost = 2.0;

/// People would rather read this many facts than a second guess.
const ANOTHER_GUESS: Cost = 100.0;

/// A cell, with a prospect for each opening: the most promising first.
struct Contender<'a> {
    prospects: Vec<Prospect<'a>>,
    /// The cost of the proof, and of what follows.
    proof: Cost,
    sequel: Cost,
}

impl Prover {
    /// The best guess, after what it needs of one of `openings`, and the facts and case steps
    /// from `start` to the solution; none if no cell is in doubt.
    ///
    /// `facts_to_finish` walks on from a position with no guess, and gives nothing if it is stuck.
    /// It may stop once it has counted past the limit that it is given.
    pub(crate) fn best_move(
        &mut self,
        start: &Marks,
        openings: &[Vec<Step>],
        solution: &Grid,
        facts_to_finish: impl Fn(&Marks, usize) -> Result<Option<usize>, Cancelled>,
    ) -> Result<Option<(Vec<Step>, usize)>, Cancelled> {
        let shortlist = self.shortlist(start, openings, solution)?;
        let may_finish = |index: &usize| {
            let mut marks = shortlist[*index].prospects[0].sequel();
            exhaust_nets(&mut marks, solution);
            marks.empty_cells().is_empty()
        };
        let finishers = (0..shortlist.len()).filter(may_finish).take(FINALISTS);
        let mut best: Option<(usize, Proof, &Prospect)> = None;
        let unfinished = shortlist.first().filter(|_| !may_finish(&0));
        let finalists = finishers
            .map(|index| (&shortlist[index], true))
            .chain(unfinished.map(|first| (first, false)));
        for (contender, may_finish) in finalists {
            let to_beat = best.as_ref().map_or(usize::MAX, |&(total, ..)| total);
            let with_another_guess = (ANOTHER_GUESS + SEARCHED_SEQUEL * contender.sequel) as usize;
            if !may_finish && with_another_guess >= to_beat {
                continue;
            }
            let proved = contender.prospects.iter().map(|one| Ok((self.fair_proof(one)?, one)));
            let smallest = proved.process_results(|all| {
                all.min_by_key(|(proof, one)| (proof.size(), one.removals.len()))
            })?;
            let Some((proof, prospect)) = smallest.filter(|(proof, _)| proof.size() < to_beat)
            else {
                continue;
            };
            let walked = if may_finish {
                facts_to_finish(&proof.sequel(), to_beat - proof.size())?
            } else {
                None
            };
            let total = proof.size() + walked.unwrap_or(with_another_guess);
            if total < to_beat {
                best = Some((total, proof, prospect));
            }
        }
        let Some((total, fair, prospect)) = best else { return Ok(None) };
        let sequel = total - fair.size();
        let proof = cmp::min_by_key(fair, self.polished_proof(prospect)?, Proof::size);
        Ok(Some((proof.steps(), proof.length() + sequel)))
    }

    /// The most promising cells, the best first.
    fn shortlist<'a>(
        &mut self,
        start: &'a Marks,
        openings: &'a [Vec<Step>],
        solution: &Grid,
    ) -> Result<Vec<Contender<'a>>, Cancelled> {
        let mut cells: Vec<Vec<Prospect>> = Vec::new();
        let all = openings.iter().flat_map(|removals| self.prospects(start, removals, solution));
        for prospect in all.sorted_by(|a, b| estimate(a).total_cmp(&estimate(b))) {
            match cells.iter_mut().find(|cell| cell[0].right.supposed == prospect.right.supposed) {
                Some(cell) => cell.push(prospect),
                None => cells.push(vec![prospect]),
            }
        }
        let (mut shortlist, end) = (Vec::new(), self.effort() + SHORTLIST_BUDGET);
        for prospects in cells.into_iter().take(SHORTLIST) {
            let Prospect { removals, right, wrong, .. } = &prospects[0];
            let proof = hard_facts(removals) + self.first_cost(wrong)?;
            let sequel = self.first_cost(slice::from_ref(right))?;
            shortlist.push(Contender { prospects, proof, sequel });
            if self.effort() >= end {
                break;
            }
        }
        let cost = |contender: &Contender| contender.proof + SEARCHED_SEQUEL * contender.sequel;
        shortlist.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        Ok(shortlist)
    }
}

fn estimate(Prospect { removals, right, wrong, .. }: &Prospect) -> Cost {
    let cases = wrong.iter().map(|branch| branch.estimate).sum::<Cost>();
    hard_facts(removals) + cases + ESTIMATED_SEQUEL * right.estimate
}

/// Easy and medium removals are not counted, since the cases would otherwise make them.
fn hard_facts(removals: &[Step]) -> Cost {
    let hard = removals.iter().filter(|step| !step.technique().is_basic());
    hard.map(|step| step.basis().len() as Cost).sum()
}
