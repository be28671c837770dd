//! Telling what a line is: a command, part of a puzzle, an answer, or a paste of many lines.

use anyhow::{Result, anyhow, bail};
use stepdoku::Position;
use stepdoku::internal::{RowProgress, counted, printable, read_all};

use super::command::{self, Command, Play};
use super::session::Session;
use crate::input::{Input, shown};
use crate::status::Status;
use crate::{look, names};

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

    /// Ends a puzzle that is being typed, as it stands.
    pub fn finish_entry(&mut self) -> Result<()> {
        self.attempt(|session| match session.entry.finish() {
            Some(position) => {
                session.start(position.map_err(|error| anyhow!("That is not a puzzle: {error}."))?)
            }
            None => Ok(()),
        })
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

    fn part_of_a_puzzle(&mut self, line: &str) -> Result<()> {
        // A whole puzzle ends any begun one, and a short line ends with whatever is not its rest.
        let is_refused = || matches!(self.entry.clone().push(line), RowProgress::Bad(_));
        if line.parse::<Position>().is_ok() && !self.entry.is_idle()
            || self.entry.wrapped_cells().is_some() && is_refused()
        {
            self.finish_entry()?;
        }
        match self.entry.push(line) {
            RowProgress::Done(position) => {
                self.refused_row = None;
                self.start(position)
            }
            RowProgress::Bad(error) if self.entry.is_idle() => bail!("That is not a puzzle: {error}."),
            RowProgress::Bad(error) => {
                self.refused_row = Some(line.to_owned());
                bail!("Not taken: {error}.")
            }
            RowProgress::NotPuzzle => Err(not_understood(line)),
            // Without bracketed paste, the rows after a bad one look like tries at it.
            RowProgress::More if self.refused_row.take().is_some_and(|refused| !names::are_alike(&refused, line)) => {
                let row = self.entry.rows();
                self.say(&format!("Taken as row {row}. If it is row {} of a paste, press Ctrl-C, mend row {row} and paste again.", row + 1))
            }
            RowProgress::More | RowProgress::Skipped => match self.entry.wrapped_cells() {
                Some(cells) if self.is_interactive && !line.trim().is_empty() => {
                    self.say(&format!("That makes {cells} cells, not 81. Type the rest, or the whole puzzle again."))
                }
                _ => Ok(()),
            },
        }
    }

    /// Whether pasted `lines` are good rows of a puzzle that they do not hold whole.
    fn is_continued_by(&self, lines: &[&str]) -> bool {
        let mut entry = self.entry.clone();
        let are_good = lines
            .iter()
            .all(|line| !matches!(entry.push(line), RowProgress::Bad(_) | RowProgress::NotPuzzle));
        are_good
            && read_all(lines.join("\n").as_bytes()).iter().all(Result::is_err)
            && (entry.rows() > 0 || self.entry.rows() > 0)
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        let picked = Input::text(text.as_bytes())
            .pick(1, &self.cancel)
            .map_err(|error| anyhow!("That is not a puzzle: {error}."))?;
        self.abandon();
        self.start(picked.position)?;
        if picked.has_others {
            self.say("This is the first of several puzzles pasted.")
        } else {
            Ok(())
        }
    }
}

fn not_understood(line: &str) -> anyhow::Error {
    let word = line.split_whitespace().next().unwrap_or_default();
    match command::parse(&format!("set {line}")) {
        Some(Ok(Command::Play(Play::Set(cell, digit)))) => {
            anyhow!("To write that digit in, use `set {} {} {digit}`.", cell.row(), cell.column())
        }
        _ if word.starts_with(|first: char| first.is_ascii_digit() || first == '.') => {
            anyhow!(
                "`{}` is not a row: that is nine cells, each a digit, or 0 or . for a blank.",
                printable(line.trim())
            )
        }
        _ => names::unknown(
            "command",
            word,
            command::names(),
            "`help` lists them, and says how to type a puzzle.",
        ),
    }
}
