//! A game, and the way back and forth through its changes.

use super::change::Change;
use super::state::State;
use crate::board::Position;
use crate::logic::{Cancel, Rules, Strategy};
use crate::search::Solutions;

/// A position, the rules by which to step through it, and its history.
#[derive(Clone, Debug)]
pub struct Game {
    /// Every state so far; those after `now` can be redone.
    history: Vec<State>,
    now: usize,
    pub(super) strategy: Strategy,
    pub(super) cancel: Cancel,
}

impl Game {
    /// Starts from a [`Position`] or a [`Grid`](crate::Grid), whatever may be wrong with it.
    pub fn new(position: impl Into<Position>) -> Self {
        Self {
            history: vec![State::new(position.into())],
            now: 0,
            strategy: Strategy::default(),
            cancel: Cancel::default(),
        }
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

    /// The rules that moves follow.
    pub const fn rules(&self) -> Rules {
        self.strategy.rules()
    }

    /// Sets the rules that moves follow, with no technique left out.
    pub const fn set_rules(&mut self, rules: Rules) {
        self.strategy = Strategy::of(rules);
    }

    /// The rules that moves follow, and the techniques that they leave out.
    pub const fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Sets the strategy that moves follow.
    pub const fn set_strategy(&mut self, strategy: Strategy) {
        self.strategy = strategy;
    }

    /// Lets `cancel` stop this game's searches, which then answer
    /// [`Stuck::Cancelled`](crate::Stuck::Cancelled).
    pub fn set_cancel(&mut self, cancel: Cancel) {
        self.cancel = cancel;
    }

    /// Takes back the last change, and says whether there was one.
    pub const fn undo(&mut self) -> bool {
        let is_possible = self.now > 0;
        self.now -= is_possible as usize;
        is_possible
    }

    /// Makes the last undone change again, and says whether there was one.
    pub const fn redo(&mut self) -> bool {
        let is_possible = self.now + 1 < self.history.len();
        self.now += is_possible as usize;
        is_possible
    }

    /// Starts another puzzle, as a change that can be undone.
    pub fn start(&mut self, position: Position) {
        self.record(State::new(position));
    }

    /// Puts a position of the same puzzle in place of this one, as if the game had started there.
    pub(crate) fn go_on_from(&mut self, position: Position) {
        self.history[self.now] = self.state().moved_to(position, Change::Started);
    }

    /// The change that led to this position.
    pub fn last_change(&self) -> Change {
        self.state().change
    }

    pub(super) fn state(&self) -> &State {
        &self.history[self.now]
    }

    /// The states that led here, this one first.
    pub(super) fn past(&self) -> impl Iterator<Item = &State> {
        self.history[..=self.now].iter().rev()
    }

    pub(super) fn record(&mut self, state: State) {
        self.now += 1;
        self.history.truncate(self.now);
        self.history.push(state);
    }
}
