//! Newspapers, badly photographed.

use crate::check::assert_reads;
use crate::draw::app::{App, GIVENS};
use crate::draw::canvas::Canvas;
use crate::draw::photo::{Camera, NEWSPAPER, page};

#[track_caller]
fn assert_reads_through(camera: Camera) {
    assert_reads(&camera.shoot(&page(NEWSPAPER, GIVENS)).jpeg(), GIVENS, GIVENS);
}

#[test]
fn every_way_up() {
    for degrees in [0.0, 90.0, 180.0, 270.0, 25.0, 135.0, 240.0] {
        assert_reads_through(Camera { degrees, ..Camera::STEADY });
    }
}

#[test]
fn perspective() {
    assert_reads_through(Camera { perspective: 0.25, degrees: -7.0, ..Camera::STEADY });
}

/// Reduced, it has no noise and passes for a screenshot, whose grid is a rectangle.
#[test]
fn slight_perspective_in_a_large_photo() {
    for (perspective, degrees) in [(0.08, 0.0), (0.1, 97.0)] {
        assert_reads_through(Camera { perspective, degrees, size: [2400, 2200], ..Camera::STEADY });
    }
}

#[test]
fn a_deep_shadow() {
    assert_reads_through(Camera { shadow: 0.6, ..Camera::STEADY });
}

#[test]
fn curled_paper() {
    assert_reads_through(Camera { curl: 0.015, ..Camera::STEADY });
}

#[test]
fn blur() {
    assert_reads_through(Camera { blur: 3, ..Camera::STEADY });
}

#[test]
fn yesterdays_solution_is_passed_over() {
    let solved = stepdoku::solve(&GIVENS.parse().unwrap()).unique().unwrap().to_string();
    let mut spread = Canvas::new(960, 624, NEWSPAPER.ground);
    spread.paste(&page(NEWSPAPER, GIVENS), [0, 0]);
    spread.paste(&App { pitch: 36, ..NEWSPAPER }.board(&solved, &solved), [570, 100]);
    let photo = Camera { size: [960, 640], ..Camera::STEADY }.shoot(&spread);
    assert_reads(&photo.jpeg(), GIVENS, GIVENS);
}
