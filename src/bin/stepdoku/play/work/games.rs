//! Listing games, and putting one in hand.

use std::path::Path;

use stepdoku::wording::{self, effects};
use stepdoku::{Desk, GenerateError, Level, Opened, Opening, Position, printable, read_all};

use super::checks::{interrupted, introduction, introduction_after};
use crate::disk::path_of;
use crate::input::Source;
use crate::opening::FirstPuzzle;
use crate::play::job::Answer;
use crate::play::menu::{Choice, Menu};
use crate::play::message::{Block, Message};
use crate::play::printout::Printout;

pub fn list(desk: &mut Desk) -> Answer {
    // The list is of what is saved, so the game in hand goes there first, with its time.
    let notices = desk.save();
    let games = desk.saved_games();
    let unreadable = games.unreadable.iter().map(wording::unreadable);
    let problems = notices.iter().map(wording::notice).chain(unreadable).map(Block::Problem);
    Answer::Menu(Menu::of(games.puzzles, problems.collect()))
}

pub fn open(choice: Choice, desk: &mut Desk) -> Answer {
    match choice {
        Choice::New(level) => new_puzzle(Some(level), desk).into(),
        Choice::EmptyGrid => {
            desk.open(Position::default());
            // The verdict on an empty grid would be no news.
            Message::default().into()
        }
        Choice::Daily => daily(desk).into(),
        Choice::Stats => {
            let stats = desk.stats();
            Answer::Printout(Printout::Stats(stats, desk.save()))
        }
        Choice::Saved(listed) => match desk.resume(&listed.game.id) {
            Ok(()) => introduction(desk.game()).into(),
            Err(cause) => Block::Problem(wording::not_resumed(cause)).into(),
        },
    }
}

pub fn new_puzzle(level: Option<Level>, desk: &mut Desk) -> Message {
    match desk.new_puzzle(level) {
        Ok(puzzle) => take_in(puzzle.into(), None, desk),
        Err(cause) => not_made(cause, desk),
    }
}

fn daily(desk: &mut Desk) -> Message {
    match desk.daily_puzzle(Level::Medium) {
        Ok(puzzle) => take_in(puzzle.into(), Some(wording::daily_name(desk.today())), desk),
        Err(cause) => not_made(cause, desk),
    }
}

fn not_made(cause: GenerateError, desk: &Desk) -> Message {
    if desk.cancel().is_cancelled() {
        interrupted().into()
    } else {
        Block::Problem(wording::sentence(cause)).into()
    }
}

pub fn begin(first: &FirstPuzzle, desk: &mut Desk) -> Message {
    take_in(first.opened, first.path.as_deref().and_then(name_of), desk)
}

/// A paste is a puzzle, or the name of a file that was dropped on the window. It is never keys.
pub fn paste(text: &str, desk: &mut Desk) -> Message {
    let path = path_of(text.trim());
    if path.is_file() {
        return match Source::file(&path).and_then(|source| source.pick(1, desk.cancel())) {
            Ok(opened) => take_in(opened, name_of(&path), desk),
            Err(cause) => Block::Problem(printable(&format!("{cause:#}"))).into(),
        };
    }
    let records = read_all(text.as_bytes());
    let has_others = records.len() > 1;
    match records.into_iter().next() {
        Some(Ok(record)) => take_in(Opened { has_others, ..record.position.into() }, None, desk),
        Some(Err(cause)) => Block::Problem(format!("That is not a puzzle: {cause}.")).into(),
        None => Block::Problem("That is not a puzzle.".to_owned()).into(),
    }
}

fn name_of(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().into_owned())
}

/// `name` is what the list of games is to call it.
fn take_in(opened: Opened, name: Option<String>, desk: &mut Desk) -> Message {
    let opening = desk.take_in(opened.position);
    let mut remarks = Vec::new();
    remarks.extend(wording::reading(&opened).map(Block::Words));
    if opened.has_others {
        remarks.push(Block::Words("This is the first of several puzzles.".to_owned()));
    }
    remarks.extend(wording::opening(opening, desk.game().position()).map(Block::Words));
    if opening == Opening::WorkedOnBefore {
        remarks.push(Block::command("restart", effects::STARTS_AFRESH));
    }
    if let Some(name) = name {
        desk.name_game(name);
    }
    introduction_after(remarks, opened.cells_to_compare(), desk.game())
}
