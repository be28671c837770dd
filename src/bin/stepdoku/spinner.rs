//! A sign of life during work that turns out to be long.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(120);

pub struct Spinner(Mutex<Silence>);

/// The time since the work began or last printed.
struct Silence {
    since: Instant,
    /// It clears its line when it is dropped.
    bar: Option<ProgressBar>,
}

/// Does `work`, with a spinner on standard error if that is a terminal.
pub fn while_doing<T>(work: impl FnOnce(&Spinner) -> T) -> T {
    let spinner = &Spinner(Mutex::new(Silence { since: Instant::now(), bar: None }));
    thread::scope(|scope| {
        let _busy = spinner.spin_in(scope);
        work(spinner)
    })
}

impl Spinner {
    /// Clears the line for `print`, and stays away until the work has long been silent again.
    pub fn make_way_for<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut silence = self.silence();
        silence.bar = None;
        let printed = print();
        silence.since = Instant::now();
        printed
    }

    /// Spins until what this returns is dropped.
    fn spin_in<'work>(&'work self, scope: &'work Scope<'work, '_>) -> Sender<()> {
        let (busy, done) = channel();
        // Where the system has no thread to spare, the work goes on without a spinner.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                self.tick();
            }
        });
        busy
    }

    fn tick(&self) {
        let mut silence = self.silence();
        if silence.since.elapsed() >= PATIENCE {
            silence.bar.get_or_insert_with(bar).tick();
        }
    }

    fn silence(&self) -> MutexGuard<'_, Silence> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn bar() -> ProgressBar {
    ProgressBar::new_spinner()
        .with_style(ProgressStyle::default_spinner().tick_chars("-\\|/ "))
        .with_message("Working. Ctrl-C stops.")
        .with_finish(ProgressFinish::AndClear)
}
