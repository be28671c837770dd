//! A game, and the way back and forth through its changes.

use std::sync::Arc;
use std::time::Duration;

use super::change::Change;
use super::help::Help;
use super::hint_progress::HintProgress;
use super::state::State;
use super::tally::Tally;
use crate::board::Position;
use crate::logic::{Cancel, Strategy};
use crate::search::Solutions;

/// One puzzle being played: its position, its history, the help taken, and the rules that moves
/// follow.
///
/// A game can be cloned and sent to another thread, so that a long search holds nothing up. Through
/// serde it can be stored and restored, with its history both ways.
#[derive(Clone, Debug)]
pub struct Game {
    /// Every state so far; those after `now` can be redone. They are shared, so that a copy of the
    /// game is cheap, and a journal can tell which of them it has already.
    pub(super) history: Vec<Arc<State>>,
    pub(super) now: usize,
    /// One for each attempt, so that undoing a restart brings the earlier one back.
    pub(super) tallies: Vec<Tally>,
    pub(super) hint_progress: Option<HintProgress>,
    pub(super) unreported_help: Vec<Help>,
    strategy: Strategy,
    pub(crate) cancel: Cancel,
}

impl Game {
    /// Starts from a [`Position`] or a [`Grid`](crate::Grid), whatever may be wrong with it.
    pub fn new(position: impl Into<Position>) -> Self {
        Self::starting_in(State::new(position.into()))
    }

    /// Starts from a `position` whose crossings-out are the player's, but for those of `puzzle`.
    pub(crate) fn part_way(puzzle: Position, position: Position) -> Self {
        Self::starting_in(State::new(puzzle).moved_to(position, Change::Started))
    }

    fn starting_in(state: State) -> Self {
        let mut game = Self {
            tallies: vec![Tally::starting_from(&state.position)],
            history: vec![Arc::new(state)],
            now: 0,
            hint_progress: None,
            unreported_help: Vec::new(),
            strategy: Strategy::default(),
            cancel: Cancel::default(),
        };
        game.count_wrong_digits();
        game
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.state().position
    }

    /// The puzzle as it was set: its givens and, if it is
    /// [of pencil marks only](Position::is_marks_only), its candidates.
    pub fn puzzle(&self) -> Position {
        self.state().as_set()
    }

    /// The solutions of the [puzzle](Self::puzzle).
    pub fn solutions(&self) -> &Solutions {
        &self.state().solutions
    }

    /// Whether the player has written anything: an entry, a crossing-out, a note or a colour.
    pub fn is_begun(&self) -> bool {
        let mut position = *self.position();
        position.show_candidates(false);
        position != self.puzzle()
    }

    /// Whether every cell is filled, and rightly.
    pub fn is_solved(&self) -> bool {
        let grid = self.position().grid();
        grid.is_full() && self.solution().as_ref() == Some(grid)
    }

    /// The rules that moves follow, and the techniques that they leave out.
    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Sets what moves follow: a set of [`Rules`](crate::Rules), or a [`Strategy`] that leaves some
    /// techniques out.
    pub fn set_rules(&mut self, rules: impl Into<Strategy>) {
        self.strategy = rules.into();
    }

    /// Lets `cancel` stop this game's searches, which then answer
    /// [`Stuck::Cancelled`](crate::Stuck::Cancelled).
    pub fn set_cancel(&mut self, cancel: Cancel) {
        self.cancel = cancel;
    }

    /// The time played.
    pub fn time(&self) -> Duration {
        self.tally().time
    }

    /// Adds to the time played, unless the puzzle is solved. The library reads no clock.
    pub fn add_time(&mut self, played: Duration) {
        if !self.is_solved() {
            self.tally_mut().time = self.time().saturating_add(played);
        }
    }

    /// Whether there is a change to take back.
    pub const fn can_undo(&self) -> bool {
        self.now > 0
    }

    /// Whether there is an undone change to make again.
    pub const fn can_redo(&self) -> bool {
        self.now + 1 < self.history.len()
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let is_possible = self.can_undo();
        self.now -= usize::from(is_possible);
        is_possible
    }

    /// Makes the last undone change again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let is_possible = self.can_redo();
        self.now += usize::from(is_possible);
        is_possible
    }

    /// Starts the puzzle afresh, as a change that can be undone.
    pub fn restart(&mut self) {
        let mut start = self.state().moved_to(self.puzzle(), Change::Restarted);
        start.position.show_candidates(start.is_marks_only());
        start.attempt = self.tallies.len();
        self.tallies.push(Tally::starting_from(&start.position));
        self.record(start);
    }

    /// The change that led to this position.
    pub fn last_change(&self) -> Change {
        self.state().change
    }

    /// Where the game stands in its history.
    pub(crate) fn moment(&self) -> Moment {
        let last = Arc::clone(&self.history[self.history.len() - 1]);
        Moment { now: self.now, last }
    }

    /// Whether the last change put a whole position in the place of another, which it may not
    /// include.
    pub(crate) fn has_just_begun_again(&self) -> bool {
        matches!(self.last_change(), Change::Restarted | Change::Entered | Change::Printed)
            && !self.can_redo()
    }

    /// Whether `position` is of this game's puzzle, as it is or as it was before a correction.
    pub fn has_played(&self, position: &Position) -> bool {
        let is_of = |state: &State| {
            state.position.givens() == position.givens()
                && !state.excluded.meets(&position.all_candidates())
        };
        self.history.iter().any(|state| is_of(state))
    }

    pub(super) fn state(&self) -> &State {
        &self.history[self.now]
    }

    pub(super) fn tally(&self) -> &Tally {
        &self.tallies[self.state().attempt]
    }

    pub(super) fn tally_mut(&mut self) -> &mut Tally {
        &mut self.tallies[self.history[self.now].attempt]
    }

    /// The states that led here, this one first.
    pub(super) fn past(&self) -> impl Iterator<Item = &State> {
        self.history[..=self.now].iter().rev().map(Arc::as_ref)
    }

    pub(super) fn record(&mut self, state: State) {
        self.now += 1;
        self.history.truncate(self.now);
        self.history.push(Arc::new(state));
        self.count_wrong_digits();
    }

    fn count_wrong_digits(&mut self) {
        let State { position, solutions, attempt, .. } = &*self.history[self.now];
        if let Solutions::Unique(solution) = solutions {
            self.tallies[*attempt].count_wrong_digits(position, solution);
        }
    }
}

/// A place in a game's history. Any new change makes another, even if it is undone again.
pub(crate) struct Moment {
    now: usize,
    last: Arc<State>,
}

impl PartialEq for Moment {
    fn eq(&self, other: &Self) -> bool {
        self.now == other.now && Arc::ptr_eq(&self.last, &other.last)
    }
}
