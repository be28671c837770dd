//! Signs that a grid has rules beyond the classic ones.

use itertools::Itertools;
use stepdoku_core::{Cell, Cells, Grid, HouseKind};

use super::digits::SmallMarks;
use super::ink::is_flat;
use super::picture::{Picture, difference, lightness};
use super::point::Quad;
use super::ranking::quantile;
use super::reading::Reading;

pub const CAGES: &str = "cages (killer Sudoku)";

/// A killer has its cages in nearly every cell, and this many are no accident.
const MANY_CAGED: usize = 30;
/// So many cells with one sign are enough, if the printed digits make no classic puzzle.
const SEVERAL: usize = 8;
/// Grounds side by side differ by this where one is shaded on purpose.
const SHADED: f32 = 0.03;
/// A bold wall has this many times the ink of a plain one.
const BOLD: f32 = 1.7;

/// Two cells side by side, or one above the other.
type Wall = [Cell; 2];

/// What shows the grid to be a variant, if anything does. `puzzle` holds the printed digits if they
/// make a classic one: then arrows and colours are likelier to be someone's working.
pub fn variant(
    picture: &Picture,
    reading: &Reading,
    puzzle: Option<Grid>,
    marks: &[SmallMarks],
) -> Option<&'static str> {
    let cells_with = |sign: fn(&SmallMarks) -> bool| -> Cells {
        Cell::all().filter(|cell| sign(&marks[cell.index()])).collect()
    };
    let (caged, lined) = (cells_with(SmallMarks::has_cage).len(), cells_with(SmallMarks::has_line));
    let diagonals = [region(|row, column| row == column), region(|row, column| row + column == 10)];
    let cross = diagonals[0] | diagonals[1];
    let windows = region(|row, column| row % 4 != 1 && column % 4 != 1);

    // An app may shade its givens, so only the other cells are compared.
    let givens = puzzle.unwrap_or_else(|| reading.grid()).filled();
    let open = walls().filter(|wall| !wall.iter().any(|&cell| givens.contains(cell))).collect_vec();
    let step = |wall: &Wall| {
        let [a, b] = wall.map(|cell| reading.inks[cell.index()].ground);
        difference(a, b)
    };
    let is_shaded = |region: Cells| {
        let is_border = |&&[a, b]: &&Wall| region.contains(a) != region.contains(b);
        let (borders, others): (Vec<_>, Vec<_>) = open.iter().partition(is_border);
        let usual = quantile(others.into_iter().map(step), 0.5);
        borders.len() >= 5 && quantile(borders.into_iter().map(step), 0.2) > SHADED.max(3.0 * usual)
    };
    // An app highlights the row, the column and the box of one cell.
    let has_patches = || {
        let steps = open.iter().filter(|wall| is_in_a_box(wall) && step(wall) > SHADED);
        let away_from = |cursor: Cell| {
            let is_away =
                |cell: &Cell| cell.row() != cursor.row() && cell.column() != cursor.column();
            steps.clone().filter(|wall| wall.iter().all(is_away)).count()
        };
        is_flat(&reading.inks) && Cell::all().all(|cursor| away_from(cursor) >= SEVERAL)
    };

    let is_unexplained = puzzle.is_none();
    if caged >= if is_unexplained { SEVERAL } else { MANY_CAGED } {
        Some(CAGES)
    } else if diagonals.iter().all(|&diagonal| (lined & diagonal).len() >= 6)
        && (lined - cross).len() < SEVERAL
    {
        Some("marked diagonals (Sudoku X)")
    } else if is_shaded(cross) || diagonals.into_iter().any(is_shaded) {
        Some("shaded diagonals (Sudoku X)")
    } else if is_shaded(windows) {
        Some("shaded regions (Windoku)")
    } else if !is_unexplained {
        None
    } else if lined.len() >= SEVERAL {
        Some("lines through its cells (thermometers, arrows or the like)")
    } else if has_odd_boxes(picture, &reading.cells) {
        Some("irregular regions (jigsaw Sudoku)")
    } else {
        has_patches().then_some("shaded regions")
    }
}

fn region(holds: fn(u8, u8) -> bool) -> Cells {
    Cell::all().filter(|cell| holds(cell.row(), cell.column())).collect()
}

fn walls() -> impl Iterator<Item = Wall> {
    Cell::all().flat_map(|cell| {
        let next =
            [Cell::new(cell.row(), cell.column() + 1), Cell::new(cell.row() + 1, cell.column())];
        next.into_iter().flatten().map(move |next| [cell, next])
    })
}

fn is_in_a_box(&[a, b]: &Wall) -> bool {
    a.house(HouseKind::Box) == b.house(HouseKind::Box)
}

/// Whether bold walls run through the boxes, and plain ones between them.
fn has_odd_boxes(picture: &Picture, cells: &[Quad; 81]) -> bool {
    const SAMPLES: usize = 12;
    let ink = |[a, b]: Wall| {
        let cell = if a.row() == b.row() { cells[a.index()].turned() } else { cells[b.index()] };
        let astride_its_top = [(0.2, -0.16), (0.8, -0.16), (0.2, 0.16), (0.8, 0.16)];
        let colours = picture.crop(Quad(astride_its_top.map(|(x, y)| cell.at(x, y))), SAMPLES);
        let rows =
            colours.chunks(SAMPLES).map(|row| quantile(row.iter().copied().map(lightness), 0.5));
        let rows = rows.collect_vec();
        let ground = (rows[0] + rows[SAMPLES - 1]) / 2.0;
        rows.iter().map(|row| (row - ground).abs()).sum::<f32>() / ground.max(0.35)
    };
    let inks = walls().map(|wall| (is_in_a_box(&wall), ink(wall))).collect_vec();
    let plain = quantile(inks.iter().map(|wall| wall.1), 0.3);
    let count = |in_a_box: bool, bold: bool| {
        inks.iter().filter(|wall| wall.0 == in_a_box && (wall.1 > BOLD * plain) == bold).count()
    };
    count(true, true) >= 2 * SEVERAL
        && count(false, false) >= SEVERAL
        && count(false, true) >= SEVERAL
}
