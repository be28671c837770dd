//! Finding the given that is mistyped, added or left out.

use fastrand::Rng;
use itertools::Itertools;
use stepdoku::internal::{Symmetry, Wish};
use stepdoku::{Cell, Game, Position};

use crate::{cell, digit, game, oracle, puzzles};

#[test]
fn a_slip_among_the_players_own_digits_is_named_first() {
    let game =
        game("940020705001004809006000124090003012100000078070500043087000296600900381019080457");
    assert_eq!(game.diagnose().suspects[0], cell(42));
}

#[test]
fn an_added_wrong_digit_is_always_a_suspect_and_nearly_always_a_leading_one() {
    let (mut rng, mut leading) = (Rng::with_seed(1), 0);
    for mut puzzle in puzzles(7, Wish { symmetry: Symmetry::None, ..Wish::default() }).take(60) {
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
    let mut puzzle =
        puzzles(8, Wish { symmetry: Symmetry::Rotational, ..Wish::default() }).next().unwrap();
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
    let mut game = Game::new(stepdoku::Grid::EMPTY);
    (1..=8).for_each(|number| game.set(cell(10 + u16::from(number)), digit(number)).unwrap());
    assert!(!game.diagnose().has_mistakes());
    game.set(cell(59), digit(9)).unwrap();
    assert_eq!(game.diagnose().wrong_entries.len(), 1);
}
