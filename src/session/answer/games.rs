//! Saving after every command, and the saved games.

use std::mem;

use itertools::Itertools;

use crate::session::reply::{Part, Reply, Report, Suggestion};
use crate::session::state::{Fallible, Session, StepList};
use crate::wording::{self, effects};
use crate::words::counted;
use crate::{Cells, GameId, Notice, SavedGame, SavedGames, SavedPuzzle};

impl Session {
    /// Saves the game, and tells what became of any other game of its puzzle.
    pub(super) fn autosave(&mut self) {
        for notice in self.desk.save() {
            let sentence = wording::notice(&notice);
            match notice {
                Notice::Kept => {
                    let way_back = Suggestion::new("resume", "brings that position back");
                    self.reply.warn_with(sentence, [way_back]);
                }
                Notice::SetAside => {
                    self.say(sentence);
                    self.suggest([Suggestion::new("games", effects::LISTS_IT)]);
                }
                _ => self.reply.warn(sentence),
            }
        }
    }

    /// Ends the reply. For as long as any work is not saved, every reply says so.
    pub(in crate::session) fn take_reply(&mut self) -> Reply {
        if let Some(unsaved) = self.desk.unsaved().next() {
            let warning = wording::still_unsaved(unsaved);
            self.reply.warn_with(warning, [Suggestion::new("save FILE", "keeps your work")]);
        }
        mem::take(&mut self.reply)
    }

    pub(super) fn games(&mut self) -> Fallible {
        let games = self.read_saved_games();
        if games.puzzles.is_empty() {
            self.say("There are no saved games.");
        } else {
            self.say("The saved games, latest first. `resume N` opens one.");
        }
        let mut ids = Vec::new();
        for SavedPuzzle { game, set_aside } in &games.puzzles {
            let details = self.desk.details_of(&game.id);
            self.heed_cancel()?;
            ids.push(game.id.clone());
            let line = wording::saved_game(game, &details);
            self.reply.push(Part::Verbatim(format!("{:3}. {line}", ids.len())));
            for other in set_aside {
                ids.push(other.id.clone());
                self.reply.push(Part::Verbatim(format!("{:7}. {}", ids.len(), aside(other))));
            }
        }
        self.listed_games = Some(ids);
        self.reply.report(Report::Games(games));
        Ok(())
    }

    pub(super) fn resume(&mut self, number: Option<usize>) -> Fallible {
        let chosen = match number {
            Some(number) => self.game_with_number(number)?,
            None => self.latest_other_game()?,
        };
        self.desk.resume(&chosen).map_err(wording::not_resumed)?;
        self.list = StepList::default();
        self.introduce(Vec::new(), Cells::NONE);
        Ok(())
    }

    /// A number means what the player saw beside it, whatever has been saved since.
    fn game_with_number(&mut self, number: usize) -> Fallible<GameId> {
        let ids = self.listed_games.clone().unwrap_or_else(|| {
            let games = self.read_saved_games();
            games.puzzles.iter().flat_map(SavedPuzzle::games).map(|it| it.id.clone()).collect_vec()
        });
        let chosen = number.checked_sub(1).and_then(|index| ids.get(index));
        chosen.cloned().ok_or_else(|| {
            let saved = counted(ids.len(), "saved game");
            format!("There is no game {number}: `games` lists {saved}.").into()
        })
    }

    fn latest_other_game(&mut self) -> Fallible<GameId> {
        let games = self.read_saved_games();
        let mut all = games.puzzles.iter().flat_map(SavedPuzzle::games);
        all.find(|game| !game.is_in_hand).map(|game| game.id.clone()).ok_or_else(|| {
            let other = if self.desk.has_puzzle() { "other " } else { "" };
            format!("There is no {other}saved position to resume.").into()
        })
    }

    /// The saved games, with a warning for each file that cannot be read.
    fn read_saved_games(&mut self) -> SavedGames {
        let games = self.desk.saved_games();
        for unreadable in &games.unreadable {
            self.reply.warn(wording::unreadable(unreadable));
        }
        games
    }
}

/// `set aside 2026-01-02 09:30, 39 of 81 filled`
fn aside(game: &SavedGame) -> String {
    let in_hand = if game.is_in_hand { "  (in hand)" } else { "" };
    let filled = game.position.grid().filled().len();
    format!("set aside {}, {filled} of 81 filled{in_hand}", game.date)
}
