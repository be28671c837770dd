//! The interactive session, and the same commands as a script.

mod autosave;
mod command;
mod completion;
mod files;
mod help;
mod intake;
mod play;
mod prompt;
mod saving;
mod script;
mod session;
mod typing;

use std::io::{self, IsTerminal};

use anyhow::Result;

pub use self::help::on as help_on;
use crate::input::Picked;
use crate::look::Look;
use crate::status::Status;

pub fn run(first: Option<Picked>, look: Look) -> Result<Status> {
    if io::stdin().is_terminal() { prompt::run(first, look) } else { script::run(first, look) }
}
