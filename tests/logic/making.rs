//! Rating and generating.

use itertools::Itertools;
use stepdoku::internal::{Symmetry, Wish, practice_position};
use stepdoku::{Game, Grid, Level, Stuck, Technique, rate};

use crate::{A, B, oracle, puzzles};

#[test]
fn a_rating_names_the_hardest_technique_and_counts_the_steps() {
    let rating = rate(&A.parse().unwrap()).unwrap();
    assert_eq!((rating.level(), rating.hardest()), (Level::Medium, Some(Technique::NakedPair)));
    let singles = rating.uses().filter(|(technique, _)| technique.level() == Level::Easy);
    assert_eq!(singles.map(|(_, count)| count).sum::<usize>(), 81 - 26);
    assert!(rate(&B.parse().unwrap()).unwrap().score() > 10.0);
    assert_eq!(rate(&Grid::EMPTY), Err(Stuck::SeveralSolutions));
}

#[test]
fn puzzles_have_one_solution_and_the_level_and_symmetry_asked_for() {
    for &level in Level::ALL {
        for puzzle in puzzles(9, Wish { level: Some(level), ..Wish::default() }).take(3) {
            assert!(oracle::solve(&puzzle).unique().is_some());
            assert_eq!(rate(&puzzle).unwrap().level(), level);
            let is_given = puzzle.numbers().map(|number| number > 0);
            assert!(is_given.iter().eq(is_given.iter().rev()));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzles() {
    let made = |seed| {
        puzzles(seed, Wish { symmetry: Symmetry::None, ..Wish::default() }).take(3).collect_vec()
    };
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
}

#[test]
fn practice_opens_where_the_technique_is_the_way_forward() {
    for technique in [Technique::NakedPair, Technique::XyWing, Technique::XyChain] {
        let mut needing_it = puzzles(10, Wish { technique: Some(technique), ..Wish::default() });
        let position = needing_it.find_map(|puzzle| practice_position(&puzzle, technique)).unwrap();
        assert_eq!(rate(position.givens()).unwrap().hardest(), Some(technique));
        assert_eq!(
            Game::new(position).next_move().unwrap().steps()[0].step().technique(),
            technique
        );
    }
}
