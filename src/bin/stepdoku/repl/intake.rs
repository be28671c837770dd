//! Telling what a line is: a command, part of a puzzle, an answer, or a paste of many lines.

use anyhow::{Result, bail};
use stepdoku::internal::counted;

use super::command::{self, Command, Play};
use super::session::Session;
use crate::input::shown;
use crate::look;
use crate::status::Status;

impl Session {
    pub fn prompt(&self) -> String {
        match (&self.to_replace, self.entry.rows()) {
            (Some(path), _) => format!("{} exists. Replace it? [y/N] ", shown(path)),
            (None, 0) => "> ".to_owned(),
            (None, rows) => format!("row {}> ", rows + 1),
        }
    }

    /// Acts on what was typed or pasted. Only a failure to print is an error.
    pub fn receive(&mut self, text: &str) -> Result<()> {
        let lines: Vec<_> = text.split(['\n', '\r']).collect();
        let is_one_line = lines.iter().filter(|line| !line.trim().is_empty()).count() < 2;
        let has_commands =
            || lines.iter().any(|line| command::parse(line).is_some_and(|parsed| parsed.is_ok()));
        if is_one_line || has_commands() || self.is_continued_by(&lines) {
            let mut lines = lines.iter().filter(|line| lines.len() == 1 || !line.is_empty());
            lines.try_for_each(|line| {
                self.attempt(|session| if session.has_quit { Ok(()) } else { session.line(line) })
            })
        } else {
            self.attempt(|session| session.paste(text))
        }
    }

    /// Runs a command. If it fails, that is reported and the session goes on.
    pub fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let position = |session: &Self| session.game.as_ref().map(|game| *game.position());
        let before = position(self);
        let outcome = action(self);
        if self.is_interactive && position(self) != before {
            self.keep_safe()?;
        }
        match outcome {
            Err(error) if !look::is_closed_pipe(&error) => {
                self.status = Status::Failed;
                look::complain(&self.look.paragraph(&format!("{error:#}")));
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Drops a puzzle being typed or a question being asked, and says whether there was one.
    pub fn abandon(&mut self) -> bool {
        self.refused_row = None;
        self.to_replace.take().is_some() || !std::mem::take(&mut self.entry).is_idle()
    }

    fn line(&mut self, line: &str) -> Result<()> {
        if let Some(path) = self.to_replace.take() {
            return self.replace_if(line, &path);
        }
        let is_in_rows = self.entry.rows() > 0;
        let command = command::parse(line)
            .or_else(|| command::parse_cell(line).filter(|_| !is_in_rows).map(Ok));
        let Some(command) = command else { return self.part_of_a_puzzle(line) };
        match command? {
            Command::Play(Play::Undo(count)) if self.entry.rows() > 0 => {
                let undone = (0..count).take_while(|_| self.entry.undo()).count();
                self.say(&format!("Took back {}.", counted(undone, "row")))
            }
            command @ (Command::Help(_) | Command::Quit) if self.is_interactive => {
                self.obey(command)
            }
            _ if is_in_rows && self.is_interactive => {
                bail!(
                    "Row {} comes next. `undo` takes a row back, and Ctrl-C gives up.",
                    self.entry.rows() + 1
                )
            }
            command => self.finish_entry().and_then(|()| self.obey(command)),
        }
    }
}
