//! Sue de Coq. Where a line crosses a box, a core of cells is joined by a wing in each house. A
//! digit fits once among them, or twice if both wings have it and the core has not. When that
//! gives just enough digits for the cells, every one of them is used.

use itertools::{Itertools, iproduct};

use super::candidate_grid::CandidateGrid;
use super::findings::Findings;
use super::locked_sets;
use crate::board::{Candidates, Cells, Digits, House, HouseKind, Marks};
use crate::logic::{Pattern, SueDeCoq};

pub(crate) fn find(grid: &CandidateGrid, findings: &mut Findings) {
    let marks = grid.marks;
    let lines = HouseKind::Row.houses().chain(HouseKind::Column.houses());
    for (line, block) in iproduct!(lines, HouseKind::Box.houses()) {
        let crossing = line.cells() & block.cells() & marks.empty_cells();
        let cores = crossing.iter().map(|cell| crossing - cell).chain([crossing]);
        for core in cores.filter(|core| core.len() >= 2) {
            let core_digits = marks.digits_of(core);
            if core_digits.len() < core.len() + 2 {
                continue;
            }
            let [in_line, in_box] = [line, block].map(|house| wings(marks, house, core));
            for (&(a, a_digits), &(b, b_digits)) in iproduct!(&in_line, &in_box) {
                let cell_count = core.len() + a.len() + b.len();
                let room = (core_digits | a_digits).len() + (b_digits - core_digits).len();
                if room != cell_count || a.meets(b) || (a_digits & b_digits).meets(core_digits) {
                    continue;
                }
                let wings = [
                    (line, a, a_digits | (core_digits - b_digits)),
                    (block, b, b_digits | (core_digits - a_digits)),
                ];
                let used_up = |&(house, cells, digits): &(House, Cells, Digits)| {
                    Candidates::of(digits, house.cells() - core - cells)
                };
                let rules_out = wings.iter().map(used_up).collect();
                findings
                    .offer(rules_out, cell_count, || Pattern::SueDeCoq(SueDeCoq { core, wings }));
            }
        }
    }
}

/// The sets of other cells in `house` that bring fewer new digits than cells, with their digits.
fn wings(marks: &Marks, house: House, core: Cells) -> Vec<(Cells, Digits)> {
    let core_digits = marks.digits_of(core);
    let mut options = locked_sets::undecided(locked_sets::digits_by_cell(marks, house));
    for index in house.cells().iter().positions(|cell| core.contains(cell)) {
        options[index] = 0;
    }
    let mut wings = Vec::new();
    locked_sets::confined(options, 1..=5, 3, |cells, digits| {
        let digits = Digits(digits);
        if (digits - core_digits).len() < cells.count_ones() as usize {
            wings.push((locked_sets::cells_of(house, cells), digits));
        }
    });
    wings
}
