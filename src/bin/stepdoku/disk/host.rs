//! A session's files, on this computer.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use stepdoku::session::{Host, Opened, Origin, SavedGame};
use stepdoku::{Cancel, Position};

use super::atomic::{self, Readers};
use super::paths::path_of;
use super::state_folder::StateFolder;
use crate::input::Source;

/// A longer file is not remembered, and so never counts as this run's own.
const LONGEST_KNOWN_FILE: u64 = 32 << 20;

pub struct Disk {
    state: StateFolder,
    /// What each file held when this run last wrote or loaded it.
    known: HashMap<PathBuf, (Vec<u8>, Origin)>,
}

impl Disk {
    pub fn new() -> Self {
        Self { state: StateFolder::of_user(), known: HashMap::new() }
    }

    /// Reads a puzzle, and notes its file if that holds no other.
    pub fn pick(
        &mut self,
        source: Source,
        number: usize,
        cancel: &Cancel,
    ) -> anyhow::Result<Opened> {
        let path = source.path.clone();
        let opened = source.pick(number, cancel)?;
        if let Some((path, held)) =
            path.filter(|_| !opened.has_others).as_deref().and_then(identified)
        {
            let origin = if is_one_bare_line(&held) { Origin::Saved } else { Origin::Loaded };
            self.known.insert(path, (held, origin));
        }
        Ok(opened)
    }
}

impl Host for Disk {
    fn open(&mut self, name: &str, number: usize, cancel: &Cancel) -> io::Result<Opened> {
        let opened =
            Source::file(&path_of(name)).and_then(|source| self.pick(source, number, cancel));
        opened.map_err(io::Error::other)
    }

    fn origin(&self, name: &str) -> Option<Origin> {
        let path = fs::canonicalize(path_of(name)).ok().filter(|path| path.is_file())?;
        let is_unchanged =
            |(held, _): &&(Vec<u8>, _)| identified(&path).is_some_and(|(_, now)| now == *held);
        Some(
            self.known
                .get(&path)
                .filter(is_unchanged)
                .map_or(Origin::Unknown, |(_, origin)| *origin),
        )
    }

    fn write(&mut self, name: &str, contents: &str, origin: Origin) -> io::Result<()> {
        let path = path_of(name);
        atomic::write(&path, contents.as_bytes(), Readers::Anyone)?;
        self.known.insert(fs::canonicalize(path)?, (contents.into(), origin));
        Ok(())
    }

    fn keep_original(&mut self, name: &str) -> io::Result<String> {
        let path = path_of(name);
        let mut original = File::open(&path)?;
        let mut endings = (1..)
            .map(|number| if number == 1 { "orig".to_owned() } else { format!("orig{number}") });
        loop {
            let free = path.with_added_extension(endings.next().unwrap_or_default());
            match File::create_new(&free) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                made => {
                    let mut copy = made?;
                    copy.set_permissions(original.metadata()?.permissions())?;
                    io::copy(&mut original, &mut copy)?;
                    return copy.sync_all().map(|()| free.to_string_lossy().into_owned());
                }
            }
        }
    }

    fn saved_games(&self) -> Vec<SavedGame> {
        self.state.games()
    }

    fn saved_position(&self, puzzle: &Position) -> Option<Position> {
        self.state.position(puzzle)
    }

    fn save_position(&mut self, puzzle: &Position, position: &Position) -> io::Result<()> {
        self.state.set_position(puzzle, position)
    }

    fn set_aside(&mut self, puzzle: &Position, position: &Position) -> io::Result<()> {
        self.state.set_aside(puzzle, position)
    }

    fn remembered(&self) -> String {
        self.state.settings()
    }

    fn remember(&mut self, settings: &str) -> io::Result<()> {
        self.state.set_settings(settings)
    }
}

/// A small file's true path, and what it holds.
fn identified(path: &Path) -> Option<(PathBuf, Vec<u8>)> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LONGEST_KNOWN_FILE)?;
    Some((fs::canonicalize(path).ok()?, fs::read(path).ok()?))
}

/// Whether a file is 81 cells or a library line, and nothing else.
fn is_one_bare_line(held: &[u8]) -> bool {
    let line = held.trim_ascii();
    let cells = line.iter().filter(|&&byte| byte != b'+').count();
    !line.contains(&b'\n') && (cells == 81 || line.starts_with(b":") && line.ends_with(b":"))
}
