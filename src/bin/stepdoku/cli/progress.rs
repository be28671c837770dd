//! A progress bar on the terminal, for a run that turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::answers::Answers;
use crate::input::Input;
use crate::look::{self, Look};

const PATIENCE: Duration = Duration::from_millis(500);

pub struct Progress {
    /// When to show the bar; never, unless someone is watching and has nothing else to see.
    due: Option<Instant>,
    length: Option<u64>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(input: &Input) -> Self {
        let is_wanted = io::stderr().is_terminal() && !input.is_typed;
        Self { due: is_wanted.then(|| Instant::now() + PATIENCE), length: input.length, bar: None }
    }

    /// Prints answers without tearing the bar.
    pub fn print(&self, answers: &Answers, look: Look) -> io::Result<()> {
        let print = || look.print(&answers.output).map(|()| look::complain(&answers.complaints));
        match &self.bar {
            Some(bar) if look.size.is_some() || !answers.complaints.is_empty() => {
                bar.suspend(print)
            }
            _ => print(),
        }
    }

    pub fn advance(&mut self, puzzles: usize, bytes: u64) {
        if self.due.take_if(|due| Instant::now() >= *due).is_some() {
            let template = if self.length.is_some() {
                "{wide_bar} {msg}, {eta} left"
            } else {
                "{spinner} {msg}"
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::new(self.length.unwrap_or(u64::MAX))
                .with_style(style.progress_chars("#>-"));
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{puzzles} puzzles"));
            bar.set_position(bytes);
        }
    }
}
