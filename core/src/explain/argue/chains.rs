//! Chains, loops and wings: "if ... then ...", link by link.

use itertools::Itertools;

use super::chain_names;
use crate::board::{Candidate, Candidates, Cells, Marks};
use crate::explain::argument::{Argument, Focus};
use crate::explain::claim::Connective;
use crate::explain::statement::{Conclusion, Consequence, Implication, Literal, Premise};
use crate::logic::{Chain, Link, Node, Strength, Technique, Wing};

pub(super) fn chain(
    Chain { links, is_loop }: &Chain,
    technique: Technique,
    marks: &Marks,
    named: Candidates,
) -> Argument {
    // A loop can often be cut into an open chain with the same removals, which is simpler to tell.
    let mut cuts = (0..if *is_loop { links.len() } else { 1 })
        .map(|cut| [&links[cut..], &links[..cut]].concat());
    let open = cuts.find(|links| {
        let (start, end) = ends(links);
        named.is_within(&(start.rivals() & end.rivals()))
    });
    let told = open.as_ref().unwrap_or(links);
    let digits = told.iter().flat_map(|link| [link.from.digit, link.to.digit]);
    let focus =
        digits.dedup().exactly_one().map_or(Focus::from_first(told[0].from.cells), Focus::On);
    let mut argument = Argument::new(marks, named, focus);
    argument.state(Conclusion::Denied(named));
    let [first, last] = follow(told, &mut argument);
    if open.is_some() {
        argument.variety = chain_names::of_chain(told, technique);
        join_ends(told, &mut argument);
    } else {
        argument.variety = Some(chain_names::of_loop(told));
        argument.state(Implication {
            conditions: vec![last],
            off: first,
            consequence: Consequence::ClosesLoop,
        });
        conclude_loop(told, &mut argument);
    }
    argument
}

fn ends(links: &[Link]) -> (Node, Node) {
    (links[0].from, links[links.len() - 1].to)
}

/// Adds an implication for each link, and returns the two ends.
fn follow(links: &[Link], argument: &mut Argument) -> [Literal; 2] {
    let numbered =
        |node: Node, number| Literal { candidates: node.candidates(), number: Some(number) };
    let (mut conditions, mut letters) = (Vec::new(), 'A'..);
    for (link, number) in links.iter().zip((1..).step_by(2)) {
        let (off, on) = (numbered(link.from, number), numbered(link.to, number + 1));
        let consequence = forces(on, link.strength, &mut letters);
        argument.state(Implication { conditions, off, consequence });
        conditions = vec![on];
    }
    let (start, end) = ends(links);
    [numbered(start, 1), numbered(end, 2 * links.len())]
}

fn forces(
    on: Literal,
    strength: Strength,
    letters: &mut impl Iterator<Item = char>,
) -> Consequence {
    let is_a_set = matches!(strength, Strength::Cells(cells) if cells.len() > 1);
    Consequence::Forces { on, strength, letter: is_a_set.then(|| letters.next()).flatten() }
}

/// One end of an open chain is true, and each removal is a rival of both.
fn join_ends(links: &[Link], argument: &mut Argument) {
    let (start, end) = ends(links);
    let (named, either) = (argument.named, start.candidates() | end.candidates());
    if start == end {
        argument.state(Conclusion::ContradictsItsStart).so(Conclusion::OneOf(either));
    } else {
        argument.hence(Conclusion::OneOf(either));
    }
    if start.digit == end.digit && either.len() > 1 {
        argument.and(Conclusion::SeeAll(named.cells()));
    } else if start.cells != end.cells {
        for target in named.iter() {
            let own = if target.digit == start.digit { end.digit } else { start.digit };
            argument.state(Conclusion::HoldsOrSees { target, own });
        }
    }
}

/// In a loop every weak link is strong too, and every almost locked set is locked.
fn conclude_loop(links: &[Link], argument: &mut Argument) {
    argument.hence(Conclusion::HoldsOrIsReversed);
    let joints = links.iter().circular_tuple_windows().map(|(link, next): (&Link, &Link)| {
        (None, link.to.candidates() | next.from.candidates(), link.to.rivals() & next.from.rivals())
    });
    let mut certainties = joints.collect_vec();
    for link in links {
        let Strength::Cells(cells) = link.strength else { continue };
        for digit in argument.marks.digits_of(cells) - link.from.digit - link.to.digit {
            let node = Node { digit, cells: cells & argument.marks.places(digit) };
            certainties.push((Some(cells), node.candidates(), node.rivals()));
        }
    }
    let (mut unexplained, mut connective) = (argument.named, Connective::EitherWay);
    let mut locked = None;
    for (set, certainty, rivals) in certainties {
        if rivals.meets(&unexplained) {
            if let Some(cells) = set.filter(|&cells| locked.replace(cells) != Some(cells)) {
                argument.add(connective, Conclusion::Locked { cells });
                connective = Connective::So;
            }
            argument.add(connective, Conclusion::OneOf(certainty));
            connective = Connective::Next;
            argument.add(Connective::Which, Conclusion::Takes(rivals & unexplained));
            unexplained -= rivals;
        }
    }
}

pub(super) fn wing(wing: &Wing, marks: &Marks, named: Candidates) -> Argument {
    let &Wing { pivot, digit, ref pincers } = wing;
    let left = |digit, cells: Cells| Candidates::of(digit, cells) & *marks.candidates();
    let plain = |candidates| Literal { candidates, number: None };
    let mut argument = Argument::new(marks, named, Focus::From(pivot));
    argument
        .state(Conclusion::Denied(named))
        .state(Premise::Limited { cells: pivot.into(), digits: marks.digits(pivot) });
    let mut letters = 'A'..;
    for &(option, cells) in pincers {
        argument.state(Implication {
            conditions: vec![plain(Candidate::new(pivot, option).into())],
            off: plain(left(option, cells)),
            consequence: forces(plain(left(digit, cells)), Strength::Cells(cells), &mut letters),
        });
    }
    if marks.digits(pivot).contains(digit) {
        argument.state(Conclusion::PivotHolds(Candidate::new(pivot, digit)));
    }
    let holders = left(digit, pincers.iter().map(|pincer| pincer.1).collect::<Cells>() | pivot);
    argument.hence(Conclusion::OneOf(holders)).and(Conclusion::SeeAll(named.cells()));
    argument
}
