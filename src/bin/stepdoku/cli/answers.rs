//! What a chunk of puzzles comes to: text for each stream, and a count of the failures.

use std::fmt::{Display, Write};

use itertools::Itertools;
use stepdoku::ReadError;
use stepdoku::internal::Record;

use crate::input::Item;
use crate::report::json;
use crate::status::Status;

#[derive(Default)]
pub struct Answers {
    pub output: Vec<u8>,
    pub complaints: String,
    pub tally: Tally,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    NoSolution,
    SeveralSolutions,
    Mistake,
}

impl Answers {
    pub fn say(&mut self, text: &str) {
        self.output.extend_from_slice(text.as_bytes());
    }

    /// Goes through a chunk that has `before` puzzles before it, and lets `answer` deal with each
    /// readable one. An answer that `is_a_line` needs no empty line to part it from the last.
    pub fn give_each(
        &mut self,
        items: &[Item],
        before: usize,
        is_a_line: bool,
        as_json: bool,
        mut answer: impl FnMut(&Record, &mut Self),
    ) {
        self.tally.puzzles = items.len();
        for (item, index) in items.iter().zip(before..) {
            if index > 0 && !is_a_line && !as_json {
                self.say("\n");
            }
            match item {
                Ok(record) => answer(record, self),
                Err(error) => self.unreadable(error, as_json),
            }
        }
    }

    fn unreadable(&mut self, error: &ReadError, as_json: bool) {
        self.say(&if as_json {
            json::error(&error.to_string())
        } else {
            "unreadable\n".to_owned()
        });
        self.tally.count(Flaw::Unreadable);
        self.complain(error);
    }

    /// Counts a flaw in the puzzle that starts on `line`, and tells its cause.
    pub fn flawed(&mut self, flaw: Flaw, line: usize, cause: impl Display) {
        self.tally.count(flaw);
        self.complain(format_args!("line {line}: {cause}"));
    }

    pub fn misused(&mut self, message: impl Display) {
        self.tally.is_misused = true;
        self.complain(message);
    }

    pub fn complain(&mut self, message: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.complaints, "stepdoku: {message}");
    }
}

#[derive(Default)]
pub struct Tally {
    pub puzzles: usize,
    flaws: [usize; 4],
    is_misused: bool,
}

impl Tally {
    pub const fn count(&mut self, flaw: Flaw) {
        self.flaws[flaw as usize] += 1;
    }

    pub fn add(&mut self, other: &Self) {
        self.puzzles += other.puzzles;
        self.is_misused |= other.is_misused;
        self.flaws.iter_mut().zip(other.flaws).for_each(|(count, more)| *count += more);
    }

    pub fn status(&self) -> Status {
        match self.flaws {
            _ if self.is_misused => Status::Failed,
            [0, 0, 0, 0] => Status::Done,
            [0, ..] => Status::Flawed,
            _ => Status::Failed,
        }
    }

    /// `3 of 1000 puzzles failed: ...`, where there were several and some did.
    pub fn closing_count(&self) -> Option<String> {
        let kinds = ["unreadable", "with no solution", "with several solutions", "with a mistake"];
        let met = self.flaws.iter().zip(kinds).filter(|(count, _)| **count > 0);
        let kinds = met.map(|(count, kind)| format!("{count} {kind}")).join(", ");
        let failed: usize = self.flaws.iter().sum();
        (self.puzzles > 1 && failed > 0)
            .then(|| format!("stepdoku: {failed} of {} puzzles failed: {kinds}\n", self.puzzles))
    }
}
