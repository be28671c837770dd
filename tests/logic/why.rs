//! Answers to `why`, and moves toward a target.

use fastrand::Rng;
use itertools::Itertools;
use stepdoku::{
    Candidate, Cell, Digits, Explanation, Game, House, HouseKind, Level, Rules, Stuck, Target,
    Technique, Why,
};

use crate::proof::Checker;
use crate::walks::of_level;
use crate::{A, candidate, cell, digit, game, oracle};

#[test]
fn why_gives_only_the_steps_that_its_question_needs() {
    let mut rng = Rng::with_seed(5);
    let puzzles = Level::ALL.iter().flat_map(|&level| of_level(5, level).take(3));
    for (puzzle, rules) in puzzles.zip([Rules::Full, Rules::Paper, Rules::Short].iter().cycle()) {
        let mut game = Game::new(puzzle);
        game.set_rules(*rules);
        let cell = rng
            .choice(Cell::all().filter(|&cell| puzzle.get(cell).is_none()).collect_vec())
            .unwrap();
        let right = oracle::solve(&puzzle).unique().unwrap().get(cell);
        for asked in game.position().candidates(cell).iter().map(Some).chain([None]) {
            let steps = match game.why(cell, asked).unwrap() {
                Why::Steps(steps) if asked != right => steps,
                Why::ItIsRight(steps) if asked == right => steps,
                other => panic!("{other:?}"),
            };
            let mut checker = Checker::new(game.position());
            let (last, before) = steps.split_last().unwrap();
            assert_eq!(
                Checker::new(game.position()).follow(steps.iter().map(Explanation::step)),
                Ok(())
            );
            before.iter().for_each(|step| drop(checker.apply(step.step())));
            match asked.filter(|_| asked != right) {
                Some(wrong) => assert!(checker.apply(last.step()).contains(&(
                    cell.row(),
                    cell.column(),
                    wrong.get()
                ))),
                None => assert_eq!(
                    last.step().placement(),
                    right.map(|digit| Candidate { cell, digit })
                ),
            }
        }
    }
}

fn steps_against(game: &Game, wrong: Candidate) -> Vec<Explanation> {
    match game.why(wrong.cell, Some(wrong.digit)) {
        Ok(Why::Steps(steps)) => steps,
        other => panic!("{other:?}"),
    }
}

fn level_of(steps: &[Explanation]) -> Option<Level> {
    steps.iter().map(|step| step.step().technique().level()).max()
}

#[test]
fn short_rules_answer_in_the_fewest_steps_however_hard() {
    let mut game =
        game("..65.3....5.7.824....42.3.5.85..2...3....61..6..........2..573.......6...1......4");
    assert_eq!(level_of(&steps_against(&game, candidate(1, 33))), Some(Level::Expert));
    game.set_rules(Rules::Short);
    let steps = steps_against(&game, candidate(1, 33));
    assert_eq!((steps.len(), level_of(&steps)), (1, Some(Level::Extreme)));
}

#[test]
fn why_takes_one_step_where_one_of_a_level_that_it_needs_anyway_will_do() {
    let mut tried = 0;
    for puzzle in of_level(6, Level::Expert).take(2) {
        let game = Game::new(puzzle);
        let chains = game.steps_on_offer(&[Technique::GroupedAic]).unwrap().take(12);
        for chain in chains {
            let steps = steps_against(&game, chain.step().removals()[0]);
            let facts: usize = steps.iter().map(|step| step.step().basis().len()).sum();
            if level_of(&steps) == Some(Level::Expert) {
                assert!(steps.len() == 1 || facts < chain.step().basis().len(), "{puzzle}");
                tried += 1;
            }
        }
    }
    assert!(tried > 0);
}

fn is_at(target: Target, placed: Candidate) -> bool {
    match target {
        Target::Digit(digit) => placed.digit == digit,
        Target::House(house) => house.cells().contains(placed.cell),
        Target::Cell(cell) => placed.cell == cell,
    }
}

#[test]
fn a_move_toward_a_target_ends_there_and_is_one_change() {
    let start = game(A);
    let targets = (Digits::ALL.iter().map(Target::Digit))
        .chain(House::all().map(Target::House))
        .chain([13, 55, 91].map(|at| Target::Cell(cell(at))));
    for (target, &rules) in targets.zip(Rules::ALL[1..].iter().cycle()) {
        let mut game = start.clone();
        game.set_rules(rules);
        let planned = game.next_move_toward(target).unwrap();
        let steps = || planned.steps().iter().map(Explanation::step);
        assert_eq!(Checker::new(game.position()).follow(steps()), Ok(()));
        let mut there = steps().filter_map(|step| step.placement()).filter(|&it| is_at(target, it));
        assert_eq!((there.next(), there.next()), (Some(planned.placement()), None));
        game.make(&planned);
        let grid = game.position().grid();
        assert!(steps().filter_map(|step| step.placement()).all(|it| grid.placed().contains(&it)));
        assert!(game.undo() && game.position() == start.position());
    }
}

#[test]
fn a_single_at_the_target_is_the_whole_move() {
    let planned = game(A).next_move_toward(Target::Digit(digit(4))).unwrap();
    assert_eq!((planned.steps().len(), planned.placement()), (1, candidate(4, 39)));
}

#[test]
fn a_target_that_is_filled_has_no_move() {
    assert_eq!(game(A).next_move_toward(Target::Cell(cell(11))).unwrap_err(), Stuck::NothingThere);
    assert_eq!([0, 10].map(|number| House::new(HouseKind::Box, number)), [None; 2]);
}
