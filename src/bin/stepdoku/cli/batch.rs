//! Answering a stream of puzzles on several threads, in order and in bounded memory.
//!
//! Every thread does the same: take the next chunk from the input, answer it, and hand the answers
//! to the output, which prints each chunk when those before it are out.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

use anyhow::Result;

use super::answers::{Answers, Tally};
use super::progress::Progress;
use crate::input::{Input, Item};
use crate::look::{self, Look};
use crate::status::Status;

/// How far, in chunks for each thread, the fastest may run ahead of the slowest.
const LEAD: usize = 4;
/// A pipe yields short chunks. One of this many puzzles shows that more are coming fast.
const WORTH_SHARING: usize = 64;

pub struct Job<F> {
    /// How many puzzles to answer at once.
    pub chunk_size: usize,
    /// None for one a core.
    pub threads: Option<u16>,
    /// Answers a chunk, given how many puzzles came before it.
    pub answer: F,
}

struct Run<F> {
    job: Job<F>,
    look: Look,
    intake: Mutex<Intake>,
    outlet: Mutex<Outlet>,
    printed: Condvar,
}

struct Intake {
    input: Input,
    chunks: usize,
    puzzles: usize,
}

struct Outlet {
    next_chunk: usize,
    waiting: BTreeMap<usize, (Answers, u64)>,
    /// Output buffers to use again: fresh ones for each chunk cost a third of the time in page
    /// faults.
    spare: Vec<Vec<u8>>,
    tally: Tally,
    progress: Progress,
    failure: Option<anyhow::Error>,
}

impl<F: Fn(&[Item], usize, &mut Answers) + Sync> Job<F> {
    pub fn run(self, input: Input, look: Look) -> Result<Status> {
        let progress = Progress::new(&input);
        let outlet = Outlet {
            next_chunk: 0,
            waiting: BTreeMap::new(),
            spare: Vec::new(),
            tally: Tally::default(),
            progress,
            failure: None,
        };
        let intake = Mutex::new(Intake { input, chunks: 0, puzzles: 0 });
        let run =
            Run { job: self, look, intake, outlet: Mutex::new(outlet), printed: Condvar::new() };
        thread::scope(|scope| run.work(Some(scope), 1));
        let Outlet { tally, progress, failure, .. } =
            run.outlet.into_inner().unwrap_or_else(PoisonError::into_inner);
        drop(progress);
        failure.map_or(Ok(()), Err)?;
        look::complain(&tally.closing_count().unwrap_or_default());
        Ok(tally.status())
    }
}

impl<F: Fn(&[Item], usize, &mut Answers) + Sync> Run<F> {
    /// The first thread has the `scope`, and starts the others once there is work for them: one
    /// puzzle is answered sooner without.
    fn work<'run>(&'run self, mut scope: Option<&'run Scope<'run, '_>>, mut threads: usize) {
        let (mut items, mut output) = (Vec::new(), Vec::new());
        while let Some((chunk, before, bytes_read)) = self.take(&mut items) {
            if let Some(scope) =
                scope.take_if(|_| items.len() >= self.job.chunk_size.min(WORTH_SHARING))
            {
                let cores = || thread::available_parallelism().map_or(1, usize::from);
                threads = self.job.threads.map_or_else(cores, usize::from);
                for _ in 1..threads {
                    // Where the system has no thread to spare, the others do the work.
                    let _ = thread::Builder::new()
                        .spawn_scoped(scope, move || self.work(None, threads));
                }
            }
            output.clear();
            let mut answers = Answers { output, ..Answers::default() };
            (self.job.answer)(&items, before, &mut answers);
            let mut outlet = lock(&self.outlet);
            outlet.waiting.insert(chunk, (answers, bytes_read));
            outlet.print_what_is_due(self.look);
            output = outlet.spare.pop().unwrap_or_default();
            self.printed.notify_all();
            let is_ahead = |outlet: &mut Outlet| {
                outlet.failure.is_none() && outlet.waiting.len() > LEAD * threads
            };
            if self
                .printed
                .wait_while(outlet, is_ahead)
                .is_ok_and(|outlet| outlet.failure.is_some())
            {
                return;
            }
        }
    }

    /// Fills `items`, and returns the chunk's number and how many puzzles and bytes came so far.
    fn take(&self, items: &mut Vec<Item>) -> Option<(usize, usize, u64)> {
        let mut intake = lock(&self.intake);
        if let Err(error) = intake.input.take(self.job.chunk_size, items) {
            lock(&self.outlet).failure.get_or_insert(error);
            return None;
        }
        let place = (intake.chunks, intake.puzzles, intake.input.bytes_read);
        intake.chunks += 1;
        intake.puzzles += items.len();
        (!items.is_empty()).then_some(place)
    }
}

impl Outlet {
    fn print_what_is_due(&mut self, look: Look) {
        while let Some((answers, bytes_read)) = self.waiting.remove(&self.next_chunk) {
            self.next_chunk += 1;
            self.tally.add(&answers.tally);
            if let Err(error) = self.progress.print(&answers, look) {
                self.failure
                    .get_or_insert(anyhow::Error::new(error).context("cannot write the output"));
                return;
            }
            self.spare.push(answers.output);
            self.progress.advance(self.tally.puzzles, bytes_read);
        }
    }
}

/// No lock here guards anything that a panic could leave half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
