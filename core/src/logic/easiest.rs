//! Taking the easiest steps on offer, without planning a route.

use std::rc::Rc;

use super::finders::CandidateGrid;
use super::finders::singles::fill_singles;
use super::{Level, Step, Technique};
use crate::board::{Grid, Marks};

/// Every step of the easiest technique that has any, of those that are `allowed`. The uniqueness
/// techniques find none without `unique_givens`.
pub(crate) fn easiest_steps(
    marks: &Marks,
    unique_givens: Option<&Grid>,
    allowed: &dyn Fn(Technique) -> bool,
) -> Vec<Rc<Step>> {
    let grid = CandidateGrid::new(marks, unique_givens);
    let techniques = Technique::ALL.iter().copied().filter(|&technique| allowed(technique));
    let mut offers = techniques.map(|technique| technique.steps(&grid));
    offers.find(|steps| !steps.is_empty()).unwrap_or_default()
}

/// Places singles and takes the steps that are `allowed` until there are none. Says whether it took
/// any but singles.
pub(super) fn take_all_steps(marks: &mut Marks, allowed: &dyn Fn(Technique) -> bool) -> bool {
    let mut has_removed = false;
    loop {
        fill_singles(marks);
        let steps = easiest_steps(marks, None, &|one| !one.is_single() && allowed(one));
        if steps.is_empty() {
            return has_removed;
        }
        steps.iter().for_each(|step| step.apply(marks));
        has_removed = true;
    }
}

/// Easy if singles fill the rest of the grid, medium if the basic techniques do, and else nothing.
pub(crate) fn level_to_finish(mut marks: Marks) -> Option<Level> {
    let level =
        if take_all_steps(&mut marks, &Technique::is_basic) { Level::Medium } else { Level::Easy };
    marks.empty_cells().is_empty().then_some(level)
}
