//! Filling in the steps of an outline.

use super::search::{Outline, Split};
use super::trail::Trail;
use crate::board::{Candidate, Candidates, Marks};
use crate::logic::finders::trial::Trial;
use crate::logic::{Case, Fact, Step, Strategy};

/// A case whose steps are chosen. They were found after every single and intersection before the
/// case, but only those that it `requires` will be shown.
pub(super) struct Draft {
    supposed: Candidate,
    trail: Trail,
    fact: Fact,
    cases: Vec<Self>,
    /// The candidates that must be gone before the supposition.
    requires: Candidates,
}

impl Draft {
    /// The cases within come first, since they say which steps this one needs.
    pub(super) fn new(
        &Outline { supposed, ref split }: &Outline,
        before: &Marks,
        strategy: Strategy,
    ) -> Self {
        let mut trial = Trial::of_cases(before, strategy);
        let (links, fact, cases) = match split {
            None => {
                let net = trial.refutation(supposed).expect("the search met a dead end here");
                (net.links, net.broken, Vec::new())
            }
            Some(Split { marks, fact, cases }) => {
                let cases = Vec::from_iter(cases.iter().map(|it| Self::new(it, marks, strategy)));
                let links = trial.links_against(supposed, required(*fact, &cases));
                (links.expect("the search got this far"), *fact, cases)
            }
        };
        let steps = links.into_iter().filter_map(|link| Step::of_link(link, before)).collect();
        let mut marks = *before;
        marks.place(supposed);
        let trail = Trail::made(steps, &mut marks);
        let requires = trail.requires(required(fact, &cases)) - supposed.rivals();
        Self { supposed, trail, fact, cases, requires }
    }

    /// The case as it reads in `marks`.
    pub(super) fn finished(&self, mut marks: Marks) -> Case {
        marks.place(self.supposed);
        let steps = self.trail.taken_in(&mut marks);
        let cases = self.cases.iter().map(|case| case.finished(marks)).collect();
        Case { supposed: self.supposed, steps, fact: self.fact, cases }
    }
}

/// What must be gone for `cases` to hold, and to be all that `fact` has left.
pub(super) fn required(fact: Fact, cases: &[Draft]) -> Candidates {
    let others = fact.span() - cases.iter().map(|case| case.supposed).collect();
    others | cases.iter().map(|case| case.requires).collect()
}
