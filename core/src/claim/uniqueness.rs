//! What it adds to a claim that the puzzle has only one solution.

use itertools::{Itertools, iproduct};

use super::basis::{Basis, Board};
use crate::board::{Candidate, Candidates, Cell, Cells, Digits, HouseKind};
use crate::logic::{Fact, Prover, Technique};

/// What the uniqueness technique `name` lets a pattern on `cells` assume.
pub(super) fn assumption(board: &Board, name: Technique, cells: Cells) -> Vec<Candidates> {
    if name == Technique::Bug {
        return out_of_the_grave(board).into_iter().collect();
    }
    let within = rectangles(board).filter(|corners| corners.is_within(cells));
    within.flat_map(|corners| out_of_the_rectangle(board, corners)).collect()
}

/// The patterns on which a strong link between candidates of `cells` could rest.
pub(super) fn patterns_around(board: &Board, name: Technique, cells: Cells) -> Vec<Basis> {
    if name == Technique::Bug {
        return vec![Basis { facts: Vec::new(), ways_out: assumption(board, name, cells) }];
    }
    let basis = |corners: Cells| Basis {
        facts: corners.iter().map(Fact::Cell).collect(),
        ways_out: out_of_the_rectangle(board, corners),
    };
    let around = rectangles(board).filter(|&corners| cells.is_within(corners));
    around.map(basis).filter(|basis| !basis.ways_out.is_empty()).collect()
}

/// Four cells in two rows, two columns and two boxes, none of them a given.
fn rectangles(board: &Board) -> impl Iterator<Item = Cells> {
    let free = board.unique_givens.map_or(Cells::NONE, |givens| givens.blanks());
    let pairs_of = |kind: HouseKind| {
        kind.houses().tuple_combinations().map(|(one, other)| one.cells() | other.cells())
    };
    let is_in_two_boxes = |corners: &Cells| {
        corners.iter().map(|cell: Cell| cell.house(HouseKind::Box)).unique().count() == 2
    };
    iproduct!(pairs_of(HouseKind::Row), pairs_of(HouseKind::Column))
        .map(|(rows, columns)| rows & columns)
        .filter(move |corners| corners.is_within(free))
        .filter(is_in_two_boxes)
}

/// If the corners held only two digits, those could be swapped. So for each two digits that could
/// fill them, one of the corners' other candidates is true.
fn out_of_the_rectangle(board: &Board, corners: Cells) -> Vec<Candidates> {
    let possible = (board.candidates() | board.placed()) & Candidates::of(Digits::ALL, corners);
    let pairs = possible.digits().iter().tuple_combinations();
    pairs
        .map(|(one, other)| Candidates::of(Digits::from(one) | other, corners))
        .filter(|deadly| (possible & *deadly).cells() == corners)
        .map(|deadly| possible - deadly)
        .filter(|ways_out| !ways_out.meets(&board.placed()))
        .collect()
}

/// If every cell and every digit of a house had just two options, any solution could be flipped
/// into another. So one of the candidates that stand in the way of that is true.
fn out_of_the_grave(board: &Board) -> Option<Candidates> {
    board.unique_givens?;
    let is_extra = |&candidate: &Candidate| {
        Fact::around(candidate).into_iter().all(|fact| board.options(fact).len() > 2)
    };
    let extras: Candidates = board.candidates().iter().filter(is_extra).collect();
    let is_a_grave = Fact::all().all(|fact| matches!((board.options(fact) - extras).len(), 0 | 2));
    let fits_the_prover = (1..=Prover::MOST_OPTIONS).contains(&extras.len());
    (is_a_grave && fits_the_prover).then_some(extras)
}
