//! Forcing chains and nets.

use crate::board::{Candidate, Candidates, Marks};
use crate::explain::argument::{Argument, Focus};
use crate::explain::statement::{Conclusion, Implication, Literal, Outcome};
use crate::logic::{Fact, Forcing, Node, Strength};

pub(super) fn forcing(forcing: &Forcing, marks: &Marks, named: Candidates) -> Argument {
    let &Forcing { assumed, ref links, broken } = forcing;
    let mut argument = Argument::new(marks, named, Focus::From(assumed.cell));
    argument.state(Conclusion::Denied(assumed.into()));
    refute(assumed, links, broken.span(), Outcome::DeadEnd(broken), &mut argument);
    argument
}

/// Follows `links` from `assumed` until nothing is left of `last`, which has that `ending`. Only
/// what is true is numbered: each link of a net rules out too much to count.
pub(super) fn refute(
    assumed: Candidate,
    links: &[(Fact, Node)],
    last: Candidates,
    ending: Outcome,
    argument: &mut Argument,
) {
    let left = *argument.marks.candidates();
    let implication = |known: &[Node], lost, outcome| Implication {
        conditions: conditions(known, lost),
        off: Literal { candidates: lost, number: None },
        outcome,
    };
    let mut known = vec![Node::from(assumed)];
    for &(fact, node) in links {
        let strength = match fact {
            Fact::Cell(cell) => Strength::Cells(cell.into()),
            Fact::Place(digit, house) => Strength::Places(digit, house),
        };
        let on = literal(node, known.len());
        let outcome = Outcome::Forces { on, strength, letter: None };
        argument.state(implication(&known, (fact.span() & left) - on.candidates, outcome));
        known.push(node);
    }
    argument.state(implication(&known, last & left, ending)).state(Conclusion::Refuted(assumed));
}

fn literal(node: Node, index: usize) -> Literal {
    Literal { candidates: node.candidates(), number: Some(index + 1) }
}

/// Few of the `known` truths that between them rule out `lost`, in the order they were found.
fn conditions(known: &[Node], mut lost: Candidates) -> Vec<Literal> {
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
    used.into_iter().map(|index| literal(known[index], index)).collect()
}
