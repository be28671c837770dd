//! Choosing the puzzles among the grids that a picture may hold.

use itertools::Itertools;
use stepdoku_core::Grid;

use super::digits::SmallMarks;
use super::error::ScanError;
use super::grid::{Found, searches};
use super::picture::Picture;
use super::point::Point;
use super::ranking::highest_first;
use super::reading::{FEWEST_GIVENS, Reading};
use super::variants::{CAGES, variant};
use super::{Scan, entries, page};

/// How many meshes that show no puzzle are read: of one search, and of all.
const MISSES_OF_ONE: usize = 4;
const MISSES_IN_ALL: usize = 8;

/// A player's mistakes make a clash or two; a misplaced mesh makes more.
const MOST_CLASHES: usize = 2;

/// Every puzzle, or the cause of its refusal, in reading order.
pub fn puzzles(picture: &Picture) -> Vec<Result<Scan, ScanError>> {
    let grids = match grids(picture) {
        Ok(grids) => grids,
        Err(error) => return vec![Err(error)],
    };
    let has_a_puzzle = grids.iter().any(Contender::looks_like_a_puzzle);
    let mut scans = Vec::new();
    for (rank, grid) in grids.iter().enumerate() {
        // Other grids may be crosswords or solutions, which need no word.
        let needs_a_word = grid.looks_like_a_puzzle() || rank == 0 && !has_a_puzzle;
        if needs_a_word || grid.is_worth_a_look() {
            let scan = grid.scan(picture);
            if needs_a_word || scan == Err(ScanError::Variant(CAGES)) {
                scans.push((grid, scan));
            }
        }
    }
    let mut ordered = Vec::new();
    while !scans.is_empty() {
        let places = scans.iter().map(|(grid, _)| grids[0].way_to(grid)).collect_vec();
        ordered.push(scans.remove(first_to_read(&places)).1);
    }
    ordered
}

/// The leftmost of the `places` that are within half a grid of the top one.
fn first_to_read(places: &[Point]) -> usize {
    let top = places.iter().map(|place| place.y).fold(f32::MAX, f32::min);
    let across = places.iter().map(|place| if place.y < top + 0.5 { place.x } else { f32::MAX });
    across.position_min_by(f32::total_cmp).unwrap_or_default()
}

/// The best reading of each place that has a grid, the best of all first. The searches stop when one
/// puzzle is found; on a page of several, when they find no more.
fn grids(picture: &Picture) -> Result<Vec<Contender>, ScanError> {
    let mut grids: Vec<Contender> = Vec::new();
    let (mut misses, mut puzzles, mut small_side) = (0, 0, None);
    for found in searches(picture) {
        let most_misses = MISSES_IN_ALL.min(misses + MISSES_OF_ONE);
        for found in found {
            if found.side < 9 {
                small_side = small_side.or(Some(found.side));
                continue;
            }
            let is_taken = grids.iter().any(|grid| grid.is_beyond_doubt() && grid.overlaps(&found));
            if is_taken || misses >= most_misses {
                continue;
            }
            let grid = Contender::of(picture, &found);
            misses += usize::from(!grid.is_beyond_doubt());
            if !grids.iter().any(|other| other.overlaps(&found) && other.rank() >= grid.rank()) {
                grids.retain(|other| !other.overlaps(&found));
                grids.push(grid);
            }
        }
        let before = puzzles;
        puzzles = grids.iter().filter(|grid| grid.is_plausible()).count();
        if misses >= MISSES_IN_ALL || puzzles == 1 || puzzles > 1 && puzzles == before {
            break;
        }
    }
    if grids.is_empty() {
        return Err(small_side.map_or(ScanError::NoGrid, ScanError::OtherSize));
    }
    Ok(highest_first(grids, |grid| grid.merit))
}

/// A mesh that has been read.
struct Contender {
    reading: Reading,
    /// The printed digits, if they have exactly one solution.
    puzzle: Option<Grid>,
    /// How many cells the lines make across and down.
    side: usize,
    merit: f32,
}

impl Contender {
    fn of(picture: &Picture, found: &Found) -> Self {
        let reading = Reading::of(picture, &found.mesh);
        let puzzle = entries::givens(&reading);
        let mut grid = Self { reading, puzzle, side: found.side, merit: 0.0 };
        grid.merit = found.prominence * grid.legibility();
        grid
    }

    fn scan(&self, picture: &Picture) -> Result<Scan, ScanError> {
        let Self { reading, puzzle, .. } = self;
        // A puzzle on squared paper, or in a spreadsheet, has lines beyond it too.
        if self.side > 9 && !self.is_plausible() {
            return Err(ScanError::OtherSize(self.side));
        }
        if !reading.is_whole {
            return Err(ScanError::PartlyOutside);
        }
        let (clear, doubts) = (reading.clear_digits(), reading.doubts());
        let is_illegible = clear < FEWEST_GIVENS / 2 && doubts > clear;
        let marks = self.marks(picture);
        match variant(picture, reading, *puzzle, &marks) {
            // A killer may have no digits, and its sums may be taken for unclear ones.
            Some(sign) if sign == CAGES || !is_illegible => Err(ScanError::Variant(sign)),
            _ if is_illegible => Err(ScanError::Blurred),
            _ if clear == 0 => Err(ScanError::NoDigits),
            _ => Ok(page::scan(reading, &marks)),
        }
    }

    /// The small marks in every cell. They take most of a scan's time, so in a classic puzzle the cells
    /// that are blank or hold a certain digit are passed over, unless the diagonals show cages.
    fn marks(&self, picture: &Picture) -> Vec<SmallMarks> {
        let Reading { cells, guesses, inks, contrast, .. } = &self.reading;
        let look = |cell: usize| SmallMarks::of(picture, cells[cell], *contrast);
        let is_on_a_diagonal = |cell: usize| cell / 9 == cell % 9 || cell / 9 + cell % 9 == 8;
        let diagonals =
            (0..81).map(|cell| is_on_a_diagonal(cell).then(|| look(cell))).collect_vec();
        let caged = diagonals.iter().flatten().filter(|marks| marks.has_cage()).count();
        let is_classic = self.puzzle.is_some() && caged < 3;
        let is_plain = |cell: usize| {
            guesses[cell].is_certain() && (guesses[cell].number() > 0 || inks[cell].is_blank)
        };
        let other =
            |cell| if is_classic && is_plain(cell) { SmallMarks::none() } else { look(cell) };
        (0..).zip(diagonals).map(|(cell, marks)| marks.unwrap_or_else(|| other(cell))).collect()
    }

    /// Legible and lawful grids come first, and yesterday's solution comes last.
    fn legibility(&self) -> f32 {
        let reading = &self.reading;
        let clear = reading.clear_digits() as f32;
        let faults = (reading.doubts() + 2 * reading.grid().clashes().len()) as f32;
        let factor = |holds, factor| if holds { factor } else { 1.0 };
        (clear + 5.0) / (clear + faults + 10.0)
            * factor(self.puzzle.is_some(), 1.5)
            * factor(self.is_printed_solution(), 0.3)
            * factor(!reading.is_whole, 0.5)
    }

    fn rank(&self) -> (bool, f32) {
        (self.is_beyond_doubt(), self.merit)
    }

    fn is_printed_solution(&self) -> bool {
        let written = self.reading.cells_that(|guess| guess.number() == 0 || guess.by_hand > 0.5);
        let is_full =
            self.reading.cells_that(|guess| guess.number() == 0 && guess.is_clear()).is_empty();
        is_full && written.len() < FEWEST_GIVENS
    }

    /// Whether it may be a puzzle of some kind.
    fn is_worth_a_look(&self) -> bool {
        self.reading.is_whole && !self.is_printed_solution()
    }

    /// Whether it has the digits of some Sudoku, however badly they were read.
    fn looks_like_a_puzzle(&self) -> bool {
        let digits = self.reading.clear_digits();
        let has_digits =
            digits >= FEWEST_GIVENS / 2 && 4 * self.reading.grid().clashes().len() <= digits;
        self.is_plausible() || self.is_worth_a_look() && self.side == 9 && has_digits
    }

    /// Whether it is a puzzle, though perhaps with a misprint or the player's mistakes in it.
    fn is_plausible(&self) -> bool {
        let reading = &self.reading;
        let is_nearly_one = || {
            self.side == 9
                && reading.doubts() <= MOST_CLASHES
                && reading.grid().clashes().len() <= MOST_CLASHES
        };
        self.is_worth_a_look()
            && reading.clear_digits() >= FEWEST_GIVENS
            && (self.puzzle.is_some() || is_nearly_one())
    }

    fn is_beyond_doubt(&self) -> bool {
        self.puzzle.is_some() && self.is_plausible()
    }

    fn middle(&self) -> Point {
        self.reading.cells[40].at(0.5, 0.5)
    }

    fn overlaps(&self, found: &Found) -> bool {
        let (outline, pitch) = (found.mesh.outline(), self.reading.cells[40].side());
        self.middle().distance(outline.at(0.5, 0.5)) < 0.45 * (outline.side() + 9.0 * pitch)
    }

    /// How far `other` is to the right and below, in grids, with this one upright.
    fn way_to(&self, other: &Self) -> Point {
        let cells = &self.reading.cells;
        let way = other.middle() - self.middle();
        let along =
            |axis: Point| (way.x * axis.x + way.y * axis.y) / (axis.x.powi(2) + axis.y.powi(2));
        let across = cells[44].at(1.0, 0.5) - cells[36].at(0.0, 0.5);
        Point::new(along(across), along(cells[76].at(0.5, 1.0) - cells[4].at(0.5, 0.0)))
    }
}
