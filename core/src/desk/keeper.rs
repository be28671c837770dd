//! What a save may replace. A saved game is written over only by one that was played on from it, or
//! that includes it. Any other is set aside first.

use std::io::{self, ErrorKind};

use super::folder::StateFolder;
use super::game_files::{Origin, Stem, save_of};
use crate::game::Game;

/// To take back a few changes and go another way is ordinary play. More than this many may be a key
/// that was held down, so they are kept.
const MOST_CHANGES_DROPPED: usize = 10;

/// What a save did about another game of the same puzzle, or found amiss with the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// That game has progress and the one in hand has none, so it stays as it is.
    Kept,
    /// It was set aside, and is listed under its puzzle.
    SetAside,
    /// It was not as stepdoku left it, and is now at this place.
    Damaged(String),
    /// The record could not be read whole, and is now at this place. A new one has the rest.
    RecordSetAside(String),
    /// The record at this place cannot be read whole, and stays where it is.
    RecordDamaged(String),
    /// The record cannot be added to, for this cause. Each save tries again.
    RecordUnsaved(String),
}

/// Saves `game`, and notes in `origin` where it now is.
pub(super) fn save(
    folder: &mut dyn StateFolder,
    game: &Game,
    origin: &mut Origin,
) -> io::Result<Option<Notice>> {
    let _lock = folder.lock()?;
    let stem = Stem::of(&game.puzzle());
    let of_dropped_work = keep_dropped_work(folder, game, origin)?;

    if let Some(seen) = origin.last_seen.as_mut().filter(|seen| seen.stem == stem) {
        let is_same_position = seen.save == save_of(game);
        let is_as_left = seen.is_unchanged_in(folder);
        if is_as_left && is_same_position && origin.is_dated {
            seen.update_journal(folder, game, &origin.file)?;
            return Ok(of_dropped_work);
        }
        if is_as_left && (is_same_position || !game.has_just_begun_again()) {
            stem.write(folder, game, origin)?;
            return Ok(of_dropped_work);
        }
        // Another run has gone on, and this one has nothing to add but time.
        if is_same_position && stem.read_save(folder).is_ok_and(|save| save.text != seen.save) {
            return Ok(of_dropped_work);
        }
        seen.journal = None;
    }

    let notice = make_room(folder, &stem, game)?;
    if notice == Some(Notice::Kept) {
        let is_news = origin.gave_way_to.as_ref() != Some(&stem);
        origin.gave_way_to = Some(stem);
        return Ok(if is_news { notice } else { None });
    }
    // A correction of the givens gives a game another name, and so does a return from those set
    // aside. The new files hold its whole history, so the old ones would only be a second copy.
    let old = origin.last_seen.as_ref().filter(|seen| seen.stem != stem);
    let old = old.filter(|seen| seen.is_unchanged_in(folder)).map(|seen| seen.stem.clone());
    stem.write(folder, game, origin)?;
    if let Some(old) = old {
        // At worst it stays in the list.
        let _ = old.remove(folder);
    }
    Ok(notice.or(of_dropped_work))
}

/// Sets aside the work that was undone, if a new change has dropped much of it.
fn keep_dropped_work(
    folder: &mut dyn StateFolder,
    game: &Game,
    origin: &Origin,
) -> io::Result<Option<Notice>> {
    let journal = origin.last_seen.as_ref().and_then(|seen| seen.journal.as_ref());
    let dropped = journal
        .filter(|journal| journal.bookmark.changes_dropped_by(game) > MOST_CHANGES_DROPPED)
        .and_then(|journal| journal.bookmark.furthest(game))
        .filter(|dropped| dropped.is_begun() && !game.position().includes(dropped.position()));
    let Some(dropped) = dropped else { return Ok(None) };
    let aside = Stem::of(&dropped.puzzle()).aside_at(dropped.position());
    let mut origin = Origin { file: origin.file.clone(), ..Origin::default() };
    aside.write(folder, &dropped, &mut origin)?;
    Ok(Some(Notice::SetAside))
}

/// Moves away whatever is at `stem` that `game` would lose.
fn make_room(folder: &mut dyn StateFolder, stem: &Stem, game: &Game) -> io::Result<Option<Notice>> {
    let other = match stem.read(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Ok((other, Origin { last_seen: Some(_), .. })) => other,
        _ => {
            let aside = stem.free_aside(folder);
            stem.move_to(&aside, folder)?;
            return Ok(Some(Notice::Damaged(aside.location(folder))));
        }
    };
    if game.position().includes(other.position()) && !other.can_redo() {
        Ok(None)
    } else if !game.is_begun() && !game.has_just_begun_again() {
        Ok(Some(Notice::Kept))
    } else {
        stem.move_to(&stem.aside_at(other.position()), folder)?;
        Ok(Some(Notice::SetAside))
    }
}
