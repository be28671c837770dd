//! The two files of a saved game.
//!
//! Its *save* is the position as the `save` command writes it, so that other programs can read it.
//! Its *journal* has the history and the tally, as a JSON object for each save that had news.

use std::io::{self, ErrorKind};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::folder::{StateFolder, printable_location};
use crate::board::Position;
use crate::game::{Bookmark, Entry, Game};
use crate::save::{library_line, read_saves};

const GAMES: &str = "games";
const SET_ASIDE: &str = "games/replaced";

/// The path of a game's two files, less their endings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stem(String);

/// Where a game came from.
#[derive(Clone, Default)]
pub(super) struct Origin {
    /// The name of the file that it was loaded from.
    pub file: Option<String>,
    pub last_seen: Option<LastSeen>,
    /// The saved game that it was not written over, since only that one had progress.
    pub gave_way_to: Option<Stem>,
    /// Whether its save was written since it came into the hand. Games are listed by that date.
    pub is_dated: bool,
}

/// A game's files, as they were when this run last read or wrote them.
#[derive(Clone)]
pub(super) struct LastSeen {
    pub stem: Stem,
    pub save: String,
    /// Nothing if there is no journal that can be added to.
    pub journal: Option<JournalEnd>,
}

#[derive(Clone, Default)]
pub(super) struct JournalEnd {
    length: u64,
    /// The file that its last line says the game was loaded from.
    file: Option<String>,
    pub bookmark: Bookmark,
}

/// What a save holds.
pub(super) struct Save {
    pub puzzle: Position,
    pub position: Position,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct JournalLine {
    file: Option<String>,
    game: Entry,
}

/// The lines of a journal, as far as they can be read.
struct Journal {
    lines: Vec<JournalLine>,
    length: u64,
    condition: Condition,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Condition {
    Whole,
    /// It is missing, or a kill cut its last line short. The save tells what that line would have.
    Behind,
    Damaged,
}

impl Stem {
    /// Puzzles of pencil marks may share their givens, so their marks are in the name too.
    pub(super) fn of(puzzle: &Position) -> Self {
        let givens = puzzle.givens().to_string().replace('.', "0");
        if puzzle.is_marks_only() {
            Self(format!("{GAMES}/{givens}-{:016x}", checksum(&library_line(puzzle))))
        } else {
            Self(format!("{GAMES}/{givens}"))
        }
    }

    /// Every saved game with its date, those set aside too, the latest first.
    pub(super) fn all_in(folder: &dyn StateFolder) -> impl Iterator<Item = (Self, String)> + use<> {
        let files = folder.list(&[GAMES, SET_ASIDE]).into_iter();
        files.filter_map(|(name, date)| Some((Self::of_save_file(&name)?, date)))
    }

    /// The same games in any order, and without their dates.
    pub(super) fn undated_in(folder: &dyn StateFolder) -> impl Iterator<Item = Self> + use<> {
        folder.names(&[GAMES, SET_ASIDE]).into_iter().filter_map(|name| Self::of_save_file(&name))
    }

    fn of_save_file(name: &str) -> Option<Self> {
        name.strip_suffix(".txt").map(|stem| Self(stem.to_owned()))
    }

    pub(super) fn is_set_aside(&self) -> bool {
        self.0.starts_with(SET_ASIDE)
    }

    /// Where this game goes when it is set aside at `position`.
    pub(super) fn aside_at(&self, position: &Position) -> Self {
        self.aside(checksum(&position.to_save()))
    }

    /// A place among the games set aside that no other has.
    pub(super) fn free_aside(&self, folder: &dyn StateFolder) -> Self {
        let mut number = 1;
        while folder.length(&self.aside(number).save_file()).is_ok() {
            number += 1;
        }
        self.aside(number)
    }

    /// Where a person would find the save.
    pub(super) fn location(&self, folder: &dyn StateFolder) -> String {
        printable_location(&self.save_file(), folder)
    }

    pub(super) fn read_save(&self, folder: &dyn StateFolder) -> io::Result<Save> {
        let text = String::from_utf8_lossy(&folder.read(&self.save_file())?).into_owned();
        match read_saves(&text).map_err(io::Error::other)?[..] {
            [position] => Ok(Save { puzzle: Position::new(*position.givens()), position, text }),
            [position, puzzle] if puzzle.is_marks_only() => Ok(Save { puzzle, position, text }),
            [] => Err(io::Error::other("it holds no puzzle")),
            _ => Err(io::Error::other("it holds several puzzles")),
        }
    }

    /// The file that the game was loaded from, and the time played, as far as the journal tells.
    pub(super) fn read_file_and_time(
        &self,
        folder: &dyn StateFolder,
    ) -> (Option<String>, Duration) {
        match self.read_journal(folder).lines.pop() {
            Some(JournalLine { file, game }) => (file, game.time().unwrap_or_default()),
            None => (None, Duration::ZERO),
        }
    }

    /// The game, with its history if that can be read. Its origin has `last_seen` only if the files
    /// hold nothing that the game lacks, and so may be written over.
    pub(super) fn read(&self, folder: &dyn StateFolder) -> io::Result<(Game, Origin)> {
        let Save { puzzle, position, text } = self.read_save(folder)?;
        let Journal { lines, length, condition } = self.read_journal(folder);
        let file = lines.last().and_then(|line| line.file.clone());
        let has_lines = !lines.is_empty();
        let replayed = Game::replay(puzzle, lines.into_iter().map(|line| line.game));
        let replay_failed = has_lines && replayed.is_none();
        let is_damaged = condition == Condition::Damaged || replay_failed;
        let whole = replayed.as_ref().filter(|_| condition == Condition::Whole);
        let journal =
            whole.map(|game| JournalEnd { length, file: file.clone(), bookmark: game.bookmark() });

        let mut game = replayed.unwrap_or_else(|| Game::part_way(puzzle, position));
        game.catch_up(position);
        let is_as_written = !is_damaged && save_of(&game) == text && self.is_of(&puzzle);
        let last_seen = is_as_written.then(|| LastSeen { stem: self.clone(), save: text, journal });
        Ok((game, Origin { file, last_seen, ..Origin::default() }))
    }

    /// Writes `game` here. If `origin` was last seen here, only what is new goes into the journal.
    pub(super) fn write(
        &self,
        folder: &mut dyn StateFolder,
        game: &Game,
        origin: &mut Origin,
    ) -> io::Result<()> {
        // The save goes first, since a journal that is behind it can catch up.
        let save = save_of(game);
        folder.write(&self.save_file(), &save)?;
        origin.is_dated = true;
        let seen_here = origin.last_seen.take().filter(|seen| seen.stem == *self);
        let journal = seen_here.and_then(|seen| seen.journal);
        let seen = origin.last_seen.insert(LastSeen { stem: self.clone(), save, journal });
        seen.update_journal(folder, game, &origin.file)
    }

    /// Moves both files, whether or not they can be read.
    pub(super) fn move_to(&self, other: &Self, folder: &mut dyn StateFolder) -> io::Result<()> {
        folder.rename(&self.save_file(), &other.save_file())?;
        match folder.rename(&self.journal_file(), &other.journal_file()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            moved => moved,
        }
    }

    pub(super) fn remove(&self, folder: &mut dyn StateFolder) -> io::Result<()> {
        folder.remove(&self.save_file())?;
        folder.remove(&self.journal_file())
    }

    fn read_journal(&self, folder: &dyn StateFolder) -> Journal {
        let mut journal = Journal { lines: Vec::new(), length: 0, condition: Condition::Damaged };
        let bytes = match folder.read(&self.journal_file()) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Journal { condition: Condition::Behind, ..journal };
            }
            Err(_) => return journal,
        };
        journal.length = bytes.len() as u64;
        for line in serde_json::Deserializer::from_slice(&bytes).into_iter() {
            journal.condition = match line {
                Ok(line) => {
                    journal.lines.push(line);
                    Condition::Whole
                }
                Err(error) if error.is_eof() && !journal.lines.is_empty() => Condition::Behind,
                Err(_) => Condition::Damaged,
            };
        }
        journal
    }

    fn is_of(&self, puzzle: &Position) -> bool {
        self.name().starts_with(Self::of(puzzle).name())
    }

    fn aside(&self, mark: u64) -> Self {
        Self(format!("{SET_ASIDE}/{}-{mark:016x}", self.name()))
    }

    pub(super) fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    fn save_file(&self) -> String {
        format!("{}.txt", self.0)
    }

    fn journal_file(&self) -> String {
        format!("{}.json", self.0)
    }
}

impl LastSeen {
    /// Adds to the journal what it lacks of `game`, or of the `file` that this was loaded from.
    pub(super) fn update_journal(
        &mut self,
        folder: &mut dyn StateFolder,
        game: &Game,
        file: &Option<String>,
    ) -> io::Result<()> {
        let is_up_to_date = |end: &JournalEnd| end.file == *file && end.bookmark.has_all_of(game);
        if self.journal.as_ref().is_some_and(is_up_to_date) {
            return Ok(());
        }
        // After a failure the journal's end is unknown, so the next save writes it whole.
        let mut end = self.journal.take().unwrap_or_default();
        let line = JournalLine { file: file.clone(), game: end.bookmark.advance(game) };
        let text = serde_json::to_string(&line)? + "\n";
        match end.length {
            0 => folder.write(&self.stem.journal_file(), &text)?,
            _ => folder.append(&self.stem.journal_file(), &text)?,
        }
        end.length += text.len() as u64;
        end.file = line.file;
        self.journal = Some(end);
        Ok(())
    }

    /// Whether no other run has written to the files since.
    pub(super) fn is_unchanged_in(&self, folder: &dyn StateFolder) -> bool {
        let is_as_long = |end: &JournalEnd| {
            folder.length(&self.stem.journal_file()).is_ok_and(|length| length == end.length)
        };
        self.has_its_save_in(folder) && self.journal.as_ref().is_none_or(is_as_long)
    }

    pub(super) fn has_its_save_in(&self, folder: &dyn StateFolder) -> bool {
        folder.read(&self.stem.save_file()).is_ok_and(|bytes| bytes == self.save.as_bytes())
    }
}

/// The position; and under it the puzzle, if its givens do not tell it.
pub(super) fn save_of(game: &Game) -> String {
    let mut save = game.position().to_save();
    if game.puzzle().is_marks_only() {
        save += &game.puzzle().to_save();
    }
    save
}

/// FNV-1a. It names files, so unlike the standard hashers it must never change.
fn checksum(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
