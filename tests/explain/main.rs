//! Arguments, their words and notations, and the drawings made of them.

mod lessons;

use itertools::Itertools;
use stepdoku::{Diagram, Explanation, Game, Lesson, Line, Technique, plain_text};

/// The step that the lesson on `technique` shows.
fn lesson_step(technique: Technique) -> Explanation {
    let (position, cell) = Lesson::example(technique).unwrap();
    let changes_the_cell = |explained: &Explanation| {
        let step = explained.step();
        step.removals().into_iter().chain(step.placement()).any(|changed| changed.cell == cell)
    };
    Game::new(position).steps_on_offer(&[technique]).unwrap().find(changes_the_cell).unwrap()
}

/// A drawing, then its legend, then `words`, all within 80 columns.
fn screen(drawing: &[Line], diagram: &Diagram, words: &str) -> String {
    let legend = diagram.legend().into_iter().map(|entry| plain_text(&[entry])).join("   ");
    let screen =
        [plain_text(drawing), textwrap::fill(&format!("{legend}\n{words}"), 80)].join("\n");
    assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
    screen
}
