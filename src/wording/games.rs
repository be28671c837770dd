//! Saved games, and saves that went otherwise than usual.

use std::io;

use super::review::clock;
use crate::{GameDetails, Notice, SavedGame, UnreadableGame, Unsaved};

/// `2026-01-02 09:30  hard    39 of 81 filled    12:05  monday.png`
pub fn saved_game(game: &SavedGame, details: &GameDetails) -> String {
    let level = details.level.map_or("flawed", |level| level.id());
    let filled = game.position.grid().filled().len();
    let time = clock(details.time);
    let mut line = format!("{}  {level:7} {filled:2} of 81 filled  {time:>7}", game.date);
    if let Some(file) = &details.file {
        line += &format!("  {file}");
    }
    if game.is_in_hand {
        line += "  (in hand)";
    }
    line
}

/// A file among the saved games that cannot be read.
pub fn unreadable(UnreadableGame { location, cause }: &UnreadableGame) -> String {
    format!("The saved game {location} cannot be read ({cause}). It will not be overwritten.")
}

/// Why a saved game did not open.
pub fn not_resumed(cause: io::Error) -> String {
    format!("Cannot resume that game: {cause}.")
}

/// What a save did about another game of the same puzzle.
pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Kept => "You have worked on this puzzle before.".to_owned(),
        Notice::SetAside => "Your other position in this puzzle is safe.".to_owned(),
        Notice::Damaged(place) => format!(
            "This puzzle's saved game was not as stepdoku left it, so it is set aside as {place}"
        ),
        Notice::RecordSetAside(place) => format!(
            "Your record was damaged. All that could be read still counts, and the file is set \
             aside as {place}"
        ),
        Notice::RecordDamaged(place) => {
            format!("Your record is damaged, and only what can be read counts. It is {place}")
        }
        Notice::RecordUnsaved(cause) => format!("Your record cannot be added to: {cause}."),
    }
}

/// That a position is not saved, and why.
pub fn unsaved(Unsaved { cause, .. }: Unsaved) -> String {
    format!("Not saved: {cause}.")
}

/// The same, for a player who plays on.
pub fn still_unsaved(work: Unsaved) -> String {
    format!("{} Each change tries again.", unsaved(work))
}
