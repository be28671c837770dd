//! The raw material of chains: groups of claims of which at most one can be false.

use smallvec::SmallVec;

use super::locked_sets;
use crate::board::{Cells, Digit, Digits, House, HouseKind, Marks};
use crate::logic::{Link, Node, Strength};

/// If any one of `nodes` is false, all the others are true.
#[derive(Clone)]
pub(super) struct StrongLink {
    pub nodes: SmallVec<[Node; 2]>,
    pub strength: Strength,
    /// How many facts it rests on.
    pub facts: usize,
}

impl StrongLink {
    fn of_places(digit: Digit, house: House, parts: [Cells; 2]) -> Self {
        let nodes = parts.map(|cells| Node { digit, cells }).into();
        Self { nodes, strength: Strength::Places(digit, house), facts: 1 }
    }

    fn of_cells(marks: &Marks, cells: Cells) -> Self {
        let node = |digit| Node { digit, cells: cells & marks.places(digit) };
        let nodes = marks.digits_of(cells).iter().map(node).collect();
        Self { nodes, strength: Strength::Cells(cells), facts: cells.len() }
    }

    /// A strong link of two nodes, read in each direction.
    pub(super) fn both_ways(&self) -> [Link; 2] {
        let link =
            |from, to| Link { from: self.nodes[from], to: self.nodes[to], strength: self.strength };
        [link(0, 1), link(1, 0)]
    }
}

/// The cells with two candidates.
pub(super) fn two_digit_cells(marks: &Marks) -> impl Iterator<Item = StrongLink> {
    marks.cells_with(2).iter().map(|cell| StrongLink::of_cells(marks, cell.into()))
}

/// The houses with two places for `digit`.
pub(super) fn two_place_houses(marks: &Marks, digit: Digit) -> impl Iterator<Item = StrongLink> {
    House::all().filter_map(move |house| {
        let places = marks.places_in(house, digit);
        let first = places.first()?;
        let second = (places - first).only()?;
        Some(StrongLink::of_places(digit, house, [first.into(), second.into()]))
    })
}

/// The houses whose three or more places for `digit` fall into two groups, each where a line
/// crosses a box.
pub(super) fn two_group_houses(marks: &Marks, digit: Digit) -> Vec<StrongLink> {
    let mut strong_links = Vec::new();
    for house in House::all() {
        let places = marks.places_in(house, digit);
        let Some(first) = places.first().filter(|_| (3..=6).contains(&places.len())) else {
            continue;
        };
        let crossing_kinds: &[_] = match house.kind() {
            HouseKind::Box => &[HouseKind::Row, HouseKind::Column],
            _ => &[HouseKind::Box],
        };
        let in_a_crossing = |cells: Cells| {
            cells.shared_houses().any(|other| crossing_kinds.contains(&other.kind()))
        };
        let mut splits = Vec::new();
        for (cell, &kind) in
            places.iter().flat_map(|cell| crossing_kinds.iter().map(move |kind| (cell, kind)))
        {
            let group = places & cell.house(kind).cells();
            let split = if group.contains(first) {
                [group, places - group]
            } else {
                [places - group, group]
            };
            if !splits.contains(&split) && in_a_crossing(places - group) {
                splits.push(split);
                strong_links.push(StrongLink::of_places(digit, house, split));
            }
        }
    }
    strong_links
}

/// The sets of cells in a house with one candidate more than cells, smallest first.
pub(super) fn almost_locked_sets(marks: &Marks) -> Vec<StrongLink> {
    let mut sets = Vec::new();
    for house in House::all() {
        let options = locked_sets::undecided(locked_sets::digits_by_cell(marks, house));
        locked_sets::confined(options, 1..=8, 1, |cells, digits| {
            if Digits(digits).len() > cells.count_ones() as usize {
                sets.push(locked_sets::cells_of(house, cells));
            }
        });
    }
    sets.sort_unstable_by_key(|&cells| (cells.len(), cells));
    sets.dedup();
    sets.into_iter().map(|cells| StrongLink::of_cells(marks, cells)).collect()
}
