//! The patterns that rely on the puzzle having one solution.

use super::patterns::houses_losing;
use crate::board::{Candidate, Candidates, HouseKind, Marks};
use crate::explain::argument::{Argument, Focus};
use crate::explain::statement::{Conclusion, Premise};
use crate::logic::{Rectangle, RectangleKind, Technique};

pub(super) fn rectangle(
    rectangle: &Rectangle,
    technique: Technique,
    marks: &Marks,
    named: Candidates,
) -> Argument {
    let &Rectangle { corners, digits, roof, ref kind, .. } = rectangle;
    let floor = corners - roof;
    let focus = Focus::from_first(floor);
    let extras = marks.digits_of(roof) - digits;
    let mut argument = Argument::new(marks, named, focus);
    argument.state(Conclusion::OneSolution).state(Conclusion::Deadly { cells: corners, digits });
    let entries: Candidates =
        marks.grid().placed().filter(|entry| floor.contains(entry.cell)).collect();
    if !entries.is_empty() {
        argument.state(Premise::Entered(entries.cells())).citing(entries);
    }
    if entries.cells() != floor {
        let cells = floor - entries.cells();
        let digits = if entries.is_empty() { digits } else { marks.digits_of(cells) };
        argument.state(Premise::Limited { cells, digits });
    }
    let is_side_by_side = roof.len() == 2 && roof.shared_houses().next().is_some();
    let escapes = Conclusion::OneOf(Candidates::of(extras, roof) & *marks.candidates());
    let variety = match *kind {
        RectangleKind::OneCorner => {
            argument.so(Conclusion::SomethingElse(roof));
            "type 1"
        }
        RectangleKind::OneDigit(_) => {
            argument.and(Premise::Extras { cells: roof, digits, extras }).so(escapes);
            if is_side_by_side { "type 2" } else { "type 5" }
        }
        RectangleKind::Subset { cells, digits: used } => {
            let houses = houses_losing(cells | roof, named);
            argument
                .so(Conclusion::SomethingElse(roof))
                .state(Premise::Extras { cells: roof, digits, extras })
                .and(Premise::Limited { cells, digits: marks.digits_of(cells) })
                .state(Conclusion::JoinsSubset { roof, cells, digits: used, houses });
            "type 3"
        }
        RectangleKind::Cornered { digit, ref houses } => {
            let cells = houses.iter().map(|&house| marks.places_in(house, digit)).collect();
            argument.and(Premise::Confined { houses: houses.clone(), digits: digit.into(), cells });
            if let Some(tried) = named.iter().next() {
                let alike = named.cells() - tried.cell;
                argument.state(Conclusion::WouldBeDeadly { tried, corners, digits, alike });
            }
            if is_side_by_side { "type 4" } else { "type 6" }
        }
    };
    argument.variety = (technique != Technique::HiddenRectangle).then_some(variety);
    argument.conclude();
    argument
}

pub(super) fn bug(extra: Candidate, marks: &Marks, named: Candidates) -> Argument {
    let mut argument = Argument::new(marks, named, Focus::In(extra.cell.house(HouseKind::Box)));
    argument
        .state(Conclusion::OneSolution)
        .state(Premise::AllBivalueBut(extra))
        .state(Conclusion::WouldPairUp(extra))
        .hence(Conclusion::OneOf(extra.into()))
        .conclude();
    argument
}
