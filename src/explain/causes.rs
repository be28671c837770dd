//! Why candidates are gone that no digit on the page rules out.

use itertools::Itertools;

use crate::board::{Candidate, Candidates, Grid, Marks};
use crate::logic::Technique;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The step with this number, in the list being shown.
    Step(usize),
    /// A step of an earlier move, or with no technique, several.
    Earlier(Option<Technique>),
    Hand,
    /// It was crossed out in the position as it was read.
    Input,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Causes(Vec<(Candidates, Cause)>);

impl Causes {
    pub(crate) fn record(&mut self, removed: Candidates, cause: Cause) {
        self.0.push((removed, cause));
    }

    /// `Step 1 took 8 from r4c1. You crossed out 3 in r4c3.`: where those of the `relevant`
    /// candidates went that `grid` alone would leave.
    pub(super) fn tell(&self, relevant: Candidates, grid: &Grid) -> Option<String> {
        self.0.iter().find(|(by_cause, _)| by_cause.meets(&relevant))?;
        let removed = relevant & *Marks::new(grid).candidates();
        let mut told: Vec<(Candidates, Cause)> = Vec::new();
        for &(by_cause, cause) in self.0.iter().filter(|(by_cause, _)| by_cause.meets(&removed)) {
            match (told.last_mut(), cause) {
                (Some((earlier, merged @ Cause::Earlier(_))), Cause::Earlier(_)) => {
                    (*earlier, *merged) = (*earlier | (by_cause & removed), Cause::Earlier(None));
                }
                _ => told.push((by_cause & removed, cause)),
            }
        }
        (!told.is_empty())
            .then(|| told.iter().map(|&(removed, cause)| cause.sentence(removed)).join(" "))
    }

    /// `r5c1`, `an earlier naked pair step`: what keeps a digit out of an empty cell, if anything.
    pub(crate) fn agent(&self, grid: &Grid, candidate: Candidate) -> Option<String> {
        let cause = || self.0.iter().find(|(removed, _)| removed.contains(candidate));
        let on_the_page = grid.blocker(candidate).map(|(holder, _)| holder.to_string());
        on_the_page.or_else(|| cause().map(|(_, cause)| cause.agent()))
    }
}

impl Cause {
    fn agent(self) -> String {
        match self {
            Self::Step(number) => format!("step {number}"),
            Self::Earlier(Some(technique)) => format!("an earlier {} step", technique.name()),
            Self::Earlier(None) => "earlier steps".to_owned(),
            Self::Hand => "your own hand".to_owned(),
            Self::Input => "the marks you loaded".to_owned(),
        }
    }

    fn sentence(self, removed: Candidates) -> String {
        match self {
            Self::Hand => format!("You crossed out {}.", words::located(removed)),
            Self::Input => format!("The marks you loaded leave out {}.", words::located(removed)),
            _ => format!("{} took {}.", words::capitalised(&self.agent()), words::taken(removed)),
        }
    }
}
