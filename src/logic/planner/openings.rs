//! The removals that might be made before a guess, though they lead to no single.

use itertools::Itertools;

use super::climb::has_a_single;
use super::survey::Survey;
use crate::board::Marks;
use crate::logic::technique::Trait;
use crate::logic::{Cancelled, Step, Technique};

/// How many steps beyond medium an opening may have.
const MOST_HARD_STEPS: usize = 3;

/// A step with more facts than this for each candidate that it removes hardly ever pays.
const MOST_FACTS_A_REMOVAL: usize = 12;

/// The easy and medium steps on offer; then the same with one harder step more each time, the one
/// that removes most for its length.
pub(super) fn openings(survey: &Survey, start: &Marks) -> Result<Vec<Vec<Step>>, Cancelled> {
    let removers = survey.removers.iter().copied().filter(|one| !one.is(Trait::OnDigits));
    let (basic, mut hard): (Vec<Technique>, Vec<_>) = removers.partition(|one| one.is_basic());
    let (mut marks, mut steps, mut openings) = (*start, Vec::new(), Vec::new());
    loop {
        while let Some(step) = survey.first_steps(&basic, &marks)?.first() {
            step.apply(&mut marks);
            steps.push(Step::clone(step));
        }
        // Taken in another order, removals may leave a single after all. That is no place to guess.
        if !openings.is_empty() && has_a_single(&marks) {
            return Ok(openings);
        }
        openings.push(steps.clone());
        if openings.len() > MOST_HARD_STEPS {
            return Ok(openings);
        }
        let mut offers = survey.all_steps(hard, &marks)?;
        offers.retain(|step| step.basis().len() <= MOST_FACTS_A_REMOVAL * step.effect.len());
        // The techniques that have nothing to offer by now are not worth asking again.
        hard = offers.iter().map(|step| step.technique()).dedup().collect();
        let thrift = |step: &Step| step.basis().len() as f32 / step.effect.len() as f32;
        let Some(step) = offers.iter().min_by(|a, b| thrift(a).total_cmp(&thrift(b))) else {
            return Ok(openings);
        };
        step.apply(&mut marks);
        steps.push(Step::clone(step));
    }
}
