//! From a pattern to its argument: the one place in `explain` and `view` that knows the patterns.

mod chain_names;
mod chains;
mod cited;
mod exotic;
mod forcing;
mod guess;
mod patterns;
mod singles;
mod uniqueness;

pub(super) use guess::case;

use super::argument::{Argument, rules_out};
use crate::board::{Candidates, Marks};
use crate::logic::{Pattern, Step};

/// A step with the argument for it.
#[derive(Clone, Debug)]
pub(crate) struct ArguedStep {
    pub step: Step,
    pub argument: Argument,
}

/// Why a step is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    /// It is the way forward.
    Needed,
    /// It is one of those on offer.
    Offered,
}

impl ArguedStep {
    /// The argument names the `wanted` removals. It names others only if a later step that came to
    /// rely on them could not argue them in a sentence.
    pub(super) fn new(step: Step, marks: &Marks, wanted: Candidates, occasion: Occasion) -> Self {
        let mut named = match step.placement() {
            Some(_) => Candidates::NONE,
            None if wanted.meets(&step.effect) => wanted & step.effect,
            None => step.effect,
        };
        loop {
            let argument = argue(&step, marks, named, occasion);
            let unnamed = if named.is_empty() { named } else { step.effect - named };
            let certainties = argument.certainties();
            let can_wait = |removal| certainties.iter().any(|set| rules_out(set, removal));
            match unnamed.iter().filter(|&removal| !can_wait(removal)).collect() {
                Candidates::NONE => return Self { step, argument },
                more => named |= more,
            }
        }
    }

    /// The removals that no words have named, once this step's have been read.
    pub(crate) fn untold_after(&self, before: Candidates) -> Candidates {
        let made =
            if self.step.placement().is_none() { self.step.effect } else { Candidates::NONE };
        (before - self.argument.relies_on()) | (made - self.argument.named)
    }
}

fn argue(step: &Step, marks: &Marks, named: Candidates, occasion: Occasion) -> Argument {
    match &step.pattern {
        &Pattern::Single { fact, placed } => singles::single(fact, placed, marks),
        &Pattern::Intersection { digit, base, cover } => {
            patterns::intersection(digit, base, cover, marks, named)
        }
        &Pattern::NakedSubset { cells, digits } => {
            patterns::naked_subset(cells, digits, marks, named)
        }
        &Pattern::HiddenSubset { house, cells, digits } => {
            patterns::hidden_subset(house, cells, digits, marks, named)
        }
        Pattern::Fish(fish) => patterns::fish(fish, marks, named),
        Pattern::Colouring(colouring) => patterns::colouring(colouring, marks, named),
        Pattern::RemotePair { digits, path } => patterns::remote_pair(*digits, path, marks, named),
        Pattern::SueDeCoq(pattern) => patterns::sue_de_coq(pattern, marks, named),
        Pattern::Rectangle(rectangle) => {
            uniqueness::rectangle(rectangle, step.technique(), marks, named)
        }
        &Pattern::Bug { extra, .. } => uniqueness::bug(extra, marks, named),
        Pattern::Wing(wing) => chains::wing(wing, marks, named),
        Pattern::Chain(chain) => chains::chain(chain, step.technique(), marks, named),
        Pattern::Forcing(forcing) => forcing::forcing(forcing, marks, named),
        Pattern::Exocet(exocet) => exotic::exocet(exocet, marks, named),
        Pattern::Msls(msls) => exotic::msls(msls, marks, named),
        Pattern::Tridagon(tridagon) => exotic::tridagon(tridagon, marks, named),
        Pattern::Guess { placed, others } => {
            guess::guess(*placed, others, step.cases(), occasion == Occasion::Needed, marks)
        }
    }
}
