//! SVG.

use stepdoku::{Diagram, Technique};

use crate::{A, lesson_step, position};

#[test]
fn a_caption_is_escaped_and_wrapped() {
    let caption =
        format!("r1c1<>5 & </svg><script>\u{1b}\0 {} {}", "word ".repeat(40), "x".repeat(200));
    let picture = Diagram::of(&position(A)).svg(&caption);
    assert!(picture.contains("r1c1&lt;&gt;5 &amp; &lt;/svg&gt;&lt;script&gt; word"));
    assert!(!picture.contains(['\u{1b}', '\0']));
    let texts = picture.split("</text>").filter_map(|before| before.rsplit_once('>'));
    assert!(texts.clone().all(|(_, text)| text.len() <= 120));
    assert_eq!(texts.map(|(_, text)| text.matches('x').count()).sum::<usize>(), 200);
}

#[test]
fn a_puzzle_to_print_has_its_digits_and_labels_only() {
    let picture = Diagram::of(&position(A)).svg("");
    assert_eq!(picture.matches("<text").count(), 18 + 81 - A.matches('0').count());
}

#[test]
fn the_readme_picture_is_real() {
    let step = lesson_step(Technique::XChain);
    let picture = Diagram::of_step(&step).svg(&format!("{}\n{}", step.text(), step.eureka()));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/explain.svg");
    if std::env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
        std::fs::write(path, &picture).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == picture, "run with INSTA_UPDATE=always");
}
