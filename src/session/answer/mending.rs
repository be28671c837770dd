//! The `edit` commands that would mend faulty givens.

use itertools::Itertools;

use crate::session::reply::Suggestion;
use crate::wording::Verdict;
use crate::{Cell, Digit, Grid};

/// The commands for the likeliest slip, and for a swap even if that is less likely.
pub(super) fn how_to_mend(verdict: &Verdict) -> Vec<Suggestion> {
    let givens = verdict.position.givens();
    let swap = verdict.suspected_swap().map(|cells| swapping_back(cells, givens));
    let likeliest = verdict.diagnosis.slips.first().map(|slip| slip.cells.as_slice());
    match (likeliest, swap) {
        (Some(&[cell]), swap) => correcting(cell).into_iter().chain(swap).collect(),
        (_, Some(swap)) => vec![swap, Suggestion::new("edit r c d", "corrects any other given")],
        (_, None) => vec![
            Suggestion::new("edit r c d", "adds or corrects a given"),
            Suggestion::new("edit r c 0", "blanks it"),
        ],
    }
}

fn correcting(cell: Cell) -> [Suggestion; 2] {
    let place = place_of(cell);
    [
        Suggestion::new(format!("edit {place} d"), format!("corrects {cell}")),
        Suggestion::new(format!("edit {place} 0"), "blanks it"),
    ]
}

fn swapping_back([one, other]: [Cell; 2], givens: &Grid) -> Suggestion {
    let meant = givens.with(one, givens.get(other)).with(other, givens.get(one));
    let command = if one.row() == other.row() {
        row_edit(one.row(), &meant)
    } else {
        format!("{}; {}", cell_edit(one, &meant), cell_edit(other, &meant))
    };
    Suggestion::new(command, format!("corrects {one} and {other} if they are swapped"))
}

/// `edit r9 ..9.8..57`
fn row_edit(row: u8, meant: &Grid) -> String {
    let cells = Cell::all().filter(|cell| cell.row() == row);
    let typed = |cell| meant.get(cell).map_or(".".to_owned(), |digit| digit.to_string());
    format!("edit r{row} {}", cells.map(typed).join(""))
}

/// `edit 9 8 5`
fn cell_edit(cell: Cell, meant: &Grid) -> String {
    format!("edit {} {}", place_of(cell), meant.get(cell).map_or(0, Digit::get))
}

fn place_of(cell: Cell) -> String {
    format!("{} {}", cell.row(), cell.column())
}
