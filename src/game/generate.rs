//! Making puzzles.

use fastrand::Rng;
use itertools::Itertools;

use super::symmetry;
use crate::board::{Cell, Cells, Grid, Marks, Position};
use crate::logic::{Level, Planner, Rules, Step, Technique};
use crate::search::{Solutions, solve};

/// The pattern of a new puzzle's givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// The same after a half turn.
    #[default]
    Rotational,
    /// Any.
    None,
}

impl Symmetry {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Rotational, Self::None];

    /// The name used on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::None => "none",
        }
    }
}

/// What kind of puzzle is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    /// The level of its hardest technique.
    pub level: Option<Level>,
    /// A technique that its walk-through uses: where possible as the hardest, unless `level` is
    /// set.
    pub technique: Option<Technique>,
    /// The pattern of its givens.
    pub symmetry: Symmetry,
}

/// Some techniques are almost never the hardest of a puzzle. After this many tries, one that is
/// needed somewhere in the walk-through will do.
const STRICT_TRIES: usize = 4000;

impl Wish {
    /// The techniques that may be the puzzle's hardest.
    fn hardest(self, is_strict: bool) -> Vec<Technique> {
        let is_fit = |technique: &Technique| match (self.level, self.technique) {
            (Some(level), _) => technique.level() == level,
            (None, Some(wanted)) => *technique == wanted || *technique > wanted && !is_strict,
            (None, None) => true,
        };
        Technique::ALL.iter().copied().filter(is_fit).collect()
    }

    fn is_met_by(self, givens: &Grid, solution: &Grid, is_strict: bool) -> bool {
        if self.level.is_none() && self.technique.is_none() {
            return true;
        }
        let (marks, fit) = (Marks::new(givens), self.hardest(is_strict));
        let planner = Planner::new(givens, Some(solution), Rules::Full)
            .unproved()
            .only(|technique| Some(&technique) <= fit.last());
        // Most puzzles fail the quick estimate. The walk, which `rate` goes by, has the last word.
        let estimate = planner.hardest_needed(marks);
        if !fit.contains(&estimate) && !fit.contains(&estimate.max(Technique::HiddenSingle)) {
            return false;
        }
        let steps = planner.walk(marks).flatten().collect_vec();
        let used = || steps.iter().map(Step::technique);
        steps.iter().filter_map(Step::placement).count() == marks.empty_cells().len()
            && used().max().is_some_and(|hardest| fit.contains(&hardest))
            && self.technique.is_none_or(|technique| used().contains(&technique))
    }
}

/// Makes puzzles with one solution and no given to spare. A seed always gives the same ones.
pub struct Generator {
    rng: Rng,
    wish: Wish,
    /// The tries since the last success.
    misses: usize,
}

impl Generator {
    /// A generator of puzzles that meet `wish`.
    pub fn new(seed: u64, wish: Wish) -> Self {
        Self { rng: Rng::with_seed(seed), wish, misses: 0 }
    }

    /// Makes one puzzle, and returns it if it meets the wish. Some wishes take very many tries, so
    /// the caller decides how long to go on.
    pub fn try_once(&mut self) -> Option<Grid> {
        let solution = self.full_grid();
        let givens = self.dug_out(solution);
        let is_met = self.wish.is_met_by(&givens, &solution, self.misses < STRICT_TRIES);
        self.misses = if is_met { 0 } else { self.misses + 1 };
        is_met.then_some(givens)
    }

    /// Adds random digits until one solution is left. Only the search's verdicts steer this, not
    /// which solution it happens to meet first.
    fn full_grid(&mut self) -> Grid {
        let mut grid = Grid::EMPTY;
        loop {
            let marks = Marks::new(&grid);
            let choice = self.rng.u32(..marks.candidates().len() as u32);
            let added = marks.candidates().iter().nth(choice as usize);
            let tried = added.map_or(grid, |added| grid.with(added.cell, Some(added.digit)));
            match solve(&tried) {
                Solutions::Unique(solution) => return solution,
                Solutions::Multiple(..) => grid = tried,
                Solutions::None => {}
            }
        }
    }

    fn dug_out(&mut self, mut grid: Grid) -> Grid {
        let together = |cell: Cell| match self.wish.symmetry {
            Symmetry::Rotational => Cells::from(cell) | symmetry::opposite(cell),
            Symmetry::None => cell.into(),
        };
        let mut groups = Cell::all().map(together).unique().collect_vec();
        self.rng.shuffle(&mut groups);
        for group in groups {
            let dug = group.iter().fold(grid, |grid, cell| grid.with(cell, None));
            if solve(&dug).unique().is_some() {
                grid = dug;
            }
        }
        grid
    }
}

/// The first position of a puzzle's walk-through in which the next move begins with `technique`.
pub fn practice_position(givens: &Grid, technique: Technique) -> Option<Position> {
    let planner = Planner::new(givens, solve(givens).unique(), Rules::Full).unproved();
    let mut position = Position::new(*givens);
    for step in planner.walk(position.marks()).flatten() {
        let begins_with_it = |next: Vec<Step>| next[0].technique() == technique;
        if step.technique() == technique
            && planner.next_move(&position.marks()).is_some_and(begins_with_it)
        {
            return Some(position);
        }
        match step.placement() {
            Some(placed) => position.set_entry(placed.cell, Some(placed.digit)),
            None => position.cross_out(step.effect),
        }
    }
    None
}
