//! The positions kept in the user's state folder: a file for each puzzle, named by its givens.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use itertools::Itertools;
use stepdoku::Position;

use super::files;

/// `$XDG_STATE_HOME/stepdoku` or its like.
pub fn state_folder() -> Option<PathBuf> {
    let base = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("stepdoku"))
}

pub struct Autosave {
    folder: Option<PathBuf>,
    /// What this run last wrote to each file, or resumed from it.
    known: HashMap<PathBuf, Position>,
    /// Names this run's copies of the files that it displaces.
    run: u32,
}

/// What became of the position that was saved for the same puzzle by another run.
pub enum Earlier {
    None,
    /// It is kept, since the new position is only the start.
    Kept,
    MovedTo(PathBuf),
}

impl Autosave {
    pub fn new() -> Self {
        Self { folder: state_folder(), known: HashMap::new(), run: fastrand::u32(..) }
    }

    pub fn save(&mut self, position: &Position) -> io::Result<Earlier> {
        let path =
            self.path_of(position).ok_or_else(|| io::Error::other("there is no home folder"))?;
        let start = Position::new(*position.givens());
        let is_others_work = |saved: &Position| {
            ![Some(position), Some(&start), self.known.get(&path)].contains(&Some(saved))
        };
        let earlier = match read(&path).filter(is_others_work) {
            Some(saved) if *position == start => {
                return write(&path, &saved).map(|()| Earlier::Kept);
            }
            Some(saved) => {
                let name = format!("replaced/{}-{:08x}.txt", name_of(position), self.run);
                let copy = path.with_file_name(name);
                write(&copy, &saved)?;
                Earlier::MovedTo(copy)
            }
            None => Earlier::None,
        };
        write(&path, position)?;
        self.known.insert(path, *position);
        Ok(earlier)
    }

    /// The position saved last, apart from the `current` one.
    pub fn latest(&self, current: Option<&Position>) -> Option<Position> {
        let entries = fs::read_dir(self.folder.as_ref()?.join("games")).ok()?.flatten();
        let dated = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
        let saves =
            dated.filter(|(_, path)| path.extension().is_some_and(|extension| extension == "txt"));
        saves
            .sorted()
            .rev()
            .filter_map(|(_, path)| read(&path))
            .find(|saved| Some(saved) != current)
    }

    /// Takes over the file of a resumed position.
    pub fn adopt(&mut self, position: Position) {
        self.known.extend(self.path_of(&position).map(|path| (path, position)));
    }

    fn path_of(&self, position: &Position) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join("games").join(name_of(position) + ".txt"))
    }
}

fn name_of(position: &Position) -> String {
    position.givens().to_string().replace('.', "0")
}

fn read(path: &Path) -> Option<Position> {
    fs::read_to_string(path).ok()?.parse().ok()
}

fn write(path: &Path, position: &Position) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    files::write_atomically(path, &files::contents(position))
}
