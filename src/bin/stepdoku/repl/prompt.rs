//! The session at a terminal: line editing, history, paging and Ctrl-C.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor, Event, EventHandler};
use stepdoku::Cancel;
use stepdoku::session::{Mode, Opened, Prompt, Reply, Session, Status};

use super::completion::Completions;
use super::keys::{Keys, Purpose};
use crate::console::{self, Console};
use crate::disk::{Disk, StateFolder};
use crate::spinner;

const MORE: &str = "-- more: Enter, or q to stop -- ";
const ERASE_THE_LINE_ABOVE: &str = "\x1b[A\x1b[2K";

struct Repl {
    editor: Editor<Completions, FileHistory>,
    keys: Keys,
    console: Console,
    /// A convenience: where it cannot be read or written, the session goes on without.
    history: Option<PathBuf>,
    /// A command that was typed between pages.
    typed_ahead: Option<String>,
}

pub fn run(first: Option<Opened>, disk: Disk, console: Console) -> Result<Status> {
    let interrupted = Arc::<AtomicBool>::default();
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;
    let cancel = Cancel::from(interrupted);
    let mut repl = Repl::new(console)?;
    let mut session = Session::new(Mode::Terminal).hosted_by(disk).cancelled_by(cancel.clone());
    let opening = match first {
        Some(opened) => session.open(opened),
        None => session.greeting(),
    };
    repl.page(&opening, &mut session)?;
    while !session.has_quit() {
        let line = repl.read(&session.prompt());
        cancel.reset();
        match line {
            Ok(text) => {
                let reply = spinner::while_doing(|_| session.receive(&text));
                repl.page(&reply, &mut session)?;
            }
            Err(ReadlineError::Interrupted) if session.abandon() => {
                console.print("Cancelled.\n")?
            }
            Err(ReadlineError::Interrupted) => console.print("Ctrl-D or `quit` leaves.\n")?,
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                console::complain("That was not UTF-8 text.\n");
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(Status::Done)
}

impl Repl {
    fn new(console: Console) -> Result<Self> {
        let config =
            Config::builder().completion_type(CompletionType::List).max_history_size(1000)?;
        let (mut editor, keys) = (Editor::with_config(config.build())?, Keys::default());
        editor.set_helper(Some(Completions::default()));
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        let folder = StateFolder::of_user();
        let history = folder.prepare().and_then(|()| folder.history()).ok();
        let _ = history.as_ref().map(|path| editor.load_history(path));
        Ok(Self { editor, keys, console, history, typed_ahead: None })
    }

    fn read(
        &mut self,
        Prompt { text, draft, is_for_a_command }: &Prompt,
    ) -> rustyline::Result<String> {
        self.keys.set(if draft.is_empty() { Purpose::Anything } else { Purpose::Row });
        let line = match self.typed_ahead.take() {
            Some(line) => line,
            None => self.editor.readline_with_initial(text, ("", draft))?,
        };
        if *is_for_a_command && !line.contains('\n') && self.editor.add_history_entry(&line)? {
            let _ = self.history.as_ref().map(|path| self.editor.append_history(path));
        }
        // A paste or a command goes in before the draft, where digits go over it.
        let is_whole =
            |text: &&str| text.len() >= draft.len() || text.contains(char::is_alphabetic);
        Ok(line.strip_suffix(draft).filter(is_whole).unwrap_or(&line).to_owned())
    }

    /// Prints a reply a screen at a time. A command typed between pages ends the paging, and is run.
    fn page(&mut self, reply: &Reply, session: &mut Session) -> Result<()> {
        self.console = self.console.measured();
        let console = self.console;
        if console::is_dumb() {
            return Ok(console.tell(reply)?);
        }
        self.keys.set(Purpose::NextPage);
        for (index, page) in reply.pages(console.screen).iter().enumerate() {
            if index > 0 {
                let answer = self.editor.readline(MORE);
                console.print(ERASE_THE_LINE_ABOVE)?;
                let Ok(line) = answer else {
                    // Many press Enter after the `q`, and do not mean the same again.
                    session.forget_what_to_repeat();
                    break;
                };
                if !line.is_empty() {
                    console.print(format!("> {}\n", stepdoku::printable(&line)))?;
                    self.typed_ahead = Some(line);
                    break;
                }
            }
            console.print(console.painted(page))?;
        }
        console.tell_complaints(reply);
        Ok(())
    }
}
