//! Saving after every change, and the saved games.

use std::{io, mem};

use crate::board::Cells;
use crate::game::{Change, Game};
use crate::search::Solutions;
use crate::session::host::SavedGame;
use crate::session::reply::Part;
use crate::session::state::{Outcome, Session};
use crate::words::counted;

impl Session {
    /// Saves the position at a terminal. A failure costs one warning, and the game goes on.
    pub(super) fn keep_safe(&mut self) {
        if self.is_at_a_terminal()
            && self.has_puzzle
            && self.drill.is_none()
            && let Err(cause) = self.save_without_loss()
            && !mem::replace(&mut self.has_warned_of_saving, true)
        {
            self.reply.warn(format!(
                "Warning: cannot save for `resume` ({cause}). Use `save FILE` to keep your work."
            ));
        }
    }

    /// A saved position is replaced only by one that was played on from it, or that includes it.
    fn save_without_loss(&mut self) -> io::Result<()> {
        let (puzzle, position) = (self.game.puzzle(), *self.game.position());
        let saved = self.host.saved_position(&puzzle);
        if let Some(other) =
            saved.filter(|saved| Some(*saved) != self.kept && !position.includes(saved))
        {
            if position == puzzle {
                if self.game.last_change() != Change::Restarted {
                    self.say("You have worked on this puzzle before: `resume` brings that position back.");
                }
                return self.host.save_position(&puzzle, &other);
            }
            self.host.set_aside(&puzzle, &other)?;
            self.say("Your other position in this puzzle is safe: `games` lists it.");
        }
        self.kept = Some(position);
        self.host.save_position(&puzzle, &position)
    }

    pub(super) fn games(&mut self) -> Outcome {
        let games = self.host.saved_games();
        if games.is_empty() {
            self.say("There are no saved games.");
            return Ok(());
        }
        self.say("The saved games, latest first. `resume N` opens one.");
        for (SavedGame { puzzle, position, date }, number) in games.iter().zip(1..) {
            let mut game = Game::new(*puzzle);
            game.set_cancel(self.cancel.clone());
            let level = match (game.rate(), game.solutions()) {
                (Ok(rating), _) => rating.level().id(),
                (_, Solutions::None) => "no solution",
                _ => "not unique",
            };
            self.heed_cancel()?;
            let filled = position.grid().filled().len();
            let in_hand = if self.has_puzzle && position == self.game.position() {
                "  (in hand)"
            } else {
                ""
            };
            self.reply.push(Part::Verbatim(format!(
                "{number:3}. {date}  {level:11} {filled:2} of 81 filled{in_hand}"
            )));
        }
        Ok(())
    }

    pub(super) fn resume(&mut self, number: Option<usize>) -> Outcome {
        let games = self.host.saved_games();
        let in_hand = self.game().map(Game::position);
        let saved = match number {
            Some(number) => games.get(number.wrapping_sub(1)).ok_or_else(|| {
                format!(
                    "There is no game {number}: `games` lists {}.",
                    counted(games.len(), "saved game")
                )
            })?,
            None => {
                games.iter().find(|saved| Some(&saved.position) != in_hand).ok_or_else(|| {
                    format!(
                        "There is no {}saved position to resume.",
                        in_hand.map_or("", |_| "other ")
                    )
                })?
            }
        };
        self.start(saved.puzzle, saved.position);
        self.introduce(None, Cells::NONE);
        Ok(())
    }
}
