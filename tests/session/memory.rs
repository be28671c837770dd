//! A host that keeps everything in memory, and can be shared between sessions.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use stepdoku::session::{Host, Opened, Origin, SavedGame};
use stepdoku::{Cancel, Position};

#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    files: HashMap<String, (String, Origin)>,
    /// The oldest first, each with whether it was set aside.
    games: Vec<(SavedGame, bool)>,
    settings: String,
}

impl Memory {
    pub fn put(&self, name: &str, text: &str) {
        self.0.borrow_mut().files.insert(name.to_owned(), (text.to_owned(), Origin::Unknown));
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.0.borrow().files.get(name).map(|(text, _)| text.clone())
    }

    pub fn holds(&self, position: Position) -> bool {
        self.saved_games().iter().any(|game| game.position == position)
    }

    fn add(&self, puzzle: Position, position: Position, is_set_aside: bool) {
        let game = SavedGame { puzzle, position, date: "DATE".to_owned() };
        self.0.borrow_mut().games.push((game, is_set_aside));
    }
}

impl Host for Memory {
    fn open(&mut self, name: &str, _: usize, _: &Cancel) -> io::Result<Opened> {
        let files = &mut self.0.borrow_mut().files;
        let (text, origin) = files.get_mut(name).ok_or(io::ErrorKind::NotFound)?;
        *origin = if text.lines().count() == 1 { Origin::Saved } else { Origin::Loaded };
        text.parse::<Position>().map(Opened::from).map_err(io::Error::other)
    }

    fn origin(&self, name: &str) -> Option<Origin> {
        self.0.borrow().files.get(name).map(|(_, origin)| *origin)
    }

    fn write(&mut self, name: &str, contents: &str, origin: Origin) -> io::Result<()> {
        self.0.borrow_mut().files.insert(name.to_owned(), (contents.to_owned(), origin));
        Ok(())
    }

    fn saved_games(&self) -> Vec<SavedGame> {
        self.0.borrow().games.iter().rev().map(|(game, _)| game.clone()).collect()
    }

    fn saved_position(&self, puzzle: &Position) -> Option<Position> {
        let games = &self.0.borrow().games;
        games
            .iter()
            .find(|(game, is_aside)| game.puzzle == *puzzle && !is_aside)
            .map(|it| it.0.position)
    }

    fn save_position(&mut self, puzzle: &Position, position: &Position) -> io::Result<()> {
        self.0.borrow_mut().games.retain(|(game, is_aside)| game.puzzle != *puzzle || *is_aside);
        self.add(*puzzle, *position, false);
        Ok(())
    }

    fn set_aside(&mut self, puzzle: &Position, position: &Position) -> io::Result<()> {
        self.add(*puzzle, *position, true);
        Ok(())
    }

    fn remembered(&self) -> String {
        self.0.borrow().settings.clone()
    }

    fn remember(&mut self, settings: &str) -> io::Result<()> {
        settings.clone_into(&mut self.0.borrow_mut().settings);
        Ok(())
    }
}
