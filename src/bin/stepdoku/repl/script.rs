//! The session's commands from a pipe: no prompt, no history, no autosave.

use std::io::{self, BufRead};

use anyhow::{Context, Result};
use stepdoku::internal::TextLines;

use super::session::Session;
use crate::input::Picked;
use crate::look::Look;
use crate::status::Status;

pub fn run(first: Option<Picked>, look: Look) -> Result<Status> {
    let mut session = Session::new(look, false);
    if let Some(picked) = first {
        session.attempt(|session| session.start_picked(&picked, 1))?;
    }
    let (mut stdin, mut splitter) = (io::stdin().lock(), Some(TextLines::default()));
    while let Some(mut lines) = splitter.take().filter(|_| !session.has_quit) {
        let bytes = stdin.fill_buf().context("cannot read the commands")?;
        let (count, mut whole) = (bytes.len(), lines.feed(bytes));
        stdin.consume(count);
        match count {
            0 => whole.extend(lines.finish()),
            _ => splitter = Some(lines),
        }
        for line in whole {
            match line {
                Ok(line) => session.receive(&line)?,
                Err(error) => session.attempt(|_| Err(error.into()))?,
            }
        }
    }
    session.finish_entry()?;
    Ok(session.status)
}
