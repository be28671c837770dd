//! Where a puzzle comes from, and whether it starts afresh or goes on from a saved game.

use super::game_files::{Origin, Stem};
use super::state::{Desk, OpenGame};
use crate::board::Position;
use crate::format::read_all;
use crate::game::Game;
use crate::generate::{GenerateError, Generator};
use crate::logic::{Level, Technique};

/// The built-in puzzles, one on each line, among comments that start with `#`.
pub const EXAMPLES: &str = include_str!("examples.txt");

/// What became of a position that was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// It is in hand.
    AsGiven,
    /// It was a bare puzzle that the player has worked on before, so that work is in hand.
    WorkedOnBefore,
    /// It was the puzzle in hand with more digits, which are now the player's entries.
    AddedDigits,
}

impl Desk {
    /// [Opens](Self::open) a position that a person gives. If it looks like the puzzle in hand with
    /// their own digits typed as givens, those become entries instead.
    pub fn take_in(&mut self, position: Position) -> Opening {
        self.end_practice();
        if self.only_adds_digits(&position) && self.own.game.enter(&position).is_ok() {
            return Opening::AddedDigits;
        }
        self.open(position)
    }

    /// Puts `position` in hand. If this desk is autosaving and has a game of that puzzle, the game
    /// goes on, with its history, wherever `position` is its start or is further on than it.
    pub fn open(&mut self, position: Position) -> Opening {
        self.end_practice();
        let fresh = Game::new(position);
        let puzzle = fresh.puzzle();
        let is_in_hand =
            self.is_autosaving && self.has_own_puzzle && self.own.game.puzzle() == puzzle;
        let saved = if is_in_hand { None } else { self.saved_game_of(&puzzle) };
        let known = if is_in_hand { Some(&self.own) } else { saved.as_ref() };
        let known = known.map(|open| &open.game);

        let adds_nothing = known.is_some_and(|it| !fresh.is_begun() || *it.position() == position);
        let is_further = known.is_some_and(|it| position.includes(it.position()) && !it.can_redo());
        if !adds_nothing && !is_further {
            self.start(OpenGame::new(fresh, Origin::default()));
            return Opening::AsGiven;
        }
        if let Some(saved) = saved {
            self.start(saved);
        }
        let game = &mut self.own.game;
        if !adds_nothing {
            game.catch_up(position.with_pencil_work_of(game.position()));
        }
        if game.is_begun() && !fresh.is_begun() {
            Opening::WorkedOnBefore
        } else {
            Opening::AsGiven
        }
    }

    /// Whether `position` has all the givens of the puzzle in hand and more, and no saved game of
    /// its own.
    fn only_adds_digits(&self, position: &Position) -> bool {
        let game = &self.own.game;
        let givens = game.position().givens();
        self.has_own_puzzle
            && !game.puzzle().is_marks_only()
            && game.solutions().unique().is_some()
            && givens != position.givens()
            && givens.missing_from(position.givens()).is_empty()
            && self.saved_game_of(&Position::new(*position.givens())).is_none()
    }

    /// Notes the name of the file that the game in hand came from, unless it has one.
    pub fn name_game(&mut self, file: String) {
        self.own.origin.file.get_or_insert(file);
    }

    /// The first built-in puzzle of a level; or the next one, if the puzzle in hand is one of them.
    pub fn example(&self, level: Option<Level>) -> Option<Position> {
        let is_wanted = |&position: &Position| {
            level.is_none_or(|level| Game::new(position).level() == Ok(level))
        };
        let records = read_all(EXAMPLES.as_bytes()).into_iter().flatten();
        let mut examples: Vec<_> = records.map(|record| record.position).collect();
        let in_hand = self.own.game.puzzle();
        let passed = examples.iter().position(|example| *example == in_hand && is_wanted(example));
        examples.rotate_left(passed.map_or(0, |index| index + 1));
        examples.into_iter().find(is_wanted)
    }

    /// Makes a new puzzle, to be [opened](Self::open).
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn new_puzzle(&mut self, level: Option<Level>) -> Result<Position, GenerateError> {
        let mut generator = self.generator();
        if let Some(level) = level {
            generator = generator.level(level);
        }
        generator.generate().map(Position::new)
    }

    /// Makes a new position in which `technique` is the way forward.
    ///
    /// # Errors
    /// If it is cancelled, or none is found.
    pub fn new_position_for(&mut self, technique: Technique) -> Result<Position, GenerateError> {
        self.generator().technique(technique).practice()
    }

    pub(super) fn generator(&mut self) -> Generator {
        Generator::new(self.rng.u64(..)).cancelled_by(self.cancel.clone())
    }

    /// The latest game of `puzzle`, even if it has yet to reach the state folder.
    fn saved_game_of(&self, puzzle: &Position) -> Option<OpenGame> {
        if let Some(stranded) = self.stranded.iter().rfind(|open| open.game.puzzle() == *puzzle) {
            return Some(stranded.clone());
        }
        let folder = self.folder.as_deref().filter(|_| self.is_autosaving)?;
        let (game, origin) = Stem::of(puzzle).read(folder).ok()?;
        Some(OpenGame::new(game, origin))
    }
}
