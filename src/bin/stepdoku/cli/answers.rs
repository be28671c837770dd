//! What a chunk of puzzles comes to: text for each stream, and a count of the failures.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;
use stepdoku::Flaw;
use stepdoku::Record;
use stepdoku::session::{Reply, Status};

use crate::console::Console;
use crate::input::Chunk;

/// How answers follow one another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Lines,
    Json,
    /// With an empty line between.
    Blocks,
    /// The same, and where there are several files, under each one's name.
    Titled,
    /// Only the complaints: the command has its own output.
    Silent,
}

pub struct Answers {
    pub output: Vec<u8>,
    pub complaints: String,
    pub tally: Tally,
    pub layout: Layout,
    console: Console,
}

impl Answers {
    /// No answers yet, in a buffer that may have been used before.
    pub fn new(mut output: Vec<u8>, layout: Layout, console: Console) -> Self {
        output.clear();
        Self { output, complaints: String::new(), tally: Tally::default(), layout, console }
    }

    pub fn say_line(&mut self, text: &[u8]) {
        self.output.extend_from_slice(text);
        self.output.push(b'\n');
    }

    /// Says an `object` of JSON, with the `id` of its record as its first member.
    pub fn say_json(&mut self, object: &str, id: Option<&str>) {
        match id.zip(object.strip_prefix('{')) {
            Some((id, members)) => {
                let id = serde_json::Value::from(id);
                self.say_line(format!("{{\"id\":{id},{members}").as_bytes());
            }
            None => self.say_line(object.as_bytes()),
        }
    }

    /// Goes through a chunk, and lets `answer` deal with each readable puzzle.
    pub fn give_each(&mut self, chunk: &Chunk, mut answer: impl FnMut(&Record, &mut Self)) {
        self.tally.puzzles = chunk.items.len();
        let title =
            chunk.file.as_ref().filter(|_| chunk.opens_a_section && self.layout == Layout::Titled);
        for (index, item) in chunk.items.iter().enumerate() {
            if matches!(self.layout, Layout::Blocks | Layout::Titled) && chunk.before + index > 0 {
                self.say_line(b"");
            }
            if let Some(file) = title.filter(|_| index == 0) {
                self.say_line(format!("{file}:").as_bytes());
            }
            match item {
                Ok(record) => {
                    self.name_doubts(chunk, record);
                    answer(record, self);
                }
                Err(error) => {
                    let reply = Reply::of_unreadable(error.cause.clone());
                    self.print(&reply, chunk, None, error.id.as_deref());
                    self.tally.count(Failure::Unreadable, 1);
                }
            }
        }
    }

    pub fn tell(&mut self, reply: &Reply, chunk: &Chunk, record: &Record) {
        let line = chunk.picture.is_empty().then_some(record.line);
        self.print(reply, chunk, line, record.id.as_deref());
        if let Some(flaw) = reply.flaw() {
            self.tally.count(Failure::Flawed(flaw), 1);
        }
    }

    fn name_doubts(&mut self, chunk: &Chunk, record: &Record) {
        let Some(opened) = chunk.picture.get(record.line - 1) else { return };
        if let Some(doubts) = opened.doubts_in_words() {
            let which =
                if opened.has_others { format!(" puzzle {}", record.line) } else { String::new() };
            self.complain(chunk, None, &format!("compare{which} with the picture: {doubts}"));
        }
    }

    fn print(&mut self, reply: &Reply, chunk: &Chunk, line: Option<usize>, id: Option<&str>) {
        if self.layout == Layout::Json {
            self.say_json(&reply.json().unwrap_or_default(), id);
        } else if self.layout != Layout::Silent {
            let painted = self.console.painted(&reply.lines(self.console.screen));
            self.output.extend(painted.into_bytes());
        }
        for complaint in reply.complaints() {
            self.complain(chunk, line, &complaint.to_string());
        }
        self.tally.status = self.tally.status.max(reply.status());
    }

    fn complain(&mut self, chunk: &Chunk, line: Option<usize>, text: &str) {
        let places = chunk.file.iter().cloned().chain(line.map(|line| format!("line {line}")));
        let prefix = places.map(|place| place + ": ").join("");
        // Writing to a string cannot fail.
        let _ = writeln!(self.complaints, "stepdoku: {prefix}{text}");
    }
}

/// The ways in which a puzzle fails, in the order in which the closing count gives them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    Unreadable,
    Flawed(Flaw),
}

impl Failure {
    const fn words(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Flawed(Flaw::NoSolution) => "with no solution",
            Self::Flawed(Flaw::SeveralSolutions) => "with several solutions",
            Self::Flawed(Flaw::Mistake) => "with a mistake",
        }
    }
}

#[derive(Default)]
pub struct Tally {
    pub puzzles: usize,
    pub status: Status,
    /// How many puzzles failed in each way that any did.
    failures: BTreeMap<Failure, usize>,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.puzzles += other.puzzles;
        self.status = self.status.max(other.status);
        for (&failure, &puzzles) in &other.failures {
            self.count(failure, puzzles);
        }
    }

    fn count(&mut self, failure: Failure, puzzles: usize) {
        *self.failures.entry(failure).or_default() += puzzles;
    }

    /// `3 of 1000 puzzles failed: ...`, where there were several and some did.
    pub fn closing_count(&self) -> Option<String> {
        let in_words = |(failure, count): (&Failure, _)| format!("{count} {}", failure.words());
        let kinds = self.failures.iter().map(in_words).join(", ");
        let failed: usize = self.failures.values().sum();
        (self.puzzles > 1 && failed > 0)
            .then(|| format!("stepdoku: {failed} of {} puzzles failed: {kinds}\n", self.puzzles))
    }
}
