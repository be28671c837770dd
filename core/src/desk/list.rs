//! The list of saved games, and going on with one of them.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::time::Duration;

use serde::Serialize;

use super::game_files::{Save, Stem};
use super::state::{Desk, OpenGame};
use crate::board::Position;
use crate::game::Game;
use crate::logic::Level;
use crate::printable::printable;

/// All that a state folder holds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct SavedGames {
    /// Each puzzle once, the latest first.
    pub puzzles: Vec<SavedPuzzle>,
    /// The files that cannot be read. Nothing overwrites them.
    pub unreadable: Vec<UnreadableGame>,
}

/// The games of one puzzle.
#[derive(Clone, Debug, Serialize)]
pub struct SavedPuzzle {
    /// The game that goes on when the puzzle is opened.
    pub game: SavedGame,
    /// Its other positions, the latest first.
    pub set_aside: Vec<SavedGame>,
}

/// A saved game, as far as it is quick to read. [`Desk::details_of`] tells the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SavedGame {
    /// What [`Desk::resume`] knows it by.
    #[serde(skip)]
    pub id: GameId,
    /// When it was last opened, or its position changed.
    pub date: String,
    /// How far it had come.
    pub position: Position,
    /// Whether it is the game in hand.
    pub is_in_hand: bool,
}

/// Names one saved game, whatever is saved after it was listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    stem: Stem,
    /// Where the position that was listed will be, if another run sets it aside.
    aside: Stem,
}

/// What takes a moment to find out about a saved game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameDetails {
    /// Its level, unless it has no solution or several.
    pub level: Option<Level>,
    /// The time played.
    pub time: Duration,
    /// The name of the file that it came from, safe to show.
    pub file: Option<String>,
}

/// A saved game that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct UnreadableGame {
    /// Where a person would find it, safe to show.
    pub location: String,
    /// What is wrong with it.
    pub cause: String,
}

impl SavedGame {
    /// Whether every cell is filled, with no clash.
    pub fn is_finished(&self) -> bool {
        let grid = self.position.grid();
        grid.is_full() && grid.clashes().is_empty()
    }
}

impl SavedPuzzle {
    /// Its game, and then those set aside.
    pub fn games(&self) -> impl Iterator<Item = &SavedGame> {
        [&self.game].into_iter().chain(&self.set_aside)
    }

    /// Adds a game that is older than those so far. Each position is listed once.
    fn add(&mut self, older: SavedGame) {
        if !older.id.stem.is_set_aside() && self.game.id.stem.is_set_aside() {
            let newer = std::mem::replace(&mut self.game, older);
            self.set_aside.insert(0, newer);
            self.set_aside.retain(|other| other.position != self.game.position);
        } else if self.games().all(|other| other.position != older.position) {
            self.set_aside.push(older);
        }
    }
}

impl Desk {
    /// Whether there is any saved game.
    pub fn has_saved_games(&self) -> bool {
        self.folder.as_deref().is_some_and(|folder| Stem::all_in(folder).next().is_some())
    }

    /// Lists the saved games. It reads one short file of each, and solves nothing.
    pub fn saved_games(&self) -> SavedGames {
        let mut list = SavedGames::default();
        let Some(folder) = self.folder.as_deref() else { return list };
        let mut rows: HashMap<Stem, usize> = HashMap::new();
        for (stem, date) in Stem::all_in(folder) {
            let Save { puzzle, position, .. } = match stem.read_save(folder) {
                Ok(save) => save,
                Err(cause) => {
                    let location = stem.location(folder);
                    list.unreadable.push(UnreadableGame { location, cause: cause.to_string() });
                    continue;
                }
            };
            let home = Stem::of(&puzzle);
            let id = GameId { stem, aside: home.aside_at(&position) };
            let is_in_hand = self.has_own_puzzle && *self.own.game.position() == position;
            let game = SavedGame { id, date, position, is_in_hand };
            let row = *rows.entry(home).or_insert(list.puzzles.len());
            match list.puzzles.get_mut(row) {
                Some(listed) => listed.add(game),
                None => list.puzzles.push(SavedPuzzle { game, set_aside: Vec::new() }),
            }
        }
        list
    }

    /// Finds a saved game's level, which takes a search, and reads its journal for the rest.
    pub fn details_of(&self, id: &GameId) -> GameDetails {
        let Some(folder) = self.folder.as_deref() else { return GameDetails::default() };
        let level = id.stem.read_save(folder).ok().and_then(|save| {
            let mut game = Game::new(save.puzzle);
            game.set_cancel(self.cancel.clone());
            game.level().ok()
        });
        let (file, time) = id.stem.read_file_and_time(folder);
        GameDetails { level, time, file: file.as_deref().map(printable) }
    }

    /// Puts a saved game in hand.
    ///
    /// # Errors
    /// If it is gone, or cannot be read.
    pub fn resume(&mut self, id: &GameId) -> io::Result<()> {
        let folder = self.folder.as_deref().ok_or(ErrorKind::NotFound)?;
        let is_as_listed = |stem: &&Stem| {
            let save = stem.read_save(folder);
            save.is_ok_and(|save| Stem::of(&save.puzzle).aside_at(&save.position) == id.aside)
        };
        // If it is in neither place as it was listed, another run has played it on.
        let stem = [&id.stem, &id.aside].into_iter().find(is_as_listed).unwrap_or(&id.stem);
        let (game, origin) = stem.read(folder).map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::other("it has gone since it was listed"),
            _ => error,
        })?;
        self.practice = None;
        if !self.has_own_puzzle || self.own.game.position() != game.position() {
            self.start(OpenGame::new(game, origin));
        }
        Ok(())
    }
}
