//! A fact with one option left.

use super::{Findings, Scene};
use crate::board::Marks;
use crate::logic::{Fact, Pattern};

pub(crate) fn naked(scene: &Scene, findings: &mut Findings) {
    among(Fact::all().take(81), scene.marks, findings);
}

pub(crate) fn hidden(scene: &Scene, findings: &mut Findings) {
    among(Fact::all().skip(81), scene.marks, findings);
}

fn among(facts: impl Iterator<Item = Fact>, marks: &Marks, findings: &mut Findings) {
    facts.for_each(|fact| {
        if let Some(placed) = fact.single(marks) {
            findings.push(placed.rivals(), Pattern::Single { fact, placed });
        }
    });
}
