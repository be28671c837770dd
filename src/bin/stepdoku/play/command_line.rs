//! The line that `:` opens.

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent};
use stepdoku::session::{Completion, Prompt, complete};

use super::keys::is_control;

pub struct CommandLine {
    /// The row that the session is waiting for, if it is.
    pub row: Option<usize>,
    /// The text on each side of the cursor.
    pub before: String,
    pub after: String,
}

impl CommandLine {
    pub fn new(Prompt { row, draft }: Prompt) -> Self {
        Self { row, before: String::new(), after: draft }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn insert(&mut self, text: &str) {
        self.before.push_str(text.trim_end_matches(['\n', '\r']));
    }

    /// `last_line` is what the up arrow brings back.
    pub fn edit(&mut self, key: KeyEvent, last_line: &str) {
        match key.code {
            _ if is_control(key, 'u') => self.before.clear(),
            KeyCode::Char(character) if is_control(key, character) => {}
            KeyCode::Char(character) => {
                // A row that is offered is typed over.
                if self.row.is_some() {
                    self.take_next();
                }
                self.before.push(character);
            }
            KeyCode::Backspace => _ = self.before.pop(),
            KeyCode::Delete => _ = self.take_next(),
            KeyCode::Left => {
                self.before.pop().into_iter().for_each(|passed| self.after.insert(0, passed));
            }
            KeyCode::Right => {
                let passed = self.take_next();
                self.before.extend(passed);
            }
            KeyCode::Up => (self.before, self.after) = (last_line.to_owned(), String::new()),
            KeyCode::Tab => self.complete(),
            _ => {}
        }
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }

    fn complete(&mut self) {
        if let (start, Completion::Words(words)) = complete(&self.before)
            && let [only] = &words[..]
        {
            self.before.replace_range(start.., only);
        }
    }
}
