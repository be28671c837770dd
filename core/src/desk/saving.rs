//! Saving the game in hand, and never forgetting one that could not be saved.

use std::mem;

use super::folder::StateFolder;
use super::game_files::save_of;
use super::keeper::{self, Notice};
use super::state::{Desk, OpenGame};
use crate::board::Position;

/// A position that could not be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsaved<'a> {
    /// The work that would be lost.
    pub position: &'a Position,
    /// Why the last try failed.
    pub cause: &'a str,
}

impl Desk {
    /// Saves the player's game, if this desk is autosaving, and returns what there is to tell of
    /// other games of the same puzzle. If it fails, [`unsaved`](Self::unsaved) says so.
    ///
    /// It writes only what the folder lacks, so it can be called after every command.
    pub fn save(&mut self) -> Vec<Notice> {
        self.save_open_games();
        mem::take(&mut self.notices)
    }

    /// Each position that is not saved, the one in hand first.
    pub fn unsaved(&self) -> impl Iterator<Item = Unsaved<'_>> {
        [&self.own].into_iter().chain(&self.stranded).filter_map(|open| {
            Some(Unsaved { position: open.game.position(), cause: open.failure.as_deref()? })
        })
    }

    pub(super) fn save_open_games(&mut self) {
        let Some(folder) = self.folder.as_deref_mut().filter(|_| self.is_autosaving) else {
            return;
        };
        for stranded in &mut self.stranded {
            self.notices.extend(stranded.save(folder));
        }
        self.stranded.retain(|open| open.failure.is_some());
        self.notices.extend(self.own.save(folder));
        self.keep_record();
    }
}

impl OpenGame {
    fn save(&mut self, folder: &mut dyn StateFolder) -> Option<Notice> {
        self.failure = None;
        let is_blank = self.game.puzzle() == Position::default() && !self.game.is_begun();
        if is_blank {
            return None;
        }
        keeper::save(folder, &self.game, &mut self.origin).unwrap_or_else(|cause| {
            // If the folder has this very position, nothing is at stake but the time played.
            let seen = self.origin.last_seen.as_ref();
            let is_there = seen.is_some_and(|seen| seen.save == save_of(&self.game));
            self.failure = (!is_there).then(|| cause.to_string());
            None
        })
    }
}
