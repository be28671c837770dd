//! Words for what follows.

use itertools::Itertools;

use super::exotic;
use super::phrases::one_of;
use crate::board::{Candidate, Cells, Digits, House};
use crate::explain::argument::Argument;
use crate::explain::claim::Connective;
use crate::explain::statement::{Conclusion, Refutation};
use crate::logic::{Fact, Fish};
use crate::words::{self, agreeing, and, counted, denied, taken};

pub(super) fn clause(
    conclusion: &Conclusion,
    connective: Connective,
    argument: &Argument,
) -> String {
    let named = argument.named;
    match *conclusion {
        Conclusion::Denied(candidates) => denied(candidates),
        Conclusion::Takes(removed) if connective == Connective::Which => {
            format!("takes {}", taken(removed))
        }
        Conclusion::Takes(removed) => format!("that takes {}", taken(removed)),
        Conclusion::Refuted(Candidate { cell, digit }) => {
            format!("that dead end takes {digit} from {cell}")
        }
        Conclusion::ContradictsItsStart => "that contradicts what we supposed".to_owned(),
        Conclusion::OneOf(candidates) => one_of(candidates),
        Conclusion::PivotHolds(Candidate { cell, digit }) => {
            format!("otherwise {cell} is {digit} itself")
        }
        Conclusion::SeeAll(cells) => format!("{} a house with each", share(cells)),
        Conclusion::HoldsOrSees { target: Candidate { cell, digit }, own } => {
            format!("{cell} either holds {own} or shares a house with the {digit}")
        }
        Conclusion::UsedUp { digits, ref houses, .. } if digits.len() == 1 => {
            format!("that is also the {digits} of {}", words::houses(houses))
        }
        Conclusion::UsedUp { ref houses, .. } => use_up(named.digits(), houses),
        Conclusion::Fill { .. } => "those digits fill those cells".to_owned(),
        Conclusion::CoversUsedUp(ref fish) => covers_used_up(fish, named.cells()),
        Conclusion::Colours { colours: [first, second], .. } => {
            format!("it goes either in {}, or in {}", and(first), and(second))
        }
        Conclusion::ColourClash { cells, house, .. } => {
            format!("it cannot be the first group: {} share {house}", and(cells))
        }
        Conclusion::SeeBothColours(cells) => {
            format!("{} a house with a cell of each group", share(cells))
        }
        Conclusion::Alternate { ends: [first, last], .. } => format!(
            "the digits alternate. The ends, {first} and {last}, hold one each, so a cell that \
             shares a house with both has neither"
        ),
        Conclusion::JustEnough { cells, sectors, in_both } => just_enough(cells, sectors, in_both),
        Conclusion::SectorsUsedUp(ref msls) => exotic::sectors_used_up(msls.cells),
        Conclusion::RepeatedIn { targets, .. } => exotic::repeated_in(targets),
        Conclusion::FillTargets { ref locked } => exotic::fill_targets(locked),
        Conclusion::Impossible { cells, digits, rising } => {
            exotic::impossible(cells, digits, rising)
        }
        Conclusion::HoldsOrIsReversed => {
            "either all of that holds, or just the opposite does at every link".to_owned()
        }
        Conclusion::Locked { cells } => {
            format!("{} hold all their digits but the two of the loop", and(cells))
        }
        Conclusion::OneSolution => "this relies on the puzzle having one solution".to_owned(),
        Conclusion::Deadly { cells, digits } => format!(
            "{}, a rectangle in two boxes, cannot hold just {}, or the two digits could be \
             swapped, giving a second solution",
            and(cells),
            and(digits)
        ),
        Conclusion::SomethingElse(cells) => format!("{} must be something else", words::or(cells)),
        Conclusion::JoinsSubset { digits, ref houses, .. } => format!(
            "with the corner that is something else, that makes {} cells for as many digits, so {}",
            digits.len(),
            use_up(digits, houses)
        ),
        Conclusion::WouldBeDeadly { tried: Candidate { cell, digit }, corners, digits, alike } => {
            let beside = corners & cell.peers();
            let likewise =
                (!alike.is_empty()).then(|| format!(". The same goes for {}", and(alike)));
            format!(
                "if {cell} were {digit}, then {} would be {} and {} would be {digit}: the \
                 forbidden rectangle{}",
                and(beside),
                digits - digit,
                and(corners - beside - cell),
                likewise.unwrap_or_default()
            )
        }
        Conclusion::WouldPairUp(Candidate { digit, .. }) => format!(
            "without {digit} there, each digit that a house lacks would also have two places in \
             it, and any solution could be flipped into a second"
        ),
        Conclusion::OutOfTechniques => "no technique in use leads to a digit".to_owned(),
        Conclusion::Supposed { candidate: Candidate { cell, digit }, steps: 0 } => {
            format!("suppose {cell} is {digit}. At once")
        }
        Conclusion::Supposed { candidate: Candidate { cell, digit }, steps } => {
            format!("suppose {cell} is {digit}. After {}", counted(steps, "step"))
        }
        Conclusion::DeadEnd => "that is a dead end".to_owned(),
        Conclusion::Fails { candidate, refutation } => fails(candidate, refutation),
        Conclusion::Searched { digits, .. } => {
            format!("with {}, every way of going on meets a dead end", words::or(digits))
        }
        Conclusion::Remains(Candidate { digit, .. }) => format!("only {digit} is left"),
    }
}

fn share(cells: Cells) -> String {
    format!("{} {}", and(cells), agreeing(cells.len(), "shares", "share"))
}

fn use_up(digits: Digits, houses: &[House]) -> String {
    format!("they use up the {} of {}", and(digits), words::houses(houses))
}

fn just_enough(cells: Cells, sectors: [(House, Digits); 2], in_both: Digits) -> String {
    let places = sectors.map(|(house, digits)| (digits, format!("in {house}")));
    let places = places.into_iter().chain([(in_both, "where those two cross".to_owned())]);
    let room = places.filter(|(digits, _)| !digits.is_empty()).map(|(digits, place)| {
        format!("{} {} {place}", agreeing(digits.len(), "one", "one each of"), and(digits))
    });
    format!(
        "they have room for {}. That is just enough to fill the {} cells, so they use up every one",
        room.format(", and "),
        cells.len()
    )
}

fn covers_used_up(Fish { digit, bases, covers, fins }: &Fish, targets: Cells) -> String {
    let kind = |houses: &[House]| houses.iter().map(|house| house.kind()).all_equal_value().ok();
    let (each, use_up) = match (kind(bases), kind(covers)) {
        (Some(base), Some(cover)) if base != cover => {
            let [bases, covers] = [base, cover].map(|kind| words::plural(&kind.to_string()));
            (base.to_string(), format!("those {bases} use up the {digit}s of those {covers}"))
        }
        _ => (
            format!("of the first {}", bases.len()),
            format!("{} use up the {digit}s of {}", words::houses(bases), words::houses(covers)),
        ),
    };
    let a_fin = agreeing(fins.len(), "the fin", "a fin");
    match (*fins | targets).shared_houses().next_back() {
        _ if fins.is_empty() => format!("each {each} needs its own {digit}, so {use_up}"),
        Some(house) => {
            format!("if {a_fin} is {digit}, it is the {digit} of {house}. If not, {use_up}")
        }
        None => {
            format!("if {a_fin} is {digit}, {} a house with it. If not, {use_up}", share(targets))
        }
    }
}

fn fails(Candidate { cell, digit }: Candidate, refutation: Refutation) -> String {
    let left = |broken| match broken {
        Fact::Cell(cell) => format!("{cell} with no digit"),
        Fact::Place(digit, house) => format!("{house} with no place for {digit}"),
    };
    match refutation {
        Refutation::Case { number, steps: 0, broken } => {
            format!("case {number}: {digit} in {cell} leaves {}", left(broken))
        }
        Refutation::Case { number, steps, broken } => {
            let steps = counted(steps, "step");
            format!("case {number}: {digit} in {cell} leaves {}, after {steps}", left(broken))
        }
        Refutation::Split { number, dead_ends } => {
            let dead_ends = counted(dead_ends, "dead end");
            format!("case {number}: {digit} in {cell} leads to more cases, and {dead_ends} in all")
        }
        Refutation::Singles(broken) => {
            format!("with {digit}, the moves that follow leave {}", left(broken))
        }
    }
}
