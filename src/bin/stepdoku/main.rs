//! The `stepdoku` program: arguments, the REPL, the terminal and files.

mod cli;
mod input;
mod look;
mod names;
mod operands;
mod repl;
mod report;
mod status;

use std::process::ExitCode;

use crate::cli::Arguments;
use crate::look::Look;
use crate::status::Status;

fn main() -> ExitCode {
    let Arguments { command, input, color, ascii } = Arguments::of_this_run();
    let look = Look::new(color, ascii);
    let outcome = match command {
        Some(command) => cli::run(command, look),
        None => cli::first_position(input).and_then(|first| repl::run(first, look)),
    };
    let status = outcome.unwrap_or_else(|error| {
        if look::is_closed_pipe(&error) {
            return Status::Done;
        }
        look::complain(&format!("stepdoku: {error:#}\n"));
        Status::Failed
    });
    ExitCode::from(status as u8)
}
