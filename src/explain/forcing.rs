//! Words for forcing chains and nets.

use super::chains::holds;
use super::{Context, Wording};
use crate::board::{Candidate, Candidates};
use crate::logic::{Fact, Forcing, Link, Node, Strength};
use crate::words::{and, counted, or};

impl Context<'_> {
    pub(super) fn forcing(&self, &Forcing { assumed, ref links, broken }: &Forcing) -> Wording {
        let options = |fact: Fact| fact.span() & *self.marks.candidates();
        let mut known = vec![Node::from(assumed)];
        let mut lines = Vec::new();
        for &(fact, to) in links {
            let lost = options(fact) - to.candidates();
            let strength = match fact {
                Fact::Cell(cell) => Strength::Cells(cell.into()),
                Fact::Place(digit, house) => Strength::Places(digit, house),
            };
            let link = Link { from: Node { cells: lost.cells(), ..to }, to, strength };
            lines.push(match &premises(&known, lost)[..] {
                [] => format!("In any case {}.", holds(to)),
                premises => format!(
                    "If {}, then {}.",
                    all_hold(premises),
                    self.consequence(premises, &link)
                ),
            });
            known.push(to);
        }
        let dead_end = match broken {
            Fact::Cell(cell) => format!("{} has no digit left", self.with_options(cell.into())),
            Fact::Place(digit, house) => {
                format!(
                    "{house} has no place for {digit}: not {}",
                    or(self.marks.places_in(house, digit))
                )
            }
        };
        lines
            .push(format!("If {}, then {dead_end}.", all_hold(&premises(&known, options(broken)))));
        let Candidate { cell, digit } = assumed;
        let conclusion = format!("That dead end takes {digit} from {cell}.");
        self.linked(&format!("{cell} cannot be {digit}."), &lines, &conclusion, || {
            let links = counted(links.len(), "forced link");
            format!("if {cell} is {digit}, then after {links}, {dead_end}. {conclusion}")
        })
    }
}

/// Few claims among those `known` that between them rule out `lost`, in the order they were made.
fn premises(known: &[Node], mut lost: Candidates) -> Vec<Node> {
    let mut used = Vec::new();
    let hits = |index: usize, lost: Candidates| (known[index].rivals() & lost).len();
    while let Some(best) = (0..known.len())
        .rev()
        .filter(|&index| hits(index, lost) > 0)
        .max_by_key(|&index| hits(index, lost))
    {
        lost -= known[best].rivals();
        used.push(best);
    }
    used.sort_unstable();
    used.into_iter().map(|index| known[index]).collect()
}

fn all_hold(claims: &[Node]) -> String {
    and(claims.iter().copied().map(holds))
}
