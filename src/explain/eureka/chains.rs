//! Chains, wings and nets: `=` is a strong link, and `-` a weak one.

use std::fmt::Write;

use itertools::Itertools;

use super::names::{cells, term};
use crate::board::{Candidates, Cells, Marks};
use crate::explain::argument::Argument;
use crate::explain::statement::{Implication, Literal, Outcome};
use crate::logic::Strength;

pub(super) fn of(argument: &Argument) -> String {
    let (links, marks) = (argument.implications().collect_vec(), &argument.marks);
    let is_a_wing = links.iter().all(|link| link.on().is_some_and(|on| on.number.is_none()));
    if is_a_wing { wing(&links, marks) } else { runs(&links, marks) }
}

/// A chain is one run. A net starts another wherever a link does not rest on just the one before.
fn runs(links: &[&Implication], marks: &Marks) -> String {
    let carries_on = |before: &&Implication, link: &&Implication| {
        before.on().is_some_and(|on| link.conditions == [*on])
    };
    let run = |links: &[&Implication]| {
        let mut run = Run::default();
        let start = match &links[0].conditions[..] {
            [only] => {
                run.push('-', only.candidates);
                String::new()
            }
            several => several.iter().map(|it| literal_term(it) + " ").join("& "),
        };
        links.iter().for_each(|link| run.link(link, marks));
        let joint = if start.is_empty() { "" } else { "- " };
        let end = match links[links.len() - 1].outcome {
            Outcome::Forces { .. } => "",
            Outcome::DeadEnd(_) => " contradiction",
            Outcome::NoGuardian if run.0.is_empty() => "guardians contradiction",
            Outcome::NoGuardian => " - guardians contradiction",
            Outcome::ClosesLoop => " - loop",
        };
        format!("{start}{joint}{}{end}", run.written())
    };
    links.chunk_by(carries_on).map(run).join("; ")
}

/// A pivot of two candidates joins its pincers into a chain; a larger one has a branch for each.
fn wing(links: &[&Implication], marks: &Marks) -> String {
    let tried: Candidates =
        links.iter().flat_map(|it| &it.conditions).map(|it| it.candidates).collect();
    let own = Candidates::of(marks.digits_of(tried.cells()) - tried.digits(), tried.cells());
    if let ([first, second], true) = (links, own.is_empty())
        && let Outcome::Forces { on, strength, letter } = first.outcome
    {
        let outcome = Outcome::Forces { on: first.off, strength, letter };
        let mut run = Run::default();
        run.link(&Implication { conditions: Vec::new(), off: on, outcome }, marks);
        run.push('-', first.conditions[0].candidates);
        run.push('=', second.conditions[0].candidates);
        run.link(second, marks);
        return run.written();
    }
    let branches = links.iter().map(|link| runs(&[link], marks));
    branches.chain(own.iter().map(|it| term(it.digit, it.cell))).join(" || ")
}

fn literal_term(literal: &Literal) -> String {
    term(literal.candidates.digits(), literal.candidates.cells())
}

/// Terms, each with the link that leads to it, its digits with the links among them, and its cells.
#[derive(Default)]
struct Run(Vec<(char, String, Cells)>);

impl Run {
    fn link(&mut self, Implication { off, outcome, .. }: &Implication, marks: &Marks) {
        match *outcome {
            Outcome::Forces { on, strength: Strength::Cells(cells), .. } if cells.len() > 1 => {
                let (from, to) = (off.candidates.digits(), on.candidates.digits());
                self.0.push((
                    '-',
                    format!("{from}={}{to}", marks.digits_of(cells) - from - to),
                    cells,
                ));
            }
            Outcome::Forces { on, .. } => {
                self.push('-', off.candidates);
                self.push('=', on.candidates);
            }
            Outcome::DeadEnd(_) => self.push('-', off.candidates),
            Outcome::NoGuardian | Outcome::ClosesLoop => {}
        }
    }

    /// Links within one cell share its term.
    fn push(&mut self, link: char, candidates: Candidates) {
        let (digits, cells) = (candidates.digits().to_string(), candidates.cells());
        match self.0.last_mut() {
            _ if cells.is_empty() => {}
            Some((_, before, cell)) if *cell == cells && cells.len() == 1 => {
                before.push(link);
                before.push_str(&digits);
            }
            _ => self.0.push((link, digits, cells)),
        }
    }

    /// A digit that carries on from the term before is left out, except at the end.
    fn written(&self) -> String {
        let (mut text, mut carried) = (String::new(), None);
        for (index, (link, digits, places)) in self.0.iter().enumerate() {
            // Writing to a string cannot fail.
            if index > 0 {
                let _ = write!(text, " {link} ");
            }
            if index + 1 == self.0.len() || digits.len() > 1 || digits.chars().next() != carried {
                let _ = write!(text, "({digits})");
            }
            text += &cells(*places);
            carried = digits.chars().last();
        }
        text
    }
}
