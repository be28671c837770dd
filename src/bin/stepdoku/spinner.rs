//! A sign of life during work that turns out to be long.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(120);

/// Does `work`, with a spinner on standard error if that is a terminal.
pub fn while_doing<T>(work: impl FnOnce() -> T) -> T {
    let (busy, done) = channel::<()>();
    let spin = move || {
        let is_busy_after = |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        if is_busy_after(PATIENCE) {
            let style = ProgressStyle::default_spinner().tick_chars("-\\|/ ");
            let spinner = ProgressBar::new_spinner().with_style(style);
            spinner.set_message("Working. Ctrl-C stops.");
            while is_busy_after(TICK) {
                spinner.tick();
            }
            spinner.finish_and_clear();
        }
    };
    thread::scope(|scope| {
        let _busy = busy;
        // Where the system has no thread to spare, the work goes on without a spinner.
        let _ = thread::Builder::new().spawn_scoped(scope, spin);
        work()
    })
}
