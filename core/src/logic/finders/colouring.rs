//! Simple colouring. Across a house with two places for a digit the colour changes, so in a web of
//! such houses the digit fills all the cells of one colour and none of the other.

use itertools::Itertools;

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use crate::board::{Candidates, Cell, Cells, Digit, House, Marks};
use crate::logic::{Colouring, Pattern};

pub(crate) fn simple(grid: &CandidateGrid, findings: &mut Findings) {
    for digit in grid.digits_with_a_pattern() {
        for root in grid.marks.places(digit) {
            let web = web_from(grid.marks, digit, root);
            for end in web.iter().filter(|end| end.houses.len() >= 2) {
                let ends = Cells::from(root) | end.cell;
                if end.houses.len() % 2 == 1 {
                    // One end is the digit, so no cell that sees both is.
                    end.offer(digit, ends.common_peers(), None, findings);
                } else if root.peers().contains(end.cell) {
                    // The ends have one colour and cannot both be the digit, so that colour is not.
                    end.offer(digit, end.colours[0], Some(ends), findings);
                    let whole = Path::union(&web, end.cell);
                    whole.offer(digit, whole.colours[0], Some(ends), findings);
                }
            }
        }
    }
}

/// The way from the root, which has the first colour, to `cell`.
#[derive(Clone)]
struct Path {
    cell: Cell,
    houses: Vec<House>,
    colours: [Cells; 2],
}

impl Path {
    fn union(paths: &[Self], cell: Cell) -> Self {
        Self {
            cell,
            houses: paths.iter().filter_map(|path| path.houses.last().copied()).collect_vec(),
            colours: [0, 1].map(|colour| paths.iter().map(|path| path.colours[colour]).collect()),
        }
    }

    fn offer(&self, digit: Digit, targets: Cells, clash: Option<Cells>, findings: &mut Findings) {
        let Self { houses, colours, .. } = self;
        let targets = if clash.is_some() { targets } else { targets - colours[0] - colours[1] };
        findings.offer(Candidates::of(digit, targets), houses.len(), || {
            Pattern::Colouring(Colouring {
                digit,
                houses: houses.clone(),
                colours: *colours,
                clash,
            })
        });
    }
}

/// The shortest path to each cell that can be coloured from `root`.
fn web_from(marks: &Marks, digit: Digit, root: Cell) -> Vec<Path> {
    let mut web = vec![Path { cell: root, houses: vec![], colours: [root.into(), Cells::NONE] }];
    let mut coloured = Cells::from(root);
    let mut next = 0;
    while let Some(&Path { cell, .. }) = web.get(next) {
        for house in cell.houses() {
            let partner = (marks.places_in(house, digit) - cell).only();
            if let Some(partner) = partner.filter(|&partner| !coloured.contains(partner)) {
                let mut path = Path { cell: partner, ..web[next].clone() };
                path.houses.push(house);
                path.colours[path.houses.len() % 2] |= partner;
                coloured |= partner;
                web.push(path);
            }
        }
        next += 1;
    }
    web
}
