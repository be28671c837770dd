//! SadMan's `.sdk`: a `[Puzzle]` section, and perhaps a `[State]` with the player's digits too.

use regex::regex;

use super::{grid, line, literal};
use crate::format::companions::with_state;
use crate::format::outcome::Found;
use crate::format::syntax::Ahead;

const MOST_SECTIONS: usize = 8;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    name(ahead).filter(|name| name == "puzzle")?;
    let mut games = section(ahead);
    for _ in 1..MOST_SECTIONS {
        let next = ahead.attempt(|ahead| name(ahead.past_filler()).filter(|name| name != "puzzle"));
        let Some(name) = next else { break };
        let states = section(ahead).into_iter().filter(|_| name == "state");
        let last = games.pop().into_iter().chain(states).reduce(with_state);
        games.extend(last);
    }
    Some(games)
}

/// The name in a line like `[Puzzle]`, in lower case.
fn name(ahead: &mut Ahead) -> Option<String> {
    Some(regex!(r"^\[([A-Za-z]+)\]$").captures(ahead.next()?.text.trim())?[1].to_lowercase())
}

/// What is in the first block under a name.
fn section(ahead: &mut Ahead) -> Vec<Found> {
    let found = [literal::read, grid::read::<false>, line::read].into_iter().find_map(|read| {
        ahead.is_short = false;
        ahead.attempt(|ahead| read(ahead.past_filler()).filter(|found| !found.is_empty()))
    });
    ahead.is_short |= found.is_none();
    found.unwrap_or_default()
}
