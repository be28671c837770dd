//! What is said of a puzzle as it comes in.

use crate::words::{agreeing, counted};
use crate::{Date, Opened, Opening, Position};

/// What to make of a picture's reading. Nothing if the puzzle came as text.
pub fn reading(opened: &Opened) -> Option<String> {
    let doubts = opened.doubts_in_words().map_or_else(String::new, |doubts| format!(": {doubts}"));
    opened.is_from_a_picture.then(|| format!("Read from the picture{doubts}."))
}

/// How the position `in_hand` came about, unless it is just what was given.
pub fn opening(opening: Opening, in_hand: &Position) -> Option<String> {
    match opening {
        Opening::AsGiven => None,
        Opening::WorkedOnBefore => {
            Some("You have worked on this puzzle before, so it goes on from there.".to_owned())
        }
        Opening::AddedDigits => {
            Some(format!("This is the puzzle in hand with more digits. {}", own_digits(in_hand)))
        }
    }
}

/// `12 digits are now your own.`
pub fn own_digits(position: &Position) -> String {
    let count = position.entries().len();
    format!("{} {} now your own.", counted(count, "digit"), agreeing(count, "is", "are"))
}

/// What the list of games calls the puzzle of a day.
pub fn daily_name(date: Date) -> String {
    format!("daily {date}")
}
