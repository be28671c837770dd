//! Words for the earlier removals that an argument relies on.

use std::fmt;

use itertools::Itertools;

use crate::board::Candidates;
use crate::explain::causes::{Agent, Reminder};
use crate::words::{capitalised, located, taken};

/// What took those of the candidates that are `relied_on`: `Step 1 took 8 from r4c1. You crossed
/// out 3 in r4c3.`
pub(super) fn sentences(reminders: &[Reminder], relied_on: Candidates) -> String {
    let relevant = reminders.iter().filter(|reminder| reminder.removed.meets(&relied_on));
    relevant.map(|reminder| sentence(reminder.agent, reminder.removed & relied_on)).join(" ")
}

fn sentence(agent: Agent, removed: Candidates) -> String {
    match agent {
        Agent::Hand => format!("You crossed out {}.", located(removed)),
        Agent::Input => {
            format!("Already crossed out when the puzzle was loaded: {}.", located(removed))
        }
        _ => format!("{} took {}.", capitalised(&agent.to_string()), taken(removed)),
    }
}

impl fmt::Display for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(number) => write!(f, "step {number}"),
            Self::EarlierStep(technique) => write!(f, "an earlier {} step", technique.name()),
            Self::EarlierSteps => f.write_str("earlier steps"),
            Self::Hand => f.write_str("your own hand"),
            Self::Input => f.write_str("the crossings-out that the position was loaded with"),
        }
    }
}
