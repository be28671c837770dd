//! Almost locked sets: cells of a house with one candidate more than cells. Such a set lacks
//! exactly one of its digits, so when one is ruled out it holds all the others.

use itertools::{Itertools, iproduct};

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use super::graph::{Graph, Hop, Indexes};
use crate::board::{Candidates, Cell, Cells, Digit, Digits};
use crate::logic::{Pattern, Strength, Wing};

const MOST_SETS: usize = 8;

/// Two sets that cannot both hold one digit, so that one of them holds another. Every pair is
/// tried, since what a loop of two sets removes depends on all their cells.
pub(crate) fn xz(grid: &CandidateGrid, findings: &mut Findings) {
    let graph = grid.almost_locked_sets();
    // For each strong link, its vertex for each digit.
    let by_digit = |members: &Indexes| {
        let mut by_digit = [None; 9];
        members
            .iter()
            .for_each(|&member| by_digit[graph.vertices[member].node.digit.index()] = Some(member));
        by_digit
    };
    let by_digit = graph.members.iter().map(by_digit).collect_vec();
    let mut join = |first: Hop, entry: usize| {
        let start = &graph.vertices[first.from];
        for &link in &graph.vertices[entry].strong_links {
            let Some(to) = by_digit[link][start.node.digit.index()] else { continue };
            let end = &graph.vertices[to];
            if start.targets.meets(end.targets) || end.node.cells.is_within(start.peers) {
                graph.offer(&[first, Hop { from: entry, link, to }], findings);
            }
        }
    };
    for (link, members) in graph.members.iter().enumerate() {
        for (&from, &to) in iproduct!(members, members).filter(|(from, to)| from != to) {
            let entries = graph.vertices[to].denies.iter().filter(|&&entry| entry > to);
            entries.for_each(|&entry| join(Hop { from, link, to }, entry));
        }
    }
}

pub(crate) fn xy_wing(grid: &CandidateGrid, findings: &mut Findings) {
    grid.almost_locked_sets().offer_chains(3..=3, findings);
}

pub(crate) fn chain(grid: &CandidateGrid, findings: &mut Findings) {
    grid.almost_locked_sets().offer_chains(4..=MOST_SETS, findings);
}

/// Each candidate of a stem cell takes a digit from a set, and all those sets then hold `digit`.
pub(crate) fn death_blossom(grid: &CandidateGrid, findings: &mut Findings) {
    let (marks, graph) = (grid.marks, grid.almost_locked_sets());
    for stem in marks.empty_cells() {
        let options = marks.digits(stem);
        let petals = options.iter().map(|option| petals(graph, stem, option)).collect_vec();
        for digit in (Digits::ALL - options).iter().filter(|_| petals.len() > 1) {
            let reach = |petals: &Vec<Petal>| -> Cells {
                petals
                    .iter()
                    .filter(|petal| petal.digit == digit)
                    .map(|petal| petal.peers)
                    .collect()
            };
            let targets =
                petals.iter().map(reach).fold(marks.places(digit), |all, some| all & some);
            for target in targets {
                let serves = |petal: &&Petal| petal.digit == digit && petal.peers.contains(target);
                let smallest = petals.iter().filter_map(|petals| {
                    petals.iter().filter(serves).min_by_key(|petal| petal.cells.len())
                });
                offer_blossom(stem, options, digit, &smallest.collect_vec(), findings);
            }
        }
    }
}

/// A set of `cells` that holds `digit`, in a cell that all of `peers` see.
struct Petal {
    cells: Cells,
    digit: Digit,
    peers: Cells,
}

/// What the sets would hold if `stem` were `option`.
fn petals(graph: &Graph, stem: Cell, option: Digit) -> Vec<Petal> {
    let mut petals = Vec::new();
    let denied =
        graph.vertices.iter().filter(|at| at.node.digit == option && at.peers.contains(stem));
    for &link in denied.flat_map(|vertex| &vertex.strong_links) {
        if let Strength::Cells(cells) = graph.strong_links[link].strength {
            let held = graph.members[link].iter().map(|&member| &graph.vertices[member]);
            let useful = held.filter(|at| at.node.digit != option && !at.targets.is_empty());
            petals.extend(useful.map(|at| Petal { cells, digit: at.node.digit, peers: at.peers }));
        }
    }
    petals
}

fn offer_blossom(
    stem: Cell,
    options: Digits,
    digit: Digit,
    petals: &[&Petal],
    findings: &mut Findings,
) {
    let targets = petals.iter().fold(Cells::ALL, |targets, petal| targets & petal.peers);
    let cells: Cells = petals.iter().map(|petal| petal.cells).collect();
    findings.offer(Candidates::of(digit, targets), cells.len() + 1, || {
        let pincers = options.iter().zip(petals.iter().map(|petal| petal.cells)).collect();
        Pattern::Wing(Wing { pivot: stem, digit, pincers })
    });
}
