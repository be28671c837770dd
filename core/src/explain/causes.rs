//! Why candidates are gone that no digit on the board rules out, and what the reader knows of it.

use std::sync::Arc;

use super::argue::ArguedStep;
use super::argument::rules_out;
use crate::board::{Candidate, Candidates, Cells};
use crate::logic::Technique;

/// The history of a position, as far as explanations need it.
#[derive(Clone, Debug)]
pub(crate) struct Causes {
    pub(super) givens: Cells,
    removals: Vec<(Candidates, Source)>,
    /// The removals by steps that no words have named.
    untold: Candidates,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// A step, with its number if it is in the list being shown.
    Step(Arc<ArguedStep>, Option<usize>),
    Hand,
    /// It came with the position: from loaded marks, or from a saved game, which holds no causes.
    Input,
}

/// A source, with only what a sentence needs in order to name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Agent {
    Step(usize),
    /// A step of an earlier move, or with no technique, several.
    Earlier(Option<Technique>),
    Hand,
    Input,
}

/// What an explanation says of removals that it relies on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reminder {
    pub removed: Candidates,
    pub agent: Agent,
    /// If no words have named the removals yet, their reason: the step showed that one of these
    /// candidates is true.
    pub certainty: Option<Candidates>,
    /// Whether the reminder before it gave a reason from the same step.
    pub is_same_step: bool,
}

impl Causes {
    pub(crate) const fn new(givens: Cells, untold: Candidates) -> Self {
        Self { givens, removals: Vec::new(), untold }
    }

    pub(crate) fn record(&mut self, removed: Candidates, source: Source) {
        if !removed.is_empty() {
            self.removals.push((removed, source));
        }
    }

    /// Notes that the words of a step in the list being shown have been read.
    pub(super) fn read(&mut self, argued: &ArguedStep, number: usize) {
        self.untold = argued.untold_after(self.untold);
        if argued.step.placement().is_none() {
            self.record(argued.step.effect, Source::Step(Arc::new(argued.clone()), Some(number)));
        }
    }

    /// Notes that words have named these removals.
    pub(super) fn tell(&mut self, removals: Candidates) {
        self.untold -= removals;
    }

    /// Starts a new list of steps. Those of the old one can no longer be named by number.
    pub(super) fn forget_numbers(&mut self) {
        for (_, source) in &mut self.removals {
            if let Source::Step(_, number) = source {
                *number = None;
            }
        }
    }

    pub(super) fn source(&self, candidate: Candidate) -> Option<&Source> {
        self.removals.iter().find(|(removed, _)| removed.contains(candidate)).map(|(_, it)| it)
    }

    /// Where the `relied_on` candidates went, in the order they did.
    pub(super) fn reminders(&self, mut relied_on: Candidates) -> Vec<Reminder> {
        let mut reminders: Vec<Reminder> = Vec::new();
        for (removed, source) in &self.removals {
            if relied_on.is_empty() {
                break;
            }
            let (mut removed, agent) = (*removed & relied_on, source.agent());
            relied_on -= removed;
            let with_reasons = source.account_for(removed & self.untold);
            removed -= with_reasons.iter().map(|reminder| reminder.removed).collect();
            // The steps of earlier moves share one sentence.
            match (reminders.last_mut(), agent) {
                _ if removed.is_empty() => {}
                (
                    Some(last @ Reminder { agent: Agent::Earlier(_), certainty: None, .. }),
                    Agent::Earlier(_),
                ) => (last.removed, last.agent) = (last.removed | removed, Agent::Earlier(None)),
                _ => reminders.push(Reminder {
                    removed,
                    agent,
                    certainty: None,
                    is_same_step: false,
                }),
            }
            reminders.extend(with_reasons);
        }
        reminders
    }
}

impl Source {
    pub(super) fn agent(&self) -> Agent {
        match self {
            Self::Step(_, Some(number)) => Agent::Step(*number),
            Self::Step(argued, None) => Agent::Earlier(Some(argued.step.technique())),
            Self::Hand => Agent::Hand,
            Self::Input => Agent::Input,
        }
    }

    /// Argues removals that this step made without naming them.
    fn account_for(&self, mut untold: Candidates) -> Vec<Reminder> {
        let (Self::Step(argued, _), false) = (self, untold.is_empty()) else { return Vec::new() };
        let mut reminders = Vec::new();
        for certainty in argued.argument.certainties() {
            let removed: Candidates =
                untold.iter().filter(|&it| rules_out(&certainty, it)).collect();
            if !removed.is_empty() {
                let (certainty, is_same_step) = (Some(certainty), !reminders.is_empty());
                reminders.push(Reminder { removed, agent: self.agent(), certainty, is_same_step });
                untold -= removed;
            }
        }
        reminders
    }
}
