//! What the keys and the mouse do to the game.

use std::time::Duration;

use stepdoku::{Cells, Colour, Level};

use super::{A, Screen, W, X, cell, digit};

impl Screen {
    fn notes_of(&self, number: u8) -> Cells {
        self.position().notes()[digit(number)]
    }
}

fn cells<const N: usize>(places: [(u8, u8); N]) -> Cells {
    places.into_iter().map(|(row, column)| cell(row, column)).collect()
}

#[test]
fn a_digit_is_a_note_in_every_selected_cell_until_a_plain_move() {
    let mut screen = Screen::after(A, "jL\x1b[1;2B3");
    assert_eq!(screen.notes_of(3), cells([(2, 1), (2, 2), (3, 2)]));
    screen.press("3");
    assert_eq!(screen.notes_of(3), Cells::NONE);
    screen.press("u");
    assert_eq!(screen.notes_of(3).len(), 3);
    screen.press("h7");
    assert_eq!(screen.position().entry(cell(3, 1)), Some(digit(7)));
}

#[test]
fn cells_chosen_one_by_one_stay_selected_until_esc() {
    let mut screen = Screen::after(A, "jvlvjvvhvll3");
    assert_eq!(screen.notes_of(3), cells([(2, 1), (2, 2), (3, 1)]));
    screen.press("\x1b");
    assert_eq!(screen.app.selection.selected(), Cells::NONE);
}

#[test]
fn the_mouse_selects_by_a_drag_and_with_control() {
    let mut screen = Screen::after(A, "\x1b[<0;5;5M\x1b[<32;6;5M");
    assert_eq!(screen.app.selection.selected(), Cells::NONE);
    screen.press("\x1b[<32;11;5M\x1b[<0;11;5m");
    assert_eq!(screen.app.selection.selected(), cells([(2, 1), (2, 2)]));
    screen.press("\x1b[<0;5;7M\x1b[<16;17;3M");
    assert_eq!(screen.app.selection.selected(), cells([(3, 1), (1, 3)]));
}

#[test]
fn tab_goes_to_empty_cells_or_to_lit_places_and_enter_writes_there() {
    let mut screen = Screen::after(A, "\t\t");
    assert_eq!(screen.app.selection.in_hand, cell(1, 4));
    screen.press("\x1b[Z\x1b[Z");
    assert_eq!(screen.app.selection.in_hand, cell(9, 7));
    screen.press("f4\t\r");
    assert_eq!(screen.position().entry(cell(3, 9)), Some(digit(4)));
    screen.press("n\t\r");
    assert_eq!(screen.notes_of(4), cells([(4, 1)]));
}

#[test]
fn b_selects_a_lit_digit_s_places_box_by_box() {
    let mut screen = Screen::after(A, "f7b\r");
    assert_eq!(screen.notes_of(7), cells([(2, 1), (3, 1)]));
    screen.press("f4b\r");
    assert_eq!(screen.position().entry(cell(3, 9)), Some(digit(4)));
}

#[test]
fn a_turns_the_candidates_on_and_off_and_the_light_follows_a_crossing_out() {
    let mut screen = Screen::after(A, "jn2a");
    assert_eq!(*screen.position().notes(), screen.position().all_candidates());
    screen.press("7f7kk\t\t");
    assert_ne!(screen.app.selection.in_hand, cell(2, 1));
    screen.press("a");
    assert_eq!(screen.position().notes().len(), 1);
    assert!(!screen.position().candidates(cell(2, 1)).contains(digit(7)));
}

#[test]
fn f_twice_lights_the_cells_with_two_candidates() {
    let screen = Screen::after(X, "ff");
    let lit = screen.board().into_iter().filter(|(_, spot)| spot.symbol() == "*");
    let lit: Cells = lit.map(|(cell, _)| cell).collect();
    let pairs = Cells::ALL.iter().filter(|&cell| screen.position().candidates(cell).len() == 2);
    assert_eq!(lit, pairs.collect());
}

#[test]
fn a_digit_stays_lit_while_it_is_written_until_esc() {
    let mut screen = Screen::after(A, "f8ll8");
    assert!(screen.text().contains("*8*") && screen.text().contains("8 can go here"));
    screen.press("\x1b");
    assert!(!screen.text().contains('*'));
}

#[test]
fn colours_are_given_wiped_and_undone() {
    let mut screen = Screen::after(A, "jLo2");
    assert_eq!([1, 2].map(|it| screen.position().colour(cell(2, it))), [Colour::new(2); 2]);
    screen.press("o7o0");
    assert_eq!(screen.position(), Screen::after(A, "").position());
    screen.press("u");
    assert_eq!(screen.text().matches('▲').count(), 2);
}

#[test]
fn a_pause_hides_the_board_stops_the_clock_and_writes_nothing() {
    let mut screen = Screen::after(A, "llp");
    screen.app.tick(Duration::from_secs(60));
    screen.press("8");
    assert!(!screen.text().contains("[9]") && screen.text().contains("0:00"));
    assert_eq!(screen.app.until_the_next_second(), Duration::MAX);
    screen.press("p");
    screen.app.tick(Duration::from_secs(2));
    assert!(screen.text().contains("[9]") && screen.text().contains("0:02"));
    assert_eq!(screen.position().entry(cell(1, 3)), None);
}

#[test]
fn t_starts_a_claim_from_the_cells_or_from_the_lit_digit_s_lines() {
    assert!(Screen::after(X, "lLt").text().contains(":claim r1c2 r1c3"));
    let corners = "jjjjvllllvjjjvhhhhv";
    assert!(Screen::after(X, &format!("f4{corners}t")).text().contains(":claim 4@c1 4@c5"));
}

#[test]
fn enter_at_the_end_of_the_review_begins_another_puzzle_of_that_level() {
    let mut screen = Screen::of((120, 40), super::PLAIN, A, ":step 99\r");
    let solved = *screen.position().givens();
    assert!(screen.text().contains("The puzzle is solved."));
    let level: Level = screen.app.desk.game.unwrap().level.unwrap();
    screen.press("\r");
    assert_ne!(*screen.position().givens(), solved);
    assert_eq!(screen.app.desk.game.unwrap().level, Some(level));
}

#[test]
fn long_words_scroll_and_a_printout_closes() {
    let mut screen = Screen::of((60, 16), super::PLAIN, X, "????");
    assert!(screen.text().contains("Enter: more"));
    screen.press("\r\r\r\r");
    assert!(screen.text().contains("PgUp: back"));
    screen.press(&format!(":{W}\r:export\r"));
    assert!(screen.text().contains("5.18..72.") && !screen.text().contains("[8]"));
    screen.press("\x1b");
    assert!(screen.text().contains("[8]"));
}

#[test]
fn rows_are_typed_over_on_the_command_line() {
    let screen = Screen::after(A, ":mine\r948\r\r\r\r\r\r\r\r\r");
    assert!(screen.text().contains("(8)") && screen.text().contains("q leave"));
}

#[test]
fn the_keys_that_are_named_for_two_swapped_givens_mend_both() {
    let mut screen = Screen::after(&A.replace("..57", "..75"), "");
    assert!(screen.words().contains("type 5 in r9c8 and 7 in r9c9"), "{}", screen.text());
    screen.press("ejjjjjjjjlllllll57\r");
    assert_eq!(screen.position(), A.parse().unwrap());
}

#[test]
fn a_check_on_the_screen_goes_on_from_one_at_the_prompt() {
    let mut screen = Screen::after(A, "ll3");
    screen.session.receive("check");
    screen.press("c");
    assert!(screen.words().contains("The entry in r1c3 is wrong."), "{}", screen.text());
    screen.press("5c");
    assert!(screen.words().contains("1 entry is wrong."), "{}", screen.text());
}

#[test]
fn a_paste_of_the_same_puzzle_with_more_digits_makes_them_entries() {
    let more = A.replacen("94..", "9486", 1);
    let screen = Screen::after(A, &format!("\x1b[200~{more}\x1b[201~"));
    assert_eq!(screen.position().entries(), cells([(1, 3), (1, 4)]));
    assert!(screen.words().contains("2 digits are now your own."), "{}", screen.text());
}
