//! Rating and generating.

use itertools::Itertools;
use stepdoku::{
    Cancel, Candidate, Digits, Game, GenerateError, Generator, Grid, Level, Position, Stuck,
    Symmetry, Technique, count_solutions, rate,
};

use crate::{A, B, game, oracle, puzzles};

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
fn a_game_is_rated_as_it_was_set() {
    let mut game = game(A);
    (0..30).for_each(|_| drop(game.step().unwrap()));
    assert_eq!(game.rate(), rate(&A.parse().unwrap()));
}

#[test]
fn a_puzzle_of_marks_only_is_judged_by_its_marks() {
    // No givens, but each of these cells has only its own digit left.
    let as_marks = |givens: &[Candidate]| {
        let crossed_out = givens.iter().flat_map(|&Candidate { cell, digit }| {
            let others = (Digits::ALL - digit).iter();
            others.map(move |other| format!("{other}{}{}", cell.row(), cell.column()))
        });
        game(&format!(":0000:x:{}:{}::", Grid::EMPTY, crossed_out.format(" ")))
    };
    let mut grid: Grid = A.parse().unwrap();
    let givens = grid.placed().collect_vec();
    let whole = as_marks(&givens);
    assert_eq!(whole.count_solutions(9), Ok(1));
    assert_eq!(whole.rate().unwrap().hardest(), Some(Technique::NakedPair));

    let loose = as_marks(&givens[2..]);
    givens[..2].iter().for_each(|given| grid.set(given.cell, None));
    assert_eq!(loose.count_solutions(u64::MAX), Ok(count_solutions(&grid, u64::MAX)));
    assert_eq!(loose.rate(), Err(Stuck::SeveralSolutions));
    assert_eq!(loose.diagnose().slips, []);
}

#[test]
fn minutes_rise_with_the_level_and_fall_as_a_grid_fills() {
    let minutes = |grid: Grid| rate(&grid).unwrap().minutes();
    let median = |&level: &Level| {
        let times = puzzles(Generator::new(4).level(level)).take(5).map(minutes);
        times.sorted_by(f64::total_cmp).nth(2).unwrap()
    };
    let by_level = [Level::Easy, Level::Medium, Level::Expert].each_ref().map(median);
    let hardest = minutes(B.parse().unwrap());
    assert!(by_level.is_sorted() && by_level[2] < hardest, "{by_level:?} {hardest}");
    assert!((4.0..10.0).contains(&by_level[0]) && hardest < 600.0, "{by_level:?} {hardest}");

    let mut game = game(A);
    let each_tenth_move = std::iter::repeat_with(|| {
        let before = minutes(*game.position().grid());
        (0..10).for_each(|_| drop(game.step()));
        before
    });
    let falling = each_tenth_move.take(7).collect_vec();
    assert!(falling.is_sorted_by(|a, b| a > b) && falling[6] == 0.0, "{falling:?}");
}

#[test]
fn puzzles_have_one_solution_and_the_level_and_symmetry_asked_for() {
    for &level in Level::ALL {
        for puzzle in puzzles(Generator::new(9).level(level)).take(3) {
            assert!(oracle::solve(&puzzle).unique().is_some());
            assert_eq!(rate(&puzzle).unwrap().level(), level);
            let is_given = puzzle.numbers().map(|number| number > 0);
            assert!(is_given.iter().eq(is_given.iter().rev()));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzles() {
    let made = |seed| puzzles(Generator::new(seed).symmetry(Symmetry::None)).take(3).collect_vec();
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
    assert_eq!(
        Generator::new(1).generate().unwrap().to_string(),
        ".4..2..13...7.....9.754....3264.....5.......1.....2354....946.2.....7...86..3..4."
    );
}

#[test]
fn a_puzzle_made_for_a_technique_has_it_as_its_hardest() {
    for technique in [Technique::NakedPair, Technique::XyWing, Technique::XyChain] {
        let puzzle = Generator::new(10).technique(technique).generate().unwrap();
        assert_eq!(rate(&puzzle).unwrap().hardest(), Some(technique));
    }
}

#[test]
fn practice_opens_where_the_technique_is_the_way_forward() {
    use Technique::{HiddenSingle, NakedPair, NakedQuad, NakedSingle, XyChain, XyWing};
    for technique in [NakedSingle, HiddenSingle, NakedPair, NakedQuad, XyWing, XyChain] {
        let mut generator = Generator::new(10).technique(technique);
        let positions = [(); 2].map(|()| generator.practice().unwrap());
        assert_ne!(positions[0].givens(), positions[1].givens());
        for position in positions {
            assert!(oracle::solve(position.givens()).unique().is_some());
            assert_eq!(way_forward(position), technique);
        }
    }
}

#[test]
fn practice_without_a_technique_keeps_to_the_level() {
    assert_eq!(way_forward(Generator::new(1).practice().unwrap()).level(), Level::Medium);
    let easy = Generator::new(1).level(Level::Easy).practice().unwrap();
    assert_eq!(way_forward(easy).level(), Level::Easy);
}

#[test]
fn rating_and_generating_can_be_cancelled() {
    let cancel = Cancel::default();
    let mut generator = Generator::new(1).level(Level::Medium).cancelled_by(cancel.clone());
    let mut game = game(A);
    game.set_cancel(cancel.clone());
    cancel.cancel();
    assert_eq!(generator.generate(), Err(GenerateError::Cancelled));
    assert_eq!(generator.practice(), Err(GenerateError::Cancelled));
    assert_eq!(game.rate(), Err(Stuck::Cancelled));
    cancel.reset();
    assert!(generator.generate().is_ok() && game.rate().is_ok());
}

fn way_forward(position: Position) -> Technique {
    Game::new(position).next_move().unwrap().steps()[0].step().technique()
}
