//! Where puzzles come from: an argument, a file or standard input, read as a stream.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use stepdoku::internal::{Reader, Record, counted, printable, read_all};
use stepdoku::{Position, ReadError};

use crate::look;

/// A puzzle, or the error in its place.
pub type Item = Result<Record, ReadError>;

const BUFFER_SIZE: usize = 1 << 17;

pub struct Input {
    bytes: Box<dyn Read + Send>,
    /// None once the bytes have ended.
    reader: Option<Reader>,
    buffer: Vec<u8>,
    ready: VecDeque<Item>,
    pub path: Option<PathBuf>,
    pub is_typed: bool,
    pub length: Option<u64>,
    pub bytes_read: u64,
}

/// One puzzle of an input.
pub struct Picked {
    pub position: Position,
    /// The file, if it holds this puzzle alone.
    pub sole_file: Option<PathBuf>,
    pub has_others: bool,
}

impl Input {
    /// Opens what the argument INPUT names.
    pub fn open(argument: Option<OsString>) -> Result<Self> {
        let Some(argument) = argument.filter(|argument| argument != "-") else {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                look::complain("Type or paste puzzles; Ctrl-D ends.\n");
            }
            return Ok(Self { is_typed, ..Self::of(io::stdin()) });
        };
        let text = argument.as_encoded_bytes();
        if Path::new(&argument).exists() {
            Self::file(Path::new(&argument))
        } else if matches!(&read_all(text)[..], [Err(error)] if error.line().is_none()) {
            let shown = printable(&argument.to_string_lossy());
            bail!(
                "`{shown}` is neither a file nor a puzzle (no puzzle found in it: one has 81 cells)"
            )
        } else {
            Ok(Self::text(text))
        }
    }

    pub fn file(path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot read {}", shown(path)))?;
        let metadata = file.metadata()?;
        ensure!(!metadata.is_dir(), "{} is a folder, not a file", shown(path));
        let length = metadata.is_file().then_some(metadata.len());
        Ok(Self { path: Some(path.to_owned()), length, ..Self::of(file) })
    }

    pub fn text(text: &[u8]) -> Self {
        Self { length: Some(text.len() as u64), ..Self::of(Cursor::new(text.to_vec())) }
    }

    fn of(bytes: impl Read + Send + 'static) -> Self {
        Self {
            bytes: Box::new(bytes),
            reader: Some(Reader::new()),
            buffer: vec![0; BUFFER_SIZE],
            ready: VecDeque::new(),
            path: None,
            is_typed: false,
            length: None,
            bytes_read: 0,
        }
    }

    /// Puts up to `most` puzzles in `items`, waiting only for the first. None means the end.
    pub fn take(&mut self, most: usize, items: &mut Vec<Item>) -> Result<()> {
        // A file never keeps its reader waiting, so its chunks can all be full.
        let enough = if self.length.is_some() { most } else { 1 };
        while self.ready.len() < enough && self.read_more()? {}
        items.clear();
        items.extend(self.ready.drain(..most.min(self.ready.len())));
        Ok(())
    }

    /// The puzzle with this `number`, counting from 1.
    pub fn pick(mut self, number: usize, cancel: &AtomicBool) -> Result<Picked> {
        let mut passed = 0;
        while passed + self.ready.len() < number {
            ensure!(!cancel.load(Ordering::Relaxed), "interrupted");
            passed += self.ready.drain(..).count();
            ensure!(self.read_more()?, "it has only {}", counted(passed, "puzzle"));
        }
        while self.length.is_some() && passed + self.ready.len() == number && self.read_more()? {}
        let position = self.ready[number - passed - 1].clone()?.position;
        let has_others = passed + self.ready.len() > 1;
        Ok(Picked { position, sole_file: self.path.filter(|_| !has_others), has_others })
    }

    /// Reads once, and says whether there was anything left to read.
    fn read_more(&mut self) -> Result<bool> {
        let Some(reader) = &mut self.reader else { return Ok(false) };
        let emit = &mut |item: Item| {
            self.ready.push_back(item);
        };
        match self.bytes.read(&mut self.buffer) {
            Ok(0) => self.reader.take().into_iter().for_each(|reader| reader.finish(emit)),
            Ok(count) => {
                reader.feed(&self.buffer[..count], emit);
                if self.length.is_none() && count < self.buffer.len() {
                    reader.pause(emit);
                }
                self.bytes_read += count as u64;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error).context("cannot read the input"),
        }
        Ok(true)
    }
}

/// A path, safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
