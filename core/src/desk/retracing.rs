//! Changing the game in hand for another, and going back and forth between those of one run.

use std::mem;

use super::state::{Desk, OpenGame, PutAside};

impl Desk {
    /// Goes back to the game that was in hand before this one. Says whether there was one.
    pub fn go_to_earlier_game(&mut self) -> bool {
        if self.practice.is_some() {
            return false;
        }
        let Some(earlier) = self.earlier.pop() else { return false };
        let replaced = self.swap_in(earlier.open);
        self.later.push(replaced);
        true
    }

    /// Opens again the game that was gone back from, if the one in hand stands as it did then. Says
    /// whether it did.
    pub fn go_to_later_game(&mut self) -> bool {
        let now = self.own.game.moment();
        let follows = |later: &mut PutAside| self.practice.is_none() && later.replaced_at == now;
        let Some(later) = self.later.pop_if(follows) else { return false };
        let replaced = self.swap_in(later.open);
        self.earlier.push(replaced);
        true
    }

    /// Makes `open` the game in hand.
    pub(super) fn start(&mut self, open: OpenGame) {
        self.practice = None;
        let replaced = self.swap_in(open);
        if self.has_own_puzzle {
            self.earlier.push(replaced);
        }
        self.has_own_puzzle = true;
        self.later.clear();
    }

    fn swap_in(&mut self, open: OpenGame) -> PutAside {
        self.save_open_games();
        if self.own.failure.is_some() {
            self.stranded.push(self.own.clone());
        }
        let replaced_at = open.game.moment();
        self.stranded.retain(|stranded| stranded.game.moment() != replaced_at);
        let replaced = mem::replace(&mut self.own, open);
        self.own.origin.is_dated = false;
        self.pass_on_choices();
        PutAside { open: replaced, replaced_at }
    }
}
