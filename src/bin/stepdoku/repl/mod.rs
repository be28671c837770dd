//! The interactive session, and the same commands as a script.

mod completion;
mod keys;
mod prompt;
mod script;

use std::io::{self, IsTerminal};

use anyhow::Result;
use stepdoku::Cancel;
use stepdoku::session::Status;

use crate::console::Console;
use crate::disk::Disk;
use crate::input::Source;

pub fn run(first: Option<Source>, console: Console) -> Result<Status> {
    let mut disk = Disk::new();
    let first = first.map(|source| disk.pick(source, 1, &Cancel::default())).transpose()?;
    if io::stdin().is_terminal() {
        prompt::run(first, disk, console)
    } else {
        script::run(first, disk, console)
    }
}
