//! Finding the given that is mistyped, added, left out or moved.

use fastrand::Rng;
use itertools::Itertools;
use stepdoku::{Cell, Digits, Game, Generator, Grid, Position, Slip, SlipKind, Symmetry, solve};

use crate::{A, cell, digit, game, oracle, puzzles};

/// Every grid that `slip` could have turned into `grid`.
fn undone(grid: Grid, Slip { kind, cells }: &Slip) -> Vec<Grid> {
    let with = |mut grid: Grid, cell, digit| {
        grid.set(cell, digit);
        grid
    };
    let any_digit = |cell| Digits::ALL.iter().map(|digit| with(grid, cell, Some(digit))).collect();
    match (kind, &cells[..], grid.get(cells[0])) {
        (SlipKind::Wrong, &[cell], Some(_)) | (SlipKind::Missing, &[cell], None) => any_digit(cell),
        (SlipKind::Extra, &[cell], Some(_)) => vec![with(grid, cell, None)],
        (SlipKind::Swapped, &[a, b], held) if are_side_by_side(a, b) => {
            vec![with(with(grid, a, grid.get(b)), b, held)]
        }
        _ => vec![],
    }
}

fn are_side_by_side(a: Cell, b: Cell) -> bool {
    a < b && a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn every_slip() -> Vec<Slip> {
    let alone = [SlipKind::Wrong, SlipKind::Missing, SlipKind::Extra].into_iter();
    let alone = alone.cartesian_product(Cell::all()).map(|(kind, cell)| (kind, vec![cell]));
    let pairs = Cell::all().cartesian_product(Cell::all()).filter(|&(a, b)| are_side_by_side(a, b));
    let swaps = pairs.map(|(a, b)| (SlipKind::Swapped, vec![a, b]));
    alone.chain(swaps).map(|(kind, cells)| Slip { kind, cells }).collect()
}

/// `puzzle` spoilt by a random slip of `kind`, and that slip.
fn spoilt(puzzle: Grid, kind: SlipKind, rng: &mut Rng) -> (Grid, Slip) {
    let inverse = match kind {
        SlipKind::Missing => SlipKind::Extra,
        SlipKind::Extra => SlipKind::Missing,
        same => same,
    };
    let slips = every_slip().into_iter().filter(|slip| slip.kind == inverse).collect_vec();
    loop {
        let slip = rng.choice(&slips).unwrap();
        if let Some(copy) = rng.choice(undone(puzzle, slip))
            && solve(&copy).unique().is_none()
        {
            return (copy, Slip { kind, cells: slip.cells.clone() });
        }
    }
}

const KINDS: [SlipKind; 4] =
    [SlipKind::Wrong, SlipKind::Missing, SlipKind::Extra, SlipKind::Swapped];

#[test]
fn each_kind_of_slip_is_nearly_always_among_the_first_three() {
    let mut rng = Rng::with_seed(1);
    for (symmetry, fewest) in [(Symmetry::Rotational, 18), (Symmetry::None, 15)] {
        let printed = puzzles(Generator::new(2).symmetry(symmetry)).take(20).collect_vec();
        for kind in KINDS {
            let found = printed.iter().filter(|&&puzzle| {
                let (copy, slip) = spoilt(puzzle, kind, &mut rng);
                Game::new(copy).diagnose().slips.iter().take(3).contains(&slip)
            });
            let found = found.count();
            assert!(found >= fewest, "{kind:?} with {symmetry:?}: {found} of 20");
        }
    }
}

#[test]
fn the_slips_named_are_those_that_would_explain_it_and_at_most_ten() {
    let mut rng = Rng::with_seed(2);
    for (puzzle, &kind) in puzzles(Generator::new(3)).zip(KINDS.iter().cycle()).take(12) {
        let (copy, _) = spoilt(puzzle, kind, &mut rng);
        let is_proper = |grid: &Grid| solve(grid).unique().is_some();
        let mut explaining = every_slip();
        explaining.retain(|slip| undone(copy, slip).iter().any(is_proper));
        let named = Game::new(copy).diagnose().slips;
        assert_eq!(named.len(), explaining.len().min(10), "{copy}");
        assert_eq!(explaining.iter().filter(|slip| named.contains(slip)).count(), named.len());
    }
}

#[test]
fn suspects_are_the_givens_whose_blanking_leaves_one_solution_and_then_several() {
    let mut rng = Rng::with_seed(3);
    for (puzzle, &kind) in puzzles(Generator::new(4)).zip(KINDS.iter().cycle()).take(12) {
        let (copy, _) = spoilt(puzzle, kind, &mut rng);
        let blanked = |cell| {
            let mut grid = copy;
            grid.set(cell, None);
            solve(&grid)
        };
        let helps = |&cell: &Cell| solve(&copy).any().is_none() && blanked(cell).any().is_some();
        let suspects = Game::new(copy).diagnose().suspects;
        assert!(suspects.iter().copied().sorted().eq(Cell::all().filter(helps)), "{copy}");
        assert!(suspects.is_sorted_by_key(|&cell| blanked(cell).unique().is_none()), "{copy}");
    }
}

#[test]
fn no_slip_is_named_in_a_sound_a_bare_or_a_hopeless_grid() {
    let two_clashes = format!("99{}77", &A[2..79]);
    for text in [A, &".".repeat(81), &format!("{:.<81}", 11), &two_clashes, &"1".repeat(81)] {
        assert_eq!(game(text).diagnose().slips, [], "{text}");
    }
}

#[test]
fn a_slip_among_the_players_own_digits_is_named_first() {
    let game =
        game("940020705001004809006000124090003012100000078070500043087000296600900381019080457");
    assert_eq!(game.diagnose().suspects[0], cell(42));
}

#[test]
fn an_added_wrong_digit_is_always_a_suspect_and_nearly_always_a_leading_one() {
    let (mut rng, mut leading) = (Rng::with_seed(1), 0);
    for mut puzzle in puzzles(Generator::new(7).symmetry(Symmetry::None)).take(60) {
        let (solution, position) =
            (*oracle::solve(&puzzle).unique().unwrap(), Position::new(puzzle));
        let options = Cell::all().flat_map(|cell| {
            position.candidates(cell).iter().map(move |digit| (cell, Some(digit)))
        });
        let (slip, wrong) = rng
            .choice(options.filter(|&(cell, digit)| solution.get(cell) != digit).collect_vec())
            .unwrap();
        puzzle.set(slip, wrong);
        let rank =
            Game::new(puzzle).diagnose().suspects.iter().position(|&suspect| suspect == slip);
        leading += usize::from(rank.unwrap() < 3);
    }
    assert!(leading >= 57, "{leading} of 60");
}

#[test]
fn symmetry_points_to_a_given_that_was_left_out() {
    let mut puzzle = puzzles(Generator::new(8).symmetry(Symmetry::Rotational)).next().unwrap();
    let is_needed = |&cell: &Cell| {
        let mut without = puzzle;
        without.set(cell, None);
        oracle::solve(&without).unique().is_none()
    };
    let left_out = Cell::all().find(is_needed).unwrap();
    puzzle.set(left_out, None);
    let diagnosis = Game::new(puzzle).diagnose();
    assert_eq!(diagnosis.left_out, left_out.into());
    assert!(!diagnosis.undecided.is_empty());
}

#[test]
fn with_several_solutions_only_work_that_fits_none_is_a_mistake() {
    let mut game = Game::new(Grid::EMPTY);
    (1..=8).for_each(|number| game.set(cell(10 + u16::from(number)), digit(number)).unwrap());
    assert!(!game.diagnose().has_mistakes());
    game.set(cell(59), digit(9)).unwrap();
    assert_eq!(game.diagnose().wrong_entries.len(), 1);
}
