//! A puzzle that is typed or pasted in.

use std::fmt::Display;

use anyhow::{Result, anyhow, bail};
use stepdoku::Position;
use stepdoku::internal::{RowProgress, printable, read_all};

use super::command::{self, Command, Play};
use super::session::Session;
use crate::input::Input;
use crate::names;

impl Session {
    pub fn part_of_a_puzzle(&mut self, line: &str) -> Result<()> {
        // A whole puzzle ends any begun one, and a short line ends with whatever is not its rest.
        let is_refused = || matches!(self.entry.clone().push(line), RowProgress::Bad(_));
        if !self.entry.is_idle() && line.parse::<Position>().is_ok()
            || self.entry.wrapped_cells().is_some() && is_refused()
        {
            self.finish_entry()?;
        }
        match self.entry.push(line) {
            RowProgress::Done(position) => {
                self.refused_row = None;
                self.start(position)
            }
            RowProgress::Bad(error) if self.entry.is_idle() => Err(no_puzzle(error)),
            RowProgress::Bad(error) => {
                self.refused_row = Some(line.to_owned());
                bail!("Not taken: {error}.")
            }
            RowProgress::NotPuzzle => Err(not_understood(line)),
            RowProgress::More if self.is_interactive => self.warn_of_doubts(line),
            RowProgress::More | RowProgress::Skipped => Ok(()),
        }
    }

    fn warn_of_doubts(&mut self, taken: &str) -> Result<()> {
        let (row, refused) = (self.entry.rows(), self.refused_row.take());
        if let Some(cells) = self.entry.wrapped_cells() {
            self.say(&format!(
                "That makes {cells} cells, not 81. Type the rest, or all of it again."
            ))
        } else if refused.is_some_and(|refused| !names::are_alike(&refused, taken)) {
            // Without bracketed paste, the rows after a bad one look like tries at it.
            self.say(&format!(
                "Taken as row {row}. If it is row {} of a paste, press Ctrl-C, mend row {row} \
                 and paste again.",
                row + 1
            ))
        } else {
            Ok(())
        }
    }

    /// Ends a puzzle that is being typed, as it stands.
    pub fn finish_entry(&mut self) -> Result<()> {
        self.attempt(|session| match session.entry.finish() {
            Some(position) => session.start(position.map_err(no_puzzle)?),
            None => Ok(()),
        })
    }

    /// Whether pasted `lines` are good rows of a puzzle that they do not hold whole.
    pub fn is_continued_by(&self, lines: &[&str]) -> bool {
        let mut entry = self.entry.clone();
        let are_good = lines
            .iter()
            .all(|line| !matches!(entry.push(line), RowProgress::Bad(_) | RowProgress::NotPuzzle));
        are_good
            && read_all(lines.join("\n").as_bytes()).iter().all(Result::is_err)
            && (entry.rows() > 0 || self.entry.rows() > 0)
    }

    pub fn paste(&mut self, text: &str) -> Result<()> {
        let picked = Input::text(text.as_bytes()).pick(1, &self.cancel).map_err(no_puzzle)?;
        self.abandon();
        self.start(picked.position)?;
        if picked.has_others {
            self.say("This is the first of several puzzles pasted.")
        } else {
            Ok(())
        }
    }
}

fn no_puzzle(cause: impl Display) -> anyhow::Error {
    anyhow!("That is not a puzzle: {cause}.")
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
