//! A saved game: a library line, and under it `# notes: 314 521 ...`, which other programs take for
//! a comment.

use super::{deleted, library};
use crate::board::Position;
use crate::format::outcome::Found;
use crate::format::syntax::Ahead;
use crate::format::tidy::NOTES;

pub fn write(position: &Position) -> String {
    let line = library::write(position);
    match deleted::write(position.notes()) {
        notes if notes.is_empty() => format!("{line}\n"),
        notes => format!("{line}\n{NOTES} {notes}\n"),
    }
}

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = ahead.next()?;
    let text = first.text.trim();
    // Under anything but a library line, it is a comment after all.
    if text.starts_with(NOTES) {
        return Some(Vec::new());
    }
    let is_alone = text.starts_with(':') && text.ends_with(':') && text.matches(':').count() < 9;
    let mut game = Found::line(first.number, is_alone.then(|| library::read(text))??);
    let notes = ahead.attempt(|ahead| ahead.past_filler().next()?.text.trim().strip_prefix(NOTES));
    if let (Ok(position), Some(notes)) = (&mut game.parsed, notes) {
        match deleted::candidates(notes) {
            Ok(notes) => position.set_notes(notes),
            Err(cause) => game.parsed = Err(cause),
        }
    }
    Some(vec![game])
}

/// The position in `text`, if a save of it would lose nothing: no title, layout or remark.
pub fn bare_save(text: &str) -> Option<Position> {
    let mut lines = text.trim().lines();
    let first = lines.next()?.trim_end();
    let is_bare_line = match first.strip_prefix(library::PLAIN_START) {
        Some(fields) => fields.split(':').skip(2).all(str::is_empty),
        // To count through a filter here costs the optimiser over a second.
        None => first.replace('+', "").chars().count() == 81,
    };
    let is_notes = |line: &str| {
        line.strip_prefix(NOTES).is_some_and(|notes| !notes.contains(char::is_alphabetic))
    };
    (is_bare_line && lines.all(is_notes)).then(|| text.parse().ok()).flatten()
}
