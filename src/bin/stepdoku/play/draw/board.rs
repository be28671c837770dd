//! The board.
//!
//! Characters alone tell everything apart: `[5]` is printed, `(5)` an entry, `!5!` a clash, and a
//! bare digit in its fixed place a note.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::{Modifier, Style};
use stepdoku::{Candidate, Cell, CellView, Cells, Diagram, Digit, Mark, Role};

use super::layout::{Layout, NoteLayout};
use super::look::{Ink, Look, Nearness};
use crate::play::app::App;

struct Board<'a> {
    diagram: Diagram,
    cursor: Cell,
    /// The digit that was asked for, or else the one in hand.
    lit_digit: Option<Digit>,
    clashing: Cells,
    /// The peers of the cell in hand, unless their shade would muddle a drawing.
    shaded: Cells,
    look: Look,
    layout: &'a Layout,
}

pub fn draw(app: &App, look: Look, layout: &Layout, buffer: &mut Buffer) {
    let diagram = app.diagram();
    let is_plain = !diagram.has_marks();
    let board = Board {
        shaded: if is_plain { app.cursor.peers() } else { Cells::NONE },
        cursor: app.cursor,
        lit_digit: app.lit_digit.or(diagram.cell(app.cursor).digit.filter(|_| is_plain)),
        clashing: diagram.grid().clashes().iter().flat_map(|clash| clash.cells).collect(),
        diagram,
        look,
        layout,
    };
    board.lines(buffer);
    board.labels(buffer);
    Cell::all().for_each(|cell| board.cell(cell, buffer));
}

/// A marked digit as the board and its legend write it.
pub fn between_signs(mark: Mark) -> [char; 2] {
    match mark.sign() {
        '>' => ['>', '<'],
        sign => [sign; 2],
    }
}

impl Board<'_> {
    fn lines(&self, buffer: &mut Buffer) {
        let places = Cell::all().filter(|cell| cell.row() == cell.column());
        let places: Vec<Rect> = places.map(|cell| self.layout.place_of(cell)).collect();
        // The line that follows the last of the cells that end at or before `at`, if it is in none.
        let line_at = |at: u16, span: fn(&Rect) -> (u16, u16)| {
            let passed = places.iter().take_while(|place| span(place).1 <= at).count();
            let is_between = places.get(passed).is_some_and(|next| at < span(next).0);
            is_between.then_some(if passed % 3 == 0 { Ink::ThickLine } else { Ink::ThinLine })
        };
        for spot in self.layout.board.positions() {
            let across = line_at(spot.y, |place| (place.top(), place.bottom()));
            let down = line_at(spot.x, |place| (place.left(), place.right()));
            let is_thick = [across, down].contains(&Some(Ink::ThickLine));
            let ink = self.look.ink(if is_thick { Ink::ThickLine } else { Ink::ThinLine });
            let paper = self.look.paper(Nearness::Elsewhere, None);
            put(buffer, spot, self.look.line(across, down), paper.patch(ink));
        }
    }

    fn labels(&self, buffer: &mut Buffer) {
        let style =
            |is_in_hand| self.look.text(if is_in_hand { Role::Heading } else { Role::Frame });
        for cell in Cell::all().filter(|cell| cell.row() == cell.column()) {
            let (centre, board, number) =
                (self.layout.centre_of(cell), self.layout.board, cell.row());
            let row = Position::new(board.x - 2, centre.y);
            put(buffer, row, (b'0' + number).into(), style(number == self.cursor.row()));
            if self.layout.has_column_labels {
                let style = style(number == self.cursor.column());
                buffer.set_string(centre.x - 1, board.y - 1, format!("c{number}"), style);
            }
        }
    }

    fn cell(&self, cell: Cell, buffer: &mut Buffer) {
        let (view, place) = (self.diagram.cell(cell), self.layout.place_of(cell));
        let nearness = match cell {
            _ if cell == self.cursor => Nearness::InHand,
            _ if view.digit.is_some() && view.digit == self.lit_digit => Nearness::SameDigit,
            _ if self.shaded.contains(cell) => Nearness::Peer,
            _ => Nearness::Elsewhere,
        };
        let mark = if self.clashing.contains(cell) {
            Some(Role::Removed)
        } else {
            view.mark.map(Mark::role)
        };
        let paper = self.look.paper(nearness, mark);
        let blank = paper.patch(self.look.ink(Ink::ThinLine));
        place.positions().for_each(|spot| put(buffer, spot, ' ', blank));
        match view.digit {
            Some(digit) => self.digit(cell, digit, view, paper, buffer),
            None => self.notes(cell, view, paper, buffer),
        }
        // With no line to spare between the rows, an underline parts them.
        let size = self.layout.cell;
        if !size.parts_rows && size.height > 1 && !cell.row().is_multiple_of(3) {
            let floor = Rect { y: place.bottom() - 1, height: 1, ..place };
            buffer.set_style(floor, Style::new().add_modifier(Modifier::UNDERLINED));
        }
    }

    fn digit(&self, cell: Cell, digit: Digit, view: CellView, paper: Style, buffer: &mut Buffer) {
        let is_clash = self.clashing.contains(cell);
        let (ink, brackets) = match view.is_given {
            _ if is_clash => (Ink::Clash, ['!', '!']),
            true => (Ink::Given, ['[', ']']),
            false => (Ink::Entry, ['(', ')']),
        };
        let ([before, after], sides) = match view.mark {
            Some(mark) => (between_signs(mark), Ink::Sign),
            None => (brackets, if is_clash { Ink::Clash } else { Ink::Faint }),
        };
        let Position { x, y } = self.layout.centre_of(cell);
        for (x, character, ink) in
            [(x - 1, before, sides), (x, shown(digit), ink), (x + 1, after, sides)]
        {
            put(buffer, Position::new(x, y), character, paper.patch(self.look.ink(ink)));
        }
    }

    fn notes(&self, cell: Cell, view: CellView, paper: Style, buffer: &mut Buffer) {
        let (size, place) = (self.layout.cell, self.layout.place_of(cell));
        let at = |(x, y)| Position::new(place.x + x, place.y + y);
        let written = view.notes | view.marked;
        if written.is_empty() || size.notes == NoteLayout::Hidden {
            // Where the notes are out of sight, a colon shows that there are some.
            let dot = if written.is_empty() { self.look.dot() } else { ':' };
            put(buffer, self.layout.centre_of(cell), dot, paper.patch(self.look.ink(Ink::Faint)));
        }
        for digit in written {
            let style = match self.diagram.role(Candidate::new(cell, digit)) {
                Role::Candidate if Some(digit) == self.lit_digit => self.look.ink(Ink::LitNote),
                Role::Candidate => self.look.ink(Ink::Note),
                role => self.look.marked(role),
            };
            if let Some(spot) = size.place_of_note(digit) {
                put(buffer, at(spot), shown(digit), paper.patch(style));
            }
        }
        if let Some(mark) = view.mark {
            let spot = if written.is_empty() {
                self.layout.centre_of(cell)
            } else {
                at(size.place_of_sign())
            };
            put(buffer, spot, mark.sign(), paper.patch(self.look.ink(Ink::Sign)));
        }
        for digit in view.marked.iter().filter(|_| !self.look.is_ascii) {
            let number = self.diagram.number(Candidate::new(cell, digit));
            if let Some((number, spot)) = number.zip(size.place_of_note(digit)) {
                self.number(number, at(spot), place, buffer);
            }
        }
    }

    /// Writes a candidate's number along a chain beside it, raised, where no note is in the way.
    fn number(&self, number: usize, beside: Position, place: Rect, buffer: &mut Buffer) {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let raised: Vec<char> =
            number.to_string().bytes().map(|it| RAISED[usize::from(it - b'0')]).collect();
        let length = raised.len() as u16;
        let is_free = |x: u16| {
            let spot = Position::new(x, beside.y);
            place.contains(spot) && !buffer[spot].symbol().contains(char::is_numeric)
        };
        let starts = [beside.x + 1, beside.x.saturating_sub(length)];
        let start = starts.into_iter().find(|&start| (start..start + length).all(is_free));
        for (x, character) in start.into_iter().flat_map(|start| start..).zip(raised) {
            buffer[(x, beside.y)].set_char(character).set_style(self.look.ink(Ink::Sign));
        }
    }
}

fn shown(digit: Digit) -> char {
    (b'0' + digit.get()).into()
}

fn put(buffer: &mut Buffer, spot: Position, character: char, style: Style) {
    if let Some(cell) = buffer.cell_mut(spot) {
        cell.reset();
        cell.set_char(character).set_style(style);
    }
}
