//! The techniques that rely on one solution, and the guess: used with one, never with several.

use std::collections::BTreeSet;

use stepdoku::Lesson;
use stepdoku::{Cell, Game, Generator, Level, Solutions, Technique};

use crate::techniques::conclusions;
use crate::{game, puzzles};

const NEED_ONE_SOLUTION: [Technique; 4] =
    [Technique::UniqueRectangle, Technique::HiddenRectangle, Technique::Bug, Technique::Guess];

#[test]
fn none_is_used_once_the_givens_have_several_solutions() {
    for technique in NEED_ONE_SOLUTION {
        let (position, _) = Lesson::example(technique).unwrap();
        assert!(!conclusions(&Game::new(position), technique).is_empty());

        // The same digits on the page, but as entries, which vouch for nothing.
        let mut open = Game::new(stepdoku::Grid::EMPTY);
        position.grid().placed().for_each(|placed| open.set(placed.cell, placed.digit).unwrap());
        assert!(matches!(open.solutions(), Solutions::Multiple(..)));
        assert_eq!(conclusions(&open, technique), []);
    }
}

#[test]
fn those_that_rely_on_one_solution_say_so() {
    for technique in &NEED_ONE_SOLUTION[..3] {
        let game = Game::new(Lesson::example(*technique).unwrap().0);
        let step = game.steps_on_offer(&[*technique]).unwrap().next().unwrap();
        assert!(step.text().contains("relies on the puzzle having one solution"));
    }
}

#[test]
fn every_type_of_rectangle_is_found_and_proved() {
    let tells = ["type 1", "type 2", "type 3", "type 4", "type 6"];
    let mut seen = BTreeSet::new();
    for puzzle in puzzles(Generator::new(5).level(Level::Hard)).take(25) {
        let mut game = Game::new(puzzle);
        while game.step().is_ok() && game.next_move().is_ok() {
            conclusions(&game, Technique::UniqueRectangle);
            for step in game.steps_on_offer(&[Technique::UniqueRectangle]).unwrap() {
                seen.extend(tells.into_iter().filter(|tell| step.title().contains(tell)));
            }
        }
    }
    assert_eq!(seen, BTreeSet::from(tells));
}

#[test]
fn a_rectangle_does_not_count_where_a_given_took_one_of_its_digits() {
    let has_corners = |game: &Game| {
        let steps = game.steps_on_offer(&NEED_ONE_SOLUTION[..2]).unwrap();
        steps.map(|step| step.step().basis()[..4].to_vec()).collect::<Vec<_>>()
    };
    let mut lost_to_a_given = 0;
    for puzzle in puzzles(Generator::new(6).level(Level::Hard)).take(25) {
        let mut played = Game::new(puzzle);
        (0..15).for_each(|_| drop(played.step()));
        let all_given = game(&played.position().grid().to_string());
        let mut as_entries = Game::new(puzzle);
        for cell in Cell::all().filter(|&cell| puzzle.get(cell).is_none()) {
            played
                .position()
                .grid()
                .get(cell)
                .into_iter()
                .for_each(|digit| as_entries.set(cell, digit).unwrap());
        }
        let (fewer, more) = (has_corners(&all_given), has_corners(&as_entries));
        assert!(fewer.len() <= more.len());
        lost_to_a_given += more.len() - fewer.len();
    }
    assert!(lost_to_a_given > 0);
}

#[test]
fn a_bug_needs_every_other_cell_to_have_two_candidates() {
    let (position, _) = Lesson::example(Technique::Bug).unwrap();
    assert_eq!(conclusions(&Game::new(*position.givens()), Technique::Bug), []);
}
