//! What a desk holds.

use std::io;

use fastrand::Rng;

use super::folder::StateFolder;
use super::game_files::Origin;
use super::keeper::Notice;
use super::practice::Practice;
use super::settings::{Setting, Settings};
use crate::board::{Candidates, Grid, Position};
use crate::coach::{Date, Entry};
use crate::game::{Game, Moment};
use crate::logic::{Cancel, Rules, Strategy};

/// One player's things: the game in hand, the saved games, practice and the settings.
///
/// A front end changes the [game](Self::game_mut), and then calls [`save`](Self::save). A desk can
/// be sent to another thread.
///
/// ```
/// use stepdoku::{Desk, Level};
///
/// let mut desk = Desk::new().seeded(7);
/// let puzzle = desk.new_puzzle(Some(Level::Easy))?;
/// desk.open(puzzle);
/// desk.game_mut().step()?;
/// assert!(desk.game().is_begun());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Desk {
    /// The player's own game. It is an empty grid until there is a puzzle.
    pub(super) own: OpenGame,
    pub(super) has_own_puzzle: bool,
    pub(super) practice: Option<Practice>,
    /// The digits and candidates of which the player last asked for a check.
    pub(super) last_checked: Option<(Grid, Candidates)>,
    /// The games that were in hand before this one, and those that were gone back from.
    pub(super) earlier: Vec<PutAside>,
    pub(super) later: Vec<PutAside>,
    /// Games that left the hand while they could not be saved. Each save tries them again.
    pub(super) stranded: Vec<OpenGame>,
    /// What saves have done that the player has not been told of.
    pub(super) notices: Vec<Notice>,
    pub(super) folder: Option<Box<dyn StateFolder>>,
    pub(super) is_autosaving: bool,
    /// What has yet to reach the record, and whether the last try at that failed.
    pub(super) unrecorded: Vec<Entry>,
    pub(super) is_record_failing: bool,
    calendar: Box<dyn Fn() -> Date + Send>,
    settings: Settings,
    default_rules: Rules,
    pub(super) cancel: Cancel,
    pub(super) rng: Rng,
}

/// A game, and how it stands with the state folder.
#[derive(Clone)]
pub(super) struct OpenGame {
    pub game: Game,
    pub origin: Origin,
    /// Why its position is not saved, if it is not.
    pub failure: Option<String>,
    /// Whether it was solved when the record last looked at it.
    pub was_solved: bool,
}

pub(super) struct PutAside {
    pub open: OpenGame,
    /// Where the game that took its place stood then.
    pub replaced_at: Moment,
}

impl OpenGame {
    pub(super) fn new(game: Game, origin: Origin) -> Self {
        Self { was_solved: game.is_solved(), game, origin, failure: None }
    }
}

impl Default for Desk {
    fn default() -> Self {
        Self::new()
    }
}

impl Desk {
    /// A desk with no puzzle and no saved games.
    pub fn new() -> Self {
        Self { has_own_puzzle: false, ..Self::with_game(Game::new(Position::default())) }
    }

    /// A desk with `game` in hand, which follows the desk's rules from now on.
    pub fn with_game(game: Game) -> Self {
        let mut desk = Self {
            own: OpenGame::new(game, Origin::default()),
            has_own_puzzle: true,
            practice: None,
            last_checked: None,
            earlier: Vec::new(),
            later: Vec::new(),
            stranded: Vec::new(),
            notices: Vec::new(),
            folder: None,
            is_autosaving: false,
            unrecorded: Vec::new(),
            is_record_failing: false,
            calendar: Box::new(Date::default),
            settings: Settings::default(),
            default_rules: Rules::default(),
            cancel: Cancel::default(),
            rng: Rng::with_seed(0),
        };
        desk.pass_on_choices();
        desk
    }

    /// The same desk, whose new puzzles and questions follow from `seed`. Without one they are the
    /// same in every run.
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), ..self }
    }

    /// The same desk, which asks `calendar` what day it is, for the record and the daily puzzle.
    #[must_use]
    pub fn dated_by(self, calendar: impl Fn() -> Date + Send + 'static) -> Self {
        Self { calendar: Box::new(calendar), ..self }
    }

    /// The same desk, whose long searches `cancel` stops. The caller resets it.
    #[must_use]
    pub fn cancelled_by(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self.pass_on_choices();
        self
    }

    /// The same desk, which can list and resume the games in `folder`, and writes nothing there.
    #[must_use]
    pub fn reading_from(self, folder: impl StateFolder + 'static) -> Self {
        Self { folder: Some(Box::new(folder)), ..self }
    }

    /// The same desk, which saves its games in `folder`, goes on with a puzzle that it finds there,
    /// and keeps its settings and the record there.
    #[must_use]
    pub fn autosaving_to(mut self, folder: impl StateFolder + 'static) -> Self {
        self.settings = Settings::recalled_from(&folder);
        self.is_autosaving = true;
        self.pass_on_choices();
        self.reading_from(folder)
    }

    /// Whether there is a game in hand.
    pub const fn has_puzzle(&self) -> bool {
        self.has_own_puzzle || self.practice.is_some()
    }

    /// The game in hand: in practice the question, and an empty grid until there is a puzzle.
    pub fn game(&self) -> &Game {
        self.practice.as_ref().map_or(&self.own.game, Practice::question)
    }

    /// The game in hand, to be played.
    pub fn game_mut(&mut self) -> &mut Game {
        self.practice.as_mut().map_or(&mut self.own.game, Practice::question_mut)
    }

    /// The day that its [calendar](Self::dated_by) gives.
    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    /// What stops this desk's searches.
    pub const fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// What the player has chosen.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Takes a choice, and remembers it if this desk is autosaving.
    ///
    /// # Errors
    /// If it cannot be remembered. It then holds for this run only.
    pub fn choose(&mut self, setting: Setting) -> io::Result<()> {
        self.choose_for_this_run(setting);
        match self.folder.as_deref_mut() {
            Some(folder) if self.is_autosaving => setting.remember_in(folder),
            _ => Ok(()),
        }
    }

    /// Takes a choice without remembering it.
    pub fn choose_for_this_run(&mut self, setting: Setting) {
        self.settings.take(setting);
        self.pass_on_choices();
    }

    /// Sets the rules that hold until the player chooses others.
    pub fn set_default_rules(&mut self, rules: Rules) {
        self.default_rules = rules;
        self.pass_on_choices();
    }

    /// What moves follow in the player's own games. Practice always has the full rules.
    pub fn strategy(&self) -> Strategy {
        self.settings.rules.unwrap_or(self.default_rules.into())
    }

    pub(super) fn pass_on_choices(&mut self) {
        self.own.game.set_rules(self.strategy());
        self.own.game.set_cancel(self.cancel.clone());
    }
}
