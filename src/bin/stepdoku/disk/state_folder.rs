//! What is kept between runs: a file for each puzzle, named by its givens; settings; history.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local};
use etcetera::BaseStrategy;
use itertools::Itertools;
use stepdoku::session::SavedGame;
use stepdoku::{Format, Position};

use super::atomic::{self, Readers};

const GAMES: &str = "games";
const SET_ASIDE: &str = "games/replaced";
const SETTINGS: &str = "settings";

/// `$XDG_STATE_HOME/stepdoku` or its like, if the user has a home.
pub struct StateFolder(Option<PathBuf>);

impl StateFolder {
    pub fn of_user() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy().ok();
        Self(base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()).join("stepdoku")))
    }

    /// Makes the folder, for its owner's eyes only, and clears out what killed runs left.
    pub fn prepare(&self) -> io::Result<()> {
        let root = self.path("")?;
        fs::create_dir_all(&root)?;
        ["", GAMES, SET_ASIDE].into_iter().for_each(|folder| atomic::sweep(&root.join(folder)));
        atomic::permissions(0o700).map_or(Ok(()), |private| fs::set_permissions(&root, private))
    }

    pub fn history(&self) -> io::Result<PathBuf> {
        self.path("history")
    }

    pub(super) fn settings(&self) -> String {
        self.path(SETTINGS).and_then(fs::read_to_string).unwrap_or_default()
    }

    pub(super) fn set_settings(&self, settings: &str) -> io::Result<()> {
        self.write(SETTINGS, settings)
    }

    pub(super) fn position(&self, puzzle: &Position) -> Option<Position> {
        read(&self.path(&file_of(puzzle)).ok()?).map(|(_, position)| position)
    }

    pub(super) fn set_position(&self, puzzle: &Position, position: &Position) -> io::Result<()> {
        self.write(&file_of(puzzle), &contents(puzzle, position))
    }

    pub(super) fn set_aside(&self, puzzle: &Position, position: &Position) -> io::Result<()> {
        let name = format!("{SET_ASIDE}/{}-{:016x}.txt", name_of(puzzle), checksum(position));
        self.write(&name, &contents(puzzle, position))
    }

    pub(super) fn games(&self) -> Vec<SavedGame> {
        let folders = [GAMES, SET_ASIDE].map(|folder| self.path(folder).and_then(fs::read_dir));
        let files = folders.into_iter().flatten().flatten().flatten().map(|entry| entry.path());
        let dated = files.filter(|path| path.extension().is_some_and(|it| it == "txt")).filter_map(
            |path| {
                let modified =
                    fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified().ok()?;
                Some((modified, read(&path)?))
            },
        );
        let game = |(modified, (puzzle, position))| {
            let date = DateTime::<Local>::from(modified).format("%Y-%m-%d %H:%M").to_string();
            SavedGame { puzzle, position, date }
        };
        let latest_first = dated.sorted_by_key(|(modified, _)| Reverse(*modified)).map(game);
        latest_first.unique_by(|game| game.position.write(Format::Library)).collect()
    }

    fn write(&self, name: &str, contents: &str) -> io::Result<()> {
        let path = self.path(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        atomic::write(&path, contents.as_bytes(), Readers::Owner)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let root = self.0.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        Ok(root.join(name))
    }
}

/// Puzzles of pencil marks may share their givens, so their marks are in the name too.
fn file_of(puzzle: &Position) -> String {
    let marks =
        if puzzle.is_marks_only() { format!("-{:016x}", checksum(puzzle)) } else { String::new() };
    format!("{GAMES}/{}{marks}.txt", name_of(puzzle))
}

fn name_of(puzzle: &Position) -> String {
    puzzle.givens().to_string().replace('.', "0")
}

/// FNV-1a. It names files, so unlike the standard hashers it must never change.
fn checksum(position: &Position) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    position.write(Format::Library).bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The position's library line; and then the puzzle's, if its givens do not tell it.
fn contents(puzzle: &Position, position: &Position) -> String {
    let lines = [Some(position), Some(puzzle).filter(|puzzle| puzzle.is_marks_only())];
    lines.into_iter().flatten().map(|line| line.write(Format::Library) + "\n").collect()
}

fn read(path: &Path) -> Option<(Position, Position)> {
    let text = fs::read_to_string(path).ok()?;
    let mut lines = text.lines().map(|line| line.parse::<Position>().ok());
    let position = lines.next()??;
    Some((lines.next().flatten().unwrap_or(Position::new(*position.givens())), position))
}
