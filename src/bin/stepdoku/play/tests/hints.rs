//! Hints, checks and practice: what is said, and that the board shows the same.

use ratatui_core::style::Modifier;
use stepdoku::{Candidate, Candidates, Technique};

use super::{A, DARK, PLAIN, Screen, W, X, cell, digit};
use crate::play::keys::Way;
use crate::play::message::Block;

impl Screen {
    /// The candidates that are drawn struck out.
    fn struck(&self) -> Candidates {
        let struck =
            self.board().into_iter().filter(|(_, it)| it.modifier.contains(Modifier::CROSSED_OUT));
        struck
            .map(|(cell, spot)| Candidate::new(cell, digit(spot.symbol().parse().unwrap())))
            .collect()
    }

    /// All that the message says, however much of it is in view.
    pub(super) fn words(&self) -> String {
        let words = |block: &Block| match block {
            Block::Heading(words)
            | Block::Words(words)
            | Block::Aside(words)
            | Block::Problem(words) => words.clone(),
            Block::Labelled(_, words) | Block::Key(_, words) => words.clone(),
            Block::Command(command, words) => format!("`{command}` {words}"),
        };
        self.app.message.blocks().iter().map(words).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn each_candidate_that_is_struck_is_named() {
    let screen = Screen::of((80, 24), DARK, X, "a????");
    assert_eq!(screen.struck().len(), 5);
    for Candidate { cell, .. } in screen.struck().iter() {
        assert!(screen.words().contains(&cell.to_string()), "{cell}: {}", screen.words());
    }
}

#[test]
fn a_candidate_that_an_earlier_step_took_is_drawn_as_gone() {
    let screen = Screen::of((80, 24), DARK, W, "n:note r1c6 469\r?x???");
    let in_r1c6 = screen.board().into_iter().filter(|(at, _)| *at == cell(1, 6));
    let drawn: String = in_r1c6.map(|(_, spot)| spot.symbol().to_owned()).collect();
    assert!(drawn.contains('×') && !drawn.contains('9'), "{drawn}\n{}", screen.text());
}

#[test]
fn with_the_candidates_on_x_makes_the_step_s_removals() {
    let mut screen = Screen::of((80, 24), DARK, X, "a????");
    let left = screen.position().all_candidates() - screen.struck();
    screen.press("x");
    assert_eq!(screen.position().all_candidates(), left);
}

#[test]
fn a_chain_is_walked_link_by_link_with_no_numbers_and_no_command() {
    let mut screen = Screen::after(W, "axx???");
    let mut told = vec![screen.words()];
    while screen.app.message.has_slide(Way::On) {
        assert!(screen.struck().is_empty());
        screen.press("]");
        told.push(screen.words());
    }
    assert!(told.len() > 3 && !screen.struck().is_empty());
    assert!(!told.concat().contains(['[', '`']), "{told:?}");
    screen.press("[");
    assert_eq!(screen.words(), told[told.len() - 2]);
}

#[test]
fn a_hint_stays_in_view_while_notes_are_written() {
    let mut screen = Screen::of((120, 40), PLAIN, W, "???");
    let hint = screen.words();
    screen.press("nlllll46");
    assert_eq!(screen.words(), hint);
    screen.press("?");
    assert!(screen.words().contains("already"), "{}", screen.words());
}

#[test]
fn no_sentence_names_a_command_for_which_there_is_a_key() {
    let no_solution = A.replacen("94.", "949", 1);
    let plays = [(A, "5ll5cc?su"), (W, "????x????x????sa"), (&no_solution, "c?se0\r")];
    for (puzzle, keys) in plays {
        let mut screen = Screen::after(puzzle, "");
        for key in keys.chars() {
            screen.press(&key.to_string());
            for command in
                ["hint", "step", "seen", "check", "undo", "edit", "note", "explain", "games"]
            {
                assert!(!screen.words().contains(&format!("`{command}")), "{}", screen.words());
            }
        }
    }
}

#[test]
fn a_check_first_counts_the_mistakes_and_then_names_them() {
    assert!(Screen::after(A, "llan8c").words().contains("crossed out in 1 cell"));
    assert!(Screen::after(A, "llan8cc").words().contains("crossed out in r1c3"));
}

#[test]
fn practice_is_answered_by_crossing_a_candidate_out() {
    let mut screen = Screen::of((120, 40), PLAIN, A, ":practice pointing\r");
    let game = screen.session.desk().game();
    let answer = game.steps_on_offer(&[Technique::Pointing]).unwrap().next().unwrap();
    let removal = answer.step().removals()[0];
    screen.app.selection.in_hand = removal.cell;
    screen.press(&removal.digit.to_string());
    assert!(screen.words().contains("1 of 1 right") && screen.struck().contains(removal));
    screen.press("\r");
    assert!(screen.words().contains("Find a pointing"));
}
