//! A game's history and tallies, as entries that can be stored.
//!
//! The first entry of a journal holds a whole game, and each later one only what is new, so a
//! change costs the same to store however long the game is. Stored journals are a promise: add
//! fields with defaults, and change none.

use std::sync::Arc;
use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::change::Change;
use super::history::Game;
use super::state::State;
use super::tally::Tally;
use crate::board::Position;
use crate::logic::{Rules, Strategy, Technique};
use crate::save::read_saves;

/// What is new in a game. It has all but the causes of the crossings-out.
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    /// How many of the states before this entry still stand.
    #[serde(default)]
    keep: usize,
    /// The states that follow those.
    #[serde(rename = "pages")]
    states: Vec<StoredState>,
    now: usize,
    /// The news of each attempt's tally, where it has any but the time.
    tallies: Vec<Option<Tally>>,
    /// The time played in the attempt in hand.
    #[serde(default)]
    time: Option<Duration>,
}

#[derive(Serialize, Deserialize)]
struct StoredState {
    /// The position as a save, which is half as long as its JSON.
    #[serde(rename = "page")]
    save: String,
    change: Change,
    attempt: usize,
}

/// How much of a game a journal holds. By default it is nothing.
#[derive(Clone, Default)]
pub(crate) struct Bookmark {
    history: Vec<Arc<State>>,
    now: usize,
    tallies: Vec<Tally>,
}

impl Bookmark {
    /// Whether the journal holds all of `game`, its time too.
    pub(crate) fn has_all_of(&self, game: &Game) -> bool {
        let has_same_history =
            self.history.len() == game.history.len() && self.changes_dropped_by(game) == 0;
        has_same_history && self.now == game.now && self.tallies == game.tallies
    }

    /// The entry that brings the journal up to date with `game`. The bookmark moves on past it.
    pub(crate) fn advance(&mut self, game: &Game) -> Entry {
        let keep = self.shared_with(game);
        let new_states = &game.history[keep..];
        self.history.truncate(keep);
        self.history.extend_from_slice(new_states);
        self.now = game.now;

        // The time changes with every entry, so it goes apart from the rest of its tally.
        if let Some(tally) = self.tallies.get_mut(game.state().attempt) {
            tally.time = game.time();
        }
        let news_of = |(attempt, tally): (usize, &Tally)| match self.tallies.get(attempt) {
            Some(older) if older == tally => None,
            Some(older) => Some(tally.news_since(older)),
            None => Some(tally.clone()),
        };
        let tallies: Vec<_> = game.tallies.iter().enumerate().map(news_of).collect();
        if tallies.iter().any(Option::is_some) {
            self.tallies.clone_from(&game.tallies);
        }

        let states = new_states.iter().map(|state| StoredState::of(state)).collect();
        Entry { keep, states, now: game.now, tallies, time: Some(game.time()) }
    }

    /// How many undone changes the journal holds that `game` can no longer redo.
    pub(crate) fn changes_dropped_by(&self, game: &Game) -> usize {
        self.history.len() - self.shared_with(game)
    }

    /// `game` as the journal holds it, with every change redone.
    pub(crate) fn furthest(&self, game: &Game) -> Option<Game> {
        let mut furthest = game.clone();
        furthest.now = self.history.len().checked_sub(1)?;
        furthest.history.clone_from(&self.history);
        Some(furthest)
    }

    /// A new change replaces all that came after it, so two histories share only a beginning.
    fn shared_with(&self, game: &Game) -> usize {
        let is_shared = |(index, state): (usize, &Arc<State>)| {
            game.history.get(index).is_some_and(|other| Arc::ptr_eq(state, other))
        };
        self.history.iter().enumerate().rposition(is_shared).map_or(0, |last| last + 1)
    }
}

impl StoredState {
    fn of(state: &State) -> Self {
        Self { save: state.position.to_save(), change: state.change, attempt: state.attempt }
    }

    fn after(&self, before: &State) -> Option<State> {
        let [position] = read_saves(&self.save).ok()?.try_into().ok()?;
        let mut state = before.moved_to(position, self.change);
        state.attempt = self.attempt;
        Some(state)
    }
}

impl Entry {
    /// The time played, if this entry is a journal's last.
    pub(crate) fn time(&self) -> Option<Duration> {
        let of_tally = || {
            let state = self.states.get(self.now.checked_sub(self.keep)?)?;
            Some(self.tallies.get(state.attempt)?.as_ref()?.time)
        };
        self.time.or_else(of_tally)
    }
}

impl Game {
    /// The game of `puzzle` that `entries` tell of. Nothing if they do not fit together.
    pub(crate) fn replay(
        puzzle: Position,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Option<Self> {
        let mut game = Self::new(puzzle);
        let start = game.history.pop()?;
        game.tallies.clear();
        for entry in entries {
            game.take_entry(entry, &start)?;
        }
        let has_a_tally = |state: &Arc<State>| state.attempt < game.tallies.len();
        let is_whole = !game.history.is_empty() && game.history.iter().all(has_a_tally);
        is_whole.then_some(game)
    }

    /// Goes on to `position`, which something that keeps no journal has led to.
    pub(crate) fn catch_up(&mut self, position: Position) {
        if *self.position() != position {
            self.record(self.state().moved_to(position, Change::Entered));
        }
    }

    /// The bookmark of a journal that holds all of this game.
    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark { history: self.history.clone(), now: self.now, tallies: self.tallies.clone() }
    }

    fn take_entry(&mut self, entry: Entry, start: &Arc<State>) -> Option<()> {
        if entry.keep > self.history.len() {
            return None;
        }
        self.history.truncate(entry.keep);
        for stored in &entry.states {
            let state = stored.after(self.history.last().unwrap_or(start))?;
            self.history.push(Arc::new(state));
        }
        self.tallies.resize_with(entry.tallies.len(), Tally::default);
        for (tally, news) in self.tallies.iter_mut().zip(entry.tallies) {
            if let Some(news) = news {
                tally.add_news(news);
            }
        }
        self.now = entry.now;
        let attempt = self.history.get(self.now)?.attempt;
        let tally = self.tallies.get_mut(attempt)?;
        tally.time = entry.time.unwrap_or(tally.time);
        Some(())
    }
}

/// A game as it goes through serde.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    puzzle: Position,
    rules: String,
    without: Vec<Technique>,
    journal: Entry,
}

/// With its rules, its history both ways, the time played and the help taken.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGame {
            puzzle: self.puzzle(),
            rules: self.strategy().rules().id().to_owned(),
            without: self.strategy().left_out().collect(),
            journal: Bookmark::default().advance(self),
        };
        stored.serialize(serializer)
    }
}

/// The causes of the crossings-out are not stored, so a restored game cannot cite the steps that
/// made them.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        let rules =
            Rules::with_id(&stored.rules).ok_or_else(|| D::Error::custom("no such rules"))?;
        let replayed = Self::replay(stored.puzzle, [stored.journal]);
        let mut game = replayed.ok_or_else(|| D::Error::custom("the game's history is damaged"))?;
        game.set_rules(Strategy::from(rules).without(stored.without));
        Ok(game)
    }
}
