//! `help TECHNIQUE`, and the list of techniques.

use itertools::Itertools;
use stepdoku::internal::{Lesson, Role, capitalised};
use stepdoku::{Diagram, Game, Level, Technique};

use crate::look::Look;

pub fn lesson(technique: Technique, look: Look) -> String {
    let Lesson { gist, body, .. } = Lesson::of(technique);
    let title = look.paint(&capitalised(technique.name()), Role::Given);
    let heading = look.paragraph(&format!("{title} ({}): {gist}.", technique.level()));
    heading + &look.paragraph(body) + &example(technique, look).unwrap_or_default()
}

fn example(technique: Technique, look: Look) -> Option<String> {
    let (position, cell) = Lesson::example(technique)?;
    let game = Game::new(position);
    let step = game.steps_on_offer(&[technique]).ok()?.find(|explained| {
        let step = explained.step();
        step.removals().into_iter().chain(step.placement()).any(|changed| changed.cell == cell)
    })?;
    let picture = Diagram::of_step(&step);
    let drawing = [picture.board(), vec![super::steps::legend(&picture)]].concat();
    Some(look.drawing(&drawing) + &look.labelled("", step.argument()))
}

pub fn list(look: Look) -> String {
    let line = |&level: &Level| {
        let ids = Technique::ALL.iter().filter(|technique| technique.level() == level).join(" ");
        look.labelled(&format!("{level:9}"), &ids)
    };
    let lines: String = Level::ALL.iter().map(line).collect();
    lines + &look.paragraph("`help TECHNIQUE` gives a lesson with a drawn example.")
}
