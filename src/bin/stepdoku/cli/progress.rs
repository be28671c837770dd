//! A progress bar on the terminal, for a run that turns out to be long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::answers::Answers;
use crate::console::{self, Console};
use crate::input::Inputs;

const PATIENCE: Duration = Duration::from_millis(500);

pub struct Progress {
    /// When to show the bar; never, unless someone is watching and has nothing else to see.
    due: Option<Instant>,
    length: Option<u64>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(inputs: &Inputs) -> Self {
        let is_wanted = io::stderr().is_terminal() && !inputs.are_typed;
        Self { due: is_wanted.then(|| Instant::now() + PATIENCE), length: inputs.length, bar: None }
    }

    /// Prints answers without tearing the bar.
    pub fn print(&self, answers: &Answers, console: Console) -> io::Result<()> {
        let print =
            || console.print(&answers.output).map(|()| console::complain(&answers.complaints));
        match &self.bar {
            Some(bar) if console.screen.size.is_some() || !answers.complaints.is_empty() => {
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
                .with_style(style.progress_chars("#>-").tick_chars("-\\|/ "));
            self.bar = Some(bar.with_finish(ProgressFinish::AndClear));
        }
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{puzzles} puzzles"));
            bar.set_position(bytes);
        }
    }
}
