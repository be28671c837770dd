//! The patterns that are seen at a glance rather than followed link by link.

use super::cited::confining;
use crate::board::{Candidates, Cell, Cells, Digit, Digits, House, Marks};
use crate::explain::argument::{Argument, Focus};
use crate::explain::claim::Connective;
use crate::explain::statement::{Conclusion, Premise};
use crate::logic::{Colouring, Fish, SueDeCoq};

pub(super) fn intersection(
    digit: Digit,
    base: House,
    cover: House,
    marks: &Marks,
    named: Candidates,
) -> Argument {
    let (digits, cells) = (digit.into(), marks.places_in(base, digit));
    let mut argument = Argument::new(marks, named, Focus::In(base));
    argument
        .state(Premise::Confined { houses: vec![base], digits, cells })
        .citing(confining(digits, &[base], marks))
        .so(Conclusion::UsedUp { cells, digits, houses: vec![cover] })
        .conclude();
    argument
}

pub(super) fn naked_subset(
    cells: Cells,
    digits: Digits,
    marks: &Marks,
    named: Candidates,
) -> Argument {
    let houses = houses_losing(cells, named);
    let mut argument = Argument::new(marks, named, Focus::In(houses[0]));
    argument
        .state(Premise::Limited { cells, digits })
        .so(Conclusion::UsedUp { cells, digits, houses })
        .conclude();
    argument
}

pub(super) fn hidden_subset(
    house: House,
    cells: Cells,
    digits: Digits,
    marks: &Marks,
    named: Candidates,
) -> Argument {
    let mut argument = Argument::new(marks, named, Focus::In(house));
    argument
        .state(Premise::Confined { houses: vec![house], digits, cells })
        .citing(confining(digits, &[house], marks))
        .so(Conclusion::Fill { cells, digits })
        .conclude();
    argument
}

pub(super) fn fish(fish: &Fish, marks: &Marks, named: Candidates) -> Argument {
    let mut argument = Argument::new(marks, named, Focus::On(fish.digit));
    argument
        .state(Premise::Covered(fish.clone()))
        .citing(confining(fish.digit.into(), &fish.bases, marks))
        .state(Conclusion::CoversUsedUp(fish.clone()));
    if fish.fins.is_empty() {
        argument.conclude();
    } else {
        argument.add(Connective::EitherWay, Conclusion::Takes(named));
        // Without its fins, a sashimi fish would fall apart into singles.
        let is_thin = |&base: &House| (marks.places_in(base, fish.digit) - fish.fins).len() < 2;
        argument.variety = fish.bases.iter().any(is_thin).then_some("sashimi");
    }
    argument
}

pub(super) fn colouring(colouring: &Colouring, marks: &Marks, named: Candidates) -> Argument {
    let &Colouring { digit, ref houses, colours, clash } = colouring;
    let mut argument = Argument::new(marks, named, Focus::On(digit));
    argument
        .state(Premise::Conjugates { digit, houses: houses.clone() })
        .hence(Conclusion::Colours { digit, colours });
    let (variety, finding) = match clash.zip(clash.and_then(|cells| cells.shared_houses().next())) {
        Some((cells, house)) => {
            let second = Candidates::of(digit, colours[1]);
            ("wrap", Conclusion::ColourClash { cells, house, second })
        }
        None => ("trap", Conclusion::SeeBothColours(named.cells())),
    };
    argument.variety = Some(variety);
    argument.state(finding).conclude();
    argument
}

pub(super) fn remote_pair(
    digits: Digits,
    path: &[Cell],
    marks: &Marks,
    named: Candidates,
) -> Argument {
    let ends = [path[0], path[path.len() - 1]];
    let mut argument = Argument::new(marks, named, Focus::From(ends[0]));
    argument
        .state(Premise::BivaluePath { digits, path: path.to_vec() })
        .so(Conclusion::Alternate { digits, ends })
        .conclude();
    argument
}

pub(super) fn sue_de_coq(pattern: &SueDeCoq, marks: &Marks, named: Candidates) -> Argument {
    let &SueDeCoq { core, wings } = pattern;
    let cells = core | wings[0].1 | wings[1].1;
    let in_both = wings[0].2 & wings[1].2 & marks.digits_of(core);
    let sectors = wings.map(|(house, _, digits)| (house, digits - in_both));
    let mut argument = Argument::new(marks, named, Focus::In(wings[1].0));
    argument
        .state(Premise::Limited { cells, digits: marks.digits_of(cells) })
        .state(Conclusion::JustEnough { cells, sectors, in_both })
        .conclude();
    argument
}

/// The fewest houses that hold all of `cells` and, between them, all of `removed`.
pub(super) fn houses_losing(cells: Cells, removed: Candidates) -> Vec<House> {
    let holds_all = |house: &House| removed.cells().is_within(house.cells());
    let one = cells.shared_houses().rev().find(holds_all);
    one.map_or_else(|| cells.shared_houses().collect(), |house| vec![house])
}
