//! Each technique's example, in each notation.

use insta::assert_snapshot;
use stepdoku::{Diagram, Technique, plain_text};

use crate::{lesson_step, screen};

#[test]
fn each_example_reads_as_text_in_eureka_and_as_a_picture() {
    for &technique in Technique::ALL {
        let step = lesson_step(technique);
        let diagram = Diagram::of_step(&step);
        let text = screen(&diagram.board(), &diagram, step.argument());
        let forum =
            format!("{}\n{}: {}", plain_text(&diagram.pencil_marks()), step.title(), step.eureka());
        let picture = diagram.svg(step.text());
        assert_snapshot!(technique.id(), [text, forum, picture].join("\n\n"), "text, Eureka, SVG");
    }
}
