//! Words for the earlier removals that an argument relies on.

use std::fmt;

use itertools::Itertools;

use super::phrases::one_of;
use crate::explain::causes::{Agent, Reminder};
use crate::words::{capitalised, located, taken};

/// `Step 1 took 8 from r4c1. You crossed out 3 in r4c3.`
pub(super) fn sentences<'a>(reminders: impl IntoIterator<Item = &'a Reminder>) -> String {
    reminders.into_iter().map(sentence).join(" ")
}

fn sentence(&Reminder { removed, agent, certainty, is_same_step }: &Reminder) -> String {
    let subject = if is_same_step { "It also".to_owned() } else { capitalised(&agent.to_string()) };
    match (agent, certainty) {
        (Agent::Hand, _) => format!("You crossed out {}.", located(removed)),
        (_, None) => format!("{subject} took {}.", taken(removed)),
        (_, Some(certainty)) => {
            format!("{subject} showed that {}, which takes {}.", one_of(certainty), taken(removed))
        }
    }
}

impl fmt::Display for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(number) => write!(f, "step {number}"),
            Self::Earlier(Some(technique)) => write!(f, "an earlier {} step", technique.name()),
            Self::Earlier(None) => f.write_str("earlier steps"),
            Self::Hand => f.write_str("your own hand"),
            Self::Input => f.write_str("an earlier crossing-out"),
        }
    }
}
