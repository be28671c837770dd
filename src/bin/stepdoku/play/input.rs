//! What keys, clicks and pastes do to the app.

use std::mem;

use ratatui_core::layout::Position;
use ratatui_crossterm::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use stepdoku::session::{Command, Prompt};
use stepdoku::{Cell, Digit};

use super::app::{App, FIRST_CELL, Focus, Message, Pen};
use super::command_line::CommandLine;
use super::draw;
use super::keys::{Action, action_of, is_control};
use super::menu::Choice;
use super::worker::Job;

/// How many lines a notch of the wheel scrolls.
const NOTCH: isize = 3;

impl App {
    pub fn handle(&mut self, event: Event) {
        match (event, &mut self.focus) {
            (Event::Key(key), _) if key.kind == KeyEventKind::Release => {}
            (Event::Key(key), _) if is_control(key, 'c') => self.is_leaving = true,
            // Esc and a key straight after it arrive as that key with Alt.
            (Event::Key(key), _) if key.modifiers == KeyModifiers::ALT => {
                self.press(KeyCode::Esc.into());
                self.press(key.code.into());
            }
            (Event::Key(key), _) => self.press(key),
            (Event::Mouse(mouse), _) => self.point(mouse),
            (Event::Paste(text), Focus::CommandLine(line)) => line.insert(&text),
            (Event::Paste(_), Focus::Confirmation(_)) => {}
            (Event::Paste(text), _) => self.begin(Job::Paste(text), Pen::Digits),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let action = action_of(key);
        match (mem::replace(&mut self.focus, Focus::Board), action) {
            (Focus::CommandLine(line), _) => self.type_in(line, key),
            (Focus::Confirmation(_), _) => {
                self.ask(Job::Confirm(matches!(key.code, KeyCode::Char('y' | 'Y'))));
            }
            (_, Some(Action::Leave)) => self.is_leaving = true,
            (Focus::DigitToFind, Some(Action::Digit(digit))) => {
                (self.lit_digit, self.message.section.diagram) = (Some(digit), None);
            }
            (focus @ Focus::Menu(_), _) => {
                self.focus = focus;
                action.into_iter().for_each(|action| self.choose(action));
            }
            (focus @ Focus::Printout(_), _) => self.leaf_through(focus, action),
            (Focus::Board | Focus::DigitToFind, Some(action)) => self.act(action),
            (Focus::Board | Focus::DigitToFind, None) => {}
        }
    }

    fn act(&mut self, action: Action) {
        let (cell, is_editing) = (self.cursor, self.pen == Pen::Givens);
        let command = match action {
            Action::Move(rows, columns) => return self.move_by(rows, columns),
            Action::Scroll(pages) => {
                return self.scroll_by(self.page_length() * isize::from(pages));
            }
            Action::Enter if !is_editing && self.has_more_to_read() => {
                return self.scroll_by(self.page_length());
            }
            // The board in view is not the page, so no key may write on it yet.
            _ if !self.message.to_come.is_empty() => return self.next_section(),
            Action::Digit(digit) if is_editing => return self.print(Some(digit)),
            Action::Erase | Action::SwitchMode if is_editing => return self.print(None),
            Action::Backspace if is_editing => {
                self.cursor = Cell::all().rfind(|&before| before < cell).unwrap_or(cell);
                Command::Print(self.cursor, None)
            }
            Action::Enter | Action::Escape | Action::EditGivens if is_editing => {
                self.pen = Pen::Digits;
                Command::Check(None)
            }
            Action::Escape if self.is_busy() => return self.stop_searching(),
            Action::Escape => return (self.message, self.lit_digit) = (Message::default(), None),
            Action::SwitchMode => {
                return self.pen = if self.pen == Pen::Digits { Pen::Notes } else { Pen::Digits };
            }
            Action::EditGivens => {
                return (self.pen, self.message) = (Pen::Givens, Message::default());
            }
            Action::Find => return self.focus = Focus::DigitToFind,
            Action::CommandLine => return self.open_command_line(),
            Action::Enter | Action::Leave => return,
            Action::Digit(digit) if self.pen == Pen::Notes => {
                Command::Note(cell.into(), digit.into())
            }
            Action::Digit(digit) => Command::Write(cell, digit),
            Action::Erase | Action::Backspace => Command::Erase(cell),
            Action::NoteAll => Command::NoteAll,
            Action::Hint => Command::Hint(None, None),
            Action::Step => Command::Step(1),
            Action::Seen => Command::Seen,
            Action::Undo => Command::Undo(1),
            Action::Redo => Command::Redo(1),
            Action::Check => Command::Check(None),
            Action::Menu => Command::Games,
        };
        self.ask(Job::Command(command));
    }

    /// The cursor goes round at the edges.
    fn move_by(&mut self, rows: i8, columns: i8) {
        let moved = |line: u8, by: i8| (line + 8).wrapping_add_signed(by) % 9 + 1;
        let (row, column) = (moved(self.cursor.row(), rows), moved(self.cursor.column(), columns));
        self.cursor = Cell::new(row, column).unwrap_or(self.cursor);
    }

    fn print(&mut self, given: Option<Digit>) {
        self.ask(Job::Command(Command::Print(self.cursor, given)));
        self.cursor = Cell::all().find(|&cell| cell > self.cursor).unwrap_or(FIRST_CELL);
    }

    fn open_command_line(&mut self) {
        self.focus = Focus::CommandLine(CommandLine::new(Prompt::default()));
    }

    fn type_in(&mut self, mut line: CommandLine, key: KeyEvent) {
        match key.code {
            KeyCode::Enter => {
                self.last_line = line.text();
                self.ask(Job::Line(line.text()));
            }
            KeyCode::Esc => self.ask(Job::Abandon),
            KeyCode::Backspace if line.text().is_empty() => self.ask(Job::Abandon),
            _ => {
                line.edit(key, &self.last_line);
                self.focus = Focus::CommandLine(line);
            }
        }
    }

    fn choose(&mut self, action: Action) {
        let Focus::Menu(menu) = &mut self.focus else { return };
        let chosen = match action {
            Action::Move(rows, _) => return menu.move_by(rows.into()),
            Action::Scroll(pages) => return menu.move_by(10 * isize::from(pages)),
            Action::CommandLine => return self.open_command_line(),
            Action::Escape | Action::Menu if self.page.is_some() => {
                return self.focus = Focus::Board;
            }
            Action::Enter => menu.choices.get(menu.selected),
            Action::Digit(digit) => menu.choices.get(usize::from(digit.get()) - 1),
            Action::EditGivens => Some(&Choice::EmptyGrid),
            _ => None,
        };
        let (job, pen) = match chosen {
            Some(&Choice::New(level)) => {
                (Job::Command(Command::Generate(Some(level), None)), Pen::Digits)
            }
            Some(&Choice::Resume(number, _)) => {
                (Job::Command(Command::Resume(Some(number))), Pen::Digits)
            }
            Some(Choice::EmptyGrid) => (Job::OpenEmptyGrid, Pen::Givens),
            None => return,
        };
        self.begin(job, pen);
    }

    /// Asks for another puzzle.
    fn begin(&mut self, job: Job, pen: Pen) {
        (self.focus, self.pen, self.cursor, self.lit_digit) = (Focus::Board, pen, FIRST_CELL, None);
        self.ask(job);
    }

    /// Any key that does not scroll a printout closes it.
    fn leaf_through(&mut self, printout: Focus, action: Option<Action>) {
        self.focus = printout;
        match action {
            Some(Action::Move(rows, _)) => self.scroll_by(rows.into()),
            Some(Action::Scroll(pages)) => self.scroll_by(self.page_length() * isize::from(pages)),
            Some(Action::Enter | Action::SwitchMode) if self.has_more_to_read() => {
                self.scroll_by(self.page_length());
            }
            _ => {
                (self.focus, self.scroll) = (Focus::Board, 0);
                if self.page.is_none() {
                    self.ask(Job::Command(Command::Games));
                }
            }
        }
    }

    fn next_section(&mut self) {
        if let Some(section) = self.message.to_come.pop_front() {
            (self.message.section, self.scroll) = (section, 0);
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let spot = Position::new(mouse.column, mouse.row);
        match (mouse.kind, &mut self.focus) {
            (MouseEventKind::ScrollDown, Focus::Menu(menu)) => menu.move_by(1),
            (MouseEventKind::ScrollUp, Focus::Menu(menu)) => menu.move_by(-1),
            (MouseEventKind::ScrollDown, _) => self.scroll_by(NOTCH),
            (MouseEventKind::ScrollUp, _) => self.scroll_by(-NOTCH),
            (MouseEventKind::Down(MouseButton::Left), Focus::Menu(menu)) => {
                if let Some(index) = draw::choice_at(menu, self.area, spot) {
                    menu.selected = index;
                    self.choose(Action::Enter);
                }
            }
            (MouseEventKind::Down(MouseButton::Left), Focus::Board | Focus::DigitToFind) => {
                self.cursor = draw::cell_at(self.area, spot).unwrap_or(self.cursor);
            }
            _ => {}
        }
    }

    fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines).min(draw::extent(self).furthest);
    }

    fn has_more_to_read(&self) -> bool {
        self.scroll < draw::extent(self).furthest
    }

    fn page_length(&self) -> isize {
        draw::extent(self).page_length.cast_signed()
    }
}
