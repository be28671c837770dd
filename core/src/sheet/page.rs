//! Drawing one page, in black and greys.

use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::layout::{Paper, Square};
use crate::logic::Level;
use crate::view::figure::{self, CELL, MARGIN};
use crate::view::{Diagram, Role};
use crate::words::capitalised;

const BLACK: f32 = 0.0;
const GREY: f32 = 0.4;
const PALE: f32 = 0.85;

/// A digit's size in both fonts, as shares of the font's.
const DIGIT_WIDTH: f32 = 0.556;
const DIGIT_HEIGHT: f32 = 0.7;
/// Few titles have wider letters than this on average.
const LETTER_WIDTH: f32 = 0.58;

/// Two of the fonts that every reader of PDF has, so that none need be embedded.
#[derive(Clone, Copy)]
pub(super) enum Font {
    Regular,
    Bold,
}

impl Font {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) const fn name(self) -> Name<'static> {
        match self {
            Self::Regular => Name(b"Helvetica"),
            Self::Bold => Name(b"Helvetica-Bold"),
        }
    }
}

/// Its methods take places from the top left, where PDF counts from the bottom left.
pub(super) struct Page {
    content: Content,
    width: f32,
    height: f32,
}

impl Page {
    pub(super) fn new(paper: Paper) -> Self {
        let (width, height) = paper.size();
        Self { content: Content::new(), width, height }
    }

    pub(super) fn heading(&mut self, text: &str, start: (f32, f32)) {
        self.write(start, 18.0, &[(Font::Bold, BLACK, text)]);
    }

    pub(super) fn page_number(&mut self, number: usize) {
        let middle = (self.width / 2.0, self.height - 26.0);
        self.write_number(&number.to_string(), middle, 9.0, Font::Regular, GREY);
    }

    /// Above a board: its number, level and title, and on the right a gauge of its level.
    pub(super) fn caption(&mut self, number: usize, level: Level, title: &str, board: Square) {
        let size = (6.5 + board.side / 50.0).round();
        let (baseline, right) = (board.top - 0.6 * size, board.left + board.side);
        let (block, pitch) = (0.5 * size, 0.7 * size);
        let gauge = right - block - pitch * (Level::ALL.len() - 1) as f32;
        for (nth, &shown) in Level::ALL.iter().enumerate() {
            self.content.set_fill_gray(if shown <= level { BLACK } else { PALE });
            self.rectangle((gauge + nth as f32 * pitch, baseline), block, block).fill_nonzero();
        }

        let title = if title == number.to_string() { "" } else { title };
        let (number, level) = (format!("{number}  "), format!("{}   ", capitalised(level.id())));
        let room = gauge - pitch - board.left;
        let letters = (room / (LETTER_WIDTH * size)) as usize;
        let title = shortened(title, letters.saturating_sub(number.len() + level.len() - 3));
        self.content.save_state();
        self.rectangle((board.left, board.top), room, 2.0 * size).clip_nonzero().end_path();
        let parts = [
            (Font::Bold, BLACK, &*number),
            (Font::Regular, BLACK, &level),
            (Font::Regular, GREY, &title),
        ];
        self.write((board.left, baseline), size, &parts);
        self.content.restore_state();
    }

    pub(super) fn board(&mut self, diagram: &Diagram, Square { left, top, side }: Square) {
        let along = |at: i32| side * (at - MARGIN) as f32 / (9 * CELL) as f32;
        // A small board's lines are heavier in proportion, or they would not print.
        let weight = 0.3 + side / 900.0;
        self.content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        for (are_thick, width, grey) in [(false, weight, GREY), (true, 3.2 * weight, BLACK)] {
            self.content.set_line_width(rounded(width)).set_stroke_gray(grey);
            for at in figure::lines(are_thick).map(along) {
                self.line((left, top + at), (left + side, top + at));
                self.line((left + at, top), (left + at, top + side));
            }
            self.content.stroke();
        }
        let size = 0.6 * side / 9.0;
        for (role, font, grey) in
            [(Role::Given, Font::Bold, BLACK), (Role::Entry, Font::Regular, GREY)]
        {
            for placed in diagram.digits_with(role) {
                let (x, y) = figure::centre(placed.cell);
                let middle = (left + along(x), top + along(y));
                self.write_number(&placed.digit.to_string(), middle, size, font, grey);
            }
        }
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    fn write_number(&mut self, digits: &str, (x, y): (f32, f32), size: f32, font: Font, grey: f32) {
        let width = digits.len() as f32 * DIGIT_WIDTH * size;
        self.write((x - width / 2.0, y + DIGIT_HEIGHT * size / 2.0), size, &[(font, grey, digits)]);
    }

    /// Writes `parts` one after another, along the baseline from `start`.
    fn write(&mut self, start: (f32, f32), size: f32, parts: &[(Font, f32, &str)]) {
        let (x, y) = self.flipped(start);
        self.content.begin_text().next_line(x, y);
        for &(font, grey, text) in parts {
            self.content.set_font(font.name(), rounded(size)).set_fill_gray(grey);
            self.content.show(Str(&encoded(text)));
        }
        self.content.end_text();
    }

    fn line(&mut self, from: (f32, f32), to: (f32, f32)) {
        let (from, to) = (self.flipped(from), self.flipped(to));
        self.content.move_to(from.0, from.1).line_to(to.0, to.1);
    }

    fn rectangle(&mut self, bottom_left: (f32, f32), width: f32, height: f32) -> &mut Content {
        let (x, y) = self.flipped(bottom_left);
        self.content.rect(x, y, rounded(width), rounded(height))
    }

    fn flipped(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (rounded(x), rounded(self.height - y))
    }
}

/// Finer lengths would only make the file longer.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn shortened(text: &str, letters: usize) -> String {
    if text.chars().count() <= letters {
        return text.to_owned();
    }
    text.chars().take(letters.saturating_sub(1)).chain(['…']).collect()
}

/// `text` in the fonts' encoding, with `?` for a character that they lack.
fn encoded(text: &str) -> Vec<u8> {
    let byte = |character: char| match *WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])).0 {
        _ if character.is_control() => b' ',
        [byte] => byte,
        _ => b'?',
    };
    text.chars().map(byte).collect()
}
