//! Apps of many looks.

use crate::check::{assert_reads, with};
use crate::draw::app::{App, GIVENS, PLAYED};
use crate::draw::canvas::{Canvas, Face};

const BUSY: App =
    App { pencil: Some([110, 118, 135]), highlight: Some([222, 233, 248]), ..App::LIGHT };
const BLACK: (Face, [u8; 3]) = App::LIGHT.given;

#[track_caller]
fn assert_reads_game(app: App) {
    assert_reads(&app.screen(GIVENS, PLAYED).png(), GIVENS, PLAYED);
}

#[test]
fn the_sample_picture_shows_the_sample_puzzle() {
    let text: stepdoku::Grid = include_str!("../../puzzles/stuck.txt").parse().unwrap();
    assert_reads(include_bytes!("../../puzzles/stuck.png"), GIVENS, &text.to_string());
}

/// This drawing is puzzles/stuck.png.
#[test]
fn a_highlighted_row_and_column() {
    assert_reads_game(App { pencil: None, ..BUSY });
}

#[test]
fn pencil_marks_are_passed_over() {
    assert_reads_game(BUSY);
}

#[test]
fn a_dark_theme() {
    assert_reads_game(App { pencil: Some([170; 3]), highlight: Some([45, 55, 85]), ..App::DARK });
}

#[test]
fn digits_hardly_larger_than_the_pencil_marks() {
    assert_reads_game(App { pitch: 72, digit_height: 0.26, ..BUSY });
}

#[test]
fn grey_entries() {
    assert_reads_game(App { entry: (Face::Regular, [135; 3]), ..BUSY });
}

#[test]
fn entries_that_are_only_thinner() {
    assert_reads_game(App { given: (Face::Bold, BLACK.1), entry: BLACK, ..BUSY });
}

#[test]
fn givens_that_are_only_shaded() {
    assert_reads_game(App { given_ground: Some([215; 3]), entry: BLACK, ..BUSY });
}

#[test]
fn coloured_givens_and_white_entries() {
    assert_reads_game(App { given: App::DARK.entry, entry: App::DARK.given, ..App::DARK });
}

#[test]
fn digits_that_look_alike_are_all_givens() {
    let app = App { given: (Face::Light, BLACK.1), entry: (Face::Light, BLACK.1), ..BUSY };
    assert_reads(&app.screen(GIVENS, PLAYED).png(), PLAYED, PLAYED);
}

#[test]
fn light_digits_on_highlighting_discs() {
    assert_reads_game(App { disc: Some([225, 120, 20]), ..BUSY });
}

#[test]
fn gaps_between_boxes() {
    assert_reads_game(App { gap: 10, ..BUSY });
}

#[test]
fn no_outer_border() {
    assert_reads_game(App { has_border: false, ..App::DARK });
}

#[test]
fn a_crop_with_no_margin() {
    let board = BUSY.board(GIVENS, PLAYED).cropped([BUSY.start(0) + 3; 2], [9 * BUSY.pitch - 6; 2]);
    assert_reads(&board.png(), GIVENS, PLAYED);
}

#[test]
fn a_small_window_on_a_large_desktop() {
    let mut desktop = Canvas::new(2560, 1440, [60, 90, 120]);
    desktop.paste(&App { pitch: 32, ..App::LIGHT }.screen(GIVENS, PLAYED), [1700, 300]);
    assert_reads(&desktop.png(), GIVENS, PLAYED);
}

#[test]
fn a_wrong_entry_is_kept() {
    for (cell, digit) in [([1, 3], '3'), ([1, 3], '9')] {
        let played = with(PLAYED, cell, digit);
        assert_reads(&BUSY.screen(GIVENS, &played).png(), GIVENS, &played);
    }
}
