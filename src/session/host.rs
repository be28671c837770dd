//! The files that a session needs, which the program around it provides.

use std::io;

use crate::board::{Cells, Position};
use crate::logic::Cancel;
use crate::words::{agreeing, and};

/// A puzzle that was read, with what else its reader can tell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opened {
    /// All that was read of it.
    pub position: Position,
    /// Whether it is one of several.
    pub has_others: bool,
    /// If it is from a picture: the cells read with doubt, and those that the rules settled.
    pub doubts: Option<(Cells, Cells)>,
}

impl Opened {
    /// Which cells of a picture to look at again, if any, as the end of a sentence.
    pub fn doubts_in_words(&self) -> Option<String> {
        let (doubtful, settled) = self.doubts?;
        let clause = |cells: Cells, what| {
            (!cells.is_empty())
                .then(|| format!("{} {} {what}", and(cells), agreeing(cells.len(), "is", "are")))
        };
        let clauses = [
            clause(doubtful - settled, "doubtful"),
            clause(settled, "unclear, and settled by the rules"),
        ];
        clauses.into_iter().flatten().reduce(|one, other| format!("{one}; {other}"))
    }
}

impl From<Position> for Opened {
    fn from(position: Position) -> Self {
        Self { position, ..Self::default() }
    }
}

/// How a session came to know a file, as that file is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It saved a position there, or loaded one and there was nothing else.
    Saved,
    /// It drew a picture there.
    Drawn,
    /// It loaded the file's one puzzle, and there is more: a title, notes, a layout.
    Loaded,
    /// It does not know the file, or the file has changed.
    Unknown,
}

/// A game that was kept for later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The puzzle, as [`Game::puzzle`](crate::Game::puzzle) gives it.
    pub puzzle: Position,
    /// How far it had come.
    pub position: Position,
    /// When it was last played, ready to show.
    pub date: String,
}

/// Named files, saved games and remembered settings. By default there are none, and `()` is such a
/// host. A name is as the person typed it; an error is shown as the cause of a failure.
#[expect(unused_variables, reason = "the names document the methods")]
pub trait Host {
    /// Reads the puzzle with this `number` in a file, counting from 1.
    fn open(&mut self, name: &str, number: usize, cancel: &Cancel) -> io::Result<Opened> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// How a file is known; nothing if there is no such file.
    fn origin(&self, name: &str) -> Option<Origin> {
        None
    }

    /// Replaces a file whole, which then has this `origin`.
    fn write(&mut self, name: &str, contents: &str, origin: Origin) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Copies a file to a free name beside it, and returns that name.
    fn keep_original(&mut self, name: &str) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Every saved game, those set aside too, the latest first.
    fn saved_games(&self) -> Vec<SavedGame> {
        Vec::new()
    }

    /// The position last saved in `puzzle`.
    fn saved_position(&self, puzzle: &Position) -> Option<Position> {
        None
    }

    /// Saves a position in place of the puzzle's last.
    fn save_position(&mut self, puzzle: &Position, position: &Position) -> io::Result<()> {
        Ok(())
    }

    /// Saves a position where nothing will replace it.
    fn set_aside(&mut self, puzzle: &Position, position: &Position) -> io::Result<()> {
        Ok(())
    }

    /// The text last given to [`remember`](Self::remember).
    fn remembered(&self) -> String {
        String::new()
    }

    /// Keeps the settings for the next session.
    fn remember(&mut self, settings: &str) -> io::Result<()> {
        Ok(())
    }
}

impl Host for () {}
