//! The session at a terminal: line editing, history and Ctrl-C.

use std::fs;
use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor, EventHandler, KeyEvent};

use super::completion::{Completion, TabInRows};
use super::session::Session;
use super::{autosave, help};
use crate::input::Picked;
use crate::look::{self, Look};
use crate::status::Status;

pub fn run(first: Option<Picked>, look: Look) -> Result<Status> {
    let mut session = Session::new(look, true);
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&session.cancel))?;
    let config =
        Config::builder().completion_type(CompletionType::List).max_history_size(1000)?.build();
    let mut editor = Editor::<Completion, FileHistory>::with_config(config)?;
    editor.set_helper(Some(Completion::default()));
    editor.bind_sequence(KeyEvent::from('\t'), EventHandler::Conditional(Box::new(TabInRows)));
    // History is a convenience: where it cannot be read or written, the session goes on without.
    let folder = autosave::state_folder().filter(|folder| fs::create_dir_all(folder).is_ok());
    let history = folder.map(|folder| folder.join("history"));
    let _ = history.as_ref().map(|path| editor.load_history(path));

    match first {
        Some(picked) => session.attempt(|session| session.start_picked(&picked, 1))?,
        None => session.print(&help::greeting(session.autosave.latest(None).is_some(), look))?,
    }
    while !session.has_quit {
        let line = editor.readline(&session.prompt());
        session.cancel.store(false, Ordering::Relaxed);
        session.look = look.measured();
        match line {
            Ok(text) => {
                if !text.contains('\n')
                    && session.to_replace.is_none()
                    && editor.add_history_entry(&text)?
                {
                    let _ = history.as_ref().map(|path| editor.append_history(path));
                }
                session.receive(&text)?;
            }
            Err(ReadlineError::Interrupted) if session.abandon() => session.say("Cancelled.")?,
            Err(ReadlineError::Interrupted) => session.say("Ctrl-D or `quit` leaves.")?,
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                look::complain("That was not UTF-8 text.\n");
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(Status::Done)
}
